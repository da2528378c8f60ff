//! How content describes the living cave: what tiles do by themselves, and where they are found.

use arena_protocol::{AbilityId, StatusId, TileId};
use serde::Deserialize;

use super::primitives::{Bounded, Effect, Element, NonEmpty, Seconds};

/// A change that a tile goes through. With neither `beside` nor `struck`, time alone causes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Reaction {
    /// It happens while one of these tiles is to the north, east, south or west.
    #[serde(default)]
    pub beside: Vec<TileId>,
    /// It happens when an attack of this element strikes the tile.
    pub struck: Option<Element>,
    #[serde(default)]
    pub after: Seconds,
    pub becomes: TileId,
    /// Left out, the change is for good.
    pub lasts: Option<Seconds>,
    /// What is there once it has lasted; left out, floor.
    pub leaves: Option<TileId>,
    pub cue: Option<String>,
}

/// Makes a tile a liquid, which fills dug ground beside it, and other ground while it has spill.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flow {
    /// The time that it takes for one tile.
    pub every: Seconds,
    /// The tile that arrives first, to announce a harmful liquid; left out, the liquid itself.
    pub front: Option<TileId>,
}

/// What happens when a solid tile is dug or smashed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Breakage {
    /// Left out, floor.
    pub becomes: Option<TileId>,
    /// How many tiles a liquid runs from here.
    #[serde(default)]
    pub spill: Bounded<0, 30>,
    /// Aimed at the tile.
    pub cast: Option<AbilityId>,
    /// On every standing hero, if one of the party broke it.
    #[serde(default)]
    pub reward: Vec<Effect>,
    pub cue: Option<String>,
    /// For the log, if one of the party broke it. `{hero}` stands for their name.
    pub text: Option<String>,
}

/// Ground that hurts a monster more than it hurts others.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weakness {
    /// Any of these under any part of its body.
    pub tiles: NonEmpty<TileId>,
    /// It gets this status, and is not hurt this way again until the status ends.
    pub status: StatusId,
    pub seconds: Seconds,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What those tiles turn into, under its body and beside it.
    pub leaves: Option<TileId>,
    pub cue: Option<String>,
    /// For the log.
    pub text: Option<String>,
}

/// Tiles that are put around the fight as a boss's phase begins.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Feature {
    pub tile: TileId,
    pub count: Bounded<1, 24>,
    /// Tiles in each patch, for a tile that is not solid.
    #[serde(default)]
    pub size: Bounded<1, 60>,
    /// Whether it takes the place of rock that faces the fight, where there is any.
    #[serde(default)]
    pub in_rock: bool,
    /// How many tiles a liquid runs from there.
    #[serde(default)]
    pub spill: Bounded<0, 30>,
}
