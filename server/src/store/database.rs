//! Opening the database, and the history of its schema.

use std::path::Path;

use anyhow::ensure;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

/// Only ever appended to. `PRAGMA user_version` counts those that a database has had.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        expires_at INTEGER NOT NULL,
        room TEXT NOT NULL
    ) STRICT;
    CREATE INDEX rooms_by_expiry ON rooms (expires_at);
    CREATE TABLE results (
        id TEXT PRIMARY KEY,
        finished_at INTEGER NOT NULL,
        mode TEXT NOT NULL,
        boss TEXT NOT NULL,
        boss_name TEXT NOT NULL,
        difficulty TEXT NOT NULL,
        players INTEGER NOT NULL,
        daily TEXT,
        won INTEGER NOT NULL,
        score INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        depth INTEGER NOT NULL,
        seed TEXT NOT NULL,
        oaths TEXT NOT NULL,
        heroes TEXT NOT NULL,
        bots INTEGER NOT NULL,
        resumed INTEGER NOT NULL,
        modified INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX results_by_board
        ON results (mode, difficulty, players, won DESC, score DESC, ticks, boss);
    CREATE INDEX results_by_rank ON results (won DESC, score DESC, ticks);
    CREATE INDEX results_by_day ON results (daily) WHERE daily IS NOT NULL;
"];

pub(super) fn open(path: &Path) -> anyhow::Result<Connection> {
    // A connection that may write would fold the log into the file as it closes.
    if path.exists() {
        check_version(&open_read_only(path)?)?;
    }
    let mut database = Connection::open(path)?;
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "cache_size", -512)?;
    migrate(&mut database, MIGRATIONS)?;
    Ok(database)
}

pub(super) fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// What a committed transaction survives.
#[derive(Clone, Copy)]
pub(super) enum Survives {
    Crash,
    PowerCut,
}

pub(super) fn transact<T>(
    database: &mut Connection,
    survives: Survives,
    work: impl FnOnce(&Transaction<'_>) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let synchronous = match survives {
        Survives::Crash => "NORMAL",
        Survives::PowerCut => "FULL",
    };
    database.pragma_update(None, "synchronous", synchronous)?;
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let done = work(&transaction)?;
    transaction.commit()?;
    Ok(done)
}

/// Folds the log into the file, so that a stopped server leaves one file to copy.
pub(super) fn flush(database: &Connection) -> anyhow::Result<()> {
    Ok(database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
}

fn version(database: &Connection) -> rusqlite::Result<u32> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn check_version(database: &Connection) -> anyhow::Result<()> {
    let (found, known) = (version(database)?, MIGRATIONS.len());
    ensure!(
        found as usize <= known,
        "it was written by a newer Arena (schema {found}; this one knows {known}) and has been \
         left untouched: upgrade the server, or choose another folder with --data"
    );
    Ok(())
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> anyhow::Result<()> {
    transact(database, Survives::PowerCut, |transaction| {
        for (migration, number) in migrations.iter().zip(1..).skip(version(transaction)? as usize) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", number)?;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_once_each_and_all_or_nothing() {
        let mut database = Connection::open_in_memory().unwrap();
        let (first, second) = ("CREATE TABLE a (x)", "CREATE TABLE b (x)");
        migrate(&mut database, &[first]).unwrap();
        assert!(migrate(&mut database, &[first, second, "NONSENSE"]).is_err());
        assert_eq!(version(&database).unwrap(), 1);
        migrate(&mut database, &[first, second]).unwrap();
        assert_eq!(version(&database).unwrap(), 2);
    }

    #[test]
    fn a_newer_database_is_refused_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("arena.db");
        open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
        let before = std::fs::read(&path).unwrap();
        let error = open(&path).unwrap_err().to_string();
        assert!(error.contains("newer Arena (schema 99"), "{error}");
        assert!(std::fs::read(&path).unwrap() == before);
    }
}
