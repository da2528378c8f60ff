//! Feats: what they count, and the looks that they earn.

use arena_protocol::{BossId, Difficulty, Feat, Mode, Reward, TileId, filled};
use serde::{Deserialize, Serialize};

use super::primitives::Bounded;
use super::schema::Color;

/// What the rules count of a run, for its score, its awards and feats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum DeedKind {
    Win,
    Slay,
    /// The last blow on a boss.
    Finish,
    /// A boss's phase ended, and no hero had gone down in it.
    CleanPhase,
    Stagger,
    /// Every rune was held.
    Ward,
    Revive,
    /// A wall or a body kept an attack from a friend.
    Save,
    /// The same, with a body.
    Guard,
    /// A built wall stopped an attack.
    Block,
    Stun,
    Interrupt,
    Share,
    Carry,
    Tether,
    Pin,
    Shelter,
    /// A boss stepped on ground that it is weak to.
    Weakness,
    /// The level hurt a boss.
    CaveHit,
    /// A tile that releases something was broken.
    Break,
    /// A tile that acts only for heroes, like a chest, was stepped on.
    SetOff,
    Secret,
    Dig,
    Build,
    NearMiss,
    GhostWork,
    Call,
    Potion,
    Fall,
    /// Counted in hit points, as is the healing of friends.
    Damage,
    Heal,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct FeatDef {
    name: String,
    description: String,
    pub deed: DeedKind,
    /// Only deeds with this tile count.
    pub tile: Option<TileId>,
    pub boss: Option<BossId>,
    #[serde(default)]
    pub by: Doer,
    #[serde(default)]
    pub goal: Bounded<1, 1_000_000>,
    /// Whether runs add up. If not, the best one counts.
    #[serde(default)]
    pub adds_up: bool,
    #[serde(default)]
    pub when: Conditions,
    reward: RewardDef,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Doer {
    /// The player's own deeds, and those that the party does as one.
    #[default]
    Hero,
    /// Those of friends too.
    Party,
}

/// What a run must be like to count at all.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Conditions {
    pub mode: Option<Mode>,
    /// This one or a harder one.
    pub difficulty: Difficulty,
    pub least_heroes: usize,
    pub most_heroes: Option<usize>,
    /// At least so many.
    pub oaths: usize,
    /// The longest that it may take.
    pub seconds: Option<u32>,
    /// What nobody may have done.
    pub without: Vec<DeedKind>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum RewardDef {
    Title(String),
    Color { name: String, color: Color },
    Banner { name: String, color: Color, pattern: Pattern },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Pattern {
    Plain,
    Stripe,
    Chevron,
    Cross,
    Checks,
    Diamond,
}

impl FeatDef {
    pub const SUBJECTS: &str =
        "`boss` goes only with slay, and `tile` with finish, weakness, caveHit, break and setOff";

    /// Whether its deed is ever done with its tile or boss.
    pub fn can_happen(&self) -> bool {
        use DeedKind::*;
        let has_tile = matches!(self.deed, Finish | Weakness | CaveHit | Break | SetOff);
        (self.tile.is_none() || has_tile) && (self.boss.is_none() || self.deed == Slay)
    }

    /// The feat as a player who has made no progress sees it.
    pub fn shown(&self, key: &str) -> Feat {
        let (kind, name, color, pattern) = match &self.reward {
            RewardDef::Title(words) => ("title", words, Color::default(), String::new()),
            RewardDef::Color { name, color } => ("color", name, *color, String::new()),
            RewardDef::Banner { name, color, pattern } => {
                ("banner", name, *color, format!("{pattern:?}").to_lowercase())
            }
        };
        filled!(Feat {
            key: key.into(),
            name: self.name.clone(),
            text: self.description.clone(),
            goal: self.goal.0 as u32,
            reward: filled!(Reward {
                kind: kind.into(),
                name: name.clone(),
                color: color.0,
                pattern
            }),
        })
    }
}
