//! Breaking a monster off in the middle of an attack.

use arena_protocol::{Tick, Tone};
use bevy_ecs::prelude::*;

use super::statuses::accepts;
use super::warnings::Canceller;
use crate::rules::casts::Cast;
use crate::rules::components::{ActiveStatus, Body, Fighter};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::{Announcer, Impact};
use crate::rules::resources::{Clock, RunConfig};

/// Handles `Effect::Interrupt`. An attack that takes a party cannot be interrupted by one of them.
pub(crate) fn interrupt(
    (InRef(impact), In(wary_ticks)): (InRef<Impact>, In<Tick>),
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut targets: Query<(&Body, &mut Fighter)>,
    mut canceller: Canceller,
    mut announcer: Announcer,
) {
    let (content, source) = (config.content(), &impact.source);
    for &target in &impact.bodies {
        let Ok((body, mut fighter)) = targets.get_mut(target) else { continue };
        let is_ended = |cast: &Cast| {
            cast.channelled_by() == Some(body.id) && content[cast.ability].shape.party().is_none()
        };
        let can_be = accepts(&fighter, body, source) && !fighter.has(content.builtin.wary);
        let Some(ability) = canceller.oldest_shown(is_ended).filter(|_| can_be) else { continue };
        canceller.cancel(is_ended);
        let wary = ActiveStatus::new(content.builtin.wary, clock.now, wary_ticks, source);
        fighter.add_status(content, wary);
        if let Some(seat) = source.seat {
            announcer.cue("saved", source.pos);
            announcer.deed(DeedKind::Interrupt.by(seat));
            let text = format!("{{hero}} interrupts {}.", content[ability].name);
            announcer.log(Tone::Good, text, &[seat]);
        }
    }
}
