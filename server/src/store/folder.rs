//! One attempt at each kind of write, across the database and the replay files.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use arena_protocol::Recorded;
use rusqlite::Transaction;
use tracing::{error, info};

use super::database::{Database, Survives};
use super::fault::with_advice;
use super::files::{DATABASE, REPLAYS, create_private};
use super::replays::ReplayStore;
use super::{boards, eviction, outbox, profiles, results, saves};
use crate::counters::Counters;
use crate::room::{RunResult, SavedRoom, Stored, Write};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StoreLimits {
    /// With 0, a replay is kept only while its run lasts, and older files are left alone.
    pub replay_bytes: u64,
    /// Of closed rooms. With 0, there is no limit.
    pub saves_per_address: usize,
}

pub(super) struct Folder {
    pub database: Database,
    pub replays: ReplayStore,
    pub limits: StoreLimits,
    /// The open rooms, whose saves are never deleted unasked, and the address that opened each.
    open_rooms: HashMap<String, Option<String>>,
    counters: Arc<Counters>,
}

impl Folder {
    pub fn open(path: &Path, limits: StoreLimits, counters: Arc<Counters>) -> Result<Self> {
        create_private(path).with_context(|| format!("cannot make {}", path.display()))?;
        let file = path.join(DATABASE);
        let database = Database::open(&file)
            .map_err(with_advice)
            .with_context(|| format!("cannot use the database {}", file.display()))?;
        let replays = ReplayStore::open(path.join(REPLAYS))?;
        let mut folder = Self { database, replays, limits, open_rooms: HashMap::new(), counters };
        folder.keep_replay_budget();
        Ok(folder)
    }

    /// A write that failed can be repeated. `is_replay_whole` is asked about a result's replay.
    pub fn write(
        &mut self,
        write: &Write,
        is_replay_whole: impl FnOnce(&str) -> bool,
    ) -> Result<Option<Stored>> {
        match write {
            Write::Room(room) => {
                self.save(Survives::Crash, room, |_| Ok(()))?;
                return Ok(Some(Stored::Room));
            }
            Write::Checkpoint(room) => {
                self.save(Survives::PowerCut, room, |_| Ok(()))?;
                return Ok(room.progress.clone().map(Stored::Checkpoint));
            }
            Write::Result(result, room) => {
                return self.record(result, room, is_replay_whole(&result.id)).map(Some);
            }
            Write::Profile(device, profile) => {
                self.transact(Survives::Crash, |db| profiles::save(db, device, profile))?;
                return Ok(Some(Stored::Profile));
            }
            Write::Forget(code) => self.delete_save(code)?,
            Write::ForgetReplay(id) => {
                self.replays.delete(id)?;
                // Other shards stop offering the replay.
                outbox::add(&self.database.connection, id)?;
            }
            Write::Replay(chunk) => {
                self.recover_replays()?;
                self.replays.append(chunk)?;
                // After a last chunk comes the result, which decides what the replay is worth.
                if !chunk.is_last {
                    self.keep_replay_budget();
                }
            }
        }
        Ok(None)
    }

