//! Who is in a room. A seat belongs to a member, and a member outlives any one socket.

use std::time::{Duration, Instant};

use arena_protocol::{ClassId, MAX_SEATS, MemberId, Preferences, Presence, RaceId, SeatId};
use arena_sim::Recruit;

use super::connection::{Connection, ConnectionId};
use super::profile::SavedProfile;
use super::records::Origin;
use super::text;
use crate::codes::is_same_secret;
use crate::rate_limiter::RateLimiter;
use crate::settings::Limits;

const CHAT_BURST: u32 = 8;
/// Commands are told to the whole room, so they are held to what a hand on a menu can do.
const COMMANDS_PER_SECOND: u32 = 10;
const COMMAND_BURST: u32 = 60;

pub(super) struct Member {
    pub id: MemberId,
    pub name: String,
    /// A bot has none.
    pub token: Option<String>,
    pub seat: Option<SeatId>,
    /// Their choice for a new hero, as is the race.
    pub class: ClassId,
    pub race: RaceId,
    pub ready: bool,
    pub attendance: Attendance,
    pub origin: Origin,
    pub preferences: Preferences,
    /// With the device that names it.
    pub profile: Option<(String, SavedProfile)>,
    /// They have joined a run under way, and get a hero when they have chosen it or at this time.
    pub choosing_until: Option<Instant>,
    /// They have been told what became of the run that the server restored.
    pub knows_of_restart: bool,
    /// When they last did something that a client does not do by itself.
    pub active_at: Instant,
    /// Connected, but with a bot playing for them until their next Request.
    pub is_idle: bool,
    pub chat: RateLimiter,
    pub commands: RateLimiter,
}

pub(super) enum Attendance {
    Connected(Box<Connection>),
    Away { since: Instant },
    Bot,
}

impl Member {
    /// A person starts out away.
    pub fn new(
        id: MemberId,
        name: String,
        token: Option<String>,
        limits: &Limits,
        now: Instant,
    ) -> Self {
        let second = Duration::from_secs(1);
        Self {
            id,
            name,
            attendance: token.as_ref().map_or(Attendance::Bot, |_| Attendance::Away { since: now }),
            token,
            seat: None,
            class: ClassId::default(),
            race: RaceId::default(),
            ready: false,
            origin: Origin::default(),
            preferences: Preferences::default(),
            profile: None,
            choosing_until: None,
            knows_of_restart: false,
            active_at: now,
            is_idle: false,
            chat: chat_limiter(limits, now),
            commands: RateLimiter::new(COMMANDS_PER_SECOND, second, COMMAND_BURST, now),
        }
    }

    pub fn set_limits(&mut self, limits: &Limits, now: Instant) {
        self.chat = chat_limiter(limits, now);
    }

    /// Whether both the member and their address may send one more command.
    pub fn take_command(&mut self, now: Instant) -> bool {
        self.commands.take(now) && {
            let rates = self.connection().and_then(|connection| connection.rates.as_ref());
            rates.is_none_or(|rates| rates.commands.lock().take(now))
        }
    }

    pub fn connection_id(&self) -> Option<ConnectionId> {
        self.connection().map(|connection| connection.id)
    }

    pub fn connection(&self) -> Option<&Connection> {
        match &self.attendance {
            Attendance::Connected(connection) => Some(connection),
            _ => None,
        }
    }

    pub fn connection_mut(&mut self) -> Option<&mut Connection> {
        match &mut self.attendance {
            Attendance::Connected(connection) => Some(connection),
            _ => None,
        }
    }

    pub fn away_since(&self) -> Option<Instant> {
        match self.attendance {
            Attendance::Away { since } => Some(since),
            _ => None,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.connection_id().is_some()
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.attendance, Attendance::Bot)
    }

    /// A person who is here and has a seat.
    pub fn is_player(&self) -> bool {
        self.is_connected() && self.seat.is_some()
    }

    pub fn is_shown_lessons(&self) -> bool {
        self.connection().is_some_and(|connection| connection.has(|it| it.lessons))
    }

