//! How monsters move: down a distance map, through what is in the way, or away from heroes.

use arena_protocol::{Dir, Pos, Role, Tick};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::game::Game;
use super::ground::Level;
use crate::space::motion::{Ground, step_ticks};

/// How far an ordinary monster will walk round.
const LONGEST_WALK: u8 = 70;
/// What one blow does to a built wall, and the ticks between blows, for a boss and for the rest.
const SMASH: (u32, Tick) = (30, 18);
const GNAW: (u32, Tick) = (8, 24);
/// Ticks until a monster that could not move tries again.
pub(super) const IDLE: Tick = 6;

impl Level {
    /// Whether walls allow the step. Corners are not cut.
    pub fn can_step(&self, from: Pos, size: u8, dir: Dir) -> bool {
        let (dx, dy) = dir.delta();
        self.fits(from.step(dir), size)
            && (!dir.is_diagonal()
                || self.fits(from.offset(dx, 0), size) && self.fits(from.offset(0, dy), size))
    }
}

impl Game<'_, '_> {
    /// Makes one move toward `goal`, and gives the ticks that it takes.
    pub fn chase(&mut self, entity: Entity, body: &Body, goal: Pos) -> Tick {
        if self.stride(entity) == 0 {
            return IDLE;
        }
        let breaks_rock = body.role == Role::Boss || self.content()[body.kind].digs;
        let (dx, dy) = body.nearest(goal).delta_to(goal);
        let straight = (dx.abs() + dy.abs()).min(120) as u8;
        let limit = if breaks_rock { straight + straight / 2 + 6 } else { LONGEST_WALK };
        let map = self.level.distances(goal, body.size, body.pos, limit);
        let here = map.steps(body.pos).filter(|&steps| steps <= limit);
        let around = Dir::ALL.map(|dir| (map.steps(body.pos.step(dir)), dir));
        let Some(here) = here else { return self.break_toward(entity, body, goal, breaks_rock) };

        let nearer = around
            .into_iter()
            .filter_map(|(steps, dir)| Some((steps.filter(|&steps| steps < here)?, dir)));
        let best =
            nearer.filter(|&(_, dir)| self.may_step(body, dir)).min_by_key(|&(steps, dir)| {
                (steps, body.pos.step(dir).nearest_of_body(body.size, goal).distance_squared(goal))
            });
        match best {
            Some((_, dir)) => self.take_step(entity, body, dir),
            // Others are in the way, so sidle round them.
            None if here > 1 && body.size == 1 => self.wander(entity, body),
            None => IDLE,
        }
    }

    /// Heads straight for the goal, hitting what stands in the way.
    fn break_toward(&mut self, entity: Entity, body: &Body, goal: Pos, breaks_rock: bool) -> Tick {
        let (dx, dy) = body.middle().delta_to(goal);
        let mut ways = [Dir::of_signs(dx, 0), Dir::of_signs(0, dy)];
        if dy.abs() > dx.abs() {
            ways.reverse();
        }
        for dir in ways.into_iter().flatten() {
            if self.may_step(body, dir) {
                return self.take_step(entity, body, dir);
            }
            let ahead = body.pos.step(dir).body(body.size);
            let solid: Vec<_> = ahead.filter(|&tile| self.level.is_solid(tile)).collect();
            let is_built = |tile| self.level.built_wall(tile).is_some();
            let gives = |&tile: &Pos| is_built(tile) || breaks_rock && self.tile(tile).diggable;
            if solid.is_empty() || !solid.iter().all(gives) {
                continue;
            }
            let (built, rock): (Vec<_>, Vec<_>) =
                solid.into_iter().partition(|&tile| is_built(tile));
            let (damage, ticks) = if breaks_rock { SMASH } else { GNAW };
            built.into_iter().for_each(|wall| self.damage_wall(wall, damage));
            self.clear_ground(rock.into_iter());
            self.edit_body(entity, |body| body.facing = dir);
            return ticks;
        }
        IDLE
    }

    /// `None` if no step leads further away.
    pub fn flee(&mut self, entity: Entity, body: &Body, threat: Pos) -> Option<Tick> {
        let distance = |pos: Pos| pos.distance_squared(threat);
        let open = Dir::ALL.into_iter().filter(|&dir| self.may_step(body, dir));
        let best = open.max_by_key(|&dir| distance(body.pos.step(dir)));
        let dir = best.filter(|&dir| distance(body.pos.step(dir)) > distance(body.pos))?;
        Some(self.take_step(entity, body, dir))
    }

    pub fn wander(&mut self, entity: Entity, body: &Body) -> Tick {
        let dir = Dir::ALL[self.run.rng.monsters.below(8) as usize];
        if self.may_step(body, dir) { self.take_step(entity, body, dir) } else { IDLE }
    }

    /// A boss wades through its minions; nobody walks over a hero.
    fn may_step(&self, body: &Body, dir: Dir) -> bool {
        let to = body.pos.step(dir);
        let is_taken = |tile| !body.covers(tile) && self.level.is_crowded(tile);
        self.level.can_step(body.pos, body.size, dir)
            && (body.role == Role::Boss || !to.body(body.size).any(is_taken))
            && !self.hero_within(to, body.size)
    }

    fn take_step(&mut self, entity: Entity, body: &Body, dir: Dir) -> Tick {
        let (stride, to) = (self.stride(entity), body.pos.step(dir));
        if stride == 0 {
            return IDLE;
        }
        let wades = body.size == 1 && !self.content()[body.kind].flies;
        let drag = if wades { self.tile(to).drag } else { 0 };
        self.edit_crowd(entity, |body| (body.pos, body.facing) = (to, dir));
        self.arrive(entity);
        step_ticks(stride + drag, dir)
    }
}
