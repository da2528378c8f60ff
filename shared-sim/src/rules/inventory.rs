//! Loot: finding, picking up, wearing and handing over. Each hero's finds are theirs alone.

use arena_protocol::{Action, ItemId, Pos, Role, SeatId, Slot, Tone};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::build::{Build, Carried, Gear};
use super::game::Game;
use crate::content::Rulebook;
use crate::content::primitives::{Effect, TriggerKind};
use crate::content::schema::Fit;
use crate::content::stats::{Stat, percent};

pub(super) const CAPACITY: usize = 12;
/// An elite gives this many times the experience and the chance of loot.
const ELITE_BOUNTY: u32 = 3;

impl Build {
    fn wear(&mut self, content: &Rulebook, id: ItemId, slot: Slot) {
        let Some(gear) = self.find(id).filter(|gear| gear.def(content).fit.slots().contains(&slot))
        else {
            return;
        };
        let takes_both = |gear: Gear| gear.def(content).fit == Fit::TwoHands;
        for carried in &mut self.items {
            let clashes = match carried.worn {
                Some(Slot::OffHand) if takes_both(gear) => true,
                Some(Slot::MainHand) if slot == Slot::OffHand => takes_both(carried.gear),
                worn => worn == Some(slot),
            };
            if carried.id == id {
                carried.worn = Some(slot);
            } else if clashes {
                carried.worn = None;
            }
        }
    }

    fn find(&self, id: ItemId) -> Option<Gear> {
        self.items.iter().find(|carried| carried.id == id).map(|carried| carried.gear)
    }

    /// Where it could be worn without taking anything off.
    fn empty_slot_for(&self, content: &Rulebook, gear: Gear) -> Option<Slot> {
        let fit = gear.def(content).fit;
        let main = self.in_slot(Slot::MainHand).map(|carried| carried.gear.def(content).fit);
        let hands_clash = match fit {
            Fit::TwoHands => self.in_slot(Slot::OffHand).is_some(),
            Fit::Shield => main == Some(Fit::TwoHands),
            _ => false,
        };
        fit.slots().first().copied().filter(|&slot| !hands_clash && self.in_slot(slot).is_none())
    }
}

impl Game<'_, '_> {
    pub fn handle_item(&mut self, entity: Entity, action: Action) {
        let content = self.content();
        let (Action::Equip(id, _)
        | Action::Unequip(id)
        | Action::Use(id)
        | Action::Drop(id)
        | Action::Give(id, _)) = action
        else {
            return;
        };
        let gear = self.heroes.get(entity).ok().and_then(|hero| hero.build.find(id));
        let (Some(gear), Some(body)) = (gear, self.body(entity)) else { return };
        let def = gear.def(content);
        let is_parted_with = match action {
            Action::Equip(_, slot) => {
                self.edit_hero(entity, |hero| hero.build.wear(content, id, slot));
                false
            }
            Action::Use(_) if def.fit == Fit::Potion && self.may_drink() => {
                self.affect(entity, &def.effects, &self.source(entity));
                self.happen(entity, TriggerKind::Potion, None, body.pos);
                self.cue("potion", body.pos);
                true
            }
            Action::Drop(_) => {
                self.lay_down(gear, body.pos, None);
                true
            }
            Action::Give(_, seat) => self.give(entity, gear, seat),
            Action::Unequip(_) => {
                self.edit_hero(entity, |hero| {
                    let items = hero.build.items.iter_mut();
                    items
                        .filter(|carried| carried.id == id)
                        .for_each(|carried| carried.worn = None);
                });
                false
            }
            _ => false,
        };
        if is_parted_with {
            self.edit_hero(entity, |hero| hero.build.items.retain(|carried| carried.id != id));
        }
        self.rebuild(entity);
    }

    fn give(&mut self, giver: Entity, gear: Gear, seat: SeatId) -> bool {
        let Some(friend) = self.hero_at(seat).filter(|&friend| friend != giver) else {
            return false;
        };
        let given = self.stow(friend, gear);
        let name = gear.name(self.content());
        let text = match given {
            true => format!("{{hero}} gives {{other}} {name}."),
            false => format!("{{other}} has no room for {name}."),
        };
        self.log(Tone::Plain, text, &[giver, friend]);
        given
    }

    /// Returns false if the pack is full. What fills an empty slot is worn at once.
    pub fn stow(&mut self, entity: Entity, gear: Gear) -> bool {
        let content = self.content();
        if gear.def(content).effects == [Effect::Potion] {
            self.gain_potions(entity, 1);
            return true;
        }
        let Ok(mut hero) = self.heroes.get_mut(entity) else { return false };
        if hero.build.items.len() >= CAPACITY {
            return false;
        }
        self.run.last_item += 1;
        let worn = hero.build.empty_slot_for(content, gear);
        hero.build.items.push(Carried { id: ItemId(self.run.last_item), gear, worn });
        self.rebuild(entity);
        true
    }

    fn lay_down(&mut self, gear: Gear, pos: Pos, owner: Option<SeatId>) {
        // A dead hero's loot falls on their grave, which may have been built over.
        let beside = self.level.is_solid(pos).then(|| self.free_spot(pos, 1, 60));
        let pos = beside.flatten().unwrap_or(pos);
        let body = &mut self.spawn_at(self.content().item_kind(gear.item.into()), pos).body;
        (body.gear, body.owner) = (Some(gear), owner);
    }

