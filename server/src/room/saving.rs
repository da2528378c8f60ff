//! Writing a room to the store, hearing how that went, and closing the room.

use std::time::{Duration, Instant};

use arena_protocol::{Catalogue, Refusal, RoomOptions, ServerMessage};

use super::logbook::RunStatus;
use super::member::Member;
use super::records::{Lost, SavedMember, SavedRoom, SavedRun, Stored, Write};
use super::{Outgoing, Room};
use crate::refusals::Refuse;

/// However fast a lobby changes, it is written at most this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Saving {
    last_written: Option<SavedRoom>,
    quiet_until: Option<Instant>,
    is_due: bool,
    /// What players have been told is not saved, so that a full disk is reported once a run.
    reported: Vec<Lost>,
}

impl Saving {
    pub fn due_at(&self) -> Option<Instant> {
        self.quiet_until.filter(|_| self.is_due)
    }

    pub fn begin_run(&mut self) {
        self.reported.retain(|lost| *lost == Lost::Result);
    }
}

impl Room {
    pub fn handle_stored(&mut self, stored: Stored) {
        // Every acknowledged write but a profile's holds the whole room.
        if !matches!(stored, Stored::Failed { .. } | Stored::Profile) {
            self.report_recovery(&Lost::Room, "This room is now saved.");
        }
        match stored {
            Stored::Room => {}
            Stored::Checkpoint(progress) => {
                if self.descent.progress.as_ref() == Some(&progress) {
                    self.descent.depth_on_disk = Some(progress.depth);
                    self.has_changed = true;
                    self.report_recovery(&Lost::Checkpoint, "This depth is now saved.");
                }
            }
            Stored::Result { run: id, mut recorded, names, profiles } => {
                recorded.replay.take_if(|_| !self.config.keeps_replays);
                let has_replay = recorded.replay.is_some();
                if let Some(run) = self.run.as_mut().filter(|run| run.id == id && run.is_over()) {
                    run.recorded = Some(recorded.clone());
                    self.saving.is_due |= run.can_descend();
                    self.broadcast(&ServerMessage::Recorded(recorded));
                }
                self.publish_earnings(&id, &profiles);
                self.publish_logbook(RunStatus { id, names, has_replay });
                self.report_recovery(&Lost::Result, "The result is now recorded.");
            }
            Stored::Profile => self.report_recovery(&Lost::Profile, "Looks are now saved."),
            Stored::Failed { lost, cause } => self.report_failure(lost, &cause),
        }
    }

    /// Saves the room with its run as it stands, and lets nothing change it any more. Members stay
    /// connected, so that [`Room::close`] can tell them whether the writes succeeded.
    pub fn suspend(&mut self) {
        self.is_stopping = true;
        self.save_now();
        self.announce_state();
    }

    /// Sends everybody away with `refusal`, and stores nothing more.
    pub fn close(&mut self, refusal: &Refusal) {
        for id in self.roster.iter().map(|member| member.id).collect::<Vec<_>>() {
            self.disconnect(id, Some(refusal.clone()));
        }
        self.is_closed = true;
    }

    /// Closes the room for good, with its save.
    pub(crate) fn close_and_forget(&mut self) {
        self.end_run();
        self.outgoing.push_back(Outgoing::Store(Write::Forget(self.code.clone())));
        self.close(&Refuse::RoomClosed.into());
    }

    /// Ends the run, and leaves the room on disk as a lobby.
    pub(crate) fn close_as_lobby(&mut self, refusal: &Refusal) {
        self.end_run();
        self.save_now();
        self.close(refusal);
    }

    /// Makes space for another room, if nobody has come back meanwhile. It loses nothing.
    pub(crate) fn evict_if_empty(&mut self) -> bool {
        let is_empty = !self.roster.iter().any(Member::is_connected);
        if is_empty {
            self.suspend();
            self.close(&Refuse::Busy.into());
        }
        is_empty
    }

