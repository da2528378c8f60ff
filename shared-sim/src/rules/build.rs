//! What a hero has chosen and found, and the stats that follow from it.

use arena_protocol::{ClassId, ItemId, PerkId, RaceId, Slot};

use crate::content::Rulebook;
use crate::content::primitives::Trigger;
use crate::content::schema::{Fit, ItemDef};
use crate::content::stats::{Bonuses, Stat, Stats};
use crate::setup::Setup;

/// The value at which an attribute neither adds nor takes away.
const AVERAGE: i32 = 10;
const HIT_POINTS_PER_LEVEL: i32 = 8;
/// A second weapon gives half of its pluses, and this much attack speed.
const OFF_HAND_SPEED: i16 = 20;

/// Each attribute's point above average gives this many quarters of a stat.
const DERIVED: [(Stat, Stat, i32); 9] = [
    (Stat::Strength, Stat::HitPoints, 20),
    (Stat::Strength, Stat::Attack, 1),
    (Stat::Dexterity, Stat::Defence, 8),
    (Stat::Dexterity, Stat::Critical, 4),
    (Stat::Intelligence, Stat::Mana, 20),
    (Stat::Intelligence, Stat::SpellPower, 16),
    (Stat::Willpower, Stat::Mana, 12),
    (Stat::Willpower, Stat::MagicResistance, 12),
    (Stat::Willpower, Stat::Healing, 8),
];

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Build {
    /// Gives the look, the attack and the abilities.
    pub class: ClassId,
    pub race: RaceId,
    /// The class begun with comes first.
    pub class_levels: Vec<(ClassId, u8)>,
    pub perks: Vec<PerkId>,
    pub items: Vec<Carried>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Carried {
    pub id: ItemId,
    pub gear: Gear,
    pub worn: Option<Slot>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Gear {
    /// Indexes the `items` section.
    pub item: u16,
    /// The "+2" of what is found deeper down.
    pub grade: u8,
}

impl Gear {
    pub fn def(self, content: &Rulebook) -> &ItemDef {
        &content.items.defs[usize::from(self.item)]
    }

    pub fn name(self, content: &Rulebook) -> String {
        match self.grade {
            0 => self.def(content).name.clone(),
            grade => format!("{} +{grade}", self.def(content).name),
        }
    }

    pub fn bonuses(self, content: &Rulebook, slot: Option<Slot>) -> Bonuses {
        let def = self.def(content);
        let mut bonuses = def.stats.clone();
        let (stat, per_grade) = match def.fit {
            Fit::OneHand => (Stat::Damage, 6),
            Fit::TwoHands => (Stat::Damage, 10),
            Fit::Shield | Fit::Armour => (Stat::Defence, 5),
            Fit::Trinket | Fit::Potion => (Stat::HitPoints, 8),
        };
        let add = |bonuses: &mut Bonuses, stat, amount: i16| {
            let total = bonuses.entry(stat).or_default();
            *total = total.saturating_add(amount);
        };
        add(&mut bonuses, stat, per_grade * i16::from(self.grade));
        if def.fit == Fit::OneHand && slot == Some(Slot::OffHand) {
            bonuses.values_mut().filter(|value| **value > 0).for_each(|value| *value /= 2);
            add(&mut bonuses, Stat::AttackSpeed, OFF_HAND_SPEED);
        }
        bonuses.retain(|_, value| *value != 0);
        bonuses
    }
}

impl Build {
    pub fn new(class: ClassId, race: RaceId) -> Self {
        Self { class, race, class_levels: vec![(class, 1)], ..Self::default() }
    }

    pub fn worn(&self) -> impl Iterator<Item = &Carried> {
        self.items.iter().filter(|carried| carried.worn.is_some())
    }

    pub fn in_slot(&self, slot: Slot) -> Option<&Carried> {
        self.items.iter().find(|carried| carried.worn == Some(slot))
    }

    pub fn level_in(&self, class: ClassId) -> u8 {
        self.class_levels.iter().find(|(own, _)| *own == class).map_or(0, |&(_, level)| level)
    }

    pub fn triggers<'a>(&self, content: &'a Rulebook) -> impl Iterator<Item = &'a [Trigger]> {
        let classes = self.class_levels.iter().map(|&(class, _)| &content[class].triggers[..]);
        let perks = self.perks.iter().map(|&perk| &content[perk].triggers[..]);
        let gear = self.worn().map(|carried| &carried.gear.def(content).triggers[..]);
        classes.chain(perks).chain(gear).chain([&content[self.race].triggers[..]])
    }

    /// Everything that adds to the hero's stats, by name. The sum is the hero without statuses.
    pub fn sources(&self, content: &Rulebook, setup: &Setup, level: u8) -> Vec<(String, Stats)> {
        let mut sources = vec![("Base".to_owned(), base(setup))];
        let mut add = |name: &str, bonuses: &Bonuses, times: u8| {
            let mut stats = Stats::default();
            (0..times).for_each(|_| stats.add(bonuses));
            sources.push((name.to_owned(), stats));
        };
        let growth = Bonuses::from([(Stat::HitPoints, HIT_POINTS_PER_LEVEL as i16)]);
        add(&format!("Level {level}"), &growth, level.saturating_sub(1));
        for (index, &(class, levels)) in self.class_levels.iter().enumerate() {
            let (def, is_first) = (&content[class], index == 0);
            add(&def.name, &def.stats, (is_first || !def.requires.is_empty()).into());
            add(
                &format!("{} levels", def.name),
                &def.per_level,
                levels.saturating_sub(is_first.into()),
            );
        }
        add(&content[self.race].name, &content[self.race].stats, 1);
        self.perks.iter().for_each(|&perk| add(&content[perk].name, &content[perk].stats, 1));
        for Carried { gear, worn, .. } in self.worn() {
            add(&gear.name(content), &gear.bonuses(content, *worn), 1);
        }
        setup.oaths.iter().for_each(|&oath| add(&content[oath].name, &content[oath].heroes, 1));

        for (attribute, stat, quarters) in DERIVED {
            let points: i32 = sources.iter().map(|(_, stats)| stats[attribute]).sum();
            let mut stats = Stats::default();
            stats[stat] = (points - AVERAGE) * quarters / 4;
            sources.push((attribute.amount(0).name, stats));
        }
        sources
    }
}

fn base(setup: &Setup) -> Stats {
    let mut stats = Stats::default();
    for (stat, value) in [
        (Stat::Strength, AVERAGE),
        (Stat::Dexterity, AVERAGE),
        (Stat::Intelligence, AVERAGE),
        (Stat::Willpower, AVERAGE),
        (Stat::HitPoints, setup.rules.hit_points.min(1_000_000) as i32),
        (Stat::Attack, setup.rules.attack.min(1_000_000) as i32),
        (Stat::Mana, 50),
        (Stat::ManaRegeneration, 3),
        (Stat::Critical, 5),
        (Stat::Sight, 11),
        (Stat::DashTiles, 3),
        (Stat::Stone, 8),
        (Stat::Potions, 2),
    ] {
        stats[stat] = value;
    }
    stats
}
