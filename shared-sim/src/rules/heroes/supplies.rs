//! Mana, stone, potions and cooldowns: the effects that give them, and what returns with time.

use arena_protocol::{Pos, Stage, Tick};
use bevy_ecs::prelude::*;

use crate::content::primitives::TriggerKind;
use crate::content::schema::Activity;
use crate::content::stats::Stat;
use crate::rules::components::{Body, Fighter, Footprint, OwnState};
use crate::rules::messages::{Impact, Pulsed, TriggerEvent};
use crate::rules::resources::{Clock, Progress, RunConfig};
use crate::rules::terrain::Vision;

const MAX_POTIONS: u8 = 9;
/// Percent of full health a second, away from a fight, so that nobody limps on for a whole level.
const REST_PERCENT: u32 = 2;

#[derive(Clone, Copy)]
pub(crate) enum Supply {
    Mana(i16),
    Stone(u8),
    Potion,
    Recharge(Tick),
    RechargeDash,
}

/// Where a hero stood at the last pulse.
#[derive(Component, Default, Hash)]
pub(crate) struct LastPulseAt(Pos);

/// Handles the effects that only a hero can take.
pub(crate) fn supply(
    (InRef(impact), In(supply)): (InRef<Impact>, In<Supply>),
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut heroes: Query<&mut OwnState>,
) {
    let now = clock.now;
    for &target in &impact.bodies {
        let Ok(mut own) = heroes.get_mut(target) else { continue };
        let max_stone = own.0.kit.mobility.max_stone;
        let vitals = &mut own.0.vitals;
        match supply {
            Supply::Mana(amount) => own.gain_mana(amount.into()),
            Supply::Stone(amount) => {
                vitals.stone = vitals.stone.saturating_add(amount).min(max_stone)
            }
            Supply::Potion => gain_potions(&config, &mut own, 1),
            Supply::Recharge(by) => {
                for ready in vitals.ready.abilities.iter_mut().filter(|ready| **ready > now) {
                    *ready = ready.saturating_sub(by).max(now);
                }
            }
            Supply::RechargeDash => vitals.ready.dash = vitals.ready.dash.min(now),
        }
    }
}

pub(crate) fn gain_potions(config: &RunConfig, own: &mut OwnState, amount: i32) {
    let most = if config.forbids(Activity::Potions) { 0 } else { MAX_POTIONS.into() };
    own.0.vitals.potions = (i32::from(own.0.vitals.potions) + amount).clamp(0, most) as u8;
}

/// Once a second a hero regains mana, and health too while no monster is in sight.
pub(crate) fn recover(
    mut pulses: MessageReader<Pulsed>,
    (progress, vision): (Res<Progress>, Res<Vision>),
    bodies: Query<&Body>,
    mut heroes: Query<(&Body, &mut Fighter, &mut OwnState, &mut LastPulseAt)>,
    mut triggers: MessageWriter<TriggerEvent>,
) {
    for &Pulsed(entity) in pulses.read() {
        let Ok((body, mut fighter, mut own, mut last)) = heroes.get_mut(entity) else { continue };
        own.gain_mana(fighter.stats()[Stat::ManaRegeneration]);
        if std::mem::replace(&mut last.0, body.pos) == body.pos {
            triggers.write(TriggerEvent::new(entity, TriggerKind::Still, body.pos));
        }
        let is_threat = |other: &Body| other.footprint == Footprint::Blocker && vision.sees(other);
        if matches!(progress.stage, Stage::Exploring | Stage::Cleared { .. })
            && !bodies.iter().any(is_threat)
        {
            let rest = (fighter.max_hp * REST_PERCENT / 100).max(1);
            fighter.heal(rest);
        }
    }
}
