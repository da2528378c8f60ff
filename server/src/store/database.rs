//! Opening the database, migrating its schema, and noticing when its file is taken away.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::files::{check_writable, create_private, file_identity, scratch};

/// Only ever appended to. `PRAGMA user_version` counts those that a database has had.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
/// A write that meets another program's lock fails after this long, and is retried like any other.
const BUSY_TIMEOUT: Duration = Duration::from_millis(250);

/// The one connection that writes.
pub(super) struct Database {
    pub connection: Connection,
    path: PathBuf,
    identity: u64,
    log_identities: [Option<u64>; 2],
}

/// What a committed transaction survives.
#[derive(Clone, Copy)]
pub(super) enum Survives {
    Crash,
    PowerCut,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        // SQLite would silently open such a file for reading only.
        for file in [path.to_owned()].into_iter().chain(log_files(path)) {
            check_writable(&file)?;
        }
        // A connection that may write would checkpoint a newer database as it closes.
        if path.exists() {
            check_version(&open_read_only(path)?)?;
        }
        let mut connection = Connection::open(path)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "cache_size", -512)?;
        connection.pragma_update(None, "journal_size_limit", 8 << 20)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        migrate(&mut connection, MIGRATIONS)?;
        let (identity, log_identities) = (file_identity(path)?, log_identities(path));
        Ok(Self { connection, path: path.to_owned(), identity, log_identities })
    }

    pub fn transact<T>(
        &mut self,
        survives: Survives,
        work: impl FnOnce(&Transaction<'_>) -> Result<T>,
    ) -> Result<T> {
        transact(&mut self.connection, survives, work)
    }

    /// Moves the write-ahead log into the file, so that a stopped server leaves one file to copy.
    pub fn checkpoint(&self) -> Result<()> {
        Ok(self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
    }

    /// Writes the file anew if it or one of its log files has been deleted, and returns whether one
    /// had. The open connection can still read all of a deleted file, so nothing is lost.
    pub fn recover_if_deleted(&mut self) -> Result<bool> {
        match file_identity(&self.path) {
            Ok(identity) if identity != self.identity => {
                bail!("{} was replaced while in use; restart the server", self.path.display())
            }
            Ok(_) if log_identities(&self.path) == self.log_identities => return Ok(false),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        let context = format!("{} was deleted, and cannot be written anew", self.path.display());
        self.rewrite().context(context)?;
        Ok(true)
    }

    fn rewrite(&mut self) -> Result<()> {
        let folder = self.path.with_file_name("");
        create_private(&folder)?;
        let copy = scratch().tempfile_in(folder)?.into_temp_path();
        self.connection.backup(rusqlite::MAIN_DB, &copy, None::<fn(_)>)?;
        // The old log would be taken for the new file's.
        for file in log_files(&self.path).into_iter().filter(|file| file.exists()) {
            fs::remove_file(file)?;
        }
        copy.persist(&self.path)?;
        // Closed first, since closing it may delete the log files at its path.
        self.connection = Connection::open_in_memory()?;
        *self = Self::open(&self.path)?;
        Ok(())
    }
}

pub(super) fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// Reads every page of a copy of the database.
pub(super) fn check_integrity(path: &Path) -> Result<()> {
    // Not read-only, which would leave log files beside the copy.
    let copy = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let verdict: String = copy.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "{}", verdict.replace('\n', " "));
    ensure!(version(&copy)? > 0, "it has no tables");
    Ok(())
}

fn log_files(database: &Path) -> [PathBuf; 2] {
    ["db-wal", "db-shm"].map(|extension| database.with_extension(extension))
}

fn log_identities(database: &Path) -> [Option<u64>; 2] {
    log_files(database).map(|file| file_identity(&file).ok())
}

fn transact<T>(
    connection: &mut Connection,
    survives: Survives,
    work: impl FnOnce(&Transaction<'_>) -> Result<T>,
) -> Result<T> {
    let synchronous = match survives {
        Survives::Crash => "NORMAL",
        Survives::PowerCut => "FULL",
    };
    connection.pragma_update(None, "synchronous", synchronous)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let done = work(&transaction)?;
    transaction.commit()?;
    Ok(done)
}

fn version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn check_version(connection: &Connection) -> Result<()> {
    let (found, known) = (version(connection)?, MIGRATIONS.len());
    ensure!(
        found as usize <= known,
        "it was written by a newer Arena (schema {found}; this one knows {known}) and has been \
         left untouched: upgrade the server, or choose another folder with --data"
    );
    Ok(())
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    transact(connection, Survives::PowerCut, |transaction| {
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
        Database::open(&path).unwrap().connection.pragma_update(None, "user_version", 99).unwrap();
        let before = std::fs::read(&path).unwrap();
        let error = Database::open(&path).err().unwrap().to_string();
        assert!(error.contains("newer Arena (schema 99"), "{error}");
        assert!(std::fs::read(&path).unwrap() == before);
    }

    #[test]
    fn version_2_unranks_runs_of_bots_alone_and_keeps_damaged_rows() {
        let mut database = Connection::open_in_memory().unwrap();
        migrate(&mut database, &MIGRATIONS[..1]).unwrap();
        let parties = [r#"[{"bot":true}]"#, r#"[{"bot":true},{"bot":false}]"#, "[{"];
        for (heroes, id) in parties.into_iter().zip(["a", "b", "c"]) {
            let insert = "INSERT INTO results VALUES
                (?, 0, 'arena', 'x', 'X', 'easy', 2, NULL, 1, 1, 1, 1, '7', '[]', ?, 1, 0, 0)";
            database.execute(insert, [id, heroes]).unwrap();
        }
        database.execute("INSERT INTO rooms VALUES ('A', 0, '{')", []).unwrap();
        migrate(&mut database, MIGRATIONS).unwrap();
        let query = "SELECT group_concat(ranked), (SELECT sum(size) FROM result_groups),
            (SELECT count(*) FROM rooms) FROM (SELECT * FROM results ORDER BY id)";
        let found: (String, u32, u32) =
            database.query_row(query, [], |row| row.try_into()).unwrap();
        assert_eq!(found, ("0,1,1".into(), 3, 1));
    }
}
