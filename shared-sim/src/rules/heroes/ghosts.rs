//! The dead go on as ghosts, whose work for the party shortens their wait.

use arena_protocol::{Life, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use crate::rules::components::{Body, Hero, OwnState};
use crate::rules::messages::{Announcer, GhostWorked};
use crate::rules::resources::{Clock, Roster};

/// What one wall built, or one stone handed over, takes off the wait.
const TIME_PER_CHORE: Tick = 2 * TICKS_PER_SECOND;
const HANDS_OVER_EVERY: Tick = TICKS_PER_SECOND / 2;

/// A ghost hands one stone at a time to a standing friend beside it who has less.
pub(crate) fn hand_over_stone(
    (clock, roster): (Res<Clock>, Res<Roster>),
    mut heroes: Query<(&Hero, &Body, &mut OwnState)>,
    mut chores: MessageWriter<GhostWorked>,
    mut announcer: Announcer,
) {
    if !clock.now.is_multiple_of(HANDS_OVER_EVERY) {
        return;
    }
    for ghost in roster.heroes() {
        for friend in roster.heroes() {
            let Ok([(giver, from, mut given), (taker, to, mut taken)]) =
                heroes.get_many_mut([ghost, friend])
            else {
                continue;
            };
            let stone = taken.0.vitals.stone;
            if giver.is_dead()
                && taker.life == Life::Standing
                && from.pos.steps_to(to.pos) <= 1
                && stone < given.0.vitals.stone.min(taken.0.kit.mobility.max_stone)
            {
                given.0.vitals.stone -= 1;
                taken.0.vitals.stone += 1;
                announcer.cue("pickup", to.pos);
                chores.write(GhostWorked(ghost));
            }
        }
    }
}

pub(crate) fn shorten_waits(mut chores: MessageReader<GhostWorked>, mut heroes: Query<&mut Hero>) {
    for &GhostWorked(ghost) in chores.read() {
        if let Ok(mut hero) = heroes.get_mut(ghost)
            && let Life::Dead { returns: Some(returns) } = hero.life
        {
            let sooner = returns.saturating_sub(TIME_PER_CHORE).max(hero.earliest_return);
            hero.life = Life::Dead { returns: Some(sooner) };
        }
    }
}
