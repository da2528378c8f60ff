//! The systems that change tiles: terrain effects, temporary tiles that end, and walls that fall.

use arena_protocol::{Pos, TileId};
use bevy_ecs::prelude::*;

use super::building::Placement;
use super::level::Level;
use crate::content::primitives::{Seconds, TriggerKind};
use crate::content::schema::Activity;
use crate::content::stats::Stat;
use crate::rules::components::{Body, Footprint, Rune};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Impact, TriggerEvent};
use crate::rules::resources::{Clock, Rngs, Roster, RunConfig};

/// The fields of `Effect::Terrain`.
pub(crate) struct Laying {
    pub tile: TileId,
    pub chance: u8,
    pub lasts: Option<Seconds>,
}

/// Handles `Effect::Terrain`.
pub(crate) fn place_tiles(
    (InRef(impact), In(Laying { tile, chance, lasts })): (InRef<Impact>, In<Laying>),
    config: Res<RunConfig>,
    clock: Res<Clock>,
    fighters: Fighters,
    mut rngs: ResMut<Rngs>,
    mut level: ResMut<Level>,
) {
    let (builder, is_wall) = (impact.source.seat, config.content()[tile].hit_points > 0);
    if is_wall && builder.is_some() && config.forbids(Activity::Building) {
        return;
    }
    let user = fighters.find(impact.source.id);
    let strength = user.map_or(0, |user| user.fighter.stats()[Stat::WallStrength]);
    let until = lasts.map(|lasts| clock.now + lasts.0);
    for &pos in &impact.tiles {
        if rngs.combat.percent(chance.into()) {
            level.place(pos, Placement { tile, until, builder, strength });
        }
    }
}

/// Handles `Effect::BreakWalls`, for built walls in the area and at its edge.
pub(crate) fn break_walls(
    (InRef(impact), In(damage)): (InRef<Impact>, In<u16>),
    mut level: ResMut<Level>,
) {
    let is_touched = |wall: &Pos| impact.tiles.iter().any(|pos| pos.distance_squared(*wall) <= 1);
    let touched: Vec<_> = level.walls.iter().map(|wall| wall.pos).filter(is_touched).collect();
    touched.into_iter().for_each(|wall| level.damage_wall(wall, damage.into()));
}

pub(crate) fn end_temporary_tiles(clock: Res<Clock>, mut level: ResMut<Level>) {
    while let Some(&(_, pos)) = level.endings.first().filter(|(until, _)| *until <= clock.now) {
        level.endings.pop_first();
        if let Some(temporary) = level.temporary.remove(&pos) {
            level.set(pos, temporary.was);
        }
    }
}

pub(crate) fn report_smashed(
    roster: Res<Roster>,
    mut level: ResMut<Level>,
    mut triggers: MessageWriter<TriggerEvent>,
) {
    for wall in level.smashed.drain(..) {
        if let Some(builder) = wall.builder.and_then(|seat| roster.hero_at(seat)) {
            triggers.write(TriggerEvent::new(builder, TriggerKind::WallFalls, wall.pos));
        }
    }
}

/// Moves heroes out from under monsters, and after a change of walls everybody out of those.
pub(crate) fn unstick_bodies(
    roster: Res<Roster>,
    mut level: ResMut<Level>,
    mut bodies: Query<&mut Body, Without<Rune>>,
    mut checked_revision: Local<u32>,
) {
    let walls_changed = std::mem::replace(&mut *checked_revision, level.revision) != level.revision;
    for entity in roster.heroes().chain(roster.actors().filter(|_| walls_changed)) {
        if let Ok(mut body) = bodies.get_mut(entity)
            && body.footprint != Footprint::None
            && level.is_stuck(&body)
        {
            level.unstick(&mut body);
        }
    }
}