    /// A logbook or a saved descent waits on disk for its link to be opened again.
    pub(super) fn close_empty(&mut self) {
        if self.descent.progress.is_none() && self.party.logbook.runs == 0 {
            return self.close_and_forget();
        }
        // With no token left to open it, a lock would keep everybody out for ever.
        self.options.locked &= !self.roster.iter().all(Member::is_bot);
        // Seats are kept only where they hold a hero or open a lock. Next time, others may come.
        if self.descent.progress.is_none() && !self.options.locked {
            self.roster.clear();
            self.host = None;
        }
        self.close_as_lobby(&Refuse::RoomClosed.into());
    }

    pub(super) fn save_soon(&mut self) {
        self.saving.is_due = true;
        if self.saving.quiet_until.is_none_or(|until| until <= self.now.instant) {
            self.save_now();
        }
    }

    pub(super) fn save_now(&mut self) {
        self.saving.is_due = false;
        // No later tick may come to write what a paused run has recorded.
        if !self.is_ticking() {
            self.flush_replay();
        }
        if self.saving.last_written.as_ref() != Some(&self.saved()) {
            let saved = self.snapshot_for_write();
            self.outgoing.push_back(Outgoing::Store(Write::Room(saved)));
        }
    }

    pub(super) fn flush_replay(&mut self) {
        let chunk = self.run.as_mut().and_then(|run| run.recording.flush(&run.sim));
        self.outgoing.extend(chunk.map(Outgoing::Store));
    }

    pub(super) fn snapshot_for_write(&mut self) -> Box<SavedRoom> {
        self.saving.quiet_until = Some(self.now.instant + SAVE_INTERVAL);
        let saved = self.saved();
        self.saving.last_written = Some(saved.clone());
        Box::new(saved)
    }

    fn saved(&self) -> SavedRoom {
        let Catalogue { bosses, oaths, classes, races, .. } = self.content.catalogue();
        let RoomOptions { mode, boss, difficulty, oaths: sworn, seed, listed, locked } =
            self.options.clone();
        let members = self.roster.iter().map(|member| SavedMember {
            id: member.id,
            name: member.name.clone(),
            token: member.token.clone(),
            seat: member.seat,
            class: classes[member.class.index()].entry.key.clone(),
            race: races[member.race.index()].key.clone(),
            assist: member.preferences.assist,
        });
        let run = self.run.as_ref().filter(|run| !run.is_over() || run.can_descend());
        let run = run.map(|run| SavedRun {
            id: run.id.clone(),
            mode: run.mode,
            flags: run.flags,
            shares: run.shares.clone(),
            paused_by_host: self.pause.by_host,
            recorded: run.recorded.clone(),
        });
        SavedRoom {
            code: self.code.clone(),
            mode,
            boss: boss.map(|boss| bosses[boss.index()].key.clone()),
            difficulty,
            oaths: sworn.iter().map(|oath| oaths[oath.index()].key.clone()).collect(),
            aspects: self.aspects.clone(),
            seed,
            listed,
            locked,
            host: self.host,
            last_member: self.roster.last_id,
            members: members.collect(),
            kicked: self.kicked.clone(),
            progress: self.descent.progress.clone(),
            run,
            has_had_a_run: self.has_had_a_run,
            party_name: self.party.name.clone(),
            logbook: self.party.logbook.clone(),
        }
    }

    fn report_failure(&mut self, lost: Lost, cause: &str) {
        let retried = |what| format!("{what}: {cause}. Play goes on, and the server keeps trying.");
        let notice = match &lost {
            Lost::Room => retried("This room could not be saved, and would not survive a restart"),
            Lost::Checkpoint => retried("This depth could not be saved"),
            Lost::Result => retried("This result could not be recorded"),
            Lost::Profile => retried("A player's looks could not be saved"),
            Lost::Replay(id) => {
                let Some(run) = self.run.as_mut().filter(|run| run.id == *id) else { return };
                run.recording.stop();
                format!(
                    "The replay of this run stops here, and a restart would go back to it: {cause}."
                )
            }
        };
        if !self.saving.reported.contains(&lost) {
            self.saving.reported.push(lost);
            self.announce(&notice);
        }
    }

    fn report_recovery(&mut self, lost: &Lost, notice: &str) {
        if self.saving.reported.contains(lost) {
            self.saving.reported.retain(|other| other != lost);
            self.announce(notice);
        }
    }
}
