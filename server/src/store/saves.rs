//! Saved rooms. Content is named by key, so a save outlives a change of the catalogue.

use std::collections::HashSet;

use anyhow::Context;
use rusqlite::{Connection, OptionalExtension, params};

use crate::room::SavedRoom;

const DAY: i64 = 86_400;
const LOBBY_KEPT: i64 = 7 * DAY;
const DESCENT_KEPT: i64 = 365 * DAY;

/// Also sweeps out the rooms that nobody has come back to.
pub(super) fn save(database: &Connection, room: &SavedRoom) -> anyhow::Result<()> {
    let kept = if room.progress.is_some() { DESCENT_KEPT } else { LOBBY_KEPT };
    database
        .prepare_cached("INSERT OR REPLACE INTO rooms VALUES (?, unixepoch() + ?, ?)")?
        .execute(params![room.code, kept, serde_json::to_string(room)?])?;
    database.prepare_cached("DELETE FROM rooms WHERE expires_at < unixepoch()")?.execute([])?;
    Ok(())
}

pub(super) fn forget(database: &Connection, code: &str) -> anyhow::Result<()> {
    database.prepare_cached("DELETE FROM rooms WHERE code = ?")?.execute([code])?;
    Ok(())
}

pub(super) fn codes(database: &Connection) -> rusqlite::Result<HashSet<String>> {
    database.prepare("SELECT code FROM rooms")?.query_map([], |row| row.get(0))?.collect()
}

pub(super) fn load(database: &Connection, code: &str) -> anyhow::Result<Option<SavedRoom>> {
    let mut query = database.prepare_cached("SELECT room FROM rooms WHERE code = ?")?;
    let json: Option<String> = query.query_row([code], |row| row.get(0)).optional()?;
    json.map(|json| serde_json::from_str(&json).context("the saved room is damaged")).transpose()
}
