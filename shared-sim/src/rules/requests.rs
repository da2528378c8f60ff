//! Turns Requests into deeds. Every cooldown is enforced here, whatever a client claims.

use arena_protocol::{Action, Aim, Life, Request, SeatId, Skill, Tick};
use bevy_ecs::prelude::Entity;

use super::SECOND;
use super::game::Game;
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, Flag};
use crate::content::stats::percent;
use crate::space::motion::{self, MAX_LATE_TICKS, Moved, Walker};

const MOST_QUEUED: usize = 48;
/// No client's clock is this far ahead; a later stamp is brought back to it.
const FURTHEST_AHEAD: Tick = 2 * SECOND;
/// Bounds the work that one seat can cause in a tick.
const MOST_PER_TICK: usize = 8;
const POTION_PERCENT: i32 = 45;
/// A pause this long past the cooldown ends a burst of fire.
const BURST_GAP: Tick = 10;
/// Attacks in a row until shots sway most: by as many 256ths of a turn, less the first few.
const MOST_HEAT: u8 = 11;
const STEADY_ATTACKS: u8 = 3;

pub(super) fn apply_requests(game: &mut Game) {
    game.each_hero(|game, entity| {
        for _ in 0..MOST_PER_TICK {
            let Some((action, start)) = game.next_due(entity) else { break };
            if let Some(start) = start {
                game.perform(entity, action, start);
            }
        }
    });
    game.update_sight();
}

impl Game<'_, '_> {
    pub fn enqueue(&mut self, seat: SeatId, request: Request) {
        let tick = request.tick.min(self.now() + FURTHEST_AHEAD);
        let Some(entity) = self.hero_at(seat) else { return };
        self.edit_hero(entity, |hero| {
            if hero.queue.len() == MOST_QUEUED
                && let Some(refused) = hero.queue.pop_front()
            {
                hero.own.vitals.ack = refused.seq;
            }
            hero.queue.push_back(Request { tick, ..request });
        });
    }

    /// Acknowledges the next Request whose time has come, and gives the tick that it counts from,
    /// or `None` in its place if it came too long before its cooldown's end.
    fn next_due(&mut self, entity: Entity) -> Option<(Action, Option<Tick>)> {
        let now = self.now();
        let mut hero = self.heroes.get_mut(entity).ok()?;
        let request = *hero.queue.front().filter(|request| request.tick <= now)?;
        let ready = motion::ready_at(&hero.own.vitals.ready, request.action);
        if (now + 1..=now + MAX_LATE_TICKS).contains(&ready) {
            return None;
        }
        hero.queue.pop_front();
        hero.own.vitals.ack = request.seq;
        let start = request.tick.max(now.saturating_sub(MAX_LATE_TICKS)).max(ready);
        Some((request.action, (start <= now).then_some(start)))
    }

    fn perform(&mut self, entity: Entity, action: Action, start: Tick) {
        let Ok(hero) = self.heroes.get(entity) else { return };
        let kit = hero.own.kit;
        match action {
            Action::Pick { offer, choice } => self.pick(entity, offer, choice),
            _ if hero.life != Life::Standing => {}
            Action::Step(_) | Action::Dash(_) | Action::Dig(_) | Action::Build(_) => {
                self.walk(entity, action, start);
            }
            Action::Attack(aim) => {
                let in_burst = start <= hero.own.vitals.ready.attack + BURST_GAP;
                let heat = if in_burst { (hero.heat + 1).min(MOST_HEAT) } else { 0 };
                let sway = self.run.rng.combat.bell(heat.saturating_sub(STEADY_ATTACKS).into());
                if self.use_skill(entity, kit.attack, aim, sway) {
                    self.edit_hero(entity, |hero| {
                        hero.heat = heat;
                        hero.own.vitals.ready.attack = start + Tick::from(kit.attack.cooldown);
                    });
                }
            }
            Action::Ability(slot, aim) => {
                let skill = kit.abilities[slot as usize];
                if self.use_skill(entity, skill, aim, 0) {
                    self.edit_hero(entity, |hero| {
                        hero.own.vitals.ready.abilities[slot as usize] =
                            start + Tick::from(skill.cooldown);
                    });
                    let pos = self.source(entity).pos;
                    self.happen(entity, TriggerKind::Ability, None, pos);
                }
            }
            Action::Potion => self.drink(entity, start),
            Action::Equip(..)
            | Action::Unequip(_)
            | Action::Use(_)
            | Action::Drop(_)
            | Action::Give(..) => {
                self.handle_item(entity, action);
            }
        }
    }

    fn walk(&mut self, entity: Entity, action: Action, start: Tick) {
        let known = self.content().builtin;
        let (Some(body), Ok(hero)) = (self.body(entity), self.heroes.get(entity)) else { return };
        let (vitals, mobility) = (hero.own.vitals, hero.own.kit.mobility);
        let mut walker =
            Walker { pos: body.pos, facing: body.facing, ready: vitals.ready, stone: vitals.stone };
        let Some(moved) = motion::step(&mut walker, action, start, &mobility, self) else { return };
        self.edit_body(entity, |body| (body.pos, body.facing) = (walker.pos, walker.facing));
        self.edit_hero(entity, |hero| {
            (hero.own.vitals.ready, hero.own.vitals.stone) = (walker.ready, walker.stone);
        });
        match moved {
            Moved::Walked => {
                if matches!(action, Action::Dash(_)) {
                    self.cue("dash", body.pos);
                    self.happen(entity, TriggerKind::Dash, None, body.pos);
                }
                self.arrive(entity);
            }
            Moved::Dug(pos) => {
                self.set_tile(pos, known.floor);
                self.happen(entity, TriggerKind::Dig, None, pos);
            }
            Moved::Built(pos) => {
                self.place_tile(pos, known.wall, None, &self.source(entity));
                self.happen(entity, TriggerKind::Build, None, pos);
            }
        }
    }

    /// Returns whether it was used, and so paid for.
    fn use_skill(&mut self, entity: Entity, skill: Skill, aim: Aim, sway: i32) -> bool {
        let content = self.content();
        let def = &content[skill.ability];
        let can_pay = self.heroes.get(entity).is_ok_and(|hero| hero.own.vitals.mana >= skill.mana);
        let Some(body) = self.body(entity).filter(|_| can_pay && !self.is(entity, Flag::Stuns))
        else {
            return false;
        };
        let source = self.source(entity);
        let aim = self.aim_of(def, &source, &body, aim);
        if !self.use_ability(entity, skill.ability, aim, sway) {
            return false;
        }
        self.edit_hero(entity, |hero| hero.gain_mana(-i32::from(skill.mana)));
        if source.from_hiding && def.does_damage() {
            self.end_statuses(entity, |active| {
                content[active.status].flags.contains(&Flag::Unseen)
            });
        }
        true
    }

    pub fn may_drink(&self) -> bool {
        !self.is_forbidden(Activity::Potions)
    }

    fn drink(&mut self, entity: Entity, start: Tick) {
        let (Ok(mut hero), Ok(fighter)) = (self.heroes.get_mut(entity), self.fighters.get(entity))
        else {
            return;
        };
        if hero.own.vitals.potions == 0 || fighter.hp == fighter.max_hp {
            return;
        }
        hero.own.vitals.potions -= 1;
        hero.own.vitals.ready.potion = start + Tick::from(hero.own.kit.potion_cooldown);
        let (amount, source) = (percent(fighter.max_hp, POTION_PERCENT), self.source(entity));
        self.heal(entity, amount, &source.echoed());
        self.cue("potion", source.pos);
        self.happen(entity, TriggerKind::Potion, None, source.pos);
    }
}
