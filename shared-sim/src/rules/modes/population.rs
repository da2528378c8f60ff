//! Who lives in a descent's level: the stocked monsters, their elites, and those who wander in.

use arena_protocol::{KindId, Pos, Stage, StatusId, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::content::stats::{Stat, percent};
use crate::rules::components::{ActiveStatus, Bounty, Brain, Gear, Loot};
use crate::rules::fighters::Fighters;
use crate::rules::resources::{Clock, Progress, Rngs, Roster, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::{Level, Vision};

/// Slow enough, with no reward for them, that waiting for more never pays.
const WANDERER_EVERY: Tick = 50 * TICKS_PER_SECOND;
/// Steps from the nearest hero at which one appears.
const WANDERER_DISTANCE: std::ops::RangeInclusive<u8> = 14..=26;
const MAX_ACTORS: usize = 120;
const ELITE_HEALTH: i32 = 220;
/// One in this many monsters that can wield has gear lying beside it.
const GEAR_ODDS: u32 = 8;

/// Spawns a level's own monsters, which are tougher against a larger party.
#[derive(SystemParam)]
pub(crate) struct MonsterSpawner<'w, 's> {
    config: Res<'w, RunConfig>,
    roster: Res<'w, Roster>,
    level: ResMut<'w, Level>,
    spawner: Spawner<'w, 's>,
}

impl MonsterSpawner<'_, '_> {
    /// With any affix it is an elite.
    fn spawn(&mut self, kind: KindId, near: Pos, affixes: &[StatusId], extras: impl Bundle) {
        let mut fighter = self.spawner.fighter(kind);
        for &affix in affixes {
            fighter.add_status(self.config.content(), ActiveStatus::permanent(affix));
        }
        let extra = (fighter.stats()[Stat::HitPoints] - fighter.base()[Stat::HitPoints]).max(0);
        // They grow with the party half as fast as a boss does.
        let party = 50 + self.config.party_size(self.roster.party_size()).health.0 / 2;
        let shares = [party, if affixes.is_empty() { 100 } else { ELITE_HEALTH }];
        fighter.resize(shares.into_iter().fold(fighter.max_hp + extra as u32, percent));
        self.spawner.spawn_near(&mut self.level, kind, near, (fighter, extras));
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
        let is_elite = rngs.monsters.percent(content.depth(depth).elites.into());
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

pub(crate) fn is_wanderer_due(
    clock: Res<Clock>,
    progress: Res<Progress>,
    roster: Res<Roster>,
) -> bool {
    clock.now.is_multiple_of(WANDERER_EVERY)
        && progress.stage == Stage::Exploring
        && roster.actors().len() < MAX_ACTORS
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
