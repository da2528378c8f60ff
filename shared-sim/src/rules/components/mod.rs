//! What things are made of. A thing is found by its components, never by asking what it is.

mod body;
mod fighter;
mod foe;
mod hero;
mod loadout;
mod marker;
mod party_attack;
mod source;

pub(crate) use body::{Binding, Body, Facing, Footprint, Fuse, Loot, Pickup, Prop, Rune};
pub(crate) use fighter::{ActiveStatus, Fighter};
pub(crate) use foe::{Boss, Bounty, Brain, Relentless, Segment, Wielded};
pub(crate) use hero::{DuoHalves, Hero, HeroTally, OwnState, Seat};
pub(crate) use loadout::{Carried, Gear, Loadout};
pub(crate) use marker::{Marker, TradeOffer};
pub(crate) use party_attack::PartyAttack;
pub(crate) use source::Source;
