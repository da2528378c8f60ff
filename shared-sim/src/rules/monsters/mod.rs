//! Monsters: what they notice, what they decide, and how they move.

pub(super) mod deaths;
pub(super) mod decisions;
pub(super) mod movement;
pub(super) mod scavenging;
pub(super) mod senses;
