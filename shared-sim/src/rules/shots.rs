//! Heroes' shots: they fly at any angle and test every tile that they cross.

use arena_protocol::{ActorId, Angle, Pos, Shot, ShotKindId, Tick};
use bevy_ecs::prelude::Entity;

use super::game::{Game, Source};
use super::shapes::degrees;
use crate::content::primitives::Shape;
use crate::content::schema::AbilityDef;
use crate::content::stats::Stat;
use crate::space::ray::Ray;

/// How far extra shots fan out from the aim, in 256ths of a turn.
const FAN: i32 = 7;
/// Half a tile, so that no tile is jumped.
const HOP: i32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Flight {
    kind: ShotKindId,
    source: Source,
    pub ray: Ray,
    /// In sixteenths of a tile.
    range_left: i32,
    pierces: u8,
    bounces: u8,
    struck: Vec<Entity>,
    /// As clients know it, for as long as it stays in sight on this heading.
    pub shown: Option<Shot>,
}

pub(super) fn fly_shots(game: &mut Game) {
    let mut shots = std::mem::take(&mut game.pending.shots);
    shots.retain_mut(|shot| game.fly(shot));
    game.pending.shots = shots;
}

impl Game<'_, '_> {
    pub fn fire(&mut self, def: &AbilityDef, source: &Source, angle: Angle) {
        let Shape::Shots { shot: kind, count, spread } = def.shape else { return };
        let count_of = |stat| source.entity.map_or(0, |user| self.stat(user, stat).clamp(0, 8));
        let (pierces, bounces) = (count_of(Stat::Pierce) as u8, count_of(Stat::Bounces) as u8);
        for index in 0..count.0 + count_of(Stat::ExtraShots) {
            let extra = index + 1 - count.0;
            let turn = match extra {
                ..=0 => self.run.rng.combat.bell(degrees(spread.0)),
                _ => FAN * (extra + 1) / 2 * if extra % 2 == 0 { -1 } else { 1 },
            };
            let (origin, angle) = (source.centre().tile(), angle.turned(turn));
            let owner = if source.echo { ActorId::NOBODY } else { source.id };
            let shown = Some(Shot { kind, owner, origin, angle, fired: self.now() });
            self.pending.shots.push(Flight {
                kind,
                source: *source,
                ray: Ray::new(origin.centre(1), angle),
                range_left: (def.range.0 + 2 * i32::from(source.reach)) * 16,
                pierces,
                bounces,
                struck: Vec::new(),
                shown,
            });
        }
    }

    /// Returns whether it flies on.
    fn fly(&mut self, shot: &mut Flight) -> bool {
        if shot.shown.is_some_and(|shown| shown.fired == self.now()) {
            // A web on the shooter's own tile is in the way of every shot.
            return self.pass_through(shot, shot.ray.tile());
        }
        let mut distance = self.content()[shot.kind].speed.0.min(shot.range_left);
        shot.range_left -= distance;
        while distance > 0 {
            let mut last = shot.ray.tile();
            for tile in shot.ray.advance(distance.min(HOP)) {
                if self.level.is_solid(tile) {
                    return shot.bounce(last, tile);
                }
                if !self.pass_through(shot, tile) {
                    return false;
                }
                last = tile;
            }
            distance -= HOP;
        }
        shot.range_left > 0
    }

    /// Hits whoever is on the tile. Returns whether the shot flies on.
    fn pass_through(&mut self, shot: &mut Flight, tile: Pos) -> bool {
        let Some(def) = shot.source.ability.map(|ability| &self.content()[ability]) else {
            return false;
        };
        let in_the_way = self.everybody().find(|&(entity, body)| {
            body.covers(tile)
                && Some(body.side()) != shot.source.side
                && self.is_target(entity)
                && !shot.struck.contains(&entity)
        });
        let Some((target, _)) = in_the_way else { return true };
        self.affect(target, &def.effects, &shot.source);
        shot.struck.push(target);
        shot.struck.len() <= usize::from(shot.pierces)
    }
}

impl Flight {
    /// Describes it from where it is now, so as not to tell where it has been.
    pub fn sighted(&self, now: Tick) -> Shot {
        let (origin, angle) = (self.ray.tile(), self.ray.angle);
        Shot { kind: self.kind, owner: ActorId::NOBODY, origin, angle, fired: now }
    }

    fn bounce(&mut self, from: Pos, wall: Pos) -> bool {
        let Some(bounces) = self.bounces.checked_sub(1) else { return false };
        let mirror: u8 = if from.x == wall.x { 0 } else { 128 };
        self.ray = Ray::new(from.centre(1), Angle(mirror.wrapping_sub(self.ray.angle.0)));
        (self.bounces, self.shown) = (bounces, None);
        true
    }
}
