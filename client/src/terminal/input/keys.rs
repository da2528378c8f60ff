//! What each key means: the built-in bindings, then the server's, then the player's.

use arena_protocol::{AbilitySlot, CallKind, Dir};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Dir),
    /// Shift with a move key: walks until another move key, Stop or a wall.
    Run(Dir),
    Stop,
    Wall(Dir),
    Attack,
    AutoAttack,
    Dash,
    Ability(AbilitySlot),
    Potion,
    Chat,
    MapPing,
    Call(CallKind),
    Character,
    Party,
    Inventory,
    Perks,
    Map,
    Log,
    Follow,
    Help,
    Codex,
}

/// Each command's settings key, and its built-in keys.
pub(crate) const COMMANDS: [(&str, Command, &[&str]); 34] = [
    ("moveUp", Command::Move(Dir::North), &["W"]),
    ("moveLeft", Command::Move(Dir::West), &["A"]),
    ("moveDown", Command::Move(Dir::South), &["S"]),
    ("moveRight", Command::Move(Dir::East), &["D"]),
    ("moveUpLeft", Command::Move(Dir::NorthWest), &["Y", "Home"]),
    ("moveUpRight", Command::Move(Dir::NorthEast), &["U", "PageUp"]),
    ("moveDownLeft", Command::Move(Dir::SouthWest), &["B", "End"]),
    ("moveDownRight", Command::Move(Dir::SouthEast), &["N", "PageDown"]),
    ("stop", Command::Stop, &["X"]),
    ("toggleWallUp", Command::Wall(Dir::North), &["Up"]),
    ("toggleWallLeft", Command::Wall(Dir::West), &["Left"]),
    ("toggleWallDown", Command::Wall(Dir::South), &["Down"]),
    ("toggleWallRight", Command::Wall(Dir::East), &["Right"]),
    ("shoot", Command::Attack, &["Space"]),
    ("toggleAutoAttack", Command::AutoAttack, &["T"]),
    ("dash", Command::Dash, &["F"]),
    ("ability1", Command::Ability(AbilitySlot::First), &["Q"]),
    ("ability2", Command::Ability(AbilitySlot::Second), &["E"]),
    ("potion", Command::Potion, &["R"]),
    ("chat", Command::Chat, &["Enter"]),
    ("mapPing", Command::MapPing, &["G"]),
    ("callHere", Command::Call(CallKind::Here), &["1"]),
    ("callHelp", Command::Call(CallKind::Help), &["2"]),
    ("callWall", Command::Call(CallKind::Wall), &["3"]),
    ("callSpread", Command::Call(CallKind::Spread), &["4"]),
    ("character", Command::Character, &["C"]),
    ("party", Command::Party, &["V"]),
    ("inventory", Command::Inventory, &["I"]),
    ("perks", Command::Perks, &["P"]),
    ("map", Command::Map, &["M"]),
    ("log", Command::Log, &["L"]),
    ("follow", Command::Follow, &["Tab"]),
    ("help", Command::Help, &["?"]),
    ("codex", Command::Codex, &["K"]),
];

/// Keys are held in the server's spelling, such as `Ctrl+Shift+Up`.
#[derive(Clone, Debug)]
pub(crate) struct Bindings(Vec<(String, Command)>);

impl Bindings {
    /// Each layer is pairs of a settings key and a key, and overrides what is before it.
    pub fn new(layers: &[&[(String, String)]]) -> Self {
        let built_in = COMMANDS
            .iter()
            .flat_map(|&(_, command, keys)| keys.iter().map(move |&key| (key.to_owned(), command)));
        let mut all: Vec<(String, Command)> = built_in.collect();
        for layer in layers {
            let named = |name: &str| COMMANDS.iter().find(|(known, ..)| *known == name);
            let new: Vec<_> = layer
                .iter()
                .filter(|(_, key)| can_be_typed(key))
                .filter_map(|(name, key)| Some((key.clone(), named(name)?.1)))
                .collect();
            all.retain(|old| !new.iter().any(|new| new.0 == old.0 || new.1 == old.1));
            all.extend(new);
        }
        Self(all)
    }

