//! When a party attack may begin. It waits for whatever would ask the opposite of the party, which
//! is why no two marks ever ask the impossible.

use arena_protocol::{ActorId, Pos, TICKS_PER_SECOND, Tick, Tone};
use bevy_ecs::prelude::*;

use super::areas::{around_marked, exposed};
use super::marking::Marker;
use crate::content::primitives::{Effect, PartyShape};
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::combat::targeting::Targeting;
use crate::rules::combat::warnings::{REACTION, Warning};
use crate::rules::components::{Boss, OwnState, PartyAttack, Source};
use crate::rules::messages::{Announcer, Effects};
use crate::rules::resources::{Clock, Ids};

/// It waits no longer than this for a boss's ordinary attacks, which content can make endless.
const LONGEST_WAIT: Tick = 4 * TICKS_PER_SECOND;
/// A hero who may have to build is brought up to this much stone.
const STONE_TO_ANSWER: u8 = 2;

pub(crate) fn begin_party_attacks(
    mut commands: Commands,
    clock: Res<Clock>,
    targeting: Targeting,
    warnings: Query<(&Warning, Option<&PartyAttack>)>,
    (bosses, pockets): (Query<(), With<Boss>>, Query<&OwnState>),
    (mut casts, mut ids): (ResMut<CastQueue>, ResMut<Ids>),
    (mut effects, mut announcer): (Effects, Announcer),
) {
    let (now, Targeting { fighters, level, vision }) = (clock.now, &targeting);
    let shape_of = |cast: &Cast| level.content()[cast.ability].shape.party();
    let due = casts.take_due(now, |cast| shape_of(cast).is_some());
    if due.is_empty() {
        return;
    }
    let mut shown: Vec<_> = warnings.iter().filter_map(|(_, attack)| attack.copied()).collect();
    let ordinary = || warnings.iter().filter(|it| it.0.is_hostile && it.1.is_none()).map(|it| it.0);
    let is_boss = |id| fighters.find(id).is_some_and(|it| bosses.contains(it.entity));
    let is_boss_attacking = ordinary().any(|warning| is_boss(warning.cast.source.id));
    let is_endangered = |pos: Pos| {
        level.content().is_dangerous(level.tile_id(pos)) || ordinary().any(|it| it.covers(pos))
    };
    for (cast, shape) in due.into_iter().filter_map(|cast| Some((cast, shape_of(&cast)?))) {
        let asks_to_part = matches!(shape, PartyShape::Carry { .. } | PartyShape::Tether { .. });
        if shown.iter().any(|other| !(asks_to_part && other.asks_to_part()))
            || is_boss_attacking && cast.waited < LONGEST_WAIT
        {
            casts.push(Cast { waited: cast.waited + u32::from(is_boss_attacking), ..cast });
            continue;
        }
        // The attacker may have moved while this waited.
        let pos = fighters.find(cast.source.id).map_or(cast.source.pos, |it| it.body.pos);
        let cast = Cast { at: now, source: Source { pos, ..cast.source }, ..cast };
        for (attack, ticks) in
            Marker::new(&cast, level, fighters, &shown).mark(shape, is_endangered)
        {
            let tiles = around_marked(attack, &cast, level, fighters);
            let tiles = tiles.unwrap_or_else(|| exposed(&cast, level, vision));
            let lands = now + (REACTION + ticks).max(level.content()[cast.ability].windup.0);
            commands.spawn((Warning::hostile(ids.warning(), cast, tiles, lands, vision), attack));
            shown.push(attack);
            if let PartyAttack::Shelter { walls, .. } = attack {
                let text = format!("Take shelter! It needs a wall of {walls}, or a tunnel of 2.");
                announcer.log(Tone::Bad, text, &[]);
            }
            for hero in fighters.standing().filter(|hero| has_only_walls(attack, hero.body.id)) {
                let stone = pockets.get(hero.entity).map_or(0, |own| own.0.vitals.stone);
                let gift = Effect::Stone(STONE_TO_ANSWER.saturating_sub(stone));
                effects.on_body(&[gift], cast.source, hero.entity, hero.body);
            }
        }
    }
}

/// Whether building may be this hero's only answer.
fn has_only_walls(attack: PartyAttack, id: ActorId) -> bool {
    match attack {
        PartyAttack::Share { hero, able, .. } => hero == id && able <= 1,
        PartyAttack::Pin { hero, is_rooted, .. } => hero == id && !is_rooted,
        PartyAttack::Tether { hero, .. } => hero == id,
        PartyAttack::Shelter { .. } => true,
        PartyAttack::Carry { .. } => false,
    }
}
