//! Coming, going and coming back: seats, tokens, and what a room does when people are missing.

use std::time::{Duration, Instant};

use arena_protocol::{ClassId, Hello, MemberId, Refusal, SeatId, ServerMessage, Welcome};

use super::connection::{Connection, ConnectionId};
use super::member::{Attendance, Member};
use super::{Now, Outgoing, Room, encoded, text};
use crate::refusals::Refuse;

/// A room is opened or woken just before the socket that asked for it gets there.
const FIRST_ARRIVAL: Duration = Duration::from_secs(5);

/// Somebody whom the server has let in, and who now asks to join a room.
#[derive(Clone, Debug)]
pub struct JoinRequest {
    pub hello: Hello,
    pub public_url: Option<String>,
}

impl Room {
    /// Returns who the connection now is, or nothing if it was turned away.
    pub fn handle_join(
        &mut self,
        connection: ConnectionId,
        request: JoinRequest,
        now: Now,
    ) -> Option<MemberId> {
        self.now = now;
        let known = request.hello.token.as_ref().and_then(|token| self.roster.claimed_by(token));
        let id = match known.map_or_else(|| self.add_person(&request.hello), Ok) {
            Ok(id) => id,
            Err(why) => {
                self.outgoing.push_back(Outgoing::Close(connection, Some(why.into())));
                return None;
            }
        };
        self.disconnect(id, Some(Refuse::Replaced.into()));
        let member = self.roster.get_mut(id)?;
        member.attendance = Attendance::Connected(Box::new(Connection::new(connection)));
        member.active_at = now.instant;
        let found_no_seat = known.is_none() && member.seat.is_none() && !request.hello.spectate;
        let welcome = encoded(&ServerMessage::Welcome(Welcome {
            version: request.hello.version,
            member: id,
            code: self.code.clone(),
            token: member.token.clone().unwrap_or_default(),
            public_url: request.public_url,
            config: self.config.client.clone(),
        }));
        self.outgoing.push_back(Outgoing::Frame(connection, welcome.into()));
        self.outgoing.push_back(Outgoing::Frame(connection, self.config.catalogue_frame.clone()));
        self.has_been_entered = true;
        self.has_changed = true;
        self.publish();
        if found_no_seat {
            self.tell(id, &ServerMessage::Notice("Every seat is taken, so you watch.".into()));
        }
        self.show_ending(id);
        Some(id)
    }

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

    /// The operator's kick. Returns whether anybody had that name.
    pub(crate) fn kick_by_name(&mut self, name: &str) -> bool {
        let named = self.roster.iter().find(|member| text::is_same_name(&member.name, name));
        let id = named.map(|member| member.id);
        id.map(|id| self.remove(id, Some(Refuse::KickedByOperator.into()))).is_some()
    }

    pub(super) fn remove(&mut self, id: MemberId, refusal: Option<Refusal>) {
        self.disconnect(id, refusal);
        self.roster.remove(id);
        self.has_changed = true;
    }

    pub(super) fn disconnect(&mut self, id: MemberId, refusal: Option<Refusal>) {
        let Some(connection) = self.roster.get_mut(id).and_then(Member::connection_mut) else {
            return;
        };
        let connection_id = connection.id;
        self.outgoing.extend(connection.take_frame());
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
        let classes = (0..).map(ClassId).zip(&self.config.catalogue().classes);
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
        if !self.is_between_runs() && self.roster.iter().all(|member| member.seat.is_none()) {
            self.end_run();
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

    /// A place with a hero, in play or saved, is kept for as long as the room is.
    pub(super) fn member_expires_at(&self, member: &Member) -> Option<Instant> {
        let since = member.away_since()?;
        let is_kept = |seat| self.has_had_a_hero(seat) || self.saving.has_hero(seat);
        (self.empty_since.is_none() && !member.seat.is_some_and(is_kept))
            .then(|| since + self.config.limits.empty_room)
    }

    fn has_had_a_hero(&self, seat: SeatId) -> bool {
        match &self.run {
            Some(run) if !run.is_over() => run.has_had_a_hero(seat),
            _ => self.saving.has_hero(seat),
        }
    }

    fn add_person(&mut self, hello: &Hello) -> Result<MemberId, Refuse> {
        if self.options.locked {
            return Err(Refuse::Locked);
        }
        let seat = if hello.spectate { None } else { self.seat_for_a_person() };
        if seat.is_none() && !self.make_space_for_spectator() {
            return Err(Refuse::RoomFull);
        }
        let id = self.roster.next_id();
        let (name, token) = (self.roster.unique_name(&hello.name, id), self.rng.token());
        let member = Member::new(id, name, Some(token), &self.config.limits, self.now.instant);
        self.roster.push(Member { seat, class: self.missing_class(), ..member });
        Ok(id)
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
