//! The data folder: SQLite for rooms and results, and a file for each replay. One thread owns it
//! and takes jobs in order, so a tick never waits for the disk and a read sees every earlier write.

pub(crate) mod archive;
mod database;
mod folder;
mod results;
mod saves;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};

use anyhow::{Context, anyhow};
use tokio::sync::oneshot;

use folder::Folder;
pub(crate) use folder::{DATABASE, REPLAYS, create_private};
pub(crate) use results::{Board, Page};

use crate::counters::Counters;
use crate::room::{Lost, SavedRoom, Stored, Write};

/// Minutes of work for a full server. A disk that is further behind counts as failed.
const MAX_JOBS: usize = 4096;
const BEHIND: &str = "the server's disk is not keeping up";

type Job = Box<dyn FnOnce(&mut Folder) + Send>;

pub(crate) struct Store {
    jobs: mpsc::SyncSender<Job>,
    path: PathBuf,
    counters: Arc<Counters>,
}

impl Store {
    /// Also returns the codes of the saved rooms.
    pub fn open(
        path: &Path,
        replay_budget: u64,
        counters: Arc<Counters>,
    ) -> anyhow::Result<(Self, HashSet<String>)> {
        let mut folder = Folder::open(path, replay_budget)?;
        let codes = saves::codes(&folder.database).context("cannot read the saved rooms")?;
        let (jobs, queue) = mpsc::sync_channel::<Job>(MAX_JOBS);
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || queue.iter().for_each(|job| job(&mut folder)))
            .context("cannot start the storage thread")?;
        Ok((Self { jobs, path: path.to_owned(), counters }, codes))
    }

    /// Never waits. `answer` is called on the storage thread; a write that cannot even be queued is
    /// answered by the return value instead.
    pub fn write(
        &self,
        write: Write,
        answer: impl FnOnce(Stored) + Send + 'static,
    ) -> Option<Stored> {
        let lost = write.at_stake();
        let (counters, span) = (self.counters.clone(), tracing::Span::current());
        let job = Box::new(move |folder: &mut Folder| {
            let lost = write.at_stake();
            let stored = folder
                .write(write)
                .unwrap_or_else(|error| span.in_scope(|| Some(failure(&counters, lost, &error))));
            stored.map(answer).unwrap_or_default()
        });
        self.jobs.try_send(job).err().map(|_| failure(&self.counters, lost, &anyhow!(BEHIND)))
    }

    pub async fn load_room(&self, code: String) -> anyhow::Result<Option<SavedRoom>> {
        self.ask(move |folder| saves::load(&folder.database, &code)).await
    }

    /// The replay's file, with every earlier write in it.
    pub async fn read_replay(&self, id: &str) -> anyhow::Result<Option<Vec<u8>>> {
        self.ask(|_| Ok(())).await?;
        match tokio::fs::read(self.replay_path(id)).await {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
            file => Ok(Some(file?)),
        }
    }

    pub async fn scores(&self, board: Board, page: Page) -> anyhow::Result<results::Listing> {
        self.ask(move |folder| folder.scores(&board, page)).await
    }

    /// Returns once every earlier write is on the disk.
    pub async fn flush(&self) -> anyhow::Result<()> {
        self.ask(|folder| database::flush(&folder.database)).await
    }

    /// Copies on a thread of its own, so that results are recorded meanwhile.
    pub async fn backup(&self, to: &Path) -> anyhow::Result<()> {
        self.ask(|_| Ok(())).await?;
        let (from, to) = (self.path.clone(), to.to_owned());
        tokio::task::spawn_blocking(move || folder::copy(&from, &to)).await?
    }

    pub fn replay_path(&self, id: &str) -> PathBuf {
        shelf::replay_path(&self.path.join(folder::REPLAYS), id)
    }

    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Folder) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let (sender, answer) = oneshot::channel();
        let job = Box::new(move |folder: &mut Folder| _ = sender.send(question(folder)));
        self.jobs.try_send(job).map_err(|_| anyhow!(BEHIND))?;
        answer.await.context("the storage thread has stopped")?
    }
}

/// Logs the whole error, and gives players its gist, without the operator's paths.
fn failure(counters: &Counters, lost: Lost, error: &anyhow::Error) -> Stored {
    use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    let is_full = error.chain().any(|cause| {
        let io = cause.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
        let sqlite = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
        matches!(io, Some(StorageFull | QuotaExceeded | FileTooLarge))
            || sqlite == Some(rusqlite::ErrorCode::DiskFull)
    });
    let cause =
        if is_full { "the server's disk is full" } else { "the server cannot write to its disk" };
    counters.storage_errors.fetch_add(1, Relaxed);
    tracing::error!(?lost, "{cause}: {error:#}");
    Stored::Failed { lost, cause: cause.to_owned() }
}
