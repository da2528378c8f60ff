//! What of a room outlives the process: its members, a descent's checkpoint and its results.

use std::sync::Arc;
use std::time::{Duration, Instant};

use arena_protocol::{
    BossId, Catalogue, ClassId, Entry, Mode, OathId, RaceId, Refusal, Report, RoomOptions, SeatId,
    ServerMessage,
};
use arena_sim::Sim;

use super::member::Member;
use super::records::{
    HeroResult, Lost, Progress, RunFlags, RunResult, SavedMember, SavedRoom, Stored, Write,
};
use super::{Now, Outgoing, Room, RoomConfig};
use crate::replay::Opening;

/// However fast a lobby changes, it is written at most this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Saving {
    progress: Option<Arc<Progress>>,
    /// Set when the checkpoint did not load. It stays on disk until a new descent replaces it.
    is_unusable: bool,
    /// The depth that the disk is known to hold for this run.
    depth_on_disk: Option<u16>,
    last_written: Option<SavedRoom>,
    quiet_until: Option<Instant>,
    is_due: bool,
    /// What players have been told is lost, so that a full disk is reported once a run.
    reported: Vec<Lost>,
}

impl Saving {
    pub fn due_at(&self) -> Option<Instant> {
        self.quiet_until.filter(|_| self.is_due)
    }

    pub fn has_hero(&self, seat: SeatId) -> bool {
        self.usable().is_some_and(|progress| progress.seats.contains(&seat))
    }

    pub fn begin_run(&mut self) {
        self.reported.clear();
    }

    fn usable(&self) -> Option<&Arc<Progress>> {
        self.progress.as_ref().filter(|_| !self.is_unusable)
    }
}

impl Room {
    /// Brings a room back as its lobby, with every person away.
    pub fn restore(config: Arc<RoomConfig>, saved: SavedRoom, entropy: [u8; 32], now: Now) -> Self {
        let mut room = Self::new(config.clone(), saved.code, saved.listed, entropy, now);
        let Catalogue { bosses, oaths, classes, races, .. } = config.catalogue();
        room.options = RoomOptions {
            mode: saved.mode,
            boss: saved.boss.and_then(|key| index_of(bosses, &key)).map(BossId),
            difficulty: saved.difficulty,
            oaths: saved.oaths.iter().filter_map(|key| index_of(oaths, key)).map(OathId).collect(),
            seed: saved.seed,
            listed: saved.listed,
            locked: saved.locked,
        };
        for SavedMember { id, name, token, seat, class, race } in saved.members {
            let class = index_of(classes.iter().map(|kind| &kind.entry), &class);
            room.roster.push(Member {
                seat: seat.filter(|seat| room.roster.free_seats().any(|free| free == *seat)),
                class: class.map(ClassId).unwrap_or_default(),
                race: index_of(races, &race).map(RaceId).unwrap_or_default(),
                ..Member::new(id, name, token, &config.limits, now.instant)
            });
        }
        room.roster.last_id = saved.last_member;
        room.host = saved.host;
        room.saving.depth_on_disk = saved.progress.as_ref().map(|progress| progress.depth);
        room.saving.progress = saved.progress;
        room
    }

    pub fn handle_stored(&mut self, stored: Stored) {
        match stored {
            Stored::Room => {}
            Stored::Checkpoint(progress) => {
                if self.saving.progress.as_ref() == Some(&progress) {
                    self.saving.depth_on_disk = Some(progress.depth);
                    self.has_changed = true;
                }
            }
            Stored::Result { run: id, recorded } => {
                if let Some(run) = self.run.as_mut().filter(|run| run.id == id && run.is_over()) {
                    run.recorded = Some(recorded.clone());
                    self.broadcast(&ServerMessage::Recorded(recorded));
                }
            }
            Stored::Failed { lost, cause } => self.report_loss(lost, &cause),
        }
    }

    /// Saves the room for the server's return, and sends everybody away with `refusal`.
    pub fn suspend(&mut self, refusal: &Refusal) {
        self.save_now();
        self.close(refusal);
    }

    /// Closes the room for good, with its save.
    pub(crate) fn close_and_forget(&mut self, refusal: &Refusal) {
        self.outgoing.push_back(Outgoing::Store(Write::Forget(self.code.clone())));
        self.close(refusal);
    }

    /// A saved descent waits on disk for its link to be opened again.
    pub(super) fn close_empty(&mut self) {
        let refusal = crate::refusals::Refuse::RoomClosed.into();
        if self.saving.progress.is_none() {
            return self.close_and_forget(&refusal);
        }
        // With no token left to open it, a lock would keep everybody out for ever.
        self.options.locked &= !self.roster.iter().all(Member::is_bot);
        self.suspend(&refusal);
    }

    fn close(&mut self, refusal: &Refusal) {
        self.end_run();
        for id in self.roster.iter().map(|member| member.id).collect::<Vec<_>>() {
            self.disconnect(id, Some(refusal.clone()));
        }
        self.is_closed = true;
    }

    /// During a run, only what is on disk is shown as saved.
    pub(super) fn saved_depth(&self) -> Option<u16> {
        let depth = self.saving.usable()?.depth;
        match &self.run {
            Some(run) if !run.is_over() => {
                self.saving.depth_on_disk.filter(|_| run.mode == Mode::Descent)
            }
            _ => (self.options.mode == Mode::Descent).then_some(depth),
        }
    }

