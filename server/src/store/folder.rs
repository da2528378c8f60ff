//! The storage thread's work: each write, across the database and the shelf of replays.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use arena_protocol::Recorded;
use rusqlite::Connection;

use super::database::{self, Survives, transact};
use super::results::{self, Board, Listing, Page};
use super::saves;
use super::shelf::{self, Shelf};
use crate::room::{Stored, Write};

pub(crate) const DATABASE: &str = "arena.db";
pub(crate) const REPLAYS: &str = "replays";

pub(super) struct Folder {
    pub database: Connection,
    shelf: Shelf,
}

impl Folder {
    pub fn open(path: &Path, replay_budget: u64) -> anyhow::Result<Self> {
        let unusable = || {
            format!(
                "cannot use the data folder {}: make it writable, or choose another with --data",
                path.display()
            )
        };
        create_private(path).with_context(unusable)?;
        let file = path.join(DATABASE);
        let database = database::open(&file).map_err(|error| {
            if error.is::<rusqlite::Error>() {
                error.context(format!("cannot open {DATABASE}")).context(unusable())
            } else {
                error.context(format!("cannot use the database {}", file.display()))
            }
        })?;
        let shelf = Shelf::open(path.join(REPLAYS), replay_budget).with_context(unusable)?;
        let mut folder = Self { database, shelf };
        folder.keep_budget().with_context(unusable)?;
        Ok(folder)
    }

    pub fn write(&mut self, write: Write) -> anyhow::Result<Option<Stored>> {
        let database = &mut self.database;
        match write {
            Write::Room(room) => {
                transact(database, Survives::Crash, |db| saves::save(db, &room))?;
                return Ok(Some(Stored::Room));
            }
            Write::ForgetReplay(id) => self.shelf.remove(&id)?,
            Write::Forget(code) => {
                transact(database, Survives::Crash, |db| saves::forget(db, &code))?;
            }
            Write::Checkpoint(room) => {
                transact(database, Survives::PowerCut, |db| saves::save(db, &room))?;
                return Ok(room.progress.map(Stored::Checkpoint));
            }
            Write::Replay(chunk) => {
                // A last chunk comes before its result, which may yet make it famous.
                let is_last = chunk.is_last;
                self.shelf.append(chunk)?;
                if !is_last {
                    self.keep_budget()?;
                }
            }
            Write::Result(result, room) => {
                let rank = transact(database, Survives::PowerCut, |db| {
                    saves::save(db, &room)?;
                    results::record(db, &result)
                })?;
                let run = result.id;
                let is_kept = self.keep_budget().is_ok() && self.shelf.sync(&run).is_ok();
                let recorded = Recorded {
                    replay: is_kept.then(|| run.clone()),
                    rank: result.is_ranked.then_some(rank),
                };
                return Ok(Some(Stored::Result { run, recorded }));
            }
        }
        Ok(None)
    }

    pub fn scores(&self, board: &Board, page: Page) -> anyhow::Result<Listing> {
        let mut listing = results::list(&self.database, board, page)?;
        for score in &mut listing.scores {
            score.replay.take_if(|id| !self.shelf.has(id));
        }
        Ok(listing)
    }

    fn keep_budget(&mut self) -> anyhow::Result<()> {
        if self.shelf.is_over_budget() {
            self.shelf.make_space(&results::famous(&self.database)?)?;
        }
        Ok(())
    }
}

/// Makes `to` a data folder that holds what `from` held at one moment.
pub(super) fn copy(from: &Path, to: &Path) -> anyhow::Result<()> {
    let is_taken = to.exists() && !fs::read_dir(to).is_ok_and(|mut files| files.next().is_none());
    ensure!(!is_taken, "{} already exists: name a new folder for the backup", to.display());
    let unwritable = || format!("cannot write the backup to {}", to.display());
    create_private(to).with_context(unwritable)?;
    let file = to.join(DATABASE);
    let name = file.to_str().context("the backup's path is not valid Unicode")?;
    let source = database::open_read_only(&from.join(DATABASE))?;
    source.execute("VACUUM INTO ?", [name]).with_context(unwritable)?;
    fs::File::options().append(true).open(&file)?.sync_all().with_context(unwritable)?;
    shelf::copy(&from.join(REPLAYS), &to.join(REPLAYS)).with_context(unwritable)
}

/// The database holds seat tokens, so a new folder is its owner's alone.
pub(crate) fn create_private(path: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
