//! How monsters move: down a distance map, through what is in the way, or away from heroes.

use arena_protocol::{Dir, Pos, Tick};
use bevy_ecs::prelude::*;

use crate::rng::Rng;
use crate::rules::components::{Body, Boss, Brain, Facing, Fighter};
use crate::rules::messages::{Arrived, MoveMonster, Way};
use crate::rules::resources::{Clock, Rngs};
use crate::rules::terrain::{Level, Paths};
use crate::space::motion::{Ground, step_ticks};

/// Ticks until a monster that could not move tries again.
pub(crate) const IDLE: Tick = 6;
/// How many steps an ordinary monster will walk round.
const LONGEST_WALK: u8 = 70;
/// What one blow does to a built wall and the ticks between blows, for what digs and for the rest.
const SMASH: (u32, Tick) = (30, 18);
const GNAW: (u32, Tick) = (8, 24);

enum Move {
    Step(Dir),
    /// Strikes these solid tiles.
    Break(Dir, Vec<Pos>),
}

/// A monster as it looks for its next move.
struct Mover<'a> {
    level: &'a Level,
    body: Body,
    /// A boss wades through its minions.
    is_boss: bool,
    digs: bool,
}

pub(crate) fn move_monsters(
    mut moves: MessageReader<MoveMonster>,
    clock: Res<Clock>,
    mut monsters: Query<(&mut Body, &mut Facing, &mut Brain, &Fighter, Has<Boss>)>,
    (mut level, mut paths): (ResMut<Level>, ResMut<Paths>),
    mut rngs: ResMut<Rngs>,
    mut arrivals: MessageWriter<Arrived>,
) {
    for &MoveMonster { monster, way } in moves.read() {
        let Ok((mut body, mut facing, mut brain, fighter, is_boss)) = monsters.get_mut(monster)
        else {
            continue;
        };
        let (def, stride) = (&level.content()[body.kind], fighter.stride(level.content(), &body));
        let (digs, wades) = (is_boss || def.digs, body.size == 1 && !def.flies);
        let mover = Mover { level: &level, body: *body, is_boss, digs };
        let chosen = match way {
            _ if stride == 0 => None,
            Way::Toward(goal) => mover.chase(goal, &mut paths, &mut rngs.monsters),
            Way::AwayFrom(threat) => mover.flee(threat),
            Way::Tunnelling(goal) => mover.tunnel(goal),
            Way::Random => mover.wander(&mut rngs.monsters),
        };
        let takes = match chosen {
            None => IDLE,
            Some(Move::Step(dir)) => {
                let pos = body.pos.step(dir);
                level.smash(pos.body(body.size));
                level.move_body(&mut body, pos);
                facing.0 = dir;
                arrivals.write(Arrived { actor: monster, pos });
                step_ticks(stride + if wades { level.tile(pos).drag } else { 0 }, dir)
            }
            Some(Move::Break(dir, tiles)) => {
                let (damage, ticks) = if digs { SMASH } else { GNAW };
                for tile in tiles {
                    match level.built_wall(tile) {
                        Some(_) => level.damage_wall(tile, damage),
                        None => level.dig(tile, None),
                    }
                }
                facing.0 = dir;
                ticks
            }
        };
        brain.thinks_at = clock.now + takes;
    }
}

impl Mover<'_> {
    fn chase(&self, goal: Pos, paths: &mut Paths, rng: &mut Rng) -> Option<Move> {
        let Body { pos, size, .. } = self.body;
        let (dx, dy) = self.body.nearest(goal).delta_to(goal);
        let straight = (dx.abs() + dy.abs()).min(120) as u8;
        let limit = if self.digs { straight + straight / 2 + 6 } else { LONGEST_WALK };
        let map = paths.toward(self.level, goal, size, pos, limit);
        let Some(here) = map.steps(pos).filter(|&steps| steps <= limit) else {
            return self.break_toward(goal);
        };
        let around = Dir::ALL.into_iter().filter_map(|dir| Some((map.steps(pos.step(dir))?, dir)));
        let nearer = around.filter(|&(steps, dir)| steps < here && self.may_step(dir));
        let best = nearer.min_by_key(|&(steps, dir)| {
            (steps, pos.step(dir).nearest_of_body(size, goal).distance_squared(goal))
        });
        match best {
            Some((_, dir)) => Some(Move::Step(dir)),
            // Others are in the way, so it tries to get round them.
            None if here > 1 && size == 1 => self.wander(rng),
            None => None,
        }
    }

    /// Heads straight for the goal, hitting what stands in the way.
    fn break_toward(&self, goal: Pos) -> Option<Move> {
        let (level, (dx, dy)) = (self.level, self.body.middle().delta_to(goal));
        let mut ways = [Dir::of_signs(dx, 0), Dir::of_signs(0, dy)];
        if dy.abs() > dx.abs() {
            ways.reverse();
        }
        ways.into_iter().flatten().find_map(|dir| {
            if self.may_step(dir) {
                return Some(Move::Step(dir));
            }
            let ahead = self.body.pos.step(dir).body(self.body.size);
            let solid: Vec<_> = ahead.filter(|&tile| level.is_solid(tile)).collect();
            let gives_way = |&tile: &Pos| {
                level.built_wall(tile).is_some() || self.digs && level.def(tile).diggable
            };
            (!solid.is_empty() && solid.iter().all(gives_way)).then_some(Move::Break(dir, solid))
        })
    }

    /// Only a monster that is boxed in crosses other monsters or attacks a built wall.
    fn tunnel(&self, goal: Pos) -> Option<Move> {
        let Self { level, body, .. } = self;
        let is_soft = |pos: Pos| {
            pos.body(body.size).all(|it| !level.is_sealed(it) && level.built_wall(it).is_none())
        };
        let is_open = |dir: &Dir| {
            let ((dx, dy), to) = (dir.delta(), body.pos.step(*dir));
            [to, body.pos.offset(dx, 0), body.pos.offset(0, dy)].into_iter().all(is_soft)
                && !level.hero_within(to, body.size)
        };
        let cost = |dir: &Dir| {
            let to = body.pos.step(*dir);
            let crosses = to.body(body.size).any(|it| !body.covers(it) && level.is_blocked(it));
            (crosses, to.distance_squared(goal))
        };
        let best = Dir::ALL.into_iter().filter(is_open).min_by_key(cost);
        best.map(Move::Step).or_else(|| self.break_toward(goal))
    }

    fn flee(&self, threat: Pos) -> Option<Move> {
        let distance = |dir| self.body.pos.step(dir).distance_squared(threat);
        let best =
            Dir::ALL.into_iter().filter(|&dir| self.may_step(dir)).max_by_key(|&dir| distance(dir));
        best.filter(|&dir| distance(dir) > self.body.pos.distance_squared(threat)).map(Move::Step)
    }

    fn wander(&self, rng: &mut Rng) -> Option<Move> {
        rng.pick(&Dir::ALL).copied().filter(|&dir| self.may_step(dir)).map(Move::Step)
    }

    /// Nobody walks over a hero.
    fn may_step(&self, dir: Dir) -> bool {
        let (Self { level, body, .. }, to) = (self, self.body.pos.step(dir));
        let is_taken = |tile| !body.covers(tile) && level.is_blocked(tile);
        level.can_step(body.pos, body.size, dir)
            && (self.is_boss || !to.body(body.size).any(is_taken))
            && !level.hero_within(to, body.size)
    }
}
