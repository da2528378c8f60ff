//! The end screen.

use arena_protocol::{Gauges, HostCommand, Outcome, Tally};
use ratatui::text::{Line, Span};

use super::{Choice, Menu, Room, Row, faint, lobby, name_of, plain};
use crate::terminal::theme::{self, Rgb};
use crate::terminal::visit::{seat_name, seated};
use crate::text::{fit, minutes};

const COLUMNS: [&str; 7] = ["Dealt", "Taken", "Healed", "Revived", "Blocked", "Kills", "Downs"];

pub(super) fn page(room: Room) -> Option<Menu> {
    let Room { visit, catalogue, .. } = room;
    let (session, report) = (&visit.session, visit.session.report()?);
    let boss = name_of(catalogue.bosses.get(report.boss.index()));
    let left = (u32::from(report.boss_health) * 100).div_ceil(Gauges::FULL.into());
    let (verdict, color, story) = match report.outcome {
        Outcome::Victory => ("V I C T O R Y", theme::GOLD, format!("{boss} is slain.")),
        Outcome::Defeat => ("D E F E A T", theme::BAD, format!("{boss} had {left}% left.")),
    };
    let mut facts = format!(
        "Score {} · {} · {:?}, depth {} · seed {}",
        report.score,
        minutes(report.ticks),
        report.difficulty,
        report.depth,
        report.seed
    );
    if let Some(rank) = session.recorded().and_then(|recorded| recorded.rank) {
        facts = format!("Rank {rank} · {facts}");
    }
    let mut text = vec![
        Line::from(vec![Span::styled(verdict, color.bold()), plain(format!("   {story}"))]),
        faint(facts).into(),
        faint(format!("{:18}", "") + &COLUMNS.map(|name| format!("{name:>8}")).concat()).into(),
    ];
    text.extend(report.heroes.iter().map(|hero| {
        let Tally { damage, taken, healing, revives, blocked, kills, downs } = hero.tally;
        let counts = [damage, taken, healing, revives, blocked, kills, downs];
        let class = catalogue.classes.get(hero.class.index());
        let color = class.map_or(theme::TEXT, |class| Rgb(class.entry.color));
        let is_ready = seated(session, hero.seat).is_some_and(|member| member.ready);
        Line::from(vec![
            Span::styled(if is_ready { "▸ " } else { "  " }, theme::GOOD.plain()),
            Span::styled(fit(&seat_name(session, hero.seat), 16), color.bold()),
            plain(counts.map(|count| format!("{count:>8}")).concat()),
        ])
    }));
    let falls = report.falls.iter().rev().take(3).rev().map(|fall| {
        let name = seat_name(session, fall.seat);
        faint(format!("{} {name} fell: {}", minutes(fall.tick), fall.cause)).into()
    });
    let mut rows = lobby::hero_rows(room, "Play again")?;
    if visit.is_host() {
        let deeper = Row::new("Go deeper", Choice::host(HostCommand::Descend));
        rows.extend(report.can_descend.then(|| deeper.about("The descent goes on without end.")));
        rows.push(Row::new("Back to the lobby", Choice::host(HostCommand::ToLobby)));
    }
    if let Some(replay) = session.recorded().and_then(|recorded| recorded.replay.as_ref()) {
        let link = format!("{}?replay={replay}", visit.public_page());
        rows.push(Row::new("Copy the replay's link", Choice::Copy(link.clone())).about(link));
    }
    rows.extend(lobby::room_rows(room));
    Some(Menu {
        text,
        aside: falls.collect(),
        rows,
        ..Menu::titled(format!("{:?}", report.outcome))
    })
}
