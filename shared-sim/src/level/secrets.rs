//! Closets cut into solid rock behind a secret door. Each is a dead end, so no way needs one.

use arena_protocol::{Dir, Pos};

use super::builder::{LayoutBuilder, square};
use super::{Cell, Chamber};
use crate::rng::Rng;

/// The level's tiles for each closet.
const TILES_PER_SECRET: i32 = 2500;

pub(super) fn add_closets(builder: &mut LayoutBuilder, rng: &mut Rng) {
    let mut wanted = (builder.area() / TILES_PER_SECRET).max(1);
    let mut approaches: Vec<Pos> =
        builder.cells.positions().filter(|&pos| builder.is(pos, Cell::Floor)).collect();
    rng.shuffle(&mut approaches);
    for (from, dir) in approaches.into_iter().flat_map(|pos| Dir::STRAIGHT.map(|dir| (pos, dir))) {
        let door = from.step(dir);
        let middle = door.step(dir).step(dir);
        if !square(middle, 2).all(|pos| builder.is_spare_rock(pos)) {
            continue;
        }
        builder.carve(square(middle, 1));
        builder.cells[door] = Cell::SecretDoor;
        builder.chambers.push(Chamber {
            tiles: square(middle, 1).collect(),
            lit: true,
            secret: true,
        });
        wanted -= 1;
        if wanted == 0 {
            return;
        }
    }
}
