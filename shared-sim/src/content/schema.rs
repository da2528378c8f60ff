//! What content files hold, section by section. `docs/content.md` is the reference.

use arena_protocol::{
    AbilityId, BossId, ClassId, Entry, KindId, Note, Role, Slot, StatusId, TileId,
};
use serde::Deserialize;

use super::boss::{BossRulesId, PartnerDef, PhaseDef, Ward};
use super::builds::{DuoDef, Rarity, Replacement, Upgrade};
use super::cave::{Breakage, Feature, Flow, Reaction, Weakness};
use super::primitives::{Bounded, Effect, NonEmpty, Seconds, Shape, Trigger, certain};
use super::stats::{self, Bonuses, Stat, Stats};

/// Declares a section's entry, with the fields that say how it is shown. A macro, because serde's
/// `flatten` loses line numbers and the check for misspelt keys.
macro_rules! shown {
    ($(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Deserialize)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub(crate) struct $name {
            pub name: String,
            #[serde(default)]
            description: String,
            #[serde(default)]
            glyph: Glyph,
            #[serde(default)]
            color: Color,
            #[serde(default)]
            tags: Vec<String>,
            #[serde(default)]
            plus: Vec<String>,
            #[serde(default)]
            minus: Vec<String>,
            $($fields)*
        }

        impl $name {
            pub fn entry(&self, key: &str, bonuses: &Bonuses) -> Entry {
                let written = |good| move |text: &String| Note { good, text: text.clone() };
                let mut notes: Vec<_> = self.plus.iter().map(written(true)).collect();
                notes.extend(stats::notes(bonuses));
                notes.extend(self.minus.iter().map(written(false)));
                Entry {
                    key: key.into(),
                    name: self.name.clone(),
                    description: self.description.clone(),
                    glyph: self.glyph.0.into(),
                    color: self.color.0,
                    notes,
                    tags: self.tags.clone(),
                }
            }
        }
    };
}

shown! { TileDef {
    #[serde(default)] pub solid: bool,
    #[serde(default)] pub opaque: bool,
    #[serde(default)] pub diggable: bool,
    #[serde(default)] pub buildable: bool,
    #[serde(default)] pub drag: Bounded<0, 20>,
    #[serde(default)] pub glow: u8,
    /// Makes it a built wall, which attacks wear down.
    #[serde(default)] pub hit_points: u16,
    /// On whoever steps here, and each second on whoever stays.
    #[serde(default)] pub effects: Vec<Effect>,
    /// Set off by a step, aimed at the tile.
    pub cast: Option<AbilityId>,
    /// Who sets it off; left out, everybody.
    pub only: Option<Side>,
    /// What it turns into once set off.
    pub becomes: Option<TileId>,
    pub cue: Option<String>,
    /// The first that applies is the one that happens.
    #[serde(default)] pub reactions: Vec<Reaction>,
    pub flows: Option<Flow>,
    pub broken: Option<Breakage>,
    pub hint: Option<String>,
} }

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Side {
    Heroes,
    Monsters,
}

shown! { #[derive(Default)] ActorDef {
    #[serde(default)] pub role: Role,
    #[serde(default)] pub size: Bounded<1, 4>,
    /// How a terminal draws a large body: `size` rows of two characters a tile.
    #[serde(default)] pub picture: Vec<String>,
    /// Ticks a straight step; 0 stays put.
    #[serde(default)] pub stride: Bounded<0, 60>,
    #[serde(default)] pub stats: Bonuses,
    #[serde(default)] pub triggers: Vec<Trigger>,
    /// Tried in order.
    #[serde(default)] pub abilities: Vec<AbilityId>,
    /// Backs away from heroes nearer than this.
    #[serde(default)] pub keeps_away: u8,
    /// The chance in 100 of a step at random.
    #[serde(default)] pub erratic: u8,
    /// A boss tunnels to this many tiles beyond its prey and back, and turns aside from built walls.
    #[serde(default)] pub roams: u8,
    #[serde(default)] pub digs: bool,
    #[serde(default)] pub flies: bool,
    /// Picks up gear that is better than what it holds.
    #[serde(default)] pub wields: bool,
    #[serde(default)] pub experience: u16,
    /// What a pickup does to its taker.
    #[serde(default)] pub effects: Vec<Effect>,
    pub fuse: Option<Fuse>,
    pub weakness: Option<Weakness>,
    pub hint: Option<String>,
} }

impl ActorDef {
    /// Ticks of a straight step at these stats' speed, or 0 for what never moves.
    pub fn stride_with(&self, stats: &Stats) -> u8 {
        match self.stride.0 {
            0 => 0,
            base => stats.hasten(Stat::Speed, base as u32).clamp(3, 100) as u8,
        }
    }

