//! The party that a room is the home of: its name, and its logbook as runs end and members come.

use std::sync::Arc;

use arena_protocol::{LoggedRun, MemberId, Outcome, ServerMessage, filled};

use super::commands::CommandResult;
use super::logbook::{Contribution, RunStatus, SavedLogbook, combine};
use super::records::{RunResult, Share};
use super::{Room, credits, text};
use crate::refusals::BLOCKED_NAME;

#[derive(Default)]
pub(super) struct Party {
    pub name: Option<String>,
    pub logbook: Arc<SavedLogbook>,
    /// Whether the disk is known to hold a finished run, which makes the room last a year.
    pub is_kept: bool,
}

impl Room {
    pub(crate) fn logged_run_ids(&self) -> Vec<String> {
        self.party.logbook.run_ids()
    }

    /// Brings the logbook in line with the hall of fame.
    pub fn correct_logbook(&mut self, statuses: &[RunStatus]) {
        if self.apply_statuses(statuses) {
            self.broadcast_extension(&self.logbook_message());
            self.save_soon();
        }
    }

    /// For the operator. `name` is already clean.
    pub(crate) fn set_party_name(&mut self, name: Option<String>) {
        self.has_changed |= self.party.name != name;
        self.party.name = name;
    }

    pub(super) fn name_party(&mut self, id: MemberId, typed: &str) -> CommandResult {
        self.check_host(id)?;
        let name = text::checked_party_name(typed)?;
        if name.as_ref().is_some_and(|name| text::is_blocked(name, &self.config.blocked_names)) {
            return Err(BLOCKED_NAME);
        }
        self.set_party_name(name);
        Ok(())
    }

    pub(super) fn drop_blocked_party_name(&mut self) {
        let is_blocked = |name: &mut String| text::is_blocked(name, &self.config.blocked_names);
        if self.party.name.take_if(is_blocked).is_some() {
            self.has_changed = true;
            self.announce("This server no longer allows the party's name.");
        }
    }

    /// Adds a result to the logbook, and notes its records for the end screen.
    pub(super) fn log_run(&mut self, result: &RunResult) {
        let (Some(run), report) = (&mut self.run, &result.report) else { return };
        let total = |share: &Share| {
            let hero = report.heroes.iter().find(|hero| hero.seat == share.seat);
            hero.map_or(share.logged, |hero| hero.tally)
        };
        let counted = credits::counted_shares(&run.shares).into_iter().enumerate();
        let people = counted.filter(|(_, share)| !share.bot).map(|(place, share)| {
            let tally = combine(total(share), share.logged, u32::saturating_sub);
            Contribution { place, device: share.device.clone(), tally }
        });
        let people = people.collect();
        run.shares.iter_mut().for_each(|share| share.logged = total(share));

        let mut aspects: Vec<_> = result.aspects.iter().map(|aspect| aspect.key.clone()).collect();
        aspects.sort();
        let logged = filled!(LoggedRun {
            id: result.id.clone(),
            finished_at: result.finished_at.try_into().unwrap_or(u32::MAX),
            mode: report.mode,
            boss: result.boss.key.clone(),
            boss_name: result.boss.name.clone(),
            difficulty: report.difficulty,
            aspects,
            won: report.outcome == Outcome::Victory,
            score: report.score,
            ticks: report.ticks,
            depth: report.depth,
            names: result.heroes.iter().map(|hero| hero.name.clone()).collect(),
        });
        run.achievements.records = Arc::make_mut(&mut self.party.logbook).add(logged, people);
    }

    /// A result has reached the disk, and the logbook with it.
    pub(super) fn publish_logbook(&mut self, status: RunStatus) {
        self.apply_statuses(&[status]);
        (self.party.is_kept, self.has_changed) = (true, true);
        self.broadcast_extension(&self.logbook_message());
    }

    pub(super) fn show_logbook(&mut self, id: MemberId) {
        if self.party.logbook.runs > 0 {
            self.tell_extension(id, &self.logbook_message());
        }
    }

    pub(super) fn logbook_message(&self) -> ServerMessage {
        ServerMessage::Logbook(self.party.logbook.message(&self.config.blocked_names))
    }

    /// Returns whether anything changed.
    fn apply_statuses(&mut self, statuses: &[RunStatus]) -> bool {
        let mut corrected = SavedLogbook::clone(&self.party.logbook);
        statuses.iter().for_each(|status| corrected.correct(status));
        let has_changed = corrected != *self.party.logbook;
        self.party.logbook = Arc::new(corrected);
        has_changed
    }
}
