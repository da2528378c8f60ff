//! The party's logbook: what it has beaten, its past runs, and each member's tally.

use std::time::{Duration, UNIX_EPOCH};

use arena_protocol::{ClientMessage, LoggedRun, Mode, NameParty, PartyRecord};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, faint, plain};
use super::options::DIFFICULTIES;
use super::rows::{RoomContext, tally_heading, tally_line};
use crate::terminal::state::{Page, PromptKind, aspect_names};
use crate::terminal::theme;
use crate::text::{counted, fit, minutes};

pub(super) fn row(room: RoomContext) -> Option<Row> {
    let session = &room.client.session;
    session.welcome().filter(|welcome| welcome.version > 1)?;
    let about =
        session.logbook().map_or("The party's name, records and past runs.".into(), |book| {
            format!("{}, {} won.", counted(book.runs, "run"), book.victories)
        });
    Some(Row::new("Logbook", Choice::Open(Page::Logbook)).about(about))
}

pub(super) fn page(room: RoomContext) -> Menu {
    let (session, details) = (&room.client.session, room.client.session.details());
    let link = match details.link_kept {
        true => "This room's link is kept for a year after its last use, so you can pin it.",
        false => "Once a run is finished here, this room's link is kept for a year.",
    };
    let (mut text, mut rows) = (vec![plain(link).into()], Vec::new());
    if let Some(book) = session.logbook() {
        text.extend(best_times(room, &book.records));
        text.extend(
            (book.deepest > 0).then(|| faint(format!("Deepest: depth {}", book.deepest)).into()),
        );
        let pages = [
            ("Victories", Page::Records, book.records.len(), "By difficulty and aspects."),
            ("Past runs", Page::History, book.history.len(), "The latest, with their replays."),
            ("Members", Page::Tallies, book.members.len(), "What each has done in all the runs."),
        ];
        rows.extend(pages.into_iter().filter(|page| page.2 > 0).map(
            |(label, page, count, about)| {
                Row::new(label, Choice::Open(page)).value(count.to_string()).about(about)
            },
        ));
    }
    let name = Row::new("Name the party", Choice::Prompt(PromptKind::PartyName));
    rows.push(if room.client.is_host() { name } else { name.locked("Only the host can.") });
    if room.client.is_host() && details.party_name.is_some() {
        let remove = Choice::Send(ClientMessage::NameParty(NameParty::default()));
        rows.push(Row::new("Remove its name", remove));
    }
    let title =
        details.party_name.as_ref().map_or("Logbook".into(), |name| format!("Logbook of {name}"));
    Menu { text, rows, is_table: true, ..Menu::titled(title) }
}

pub(super) fn records(room: RoomContext) -> Option<Menu> {
    let rows = room.client.session.logbook()?.records.iter().map(|record| {
        let mut facts = vec![format!("{:?}", record.difficulty)];
        facts.extend(aspect_names(room.catalogue, &record.aspects).map(str::to_owned));
        facts.push(counted(record.victories, "win"));
        facts.extend(record.replay.iter().map(|_| "replay".to_owned()));
        let row = Row::new(&record.name, Choice::replay(record.replay.as_ref()));
        row.value(record.best_ticks.map(minutes).unwrap_or_default()).about(facts.join(" · "))
    });
    Some(Menu { rows: rows.collect(), is_table: true, ..Menu::titled("Victories and best times") })
}

pub(super) fn history(room: RoomContext) -> Option<Menu> {
    let rows = room.client.session.logbook()?.history.iter().map(|run| run_row(room, run));
    Some(Menu { rows: rows.collect(), is_table: true, ..Menu::titled("Past runs, newest first") })
}

pub(super) fn tallies(room: RoomContext) -> Option<Menu> {
    let mut text = vec![tally_heading()];
    for member in &room.client.session.logbook()?.members {
        text.push(tally_line(&member.name, theme::TEXT, member.tally));
        let runs = format!("  {}, {} won", counted(member.runs, "run"), member.victories);
        text.push(faint(runs).into());
    }
    Some(Menu { text, ..Menu::titled("Members") })
}

/// A table of each boss, and the descent, by difficulty.
fn best_times(room: RoomContext, records: &[PartyRecord]) -> Vec<Line<'static>> {
    let heading = DIFFICULTIES.map(|difficulty| format!("{:>10}", format!("{difficulty:?}")));
    let bosses = room.catalogue.bosses.iter().map(|boss| (boss.name.as_str(), Some(&boss.key)));
    let lines = bosses.chain([("Descent", None)]).map(|(name, key)| {
        let cells = DIFFICULTIES.map(|difficulty| {
            let is_it = |it: &&PartyRecord| it.boss.as_ref() == key && it.difficulty == difficulty;
            let wins: Vec<_> = records.iter().filter(is_it).collect();
            let best = wins.iter().filter_map(|record| record.best_ticks).min();
            match best.map_or("won".to_owned(), minutes) {
                _ if wins.is_empty() => faint(format!("{:>10}", "-")),
                best => Span::styled(format!("{best:>10}"), theme::GOOD.bold()),
            }
        });
        [plain(fit(name, 26))].into_iter().chain(cells).collect()
    });
    [faint(format!("{:26}{}", "Best times", heading.concat())).into()]
        .into_iter()
        .chain(lines)
        .collect()
}

fn run_row(room: RoomContext, run: &LoggedRun) -> Row {
    let is_descent = run.mode == Mode::Descent;
    let name =
        if is_descent { format!("Descent to depth {}", run.depth) } else { run.boss_name.clone() };
    let mut facts = vec![if run.won { "Won" } else { "Lost" }.to_owned(), date(run.finished_at)];
    facts.push(format!("{:?}", run.difficulty));
    facts.extend(aspect_names(room.catalogue, &run.aspects).map(str::to_owned));
    facts.extend([minutes(run.ticks), run.names.join(", ")]);
    facts.extend(run.replay.iter().map(|_| "replay".to_owned()));
    let row = Row::new(name, Choice::replay(run.replay.as_ref())).value(run.score.to_string());
    Row { color: if run.won { theme::GOOD } else { theme::TEXT }, ..row }.about(facts.join(" · "))
}

/// The day in UTC.
fn date(unix_seconds: u32) -> String {
    let time = UNIX_EPOCH + Duration::from_secs(unix_seconds.into());
    humantime::format_rfc3339_seconds(time).to_string()[.."YYYY-MM-DD".len()].to_owned()
}
