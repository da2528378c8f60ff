//! The key bindings that players start with, in the one spelling that both clients read.

use arena_sim::yaml::{Error, Node};
use serde::{Serialize, Serializer};

/// Each action's settings key, and its default.
pub(super) const ACTIONS: [(&str, &str); 18] = [
    ("moveUp", "W"),
    ("moveLeft", "A"),
    ("moveDown", "S"),
    ("moveRight", "D"),
    ("toggleWallUp", "Up"),
    ("toggleWallLeft", "Left"),
    ("toggleWallDown", "Down"),
    ("toggleWallRight", "Right"),
    ("shoot", "Space"),
    ("dash", "F"),
    ("ability1", "Q"),
    ("ability2", "E"),
    ("potion", "R"),
    ("chat", "Enter"),
    ("mapPing", "G"),
    ("character", "C"),
    ("inventory", "I"),
    ("help", "?"),
];

/// A key for each of [`ACTIONS`], no two alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bindings([String; ACTIONS.len()]);

impl Bindings {
    /// Two actions given one key are an error. An action whose default was given to another takes
    /// a key that has come free, so that a file never has to mention actions newer than itself.
    pub fn resolve(
        given: &[Option<Node>; ACTIONS.len()],
        warnings: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let mut keys: [String; ACTIONS.len()] = Default::default();
        for (index, node) in given.iter().enumerate() {
            let Some(node) = node else { continue };
            let key = arena_keys::parse(node)?;
            if let Some(other) = keys.iter().position(|other| *other == key) {
                return Err(node.error(format!("`{key}` is bound to {} too", ACTIONS[other].0)));
            }
            keys[index] = key;
        }
        for (index, (action, default)) in ACTIONS.into_iter().enumerate() {
            if given[index].is_some() {
                continue;
            }
            // Follows the chain of takers to the one whose own default is free.
            let mut key = default;
            while let Some(taker) = keys.iter().position(|other| other == key) {
                key = ACTIONS[taker].1;
            }
            if key != default {
                warnings.push(format!("`{default}` is taken, so {action} is bound to `{key}`"));
            }
            keys[index] = key.to_owned();
        }
        Ok(Self(keys))
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        ACTIONS.iter().zip(&self.0).map(|((action, _), key)| (*action, key.as_str()))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(ACTIONS.map(|(_, key)| key.to_owned()))
    }
}

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.pairs())
    }
}
