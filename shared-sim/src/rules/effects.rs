//! What each effect primitive does.

use arena_protocol::{ActorId, Dir, KindId, Pos, Role, StatusId, Tick, Tone};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::aiming::point_along;
use super::game::{Game, Source};
use super::marks::Cast;
use crate::content::primitives::Effect;
use crate::content::schema::Flag;
use crate::content::stats::percent;
use crate::space::motion::Ground;
use crate::space::ray;
use crate::space::sight::within;

/// Summoning stops while this many are near, and a few more for each hero.
const CROWD_LIMIT: usize = 8;
const CROWD_RADIUS: u8 = 30;

impl Game<'_, '_> {
    /// Applies the effects that act on a body, and passes over the others.
    pub fn affect(&mut self, target: Entity, effects: &[Effect], source: &Source) {
        for &effect in effects {
            let Some(body) = self.body(target) else { return };
            if effect == Effect::Revive {
                self.revive(target, source.entity.as_slice());
            } else if self.fighters.get(target).is_ok_and(|fighter| fighter.hp > 0) {
                self.affect_once(target, &body, effect, source);
            }
        }
    }

    fn affect_once(&mut self, target: Entity, body: &Body, effect: Effect, source: &Source) {
        let (content, now) = (self.content(), self.now());
        let is_warded = source.side != Some(body.side()) && self.is(target, Flag::Immune);
        let given = |amount: u16| percent(amount.into(), 100 + source.healing);
        match effect {
            Effect::Damage(damage) => self.hurt(target, damage, source),
            Effect::Heal(amount) => self.heal(target, given(amount), source),
            Effect::HealPercent(share) => {
                let full = self.fighters.get(target).map_or(0, |fighter| fighter.max_hp);
                self.heal(target, percent(full, share.into()), source);
            }
            Effect::Shield { amount, seconds } => {
                self.add_status(target, content.builtin.shielded, seconds.0, source);
                if let Ok(mut fighter) = self.fighters.get_mut(target) {
                    fighter.shield = fighter.shield.max(given(amount));
                }
            }
            Effect::Status { .. } | Effect::Push(_) | Effect::Bind { .. } if is_warded => {}
            Effect::Status { status, seconds } => {
                self.add_status(target, status, seconds.0, source)
            }
            Effect::Cleanse => self.end_statuses(target, |active| {
                active.prop.is_none()
                    && content.catalogue().statuses[active.status.index()].has_tag("bad")
            }),
            Effect::Push(tiles) => self.push(target, body, source, tiles),
            Effect::Bind { prop, status, seconds } => {
                self.bind(target, body, (prop, status, seconds.0), source);
            }
            Effect::Mana(amount) => self.edit_hero(target, |hero| hero.gain_mana(amount.into())),
            Effect::Stone(amount) => self.edit_hero(target, |hero| {
                let stone = hero.own.vitals.stone.saturating_add(amount);
                hero.own.vitals.stone = stone.min(hero.own.kit.mobility.max_stone);
            }),
            Effect::Potion => self.gain_potions(target, 1),
            Effect::Stagger(amount) if body.role == Role::Boss && !is_warded => {
                self.add_stagger(u32::from(amount) * 100);
            }
            Effect::Recharge(by) => self.edit_hero(target, |hero| {
                for ready in hero.own.vitals.ready.abilities.iter_mut().filter(|at| **at > now) {
                    *ready = ready.saturating_sub(by.0).max(now);
                }
            }),
            Effect::RechargeDash => self.edit_hero(target, |hero| {
                hero.own.vitals.ready.dash = hero.own.vitals.ready.dash.min(now);
            }),
            Effect::Loot => self.each_hero(Self::grant_loot),
            Effect::Vanish if !matches!(body.role, Role::Hero | Role::Boss) => self.remove(target),
            Effect::Vanish
            | Effect::Stagger(_)
            | Effect::Revive
            | Effect::Terrain { .. }
            | Effect::BreakWalls(_)
            | Effect::Summon { .. }
            | Effect::Alarm(_)
            | Effect::Charge { .. }
            | Effect::Blink => {}
        }
    }

    /// Applies the effects that act on the ground.
    pub fn affect_tiles(&mut self, cast: &Cast, tiles: &[Pos]) {
        let (def, source) = (&self.content()[cast.ability], &cast.source);
        for &effect in &def.effects {
            match effect {
                Effect::Terrain { tile, chance, seconds } => {
                    for &pos in tiles {
                        if self.run.rng.combat.percent(chance.into()) {
                            self.place_tile(pos, tile, seconds.map(|seconds| seconds.0), source);
                        }
                    }
                }
                Effect::BreakWalls(damage) => {
                    let walls = self.level.walls.iter().map(|wall| wall.pos);
                    let touched =
                        |wall: &Pos| tiles.iter().any(|pos| pos.distance_squared(*wall) <= 1);
                    for wall in walls.filter(touched).collect::<Vec<_>>() {
                        self.damage_wall(wall, damage.into());
                    }
                }
                Effect::Summon { actor, count, per_hero } => {
                    let extra = self.roster.heroes.len() * usize::from(per_hero) / 100;
                    self.summon(actor, count.0 as usize + extra, tiles, source);
                }
                Effect::Alarm(radius) => {
                    self.raise_alarm(cast.aim.tile(), radius.into(), cast.aim.tile())
                }
                _ => {}
            }
        }
    }

    /// Applies the effects that move the user, and gives the source as it is afterwards.
    pub fn move_user(&mut self, cast: &Cast, target: Option<Entity>) -> Source {
        let Some(user) = cast.source.entity else { return cast.source };
        for &effect in &self.content()[cast.ability].effects {
            match effect {
                Effect::Charge { stun } => self.charge(user, cast, stun.0),
                Effect::Blink => self.blink(user, cast, target),
                _ => {}
            }
        }
        Source { pos: self.body(user).map_or(cast.source.pos, |body| body.pos), ..cast.source }
    }

