//! Quick calls. A call is a status on the caller, so that every client, bot and replay sees it.

use arena_protocol::{CallKind, SeatId, TICKS_PER_SECOND, Tick, Tone};
use bevy_ecs::prelude::*;

use crate::rules::components::{ActiveStatus, Body, Fighter, Seat, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::Announcer;
use crate::rules::resources::{Clock, RunConfig};

const SHOWN_FOR: Tick = 3 * TICKS_PER_SECOND;
/// The least time between two calls of one hero.
const CALL_GAP: Tick = TICKS_PER_SECOND;

pub(crate) fn make_call(
    In((seat, kind)): In<(SeatId, CallKind)>,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut heroes: Query<(&Seat, &Body, &mut Fighter)>,
    mut announcer: Announcer,
) {
    let Some((_, body, mut fighter)) = heroes.iter_mut().find(|it| it.0.0 == seat) else { return };
    let (content, calls) = (config.content(), config.content().builtin.calls);
    let is_call = |active: &ActiveStatus| calls.contains(&active.status);
    let last = fighter.statuses().iter().find(|active| is_call(active)).copied();
    if last.is_some_and(|last| clock.now < last.since + CALL_GAP) {
        return announcer.refuse(seat, "One call at a time");
    }
    let status = calls[kind as usize];
    fighter.end_statuses(content, is_call);
    fighter
        .add_status(content, ActiveStatus::new(status, clock.now, SHOWN_FOR, &Source::default()));
    announcer.cue(kind.key(), body.pos);
    announcer.deed(DeedKind::Call.by(seat));
    // A call that is only kept up needs no second line.
    if last.is_none_or(|last| last.status != status) {
        announcer.log(Tone::Plain, format!("{{hero}} calls: {}", content[status].name), &[seat]);
    }
}
