//! The hall of fame as visitors read it and as the operator corrects it.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::boards::{self, Board, MAX_PLACES};
use super::database::Survives;
use super::files::REPLAYS;
use super::folder::Folder;
use super::results::{self, DamagedRow, ResultRow};
use super::{Store, outbox, replays};
use crate::room::RunStatus;

/// How long a request for scores waits for its turn.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    /// From 1.
    pub number: u32,
    pub size: u32,
}

#[derive(Default)]
pub(crate) struct Listing {
    pub total: u64,
    pub rules_versions: Vec<i64>,
    pub scores: Vec<Score>,
    damaged: Vec<anyhow::Error>,
}

pub(crate) struct Score {
    /// Its place in the list that was asked for, if it is ranked.
    pub rank: Option<u64>,
    pub row: ResultRow,
    pub has_replay: bool,
}

/// A request that cannot be met, though the storage is sound.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Rejected {
    #[error("only the first {MAX_PLACES} places of a board are listed")]
    TooDeep,
    #[error("too many requests for scores are waiting")]
    Busy,
    #[error("no result has the id {0:?}; `arena-server scores list` shows the ids")]
    NoSuchResult(String),
    #[error("nobody in that result is named {0:?}; its names are {1:?}")]
    NoSuchName(String, Vec<String>),
    #[error("somebody in that result is named {0:?} already")]
    NameTaken(String),
}

impl Store {
    /// A caller that gives up while it waits for its turn costs nothing.
    pub async fn scores(&self, board: Board, page: Page) -> Result<Listing> {
        let turn = tokio::time::timeout(QUEUE_TIMEOUT, self.score_reads.clone().acquire_owned());
        let turn = turn.await.map_err(|_| Rejected::Busy)??;
        self.listing(move |database, replays| {
            let _turn = turn;
            list(database, replays, &board, page)
        })
        .await
    }

    /// The latest results, ranked or not, or only those in which `name` played. For the operator:
    /// it reads the whole table.
    pub async fn latest_scores(&self, name: Option<String>, count: u32) -> Result<Listing> {
        self.listing(move |database, replays| {
            let mut query = database.prepare(
                "SELECT id FROM results WHERE ?1 IS NULL OR CASE WHEN json_valid(heroes) THEN
                    EXISTS (SELECT 1 FROM json_tree(heroes)
                        WHERE key = 'name' AND instr(lower(atom), lower(?1))) END
                ORDER BY finished_at DESC, id LIMIT ?2",
            )?;
            let mut listing = Listing::default();
            for id in query.query_map((name, count), |row| row.get::<_, String>(0))? {
                listing.add(database, replays, &id?, None)?;
            }
            Ok(listing)
        })
        .await
    }

    pub async fn result(&self, id: String) -> Result<Option<ResultRow>> {
        self.read(move |database| results::load_intact(database, &id)).await
    }

    /// Leaves out results that are damaged or not yet written.
    pub async fn run_statuses(&self, ids: Vec<String>) -> Result<Vec<RunStatus>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let folder = self.path.join(REPLAYS);
        self.read(move |database| {
            let mut statuses = Vec::new();
            for id in ids {
                let names = results::load_intact(database, &id)?.map(|row| row.names());
                if names.is_some() || results::is_removed(database, &id)? {
                    let has_replay = replays::existing_path(&folder, &id).is_some();
                    statuses.push(RunStatus { id, names, has_replay });
                }
            }
            Ok(statuses)
        })
        .await
    }

    /// Deletes a result and its replay, on every shard.
    pub async fn remove_score(&self, id: String) -> Result<()> {
        self.count_failure(self.ask(move |writer| remove(&mut writer.folder, &id)).await?)
    }

    /// Renames a player in a result and its replay, on every shard.
    pub async fn rename_in_score(&self, id: String, old: String, new: String) -> Result<()> {
        self.count_failure(self.ask(move |writer| rename(&mut writer.folder, &id, old, new)).await?)
    }

    async fn listing(
        &self,
        read: impl FnOnce(&Connection, &Path) -> Result<Listing> + Send + 'static,
    ) -> Result<Listing> {
        let replays = self.path.join(REPLAYS);
        let listing = self.read(move |database| read(database, &replays)).await?;
        for error in &listing.damaged {
            self.counters.storage_errors.fetch_add(1, Relaxed);
            tracing::error!("{error:#}");
        }
        Ok(listing)
    }
}

impl Listing {
    /// Leaves out a damaged row, so that it cannot take the page with it.
    fn add(&mut self, db: &Connection, replays: &Path, id: &str, place: Option<u64>) -> Result<()> {
        match results::load(db, id) {
            Ok(row) => self.scores.extend(row.map(|row| Score {
                rank: place.filter(|_| row.ranked),
                has_replay: row.replay_elsewhere || replays::existing_path(replays, id).is_some(),
                row,
            })),
            Err(error) if error.is::<DamagedRow>() => self.damaged.push(error),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

fn list(database: &Connection, replays: &Path, board: &Board, page: Page) -> Result<Listing> {
    let (total, rules_versions) = (board.total(database)?, boards::rules_versions(database)?);
    let mut listing = Listing { total, rules_versions, ..Listing::default() };
    let skipped = u64::from(page.number - 1) * u64::from(page.size);
    if skipped < total {
        ensure!(skipped < MAX_PLACES, Rejected::TooDeep);
        let ids = board.top(database, skipped as usize + page.size as usize)?;
        for (id, place) in ids.iter().zip(1..).skip(skipped as usize) {
            listing.add(database, replays, id, Some(place))?;
        }
    }
    Ok(listing)
}

/// The replay goes first, as in [`rename`], so that a command that failed can be given again.
fn remove(folder: &mut Folder, id: &str) -> Result<()> {
    let exists = results::exists(&folder.database.connection, id)?;
    ensure!(exists, Rejected::NoSuchResult(id.to_owned()));
    folder.replays.delete(id).context("cannot delete the replay")?;
    folder.transact(Survives::PowerCut, |database| {
        results::remove(database, id)?;
        outbox::add(database, id)
    })
}

fn rename(folder: &mut Folder, id: &str, old: String, new: String) -> Result<()> {
    let row = results::load(&folder.database.connection, id)?;
    let mut row = row.ok_or_else(|| Rejected::NoSuchResult(id.to_owned()))?;
    let names = row.names();
    let old = (names.iter().find(|name| **name == old))
        .or_else(|| names.iter().find(|name| crate::room::is_same_name(name, &old)))
        .ok_or_else(|| Rejected::NoSuchName(old, names.clone()))?;
    ensure!(!names.contains(&new), Rejected::NameTaken(new));
    let renames = [(old.clone(), new.clone())];
    folder.replays.rename_players(id, &renames).context("cannot rewrite the replay")?;
    row.rename(old.clone(), new);
    folder.transact(Survives::PowerCut, |database| {
        results::replace(database, &row)?;
        outbox::add(database, id)
    })
}
