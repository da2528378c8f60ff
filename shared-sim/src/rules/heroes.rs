//! Heroes: taking and leaving a seat, and the resolved numbers that a seat is sent.

use std::collections::VecDeque;

use arena_protocol::{
    AbilityId, Kit, Life, MAX_SEATS, Mobility, Own, Pos, Request, SeatId, Skill, Stage, Tally, Tick,
};
use bevy_ecs::prelude::{Component, Entity};

use super::SECOND;
use super::actors::Fighter;
use super::build::Build;
use super::game::Game;
use super::offers::OpenOffer;
use super::state::State;
use crate::Recruit;
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, Flag};
use crate::content::stats::{Stat, Stats};

const STARTING_STONE: u8 = 5;
const MOST_POTIONS: u8 = 9;
const DASH_COOLDOWN: Tick = 4 * SECOND;
const WALL_COOLDOWN: u8 = 6;
const POTION_COOLDOWN: u16 = 3 * SECOND as u16;

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Hero {
    pub seat: SeatId,
    pub life: Life,
    pub build: Build,
    /// The cooldowns, mana, stone and potions live here, as they are sent.
    pub own: Own,
    pub queue: VecDeque<Request>,
    pub tally: Tally,
    pub offer: Option<OpenOffer>,
    /// Offers still to be picked from, the open one included.
    pub offers_owed: u8,
    pub offers_made: u16,
    pub second_winds_used: u8,
    pub used_solo_revive: bool,
    /// Since the hero last returned from the dead or began a depth.
    pub times_revived: u8,
    /// Attacks in the present burst of fire.
    pub heat: u8,
    pub pos_last_second: Pos,
    /// Hundredths of a tick of reviving done on this hero.
    pub revival: u32,
}

impl Hero {
    pub fn is_dead(&self) -> bool {
        matches!(self.life, Life::Dead { .. })
    }

    pub fn gain_mana(&mut self, amount: i32) {
        let mana = i32::from(self.own.vitals.mana) + amount;
        self.own.vitals.mana = mana.clamp(0, self.own.kit.max_mana.into()) as u16;
    }
}

/// Seats a hero: the one that the seat had, as it was left, or else a new one.
pub(crate) fn join(state: &mut State, recruit: Recruit) {
    let game = state.game();
    if recruit.seat.index() >= MAX_SEATS || game.hero_at(recruit.seat).is_some() {
        return;
    }
    let is_theirs = |&entity: &Entity| game.seat_of(entity) == Some(recruit.seat);
    let returning = game.roster.absent.iter().copied().find(is_theirs);
    let entity = returning.unwrap_or_else(|| enlist(state, recruit));
    state.game().seat(entity);
}

fn enlist(state: &mut State, recruit: Recruit) -> Entity {
    let mut game = state.game();
    let content = game.content();
    let class = content.classes.defs.get(recruit.class.index());
    let is_open = class.is_some_and(|class| class.requires.is_empty());
    let class = if is_open { recruit.class } else { Default::default() };
    let race = Some(recruit.race).filter(|race| race.index() < content.races.len());
    let start = game.level.spawns[recruit.seat.index()];
    let is_starting = game.now() == 0;
    let near = game.standing().next().filter(|_| !is_starting).map_or(start, |(_, body)| body.pos);
    let body = game.new_body(content[class].actor, near);
    let hero = Hero {
        seat: recruit.seat,
        build: Build::new(class, race.unwrap_or_default()),
        offers_owed: game.picks_so_far(),
        ..Hero::default()
    };
    let fighter = Fighter { hp: 1, max_hp: 1, might: 100, ..Fighter::default() };
    let entity = state.world.spawn((body, fighter, hero)).id();

    let mut game = state.game();
    game.rebuild(entity);
    game.edit_hero(entity, |hero| {
        hero.own.vitals.stone = STARTING_STONE.min(hero.own.kit.mobility.max_stone);
        hero.own.vitals.mana = hero.own.kit.max_mana;
    });
    entity
}

impl Game<'_, '_> {
    fn seat(&mut self, entity: Entity) {
        let friend = self.standing().next().map(|(_, body)| body.pos);
        let Self { roster, bodies, heroes, .. } = self;
        roster.absent.retain(|&other| other != entity);
        roster.all.push(entity);
        roster.all.sort_by_key(|&entity| bodies.get(entity).map(|body| body.id).ok());
        roster.heroes.push(entity);
        roster.heroes.sort_by_key(|&entity| heroes.get(entity).map(|hero| hero.seat).ok());
        // The party may have gone through a vault's gate since the seat was left.
        if let Some(friend) = friend.filter(|_| self.level.vault.is_some() && self.now() > 0) {
            self.move_to(entity, friend);
        }
        if self.now() > 0 {
            self.settle(entity);
        }
        self.open_offer(entity);
        self.rebuild(entity);
        self.scale_boss();
    }

    pub fn leave(&mut self, seat: SeatId) {
        let Some(entity) = self.hero_at(seat) else { return };
        self.edit_hero(entity, |hero| hero.queue.clear());
        self.roster.all.retain(|&other| other != entity);
        self.roster.heroes.retain(|&other| other != entity);
        self.roster.absent.push(entity);
        self.scale_boss();
    }

    /// How many picks a hero who was there from the start has been offered.
    fn picks_so_far(&self) -> u8 {
        let lulls = self.run.fight.as_ref().filter(|_| self.depth().is_none());
        self.run.party_level.saturating_add(lulls.map_or(0, |fight| fight.phase))
    }

