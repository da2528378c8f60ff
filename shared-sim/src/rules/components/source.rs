//! Who or what causes an effect.

use arena_protocol::{AbilityId, ActorId, KindId, Point, Pos, SeatId, TileId};

use crate::content::schema::Side;

/// The cause of an effect, as it was when it began. It stays valid after its actor is gone.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Source {
    /// Nobody, when the level itself strikes.
    pub id: ActorId,
    pub kind: Option<KindId>,
    /// The level itself takes no side.
    pub side: Option<Side>,
    pub seat: Option<SeatId>,
    pub pos: Pos,
    pub size: u8,
    /// In hundredths of a hit point, for 100 power.
    pub attack: u32,
    pub spell_power: i32,
    pub critical: u8,
    pub healing: i32,
    pub reach: u8,
    pub from_hiding: bool,
    /// Caused by a trigger or over time. It sets off no hit or heal triggers, so they cannot loop.
    pub is_secondary: bool,
    pub ability: Option<AbilityId>,
    pub tile: Option<TileId>,
}

impl Source {
    pub const MAX_REACH: u8 = 4;
    /// The most that stats add to an attack's shots, and to the pierces and bounces of each.
    pub const MAX_SHOT_BONUS: u8 = 8;

    pub fn centre(&self) -> Point {
        self.pos.centre(self.size)
    }

    pub fn secondary(self) -> Self {
        Self { is_secondary: true, ..self }
    }
}
