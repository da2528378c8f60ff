//! Ganging up pays: hits by different heroes close together fill a meter that staggers the boss.

use arena_protocol::{Angle, Gauges, MAX_SEATS, Tick, Tone};
use bevy_ecs::prelude::Entity;

use super::SECOND;
use super::actors::Body;
use super::game::{Game, Source};
use crate::content::stats::{Stat, percent};

const FULL: u32 = 10_000;
/// Hits this close in time are together.
const TOGETHER: Tick = SECOND;
/// Hits from sides this far apart, in 256ths of a turn, are from opposite sides.
const OPPOSITE: u8 = 90;
/// The share of the boss's health, in ten-thousandths, that fills the meter from one side and from
/// opposite sides.
const SAME_SIDE_COST: u64 = 3000;
const OPPOSITE_COST: u64 = 800;
const EASING_PER_TICK: u32 = 4;
const STAGGERED_TIME: Tick = 4 * SECOND;
/// After it is staggered, the meter stays empty this long.
const STEADY_TIME: Tick = 12 * SECOND;

#[derive(Default)]
pub(crate) struct Stagger {
    pub meter: u32,
    /// When each seat last hit, and from which side.
    hits: [Option<(Tick, Angle)>; MAX_SEATS],
    steady_until: Tick,
}

impl Stagger {
    /// In coarse steps, as each step costs bytes.
    pub fn gauge(&self) -> u8 {
        (self.meter * u32::from(Gauges::FULL) / FULL / 5 * 5) as u8
    }
}

impl Game<'_, '_> {
    pub fn gang_up(&mut self, attacker: Entity, boss: &Body, dealt: u32, source: &Source) {
        let (now, side) = (self.now(), boss.centre().angle_to(source.centre()));
        let full_health =
            self.boss().and_then(|(boss, _)| Some(self.fighters.get(boss).ok()?.max_hp));
        let (Some(seat), Some(full_health), Some(fight)) =
            (source.seat, full_health, &mut self.run.fight)
        else {
            return;
        };
        let hits = &mut fight.stagger.hits;
        hits[seat.index()] = None;
        let recent = hits.iter().flatten().filter(|(tick, _)| now - tick <= TOGETHER);
        let widest = recent.map(|(_, other)| side.gap_to(*other)).max();
        hits[seat.index()] = Some((now, side));
        let Some(widest) = widest else { return };
        let cost = if widest >= OPPOSITE { OPPOSITE_COST } else { SAME_SIDE_COST };
        let amount = u64::from(dealt) * u64::from(FULL) * 10_000 / (u64::from(full_health) * cost);
        let amount = amount.min(FULL.into()) as u32;
        self.add_stagger(percent(amount, 100 + self.stat(attacker, Stat::Stagger)));
    }

    pub fn add_stagger(&mut self, amount: u32) {
        let (content, now) = (self.content(), self.now());
        let (Some((entity, body)), Some(fight)) = (self.boss(), &mut self.run.fight) else {
            return;
        };
        let stagger = &mut fight.stagger;
        if now < stagger.steady_until {
            return;
        }
        stagger.meter = (stagger.meter + amount).min(FULL);
        if stagger.meter == FULL {
            (stagger.meter, stagger.steady_until) = (0, now + STEADY_TIME);
            self.add_status(
                entity,
                content.builtin.staggered,
                STAGGERED_TIME,
                &self.source(entity),
            );
            self.cue("stagger", body.middle());
            self.log(Tone::Good, format!("{} is staggered!", content[body.kind].name), &[]);
        } else if stagger.meter > FULL / 4 {
            self.rule_hint("stagger");
        }
    }

    pub fn ease_stagger(&mut self) {
        if let Some(fight) = &mut self.run.fight {
            fight.stagger.meter = fight.stagger.meter.saturating_sub(EASING_PER_TICK);
        }
    }
}
