//! Set pieces: designed chambers whose task the party may take on. Each module uses only those that
//! are declared after it.

pub(in crate::rules) mod events;
pub(in crate::rules) mod markers;
pub(in crate::rules) mod steps;

mod state;

#[cfg(test)]
pub(in crate::rules) use state::Phase;
pub(in crate::rules) use state::SetPieces;
