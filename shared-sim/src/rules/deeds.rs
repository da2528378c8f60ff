//! Something that a hero or the party did. Systems announce deeds, and the chronicle counts them.

use arena_protocol::{AbilityId, BossId, SeatId, TileId};

pub(crate) use crate::content::feats::DeedKind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Deed {
    pub kind: DeedKind,
    /// Nobody, for what the party did as one.
    pub seat: Option<SeatId>,
    /// For whom it was done.
    pub friend: Option<SeatId>,
    /// The attack that it answered.
    pub attack: Option<AbilityId>,
    pub subject: Option<Subject>,
    pub amount: u32,
}

/// What a feat can tell deeds of one kind apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Subject {
    Tile(TileId),
    Boss(BossId),
}

impl DeedKind {
    pub fn by(self, seat: impl Into<Option<SeatId>>) -> Deed {
        Deed { kind: self, seat: seat.into(), friend: None, attack: None, subject: None, amount: 1 }
    }

    pub fn by_party(self) -> Deed {
        self.by(None)
    }
}

impl Deed {
    pub fn for_friend(self, friend: impl Into<Option<SeatId>>) -> Self {
        Self { friend: friend.into(), ..self }
    }

    pub fn against(self, attack: AbilityId) -> Self {
        Self { attack: Some(attack), ..self }
    }

    pub fn with_tile(self, tile: impl Into<Option<TileId>>) -> Self {
        Self { subject: tile.into().map(Subject::Tile), ..self }
    }

    pub fn times(self, amount: u32) -> Self {
        Self { amount, ..self }
    }
}
