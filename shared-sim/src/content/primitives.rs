//! The few shapes, effects and triggers of which all content is composed.

use arena_protocol::{AbilityId, KindId, ShotKindId, StatusId, TICKS_PER_SECOND, Tick, TileId};
use serde::Deserialize;

/// Where an ability takes effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub(crate) enum Shape {
    /// The user alone.
    #[default]
    User,
    /// The one body in range that is nearest the aim.
    Target,
    /// From the user toward the aim, out to the range.
    Cone {
        degrees: Bounded<1, 360>,
    },
    Line {
        width: Bounded<1, 7>,
    },
    /// The ground that the user's body would run over.
    Path,
    /// Around the aim.
    Circle {
        radius: Bounded<0, 12>,
    },
    /// Around the user, out to the range, sparing `hole` tiles next to it.
    Nova {
        #[serde(default)]
        hole: u8,
    },
    /// A row through the aim, square to the way that the user looks.
    Across {
        length: Bounded<1, 15>,
    },
    /// A circle on every foe in range.
    OnEach {
        radius: Bounded<0, 6>,
    },
    /// Circles at random within `spread` tiles of the aim.
    Scatter {
        count: Bounded<1, 24>,
        radius: Bounded<0, 6>,
        spread: Bounded<1, 20>,
    },
    /// `spread` is in degrees either side, and bell-shaped.
    Shots {
        shot: ShotKindId,
        #[serde(default)]
        count: Bounded<1, 24>,
        #[serde(default)]
        spread: Bounded<0, 180>,
        /// Added to the user's stats of these names.
        #[serde(default)]
        pierce: Bounded<0, 8>,
        #[serde(default)]
        bounces: Bounded<0, 8>,
    },
    Chain {
        targets: Bounded<1, 12>,
        leap: Bounded<1, 12>,
    },
    /// Four arms from the aim, along the grid.
    Cross {
        length: Bounded<1, 15>,
    },
    /// Around the aim, sparing the `hole` tiles nearest to it.
    Ring {
        radius: Bounded<1, 12>,
        hole: Bounded<0, 11>,
    },
    /// A circle on every built wall in range.
    AroundWalls {
        radius: Bounded<1, 4>,
    },
    /// An attack that marks heroes, and takes a party to answer.
    Party(PartyShape),
}

impl Shape {
    pub fn needs_walls(self) -> bool {
        matches!(self, Self::AroundWalls { .. })
    }

