//! The player's own settings, from `client.yml`.

use std::path::Path;
use std::{fs, io};

use arena_sim::yaml::{Error, Names, Node, find_name};
use directories::ProjectDirs;

use super::input::keys::COMMANDS;
use super::theme::{Colors, Skin};

/// Version 2 added settings and commands, and changed none.
const VERSION: u32 = 2;
const SETTINGS: [&str; 8] =
    ["version", "name", "skin", "colors", "mouse", "autoAttack", "bell", "lessons"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Config {
    pub name: Option<String>,
    /// If left out, the server's skin applies.
    pub skin: Option<Skin>,
    pub colors: Option<Colors>,
    pub mouse: bool,
    pub auto_attack: bool,
    pub bell: bool,
    /// Whether the player is prompted, and waited for, in the antechamber.
    pub lessons: bool,
    /// Pairs of a command's settings key and a key.
    pub bindings: Vec<(String, String)>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            name: None,
            skin: None,
            colors: None,
            mouse: true,
            auto_attack: false,
            bell: true,
            lessons: true,
            bindings: vec![],
        }
    }
}

pub(crate) fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "arena-client")
}

impl Config {
    /// A missing file is an error only if it was named with `--config`.
    pub fn load(named: Option<&Path>) -> Result<Self, Error> {
        let default = folders().map(|folders| folders.config_dir().join("client.yml"));
        let Some(path) = named.or(default.as_deref()) else { return Ok(Self::default()) };
        let file = path.display().to_string();
        match fs::read(path) {
            Ok(bytes) => Self::parse(&file, &bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound && named.is_none() => {
                Ok(Self::default())
            }
            Err(error) => Err(Error::in_file(&file, error)),
        }
    }

    fn parse(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let known: Vec<&str> =
            SETTINGS.into_iter().chain(COMMANDS.map(|(name, ..)| name)).collect();
        let mut config = Self::default();
        for (name, node) in Node::parse(file, bytes)?.entries()? {
            match known[find_name("setting", name, &known).map_err(|why| node.error(why))?] {
                "version" => drop(node.integer(1..=VERSION)?),
                "name" => config.name = Some(node.text()?.to_owned()),
                "skin" => config.skin = node.read(&Names::default())?,
                "colors" => config.colors = node.read(&Names::default())?,
                "mouse" => config.mouse = node.boolean()?,
                "autoAttack" => config.auto_attack = node.boolean()?,
                "bell" => config.bell = node.boolean()?,
                "lessons" => config.lessons = node.boolean()?,
                command => node.items().iter().try_for_each(|key| config.bind(command, key))?,
            }
        }
        Ok(config)
    }

    fn bind(&mut self, command: &str, node: &Node) -> Result<(), Error> {
        let key = arena_keys::parse(node)?;
        if matches!(key.as_str(), "Escape" | "Ctrl+C") {
            return Err(node.error(format!("`{key}` is kept for the menu and for quitting")));
        }
        if let Some((other, _)) = self.bindings.iter().find(|(_, bound)| *bound == key) {
            return Err(node.error(format!("`{key}` is bound to {other} too")));
        }
        self.bindings.push((command.to_owned(), key));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_still_read() {
        let bindings = [("moveUp", "W"), ("moveUp", "Ц"), ("dash", "Ctrl+Space")];
        let expected = Config {
            name: Some("Åsa".into()),
            skin: Some(Skin::Ascii),
            colors: Some(Colors::Indexed),
            mouse: false,
            auto_attack: true,
            bell: true,
            lessons: true,
            bindings: bindings.map(|(name, key)| (name.into(), key.into())).into(),
        };
        let sample = include_bytes!("tests/client-v1.yml");
        assert_eq!(Config::parse("client.yml", sample).unwrap(), expected);
        assert_eq!(Config::parse("client.yml", b"").unwrap(), Config::default());
    }

    #[test]
    fn version_2_is_read() {
        let bindings = vec![("callWall".into(), "Z".into()), ("party".into(), "F2".into())];
        let expected = Config { bell: false, lessons: false, bindings, ..Config::default() };
        let sample = include_bytes!("tests/client-v2.yml");
        assert_eq!(Config::parse("client.yml", sample).unwrap(), expected);
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, told) in [
            ("name: Al\nmoveUpp: K", "moveUp"),
            ("dash: K\npotion: k", "`K` is bound to dash too"),
            ("name: Al\nskin: asci", "ascii"),
            ("name: Al\nhelp: esc", "kept for the menu"),
            ("name: Al\nversion: 3", "version"),
        ] {
            let error = Config::parse("client.yml", text.as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with("client.yml:2:") && error.contains(told), "{error}");
        }
    }
}
