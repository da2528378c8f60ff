//! The effect queue. Shots, warnings, tiles, triggers and potions all write `ApplyEffects`, and
//! this is the only place that reads it.

use bevy_ecs::prelude::*;

use super::boss::stagger;
use super::combat::damage::{self, Healing};
use super::combat::{displacement, interrupts, statuses, summons, triggers};
use super::heroes::supplies::{self, Supply};
use super::heroes::{digging, loot, revival};
use super::messages::{ApplyEffects, Felled, Impact, TriggerEvent};
use super::monsters::{deaths, senses};
use super::on_demand::run;
use super::terrain::{breakage, liquids, reactions, sliding, walls};
use crate::content::primitives::Effect;

/// A round is the queued effects, the triggers that they set off, and then the falls. What is still
/// queued after the last round waits for the next call, so no content can make a tick endless.
pub(super) const MAX_ROUNDS: usize = 4;
/// Entries of a round beyond this many are dropped.
const MAX_PER_ROUND: usize = 512;

/// It takes the `World` only to run the systems that handle effects, each with its own parameters.
pub(super) fn resolve_effects(world: &mut World) {
    for _ in 0..MAX_ROUNDS {
        let mut queue = world.resource_mut::<Messages<ApplyEffects>>();
        let round: Vec<_> = queue.drain().take(MAX_PER_ROUND).collect();
        for ApplyEffects { mut effects, mut impact } in round {
            // The user moves first, so that the rest strikes from where it lands.
            effects.sort_by_key(|effect| !matches!(effect, Effect::Charge { .. } | Effect::Blink));
            effects.into_iter().for_each(|effect| apply(world, effect, &mut impact));
        }
        // Triggers come before falls, while the fallen still have the statuses that bear them.
        if has::<TriggerEvent>(world) {
            run(world, triggers::fire_triggers, ());
        }
        if has::<Felled>(world) {
            run(world, revival::go_down, ());
            run(world, loot::pay_bounties, ());
            run(world, deaths::remove_slain, ());
            world.resource_mut::<Messages<Felled>>().clear();
        }
        if !has::<ApplyEffects>(world) {
            break;
        }
    }
}

/// There is no catch-all arm, so a new effect does not compile until it is handled.
fn apply(world: &mut World, effect: Effect, impact: &mut Impact) {
    let at = &*impact;
    match effect {
        Effect::Damage(damage) => run(world, damage::deal_damage, (at, damage)),
        Effect::Heal(points) => run(world, damage::heal, (at, Healing::Points(points))),
        Effect::HealPercent(share) => run(world, damage::heal, (at, Healing::Percent(share))),
        Effect::Shield { amount, seconds } => {
            run(world, statuses::add_shield, (at, (amount, seconds.0)));
        }
        Effect::Status { status, seconds } => {
            run(world, statuses::add_status, (at, (status, seconds.0)));
        }
        Effect::Cleanse => run(world, statuses::cleanse, at),
        Effect::Bind { prop, status, seconds } => {
            run(world, statuses::bind, (at, (prop, status, seconds.0)));
        }
        Effect::Push(tiles) => run(world, displacement::push, (at, tiles)),
        Effect::Charge { stun } => {
            let pos = run(world, displacement::charge, (at, stun.0));
            impact.source.pos = pos.unwrap_or(impact.source.pos);
        }
        Effect::Blink => {
            let pos = run(world, displacement::blink, at);
            impact.source.pos = pos.unwrap_or(impact.source.pos);
        }
        Effect::Mana(amount) => run(world, supplies::supply, (at, Supply::Mana(amount))),
        Effect::Stone(amount) => run(world, supplies::supply, (at, Supply::Stone(amount))),
        Effect::Potion => run(world, supplies::supply, (at, Supply::Potion)),
        Effect::Recharge(by) => run(world, supplies::supply, (at, Supply::Recharge(by.0))),
        Effect::RechargeDash => run(world, supplies::supply, (at, Supply::RechargeDash)),
        Effect::Stagger(share) => run(world, stagger::add_stagger, (at, share)),
        Effect::Revive => run(world, revival::revive_at_once, at),
        Effect::Loot => run(world, loot::grant_to_all, ()),
        Effect::Vanish => run(world, summons::vanish, at),
        Effect::Interrupt(wary) => run(world, interrupts::interrupt, (at, wary.0)),
        Effect::Summon { actor, count, per_hero } => {
            run(world, summons::summon, (at, (actor, count.0 as usize, per_hero.into())));
        }
        Effect::Terrain { tile, chance, seconds } => {
            run(world, walls::place_tiles, (at, walls::Laying { tile, chance, lasts: seconds }));
        }
        Effect::Pour { tile, spill } => run(world, liquids::pour, (at, (tile, spill.0 as u8))),
        Effect::BreakWalls(damage) => run(world, walls::break_walls, (at, damage)),
        Effect::BreakRock => run(world, breakage::break_rock, at),
        Effect::Dig => run(world, digging::dig, at),
        Effect::SlideWalls { tiles, cast } => {
            run(world, sliding::push_walls, (at, (tiles.0 as u8, cast)));
        }
        Effect::Element(element) => run(world, reactions::strike_tiles, (at, element)),
        Effect::Alarm(radius) => run(world, senses::sound_alarm, (at, radius)),
    }
}

fn has<M: Message>(world: &World) -> bool {
    !world.resource::<Messages<M>>().is_empty()
}
