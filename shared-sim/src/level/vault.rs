//! The boss's vault in a descent: a designed space in a corner of the level, with one gate.

use arena_protocol::Pos;

use super::builder::{LayoutBuilder, rectangle, square};
use super::{BOSS_SIZE, Cell, Vault, around};
use crate::rng::Rng;

const WIDTH: usize = 25;
const HEIGHT: usize = 19;
const SHORTEST_SIDE: i32 = 9;

/// The northern half of each depth's vault down to its middle row, with the gate in the west. `#`
/// is rock that can be dug. The largest body can walk from the boss's place to the gate in each.
const DESIGNS: [[&[u8; WIDTH]; HEIGHT / 2 + 1]; 3] = [
    // A pillared hall, for cover.
    [
        b"##.....................##",
        b"#.......................#",
        b".........................",
        b".........................",
        b".....##....###....##.....",
        b".....##...........##.....",
        b".........................",
        b".........................",
        b".........................",
        b".........................",
    ],
    // A round nest with niches.
    [
        b"######.....###.....######",
        b"####........#........####",
        b"##.....................##",
        b"#.......................#",
        b"#.......#.......#.......#",
        b".......##.......##.......",
        b".........................",
        b".........................",
        b".........................",
        b".........................",
    ],
    // A nave between two rows of columns.
    [
        b"........#.......#........",
        b".........................",
        b".........................",
        b".........................",
        b"....#....#.....#....#....",
        b".........................",
        b".........................",
        b".........................",
        b".........................",
        b".........................",
    ],
];

/// Builds the vault and a clearing in the opposite corner, and gives the boss's place too.
pub(super) fn reserve(builder: &mut LayoutBuilder, depth: u16, rng: &mut Rng) -> (Vault, Pos) {
    let (level_width, level_height) = builder.size();
    let fit = |side: i32, most: usize| ((side * 2 / 5) | 1).clamp(SHORTEST_SIDE, most as i32);
    let (width, height) = (fit(level_width, WIDTH), fit(level_height, HEIGHT));
    // Everything is laid out for the north-east corner, and mirrored into the one rolled.
    let (flip_x, flip_y) = (rng.percent(50), rng.percent(50));
    let place = |pos: Pos| {
        let mirror = |at: u8, side: i32, flip| if flip { side as u8 - 1 - at } else { at };
        Pos::new(mirror(pos.x, level_width, flip_x), mirror(pos.y, level_height, flip_y))
    };
    let corner = Pos::default().offset(level_width - 2 - width, 2);
    let at = |x, y| place(corner.offset(x, y));

    for pos in rectangle(corner.offset(-1, -1), width + 2, height + 2) {
        builder.cells[place(pos)] = Cell::VaultWall;
    }
    let design = DESIGNS[usize::from(depth.saturating_sub(1)) % DESIGNS.len()];
    // A smaller vault needs all of its floor.
    let is_whole = (width, height) == (WIDTH as i32, HEIGHT as i32);
    for pos in rectangle(Pos::default(), width, height) {
        let (x, y) = (usize::from(pos.x), usize::from(pos.y));
        let is_rock = is_whole && design[y.min(HEIGHT - 1 - y)][x] == b'#';
        let tile = at(pos.x.into(), pos.y.into());
        builder.cells[tile] = if is_rock { Cell::Rock } else { Cell::VaultFloor };
        builder.protected[tile] = is_rock;
    }

    let axis = height / 2;
    let gate: Vec<Pos> = (-1..=1).map(|dy| at(-1, axis + dy)).collect();
    gate.iter().for_each(|&pos| builder.cells[pos] = Cell::VaultGate);
    let threshold = at(-3, axis);
    // The party has somewhere far to start even if the generator leaves nothing but rock.
    let far_corner = place(Pos::default().offset(3, level_height - 4));
    builder.carve(square(threshold, 1).chain(square(far_corner, 1)));
    builder.anchors = vec![threshold, far_corner];

    let size = i32::from(BOSS_SIZE);
    let boss_pos = corner.offset((width * 2 / 3).min(width - 1 - size), axis - size / 2);
    let boss = boss_pos.body(BOSS_SIZE).map(place).min().unwrap_or(boss_pos);
    let vault = Vault {
        interior: rectangle(corner, width, height).map(place).collect(),
        gate,
        threshold,
        entry_spots: around(at(width / 8 + 1, axis)),
        exit: at(width - 1, axis),
    };
    (vault, boss)
}
