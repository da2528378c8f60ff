//! Nobody is shut in for good. Whatever closes a way can be dug, and for a party that has sworn
//! not to dig, the cave opens a way by itself.

use std::collections::VecDeque;

use arena_protocol::{Dir, Pos, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use super::level::Level;
use crate::content::schema::Activity;
use crate::level::Vault;
use crate::rules::components::{Body, Seat};
use crate::rules::messages::Announcer;
use crate::rules::resources::{Clock, RunConfig};
use crate::space::grid::Grid;

/// One tile gives way for each shut-in hero this often.
const CRUMBLES_EVERY: Tick = 4 * TICKS_PER_SECOND;

pub(crate) fn is_crumbling_due(config: Res<RunConfig>, clock: Res<Clock>) -> bool {
    clock.now.is_multiple_of(CRUMBLES_EVERY) && config.forbids(Activity::Digging)
}

/// A hero is shut in who cannot walk to the place of the boss fight, or to its closed gate.
pub(crate) fn crumble_enclosures(
    heroes: Query<&Body, With<Seat>>,
    mut level: ResMut<Level>,
    mut announcer: Announcer,
) {
    let is_closed =
        |vault: &&Vault| level.tile_id(vault.gate[0]) == level.content().builtin.vault_gate;
    let threshold = level.vault.as_deref().filter(is_closed).map(|vault| vault.threshold);
    let ways = ways_to(&level, threshold.unwrap_or(level.boss_spot));
    let first_obstacle = |hero: &Body| {
        let way = std::iter::successors(Some(hero.pos), |&pos| ways[pos].filter(|&to| to != pos));
        way.into_iter().find(|&pos| level.is_solid(pos))
    };
    let mut obstacles: Vec<_> = heroes.iter().filter_map(first_obstacle).collect();
    obstacles.sort_unstable();
    obstacles.iter().for_each(|&pos| announcer.cue("collapse", pos));
    level.smash(obstacles);
}

/// For each tile, the next one on a way to `goal` through the fewest solid tiles.
fn ways_to(level: &Level, goal: Pos) -> Grid<Option<Pos>> {
    let mut ways = level.tiles().map(|_| None);
    ways[goal] = Some(goal);
    let mut frontier = VecDeque::from([goal]);
    while let Some(pos) = frontier.pop_front() {
        for next in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
            if level.is_sealed(next) || ways[next].is_some() {
                continue;
            }
            ways[next] = Some(pos);
            match level.is_solid(next) {
                true => frontier.push_back(next),
                false => frontier.push_front(next),
            }
        }
    }
    ways
}
