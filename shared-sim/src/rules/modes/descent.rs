//! Descent mode: level after level, each explored until its vault and boss are found.

use arena_protocol::{Stage, TICKS_PER_SECOND, Tick, Tone};
use bevy_ecs::prelude::*;

use super::entry::enter_level;
use super::population::populate;
use crate::content::primitives::Effect;
use crate::content::stats::percent;
use crate::rules::components::Source;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Effects, FightWon, Hint, Impact, PhaseBegan};
use crate::rules::resources::{Clock, Growth, LevelRules, Progress, RunConfig};
use crate::rules::terrain::{Level, Vision};
use crate::setup::lay_out;

/// From the first hero on the exit until the party leaves.
const EXIT_TIME: Tick = 5 * TICKS_PER_SECOND;
const BOSS_EXPERIENCE: u32 = 120;
/// How much harder each depth past the last designed one is, in percent.
const ENDLESS_GROWTH: i32 = 25;

pub(crate) fn enter(
    mut commands: Commands,
    config: Res<RunConfig>,
    mut progress: ResMut<Progress>,
    mut announcer: Announcer,
) {
    let (content, depth) = (config.content(), progress.depth);
    let (layout, stock) = lay_out(content, &config.setup, content.depth(depth).generator, depth);
    enter_level(&mut commands, &config, depth, (layout, &stock.tiles), rules_at(&config, depth));
    commands.run_system_cached_with(populate, stock.monsters);
    progress.stage = Stage::Exploring;
    announcer.hint(Hint::Rule("warnings"));
    announcer.log(Tone::Plain, format!("Depth {depth}. Find the vault."), &[]);
}

pub(crate) fn descend(mut commands: Commands, mut progress: ResMut<Progress>) {
    progress.depth = progress.depth.saturating_add(1);
    commands.run_system_cached(enter);
}

/// Past the last designed depth they come round again, as hard as the last one and then harder.
fn rules_at(config: &RunConfig, depth: u16) -> LevelRules {
    let (content, difficulty) = (config.content(), config.difficulty());
    let (design, designed) = (content.depth(depth), content.depths.len() as u16);
    let beyond = i32::from(depth.saturating_sub(designed));
    let catch_up =
        if beyond > 0 { content.depth(designed).health.0 * 100 / design.health.0 } else { 100 };
    let growth = percent(catch_up as u32, 100 + beyond * ENDLESS_GROWTH) as i32;
    let grown = |base: i32, share: i32| percent(percent(base as u32, share), growth) as i32;
    LevelRules {
        aspects: config.setup.aspects.clone(),
        palette: design.palette.clone(),
        monster_health: grown(difficulty.health.0, design.health.0),
        monster_damage: grown(difficulty.damage.0, design.damage.0),
        boss_health: grown(100, design.boss_health.0),
        experience: design.experience,
        drops: design.drops,
        offers_classes: true,
        holds_offers: false,
    }
}

/// Offers can wait in a descent, so its lulls are the shortest and bring no pick.
pub(crate) fn advance_stage(
    mut phases: MessageReader<PhaseBegan>,
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    fighters: Fighters,
    mut progress: ResMut<Progress>,
) {
    let now = clock.now;
    match (progress.stage, phases.read().last()) {
        (_, Some(PhaseBegan(boss))) => {
            progress.stage =
                Stage::Lull { until: now + boss.rules(config.content()).lull.shortest.0 };
        }
        (Stage::Lull { until }, _) if until <= now => progress.stage = Stage::Fighting,
        (Stage::Cleared { leaves: Some(leaves), .. }, _) if leaves <= now => {
            commands.run_system_cached(descend);
        }
        (Stage::Cleared { exit, leaves: None }, _)
            if fighters.standing().any(|hero| hero.body.pos == exit) =>
        {
            progress.stage = Stage::Cleared { exit, leaves: Some(now + EXIT_TIME) };
        }
        _ => {}
    }
}

/// A slain boss leaves loot and experience, and opens the way down.
pub(crate) fn open_exit(
    mut wins: MessageReader<FightWon>,
    (mut progress, mut growth): (ResMut<Progress>, ResMut<Growth>),
    (mut level, mut vision): (ResMut<Level>, ResMut<Vision>),
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let exit = level.vault.as_ref().map(|vault| vault.exit);
    let Some(exit) = exit.filter(|_| wins.read().count() > 0) else { return };
    let (stairs, depths) = (level.content().builtin.exit, level.content().depths.len());
    effects.apply(&[Effect::Loot], Impact::on_tile(Source::default(), exit));
    growth.gain_experience(BOSS_EXPERIENCE);
    level.set(exit, stairs);
    // Even out of sight, or the party might remember a fire there and keep away.
    vision.learn(&level, exit);
    if usize::from(progress.depth) == depths {
        progress.stage = Stage::Won;
    } else {
        progress.stage = Stage::Cleared { exit, leaves: None };
        announcer.hint(Hint::Rule("exit"));
    }
}
