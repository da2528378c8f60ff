//! The health of boss and party over a run of any length, in a bounded number of samples.

use arena_protocol::{Gauges, Stage, TICKS_PER_SECOND, Tick, Timeline, filled};
use bevy_ecs::prelude::*;

use crate::rules::boss::fight::FightGauges;
use crate::rules::fighters::Fighters;
use crate::rules::resources::{Clock, Progress};

/// Past this many, every second sample is dropped and the step doubles.
const MAX_SAMPLES: usize = 120;
const FIRST_STEP: Tick = TICKS_PER_SECOND / 2;

#[derive(Resource, Default)]
pub(crate) struct HealthLog {
    first_tick: Tick,
    earlier_ticks: Tick,
    step: Tick,
    samples: Vec<Sample>,
    /// What has happened since the last sample, if any time has passed.
    pending: Option<Sample>,
}

/// Percentages: the boss's at the end of a stretch of time, and the party's lowest in it.
#[derive(Clone, Copy)]
struct Sample {
    boss: u8,
    party: u8,
}

impl Sample {
    fn then(self, later: Self) -> Self {
        Self { boss: later.boss, party: self.party.min(later.party) }
    }
}

pub(crate) fn log_health(
    (clock, progress): (Res<Clock>, Res<Progress>),
    (gauges, fighters): (FightGauges, Fighters),
    mut log: ResMut<HealthLog>,
) {
    let boss = match progress.stage {
        _ if gauges.fight.has_begun() => percentage(gauges.health().into(), Gauges::FULL.into()),
        Stage::Won | Stage::Cleared { .. } => 0,
        _ => 100,
    };
    let (hp, max_hp) = fighters.heroes().fold((0, 0), |(hp, max_hp), hero| {
        (hp + u64::from(hero.fighter.hp), max_hp + u64::from(hero.fighter.max_hp))
    });
    if log.samples.is_empty() {
        (log.first_tick, log.earlier_ticks, log.step) =
            (clock.now, clock.total_ticks(), FIRST_STEP);
    } else if !clock.is_running {
        return;
    }
    log.add(Sample { boss, party: percentage(hp, max_hp) }, clock.now);
}

/// Rounded up, so that only nothing is 0.
fn percentage(part: u64, whole: u64) -> u8 {
    (part * 100).div_ceil(whole.max(1)) as u8
}

impl HealthLog {
    fn add(&mut self, sample: Sample, now: Tick) {
        let sample = self.pending.take().map_or(sample, |earlier| earlier.then(sample));
        if now < self.first_tick + self.samples.len() as Tick * self.step {
            self.pending = Some(sample);
            return;
        }
        self.samples.push(sample);
        if self.samples.len() > MAX_SAMPLES {
            let pairs = self.samples[1..].chunks(2).map(|pair| pair[0].then(pair[1]));
            self.samples = self.samples[..1].iter().copied().chain(pairs).collect();
            self.step *= 2;
        }
    }

    pub fn timeline(&self) -> Timeline {
        let samples = || self.samples.iter().chain(&self.pending);
        filled!(Timeline {
            first_tick: self.first_tick,
            step: self.step,
            earlier_ticks: self.earlier_ticks,
            boss: samples().map(|sample| sample.boss).collect(),
            party: samples().map(|sample| sample.party).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_fits_and_keeps_a_dip_of_one_tick_in_its_place() {
        let mut log = HealthLog { step: FIRST_STEP, ..HealthLog::default() };
        let (dip, end) = (50_001, 108_007);
        for now in 0..=end {
            let (boss, party) = (u8::from(now < end), if now == dip { 3 } else { 90 });
            log.add(Sample { boss, party }, now);
        }
        let Timeline { step, boss, party, .. } = log.timeline();
        assert!((60..=MAX_SAMPLES + 1).contains(&party.len()), "{}", party.len());
        assert_eq!(party.iter().position(|&it| it == 3), Some(dip.div_ceil(step) as usize));
        assert_eq!(boss.iter().position(|&it| it == 0), Some(boss.len() - 1));
    }
}
