//! Down before dead: going down, being revived, dying and returning.

use arena_protocol::{Fall, Life, Span, Tick, Tone};
use bevy_ecs::prelude::Entity;

use super::SECOND;
use super::game::{Game, Source};
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, Flag};
use crate::content::stats::{Stat, percent};

const DOWN_TIME: Tick = 25 * SECOND;
const REVIVE_TIME: Tick = 5 * SECOND / 2;
const DEAD_TIME: Tick = 45 * SECOND;
const WEAKENED_TIME: Tick = 20 * SECOND;
/// Whoever gets up cannot be hurt for this long, as they could not see the warnings coming.
const GRACE: Tick = 3 * SECOND / 2;
const REVIVED_PERCENT: i32 = 40;
const FALLS_KEPT: usize = 24;

pub(super) fn tend_the_fallen(game: &mut Game) {
    let now = game.now();
    game.each_hero(|game, entity| match game.heroes.get(entity).map(|hero| hero.life) {
        Ok(Life::Down { dies, revive }) => game.tend(entity, dies, revive),
        Ok(Life::Dead { returns: Some(returns) }) if returns <= now => game.return_weakened(entity),
        _ => {}
    });
}

impl Game<'_, '_> {
    pub fn go_down(&mut self, entity: Entity, source: &Source) {
        let (now, cause) = (self.now(), self.cause_of(source));
        let (Some(body), Some(seat)) = (self.body(entity), self.seat_of(entity)) else { return };
        self.edit_hero(entity, |hero| {
            (hero.life, hero.revival) = (Life::Down { dies: now + DOWN_TIME, revive: None }, 0);
            hero.tally.downs += 1;
        });
        self.end_statuses(entity, |_| true);
        self.refresh(entity);
        self.cue("down", body.pos);
        self.log(Tone::Bad, format!("{{hero}} is down: {cause}."), &[entity]);
        let fall = Fall { seat, tick: self.run.earlier_ticks + now, cause };
        if self.run.falls.len() == FALLS_KEPT {
            self.run.falls.remove(0);
        }
        self.run.falls.push(fall);

        if self.is_forbidden(Activity::Reviving) {
            self.die(entity);
        } else if self.spend_self_revive(entity) {
            self.stand_up(entity);
            self.log(Tone::Good, "{hero} struggles back up. That will not work twice.", &[entity]);
        } else if self.is_past_reviving(entity) {
            self.die(entity);
        } else {
            self.rule_hint("down");
        }
    }

    /// Without a limit, a party that revives promptly can hardly lose.
    fn is_past_reviving(&self, entity: Entity) -> bool {
        let times = self.heroes.get(entity).map_or(0, |hero| hero.times_revived);
        self.difficulty().revives.is_some_and(|most| times >= most)
    }

    fn cause_of(&self, source: &Source) -> String {
        let content = self.content();
        let ability = source.ability.map(|ability| &content[ability].name);
        let culprit = source.kind.map(|kind| &content[kind].name);
        match (ability.or(source.tile.map(|tile| &content[tile].name)), culprit) {
            (Some(how), Some(who)) => format!("{how} ({who})"),
            (Some(name), None) | (None, Some(name)) => name.clone(),
            (None, None) => "Misfortune".into(),
        }
    }

    fn spend_self_revive(&mut self, entity: Entity) -> bool {
        let (is_alone, winds) =
            (self.roster.heroes.len() == 1, self.stat(entity, Stat::SecondWinds));
        let Ok(mut hero) = self.heroes.get_mut(entity) else { return false };
        if i32::from(hero.second_winds_used) < winds.min(100) {
            hero.second_winds_used += 1;
            return true;
        }
        is_alone && !std::mem::replace(&mut hero.used_solo_revive, true)
    }

    fn tend(&mut self, entity: Entity, dies: Tick, shown: Option<Span>) {
        let (Some(body), now) = (self.body(entity), self.now()) else { return };
        let beside = self.standing().filter(|&(friend, other)| {
            other.pos.steps_to(body.pos) <= 1 && !self.is(friend, Flag::Stuns)
        });
        let helpers: Vec<_> = beside.map(|(friend, _)| friend).collect();
        let pace = |&friend: &Entity| (100 + self.stat(friend, Stat::ReviveSpeed)).max(20) as u32;
        let pace: u32 = helpers.iter().map(pace).sum();
        let Ok(mut hero) = self.heroes.get_mut(entity) else { return };
        // What was done ebbs no faster than it came, so stepping out of a warning loses little.
        hero.revival = if pace > 0 { hero.revival + pace } else { hero.revival.saturating_sub(50) };
        let left = (REVIVE_TIME * 100).saturating_sub(hero.revival);
        if left == 0 {
            return self.revive(entity, &helpers);
        }
        if pace == 0 && dies <= now {
            return self.die(entity);
        }
        let revive = (pace > 0).then(|| {
            let until = now + left.div_ceil(pace);
            let fresh = Span { from: now.saturating_sub(hero.revival / pace), until };
            shown.filter(|shown| shown.until == until).unwrap_or(fresh)
        });
        hero.life = Life::Down { dies, revive };
    }

    pub fn revive(&mut self, entity: Entity, helpers: &[Entity]) {
        let is_down =
            self.heroes.get(entity).is_ok_and(|hero| matches!(hero.life, Life::Down { .. }));
        let Some(body) = self.body(entity).filter(|_| is_down) else { return };
        self.stand_up(entity);
        for &helper in helpers {
            self.edit_hero(helper, |hero| hero.tally.revives += 1);
            self.happen(helper, TriggerKind::Revive, Some(entity), body.pos);
        }
        if let Some(&helper) = helpers.first() {
            self.log(Tone::Good, "{other} revives {hero}.", &[entity, helper]);
        }
        self.edit_hero(entity, |hero| hero.times_revived = hero.times_revived.saturating_add(1));
        if self.is_past_reviving(entity) {
            self.log(Tone::Bad, "{hero} will not survive another fall.", &[entity]);
        }
    }

    fn die(&mut self, entity: Entity) {
        let returns = (!self.is_forbidden(Activity::Reviving)).then(|| self.now() + DEAD_TIME);
        self.edit_hero(entity, |hero| hero.life = Life::Dead { returns });
        self.cue("death", self.source(entity).pos);
        self.log(Tone::Bad, "{hero} dies.", &[entity]);
    }

    pub fn stand_up(&mut self, entity: Entity) {
        self.edit_hero(entity, |hero| hero.life = Life::Standing);
        if let Ok(mut fighter) = self.fighters.get_mut(entity) {
            fighter.hp = fighter.hp.max(percent(fighter.max_hp, REVIVED_PERCENT)).max(1);
        }
        self.settle(entity);
        let source = self.source(entity);
        self.add_status(entity, self.content().builtin.recovering, GRACE, &source);
        self.cue("revive", source.pos);
    }

    /// Brings a dead hero back beside a friend.
    pub fn return_weakened(&mut self, entity: Entity) {
        let may_return = |life| matches!(life, Life::Dead { returns: Some(_) });
        let friend = self.standing().next().map(|(_, body)| body.pos);
        let Some(friend) =
            friend.filter(|_| self.heroes.get(entity).is_ok_and(|hero| may_return(hero.life)))
        else {
            return;
        };
        self.move_to(entity, friend);
        self.edit_hero(entity, |hero| hero.times_revived = 0);
        self.stand_up(entity);
        self.add_status(
            entity,
            self.content().builtin.weakened,
            WEAKENED_TIME,
            &self.source(entity),
        );
        self.log(Tone::Plain, "{hero} returns, weakened.", &[entity]);
    }
}
