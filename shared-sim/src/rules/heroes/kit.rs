//! Keeps a hero's stats in step with the loadout, and the `Kit` that clients predict with in step
//! with the stats.

use arena_protocol::{AbilityId, Kit, Mobility, Skill, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use super::stats::totals;
use super::supplies::gain_potions;
use crate::content::schema::{AbilityDef, Activity, Flag};
use crate::content::stats::{Stat, Stats};
use crate::rules::components::{Body, Fighter, Loadout, OwnState};
use crate::rules::resources::{Clock, RunConfig};

const DASH_COOLDOWN: Tick = 4 * TICKS_PER_SECOND;
const WALL_COOLDOWN: u8 = 6;
const GHOST_WALL_COOLDOWN: u8 = 15;
const POTION_COOLDOWN: u16 = 3 * TICKS_PER_SECOND as u16;

type Dressed<'a> = (&'a Loadout, Option<&'a mut Body>, &'a mut Fighter, &'a mut OwnState);

pub(crate) fn apply_loadouts(config: Res<RunConfig>, mut heroes: Query<Dressed, Changed<Loadout>>) {
    for (loadout, body, mut fighter, mut own) in &mut heroes {
        let (content, base) = (config.content(), totals(&config, loadout));
        gain_potions(&config, &mut own, base[Stat::Potions] - fighter.base()[Stat::Potions]);
        fighter.set_base(content, base);
        if let Some(mut body) = body {
            body.kind = content[loadout.class].actor;
        }
    }
}

type StatsChanged = Or<(Changed<Fighter>, Added<Body>)>;

pub(crate) fn update_kits(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut heroes: Query<(&Loadout, &mut Fighter, &mut OwnState), StatsChanged>,
) {
    for (loadout, mut fighter, mut own) in &mut heroes {
        fit_to_stats(&config, clock.now, loadout, &mut fighter, &mut own);
    }
}

/// Sets the kit and the greatest health, and trims mana and stone to their new limits.
pub(super) fn fit_to_stats(
    config: &RunConfig,
    now: Tick,
    loadout: &Loadout,
    fighter: &mut Fighter,
    own: &mut OwnState,
) {
    let (content, stats) = (config.content(), *fighter.stats());
    fighter.resize(stats[Stat::HitPoints].max(1) as u32);
    let skill = |ability: AbilityId, pace| Skill {
        ability,
        cooldown: cooldown(&content[ability], &stats, pace),
        mana: content[ability].mana,
    };
    own.0.kit = Kit {
        mobility: mobility(config, now, loadout, fighter),
        attack: skill(loadout.attack(content), Stat::AttackSpeed),
        abilities: loadout.abilities(content).map(|ability| skill(ability, Stat::Recharge)),
        max_mana: stats[Stat::Mana].clamp(0, 60_000) as u16,
        potion_cooldown: POTION_COOLDOWN,
    };
    own.gain_mana(0);
    own.0.vitals.stone = own.0.vitals.stone.min(own.0.kit.mobility.max_stone);
}

/// In ticks. `pace` is the stat that shortens it.
pub(super) fn cooldown(def: &AbilityDef, stats: &Stats, pace: Stat) -> u16 {
    stats.hasten(pace, def.cooldown.0).clamp(4, 60_000) as u16
}

fn mobility(config: &RunConfig, now: Tick, loadout: &Loadout, fighter: &Fighter) -> Mobility {
    let (content, stats) = (config.content(), fighter.stats());
    let lasting = |tick: Tick| {
        let lasting = fighter.statuses().iter().filter(move |active| active.until > tick);
        lasting.map(|active| (active.until, &content[active.status]))
    };
    let stride_at = |tick: Tick| {
        let mut stats = *fighter.base();
        lasting(tick).for_each(|(_, def)| stats.add(&def.stats));
        let is_held = lasting(tick).any(|(_, def)| def.flags.contains(&Flag::Holds));
        if is_held { 0 } else { content[content[loadout.class].actor].stride_with(&stats) }
    };
    let stride = stride_at(now);
    let endings = lasting(now).map(|(until, _)| until);
    let until = endings.filter(|&until| stride_at(until) != stride).min();
    let may_dash = fighter.hp > 0 && !config.forbids(Activity::Dashing);
    let is_ghost = fighter.has(content.builtin.ghost);
    Mobility {
        stride,
        until: until.unwrap_or(0),
        stride_after: until.map_or(stride, stride_at),
        sure_footed: stats[Stat::SureFooted] > 0,
        dash_tiles: if may_dash { stats.count(Stat::DashTiles).min(10) } else { 0 },
        dash_cooldown: stats.hasten(Stat::DashRecharge, DASH_COOLDOWN).max(10) as u16,
        wall_cooldown: if is_ghost { GHOST_WALL_COOLDOWN } else { WALL_COOLDOWN },
        can_build: (fighter.hp > 0 || is_ghost) && !config.forbids(Activity::Building),
        max_stone: stats.count(Stat::Stone).min(30),
    }
}
