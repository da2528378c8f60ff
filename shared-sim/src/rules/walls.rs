//! Tiles that change or act: built walls, fires that fade, traps, doors and chests.

use arena_protocol::{Pos, Role, SeatId, Tick, TileId, TileKind, Tone};
use bevy_ecs::prelude::Entity;

use super::game::{Game, Source};
use super::ground::{BuiltWall, Fading};
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, Flag, Side};
use crate::content::stats::{Stat, percent};
use crate::space::motion::Ground;

/// A hero notices a secret door from this many tiles away.
const NOTICE_DISTANCE: i32 = 2;

impl Ground for Game<'_, '_> {
    fn tile(&self, pos: Pos) -> &TileKind {
        &self.content().catalogue().tiles[self.level.tile(pos).index()]
    }

    fn is_blocked(&self, pos: Pos) -> bool {
        self.level.is_crowded(pos)
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        let arriving = self.pending.arrivals.iter().map(|arrival| arrival.body);
        let mut bodies = self.everybody().map(|(_, body)| body).chain(arriving);
        self.hero_within(pos, 1)
            || bodies.any(|body| body.covers(pos) && !matches!(body.role, Role::Hero | Role::Rune))
    }
}

impl Game<'_, '_> {
    pub fn set_tile(&mut self, pos: Pos, tile: TileId) {
        let content = self.content();
        self.level.set(content, pos, tile);
    }

    /// Puts a tile on open ground, never a solid one on anybody.
    pub fn place_tile(&mut self, pos: Pos, tile: TileId, lasts: Option<Tick>, by: &Source) {
        let (was, def) = (self.level.tile(pos), &self.content()[tile]);
        let is_wall = def.hit_points > 0;
        if !self.content()[was].buildable
            || def.solid && self.is_occupied(pos)
            || is_wall && by.seat.is_some() && self.is_forbidden(Activity::Building)
        {
            return;
        }
        // What was itself only passing does not come back.
        let passing = self.level.fading.iter().find(|fading| fading.pos == pos);
        let was = passing.map_or(was, |fading| fading.was);
        self.set_tile(pos, tile);
        if is_wall {
            let strength = by.entity.map_or(0, |builder| self.stat(builder, Stat::WallStrength));
            let hp = percent(def.hit_points.into(), 100 + strength).max(1);
            self.level.walls.push(BuiltWall { pos, hp, max_hp: hp, builder: by.seat });
        }
        if let Some(lasts) = lasts {
            let at = self.now() + lasts;
            self.level.fading.push(Fading { pos, was, at });
        }
    }

    pub fn fade_tiles(&mut self) {
        let now = self.now();
        while let Some(index) = self.level.fading.iter().position(|fading| fading.at <= now) {
            let Fading { pos, was, .. } = self.level.fading.swap_remove(index);
            self.set_tile(pos, was);
        }
    }

    pub fn damage_wall(&mut self, pos: Pos, damage: u32) {
        let known = self.content().builtin;
        let Some(wall) = self.level.walls.iter_mut().find(|wall| wall.pos == pos) else { return };
        wall.hp = wall.hp.saturating_sub(damage);
        let wall = *wall;
        if wall.hp == 0 {
            self.set_tile(pos, known.floor);
            if let Some(builder) = wall.builder.and_then(|seat| self.hero_at(seat)) {
                self.happen(builder, TriggerKind::WallFalls, None, pos);
            }
        } else if wall.hp * 2 <= wall.max_hp && self.level.tile(pos) == known.wall {
            self.set_tile(pos, known.cracked_wall);
        }
    }

    pub fn credit_block(&mut self, wall: Pos, builder: Option<SeatId>) {
        if let Some(builder) = builder.and_then(|seat| self.hero_at(seat)) {
            self.edit_hero(builder, |hero| hero.tally.blocked += 1);
            self.cue("blocked", wall);
        }
    }

    /// What follows from coming to a tile, however that came about.
    pub fn arrive(&mut self, entity: Entity) {
        let Some(body) = self.body(entity) else { return };
        self.tread(entity);
        self.gather(entity);
        if body.role == Role::Hero && self.level.vault.is_some() {
            let known = self.content().builtin;
            let around = body.pos.offset(-NOTICE_DISTANCE, -NOTICE_DISTANCE);
            for pos in around.body(2 * NOTICE_DISTANCE as u8 + 1) {
                if self.level.tile(pos) == known.hidden_door && self.level.is_lit(pos) {
                    self.set_tile(pos, known.secret_door);
                    self.cue("secret", pos);
                    self.log(Tone::Good, "{hero} notices a secret door.", &[entity]);
                }
            }
        }
    }

    /// Sets off the tile underfoot.
    pub fn tread(&mut self, entity: Entity) {
        let content = self.content();
        let Some(body) = self.body(entity) else { return };
        let (pos, tile) = (body.middle(), self.level.tile(body.middle()));
        let def = &content[tile];
        let acts = !def.effects.is_empty() || def.cast.is_some() || def.becomes.is_some();
        let floats = content[body.kind].flies || self.is(entity, Flag::Hidden);
        if !acts || floats || def.only.is_some_and(|side| side != body.side()) {
            return;
        }
        // What only heroes set off is theirs, so its blessing finds their friends.
        let is_gift = def.only == Some(Side::Heroes);
        let source = if is_gift { self.source(entity) } else { self.source_at(pos) }.echoed();
        if let Some(next) = def.becomes.filter(|&next| !content[next].solid) {
            self.set_tile(pos, next);
        }
        if let Some(cue) = &def.cue {
            self.cue(cue, pos);
        }
        if body.role == Role::Hero {
            self.hint(&content.tiles.keys[tile.index()], def.hint.as_ref());
        }
        self.affect(entity, &def.effects, &source);
        if let Some(ability) = def.cast {
            self.cast_soon(source, ability, pos.centre(1));
        }
    }
}
