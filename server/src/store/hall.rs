//! The hall of fame as visitors read it and as the operator corrects it.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, ensure};
use rusqlite::Connection;

use super::boards::{self, Board, MAX_PLACES};
use super::files::REPLAYS;
use super::results::{self, DamagedRow, ResultRow};
use super::{Store, replays};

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
