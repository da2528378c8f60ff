//! What a set piece does: it changes tiles, casts abilities, spawns monsters and gives gifts.

use arena_protocol::{Pos, Tick};
use bevy_ecs::prelude::*;

use super::state::{Phase, SetPiece, SetPieces};
use crate::content::Rulebook;
use crate::content::set_piece::StepEvent;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::Relentless;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Effects, Impact, SetPieceEnded};
use crate::rules::modes::descent::population::MonsterSpawner;
use crate::rules::resources::{LevelRules, RunConfig};
use crate::rules::terrain::traps::tile_source;

/// A set piece spawns nothing while this many of its monsters are alive.
const MAX_MONSTERS: usize = 16;

pub(crate) fn run_events(
    mut endings: MessageReader<SetPieceEnded>,
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    fighters: Fighters,
    (mut pieces, mut casts): (ResMut<SetPieces>, ResMut<CastQueue>),
    mut monsters: MonsterSpawner,
    mut effects: Effects,
) {
    let (content, ended) = (config.content(), Vec::from_iter(endings.read().map(|it| it.0)));
    for (place, piece) in pieces.0.iter_mut().enumerate() {
        piece.spawned.retain(|&id| fighters.find(id).is_some());
        for event in due_events(content, piece, ended.contains(&place)) {
            let tiles: Vec<_> = event.at.iter().flat_map(|&at| piece.places(content, at)).collect();
            let heroes = fighters.standing().filter(|hero| piece.contains(hero.body.pos));
            let source = |pos| tile_source(&monsters.level, &rules, pos);
            if let Some(first) = heroes.clone().next().filter(|_| !event.effects.is_empty()) {
                let impact = Impact::on_tile(source(first.body.pos), first.body.pos);
                let bodies = heroes.clone().map(|hero| hero.entity).collect();
                effects.apply(&event.effects, Impact { bodies, ..impact });
            }
            for (&pos, ability) in tiles.iter().zip(event.cast.into_iter().cycle()) {
                let targets = heroes.clone().map(|hero| hero.body.pos).filter(|_| event.at_hero);
                let aim: Pos = targets.min_by_key(|it| it.distance_squared(pos)).unwrap_or(pos);
                casts.push(Cast::detached(source(pos), ability, aim.centre(1)));
            }
            drop(heroes);
            for (&pos, tile) in tiles.iter().zip(event.set.into_iter().cycle()) {
                monsters.level.set(pos, tile);
            }
            if let Some(spawn) = &event.spawn {
                let count = monsters.pack_size(spawn.count.0, spawn.per_hero);
                let room = MAX_MONSTERS.saturating_sub(piece.spawned.len());
                for &pos in tiles.iter().cycle().take(count.min(room)) {
                    piece.spawned.extend(monsters.spawn(
                        spawn.actor,
                        pos,
                        &spawn.affixes,
                        Relentless,
                    ));
                }
            }
        }
    }
}

fn due_events<'a>(content: &'a Rulebook, piece: &SetPiece, has_ended: bool) -> Vec<&'a StepEvent> {
    let def = piece.def(content);
    match piece.phase {
        Phase::Won if has_ended => def.won.iter().collect(),
        Phase::Lost if has_ended => def.lost.iter().collect(),
        Phase::Step(index) if piece.is_running => {
            let events = def.steps.0[index].events.iter();
            events.filter(|event| is_due(event, piece.elapsed - 1)).collect()
        }
        _ => Vec::new(),
    }
}

fn is_due(event: &StepEvent, now: Tick) -> bool {
    let since = now.checked_sub(event.after.0);
    since.is_some_and(|since| since.is_multiple_of(event.every.map_or(0, |every| every.0)))
}
