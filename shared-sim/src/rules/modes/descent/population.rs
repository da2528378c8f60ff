//! The monsters of a descent's level: those that it is stocked with, their elites, the packs that
//! prowl for the party, and those that wander in.

use arena_protocol::{ActorId, KindId, Pos, StatusId, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::content::stats::{Stat, percent};
use crate::rules::components::{
    ActiveStatus, Bounty, Brain, Footprint, Gear, Loot, Relentless, Seat,
};
use crate::rules::messages::Arrived;
use crate::space::geometry::disc;

use crate::rules::fighters::Fighters;
use crate::rules::resources::{Clock, Progress, Rngs, Roster, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::{Level, Paths, Vision};

/// Slow enough, with no reward for them, that waiting for more never pays.
const WANDERER_EVERY: Tick = 50 * TICKS_PER_SECOND;
/// Steps from the nearest hero at which one appears.
const WANDERER_DISTANCE: std::ops::RangeInclusive<u8> = 14..=26;
/// The length of a prowling pack's walk to the hero whom it comes for.
const PROWLER_STEPS: std::ops::RangeInclusive<u8> = 7..=18;
/// How long after a step a hero still counts as walking.
const WALKING_TIME: Tick = TICKS_PER_SECOND / 2;
const MAX_ACTORS: usize = 160;
/// The percentage that each hero after the first adds.
const HEALTH_PER_FRIEND: i32 = 40;
const ELITE_HEALTH: i32 = 220;
/// One in this many monsters that can wield has gear lying beside it.
const GEAR_ODDS: u32 = 8;

/// Spawns a level's own monsters, which are tougher against a larger party.
#[derive(SystemParam)]
pub(crate) struct MonsterSpawner<'w, 's> {
    config: Res<'w, RunConfig>,
    roster: Res<'w, Roster>,
    pub level: ResMut<'w, Level>,
    spawner: Spawner<'w, 's>,
}

impl MonsterSpawner<'_, '_> {
    /// With any affix it is an elite.
    pub fn spawn(
        &mut self,
        kind: KindId,
        near: Pos,
        affixes: &[StatusId],
        extras: impl Bundle,
    ) -> Option<ActorId> {
        let mut fighter = self.spawner.fighter(kind);
        for &affix in affixes {
            fighter.add_status(self.config.content(), ActiveStatus::permanent(affix));
        }
        let extra = (fighter.stats()[Stat::HitPoints] - fighter.base()[Stat::HitPoints]).max(0);
        let party = 100 + HEALTH_PER_FRIEND * self.roster.party_size().saturating_sub(1) as i32;
        let shares = [party, if affixes.is_empty() { 100 } else { ELITE_HEALTH }];
        fighter.resize(shares.into_iter().fold(fighter.max_hp + extra as u32, percent));
        self.spawner.spawn_near(&mut self.level, kind, near, (fighter, extras)).map(|body| body.id)
    }

    /// `per_hero` is in hundredths of a monster.
    pub fn pack_size(&self, count: i32, per_hero: u8) -> usize {
        count as usize + self.roster.party_size() * usize::from(per_hero) / 100
    }
}

pub(super) fn populate(
    In(stocked): In<Vec<(Pos, KindId)>>,
    (config, progress): (Res<RunConfig>, Res<Progress>),
    mut rngs: ResMut<Rngs>,
    mut monsters: MonsterSpawner,
) {
    let (content, depth) = (config.content(), progress.depth);
    let statuses = (0..content.statuses.len() as u16).map(StatusId);
    let all_affixes: Vec<_> = statuses.filter(|&status| content.is_affix(status)).collect();
    for (pos, kind) in stocked {
        let is_elite = rngs.monsters.percent(content.strength_at(depth).elites.into());
        let mut affixes = if is_elite { all_affixes.clone() } else { Vec::new() };
        rngs.monsters.shuffle(&mut affixes);
        affixes.truncate(1 + usize::from(depth / 3));
        monsters.spawn(kind, pos, &affixes, Bounty);
        if content[kind].wields
            && rngs.loot.below(GEAR_ODDS) == 0
            && let Some(spot) = monsters.level.free_spot(pos, 1, 2)
            && let Some(gear) = Gear::roll(content, depth, &mut rngs.loot)
        {
            monsters.spawner.drop_loot(&mut monsters.level, Loot { gear, owner: None }, spot);
        }
    }
}

pub(crate) fn is_wanderer_due(clock: Res<Clock>, roster: Res<Roster>) -> bool {
    clock.now.is_multiple_of(WANDERER_EVERY) && roster.actors().len() < MAX_ACTORS
}

/// A wanderer appears out of sight, and hunts the party.
pub(crate) fn spawn_wanderer(
    (clock, progress, vision): (Res<Clock>, Res<Progress>, Res<Vision>),
    fighters: Fighters,
    mut rngs: ResMut<Rngs>,
    mut monsters: MonsterSpawner,
) {
    let (level, rng) = (&monsters.level, &mut rngs.monsters);
    let heroes: Vec<_> = fighters.standing().map(|hero| hero.body.pos).collect();
    let suits = |&pos: &Pos| {
        let nearest = heroes.iter().map(|hero| hero.steps_to(pos)).min();
        level.tile_id(pos) == level.content().builtin.floor
            && nearest.is_some_and(|steps| WANDERER_DISTANCE.contains(&steps))
            && !pos.offset(-4, -4).body(10).any(|near| vision.is_lit(near))
    };
    let places: Vec<_> = level.tiles().positions().filter(suits).collect();
    let kinds = &level.content().depth(progress.depth).wanderers.0;
    if let (Some(&pos), Some(&kind)) = (rng.pick(&places), rng.pick(kinds)) {
        let mut brain = Brain::new(clock.now);
        brain.last_known = heroes.first().copied();
        monsters.spawn(kind, pos, &[], brain);
    }
}

#[derive(Resource, Default, Hash)]
pub(crate) struct Prowlers {
    packs_sent: u8,
    /// Ticks that the party has walked since it last saw a monster.
    quiet_ticks: Tick,
    /// The last step that any hero made, and until when it counts as walking.
    last_step: (Pos, Tick),
}

/// Whether the party has walked for long enough with nothing to fight. One that stands still, to
/// rest or to read, is left in peace.
pub(crate) fn is_pack_due(
    mut arrivals: MessageReader<Arrived>,
    (config, clock, vision): (Res<RunConfig>, Res<Clock>, Res<Vision>),
    (fighters, seats): (Fighters, Query<(), With<Seat>>),
    mut prowlers: ResMut<Prowlers>,
) -> bool {
    let rules = config.content().descent().prowlers;
    if let Some(step) = arrivals.read().filter(|it| seats.contains(it.actor)).last() {
        prowlers.last_step = (step.pos, clock.now + WALKING_TIME);
    }
    let mut monsters = fighters.all().filter(|it| it.body.footprint == Footprint::Blocker);
    if monsters.any(|monster| vision.sees(monster.body)) {
        prowlers.quiet_ticks = 0;
    } else if clock.now < prowlers.last_step.1 {
        prowlers.quiet_ticks += 1;
    }
    prowlers.quiet_ticks > rules.after.0 && prowlers.packs_sent < rules.packs
}

/// A pack appears out of sight, on unexplored ground if there is any near, and hunts the party.
pub(crate) fn spawn_pack(
    In(is_due): In<bool>,
    (config, progress, vision): (Res<RunConfig>, Res<Progress>, Res<Vision>),
    (mut prowlers, mut paths, mut rngs): (ResMut<Prowlers>, ResMut<Paths>, ResMut<Rngs>),
    mut monsters: MonsterSpawner,
) {
    if !is_due {
        return;
    }
    let (content, hero, farthest) = (config.content(), prowlers.last_step.0, *PROWLER_STEPS.end());
    let walks = paths.toward(&monsters.level, hero, 1, Pos::default(), farthest);
    let is_hidden = |pos: &Pos| !pos.offset(-1, -1).body(3).any(|near| vision.is_lit(near));
    let places = disc(hero, farthest.into())
        .filter(|&pos| monsters.level.tile_id(pos) == content.builtin.floor)
        .filter_map(|pos| Some((walks.steps(pos).filter(|it| PROWLER_STEPS.contains(it))?, pos)))
        .filter(|(_, pos)| is_hidden(pos));
    let place = places.min_by_key(|&(steps, pos)| (vision.is_known(pos), steps));
    let kind = rngs.monsters.pick(&content.depth(progress.depth).wanderers.0);
    prowlers.quiet_ticks = 0;
    if let (Some((_, pos)), Some(&kind)) = (place, kind) {
        let rules = content.descent().prowlers;
        prowlers.packs_sent += 1;
        for _ in 0..monsters.pack_size(rules.count.0, rules.per_hero) {
            monsters.spawn(kind, pos, &[], (Relentless, Bounty));
        }
    }
}