    pub fn command(&self, event: KeyEvent) -> Option<Command> {
        let find = |event| {
            let key = key_name(event)?;
            self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, command)| command)
        };
        let unshifted = KeyEvent::new(physical(event.code), event.modifiers - KeyModifiers::SHIFT);
        // Shift and Caps Lock matter only where a binding asks for them.
        find(event).or_else(|| match find(unshifted)? {
            Command::Move(dir) => Some(Command::Run(dir)),
            other => Some(other),
        })
    }

    /// The keys of a command that has one for each straight direction, such as `W A S D`.
    pub fn cross(&self, command: fn(Dir) -> Command) -> String {
        [Dir::North, Dir::West, Dir::South, Dir::East].map(|dir| self.label(command(dir))).join(" ")
    }

    /// For help and hints. A command whose key went to another has none.
    pub fn label(&self, command: Command) -> &str {
        let key = self.0.iter().find(|(_, bound)| *bound == command).map(|(key, _)| key.as_str());
        match key {
            Some("Up") => "↑",
            Some("Left") => "←",
            Some("Down") => "↓",
            Some("Right") => "→",
            other => other.unwrap_or("(none)"),
        }
    }
}

/// A terminal sends Shift+1 as whatever the layout prints there, so it cannot be recognised.
fn can_be_typed(key: &str) -> bool {
    let (modifiers, last) = key.split_at(key.floor_char_boundary(key.len().saturating_sub(1)));
    let has_shift = modifiers.ends_with('+') && modifiers.contains("Shift+");
    !has_shift || last.chars().all(char::is_uppercase)
}

/// The key itself, whether or not Shift or Caps Lock made a capital of it.
pub(super) fn physical(code: KeyCode) -> KeyCode {
    let KeyCode::Char(letter) = code else { return code };
    KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter))
}

fn key_name(KeyEvent { code, mut modifiers, .. }: KeyEvent) -> Option<String> {
    let key = match code {
        KeyCode::Char(' ') => "Space".to_owned(),
        KeyCode::Char(letter) => {
            modifiers.set(KeyModifiers::SHIFT, letter.is_uppercase());
            let capital = letter.to_uppercase();
            if capital.len() == 1 { capital.to_string() } else { letter.to_string() }
        }
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::Esc => "Escape".to_owned(),
        KeyCode::BackTab => "Tab".to_owned(),
        KeyCode::Modifier(_) | KeyCode::Null => return None,
        named => format!("{named:?}"),
    };
    let prefixes = [
        (KeyModifiers::CONTROL, "Ctrl+"),
        (KeyModifiers::ALT, "Alt+"),
        (KeyModifiers::SHIFT, "Shift+"),
        (KeyModifiers::SUPER | KeyModifiers::META, "Meta+"),
    ];
    let held = prefixes.into_iter().filter(|&(modifier, _)| modifiers.intersects(modifier));
    Some(held.map(|(_, prefix)| prefix).collect::<String>() + &key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_player_overrides_the_server_and_the_server_the_built_in() {
        let layer = |pairs: &[(&str, &str)]| -> Vec<_> {
            pairs.iter().map(|&(name, key)| (name.to_owned(), key.to_owned())).collect()
        };
        let server =
            layer(&[("moveUp", "Z"), ("dash", "Ctrl+Up"), ("fly", "J"), ("stop", "Shift+1")]);
        let player = layer(&[("moveUp", "Ц"), ("potion", "Shift+D"), ("shoot", "T")]);
        let bindings = Bindings::new(&[&server, &player]);
        let typed = |letter| bindings.command(KeyCode::Char(letter).into());
        assert_eq!(typed('ц'), Some(Command::Move(Dir::North)));
        assert_eq!(typed('Ц'), Some(Command::Run(Dir::North)));
        assert_eq!([typed('w'), typed('z'), typed('j')], [None; 3]);
        assert_eq!([typed('d'), typed('D')], [Command::Move(Dir::East), Command::Potion].map(Some));
        assert_eq!([typed('T'), typed('?')], [Command::Attack, Command::Help].map(Some));
        assert_eq!(bindings.label(Command::Stop), "X", "no terminal can send Shift+1");
        assert_eq!(bindings.label(Command::AutoAttack), "(none)");
        let up = |modifiers| bindings.command(KeyEvent::new(KeyCode::Up, modifiers));
        assert_eq!(up(KeyModifiers::CONTROL), Some(Command::Dash));
        assert_eq!(up(KeyModifiers::NONE), Some(Command::Wall(Dir::North)));
    }
}
