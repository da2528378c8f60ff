//! The rules, each shown as a small picture. See [`scenario`] for what the characters mean.

mod bosses;
mod content;
mod descent;
mod dwellers;
mod fighting;
mod golden;
mod movement;
mod runs;
mod scenario;
