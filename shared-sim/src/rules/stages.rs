//! The course of a run: entering a level, the fight and its lulls, the exit, and the end.

use arena_protocol::{Gauges, HeroReport, Life, Outcome, Pos, Ready, Report, Stage, Tick, Tone};
use bevy_ecs::prelude::Entity;

use super::SECOND;
use super::boss::{LULL, SHORTEST_LULL};
use super::game::{Game, Streams};
use super::ground::Level;
use crate::Checkpoint;
use crate::content::stats::{Stat, percent};
use crate::setup::lay_out;

const FIRST_PICK_TIME: Tick = 20 * SECOND;
const VAULT_AWAKENING: Tick = 3 * SECOND;
/// From the first hero on the exit until the party leaves.
const EXIT_TIME: Tick = 5 * SECOND;
const BOSS_EXPERIENCE: u32 = 120;

pub(super) fn advance_stage(game: &mut Game) {
    let now = game.now();
    game.meet_boss();
    if game.standing().next().is_none() && !game.roster.heroes.is_empty() {
        return game.finish(Outcome::Defeat);
    }
    let has_fallen = game.run.fight.as_ref().is_some_and(|fight| fight.entity.is_some())
        && game.boss().is_none();
    // In a descent offers can wait, so its lulls are short and never end early.
    let all_picked = game.depth().is_none() && game.party().all(|(.., hero)| hero.offer.is_none());
    match game.run.stage {
        _ if has_fallen => game.triumph(),
        Stage::Choosing { until } if until <= now || all_picked => {
            game.wake_boss();
            game.rule_hint("warnings");
        }
        Stage::Lull { until }
            if until <= now || all_picked && until + SHORTEST_LULL <= now + LULL =>
        {
            game.wake_boss();
        }
        Stage::Fighting => game.run_fight(),
        Stage::Exploring => game.explore(),
        Stage::Cleared { exit, leaves } => game.wait_at_exit(exit, leaves),
        _ => {}
    }
}

impl Game<'_, '_> {
    /// Makes the level of the present depth, and puts the party at its start.
    pub fn enter_level(&mut self) {
        let (content, setup) = (self.content(), self.setup());
        self.clear_level(|_| true);
        self.pending.shots.clear();
        self.pending.marks.clear();
        self.pending.casts.clear();
        self.run.rng = Streams::new(setup.seed, self.run.depth);
        self.run.fight = None;

        let generator =
            self.depth().map_or(setup.rules.level.generator, |(depth, _)| depth.generator);
        let (plan, stock) = lay_out(content, setup, generator, self.run.depth);
        let revision = self.level.known_revision + 1;
        *self.level = Level::of_blueprint(content, plan, &stock.tiles);
        self.level.known_revision = revision;
        for entity in [self.roster.heroes.clone(), self.roster.absent.clone()].concat() {
            self.refit(entity);
        }
        if self.depth().is_some() {
            self.run.stage = Stage::Exploring;
            self.populate(&stock.monsters);
            self.rule_hint("warnings");
            self.log(Tone::Plain, format!("Depth {}. Find the vault.", self.run.depth), &[]);
        } else {
            self.run.stage = Stage::Choosing { until: self.now() + FIRST_PICK_TIME };
            self.spawn_boss(setup.boss_at(content, 1));
        }
    }

    pub fn save_checkpoint(&mut self) {
        if self.depth().is_some() {
            self.run.checkpoint = Some(Checkpoint::of(self));
        }
    }

    /// A hero starts each depth whole, which is why a checkpoint holds no health or statuses.
    fn refit(&mut self, entity: Entity) {
        let Some(seat) = self.seat_of(entity) else { return };
        self.move_to(entity, self.level.spawns[seat.index()]);
        self.end_statuses(entity, |_| true);
        if let Ok(mut fighter) = self.fighters.get_mut(entity) {
            fighter.hp = fighter.max_hp;
        }
        let potions = self.stat(entity, Stat::Potions);
        let lacking =
            self.heroes.get(entity).map_or(0, |hero| potions - i32::from(hero.own.vitals.potions));
        self.gain_potions(entity, lacking.max(0));
        self.edit_hero(entity, |hero| {
            (hero.life, hero.second_winds_used, hero.used_solo_revive) = (Life::Standing, 0, false);
            hero.times_revived = 0;
            (hero.own.vitals.mana, hero.own.vitals.ready) =
                (hero.own.kit.max_mana, Ready::default());
        });
        self.refresh(entity);
    }

    /// Takes hold of a boss that has joined the roster since it was spawned.
    pub fn meet_boss(&mut self) {
        let Some(fight) = self.run.fight.as_ref().filter(|fight| fight.entity.is_none()) else {
            return;
        };
        let entity = self.find(fight.actor);
        self.run.fight.iter_mut().for_each(|fight| fight.entity = entity);
        self.scale_boss();
        self.rest_boss();
    }