    pub fn marker<'a>(name: &str, description: &str, tags: impl Iterator<Item = &'a str>) -> Self {
        Self {
            name: name.into(),
            description: description.into(),
            glyph: Glyph('!'),
            color: Color(0xff_e9_8a),
            tags: tags.map(Into::into).collect(),
            role: Role::Rune,
            ..Self::default()
        }
    }

    /// How an item lies on the floor.
    pub fn of_item(item: &ItemDef) -> Self {
        Self {
            name: item.name.clone(),
            description: item.description.clone(),
            glyph: item.glyph,
            color: item.color,
            plus: item.plus.clone(),
            minus: item.minus.clone(),
            role: Role::Item,
            stats: item.stats.clone(),
            ..Self::default()
        }
    }
}

/// The actor is gone after this long, and casts the ability as it goes.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fuse {
    pub seconds: Seconds,
    pub cast: Option<AbilityId>,
}

shown! { ShotDef {
    pub speed: Bounded<4, 48>,
} }

shown! { AbilityDef {
    #[serde(default)] pub style: String,
    #[serde(default)] pub shape: Shape,
    #[serde(default)] pub range: Bounded<0, 30>,
    #[serde(default)] pub cooldown: Seconds,
    #[serde(default)] pub mana: u16,
    #[serde(default)] pub affects: Affects,
    /// A hero's delay before it lands. A monster's is never less than the time to walk out.
    #[serde(default)] pub windup: Seconds,
    /// Whether walls shield what is behind them.
    #[serde(default)] pub cover: bool,
    pub repeat: Option<Repeat>,
    #[serde(default)] pub effects: Vec<Effect>,
    /// On the user, as it begins.
    #[serde(default)] pub user: Vec<Effect>,
    /// Begun as this one lands, with the same aim.
    pub then: Option<AbilityId>,
    /// Begun together with this one.
    pub with: Option<AbilityId>,
    /// On the user of an attack that takes a party, if the party answers it.
    #[serde(default)] pub answered: Vec<Effect>,
    pub upgrade: Option<Upgrade>,
    pub hint: Option<String>,
} }

