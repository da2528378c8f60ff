//! The first hero into a descent's vault brings the rest, shuts the gate and wakes the boss.

use arena_protocol::{Stage, TICKS_PER_SECOND, Tick, Tone};
use bevy_ecs::prelude::*;

use crate::rules::boss::fight::spawn_boss;
use crate::rules::combat::warnings::Canceller;
use crate::rules::components::{Body, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Hint};
use crate::rules::resources::{Clock, Progress, RunConfig};
use crate::rules::terrain::{Level, Vision};

const AWAKENING: Tick = 3 * TICKS_PER_SECOND;

pub(crate) fn watch_gate(
    mut commands: Commands,
    (progress, level, vision): (Res<Progress>, Res<Level>, Res<Vision>),
    fighters: Fighters,
    mut announcer: Announcer,
) {
    let Some(vault) = level.vault.as_ref().filter(|_| progress.stage == Stage::Exploring) else {
        return;
    };
    if fighters.standing().any(|hero| vault.holds(hero.body.pos)) {
        commands.run_system_cached(shut_gate);
    } else if vault.gate.iter().any(|&pos| vision.is_lit(pos)) {
        announcer.hint(Hint::Rule("vault"));
    }
}

fn shut_gate(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut actors: Query<(Entity, &mut Body, Option<&Seat>)>,
    (mut progress, mut level): (ResMut<Progress>, ResMut<Level>),
    mut canceller: Canceller,
    mut announcer: Announcer,
) {
    let (Some(vault), content) = (level.vault.clone(), config.content()) else { return };
    for (entity, mut body, seat) in actors.iter_mut().filter(|it| !vault.holds(it.1.pos)) {
        match seat {
            Some(seat) => level.move_body(&mut body, vault.entry_spots[seat.0.index()]),
            None => commands.entity(entity).despawn(),
        }
    }
    vault.gate.iter().for_each(|&pos| level.set(pos, content.builtin.vault_wall));
    canceller.cancel_threats();
    let boss = config.setup.boss_at(content, progress.depth);
    commands.run_system_cached_with(spawn_boss, boss);
    progress.stage = Stage::Lull { until: clock.now + AWAKENING };
    announcer.log(Tone::Bad, format!("The gate slams shut. {} awakens.", content[boss].name), &[]);
}
