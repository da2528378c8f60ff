//! The table of results: one row for each finished run, and how two versions of a row combine.

use anyhow::{Context, Result};
use arena_protocol::Outcome;
use arena_sim::RULES_VERSION;
use rusqlite::{Connection, Row, named_params};
use serde::{Deserialize, Serialize};

use super::outbox;
use crate::room::{Aspect, HeroResult, RunResult};
use crate::words::{difficulty_word, mode_word, utc_date};

/// A row of `results`. Its JSON is what shards exchange, so fields are only ever added, with
/// defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ResultRow {
    pub id: String,
    pub finished_at: i64,
    pub rules: u32,
    pub mode: String,
    pub boss: String,
    pub boss_name: String,
    pub difficulty: String,
    pub players: u8,
    /// `YYYY-MM-DD`.
    pub daily: Option<String>,
    pub won: bool,
    pub score: u32,
    pub ticks: u32,
    pub depth: u16,
    /// As text, since neither SQLite's nor JavaScript's numbers hold every seed.
    pub seed: String,
    pub oaths: Vec<String>,
    #[serde(default)]
    pub aspects: Vec<Aspect>,
    pub heroes: Vec<HeroResult>,
    pub bots: bool,
    pub resumed: bool,
    pub modified: bool,
    pub assisted: bool,
    /// False if only bots played.
    pub ranked: bool,
    /// Each old name and its new one, in the order given. `heroes` has the new names already.
    pub renames: Vec<(String, String)>,
    /// Whether another shard has the replay.
    pub replay_elsewhere: bool,
}

impl From<&RunResult> for ResultRow {
    fn from(result: &RunResult) -> Self {
        let RunResult { report, flags, .. } = result;
        Self {
            id: result.id.clone(),
            finished_at: result.finished_at as i64,
            rules: RULES_VERSION,
            mode: mode_word(report.mode).into(),
            boss: result.boss.key.clone(),
            boss_name: result.boss.name.clone(),
            difficulty: difficulty_word(report.difficulty).into(),
            players: result.heroes.len() as u8,
            daily: flags.daily.map(utc_date),
            won: report.outcome == Outcome::Victory,
            score: report.score,
            ticks: report.ticks,
            depth: report.depth,
            seed: report.seed.to_string(),
            oaths: result.oaths.clone(),
            aspects: result.aspects.clone(),
            heroes: result.heroes.clone(),
            bots: flags.bots,
            resumed: flags.resumed,
            modified: flags.modified,
            assisted: flags.assisted,
            ranked: result.is_ranked,
            renames: Vec::new(),
            replay_elsewhere: false,
        }
    }
}

impl ResultRow {
    /// Combines two versions of one run's result. A descent that went on after its victory is
    /// described by its later end, but keeps the victory and the better score. Renames are kept.
    /// The order of the two does not matter, so all shards come to the same row.
    pub fn merge(self, other: Self) -> Self {
        let order = |row: &Self| (row.ticks, row.renames.len(), row.renames.clone());
        let (mut later, earlier) =
            if order(&self) >= order(&other) { (self, other) } else { (other, self) };
        later.won |= earlier.won;
        later.score = later.score.max(earlier.score);
        later.replay_elsewhere &= earlier.replay_elsewhere;
        for (old, new) in earlier.renames {
            if !later.renames.contains(&(old.clone(), new.clone())) {
                later.rename(old, new);
            }
        }
        later
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.heroes.iter().map(|hero| hero.name.clone()).collect()
    }

    pub(super) fn rename(&mut self, old: String, new: String) {
        for hero in self.heroes.iter_mut().filter(|hero| hero.name == old) {
            hero.name.clone_from(&new);
        }
        self.renames.push((old, new));
    }
}

/// A row whose values cannot be read, in a database that is otherwise sound.
#[derive(Debug, thiserror::Error)]
#[error("result {0} is damaged; `arena-server scores remove {0}` deletes it")]
pub(super) struct DamagedRow(String);

pub(super) fn load(database: &Connection, id: &str) -> Result<Option<ResultRow>> {
    let mut query = database.prepare_cached("SELECT * FROM results WHERE id = ?")?;
    let mut rows = query.query([id])?;
    let row = rows.next()?.map(read_row).transpose();
    row.with_context(|| DamagedRow(id.escape_debug().to_string()))
}

