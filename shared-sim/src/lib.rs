//! The rules of Arena: a function of seed, settings, content and Requests. No I/O, no clock.

mod bot;
mod dice;
pub mod forecast;
mod grid;
mod level;
pub mod motion;
mod ray;
pub mod yaml;

pub use bot::{Bot, Policy};
pub use level::{Generator, LevelSettings};
