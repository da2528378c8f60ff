//! Finding things. Each hero's finds are theirs alone.

use bevy_ecs::prelude::*;

use super::pack::Packs;
use crate::content::stats::{Stat, percent};
use crate::rules::components::{Body, Bounty, Fighter, Gear, Loot, Seat, Wielded};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Arrived, Felled};
use crate::rules::resources::{Growth, Ids, LevelRules, Progress, Rngs, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

/// An elite gives this many times the experience and the chance of loot.
const ELITE_BOUNTY: u32 = 3;

/// Handles `Effect::Loot`: a find for every hero, into the pack or else at their feet.
pub(crate) fn grant_to_all(
    (config, progress): (Res<RunConfig>, Res<Progress>),
    fighters: Fighters,
    mut packs: Packs,
    mut rngs: ResMut<Rngs>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    mut announcer: Announcer,
) {
    for hero in fighters.heroes() {
        if let Some(gear) = Gear::roll(config.content(), progress.depth, &mut rngs.loot)
            && !packs.take(hero.entity, gear, hero.body.pos, &mut spawner.ids, &mut announcer)
        {
            spawner.drop_loot(&mut level, Loot { gear, owner: hero.seat }, hero.body.pos);
        }
    }
}

/// What a slain monster leaves.
pub(crate) fn pay_bounties(
    mut felled: MessageReader<Felled>,
    (config, progress, rules): (Res<RunConfig>, Res<Progress>, Res<LevelRules>),
    monsters: Query<(&Body, &Fighter, Option<&Wielded>, Has<Bounty>)>,
    fighters: Fighters,
    (mut growth, mut rngs): (ResMut<Growth>, ResMut<Rngs>),
    (mut level, mut spawner): (ResMut<Level>, Spawner),
) {
    let content = config.content();
    for fallen in felled.read() {
        let Ok((body, fighter, wielded, has_bounty)) = monsters.get(fallen.target) else {
            continue;
        };
        if let Some(&Wielded(gear)) = wielded {
            spawner.drop_loot(&mut level, Loot { gear, owner: None }, body.middle());
        }
        if !has_bounty {
            continue;
        }
        let is_elite = fighter.statuses().iter().any(|active| content.is_affix(active.status));
        let times = if is_elite { ELITE_BOUNTY } else { 1 };
        let experience = u32::from(content[body.kind].experience) * times;
        growth.gain_experience(percent(experience, rules.experience.into()));
        for hero in fighters.heroes() {
            let luck = 100 + hero.fighter.stats()[Stat::Luck];
            if rngs.loot.percent(percent(u32::from(rules.drops) * times, luck))
                && let Some(gear) = Gear::roll(content, progress.depth, &mut rngs.loot)
            {
                spawner.drop_loot(&mut level, Loot { gear, owner: hero.seat }, body.middle());
            }
        }
    }
}

/// A hero takes what lies underfoot, and their own loot from a tile away.
pub(crate) fn pick_up_loot(
    mut arrivals: MessageReader<Arrived>,
    mut commands: Commands,
    heroes: Query<(&Seat, &Fighter)>,
    lying: Query<(Entity, &Body, &Loot)>,
    (mut packs, mut ids): (Packs, ResMut<Ids>),
    mut announcer: Announcer,
) {
    let mut taken = Vec::new();
    for &Arrived { actor, pos } in arrivals.read() {
        let Some((seat, _)) = heroes.get(actor).ok().filter(|(_, it)| it.hp > 0) else { continue };
        let is_in_reach = |(entity, body, loot): &(Entity, &Body, &Loot)| {
            let reach = u8::from(loot.owner.is_some());
            loot.owner.is_none_or(|owner| owner == seat.0)
                && body.pos.steps_to(pos) <= reach
                && !taken.contains(entity)
        };
        let mut found: Vec<_> = lying.iter().filter(is_in_reach).collect();
        found.sort_unstable_by_key(|(_, body, _)| body.id);
        for (entity, body, loot) in found {
            if packs.take(actor, loot.gear, body.pos, &mut ids, &mut announcer) {
                commands.entity(entity).despawn();
                taken.push(entity);
            }
        }
    }
}
