//! Publishes projectiles and warnings.

use arena_protocol::{ActorId, Area};
use bevy_ecs::prelude::*;

use super::published::Published;
use crate::rules::combat::projectiles::Projectile;
use crate::rules::combat::warnings::Warning;
use crate::rules::resources::Clock;
use crate::rules::terrain::Vision;

pub(crate) fn publish_shots(
    (clock, vision): (Res<Clock>, Res<Vision>),
    mut projectiles: Query<&mut Projectile>,
    mut published: ResMut<Published>,
    mut in_sight: Local<Vec<(u32, arena_protocol::Shot)>>,
) {
    for mut projectile in &mut projectiles {
        let shown = || projectile.shown.unwrap_or_else(|| projectile.sighted(clock.now));
        projectile.shown = vision.is_lit(projectile.tile()).then(shown);
        in_sight.extend(projectile.shown.map(|shot| (projectile.id, shot)));
    }
    in_sight.sort_unstable_by_key(|&(id, shot)| (shot.fired, id));
    published.view.shots.clear();
    published.view.shots.extend(in_sight.drain(..).map(|(_, shot)| shot));
}

/// A warning is sent once any of it is in sight, and only for tiles that the party knows.
pub(crate) fn publish_warnings(
    vision: Res<Vision>,
    warnings: Query<Ref<Warning>>,
    mut published: ResMut<Published>,
) {
    let Published { view, has_new_map, .. } = &mut *published;
    view.warnings.retain(|sent| warnings.iter().any(|warning| warning.id == sent.id));
    for warning in &warnings {
        let area = || -> Area {
            warning.tiles.iter().copied().filter(|&pos| vision.is_known(pos)).collect()
        };
        match view.warnings.binary_search_by_key(&warning.id, |sent| sent.id) {
            Ok(index) if *has_new_map || warning.is_changed() => view.warnings[index].area = area(),
            Err(index) if warning.tiles.iter().any(|&pos| vision.is_lit(pos)) => {
                let cast = &warning.cast;
                let sent = arena_protocol::Warning {
                    id: warning.id,
                    source: if warning.was_source_seen { cast.source.id } else { ActorId::NOBODY },
                    ability: cast.ability,
                    hostile: warning.is_hostile,
                    starts: cast.at,
                    lands: warning.lands,
                    area: area(),
                };
                view.warnings.insert(index, sent);
            }
            _ => {}
        }
    }
}
