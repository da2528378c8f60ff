//! The effects that bring actors into the level or take them out of it.

use arena_protocol::KindId;
use bevy_ecs::prelude::*;

use crate::rules::components::{Body, Boss, Loot, Relentless, Seat, Segment};
use crate::rules::messages::Impact;
use crate::rules::resources::{Rngs, Roster};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

/// Summoning stops while this many are within the radius, and two more for each hero.
const CROWD_LIMIT: usize = 8;
const CROWD_RADIUS: u8 = 30;

type Crowding = (Without<Seat>, Without<Loot>, Without<Segment>);
type Removable = (Without<Seat>, Without<Boss>, Without<Segment>);

/// Handles `Effect::Summon`. `per_hero` is in hundredths.
pub(crate) fn summon(
    (InRef(impact), In((kind, count, per_hero))): (InRef<Impact>, In<(KindId, usize, usize)>),
    roster: Res<Roster>,
    crowd: Query<&Body, Crowding>,
    mut rngs: ResMut<Rngs>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
) {
    let heroes = roster.party_size();
    let near = crowd.iter().filter(|body| body.pos.steps_to(impact.source.pos) < CROWD_RADIUS);
    let room = (CROWD_LIMIT + 2 * heroes).saturating_sub(near.count());
    let mut places = impact.tiles.clone();
    rngs.monsters.shuffle(&mut places);
    for &place in places.iter().cycle().take((count + heroes * per_hero / 100).min(room)) {
        spawner.spawn_near(&mut level, kind, place, Relentless);
    }
}

/// Handles `Effect::Vanish`.
pub(crate) fn vanish(
    InRef(impact): InRef<Impact>,
    mut commands: Commands,
    removable: Query<Entity, Removable>,
) {
    for target in impact.bodies.iter().filter_map(|&target| removable.get(target).ok()) {
        commands.entity(target).try_despawn();
    }
}
