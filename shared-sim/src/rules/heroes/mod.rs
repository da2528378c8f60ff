//! Heroes: their seats, Requests, gear, choices, falls and revivals.

mod aiming;
pub(super) mod calls;
pub(super) mod cards;
pub(super) mod conditions;
pub(super) mod dealing;
pub(super) mod digging;
pub(super) mod duos;
pub(super) mod ghosts;
pub(super) mod inventory;
pub(super) mod kit;
pub(super) mod loot;
pub(super) mod offers;
mod pack;
pub(super) mod requests;
pub(super) mod revival;
pub(super) mod seating;
pub(super) mod sheet;
pub(super) mod skills;
pub(super) mod stats;
pub(super) mod supplies;
mod walking;
mod weapons;
