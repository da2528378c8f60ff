//! How content describes a boss's phases, and the mechanics that every boss has.

use arena_protocol::{AbilityId, KindId, StatusId, TileId};
use serde::Deserialize;

use super::cave::Feature;
use super::primitives::{Bounded, NonEmpty, Seconds};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct PhaseDef {
    pub actor: KindId,
    /// The percentage of health at which it begins.
    pub at: Bounded<1, 100>,
    /// For the log.
    #[serde(default)]
    pub text: String,
    /// Between one attack's landing and the next one's start.
    pub pause: Seconds,
    pub attacks: NonEmpty<BossAttack>,
    /// Cast at a hero on a timer, whatever the boss is doing: the arena's own dangers and gifts.
    #[serde(default)]
    pub arena: Vec<AbilityId>,
    pub ward: Option<Ward>,
    /// Put around the fight as the phase begins.
    #[serde(default)]
    pub cave: Vec<Feature>,
    pub trail: Option<TrailDef>,
}

/// A body of one-tile segments behind the boss. A blow to one hurts the boss, less its toughness.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TrailDef {
    pub segment: KindId,
    /// The last segment.
    pub tail: KindId,
    pub length: Bounded<1, 24>,
    /// Put on each tile that the tail leaves.
    pub leaves: Option<TileId>,
    /// How long that stays; left out, for good.
    pub lasts: Option<Seconds>,
}

/// A second boss, which fights beside the first.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartnerDef {
    /// They begin `at` the same health as the first boss's.
    pub phases: NonEmpty<PhaseDef>,
    /// The tiles that it keeps between them.
    pub gap: Bounded<2, 15>,
    pub link: Link,
    /// The status of a twin that has lost a phase before the other.
    pub kneeling: StatusId,
    /// How long it kneels, and the percentage of its health that it then gets back.
    pub grace: Seconds,
    pub regains: Bounded<1, 100>,
}

/// A status that twins keep unless something solid is between them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Link {
    pub status: StatusId,
    /// How long it stays broken once nothing is.
    pub linger: Seconds,
}

/// The weights are by what the party is doing; each is `weight` if left out.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossAttack {
    pub ability: AbilityId,
    pub weight: u8,
    pub huddled: Option<u8>,
    pub spread: Option<u8>,
    pub hiding: Option<u8>,
}

/// A status that the boss keeps unless every rune is held.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Ward {
    pub status: StatusId,
    pub rune: KindId,
    /// How long a rune stays held once it is left.
    pub linger: Seconds,
    pub moves_every: Seconds,
}

/// Indexes the `bossRules` section. A boss that names none has the first.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) struct BossRulesId(u16);

impl BossRulesId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The numbers of the mechanics that every boss has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossRules {
    pub enrage: EnrageRules,
    pub lull: LullRules,
    pub postures: Postures,
    pub stagger: StaggerRules,
    pub runes: RuneRules,
}

/// From `after` on, the boss gains `percent` more damage and speed of attack `every` so often.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnrageRules {
    pub after: Seconds,
    pub every: Seconds,
    pub percent: Bounded<0, 1000>,
}

/// The rest between two phases, and how short it is when nobody has a pick to make.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LullRules {
    pub seconds: Seconds,
    pub shortest: Seconds,
}

/// The mean steps between heroes up to which they are huddled, and from which they are spread.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Postures {
    pub huddled: Bounded<0, 60>,
    pub spread: Bounded<0, 60>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct StaggerRules {
    /// Hits by two heroes this close in time fill the meter.
    pub together: Seconds,
    /// Hits from sides this far apart are from opposite sides.
    pub opposite_degrees: Bounded<0, 180>,
    /// The percentage of the boss's health that fills the meter from one side, and from opposite.
    pub same_side_cost: Bounded<1, 10_000>,
    pub opposite_cost: Bounded<1, 10_000>,
    /// How long a full meter would take to drain.
    pub empties_in: Seconds,
    /// How long the boss is staggered, and how long from then the meter stays empty.
    pub seconds: Seconds,
    pub steady: Seconds,
}

/// A ward has one rune, and one more for each `heroes_each` heroes standing.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct RuneRules {
    /// In tiles from the boss.
    pub distance: Bounded<3, 20>,
    pub heroes_each: Bounded<1, 9>,
}
