//! The rules, each shown as a small picture. See [`scene`] for what the characters mean.

mod bosses;
mod content;
mod descent;
mod dwellers;
mod fighting;
mod movement;
mod runs;
mod scene;
