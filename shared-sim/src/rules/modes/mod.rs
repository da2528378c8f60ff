//! The course of a run. Each mode is one module, and only that module's systems are scheduled.

pub(super) mod antechamber;
pub(super) mod arena;
pub(super) mod checkpoint;
pub(super) mod descent;
pub(super) mod ending;
mod entry;
pub(super) mod score;
