//! Descent mode: level after level, each explored until its vault and boss are found, with a camp
//! between each two. Each module uses only those that are declared after it.

pub(in crate::rules) mod course;

pub(in crate::rules) mod camp;
pub(in crate::rules) mod trades;

pub(in crate::rules) mod depth;

pub(in crate::rules) mod gate;
pub(in crate::rules) mod set_pieces;

pub(in crate::rules) mod gathering;
pub(in crate::rules) mod itinerary;
pub(in crate::rules) mod population;
