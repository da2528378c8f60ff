//! Ways in for the benchmarks, to parts of a tick that nothing else runs alone.

use arena_protocol::{KindId, Pos};

use crate::Sim;
use crate::space::sight;

impl Sim {
    /// Casts the first hero's sight, and counts what it sees.
    #[doc(hidden)]
    pub fn probe_sight(&mut self) -> usize {
        let (game, mut seen) = (self.game(), 0);
        if let Some((entity, body)) = game.standing().next() {
            let is_opaque = |pos| game.level.opaque.get(pos) != Some(&false);
            sight::cast(body.pos, game.sight_radius(entity), is_opaque, |_| seen += 1);
        }
        seen
    }

    /// Makes a fresh distance map from the heroes' spawn to the boss's, for a body of this size.
    #[doc(hidden)]
    pub fn probe_distance_map(&mut self, size: u8) -> Option<u8> {
        let level = &mut self.game().level;
        level.revision += 1;
        let (goal, asker) = (level.spawns[0], level.boss_spot);
        level.distances(goal, size, asker, u8::MAX).steps(asker)
    }

    /// Sets this many monsters on the party, from the floor nearest the boss.
    #[doc(hidden)]
    pub fn probe_add_monsters(&mut self, kind: KindId, count: usize) {
        let mut game = self.game();
        let is_free = |&pos: &Pos| game.free_spot(pos, 1, 0).is_some();
        let mut places: Vec<_> = game.level.tiles.positions().filter(is_free).collect();
        places.sort_by_key(|pos| pos.distance_squared(game.level.boss_spot));
        for pos in places.into_iter().take(count) {
            game.spawn_at(kind, pos).brain.iter_mut().for_each(|brain| brain.relentless = true);
        }
        self.settle();
    }
}
