//! The end screen.

use arena_protocol::{Gauges, HeroReport, HostCommand, Mode, Outcome, Report, Tally};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, faint, name_of, plain};
use super::rows::{self, RoomContext};
use crate::terminal::state::ScoreQuery;
use crate::terminal::theme::{self, Rgb};
use crate::text::{fit, minutes};

const COLUMNS: [&str; 7] = ["Dealt", "Taken", "Healed", "Revived", "Blocked", "Kills", "Downs"];

pub(super) fn page(room: RoomContext) -> Option<Menu> {
    let client = room.client;
    let report = client.session.report()?;
    let mut text = headline(room, report);
    text.push(
        faint(format!("{:18}", "") + &COLUMNS.map(|name| format!("{name:>8}")).concat()).into(),
    );
    text.extend(report.heroes.iter().map(|hero| tally_line(room, hero)));
    let credits = client.session.credits().into_iter().flat_map(|credits| &credits.players);
    let gone = credits.filter(|credit| report.heroes.iter().all(|hero| hero.seat != credit.seat));
    let gone: Vec<_> = gone.map(|credit| credit.name.as_str()).collect();
    text.extend(
        (!gone.is_empty()).then(|| faint(format!("Left earlier: {}", gone.join(", "))).into()),
    );
    let falls = report.falls.iter().rev().take(3).rev().map(|fall| {
        let name = client.seat_name(fall.seat);
        faint(format!("{} {name} fell: {}", minutes(fall.tick), fall.cause)).into()
    });
    let (aside, rows) = (falls.collect(), report_rows(room, report));
    Some(Menu { text, aside, rows, ..Menu::titled(format!("{:?}", report.outcome)) })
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

fn tally_line(
    RoomContext { client, catalogue, .. }: RoomContext,
    hero: &HeroReport,
) -> Line<'static> {
    let Tally { damage, taken, healing, revives, blocked, kills, downs } = hero.tally;
    let counts = [damage, taken, healing, revives, blocked, kills, downs];
    let class = catalogue.classes.get(hero.class.index());
    let color = class.map_or(theme::TEXT, |class| Rgb(class.entry.color));
    let name = client.seat_name(hero.seat);
    // The seat may have gone to a newcomer since.
    let is_ready =
        client.seated(hero.seat).is_some_and(|member| member.ready && member.name == name);
    Line::from(vec![
        Span::styled(if is_ready { "▸ " } else { "  " }, theme::GOOD.plain()),
        Span::styled(fit(&name, 16), color.bold()),
        plain(counts.map(|count| format!("{count:>8}")).concat()),
    ])
}

fn report_rows(room: RoomContext, report: &Report) -> Vec<Row> {
    let (client, session) = (room.client, &room.client.session);
    let mut rows = Vec::new();
    if room.me.seat.is_some() {
        rows.push(rows::ready_row(room, "Play again"));
        rows.extend(rows::class_and_race_rows(room));
    }
    if client.is_host() {
        let deeper = Row::new("Go deeper", Choice::host(HostCommand::Descend));
        rows.extend(report.can_descend.then(|| deeper.about("The descent goes on without end.")));
        rows.push(Row::new("Back to the lobby", Choice::host(HostCommand::ToLobby)));
    }
    let board = session.credits().and_then(|credits| credits.board.as_ref());
    if let Some((board, rank)) = board.zip(session.recorded().and_then(|recorded| recorded.rank)) {
        let open = Choice::Scores(ScoreQuery::at_rank(&board.query, rank));
        let link = format!("{}?scores&{}", client.public_page(), board.query);
        rows.push(Row::new("Hall of fame", open).about(link));
    }
    if let Some(replay) = session.recorded().and_then(|recorded| recorded.replay.as_ref()) {
        let link = format!("{}?replay={replay}", client.public_page());
        rows.push(Row::new("Watch the replay", Choice::Replay(replay.clone())));
        rows.push(Row::new("Copy the replay's link", Choice::Copy(link.clone())).about(link));
    }
    rows.extend(rows::room_rows(room));
    rows
}
