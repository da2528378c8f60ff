//! Putting tiles on the ground, and breaking them.

use arena_protocol::{Pos, SeatId, Tick, TileId};

use super::level::{Broken, BuiltWall, Level};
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
    /// A tile goes only on open ground. A solid one never goes on anybody, and only a solid one
    /// goes into a liquid.
    pub fn can_place(&self, pos: Pos, tile: TileId) -> bool {
        let def = self.def(pos);
        def.buildable
            && if self.content()[tile].solid { !self.is_occupied(pos) } else { def.flows.is_none() }
    }

    pub fn place(&mut self, pos: Pos, Placement { tile, until, builder, strength }: Placement) {
        if !self.can_place(pos, tile) {
            return;
        }
        // If the replaced tile is temporary too, restore what lay under it instead.
        let was = self.temporary.get(&pos).map_or(self.tile_id(pos), |temporary| temporary.was);
        // A liquid closes again over the place of a wall that stood in it.
        let was_liquid = self.def(pos).flows.is_some();
        self.edit_soil(pos, |soil| (soil.spill, soil.is_dug) = (0, soil.is_dug || was_liquid));
        self.set(pos, tile);
        let hit_points = self.content()[tile].hit_points;
        if hit_points > 0 {
            let hp = percent(hit_points.into(), 100 + strength).max(1);
            self.walls.push(BuiltWall { pos, hp, max_hp: hp, builder });
        }
        until.into_iter().for_each(|until| self.end_at(pos, until, was));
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
            let temporary = self.temporary.get(&pos).copied();
            self.set(pos, builtin.cracked_wall);
            temporary.into_iter().for_each(|it| self.end_at(pos, it.until, it.was));
        }
    }

    pub fn dig(&mut self, pos: Pos, by: Option<SeatId>) {
        let (tile, def) = (self.tile_id(pos), self.def(pos));
        let (is_rock, releases) = (def.hit_points == 0, def.broken.is_some());
        self.broken.extend(releases.then_some(Broken { pos, tile, by }));
        self.edit_soil(pos, |soil| soil.is_dug |= is_rock);
        self.set(pos, self.content().builtin.floor);
    }

    /// Breaks whatever is solid on these tiles and can be dug.
    pub fn smash(&mut self, tiles: impl IntoIterator<Item = Pos>) {
        self.smash_by(tiles, None);
    }

    pub fn smash_by(&mut self, tiles: impl IntoIterator<Item = Pos>, by: Option<SeatId>) {
        for pos in tiles {
            self.damage_wall(pos, u32::MAX);
            if self.is_solid(pos) && self.def(pos).diggable {
                self.dig(pos, by);
            }
        }
    }
}
