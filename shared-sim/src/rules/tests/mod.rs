//! The rules, each shown as a small picture. See [`scenario`] for what the characters mean.

mod access;
mod bosses;
mod content;
mod descent;
mod dwellers;
mod effects;
mod fighting;
mod golden;
mod hashes;
mod movement;
mod previews;
mod refusals;
mod runs;
mod scenario;
