//! The help page, made from the bindings in force.

use arena_protocol::{AbilitySlot, Dir};
use ratatui::text::{Line, Span};

use super::{Menu, faint, heading, plain};
use crate::terminal::app::App;
use crate::terminal::keys::Command;
use crate::terminal::theme;
use crate::text::fit;

const CROSS: [Dir; 4] = [Dir::North, Dir::West, Dir::South, Dir::East];
const DIAGONALS: [Dir; 4] = [Dir::NorthWest, Dir::NorthEast, Dir::SouthWest, Dir::SouthEast];

pub(super) fn page(app: &App) -> Menu {
    let keys = |commands: &[Command]| {
        commands.iter().map(|&command| app.bindings.label(command)).collect::<Vec<_>>().join(" ")
    };
    let table = [
        (keys(&CROSS.map(Command::Move)), "Move"),
        (keys(&[Command::Chat]) + " /", "Chat"),
        (keys(&DIAGONALS.map(Command::Move)), "Move ↖ ↗ ↙ ↘"),
        (keys(&[Command::MapPing]), "Ping the map"),
        (keys(&CROSS.map(Command::Wall)), "Dig or build"),
        (keys(&[Command::Character]), "Character"),
        (keys(&[Command::Attack]), "Attack"),
        (keys(&[Command::Inventory]), "Inventory"),
        (keys(&[Command::AutoAttack]), "Auto-attack on or off"),
        (keys(&[Command::Perks]), "Pick a perk"),
        (keys(&[AbilitySlot::First, AbilitySlot::Second].map(Command::Ability)), "Abilities"),
        (keys(&[Command::Map, Command::Log]), "Map, log"),
        (keys(&[Command::Dash]), "Dash"),
        (keys(&[Command::Follow]), "Watch the next hero"),
        (keys(&[Command::Potion]), "Potion"),
        ("Esc Ctrl+C".to_owned(), "Menu, quit"),
    ];
    let width = table.iter().map(|(keys, _)| Span::raw(keys).width()).max().unwrap_or_default() + 2;
    let cell = |(keys, what): &(String, &str)| {
        [
            Span::styled(fit(keys, width), theme::SKY.bold()),
            plain(fit(what, 35usize.saturating_sub(width).max(22))),
        ]
    };
    let mut text: Vec<Line> =
        table.chunks(2).map(|pair| pair.iter().flat_map(cell).collect()).collect();
    let holding = if app.steering.has_releases {
        "This terminal reports key releases: hold two keys for a diagonal.".to_owned()
    } else {
        format!(
            "A tap is one step. Shift with a move key runs at once, until another move key or {}.",
            keys(&[Command::Stop])
        )
    };
    text.extend([
        faint(holding).into(),
        faint("Mouse: point to inspect and aim, left to attack, right to dig or build.").into(),
        Line::default(),
        heading("Staying alive"),
        plain("// marks tiles that are about to be hit, and XX the last moment. Step off.").into(),
        plain("Digging yields stone. A wall [] stops shots and breath, for a while.").into(),
        plain("Stand beside a fallen friend % to revive them. Step on loot to take it.").into(),
        plain("Hit the boss together, from opposite sides, to stagger it.").into(),
    ]);
    Menu { text, ..Menu::titled("Help") }
}
