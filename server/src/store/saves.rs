//! Saved rooms. Content is named by key, so a save outlives a change of the catalogue.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Context;
use arena_protocol::{Difficulty, MemberId, Mode, SeatId, SeedChoice};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

const DAY: i64 = 86_400;
const LOBBY_KEPT: i64 = 7 * DAY;
const DESCENT_KEPT: i64 = 365 * DAY;

/// Stored as JSON, whose shape belongs to the schema's version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRoom {
    pub code: String,
    pub mode: Mode,
    pub boss: Option<String>,
    pub difficulty: Difficulty,
    pub oaths: Vec<String>,
    pub seed: SeedChoice,
    pub listed: bool,
    pub locked: bool,
    pub host: Option<MemberId>,
    pub last_member: MemberId,
    pub members: Vec<SavedMember>,
    pub progress: Option<Arc<Progress>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMember {
    pub id: MemberId,
    pub name: String,
    /// A bot has none.
    pub token: Option<String>,
    pub seat: Option<SeatId>,
    pub class: String,
    pub race: String,
}

/// A descent at the start of a depth.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub depth: u16,
    pub seats: Vec<SeatId>,
    pub marks: Marks,
    /// Read only when it is resumed, so that the room opens even if the rules cannot read it.
    pub checkpoint: serde_json::Value,
}

/// What the hall of fame says of a run besides its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// When it began, in Unix seconds, if it has that day's seed.
    pub daily: Option<u64>,
    pub bots: bool,
    pub resumed: bool,
    pub modified: bool,
}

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
