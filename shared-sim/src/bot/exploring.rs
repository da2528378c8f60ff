//! Where a bot goes when there is nothing to fight: after loot, after the leader, or, if it leads,
//! into the unknown, then into the vault, then to the exit.

use arena_protocol::{ActorId, Dir, Pos, Role, Stage, TICKS_PER_SECOND, Tick, TileId};

use super::route::{Manner, Place, Router};
use super::scene::{Friend, Scene};

/// After this long on one level a party of bots makes for the vault.
const EXPLORING_TIME: Tick = 270 * TICKS_PER_SECOND;
/// How long a bot tries for one item, or looks for a foe that it has lost sight of.
const ERRAND_TIME: Tick = 8 * TICKS_PER_SECOND;
/// How long a leader waits for stragglers, and then goes on before it waits again.
const WAITING_TIME: Tick = 5 * TICKS_PER_SECOND;
// In steps.
const FOLLOW_DISTANCE: u8 = 3;
const STRAGGLER_DISTANCE: u8 = 9;
const LEASH: u8 = 13;
/// Ticks of walking that it is worth to open a known chest before looking round a corner.
const TREASURE_FIRST: u32 = 60;

#[derive(Default)]
pub(super) struct Explorer {
    /// When the bot first saw this level.
    arrived: Option<Tick>,
    is_explored: bool,
    /// Where a foe was last seen, and when.
    trail: Option<(Pos, Tick)>,
    /// The item that it is fetching, and since when.
    errand: Option<(ActorId, Tick)>,
    given_up: Vec<ActorId>,
    /// Treasure that the bot has stood on, whether or not that spent it.
    visited: Vec<Pos>,
    waiting_since: Option<Tick>,
    vault: Option<Pos>,
}

impl Explorer {
    /// Whether the level has taken so long that only foes in the way are worth a fight.
    pub fn is_hurried(&self, scene: &Scene) -> bool {
        let is_late = self.arrived.is_some_and(|tick| scene.now > tick + EXPLORING_TIME);
        is_late && !leader(scene).is_person
    }

    /// Whether going there keeps the party together.
    pub fn may_stray(&self, scene: &Scene, pos: Pos) -> bool {
        leader(scene).actor.pos.steps_to(pos) <= LEASH
    }

    pub fn remember_foe(&mut self, scene: &Scene, pos: Pos) {
        self.trail = Some((pos, scene.now));
    }

    pub fn next_tile(&mut self, scene: &Scene, router: &mut Router) -> Option<Pos> {
        self.arrived.get_or_insert(scene.now);
        if let Some(place) = self.loot(scene).or_else(|| self.hunt(scene)) {
            return router.toward(scene, place);
        }
        let leader = leader(scene);
        if scene.is_boss_awake() {
            return self.find_boss(scene, router);
        }
        if leader.hero.seat != scene.seat {
            // Behind a person they string out, so that all can be seen.
            let place = if leader.is_person { scene.seat.0 % 4 } else { 1 };
            let beside = Place::within(leader.actor.pos, FOLLOW_DISTANCE - 1 + place);
            return router.toward(scene, Place { needs_line: true, ..beside });
        }
        if self.waits(scene) {
            return None;
        }
        match scene.view.run.stage {
            Stage::Cleared { exit, .. } => router.toward(scene, Place::within(exit, 0)),
            Stage::Exploring if self.is_explored || self.is_hurried(scene) => {
                match self.way_into_vault(scene) {
                    Some(inside) => router.toward(scene, Place::within(inside, 0)),
                    None => self.explore(scene, router, Manner::Travel),
                }
            }
            Stage::Exploring => self.explore(scene, router, Manner::Explore),
            _ => None,
        }
    }

    fn loot(&mut self, scene: &Scene) -> Option<Place> {
        let sheet = &scene.own.sheet;
        if scene.is_boss_awake() || sheet.items.len() >= sheet.capacity.into() {
            return None;
        }
        let item = (scene.with_role(Role::Item).map(|thing| thing.actor))
            .filter(|item| item.owner == Some(scene.seat) && !self.given_up.contains(&item.id))
            .filter(|item| self.may_stray(scene, item.pos))
            .min_by_key(|item| {
                let is_errand = self.errand.is_some_and(|(id, _)| id == item.id);
                (!is_errand, item.pos.distance_squared(scene.pos))
            })?;
        self.errand.take_if(|(id, _)| *id != item.id);
        let (_, since) = *self.errand.get_or_insert((item.id, scene.now));
        if scene.now > since + ERRAND_TIME || item.pos == scene.pos {
            self.given_up.push(item.id);
        }
        Some(Place::within(item.pos, 0))
    }

