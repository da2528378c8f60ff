//! The folder of replays, kept within the operator's budget.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::room::ReplayChunk;

const EXTENSION: &str = "replay";
/// A recording that has been silent for this long belonged to a room that crashed.
const ABANDONED: Duration = Duration::from_secs(86_400);

pub(super) struct Shelf {
    path: PathBuf,
    budget: u64,
    used: u64,
    /// The replays being written, and when each last was. No file is held open.
    recording: HashMap<String, Instant>,
}

struct Shelved {
    id: String,
    bytes: u64,
    written_at: SystemTime,
}

impl Shelf {
    pub fn open(path: PathBuf, budget: u64) -> io::Result<Self> {
        fs::create_dir_all(&path)?;
        let used = scan(&path)?.iter().map(|replay| replay.bytes).sum();
        Ok(Self { path, budget, used, recording: HashMap::new() })
    }

    /// After one failure, the rest of that replay is dropped, so that no file has a gap.
    pub fn append(&mut self, chunk: ReplayChunk) -> io::Result<()> {
        let path = replay_path(&self.path, &chunk.id);
        if let Some(length) = chunk.resume_at {
            File::options().write(true).open(&path)?.set_len(length)?;
        } else if self.recording.remove(&chunk.id).is_none() && !chunk.is_first {
            return Ok(());
        }
        let bytes = chunk.packed()?;
        File::options().append(true).create_new(chunk.is_first).open(path)?.write_all(&bytes)?;
        self.used += bytes.len() as u64;
        if !chunk.is_last {
            self.recording.insert(chunk.id, Instant::now());
        }
        Ok(())
    }

    pub fn remove(&mut self, id: &str) -> io::Result<()> {
        self.recording.remove(id);
        fs::remove_file(replay_path(&self.path, id))
    }

    pub fn has(&self, id: &str) -> bool {
        replay_path(&self.path, id).exists()
    }

    /// Makes a replay survive a power cut.
    pub fn sync(&self, id: &str) -> io::Result<()> {
        File::options().append(true).open(replay_path(&self.path, id))?.sync_all()
    }

    /// With no budget nothing is recorded, and what is there is left alone.
    pub fn is_over_budget(&self) -> bool {
        self.budget > 0 && self.used > self.budget
    }

    /// Deletes the oldest ordinary replays, then famous ones, and last those being written. It
    /// frees a tenth of the budget, so that it seldom runs.
    pub fn make_space(&mut self, famous: &HashSet<String>) -> io::Result<()> {
        self.recording.retain(|_, written_at| written_at.elapsed() < ABANDONED);
        let mut replays = scan(&self.path)?;
        replays.sort_by_cached_key(|Shelved { id, written_at, .. }| {
            (self.recording.contains_key(id), famous.contains(id), *written_at)
        });
        self.used = replays.iter().map(|replay| replay.bytes).sum();
        for Shelved { id, bytes, .. } in replays {
            let is_precious = famous.contains(&id) || self.recording.contains_key(&id);
            if self.used <= if is_precious { self.budget } else { self.budget / 10 * 9 } {
                break;
            }
            fs::remove_file(replay_path(&self.path, &id))?;
            self.recording.remove(&id);
            self.used -= bytes;
        }
        Ok(())
    }
}

pub(super) fn replay_path(shelf: &Path, id: &str) -> PathBuf {
    shelf.join(format!("{id}.{EXTENSION}"))
}

/// A replay that is deleted meanwhile is left out.
pub(super) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for Shelved { id, .. } in scan(from)? {
        let (from, to) = (replay_path(from, &id), replay_path(to, &id));
        // A replay is only ever appended to, so a link is as good as a copy and takes no space.
        match fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Only files that the server named itself are its to count or delete.
fn scan(shelf: &Path) -> io::Result<Vec<Shelved>> {
    let shelved = |entry: io::Result<fs::DirEntry>| {
        let entry = entry.ok()?;
        let id = crate::codes::parse_replay_id(entry.path().file_stem()?.to_str()?)?;
        let file = entry.metadata().ok().filter(|_| entry.path() == replay_path(shelf, &id))?;
        Some(Shelved { id, bytes: file.len(), written_at: file.modified().ok()? })
    };
    Ok(fs::read_dir(shelf)?.filter_map(shelved).collect())
}
