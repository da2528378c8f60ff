//! The help page, made from the bindings in force.

use arena_protocol::{AbilitySlot, CallKind, Dir};
use ratatui::text::{Line, Span};

use super::menu::{Menu, faint, heading, plain};
use crate::terminal::input::keys::Command;
use crate::terminal::state::State;
use crate::terminal::state::warnings::Answer;
use crate::terminal::theme;
use crate::text::{cells_of, fit};

const DIAGONALS: [Dir; 4] = [Dir::NorthWest, Dir::NorthEast, Dir::SouthWest, Dir::SouthEast];

pub(super) fn page(state: &State) -> Menu {
    let keys = |commands: &[Command]| {
        commands.iter().map(|&command| state.bindings.label(command)).collect::<Vec<_>>().join(" ")
    };
    let table = [
        (state.bindings.cross(Command::Move), "Move"),
        (keys(&[Command::Chat]) + " /", "Chat"),
        (keys(&DIAGONALS.map(Command::Move)), "Move ↖ ↗ ↙ ↘"),
        (keys(&[Command::MapPing]), "Ping the map"),
        (state.bindings.cross(Command::Wall), "Dig or build; or hold"),
        (keys(&[Command::Character, Command::Party]), "Your hero, the party"),
        (keys(&[Command::Attack]), "Attack"),
        (keys(&[Command::Inventory]), "Inventory"),
        (keys(&[Command::AutoAttack]), "Auto-attack on or off"),
        (keys(&[Command::Perks]), "Pick a perk"),
        (keys(&[AbilitySlot::First, AbilitySlot::Second].map(Command::Ability)), "Abilities"),
        (keys(&[Command::Map, Command::Log, Command::Codex]), "Map, log, codex"),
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
    let holding = if state.input.has_releases {
        "This terminal reports key releases: hold two keys for a diagonal.".to_owned()
    } else {
        format!(
            "A tap is one step. Shift with a move key runs at once, until another move key or {}.",
            keys(&[Command::Stop])
        )
    };
    let calls = keys(&CallKind::ALL.map(Command::Call));
    text.push(Line::from(vec![
        Span::styled(fit(&calls, width.max(cells_of(&calls) + 1)), theme::SKY.bold()),
        plain("Call to your friends and bots: Here, Help, Wall, Spread"),
    ]));
    text.push(heading("An attack is shown before it lands"));
    text.extend(Answer::ALL.map(|answer| {
        let name = format!("{} {:11}", answer.pattern(), answer.name());
        Line::from(vec![Span::styled(name, answer.color().bold()), plain(explanation(answer))])
    }));
    text.extend([
        plain("~! is ground that hurts, ~? soon will, and @! is you in harm's way.").into(),
        plain("Digging yields stone. Stand beside a fallen friend %2 to revive them.").into(),
        plain("Hit the boss together, from opposite sides, to stagger it.").into(),
        Line::default(),
        faint(holding).into(),
        faint("Hold a wall key to dig a tunnel, or to lay a line of wall as you walk.").into(),
        faint("Mouse: point to inspect and aim, left to attack, right to dig or build.").into(),
    ]);
    let pause = state.client.as_ref().and_then(|client| client.session.details().pause.as_deref());
    let title = if pause == Some("help") { "Help · the fight is paused" } else { "Help" };
    Menu { text, ..Menu::titled(title) }
}

fn explanation(answer: Answer) -> &'static str {
    match answer {
        Answer::StepOff => "Leave these tiles. XX is the last moment.",
        Answer::Wall => "Build a wall [] in its way, or take cover behind one.",
        Answer::Gather => "Stand in it with the marked hero ▼, to share the blow.",
        Answer::KeepApart => "The marked heroes ▼ move away from the others.",
    }
}
