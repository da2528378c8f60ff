//! The rules, as one ordered list of systems over the parts in [`game`].

mod abilities;
pub(crate) mod actors;
mod aiming;
pub(crate) mod boss;
pub(crate) mod build;
mod chase;
mod damage;
mod effects;
pub(crate) mod game;
pub(crate) mod ground;
pub(crate) mod heroes;
pub(crate) mod invariants;
mod inventory;
mod life;
mod marks;
mod monsters;
mod offers;
mod paths;
mod probes;
pub(crate) mod publish;
pub(crate) mod requests;
mod runes;
mod shapes;
mod sheet;
mod shots;
pub(crate) mod stages;
mod stagger;
mod statuses;
#[cfg(test)]
mod tests;
mod triggers;
mod vision;
mod walls;
mod wanderers;

use arena_protocol::{TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};

const SECOND: Tick = TICKS_PER_SECOND;

/// Heroes act before anything lands, so a step on a warning's last tick is in time. Spawns and
/// removals wait for `apply_arrivals_and_removals`, so no system sees the roster change under it.
pub(crate) fn tick() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..ScheduleBuildSettings::default()
    });
    schedule.add_systems(
        (
            statuses::run_timers,
            requests::apply_requests,
            monsters::steer_monsters,
            shots::fly_shots,
            marks::land_marks,
            triggers::fire_triggers,
            life::tend_the_fallen,
            stages::advance_stage,
            actors::apply_arrivals_and_removals,
            publish::publish,
        )
            .chain(),
    );
    schedule
}
