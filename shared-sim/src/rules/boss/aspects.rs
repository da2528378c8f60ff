//! Aspects: named modifiers that add dangers to any boss. Of twins, only the first bears them.

use arena_protocol::{AbilityId, BossId};
use bevy_ecs::prelude::*;

use crate::content::Rulebook;
use crate::content::boss::Ward;
use crate::content::cave::Feature;
use crate::content::schema::AspectDef;
use crate::rules::components::{Boss, Fighter, Seat};
use crate::rules::resources::{LevelRules, RunConfig};

/// An attack with less range than this is of no use to a boss that casts it from anywhere.
const LEAST_BORROWED_RANGE: i32 = 8;

fn borne<'a>(
    boss: Boss,
    content: &'a Rulebook,
    rules: &'a LevelRules,
) -> impl Iterator<Item = &'a AspectDef> + Clone {
    rules.aspects.iter().filter(move |_| !boss.is_partner).map(|&aspect| &content[aspect])
}

/// What is cast on a timer during the boss's present phase.
pub(super) fn arena_abilities<'a>(
    boss: Boss,
    config: &'a RunConfig,
    rules: &'a LevelRules,
) -> impl Iterator<Item = AbilityId> {
    let (content, aspects) = (config.content(), borne(boss, config.content(), rules));
    let borrows = aspects.clone().any(|aspect| aspect.borrows);
    let borrowed = borrows.then(|| borrowed_attacks(boss, content, config.setup.seed));
    (boss.phase_def(content).arena.iter())
        .chain(aspects.flat_map(|aspect| &aspect.arena))
        .copied()
        .chain(borrowed.into_iter().flatten().flatten())
}

/// One attack that takes a party and one ordinary one, from the same phase of another boss.
fn borrowed_attacks(boss: Boss, content: &Rulebook, seed: u64) -> [Option<AbilityId>; 2] {
    let count = content.bosses.len() as u64;
    let lender = (u64::from(boss.id.0) + 1 + seed / count % (count - 1).max(1)) % count;
    let phases = &content[BossId(lender as u16)].phases.0;
    let attacks = &phases[usize::from(boss.phase).min(phases.len() - 1)].attacks.0;
    [true, false].map(|takes_a_party| {
        attacks.iter().map(|attack| attack.ability).find(|&ability| {
            let def = &content[ability];
            def.is_repeatable()
                && def.range.0 >= LEAST_BORROWED_RANGE
                && def.shape.party().is_some() == takes_a_party
        })
    })
}

/// What is put in the cave as the boss's present phase begins.
pub(super) fn cave_features<'a>(
    boss: Boss,
    content: &'a Rulebook,
    rules: &'a LevelRules,
) -> impl Iterator<Item = &'a Feature> {
    let own = &boss.phase_def(content).cave;
    own.iter().chain(borne(boss, content, rules).flat_map(|aspect| &aspect.cave))
}

/// The boss's ward, and how many runes it has beyond the usual: one for each further ward.
pub(super) fn ward(boss: Boss, content: &Rulebook, rules: &LevelRules) -> Option<(Ward, usize)> {
    let given = borne(boss, content, rules).filter_map(|aspect| aspect.ward);
    let mut wards = boss.phase_def(content).ward.into_iter().chain(given);
    Some((wards.next()?, wards.count()))
}

/// Heroes bear an aspect's status for as long as a boss stands.
pub(crate) fn afflict_heroes(
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    bosses: Query<(), With<Boss>>,
    mut heroes: Query<&mut Fighter, With<Seat>>,
) {
    let (content, is_on) = (config.content(), !bosses.is_empty());
    for status in rules.aspects.iter().filter_map(|&aspect| content[aspect].hero_status) {
        for mut fighter in heroes.iter_mut().filter(|fighter| fighter.has(status) != is_on) {
            fighter.set_status(content, status, is_on);
        }
    }
}

pub(crate) fn has_aspects(rules: Res<LevelRules>) -> bool {
    !rules.aspects.is_empty()
}
