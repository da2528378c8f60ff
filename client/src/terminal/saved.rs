//! `last-room.json`: what is kept from one start to the next, such as the seat to go back to.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

/// Version 2 added `devices` and what follows it. A client of version 1 would drop them.
const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Saved {
    pub name: String,
    pub server: String,
    pub seat: Option<SavedSeat>,
    /// By each server's page, the random secret by which it knows this player and their feats.
    #[serde(default)]
    pub devices: BTreeMap<String, String>,
    /// True until the player has finished a run.
    #[serde(default)]
    pub is_first_time: bool,
    #[serde(default)]
    pub assist: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedSeat {
    pub code: String,
    pub token: String,
    /// The seat cannot be continued. The token is still sent, so that the room knows the player.
    #[serde(default)]
    pub was_kicked: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    saved: Saved,
}

/// Locked while the client runs. A second client then saves nothing, and so is a second player
/// instead of taking the first one's seat. Play never depends on this file, so errors are ignored.
pub(crate) struct SaveFile(Option<File>);

impl SaveFile {
    pub fn open() -> Self {
        let folders = super::config::folders();
        Self(folders.and_then(|folders| open_locked(folders.data_local_dir()).ok()))
    }

    pub fn read(&mut self) -> Option<Saved> {
        let mut text = String::new();
        self.0.as_mut()?.read_to_string(&mut text).ok()?;
        let version = serde_json::from_str::<serde_json::Value>(&text).ok()?["version"].as_u64()?;
        if version > VERSION.into() {
            // A newer client's file is left as it is.
            self.0 = None;
            return None;
        }
        serde_json::from_str(&text).ok().map(|stored: Stored| stored.saved)
    }

    pub fn write(&mut self, saved: &Saved) {
        let stored = Stored { version: VERSION, saved: saved.clone() };
        let overwrite = |file: &mut File| {
            let mut bytes = serde_json::to_vec(&stored)?;
            let length = bytes.len();
            // Spaces cover the old end, so the file is whole even if it is never cut short.
            bytes.resize(length.max(file.metadata()?.len() as usize), b' ');
            file.rewind()?;
            file.write_all(&bytes)?;
            file.set_len(length as u64)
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
        let open = || SaveFile(open_locked(folder.path()).ok());
        let sample = include_str!("tests/last-room-v1.json");
        fs::write(folder.path().join("last-room.json"), sample).unwrap();
        let mut first = open();
        let saved = first.read().unwrap();
        let seat = SavedSeat { code: "ABCDEF".into(), token: "secret".into(), was_kicked: false };
        assert_eq!((&saved.seat, saved.is_first_time), (&Some(seat), false));
        assert_eq!(open().read(), None);
        let shorter = Saved { seat: None, ..saved };
        first.write(&shorter);
        drop(first);
        assert_eq!(open().read(), Some(shorter));
    }

    #[test]
    fn version_2_is_read_whole_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("last-room.json");
        let rewritten = |text: &str| {
            fs::write(&path, text).unwrap();
            let mut file = SaveFile(open_locked(folder.path()).ok());
            let saved = file.read().unwrap_or_default();
            file.write(&saved);
            drop(file);
            fs::read_to_string(&path).unwrap()
        };
        let sample = include_str!("tests/last-room-v2.json").trim_end();
        assert_eq!(rewritten(sample), sample);
        assert_eq!(rewritten(r#"{"version":3}"#), r#"{"version":3}"#);
    }
}
