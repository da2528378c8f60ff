//! Going into a new level, as every mode does it.

use arena_protocol::{Pos, Ready, TileId};
use bevy_ecs::prelude::*;

use crate::content::stats::Stat;
use crate::level::Layout;
use crate::rules::boss::fight::Fight;
use crate::rules::casts::CastQueue;
use crate::rules::combat::projectiles::Projectile;
use crate::rules::combat::warnings::Warning;
use crate::rules::components::{Body, Fighter, Footprint, Hero, OwnState, Seat};
use crate::rules::heroes::seating::Absent;
use crate::rules::heroes::supplies::gain_potions;
use crate::rules::resources::{LevelRules, Rngs, RunConfig};
use crate::rules::terrain::reactions::Reactions;
use crate::rules::terrain::sliding::Slides;
use crate::rules::terrain::{Level, Paths, Vision};

/// Replaces the level and all that is in it but the heroes, who are put at its start.
pub(super) fn enter_level(
    commands: &mut Commands,
    config: &RunConfig,
    depth: u16,
    (layout, extras): (Layout, &[(Pos, TileId)]),
    rules: LevelRules,
) {
    let lit = layout.chambers.iter().filter(|chamber| chamber.lit);
    let lit = lit.map(|chamber| &chamber.tiles).chain(layout.sites.iter().map(|site| &site.tiles));
    let lit = lit.map(|tiles| tiles.iter().copied().collect()).collect();
    let level = Level::of_layout(&config.content, layout, extras);
    commands.run_system_cached(clear_level);
    commands.insert_resource(Vision::new(&level, lit));
    commands.insert_resource(level);
    commands.insert_resource(rules);
    commands.insert_resource(Rngs::new(config.setup.seed, depth));
    commands.insert_resource(Reactions::default());
    commands.insert_resource(Slides::default());
    commands.insert_resource(Paths::default());
    commands.insert_resource(CastQueue::default());
    commands.insert_resource(Fight::default());
    commands.run_system_cached(refit_heroes);
}

type InLevel = (Or<(With<Body>, With<Warning>, With<Projectile>)>, Without<Seat>);

fn clear_level(mut commands: Commands, things: Query<Entity, InLevel>) {
    things.iter().for_each(|thing| commands.entity(thing).despawn());
}

type Refitted<'a> = (&'a Seat, &'a mut Hero, &'a mut Fighter, &'a mut OwnState);

/// A hero starts each level whole, which is why a checkpoint holds no health or statuses.
fn refit_heroes(
    config: Res<RunConfig>,
    mut level: ResMut<Level>,
    mut heroes: Query<(Refitted, AnyOf<(&mut Body, &mut Absent)>)>,
) {
    for ((seat, mut hero, mut fighter, mut own), (body, absent)) in &mut heroes {
        let at_start = |body: Body| Body {
            pos: level.spawns[seat.0.index()],
            footprint: Footprint::Hero,
            ..body
        };
        if let Some(mut absent) = absent {
            absent.0 = at_start(absent.0);
        }
        if let Some(mut body) = body {
            *body = at_start(*body);
            level.occupy(&body);
        }
        *hero = Hero::default();
        fighter.end_statuses(config.content(), |_| true);
        fighter.hp = fighter.max_hp;
        let lacking = fighter.stats()[Stat::Potions] - i32::from(own.0.vitals.potions);
        gain_potions(&config, &mut own, lacking.max(0));
        (own.0.vitals.mana, own.0.vitals.ready) = (own.0.kit.max_mana, Ready::default());
    }
}
