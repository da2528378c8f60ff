//! Why a run is paused, and the countdown with which a restored one goes on.

use std::time::{Duration, Instant};

use arena_protocol::MemberId;

use super::Room;
use super::member::Member;

/// From the return of the last player, and at most from that of the first.
const COUNTDOWN: Duration = Duration::from_secs(3);
const WAIT_FOR_FRIENDS: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Pause {
    pub by_host: bool,
    /// The run was restored, and has not gone on yet.
    pub after_restart: bool,
    pub resumes_at: Option<Instant>,
}

impl Room {
    /// In the words of `RoomDetails::pause`.
    pub(super) fn pause_reason(&self) -> Option<&'static str> {
        if self.is_between_runs() {
            None
        } else if self.is_stopping {
            Some("restart")
        } else if !self.roster.is_attended() {
            Some("empty")
        } else if self.pause.by_host {
            Some("host")
        } else if self.pause.after_restart {
            Some("restart")
        } else {
            self.is_lone_player_reading_help().then_some("help")
        }
    }

    pub(super) fn review_countdown(&mut self) {
        if !self.pause.after_restart || self.pause.by_host || !self.roster.is_attended() {
            self.pause.resumes_at = None;
            return;
        }
        let is_everybody_back = self.roster.seated_people().all(Member::is_connected);
        let at = self.now.instant + if is_everybody_back { COUNTDOWN } else { WAIT_FOR_FRIENDS };
        self.pause.resumes_at = Some(self.pause.resumes_at.map_or(at, |earlier| earlier.min(at)));
    }

    pub(super) fn end_countdown(&mut self) {
        (self.pause.after_restart, self.pause.resumes_at) = (false, None);
        self.reset_idle_timers();
        self.has_changed = true;
    }

    pub(super) fn set_reading_help(&mut self, id: MemberId, is_reading: bool) {
        let before = self.pause_reason();
        if let Some(connection) = self.roster.connection_of(id) {
            connection.is_reading_help = is_reading;
        }
        self.has_changed |= self.pause_reason() != before;
    }

    fn is_lone_player_reading_help(&self) -> bool {
        let mut people = self.roster.seated_people();
        let first = people.next().and_then(Member::connection);
        first.is_some_and(|connection| connection.is_reading_help) && people.next().is_none()
    }
}
