//! Reading the hall of fame in a time that does not grow with the number of results.
//!
//! Results that agree in every column that a board can filter by form a *group*. An index keeps
//! each group in order and a table keeps its size, so a page is a merge of the groups' first rows.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use anyhow::Result;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::results::ResultRow;

/// A page must start within this many places, which bounds the work of any request.
pub(crate) const MAX_PLACES: u64 = 10_000;
const GROUP_COLUMNS: &str = "rules, mode, boss, difficulty, players, bots, ranked";
const FIRST_BATCH: i64 = 4;

/// A filter on the hall of fame. What is left out does not narrow it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub rules: Option<u32>,
    pub mode: Option<String>,
    pub boss: Option<String>,
    pub difficulty: Option<String>,
    pub players: Option<u8>,
    /// `YYYY-MM-DD`.
    pub daily: Option<String>,
    pub bots: Bots,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Bots {
    /// Every ranked run.
    #[default]
    Any,
    Without,
    With,
    /// The runs of bots alone, which are not ranked.
    Only,
}

struct Group {
    /// The day if the board has one, then [`GROUP_COLUMNS`].
    key: Vec<Value>,
    rules: i64,
    size: i64,
}

/// Sorts the best first: the newest rules, victories, the higher score, the quicker, the earlier.
type SortKey = (Reverse<(i64, i64, i64)>, i64, i64, String);

impl Board {
    /// The board on which a result is ranked. A descent meets every boss, so its board has none.
    pub(super) fn of(row: &ResultRow) -> Self {
        Self {
            rules: Some(row.rules),
            mode: Some(row.mode.clone()),
            boss: (row.mode == "arena").then(|| row.boss.clone()),
            difficulty: Some(row.difficulty.clone()),
            players: Some(row.players),
            daily: row.daily.clone(),
            bots: Bots::Any,
        }
    }

    pub(super) fn total(&self, database: &Connection) -> Result<u64> {
        Ok(self.groups(database)?.iter().map(|group| group.size as u64).sum())
    }

    /// The ids of the first `count` results, best first.
    pub(super) fn top(&self, database: &Connection, count: usize) -> Result<Vec<String>> {
        let mut query = database.prepare_cached(&format!(
            "SELECT won, score, ticks, finished_at, id {}
            ORDER BY won DESC, score DESC, ticks, finished_at, id LIMIT ? OFFSET ?",
            self.rows_of_a_group()
        ))?;
        let groups = self.groups(database)?;
        let mut cursors = vec![(VecDeque::<SortKey>::new(), 0); groups.len()];
        // Each batch is as long as all before it, so that no row is skipped over many times.
        let mut next_of = |index: usize| -> Result<Option<Reverse<(SortKey, usize)>>> {
            let (Group { key, rules, size }, (batch, read)) = (&groups[index], &mut cursors[index]);
            if batch.is_empty() && *read < *size {
                let limit = FIRST_BATCH.max(*read);
                let values = key.iter().cloned().chain([limit.into(), (*read).into()]);
                let mut rows = query.query(params_from_iter(values))?;
                while let Some(row) = rows.next()? {
                    let best = Reverse((*rules, row.get(0)?, row.get(1)?));
                    let id = String::from_utf8_lossy(row.get_ref(4)?.as_bytes()?).into_owned();
                    batch.push_back((best, row.get(2)?, row.get(3)?, id));
                }
                *read += limit;
            }
            Ok(batch.pop_front().map(|key| Reverse((key, index))))
        };
        let mut heads = BinaryHeap::new();
        for index in 0..groups.len() {
            heads.extend(next_of(index)?);
        }
        let mut ids = Vec::new();
        while ids.len() < count
            && let Some(Reverse(((.., id), index))) = heads.pop()
        {
            ids.push(id);
            heads.extend(next_of(index)?);
        }
        Ok(ids)
    }

    fn groups(&self, database: &Connection) -> Result<Vec<Group>> {
        let mut query = database.prepare_cached(&format!(
            "SELECT size, daily, {GROUP_COLUMNS} FROM result_groups
            WHERE daily = coalesce(?, '') AND size > 0 AND rules = coalesce(?, rules)
                AND mode = coalesce(?, mode) AND boss = coalesce(?, boss)
                AND difficulty = coalesce(?, difficulty) AND players = coalesce(?, players)
                AND bots = coalesce(?, bots) AND ranked = ?"
        ))?;
        let Self { rules, mode, boss, difficulty, players, daily, bots } = self;
        let has_bots = matches!(bots, Bots::With | Bots::Without).then_some(*bots == Bots::With);
        let filter = (daily, rules, mode, boss, difficulty, players, has_bots, *bots != Bots::Only);
        let key_columns = if daily.is_some() { 1..9 } else { 2..9 };
        let groups = query.query_map(filter, |row| {
            let key =
                key_columns.clone().map(|column| row.get(column)).collect::<Result<_, _>>()?;
            Ok(Group { key, rules: row.get(2)?, size: row.get(0)? })
        })?;
        Ok(groups.collect::<Result<_, _>>()?)
    }

    /// The `FROM` and `WHERE` that take a [`Group::key`] as their values.
    fn rows_of_a_group(&self) -> String {
        let (index, day) = match self.daily {
            Some(_) => ("results_by_daily_group", "daily = ? AND"),
            None => ("results_by_group", ""),
        };
        format!(
            "FROM results INDEXED BY {index} WHERE {day} ({GROUP_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?)"
        )
    }
}

/// A stored result's place on its own board, from 1.
pub(super) fn rank(database: &Connection, row: &ResultRow) -> Result<u32> {
    let board = Board::of(row);
    let mut count = database.prepare_cached(&format!(
        "SELECT count(*) {} AND (won, score) >= (?, ?)
            AND ((won, score) != (?, ?) OR (ticks, finished_at, id) <= (?, ?, ?))",
        board.rows_of_a_group()
    ))?;
    let result: [Value; 2] = [row.won.into(), row.score.into()];
    let tie: [Value; 3] = [row.ticks.into(), row.finished_at.into(), row.id.clone().into()];
    let mut rank = 0;
    for Group { key, .. } in board.groups(database)? {
        let values = key.iter().chain(&result).chain(&result).chain(&tie);
        rank += count.query_row(params_from_iter(values), |row| row.get::<_, u32>(0))?;
    }
    Ok(rank)
}

/// The rules versions that have ranked results, the newest first.
pub(super) fn rules_versions(database: &Connection) -> Result<Vec<i64>> {
    let mut query = database.prepare_cached(
        "SELECT DISTINCT rules FROM result_groups WHERE daily = '' AND size > 0 AND ranked
        ORDER BY rules DESC",
    )?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}
