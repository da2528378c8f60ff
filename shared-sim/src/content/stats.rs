//! The numbers that describe a fighter. Classes, races, perks, gear and statuses all add to them.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use arena_protocol::{Amount, Note};
use serde::Deserialize;

macro_rules! stats {
    ($($stat:ident $name:literal $unit:literal,)*) => {
        /// More is always better. `docs/content.md` says what each does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub(crate) enum Stat { $($stat,)* }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$stat,)*];

            fn name_and_unit(self) -> (&'static str, &'static str) {
                match self { $(Self::$stat => ($name, $unit),)* }
            }
        }
    };
}

stats! {
    Strength "Strength" "",
    Dexterity "Dexterity" "",
    Intelligence "Intelligence" "",
    Willpower "Willpower" "",
    HitPoints "Hit points" "",
    Mana "Mana" "",
    ManaRegeneration "Mana a second" "",
    Attack "Attack" "",
    SpellPower "Spell power" "%",
    Defence "Defence" "",
    MagicResistance "Magic resistance" "",
    Critical "Critical chance" "%",
    Damage "Damage" "%",
    Toughness "Damage ignored" "%",
    Speed "Walking speed" "%",
    AttackSpeed "Attack speed" "%",
    Recharge "Ability recharge" "%",
    Healing "Healing given" "%",
    ReviveSpeed "Revive speed" "%",
    Lifesteal "Lifesteal" "%",
    Regeneration "Hit points a second" "",
    Sight "Sight" "",
    DashTiles "Dash length" "",
    DashRecharge "Dash recharge" "%",
    Stone "Stone carried" "",
    WallStrength "Wall strength" "%",
    Stagger "Stagger dealt" "%",
    Pierce "Foes pierced" "",
    Bounces "Shot bounces" "",
    ExtraShots "Extra shots" "",
    Reach "Reach and blast radius" "",
    Potions "Potions" "",
    SureFooted "Sure footing" "",
    SecondWinds "Self-revives" "",
    Luck "Loot found" "%",
}

impl Stat {
    pub fn amount(self, value: i32) -> Amount {
        let (name, unit) = self.name_and_unit();
        Amount { name: name.into(), value, unit: unit.into() }
    }

    fn note(self, value: i32) -> Note {
        let (name, unit) = self.name_and_unit();
        let name = match self {
            Self::Potions if value.abs() == 1 => "potion",
            Self::SecondWinds if value.abs() == 1 => "self-revive",
            Self::ExtraShots if value.abs() == 1 => "extra shot",
            Self::Bounces if value.abs() == 1 => "shot bounce",
            Self::Pierce if value.abs() == 1 => "foe pierced",
            Self::HitPoints if value.abs() == 1 => "hit point",
            Self::Regeneration if value.abs() == 1 => "hit point a second",
            _ => name,
        };
        Note { good: value > 0, text: format!("{}{unit} {}", value.abs(), name.to_lowercase()) }
    }
}

/// What one source adds.
pub(crate) type Bonuses = BTreeMap<Stat, i16>;

/// The pluses, then the minuses.
pub(crate) fn notes(bonuses: &Bonuses) -> Vec<Note> {
    let mut notes: Vec<_> = bonuses.iter().map(|(stat, &value)| stat.note(value.into())).collect();
    notes.sort_by_key(|note| !note.good);
    notes
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stats([i32; Stat::ALL.len()]);

/// Number by number, because an array would hash its bytes in the machine's own order.
impl Hash for Stats {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|value| value.hash(hasher));
    }
}

impl Default for Stats {
    fn default() -> Self {
        Self([0; Stat::ALL.len()])
    }
}

impl Stats {
    pub fn add(&mut self, bonuses: &Bonuses) {
        for (&stat, &value) in bonuses {
            self[stat] += i32::from(value);
        }
    }

    /// `value`, raised or lowered by a percentage stat.
    pub fn scale(&self, stat: Stat, value: u32) -> u32 {
        percent(value, 100 + self[stat])
    }

    /// A duration, shortened by a stat that speeds it up.
    pub fn hasten(&self, stat: Stat, ticks: u32) -> u32 {
        let rate = (100 + self[stat]).max(20) as u32;
        (ticks * 100 + rate / 2) / rate
    }

    /// A stat that counts something, so cannot be negative.
    pub fn count(&self, stat: Stat) -> u8 {
        self[stat].clamp(0, 255) as u8
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}

/// Rounds to the nearest, and stays far below overflow however content stacks its numbers.
pub(crate) fn percent(value: u32, share: i32) -> u32 {
    ((i64::from(value) * i64::from(share) + 50) / 100).clamp(0, 1_000_000_000) as u32
}
