//! Bosses. Every system here works on each entity with a `Boss`, however many there are.

pub(super) mod aspects;
pub(super) mod echoes;
pub(super) mod enrage;
pub(super) mod features;
pub(super) mod fight;
pub(super) mod phases;
mod pursuit;
pub(super) mod runes;
pub(super) mod stagger;
pub(super) mod tactics;
pub(super) mod trails;
pub(super) mod twins;
