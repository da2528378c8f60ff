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
pub(crate) mod state;
mod statuses;
#[cfg(test)]
mod tests;
mod triggers;
mod vision;
mod walls;
mod wanderers;

use arena_protocol::{TICKS_PER_SECOND, Tick};

use game::Game;
use state::State;

const SECOND: Tick = TICKS_PER_SECOND;

/// Heroes act before anything lands, so a step on a warning's last tick is in time.
///
/// A plain list and not a `Schedule`: each system may touch everything, so none could run beside
/// another, and a schedule would fetch the same queries anew for each.
const SYSTEMS: [fn(&mut Game); 8] = [
    statuses::run_timers,
    requests::apply_requests,
    monsters::steer_monsters,
    shots::fly_shots,
    marks::land_marks,
    triggers::fire_triggers,
    life::tend_the_fallen,
    stages::advance_stage,
];

/// Spawns and removals wait for the end, so no system sees the roster change under it.
pub(crate) fn tick(state: &mut State) {
    let mut game = state.game();
    SYSTEMS.iter().for_each(|system| system(&mut game));
    actors::apply_arrivals_and_removals(state);
}
