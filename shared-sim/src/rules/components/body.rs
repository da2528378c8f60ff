//! A place in the level, and the components of things that do not fight back.

use arena_protocol::{ActorId, Dir, KindId, Point, Pos, SeatId, StatusId, Tick};
use bevy_ecs::prelude::Component;

use super::loadout::Gear;
use crate::content::schema::Side;

/// Whatever has this is an actor: it is in the level and in the `Roster`. Change `pos` and
/// `footprint` only through the `Level`, which counts who is on each tile.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Body {
    pub id: ActorId,
    pub kind: KindId,
    pub side: Side,
    pub size: u8,
    /// The north-west tile.
    pub pos: Pos,
    pub footprint: Footprint,
}

/// How a body takes up its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Footprint {
    /// Nobody walks through it.
    Blocker,
    /// Only heroes walk through it.
    Hero,
    /// Anybody walks over it, but nothing is built on it.
    Object,
    None,
}

impl Body {
    pub fn centre(&self) -> Point {
        self.pos.centre(self.size)
    }

    pub fn middle(&self) -> Pos {
        self.centre().tile()
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        self.pos.body(self.size)
    }

    pub fn covers(&self, tile: Pos) -> bool {
        self.pos.body_covers(self.size, tile)
    }

    /// The tile of this body that is closest to `tile`.
    pub fn nearest(&self, tile: Pos) -> Pos {
        self.pos.nearest_of_body(self.size, tile)
    }

    /// Between the nearest tiles of the two.
    pub fn distance_squared(&self, other: &Self) -> i32 {
        let theirs = other.nearest(self.nearest(other.pos));
        self.nearest(theirs).distance_squared(theirs)
    }
}

#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Facing(pub Dir);

/// The actor is removed on this tick, and casts its fuse's ability as it goes.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Fuse(pub Tick);

/// An item on the floor.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Loot {
    pub gear: Gear,
    /// With an owner, nobody else can pick it up.
    pub owner: Option<SeatId>,
}

/// A power-up for whoever steps on it.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Pickup;

/// It can be smashed, and is nobody's friend.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Prop;

/// A prop that keeps a status on an actor, like a web. Neither outlasts the other.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Binding {
    pub target: ActorId,
    pub status: StatusId,
}

/// One of the runes that keep up a boss's ward.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Rune {
    pub boss: ActorId,
}
