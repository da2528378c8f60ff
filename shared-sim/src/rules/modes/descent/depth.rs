//! Entering the level of a depth, and how hard that depth is.

use arena_protocol::{Stage, Tone};
use bevy_ecs::prelude::*;

use super::gate::Gate;
use super::gathering::Activity;
use super::itinerary::Itinerary;
use super::population::{Prowlers, populate};
use super::set_pieces::SetPieces;
use crate::content::stats::percent;
use crate::rules::messages::{Announcer, Hint};
use crate::rules::modes::entry::enter_level;
use crate::rules::resources::{Clock, LevelRules, Progress, RunConfig};
use crate::setup::lay_out_depth;

pub(super) fn enter(
    mut commands: Commands,
    (config, clock, itinerary): (Res<RunConfig>, Res<Clock>, Res<Itinerary>),
    mut progress: ResMut<Progress>,
    mut announcer: Announcer,
) {
    let Some(route) = &itinerary.route else { return };
    let (content, depth) = (config.content(), progress.depth);
    let landscape = route.landscape(content, depth);
    let (layout, stock) =
        lay_out_depth(content, &config.setup, landscape.generator, landscape.deposits, depth);
    commands.insert_resource(SetPieces::new(&layout.sites, &stock.set_pieces));
    commands.insert_resource(Gate::default());
    commands.insert_resource(Prowlers::default());
    commands.insert_resource(Activity::since(clock.now));
    let mut rules = LevelRules { palette: landscape.palette.into(), ..rules_at(&config, depth) };
    rules.aspects.extend(&route.aspects);
    enter_level(&mut commands, &config, depth, (layout, &stock.tiles), rules);
    commands.run_system_cached_with(populate, stock.monsters);
    (progress.stage, progress.boss) = (Stage::Exploring, route.boss);
    announcer.hint(Hint::Rule("warnings"));
    let text = format!("Depth {depth}. Find the vault of {}.", content[route.boss].name);
    announcer.log(Tone::Plain, text, &[]);
}

/// Each depth past the last designed one adds the same share of that one's numbers.
pub(super) fn rules_at(config: &RunConfig, depth: u16) -> LevelRules {
    let (content, difficulty) = (config.content(), config.difficulty());
    let (design, growth) = (content.strength_at(depth), content.descent().endless);
    let beyond = i32::from(content.depths_beyond(depth));
    let grown = |base: i32, share: i32, growth: i32| {
        percent(percent(base as u32, share), 100 + beyond * growth) as i32
    };
    LevelRules {
        aspects: config.setup.aspects.clone(),
        palette: content.depth(depth).palette.clone(),
        monster_health: grown(difficulty.health.0, design.health.0, growth.health.0),
        monster_damage: grown(difficulty.damage.0, design.damage.0, growth.damage.0),
        boss_health: grown(100, design.boss_health.0, growth.health.0),
        experience: design.experience,
        drops: design.drops,
        offers_classes: true,
        holds_offers: false,
    }
}
