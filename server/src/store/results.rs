//! The hall of fame. A board is the results that share a mode, boss, difficulty and party size;
//! a descent meets every boss, so its boards have none.

use std::collections::HashSet;

use arena_protocol::{Mode, Outcome};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, named_params, params_from_iter};
use serde::Serialize;

use crate::room::{HeroResult, RunResult};
use crate::words::{difficulty_word, mode_word};

/// Victories, then by score, then the quicker, then the earlier.
const BEST_FIRST: &str = "won DESC, score DESC, ticks, rowid";
/// How many places of each board have their replays kept longest.
const FAMOUS_PLACES: u32 = 10;

/// What is left out does not narrow the list.
#[derive(Debug, Default)]
pub(crate) struct Board {
    pub mode: Option<&'static str>,
    pub boss: Option<String>,
    pub difficulty: Option<&'static str>,
    pub players: Option<u8>,
    /// `YYYY-MM-DD`.
    pub daily: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    /// From 1.
    pub number: u32,
    pub size: u32,
}

pub(crate) struct Listing {
    pub total: u32,
    pub scores: Vec<Score>,
}

/// A row of `/api/scores`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Score {
    rank: i64,
    finished_at: i64,
    mode: String,
    boss: String,
    boss_name: String,
    difficulty: String,
    players: u8,
    outcome: &'static str,
    score: u32,
    ticks: u32,
    depth: u16,
    /// As text, since JavaScript's numbers cannot hold every seed.
    seed: String,
    daily: Option<String>,
    oaths: Vec<String>,
    heroes: Vec<HeroResult>,
    bots: bool,
    resumed: bool,
    modified: bool,
    pub replay: Option<String>,
}

/// Returns the result's place on its board, which for a daily run is the day's. A descent that
/// went on after its victory replaces its own result, and stays a victory.
pub(super) fn record(database: &Connection, result: &RunResult) -> anyhow::Result<u32> {
    let RunResult { id, finished_at, report, boss, oaths, heroes, marks, .. } = result;
    let board = Board {
        mode: Some(mode_word(report.mode)),
        boss: (report.mode == Mode::Arena).then(|| boss.key.clone()),
        difficulty: Some(difficulty_word(report.difficulty)),
        players: Some(heroes.len() as u8),
        daily: marks.daily.map(crate::words::utc_date),
    };
    let mut insert = database.prepare_cached(
        "INSERT OR REPLACE INTO results VALUES (
            :id, :finished_at, :mode, :boss, :boss_name, :difficulty, :players, :daily,
            :won OR EXISTS (SELECT 1 FROM results WHERE id = :id AND won),
            max(:score, coalesce((SELECT score FROM results WHERE id = :id), 0)),
            :ticks, :depth, :seed, :oaths, :heroes, :bots, :resumed, :modified)
        RETURNING won, score",
    )?;
    let values = named_params! {
        ":id": id,
        ":finished_at": *finished_at as i64,
        ":mode": board.mode,
        ":boss": boss.key,
        ":boss_name": boss.name,
        ":difficulty": board.difficulty,
        ":players": board.players,
        ":daily": board.daily,
        ":won": report.outcome == Outcome::Victory,
        ":score": report.score,
        ":ticks": report.ticks,
        ":depth": report.depth,
        ":seed": report.seed.to_string(),
        ":oaths": serde_json::to_string(oaths)?,
        ":heroes": serde_json::to_string(heroes)?,
        ":bots": marks.bots,
        ":resumed": marks.resumed,
        ":modified": marks.modified,
    };
    let (won, score): (Value, Value) = insert.query_row(values, |row| row.try_into())?;
    let (filter, mut values) = board.filter();
    values.extend([won, score, Value::Integer(-i64::from(report.ticks))]);
    count(database, &format!("{filter} AND (won, score, -ticks) >= (?, ?, ?)"), &values)
}

/// Each score names its replay, whether or not the file is still there.
pub(super) fn list(database: &Connection, board: &Board, page: Page) -> anyhow::Result<Listing> {
    let (filter, mut values) = board.filter();
    let total = count(database, &filter, &values)?;
    let skipped = i64::from(page.number - 1) * i64::from(page.size);
    values.extend([page.size.into(), skipped.into()]);
    let query =
        format!("SELECT * FROM results WHERE {filter} ORDER BY {BEST_FIRST} LIMIT ? OFFSET ?");
    let mut query = database.prepare_cached(&query)?;
    let mut rows = query.query(params_from_iter(values))?;
    let mut scores = Vec::new();
    while let Some(row) = rows.next()? {
        scores.push(score(row, skipped + scores.len() as i64 + 1)?);
    }
    Ok(Listing { total, scores })
}

/// The runs near the top of any board, daily ones included.
pub(super) fn famous(database: &Connection) -> anyhow::Result<HashSet<String>> {
    let board = "mode, iif(mode = 'arena', boss, ''), difficulty, players";
    let mut query = database.prepare(&format!(
        "SELECT id FROM (SELECT id, daily,
            row_number() OVER (PARTITION BY {board} ORDER BY {BEST_FIRST}) AS place,
            row_number() OVER (PARTITION BY {board}, daily ORDER BY {BEST_FIRST}) AS daily_place
        FROM results) WHERE place <= ?1 OR daily IS NOT NULL AND daily_place <= ?1"
    ))?;
    Ok(query.query_map([FAMOUS_PLACES], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

impl Board {
    /// A condition that holds only column names, and the values for it.
    fn filter(&self) -> (String, Vec<Value>) {
        let columns: [(_, Value); 5] = [
            ("mode", self.mode.map(str::to_owned).into()),
            ("boss", self.boss.clone().into()),
            ("difficulty", self.difficulty.map(str::to_owned).into()),
            ("players", self.players.into()),
            ("daily", self.daily.clone().into()),
        ];
        let given = columns.into_iter().filter(|(_, value)| *value != Value::Null);
        let (tests, values): (String, _) =
            given.map(|(column, value)| (format!(" AND {column} = ?"), value)).unzip();
        (format!("TRUE{tests}"), values)
    }
}

fn count(database: &Connection, filter: &str, values: &[Value]) -> anyhow::Result<u32> {
    let mut query =
        database.prepare_cached(&format!("SELECT count(*) FROM results WHERE {filter}"))?;
    Ok(query.query_row(params_from_iter(values), |row| row.get(0))?)
}

fn score(row: &Row<'_>, rank: i64) -> anyhow::Result<Score> {
    Ok(Score {
        rank,
        finished_at: row.get("finished_at")?,
        mode: row.get("mode")?,
        boss: row.get("boss")?,
        boss_name: row.get("boss_name")?,
        difficulty: row.get("difficulty")?,
        players: row.get("players")?,
        outcome: if row.get("won")? { "victory" } else { "defeat" },
        score: row.get("score")?,
        ticks: row.get("ticks")?,
        depth: row.get("depth")?,
        seed: row.get("seed")?,
        daily: row.get("daily")?,
        oaths: serde_json::from_str(row.get_ref("oaths")?.as_str()?)?,
        heroes: serde_json::from_str(row.get_ref("heroes")?.as_str()?)?,
        bots: row.get("bots")?,
        resumed: row.get("resumed")?,
        modified: row.get("modified")?,
        replay: row.get("id")?,
    })
}