    fn roll_gear(&mut self) -> Option<Gear> {
        let (depth, items) = (self.run.depth, &self.content().items.defs);
        let findable = (0..).zip(items).filter(|(_, def)| def.depth.0 <= i32::from(depth));
        let rng = &mut self.run.rng.loot;
        let item = rng.weighted(findable.map(|(item, def)| (item, 1 + def.depth.0 as u32)))?;
        let grade = (u32::from(depth) - rng.below(2).min(depth.into())).saturating_sub(1).min(99);
        let is_graded = items[usize::from(item)].fit != Fit::Potion;
        Some(Gear { item, grade: if is_graded { grade as u8 } else { 0 } })
    }

    /// A find of the hero's own, into the pack or else at their feet.
    pub fn grant_loot(&mut self, entity: Entity) {
        let (Some(gear), Some(body)) = (self.roll_gear(), self.body(entity)) else { return };
        if !self.take(entity, gear, body.pos) {
            self.lay_down(gear, body.pos, self.seat_of(entity));
        }
    }

    fn take(&mut self, entity: Entity, gear: Gear, pos: Pos) -> bool {
        let taken = self.stow(entity, gear);
        if taken {
            self.cue("pickup", pos);
            self.log(
                Tone::Plain,
                format!("{{hero}} finds {}.", gear.name(self.content())),
                &[entity],
            );
        }
        self.rule_hint(if taken { "loot" } else { "full_pack" });
        taken
    }

    /// What a slain monster leaves.
    pub fn pay_bounty(&mut self, monster: Entity, body: &Body) {
        let content = self.content();
        if let Some(gear) = body.gear {
            self.lay_down(gear, body.middle(), None);
        }
        let has_bounty = self.brains.get(monster).is_ok_and(|brain| brain.bounty);
        let Some((depth, _)) = self.depth().filter(|_| has_bounty) else { return };
        let is_affix = |status: usize| content.catalogue().statuses[status].has_tag("affix");
        let is_elite = (self.fighters.get(monster)).is_ok_and(|fighter| {
            fighter.statuses.iter().any(|active| is_affix(active.status.index()))
        });
        let times = if is_elite { ELITE_BOUNTY } else { 1 };
        self.gain_experience(percent(
            u32::from(content[body.kind].experience) * times,
            depth.experience.into(),
        ));
        self.each_hero(|game, hero| {
            let chance = percent(u32::from(depth.drops) * times, 100 + game.stat(hero, Stat::Luck));
            if game.run.rng.loot.percent(chance)
                && let Some(gear) = game.roll_gear()
            {
                game.lay_down(gear, body.middle(), game.seat_of(hero));
            }
        });
    }

    /// Takes what lies underfoot. A hero also takes their own loot from a tile away.
    pub fn gather(&mut self, entity: Entity) {
        let (Some(body), seat) = (self.body(entity), self.seat_of(entity)) else { return };
        let in_reach = |(_, thing): &(Entity, Body)| {
            matches!(thing.role, Role::Item | Role::Pickup)
                && match thing.owner {
                    Some(owner) => Some(owner) == seat && thing.pos.steps_to(body.pos) <= 1,
                    None => body.covers(thing.pos),
                }
        };
        for (thing, lying) in self.everybody().filter(in_reach).collect::<Vec<_>>() {
            let taken = match lying.gear {
                Some(gear) if seat.is_some() => self.take(entity, gear, lying.pos),
                Some(gear) => self.wield(entity, gear),
                None => {
                    let effects = &self.content()[lying.kind].effects;
                    self.affect(entity, effects, &self.source(entity).echoed());
                    self.cue("pickup", lying.pos);
                    true
                }
            };
            if taken {
                self.remove(thing);
            }
        }
    }

    /// Whether a monster would trade what it holds for this.
    pub fn covets(&self, monster: &Body, gear: Gear) -> bool {
        let content = self.content();
        let worth = |gear: Gear| gear.def(content).depth.0 + i32::from(gear.grade);
        content[monster.kind].wields
            && !matches!(gear.def(content).fit, Fit::Potion | Fit::Trinket)
            && worth(gear) > monster.gear.map_or(0, worth)
    }

    fn wield(&mut self, monster: Entity, gear: Gear) -> bool {
        let content = self.content();
        let Some(body) = self.body(monster).filter(|body| self.covets(body, gear)) else {
            return false;
        };
        if let Some(old) = body.gear {
            self.lay_down(old, body.pos, None);
        }
        self.edit_body(monster, |body| body.gear = Some(gear));
        let mut base = self.monster_stats(body.kind);
        base.add(&gear.bonuses(content, None));
        if let Ok(mut fighter) = self.fighters.get_mut(monster) {
            fighter.base = base;
        }
        self.refresh(monster);
        if self.level.shows(&body) {
            self.log(
                Tone::Bad,
                format!("{} picks up {}.", content[body.kind].name, gear.name(content)),
                &[],
            );
        }
        true
    }

    /// Leaves a piece of gear for whoever gets there first, monsters included.
    pub fn scatter_gear(&mut self, pos: Pos) {
        if let Some(gear) = self.roll_gear() {
            self.lay_down(gear, pos, None);
        }
    }
}
