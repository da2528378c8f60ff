//! Hurting, healing and killing.

use arena_protocol::{Event, HitStyle, Role};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::game::{Game, Source};
use crate::content::primitives::{Damage, TriggerKind};
use crate::content::schema::Flag;
use crate::content::stats::{Stat, percent};

const CRITICAL_PERCENT: i32 = 175;
/// An attacker further than this from straight ahead, in 256ths of a turn, is behind.
const BEHIND: u8 = 80;
/// The share of their damage that a hero does to the web that holds them.
const STRUGGLE_PERCENT: i32 = 12;
const MOST_TOUGHNESS: i32 = 80;

impl Game<'_, '_> {
    pub fn hurt(&mut self, target: Entity, damage: Damage, source: &Source) {
        let Some(body) = self.body(target) else { return };
        if !self.is_target(target) {
            return;
        }
        if self.is(target, Flag::Immune) {
            return self.show_hit(&body, 0, HitStyle::Absorbed);
        }
        let (amount, critical) = self.roll_damage(target, &body, damage, source);
        let floor = self.health_floor(&body);
        let shielded = self.content().builtin.shielded;
        let Ok(mut fighter) = self.fighters.get_mut(target) else { return };
        let absorbed = amount.min(fighter.shield);
        fighter.shield -= absorbed;
        let dealt = (amount - absorbed).min(fighter.hp.saturating_sub(floor));
        fighter.hp -= dealt;
        let (falls, shield_breaks) = (fighter.hp == 0, absorbed > 0 && fighter.shield == 0);
        if shield_breaks {
            self.end_statuses(target, |active| active.status == shielded);
        }
        match (dealt, critical) {
            (0, _) => self.show_hit(&body, absorbed, HitStyle::Absorbed),
            (_, true) => self.show_hit(&body, dealt, HitStyle::Critical),
            (_, false) => self.show_hit(&body, dealt, HitStyle::Normal),
        }
        self.edit_hero(target, |hero| hero.tally.taken = hero.tally.taken.saturating_add(dealt));
        self.credit_hit(target, &body, dealt, critical, source);
        if falls {
            self.fall(target, &body, source);
        }
    }

    fn roll_damage(
        &mut self,
        target: Entity,
        body: &Body,
        damage: Damage,
        by: &Source,
    ) -> (u32, bool) {
        let from_behind = body.facing.angle().gap_to(body.centre().angle_to(by.centre())) > BEHIND;
        let off_guard = from_behind || by.from_hiding || self.is(target, Flag::Stuns);
        let backstabs = damage.backstab > 0 && off_guard;
        let lucky = self.run.rng.combat.percent(by.critical.into()) && !by.echo;
        let struggles = (by.entity.and_then(|entity| self.fighters.get(entity).ok()))
            .is_some_and(|user| user.statuses.iter().any(|active| active.prop == Some(body.id)));
        let guard =
            self.stat(target, if damage.magic { Stat::MagicResistance } else { Stat::Defence });
        let shares = [
            (true, i32::from(damage.power)),
            (damage.magic, 100 + by.spell_power),
            (backstabs, 100 + i32::from(damage.backstab)),
            (self.is(target, Flag::Hinders), 100 + i32::from(damage.against_hindered)),
            (lucky, CRITICAL_PERCENT),
            (struggles, STRUGGLE_PERCENT),
            (true, 100 * 100 / (100 + guard.max(-50))),
            (true, 100 - self.stat(target, Stat::Toughness).min(MOST_TOUGHNESS)),
        ];
        let applying = shares.into_iter().filter(|(applies, _)| *applies);
        let hundredths = applying.fold(by.attack, |amount, (_, share)| percent(amount, share));
        (percent(hundredths, 1).max(1), lucky || backstabs)
    }

    fn credit_hit(&mut self, target: Entity, body: &Body, dealt: u32, critical: bool, by: &Source) {
        let attacker = self.attacker(by);
        if !by.echo {
            self.happen(target, TriggerKind::Hurt, attacker, body.middle());
        }
        let Some(attacker) = attacker else { return };
        self.edit_hero(attacker, |hero| {
            hero.tally.damage = hero.tally.damage.saturating_add(dealt)
        });
        if self.brains.get(target).is_ok_and(|brain| !brain.relentless) && by.seat.is_some() {
            self.call_friends(body.pos, by.pos);
        }
        if by.echo {
            return;
        }
        self.happen(attacker, TriggerKind::Hit, Some(target), body.middle());
        if critical {
            self.happen(attacker, TriggerKind::Critical, Some(target), body.middle());
        }
        let drained = percent(dealt, self.stat(attacker, Stat::Lifesteal));
        self.heal(attacker, drained, &by.echoed());
        if body.role == Role::Boss {
            self.gang_up(attacker, body, dealt, by);
        }
    }

    /// Whoever gets the credit: for a hero's triggers too, which carry only the seat.
    fn attacker(&self, source: &Source) -> Option<Entity> {
        source.entity.or_else(|| self.hero_at(source.seat?))
    }

    pub fn heal(&mut self, target: Entity, amount: u32, source: &Source) {
        let (Some(body), Ok(mut fighter)) = (self.body(target), self.fighters.get_mut(target))
        else {
            return;
        };
        let healed = amount.min(fighter.max_hp - fighter.hp);
        // Nothing heals a boss, or its bar could cross back over a phase.
        if healed == 0 || fighter.hp == 0 || body.role == Role::Boss {
            return;
        }
        fighter.hp += healed;
        self.show_hit(&body, healed, HitStyle::Heal);
        if let Some(healer) = self.attacker(source) {
            self.edit_hero(healer, |hero| {
                hero.tally.healing = hero.tally.healing.saturating_add(healed)
            });
            if !source.echo {
                self.happen(healer, TriggerKind::Heal, Some(target), body.middle());
            }
        }
    }

    fn show_hit(&mut self, body: &Body, amount: u32, style: HitStyle) {
        if body.role == Role::Hero || self.level.shows(body) {
            self.pending.events.push(Event::Hit { target: body.id, amount, style });
        }
    }

    fn fall(&mut self, target: Entity, body: &Body, source: &Source) {
        let killer = self.attacker(source);
        self.happen_now(target, TriggerKind::Fall, killer, body.middle());
        if body.role == Role::Hero {
            return self.go_down(target, source);
        }
        if self.level.shows(body) {
            self.pending.events.push(Event::Slain {
                actor: body.id,
                kind: body.kind,
                pos: body.pos,
            });
        }
        if let Some(killer) = killer {
            self.edit_hero(killer, |hero| hero.tally.kills += 1);
            self.happen(killer, TriggerKind::Kill, None, body.middle());
        }
        self.pay_bounty(target, body);
        self.remove(target);
        if body.role == Role::Prop {
            for entity in self.roster.all.clone() {
                self.end_statuses(entity, |active| active.prop == Some(body.id));
            }
        }
    }
}
