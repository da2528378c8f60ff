//! How content describes a descent's course: its numbers, and what its routes can lead to.

use serde::Deserialize;

use super::primitives::{Bounded, Effect, Seconds};
use crate::level::{Deposit, Generator};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct DescentRules {
    pub gathering: GatheringRules,
    /// The percentage of a level's ground that the party must have seen to be shown the vault.
    pub vault_hint: Bounded<0, 100>,
    pub prowlers: ProwlerRules,
    /// The chance in 100 that a level has two set pieces and not one.
    pub second_set_piece: Bounded<0, 100>,
    pub boss_experience: u16,
    pub forge: ForgePrices,
    pub endless: EndlessGrowth,
}

/// How the party decides, at the vault's gate and on a route's stairs.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct GatheringRules {
    pub count: Seconds,
    /// The count when everybody is there and has nothing left to pick.
    pub shortest: Seconds,
    pub idle_after: Seconds,
}

/// Packs that come for a party which has walked for `after` without meeting a monster.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct ProwlerRules {
    pub after: Seconds,
    /// How many a level has.
    pub packs: u8,
    pub count: Bounded<0, 12>,
    /// In hundredths of a monster.
    pub per_hero: u8,
}

/// In spare items.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ForgePrices {
    pub temper: Bounded<1, 8>,
}

/// The percentage of the last designed depth's numbers that each depth past it adds.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EndlessGrowth {
    pub health: Bounded<0, 100>,
    pub damage: Bounded<0, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelKindDef {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub generator: Generator,
    pub palette: String,
    #[serde(default)]
    pub deposits: Vec<Deposit>,
}

/// What a route gives every hero as the party takes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RewardDef {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub picks: Bounded<0, 5>,
}
