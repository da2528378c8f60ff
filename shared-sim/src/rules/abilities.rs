//! Using an ability, the same way for heroes, monsters and traps.

use arena_protocol::{AbilityId, Area, Event, Point, Pos};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::game::{Game, Source};
use super::marks::Cast;
use super::shapes::degrees;
use crate::content::primitives::Shape;
use crate::content::schema::{AbilityDef, Affects, Side};

impl Game<'_, '_> {
    /// Begins an ability. Returns false, having done nothing, if it needs a target and has none.
    /// `sway` turns shots off their aim.
    pub fn use_ability(
        &mut self,
        entity: Entity,
        ability: AbilityId,
        aim: Point,
        sway: i32,
    ) -> bool {
        let content = self.content();
        let def = &content[ability];
        let Some(body) = self.body(entity) else { return false };
        let source = Source { ability: Some(ability), ..self.source(entity) };
        if matches!(def.shape, Shape::Target | Shape::Chain { .. })
            && self.first_target(def, &source, aim).is_none()
        {
            return false;
        }
        let on_self = aim == body.centre();
        let angle = if on_self { body.facing.angle() } else { body.centre().angle_to(aim) };
        self.edit_body(entity, |body| body.facing = angle.dir());
        let speaks_for_itself = matches!(def.shape, Shape::Shots { count, .. } if count.0 == 1);
        if !speaks_for_itself && self.level.shows(&body) {
            self.pending.events.push(Event::Act { actor: body.id, ability, angle });
        }
        self.affect(entity, &def.user, &source);

        let first =
            Cast { at: self.now(), source, ability, aim, angle: angle.turned(sway), follows: None };
        let Some(repeat) = def.repeat else {
            self.cast(first);
            return true;
        };
        let turn = degrees(repeat.turn.0) * if self.run.rng.combat.percent(50) { 1 } else { -1 };
        let target = self.pick_target(def, &source, (body.pos, body.size, 60), aim.tile(), &[]);
        let follows = target.map(|(target, _)| target).filter(|_| turn == 0);
        for round in 0..repeat.times.0 {
            self.pending.casts.push(Cast {
                at: first.at + repeat.every.0 * round as u32,
                angle: first.angle.turned(turn * (2 * round + 1 - repeat.times.0) / 2),
                follows,
                ..first
            });
        }
        true
    }

    /// For what triggers, fuses and tiles set off: it begins on the next pass over the casts.
    pub fn cast_soon(&mut self, source: Source, ability: AbilityId, aim: Point) {
        /// Content that feeds on itself runs into this, not out of memory.
        const MOST_WAITING: usize = 128;
        if self.pending.casts.len() + self.pending.marks.len() < MOST_WAITING {
            let (at, angle) = (self.now(), source.centre().angle_to(aim));
            let source = Source { ability: Some(ability), ..source };
            self.pending.casts.push(Cast { at, source, ability, aim, angle, follows: None });
        }
    }

    pub fn cast(&mut self, cast: Cast) {
        let Cast { source, ability, aim, angle, .. } = cast;
        let def = &self.content()[ability];
        let threatens = source.side != Some(Side::Heroes) && def.affects != Affects::Friends;
        match def.shape {
            Shape::User => {
                let tiles: Vec<_> = source.pos.body(source.size).collect();
                let user = source.entity.or_else(|| self.find(source.id));
                self.take_effect(&cast, user.as_slice(), &tiles);
            }
            Shape::Shots { .. } if !threatens => self.fire(def, &source, angle),
            Shape::Target | Shape::Chain { .. } => {
                let (targets, path): (Vec<_>, Vec<_>) =
                    self.chain(def, &source, aim).into_iter().unzip();
                if threatens {
                    let mut tiles = path;
                    tiles.sort_unstable();
                    tiles.dedup();
                    return self.mark(cast, tiles, true);
                }
                let from = source.centre().tile();
                let shown = std::iter::once(&from).chain(&path).copied();
                let shown: Vec<_> = shown.filter(|&pos| self.level.is_lit(pos)).collect();
                if shown.len() > 1 {
                    self.pending.events.push(Event::Chain { ability, path: shown });
                }
                let aim = path.first().map_or(aim, |pos| pos.centre(1));
                self.take_effect(&Cast { aim, ..cast }, &targets, &path);
            }
            _ => {
                let mut tiles = self.tiles_of(def, &source, aim, angle);
                if threatens || def.windup.0 > 0 {
                    return self.mark(cast, tiles, threatens);
                }
                self.apply_cover(&cast, &mut tiles);
                if !matches!(def.shape, Shape::Cone { .. }) {
                    self.show_burst(ability, &tiles);
                }
                self.strike(&cast, &tiles);
            }
        }
    }

