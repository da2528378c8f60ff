//! Claiming the data folder, so that one process at a time uses it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use crate::settings::Settings;
use crate::store::archive::{SCRATCH_PREFIX, scratch};
use crate::store::create_private;

const LOCK_FILE: &str = "arena.lock";

/// The system releases the lock with the process, however that ends.
pub(crate) struct DataFolder {
    path: PathBuf,
    _lock: File,
}

impl DataFolder {
    pub fn claim(settings: &Settings) -> Result<Self> {
        let path = settings.data_dir.clone();
        let path = path.context("this user has no data folder; name one with --data DIR")?;
        let shown = path.display();
        let unusable = |error| {
            anyhow!(
                "cannot use {shown} as the data folder: {error}; make it a folder that this user \
                 may write to, or choose another with --data DIR"
            )
        };
        create_private(&path).map_err(unusable)?;
        // Proves that files can be made, which opening an old lock file would not.
        scratch().tempfile_in(&path).map_err(unusable)?;
        let lock = File::options().append(true).create(true).open(path.join(LOCK_FILE));
        let lock = lock.map_err(unusable)?;
        // Any other error comes from a file system without locks.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another server is using {shown}; stop it, or choose another with --data DIR");
        }
        // What a backup left behind when its server was killed.
        for entry in path.read_dir().map_err(unusable)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        Ok(Self { path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}
