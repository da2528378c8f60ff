//! The folder of replay files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Context;

use super::files::{check_writable, clear_scratch, scratch};
use crate::codes::parse_replay_id;
use crate::room::ReplayChunk;

const EXTENSION: &str = "replay";
/// A recording that has had no chunk for this long is no longer protected from eviction.
const ABANDONED: Duration = Duration::from_secs(86_400);

pub(super) struct ReplayStore {
    path: PathBuf,
    /// The size of all files. Only a scan makes it exact.
    pub used_bytes: u64,
    /// The replays being written. No file is held open.
    recordings: HashMap<String, Recording>,
}

struct Recording {
    /// Up to the end of the last whole chunk. A failed write may have left more in the file.
    length: u64,
    written_at: Instant,
}

pub(super) struct ReplayFile {
    pub id: String,
    pub bytes: u64,
    pub modified: SystemTime,
}

/// The file of a replay that was being written has gone, so there is no use in trying again.
#[derive(Debug, thiserror::Error)]
#[error("the file of replay {0} was deleted while it was being written")]
pub(super) struct ReplayGone(String);

impl ReplayStore {
    pub fn open(path: PathBuf) -> anyhow::Result<Self> {
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        check_writable(&path)?;
        clear_scratch(&path)?;
        let mut store = Self { path, used_bytes: 0, recordings: HashMap::new() };
        store.scan()?;
        Ok(store)
    }

    /// Makes the folder again if it has been deleted, and returns whether it had.
    pub fn recover_if_deleted(&mut self) -> io::Result<bool> {
        if self.path.is_dir() {
            return Ok(false);
        }
        self.used_bytes = 0;
        fs::create_dir_all(&self.path).map(|()| true)
    }

    /// Can be repeated after a failure. The chunks of a stopped recording are dropped, so that no
    /// file has a gap.
    pub fn append(&mut self, chunk: &ReplayChunk) -> anyhow::Result<()> {
        let recorded = self.recordings.get(&chunk.id).map(|recording| recording.length);
        let Some(start) = chunk.resume_at.or(chunk.is_first.then_some(0)).or(recorded) else {
            return Ok(());
        };
        let path = replay_path(&self.path, &chunk.id);
        let mut file = match File::options().write(true).create(start == 0).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && start > 0 => {
                return Err(ReplayGone(chunk.id.clone()).into());
            }
            file => file?,
        };
        let (before, bytes) = (file.metadata()?.len(), chunk.packed()?);
        anyhow::ensure!(before >= start, ReplayGone(chunk.id.clone()));
        if before > start {
            file.set_len(start)?;
        }
        file.seek(SeekFrom::Start(start))?;
        file.write_all(&bytes)?;
        self.used_bytes += bytes.len() as u64;
        if chunk.is_last {
            self.stop_recording(&chunk.id);
        } else {
            let (length, written_at) = (start + bytes.len() as u64, Instant::now());
            self.recordings.insert(chunk.id.clone(), Recording { length, written_at });
        }
        Ok(())
    }

    pub fn stop_recording(&mut self, id: &str) {
        self.recordings.remove(id);
    }

    pub fn is_recording(&self, id: &str) -> bool {
        self.recordings.get(id).is_some_and(|recording| recording.written_at.elapsed() < ABANDONED)
    }

    /// Makes a replay survive a power cut.
    pub fn sync(&self, id: &str) -> io::Result<()> {
        File::options().write(true).open(replay_path(&self.path, id))?.sync_all()
    }

    /// An id that names no file is no error.
    pub fn delete(&mut self, id: &str) -> io::Result<()> {
        self.stop_recording(id);
        let Some(path) = existing_path(&self.path, id) else { return Ok(()) };
        let bytes = path.metadata()?.len();
        fs::remove_file(path)?;
        self.used_bytes = self.used_bytes.saturating_sub(bytes);
        Ok(())
    }

    /// Replaces the file, if there is one, with a copy in which players have their new names.
    pub fn rename_players(&mut self, id: &str, renames: &[(String, String)]) -> anyhow::Result<()> {
        let path = existing_path(&self.path, id).filter(|_| !renames.is_empty());
        let Some(path) = path else { return Ok(()) };
        let mut bytes = fs::read(&path)?;
        for (old, new) in renames {
            bytes = crate::replay::rename_player(&bytes, old, new)?;
        }
        let mut copy = scratch().tempfile_in(&self.path)?;
        copy.write_all(&bytes)?;
        copy.as_file().set_permissions(path.metadata()?.permissions())?;
        copy.as_file().sync_all()?;
        copy.persist(path)?;
        if let Some(recording) = self.recordings.get_mut(id) {
            recording.length = bytes.len() as u64;
        }
        Ok(())
    }

    pub fn scan(&mut self) -> io::Result<Vec<ReplayFile>> {
        let files = scan(&self.path)?;
        self.used_bytes = files.iter().map(|file| file.bytes).sum();
        Ok(files)
    }
}

pub(super) fn replay_path(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}.{EXTENSION}"))
}

/// Safe for an id from anywhere: only one that the server could have made names a file.
pub(super) fn existing_path(folder: &Path, id: &str) -> Option<PathBuf> {
    Some(replay_path(folder, &parse_replay_id(id)?)).filter(|path| path.exists())
}

/// Only files that the server named itself are its to count or delete.
pub(super) fn scan(folder: &Path) -> io::Result<Vec<ReplayFile>> {
    let replay = |entry: io::Result<fs::DirEntry>| {
        let entry = entry.ok()?;
        let id = parse_replay_id(entry.path().file_stem()?.to_str()?)?;
        let file = entry.metadata().ok().filter(|_| entry.path() == replay_path(folder, &id))?;
        Some(ReplayFile { id, bytes: file.len(), modified: file.modified().ok()? })
    };
    Ok(fs::read_dir(folder)?.filter_map(replay).collect())
}
