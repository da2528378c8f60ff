//! The pages outside a room.

use ratatui::text::Line;

use super::menu::{Choice, Menu, Row, faint, plain};
use super::rows::{codex_row, skin_row};
use crate::terminal::state::{Page, PromptKind, ScoreQuery, State};
use crate::terminal::theme;

const BANNER: [&str; 4] = [
    " ▄███▄   █████▄   ██████  ██▄  ██   ▄███▄ ",
    "██   ██  ██  ██   ██▄▄▄   ████▄██  ██   ██",
    "███████  █████▄   ██▀▀▀   ██ ▀███  ███████",
    "██   ██  ██  ▀██  ██████  ██   ██  ██   ██",
];

pub(super) fn main(state: &State) -> Menu {
    let join = |code, is_quick| Choice::Join { code, is_quick };
    let resume = state.saved.seat.iter().filter(|seat| !seat.was_kicked).map(|seat| {
        Row::new("Continue", join(Some(seat.code.clone()), false))
            .value(&seat.code)
            .about("Go back to your seat in the last room, or to its saved descent.")
    });
    let rows = resume.chain([
        Row::new("New room", join(None, false)).about("Open a room, then send friends its link."),
        Row::new("Quick play", join(None, true)).about("Join any listed room with a free seat."),
        Row::new("Join a room", Choice::Prompt(PromptKind::Room { watch: false }))
            .about("Type a room's code, or paste an invite link."),
        Row::new("Watch a room", Choice::Prompt(PromptKind::Room { watch: true }))
            .about("Follow a fight without taking a seat."),
        Row::new("Hall of fame", Choice::Scores(ScoreQuery::parse("rules=current")))
            .about("The best runs on this server, and their replays."),
        codex_row(),
        Row::new("Name", Choice::Prompt(PromptKind::Name)).value(&state.saved.name),
        Row::new("Server", Choice::Prompt(PromptKind::Server))
            .value(state.server.server())
            .about(state.server.page()),
        skin_row(state),
        Row::new("Help", Choice::Open(Page::Help)).about("The keys, and how to stay alive."),
        Row::new("Quit", Choice::Quit),
    ]);
    let mut text = vec![Line::default()];
    text.extend((0..).zip(BANNER).map(|(row, letters)| {
        Line::styled(letters, theme::GOLD.mix(theme::BLOOD, row * 30).plain()).centered()
    }));
    text.push(Line::from(faint("Dig in. Gang up. Never stand still.")).centered());
    text.extend(
        state.problem.iter().map(|why| Line::styled(why.clone(), theme::BAD.bold()).centered()),
    );
    Menu { text, rows: rows.collect(), ..Menu::titled("Arena") }
}

pub(super) fn joining(state: &State) -> Menu {
    let text = vec![plain(format!("Connecting to {}…", state.server.server())).into()];
    Menu { text, rows: vec![Row::new("Cancel", Choice::Leave)], ..Menu::titled("Arena") }
}
