//! The level: its tiles, who stands on them, what the party sees of them, and what they do.

mod building;
mod level;
mod occupancy;
mod paths;
pub(super) mod traps;
pub(super) mod vision;
pub(super) mod walls;

pub(crate) use building::Placement;
pub(crate) use level::{BuiltWall, Level};
pub(crate) use paths::Paths;
pub(crate) use vision::Vision;
