//! Breadth-first distance maps, one for each goal and body size. A map spreads only as far as
//! somebody has asked, and is kept until its goal moves or a wall changes.

use arena_protocol::{Dir, Pos};
use bevy_ecs::prelude::Resource;

use super::level::Level;
use crate::space::grid::Grid;

const MAPS_KEPT: usize = 6;
const UNREACHED: u8 = u8::MAX;

/// The most recently used is last.
#[derive(Resource, Default)]
pub(crate) struct Paths(Vec<DistanceMap>);

pub(crate) struct DistanceMap {
    /// The goal, the body's size and the level's revision.
    key: (Pos, u8, u32),
    /// Straight steps until the body is on the goal, or for a large one beside it.
    steps: Grid<u8>,
    /// Every tile reached, in order; those from `spread` on have not passed it on yet.
    reached: Vec<Pos>,
    spread: usize,
}

impl DistanceMap {
    pub fn steps(&self, from: Pos) -> Option<u8> {
        self.steps.get(from).copied().filter(|&steps| steps != UNREACHED)
    }

    fn restart(&mut self, key: (Pos, u8, u32), clearance: &Grid<u8>) {
        self.reached.drain(..).for_each(|pos| self.steps[pos] = UNREACHED);
        (self.key, self.spread) = (key, 0);
        let (goal, size, _) = key;
        let arrives =
            |pos: &Pos| pos.nearest_of_body(size, goal).steps_to(goal) <= u8::from(size > 1);
        let around = goal.offset(-i32::from(size), -i32::from(size)).body(size + 2);
        around.filter(arrives).for_each(|pos| self.reach(pos, 0, clearance));
    }

    #[inline]
    fn reach(&mut self, pos: Pos, steps: u8, clearance: &Grid<u8>) {
        if clearance.get(pos).is_some_and(|&clearance| clearance >= self.key.1)
            && self.steps[pos] == UNREACHED
        {
            self.steps[pos] = steps;
            self.reached.push(pos);
        }
    }

    fn spread_to(&mut self, asker: Pos, limit: u8, clearance: &Grid<u8>) {
        while let Some(&pos) = self.reached.get(self.spread) {
            let steps = self.steps[pos];
            if steps >= limit.min(UNREACHED - 1) || self.steps(asker).is_some() {
                return;
            }
            self.spread += 1;
            Dir::STRAIGHT.iter().for_each(|&dir| self.reach(pos.step(dir), steps + 1, clearance));
        }
    }
}

impl Paths {
    /// The map toward `goal`, spread until it holds `asker` or is `limit` steps out.
    pub fn toward(
        &mut self,
        level: &Level,
        goal: Pos,
        size: u8,
        asker: Pos,
        limit: u8,
    ) -> &DistanceMap {
        let (key, maps) = ((goal, size, level.revision), &mut self.0);
        let mut map = match maps.iter().position(|map| map.key == key) {
            Some(index) => maps.remove(index),
            None => {
                let mut map = if maps.len() < MAPS_KEPT {
                    let steps = level.clearance.map(|_| UNREACHED);
                    DistanceMap { key, steps, reached: Vec::new(), spread: 0 }
                } else {
                    maps.remove(0)
                };
                map.restart(key, &level.clearance);
                map
            }
        };
        map.spread_to(asker, limit, &level.clearance);
        maps.push_mut(map)
    }
}
