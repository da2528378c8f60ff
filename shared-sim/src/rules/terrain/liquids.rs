//! How a liquid spreads. It fills dug ground without end, and other ground only while it has spill
//! left, so a pool stays a pool until somebody digs beside it.

use arena_protocol::{Dir, Pos, TileId};
use bevy_ecs::prelude::*;

use super::level::Level;
use crate::rules::messages::Impact;

/// Handles `Effect::Pour`. Where the aim is no longer in the area, the nearest tile of it is used.
pub(crate) fn pour(
    (InRef(impact), In((tile, spill))): (InRef<Impact>, In<(TileId, u8)>),
    mut level: ResMut<Level>,
) {
    let open = impact.tiles.iter().copied().filter(|&pos| level.can_place(pos, tile));
    if let Some(pos) = open.min_by_key(|pos| pos.distance_squared(impact.aim.tile())) {
        level.pour(pos, tile, spill);
    }
}

impl Level {
    /// Puts a tile down. If it is or becomes a liquid, that runs `spill` tiles from here.
    pub fn pour(&mut self, pos: Pos, tile: TileId, spill: u8) {
        self.set(pos, tile);
        self.edit_soil(pos, |soil| (soil.spill, soil.is_dug) = (spill, false));
    }

    /// The tiles that the liquid here would run into.
    pub(super) fn outlets(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let (has_spill, front) = (self.soil(pos).spill > 0, self.front_of(pos));
        Dir::STRAIGHT.into_iter().map(move |dir| pos.step(dir)).filter(move |&next| {
            let def = self.def(next);
            (has_spill || self.soil(next).is_dug)
                && def.buildable
                && def.flows.is_none()
                && self.tile_id(next) != front
        })
    }

    pub(super) fn flow(&mut self, pos: Pos) {
        let (spill, front) = (self.soil(pos).spill, self.front_of(pos));
        for next in self.outlets(pos).collect::<Vec<_>>() {
            let left = if self.soil(next).is_dug { spill } else { spill - 1 };
            self.pour(next, front, left);
        }
        // What a dam holds back runs on when the dam breaks.
        if !Dir::STRAIGHT.iter().any(|&dir| self.built_wall(pos.step(dir)).is_some()) {
            self.edit_soil(pos, |soil| soil.spill = 0);
        }
    }

    fn front_of(&self, pos: Pos) -> TileId {
        self.def(pos).flows.and_then(|flow| flow.front).unwrap_or(self.tile_id(pos))
    }
}
