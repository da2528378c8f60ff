//! The glyphs and colours of tiles and bodies, for the level and for the codex.

mod bodies;
mod tiles;

pub(crate) use bodies::{ARROWS, GHOST, glyph, marker_glyph, picture, seat_digit};
pub(crate) use tiles::{Palette, danger_mark};
