//! How actors enter and leave the level. To remove one, despawn it: an observer does the rest.

use arena_protocol::{Dir, KindId, Pos, Role};
use bevy_ecs::prelude::{Add, Bundle, Commands, On, Query, Remove, Res, ResMut};
use bevy_ecs::system::SystemParam;

use super::components::{Body, Brain, Facing, Fighter, Footprint, Fuse, Loot, Pickup, Prop, Seat};
use super::resources::{Clock, Ids, LevelRules, Roster, RunConfig};
use super::terrain::Level;
use crate::content::schema::Side;
use crate::content::stats::{Stat, Stats, percent};

/// How far from the wanted tile an actor may appear.
const SPAWN_RADIUS: i32 = 4;

#[derive(SystemParam)]
pub(crate) struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    config: Res<'w, RunConfig>,
    clock: Res<'w, Clock>,
    rules: Res<'w, LevelRules>,
    pub ids: ResMut<'w, Ids>,
}

impl Spawner<'_, '_> {
    /// Spawns on the free place nearest `near`, if there is one. Heroes come only by joining.
    pub fn spawn_near(
        &mut self,
        level: &mut Level,
        kind: KindId,
        near: Pos,
        extras: impl Bundle,
    ) -> Option<Body> {
        let def = &self.config.content()[kind];
        let pos = level.free_spot(near, def.size.0 as u8, SPAWN_RADIUS)?;
        (def.role != Role::Hero).then(|| self.spawn(level, kind, pos, extras))
    }

    /// Gives the actor the components that its role in the content calls for, and then `extras`.
    /// Its tiles are taken at once, so that the next spawn of the same system avoids them.
    pub fn spawn(
        &mut self,
        level: &mut Level,
        kind: KindId,
        pos: Pos,
        extras: impl Bundle,
    ) -> Body {
        let (def, now) = (&self.config.content()[kind], self.clock.now);
        let (side, footprint) = match def.role {
            Role::Hero => (Side::Heroes, Footprint::Hero),
            Role::Monster | Role::Boss => (Side::Monsters, Footprint::Blocker),
            Role::Prop | Role::Pickup | Role::Item => (Side::Monsters, Footprint::Object),
            Role::Rune => (Side::Monsters, Footprint::None),
        };
        let body =
            Body { id: self.ids.actor(), kind, side, size: def.size.0 as u8, pos, footprint };
        level.occupy(&body);
        // Spread by id, so that a pack does not think all on one tick.
        let brain = Brain::new(now + 10 + body.id.0 % 10);
        let fighter = self.fighter(kind);
        let mut actor = self.commands.spawn_empty();
        match def.role {
            Role::Monster | Role::Boss => actor.insert((fighter, brain)),
            Role::Prop if def.abilities.is_empty() => actor.insert((fighter, Prop)),
            Role::Prop => actor.insert((fighter, Prop, brain)),
            Role::Pickup => actor.insert(Pickup),
            Role::Hero | Role::Item | Role::Rune => &mut actor,
        };
        if let Some(fuse) = def.fuse {
            actor.insert(Fuse(now + fuse.seconds.0));
        }
        // With the body, so that `on_body_added` finds a hero's seat and no table is made in between.
        actor.insert((extras, body, Facing(Dir::South)));
        body
    }

    /// A monster of this kind at full health, scaled to the level.
    pub fn fighter(&self, kind: KindId) -> Fighter {
        let base = monster_stats(&self.config, kind);
        let hp = percent(base[Stat::HitPoints].max(0) as u32, self.rules.monster_health).max(1);
        Fighter::new(base, hp, self.rules.monster_damage)
    }

    /// Lays an item on the floor: on `pos`, or beside it if that has been built over.
    pub fn drop_loot(&mut self, level: &mut Level, loot: Loot, pos: Pos) {
        let beside = level.is_solid(pos).then(|| level.nearest_free_spot(pos, 1)).flatten();
        let kind = self.config.content().item_kind(loot.gear.item.into());
        self.spawn(level, kind, beside.unwrap_or(pos), loot);
    }
}

/// Without statuses or gear.
pub(crate) fn monster_stats(config: &RunConfig, kind: KindId) -> Stats {
    let mut stats = Stats::default();
    stats.add(&config.content()[kind].stats);
    config.oaths().for_each(|oath| stats.add(&oath.monsters));
    stats
}

pub(super) fn on_body_added(
    event: On<Add, Body>,
    bodies: Query<(&Body, Option<&Seat>)>,
    mut roster: ResMut<Roster>,
) {
    if let Ok((body, seat)) = bodies.get(event.entity) {
        roster.add(body.id, event.entity, seat.map(|seat| seat.0));
    }
}

pub(super) fn on_body_removed(
    event: On<Remove, Body>,
    bodies: Query<&Body>,
    mut roster: ResMut<Roster>,
    mut level: ResMut<Level>,
) {
    roster.remove(event.entity);
    if let Ok(body) = bodies.get(event.entity) {
        level.vacate(body);
    }
}
