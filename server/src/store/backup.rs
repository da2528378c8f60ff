//! Taking a backup of a data folder that is being served.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::archive::{self, Packer};
use super::fault::{Fault, with_advice};
use super::files::{DATABASE, REPLAYS, create_private, scratch};
use super::{Store, database, replays};

/// The largest database that is copied into memory when no disk has space for the copy.
const MAX_BYTES_IN_MEMORY: i64 = 256 << 20;

/// The database as it was at one moment, and where the replays are.
pub(crate) struct Snapshot {
    database: DatabaseCopy,
    replays: Option<PathBuf>,
}

enum DatabaseCopy {
    File(tempfile::TempDir),
    Memory(Vec<u8>),
}

impl Store {
    /// Holds every earlier write that the disk has taken. Play and writes go on meanwhile.
    pub async fn snapshot(&self, with_replays: bool) -> Result<Snapshot> {
        self.ask(|writer| writer.folder.recover()).await??;
        let folder = self.path.clone();
        let database = tokio::task::spawn_blocking(move || copy_database(&folder)).await?;
        let database = self.count_failure(database)?;
        Ok(Snapshot { database, replays: with_replays.then(|| self.path.join(REPLAYS)) })
    }
}

impl Snapshot {
    /// Blocks. A replay that is deleted meanwhile is left out.
    pub fn pack(self, to: impl Write) -> Result<()> {
        let mut packer = Packer::new(to);
        match &self.database {
            DatabaseCopy::Memory(bytes) => packer.add(DATABASE, bytes.len() as u64, &bytes[..])?,
            DatabaseCopy::File(folder) => {
                let file = File::open(folder.path().join(DATABASE))?;
                packer.add(DATABASE, file.metadata()?.len(), file)?;
            }
        }
        drop(self.database);
        if let Some(folder) = &self.replays {
            packer.add_folder(REPLAYS)?;
            for replay in replays::scan(folder)? {
                // Read whole, since the file may grow while it is being packed.
                let bytes = match fs::read(replays::replay_path(folder, &replay.id)) {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    bytes => bytes?,
                };
                let name = replays::replay_path(Path::new(REPLAYS), &replay.id);
                packer.add(name, bytes.len() as u64, &bytes[..])?;
            }
        }
        Ok(packer.finish()?)
    }

    /// Blocks. The file appears only once it has been written in `workspace`, read back and found
    /// sound. That folder is this call's alone, and is deleted.
    pub fn save_checked(self, path: &Path, workspace: &Path) -> Result<()> {
        // What a killed server left there.
        _ = fs::remove_dir_all(workspace);
        create_private(workspace)?;
        let save = || {
            let mut file = scratch().tempfile_in(workspace)?;
            self.pack(BufWriter::new(&mut file))?;
            file.as_file().sync_all()?;
            archive::check(file.path(), workspace)?;
            file.persist_noclobber(path)?;
            Ok(())
        };
        let saved = save().map_err(with_advice);
        _ = fs::remove_dir(workspace);
        saved
    }
}

/// A full disk is when a backup is wanted most, so the copy goes wherever there is space.
fn copy_database(folder: &Path) -> Result<DatabaseCopy> {
    let mut source = database::open_read_only(&folder.join(DATABASE))?;
    for place in [folder, &std::env::temp_dir()] {
        match copy_into(&source, place) {
            Err(error) if Fault::of(&error) != Fault::Damaged => {
                tracing::debug!(?place, "cannot copy the database there: {error:#}");
            }
            copy => return copy.map(DatabaseCopy::File),
        }
    }
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = source.query_row(size, [], |row| row.get(0))?;
    ensure!(
        bytes <= MAX_BYTES_IN_MEMORY,
        "neither the data folder nor the temporary folder has {bytes} bytes of space for a copy \
         of the database"
    );
    Ok(DatabaseCopy::Memory(source.serialize(rusqlite::MAIN_DB)?.to_vec()))
}

fn copy_into(source: &Connection, place: &Path) -> Result<tempfile::TempDir> {
    let staging = scratch().tempdir_in(place)?;
    let file = staging.path().join(DATABASE);
    // SQLite would let everybody read a file that it makes, and the temporary folder is shared.
    scratch().tempfile_in(&staging)?.persist(&file)?;
    source.execute("VACUUM INTO ?", [file.to_str().context("the path is not valid Unicode")?])?;
    Ok(staging)
}
