//! How long a hero needs to get somewhere, for giving a warning enough time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arena_protocol::{Dir, Pos, Tick};

use super::level::Level;
use crate::space::grid::Grid;
use crate::space::motion::{Ground, step_ticks};

/// The stride that warnings allow for: that of a hero whom nothing slows.
pub(crate) const FREE_STRIDE: u8 = 5;

/// The ticks from each tile to the nearest of some goals, round walls, monsters and harmful ground.
/// The search spreads only as far as it is asked.
pub(crate) struct WalkTimes<'a> {
    level: &'a Level,
    limit: Tick,
    /// The best time found so far, which is final once no open tile has a lower one.
    times: Grid<Tick>,
    open: BinaryHeap<Reverse<(Tick, Pos)>>,
}

impl<'a> WalkTimes<'a> {
    /// Tiles that are more than `limit` ticks away count as out of reach.
    pub fn to(level: &'a Level, goals: impl IntoIterator<Item = Pos>, limit: Tick) -> Self {
        let times = level.tiles().map(|_| Tick::MAX);
        let mut this = Self { level, limit, times, open: BinaryHeap::new() };
        goals.into_iter().for_each(|goal| this.reach(goal, 0));
        this
    }

    pub fn from(&mut self, pos: Pos) -> Option<Tick> {
        while let Some(&Reverse((ticks, next))) = self.open.peek()
            && ticks < *self.times.get(pos)?
        {
            self.open.pop();
            if ticks == self.times[next] {
                self.spread(next, ticks);
            }
        }
        self.times.get(pos).copied().filter(|&ticks| ticks <= self.limit)
    }

    fn spread(&mut self, from: Pos, ticks: Tick) {
        let level = self.level;
        let stride = FREE_STRIDE + level.def(from).drag.0 as u8;
        for dir in Dir::ALL {
            let (next, ticks) = (from.step(dir), ticks + step_ticks(stride, dir));
            if self.times.get(next).is_some_and(|&best| ticks < best)
                && level.can_step(from, 1, dir)
                && !level.is_blocked(next)
                && !level.content().is_dangerous(level.tile_id(next))
            {
                self.reach(next, ticks);
            }
        }
    }

    fn reach(&mut self, pos: Pos, ticks: Tick) {
        if ticks <= self.limit && self.times.contains(pos) {
            self.times[pos] = ticks;
            self.open.push(Reverse((ticks, pos)));
        }
    }
}
