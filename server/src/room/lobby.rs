//! Between runs: getting ready, counting down and starting.

use std::time::{Duration, Instant};

use arena_protocol::{MemberId, SeedChoice};
use arena_sim::{Recruit, Setup, Sim};

use super::Room;
use super::commands::CommandResult;
use super::connection::Connection;
use super::member::Member;
use super::recording::Recording;
use super::records::RunFlags;
use super::run::Run;
use crate::rate_limiter::SharedRateLimiter;
use crate::replay::{Opening, Recorder};

/// How long those who are ready wait for those who do nothing: as half or more, and as fewer.
const MAJORITY_WAITS: Duration = Duration::from_secs(30);
const MINORITY_WAITS: Duration = Duration::from_secs(120);

impl Room {
    /// A draining room lets its run finish, and starts no other.
    pub fn set_draining(&mut self, is_draining: bool) {
        if std::mem::replace(&mut self.is_draining, is_draining) == is_draining {
            return;
        }
        self.unready();
        self.announce(match (is_draining, self.is_between_runs()) {
            (true, true) => "The server is about to restart, so no run can start until it is back.",
            (true, false) => {
                "The server is about to restart. This run goes on, but no other can start."
            }
            (false, _) => "The server's restart is called off, and runs can start again.",
        });
    }

    /// Whoever got ready did so for another run than the one that `host` has now set up.
    pub(super) fn ask_to_get_ready_again(&mut self, host: MemberId) {
        let ready = self.roster.players().filter(|player| player.ready && player.id != host);
        for id in ready.map(|player| player.id).collect::<Vec<_>>() {
            self.edit(id, |member| member.ready = false);
            self.notify(id, "The host has changed the run: have a look, and get ready again.");
        }
    }

    pub(super) fn set_ready(&mut self, id: MemberId, ready: bool) -> CommandResult {
        if !self.is_between_runs() {
            // It crossed the start on the way.
            return Ok(());
        }
        self.check_can_get_ready(id)?;
        self.edit(id, |member| member.ready = ready);
        if let Some(offered) = self.offered_mut() {
            offered.wanted_by.retain(|&other| other != id);
        }
        Ok(())
    }

    pub(super) fn check_can_get_ready(&self, id: MemberId) -> CommandResult {
        self.roster.get(id).and_then(|member| member.seat).ok_or("Take a seat first.")?;
        self.check_can_start()
    }

    pub(super) fn check_not_draining(&self) -> CommandResult {
        if self.is_draining {
            return Err("The server is about to restart, so no run can start just now.");
        }
        Ok(())
    }

    pub(super) fn check_can_start(&self) -> CommandResult {
        self.check_not_draining()?;
        if !self.is_between_runs() {
            return Err("A run is already under way.");
        }
        if self.recruits().is_empty() {
            return Err("Somebody has to take a seat first.");
        }
        Ok(())
    }

    pub(super) fn review_readiness(&mut self) {
        if !self.roster.players().any(|player| player.ready) {
            self.waiting_since = None;
        } else if self.roster.players().all(|player| player.ready) {
            self.start();
        } else {
            self.waiting_since.get_or_insert(self.now.instant);
        }
    }

    /// The countdown begins again whenever somebody who is waited for does anything.
    pub(super) fn starts_at(&self) -> Option<Instant> {
        let waiting_since = self.waiting_since?;
        let awaited = || self.roster.players().filter(|player| !player.ready);
        let since = awaited().map(|player| player.active_at).fold(waiting_since, Instant::max);
        let is_majority = awaited().count() * 2 <= self.roster.players().count();
        Some(since + if is_majority { MAJORITY_WAITS } else { MINORITY_WAITS })
    }

    pub(super) fn start(&mut self) {
        let Ok(paid_by) = self.pay_for_start() else {
            self.unready();
            return self.announce("Too many runs were started and given up: wait a moment.");
        };
        self.end_run();
        let (mut run, opening) = match self.resume_descent() {
            Ok(resumed) => resumed.unwrap_or_else(|| self.begin()),
            Err(notice) => return self.announce(&notice),
        };
        let content = self.content.content.clone();
        run.flags.modified |= content.is_modified() || self.config.rules != Default::default();
        tracing::info!(run = run.id, mode = ?run.mode, resumed = run.flags.resumed, "run began");
        let recorder = Recorder::new(&content, &opening, &self.state(), &run.stream);
        run.recording = Recording::new(run.id.clone(), recorder);
        // Now, since a quick client's first Request arrives before the first tick.
        run.match_roster(&self.roster, &content);
        (self.run, self.start_paid_by, self.has_had_a_run) = (Some(run), paid_by, true);
        self.restart_notice = None;
        self.saving.begin_run();
        self.reset_idle_timers();
        self.roster.connections().for_each(Connection::request_snapshot);
        // The full View goes out now, so that the events of the first tick are not lost.
        self.announce_state();
        self.send_full_views();
        self.flush_replay();
        self.save_checkpoint();
        self.save_now();
    }

    pub(super) fn new_run(&mut self, sim: Sim, flags: RunFlags) -> Run {
        let id = self.rng.replay_id(self.config.shard);
        Run::new(id, sim, self.options.mode, flags, self.rng.seed())
    }

    /// Takes one start from the first address in the room that has one left, and returns its limit.
    fn pay_for_start(&mut self) -> Result<Option<SharedRateLimiter>, ()> {
        let now = self.now.instant;
        let mut limits =
            self.roster.connections().map(|it| Some(it.rates.as_ref()?.starts.clone()));
        limits.find(|limit| limit.as_ref().is_none_or(|limit| limit.lock().take(now))).ok_or(())
    }

    pub(super) fn unready(&mut self) {
        self.roster.iter_mut().for_each(|member| member.ready = false);
        self.waiting_since = None;
        self.has_changed = true;
    }

    fn begin(&mut self) -> (Run, Opening) {
        let is_daily = self.options.seed == SeedChoice::Daily;
        let seed = self.known_seed().unwrap_or_else(|| self.rng.seed());
        let setup = Setup {
            seed,
            mode: self.options.mode,
            // The day's seed picks the day's boss.
            boss: self.options.boss.filter(|_| !is_daily),
            difficulty: self.options.difficulty,
            oaths: self.options.oaths.clone(),
            rules: self.config.rules.clone(),
            antechamber: !self.has_had_a_run && self.roster.players().any(Member::is_shown_lessons),
            aspects: self.aspects_of_new_run(Some(seed)),
        };
        let party = self.recruits();
        let sim = Sim::new(self.content.content.clone(), setup.clone(), &party);
        let flags =
            RunFlags { daily: is_daily.then_some(self.now.unix_seconds), ..RunFlags::default() };
        (self.new_run(sim, flags), Opening::New { setup, party })
    }

    fn recruits(&self) -> Vec<Recruit> {
        let here = self.roster.iter().filter(|member| member.wants_a_hero());
        let mut party: Vec<_> = here.filter_map(Member::recruit).collect();
        party.sort_by_key(|recruit| recruit.seat);
        party
    }
}
