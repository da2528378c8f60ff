//! How the party decides together: most of it stands on a pad, and a short count runs out.

use arena_protocol::{MAX_SEATS, Pos, Stage, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::rules::components::{Body, Fighter, Marker, OwnState, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::heroes::offers::Offers;
use crate::rules::resources::{Clock, Progress, RunConfig};
use crate::rules::terrain::Level;

/// For each seat, its last Request and the tick at which that was taken.
#[derive(Resource, Default, Hash)]
pub(crate) struct Activity([(u32, Tick); MAX_SEATS]);

impl Activity {
    pub fn since(now: Tick) -> Self {
        Self([(0, now); MAX_SEATS])
    }
}

/// A hero is idle whose player has asked for nothing in a while, unless it is waiting on a pad.
pub(crate) fn mark_idle(
    (config, clock, progress): (Res<RunConfig>, Res<Clock>, Res<Progress>),
    level: Res<Level>,
    mut heroes: Query<(&Seat, &Body, &OwnState, &mut Fighter)>,
    mut activity: ResMut<Activity>,
) {
    let (content, builtin) = (config.content(), &config.content().builtin.descent);
    let may_gather = matches!(progress.stage, Stage::Exploring | Stage::Cleared { .. });
    for (seat, body, own, mut fighter) in &mut heroes {
        let (ack, last) = (own.0.vitals.ack, &mut activity.0[seat.0.index()]);
        let is_on_pad = [builtin.muster, builtin.route_stairs].contains(&level.tile_id(body.pos));
        if ack != last.0 || is_on_pad || !may_gather || fighter.hp == 0 {
            *last = (ack, clock.now);
        }
        let is_idle = last.1 + content.descent().gathering.idle_after.0.max(1) <= clock.now;
        if fighter.has(builtin.idle) != is_idle {
            fighter.set_status(content, builtin.idle, is_idle);
        }
    }
}

/// The party's vote for one pad.
#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Gathering {
    /// Since when most of the party has been there.
    since: Option<Tick>,
}

pub(super) struct Headcount {
    pub present: u32,
    /// When the count ends, if it runs.
    pub ends: Option<Tick>,
    /// Whether the count began on this tick.
    pub has_begun: bool,
    /// How the pad's marker shows it.
    pub marker: Marker,
}

#[derive(SystemParam)]
pub(crate) struct Voters<'w, 's> {
    config: Res<'w, RunConfig>,
    clock: Res<'w, Clock>,
    fighters: Fighters<'w, 's>,
    offers: Query<'w, 's, &'static Offers, With<Body>>,
}

impl Voters<'_, '_> {
    /// Counts those on the pad around `middle` among the heroes who stand and are not idle. The
    /// count stops as soon as they are no longer more than half.
    pub(super) fn count(&self, middle: Pos, gathering: &mut Gathering) -> Headcount {
        let (content, now) = (self.config.content(), self.clock.now);
        let (builtin, rules) = (&content.builtin.descent, content.descent().gathering);
        let voters = self.fighters.standing().filter(|hero| !hero.fighter.has(builtin.idle));
        let present = voters.clone().filter(|it| it.body.pos.steps_to(middle) <= 1).count() as u32;
        let needed = voters.count() as u32 / 2 + 1;
        let has_begun = present >= needed && gathering.since.is_none();
        gathering.since = (present >= needed).then(|| gathering.since.unwrap_or(now));

        let is_unspent = self.offers.iter().any(Offers::is_open);
        let is_ready = present as usize == self.fighters.party_size() && !is_unspent;
        let length = if is_ready { rules.shortest.0 } else { rules.count.0 };
        let ends = gathering.since.map(|since| since + length);
        let seconds = |ticks: Tick| ticks.div_ceil(TICKS_PER_SECOND);
        let statuses = [
            (builtin.objective, present > 0),
            (builtin.countdown, ends.is_some()),
            (builtin.unspent, present > 0 && is_unspent),
        ];
        let marker = Marker {
            progress: ends.map_or((present, needed), |ends| {
                (seconds(ends.saturating_sub(now)), seconds(length))
            }),
            statuses: statuses.into_iter().filter(|it| it.1).map(|it| it.0).collect(),
            owner: None,
        };
        Headcount { present, ends, has_begun, marker }
    }
}