/// Like [`load`], but takes a damaged row for a missing one.
pub(super) fn load_intact(database: &Connection, id: &str) -> Result<Option<ResultRow>> {
    load(database, id).or_else(|error| if error.is::<DamagedRow>() { Ok(None) } else { Err(error) })
}

/// Stores a result that was played here, and returns it as stored. A removed result stays removed.
pub(super) fn record(database: &Connection, mut row: ResultRow) -> Result<Option<ResultRow>> {
    if is_removed(database, &row.id)? {
        return Ok(None);
    }
    if let Some(earlier) = load_intact(database, &row.id)? {
        row = row.merge(earlier);
    }
    replace(database, &row)?;
    outbox::add(database, &row.id)?;
    Ok(Some(row))
}

pub(super) fn replace(database: &Connection, row: &ResultRow) -> Result<()> {
    // `INSERT OR REPLACE` would not run the trigger that counts deletions.
    delete(database, &row.id)?;
    let mut insert = database.prepare_cached(
        "INSERT INTO results VALUES (
            :id, :finished_at, :mode, :boss, :boss_name, :difficulty, :players, :daily, :won,
            :score, :ticks, :depth, :seed, :oaths, :heroes, :bots, :resumed, :modified,
            :rules, :ranked, :assisted, :renames, :replay_elsewhere, :aspects)",
    )?;
    insert.execute(named_params! {
        ":id": row.id,
        ":finished_at": row.finished_at,
        ":mode": row.mode,
        ":boss": row.boss,
        ":boss_name": row.boss_name,
        ":difficulty": row.difficulty,
        ":players": row.players,
        ":daily": row.daily,
        ":won": row.won,
        ":score": row.score,
        ":ticks": row.ticks,
        ":depth": row.depth,
        ":seed": row.seed,
        ":oaths": serde_json::to_string(&row.oaths)?,
        ":aspects": serde_json::to_string(&row.aspects)?,
        ":heroes": serde_json::to_string(&row.heroes)?,
        ":bots": row.bots,
        ":resumed": row.resumed,
        ":modified": row.modified,
        ":rules": row.rules,
        ":ranked": row.ranked,
        ":assisted": row.assisted,
        ":renames": serde_json::to_string(&row.renames)?,
        ":replay_elsewhere": row.replay_elsewhere,
    })?;
    Ok(())
}

/// Deletes a result for good.
pub(super) fn remove(database: &Connection, id: &str) -> Result<()> {
    delete(database, id)?;
    database.prepare_cached("INSERT OR IGNORE INTO removed_results VALUES (?)")?.execute([id])?;
    Ok(())
}

pub(super) fn exists(database: &Connection, id: &str) -> Result<bool> {
    Ok(database.prepare_cached("SELECT 1 FROM results WHERE id = ?")?.exists([id])?)
}

pub(super) fn is_removed(database: &Connection, id: &str) -> Result<bool> {
    Ok(database.prepare_cached("SELECT 1 FROM removed_results WHERE id = ?")?.exists([id])?)
}

fn delete(database: &Connection, id: &str) -> Result<()> {
    database.prepare_cached("DELETE FROM results WHERE id = ?")?.execute([id])?;
    Ok(())
}

fn read_row(row: &Row<'_>) -> Result<ResultRow> {
    Ok(ResultRow {
        id: row.get("id")?,
        finished_at: row.get("finished_at")?,
        rules: row.get("rules")?,
        mode: row.get("mode")?,
        boss: row.get("boss")?,
        boss_name: row.get("boss_name")?,
        difficulty: row.get("difficulty")?,
        players: row.get("players")?,
        daily: row.get("daily")?,
        won: row.get("won")?,
        score: row.get("score")?,
        ticks: row.get("ticks")?,
        depth: row.get("depth")?,
        seed: row.get("seed")?,
        oaths: serde_json::from_str(row.get_ref("oaths")?.as_str()?)?,
        aspects: serde_json::from_str(row.get_ref("aspects")?.as_str()?)?,
        heroes: serde_json::from_str(row.get_ref("heroes")?.as_str()?)?,
        bots: row.get("bots")?,
        resumed: row.get("resumed")?,
        modified: row.get("modified")?,
        assisted: row.get("assisted")?,
        ranked: row.get("ranked")?,
        renames: serde_json::from_str(row.get_ref("renames")?.as_str()?)?,
        replay_elsewhere: row.get("replay_elsewhere")?,
    })
}
