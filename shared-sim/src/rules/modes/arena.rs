//! Arena mode: one boss in one cave, with a pick at the start and in each lull.

use arena_protocol::{Stage, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use super::entry::enter_level;
use crate::rules::boss::fight::spawn_boss;
use crate::rules::components::{Body, Boss};
use crate::rules::heroes::offers::Offers;
use crate::rules::messages::{Announcer, FightWon, Hint, PhaseBegan};
use crate::rules::resources::{Clock, Growth, LevelRules, Progress, RunConfig};
use crate::setup::lay_out;

const FIRST_PICK_TIME: Tick = 20 * TICKS_PER_SECOND;
/// After the antechamber the boss is introduced for this long, even if nobody has a pick to make.
const INTRODUCTION: Tick = 4 * TICKS_PER_SECOND;

pub(crate) fn enter(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut progress: ResMut<Progress>,
) {
    let (content, setup, difficulty) = (config.content(), &config.setup, config.difficulty());
    let boss = progress.boss;
    let rules = LevelRules {
        palette: content.palette_of(boss).into(),
        aspects: setup.aspects.clone(),
        monster_health: difficulty.health.0,
        monster_damage: difficulty.damage.0,
        boss_health: 100,
        ..LevelRules::default()
    };
    let (layout, stock) = lay_out(content, setup, setup.rules.level.generator);
    enter_level(&mut commands, &config, 1, (layout, &stock.tiles), rules);
    commands.run_system_cached_with(spawn_boss, boss);
    progress.stage = Stage::Choosing { until: clock.now + FIRST_PICK_TIME };
}

/// A lull ends early once everybody has picked.
pub(crate) fn advance_stage(
    (mut phases, mut wins): (MessageReader<PhaseBegan>, MessageReader<FightWon>),
    (config, clock): (Res<RunConfig>, Res<Clock>),
    (offers, bosses): (Query<&Offers, With<Body>>, Query<&Boss>),
    (mut progress, mut growth): (ResMut<Progress>, ResMut<Growth>),
    mut announcer: Announcer,
) {
    let (content, now) = (config.content(), clock.now);
    let all_picked = || offers.iter().all(|offers| !offers.is_open());
    // How much of a lull is left when it has lasted its shortest.
    let spare = || {
        let lulls = bosses.iter().map(|boss| boss.rules(content).lull);
        lulls.map(|lull| lull.seconds.0.saturating_sub(lull.shortest.0)).min().unwrap_or(0)
    };
    let is_introduced = !config.setup.antechamber || clock.total_ticks() >= INTRODUCTION;
    match (progress.stage, phases.read().last()) {
        _ if wins.read().count() > 0 => progress.stage = Stage::Won,
        (_, Some(PhaseBegan(boss))) => {
            progress.stage = Stage::Lull { until: now + boss.rules(content).lull.seconds.0 };
            growth.picks = growth.picks.saturating_add(1);
        }
        (Stage::Choosing { until }, _) if until <= now || all_picked() && is_introduced => {
            progress.stage = Stage::Fighting;
            announcer.hint(Hint::Rule("warnings"));
        }
        (Stage::Lull { until }, _) if until <= now || all_picked() && until <= now + spare() => {
            progress.stage = Stage::Fighting;
        }
        _ => {}
    }
}
