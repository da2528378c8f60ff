//! The rules, each shown as a small picture. See [`scenario`] for what the characters mean.

mod access;
mod antechamber;
mod aspects;
mod bosses;
mod calls;
mod cave;
mod content;
mod descent;
mod dwellers;
mod effects;
mod fairness;
mod fallen;
mod fighting;
mod golden;
mod hashes;
mod movement;
mod party_attacks;
mod previews;
mod refusals;
mod runs;
mod scenario;
mod story;
mod trails;
mod twins;
