//! A room during a run: Requests in, ticks out, and the ending.

use std::time::Duration;

use arena_protocol::{Life, MemberId, Mode, Report, Request, ServerMessage, TICKS_PER_SECOND};

use super::commands::CommandResult;
use super::member::Member;
use super::pause::Pause;
use super::records::{RunResult, Write};
use super::run::{Changes, Run};
use super::{Now, Outgoing, Room, credits, keys};

/// After this long without a Request, a bot plays for somebody whose friends are still playing.
const IDLE: Duration = Duration::from_secs(45);

impl Room {
    /// Call it a little before `handle_tick`, which then waits less for memory.
    pub(crate) fn prefetch(&self) {
        self.run.iter().for_each(|run| run.sim.prefetch());
    }

    pub fn handle_tick(&mut self, now: Now) {
        self.now = now;
        self.publish();
        if !self.is_ticking() {
            return;
        }
        let Some(run) = &mut self.run else { return };
        run.match_roster(&self.roster, &self.content.content);
        let changes = run.step(&self.roster, self.content.catalogue());
        let (chunk, is_over, tick) = (run.recording.poll(), run.is_over(), run.sim.view().tick);
        self.send_changes(&changes, true);
        if let Some(chunk) = chunk {
            self.outgoing.push_back(Outgoing::Store(chunk));
            // The saved room holds who has played for how long. A result saves it anyway.
            if !is_over {
                self.save_soon();
            }
        }
        self.send_full_views();
        self.save_checkpoint();
        if is_over {
            self.finish();
        } else if tick.is_multiple_of(TICKS_PER_SECOND) {
            self.mark_idle_players();
        }
    }

    pub(super) fn take_request(&mut self, id: MemberId, request: Request) {
        let is_paused = self.pause_reason().is_some();
        let Some(run) = self.run.as_mut().filter(|run| !run.is_over()) else { return };
        let Some(member) = self.roster.get_mut(id) else { return };
        let Some((seat, connection)) = member.seat.zip(member.connection_id()) else { return };
        self.has_changed |= std::mem::take(&mut member.is_idle);
        if !run.drivers.is_driven_by(seat, connection) {
            run.match_roster(&self.roster, &self.content.content);
        }
        if !run.drivers.is_driven_by(seat, connection) {
            return;
        }
        if is_paused && run.can_choose_while_paused(request) {
            let changes = run.choose_while_paused(seat, request);
            self.send_changes(&changes, false);
            self.save_soon();
        } else {
            run.drivers.queue_request(seat, request);
        }
    }

    /// Sends everybody the last tick, if there was one, and each seat what concerns it.
    fn send_changes(&mut self, changes: &Changes, has_ticked: bool) {
        let Some(run) = &self.run else { return };
        let delta = if has_ticked { run.delta.as_slice() } else { &[] };
        self.has_changed |= changes.lineup;
        for member in self.roster.iter_mut() {
            let seat = member.seat;
            let Some(connection) = member.connection_mut() else { continue };
            let update = seat.and_then(|seat| run.seat_update(seat));
            connection.send_update(delta, update, run.sim.view().tick);
            connection.send_builds(run.sim.builds());
            // A stand-in's mistakes are not the player's.
            let driven = seat.filter(|&seat| run.drivers.is_driven_by(seat, connection.id));
            for (_, text) in changes.refusals.iter().filter(|(seat, _)| Some(*seat) == driven) {
                connection.send_refusal(text);
            }
        }
    }

    /// Sends a full View to whoever lacks the last tick and can take it.
    pub(super) fn send_full_views(&mut self) {
        let Some(run) = &self.run else { return };
        for member in self.roster.iter_mut() {
            let seat = member.seat;
            if let Some(connection) = member.connection_mut().filter(|it| it.needs_snapshot()) {
                connection.send_snapshot(&run.stream, seat.and_then(|seat| run.seat_update(seat)));
                connection.send_builds(run.sim.builds());
            }
        }
    }

    /// Shows the end screen to somebody who was not there when the run ended.
    pub(super) fn show_ending(&mut self, id: MemberId) {
        let Some(run) = self.run.as_ref().filter(|run| run.is_over()) else { return };
        let ended = run.sim.report().map(|report| ServerMessage::Ended(Box::new(report.clone())));
        let recorded = run.recorded.clone().map(ServerMessage::Recorded);
        let credits = run.credits(self.content.catalogue()).map(ServerMessage::Credits);
        let extensions: Vec<_> = credits.into_iter().chain(run.story()).collect();
        self.send_full_views();
        extensions.iter().for_each(|message| self.tell_extension(id, message));
        for message in ended.into_iter().chain(recorded) {
            self.tell(id, &message);
        }
        if let Some(run) = self.run.as_ref().filter(|run| run.recorded.is_some()) {
            self.tell_extension(id, &ServerMessage::Achievements(run.achievements.clone()));
        }
    }

