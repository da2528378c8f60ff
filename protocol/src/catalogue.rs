//! What a client is told about the server's content on joining, so that new content needs no new
//! client. Open-ended facts are text (`tags`, `style`): a client ignores those it does not know.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, KindId, ShotKindId, TileId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue {
    pub tiles: Vec<TileKind>,
    pub actors: Vec<ActorKind>,
    pub shots: Vec<ShotKind>,
    pub abilities: Vec<AbilityKind>,
    /// Tagged `good`, `bad` or `affix`, and also `immune`, `hidden` or `holds` where that is so.
    pub statuses: Vec<Entry>,
    pub classes: Vec<ClassKind>,
    pub races: Vec<Entry>,
    /// Tagged `rarity:common`, `rarity:rare` or `rarity:epic`, and `theme:WORD`, `duo` or
    /// `upgrade:ABILITY_KEY` where that is so. An upgrade has the key of the ability that it gives.
    pub perks: Vec<Entry>,
    pub bosses: Vec<Entry>,
    pub oaths: Vec<Entry>,
    /// What a hero's `Build` makes and `Dig` leaves, for prediction.
    pub built_tile: TileId,
    pub dug_tile: TileId,
}

/// How anything is shown, in a menu or in the level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The name in content files, by which a skin finds the sprite.
    pub key: String,
    pub name: String,
    pub description: String,
    /// One ASCII character, drawn where a skin has no sprite.
    pub glyph: String,
    /// `0xRRGGBB`.
    pub color: u32,
    pub notes: Vec<Note>,
    pub tags: Vec<String>,
}

impl Entry {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

/// A plus or a minus of a choice. The client adds the sign and the colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub good: bool,
    pub text: String,
}

/// Tagged `wall` (joins up with its neighbours), `built`, `hazard`, `trap`, `treasure`, `door`,
/// `gate`, `exit` or `decor`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileKind {
    pub entry: Entry,
    /// Stops bodies and shots.
    pub solid: bool,
    /// Stops sight. A built wall does not: heroes look over it.
    pub opaque: bool,
    pub diggable: bool,
    pub buildable: bool,
    /// Extra ticks that a step onto it takes.
    pub drag: u8,
    /// How far it glows, in tiles. Only for show.
    pub glow: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActorKind {
    /// Tagged `hatches` (an egg), `binds` (a web on a hero), `healer` or `ranged` where that is so.
    pub entry: Entry,
    pub role: Role,
    /// The side of its square body, in tiles.
    pub size: u8,
    /// Whether heroes cannot step onto it, unless a `hidden` status is on it.
    pub blocks: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    Hero,
    #[default]
    Monster,
    Boss,
    /// Stays where it is and can be smashed, like an egg or a web.
    Prop,
    /// A power-up for whoever reaches it first, monsters included.
    Pickup,
    /// Loot on the floor.
    Item,
    /// Held by standing or building on it. It shines, so the party sees it from anywhere.
    Rune,
}

impl Role {
    /// Whether heroes' attacks can hurt it.
    pub const fn is_foe(self) -> bool {
        matches!(self, Self::Monster | Self::Boss | Self::Prop)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShotKind {
    pub entry: Entry,
    /// Sixteenths of a tile a tick.
    pub speed: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AbilityKind {
    /// A monster's ability has what to do about it as its description. The tags say what it is good
    /// for (`area`, `heal`, `shield`, `taunt`, `wall`, `snare`, `vanish`, `backstab`) or what
    /// answers it (`cover`: a wall shields those behind it; `bait`: a wall in its path stuns).
    pub entry: Entry,
    /// Picks effects and sounds: `slash`, `arrow`, `fire`, `rock`, `charge`, `web`, `poison`,
    /// `beam`, `shadow`, `lightning`, `holy` or `summon`.
    pub style: String,
    /// In tiles, between the nearest tiles of two bodies.
    pub range: u8,
    /// The width in degrees of a blow around the user; 0 for anything else.
    pub arc: u16,
    /// The radius in tiles of a blast at the aim; 0 for anything else.
    pub radius: u8,
    pub shot: Option<ShotKindId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassKind {
    pub entry: Entry,
    pub actor: KindId,
    pub attack: AbilityId,
    pub abilities: [AbilityId; 2],
    /// Earned in a descent, and not offered in the lobby.
    pub advanced: bool,
}
