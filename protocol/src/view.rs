//! What the party sees or remembers at one tick: the same for everybody in the room.

use serde::{Deserialize, Serialize};

use crate::{
    AbilityId, ActorId, Angle, Area, BossId, ClassId, Dir, KindId, Pos, RaceId, SeatId, ShotKindId,
    StatusId, Tick, TileId, WarningId,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct View {
    pub tick: Tick,
    pub terrain: Terrain,
    /// Ordered by id. Every hero is here, standing or not.
    pub actors: Vec<Actor>,
    /// Ordered by seat.
    pub heroes: Vec<Hero>,
    /// In the order in which they came into sight.
    pub shots: Vec<Shot>,
    /// Ordered by id.
    pub warnings: Vec<Warning>,
    pub run: Run,
    pub gauges: Gauges,
}

impl View {
    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        let index = self.actors.binary_search_by_key(&id, |actor| actor.id).ok()?;
        self.actors.get(index)
    }

    pub fn hero(&self, seat: SeatId) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.seat == seat)
    }
}

/// Each tile as the party last saw it, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terrain {
    pub width: u8,
    pub height: u8,
    pub tiles: Vec<TileId>,
}

impl Terrain {
    pub fn unknown(width: u8, height: u8) -> Self {
        let tiles = vec![TileId::UNKNOWN; usize::from(width) * usize::from(height)];
        Self { width, height, tiles }
    }

    /// Unknown outside the level.
    #[inline]
    pub fn get(&self, pos: Pos) -> TileId {
        self.index(pos).and_then(|index| self.tiles.get(index)).copied().unwrap_or_default()
    }

    /// Does nothing outside the level.
    #[inline]
    pub fn set(&mut self, pos: Pos, tile: TileId) {
        if let Some(slot) = self.index(pos).and_then(|index| self.tiles.get_mut(index)) {
            *slot = tile;
        }
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        (pos.x < self.width)
            .then(|| usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    /// A boss changes kind with its phase.
    pub kind: KindId,
    /// The north-west tile of its body. It is there from the tick that its step starts.
    pub pos: Pos,
    pub facing: Dir,
    pub hp: u32,
    /// 0 for what cannot be hurt.
    pub max_hp: u32,
    /// Ticks that a straight step takes it now, so that clients can glide it.
    pub stride: u8,
    pub statuses: Vec<StatusId>,
    /// Loot that only this seat's hero can pick up.
    pub owner: Option<SeatId>,
    /// The item that a monster has picked up, or a hero holds in the main hand.
    pub wields: Option<KindId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hero {
    pub seat: SeatId,
    pub actor: ActorId,
    pub class: ClassId,
    pub race: RaceId,
    pub level: u8,
    /// The radius of its sight in tiles; 0 while dead.
    pub sight: u8,
    pub life: Life,
    /// Whether an offer waits for its pick.
    pub choosing: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Life {
    #[default]
    Standing,
    Down {
        dies: Tick,
        revive: Option<Span>,
    },
    /// Without a tick, the hero does not return by waiting.
    Dead {
        returns: Option<Tick>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub from: Tick,
    pub until: Tick,
}

/// Sent once: it flies straight from the middle of `origin`, at its kind's speed, until removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    pub kind: ShotKindId,
    /// Nobody, for a shot that came out of the dark.
    pub owner: ActorId,
    pub origin: Pos,
    pub angle: Angle,
    /// The tick at which it was at `origin`.
    pub fired: Tick,
}

/// The exact tiles that an attack will hit. A step made on the tick that it lands is in time.
/// It leaves the View on that tick, or earlier if it is called off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Warning {
    pub id: WarningId,
    /// Nobody, while the attacker was out of sight when it began.
    pub source: ActorId,
    pub ability: AbilityId,
    /// False for a hero's own, such as a meteor, which heroes need not avoid.
    pub hostile: bool,
    pub starts: Tick,
    pub lands: Tick,
    pub area: Area,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Run {
    /// From 1. When it changes, so does the whole level.
    pub depth: u16,
    /// The level's colours: `cavern`, `nest` or `crypt`.
    pub palette: String,
    pub stage: Stage,
    /// From the moment that the boss wakes, seen or not.
    pub boss: Option<BossBar>,
    /// Lit chambers with a hero inside, all of which the party sees.
    pub lit: Vec<Area>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stage {
    /// Nothing attacks until everybody has picked a perk, or this tick at the latest.
    Choosing {
        until: Tick,
    },
    #[default]
    Exploring,
    Fighting,
    /// The boss transforms, and heroes pick a perk.
    Lull {
        until: Tick,
    },
    /// The boss is dead. Once a hero stands on the exit, the party leaves at `leaves`.
    Cleared {
        exit: Pos,
        leaves: Option<Tick>,
    },
    Won,
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BossBar {
    pub boss: BossId,
    pub actor: ActorId,
    /// From 0.
    pub phase: u8,
    /// The health at which each later phase begins, on the scale of [`Gauges::boss_health`].
    pub thresholds: Vec<u8>,
}

/// Bars that move often, apart from [`Run`] so that a move costs few bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Gauges {
    pub boss_health: u8,
    pub stagger: u8,
    /// The party's way to its next level.
    pub experience: u8,
}

impl Gauges {
    pub const FULL: u8 = 200;
}
