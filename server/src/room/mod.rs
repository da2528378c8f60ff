//! A room as a state machine: it is handed messages, ticks and the time, and does no I/O.
//!
//! After any `handle_` call, its driver takes from [`Room::poll_outgoing`] until nothing is left,
//! and calls [`Room::handle_timeout`] when [`Room::deadline`] has come.

mod attendance;
mod commands;
mod config;
mod connection;
mod host;
mod lobby;
mod member;
mod play;
mod records;
mod run;
mod saving;
mod text;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use arena_protocol::{
    MemberId, Refusal, RoomOptions, RoomPhase, RoomState, ServerMessage, View, write_message,
};
use arena_sim::Sim;
use bytes::Bytes;

pub use attendance::JoinRequest;
pub use config::RoomConfig;
pub use connection::ConnectionId;
use member::{Member, Roster};
pub use records::*;
use run::Run;
use saving::Saving;

use crate::codes::TokenRng;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub instant: Instant,
    /// Only for dates, since the wall clock can jump.
    pub unix_seconds: u64,
}

impl Now {
    pub(crate) fn read() -> Self {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { instant: Instant::now(), unix_seconds: since_epoch.as_secs() }
    }
}

/// What a room wants done.
#[derive(Debug)]
pub enum Outgoing {
    Frame(ConnectionId, Bytes),
    /// The room has already forgotten the connection.
    Close(ConnectionId, Option<Refusal>),
    /// Answered through [`Room::handle_stored`] where there is something to say.
    Store(Write),
    /// The room as its members now see it.
    Changed(Box<RoomState>),
}

pub struct Room {
    config: Arc<RoomConfig>,
    code: String,
    rng: TokenRng,
    now: Now,
    roster: Roster,
    host: Option<MemberId>,
    options: RoomOptions,
    /// Kept through the end screen, for those who come back to it.
    run: Option<Run>,
    paused_by_host: bool,
    /// Since when somebody has been ready and waiting for the rest.
    waiting_since: Option<Instant>,
    empty_since: Option<Instant>,
    has_been_entered: bool,
    saving: Saving,
    is_draining: bool,
    is_closed: bool,
    /// Whether members have yet to be told of a change.
    has_changed: bool,
    outgoing: VecDeque<Outgoing>,
}

impl Room {
    /// `entropy` decides its tokens and seeds.
    pub fn new(
        config: Arc<RoomConfig>,
        code: String,
        listed: bool,
        entropy: [u8; 32],
        now: Now,
    ) -> Self {
        Self {
            config,
            code,
            rng: TokenRng::new(entropy),
            now,
            roster: Roster::default(),
            host: None,
            options: RoomOptions { listed, ..RoomOptions::default() },
            run: None,
            paused_by_host: false,
            waiting_since: None,
            empty_since: Some(now.instant),
            has_been_entered: false,
            saving: Saving::default(),
            is_draining: false,
            is_closed: false,
            has_changed: false,
            outgoing: VecDeque::new(),
        }
    }

    /// Whatever is due to one connection since the last call leaves as one frame.
    pub fn poll_outgoing(&mut self) -> Option<Outgoing> {
        if self.outgoing.is_empty() {
            self.publish();
            // In a fight, the next tick brings the full View, with a newcomer's hero in it.
            if !self.is_ticking() {
                self.send_full_views();
            }
            for connection in self.roster.iter_mut().filter_map(Member::connection_mut) {
                self.outgoing.extend(connection.take_frame());
            }
        }
        self.outgoing.pop_front()
    }

    /// When something is next due, ticks apart.
    pub fn deadline(&self) -> Option<Instant> {
        let expiries = self.roster.iter().filter_map(|member| self.member_expires_at(member));
        [self.starts_at(), self.host_passes_at(), self.closes_at(), self.saving.due_at()]
            .into_iter()
            .flatten()
            .chain(expiries)
            .min()
    }

    pub fn handle_timeout(&mut self, now: Now) {
        self.now = now;
        let is_due = |at: Option<Instant>| at.is_some_and(|at| at <= now.instant);
        if is_due(self.closes_at()) {
            return self.close_empty();
        }
        let expired = self.roster.iter().filter(|member| is_due(self.member_expires_at(member)));
        for id in expired.map(|member| member.id).collect::<Vec<_>>() {
            self.remove(id, None);
        }
        if is_due(self.host_passes_at()) {
            self.pass_host_on();
        }
        if is_due(self.starts_at()) {
            self.start();
        }
        if is_due(self.saving.due_at()) {
            self.save_now();
        }
    }

    /// Whether it wants [`Room::handle_tick`] thirty times a second.
    pub fn is_ticking(&self) -> bool {
        self.phase() == RoomPhase::Playing
    }

    /// Once true, it only has its last outgoing items to give.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn sim(&self) -> Option<&Sim> {
        self.run.as_ref().map(|run| &run.sim)
    }

    pub(crate) fn view(&self) -> Option<&View> {
        self.sim().map(Sim::view)
    }

    pub fn state(&self) -> RoomState {
        let starts_in = self.starts_at().map(|at| at.saturating_duration_since(self.now.instant));
        RoomState {
            code: self.code.clone(),
            phase: self.phase(),
            host: self.host,
            members: self.roster.iter().filter_map(Member::shown).collect(),
            options: self.options.clone(),
            starts_in_ms: starts_in.map(|left| left.as_millis() as u32),
            saved_depth: self.saved_depth(),
        }
    }

    pub fn announce(&mut self, text: &str) {
        self.broadcast(&ServerMessage::Notice(text.to_owned()));
    }

    fn phase(&self) -> RoomPhase {
        match &self.run {
            None => RoomPhase::Lobby,
            Some(run) if run.is_over() => RoomPhase::Ended,
            Some(_) if self.paused_by_host || !self.roster.is_attended() => RoomPhase::Paused,
            Some(_) => RoomPhase::Playing,
        }
    }

    fn is_between_runs(&self) -> bool {
        self.run.as_ref().is_none_or(Run::is_over)
    }

    /// Draws the consequences of whatever has changed, and tells everybody.
    fn publish(&mut self) {
        if !self.has_changed || self.is_closed {
            return;
        }
        self.review_attendance();
        self.review_readiness();
        self.announce_state();
        self.save_soon();
    }

    fn announce_state(&mut self) {
        self.has_changed = false;
        let state = self.state();
        if let Some(run) = &mut self.run {
            run.record_room(&state);
        }
        self.broadcast(&ServerMessage::Room(state.clone()));
        self.outgoing.push_back(Outgoing::Changed(Box::new(state)));
    }

    fn broadcast(&mut self, message: &ServerMessage) {
        let section = encoded(message);
        for connection in self.roster.iter_mut().filter_map(Member::connection_mut) {
            connection.push(&section);
        }
    }

    fn tell(&mut self, id: MemberId, message: &ServerMessage) {
        if let Some(connection) = self.roster.get_mut(id).and_then(Member::connection_mut) {
            connection.push(&encoded(message));
        }
    }
}

fn encoded(message: &ServerMessage) -> Vec<u8> {
    let mut section = Vec::new();
    write_message(message, &mut section);
    section
}
