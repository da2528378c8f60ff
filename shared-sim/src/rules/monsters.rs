//! What monsters decide: whom they notice, when they attack, and where they go.

use arena_protocol::{AbilityId, Life, Point, Pos, Role, Stage, Tick};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::chase::IDLE;
use super::game::Game;
use crate::content::primitives::Shape;
use crate::content::schema::{Affects, Flag};
use crate::content::stats::Stat;
use crate::space::sight::within;

/// Shorter than a hero's sight, so that a careful party sees first.
const NOTICE_RADIUS: i32 = 9;
/// A monster that notices a hero tells those this near.
const SHOUT_RADIUS: i32 = 5;
const TAUNT_RADIUS: i32 = 12;
/// How far a monster goes out of its way for a power-up or for gear.
const GREED_RADIUS: i32 = 5;
const RECOVERY: Tick = 12;
/// Healers wait until a friend is below this percentage of health.
const WOUNDED: u64 = 70;

pub(super) fn steer_monsters(game: &mut Game) {
    if matches!(game.run.stage, Stage::Choosing { .. } | Stage::Lull { .. }) {
        return;
    }
    let now = game.now();
    for index in 0..game.roster.all.len() {
        let entity = game.roster.all[index];
        if game.brains.get(entity).is_ok_and(|brain| brain.thinks_at <= now)
            && let Some(body) = game.body(entity)
        {
            let takes = match body.role {
                _ if game.is(entity, Flag::Stuns) || game.is_busy(entity) => 3,
                Role::Boss => game.steer_boss(entity, &body),
                _ => game.steer(entity, &body),
            };
            if let Ok(mut brain) = game.brains.get_mut(entity) {
                brain.thinks_at = now + takes;
            }
        }
    }
}

impl Game<'_, '_> {
    /// Does one thing, and gives the ticks that it takes.
    fn steer(&mut self, entity: Entity, body: &Body) -> Tick {
        let def = &self.content()[body.kind];
        let Some(prey) = self.notice(entity, body) else { return self.search(entity, body) };
        if let Some((ability, aim)) = self.choose_ability(entity, body, &prey) {
            self.attack_with(entity, ability, aim);
            return RECOVERY;
        }
        if let Some(prize) = self.prize_near(body) {
            return self.chase(entity, body, prize);
        }
        if self.run.rng.monsters.percent(def.erratic.into()) {
            return self.wander(entity, body);
        }
        let (gap, keeps_away) = (body.distance_squared(&prey), i32::from(def.keeps_away));
        if keeps_away > 0 && self.has_line(body.centre(), &prey) && within(gap, keeps_away + 1) {
            let is_pressed = within(gap, keeps_away - 1);
            return is_pressed.then(|| self.flee(entity, body, prey.pos)).flatten().unwrap_or(IDLE);
        }
        self.chase(entity, body, prey.pos)
    }

    /// The hero that it goes for: one who taunts, or else the nearest that it knows of.
    fn notice(&mut self, entity: Entity, body: &Body) -> Option<Body> {
        let brain = self.brains.get(entity).ok()?;
        let (relentless, was_alert) = (brain.relentless, brain.last_known.is_some());
        if !relentless && !self.level.shows(body) {
            return None;
        }
        let noticed = self.party().filter(|&(hero, other, state)| {
            let in_range = was_alert || within(body.distance_squared(&other), NOTICE_RADIUS);
            state.life == Life::Standing
                && !self.is(hero, Flag::Unseen)
                && (relentless || in_range && self.level.in_sight_of(state.seat, body))
        });
        let priority = |&(hero, other, _): &(Entity, Body, _)| {
            (!self.is_taunting(hero, &other, body), body.distance_squared(&other))
        };
        let (_, prey, _) = noticed.min_by_key(priority)?;
        if !relentless && !was_alert {
            self.call_friends(body.pos, prey.pos);
        }
        self.brains.get_mut(entity).ok()?.last_known = Some(prey.pos);
        Some(prey)
    }

    pub fn is_taunting(&self, hero: Entity, body: &Body, monster: &Body) -> bool {
        self.is(hero, Flag::Taunts) && within(monster.distance_squared(body), TAUNT_RADIUS)
    }

    /// Tells the monsters near `caller` where a hero is.
    pub fn call_friends(&mut self, caller: Pos, hero: Pos) {
        self.raise_alarm(caller, SHOUT_RADIUS, hero);
    }

    /// Goes to where a hero was last known to be, and gives up there.
    fn search(&mut self, entity: Entity, body: &Body) -> Tick {
        let Ok(mut brain) = self.brains.get_mut(entity) else { return IDLE };
        let Some(place) = brain.last_known else { return 2 * IDLE };
        if body.nearest(place).steps_to(place) <= 1 {
            brain.last_known = None;
        }
        self.chase(entity, body, place)
    }

    fn prize_near(&self, body: &Body) -> Option<Pos> {
        if !self.content()[body.kind].wields {
            return None;
        }
        let tempts = |(_, thing): &(Entity, Body)| {
            let is_free_gear = thing.role == Role::Item && thing.owner.is_none();
            (thing.role == Role::Pickup
                || is_free_gear && thing.gear.is_some_and(|gear| self.covets(body, gear)))
                && (1..=GREED_RADIUS * GREED_RADIUS).contains(&body.distance_squared(thing))
                && self.has_line(body.centre(), thing)
        };
        self.everybody().find(tempts).map(|(_, thing)| thing.pos)
    }

    fn choose_ability(
        &self,
        entity: Entity,
        body: &Body,
        prey: &Body,
    ) -> Option<(AbilityId, Point)> {
        let content = self.content();
        let ready =
            content[body.kind].abilities.iter().filter(|&&ability| self.is_ready(entity, ability));
        ready.into_iter().find_map(|&ability| {
            let def = &content[ability];
            if def.affects == Affects::Friends && def.shape != Shape::User {
                let (friend, hurt) = self.neediest(def, &self.source(entity), body)?;
                let helps = hurt.role != Role::Boss && self.health_share(friend) < WOUNDED;
                return helps.then(|| (ability, hurt.centre()));
            }
            let from = body.nearest(prey.pos).centre(1);
            let reaches =
                within(body.distance_squared(prey), def.range.0) && self.has_line(from, prey);
            reaches.then(|| (ability, prey.centre()))
        })
    }

    pub fn is_ready(&self, entity: Entity, ability: AbilityId) -> bool {
        let is_cooling = |&(own, ready): &(AbilityId, Tick)| own == ability && ready > self.now();
        self.brains.get(entity).is_ok_and(|brain| !brain.cooldowns.iter().any(is_cooling))
    }

    pub fn start_cooldown(&mut self, entity: Entity, ability: AbilityId) {
        let def = &self.content()[ability];
        let is_boss = self.boss().is_some_and(|(boss, _)| boss == entity);
        // An arena's gifts keep their own time.
        let is_paced = is_boss && def.affects != Affects::Friends;
        let cooldown = if is_paced { self.at_boss_pace(def.cooldown.0) } else { def.cooldown.0 };
        let Ok(fighter) = self.fighters.get(entity) else { return };
        let ready = self.now() + fighter.stats.hasten(Stat::AttackSpeed, cooldown);
        if let Ok(mut brain) = self.brains.get_mut(entity) {
            brain.cooldowns.retain(|&(own, _)| own != ability);
            brain.cooldowns.push((ability, ready));
        }
    }

    pub fn attack_with(&mut self, entity: Entity, ability: AbilityId, aim: Point) {
        self.start_cooldown(entity, ability);
        self.use_ability(entity, ability, aim, 0);
    }
}
