//! Putting tiles on the ground, and breaking them.

use arena_protocol::{Pos, SeatId, Tick, TileId};

use super::level::{BuiltWall, Level, TemporaryTile};
use crate::content::stats::percent;
use crate::space::motion::Ground;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    pub tile: TileId,
    /// Left out, the tile stays for good.
    pub until: Option<Tick>,
    pub builder: Option<SeatId>,
    /// Percent more health, for a wall.
    pub strength: i32,
}

impl Level {
    /// A tile goes only on open ground, and a solid one never on anybody.
    pub fn can_place(&self, pos: Pos, tile: TileId) -> bool {
        self.def(pos).buildable && !(self.content()[tile].solid && self.is_occupied(pos))
    }

    pub fn place(&mut self, pos: Pos, Placement { tile, until, builder, strength }: Placement) {
        if !self.can_place(pos, tile) {
            return;
        }
        // If the replaced tile is temporary too, restore what lay under it instead.
        let replaced = self.temporary.iter().find(|temporary| temporary.pos == pos);
        let was = replaced.map_or(self.tile_id(pos), |temporary| temporary.was);
        self.set(pos, tile);
        let hit_points = self.content()[tile].hit_points;
        if hit_points > 0 {
            let hp = percent(hit_points.into(), 100 + strength).max(1);
            self.walls.push(BuiltWall { pos, hp, max_hp: hp, builder });
        }
        self.temporary.extend(until.map(|until| TemporaryTile { pos, was, until }));
    }

    /// Does nothing unless a built wall is there.
    pub fn damage_wall(&mut self, pos: Pos, damage: u32) {
        let builtin = self.content().builtin;
        let Some(wall) = self.walls.iter_mut().find(|wall| wall.pos == pos) else { return };
        wall.hp = wall.hp.saturating_sub(damage);
        let wall = *wall;
        if wall.hp == 0 {
            self.set(pos, builtin.floor);
            self.smashed.push(wall);
        } else if wall.hp * 2 <= wall.max_hp && self.tile_id(pos) == builtin.wall {
            // Cracking does not make a temporary wall last.
            let temporary = self.temporary.iter().find(|it| it.pos == pos).copied();
            self.set(pos, builtin.cracked_wall);
            self.temporary.extend(temporary);
        }
    }

    pub fn dig(&mut self, pos: Pos) {
        self.set(pos, self.content().builtin.floor);
    }

    /// Breaks whatever is solid on these tiles and can be dug.
    pub fn smash(&mut self, tiles: impl IntoIterator<Item = Pos>) {
        for pos in tiles {
            self.damage_wall(pos, u32::MAX);
            if self.is_solid(pos) && self.def(pos).diggable {
                self.dig(pos);
            }
        }
    }
}
