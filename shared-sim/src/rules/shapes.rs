//! Which tiles a shape covers, and how long it takes to walk out of them.

use arena_protocol::{Angle, Dir, Point, Pos, Tick};

use super::game::{Game, Source};
use crate::content::primitives::Shape;
use crate::content::schema::AbilityDef;
use crate::space::motion::{Ground, step_ticks};
use crate::space::ray::Ray;
use crate::space::sight::within;

/// The stride that warnings allow for: that of a hero whom nothing slows.
const FREE_STRIDE: u8 = 5;
const TILE: i32 = Point::TILE as i32;

pub(super) fn degrees(degrees: i32) -> i32 {
    degrees * 256 / 360
}

fn disc(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> {
    let square = centre.offset(-radius, -radius).body((2 * radius + 1) as u8);
    square.filter(move |pos| within(pos.distance_squared(centre), radius))
}

impl Game<'_, '_> {
    /// The open tiles of an area shape, sorted, before any cover.
    pub fn tiles_of(
        &mut self,
        def: &AbilityDef,
        user: &Source,
        aim: Point,
        angle: Angle,
    ) -> Vec<Pos> {
        let (centre, reach) = (user.centre(), i32::from(user.reach));
        let gap = |pos: Pos| user.pos.nearest_of_body(user.size, pos).distance_squared(pos);
        let around = |range: i32| {
            let square = user.pos.offset(-range, -range).body(user.size + 2 * range as u8);
            square.filter(move |&pos| gap(pos) > 0 && within(gap(pos), range))
        };
        // How far along the aim a tile is, and how far to its side, in sixteenths.
        let project = |from: Point, pos: Pos| {
            let ((dx, dy), (ux, uy)) = (from.delta_to(pos.centre(1)), angle.vector());
            ((dx * ux + dy * uy) / Angle::UNIT, (dx * uy - dy * ux).abs() / Angle::UNIT)
        };
        let range = def.range.0;
        let line = |width: i32, spread: i32| {
            let inside = |&pos: &Pos| {
                let (along, aside) = project(centre, pos);
                along > 0 && aside * 2 <= width * TILE + 2 + along * spread / 30
            };
            around(range + reach).filter(inside).collect()
        };
        let mut tiles: Vec<Pos> = match def.shape {
            Shape::Cone { degrees: width } => {
                let inside = |pos: &Pos| {
                    i32::from(centre.angle_to(pos.centre(1)).gap_to(angle)) * 2 <= degrees(width.0)
                };
                around(range + reach).filter(inside).collect()
            }
            Shape::Line { width } => line(width.0, 0),
            // Only a monster's shots come here: they are marked, like all of its attacks.
            Shape::Shots { spread, .. } => line(1, spread.0),
            Shape::Nova { hole } => {
                let spared = |&pos: &Pos| hole > 0 && within(gap(pos), hole.into());
                let underfoot = user.pos.body(user.size).filter(|_| hole == 0 && user.size == 1);
                around(range + reach).filter(|pos| !spared(pos)).chain(underfoot).collect()
            }
            Shape::Path => {
                let run = self.run_of(user, angle, range).0;
                let swept = run.into_iter().flat_map(|pos| pos.body(user.size));
                swept.filter(|&pos| gap(pos) > 0).collect()
            }
            Shape::Circle { radius } => {
                disc(aim.tile(), radius.0 + reach * radius.0.min(1)).collect()
            }
            Shape::Across { length } => {
                let (dx, dy) = angle.dir().turned(2).delta();
                let half = length.0 / 2 + reach;
                (-half..=half).map(|along| aim.tile().offset(dx * along, dy * along)).collect()
            }
            Shape::OnEach { radius } => {
                let foes =
                    self.candidates(def, user).filter(|(_, foe)| within(gap(foe.pos), range));
                foes.flat_map(|(_, foe)| disc(foe.middle(), radius.0)).collect()
            }
            Shape::Scatter { count, radius, spread } => {
                let open: Vec<_> =
                    disc(aim.tile(), spread.0).filter(|&pos| !self.level.is_solid(pos)).collect();
                let rng = &mut self.run.rng.combat;
                let centres = (0..count.0).filter_map(|_| rng.pick(&open).copied());
                centres.flat_map(|centre| disc(centre, radius.0)).collect()
            }
            Shape::User | Shape::Target | Shape::Chain { .. } => Vec::new(),
        };
        tiles.retain(|&pos| !self.level.is_solid(pos));
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    /// The places that a charging body passes through, and the built wall that stops it, if one
    /// does. Rock gives way.
    pub fn run_of(&self, user: &Source, angle: Angle, range: i32) -> (Vec<Pos>, Option<Pos>) {
        let mut ray = Ray::new(user.pos.centre(1), angle);
        let mut run = vec![user.pos];
        for pos in (0..range).flat_map(|_| ray.advance(TILE)) {
            let mut body = pos.body(user.size);
            if let Some(wall) = body.clone().find(|&tile| self.level.built_wall(tile).is_some()) {
                return (run, Some(wall));
            }
            if body.any(|tile| self.level.is_solid(tile) && !self.tile(tile).diggable) {
                break;
            }
            run.push(pos);
        }
        (run, None)
    }

    /// The longest walk out of these sorted tiles, from any of them that has a way out.
    pub fn ticks_to_leave(&self, tiles: &[Pos]) -> Tick {
        let mut ticks = vec![Tick::MAX; tiles.len()];
        let mut inner_steps = Vec::new();
        for (index, &from) in tiles.iter().enumerate() {
            for dir in Dir::ALL.into_iter().filter(|&dir| self.level.can_step(from, 1, dir)) {
                let to = from.step(dir);
                let cost = step_ticks(FREE_STRIDE + self.tile(to).drag, dir);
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
}
