//! The rules of Arena: a function of seed, settings, content and Requests. No I/O, no clock.

mod dice;
mod grid;
mod level;
pub mod motion;
pub mod yaml;
pub use level::{Generator, LevelSettings};