    pub(super) fn descend(&mut self) -> CommandResult {
        self.check_not_draining()?;
        let run = self.run.as_mut().filter(|run| run.can_descend());
        run.ok_or("The way down opens after a descent's victory.")?.descend();
        self.unready();
        self.reset_idle_timers();
        Ok(())
    }

    /// Giving up a descent gives up its save. In the lobby that is protocol 1's way to start anew,
    /// while later clients say `NewDescent`, so that a second press of theirs deletes nothing.
    pub(super) fn give_up(&mut self, host: MemberId) {
        if let Some(mode) = self.live_run().map(|run| run.mode) {
            self.notify_others(host, "gave up the run");
            if mode == Mode::Descent {
                self.discard_descent();
            }
        } else if self.run.is_none() {
            let connection = self.roster.get(host).and_then(Member::connection);
            if connection.is_some_and(|connection| connection.capabilities.is_some()) {
                return;
            }
            if self.options.mode == Mode::Descent && self.descent.progress.is_some() {
                self.notify_others(host, "deleted the saved descent");
                self.discard_descent();
            }
        }
        self.end_run();
    }

    /// Returns to the lobby.
    pub(super) fn end_run(&mut self) {
        self.finish_replay();
        (self.run, self.pause) = (None, Pause::default());
        self.roster.iter_mut().for_each(|member| member.choosing_until = None);
        self.reset_idle_timers();
        self.unready();
        self.adopt_content();
    }

    pub(super) fn reset_idle_timers(&mut self) {
        for member in self.roster.iter_mut() {
            member.is_idle = false;
            member.active_at = self.now.instant;
        }
    }

    pub(super) fn finish(&mut self) {
        let Some(run) = &self.run else { return };
        let ending = run.sim.report().cloned().zip(run.credits(self.content.catalogue()));
        let Some((report, credits)) = ending else { return };
        tracing::info!(outcome = ?report.outcome, ticks = report.ticks, "run ended");
        if let Some(limit) = self.start_paid_by.take() {
            limit.lock().refund();
        }
        (self.pause, self.restart_notice) = (Pause::default(), None);
        self.roster.iter_mut().for_each(|member| member.choosing_until = None);
        self.reset_idle_timers();
        self.unready();
        self.record_result(&report, credits.board.is_some());
        self.broadcast_extension(&ServerMessage::Credits(credits));
        self.offer_challenge();
        if let Some(story) = self.run.as_ref().and_then(Run::story) {
            self.broadcast_extension(&story);
        }
        self.broadcast(&ServerMessage::Ended(Box::new(report)));
    }

    fn record_result(&mut self, report: &Report, is_ranked: bool) {
        if report.mode == Mode::Descent {
            self.discard_descent();
        }
        if !report.can_descend {
            self.finish_replay();
        }
        let gains = self.gains();
        let Some(run) = &self.run else { return };
        let catalogue = self.content.catalogue();
        let result = RunResult {
            id: run.id.clone(),
            finished_at: self.now.unix_seconds,
            boss: catalogue.bosses[report.boss.index()].clone(),
            oaths: report.oaths.iter().map(|id| catalogue.oaths[id.index()].name.clone()).collect(),
            heroes: credits::counted_heroes(&run.shares, catalogue),
            flags: run.flags,
            report: report.clone(),
            is_ranked,
            aspects: keys::named_aspects(catalogue, &run.aspects(&self.content.content)),
            gains,
        };
        self.log_run(&result);
        let room = self.snapshot_for_write();
        self.outgoing.push_back(Outgoing::Store(Write::Result(Box::new(result), room)));
    }

    fn finish_replay(&mut self) {
        let Some(run) = &mut self.run else { return };
        let Some(chunk) = run.recording.finish(&run.sim) else { return };
        let write =
            if self.config.keeps_replays { chunk } else { Write::ForgetReplay(run.id.clone()) };
        self.outgoing.push_back(Outgoing::Store(write));
    }

    fn mark_idle_players(&mut self) {
        let Some(run) = &self.run else { return };
        let now = self.now.instant;
        let someone_plays = self.roster.players().any(|player| now < player.active_at + IDLE / 2);
        for member in self.roster.iter_mut().filter(|member| member.is_player()) {
            let Some(hero) = member.seat.and_then(|seat| run.sim.view().hero(seat)) else {
                continue;
            };
            if hero.life != Life::Standing && !member.is_idle {
                // The fallen have nothing to ask for.
                member.active_at = now;
            } else if someone_plays && !member.is_idle && member.active_at + IDLE <= now {
                member.is_idle = true;
                self.has_changed = true;
            }
        }
    }
}
