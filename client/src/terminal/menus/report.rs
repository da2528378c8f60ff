//! The end screen: how the run went, and what to play next.

use arena_protocol::{
    ClientMessage, Gauges, HeroReport, HostCommand, Mode, Outcome, Report, TakeChallenge, filled,
};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, faint, name_of, plain};
use super::rows::{self, RoomContext};
use super::{feats, logbook, story, timeline};
use crate::terminal::state::{Page, ScoreQuery, aspect_names};
use crate::terminal::theme;
use crate::text::{counted, minutes};

const CHALLENGE_KEY: char = 'n';
const REMATCH_KEY: char = 'r';

pub(super) fn page(room: RoomContext) -> Option<Menu> {
    let report = room.client.session.report()?;
    let mut text = headline(room, report);
    text.extend(room.client.session.story().into_iter().flat_map(timeline::chart));
    let mut rows = next_run_rows(room, report);
    rows.extend(hurt_row(room, report));
    rows.extend(report.heroes.iter().map(|hero| hero_row(room, hero)));
    rows.extend(achievement_rows(room));
    rows.extend(page_rows(room, report));
    Some(Menu { text, rows, is_table: true, ..Menu::titled(format!("{:?}", report.outcome)) })
}

fn headline(
    RoomContext { client, catalogue, .. }: RoomContext,
    report: &Report,
) -> Vec<Line<'static>> {
    let boss = name_of(catalogue.bosses.get(report.boss.index()));
    let left = (u32::from(report.boss_health) * 100).div_ceil(Gauges::FULL.into());
    let (verdict, color, story) = match report.outcome {
        Outcome::Victory => ("V I C T O R Y", theme::GOLD, format!("{boss} is slain.")),
        Outcome::Defeat => ("D E F E A T", theme::BAD, format!("{boss} had {left}% left.")),
    };
    let credits = client.session.credits();
    let mut facts = vec![format!("Score {}", report.score), minutes(report.ticks)];
    facts.push(format!("{:?}", report.difficulty));
    let aspects = client.session.story().map_or(&[][..], |story| &story.aspects);
    facts.extend(aspect_names(catalogue, aspects).map(str::to_owned));
    facts.extend((report.mode == Mode::Descent).then(|| format!("depth {}", report.depth)));
    facts.extend(credits.filter(|credits| credits.assisted).map(|_| "assisted".to_owned()));
    facts.push(format!("seed {}", report.seed));
    let mut lines = vec![
        Line::from(vec![Span::styled(verdict, color.bold()), plain(format!("   {story}"))]),
        faint(facts.join(" · ")).into(),
    ];
    if let Some(rank) = client.session.recorded().and_then(|recorded| recorded.rank) {
        let board = credits.and_then(|credits| credits.board.as_ref());
        let board =
            board.map_or("its board".to_owned(), |board| format!("the board “{}”", board.name));
        lines.push(Line::styled(format!("Number {rank} on {board}"), theme::GOLD.plain()));
    }
    lines
}

/// The challenge comes first, where the server has one. Once the host has taken it, being ready no
/// longer means a rematch.
fn next_run_rows(room: RoomContext, report: &Report) -> Vec<Row> {
    let RoomContext { client, me, .. } = room;
    let is_taken = client.session.details().challenge_taken;
    let take = |take| Choice::Send(ClientMessage::TakeChallenge(filled!(TakeChallenge { take })));
    let mut rows = Vec::new();
    let next = client.session.story().and_then(|story| story.next.as_ref());
    if let Some(next) = next.filter(|_| me.seat.is_some()) {
        let is_wished = client.details_of(me).is_some_and(|me| me.wants_challenge);
        let mut row = match is_taken {
            true => rows::ready_row(room, "Next challenge"),
            false => Row { color: theme::GOOD, ..Row::switch("Next challenge", is_wished, take) },
        };
        if !(is_taken && me.ready) {
            let is_waiting = is_wished && !is_taken;
            row.details =
                vec![faint(if is_waiting { "Waiting for the host." } else { &next.text }).into()];
        }
        row.details[0].spans.insert(0, plain(format!("{}. ", next.title)));
        rows.push(row.with_hotkey(CHALLENGE_KEY));
    }
    if me.seat.is_some() {
        let back = Choice::All(vec![take(false), Choice::Send(ClientMessage::Ready(true))]);
        let rematch = match (is_taken, client.is_host()) {
            (false, _) => rows::ready_row(room, "Rematch"),
            (true, true) => Row::new("Rematch", back).about("In place of the challenge."),
            (true, false) => Row::new("Rematch", back).locked("The host has taken the challenge."),
        };
        rows.push(rematch.with_hotkey(REMATCH_KEY));
    }
    if client.is_host() && report.can_descend {
        let deeper = Row::new("Go deeper", Choice::host(HostCommand::Descend));
        rows.push(deeper.about("The descent goes on without end."));
    }
    rows
}

