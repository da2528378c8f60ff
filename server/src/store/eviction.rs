//! Which replays are deleted when they pass the operator's budget.

use std::collections::HashMap;

use anyhow::Result;
use rusqlite::Connection;

use super::boards::Board;
use super::replays::ReplayStore;
use super::{outbox, results, saves};

/// How many places of each board have their replays kept longest.
const TOP_PLACES: usize = 10;

/// In the order of eviction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    NoResult,
    Unranked,
    Ordinary,
    TopOfABoard,
    /// Being recorded, or needed to restore a saved run.
    InProgress,
}

/// Deletes the least worthy and oldest replays until the rest fit.
pub(super) fn evict(database: &Connection, replays: &mut ReplayStore, budget: u64) -> Result<()> {
    let saved_runs = saves::replays(database)?;
    let mut tops = HashMap::new();
    let mut candidates = Vec::new();
    for file in replays.scan()? {
        let worth = match replays.is_recording(&file.id) || saved_runs.contains(&file.id) {
            true => Worth::InProgress,
            false => worth_of_result(database, &file.id, &mut tops)?,
        };
        candidates.push((worth, file.modified, file.id));
    }
    candidates.sort();
    // Freeing a tenth makes eviction rare. But it spreads to ranked runs only if it has to, or
    // starting runs and giving them up would push those out.
    let mut last_worth = Worth::Unranked;
    for (worth, _, id) in candidates {
        if replays.used_bytes > budget {
            last_worth = worth.clamp(Worth::Unranked, Worth::Ordinary);
        } else if worth > last_worth || replays.used_bytes <= budget / 10 * 9 {
            break;
        }
        replays.delete(&id)?;
        if worth != Worth::NoResult {
            // Other shards stop offering the replay. On a full disk, deleting more matters most.
            _ = outbox::add(database, &id);
        }
    }
    Ok(())
}

fn worth_of_result(
    database: &Connection,
    id: &str,
    tops: &mut HashMap<Board, Vec<String>>,
) -> Result<Worth> {
    let Some(row) = results::load_intact(database, id)? else { return Ok(Worth::NoResult) };
    if !row.ranked {
        return Ok(Worth::Unranked);
    }
    let own = Board::of(&row);
    for board in [Board { daily: None, ..own.clone() }, own] {
        if !tops.contains_key(&board) {
            tops.insert(board.clone(), board.top(database, TOP_PLACES)?);
        }
        if tops[&board].contains(&row.id) {
            return Ok(Worth::TopOfABoard);
        }
    }
    Ok(Worth::Ordinary)
}