    /// Keeps after a foe that a corner has hidden, rather than turning back and forth.
    fn hunt(&mut self, scene: &Scene) -> Option<Place> {
        let (pos, seen) = self.trail?;
        let place = Place { needs_line: true, ..Place::within(pos, 7) };
        if place.holds(scene, scene.pos)
            || scene.now > seen + ERRAND_TIME
            || !scene.is_boss_awake() && !self.may_stray(scene, pos)
        {
            self.trail = None;
        }
        self.trail.map(|_| place)
    }

    /// Stays within reach of a boss that cannot be hurt just now, or looks for one out of sight.
    fn find_boss(&mut self, scene: &Scene, router: &mut Router) -> Option<Pos> {
        if let Some(boss) = scene.with_role(Role::Boss).next() {
            let watching = Place::within(boss.actor.pos, 8);
            return router.toward(scene, Place { size: boss.kind.size, near: 3, ..watching });
        }
        let terrain = &scene.view.terrain;
        let middle = Pos::new(terrain.width / 2, terrain.height / 2);
        let centre = middle_of(scene, |pos| scene.tile_lore(pos).is_vault_floor);
        router.toward(scene, Place::within(centre.unwrap_or(middle), 3))
    }

    fn waits(&mut self, scene: &Scene) -> bool {
        let lags = |friend: &Friend| friend.actor.pos.steps_to(scene.pos) > STRAGGLER_DISTANCE;
        if !scene.standing().any(lags) {
            self.waiting_since = None;
            return false;
        }
        let since = *self.waiting_since.get_or_insert(scene.now);
        ((scene.now - since) / WAITING_TIME).is_multiple_of(2)
    }

    /// Toward the nearest treasure or edge of what the party has seen.
    fn explore(&mut self, scene: &Scene, router: &mut Router, manner: Manner) -> Option<Pos> {
        if scene.tile_lore(scene.pos).is_treasure && !self.visited.contains(&scene.pos) {
            self.visited.push(scene.pos);
        }
        let is_unknown = |pos| scene.view.terrain.get(pos) == TileId::UNKNOWN;
        let score = |pos: Pos| {
            let tile = scene.tile_lore(pos);
            if tile.is_treasure && !self.visited.contains(&pos) {
                return Some(0);
            }
            let is_edge = !tile.is_solid
                && !is_unknown(pos)
                && pos != scene.pos
                && Dir::STRAIGHT.iter().any(|&dir| is_unknown(pos.step(dir)));
            is_edge.then_some(TREASURE_FIRST)
        };
        if router.destination().and_then(score).is_some()
            && let Some(next) = router.next_tile(scene)
        {
            return Some(next);
        }
        let is_explored = router.search(scene, manner, usize::MAX, |_| 0, score).is_none();
        self.is_explored |= is_explored;
        router.first_tile()
    }

    /// The gate, and once the party has seen through it, the floor beyond.
    fn way_into_vault(&mut self, scene: &Scene) -> Option<Pos> {
        if self.vault.is_none_or(|pos| pos.steps_to(scene.pos) <= 1) {
            self.vault = middle_of(scene, |pos| scene.tile_lore(pos).is_vault_floor)
                .or_else(|| middle_of(scene, |pos| scene.tile_lore(pos).is_gate));
        }
        self.vault
    }
}

/// The first standing person, or else the first standing bot.
fn leader<'a>(scene: &'a Scene) -> &'a Friend<'a> {
    let first = scene.standing().min_by_key(|friend| !friend.is_person);
    first.expect("a scene's own hero is standing")
}

/// Of the known tiles that pass the test, the one nearest their middle.
fn middle_of(scene: &Scene, test: impl Fn(Pos) -> bool) -> Option<Pos> {
    let terrain = &scene.view.terrain;
    let all = (0..terrain.height).flat_map(|y| (0..terrain.width).map(move |x| Pos::new(x, y)));
    let tiles: Vec<Pos> = all.filter(|&pos| test(pos)).collect();
    let mean = |part: fn(&Pos) -> u8| {
        (tiles.iter().map(|pos| usize::from(part(pos))).sum::<usize>() / tiles.len().max(1)) as u8
    };
    let middle = Pos::new(mean(|pos| pos.x), mean(|pos| pos.y));
    tiles.into_iter().min_by_key(|pos| pos.distance_squared(middle))
}