    pub fn move_to(&mut self, seat: Option<SeatId>) {
        self.seat = seat;
        self.ready = false;
        self.choosing_until = None;
        self.is_idle = false;
        if let Some(connection) = self.connection_mut() {
            connection.request_snapshot();
        }
    }

    pub fn recruit(&self) -> Option<Recruit> {
        Some(Recruit { seat: self.seat?, class: self.class, race: self.race })
    }

    /// Whether `newcomer` may be this person again, without their token. Friends share a router, so
    /// an address counts only for somebody who is away. After a restart it is not known.
    pub fn may_be(&self, newcomer: &Self) -> bool {
        let (own, theirs) = (&self.origin, &newcomer.origin);
        let may_share_address = own.address.is_none() || own.has_address_of(theirs);
        let is_another_person = self.id != newcomer.id && !newcomer.is_bot();
        is_another_person
            && (own.has_device_of(theirs) || self.away_since().is_some() && may_share_address)
    }

    /// Whoever is away gets a hero when they come back, not a bot that plays a whole run for them.
    pub fn wants_a_hero(&self) -> bool {
        self.seat.is_some() && self.away_since().is_none() && self.choosing_until.is_none()
    }

    /// As others see them. A spectator who is away is remembered, but not shown.
    pub fn presence(&self) -> Option<Presence> {
        Some(match self.attendance {
            Attendance::Away { .. } if self.seat.is_none() => return None,
            Attendance::Connected(_) if !self.is_idle => Presence::Connected,
            Attendance::Connected(_) | Attendance::Away { .. } => Presence::Away,
            Attendance::Bot => Presence::Bot,
        })
    }
}

/// The members, in the order in which they came.
#[derive(Default)]
pub(super) struct Roster {
    members: Vec<Member>,
    pub last_id: MemberId,
}

impl Roster {
    pub fn next_id(&mut self) -> MemberId {
        self.last_id.0 += 1;
        self.last_id
    }

    pub fn push(&mut self, member: Member) {
        self.members.push(member);
    }

    pub fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
    }

    pub fn clear(&mut self) {
        self.members.clear();
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Member> {
        self.members.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Member> {
        self.members.iter_mut()
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.iter().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.iter_mut().find(|member| member.id == id)
    }

    pub fn connection_of(&mut self, id: MemberId) -> Option<&mut Connection> {
        self.get_mut(id)?.connection_mut()
    }

    pub fn on(&mut self, connection: ConnectionId) -> Option<&mut Member> {
        self.iter_mut().find(|member| member.connection_id() == Some(connection))
    }

    pub fn at(&self, seat: SeatId) -> Option<&Member> {
        self.iter().find(|member| member.seat == Some(seat))
    }

    pub fn claimed_by(&self, token: &str) -> Option<MemberId> {
        let owns = |member: &&Member| {
            member.token.as_ref().is_some_and(|secret| is_same_secret(secret, token))
        };
        self.iter().find(owns).map(|member| member.id)
    }

    /// Here or away.
    pub fn seated_people(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.seat.is_some() && !member.is_bot())
    }

    pub fn connections(&mut self) -> impl Iterator<Item = &mut Connection> {
        self.iter_mut().filter_map(Member::connection_mut)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.is_player())
    }

    pub fn free_seats(&self) -> impl Iterator<Item = SeatId> {
        all_seats().filter(|&seat| self.at(seat).is_none())
    }

    /// Whether a run should go on. Spectators may watch a party of bots, but bots do not play out
    /// the run of people who are all away.
    pub fn is_attended(&self) -> bool {
        self.iter().any(Member::is_player)
            || self.iter().any(Member::is_connected) && self.seated_people().next().is_none()
    }

    pub fn unique_name(&self, raw: &str, owner: MemberId) -> String {
        let others = self.iter().filter(|member| member.id != owner);
        text::unique_name(raw, others.map(|member| member.name.as_str()))
    }
}

fn chat_limiter(limits: &Limits, now: Instant) -> RateLimiter {
    let count = limits.chat_per_minute;
    RateLimiter::new(count, Duration::from_secs(60), CHAT_BURST.min(count), now)
}

pub(super) fn all_seats() -> impl Iterator<Item = SeatId> {
    (0..MAX_SEATS as u8).map(SeatId)
}
