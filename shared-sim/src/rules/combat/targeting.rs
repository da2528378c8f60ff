//! Whom an ability can touch.

use arena_protocol::{ActorId, Point, Pos};
use bevy_ecs::prelude::Res;
use bevy_ecs::system::SystemParam;

use crate::content::primitives::{Effect, Shape};
use crate::content::schema::{AbilityDef, Affects, Side};
use crate::rules::components::{Body, Source};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::terrain::{Level, Vision};
use crate::space::sight::within;

/// Finds targets by side, range, sight and cover. It changes nothing.
#[derive(SystemParam)]
pub(crate) struct Targeting<'w, 's> {
    pub fighters: Fighters<'w, 's>,
    pub level: Res<'w, Level>,
    pub vision: Res<'w, Vision>,
}

/// All that is within `range` of the body at `pos`.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub pos: Pos,
    pub size: u8,
    pub range: i32,
}

/// Everybody on the side that the ability is meant for.
pub(crate) fn candidates<'a>(
    fighters: &'a Fighters,
    def: &AbilityDef,
    user: &Source,
) -> impl Iterator<Item = FighterRef<'a>> {
    let (affects, side) = (def.affects, user.side);
    let revives = def.effects.contains(&Effect::Revive);
    fighters.all().filter(move |other| {
        let is_friend = side == Some(other.body.side);
        let is_meant = match affects {
            Affects::Foes => !is_friend,
            Affects::Friends => is_friend && !other.is_prop,
            Affects::Everybody => true,
        };
        is_meant && (other.fighter.is_target() || revives && other.seat.is_some())
    })
}

impl Targeting<'_, '_> {
    /// The friend in range with the smallest share of health, the user included.
    pub fn neediest(&self, def: &AbilityDef, user: &Source, body: &Body) -> Option<FighterRef<'_>> {
        let friends = candidates(&self.fighters, def, user);
        let near = friends.filter(|friend| within(body.distance_squared(friend.body), def.range.0));
        near.min_by_key(|friend| friend.fighter.health_percent())
    }

    /// Of those in reach, the one nearest the aim.
    pub fn pick(
        &self,
        def: &AbilityDef,
        user: &Source,
        Reach { pos, size, range }: Reach,
        aim: Pos,
        spared: &[ActorId],
    ) -> Option<FighterRef<'_>> {
        let is_in_reach = |other: &FighterRef| {
            let tile = other.body.nearest(pos);
            within(pos.nearest_of_body(size, tile).distance_squared(tile), range)
                && !spared.contains(&other.body.id)
                && (user.side != Some(Side::Heroes) || self.vision.sees(other.body))
                && (!def.cover || self.level.has_line(pos.centre(size), tile.centre(1)))
        };
        candidates(&self.fighters, def, user).filter(is_in_reach).min_by_key(|other| {
            (other.body.nearest(aim).distance_squared(aim), other.fighter.health_percent())
        })
    }

    /// The target of a `target` or `chain`, and those that a chain leaps to, each with the tile on
    /// which it is struck.
    pub fn chain(&self, def: &AbilityDef, user: &Source, aim: Point) -> Vec<(FighterRef<'_>, Pos)> {
        let (most, leap) = match def.shape {
            Shape::Chain { targets, leap } => (targets.0 as usize, leap.0),
            _ => (1, 0),
        };
        let range = def.range.0 + i32::from(user.reach);
        let (mut reach, mut aim) = (Reach { pos: user.pos, size: user.size, range }, aim.tile());
        let (mut chain, mut struck, mut from) = (Vec::new(), Vec::new(), user.pos);
        while chain.len() < most
            && let Some(next) = self.pick(def, user, reach, aim, &struck)
        {
            chain.push((next, next.body.nearest(from)));
            struck.push(next.body.id);
            reach = Reach { pos: next.body.pos, size: next.body.size, range: leap };
            (aim, from) = (next.body.middle(), next.body.middle());
        }
        chain
    }
}
