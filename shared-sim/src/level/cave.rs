//! The `cave` generator: a cellular automaton, and regions that serve it as chambers.

use arena_protocol::Pos;

use super::builder::{LayoutBuilder, flood};
use super::{Cell, Chamber, LevelSettings};
use crate::rng::Rng;

const REGION_TILES: usize = 90;
const SMALLEST_REGION: usize = 24;
/// Steps between the middles of two regions, at least.
const REGION_SPACING: u8 = 9;
const LIT_PERCENT: u32 = 20;

pub(super) fn carve(builder: &mut LayoutBuilder, settings: &LevelSettings, rng: &mut Rng) {
    let noise = builder.cells.positions().map(|pos| {
        u8::from(!builder.is_carvable(pos) || rng.percent(settings.wall_probability.into()))
    });
    let walls = run_passes(noise.collect(), builder.cells.width().into(), settings);
    let tiles = builder.cells.positions().zip(walls);
    builder.carve(tiles.filter(|&(_, wall)| wall == 0).map(|(pos, _)| pos));
}

/// Runs every pass over `walls`, which holds 1 for a wall and 0 for floor, row by row.
fn run_passes(mut walls: Vec<u8>, width: usize, settings: &LevelSettings) -> Vec<u8> {
    let mut earlier = Vec::new();
    for passes_left in (0..settings.passes).rev() {
        let next = pass(&walls, width, settings);
        // A symmetric threshold rule always ends up still or flipping between two states, so the
        // outcome of any number of further passes is known.
        if next == earlier {
            return if passes_left % 2 == 0 { next } else { walls };
        }
        earlier = std::mem::replace(&mut walls, next);
    }
    walls
}

fn pass(walls: &[u8], width: usize, settings: &LevelSettings) -> Vec<u8> {
    let needed = [settings.neighbors_to_create, settings.neighbors_to_remain];
    let mut next = walls.to_vec();
    for row in (width..walls.len() - width).step_by(width) {
        let column = |at: usize| walls[at - width] + walls[at] + walls[at + width];
        let (mut west, mut middle) = (column(row), column(row + 1));
        for at in row + 1..row + width - 1 {
            let east = column(at + 1);
            let neighbours = west + middle + east - walls[at];
            next[at] = u8::from(neighbours >= needed[usize::from(walls[at])]);
            (west, middle) = (middle, east);
        }
    }
    next
}

/// Grows a chamber around each of some clearings that lie well apart.
pub(super) fn mark_regions(builder: &mut LayoutBuilder, rng: &mut Rng) {
    let mut clearings: Vec<Pos> =
        builder.cells.positions().filter(|&pos| builder.is_clearing(pos)).collect();
    rng.shuffle(&mut clearings);
    let mut unclaimed = builder.cells.map(|&cell| cell == Cell::Floor);
    let mut middles: Vec<Pos> = Vec::new();
    for pos in clearings {
        if !unclaimed[pos] || middles.iter().any(|middle| middle.steps_to(pos) < REGION_SPACING) {
            continue;
        }
        let tiles = flood(&mut unclaimed, pos, REGION_TILES);
        if tiles.len() >= SMALLEST_REGION {
            middles.push(pos);
            builder.chambers.push(Chamber { tiles, lit: rng.percent(LIT_PERCENT), secret: false });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Stream;

    #[test]
    fn a_wall_stays_or_grows_by_its_count_of_neighbours() {
        let middle_after = |middle, neighbors_to_remain, neighbors_to_create| {
            let settings =
                LevelSettings { neighbors_to_remain, neighbors_to_create, ..Default::default() };
            pass(&[1, 1, 1, 1, middle, 0, 0, 0, 0], 3, &settings)[4]
        };
        assert_eq!([middle_after(1, 4, 9), middle_after(1, 5, 1)], [1, 0]);
        assert_eq!([middle_after(0, 9, 4), middle_after(0, 1, 5)], [1, 0]);
    }

    #[test]
    fn stopping_early_gives_what_every_pass_would() {
        let mut rng = Rng::new(1, Stream::Layout, 0);
        let noise: Vec<u8> = (0..400).map(|_| rng.percent(45).into()).collect();
        // The second rule flips for ever.
        for (neighbors_to_remain, neighbors_to_create) in [(3, 5), (9, 1), (5, 4)] {
            let mut settings =
                LevelSettings { neighbors_to_remain, neighbors_to_create, ..Default::default() };
            let mut slow = noise.clone();
            for passes in 1..60 {
                settings.passes = passes;
                slow = pass(&slow, 20, &settings);
                assert_eq!(run_passes(noise.clone(), 20, &settings), slow);
            }
        }
    }
}
