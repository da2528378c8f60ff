//! What the rest of the server can see of a room without disturbing it.

use std::net::IpAddr;
use std::time::Instant;

use arena_protocol::{MAX_SEATS, Member, MemberId, Presence, RoomPhase, RoomState, Tick};

use super::records::Aspect;

#[derive(Clone, Debug, Default)]
pub struct RoomSummary {
    pub state: RoomState,
    pub tick: Tick,
    /// Of the boss being fought, or else the next one if that is known.
    pub boss_name: Option<String>,
    pub aspects: Vec<Aspect>,
    /// Where each person last connected from.
    pub addresses: Vec<(MemberId, IpAddr)>,
    /// Since when nobody has been connected. None while the room waits for its first member.
    pub empty_since: Option<Instant>,
    /// Its run is being played again, and it takes no commands yet.
    pub is_restoring: bool,
    pub party_name: Option<String>,
    /// How many have been finished here.
    pub runs: u32,
}

impl RoomSummary {
    pub fn address_of(&self, member: MemberId) -> Option<IpAddr> {
        self.addresses.iter().find(|(id, _)| *id == member).map(|(_, address)| *address)
    }

    pub fn host_name(&self) -> Option<String> {
        let host = self.state.members.iter().find(|member| Some(member.id) == self.state.host)?;
        Some(host.name.clone())
    }

    pub fn has_run(&self) -> bool {
        matches!(self.state.phase, RoomPhase::Playing | RoomPhase::Paused)
    }

    pub fn players(&self) -> usize {
        self.count(|member| member.presence == Presence::Connected && member.seat.is_some())
    }

    pub fn spectators(&self) -> usize {
        self.count(|member| member.seat.is_none())
    }

    pub fn bots(&self) -> usize {
        self.count(|member| member.presence == Presence::Bot)
    }

    /// A bot gives up its seat to a person.
    pub fn free_seats(&self) -> usize {
        MAX_SEATS + self.bots() - self.count(|member| member.seat.is_some())
    }

    pub fn is_fighting(&self) -> bool {
        self.state.phase == RoomPhase::Playing
            || self.state.phase == RoomPhase::Paused && self.players() > 0
    }

    /// A room with no members yet counts, so that two who ask for Quick play at once meet.
    pub fn is_joinable_by_strangers(&self) -> bool {
        let is_alive = self.players() + self.spectators() > 0 || self.state.members.is_empty();
        self.state.options.listed && !self.state.options.locked && is_alive
    }

    fn count(&self, test: impl Fn(&Member) -> bool) -> usize {
        self.state.members.iter().filter(|member| test(member)).count()
    }
}