impl AbilityDef {
    pub fn does_damage(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Damage(_)))
    }

    /// Whether it is an attack that can be cast again without its user taking part.
    pub fn is_repeatable(&self) -> bool {
        let is_bound = |effect: &Effect| {
            matches!(effect, Effect::Charge { .. } | Effect::Blink | Effect::Summon { .. })
        };
        self.does_damage() && self.user.is_empty() && !self.effects.iter().any(is_bound)
    }

    pub fn digs(&self) -> bool {
        self.effects.contains(&Effect::Dig)
    }

    pub fn is_stopped_by_walls(&self) -> bool {
        self.cover || matches!(self.shape, Shape::Shots { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Affects {
    #[default]
    Foes,
    Friends,
    Everybody,
}

/// Marks the shape again and again: turned further each time, or else at the target's new place.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Repeat {
    pub times: Bounded<2, 16>,
    pub every: Seconds,
    /// In degrees.
    #[serde(default)]
    pub turn: Bounded<0, 180>,
}

shown! { #[derive(Default)] StatusDef {
    #[serde(default)] pub stats: Bonuses,
    #[serde(default)] pub triggers: Vec<Trigger>,
    /// Each second, as if from whoever caused the status.
    #[serde(default)] pub each_second: Vec<Effect>,
    #[serde(default)] pub flags: Vec<Flag>,
    pub hint: Option<String>,
} }

impl StatusDef {
    /// One that only adds a line to a marker.
    pub fn sign(name: &str, description: &str, tags: Vec<String>) -> Self {
        Self { name: name.into(), description: description.into(), tags, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Flag {
    /// Cannot move.
    Holds,
    /// Cannot attack.
    Stuns,
    Immune,
    /// Underground: neither blocks nor can be hit.
    Hidden,
    /// Monsters lose track of it, until it attacks.
    Unseen,
    /// Monsters go for it first.
    Taunts,
    /// Counts for `againstHindered`.
    Hinders,
    /// A boss shrugs it off.
    Minor,
    /// A hero cannot dig.
    NoDigging,
}

shown! { ClassDef {
    pub actor: KindId,
    pub attack: AbilityId,
    pub abilities: [AbilityId; 2],
    #[serde(default)] pub stats: Bonuses,
    /// What each level taken in it during a descent adds.
    #[serde(default)] pub per_level: Bonuses,
    #[serde(default)] pub triggers: Vec<Trigger>,
    /// Makes it an advanced class, open to a hero with a level in each of these.
    #[serde(default)] pub requires: Vec<ClassId>,
} }

shown! {
    /// A race or a perk.
    #[derive(Default)]
    TraitDef {
        #[serde(default)] pub stats: Bonuses,
        #[serde(default)] pub triggers: Vec<Trigger>,
        /// The classes that a perk is offered to; left out, all.
        #[serde(default)] pub classes: Vec<ClassId>,
        /// A perk that is no use alone.
        #[serde(default)] pub needs_friends: bool,
        #[serde(default)] pub rarity: Rarity,
        /// Offers lean toward perks that share one of these with an earlier pick.
        #[serde(default)] pub themes: Vec<String>,
        pub duo: Option<DuoDef>,
        #[serde(skip)] pub replacement: Option<Replacement>,
    }
}

impl TraitDef {
    /// The perk that gives an ability, if that is an upgrade.
    pub fn of_upgrade(upgraded: AbilityId, def: &AbilityDef) -> Option<Self> {
        def.upgrade.as_ref().map(|upgrade| Self {
            name: def.name.clone(),
            description: def.description.clone(),
            glyph: def.glyph,
            color: def.color,
            plus: def.plus.clone(),
            minus: def.minus.clone(),
            rarity: upgrade.rarity,
            themes: upgrade.themes.clone(),
            replacement: Some(Replacement { base: upgrade.of, upgraded }),
            ..Self::default()
        })
    }

    pub fn suits(&self, class: ClassId) -> bool {
        self.classes.is_empty() || self.classes.contains(&class)
    }
}

shown! { ItemDef {
    pub fit: Fit,
    /// The first depth at which it is found.
    #[serde(default)] pub depth: Bounded<1, 99>,
    #[serde(default)] pub stats: Bonuses,
    #[serde(default)] pub triggers: Vec<Trigger>,
    /// Replaces the class's attack while the item is in the main hand.
    pub attack: Option<AbilityId>,
    /// What drinking it does.
    #[serde(default)] pub effects: Vec<Effect>,
} }

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Fit {
    OneHand,
    TwoHands,
    Shield,
    Armour,
    Trinket,
    Potion,
}

impl Fit {
    pub fn slots(self) -> &'static [Slot] {
        match self {
            Self::OneHand => &[Slot::MainHand, Slot::OffHand],
            Self::TwoHands => &[Slot::MainHand],
            Self::Shield => &[Slot::OffHand],
            Self::Armour => &[Slot::Body],
            Self::Trinket => &[Slot::Trinket],
            Self::Potion => &[],
        }
    }
}

shown! { BossDef {
    /// Against one hero, on normal.
    pub hit_points: Bounded<1, 1_000_000>,
    pub phases: NonEmpty<PhaseDef>,
    #[serde(default)] pub rules: BossRulesId,
    /// The colours and music of its arena; left out, those of the depth that it guards.
    pub palette: Option<String>,
    /// Makes it a pair of twins, each with these hit points.
    pub partner: Option<PartnerDef>,
} }

shown! {
    /// A modifier that works on any boss.
    AspectDef {
        /// Percent more score.
        pub score: u16,
        /// On every hero while the boss stands.
        pub hero_status: Option<StatusId>,
        /// Added to those of every phase.
        #[serde(default)] pub arena: Vec<AbilityId>,
        #[serde(default)] pub cave: Vec<Feature>,
        pub ward: Option<Ward>,
        /// The boss's ordinary attacks begin again after this long.
        pub echo: Option<Seconds>,
        /// Whether two attacks of another boss join the arena's.
        #[serde(default)] pub borrows: bool,
    }
}

shown! { OathDef {
    /// Percent more score.
    pub score: u16,
    #[serde(default)] pub forbids: Vec<Activity>,
    #[serde(default)] pub heroes: Bonuses,
    #[serde(default)] pub monsters: Bonuses,
} }

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Activity {
    Reviving,
    Building,
    Potions,
    Dashing,
    Digging,
}

/// Percentages.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct DifficultyDef {
    pub health: Bounded<1, 1000>,
    pub damage: Bounded<1, 1000>,
    pub pause: Bounded<1, 1000>,
    pub score: u16,
    /// How often friends can revive a hero before a fall is death; left out, without end. A return
    /// from the dead and a new depth start the count again.
    pub revives: Option<u8>,
}

/// How a boss meets a party of one size, in percentages.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct PartySizeDef {
    pub health: Bounded<1, 10_000>,
    pub damage: Bounded<1, 1000>,
    pub pause: Bounded<1, 1000>,
}

/// One depth of a descent. Past the last they come round again, harder.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct DepthDef {
    pub generator: crate::Generator,
    pub palette: String,
    pub boss: BossId,
    /// Whether a route may lead to any boss and kind of level here, in place of these.
    #[serde(default)]
    pub varies: bool,
    #[serde(default)]
    pub deposits: Vec<crate::level::Deposit>,
    /// Percentages.
    pub boss_health: Bounded<1, 10_000>,
    pub health: Bounded<1, 10_000>,
    pub damage: Bounded<1, 10_000>,
    #[serde(default = "certain")]
    pub experience: u8,
    /// Chances in 100.
    pub elites: u8,
    pub drops: u8,
    pub wanderers: NonEmpty<KindId>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Glyph(char);

impl Default for Glyph {
    fn default() -> Self {
        Self('*')
    }
}

impl TryFrom<String> for Glyph {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match *text.as_bytes() {
            [byte @ b' '..=b'~'] => Ok(Self(byte.into())),
            _ => Err(format!("must be one ASCII character, not {text:?}")),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Color(pub u32);

impl Default for Color {
    fn default() -> Self {
        Self(0xd8_d4_c8)
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6)
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self)
            .ok_or_else(|| format!("must be a colour in quotes like \"#ff8800\", not {text:?}"))
    }
}
