//! The `halls` generator: chambers that do not overlap, joined by L-shaped halls.

use arena_protocol::Pos;

use super::builder::{LayoutBuilder, disc, rectangle, square};
use super::{Cell, Chamber};
use crate::rng::Rng;

/// The level's tiles for each chamber.
const TILES_PER_CHAMBER: i32 = 270;
const TRIES_PER_CHAMBER: i32 = 25;
const LIT_PERCENT: u32 = 65;
/// How many chambers get a second hall, so that there is more than one way round.
const LOOP_PERCENT: u32 = 35;

struct Shape {
    floor: Vec<Pos>,
    hole: Vec<Pos>,
}

pub(super) fn carve(builder: &mut LayoutBuilder, rng: &mut Rng) {
    let (width, height) = builder.size();
    let wanted = (builder.area() / TILES_PER_CHAMBER).max(2);
    let mut stops = builder.anchors.clone();
    for _ in 0..wanted * TRIES_PER_CHAMBER {
        let centre = Pos::default().offset(rng.between(3, width - 4), rng.between(3, height - 4));
        let Shape { floor, hole } = roll_shape(centre, rng);
        let is_untouched = |pos| builder.is_spare_rock(pos);
        if !floor.iter().all(|&pos| square(pos, 2).all(is_untouched)) {
            continue;
        }
        hole.into_iter().for_each(|pos| builder.protected[pos] = true);
        builder.carve(floor.iter().copied());
        let lit = rng.percent(LIT_PERCENT);
        builder.chambers.push(Chamber { tiles: floor, lit, secret: false });
        stops.push(centre);
        if builder.chambers.len() as i32 == wanted {
            break;
        }
    }
    join(builder, stops, rng);
}

fn roll_shape(centre: Pos, rng: &mut Rng) -> Shape {
    match rng.below(10) {
        0..5 => {
            let (width, height) = (rng.between(7, 13), rng.between(5, 9));
            let corner = centre.offset(-width / 2, -height / 2);
            Shape { floor: rectangle(corner, width, height).collect(), hole: Vec::new() }
        }
        5..7 => Shape { floor: disc(centre, rng.between(3, 5)).collect(), hole: Vec::new() },
        _ => {
            let radius = rng.between(4, 6);
            let hole: Vec<Pos> = disc(centre, radius - 3).collect();
            Shape { floor: disc(centre, radius).filter(|pos| !hole.contains(pos)).collect(), hole }
        }
    }
}

/// Digs the shortest tree of halls over `stops`, and a few halls more.
fn join(builder: &mut LayoutBuilder, stops: Vec<Pos>, rng: &mut Rng) {
    // Each stop that is still to be joined, with the two joined stops that are nearest to it.
    let mut waiting: Vec<_> = stops[1..].iter().map(|&stop| (stop, [stops[0]; 2])).collect();
    while let Some(index) =
        (0..waiting.len()).min_by_key(|&i| waiting[i].0.distance_squared(waiting[i].1[0]))
    {
        let (stop, [nearest, second]) = waiting.swap_remove(index);
        dig_hall(builder, stop, nearest, rng);
        if second != nearest && rng.percent(LOOP_PERCENT) {
            dig_hall(builder, stop, second, rng);
        }
        for (other, near) in &mut waiting {
            let mut ranked = [near[0], near[1], stop];
            ranked.sort_by_key(|&pos| other.distance_squared(pos));
            *near = [ranked[0], ranked[1]];
        }
    }
}

/// A hall that meets a ring's hole stops there: the ring itself leads round.
fn dig_hall(builder: &mut LayoutBuilder, from: Pos, to: Pos, rng: &mut Rng) {
    let leg = |a: Pos, b: Pos| {
        let (dx, dy) = a.delta_to(b);
        rectangle(Pos::new(a.x.min(b.x), a.y.min(b.y)), dx.abs() + 1, dy.abs() + 1)
    };
    let mut halls = [Pos::new(from.x, to.y), Pos::new(to.x, from.y)]
        .map(|bend| leg(from, bend).chain(leg(bend, to)));
    rng.shuffle(&mut halls);
    let [first, second] = halls;
    let meets_vault = first.clone().any(|pos| builder.is(pos, Cell::VaultWall));
    builder.carve(if meets_vault { second } else { first });
}
