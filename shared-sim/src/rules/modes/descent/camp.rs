//! The camp between two depths: a safe room with a forge, a shrine, and the stairs of two routes.

use arena_protocol::{Pos, Stage, StatusId, TileId, Tone};
use bevy_ecs::prelude::*;

use super::depth;
use super::gathering::{Activity, Gathering, Voters};
use super::itinerary::Itinerary;
use crate::content::{DescentIds, Rulebook};
use crate::level::{CampPlan, pad};
use crate::route::Route;
use crate::rules::components::{Body, Marker, Source};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Effects, Hint, Impact};
use crate::rules::modes::entry::enter_level;
use crate::rules::resources::{Clock, Growth, Progress, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

/// On the marker in the middle of a route's stairs.
#[derive(Component, Hash)]
pub(crate) struct Stairs {
    route: Route,
    gathering: Gathering,
}

pub(super) fn enter(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut progress: ResMut<Progress>,
) {
    let (plan, layout) = CampPlan::lay_out();
    let tiles = furniture(&plan, &config.content().builtin.descent);
    let rules = depth::rules_at(&config, progress.depth);
    enter_level(&mut commands, &config, progress.depth, (layout, &tiles), rules);
    commands.insert_resource(Activity::since(clock.now));
    progress.stage = Stage::Cleared { exit: plan.stairs[0], leaves: None };
    commands.run_system_cached_with(place_markers, plan);
}

/// Later tiles lie on earlier ones.
fn furniture(plan: &CampPlan, ids: &DescentIds) -> Vec<(Pos, TileId)> {
    let stairs = plan.stairs.iter().map(|&middle| (middle, ids.route_stairs));
    let pads = stairs.chain([(plan.forge, ids.forge_floor), (plan.shrine, ids.shrine_floor)]);
    pads.flat_map(|(middle, tile)| pad(middle).map(move |pos| (pos, tile)))
        .chain(plan.bedrolls.iter().map(|&pos| (pos, ids.bedroll)))
        .chain([(plan.fire, ids.campfire), (plan.forge, ids.anvil), (plan.shrine, ids.idol)])
        .collect()
}

fn place_markers(
    In(plan): In<CampPlan>,
    (config, progress, itinerary): (Res<RunConfig>, Res<Progress>, Res<Itinerary>),
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    mut announcer: Announcer,
) {
    let (content, ids) = (config.content(), &config.content().builtin.descent);
    for (kind, pos) in [
        (ids.campfire_marker, plan.fire),
        (ids.forge_marker, plan.forge),
        (ids.shrine_marker, plan.shrine),
    ] {
        spawner.spawn(&mut level, kind, pos, Marker::default());
    }
    announcer.cue("camp", plan.fire);
    announcer.hint(Hint::Rule("camp"));
    announcer.log(Tone::Good, format!("You make camp above depth {}.", progress.depth), &[]);
    let (seed, aspects) = (config.setup.seed, &config.setup.aspects);
    let routes = Route::pair(content, seed, progress.depth, &itinerary.slain, aspects);
    for ((route, &pos), side) in routes.into_iter().zip(&plan.stairs).zip(["West", "East"]) {
        // The log says it too, for clients that show no markers.
        let statuses: Vec<_> = signs(content, &route).collect();
        let names: Vec<_> = statuses.iter().map(|&sign| content[sign].name.as_str()).collect();
        announcer.log(Tone::Plain, format!("{side} stairs: {}.", names.join(", ")), &[]);
        let stairs = Stairs { route, gathering: Gathering::default() };
        let marker = Marker { statuses, ..Marker::default() };
        spawner.spawn(&mut level, ids.route_marker, pos, (marker, stairs));
    }
}

/// The statuses that say what lies at the end of a route.
fn signs(content: &Rulebook, route: &Route) -> impl Iterator<Item = StatusId> {
    let ids = &content.markers;
    (route.level_kind.map(|kind| ids.level_signs[kind]).into_iter())
        .chain([ids.boss_signs[route.boss.index()]])
        .chain(route.aspects.iter().map(|aspect| ids.aspect_signs[aspect.index()]))
        .chain(route.reward.map(|reward| ids.reward_signs[reward]))
}

/// The stage names the stairs that most heroes are on, and when the party takes them.
pub(crate) fn watch_stairs(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    voters: Voters,
    mut all_stairs: Query<(&Body, &mut Stairs, &mut Marker)>,
    mut progress: ResMut<Progress>,
    mut announcer: Announcer,
) {
    let mut votes = Vec::new();
    for (body, mut stairs, mut marker) in &mut all_stairs {
        let count = voters.count(body.pos, &mut stairs.gathering);
        if count.has_begun {
            announcer.cue("gate_count", body.pos);
        }
        if count.ends.is_some_and(|ends| ends <= clock.now) {
            commands.run_system_cached_with(take_route, stairs.route.clone());
        }
        votes.push((count.present, body.pos, count.ends));
        *marker = count.marker;
        marker.statuses.extend(signs(config.content(), &stairs.route));
    }
    if let Some((_, exit, leaves)) = votes.into_iter().max() {
        progress.stage = Stage::Cleared { exit, leaves };
    }
}

fn take_route(In(route): In<Route>, mut commands: Commands, mut itinerary: ResMut<Itinerary>) {
    commands.run_system_cached(depth::enter);
    route.reward.into_iter().for_each(|it| commands.run_system_cached_with(give_reward, it));
    itinerary.route = Some(route);
}

fn give_reward(
    In(reward): In<usize>,
    config: Res<RunConfig>,
    fighters: Fighters,
    mut growth: ResMut<Growth>,
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let def = &config.content().rewards.defs[reward];
    let Some(first) = fighters.heroes().next() else { return };
    let bodies = fighters.heroes().map(|hero| hero.entity).collect();
    let impact = Impact::on_tile(Source::default(), first.body.pos);
    effects.apply(&def.effects, Impact { bodies, ..impact });
    growth.picks = growth.picks.saturating_add(def.picks.0 as u8);
    announcer.log(Tone::Good, format!("{}: {}", def.name, def.description), &[]);
}
