//! The fighting space of arena mode: open ground with a few pillars, and a wide way in.

use arena_protocol::{Angle, Pos};

use super::builder::{LayoutBuilder, disc, square};
use super::{BOSS_SIZE, Cell};
use crate::rng::Rng;

/// From the middle of the party to the middle of the boss, where the level is large enough.
const APPROACH_STEPS: i32 = 17;
const LARGEST_RADIUS: i32 = 9;
/// Keeps a centre far enough from the border for the boss's body.
const MARGIN: i32 = 3;
const LOBES: i32 = 7;
const PILLARS: i32 = 4;

/// Carves the space, and gives the middle of the party's spawn and the boss's place.
pub(super) fn reserve(builder: &mut LayoutBuilder, rng: &mut Rng) -> (Pos, Pos) {
    let (width, height) = builder.size();
    let radius = (width.min(height) / 4).min(LARGEST_RADIUS);
    let inside = |pos: Pos| {
        let clamp = |at: u8, side: i32| i32::from(at).clamp(MARGIN, side - 1 - MARGIN) as u8;
        Pos::new(clamp(pos.x, width), clamp(pos.y, height))
    };
    let middle =
        Pos::default().offset(width / 2 + rng.bell(width / 8), height / 2 + rng.bell(height / 8));
    let axis = Angle(rng.below(256) as u8);
    let (dx, dy) = axis.vector();
    let along = |steps: i32| {
        let longer = dx.abs().max(dy.abs());
        inside(middle.offset(dx * steps / longer, dy * steps / longer))
    };
    let (boss_pos, start) = (along(APPROACH_STEPS / 2), along(APPROACH_STEPS / 2 - APPROACH_STEPS));
    let centre = along(radius / 4);

    builder.carve(disc(centre, radius));
    for lobe in 0..LOBES {
        let towards = axis.turned(lobe * 256 / LOBES + rng.bell(16));
        let lobe_radius = rng.between(radius / 3, radius / 2 + 1);
        builder.carve(disc(inside(polar(centre, towards, radius - 1)), lobe_radius));
    }
    builder.carve(disc(boss_pos, radius / 2 + 1).chain(disc(start, 3)));

    let way: Vec<Pos> = (APPROACH_STEPS / 2 - APPROACH_STEPS..=APPROACH_STEPS / 2)
        .flat_map(|steps| square(along(steps), MARGIN - 1))
        .collect();
    builder.carve(way.iter().copied());
    for pillar in 0..PILLARS {
        let towards = axis.turned(32 + pillar * 256 / PILLARS + rng.bell(12));
        let corner = polar(centre, towards, radius - 2);
        let stands_free = |pos| builder.is(pos, Cell::Floor);
        if corner.offset(-1, -1).body(4).all(stands_free)
            && corner.body(2).all(|pos| !way.contains(&pos))
        {
            for pos in corner.body(2) {
                builder.cells[pos] = Cell::Rock;
                builder.protected[pos] = true;
            }
        }
    }

    builder.anchors = vec![centre, start];
    let half = i32::from(BOSS_SIZE / 2);
    (start, boss_pos.offset(-half, -half))
}

fn polar(centre: Pos, angle: Angle, distance: i32) -> Pos {
    let (dx, dy) = angle.vector();
    centre.offset(dx * distance / Angle::UNIT, dy * distance / Angle::UNIT)
}
