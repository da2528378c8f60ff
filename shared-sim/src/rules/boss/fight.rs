//! The start and the end of a boss fight, and its health bar.

use arena_protocol::{BossBar, BossId, Gauges, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::echoes::Echoes;
use super::enrage::Enrage;
use super::features::FeaturesLaid;
use super::runes::RuneTimer;
use super::stagger::Stagger;
use super::tactics::Tactics;
use super::trails::Trail;
use super::twins::Twin;
use crate::content::stats::percent;
use crate::rules::combat::warnings::Canceller;
use crate::rules::components::{Body, Boss, Fighter, Loot, Seat};
use crate::rules::messages::{Announcer, FightWon};
use crate::rules::resources::{Clock, LevelRules, Roster, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

/// How far from the level's place for it a boss may appear.
const SPAWN_RADIUS: i32 = 20;

/// Every boss that has joined the present fight, slain or not. Empty between fights.
#[derive(Resource, Default, Hash)]
pub(crate) struct Fight(Vec<BossId>);

impl Fight {
    pub fn has_begun(&self) -> bool {
        !self.0.is_empty()
    }
}

pub(crate) fn spawn_boss(
    In(id): In<BossId>,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut fight: ResMut<Fight>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    heroes: Query<(&Seat, &Body)>,
    mut announcer: Announcer,
) {
    let content = config.content();
    let partner = content[id].partner.as_ref();
    for is_partner in [false].into_iter().chain(partner.map(|_| true)) {
        let boss = Boss { id, phase: 0, is_partner };
        let kind = boss.phase_def(content).actor;
        let spot = level.free_spot(level.boss_spot, content[kind].size.0 as u8, SPAWN_RADIUS);
        let pos = spot.unwrap_or(level.boss_spot);
        let state = <(Tactics, Stagger, RuneTimer, FeaturesLaid, Echoes, Trail)>::default();
        let parts = (boss, state, Enrage::since(clock.now));
        match partner {
            Some(_) => spawner.spawn(&mut level, kind, pos, (parts, Twin::default())),
            None => spawner.spawn(&mut level, kind, pos, parts),
        };
        fight.0.push(id);
    }
    // At a hero, because a cue is sent only if its tile is in sight.
    if let Some((_, hero)) = heroes.iter().min_by_key(|(seat, _)| seat.0) {
        announcer.cue("boss_intro", hero.pos);
    }
}

/// Fits each boss to the party and to its own fury, keeping the share of health that it has left.
pub(crate) fn scale_bosses(
    (config, rules, roster): (Res<RunConfig>, Res<LevelRules>, Res<Roster>),
    mut bosses: Query<(&Boss, &Enrage, &mut Fighter)>,
) {
    let party = config.party_size(roster.party_size());
    for (boss, enrage, mut fighter) in &mut bosses {
        let shares = [party.health.0, config.difficulty().health.0, rules.boss_health];
        let max_hp =
            shares.into_iter().fold(config.content()[boss.id].hit_points.0 as u32, percent);
        let shares = [party.damage.0, 100 + enrage.fury()];
        let damage = shares.into_iter().fold(rules.monster_damage as u32, percent) as i32;
        if (fighter.max_hp, fighter.damage_scale) != (max_hp.max(1), damage) {
            fighter.resize(max_hp);
            fighter.damage_scale = damage;
        }
    }
}

type Minion = (With<Body>, Without<Seat>, Without<Loot>);

/// When the last boss falls, all that it brought goes with it.
pub(crate) fn detect_victory(
    mut commands: Commands,
    config: Res<RunConfig>,
    (bosses, minions): (Query<(), With<Boss>>, Query<Entity, Minion>),
    mut fight: ResMut<Fight>,
    mut canceller: Canceller,
    mut wins: MessageWriter<FightWon>,
    mut announcer: Announcer,
) {
    if !fight.has_begun() || !bosses.is_empty() {
        return;
    }
    fight.0.dedup();
    for def in fight.0.drain(..).map(|boss| &config.content()[boss]) {
        let verb = if def.partner.is_some() { "are" } else { "is" };
        announcer.log(Tone::Good, format!("{} {verb} slain!", def.name), &[]);
    }
    minions.iter().for_each(|minion| commands.entity(minion).despawn());
    canceller.cancel_threats();
    wins.write(FightWon);
}

/// The fight as players see it: one bar for all of its bosses.
#[derive(SystemParam)]
pub(crate) struct FightGauges<'w, 's> {
    pub fight: Res<'w, Fight>,
    bosses: Query<'w, 's, (&'static Body, &'static Boss, &'static Fighter, &'static Stagger)>,
}

impl FightGauges<'_, '_> {
    /// The mean share of health left. It is 0 only when no boss is.
    pub fn health(&self) -> u8 {
        let share = |fighter: &Fighter| {
            let full = u64::from(fighter.max_hp.max(1));
            (u64::from(fighter.hp) * u64::from(Gauges::FULL) + full / 2) / full
        };
        let sum: u64 = self.bosses.iter().map(|(_, _, fighter, _)| share(fighter)).sum();
        (sum / self.fight.0.len().max(1) as u64).max((!self.bosses.is_empty()).into()) as u8
    }

    pub fn stagger(&self) -> u8 {
        self.bosses.iter().map(|(.., stagger)| stagger.gauge()).max().unwrap_or(0)
    }

    /// Names the oldest boss that still stands. It allocates only when that or its phase changes.
    pub fn update_bar(&self, config: &RunConfig, bar: &mut Option<BossBar>) {
        let first =
            self.bosses.iter().map(|(body, &boss, ..)| (body.id, boss)).min_by_key(|it| it.0);
        if bar.as_ref().map(|bar| (bar.actor, bar.phase)) == first.map(|(id, it)| (id, it.phase)) {
            return;
        }
        *bar = first.map(|(actor, Boss { id, phase, .. })| {
            let later = config.content()[id].phases.0.iter().skip(1);
            let thresholds = later.map(|phase| percent(Gauges::FULL.into(), phase.at.0) as u8);
            BossBar { boss: id, actor, phase, thresholds: thresholds.collect() }
        });
    }
}
