//! The host's choices, and what overrides them: the daily seed picks the boss, and a saved descent
//! keeps its own difficulty, oaths and seed.

use std::time::{Duration, Instant};

use arena_protocol::{BossId, MemberId, Mode, RoomOptions, SeedChoice};
use arena_sim::Setup;

use super::Room;
use super::commands::CommandResult;
use crate::codes::{SECONDS_PER_DAY, daily_seed};

const SAVE_IS_LOCKED: &str =
    "A saved descent keeps its difficulty, oaths and seed. Start a new descent to change them.";

impl Room {
    /// The options that the next run will really have.
    pub(super) fn effective_options(&self) -> RoomOptions {
        let mut options = self.options.clone();
        if let Some(saved) = self.descent_to_resume() {
            options.difficulty = saved.difficulty;
            options.oaths.clone_from(&saved.oaths);
            options.seed = match options.seed {
                _ if saved.is_daily => SeedChoice::Daily,
                SeedChoice::Fixed(seed) if seed == saved.seed => options.seed,
                // A seed that nobody typed stays secret until the run ends.
                _ => SeedChoice::Random,
            };
        }
        if options.mode == Mode::Arena && options.seed == SeedChoice::Daily {
            options.boss = self.next_boss();
        }
        options
    }

    /// `None` while a random seed, or a party in camp, has yet to pick it.
    pub(super) fn next_boss(&self) -> Option<BossId> {
        let RoomOptions { mode, boss, seed, .. } = self.options;
        if let Some(progress) = self.descent_to_resume().and(self.descent.progress.as_ref()) {
            return progress.next_boss(&self.content.content);
        }
        let boss = boss.filter(|_| mode == Mode::Arena && seed != SeedChoice::Daily);
        let Some(seed) = self.known_seed() else { return boss };
        let setup = Setup { seed, mode, boss, ..Setup::default() };
        Some(setup.first_boss(&self.content.content))
    }

    /// A new run's seed, unless it is drawn as the run starts.
    pub(super) fn known_seed(&self) -> Option<u64> {
        match self.options.seed {
            SeedChoice::Random => None,
            SeedChoice::Daily => Some(daily_seed(self.now.unix_seconds)),
            SeedChoice::Fixed(seed) => Some(seed),
        }
    }

    /// When the day's boss that members were last shown goes out of date.
    pub(super) fn daily_changes_at(&self) -> Option<Instant> {
        let midnight = (self.announced_at / SECONDS_PER_DAY + 1) * SECONDS_PER_DAY;
        let left = Duration::from_secs(midnight.saturating_sub(self.now.unix_seconds));
        (self.options.seed == SeedChoice::Daily).then(|| self.now.instant + left)
    }

    /// Listing and locking take effect at once, and the rest with the next run.
    pub(super) fn set_options(&mut self, host: MemberId, mut new: RoomOptions) -> CommandResult {
        let catalogue = self.content.catalogue();
        if new.boss.is_some_and(|boss| boss.index() >= catalogue.bosses.len()) {
            return Err("This server has no such boss.");
        }
        if new.oaths.iter().any(|oath| oath.index() >= catalogue.oaths.len()) {
            return Err("This server has no such oath.");
        }
        new.oaths.sort_unstable();
        new.oaths.dedup();
        let shown = self.effective_options();
        let keeps_save = self.descent_to_resume().is_some() && new.mode == Mode::Descent;
        if keeps_save
            && (new.difficulty, &new.oaths, new.seed)
                != (shown.difficulty, &shown.oaths, shown.seed)
        {
            return Err(SAVE_IS_LOCKED);
        }
        if keeps_save {
            (self.options.listed, self.options.locked) = (new.listed, new.locked);
            return Ok(());
        }
        // A client sends the day's boss back as it was shown, which is no choice of the host's.
        if shown.seed == SeedChoice::Daily && new.boss == shown.boss {
            new.boss = self.options.boss;
        }
        self.options = new;
        let (listed, locked) = (shown.listed, shown.locked);
        if (RoomOptions { listed, locked, ..self.effective_options() }) != shown {
            self.forget_rematch();
            self.ask_to_get_ready_again(host);
        }
        Ok(())
    }
}
