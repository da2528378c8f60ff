//! The vault's gate: it is marked once the party has found it or explored enough, and it opens on
//! the boss when the party gathers before it.

use arena_protocol::{Dir, Pos, Stage, TICKS_PER_SECOND, Tick, Tone};
use bevy_ecs::prelude::*;

use super::gathering::{Gathering, Voters};
use crate::rules::boss::fight::spawn_boss;
use crate::rules::combat::warnings::Canceller;
use crate::rules::components::{Body, Marker, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Hint};
use crate::rules::resources::{Clock, LevelRules, Progress, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::{Level, Vision};

const AWAKENING: Tick = 3 * TICKS_PER_SECOND;

#[derive(Resource, Default, Hash)]
pub(crate) struct Gate {
    is_marked: bool,
    gathering: Gathering,
}

#[derive(Component)]
pub(crate) struct GateMarker;

pub(crate) fn mark_gate(
    (clock, vision): (Res<Clock>, Res<Vision>),
    fighters: Fighters,
    mut gate: ResMut<Gate>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    mut announcer: Announcer,
) {
    let threshold = level.vault.as_ref().map(|vault| vault.threshold).filter(|_| !gate.is_marked);
    let (Some(threshold), Some(hero)) = (threshold, fighters.heroes().next()) else { return };
    let enough = level.content().descent().vault_hint.0 as usize;
    if vision.is_lit(threshold) {
        announcer.hint(Hint::Rule("vault"));
    } else if clock.now.is_multiple_of(TICKS_PER_SECOND) && percent_seen(&level, &vision) >= enough
    {
        let way = compass(hero.body.pos, threshold);
        announcer.log(Tone::Plain, format!("A cold draught: the vault lies to the {way}."), &[]);
        announcer.cue("vault_hint", hero.body.pos);
    } else {
        return;
    }
    let kind = level.content().builtin.descent.gate_marker;
    spawner.spawn(&mut level, kind, threshold, (Marker::default(), GateMarker));
    gate.is_marked = true;
}

/// Of the ground outside the vault.
fn percent_seen(level: &Level, vision: &Vision) -> usize {
    let is_in_vault = |pos| level.vault.as_ref().is_some_and(|vault| vault.interior.contains(pos));
    let ground = level.tiles().positions().filter(|&pos| !level.is_solid(pos) && !is_in_vault(pos));
    let (seen, all) =
        ground.fold((0, 0), |(seen, all), pos| (seen + usize::from(vision.is_known(pos)), all + 1));
    seen * 100 / all.max(1)
}

fn compass(from: Pos, to: Pos) -> &'static str {
    match from.centre(1).angle_to(to.centre(1)).dir() {
        Dir::North => "north",
        Dir::NorthEast => "north-east",
        Dir::East => "east",
        Dir::SouthEast => "south-east",
        Dir::South => "south",
        Dir::SouthWest => "south-west",
        Dir::West => "west",
        Dir::NorthWest => "north-west",
    }
}

pub(crate) fn watch_gate(
    mut commands: Commands,
    clock: Res<Clock>,
    voters: Voters,
    marker: Single<(&Body, &mut Marker), With<GateMarker>>,
    mut gate: ResMut<Gate>,
    mut announcer: Announcer,
) {
    let (body, mut marker) = marker.into_inner();
    let count = voters.count(body.pos, &mut gate.gathering);
    if count.has_begun {
        announcer.cue("gate_count", body.pos);
        announcer.log(Tone::Plain, "The gate begins to rise. Step back to stop it.", &[]);
    }
    if count.ends.is_some_and(|ends| ends <= clock.now) {
        commands.run_system_cached(enter_vault);
    }
    *marker = count.marker;
}

/// Brings in the whole party, and leaves all else behind.
fn enter_vault(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut actors: Query<(Entity, &mut Body, Option<&Seat>)>,
    (mut progress, mut level, mut rules): (ResMut<Progress>, ResMut<Level>, ResMut<LevelRules>),
    mut canceller: Canceller,
    mut announcer: Announcer,
) {
    let (Some(vault), content) = (level.vault.clone(), config.content()) else { return };
    for (entity, mut body, seat) in &mut actors {
        match seat {
            Some(seat) => level.move_body(&mut body, vault.entry_spots[seat.0.index()]),
            None => commands.entity(entity).despawn(),
        }
    }
    vault.gate.iter().for_each(|&pos| level.set(pos, content.builtin.vault_wall));
    canceller.cancel_threats();
    rules.palette = content.palette_of(progress.boss).into();
    commands.run_system_cached_with(spawn_boss, progress.boss);
    progress.stage = Stage::Lull { until: clock.now + AWAKENING };
    announcer.cue("gate_open", vault.entry_spots[0]);
    let text = format!("The gate slams shut behind you. {} awakens.", content[progress.boss].name);
    announcer.log(Tone::Bad, text, &[]);
}
