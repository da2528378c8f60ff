//! Seats, and what a room does when people are missing.

use std::time::{Duration, Instant};

use arena_protocol::{ClassId, MemberId, Refusal, SeatId};

use super::connection::ConnectionId;
use super::member::{Attendance, Member};
use super::{Now, Outgoing, Room};

/// A room is opened or woken just before the socket that asked for it gets there.
const FIRST_ARRIVAL: Duration = Duration::from_secs(5);
/// How long somebody who joins a run under way has to choose a class.
const HERO_CHOICE: Duration = Duration::from_secs(30);

impl Room {
    /// A connection that the room has replaced or closed is nobody's, so its end does no harm.
    pub fn handle_close(&mut self, connection: ConnectionId, now: Now) {
        self.now = now;
        if let Some(member) = self.roster.on(connection) {
            member.attendance = Attendance::Away { since: now.instant };
            member.ready = false;
            member.is_idle = false;
            self.has_changed = true;
        }
    }

    /// Says whether the client has fallen behind in reading, or has caught up again.
    pub fn handle_stall(&mut self, connection: ConnectionId, is_stalled: bool) {
        if let Some(connection) = self.roster.on(connection).and_then(Member::connection_mut) {
            connection.set_stalled(is_stalled);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, refusal: Option<Refusal>) {
        self.disconnect(id, refusal);
        self.roster.remove(id);
        self.has_changed = true;
    }

    pub(super) fn disconnect(&mut self, id: MemberId, refusal: Option<Refusal>) {
        let Some(connection) = self.roster.connection_of(id) else {
            return;
        };
        let connection_id = connection.id;
        self.outgoing.extend(connection.take_frame().map(Outgoing::frame));
        self.outgoing.push_back(Outgoing::Close(connection_id, refusal));
        self.handle_close(connection_id, self.now);
    }

    /// A seat whose hero was left behind comes first, so that leaving and joining heals nobody.
    pub(super) fn free_seat(&self) -> Option<SeatId> {
        self.roster.free_seats().min_by_key(|&seat| !self.has_had_a_hero(seat))
    }

    /// With every seat taken, the latest bot gives up its own.
    pub(super) fn seat_for_a_person(&mut self) -> Option<SeatId> {
        self.free_seat().or_else(|| {
            let bot = self.roster.iter().rfind(|member| member.is_bot())?;
            let seat = bot.seat;
            self.remove(bot.id, None);
            seat
        })
    }

    /// The lobby's class that the fewest of the party have.
    pub(super) fn missing_class(&self) -> ClassId {
        let classes = (0..).map(ClassId).zip(&self.content.catalogue().classes);
        let count = |class: &ClassId| {
            let party = self.roster.iter().filter(|member| member.seat.is_some());
            party.filter(|member| member.class == *class).count()
        };
        let offered = classes.filter(|(_, kind)| !kind.advanced).map(|(class, _)| class);
        offered.min_by_key(count).unwrap_or_default()
    }

    pub(super) fn review_attendance(&mut self) {
        if self.roster.iter().any(Member::is_connected) {
            self.empty_since = None;
        } else {
            self.empty_since.get_or_insert(self.now.instant);
        }
        if self.host.and_then(|host| self.roster.get(host)).is_none() {
            self.pass_host_on();
        }
        let has_hero = |member: &Member| member.seat.is_some_and(|seat| self.has_had_a_hero(seat));
        if self.is_between_runs() || self.roster.iter().any(has_hero) {
            return;
        }
        // A run cannot wait for a choice with no hero in it.
        self.roster.iter_mut().for_each(|member| member.choosing_until = None);
        if self.roster.iter().all(|member| member.seat.is_none()) {
            self.end_run();
            self.announce("The run has ended, since nobody has a seat.");
        }
    }

    /// A room that everybody has left for good has nobody to wait for.
    pub(super) fn closes_at(&self) -> Option<Instant> {
        let since = self.empty_since?;
        let wait = self.config.limits.empty_room;
        Some(match self.has_been_entered {
            false => since + wait.max(FIRST_ARRIVAL),
            true if self.roster.iter().all(Member::is_bot) => since,
            true => since + wait,
        })
    }

    /// A member with a hero, in play or saved, is kept for as long as the room is.
    pub(super) fn member_expires_at(&self, member: &Member) -> Option<Instant> {
        let since = member.away_since()?;
        let is_kept = |seat| self.has_had_a_hero(seat) || self.descent.has_hero(seat);
        (self.empty_since.is_none() && !member.seat.is_some_and(is_kept))
            .then(|| since + self.config.limits.empty_room)
    }

    fn has_had_a_hero(&self, seat: SeatId) -> bool {
        match self.live_run() {
            Some(run) => run.drivers.has_had_a_hero(seat),
            None => self.descent.has_hero(seat),
        }
    }

    /// A hero that was left behind is taken over as it is, so only a new one can be chosen.
    pub(super) fn offer_hero_choice(&mut self, id: MemberId) {
        let Some(member) = self.roster.get(id).filter(|_| !self.is_between_runs()) else { return };
        let can_choose = member.connection().is_some_and(|it| it.has(|it| it.hero_choice));
        if can_choose && member.seat.is_some_and(|seat| !self.has_had_a_hero(seat)) {
            let until = self.now.instant + HERO_CHOICE;
            self.edit(id, |member| member.choosing_until = Some(until));
        }
    }

    /// Forgets a spectator who is away, if that is what it takes.
    pub(super) fn make_space_for_spectator(&mut self) -> bool {
        let spectators = || self.roster.iter().filter(|member| member.seat.is_none());
        if spectators().count() < self.config.limits.max_spectators {
            return true;
        }
        let away = spectators().find(|member| !member.is_connected()).map(|member| member.id);
        away.map(|id| self.remove(id, None)).is_some()
    }
}
