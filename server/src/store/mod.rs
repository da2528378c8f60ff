//! The data folder: SQLite for rooms, results, profiles and bans, and a file for each replay.
//!
//! One thread does all the writing, so a tick never waits for the disk. Each read has a read-only
//! connection of its own on another thread, so no read delays a write.

pub(crate) mod archive;
mod backup;
mod bans;
mod boards;
mod database;
mod eviction;
mod fault;
mod files;
mod folder;
mod hall;
mod outbox;
mod profiles;
mod replays;
mod results;
mod saves;
mod sharing;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};

use anyhow::{Context, Result};
use ipnet::IpNet;
use rusqlite::{Connection, Transaction};
use tokio::sync::{Semaphore, oneshot};

pub(crate) use bans::StoredBan;
pub(crate) use boards::{Board, Bots, MAX_PLACES};
use database::Survives;
use fault::with_advice;
use files::REPLAYS;
pub(crate) use files::{DATABASE, check_writable, clear_scratch, create_private, scratch};
use folder::Folder;
pub(crate) use folder::StoreLimits;
pub(crate) use hall::{Page, Rejected, Score};
pub(crate) use outbox::HallCursor;
pub(crate) use results::ResultRow;
pub(crate) use sharing::{Batch, Change};
use writer::{Job, Unwritten, Writer};

use crate::counters::Counters;
use crate::room::{SavedProfile, SavedRoom, Stored, Write};

const STOPPED: &str = "the storage thread has stopped";

pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
    unwritten: Arc<Unwritten>,
    /// Pages of scores are read one at a time, so that visitors can take at most one core.
    score_reads: Arc<Semaphore>,
    path: PathBuf,
    counters: Arc<Counters>,
}

impl Store {
    /// Also returns the codes of the saved rooms.
    pub fn open(
        path: &Path,
        replay_bytes: u64,
        counters: Arc<Counters>,
    ) -> Result<(Self, HashSet<String>)> {
        let limits = StoreLimits { replay_bytes, saves_per_address: 0 };
        let folder = Folder::open(path, limits, counters.clone())?;
        let codes = saves::codes(&folder.database.connection)
            .map_err(with_advice)
            .with_context(|| format!("cannot read the saved rooms in {}", path.display()))?;
        let ((jobs, queue), unwritten) = (mpsc::channel(), Arc::<Unwritten>::default());
        let writer = Writer::new(folder, unwritten.clone());
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || writer.run(&queue))
            .context("cannot start the storage thread")?;
        let score_reads = Arc::new(Semaphore::new(1));
        Ok((Self { jobs, unwritten, score_reads, path: path.to_owned(), counters }, codes))
    }

    pub fn set_limits(&self, limits: StoreLimits) {
        self.submit(move |writer| {
            writer.folder.limits = limits;
            writer.folder.keep_replay_budget();
        });
    }

    /// Never waits. `answer` is called on the storage thread, and must not block. It gets
    /// [`Stored::Failed`] when the write first fails, and the acknowledgement once it is on disk. A
    /// waiting [`Write::Room`] that a later one replaces gets no acknowledgement of its own.
    pub fn write(&self, write: Write, answer: impl Fn(Stored) + Send + 'static) {
        _ = self.jobs.send(self.unwritten.admit(write, Box::new(answer)));
    }

    /// Succeeds only if every earlier write is on disk.
    pub async fn flush(&self) -> Result<()> {
        self.ask(Writer::flush).await?
    }

    /// How many writes have failed and wait for another try.
    pub fn failed_writes(&self) -> usize {
        self.unwritten.failed.load(Relaxed)
    }

    /// Protects the room's save until [`Store::room_closed`]. A new room's save counts against
    /// `opener`.
    pub fn room_opened(&self, code: String, opener: Option<IpNet>) {
        self.submit(move |Writer { folder, .. }| {
            if let Err(error) = folder.room_opened(code, opener.map(|opener| opener.to_string())) {
                folder.report("cannot limit an address's saves", error);
            }
        });
    }

    pub fn room_closed(&self, code: String) {
        self.submit(move |writer| writer.folder.room_closed(&code));
    }

    /// Sees every earlier write, even one that has not reached the disk.
    pub async fn load_room(&self, code: String) -> Result<Option<SavedRoom>> {
        match self.unwritten.room(&code) {
            Some(room) => Ok(room),
            None => self.read(move |database| saves::load(database, &code)).await,
        }
    }

    pub async fn load_profile(&self, device: String) -> Result<SavedProfile> {
        self.read(move |database| profiles::load(database, &device)).await
    }

    /// Sees every earlier chunk that the disk has taken.
    pub async fn read_replay(&self, id: &str) -> Result<Option<Vec<u8>>> {
        self.ask(|_| ()).await?;
        let Some(id) = crate::codes::parse_replay_id(id) else { return Ok(None) };
        match tokio::fs::read(replays::replay_path(&self.path.join(REPLAYS), &id)).await {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => self.count_failure(file.map(Some).context("cannot read a replay")),
        }
    }

    fn submit(&self, job: impl FnOnce(&mut Writer) + Send + 'static) {
        _ = self.jobs.send(Box::new(job));
    }

    /// Runs on the storage thread, after every earlier write has had its first try.
    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Result<T> {
        let (sender, answer) = oneshot::channel();
        self.submit(move |writer| _ = sender.send(question(writer)));
        answer.await.context(STOPPED)
    }

    /// A write whose caller waits for the outcome, and so is not retried.
    async fn change<T: Send + 'static>(
        &self,
        survives: Survives,
        work: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.count_failure(self.ask(move |writer| writer.folder.transact(survives, work)).await?)
    }

    /// `work` sees the database as it was at one moment.
    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let file = self.path.join(DATABASE);
        let reading = move || work(&*database::open_read_only(&file)?.transaction()?);
        self.count_failure(tokio::task::spawn_blocking(reading).await?)
    }

    fn count_failure<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|error| {
            self.counters.storage_errors.fetch_add(u64::from(!error.is::<Rejected>()), Relaxed);
            with_advice(error)
        })
    }
}