    fn charge(&mut self, user: Entity, cast: &Cast, stun: Tick) {
        let (content, size) = (self.content(), cast.source.size);
        let (run, wall) = self.run_of(&cast.source, cast.angle, content[cast.ability].range.0);
        self.clear_ground(run.iter().flat_map(|pos| pos.body(size)));
        self.land_body(user, run[run.len() - 1]);
        if let Some(&wall) = wall.and_then(|wall| self.level.built_wall(wall)) {
            self.credit_block(wall.pos, wall.builder);
            self.damage_wall(wall.pos, u32::MAX);
            self.add_status(user, content.builtin.stunned, stun, &cast.source);
            self.cue("stun", wall.pos);
            if let Some(body) = self.body(user).filter(|body| self.level.shows(body)) {
                let text = format!("{} crashes into a wall, stunned.", content[body.kind].name);
                self.log(Tone::Good, text, &[]);
            }
        }
    }

    fn blink(&mut self, user: Entity, cast: &Cast, target: Option<Entity>) {
        let (size, aim) = (cast.source.size, cast.aim.tile());
        let corner = aim.offset(-i32::from(size / 2), -i32::from(size / 2));
        if size > 1 {
            // A large body comes up through whatever gives way.
            let yields = |tile| !self.level.is_solid(tile) || self.tile(tile).diggable;
            if corner.body(size).all(yields) {
                self.clear_ground(corner.body(size));
                return self.land_body(user, corner);
            }
        }
        let behind = target.filter(|_| size == 1).and_then(|target| self.body(target)).map(|foe| {
            let back = foe.facing.turned(4).angle();
            (foe.middle(), point_along(foe.centre(), back, i32::from(foe.size / 2 + 1)).tile())
        });
        let (anchor, wanted) = behind.unwrap_or((aim, corner));
        // Never through a wall that cannot be dug, so never into or out of a vault.
        let is_sealed = |pos| self.level.is_solid(pos) && !self.tile(pos).diggable;
        let is_open_to =
            |to: &Pos| ray::first_between(anchor.centre(1), to.centre(1), is_sealed).is_none();
        if let Some(pos) = self.free_spot(wanted, size, 2).filter(is_open_to) {
            self.land_body(user, pos);
        }
    }

    fn land_body(&mut self, entity: Entity, pos: Pos) {
        self.move_to(entity, pos);
        self.each_hero(Self::settle);
        self.arrive(entity);
    }

    /// Smashes whatever is solid on these tiles and can be dug.
    pub fn clear_ground(&mut self, tiles: impl Iterator<Item = Pos>) {
        for pos in tiles {
            self.damage_wall(pos, u32::MAX);
            if self.level.is_solid(pos) && self.tile(pos).diggable {
                self.set_tile(pos, self.content().builtin.floor);
            }
        }
    }

    fn push(&mut self, target: Entity, body: &Body, source: &Source, tiles: i8) {
        if body.size > 1 || self.stride(target) == 0 || source.centre() == body.centre() {
            return;
        }
        let away: Dir = source.centre().angle_to(body.centre()).dir();
        let dir = if tiles < 0 { away.turned(4) } else { away };
        let mut pos = body.pos;
        for _ in 0..tiles.unsigned_abs() {
            let next = pos.step(dir);
            let is_taken = self.level.is_crowded(next) || body.blocks && self.hero_within(next, 1);
            if is_taken || !self.level.can_step(pos, 1, dir) {
                break;
            }
            pos = next;
        }
        self.move_to(target, pos);
    }

    fn bind(
        &mut self,
        target: Entity,
        body: &Body,
        web: (KindId, StatusId, Tick),
        source: &Source,
    ) {
        let (prop, status, ticks) = web;
        let is_bound = self.fighters.get(target).is_ok_and(|fighter| fighter.has(status));
        if is_bound || body.size > 1 || self.content()[prop].role != Role::Prop {
            return;
        }
        let id: ActorId = self.spawn_at(prop, body.pos).body.id;
        self.add_kept_status(target, status, ticks, source, Some(id));
        if body.role == Role::Hero && self.roster.heroes.len() > 1 {
            self.log(Tone::Bad, "{hero} is caught. Cut them free!", &[target]);
        }
    }

    fn summon(&mut self, kind: KindId, count: usize, tiles: &[Pos], source: &Source) {
        let counts = |body: &Body| {
            !matches!(body.role, Role::Hero | Role::Item)
                && body.pos.steps_to(source.pos) < CROWD_RADIUS
        };
        let arriving = self.pending.arrivals.iter().map(|arrival| arrival.body);
        let near = self.everybody().map(|(_, body)| body).chain(arriving).filter(counts).count();
        let room = (CROWD_LIMIT + 2 * self.roster.heroes.len()).saturating_sub(near);
        let mut places = tiles.to_vec();
        self.run.rng.monsters.shuffle(&mut places);
        for &near in places.iter().cycle().take(count.min(room)) {
            if let Some(brain) = self.spawn(kind, near).and_then(|arrival| arrival.brain.as_mut()) {
                brain.relentless = true;
            }
        }
    }

    /// Sends the monsters within `radius` of a noise to look at a place.
    pub fn raise_alarm(&mut self, noise: Pos, radius: i32, place: Pos) {
        let hearing =
            self.everybody().filter(|(_, body)| within(body.pos.distance_squared(noise), radius));
        for entity in hearing.map(|(entity, _)| entity).collect::<Vec<_>>() {
            if let Ok(mut brain) = self.brains.get_mut(entity) {
                brain.last_known = Some(place);
            }
        }
    }
}
