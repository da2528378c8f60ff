//! The level: its tiles, who stands on them, what the party sees of them, and what they do.

pub(super) mod breakage;
mod building;
pub(super) mod enclosure;
mod level;
pub(super) mod liquids;
mod occupancy;
mod paths;
pub(super) mod reactions;
pub(super) mod sliding;
pub(super) mod traps;
pub(super) mod vision;
mod walk_times;
pub(super) mod walls;
pub(super) mod weaknesses;

pub(crate) use building::Placement;
pub(crate) use level::{BuiltWall, Level};
pub(crate) use paths::Paths;
pub(crate) use vision::Vision;
pub(crate) use walk_times::{FREE_STRIDE, WalkTimes};
