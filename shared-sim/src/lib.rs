//! The rules of Arena: a function of seed, settings, content and Requests. No I/O, no clock.
//!
//! What is public here serves Arena's own programs, and may change in any release.
#![doc(hidden)]

mod bot;
mod checkpoint;
mod content;
mod dice;
pub mod forecast;
mod grid;
mod level;
pub mod motion;
mod ray;
mod rules;
mod setup;
pub mod sight;
mod sim;
pub mod yaml;

pub use bot::{Bot, Policy};
pub use checkpoint::{Checkpoint, ResumeError};
pub use content::Content;
pub use level::{Generator, LevelSettings};
pub use setup::{Input, Recruit, Rules, Setup, level_map};
pub use sim::Sim;

/// Rises with any change to the rules or the shipped content that makes the same Requests play out
/// differently. A replay can be verified only under the version that recorded it.
pub const RULES_VERSION: u32 = 1;
