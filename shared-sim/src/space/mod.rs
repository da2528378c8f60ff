//! Geometry and movement on the grid, which the rules, the bots and the clients all share.

pub(crate) mod geometry;
pub(crate) mod grid;
pub mod motion;
pub mod predictor;
pub(crate) mod ray;
pub mod sight;
