//! Lets the benchmarks run single parts of a tick, and tells measured runs when nothing happens.

use arena_protocol::{KindId, Pos, Role, Stage, TileId};
use bevy_ecs::prelude::*;

use super::components::Relentless;
use super::modes::descent::set_pieces::SetPieces;
use super::on_demand::run;
use super::run::Run;
use super::spawning::Spawner;
use super::terrain::{Level, Paths, Vision};
use crate::space::sight;

impl Run {
    /// Casts the first hero's sight, and counts what it sees.
    pub fn probe_sight(&self) -> usize {
        let (view, vision, mut seen) = (&self.published().view, self.world.resource::<Vision>(), 0);
        if let Some((hero, actor)) =
            view.heroes.first().and_then(|it| Some((it, view.actor(it.actor)?)))
        {
            sight::cast(actor.pos, hero.sight, |pos| vision.is_opaque(pos), |_| seen += 1);
        }
        seen
    }

    /// Makes a fresh distance map from the heroes' spawn to the boss's, for a body of this size.
    pub fn probe_distance_map(&mut self, size: u8) -> Option<u8> {
        let measure = |In(size): In<u8>, mut level: ResMut<Level>, mut paths: ResMut<Paths>| {
            level.revision += 1;
            paths
                .toward(&level, level.spawns[0], size, level.boss_spot, u8::MAX)
                .steps(level.boss_spot)
        };
        run(&mut self.world, measure, size)
    }

    /// Sets this many monsters on the party, from the floor nearest the boss.
    pub fn probe_add_monsters(&mut self, kind: KindId, count: usize) {
        let add = |In((kind, count)): In<(KindId, usize)>,
                   mut level: ResMut<Level>,
                   mut spawner: Spawner| {
            let is_free = |&pos: &Pos| level.free_spot(pos, 1, 0).is_some();
            let mut places: Vec<_> = level.tiles().positions().filter(is_free).collect();
            places.sort_by_key(|pos| pos.distance_squared(level.boss_spot));
            for pos in places.into_iter().take(count) {
                spawner.spawn(&mut level, kind, pos, Relentless);
            }
        };
        run(&mut self.world, add, (kind, count));
        self.update_without_tick();
    }

    /// Lays a square of `ground` in the level's corner, with rock round it, and pours `source` in
    /// its middle.
    pub fn probe_spread(&mut self, ground: TileId, source: TileId, side: u8) {
        let rock = self.config().content().builtin.rock;
        let (mut level, corner) = (self.world.resource_mut::<Level>(), Pos::new(1, 1));
        corner.body(side + 1).for_each(|pos| level.set(pos, rock));
        corner.body(side).for_each(|pos| level.set(pos, ground));
        level.pour(Pos::new(side / 2, side / 2), source, u8::MAX);
    }

    /// How many tiles of the level are of this kind, seen or not.
    pub fn probe_count_tiles(&self, kind: TileId) -> usize {
        let tiles = self.world.resource::<Level>().tiles();
        tiles.positions().filter(|&pos| tiles[pos] == kind).count()
    }
}

/// In tiles: a monster in sight and this near a hero keeps the party busy.
const BUSY_DISTANCE: i32 = 9;

impl Run {
    pub fn is_quiet(&self) -> Option<bool> {
        let (view, content) = (&self.published().view, self.config().content());
        let heroes = || view.heroes.iter().filter_map(|hero| view.actor(hero.actor));
        let is_near =
            |pos: Pos| heroes().any(|it| it.pos.distance_squared(pos) <= BUSY_DISTANCE.pow(2));
        let mut monsters = view.actors.iter().filter(|it| content[it.kind].role == Role::Monster);
        let is_under_way = self.world.resource::<SetPieces>().is_any_under_way();
        (view.run.stage == Stage::Exploring)
            .then(|| !is_under_way && !monsters.any(|it| is_near(it.pos)))
    }
}
