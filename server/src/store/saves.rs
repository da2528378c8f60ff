//! The table of saved rooms, and when a save is deleted.
//!
//! A save ages only while the server runs, so no change of the wall clock can expire one.

use std::collections::HashSet;

use anyhow::{Context, Result};
use rusqlite::{Connection, OptionalExtension, Params, params};

use crate::room::SavedRoom;

const DAY: i64 = 86_400;
const LOBBY_KEPT: i64 = 7 * DAY;
/// For a room with a logbook or a saved descent.
const PARTY_KEPT: i64 = 365 * DAY;

/// `owner` is the address that opened the room. The first one given stays.
pub(super) fn save(database: &Connection, room: &SavedRoom, owner: Option<&str>) -> Result<()> {
    let depth = room.progress.as_ref().map_or(0, |progress| progress.depth);
    let runs = room.logbook.runs;
    let kept = if room.progress.is_some() || runs > 0 { PARTY_KEPT } else { LOBBY_KEPT };
    let replay = room.run.as_ref().map(|run| &run.id);
    let mut upsert = database.prepare_cached(
        "INSERT INTO rooms (code, expires_at, room, depth, owner, replay, runs)
        VALUES (?1, (SELECT uptime FROM server) + ?2, ?3, ?4, ?5, ?6, ?7)
        ON CONFLICT DO UPDATE SET
            expires_at = excluded.expires_at, room = ?3, depth = ?4, replay = ?6, runs = ?7",
    )?;
    let json = serde_json::to_string(room)?;
    upsert.execute(params![room.code, kept, json, depth, owner, replay, runs])?;
    Ok(())
}

/// Returns the replay of the run that was saved with it.
pub(super) fn delete(database: &Connection, code: &str) -> Result<Option<String>> {
    let mut delete =
        database.prepare_cached("DELETE FROM rooms WHERE code = ? RETURNING replay")?;
    Ok(delete.query_row([code], |row| row.get(0)).optional()?.flatten())
}

pub(super) fn load(database: &Connection, code: &str) -> Result<Option<SavedRoom>> {
    let mut query = database.prepare_cached("SELECT room FROM rooms WHERE code = ?")?;
    let json: Option<String> = query.query_row([code], |row| row.get(0)).optional()?;
    json.map(|json| serde_json::from_str(&json).context("the saved room is damaged")).transpose()
}

pub(super) fn codes(database: &Connection) -> Result<HashSet<String>> {
    texts(database, "SELECT code FROM rooms", [])
}

/// The replays from which saved runs would be restored.
pub(super) fn replays(database: &Connection) -> Result<HashSet<String>> {
    texts(database, "SELECT replay FROM rooms WHERE replay IS NOT NULL", [])
}

/// Ages every save, and returns the codes of those whose time is up.
pub(super) fn age(database: &Connection, seconds: u32) -> Result<Vec<String>> {
    database.execute("UPDATE server SET uptime = uptime + ?", [seconds])?;
    texts(database, "SELECT code FROM rooms WHERE expires_at < (SELECT uptime FROM server)", [])
}

/// The codes of an address's saves, those with the most runs and depths first, then the latest.
pub(super) fn owned_by(database: &Connection, owner: &str) -> Result<Vec<String>> {
    let query = "SELECT code FROM rooms WHERE owner = ?
        ORDER BY runs + depth DESC, expires_at DESC, rowid DESC";
    texts(database, query, [owner])
}

fn texts<T: FromIterator<String>>(
    database: &Connection,
    query: &str,
    values: impl Params,
) -> Result<T> {
    let mut query = database.prepare_cached(query)?;
    Ok(query.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
}
