//! Takes each seat's Requests in order, when their time has come. Every cooldown is enforced here,
//! whatever a client claims.

use std::collections::VecDeque;

use arena_protocol::{Action, Life, Request, SeatId, TICKS_PER_SECOND, Tick, Vitals};
use bevy_ecs::prelude::*;

use super::walking::Walking;
use crate::rules::components::{Body, Hero, OwnState, Seat};
use crate::rules::messages::ActionRequested;
use crate::rules::resources::{Clock, Roster};
use crate::space::motion::{self, MAX_LATE_TICKS, is_menu_choice};

const MAX_QUEUED: usize = 48;
/// No client's clock is this far ahead, so a later stamp is brought back to it.
const MAX_EARLY_TICKS: Tick = 2 * TICKS_PER_SECOND;
/// Bounds the work that one seat can cause in a tick.
const MAX_PER_TICK: usize = 8;

#[derive(Component, Default, Hash)]
pub(crate) struct RequestQueue(VecDeque<Request>);

impl RequestQueue {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Acknowledges the next Request whose time has come, and gives the tick that it counts from.
    /// That tick is in the future if the Request came too long before its cooldown's end.
    fn pop_due(&mut self, now: Tick, vitals: &mut Vitals) -> Option<(Action, Tick)> {
        let request = *self.0.front().filter(|request| request.tick <= now)?;
        let ready = motion::ready_at(&vitals.ready, request.action);
        if (now + 1..=now + MAX_LATE_TICKS).contains(&ready) {
            return None;
        }
        self.0.pop_front();
        vitals.ack = request.seq;
        Some((request.action, request.tick.max(now.saturating_sub(MAX_LATE_TICKS)).max(ready)))
    }
}

pub(crate) fn enqueue(
    In((seat, request)): In<(SeatId, Request)>,
    (clock, roster): (Res<Clock>, Res<Roster>),
    mut heroes: Query<(&mut RequestQueue, &mut OwnState)>,
) {
    let Some(Ok((mut queue, mut own))) = roster.hero_at(seat).map(|hero| heroes.get_mut(hero))
    else {
        return;
    };
    if queue.0.len() == MAX_QUEUED
        && let Some(dropped) = queue.0.pop_front()
    {
        own.0.vitals.ack = dropped.seq;
    }
    queue.0.push_back(Request { tick: request.tick.min(clock.now + MAX_EARLY_TICKS), ..request });
}

/// Passes on a menu choice at once. Older Requests are dropped, since this one acknowledges them.
pub(crate) fn skip_queue(
    In((seat, request)): In<(SeatId, Request)>,
    (clock, roster): (Res<Clock>, Res<Roster>),
    mut heroes: Query<(Entity, &Body, &mut RequestQueue, &mut OwnState)>,
    mut actions: MessageWriter<ActionRequested>,
) {
    if let Some(Ok((hero, body, mut queue, mut own))) =
        roster.hero_at(seat).map(|hero| heroes.get_mut(hero))
    {
        queue.clear();
        own.0.vitals.ack = request.seq;
        actions.write(ActionRequested {
            hero,
            action: request.action,
            from: body.pos,
            start: clock.now,
        });
    }
}

/// Makes moves at once, as each decides when the next may follow, and passes on the rest.
pub(crate) fn apply_requests(
    (clock, roster): (Res<Clock>, Res<Roster>),
    mut heroes: Query<(&Seat, &Hero, &mut RequestQueue, &mut OwnState)>,
    mut walking: Walking,
    mut actions: MessageWriter<ActionRequested>,
) {
    for entity in roster.heroes() {
        let Ok((seat, hero, mut queue, mut own)) = heroes.get_mut(entity) else { continue };
        let mut passed_on: Vec<Action> = Vec::new();
        for _ in 0..MAX_PER_TICK {
            // A second use waits a tick, until the first has started its cooldown.
            let next = queue.0.front().map(|request| request.action);
            if passed_on
                .iter()
                .any(|&earlier| next.is_some_and(|next| shares_cooldown(earlier, next)))
            {
                break;
            }
            let Some((action, start)) = queue.pop_due(clock.now, &mut own.0.vitals) else { break };
            match action {
                _ if start > clock.now => {}
                Action::Step(_) | Action::Dash(_) | Action::Dig(_) | Action::Build(_) => {
                    walking.walk(entity, seat.0, &mut own.0, action, start);
                }
                _ if hero.life != Life::Standing && !is_menu_choice(action) => {}
                _ => {
                    let from = walking.pos_of(entity);
                    actions.write(ActionRequested { hero: entity, action, from, start });
                    passed_on.push(action);
                }
            }
        }
    }
}

fn shares_cooldown(first: Action, second: Action) -> bool {
    match (first, second) {
        (Action::Ability(first, _), Action::Ability(second, _)) => first == second,
        (Action::Attack(_), Action::Attack(_)) | (Action::Potion, Action::Potion) => true,
        _ => false,
    }
}
