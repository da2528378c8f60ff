//! What the party is told. Nothing else writes to `Published`, and nothing else reaches a client.

pub(super) mod actors;
pub(super) mod attacks;
pub(super) mod builds;
pub(super) mod events;
mod published;
pub(super) mod run;

pub(crate) use published::Published;