    /// Takes away the tiles that walls shield.
    pub fn apply_cover(&self, cast: &Cast, tiles: &mut Vec<Pos>) {
        let def = &self.content()[cast.ability];
        if def.shape == Shape::Path {
            let run = self.run_of(&cast.source, cast.angle, def.range.0).0;
            tiles.retain(|&tile| run.iter().any(|pos| pos.body_covers(cast.source.size, tile)));
        }
        let origin = self.origin_of(cast);
        let is_shielded = |pos: Pos| self.level.wall_between(origin, pos.centre(1)).is_some();
        tiles.retain(|&pos| {
            !(self.level.is_solid(pos) || def.is_stopped_by_walls() && is_shielded(pos))
        });
    }

    /// Where the force of an ability comes from.
    pub fn origin_of(&self, cast: &Cast) -> Point {
        match self.content()[cast.ability].shape {
            Shape::Circle { .. } => cast.aim.tile().centre(1),
            _ => cast.source.centre(),
        }
    }

    /// Takes effect on these sorted tiles and whoever is on them.
    pub fn strike(&mut self, cast: &Cast, tiles: &[Pos]) {
        let def = &self.content()[cast.ability];
        let touched = |(_, body): &(Entity, Body)| {
            body.tiles().any(|tile| tiles.binary_search(&tile).is_ok())
        };
        let targets = self.candidates(def, &cast.source).filter(touched);
        let targets: Vec<_> = targets.map(|(entity, _)| entity).collect();
        self.take_effect(cast, &targets, tiles);
    }

    fn take_effect(&mut self, cast: &Cast, targets: &[Entity], tiles: &[Pos]) {
        let def = &self.content()[cast.ability];
        let source = self.move_user(cast, targets.first().copied());
        targets.iter().for_each(|&target| self.affect(target, &def.effects, &source));
        self.affect_tiles(cast, tiles);
        if let Some(next) = def.then {
            self.cast_soon(source, next, cast.aim);
        }
    }

    fn show_burst(&mut self, ability: AbilityId, tiles: &[Pos]) {
        let area: Area = tiles.iter().copied().filter(|&pos| self.level.is_lit(pos)).collect();
        if !area.is_empty() {
            self.pending.events.push(Event::Burst { ability, area });
        }
    }

    fn first_target(&self, def: &AbilityDef, user: &Source, aim: Point) -> Option<(Entity, Pos)> {
        let reach = (user.pos, user.size, def.range.0 + i32::from(user.reach));
        let (entity, body) = self.pick_target(def, user, reach, aim.tile(), &[])?;
        Some((entity, body.nearest(user.pos)))
    }

    /// The first target, and for a chain those that it leaps to.
    fn chain(&self, def: &AbilityDef, user: &Source, aim: Point) -> Vec<(Entity, Pos)> {
        let mut chain = Vec::from_iter(self.first_target(def, user, aim));
        let Shape::Chain { targets, leap } = def.shape else { return chain };
        while let Some(last) = chain.last().and_then(|&(entity, _)| self.body(entity))
            && chain.len() < targets.0 as usize
        {
            let struck: Vec<_> = chain.iter().map(|&(entity, _)| entity).collect();
            let reach = (last.pos, last.size, leap.0);
            let Some((next, body)) = self.pick_target(def, user, reach, last.middle(), &struck)
            else {
                break;
            };
            chain.push((next, body.nearest(last.middle())));
        }
        chain
    }
}
