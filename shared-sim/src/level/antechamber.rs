//! The plan of the antechamber: two small rooms in bedrock, with rock to dig between them.

use arena_protocol::Pos;

use super::builder::rectangle;
use super::{Cell, Chamber, Layout, around};

/// `@` is the middle of the party, `#` rock, `_` the plate and `S` the statue.
const DESIGN: [&[u8; 13]; 5] =
    [b".....#.......", b".....#...___.", b"..@..#...___S", b".....#...___.", b".....#......."];

#[derive(Clone, Debug, Hash)]
pub(crate) struct Antechamber {
    pub start: Pos,
    pub plate: Vec<Pos>,
    pub statue: Pos,
    rock_column: u8,
}

impl Antechamber {
    /// Lays it out in a level of the same size as `level`, with the party as near as can be to
    /// where it starts in that one. Without rock, the two rooms are one.
    pub fn within(level: &Layout, has_rock: bool) -> (Self, Layout) {
        let (width, height) = (DESIGN[0].len() as i32, DESIGN.len() as i32);
        let fit =
            |at: u8, side: i32, room: u8| (i32::from(at) - 2).clamp(1, i32::from(room) - 1 - side);
        let (spawn, mut cells) = (level.spawns[0], level.cells.map(|_| Cell::Border));
        let corner = Pos::default()
            .offset(fit(spawn.x, width, cells.width()), fit(spawn.y, height, cells.height()));
        let glyphs = || rectangle(corner, width, height).zip(DESIGN.into_iter().flatten().copied());
        for (pos, glyph) in glyphs() {
            cells[pos] = if glyph == b'#' && has_rock { Cell::Rock } else { Cell::VaultFloor };
        }
        let all = |wanted| glyphs().filter(move |it| it.1 == wanted).map(|it| it.0);
        let first = |wanted| all(wanted).next().unwrap_or(corner);
        let (start, statue) = (first(b'@'), first(b'S'));
        let plan = Self { start, plate: all(b'_').collect(), statue, rock_column: first(b'#').x };
        // Lit, so that the party sees where it is going before it digs.
        let lit = Chamber { tiles: glyphs().map(|it| it.0).collect(), lit: true, secret: false };
        (
            plan,
            Layout {
                cells,
                spawns: around(start),
                boss: start,
                chambers: vec![lit],
                vault: None,
                sites: Vec::new(),
            },
        )
    }

    pub fn is_past_rock(&self, pos: Pos) -> bool {
        pos.x > self.rock_column
    }
}
