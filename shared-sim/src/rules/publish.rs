//! Brings the View up to date with what the party sees, in place. Nothing else reaches a client.

use arena_protocol::{Actor, ActorId, Gauges, Hero, KindId, Role, View, Warning};
use bevy_ecs::prelude::Entity;

use super::actors::Body;
use super::game::Game;

#[derive(Default)]
pub(crate) struct Published {
    pub view: View,
    known_revision: Option<u32>,
    /// How many tiles each warning's mark had when its area was drawn.
    warning_sizes: Vec<usize>,
    kinds_met: Vec<KindId>,
}

impl Game<'_, '_> {
    pub fn publish(&mut self, published: &mut Published) {
        self.update_sight();
        published.view.tick = self.now();
        let revision = Some(self.level.known_revision);
        let learnt = std::mem::replace(&mut published.known_revision, revision) != revision;
        if learnt {
            let (terrain, known) = (&mut published.view.terrain, &self.level.known);
            (terrain.width, terrain.height) = (known.width, known.height);
            terrain.tiles.clone_from(&known.tiles);
        }
        self.publish_actors(published);
        self.publish_heroes(&mut published.view.heroes);
        self.publish_shots(&mut published.view);
        self.publish_warnings(published, learnt);
        self.publish_run(&mut published.view);
    }

    pub fn is_public(&self, body: &Body) -> bool {
        matches!(body.role, Role::Hero | Role::Rune) || self.level.shows(body)
    }

    fn publish_actors(&mut self, published: &mut Published) {
        let (content, actors) = (self.content(), &mut published.view.actors);
        let mut count = 0;
        for (entity, body) in self.everybody().filter(|(_, body)| self.is_public(body)) {
            if count == actors.len() {
                actors.push(Actor::default());
            }
            self.describe(entity, &body, &mut actors[count]);
            count += 1;
        }
        actors.truncate(count);
        for &Actor { kind, .. } in actors.iter() {
            if content[kind].hint.is_some() && !published.kinds_met.contains(&kind) {
                published.kinds_met.push(kind);
                self.hint(&content.actors.keys[kind.index()], content[kind].hint.as_ref());
            }
        }
    }

    fn describe(&self, entity: Entity, body: &Body, actor: &mut Actor) {
        let fighter = self.fighters.get(entity).ok();
        let mut statuses = std::mem::take(&mut actor.statuses);
        statuses.clear();
        statuses.extend(
            fighter.iter().flat_map(|fighter| &fighter.statuses).map(|active| active.status),
        );
        let held = body.gear.filter(|_| body.role != Role::Item);
        *actor = Actor {
            id: body.id,
            kind: body.kind,
            pos: body.pos,
            facing: body.facing,
            hp: fighter.map_or(0, |fighter| fighter.hp),
            max_hp: fighter.map_or(0, |fighter| fighter.max_hp),
            stride: fighter.map_or(0, |fighter| {
                super::statuses::stride_of(&self.content()[body.kind], &fighter.stats)
            }),
            statuses,
            owner: body.owner,
            wields: held.map(|gear| self.content().item_kind(gear.item.into())),
        };
    }

    fn publish_heroes(&self, heroes: &mut Vec<Hero>) {
        heroes.clear();
        heroes.extend(self.party().map(|(entity, body, hero)| Hero {
            seat: hero.seat,
            actor: body.id,
            class: hero.build.class,
            race: hero.build.race,
            level: self.run.party_level,
            sight: if hero.is_dead() { 0 } else { self.sight_radius(entity) },
            life: hero.life,
            choosing: hero.offer.is_some(),
        }));
    }

    fn publish_shots(&mut self, view: &mut View) {
        let now = self.now();
        let shots = &mut self.pending.shots;
        for shot in shots.iter_mut() {
            let is_lit = self.level.is_lit(shot.ray.tile());
            shot.shown = is_lit.then(|| shot.shown.unwrap_or_else(|| shot.sighted(now)));
        }
        view.shots.clear();
        view.shots.extend(shots.iter().filter_map(|shot| shot.shown));
        view.shots.sort_by_key(|shot| shot.fired);
    }

    /// A warning is sent once any of it is in sight, and only for tiles that the party knows.
    fn publish_warnings(&mut self, published: &mut Published, learnt: bool) {
        let content = self.content();
        let Published { view: View { warnings, .. }, warning_sizes, .. } = published;
        let mut fresh = Vec::new();
        let mut count = 0;
        for mark in &self.pending.marks {
            while warnings.get(count).is_some_and(|warning| warning.id < mark.id) {
                warnings.remove(count);
                warning_sizes.remove(count);
            }
            let is_sent = warnings.get(count).is_some_and(|warning| warning.id == mark.id);
            if !is_sent && !mark.tiles.iter().any(|&pos| self.level.is_lit(pos)) {
                continue;
            }
            let area =
                || mark.tiles.iter().copied().filter(|&pos| self.level.is_known(pos)).collect();
            if !is_sent {
                let warning = Warning {
                    id: mark.id,
                    source: if mark.seen_begin { mark.cast.source.id } else { ActorId::NOBODY },
                    ability: mark.cast.ability,
                    hostile: mark.hostile,
                    starts: mark.cast.at,
                    lands: mark.lands,
                    area: area(),
                };
                warnings.insert(count, warning);
                warning_sizes.insert(count, mark.tiles.len());
                fresh.push(mark.cast.ability);
            } else if learnt || warning_sizes[count] != mark.tiles.len() {
                (warnings[count].area, warning_sizes[count]) = (area(), mark.tiles.len());
            }
            count += 1;
        }
        warnings.truncate(count);
        warning_sizes.truncate(count);
        for ability in fresh {
            self.hint(&content.abilities.keys[ability.index()], content[ability].hint.as_ref());
        }
    }

    fn publish_run(&self, view: &mut View) {
        let (run, fight) = (&mut view.run, self.run.fight.as_ref());
        if run.depth != self.run.depth {
            let (boss, depths) =
                (self.setup().boss_at(self.content(), self.run.depth), &self.content().depths.defs);
            let home = self
                .depth()
                .map(|(depth, _)| depth)
                .or(depths.iter().find(|depth| depth.boss == boss));
            run.palette.clone_from(&home.unwrap_or(&depths[0]).palette);
        }
        (run.depth, run.stage) = (self.run.depth, self.run.stage);
        let fight = fight.filter(|fight| fight.entity.is_some());
        if run.boss.as_ref().map(|bar| (bar.actor, bar.phase))
            != fight.map(|fight| (fight.actor, fight.phase))
        {
            run.boss = fight.and_then(|_| self.boss_bar());
        }
        if !run.lit.iter().eq(self.level.shining_chambers()) {
            run.lit = self.level.shining_chambers().cloned().collect();
        }
        view.gauges = Gauges {
            boss_health: self.boss_health(),
            stagger: fight.map_or(0, |fight| fight.stagger.gauge()),
            experience: self.experience_gauge(),
        };
    }
}
