//! What a hero has chosen and found.

use arena_protocol::{AbilityId, ClassId, ItemId, PerkId, RaceId, Slot};
use bevy_ecs::prelude::Component;

use crate::content::Rulebook;
use crate::content::primitives::Trigger;
use crate::content::schema::{Fit, ItemDef};
use crate::content::stats::{Bonuses, Stat};
use crate::rng::Rng;

/// A second weapon gives half of its pluses, and this much attack speed.
const OFF_HAND_SPEED: i16 = 20;
/// An attack with no more range than this is made up close.
const MELEE_RANGE: i32 = 3;

#[derive(Component, Clone, Debug, Default, Hash)]
pub(crate) struct Loadout {
    /// Gives the look, and the attack and abilities that weapons and upgrades replace.
    pub class: ClassId,
    pub race: RaceId,
    /// The party's.
    pub level: u8,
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
    pub const MAX_GRADE: u8 = 99;

    /// Something that can be found at this depth. Deeper kinds are likelier.
    pub fn roll(content: &Rulebook, depth: u16, rng: &mut Rng) -> Option<Self> {
        let findable =
            (0..).zip(&content.items.defs).filter(|(_, def)| def.depth.0 <= depth.into());
        let item = rng.weighted(findable.map(|(item, def)| (item, 1 + def.depth.0 as u32)))?;
        let grade =
            u32::from(depth).saturating_sub(1 + rng.below(2)).min(Self::MAX_GRADE.into()) as u8;
        let is_potion = content.items.defs[usize::from(item)].fit == Fit::Potion;
        Some(Self { item, grade: if is_potion { 0 } else { grade } })
    }

    pub fn def(self, content: &Rulebook) -> &ItemDef {
        &content.items.defs[usize::from(self.item)]
    }

    /// A rough rank: the depth at which its kind is first found, plus its grade.
    pub fn worth(self, content: &Rulebook) -> i32 {
        self.def(content).depth.0 + i32::from(self.grade)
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

impl Loadout {
    /// How many items can be carried, worn ones included.
    pub const CAPACITY: usize = 12;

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

    pub fn attack(&self, content: &Rulebook) -> AbilityId {
        let weapon = self.in_slot(Slot::MainHand).and_then(|held| held.gear.def(content).attack);
        weapon.unwrap_or(content[self.class].attack)
    }

    /// The class's, with their upgrades.
    pub fn abilities(&self, content: &Rulebook) -> [AbilityId; 2] {
        content[self.class].abilities.map(|base| {
            let mut upgrades = self.perks.iter().filter_map(|&perk| content[perk].replacement);
            upgrades.find(|it| it.base == base).map_or(base, |it| it.upgraded)
        })
    }

    /// The latest pick that shares a theme with the perk.
    pub fn pick_followed_by(&self, content: &Rulebook, perk: PerkId) -> Option<PerkId> {
        let is_shared = |theme| content[perk].themes.contains(theme);
        self.perks.iter().copied().rfind(|&pick| content[pick].themes.iter().any(is_shared))
    }

    pub fn triggers<'a>(&self, content: &'a Rulebook) -> impl Iterator<Item = &'a Trigger> {
        let classes = self.class_levels.iter().map(|&(class, _)| &content[class].triggers[..]);
        let perks = self.perks.iter().map(|&perk| &content[perk].triggers[..]);
        let gear = self.worn().map(|carried| &carried.gear.def(content).triggers[..]);
        classes.chain(perks).chain(gear).chain([&content[self.race].triggers[..]]).flatten()
    }

    /// Perks and class levels, but for the level that the hero began with.
    pub fn picks_made(&self) -> u32 {
        let levels: u32 = self.class_levels.iter().map(|&(_, level)| u32::from(level)).sum();
        self.perks.len() as u32 + levels.saturating_sub(1)
    }

    pub fn find(&self, id: ItemId) -> Option<Gear> {
        self.items.iter().find(|carried| carried.id == id).map(|carried| carried.gear)
    }

    pub fn is_full(&self) -> bool {
        self.items.len() >= Self::CAPACITY
    }

    /// What fits an empty slot is worn at once, but for a weapon that would turn a hero who fights
    /// from afar into one who fights up close, or the reverse.
    pub fn add(&mut self, content: &Rulebook, id: ItemId, gear: Gear) {
        let is_melee = |attack: AbilityId| content[attack].range.0 <= MELEE_RANGE;
        let (def, own) = (gear.def(content), content[self.class].attack);
        let keeps_reach = def.attack.is_none_or(|attack| is_melee(attack) == is_melee(own));
        let first = def.fit.slots().first().copied().filter(|_| keeps_reach);
        let is_free = |&slot: &Slot| !self.worn().any(|other| other.clashes(content, gear, slot));
        self.items.push(Carried { id, gear, worn: first.filter(is_free) });
    }

    pub fn remove(&mut self, id: ItemId) {
        self.items.retain(|carried| carried.id != id);
    }

    /// Wears the item there and takes off what is in its way. With no slot, takes the item off.
    pub fn wear(&mut self, content: &Rulebook, id: ItemId, slot: Option<Slot>) {
        let fits =
            |gear: &Gear| slot.is_none_or(|slot| gear.def(content).fit.slots().contains(&slot));
        let Some(gear) = self.find(id).filter(fits) else { return };
        for carried in &mut self.items {
            if carried.id == id {
                carried.worn = slot;
            } else if slot.is_some_and(|slot| carried.clashes(content, gear, slot)) {
                carried.worn = None;
            }
        }
    }
}

impl Carried {
    /// Whether it must come off for `gear` to be worn in `slot`.
    fn clashes(&self, content: &Rulebook, gear: Gear, slot: Slot) -> bool {
        let takes_both = |gear: Gear| gear.def(content).fit == Fit::TwoHands;
        match self.worn {
            Some(Slot::OffHand) if takes_both(gear) => true,
            Some(Slot::MainHand) if slot == Slot::OffHand => takes_both(self.gear),
            worn => worn == Some(slot),
        }
    }
}
