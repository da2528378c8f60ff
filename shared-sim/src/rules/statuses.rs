//! Statuses, and everything else that runs on a timer.

use arena_protocol::{ActorId, Event, Role, StatusId, Tick};
use bevy_ecs::prelude::Entity;

use super::SECOND;
use super::actors::Active;
use super::game::{Game, Source};
use crate::content::primitives::TriggerKind;
use crate::content::schema::{ActorDef, Flag};
use crate::content::stats::{Stat, Stats, percent};

pub(super) fn run_timers(game: &mut Game) {
    let now = game.now();
    game.fade_tiles();
    for index in 0..game.roster.all.len() {
        let entity = game.roster.all[index];
        let Some(body) = game.body(entity) else { continue };
        if body.expires.is_some_and(|expires| expires <= now) {
            game.burn_down(entity);
            continue;
        }
        let Ok(fighter) = game.fighters.get(entity) else { continue };
        let alive = fighter.hp > 0;
        if fighter.statuses.iter().any(|active| active.until <= now) {
            game.end_statuses(entity, |active| active.until <= now);
        }
        // Spread by id, so that the work and the bytes do not come all at once.
        if alive && (now + body.id.0 * 7).is_multiple_of(SECOND) {
            game.pulse(entity);
        }
    }
}

pub(super) fn stride_of(def: &ActorDef, stats: &Stats) -> u8 {
    match def.stride.0 {
        0 => 0,
        base => stats.hasten(Stat::Speed, base as u32).clamp(3, 100) as u8,
    }
}

impl Game<'_, '_> {
    pub fn add_status(&mut self, entity: Entity, status: StatusId, ticks: Tick, source: &Source) {
        self.add_kept_status(entity, status, ticks, source, None);
    }

    pub fn add_kept_status(
        &mut self,
        entity: Entity,
        status: StatusId,
        ticks: Tick,
        source: &Source,
        prop: Option<ActorId>,
    ) {
        let content = self.content();
        let (def, until) = (&content[status], self.now().saturating_add(ticks));
        let (Some(body), Ok(mut fighter)) = (self.body(entity), self.fighters.get_mut(entity))
        else {
            return;
        };
        if body.role == Role::Boss && def.flags.contains(&Flag::Minor) {
            return;
        }
        match fighter.statuses.iter_mut().find(|active| active.status == status) {
            Some(active) => active.until = active.until.max(until),
            None => fighter.statuses.push(Active { status, until, source: source.echoed(), prop }),
        }
        if def.flags.contains(&Flag::Stuns) {
            self.call_off(entity);
        }
        if self.level.shows(&body) {
            self.hint(&content.statuses.keys[status.index()], def.hint.as_ref());
        }
        self.refresh(entity);
    }

    pub fn end_statuses(&mut self, entity: Entity, mut ends: impl FnMut(&Active) -> bool) {
        let shielded = self.content().builtin.shielded;
        let Ok(mut fighter) = self.fighters.get_mut(entity) else { return };
        let ended: Vec<_> = fighter.statuses.extract_if(.., |active| ends(active)).collect();
        if ended.is_empty() {
            return;
        }
        if !fighter.has(shielded) {
            fighter.shield = 0;
        }
        self.refresh(entity);
        for id in ended.iter().filter_map(|active| active.prop) {
            self.pending.arrivals.retain(|arrival| arrival.body.id != id || arrival.body.blocks);
            if let Some(prop) = self.find(id) {
                self.remove(prop);
            }
        }
    }

    /// Works out stats and flags anew, after a change of statuses or of the base.
    pub fn refresh(&mut self, entity: Entity) {
        let content = self.content();
        let is_hero = self.heroes.contains(entity);
        let Ok(fighter) = self.fighters.get_mut(entity) else { return };
        let fighter = fighter.into_inner();
        let was_hidden = fighter.is(Flag::Hidden);
        (fighter.stats, fighter.flags) = (fighter.base, 0);
        for def in fighter.statuses.iter().map(|active| &content[active.status]) {
            fighter.stats.add(&def.stats);
            fighter.flags |= def.flags.iter().fold(0, |bits, &flag| bits | 1 << flag as u8);
        }
        let hidden = fighter.is(Flag::Hidden);
        if is_hero {
            self.refresh_hero(entity);
        } else if hidden != was_hidden {
            let solid = |role| !hidden && matches!(role, Role::Monster | Role::Boss);
            self.edit_crowd(entity, |body| body.blocks = solid(body.role));
            self.each_hero(Self::settle);
        }
    }

    /// Ticks of a straight step, or 0 for what cannot move.
    pub fn stride(&self, entity: Entity) -> u8 {
        let (Some(body), Ok(fighter)) = (self.body(entity), self.fighters.get(entity)) else {
            return 0;
        };
        if fighter.is(Flag::Holds) {
            0
        } else {
            stride_of(&self.content()[body.kind], &fighter.stats)
        }
    }

    fn pulse(&mut self, entity: Entity) {
        let content = self.content();
        let (Some(body), Ok(fighter)) = (self.body(entity), self.fighters.get(entity)) else {
            return;
        };
        let regeneration = u32::from(fighter.stats.count(Stat::Regeneration));
        let scale = if body.role == Role::Hero { 100 } else { self.monster_scale().0 };
        for active in fighter.statuses.clone() {
            self.affect(entity, &content[active.status].each_second, &active.source);
        }
        if let Ok(mut fighter) = self.fighters.get_mut(entity)
            && fighter.hp > 0
        {
            fighter.hp = (fighter.hp + percent(regeneration, scale)).min(fighter.max_hp);
        }
        self.tread(entity);
        self.happen(entity, TriggerKind::Pulse, None, body.middle());
        if body.role == Role::Hero {
            self.pulse_hero(entity, body.pos);
        }
    }

    fn burn_down(&mut self, entity: Entity) {
        let Some(body) = self.body(entity) else { return };
        let source = Source { entity: None, pos: body.pos, size: body.size, ..self.source(entity) };
        if body.role.is_foe() && self.level.shows(&body) {
            self.pending.events.push(Event::Slain {
                actor: body.id,
                kind: body.kind,
                pos: body.pos,
            });
        }
        self.remove(entity);
        if let Some(ability) = self.content()[body.kind].fuse.and_then(|fuse| fuse.cast) {
            self.cast_soon(source, ability, body.centre());
        }
    }
}
