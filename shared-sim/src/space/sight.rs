//! Symmetric shadowcasting in integers: if one floor tile sees another, it is seen back.

use arena_protocol::{Catalogue, Pos, TileId, View};

/// Which tiles the party sees now, row by row. The server sends no such list: clients work it out.
pub fn lit_tiles(view: &View, catalogue: &Catalogue) -> Vec<bool> {
    let terrain = &view.terrain;
    let mut lit = vec![false; terrain.tiles.len()];
    let mut light = |pos: Pos| {
        if terrain.get(pos) != TileId::UNKNOWN {
            lit[usize::from(pos.y) * usize::from(terrain.width) + usize::from(pos.x)] = true;
        }
    };
    // Every wall that a scan meets is revealed, so an unknown tile in its way is not one.
    let is_opaque = |pos| {
        let tile = terrain.get(pos);
        tile != TileId::UNKNOWN && catalogue.tiles.get(tile.index()).is_none_or(|kind| kind.opaque)
    };
    for hero in view.heroes.iter().filter(|hero| hero.sight > 0) {
        if let Some(actor) = view.actor(hero.actor) {
            cast(actor.pos, hero.sight, is_opaque, &mut light);
        }
    }
    view.run.lit.iter().flat_map(|area| area.tiles()).for_each(light);
    lit
}

/// Whether an offset lies within a circle that has no spikes at its four ends.
#[inline]
pub(crate) fn within(distance_squared: i32, radius: i32) -> bool {
    distance_squared <= radius * radius + radius
}

/// Calls `reveal` for every tile seen from `eye`, some of them twice.
pub(crate) fn cast(
    eye: Pos,
    radius: u8,
    is_opaque: impl Fn(Pos) -> bool,
    mut reveal: impl FnMut(Pos),
) {
    reveal(eye);
    for axes in [(0, -1, 1, 0), (1, 0, 0, 1), (0, 1, 1, 0), (-1, 0, 0, 1)] {
        let mut quadrant = Quadrant {
            eye,
            radius: radius.into(),
            axes,
            is_opaque: &is_opaque,
            reveal: &mut reveal,
        };
        quadrant.scan(1, Slope(-1, 1), Slope(1, 1));
    }
}

/// Columns over rows; the second is positive.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

struct Quadrant<O, R> {
    eye: Pos,
    radius: i32,
    /// The map offsets of one row outward and of one column sideways.
    axes: (i32, i32, i32, i32),
    is_opaque: O,
    reveal: R,
}

impl<O: Fn(Pos) -> bool, R: FnMut(Pos)> Quadrant<O, R> {
    fn scan(&mut self, row: i32, mut start: Slope, end: Slope) {
        if row > self.radius {
            return;
        }
        let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
        let (row_x, row_y, column_x, column_y) = self.axes;
        let mut was_opaque = None;
        for column in first..=last {
            let pos =
                self.eye.offset(row * row_x + column * column_x, row * row_y + column * column_y);
            let opaque = (self.is_opaque)(pos);
            let centre_shows = column * start.1 >= row * start.0 && column * end.1 <= row * end.0;
            if (opaque || centre_shows) && within(row * row + column * column, self.radius) {
                (self.reveal)(pos);
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_opaque, opaque) {
                (Some(true), false) => start = edge,
                (Some(false), true) => self.scan(row + 1, start, edge),
                _ => {}
            }
            was_opaque = Some(opaque);
        }
        if was_opaque == Some(false) {
            self.scan(row + 1, start, end);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rng::{Rng, Stream};
    use crate::space::grid::Grid;

    fn seen_from(eye: Pos, radius: u8, walls: &Grid<bool>) -> BTreeSet<Pos> {
        let mut seen = BTreeSet::new();
        cast(eye, radius, |pos| walls.get(pos) != Some(&false), |pos| _ = seen.insert(pos));
        seen
    }

    #[test]
    fn open_ground_is_seen_as_a_circle() {
        let (walls, eye) = (Grid::filled(31, 31, false), Pos::new(15, 15));
        let circle = walls.positions().filter(|pos| pos.distance_squared(eye) <= 110).collect();
        assert_eq!(seen_from(eye, 10, &walls), circle);
    }

    #[test]
    fn a_pillar_casts_a_shadow() {
        let mut walls = Grid::filled(21, 21, false);
        walls[Pos::new(12, 10)] = true;
        let seen = seen_from(Pos::new(10, 10), 8, &walls);
        assert!(seen.contains(&Pos::new(12, 10)) && !seen.contains(&Pos::new(15, 10)));
    }

    #[test]
    fn sight_between_floor_tiles_is_symmetric() {
        for seed in 0..20 {
            let mut rng = Rng::new(seed, Stream::Layout, 0);
            let mut walls = Grid::filled(20, 20, true);
            Pos::new(1, 1).body(18).for_each(|pos| walls[pos] = rng.percent(5 + seed as u32));
            let mut sights = walls.map(|_| BTreeSet::new());
            let floors = walls.positions().filter(|&pos| !walls[pos]);
            floors.clone().for_each(|eye| sights[eye] = seen_from(eye, 9, &walls));
            for eye in floors {
                for &seen in sights[eye].iter().filter(|&&seen| !walls[seen]) {
                    assert!(sights[seen].contains(&eye), "seed {seed}: {eye:?} and {seen:?}");
                }
            }
        }
    }
}
