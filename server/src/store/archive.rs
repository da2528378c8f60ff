//! Backups as tar archives. A manifest comes last, so that one which was cut off is known as such.

use std::fs::{self, File};
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{DATABASE, REPLAYS, create_private};

const MANIFEST: &str = "backup.json";
const VERSION: u32 = 1;
/// The start of the names of folders in which a backup or a restore is put together.
pub(crate) const SCRATCH_PREFIX: &str = ".backup-";

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

pub(crate) fn pack(folder: &Path, to: impl Write) -> io::Result<()> {
    let mut archive = tar::Builder::new(to);
    archive.sparse(false);
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            archive.append_dir_all(entry.file_name(), entry.path())?;
        } else {
            archive.append_path_with_name(entry.path(), entry.file_name())?;
        }
    }
    fs::write(folder.join(MANIFEST), serde_json::to_vec(&Manifest { version: VERSION })?)?;
    archive.append_path_with_name(folder.join(MANIFEST), MANIFEST)?;
    archive.into_inner()?.flush()
}

/// Nothing is ever overwritten, and nothing appears at `destination` unless it is whole.
pub(crate) fn save<R: Read>(open: impl FnOnce() -> Result<R>, destination: &Path) -> Result<()> {
    if destination == Path::new("-") {
        ensure!(!io::stdout().is_terminal(), "redirect the archive, as in `backup - > arena.tar`");
        return copy(open()?, io::stdout().lock());
    }
    let shown = destination.display();
    let is_empty_folder = destination.read_dir().is_ok_and(|mut all| all.next().is_none());
    ensure!(is_empty_folder || !destination.exists(), "{shown} exists already; choose a new name");
    let cannot_write = || format!("cannot write {shown}");
    let parent = std::path::absolute(destination)?.with_file_name("");
    let source = open()?;
    if !is_empty_folder && destination.extension().is_some_and(|ending| ending == "tar") {
        let mut file = scratch().tempfile_in(parent).with_context(cannot_write)?;
        copy(source, &mut file)?;
        file.as_file().sync_all().with_context(cannot_write)?;
        file.persist_noclobber(destination).with_context(cannot_write)?;
        return Ok(());
    }
    create_private(destination).with_context(cannot_write)?;
    unpack(source, destination)
}

pub(crate) fn restore(source: &Path, data_dir: &Path) -> Result<()> {
    for entry in data_dir.read_dir()? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        ensure!(
            !name.starts_with(DATABASE) && name != REPLAYS,
            "{} holds data already ({name}); move it away, or restore into an empty folder",
            data_dir.display()
        );
    }
    if source == Path::new("-") {
        return unpack(io::stdin().lock(), data_dir);
    }
    ensure!(!source.is_dir(), "a backup that is a folder needs no restoring: pass it as --data");
    let file = File::open(source).with_context(|| format!("cannot read {}", source.display()))?;
    unpack(BufReader::new(file), data_dir)
}

pub(crate) fn scratch() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(SCRATCH_PREFIX);
    builder
}

fn unpack(source: impl Read, folder: &Path) -> Result<()> {
    let staging = scratch().tempdir_in(folder)?;
    read(source, |entry| {
        if entry.unpack_in(staging.path())? && entry.header().entry_type().is_file() {
            File::options().write(true).open(staging.path().join(entry.path()?))?.sync_all()?;
        }
        Ok(())
    })?;
    for entry in staging.path().read_dir()? {
        let entry = entry?;
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// Checks an archive while passing it on.
fn copy(source: impl Read, to: impl Write) -> Result<()> {
    let mut tee = Tee { source, to };
    read(&mut tee, |_| Ok(()))?;
    io::copy(&mut tee, &mut io::sink())?;
    Ok(tee.to.flush()?)
}

fn read<R: Read>(
    source: R,
    mut take: impl FnMut(&mut tar::Entry<R>) -> io::Result<()>,
) -> Result<()> {
    const BROKEN: &str = "the archive is cut off, or is no backup of Arena";
    let mut archive = tar::Archive::new(source);
    let mut manifest = None;
    for entry in archive.entries()? {
        // The library's message quotes the bytes that it could not read.
        let mut entry = entry.map_err(|error| match error.raw_os_error() {
            Some(_) => error.into(),
            None => anyhow::anyhow!(BROKEN),
        })?;
        let (kind, path) = (entry.header().entry_type(), entry.path()?);
        let is_inside =
            path.components().all(|part| matches!(part, std::path::Component::Normal(_)));
        ensure!(is_inside && (kind.is_file() || kind.is_dir()), BROKEN);
        if path == Path::new(MANIFEST) {
            manifest = serde_json::from_reader(entry.take(1 << 16)).ok();
        } else {
            take(&mut entry).context("cannot unpack the archive")?;
        }
    }
    match manifest {
        Some(Manifest { version: ..=VERSION }) => Ok(()),
        Some(Manifest { version }) => bail!("a backup of version {version} needs a newer server"),
        None => bail!(BROKEN),
    }
}

struct Tee<R, W> {
    source: R,
    to: W,
}

impl<R: Read, W: Write> Read for Tee<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.to.write_all(&buffer[..count])?;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_that_is_cut_off_leaves_nothing_behind() {
        let (data, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::create_dir(data.path().join("replays")).unwrap();
        fs::write(data.path().join("replays/one"), [7; 3000]).unwrap();
        let mut archive = Vec::new();
        pack(data.path(), &mut archive).unwrap();

        let file = out.path().join("arena.tar");
        for length in (0..archive.len() - 1536).step_by(256) {
            assert!(save(|| Ok(&archive[..length]), &file).is_err(), "{length}");
            assert!(unpack(&archive[..length], out.path()).is_err(), "{length}");
            assert_eq!(out.path().read_dir().unwrap().count(), 0);
        }
        save(|| Ok(&archive[..]), &file).unwrap();
        assert_eq!(fs::read(&file).unwrap(), archive);
        assert!(save(|| Ok(&archive[..]), &file).is_err(), "nothing is overwritten");
        restore(&file, out.path()).unwrap();
        assert_eq!(fs::read(out.path().join("replays/one")).unwrap(), [7; 3000]);
        assert!(restore(&file, out.path()).unwrap_err().to_string().contains("holds data"));
    }
}
