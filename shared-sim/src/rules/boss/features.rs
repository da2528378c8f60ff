//! Each phase of a boss puts its own things in the cave: pillars, springs, grass or welling magma.

use arena_protocol::{Dir, Point, Pos, TileId};
use bevy_ecs::prelude::*;

use super::aspects::cave_features;
use crate::content::cave::Feature;
use crate::rng::Rng;
use crate::rules::components::{Body, Boss, Seat};
use crate::rules::resources::{LevelRules, Rngs, RunConfig};
use crate::rules::terrain::Level;
use crate::space::geometry::disc;
use crate::space::motion::Ground;

/// In tiles from the point halfway between the boss and the party.
const RADIUS: i32 = 11;
/// Steps kept between a feature and anybody, and between two features.
const CLEARANCE: u8 = 3;

/// How many of the boss's phases have had their features.
#[derive(Component, Default, Hash)]
pub(crate) struct FeaturesLaid(u8);

pub(crate) fn lay_features(
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    mut bosses: Query<(&Body, &Boss, &mut FeaturesLaid)>,
    heroes: Query<&Body, With<Seat>>,
    (mut level, mut rngs): (ResMut<Level>, ResMut<Rngs>),
) {
    let mut due: Vec<_> = bosses.iter_mut().filter(|it| it.2.0 <= it.1.phase).collect();
    due.sort_unstable_by_key(|(body, ..)| body.id);
    for (body, boss, mut laid) in due {
        laid.0 = boss.phase + 1;
        let party = mean(heroes.iter().map(Body::centre)).unwrap_or(body.centre());
        let middle = mean([body.centre(), party].into_iter()).unwrap_or(party).tile();
        let is_in_fight = |&pos: &Pos| {
            level
                .vault
                .as_ref()
                .is_none_or(|vault| vault.interior.contains(pos) && pos != vault.exit)
        };
        let mut sites: Vec<_> = disc(middle, RADIUS).filter(is_in_fight).collect();
        rngs.monsters.shuffle(&mut sites);
        let mut taken: Vec<_> = heroes.iter().map(|hero| hero.pos).chain(body.tiles()).collect();
        for feature in cave_features(*boss, config.content(), &rules) {
            for _ in 0..feature.count.0 {
                let Some(site) = find_site(&level, feature, &sites, &taken) else { break };
                lay(&mut level, feature, site, &mut rngs.monsters);
                taken.push(site);
            }
        }
    }
}

fn mean(points: impl Iterator<Item = Point>) -> Option<Point> {
    let (x, y, count) = points
        .fold((0, 0, 0), |sum, it| (sum.0 + u32::from(it.x), sum.1 + u32::from(it.y), sum.2 + 1));
    Some(Point { x: x.checked_div(count)? as u16, y: (y / count) as u16 })
}

/// A solid feature on the floor stands free on all sides, so it closes no way.
fn find_site(level: &Level, feature: &Feature, sites: &[Pos], taken: &[Pos]) -> Option<Pos> {
    let is_ground = |pos: Pos| level.def(pos).buildable && !level.is_occupied(pos);
    let is_face = |&pos: &Pos| {
        level.tile_id(pos) == level.content().builtin.rock
            && Dir::STRAIGHT.iter().any(|&dir| is_ground(pos.step(dir)))
    };
    let is_clear = |&pos: &Pos| {
        level.can_place(pos, feature.tile) && pos.offset(-1, -1).body(3).all(is_ground)
    };
    let free = || {
        sites.iter().copied().filter(|site| taken.iter().all(|it| it.steps_to(*site) >= CLEARANCE))
    };
    feature.in_rock.then(|| free().find(is_face)).flatten().or_else(|| free().find(is_clear))
}

fn lay(level: &mut Level, feature: &Feature, site: Pos, rng: &mut Rng) {
    let size = if level.content()[feature.tile].solid { 1 } else { feature.size.0 as usize };
    for pos in patch(level, feature.tile, site, size, rng) {
        level.pour(pos, feature.tile, feature.spill.0 as u8);
    }
}

/// Up to `size` joined tiles, grown at random from `site` over ground that nobody stands on.
fn patch(level: &Level, tile: TileId, site: Pos, size: usize, rng: &mut Rng) -> Vec<Pos> {
    let (mut patch, mut edge) = (Vec::new(), vec![site]);
    while patch.len() < size && !edge.is_empty() {
        let pos = edge.swap_remove(rng.below(edge.len() as u32) as usize);
        patch.push(pos);
        for next in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
            let is_new = !patch.contains(&next) && !edge.contains(&next);
            if is_new && level.can_place(next, tile) && !level.is_occupied(next) {
                edge.push(next);
            }
        }
    }
    patch
}
