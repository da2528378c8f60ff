//! The results and profiles that have changed since they were last sent to the shared database.

use anyhow::Result;
use rusqlite::{Connection, params};

/// An entry is a result's id, or this followed by a profile's device.
pub(super) const PROFILE_PREFIX: &str = "profile:";

/// How far this server has read in a shared hall of fame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HallCursor {
    /// Tells one hall from another, whatever its address.
    pub hall: String,
    pub revision: i64,
}

/// Does nothing on a server that has never shared its results.
pub(super) fn add(database: &Connection, id: &str) -> Result<()> {
    let add = "INSERT OR REPLACE INTO outbox (id) SELECT ? FROM server WHERE hall IS NOT NULL";
    database.prepare_cached(add)?.execute([id])?;
    Ok(())
}

pub(super) fn add_profile(database: &Connection, device: &str) -> Result<()> {
    add(database, &format!("{PROFILE_PREFIX}{device}"))
}

/// The oldest entries, each with its position.
pub(super) fn first(database: &Connection, count: u32) -> Result<Vec<(i64, String)>> {
    let mut query =
        database.prepare("SELECT position, id FROM outbox ORDER BY position LIMIT ?")?;
    Ok(query.query_map([count], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// A result that changed again meanwhile has a later position, and so stays.
pub(super) fn clear_through(database: &Connection, position: i64) -> Result<()> {
    database.execute("DELETE FROM outbox WHERE position <= ?", [position])?;
    Ok(())
}

pub(super) fn count_results(database: &Connection) -> Result<u32> {
    let count = "SELECT count(*) FROM outbox WHERE id NOT LIKE ? || '%'";
    Ok(database.query_row(count, [PROFILE_PREFIX], |row| row.get(0))?)
}

pub(super) fn cursor(database: &Connection) -> Result<Option<HallCursor>> {
    let (hall, revision): (Option<String>, _) =
        database.query_row("SELECT hall, hall_revision FROM server", [], |row| row.try_into())?;
    Ok(hall.map(|hall| HallCursor { hall, revision }))
}

pub(super) fn set_cursor(database: &Connection, cursor: &HallCursor) -> Result<()> {
    let update = "UPDATE server SET hall = ?, hall_revision = ?";
    database.execute(update, params![cursor.hall, cursor.revision])?;
    Ok(())
}

/// Lists every result and profile, for a hall that may lack any of them.
pub(super) fn add_all(database: &Connection) -> Result<()> {
    let add = "INSERT OR IGNORE INTO outbox (id)
        SELECT id FROM results UNION ALL SELECT id FROM removed_results
        UNION ALL SELECT ? || device FROM profiles";
    database.execute(add, [PROFILE_PREFIX])?;
    Ok(())
}
