//! A room during a run: Requests in, ticks out, and the ending.

use std::time::Duration;

use arena_protocol::{Life, MemberId, Mode, Outcome, Request, ServerMessage, TICKS_PER_SECOND};

use super::commands::CommandResult;
use super::{Now, Outgoing, Room};

/// After this long without a Request, a bot plays for somebody whose friends are still playing.
const IDLE: Duration = Duration::from_secs(45);

impl Room {
    pub fn handle_tick(&mut self, now: Now) {
        self.now = now;
        self.publish();
        if !self.is_ticking() {
            return;
        }
        let Some(run) = &mut self.run else { return };
        run.seat(&self.roster, &self.config.content);
        run.step();
        let tick = run.sim.view().tick;
        for member in self.roster.iter_mut() {
            let own = member.seat.and_then(|seat| run.sim.own(seat));
            if let Some(connection) = member.connection_mut() {
                connection.send_tick(&run.delta, own, tick);
            }
        }
        self.outgoing.extend(run.replay_chunk().map(Outgoing::Store));
        let is_over = run.is_over();
        self.send_full_views();
        self.save_checkpoint();
        if is_over {
            self.finish();
        } else if tick.is_multiple_of(TICKS_PER_SECOND) {
            self.mark_idle_players();
        }
    }

    pub(super) fn take_request(&mut self, id: MemberId, request: Request) {
        let Some(run) = self.run.as_mut().filter(|run| !run.is_over()) else { return };
        let Some(member) = self.roster.get_mut(id) else { return };
        let Some((seat, connection)) = member.seat.zip(member.connection_id()) else { return };
        if std::mem::take(&mut member.is_idle) {
            self.has_changed = true;
            run.seat(&self.roster, &self.config.content);
        }
        run.take_request(seat, connection, request);
    }

    /// Sends a full View to whoever lacks the last tick and can take it.
    pub(super) fn send_full_views(&mut self) {
        let Some(run) = &self.run else { return };
        for member in self.roster.iter_mut() {
            let seat = member.seat;
            if let Some(connection) = member.connection_mut() {
                let own = seat.and_then(|seat| run.sim.own(seat));
                connection.catch_up(&run.stream, own, run.sim.view().tick);
            }
        }
    }

    /// Shows the end screen to somebody who was not there when the run ended.
    pub(super) fn show_ending(&mut self, id: MemberId) {
        let Some(run) = self.run.as_ref().filter(|run| run.is_over()) else { return };
        let ended = run.sim.report().map(|report| ServerMessage::Ended(Box::new(report.clone())));
        let recorded = run.recorded.clone().map(ServerMessage::Recorded);
        self.send_full_views();
        for message in ended.into_iter().chain(recorded) {
            self.tell(id, &message);
        }
    }

    pub(super) fn descend(&mut self) -> CommandResult {
        self.check_not_draining()?;
        let can_descend = self
            .sim()
            .and_then(|sim| sim.report())
            .is_some_and(|report| report.outcome == Outcome::Victory && report.can_descend);
        let run = self.run.as_mut().filter(|run| can_descend && run.is_over());
        run.ok_or("The way down opens after a descent's victory.")?.descend();
        self.unready();
        self.reset_idle_timers();
        Ok(())
    }

    /// Giving up a descent, under way or waiting in the lobby, gives up its save.
    pub(super) fn give_up(&mut self) {
        if self.run.as_ref().map_or(self.options.mode, |run| run.mode) == Mode::Descent {
            self.discard_progress();
        }
        self.end_run();
    }

    /// Returns to the lobby.
    pub(super) fn end_run(&mut self) {
        let chunk = self.run.take().and_then(|mut run| run.last_replay_chunk());
        self.outgoing.extend(chunk.map(Outgoing::Store));
        self.paused_by_host = false;
        self.unready();
    }

    pub(super) fn reset_idle_timers(&mut self) {
        for member in self.roster.iter_mut() {
            member.is_idle = false;
            member.active_at = self.now.instant;
        }
    }

    fn finish(&mut self) {
        let Some(report) = self.sim().and_then(|sim| sim.report()).cloned() else { return };
        tracing::info!(outcome = ?report.outcome, ticks = report.ticks, "run ended");
        self.reset_idle_timers();
        self.unready();
        self.record_result(&report);
        self.broadcast(&ServerMessage::Ended(Box::new(report)));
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
