//! The `tunnels` generator: passages first, by a random walk, then chambers along them.

use arena_protocol::{Dir, Pos};

use super::builder::{LayoutBuilder, components, rectangle, square};
use super::{Cell, Chamber};
use crate::rng::Rng;

/// Runs are multiples of this long, so that parallel tunnels keep rock between them.
const PITCH: i32 = 6;
const LONGEST_RUN: i32 = 5 * PITCH;
/// The level's tiles for each tile of tunnel, and for each rectangle seeded along them.
const TILES_PER_TUNNEL: i32 = 7;
const TILES_PER_RECTANGLE: i32 = 210;
/// Steps between the middles of two rectangles, at least, unless they are meant to merge.
const SPACING: u8 = 10;
const MERGE_PERCENT: u32 = 40;
const LIT_PERCENT: u32 = 45;

pub(super) fn carve(builder: &mut LayoutBuilder, rng: &mut Rng) {
    let mut path = walk(builder, rng);
    rng.shuffle(&mut path);

    let mut seeded = builder.cells.map(|_| false);
    let mut middles: Vec<Pos> = Vec::new();
    for middle in path {
        if middles.len() as i32 > builder.area() / TILES_PER_RECTANGLE {
            break;
        }
        if middles.iter().any(|other| other.steps_to(middle) < SPACING) {
            continue;
        }
        middles.push(middle);
        let annex = rng
            .percent(MERGE_PERCENT)
            .then(|| middle.offset(rng.between(-3, 3), rng.between(-3, 3)));
        for centre in [Some(middle), annex].into_iter().flatten() {
            let (width, height) = (rng.between(5, 9), rng.between(5, 7));
            let tiles = rectangle(centre.offset(-width / 2, -height / 2), width, height);
            tiles.filter(|&pos| builder.is_carvable(pos)).for_each(|pos| seeded[pos] = true);
        }
    }
    // Slivers that the vault or the border cut off a rectangle are no chambers.
    for tiles in components(&seeded).into_iter().filter(|tiles| tiles.len() >= 12) {
        builder.carve(tiles.iter().copied());
        builder.chambers.push(Chamber { tiles, lit: rng.percent(LIT_PERCENT), secret: false });
    }
}

/// Digs straight runs from the first anchor, and gives the tiles that it dug.
fn walk(builder: &mut LayoutBuilder, rng: &mut Rng) -> Vec<Pos> {
    let wanted = builder.area() / TILES_PER_TUNNEL;
    let mut dug = Vec::new();
    let mut pos = builder.anchors[0];
    let mut heading = Dir::STRAIGHT[rng.below(4) as usize];
    for _ in 0..wanted {
        // A turn is as likely as it has rock ahead, which steers away from edges and old tunnels.
        let turns = [-2, 0, 2, 4].map(|turn| {
            let dir = heading.turned(turn);
            let room = room_ahead(builder, pos, dir);
            let rock = run(pos, dir, room).filter(|&tile| builder.is(tile, Cell::Rock)).count();
            let weight = if turn == 4 { 1 } else { 4 + (rock * rock) as u32 };
            ((dir, room), if room < PITCH { 0 } else { weight })
        });
        let Some((dir, room)) = rng.weighted(turns.into_iter()) else { break };
        heading = dir;
        for tile in run(pos, dir, PITCH * rng.between(1, room.min(LONGEST_RUN) / PITCH)) {
            if builder.is(tile, Cell::Rock) {
                builder.carve([tile]);
                dug.push(tile);
            }
            pos = tile;
        }
        if dug.len() as i32 >= wanted {
            break;
        }
    }
    dug
}

fn run(from: Pos, dir: Dir, length: i32) -> impl Iterator<Item = Pos> {
    let (dx, dy) = dir.delta();
    (1..=length).map(move |step| from.offset(dx * step, dy * step))
}

/// How far a tunnel can go before it comes up against the border or the vault.
fn room_ahead(builder: &LayoutBuilder, from: Pos, dir: Dir) -> i32 {
    let is_diggable = |pos| builder.is(pos, Cell::Rock) || builder.is(pos, Cell::Floor);
    run(from, dir, builder.area()).take_while(|&pos| square(pos, 1).all(is_diggable)).count() as i32
}
