//! Counts each tick's deeds, and notes the moments that the timeline marks.

use arena_protocol::{BossId, Moment, SeatId, Stage, TICKS_PER_SECOND, Tick, filled};
use bevy_ecs::prelude::*;

use super::ledger::Ledger;
use super::wounds::Wounds;
use crate::content::Rulebook;
use crate::rules::components::{Body, Boss, Seat};
use crate::rules::deeds::{Deed, DeedKind, Subject};
use crate::rules::messages::{Announcement, Damaged, FightWon, GhostWorked, PhaseBegan};
use crate::rules::resources::{Clock, Progress, RunConfig};

/// Past this many, the oldest save is forgotten, or else the oldest moment.
const MAX_MOMENTS: usize = 100;
/// Ground that goes on hurting a boss counts once in this time.
const CAVE_HIT_GAP: Tick = 5 * TICKS_PER_SECOND;

#[derive(Resource, Default)]
pub(crate) struct Chronicle {
    pub moments: Vec<Moment>,
    /// Boxed, because bevy_ecs reserves room for 64 of each resource.
    pub wounds: Box<Wounds>,
    /// As they were when last looked at.
    depth: u16,
    is_won: bool,
    /// The one with which the present fight began.
    boss: Option<BossId>,
    /// The latest phase that a boss of the present fight has reached.
    phase: u8,
    has_fall_in_phase: bool,
}

pub(crate) fn record_damage(
    mut hits: MessageReader<Damaged>,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    (seats, bosses): (Query<&Seat>, Query<(), With<Boss>>),
    (mut chronicle, mut ledger): (ResMut<Chronicle>, ResMut<Ledger>),
) {
    for &Damaged { target, amount, source, .. } in hits.read().filter(|hit| hit.amount > 0) {
        if let Ok(&Seat(seat)) = seats.get(target) {
            chronicle.wounds.add(config.content(), seat, &source, amount);
        } else if source.seat.is_some() {
            ledger.add(DeedKind::Damage.by(source.seat).times(amount), clock.now);
        } else if source.side.is_none() && source.tile.is_some() && bosses.contains(target) {
            let hit = DeedKind::CaveHit.by_party().with_tile(source.tile);
            if ledger.last_time(hit).is_none_or(|last| last + CAVE_HIT_GAP <= clock.now) {
                ledger.add(hit, clock.now);
            }
        }
    }
}

pub(crate) fn record_deeds(
    (mut announcements, mut chores): (MessageReader<Announcement>, MessageReader<GhostWorked>),
    (config, clock): (Res<RunConfig>, Res<Clock>),
    seats: Query<&Seat>,
    (mut chronicle, mut ledger): (ResMut<Chronicle>, ResMut<Ledger>),
) {
    for announcement in announcements.read() {
        if let &Announcement::Deed(deed) = announcement {
            ledger.add(deed, clock.now);
            chronicle.note_deed(config.content(), deed, clock.now);
        }
    }
    for seat in chores.read().filter_map(|chore| seats.get(chore.0).ok()) {
        ledger.add(DeedKind::GhostWork.by(seat.0), clock.now);
    }
}

/// Follows the run through its phases, fights and depths.
pub(crate) fn record_course(
    (mut phases, mut wins): (MessageReader<PhaseBegan>, MessageReader<FightWon>),
    (clock, progress): (Res<Clock>, Res<Progress>),
    bosses: Query<(&Body, &Boss)>,
    (mut chronicle, mut ledger): (ResMut<Chronicle>, ResMut<Ledger>),
) {
    let (chronicle, now) = (&mut *chronicle, clock.now);
    // Bosses that change together begin one phase between them.
    let phase = phases.read().map(|began| began.0.phase).max().filter(|&it| it > chronicle.phase);
    if let Some(phase) = phase {
        chronicle.phase = phase;
        chronicle.note("phase", now, [None; 2], format!("Phase {} began.", phase + 1));
    }
    let is_slain = wins.read().count() > 0;
    if is_slain {
        let subject = chronicle.boss.take().map(Subject::Boss);
        ledger.add(Deed { subject, ..DeedKind::Slay.by_party() }, now);
    }
    if (phase.is_some() || is_slain) && !std::mem::take(&mut chronicle.has_fall_in_phase) {
        ledger.add(DeedKind::CleanPhase.by_party(), now);
    }
    let is_won = progress.stage == Stage::Won;
    if !std::mem::replace(&mut chronicle.is_won, is_won) && is_won {
        ledger.add(DeedKind::Win.by_party(), now);
    }

    let last_depth = std::mem::replace(&mut chronicle.depth, progress.depth);
    let is_new_depth = last_depth != progress.depth;
    if is_new_depth && last_depth > 0 {
        chronicle.note("depth", now, [None; 2], format!("Depth {} began.", progress.depth));
    }
    let first_boss = bosses.iter().min_by_key(|(body, _)| body.id).map(|(_, boss)| boss.id);
    if is_new_depth || chronicle.boss.is_none() && first_boss.is_some() {
        chronicle.boss = first_boss;
        (*chronicle.wounds, chronicle.phase) = (Wounds::default(), 0);
        chronicle.has_fall_in_phase = false;
    }
}

impl Chronicle {
    fn note_deed(&mut self, content: &Rulebook, deed: Deed, now: Tick) {
        let (kind, text) = match (deed.kind, deed.seat, deed.attack) {
            (DeedKind::Fall, Some(seat), _) => {
                self.has_fall_in_phase = true;
                let cause = self.wounds.blame(seat).map(|cause| format!(": {cause}"));
                ("fall", format!("{{hero}} went down{}.", cause.unwrap_or_default()))
            }
            (DeedKind::Revive, ..) => ("save", "{hero} revived {other}.".into()),
            (DeedKind::Save, _, Some(attack)) => {
                ("save", format!("{{hero}} saved {{other}} from {}.", content[attack].name))
            }
            _ => return,
        };
        self.note(kind, now, [deed.seat, deed.friend], text);
    }

    fn note(&mut self, kind: &str, tick: Tick, [seat, other]: [Option<SeatId>; 2], text: String) {
        if self.moments.len() == MAX_MOMENTS {
            self.moments.remove(self.moments.iter().position(|it| it.kind == "save").unwrap_or(0));
        }
        self.moments.push(filled!(Moment { kind: kind.into(), tick, seat, other, text }));
    }
}
