//! What the rest of the server can see of a room without disturbing it.

use arena_protocol::{MAX_SEATS, Member, Presence, RoomPhase, RoomState, Tick};

#[derive(Clone, Debug, Default)]
pub(crate) struct RoomSummary {
    pub state: RoomState,
    pub tick: Tick,
}

impl RoomSummary {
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
