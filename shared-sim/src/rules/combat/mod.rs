//! Abilities and what comes of them, the same for heroes, monsters and traps.

pub(super) mod abilities;
pub(super) mod damage;
pub(super) mod displacement;
pub(super) mod interrupts;
pub(super) mod pickups;
pub(super) mod projectiles;
pub(super) mod shapes;
pub(super) mod statuses;
pub(super) mod strikes;
pub(super) mod summons;
pub(super) mod targeting;
pub(super) mod timers;
pub(super) mod triggers;
pub(super) mod warnings;