    fn explore(&mut self) {
        self.let_wanderer_in();
        let Some(vault) = &self.level.vault else { return };
        let is_inside = |pos| vault.interior.contains(pos) && !vault.gate.contains(&pos);
        if !self.standing().any(|(_, hero)| is_inside(hero.pos)) {
            if vault.gate.iter().any(|&pos| self.level.is_lit(pos)) {
                self.rule_hint("vault");
            }
            return;
        }
        let stragglers = self.party().filter(|(_, body, _)| !is_inside(body.pos));
        let moves: Vec<_> =
            stragglers.map(|(entity, _, hero)| (entity, vault.muster[hero.seat.index()])).collect();
        let (interior, gate) = (vault.interior.clone(), vault.gate.clone());
        self.clear_level(|pos| !interior.contains(pos) || gate.contains(&pos));
        for (entity, pos) in moves {
            self.move_to(entity, pos);
            self.settle(entity);
        }
        let known = self.content().builtin;
        gate.into_iter().for_each(|pos| self.set_tile(pos, known.vault_wall));
        for entity in self.roster.all.clone() {
            self.settle(entity);
        }
        let boss = self.setup().boss_at(self.content(), self.run.depth);
        self.call_off_all_threats();
        self.spawn_boss(boss);
        self.run.stage = Stage::Lull { until: self.now() + VAULT_AWAKENING };
        self.log(
            Tone::Bad,
            format!("The gate slams shut. {} awakens.", self.content()[boss].name),
            &[],
        );
    }

    fn triumph(&mut self) {
        let Some(fight) = self.run.fight.take() else { return };
        self.dismiss_minions();
        self.log(Tone::Good, format!("{} is slain!", self.content()[fight.boss].name), &[]);
        let Some(exit) = self.level.vault.as_ref().map(|vault| vault.exit) else {
            return self.finish(Outcome::Victory);
        };
        self.each_hero(|game, hero| {
            game.end_statuses(hero, |active| active.prop.is_some());
            game.revive(hero, &[]);
            game.return_weakened(hero);
            game.grant_loot(hero);
        });
        self.gain_experience(BOSS_EXPERIENCE);
        self.set_tile(exit, self.content().builtin.exit);
        // Even out of sight, or the party might remember a fire there and keep away.
        self.level.learn(self.content(), exit);
        self.run.stage = Stage::Cleared { exit, leaves: None };
        if usize::from(self.run.depth) == self.content().depths.len() {
            self.finish(Outcome::Victory);
        } else {
            self.rule_hint("exit");
        }
    }

    fn wait_at_exit(&mut self, exit: Pos, leaves: Option<Tick>) {
        let now = self.now();
        if leaves.is_some_and(|leaves| leaves <= now) {
            self.descend();
        } else if leaves.is_none() && self.standing().any(|(_, hero)| hero.pos == exit) {
            self.run.stage = Stage::Cleared { exit, leaves: Some(now + EXIT_TIME) };
        }
    }

    pub fn descend(&mut self) {
        self.run.report = None;
        self.run.depth = self.run.depth.saturating_add(1);
        self.enter_level();
        self.save_checkpoint();
    }

    fn finish(&mut self, outcome: Outcome) {
        let (setup, won) = (self.setup(), outcome == Outcome::Victory);
        let boss_health = match &self.run.fight {
            Some(_) => self.boss_health(),
            None if won => 0,
            None => Gauges::FULL,
        };
        let ticks = self.run.earlier_ticks + self.now();
        let heroes = self.party().map(|(.., hero)| HeroReport {
            seat: hero.seat,
            class: hero.build.class,
            race: hero.build.race,
            level: self.run.party_level,
            tally: hero.tally,
        });
        let report = Report {
            outcome,
            seed: setup.seed,
            mode: setup.mode,
            difficulty: setup.difficulty,
            oaths: setup.oaths.clone(),
            boss: setup.boss_at(self.content(), self.run.depth),
            boss_health,
            depth: self.run.depth,
            ticks,
            score: self.score(boss_health, ticks),
            can_descend: won && self.depth().is_some(),
            heroes: heroes.collect(),
            falls: self.run.falls.clone(),
        };
        self.run.report = Some(report);
        self.run.stage = if won { Stage::Won } else { Stage::Lost };
    }

    /// 1,000 for a boss's health; for each one slain, 1,000 more and up to 1,000 for speed. Then
    /// difficulty and oaths multiply it.
    fn score(&self, boss_health: u8, ticks: Tick) -> u32 {
        let slain = u32::from(self.run.depth) - u32::from(boss_health > 0);
        let wounds = if boss_health > 0 { u32::from(Gauges::FULL - boss_health) * 5 } else { 0 };
        let seconds_each = ticks / SECOND / slain.max(1);
        let par = if self.depth().is_some() { 1200 } else { 600 };
        let speed = 1000 * (par - seconds_each.min(par)) / par;
        let oaths: i32 = self.oaths().map(|oath| i32::from(oath.score)).sum();
        percent(
            percent(slain * (2000 + speed) + wounds, self.difficulty().score.into()),
            100 + oaths,
        )
    }
}
