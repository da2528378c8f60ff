//! Defeat, and the report of a run that is over.

use arena_protocol::{Gauges, HeroReport, Outcome, Report, Stage};
use bevy_ecs::prelude::*;

use super::score::{self, Standing};
use crate::rules::boss::fight::FightGauges;
use crate::rules::chronicle::ledger::Ledger;
use crate::rules::components::{HeroTally, Loadout, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::heroes::revival::Falls;
use crate::rules::resources::{Clock, Progress, Roster, RunConfig};
use crate::rules::terrain::Level;

/// There while the run is over.
#[derive(Resource, Default)]
pub(crate) struct Ending(pub Option<Box<Report>>);

/// A party that falls with the boss has still lost.
pub(crate) fn detect_defeat(fighters: Fighters, mut progress: ResMut<Progress>) {
    if fighters.party_size() > 0 && fighters.standing().next().is_none() {
        progress.stage = Stage::Lost;
    }
}

/// Whether the run has ended, or gone on, since the report was last written.
pub(crate) fn is_report_stale(progress: Res<Progress>, ending: Res<Ending>) -> bool {
    progress.is_over() != ending.0.is_some()
}

pub(crate) fn write_report(
    (config, clock, progress): (Res<RunConfig>, Res<Clock>, Res<Progress>),
    (roster, falls, level): (Res<Roster>, Res<Falls>, Res<Level>),
    heroes: Query<(&Seat, &Loadout, &HeroTally)>,
    (gauges, ledger): (FightGauges, Res<Ledger>),
    mut ending: ResMut<Ending>,
) {
    let (setup, is_won) = (&config.setup, progress.stage == Stage::Won);
    let boss_health = match gauges.fight.has_begun() {
        true => gauges.health(),
        false if is_won => 0,
        false => Gauges::FULL,
    };
    let heroes = roster.heroes().filter_map(|hero| heroes.get(hero).ok());
    let heroes = heroes.map(|(seat, loadout, tally)| HeroReport {
        seat: seat.0,
        class: loadout.class,
        race: loadout.race,
        level: loadout.level,
        tally: tally.0,
    });
    let standing = Standing { depth: progress.depth, boss_health, ticks: clock.total_ticks() };
    let report = Report {
        outcome: if is_won { Outcome::Victory } else { Outcome::Defeat },
        seed: setup.seed,
        mode: setup.mode,
        difficulty: setup.difficulty,
        oaths: setup.oaths.clone(),
        boss: progress.boss,
        boss_health,
        depth: progress.depth,
        ticks: clock.total_ticks(),
        score: score::total(&score::score_lines(&config, &ledger, standing)),
        // Only a vault has a way down.
        can_descend: is_won && level.vault.is_some(),
        heroes: heroes.collect(),
        falls: falls.0.clone(),
    };
    ending.0 = progress.is_over().then(|| Box::new(report));
}
