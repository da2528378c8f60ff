//! What makes a warning one that takes a party to answer.

use arena_protocol::{ActorId, MAX_SEATS};
use bevy_ecs::prelude::Component;

/// It sits on the same entity as the `Warning`, whose tiles it moves.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) enum PartyAttack {
    /// `able` heroes, the marked one included, were near enough to gather in time.
    Share {
        hero: ActorId,
        radius: i32,
        able: u8,
        together_percent: u8,
        /// By seat, those whom harmful ground has since cut off.
        excused: [bool; MAX_SEATS],
    },
    Carry {
        hero: ActorId,
        radius: i32,
    },
    /// `anchor` is a second hero, or else the attacker. `length` is in tiles.
    Tether {
        hero: ActorId,
        anchor: ActorId,
        length: i32,
    },
    /// A hero whom no friend can help in time is not rooted.
    Pin {
        hero: ActorId,
        is_rooted: bool,
        guard_percent: i32,
    },
    /// A wall gives cover once it is `walls` tiles long. `revision` is the level's when that was
    /// last looked at.
    Shelter {
        walls: u8,
        revision: u32,
    },
}

impl PartyAttack {
    /// The actors whom it marks.
    pub fn marked(self) -> impl Iterator<Item = ActorId> {
        let marked = match self {
            Self::Share { hero, .. } | Self::Carry { hero, .. } | Self::Pin { hero, .. } => {
                [Some(hero), None]
            }
            Self::Tether { hero, anchor, .. } => [Some(hero), Some(anchor)],
            Self::Shelter { .. } => [None, None],
        };
        marked.into_iter().flatten()
    }

    /// Only these can stand together, because one answer serves them all.
    pub fn asks_to_part(self) -> bool {
        matches!(self, Self::Carry { .. } | Self::Tether { .. })
    }

    pub fn rooted_hero(self) -> Option<ActorId> {
        match self {
            Self::Pin { hero, is_rooted: true, .. } => Some(hero),
            _ => None,
        }
    }
}
