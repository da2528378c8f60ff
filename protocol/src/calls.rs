//! Quick calls, for friends with no voice chat.

use serde::{Deserialize, Serialize};

use crate::open::open_types;

open_types! {
    /// The caller's hero gets a status tagged `call` for a few seconds, with a cue of the same key.
    pub struct Call {
        /// What the caller asks for.
        pub kind: CallKind,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CallKind {
    /// Gather on the caller.
    #[default]
    Here,
    /// Revive, heal or defend the caller.
    Help,
    /// Build a wall between the caller and the danger.
    Wall,
    /// Move apart.
    Spread,
}

impl Call {
    pub fn new(kind: CallKind) -> Self {
        Self { kind }
    }
}

impl CallKind {
    pub const ALL: [Self; 4] = [Self::Here, Self::Help, Self::Wall, Self::Spread];

    /// The key of its status and of its cue.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Here => "call_here",
            Self::Help => "call_help",
            Self::Wall => "call_wall",
            Self::Spread => "call_spread",
        }
    }
}
