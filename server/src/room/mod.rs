//! A room as a state machine: it is handed messages, ticks and the time, and does no I/O.
//!
//! After any `handle_` call, its driver takes from [`Room::poll_outgoing`] until nothing is left,
//! and calls [`Room::handle_timeout`] when [`Room::deadline`] has come.

mod admission;
mod aspects;
mod attendance;
mod challenge;
mod commands;
mod config;
mod connection;
mod credits;
mod descent;
mod drivers;
mod earnings;
mod host;
mod keys;
mod lobby;
mod logbook;
mod member;
mod options;
mod party;
mod pause;
mod play;
mod profile;
mod recording;
mod records;
mod reload;
mod restoring;
mod run;
mod saving;
mod state;
mod summary;
mod text;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use arena_protocol::{MemberId, Refusal, RoomOptions, RoomPhase, ServerMessage, View};
use arena_sim::Sim;
use bytes::Bytes;

pub use admission::{JoinRequest, capabilities_in};
use config::EncodedContent;
pub use config::RoomConfig;
pub use connection::ConnectionId;
use connection::encoded;
use descent::Descent;
pub use logbook::{RunStatus, SavedLogbook};
use member::{Member, Roster};
use party::Party;
use pause::Pause;
pub use profile::{SavedProfile, profile_device};
pub use records::*;
use run::Run;
use saving::Saving;
pub use summary::RoomSummary;
pub(crate) use text::{checked_name, checked_party_name, is_same_name};

use crate::codes::TokenRng;
use crate::rate_limiter::SharedRateLimiter;
use crate::settings::Limits;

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
    Changed(Box<RoomSummary>),
}

impl Outgoing {
    fn frame((to, frame): (ConnectionId, Bytes)) -> Self {
        Self::Frame(to, frame)
    }
}

pub struct Room {
    config: Arc<RoomConfig>,
    /// What every id in the room refers to. It follows `config` only while there is no run.
    content: Arc<EncodedContent>,
    code: String,
    rng: TokenRng,
    now: Now,
    roster: Roster,
    host: Option<MemberId>,
    options: RoomOptions,
    aspects: AspectChoice,
    /// Kept through the end screen, for those who come back to it.
    run: Option<Run>,
    pause: Pause,
    descent: Descent,
    party: Party,
    kicked: Vec<Kicked>,
    /// The limit that paid for the run's start. A run that is played out gets that back.
    start_paid_by: Option<SharedRateLimiter>,
    has_had_a_run: bool,
    /// What became of the run that was under way when the room was saved.
    restart_notice: Option<String>,
    /// Since when somebody has been ready and waiting for the rest.
    waiting_since: Option<Instant>,
    empty_since: Option<Instant>,
    has_been_entered: bool,
    saving: Saving,
    is_draining: bool,
    /// The room has made its last writes, and only waits to be closed.
    is_stopping: bool,
    is_closed: bool,
    /// Whether members have yet to be told of a change.
    has_changed: bool,
    /// When they last were, in Unix seconds.
    announced_at: u64,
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
            content: config.content.clone(),
            config,
            code,
            rng: TokenRng::new(entropy),
            now,
            roster: Roster::default(),
            host: None,
            options: RoomOptions { listed, ..RoomOptions::default() },
            aspects: AspectChoice::default(),
            run: None,
            pause: Pause::default(),
            descent: Descent::default(),
            party: Party::default(),
            kicked: Vec::new(),
            start_paid_by: None,
            has_had_a_run: false,
            restart_notice: None,
            waiting_since: None,
            empty_since: Some(now.instant),
            has_been_entered: false,
            saving: Saving::default(),
            is_draining: false,
            is_stopping: false,
            is_closed: false,
            has_changed: false,
            announced_at: now.unix_seconds,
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
            // Whatever stops the ticks is announced, so no frame is held for a tick that never comes.
            for connection in self.roster.connections().filter(|it| !it.can_hold_frame()) {
                self.outgoing.extend(connection.take_frame().map(Outgoing::frame));
            }
        }
        self.outgoing.pop_front()
    }

    /// When something is next due, ticks apart.
    pub fn deadline(&self) -> Option<Instant> {
        let of_members =
            self.roster.iter().flat_map(|it| [self.member_expires_at(it), it.choosing_until]);
        let of_the_room = [
            self.starts_at(),
            self.host_passes_at(),
            self.closes_at(),
            self.daily_changes_at(),
            self.pause.resumes_at,
            self.saving.due_at(),
        ];
        of_members.chain(of_the_room).flatten().min().filter(|_| !self.is_stopping)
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
        for member in self.roster.iter_mut().filter(|member| is_due(member.choosing_until)) {
            member.choosing_until = None;
            self.has_changed = true;
        }
        self.has_changed |= is_due(self.daily_changes_at());
        if is_due(self.pause.resumes_at) {
            self.end_countdown();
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

    /// The View that clients hold. During a pause it lacks what players have chosen since.
    pub fn sent_view(&self) -> Option<&View> {
        self.run.as_ref().map(|run| run.stream.view())
    }

    pub(crate) fn view(&self) -> Option<&View> {
        self.sim().map(Sim::view)
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.config.limits
    }

    /// Called before any method that is not itself handed the time.
    pub(crate) fn set_time(&mut self, now: Now) {
        self.now = now;
    }

    pub fn announce(&mut self, text: &str) {
        self.broadcast(&ServerMessage::Notice(text.to_owned()));
    }

    /// The run, unless it is over.
    fn live_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| !run.is_over())
    }

    fn is_between_runs(&self) -> bool {
        self.live_run().is_none()
    }

    /// Draws the consequences of whatever has changed, and tells everybody.
    fn publish(&mut self) {
        if !self.has_changed || self.is_closed || self.is_stopping {
            return;
        }
        self.review_attendance();
        self.review_readiness();
        self.review_countdown();
        self.announce_state();
        self.save_soon();
    }

    fn broadcast(&mut self, message: &ServerMessage) {
        let section = encoded(message);
        self.roster.connections().for_each(|connection| connection.push(&section));
    }

    /// For the messages that protocol 1 lacks.
    fn broadcast_extension(&mut self, message: &ServerMessage) {
        let section = encoded(message);
        self.roster.connections().for_each(|connection| connection.push_extension(&section));
    }

    fn tell(&mut self, id: MemberId, message: &ServerMessage) {
        if let Some(connection) = self.roster.connection_of(id) {
            connection.push(&encoded(message));
        }
    }

    /// For the messages that protocol 1 lacks.
    fn tell_extension(&mut self, id: MemberId, message: &ServerMessage) {
        if let Some(connection) = self.roster.connection_of(id) {
            connection.push_extension(&encoded(message));
        }
    }

    fn notify(&mut self, id: MemberId, text: &str) {
        self.tell(id, &ServerMessage::Notice(text.to_owned()));
    }

    /// Tells everybody else what a member did, as in "Al gave up the run."
    fn notify_others(&mut self, id: MemberId, deed: &str) {
        let Some(doer) = self.roster.get(id) else { return };
        let section = encoded(&ServerMessage::Notice(format!("{} {deed}.", doer.name)));
        let others = self.roster.iter_mut().filter(|member| member.id != id);
        others.filter_map(Member::connection_mut).for_each(|connection| connection.push(&section));
    }
}
