//! A boss: its health against the party's size, its phases, and its choice of attack.

use arena_protocol::{AbilityId, ActorId, BossBar, BossId, Gauges, Role, Stage, Tick, Tone};
use bevy_ecs::prelude::Entity;

use super::SECOND;
use super::actors::Body;
use super::chase::IDLE;
use super::game::{Game, Source};
use super::runes::Runes;
use super::stagger::Stagger;
use crate::content::primitives::Shape;
use crate::content::schema::{BossAttack, Flag, PartySizeDef, PhaseDef};
use crate::content::stats::percent;
use crate::space::sight::within;

/// From then on the boss hits harder and sooner with every step, until the fight ends.
const ENRAGE_AFTER: Tick = 7 * 60 * SECOND;
const ENRAGE_STEP: Tick = 15 * SECOND;
const ENRAGE_PERCENT: i32 = 20;
pub(super) const LULL: Tick = 12 * SECOND;
/// Even when everybody picks at once, or there is nothing to pick, a lull lasts this long.
pub(super) const SHORTEST_LULL: Tick = 4 * SECOND;
/// Mean steps between heroes up to which they huddle, and from which they are spread.
const HUDDLED: u32 = 3;
const SPREAD: u32 = 7;

pub(crate) struct BossFight {
    pub boss: BossId,
    pub actor: ActorId,
    /// Known from the tick after it is spawned.
    pub entity: Option<Entity>,
    pub phase: u8,
    pub began: Tick,
    pub stagger: Stagger,
    pub runes: Runes,
    target: Option<Entity>,
    /// `None` while an attack is under way: the pause starts when it has landed.
    attacks_at: Option<Tick>,
    last_attack: Option<AbilityId>,
    fury: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Posture {
    Loose,
    Huddled,
    Spread,
    Hiding,
}

impl<'w> Game<'w, '_> {
    pub fn spawn_boss(&mut self, boss: BossId) {
        let (kind, now) = (self.content()[boss].phases.0[0].actor, self.now());
        let size = self.content()[kind].size.0 as u8;
        let spot = self.free_spot(self.level.boss_spot, size, 20).unwrap_or(self.level.boss_spot);
        let arrival = self.spawn_at(kind, spot);
        arrival.brain.iter_mut().for_each(|brain| brain.relentless = true);
        self.run.fight = Some(BossFight {
            boss,
            actor: arrival.body.id,
            entity: None,
            phase: 0,
            began: now,
            stagger: Stagger::default(),
            runes: Runes::default(),
            target: None,
            attacks_at: None,
            last_attack: None,
            fury: 0,
        });
    }

    pub fn boss(&self) -> Option<(Entity, Body)> {
        let entity = self.run.fight.as_ref()?.entity?;
        Some((entity, self.body(entity)?))
    }

