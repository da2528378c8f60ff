//! A level while it is being carved, and the steps that all generators share.

use std::collections::VecDeque;

use arena_protocol::{Dir, Pos};

use super::{Cell, Chamber};
use crate::space::grid::Grid;

/// A cut-off region with fewer tiles is filled; a larger one is worth a passage.
const SMALLEST_REGION: usize = 9;

pub(super) struct LayoutBuilder {
    pub cells: Grid<Cell>,
    /// Rock that is part of a design, such as a pillar or the hole of a ring.
    pub protected: Grid<bool>,
    pub chambers: Vec<Chamber>,
    /// Floor that was there before the generator ran, and that its passages should lead to.
    pub anchors: Vec<Pos>,
}

impl LayoutBuilder {
    pub fn solid(width: u8, height: u8) -> Self {
        let mut cells = Grid::filled(width, height, Cell::Border);
        for pos in rectangle(Pos::new(1, 1), i32::from(width) - 2, i32::from(height) - 2) {
            cells[pos] = Cell::Rock;
        }
        let protected = Grid::filled(width, height, false);
        Self { cells, protected, chambers: Vec::new(), anchors: Vec::new() }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.cells.width().into(), self.cells.height().into())
    }

    pub fn area(&self) -> i32 {
        let (width, height) = self.size();
        width * height
    }

    pub fn is(&self, pos: Pos, cell: Cell) -> bool {
        self.cells.get(pos) == Some(&cell)
    }

    /// Whether it is floor, or may become floor.
    pub fn is_carvable(&self, pos: Pos) -> bool {
        self.is(pos, Cell::Floor) || self.is_spare_rock(pos)
    }

    /// Whether it is rock that no design needs.
    pub fn is_spare_rock(&self, pos: Pos) -> bool {
        self.is(pos, Cell::Rock) && !self.protected[pos]
    }

    /// Makes floor of those tiles that may become floor.
    pub fn carve(&mut self, tiles: impl IntoIterator<Item = Pos>) {
        for pos in tiles {
            if self.is_carvable(pos) {
                self.cells[pos] = Cell::Floor;
            }
        }
    }

    /// Leaves all floor connected by straight steps, digging as little as it can.
    pub fn connect_regions(&mut self) {
        let is_floor = self.cells.map(|&cell| cell == Cell::Floor);
        for region in components(&is_floor).iter().filter(|tiles| tiles.len() < SMALLEST_REGION) {
            region.iter().for_each(|&pos| self.cells[pos] = Cell::Rock);
        }

        // A search in which floor is free and rock costs one, so that every floor tile learns its
        // cheapest way back to the root.
        let root = self.anchors[0];
        let mut came_from = self.cells.map(|_| None);
        came_from[root] = Some(root);
        let mut frontier = VecDeque::from([root]);
        while let Some(pos) = frontier.pop_front() {
            for next in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
                if !self.is_carvable(next) || came_from[next].is_some() {
                    continue;
                }
                came_from[next] = Some(pos);
                if self.is(next, Cell::Rock) {
                    frontier.push_back(next);
                    continue;
                }
                frontier.push_front(next);
                let mut back = pos;
                while self.is(back, Cell::Rock) {
                    self.cells[back] = Cell::Floor;
                    back = came_from[back].unwrap_or(root);
                }
            }
        }
    }

    /// Puts a door wherever a passage one tile wide meets a chamber.
    pub fn place_doors(&mut self) {
        let mut in_chamber = self.cells.map(|_| false);
        for &pos in self.chambers.iter().flat_map(|chamber| &chamber.tiles) {
            in_chamber[pos] = true;
        }
        for pos in self.cells.positions() {
            if !self.is(pos, Cell::Floor) || in_chamber[pos] {
                continue;
            }
            let is_doorway = Dir::STRAIGHT.into_iter().any(|dir| {
                in_chamber[pos.step(dir)]
                    && self.is(pos.step(dir.turned(4)), Cell::Floor)
                    && [2, -2].iter().all(|&side| !self.cells[pos.step(dir.turned(side))].is_open())
            });
            if is_doorway {
                self.cells[pos] = Cell::Door;
            }
        }
    }

    /// Whether it and the eight tiles around it are floor.
    pub fn is_clearing(&self, pos: Pos) -> bool {
        square(pos, 1).all(|tile| self.is(tile, Cell::Floor))
    }

    /// The clearing with the longest walk from `origin`.
    pub fn farthest_clearing(&self, origin: Pos) -> Pos {
        let by_distance = flood(&mut self.cells.map(|cell| cell.is_open()), origin, usize::MAX);
        let farthest = by_distance.into_iter().rev().find(|&pos| self.is_clearing(pos));
        farthest.unwrap_or(self.anchors[0])
    }
}

pub(super) fn rectangle(corner: Pos, width: i32, height: i32) -> impl Iterator<Item = Pos> + Clone {
    (0..height).flat_map(move |dy| (0..width).map(move |dx| corner.offset(dx, dy)))
}

pub(super) fn square(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> + Clone {
    let span = move || -radius..=radius;
    span().flat_map(move |dy| span().map(move |dx| centre.offset(dx, dy)))
}

pub(super) fn disc(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> + Clone {
    // Half a tile more than the radius avoids a lone tile at each pole.
    square(centre, radius).filter(move |&pos| centre.distance_squared(pos) <= radius * (radius + 1))
}

/// Takes out of `free` up to `limit` tiles that straight steps reach from `origin`, nearest first.
pub(super) fn flood(free: &mut Grid<bool>, origin: Pos, limit: usize) -> Vec<Pos> {
    free[origin] = false;
    let mut reached = vec![origin];
    let mut visited = 0;
    while let Some(&pos) = reached.get(visited) {
        visited += 1;
        for next in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
            if reached.len() < limit && free.get(next) == Some(&true) {
                free[next] = false;
                reached.push(next);
            }
        }
    }
    reached
}

/// The groups of set tiles that straight steps connect.
pub(super) fn components(set: &Grid<bool>) -> Vec<Vec<Pos>> {
    let mut free = set.clone();
    let mut groups = Vec::new();
    for pos in set.positions() {
        if free[pos] {
            groups.push(flood(&mut free, pos, usize::MAX));
        }
    }
    groups
}
