//! Whom an ability can touch, and where it goes when the player leaves that to the game.

use arena_protocol::{Aim, Angle, Point, Pos, Role};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::game::{Game, Source};
use crate::content::primitives::{Effect, Shape};
use crate::content::schema::{AbilityDef, Affects, Flag, Side};
use crate::space::sight::within;

/// Auto-aim takes a foe that can be hurt over one this much nearer (in tiles squared) that cannot.
const OBSTRUCTED_PENALTY: i32 = 1000;

impl Game<'_, '_> {
    /// Everybody on the side that the ability is meant for.
    pub fn candidates(
        &self,
        def: &AbilityDef,
        user: &Source,
    ) -> impl Iterator<Item = (Entity, Body)> {
        let (affects, side) = (def.affects, user.side);
        let raises = def.effects.contains(&Effect::Revive);
        self.everybody().filter(move |&(entity, body)| {
            let is_friend = side == Some(body.side());
            let meant = match affects {
                Affects::Foes => !is_friend,
                Affects::Friends => is_friend && body.role != Role::Prop,
                Affects::Everybody => true,
            };
            meant && (self.is_target(entity) || raises && self.heroes.contains(entity))
        })
    }

    pub fn aim_of(&self, def: &AbilityDef, user: &Source, body: &Body, aim: Aim) -> Point {
        let ahead = || point_along(body.centre(), body.facing.angle(), def.range.0.clamp(1, 4));
        let wanted = match aim {
            Aim::At(point) => point,
            Aim::Auto => self.best_target(def, user, body).map_or_else(ahead, |foe| foe.centre()),
        };
        let is_placed = matches!(
            def.shape,
            Shape::Circle { .. } | Shape::Across { .. } | Shape::Scatter { .. }
        );
        let too_far = !within(wanted.tile().distance_squared(body.pos), def.range.0);
        if is_placed && too_far {
            return point_along(body.centre(), body.centre().angle_to(wanted), def.range.0);
        }
        wanted
    }

    fn best_target(&self, def: &AbilityDef, user: &Source, body: &Body) -> Option<Body> {
        if def.affects == Affects::Friends {
            return self.neediest(def, user, body).map(|(_, friend)| friend);
        }
        let foes = self.everybody().filter(|&(entity, foe)| {
            foe.role.is_foe() && self.level.shows(&foe) && self.is_target(entity)
        });
        let cost = |(entity, foe): &(Entity, Body)| {
            let futile = self.is(*entity, Flag::Immune) || !self.has_line(body.centre(), foe);
            body.distance_squared(foe) + if futile { OBSTRUCTED_PENALTY } else { 0 }
        };
        foes.min_by_key(cost).map(|(_, foe)| foe)
    }

    /// The friend in range with the smallest share of health, the user included.
    pub fn neediest(&self, def: &AbilityDef, user: &Source, body: &Body) -> Option<(Entity, Body)> {
        let near =
            |(_, friend): &(Entity, Body)| within(body.distance_squared(friend), def.range.0);
        self.candidates(def, user).filter(near).min_by_key(|&(entity, _)| self.health_share(entity))
    }

    /// In percent.
    pub fn health_share(&self, entity: Entity) -> u64 {
        let share = |hp: u32, max_hp: u32| u64::from(hp) * 100 / u64::from(max_hp.max(1));
        self.fighters.get(entity).map_or(0, |fighter| share(fighter.hp, fighter.max_hp))
    }

    pub fn has_line(&self, from: Point, to: &Body) -> bool {
        self.level.wall_between(from, to.centre()).is_none()
    }

    /// Of those within `range` of the body at `from`, the one nearest the aim.
    pub fn pick_target(
        &self,
        def: &AbilityDef,
        user: &Source,
        (from, size, range): (Pos, u8, i32),
        aim: Pos,
        spared: &[Entity],
    ) -> Option<(Entity, Body)> {
        let in_reach = |(entity, other): &(Entity, Body)| {
            let tile = other.nearest(from);
            within(from.nearest_of_body(size, tile).distance_squared(tile), range)
                && !spared.contains(entity)
                && (user.side != Some(Side::Heroes) || self.level.shows(other))
                && (!def.cover
                    || self.level.wall_between(from.centre(size), tile.centre(1)).is_none())
        };
        let reachable = self.candidates(def, user).filter(in_reach);
        reachable.min_by_key(|&(entity, other)| {
            (other.nearest(aim).distance_squared(aim), self.health_share(entity))
        })
    }
}

pub(super) fn point_along(from: Point, angle: Angle, tiles: i32) -> Point {
    let (dx, dy) = angle.vector();
    let moved = |at: u16, by: i32| {
        (i32::from(at) + by * tiles * i32::from(Point::TILE) / Angle::UNIT).max(0) as u16
    };
    Point { x: moved(from.x, dx), y: moved(from.y, dy) }
}
