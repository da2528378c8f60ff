//! What a run is worth in the hall of fame.

use arena_protocol::{Gauges, Mode, TICKS_PER_SECOND, Tick};

use crate::content::stats::percent;
use crate::rules::resources::RunConfig;

/// 1,000 for a boss's health; for each one slain, 1,000 more and up to 1,000 for speed. Then
/// difficulty and oaths multiply it.
pub(super) fn score(config: &RunConfig, depth: u16, boss_health: u8, ticks: Tick) -> u32 {
    let slain = u32::from(depth) - u32::from(boss_health > 0);
    let wounds = if boss_health > 0 { u32::from(Gauges::FULL - boss_health) * 5 } else { 0 };
    let seconds_each = ticks / TICKS_PER_SECOND / slain.max(1);
    // The seconds for each boss at which speed is worth nothing.
    let par = match config.setup.mode {
        Mode::Arena => 600,
        Mode::Descent => 1200,
    };
    let speed = 1000 * (par - seconds_each.min(par)) / par;
    let oaths: i32 = config.oaths().map(|oath| i32::from(oath.score)).sum();
    let shares = [config.difficulty().score.into(), 100 + oaths];
    shares.into_iter().fold(slain * (2000 + speed) + wounds, percent)
}
