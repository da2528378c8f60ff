//! What is kept from one start to the next: the name, the server and the seat to go back to.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory {
    pub name: String,
    pub server: String,
    pub seat: Option<KeptSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct KeptSeat {
    pub code: String,
    pub token: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    memory: Memory,
}

/// Locked while the client runs. A second client then remembers nothing, and so is a second player
/// instead of taking the first one's seat. Play never depends on this file, so its errors pass.
pub(super) struct MemoryFile(Option<File>);

impl MemoryFile {
    pub fn open() -> Self {
        let folders = super::config::folders();
        Self(folders.and_then(|folders| open_locked(folders.data_local_dir()).ok()))
    }

    pub fn read(&mut self) -> Option<Memory> {
        let mut text = String::new();
        self.0.as_mut()?.read_to_string(&mut text).ok()?;
        let version = serde_json::from_str::<serde_json::Value>(&text).ok()?["version"].as_u64()?;
        if version > VERSION.into() {
            // A newer client's file is left as it is.
            self.0 = None;
            return None;
        }
        serde_json::from_str(&text).ok().map(|stored: Stored| stored.memory)
    }

    pub fn write(&mut self, memory: &Memory) {
        let stored = Stored { version: VERSION, memory: memory.clone() };
        let overwrite = |file: &mut File| {
            let bytes = serde_json::to_vec(&stored)?;
            file.rewind()?;
            file.write_all(&bytes)?;
            file.set_len(bytes.len() as u64)
        };
        self.0.as_mut().map(overwrite);
    }
}

fn open_locked(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // The token is a secret.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(folder.join("last-room.json"))?;
    file.try_lock()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_and_rewritten_by_one_client_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let open = || MemoryFile(open_locked(folder.path()).ok());
        let sample = include_str!("tests/last-room-v1.json");
        fs::write(folder.path().join("last-room.json"), sample).unwrap();
        let mut first = open();
        let memory = first.read().unwrap();
        assert_eq!(memory.seat, Some(KeptSeat { code: "ABCDEF".into(), token: "secret".into() }));
        assert_eq!(open().read(), None);
        let shorter = Memory { seat: None, ..memory };
        first.write(&shorter);
        drop(first);
        assert_eq!(open().read(), Some(shorter));
    }
}
