//! The rules of Arena: a function of seed, settings, content and Requests. No I/O, no clock.
//!
//! Clients leave out the `rules` feature, and get only movement, prediction, bots and YAML. What is
//! public here serves Arena's own programs, and may change in any release.
#![doc(hidden)]
// Parts of the shared modules serve only the rules.
#![cfg_attr(not(feature = "rules"), allow(dead_code))]

mod bot;
#[cfg(feature = "rules")]
mod content;
#[cfg(feature = "rules")]
mod level;
mod rng;
#[cfg(feature = "rules")]
mod route;
#[cfg(feature = "rules")]
mod rules;
#[cfg(feature = "rules")]
mod setup;
#[cfg(feature = "rules")]
mod sim;
pub mod space;
pub mod yaml;

pub use bot::{Bot, Policy};
#[cfg(feature = "rules")]
pub use {
    content::{AspectId, Content, OverlayEntry},
    level::{Generator, LevelSettings},
    rules::{Checkpoint, DOWN_TIME, FeatGain, ResumeError},
    setup::{Input, ROLLED_ASPECTS, Recruit, Rules, Setup, level_map},
    sim::Sim,
};

/// Rises with any change to the rules or the shipped content that makes the same Requests play out
/// differently. A replay can be verified only under the version that recorded it.
pub const RULES_VERSION: u32 = 2;
