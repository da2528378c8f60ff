//! The pages outside a room.

use ratatui::text::Line;

use super::{Choice, Menu, Page, Row, faint, plain, skin_row};
use crate::terminal::app::App;
use crate::terminal::prompt::Question;
use crate::terminal::theme;

const BANNER: [&str; 4] = [
    " ▄███▄   █████▄   ██████  ██▄  ██   ▄███▄ ",
    "██   ██  ██  ██   ██▄▄▄   ████▄██  ██   ██",
    "███████  █████▄   ██▀▀▀   ██ ▀███  ███████",
    "██   ██  ██  ▀██  ██████  ██   ██  ██   ██",
];

pub(super) fn main(app: &App) -> Menu {
    let join = |code, is_quick| Choice::Join { code, is_quick };
    let kept = app.kept_seat.iter().map(|kept| {
        Row::new("Continue", join(Some(kept.code.clone()), false))
            .value(&kept.code)
            .about("Go back to your seat in the last room, or to its saved descent.")
    });
    let rows = kept.chain([
        Row::new("New room", join(None, false)).about("Open a room, then send friends its link."),
        Row::new("Quick play", join(None, true)).about("Join any listed room with a free seat."),
        Row::new("Join a room", Choice::Ask(Question::Room { watch: false }))
            .about("Type a room's code, or paste an invite link."),
        Row::new("Watch a room", Choice::Ask(Question::Room { watch: true }))
            .about("Follow a fight without taking a seat."),
        Row::new("Name", Choice::Ask(Question::Name)).value(&app.name),
        Row::new("Server", Choice::Ask(Question::Server))
            .value(app.server.server())
            .about(app.server.page()),
        skin_row(app),
        Row::new("Help", Choice::Open(Page::Help)).about("The keys, and how to stay alive."),
        Row::new("Quit", Choice::Quit),
    ]);
    let mut text = vec![Line::default()];
    text.extend((0..).zip(BANNER).map(|(row, letters)| {
        Line::styled(letters, theme::GOLD.mix(theme::BLOOD, row * 30).plain()).centered()
    }));
    text.push(Line::from(faint("Dig in. Gang up. Never stand still.")).centered());
    text.extend(
        app.problem.iter().map(|why| Line::styled(why.clone(), theme::BAD.bold()).centered()),
    );
    Menu { text, rows: rows.collect(), ..Menu::titled("Arena") }
}

pub(super) fn joining(app: &App) -> Menu {
    let text = vec![plain(format!("Connecting to {}…", app.server.server())).into()];
    Menu { text, rows: vec![Row::new("Cancel", Choice::Leave)], ..Menu::titled("Arena") }
}
