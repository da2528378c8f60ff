//! A descent's checkpoint: saving it at each depth, showing it in the lobby and resuming from it.

use std::sync::Arc;

use arena_protocol::{Catalogue, Difficulty, MemberId, Mode, OathId, SeatId};
use arena_sim::Recruit;
use serde::Deserialize;

use super::commands::CommandResult;
use super::records::{Progress, RunFlags, Write};
use super::run::Run;
use super::{Outgoing, Room, keys};
use crate::replay::Opening;

#[derive(Default)]
pub(super) struct Descent {
    pub progress: Option<Arc<Progress>>,
    /// Missing if the checkpoint did not load. It then stays on disk until a new descent replaces it.
    summary: Option<SavedDescent>,
    /// The depth that the disk is known to hold.
    pub depth_on_disk: Option<u16>,
}

/// What a lobby shows of a checkpoint.
pub(super) struct SavedDescent {
    pub depth: u16,
    pub seed: u64,
    pub is_daily: bool,
    pub difficulty: Difficulty,
    pub oaths: Vec<OathId>,
    pub aspects: Vec<String>,
    pub heroes: Vec<Recruit>,
}

/// The fields of a checkpoint that make a [`SavedDescent`].
#[derive(Default, Deserialize)]
struct CheckpointFields {
    seed: u64,
    difficulty: Difficulty,
    oaths: Vec<String>,
    #[serde(default)]
    aspects: Vec<String>,
    heroes: Vec<HeroFields>,
}

#[derive(Deserialize)]
struct HeroFields {
    seat: SeatId,
    class: String,
    race: String,
}

impl Descent {
    pub fn set(&mut self, progress: Option<Arc<Progress>>, catalogue: &Catalogue) {
        self.progress = progress;
        self.read_again(catalogue);
    }

    pub fn read_again(&mut self, catalogue: &Catalogue) {
        self.summary = self.progress.as_ref().map(|progress| {
            // Resuming says why a checkpoint cannot be read.
            let fields = CheckpointFields::deserialize(&progress.checkpoint).unwrap_or_default();
            let heroes = fields.heroes.iter().map(|HeroFields { seat, class, race }| {
                let (class, race) = (keys::class(catalogue, class), keys::race(catalogue, race));
                Recruit { seat: *seat, class, race }
            });
            SavedDescent {
                depth: progress.depth,
                seed: fields.seed,
                is_daily: progress.flags.daily.is_some(),
                difficulty: fields.difficulty,
                oaths: keys::oaths(catalogue, &fields.oaths),
                heroes: heroes.collect(),
                aspects: fields.aspects,
            }
        });
    }

    pub fn has_hero(&self, seat: SeatId) -> bool {
        self.summary.iter().flat_map(|saved| &saved.heroes).any(|hero| hero.seat == seat)
    }
}

impl Room {
    /// The saved descent, if the next run is to go on with it.
    pub(super) fn descent_to_resume(&self) -> Option<&SavedDescent> {
        let is_next = self.is_between_runs() && self.options.mode == Mode::Descent;
        self.descent.summary.as_ref().filter(|_| is_next)
    }

    /// During a run, only what is on disk is shown as saved.
    pub(super) fn saved_depth(&self) -> Option<u16> {
        match self.live_run() {
            Some(run) => self.descent.depth_on_disk.filter(|_| run.mode == Mode::Descent),
            None => self.descent_to_resume().map(|saved| saved.depth),
        }
    }

    /// The error is for the players to read.
    pub(super) fn resume_descent(&mut self) -> Result<Option<(Run, Opening)>, String> {
        let progress = self.descent_to_resume().and(self.descent.progress.clone());
        let Some(progress) = progress else { return Ok(None) };
        let opening = Opening::Resumed { checkpoint: progress.checkpoint.clone() };
        let sim = opening.start(self.content.content.clone()).map_err(|error| {
            tracing::warn!(%error, "a saved descent could not be resumed");
            (self.descent.summary, self.descent.depth_on_disk) = (None, None);
            format!(
                "The saved descent cannot go on: {error}. It is kept until you start a new one."
            )
        })?;
        let mut run = self.new_run(sim, RunFlags { resumed: true, ..progress.flags });
        run.shares.clone_from(&progress.shares);
        Ok(Some((run, opening)))
    }

    /// Saves the sim's checkpoint, if it has just made one.
    pub(super) fn save_checkpoint(&mut self) {
        let Some(run) = &mut self.run else { return };
        let Some(checkpoint) = run.sim.take_checkpoint() else { return };
        let progress = Progress {
            depth: checkpoint.depth(),
            seats: checkpoint.seats().to_vec(),
            flags: run.flags,
            shares: run.shares.clone(),
            checkpoint: serde_json::to_value(&checkpoint).expect("a checkpoint is plain data"),
        };
        self.descent.set(Some(Arc::new(progress)), self.content.catalogue());
        // A restored run must not be at an earlier depth than the one shown as saved.
        self.flush_replay();
        let saved = self.snapshot_for_write();
        self.outgoing.push_back(Outgoing::Store(Write::Checkpoint(saved)));
    }

    pub(super) fn discard_descent(&mut self) {
        self.descent = Descent::default();
        self.has_changed = true;
    }

    /// `depth` is the one that the host saw, so a second press finds nothing to delete.
    pub(super) fn new_descent(&mut self, id: MemberId, depth: u16) -> CommandResult {
        self.check_host(id)?;
        if self.descent_to_resume().is_some_and(|saved| saved.depth == depth) {
            self.discard_descent();
            self.notify_others(id, "deleted the saved descent");
            self.ask_to_get_ready_again(id);
        }
        Ok(())
    }
}
