//! Publishes the map, the stage and the gauges.

use arena_protocol::Gauges;
use bevy_ecs::prelude::*;

use super::published::Published;
use crate::rules::boss::fight::FightGauges;
use crate::rules::resources::{Clock, Growth, LevelRules, Progress, RunConfig};
use crate::rules::terrain::Vision;

pub(crate) fn publish_run(
    (config, clock, rules): (Res<RunConfig>, Res<Clock>, Res<LevelRules>),
    (progress, growth): (Res<Progress>, Res<Growth>),
    fight: FightGauges,
    mut vision: ResMut<Vision>,
    mut published: ResMut<Published>,
) {
    let Published { view, has_new_map, .. } = &mut *published;
    view.tick = clock.now;
    let map = vision.take_changed_map();
    *has_new_map = map.is_some();
    if let Some(map) = map {
        (view.terrain.width, view.terrain.height) = (map.width, map.height);
        view.terrain.tiles.clone_from(&map.tiles);
    }
    let run = &mut view.run;
    (run.depth, run.stage) = (progress.depth, progress.stage);
    run.palette.clone_from(&rules.palette);
    fight.update_bar(&config, &mut run.boss);
    if !run.lit.iter().eq(vision.entered_chambers()) {
        run.lit = vision.entered_chambers().cloned().collect();
    }
    let (boss_health, stagger) = (fight.health(), fight.stagger());
    view.gauges = Gauges { boss_health, stagger, experience: growth.gauge() };
}