    /// The error is for the players to read.
    pub(super) fn resume(&mut self) -> Result<Option<(Sim, Opening, RunFlags)>, String> {
        let Some(progress) = self.saving.usable().cloned() else { return Ok(None) };
        let opening = Opening::Resumed { checkpoint: progress.checkpoint.clone() };
        match opening.start(self.config.content.clone()) {
            Ok(sim) => Ok(Some((sim, opening, RunFlags { resumed: true, ..progress.marks }))),
            Err(error) => {
                tracing::warn!(%error, "a saved descent could not be resumed");
                self.saving.is_unusable = true;
                Err(format!(
                    "The saved descent cannot go on: {error}. It is kept until you start a new one."
                ))
            }
        }
    }

    /// Saves the sim's checkpoint, if it has just made one.
    pub(super) fn save_checkpoint(&mut self) {
        let Some(run) = &mut self.run else { return };
        let Some(checkpoint) = run.sim.take_checkpoint() else { return };
        self.saving.progress = Some(Arc::new(Progress {
            depth: checkpoint.depth(),
            seats: checkpoint.seats().to_vec(),
            marks: run.marks,
            checkpoint: serde_json::to_value(&checkpoint).expect("a checkpoint is plain data"),
        }));
        self.saving.is_unusable = false;
        let saved = self.snapshot_for_write();
        self.outgoing.push_back(Outgoing::Store(Write::Checkpoint(saved)));
    }

    pub(super) fn discard_progress(&mut self) {
        self.saving.progress = None;
        self.saving.depth_on_disk = None;
    }

    pub(super) fn record_result(&mut self, report: &Report) {
        if report.mode == Mode::Descent {
            self.discard_progress();
        }
        let room = self.snapshot_for_write();
        let Some(run) = &mut self.run else { return };
        if !report.can_descend {
            self.outgoing.extend(run.last_replay_chunk().map(Outgoing::Store));
        }
        let catalogue = self.config.catalogue();
        let heroes = report.heroes.iter().map(|hero| {
            let (name, bot) = run.occupant(hero.seat).cloned().unwrap_or_default();
            let class = catalogue.classes[hero.class.index()].entry.name.clone();
            let race = catalogue.races[hero.race.index()].name.clone();
            HeroResult { name, class, race, level: hero.level, bot }
        });
        let result = RunResult {
            id: run.id.clone(),
            finished_at: self.now.unix_seconds,
            boss: catalogue.bosses[report.boss.index()].clone(),
            oaths: report.oaths.iter().map(|id| catalogue.oaths[id.index()].name.clone()).collect(),
            heroes: heroes.collect(),
            marks: run.marks,
            report: report.clone(),
            is_ranked: true,
        };
        self.outgoing.push_back(Outgoing::Store(Write::Result(Box::new(result), room)));
    }

    pub(super) fn save_soon(&mut self) {
        self.saving.is_due = true;
        if self.saving.quiet_until.is_none_or(|until| until <= self.now.instant) {
            self.save_now();
        }
    }

    pub(super) fn save_now(&mut self) {
        self.saving.is_due = false;
        if self.saving.last_written.as_ref() != Some(&self.saved()) {
            let saved = self.snapshot_for_write();
            self.outgoing.push_back(Outgoing::Store(Write::Room(saved)));
        }
    }

    fn snapshot_for_write(&mut self) -> Box<SavedRoom> {
        self.saving.quiet_until = Some(self.now.instant + SAVE_INTERVAL);
        let saved = self.saved();
        self.saving.last_written = Some(saved.clone());
        Box::new(saved)
    }

    fn saved(&self) -> SavedRoom {
        let Catalogue { bosses, oaths, classes, races, .. } = self.config.catalogue();
        let RoomOptions { mode, boss, difficulty, oaths: sworn, seed, listed, locked } =
            self.options.clone();
        let members = self.roster.iter().map(|member| SavedMember {
            id: member.id,
            name: member.name.clone(),
            token: member.token.clone(),
            seat: member.seat,
            class: classes[member.class.index()].entry.key.clone(),
            race: races[member.race.index()].key.clone(),
        });
        SavedRoom {
            code: self.code.clone(),
            mode,
            boss: boss.map(|boss| bosses[boss.index()].key.clone()),
            difficulty,
            oaths: sworn.iter().map(|oath| oaths[oath.index()].key.clone()).collect(),
            seed,
            listed,
            locked,
            host: self.host,
            last_member: self.roster.last_id,
            members: members.collect(),
            progress: self.saving.progress.clone(),
            run: None,
        }
    }

    fn report_loss(&mut self, lost: Lost, cause: &str) {
        let what = match &lost {
            Lost::Room => "This room could not be saved, and would not survive a restart",
            Lost::Checkpoint => "This depth could not be saved",
            Lost::Result => "This result could not be recorded",
            Lost::Replay(id) => {
                match &mut self.run {
                    Some(run) if run.id == *id => run.stop_recording(),
                    _ => return,
                }
                "The replay of this run stops here"
            }
        };
        if !matches!(lost, Lost::Replay(_)) {
            // The next change tries again, even if it changes nothing that is saved.
            self.saving.last_written = None;
        }
        if !self.saving.reported.contains(&lost) {
            self.saving.reported.push(lost);
            self.announce(&format!("{what}: {cause}. Play goes on."));
        }
    }
}

fn index_of<'a>(entries: impl IntoIterator<Item = &'a Entry>, key: &str) -> Option<u16> {
    entries.into_iter().position(|entry| entry.key == key).map(|index| index as u16)
}
