//! The names in a data folder, and what differs between file systems.

use std::path::Path;
use std::{fs, io};

use anyhow::{Result, anyhow};

pub(crate) const DATABASE: &str = "arena.db";
pub(super) const REPLAYS: &str = "replays";
/// Starts the name of every temporary file and folder, so that a later start can clear them away.
const SCRATCH_PREFIX: &str = ".backup-";

/// The database holds seat tokens, so a new folder is its owner's alone.
pub(crate) fn create_private(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub(crate) fn scratch() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(SCRATCH_PREFIX);
    builder
}

/// Deletes the temporary files that a killed server left in a folder of its own.
pub(crate) fn clear_scratch(folder: &Path) -> io::Result<()> {
    for entry in folder.read_dir()?.flatten() {
        if entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX) {
            _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
        }
    }
    Ok(())
}

/// Fails if the file or folder exists and this user may not write to it.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    let attempt = match path.is_dir() {
        true => scratch().tempfile_in(path).map(drop),
        false => fs::File::options().write(true).open(path).map(drop),
    };
    match attempt {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Err(anyhow!(
            "this user may not write to {}, whose owner is {}; make it writable for this user, or \
             run the server as its owner",
            path.display(),
            owner(path).unwrap_or_else(|| "unknown".into())
        )),
        _ => Ok(()),
    }
}

/// A number that changes when another file takes this one's path.
#[cfg(unix)]
pub(super) fn file_identity(path: &Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::ino(&path.metadata()?))
}

/// Windows lets nobody replace a file that is open.
#[cfg(not(unix))]
pub(super) fn file_identity(path: &Path) -> io::Result<u64> {
    path.metadata().map(|_| 0)
}

#[cfg(unix)]
fn owner(path: &Path) -> Option<String> {
    let uid = std::os::unix::fs::MetadataExt::uid(&path.metadata().ok()?).to_string();
    let users = fs::read_to_string("/etc/passwd").unwrap_or_default();
    let user = users.lines().find(|line| line.split(':').nth(2) == Some(&uid));
    Some(match user.and_then(|line| line.split(':').next()) {
        Some(name) => format!("{name} (uid {uid})"),
        None => format!("uid {uid}"),
    })
}

#[cfg(not(unix))]
fn owner(_: &Path) -> Option<String> {
    Some("shown in its properties".into())
}
