//! A ward that falls only while runes far apart are all held, by heroes or by built walls.

use arena_protocol::{Angle, Pos, Role, Tick, Tone};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::aiming::point_along;
use super::game::Game;
use crate::content::schema::Ward;
use crate::space::motion::Ground;

/// Tiles from the boss.
const DISTANCE: i32 = 6;
/// Runes are looked at this often, as each look may send a status.
const CHECK_EVERY: Tick = 3;

#[derive(Default)]
pub(crate) struct Runes {
    move_at: Tick,
}

/// One for every two heroes standing, and one more.
fn runes_for(standing: usize) -> usize {
    standing / 2 + 1
}

impl Game<'_, '_> {
    fn runes(&self) -> Vec<(Entity, Body)> {
        self.everybody().filter(|(_, body)| body.role == Role::Rune).collect()
    }

    pub fn clear_runes(&mut self) {
        self.runes().into_iter().for_each(|(rune, _)| self.remove(rune));
    }

    pub fn tend_runes(&mut self, boss: Entity, body: &Body) {
        let (now, held) = (self.now(), self.content().builtin.held);
        let ward =
            self.phase().and_then(|phase| phase.ward).filter(|_| now.is_multiple_of(CHECK_EVERY));
        let (Some(ward), Some(fight)) = (ward, &mut self.run.fight) else { return };
        let must_move = fight.runes.move_at <= now;
        let (mut runes, wanted) = (self.runes(), runes_for(self.standing().count()));
        if must_move || runes.is_empty() {
            self.clear_runes();
            self.raise_runes(ward, body, wanted);
            return self.set_ward(boss, ward, true);
        }
        let is_held = |game: &Self, rune| game.fighters.get(rune).is_ok_and(|rune| rune.has(held));
        runes.sort_by_key(|&(rune, _)| !is_held(self, rune));
        runes.drain(wanted.min(runes.len())..).for_each(|(rune, _)| self.remove(rune));
        for &(rune, Body { pos, .. }) in &runes {
            if self.level.built_wall(pos).is_some()
                || self.standing().any(|(_, hero)| hero.pos == pos)
            {
                self.add_status(rune, held, ward.linger.0 + CHECK_EVERY, &self.source(rune));
            } else if self.level.is_solid(pos) {
                self.clear_ground(std::iter::once(pos));
            }
        }
        self.set_ward(boss, ward, !runes.iter().all(|&(rune, _)| is_held(self, rune)));
    }

    fn set_ward(&mut self, boss: Entity, ward: Ward, up: bool) {
        if up == self.fighters.get(boss).is_ok_and(|fighter| fighter.has(ward.status)) {
            return;
        }
        if up {
            self.add_status(boss, ward.status, Tick::MAX, &self.source(boss));
        } else {
            self.end_statuses(boss, |active| active.status == ward.status);
            self.log(Tone::Good, "The runes are held: the ward falls!", &[]);
        }
    }

    fn raise_runes(&mut self, ward: Ward, boss: &Body, count: usize) {
        let first = self.run.rng.monsters.below(256) as i32;
        let mut placed: Vec<Pos> = Vec::new();
        for index in 0..count as i32 {
            let angle = Angle(0).turned(first + index * 256 / count as i32);
            let wanted = point_along(boss.centre(), angle, DISTANCE).tile();
            let near =
                boss.middle().offset(-DISTANCE - 2, -DISTANCE - 2).body(2 * DISTANCE as u8 + 5);
            let suits = |&pos: &Pos| {
                self.tile(pos).buildable
                    && !boss.covers(pos)
                    && placed.iter().all(|other| other.steps_to(pos) > 2)
                    && self.level.vault.as_ref().is_none_or(|vault| vault.interior.contains(pos))
            };
            // Near the boss's own open ground, for choice, rather than across a ridge of rock.
            let cost = |pos: &Pos| {
                let is_walled = self.level.wall_between(boss.centre(), pos.centre(1)).is_some();
                pos.distance_squared(wanted) + if is_walled { 12 } else { 0 }
            };
            placed.extend(near.filter(suits).min_by_key(cost));
        }
        placed.into_iter().for_each(|pos| _ = self.spawn_at(ward.rune, pos));
        let move_at = self.now() + ward.moves_every.0;
        if let Some(fight) = &mut self.run.fight {
            fight.runes.move_at = move_at;
        }
    }
}