    /// Succeeds only if the change is in the file that the next start will open.
    pub fn transact<T>(
        &mut self,
        survives: Survives,
        work: impl FnOnce(&Transaction<'_>) -> Result<T>,
    ) -> Result<T> {
        self.recover_database()?;
        let done = self.database.transact(survives, work)?;
        self.recover_database()?;
        Ok(done)
    }

    /// Puts back what somebody has deleted from under the server.
    pub fn recover(&mut self) -> Result<()> {
        self.recover_database()?;
        self.recover_replays()
    }

    /// Makes space for the new room's save, if its address has too many.
    pub fn room_opened(&mut self, code: String, owner: Option<String>) -> Result<()> {
        self.open_rooms.insert(code, owner.clone());
        let limit = self.limits.saves_per_address;
        let Some(owner) = owner.filter(|_| limit > 0) else { return Ok(()) };
        let mut closed = saves::owned_by(&self.database.connection, &owner)?;
        closed.retain(|code| !self.open_rooms.contains_key(code));
        for code in closed.iter().skip(limit) {
            self.delete_save(code)?;
            info!(code, owner, "deleted a saved room, as its address is past maxSavesPerAddress");
        }
        Ok(())
    }

    pub fn room_closed(&mut self, code: &str) {
        self.open_rooms.remove(code);
    }

    /// Counts `seconds` of serving against every save, and deletes those whose time is up.
    pub fn age_saves(&mut self, seconds: u32) -> Result<()> {
        for code in self.transact(Survives::Crash, |db| saves::age(db, seconds))? {
            if !self.open_rooms.contains_key(&code) {
                self.delete_save(&code)?;
                info!(code, "deleted a saved room that nobody came back to");
            }
        }
        Ok(())
    }

    pub fn keep_replay_budget(&mut self) {
        let budget = self.limits.replay_bytes;
        if budget > 0
            && self.replays.used_bytes > budget
            && let Err(error) =
                eviction::evict(&self.database.connection, &mut self.replays, budget)
        {
            self.report("cannot delete old replays", error);
        }
    }

    /// Counts and logs a failure.
    pub fn report(&self, what: &str, error: anyhow::Error) {
        self.counters.storage_errors.fetch_add(1, Relaxed);
        error!("{what}: {:#}", with_advice(error));
    }

    fn save<T>(
        &mut self,
        survives: Survives,
        room: &SavedRoom,
        and_then: impl FnOnce(&Transaction<'_>) -> Result<T>,
    ) -> Result<T> {
        let owner = self.open_rooms.get(&room.code).cloned().flatten();
        self.transact(survives, |db| {
            saves::save(db, room, owner.as_deref())?;
            and_then(db)
        })
    }

    fn record(&mut self, result: &RunResult, room: &SavedRoom, has_replay: bool) -> Result<Stored> {
        let (row, rank, profiles) = self.save(Survives::PowerCut, room, |db| {
            // A write can fail after its commit, and is then repeated.
            let earlier = results::load_intact(db, &result.id)?;
            let is_repeat = earlier.is_some_and(|row| row.ticks >= result.report.ticks);
            let players = result.gains.iter().filter(|_| !is_repeat);
            let profiles = players.map(|it| profiles::credit(db, it)).collect::<Result<_>>()?;
            let row = results::record(db, result.into())?;
            let ranked = row.as_ref().filter(|row| row.ranked);
            let rank = ranked.map(|row| boards::rank(db, row)).transpose()?;
            Ok((row, rank, profiles))
        })?;
        let run = result.id.clone();
        // A descent that went on has recorded the old names again.
        if let Err(error) =
            self.replays.rename_players(&run, row.as_ref().map_or(&[], |row| &row.renames))
        {
            self.report("cannot rename a player in a replay", error);
        }
        self.keep_replay_budget();
        let is_kept = has_replay && self.limits.replay_bytes > 0 && self.replays.sync(&run).is_ok();
        let recorded = Recorded { replay: is_kept.then(|| run.clone()), rank };
        Ok(Stored::Result { run, recorded, names: row.map(|row| row.names()), profiles })
    }

    fn delete_save(&mut self, code: &str) -> Result<()> {
        let replay = self.transact(Survives::Crash, |db| saves::delete(db, code))?;
        if let Some(id) = replay.filter(|_| self.limits.replay_bytes == 0) {
            self.replays.delete(&id)?;
        }
        Ok(())
    }

    fn recover_database(&mut self) -> Result<()> {
        if self.database.recover_if_deleted()? {
            self.counters.storage_errors.fetch_add(1, Relaxed);
            error!(
                "{DATABASE} or its log was deleted while in use; it has been written anew, whole"
            );
        }
        Ok(())
    }

    fn recover_replays(&mut self) -> Result<()> {
        if self.replays.recover_if_deleted().context("cannot make the folder of replays")? {
            self.counters.storage_errors.fetch_add(1, Relaxed);
            error!("the folder {REPLAYS} was deleted with its replays; an empty one has been made");
        }
        Ok(())
    }
}
