//! How long a hero needs to get somewhere, for giving a warning enough time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use arena_protocol::{Dir, Pos, Tick};

use super::level::Level;
use crate::space::motion::{Ground, step_ticks};

/// The stride that warnings allow for: that of a hero whom nothing slows.
pub(crate) const FREE_STRIDE: u8 = 5;

/// The ticks from each tile to the nearest of some goals, round walls, monsters and harmful ground.
pub(crate) struct WalkTimes(BTreeMap<Pos, Tick>);

impl WalkTimes {
    /// Tiles that are more than `limit` ticks away are left out.
    pub fn to(level: &Level, goals: impl IntoIterator<Item = Pos>, limit: Tick) -> Self {
        let mut times = BTreeMap::new();
        let mut open: BinaryHeap<_> = goals.into_iter().map(|goal| Reverse((0, goal))).collect();
        while let Some(Reverse((ticks, pos))) = open.pop().filter(|next| next.0.0 <= limit) {
            if times.contains_key(&pos) {
                continue;
            }
            times.insert(pos, ticks);
            let stride = FREE_STRIDE + level.def(pos).drag.0 as u8;
            for dir in Dir::ALL.into_iter().filter(|&dir| level.can_step(pos, 1, dir)) {
                let next = pos.step(dir);
                let is_dangerous = level.content().is_dangerous(level.tile_id(next));
                if !level.is_blocked(next) && !is_dangerous && !times.contains_key(&next) {
                    open.push(Reverse((ticks + step_ticks(stride, dir), next)));
                }
            }
        }
        Self(times)
    }

    pub fn from(&self, pos: Pos) -> Option<Tick> {
        self.0.get(&pos).copied()
    }
}
