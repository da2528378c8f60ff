//! Between runs: getting ready, counting down and starting.

use std::time::{Duration, Instant};

use arena_protocol::{MemberId, Mode, SeedChoice};
use arena_sim::{Recruit, Setup, Sim};

use super::Room;
use super::commands::CommandResult;
use super::member::Member;
use super::records::RunFlags;
use super::run::{Run, recruit};
use crate::codes::daily_seed;
use crate::replay::Opening;

/// How long those who are ready wait for those who do nothing: as half or more, and as fewer.
const MAJORITY_WAITS: Duration = Duration::from_secs(30);
const MINORITY_WAITS: Duration = Duration::from_secs(120);

impl Room {
    /// Lets a run finish, and starts no other.
    pub(crate) fn drain(&mut self) {
        self.is_draining = true;
        self.unready();
    }

    pub(super) fn set_ready(&mut self, id: MemberId, ready: bool) -> CommandResult {
        if !self.is_between_runs() {
            // It crossed the start on the way.
            return Ok(());
        }
        if self.roster.get(id).is_none_or(|member| member.seat.is_none()) {
            return Err("Take a seat first.");
        }
        self.check_can_start()?;
        self.edit(id, |member| member.ready = ready);
        Ok(())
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
        if self.party().is_empty() {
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
        self.end_run();
        let resumed = if self.options.mode == Mode::Descent { self.resume() } else { Ok(None) };
        let (sim, opening, mut marks) = match resumed {
            Ok(resumed) => resumed.unwrap_or_else(|| self.begin()),
            Err(notice) => return self.announce(&notice),
        };
        marks.modified |=
            self.config.content.is_modified() || self.config.rules != Default::default();
        let id = self.rng.replay_id(self.config.shard);
        tracing::info!(run = id, mode = ?self.options.mode, resumed = marks.resumed, "run began");
        let mut run = Run::new(id, sim, self.options.mode, marks, self.rng.seed());
        if self.config.records_replays {
            run.start_recording(&self.config.content, &opening, &self.state());
        }
        // Now, since a quick client's first Request arrives before the first tick.
        run.seat(&self.roster, &self.config.content);
        self.run = Some(run);
        self.saving.begin_run();
        self.reset_idle_timers();
        for connection in self.roster.iter_mut().filter_map(Member::connection_mut) {
            connection.request_snapshot();
        }
        // The full View goes out now, so that the events of the first tick are not lost.
        self.announce_state();
        self.send_full_views();
        self.save_checkpoint();
    }

    pub(super) fn unready(&mut self) {
        self.roster.iter_mut().for_each(|member| member.ready = false);
        self.waiting_since = None;
        self.has_changed = true;
    }

    fn begin(&mut self) -> (Sim, Opening, RunFlags) {
        let is_daily = self.options.seed == SeedChoice::Daily;
        let setup = Setup {
            seed: match self.options.seed {
                SeedChoice::Random => self.rng.seed(),
                SeedChoice::Daily => daily_seed(self.now.unix_seconds),
                SeedChoice::Fixed(seed) => seed,
            },
            mode: self.options.mode,
            // The day's seed picks the day's boss.
            boss: self.options.boss.filter(|_| !is_daily),
            difficulty: self.options.difficulty,
            oaths: self.options.oaths.clone(),
            rules: self.config.rules.clone(),
        };
        let party = self.party();
        let sim = Sim::new(self.config.content.clone(), setup.clone(), &party);
        let marks =
            RunFlags { daily: is_daily.then_some(self.now.unix_seconds), ..RunFlags::default() };
        (sim, Opening::New { setup, party }, marks)
    }

    /// Whoever is away gets a hero when they come back, not a bot that plays a whole run for them.
    fn party(&self) -> Vec<Recruit> {
        let here = self.roster.iter().filter(|member| member.away_since().is_none());
        let mut party: Vec<_> = here.filter_map(recruit).collect();
        party.sort_by_key(|recruit| recruit.seat);
        party
    }
}
