//! Which tiles a shape covers, which of them walls shield, and how long it takes to leave them.

use arena_protocol::{Angle, Dir, Point, Pos, Tick};

use super::targeting::candidates;
use crate::content::primitives::Shape;
use crate::content::schema::AbilityDef;
use crate::rng::Rng;
use crate::rules::casts::Cast;
use crate::rules::components::Source;
use crate::rules::fighters::Fighters;
use crate::rules::terrain::{BuiltWall, FREE_STRIDE, Level};
use crate::space::geometry::{degrees, disc};
use crate::space::motion::step_ticks;
use crate::space::ray::Ray;
use crate::space::sight::within;

const TILE: i32 = Point::TILE as i32;

/// The tiles of an area shape, sorted, before any cover.
pub(crate) fn tiles_of(cast: &Cast, level: &Level, fighters: &Fighters, rng: &mut Rng) -> Vec<Pos> {
    let (def, Cast { source: user, aim, angle, .. }) = (&level.content()[cast.ability], *cast);
    let (centre, reach, range) = (user.centre(), i32::from(user.reach), def.range.0);
    let gap = |pos: Pos| user.pos.nearest_of_body(user.size, pos).distance_squared(pos);
    let around = |range: i32| {
        let square = user.pos.offset(-range, -range).body(user.size + 2 * range as u8);
        square.filter(move |&pos| gap(pos) > 0 && within(gap(pos), range))
    };
    let line = |width: i32, spread: i32| {
        let is_inside = |&pos: &Pos| {
            // How far along the aim the tile is, and how far to its side, in sixteenths.
            let ((dx, dy), (ux, uy)) = (centre.delta_to(pos.centre(1)), angle.vector());
            let along = (dx * ux + dy * uy) / Angle::UNIT;
            let aside = (dx * uy - dy * ux).abs() / Angle::UNIT;
            along > 0 && aside * 2 <= width * TILE + 2 + along * spread / 30
        };
        around(range + reach).filter(is_inside).collect()
    };
    let mut tiles: Vec<Pos> = match def.shape {
        Shape::Cone { degrees: width } => {
            let is_inside = |pos: &Pos| {
                i32::from(centre.angle_to(pos.centre(1)).gap_to(angle)) * 2 <= degrees(width.0)
            };
            around(range + reach).filter(is_inside).collect()
        }
        Shape::Line { width } => line(width.0, 0),
        // Only a monster's shots come here, because all of its attacks get a warning.
        Shape::Shots { spread, .. } => line(1, spread.0),
        Shape::Nova { hole } => {
            let is_spared = |&pos: &Pos| hole > 0 && within(gap(pos), hole.into());
            let underfoot = user.pos.body(user.size).filter(|_| hole == 0 && user.size == 1);
            around(range + reach).filter(|pos| !is_spared(pos)).chain(underfoot).collect()
        }
        Shape::Path => {
            let path = charge_path(level, &user, angle, range).0;
            let swept = path.into_iter().flat_map(|pos| pos.body(user.size));
            swept.filter(|&pos| gap(pos) > 0).collect()
        }
        Shape::Circle { radius } => disc(aim.tile(), radius.0 + reach * radius.0.min(1)).collect(),
        Shape::Across { length } => across(aim.tile(), angle, length.0 / 2 + reach).collect(),
        Shape::OnEach { radius } => {
            let foes = candidates(fighters, def, &user);
            let near = foes.filter(|foe| within(gap(foe.body.pos), range));
            near.flat_map(|foe| disc(foe.body.middle(), radius.0)).collect()
        }
        Shape::Scatter { count, radius, spread } => {
            let open: Vec<_> =
                disc(aim.tile(), spread.0).filter(|&pos| !level.is_solid(pos)).collect();
            let centres = (0..count.0).filter_map(|_| rng.pick(&open).copied());
            centres.flat_map(|centre| disc(centre, radius.0)).collect()
        }
        Shape::Cross { length } => {
            let arms = (-length.0..=length.0).flat_map(|along| [(along, 0), (0, along)]);
            arms.map(|(dx, dy)| aim.tile().offset(dx, dy)).collect()
        }
        Shape::Ring { radius, hole } => {
            let is_spared = |pos: &Pos| within(pos.distance_squared(aim.tile()), hole.0);
            disc(aim.tile(), radius.0 + reach).filter(|pos| !is_spared(pos)).collect()
        }
        Shape::AroundWalls { radius } => {
            let near = level.built_walls().filter(|wall| within(gap(wall.pos), range));
            near.flat_map(|wall| disc(wall.pos, radius.0)).collect()
        }
        Shape::User | Shape::Target | Shape::Chain { .. } | Shape::Party(_) => Vec::new(),
    };
    tiles.retain(|&pos| is_reached(def, level, pos));
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

/// A shape covers open tiles, and rock too if the ability digs.
fn is_reached(def: &AbilityDef, level: &Level, pos: Pos) -> bool {
    !level.is_solid(pos) || def.digs() && level.is_rock(pos)
}

/// A row through `middle`, square to the angle.
pub(crate) fn across(middle: Pos, angle: Angle, half: i32) -> impl Iterator<Item = Pos> {
    let (dx, dy) = angle.dir().turned(2).delta();
    (-half..=half).map(move |along| middle.offset(dx * along, dy * along))
}

/// Where the force of an ability comes from.
pub(crate) fn origin_of(cast: &Cast, level: &Level) -> Point {
    match level.content()[cast.ability].shape {
        Shape::Circle { .. } | Shape::Cross { .. } | Shape::Ring { .. } => {
            cast.aim.tile().centre(1)
        }
        _ => cast.source.centre(),
    }
}

/// Takes away the tiles that walls shield.
pub(crate) fn apply_cover(cast: &Cast, level: &Level, tiles: &mut Vec<Pos>) {
    let def = &level.content()[cast.ability];
    if def.shape == Shape::Path {
        let path = charge_path(level, &cast.source, cast.angle, def.range.0).0;
        tiles.retain(|&tile| path.iter().any(|pos| pos.body_covers(cast.source.size, tile)));
    }
    let (origin, is_stopped) = (origin_of(cast, level), def.is_stopped_by_walls());
    tiles.retain(|&pos| {
        is_reached(def, level, pos) && (!is_stopped || level.has_line(origin, pos.centre(1)))
    });
}

/// The places that a charging body passes through, and the built wall that stops it, if one does.
/// Rock gives way.
pub(crate) fn charge_path(
    level: &Level,
    user: &Source,
    angle: Angle,
    range: i32,
) -> (Vec<Pos>, Option<BuiltWall>) {
    let mut ray = Ray::new(user.pos.centre(1), angle);
    let mut path = vec![user.pos];
    for pos in (0..range).flat_map(|_| ray.advance(TILE)) {
        let mut body = pos.body(user.size);
        if let Some(wall) = body.clone().find_map(|tile| level.built_wall(tile)) {
            return (path, Some(wall));
        }
        if body.any(|tile| level.is_sealed(tile)) {
            break;
        }
        path.push(pos);
    }
    (path, None)
}

/// The longest walk out of these sorted tiles, from any of them that has a way out.
pub(crate) fn ticks_to_leave(level: &Level, tiles: &[Pos]) -> Tick {
    let mut ticks = vec![Tick::MAX; tiles.len()];
    let mut inner_steps = Vec::new();
    for (index, &from) in tiles.iter().enumerate() {
        for dir in Dir::ALL.into_iter().filter(|&dir| level.can_step(from, 1, dir)) {
            let to = from.step(dir);
            let cost = step_ticks(FREE_STRIDE + level.def(to).drag.0 as u8, dir);
            match tiles.binary_search(&to) {
                Ok(next) => inner_steps.push((index, next, cost)),
                Err(_) => ticks[index] = ticks[index].min(cost),
            }
        }
    }
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for &(index, next, cost) in &inner_steps {
            let by_next = ticks[next].saturating_add(cost);
            improved |= by_next < ticks[index];
            ticks[index] = ticks[index].min(by_next);
        }
        inner_steps.reverse();
    }
    ticks.into_iter().filter(|&ticks| ticks != Tick::MAX).max().unwrap_or(0)
}
