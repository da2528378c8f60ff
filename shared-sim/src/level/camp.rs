//! The plan of the camp between two depths: one lit room in bedrock.

use arena_protocol::Pos;

use super::builder::{rectangle, square};
use super::{Cell, Chamber, Layout, around};
use crate::space::grid::Grid;

/// `@` is the middle of the party, `*` the fire, `F` the forge, `S` the shrine, `_` a bedroll and
/// `>` the middle of a route's stairs.
const DESIGN: [&[u8; 23]; 15] = [
    b"#######################",
    b"#######################",
    b"#######.........#######",
    b"####....._..._.....####",
    b"###........*........###",
    b"###..F..._..._...S..###",
    b"###.................###",
    b"###........@........###",
    b"####...............####",
    b"####...............####",
    b"#####......#......#####",
    b"#####..>..###..>..#####",
    b"######...#####...######",
    b"#######################",
    b"#######################",
];

#[derive(Clone, Debug, Hash)]
pub(crate) struct CampPlan {
    pub fire: Pos,
    pub forge: Pos,
    pub shrine: Pos,
    pub bedrolls: Vec<Pos>,
    /// The middles of the stairs, from west to east.
    pub stairs: Vec<Pos>,
}

impl CampPlan {
    pub fn lay_out() -> (Self, Layout) {
        let (width, height) = (DESIGN[0].len() as u8, DESIGN.len() as u8);
        let tiles = rectangle(Pos::default(), width.into(), height.into());
        let glyphs = tiles.zip(DESIGN.into_iter().flatten().copied());
        let all = |wanted| glyphs.clone().filter(move |it| it.1 == wanted).map(|it| it.0);
        let first = |wanted| all(wanted).next().unwrap_or_default();
        let mut cells = Grid::filled(width, height, Cell::VaultFloor);
        all(b'#').for_each(|pos| cells[pos] = Cell::Border);
        let floor = cells.positions().filter(|&pos| cells[pos] == Cell::VaultFloor);
        let chambers = vec![Chamber { tiles: floor.collect(), lit: true, secret: false }];
        let plan = Self {
            fire: first(b'*'),
            forge: first(b'F'),
            shrine: first(b'S'),
            bedrolls: all(b'_').collect(),
            stairs: all(b'>').collect(),
        };
        let (spawns, boss) = (around(first(b'@')), first(b'@'));
        (plan, Layout { cells, spawns, boss, chambers, vault: None, sites: Vec::new() })
    }
}

/// The tiles on which heroes gather: one tile and the eight around it.
pub(crate) fn pad(middle: Pos) -> impl Iterator<Item = Pos> + Clone {
    square(middle, 1)
}
