//! From one stage of a descent to the next.

use arena_protocol::{Stage, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use super::itinerary::Itinerary;
use super::{camp, depth};
use crate::content::primitives::Effect;
use crate::rules::components::Source;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Effects, FightWon, Hint, Impact, PhaseBegan};
use crate::rules::resources::{Clock, Growth, Progress, RunConfig};
use crate::rules::terrain::{Level, Vision};

/// From the first hero on the exit until the party leaves.
const EXIT_TIME: Tick = 5 * TICKS_PER_SECOND;

/// Enters the level or the camp that the itinerary names.
pub(crate) fn enter(mut commands: Commands, itinerary: Res<Itinerary>) {
    match itinerary.is_in_camp() {
        true => commands.run_system_cached(camp::enter),
        false => commands.run_system_cached(depth::enter),
    }
}

/// Goes down to the camp before the next depth.
pub(crate) fn descend(
    mut commands: Commands,
    (mut progress, mut itinerary): (ResMut<Progress>, ResMut<Itinerary>),
) {
    progress.depth = progress.depth.saturating_add(1);
    itinerary.slain.push(progress.boss);
    itinerary.route = None;
    commands.run_system_cached(camp::enter);
}

/// Offers can wait in a descent, so its lulls are the shortest and bring no pick.
pub(crate) fn advance_stage(
    mut phases: MessageReader<PhaseBegan>,
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    fighters: Fighters,
    mut progress: ResMut<Progress>,
) {
    let now = clock.now;
    match (progress.stage, phases.read().last()) {
        (_, Some(PhaseBegan(boss))) => {
            progress.stage =
                Stage::Lull { until: now + boss.rules(config.content()).lull.shortest.0 };
        }
        (Stage::Lull { until }, _) if until <= now => progress.stage = Stage::Fighting,
        (Stage::Cleared { leaves: Some(leaves), .. }, _) if leaves <= now => {
            commands.run_system_cached(descend);
        }
        (Stage::Cleared { exit, leaves: None }, _)
            if fighters.standing().any(|hero| hero.body.pos == exit) =>
        {
            progress.stage = Stage::Cleared { exit, leaves: Some(now + EXIT_TIME) };
        }
        _ => {}
    }
}

/// A slain boss leaves loot and experience, and opens the way down.
pub(crate) fn open_exit(
    mut wins: MessageReader<FightWon>,
    (mut progress, mut growth): (ResMut<Progress>, ResMut<Growth>),
    (mut level, mut vision): (ResMut<Level>, ResMut<Vision>),
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let exit = level.vault.as_ref().map(|vault| vault.exit);
    let Some(exit) = exit.filter(|_| wins.read().count() > 0) else { return };
    let (stairs, depths) = (level.content().builtin.exit, level.content().depths.len());
    effects.apply(&[Effect::Loot], Impact::on_tile(Source::default(), exit));
    growth.gain_experience(level.content().descent().boss_experience.into());
    level.set(exit, stairs);
    // Even out of sight, or the party might remember a fire there and keep away.
    vision.learn(&level, exit);
    if usize::from(progress.depth) == depths {
        progress.stage = Stage::Won;
    } else {
        progress.stage = Stage::Cleared { exit, leaves: None };
        announcer.hint(Hint::Rule("exit"));
    }
}
