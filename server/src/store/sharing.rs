//! The store's side of a shared hall of fame: what to send, and taking in what others sent.
//!
//! Every shard keeps all results in its own database, so boards are read in one way only and stay
//! up while the shared database is down.

use anyhow::Result;
use rusqlite::Connection;

use super::database::Survives;
use super::files::REPLAYS;
use super::folder::Folder;
use super::outbox::{self, HallCursor};
use super::results::{self, ResultRow};
use super::{Store, profiles, replays};
use crate::room::SavedProfile;

/// Changes on their way to or from the shared database.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Batch {
    pub results: Vec<Change>,
    /// Each with its device.
    pub profiles: Vec<(String, SavedProfile)>,
}

/// The latest state of one result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub id: String,
    /// `None` if the result has been removed.
    pub row: Option<ResultRow>,
}

impl Change {
    /// Whether an operator has removed the result, or renamed somebody in it.
    pub fn is_correction(&self) -> bool {
        self.row.as_ref().is_none_or(|row| !row.renames.is_empty())
    }
}

impl Store {
    pub async fn hall_cursor(&self) -> Result<Option<HallCursor>> {
        self.read(outbox::cursor).await
    }

    /// Starts over with a hall: every result is sent to it, and all of it is read.
    pub async fn join_hall(&self, hall: String) -> Result<HallCursor> {
        self.change(Survives::Crash, |database| {
            let cursor = HallCursor { hall, revision: 0 };
            outbox::add_all(database)?;
            outbox::set_cursor(database, &cursor).map(|()| cursor)
        })
        .await
    }

    pub async fn unsent_count(&self) -> Result<u32> {
        self.read(outbox::count_results).await
    }

    /// The oldest changes that the hall lacks, and the position to give to [`Store::mark_sent`].
    pub async fn unsent(&self, count: u32) -> Result<Option<(Batch, i64)>> {
        let folder = self.path.join(REPLAYS);
        self.read(move |database| {
            let entries = outbox::first(database, count)?;
            let Some(&(position, _)) = entries.last() else { return Ok(None) };
            let mut batch = Batch::default();
            for (_, id) in entries {
                if let Some(device) = id.strip_prefix(outbox::PROFILE_PREFIX) {
                    batch.profiles.push((device.to_owned(), profiles::load(database, device)?));
                } else if let Some(mut row) = results::load_intact(database, &id)? {
                    row.replay_elsewhere |= replays::existing_path(&folder, &id).is_some();
                    batch.results.push(Change { id, row: Some(row) });
                } else if results::is_removed(database, &id)? {
                    batch.results.push(Change { id, row: None });
                }
            }
            Ok(Some((batch, position)))
        })
        .await
    }

    pub async fn mark_sent(&self, position: i64) -> Result<()> {
        self.change(Survives::Crash, move |db| outbox::clear_through(db, position)).await
    }

    /// Takes in the hall's changes up to `cursor`. Taking one twice changes nothing.
    pub async fn receive(&self, batch: Batch, cursor: HallCursor) -> Result<()> {
        let outcome = self.ask(move |writer| receive(&mut writer.folder, batch, &cursor)).await?;
        self.count_failure(outcome)
    }
}

fn receive(folder: &mut Folder, batch: Batch, cursor: &HallCursor) -> Result<()> {
    // Replays are changed before the cursor moves, so that a crash between the two repeats them.
    let mut merged = Vec::new();
    for Change { id, row } in batch.results {
        let database = &folder.database.connection;
        let Some(theirs) = row else {
            folder.replays.delete(&id)?;
            merged.push(Change { id, row: None });
            continue;
        };
        let ours = results::load_intact(database, &id)?;
        let row = match ours.clone() {
            Some(ours) => theirs.merge(ours),
            None => theirs,
        };
        if results::is_removed(database, &id)? || ours.as_ref() == Some(&row) {
            continue;
        }
        let known = ours.map(|ours| ours.renames).unwrap_or_default();
        let news: Vec<_> = row.renames.iter().filter(|it| !known.contains(it)).cloned().collect();
        if let Err(error) = folder.replays.rename_players(&id, &news) {
            folder.report(&format!("cannot rename a player in replay {id}"), error);
        }
        merged.push(Change { id, row: Some(row) });
    }
    folder.transact(Survives::Crash, |database| {
        merged.iter().try_for_each(|change| apply(database, change))?;
        for (device, profile) in &batch.profiles {
            profiles::merge(database, device, profile)?;
        }
        outbox::set_cursor(database, cursor)
    })
}

fn apply(database: &Connection, change: &Change) -> Result<()> {
    match &change.row {
        Some(row) => results::replace(database, row),
        None => results::remove(database, &change.id),
    }
}
