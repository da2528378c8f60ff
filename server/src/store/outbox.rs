//! The list of results that have changed since they were last sent to the shared hall of fame.

use anyhow::Result;
use rusqlite::Connection;

/// Does nothing on a server that has never shared its results.
pub(super) fn add(database: &Connection, id: &str) -> Result<()> {
    let add = "INSERT OR REPLACE INTO outbox (id) SELECT ? FROM server WHERE hall IS NOT NULL";
    database.prepare_cached(add)?.execute([id])?;
    Ok(())
}
