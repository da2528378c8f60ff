//! Closets cut into solid rock behind a secret door. Each is a dead end, so no way needs one.

use arena_protocol::{Dir, Pos};

use super::draft::{Draft, square};
use super::{Cell, Chamber};
use crate::rng::Rng;

/// The level's tiles for each closet.
const TILES_PER_SECRET: i32 = 2500;

pub(super) fn hide(draft: &mut Draft, rng: &mut Rng) {
    let mut wanted = (draft.area() / TILES_PER_SECRET).max(1);
    let mut approaches: Vec<Pos> =
        draft.cells.positions().filter(|&pos| draft.is(pos, Cell::Floor)).collect();
    rng.shuffle(&mut approaches);
    for (from, dir) in approaches.into_iter().flat_map(|pos| Dir::STRAIGHT.map(|dir| (pos, dir))) {
        let door = from.step(dir);
        let middle = door.step(dir).step(dir);
        if !square(middle, 2).all(|pos| draft.is(pos, Cell::Rock) && draft.is_carvable(pos)) {
            continue;
        }
        draft.carve(square(middle, 1));
        draft.cells[door] = Cell::SecretDoor;
        draft.chambers.push(Chamber {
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