fn hurt_row(room: RoomContext, report: &Report) -> Option<Row> {
    let story = room.client.session.story().filter(|_| report.outcome == Outcome::Defeat)?;
    let lines = story.hurt.iter().map(|hurt| {
        let name = Span::styled(hurt.name.clone(), theme::BAD.plain());
        let falls = (hurt.falls > 0).then(|| format!(", {}", counted(hurt.falls, "fall")));
        let cost = faint(format!(" ({}{}) ", hurt.damage, falls.unwrap_or_default()));
        Line::from(vec![name, cost, plain(&hurt.answer)])
    });
    let row = Row { details: lines.collect(), ..Row::new("What hurt most", Choice::Codex) };
    Some(row).filter(|row| !row.details.is_empty())
}

/// The hero's award, which opens the replay at its moment.
fn hero_row(room: RoomContext, hero: &HeroReport) -> Row {
    let (client, name) = (room.client, room.client.seat_name(hero.seat));
    let mut awards = client.session.story().into_iter().flat_map(|story| &story.awards);
    let (choice, line) = match awards.find(|award| award.seat == hero.seat) {
        Some(award) => {
            let title = Span::styled(format!("{}: ", award.title), theme::GOLD.plain());
            (story::watch(room, award.tick, Some(hero.seat)), vec![title, plain(&award.text)])
        }
        None => (Choice::Open(Page::Builds), vec![faint(format!("Dealt {}", hero.tally.damage))]),
    };
    // The seat may have gone to a newcomer since.
    let member = client.seated(hero.seat).filter(|member| member.name == name);
    let status = match member {
        Some(member) if member.ready => "ready",
        Some(member) if client.details_of(member).is_some_and(|it| it.wants_challenge) => "next?",
        _ => "",
    };
    let color = member.map_or(room.class_color(hero.class), |it| room.name_color(it));
    Row { color, details: vec![line.into()], ..Row::new(name, choice).value(status) }
}

fn achievement_rows(RoomContext { client, .. }: RoomContext) -> impl Iterator<Item = Row> {
    let achievements = client.session.achievements();
    let feats = achievements.feats.iter().map(|earned| {
        let (name, feat) = (client.seat_name(earned.seat), &earned.feat);
        let reward = faint(format!(" earns {}", feats::reward_name(&feat.reward)));
        Line::from(vec![plain(format!("{name}: {}", feat.name)), reward])
    });
    let records = achievements.records.iter().map(|record| plain(record).into());
    let rows = [
        ("New feats", Page::Looks, feats.collect()),
        ("New records", Page::Logbook, records.collect()),
    ];
    let row = |(label, page, details)| Row {
        color: theme::GOLD,
        details,
        ..Row::new(label, Choice::Open(page))
    };
    rows.into_iter().map(row).filter(|row| !row.details.is_empty())
}

fn page_rows(room: RoomContext, report: &Report) -> Vec<Row> {
    let (client, session) = (room.client, &room.client.session);
    let mut rows = Vec::new();
    if let Some(story) = session.story() {
        let score = Row::new("Score", Choice::Open(Page::ScoreLines));
        rows.push(score.value(report.score.to_string()).about("Line by line."));
        let moments = Row::new("Moments", Choice::Open(Page::Moments));
        let moments = Row { details: vec![timeline::legend(story)], ..moments };
        rows.extend((!story.moments.is_empty()).then_some(moments));
    }
    let credits = session.credits().into_iter().flat_map(|credits| &credits.players);
    let gone = credits.filter(|credit| report.heroes.iter().all(|hero| hero.seat != credit.seat));
    let gone: Vec<_> = gone.map(|credit| credit.name.as_str()).collect();
    let builds = Row::new("Numbers and builds", Choice::Open(Page::Builds));
    rows.push(match gone.is_empty() {
        true => builds,
        false => builds.about(format!("Left earlier: {}", gone.join(", "))),
    });
    let board = session.credits().and_then(|credits| credits.board.as_ref());
    if let Some((board, rank)) = board.zip(session.recorded().and_then(|recorded| recorded.rank)) {
        rows.push(Row::new(
            "Hall of fame",
            Choice::Scores(ScoreQuery::at_rank(&board.query, rank)),
        ));
    }
    if let Some(replay) = session.recorded().and_then(|recorded| recorded.replay.as_ref()) {
        let link = format!("{}?replay={replay}", client.public_page());
        rows.push(Row::new("Watch the replay", Choice::replay(Some(replay))));
        rows.push(Row::new("Copy the replay's link", Choice::Copy(link.clone())).about(link));
    }
    rows.extend(feats::looks_row(room).into_iter().chain(logbook::row(room)));
    let to_lobby = Row::new("Back to the lobby", Choice::host(HostCommand::ToLobby));
    rows.extend(client.is_host().then_some(to_lobby));
    rows.push(Row::new("More", Choice::Open(Page::More)).about("Class, race, assist, leaving."));
    rows
}
