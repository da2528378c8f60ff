//! What a bot does about a warning under its feet: walk, dash, or put a wall in the way.

use arena_protocol::{Action, Dir, Pos};

use super::Mind;
use super::hands::Hand;
use super::route::{HIT_COST, Manner, Place};
use super::scene::{Scene, Threat};
use crate::motion::{self, Walker};
use crate::ray::first_between;

/// Tiles looked at for a way out.
const ESCAPE_TILES: usize = 260;
/// Ticks of running that it is worth to end a step nearer to where the bot wants to be.
const STEP_FROM_PLACE: u32 = 2;
const MOST_STEPS_MINDED: u32 = 4;

impl Mind {
    /// Leaves the tile, by preference for somewhere near `place`.
    pub(super) fn dodge(&mut self, scene: &Scene, place: Option<Place>) {
        let already_far = place.map_or(0, |place| place.steps_from(scene.pos).saturating_sub(2));
        let score = |pos| {
            let steps = place.map_or(0, |place| place.steps_from(pos).saturating_sub(already_far));
            scene.is_safe(pos).then(|| steps.min(MOST_STEPS_MINDED) * STEP_FROM_PLACE)
        };
        let cost = self.router.search(scene, Manner::Flee, ESCAPE_TILES, |_| 0, score);
        let is_cornered = cost.is_none_or(|cost| cost >= HIT_COST);

        for threat in scene.threats_to(scene.pos) {
            if threat.ability.has_cover
                && (is_cornered || threat.reading.thinks_of_wall)
                && cover(scene, threat).is_some_and(|dir| self.act(Action::Build(dir)))
            {
                return self.router.forget();
            }
            if threat.ability.can_bait
                && threat.reading.thinks_of_wall
                && let Some(dir) = bait(scene, threat, self.router.first_tile())
            {
                self.act(Action::Build(dir));
            }
        }
        if is_cornered
            && self.hands.is_free(Hand::Dash)
            && let Some(dir) = dash(scene, self.router.destination())
        {
            self.act(Action::Dash(dir));
        } else if let Some(next) = self.router.first_tile() {
            self.advance(scene, next);
        } else if let Some(dir) = way_to_dig(scene) {
            self.act(Action::Dig(dir));
        }
        self.router.forget();
    }
}

/// The side on which a wall would stand between the bot and the attacker.
fn cover(scene: &Scene, threat: &Threat) -> Option<Dir> {
    let source = threat.source?;
    Dir::ALL.into_iter().find(|&dir| {
        let site = scene.pos.step(dir);
        scene.can_build(site)
            && first_between(source, scene.pos.centre(1), |pos| pos == site).is_some()
    })
}

/// The side on which a wall would stand in a charge's path, and not in the bot's own.
fn bait(scene: &Scene, threat: &Threat, escape: Option<Pos>) -> Option<Dir> {
    let path = &threat.warning.area;
    if path.tiles().any(|pos| scene.tile_lore(pos).is_built) {
        return None;
    }
    let source = threat.source?.tile();
    let escape = escape.and_then(|next| scene.dir_to(next));
    let is_site = |dir: &Dir| {
        let site = scene.pos.step(*dir);
        path.contains(site)
            && scene.can_build(site)
            && escape.is_none_or(|escape| escape.angle().gap_to(dir.angle()) > 32)
    };
    Dir::ALL
        .into_iter()
        .filter(is_site)
        .min_by_key(|&dir| scene.pos.step(dir).distance_squared(source))
}

/// The dash that ends somewhere safe, or failing that nearest to `refuge`.
fn dash(scene: &Scene, refuge: Option<Pos>) -> Option<Dir> {
    let landings = Dir::ALL.into_iter().filter_map(|dir| {
        let mut walker = Walker { pos: scene.pos, ..Walker::default() };
        motion::step(&mut walker, Action::Dash(dir), scene.now, &scene.own.kit.mobility, scene)?;
        let left = if scene.is_safe(walker.pos) { 0 } else { walker.pos.distance_squared(refuge?) };
        Some((left, dir))
    });
    landings.min_by_key(|&(left, _)| left).map(|(_, dir)| dir)
}

/// For a bot that is walled in: a neighbour to dig out, unmarked if there is one.
fn way_to_dig(scene: &Scene) -> Option<Dir> {
    let diggable = |dir: &Dir| scene.tile_lore(scene.pos.step(*dir)).is_diggable;
    Dir::STRAIGHT
        .into_iter()
        .filter(diggable)
        .min_by_key(|&dir| scene.is_threatened(scene.pos.step(dir)))
}