    pub fn phase(&self) -> Option<&'w PhaseDef> {
        let fight = self.run.fight.as_ref()?;
        self.content()[fight.boss].phases.0.get(usize::from(fight.phase))
    }

    pub fn party_size(&self) -> &'w PartySizeDef {
        &self.content().party_sizes.defs[self.roster.heroes.len().clamp(1, 8) - 1]
    }

    /// One of a boss's waits, stretched or shortened for the difficulty and the party's size.
    pub fn at_boss_pace(&self, ticks: Tick) -> Tick {
        [self.difficulty().pause.0, self.party_size().pause.0].into_iter().fold(ticks, percent)
    }

    /// Fits the boss to the party, keeping the share of health that it has left.
    pub fn scale_boss(&mut self) {
        let (Some((entity, _)), Some(fight)) = (self.boss(), &self.run.fight) else { return };
        let (size, full) = (self.party_size(), self.content()[fight.boss].hit_points.0 as u32);
        let depth =
            self.depth().map_or(100, |(depth, growth)| percent(depth.boss_health.0 as u32, growth));
        let shares = [size.health.0, self.difficulty().health.0, depth as i32];
        let might =
            percent(percent(self.monster_scale().1 as u32, size.damage.0), 100 + fight.fury);
        if let Ok(mut fighter) = self.fighters.get_mut(entity) {
            fighter.resize(shares.into_iter().fold(full, percent));
            fighter.might = might as i32;
        }
    }

    /// The health below which nothing takes this body now, so that no blow skips a phase.
    pub fn health_floor(&self, body: &Body) -> u32 {
        let floor = || {
            let fight = self.run.fight.as_ref().filter(|fight| fight.actor == body.id)?;
            let next = self.content()[fight.boss].phases.0.get(usize::from(fight.phase) + 1)?;
            Some(percent(self.fighters.get(fight.entity?).ok()?.max_hp, next.at.0).max(1))
        };
        floor().unwrap_or(0)
    }

    /// Once a tick, while the fight is on.
    pub fn run_fight(&mut self) {
        let Some((entity, body)) = self.boss() else { return };
        if self.fighters.get(entity).is_ok_and(|fighter| fighter.hp <= self.health_floor(&body)) {
            return self.next_phase(entity, &body);
        }
        self.ease_stagger();
        self.tend_runes(entity, &body);
        self.enrage(entity, &body);
        for &ability in self.phase().iter().flat_map(|phase| &phase.arena) {
            if self.is_ready(entity, ability) {
                self.start_cooldown(entity, ability);
                let heroes: Vec<_> = self.standing().collect();
                if let Some(&(_, hero)) = self.run.rng.monsters.pick(&heroes) {
                    self.cast_soon(
                        Source { entity: None, ..self.source(entity) },
                        ability,
                        hero.centre(),
                    );
                }
            }
        }
    }

    fn next_phase(&mut self, entity: Entity, body: &Body) {
        let Some(fight) = &mut self.run.fight else { return };
        fight.phase += 1;
        (fight.stagger, fight.attacks_at) = (Stagger::default(), None);
        let Some(phase) = self.phase() else { return };
        self.edit_body(entity, |body| body.kind = phase.actor);
        let base = self.monster_stats(phase.actor);
        if let Ok(mut fighter) = self.fighters.get_mut(entity) {
            fighter.base = base;
        }
        self.end_statuses(entity, |_| true);
        self.clear_runes();
        self.call_off_all_threats();
        self.rest_boss();
        let brings_a_pick = self.depth().is_none();
        let lull = if brings_a_pick { LULL } else { SHORTEST_LULL };
        self.run.stage = Stage::Lull { until: self.now() + lull };
        self.each_hero(Self::return_weakened);
        if brings_a_pick {
            self.owe_everybody_a_pick();
        }
        self.cue("phase", body.middle());
        self.log(Tone::Bad, &phase.text, &[]);
    }

    /// Puts it beyond harm until the fight goes on.
    pub fn rest_boss(&mut self) {
        if let Some((entity, _)) = self.boss() {
            self.add_status(
                entity,
                self.content().builtin.recovering,
                Tick::MAX,
                &self.source(entity),
            );
        }
    }

    pub fn wake_boss(&mut self) {
        let (Some((entity, _)), recovering) = (self.boss(), self.content().builtin.recovering)
        else {
            return;
        };
        self.run.stage = Stage::Fighting;
        self.end_statuses(entity, |active| active.status == recovering);
        self.phase()
            .iter()
            .flat_map(|phase| &phase.arena)
            .for_each(|&ability| self.start_cooldown(entity, ability));
    }

    fn enrage(&mut self, entity: Entity, body: &Body) {
        let now = self.now();
        let Some(fight) = &mut self.run.fight else { return };
        let Some(overtime) = now.checked_sub(fight.began + ENRAGE_AFTER) else { return };
        let fury = (overtime / ENRAGE_STEP + 1).min(1000) as i32 * ENRAGE_PERCENT;
        let before = std::mem::replace(&mut fight.fury, fury);
        if before != fury {
            self.scale_boss();
            self.add_status(
                entity,
                self.content().builtin.enraged,
                Tick::MAX,
                &self.source(entity),
            );
        }
        if before == 0 {
            self.cue("enrage", body.middle());
            self.log(Tone::Bad, format!("{} is enraged!", self.content()[body.kind].name), &[]);
        }
    }

    /// Does one thing, and gives the ticks that it takes.
    pub fn steer_boss(&mut self, entity: Entity, body: &Body) -> Tick {
        let is_the_boss = self.boss().is_some_and(|(boss, _)| boss == entity);
        let (Some(phase), Some(prey)) =
            (self.phase().filter(|_| is_the_boss), self.boss_target(body))
        else {
            return IDLE;
        };
        let (now, pause) = (self.now(), self.at_boss_pace(phase.pause.0));
        let Some(fight) = &mut self.run.fight else { return IDLE };
        let attacks_at =
            *fight.attacks_at.get_or_insert(now + pause * 100 / (100 + fight.fury as u32));
        if attacks_at <= now
            && let Some(ability) = self.choose_attack(entity, body, &prey, phase)
        {
            self.attack_with(entity, ability, prey.centre());
            if let Some(fight) = &mut self.run.fight {
                (fight.attacks_at, fight.last_attack, fight.target) = (None, Some(ability), None);
            }
            return 1;
        }
        self.chase(entity, body, prey.pos)
    }

    /// Whoever taunts; else the one that it was after; else anybody, the nearer the likelier.
    fn boss_target(&mut self, boss: &Body) -> Option<Body> {
        let visible: Vec<_> =
            self.standing().filter(|&(hero, _)| !self.is(hero, Flag::Unseen)).collect();
        let kept = self.run.fight.as_ref()?.target;
        let taunter = visible.iter().find(|(hero, body)| self.is_taunting(*hero, body, boss));
        let chosen =
            taunter.or(visible.iter().find(|(hero, _)| Some(*hero) == kept)).or_else(|| {
                let weight = |body: &Body| 600 / (10 + u32::from(boss.middle().steps_to(body.pos)));
                self.run.rng.monsters.weighted(visible.iter().map(|hero| (hero, weight(&hero.1))))
            });
        let &(hero, body) = chosen?;
        self.run.fight.as_mut()?.target = Some(hero);
        Some(body)
    }

    fn choose_attack(
        &mut self,
        entity: Entity,
        body: &Body,
        prey: &Body,
        phase: &PhaseDef,
    ) -> Option<AbilityId> {
        let (content, posture) = (self.content(), self.posture(body));
        let last = self.run.fight.as_ref()?.last_attack;
        let wall = self.level.wall_between(body.centre(), prey.centre());
        let behind_rock = wall.is_some_and(|wall| self.level.built_wall(wall).is_none());
        let weigh = |attack: &BossAttack| {
            let def = &content[attack.ability];
            let reaches =
                def.shape == Shape::User || within(body.distance_squared(prey), def.range.0);
            let is_futile = def.is_stopped_by_walls() && behind_rock;
            let weight = match posture {
                Posture::Loose => None,
                Posture::Huddled => attack.huddled,
                Posture::Spread => attack.spread,
                Posture::Hiding => attack.hiding,
            };
            let freshness = if last == Some(attack.ability) { 1 } else { 4 };
            let usable = reaches && !is_futile && self.is_ready(entity, attack.ability);
            (
                attack.ability,
                u32::from(weight.unwrap_or(attack.weight)) * freshness * u32::from(usable),
            )
        };
        let weights: Vec<_> = phase.attacks.0.iter().map(weigh).collect();
        self.run.rng.monsters.weighted(weights.into_iter())
    }

    pub(super) fn posture(&self, boss: &Body) -> Posture {
        let heroes: Vec<_> = self.standing().map(|(_, body)| body).collect();
        let count = heroes.len() as u32;
        let hidden =
            heroes.iter().filter(|hero| !self.has_line(boss.centre(), hero)).count() as u32;
        let steps =
            heroes.iter().flat_map(|a| heroes.iter().map(|b| u32::from(a.pos.steps_to(b.pos))));
        match steps.sum::<u32>().checked_div(count * count.saturating_sub(1)) {
            _ if hidden * 2 >= count => Posture::Hiding,
            Some(..=HUDDLED) => Posture::Huddled,
            Some(SPREAD..) => Posture::Spread,
            _ => Posture::Loose,
        }
    }

    pub fn boss_health(&self) -> u8 {
        let fighter = self.boss().and_then(|(entity, _)| self.fighters.get(entity).ok());
        let share = |hp: u32, full: u32| {
            (u64::from(hp) * u64::from(Gauges::FULL) + u64::from(full / 2)) / u64::from(full)
        };
        fighter.map_or(0, |fighter| share(fighter.hp, fighter.max_hp.max(1)).max(1) as u8)
    }

    pub fn boss_bar(&self) -> Option<BossBar> {
        let fight = self.run.fight.as_ref()?;
        let later = self.content()[fight.boss].phases.0.iter().skip(1);
        let thresholds =
            later.map(|phase| percent(Gauges::FULL.into(), phase.at.0) as u8).collect();
        Some(BossBar { boss: fight.boss, actor: fight.actor, phase: fight.phase, thresholds })
    }

    /// Takes away whatever the boss brought, when it falls.
    pub fn dismiss_minions(&mut self) {
        self.call_off_all_threats();
        let theirs =
            self.everybody().filter(|(_, body)| !matches!(body.role, Role::Hero | Role::Item));
        theirs
            .map(|(entity, _)| entity)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|entity| self.remove(entity));
    }
}
