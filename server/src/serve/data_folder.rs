//! Claiming the data folder, so that one process at a time uses it.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use crate::settings::{Settings, platform_data_dir};
use crate::store::{DATABASE, check_writable, clear_scratch, create_private, scratch};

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
        let lock_path = path.join(LOCK_FILE);
        check_writable(&lock_path)?;
        // Windows cannot lock a file that is open only for appending.
        let lock =
            File::options().read(true).write(true).create(true).truncate(false).open(lock_path);
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                bail!("another server is using {shown}; stop it, or choose another with --data DIR")
            }
            // Some network file systems have no locks.
            Err(TryLockError::Error(error)) => {
                tracing::warn!("cannot lock {shown}, so let no second server use it: {error}");
            }
        }
        clear_scratch(&path).map_err(unusable)?;
        warn_of_data_left_behind(&path);
        Ok(Self { path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A service that kept its data in the platform's folder before it had a state directory would
/// otherwise seem to have lost it.
fn warn_of_data_left_behind(path: &Path) {
    let is_state_directory = std::env::var_os("STATE_DIRECTORY").is_some_and(|it| it == path);
    let earlier = platform_data_dir().filter(|folder| folder.join(DATABASE).exists());
    if let Some(earlier) = earlier.filter(|_| is_state_directory && !path.join(DATABASE).exists()) {
        tracing::warn!(
            "STATE_DIRECTORY is empty, but {} has saves and scores; set dataDir to go on with them",
            earlier.display()
        );
    }
}