    pub fn party(self) -> Option<PartyShape> {
        match self {
            Self::Party(shape) => Some(shape),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub(crate) enum PartyShape {
    /// A circle that follows a hero. Its damage, once for each hero, is split among those inside.
    Share {
        radius: Bounded<1, 4>,
        /// The percentage of the damage that is left when everybody has come.
        #[serde(default = "certain")]
        together: u8,
    },
    /// A circle that follows a hero, and strikes everybody and everything else in it.
    Carry { radius: Bounded<1, 4> },
    /// A link between two heroes. A built wall cuts it, and so does parting by `stretch` tiles more.
    Tether { stretch: Bounded<1, 10> },
    /// A line at a rooted hero. A wall stops it, and so does a friend, who takes `guard` percent.
    Pin { guard: Bounded<0, 100> },
    /// All ground in range, but for dead ends and what lies close behind a long built wall.
    Shelter,
}

/// What tiles can react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Element {
    Fire,
    Lightning,
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub(crate) enum Effect {
    // On each body that is affected.
    Damage(Damage),
    Heal(u16),
    /// Heals this share of full health.
    HealPercent(u8),
    Shield {
        amount: u16,
        seconds: Seconds,
    },
    Status {
        status: StatusId,
        seconds: Seconds,
    },
    /// Ends every status tagged `bad` that a prop does not keep up.
    Cleanse,
    /// Away from the source; toward it if negative.
    Push(i8),
    /// Puts a prop on the body, and holds it under the status until the prop is smashed.
    Bind {
        prop: KindId,
        status: StatusId,
        seconds: Seconds,
    },
    Mana(i16),
    Stone(u8),
    Potion,
    Stagger(u8),
    /// Shortens running ability cooldowns.
    Recharge(Seconds),
    RechargeDash,
    /// Raises a downed hero at once.
    Revive,
    Loot,
    /// Leaves the level, with no reward for anybody.
    Vanish,
    /// Calls off a monster's attack, after which it cannot be interrupted for this long.
    Interrupt(Seconds),

    // Once, on the tiles.
    Terrain {
        tile: TileId,
        #[serde(default = "certain")]
        chance: u8,
        /// Left out, the change is for good.
        seconds: Option<Seconds>,
    },
    /// Puts a liquid, or its front, on the tile that is aimed at. It runs `spill` tiles from there.
    Pour {
        tile: TileId,
        spill: Bounded<0, 30>,
    },
    /// Damages built walls in the area and at its edge.
    BreakWalls(u16),
    /// Breaks everything in the area that can be dug.
    BreakRock,
    /// Makes the shape reach into rock, and digs that out. It spares built walls.
    Dig,
    /// Sends the walls just raised in the area sliding away. Each casts this on whoever is in its way.
    SlideWalls {
        tiles: Bounded<1, 15>,
        cast: Option<AbilityId>,
    },
    /// Sets off the reactions that tiles have to being struck by this.
    Element(Element),
    /// `perHero` is in hundredths of a monster.
    Summon {
        actor: KindId,
        count: Bounded<0, 12>,
        #[serde(default)]
        per_hero: u8,
    },
    /// Wakes the monsters this near.
    Alarm(u8),
    /// The user runs the length of a `path`, and is stunned for this long by a built wall.
    Charge {
        stun: Seconds,
    },
    /// The user appears at the aim, or behind the body there.
    Blink,
}

pub(super) fn certain() -> u8 {
    100
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Damage {
    /// A percentage of the user's attack; of 10 where the level itself strikes.
    pub power: u16,
    pub magic: bool,
    /// Percent more from behind, from hiding, or against the stunned.
    pub backstab: u16,
    /// Percent more against the slowed, held or stunned.
    pub against_hindered: u16,
    /// A boss loses this many thousandths of its full health instead.
    pub boss_per_mille: u16,
}

/// Something that happens when its bearer does or suffers something.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Trigger {
    pub when: TriggerKind,
    /// Only if this ability, or an upgrade of it, is what was used or what hit.
    pub ability: Option<AbilityId>,
    /// Only if whoever else took part has this status.
    pub against: Option<StatusId>,
    #[serde(default = "certain")]
    pub chance: u8,
    #[serde(default)]
    pub user: Vec<Effect>,
    /// On whoever else took part: the one hit, the attacker, the friend.
    #[serde(default)]
    pub other: Vec<Effect>,
    /// Aimed at the place where it happened.
    pub cast: Option<AbilityId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TriggerKind {
    Dash,
    Dig,
    Build,
    /// A wall that the bearer built was smashed.
    WallFalls,
    Ability,
    Potion,
    Hit,
    Critical,
    Kill,
    Hurt,
    /// A marked attack landed right beside the bearer and missed.
    NearMiss,
    Revive,
    Heal,
    /// A hero goes down, or a monster dies.
    Fall,
    /// Once a second.
    Pulse,
    /// Once a second, if the bearer has not moved since the last.
    Still,
}

/// Written in seconds, kept in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Seconds(pub Tick);

impl TryFrom<f64> for Seconds {
    type Error = String;

    fn try_from(seconds: f64) -> Result<Self, String> {
        if !(0.0..=1800.0).contains(&seconds) {
            return Err(format!("must be from 0 to 1800 seconds, not {seconds}"));
        }
        Ok(Self((seconds * f64::from(TICKS_PER_SECOND)).round() as Tick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Bounded<const LOW: i32, const HIGH: i32>(pub i32);

impl<const LOW: i32, const HIGH: i32> Default for Bounded<LOW, HIGH> {
    fn default() -> Self {
        Self(LOW)
    }
}

impl<const LOW: i32, const HIGH: i32> TryFrom<i64> for Bounded<LOW, HIGH> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        i32::try_from(value)
            .ok()
            .filter(|value| (LOW..=HIGH).contains(value))
            .map(Self)
            .ok_or_else(|| format!("must be from {LOW} to {HIGH}, not {value}"))
    }
}

/// A list with something in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct NonEmpty<T>(pub Vec<T>);

impl<T> TryFrom<Vec<T>> for NonEmpty<T> {
    type Error = &'static str;

    fn try_from(items: Vec<T>) -> Result<Self, Self::Error> {
        if items.is_empty() { Err("needs at least one entry") } else { Ok(Self(items)) }
    }
}
