//! Straight lines across the grid, tile by tile, for shots and for cover.

use arena_protocol::{Angle, Point, Pos};

/// Positions along a ray are in this many parts of a tile.
const FINE: i32 = Point::TILE as i32 * Angle::UNIT;

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Ray {
    x: i32,
    y: i32,
    pub angle: Angle,
}

impl Ray {
    pub fn new(from: Point, angle: Angle) -> Self {
        Self { x: i32::from(from.x) * Angle::UNIT, y: i32::from(from.y) * Angle::UNIT, angle }
    }

    pub fn tile(&self) -> Pos {
        Pos::default().offset(self.x / FINE, self.y / FINE)
    }

    /// Flies this many sixteenths of a tile, at most 16, and gives each tile entered, in order. It
    /// never slips between two tiles that touch at a corner.
    pub fn advance(&mut self, distance: i32) -> impl Iterator<Item = Pos> + use<> {
        let (from, before) = (self.tile(), *self);
        let (dx, dy) = self.angle.vector();
        self.x += dx * distance;
        self.y += dy * distance;
        let to = self.tile();
        let corner = (from.x != to.x && from.y != to.y).then(|| {
            let gap = |at: i32, by: i32| if by > 0 { FINE - at % FINE } else { at % FINE };
            let crosses_x_first = gap(before.x, dx) * dy.abs() <= gap(before.y, dy) * dx.abs();
            if crosses_x_first { Pos::new(to.x, from.y) } else { Pos::new(from.x, to.y) }
        });
        corner.into_iter().chain((from != to).then_some(to))
    }
}

/// The first tile that `stops` on the line between two points, not counting the tiles at its ends.
pub(crate) fn first_between(from: Point, to: Point, stops: impl Fn(Pos) -> bool) -> Option<Pos> {
    tiles_between(from, to).find(|&pos| stops(pos))
}

/// The tiles on the line between two points, in order, without those at its ends. Each shares a
/// side with the one before.
pub(crate) fn tiles_between(from: Point, to: Point) -> impl Iterator<Item = Pos> + Clone {
    let (dx, dy) = from.delta_to(to);
    let (mut pos, end) = (from.tile(), to.tile());
    let tile = i32::from(Point::TILE);
    let gap = |at: u16, by: i32| {
        let inside = i32::from(at) % tile;
        if by > 0 { tile - inside } else { inside }
    };
    let (mut gap_x, mut gap_y) = (gap(from.x, dx), gap(from.y, dy));
    std::iter::from_fn(move || {
        if pos.y == end.y || pos.x != end.x && gap_x * dy.abs() <= gap_y * dx.abs() {
            pos = pos.offset(dx.signum() * i32::from(pos.x != end.x), 0);
            gap_x += tile;
        } else {
            pos = pos.offset(0, dy.signum());
            gap_y += tile;
        }
        (pos != end).then_some(pos)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ray_enters_tiles_only_by_their_sides() {
        for angle in (0..=255).map(Angle) {
            let mut last = Pos::new(50, 50);
            let mut ray = Ray::new(last.centre(1), angle);
            for pos in (0..20).flat_map(|_| ray.advance(15)) {
                assert_eq!(last.distance_squared(pos), 1, "{angle:?}");
                last = pos;
            }
            assert!(last.steps_to(Pos::new(50, 50)) >= 13);
        }
    }
}
