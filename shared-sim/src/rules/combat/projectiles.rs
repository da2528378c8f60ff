//! Heroes' shots. They fly at any angle and test every tile that they cross.

use arena_protocol::{ActorId, Angle, Pos, Shot, ShotKindId, Tick};
use bevy_ecs::prelude::*;

use super::strikes::Striker;
use crate::content::primitives::Shape;
use crate::content::schema::AbilityDef;
use crate::content::stats::{Stat, Stats};
use crate::rng::Rng;
use crate::rules::casts::Cast;
use crate::rules::components::Source;
use crate::rules::fighters::Fighters;
use crate::rules::resources::{Clock, Ids};
use crate::rules::terrain::Level;
use crate::space::geometry::degrees;
use crate::space::motion::Ground;
use crate::space::ray::Ray;

/// How far extra shots fan out from the aim, in 256ths of a turn.
const FAN: i32 = 7;
/// In sixteenths of a tile: short enough that no tile is jumped.
const HOP: i32 = 8;
/// The oldest beyond this many vanish, which bounds a tick's work whatever the content does.
const MAX_PROJECTILES: usize = 256;

#[derive(Component, Clone, Debug, Hash)]
pub(crate) struct Projectile {
    pub id: u32,
    /// As clients know it, for as long as it stays in sight on this heading.
    pub shown: Option<Shot>,
    kind: ShotKindId,
    cast: Cast,
    ray: Ray,
    /// In sixteenths of a tile.
    range_left: i32,
    pierces: u8,
    bounces: u8,
    struck: Vec<ActorId>,
}

/// The projectiles of one cast by a user with these stats.
pub(super) fn volley(
    cast: &Cast,
    def: &AbilityDef,
    stats: &Stats,
    rng: &mut Rng,
    ids: &mut Ids,
) -> Vec<Projectile> {
    let Shape::Shots { shot: kind, count, spread, pierce, bounces } = def.shape else {
        return Vec::new();
    };
    let (source, count_of) = (cast.source, |stat| stats.count(stat).min(Source::MAX_SHOT_BONUS));
    let projectile = |index: i32| {
        let extra = index + 1 - count.0;
        let turn = match extra {
            ..=0 => rng.bell(degrees(spread.0)),
            _ => FAN * (extra + 1) / 2 * if extra % 2 == 0 { -1 } else { 1 },
        };
        let (origin, angle) = (source.centre().tile(), cast.angle.turned(turn));
        let owner = if source.is_secondary { ActorId::NOBODY } else { source.id };
        Projectile {
            id: ids.projectile(),
            shown: Some(Shot { kind, owner, origin, angle, fired: cast.at }),
            kind,
            cast: *cast,
            ray: Ray::new(origin.centre(1), angle),
            range_left: (def.range.0 + 2 * i32::from(source.reach)) * 16,
            pierces: count_of(Stat::Pierce) + pierce.0 as u8,
            bounces: count_of(Stat::Bounces) + bounces.0 as u8,
            struck: Vec::new(),
        }
    };
    (0..count.0 + i32::from(count_of(Stat::ExtraShots))).map(projectile).collect()
}

pub(crate) fn move_projectiles(
    mut commands: Commands,
    (clock, level): (Res<Clock>, Res<Level>),
    fighters: Fighters,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    mut striker: Striker,
) {
    let mut projectiles: Vec<_> = projectiles.iter_mut().collect();
    projectiles.sort_unstable_by_key(|(_, projectile)| projectile.id);
    let excess = projectiles.len().saturating_sub(MAX_PROJECTILES);
    for (index, (entity, mut projectile)) in projectiles.into_iter().enumerate() {
        if index < excess || !projectile.fly(clock.now, &level, &fighters, &mut striker) {
            commands.entity(entity).despawn();
        }
    }
}

impl Projectile {
    pub fn tile(&self) -> Pos {
        self.ray.tile()
    }

    /// Describes it from where it is now, so as not to tell where it has been.
    pub fn sighted(&self, now: Tick) -> Shot {
        let (origin, angle) = (self.tile(), self.ray.angle);
        Shot { kind: self.kind, owner: ActorId::NOBODY, origin, angle, fired: now }
    }

    /// Returns whether it flies on.
    fn fly(
        &mut self,
        now: Tick,
        level: &Level,
        fighters: &Fighters,
        striker: &mut Striker,
    ) -> bool {
        if self.cast.at == now {
            // A web on the shooter's own tile is in the way of every shot.
            return self.cross(self.tile(), level, fighters, striker);
        }
        let mut distance = level.content()[self.kind].speed.0.min(self.range_left);
        self.range_left -= distance;
        while distance > 0 {
            let mut last = self.tile();
            for tile in self.ray.advance(distance.min(HOP)) {
                if level.is_solid(tile) {
                    return self.bounce(last, tile) || self.come_down(last, level, striker);
                }
                if !self.cross(tile, level, fighters, striker) {
                    return false;
                }
                last = tile;
            }
            distance -= HOP;
        }
        self.range_left > 0 || self.come_down(self.tile(), level, striker)
    }

    /// Hits whoever is on the tile. Returns whether it flies on.
    fn cross(&mut self, tile: Pos, level: &Level, all: &Fighters, striker: &mut Striker) -> bool {
        let mut on_tile = all.all().filter(|other| other.body.covers(tile));
        let target = level.is_occupied(tile).then(|| {
            on_tile.find(|other| {
                Some(other.body.side) != self.cast.source.side
                    && other.fighter.is_target()
                    && !self.struck.contains(&other.body.id)
            })
        });
        let Some(target) = target.flatten() else { return true };
        self.strike(tile, vec![target.entity], level, striker);
        self.struck.push(target.body.id);
        self.struck.len() <= usize::from(self.pierces)
    }

    /// A shot that has hit nobody still acts on the ground where it ends. It never flies on.
    fn come_down(&self, tile: Pos, level: &Level, striker: &mut Striker) -> bool {
        if self.struck.is_empty() {
            self.strike(tile, Vec::new(), level, striker);
        }
        false
    }

    fn strike(&self, tile: Pos, bodies: Vec<Entity>, level: &Level, striker: &mut Striker) {
        let cast = Cast { aim: tile.centre(1), ..self.cast };
        striker.strike(&cast, &level.content()[cast.ability], bodies, vec![tile]);
    }

    fn bounce(&mut self, from: Pos, wall: Pos) -> bool {
        let Some(bounces) = self.bounces.checked_sub(1) else { return false };
        let mirror: u8 = if from.x == wall.x { 0 } else { 128 };
        self.ray = Ray::new(from.centre(1), Angle(mirror.wrapping_sub(self.ray.angle.0)));
        (self.bounces, self.shown) = (bounces, None);
        true
    }
}
