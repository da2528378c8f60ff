//! The pages behind the end screen: the score's lines, the run's moments, and the heroes' builds.

use arena_protocol::{Build, SeatId, Tick};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, faint, name_of, plain};
use super::rows::{RoomContext, tally_heading, tally_line};
use super::timeline;
use crate::link::ReplayTarget;
use crate::terminal::theme;
use crate::text::{fit, minutes, with_names};

pub(super) fn score(RoomContext { client, .. }: RoomContext) -> Option<Menu> {
    let (story, total) = (client.session.story()?, client.session.report()?.score);
    let lines = story.score.iter().map(|line| {
        let count = if line.count > 0 { format!("×{}", line.count) } else { String::new() };
        let color = if line.points < 0 { theme::BAD } else { theme::GOOD };
        let points = Span::styled(format!("{:>+9}", line.points), color.plain());
        Line::from(vec![plain(fit(&line.text, 52)), faint(format!("{count:>6}")), points])
    });
    let total = Line::styled(format!("{:58}{total:>9}", "Score"), theme::GOLD.bold());
    Some(Menu { text: lines.chain([total]).collect(), ..Menu::titled("Score") })
}

pub(super) fn moments(room: RoomContext) -> Option<Menu> {
    let (client, story) = (room.client, room.client.session.story()?);
    let rows = story.moments.iter().map(|moment| {
        let (mark, color) = timeline::mark_of(moment);
        let label = format!("{mark} {}", timeline::clock(moment.tick, &story.timeline));
        let text = with_names(&moment.text, [moment.seat, moment.other], |it| client.seat_name(it));
        let row = Row::new(label, watch(room, moment.tick, moment.seat));
        Row { color, details: vec![plain(text).into()], ..row }
    });
    let title = "Moments, each of which opens the replay";
    Some(Menu {
        text: timeline::chart(story),
        rows: rows.collect(),
        is_table: true,
        ..Menu::titled(title)
    })
}

pub(super) fn builds(room: RoomContext) -> Option<Menu> {
    let (client, report) = (room.client, room.client.session.report()?);
    let builds = || client.session.story().into_iter().flat_map(|story| &story.builds);
    let mut text = vec![tally_heading()];
    for hero in &report.heroes {
        text.push(tally_line(
            &client.seat_name(hero.seat),
            room.class_color(hero.class),
            hero.tally,
        ));
        text.extend(builds().filter(|it| it.seat == hero.seat).map(|it| build_line(room, it)));
    }
    // An older server tells no story, and so no moments.
    let falls = report.falls.iter().filter(|_| client.session.story().is_none());
    text.extend(falls.map(|fall| {
        let name = client.seat_name(fall.seat);
        faint(format!("{} {name} fell: {}", minutes(fall.tick), fall.cause)).into()
    }));
    Some(Menu { text, ..Menu::titled("Numbers and builds") })
}

/// Opens the run's replay at a moment.
pub(super) fn watch(room: RoomContext, tick: Tick, seat: Option<SeatId>) -> Choice {
    match room.client.session.recorded().map(|recorded| recorded.replay.clone()) {
        Some(Some(id)) => Choice::Replay(ReplayTarget { id, tick, seat }),
        Some(None) => Choice::replay(None),
        None => Choice::Explain("The replay has not been saved yet."),
    }
}

fn build_line(RoomContext { catalogue, .. }: RoomContext, build: &Build) -> Line<'static> {
    let class = name_of(catalogue.classes.get(build.class.index()).map(|class| &class.entry));
    let race = name_of(catalogue.races.get(build.race.index()));
    let perks = build.perks.iter().map(|perk| name_of(catalogue.perks.get(perk.index())));
    let parts: Vec<_> = perks.chain(build.items.iter().map(String::as_str)).collect();
    let hero = format!("  Level {} {race} {class}  ", build.level);
    Line::from(vec![plain(hero), faint(parts.join(", "))])
}
