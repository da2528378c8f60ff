//! The rules, as bevy_ecs systems. `schedule` lists them in the order of a tick.
//!
//! Each module uses only those that are declared after it.

#[cfg(test)]
mod tests;

mod hash;
mod invariants;
mod probes;
mod story;

mod run;

mod schedule;

mod effects;

mod view;

mod modes;

mod chronicle;

mod boss;

mod monsters;

mod heroes;

mod party_attacks;

mod combat;

mod spawning;

mod terrain;

mod casts;
mod fighters;
mod messages;

mod resources;

mod components;
mod deeds;

mod compact;
mod on_demand;
mod prefetch;

pub use heroes::revival::DOWN_TIME;
pub(crate) use modes::checkpoint::Start;
pub use modes::checkpoint::{Checkpoint, ResumeError};
pub(crate) use run::Run;
pub use story::feats::FeatGain;