    /// Works everything out anew after a change of class, perks, gear or level.
    pub fn rebuild(&mut self, entity: Entity) {
        let content = self.content();
        let Ok(hero) = self.heroes.get(entity) else { return };
        let sources = hero.build.sources(content, self.setup(), self.run.party_level);
        let mut base = Stats::default();
        for &stat in Stat::ALL {
            base[stat] = sources.iter().map(|(_, stats)| stats[stat]).sum();
        }
        let kind = content[hero.build.class].actor;
        let gear = hero.build.in_slot(arena_protocol::Slot::MainHand).map(|carried| carried.gear);
        let sheet = super::sheet::write(content, hero, &sources);
        self.edit_hero(entity, |hero| hero.own.sheet = sheet.into());
        self.edit_body(entity, |body| (body.kind, body.gear) = (kind, gear));
        let Ok(mut fighter) = self.fighters.get_mut(entity) else { return };
        let more_potions = base[Stat::Potions] - fighter.base[Stat::Potions];
        fighter.base = base;
        self.refresh(entity);
        self.gain_potions(entity, more_potions);
    }

    pub fn gain_potions(&mut self, entity: Entity, amount: i32) {
        let most = if self.is_forbidden(Activity::Potions) { 0 } else { MOST_POTIONS.into() };
        self.edit_hero(entity, |hero| {
            let potions = &mut hero.own.vitals.potions;
            *potions = (i32::from(*potions) + amount).clamp(0, most) as u8;
        });
    }

    pub fn sight_radius(&self, entity: Entity) -> u8 {
        self.stat(entity, Stat::Sight).clamp(2, 20) as u8
    }

    /// Brings the kit up to date with the stats and statuses.
    pub fn refresh_hero(&mut self, entity: Entity) {
        let content = self.content();
        let mobility = self.mobility(entity);
        let (Ok(mut hero), Ok(mut fighter)) =
            (self.heroes.get_mut(entity), self.fighters.get_mut(entity))
        else {
            return;
        };
        let stats = fighter.stats;
        fighter.resize(stats[Stat::HitPoints].max(1) as u32);
        let skill = |ability: AbilityId, pace| Skill {
            ability,
            cooldown: stats.hasten(pace, content[ability].cooldown.0).clamp(4, 60_000) as u16,
            mana: content[ability].mana,
        };
        let class = &content[hero.build.class];
        hero.own.kit = Kit {
            mobility,
            attack: skill(class.attack, Stat::AttackSpeed),
            abilities: class.abilities.map(|ability| skill(ability, Stat::Recharge)),
            max_mana: stats[Stat::Mana].clamp(0, 60_000) as u16,
            potion_cooldown: POTION_COOLDOWN,
        };
        hero.gain_mana(0);
        hero.own.vitals.stone = hero.own.vitals.stone.min(mobility.max_stone);
    }

    fn mobility(&self, entity: Entity) -> Mobility {
        let content = self.content();
        let (Some(body), Ok(fighter)) = (self.body(entity), self.fighters.get(entity)) else {
            return Mobility::default();
        };
        let stats = &fighter.stats;
        let lasting = |tick: Tick| {
            let lasting = fighter.statuses.iter().filter(move |active| active.until > tick);
            lasting.map(|active| (active.until, &content[active.status]))
        };
        let stride_at = |tick: Tick| {
            let mut stats = fighter.base;
            lasting(tick).for_each(|(_, def)| stats.add(&def.stats));
            let held =
                fighter.hp == 0 || lasting(tick).any(|(_, def)| def.flags.contains(&Flag::Holds));
            if held { 0 } else { super::statuses::stride_of(&content[body.kind], &stats) }
        };
        let stride = stride_at(self.now());
        let endings = lasting(self.now()).map(|(until, _)| until);
        let until = endings.filter(|&until| stride_at(until) != stride).min();
        let may_dash = !self.is_forbidden(Activity::Dashing);
        Mobility {
            stride,
            until: until.unwrap_or(0),
            stride_after: until.map_or(stride, stride_at),
            sure_footed: stats[Stat::SureFooted] > 0,
            dash_tiles: if may_dash { stats.count(Stat::DashTiles).min(10) } else { 0 },
            dash_cooldown: stats.hasten(Stat::DashRecharge, DASH_COOLDOWN).max(10) as u16,
            wall_cooldown: WALL_COOLDOWN,
            can_build: !self.is_forbidden(Activity::Building),
            max_stone: stats.count(Stat::Stone).min(30),
        }
    }

    /// Once a second.
    pub fn pulse_hero(&mut self, entity: Entity, pos: Pos) {
        /// Percent of full health a second, away from a fight, so that nobody limps on for a level.
        const REST: u32 = 2;
        let regeneration = self.stat(entity, Stat::ManaRegeneration);
        let Ok(mut hero) = self.heroes.get_mut(entity) else { return };
        hero.gain_mana(regeneration);
        if std::mem::replace(&mut hero.pos_last_second, pos) == pos {
            self.happen(entity, TriggerKind::Still, None, pos);
        }
        let is_calm = matches!(self.run.stage, Stage::Exploring | Stage::Cleared { .. })
            && !self.everybody().any(|(_, body)| body.blocks && self.level.shows(&body));
        if is_calm && let Ok(mut fighter) = self.fighters.get_mut(entity) {
            fighter.hp = (fighter.hp + (fighter.max_hp * REST / 100).max(1)).min(fighter.max_hp);
        }
    }
}
