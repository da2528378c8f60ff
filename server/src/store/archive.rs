//! Backups as tar archives. A manifest comes last, so that one which was cut off is known as such.

use std::fs::{self, File};
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::database::check_integrity;
use super::files::{DATABASE, REPLAYS, create_private, scratch};

const MANIFEST: &str = "backup.json";
const VERSION: u32 = 2;
const BROKEN: &str = "the archive is cut off, or is no backup of Arena";
/// How an archive starts once `>` in Windows PowerShell has saved it as text: a UTF-16 or UTF-8 mark.
const TEXT_MARKS: [[u8; 2]; 2] = [[0xFF, 0xFE], [0xEF, 0xBB]];

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

pub(super) struct Packer<W: Write>(tar::Builder<W>);

impl<W: Write> Packer<W> {
    pub fn new(to: W) -> Self {
        Self(tar::Builder::new(to))
    }

    pub fn add(&mut self, name: impl AsRef<Path>, size: u64, bytes: impl Read) -> io::Result<()> {
        self.0.append_data(&mut header(tar::EntryType::Regular, 0o644, size), name, bytes)
    }

    pub fn add_folder(&mut self, name: &str) -> io::Result<()> {
        self.0.append_data(&mut header(tar::EntryType::Directory, 0o755, 0), name, io::empty())
    }

    pub fn finish(mut self) -> io::Result<()> {
        let manifest = serde_json::to_vec(&Manifest { version: VERSION })?;
        self.add(MANIFEST, manifest.len() as u64, &manifest[..])?;
        self.0.into_inner()?.flush()
    }
}

fn header(kind: tar::EntryType, mode: u32, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(kind);
    header.set_mode(mode);
    header.set_size(size);
    header.set_uid(0);
    header.set_gid(0);
    header.set_mtime(crate::room::Now::read().unix_seconds);
    header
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
    unpack(open(source)?, data_dir)
}

/// Reads a whole archive and every page of its database, which is put into `scratch_dir` for that.
/// Returns how many replays it has.
pub(crate) fn check(source: &Path, scratch_dir: &Path) -> Result<usize> {
    let staging = scratch().tempdir_in(scratch_dir);
    let staging = staging.with_context(|| format!("cannot write to {}", scratch_dir.display()))?;
    let mut replays = 0;
    read(open(source)?, |entry| {
        let is_database = entry.path()? == Path::new(DATABASE);
        replays += usize::from(!is_database && entry.header().entry_type().is_file());
        if is_database { entry.unpack_in(staging.path()).map(drop) } else { Ok(()) }
    })?;
    check_database(staging.path())?;
    Ok(replays)
}

fn open(source: &Path) -> Result<Box<dyn Read>> {
    if source == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!source.is_dir(), "a backup that is a folder needs no restoring: pass it as --data");
    let file = File::open(source).with_context(|| format!("cannot read {}", source.display()))?;
    Ok(Box::new(BufReader::new(file)))
}

fn check_database(folder: &Path) -> Result<()> {
    check_integrity(&folder.join(DATABASE)).context("the archive's database is missing or damaged")
}

fn unpack(source: impl Read, folder: &Path) -> Result<()> {
    let staging = scratch().tempdir_in(folder)?;
    read(source, |entry| {
        if entry.unpack_in(staging.path())? && entry.header().entry_type().is_file() {
            File::options().write(true).open(staging.path().join(entry.path()?))?.sync_all()?;
        }
        Ok(())
    })?;
    check_database(staging.path())?;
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
    mut source: R,
    mut take: impl FnMut(&mut tar::Entry<io::Chain<io::Cursor<[u8; 2]>, R>>) -> io::Result<()>,
) -> Result<()> {
    let mut start = [0; 2];
    source.read_exact(&mut start).context(BROKEN)?;
    ensure!(
        !TEXT_MARKS.contains(&start),
        "the archive was saved as text, as `>` does in Windows PowerShell, and cannot be restored; \
         take the backup again, and redirect it inside `cmd /c`"
    );
    let mut archive = tar::Archive::new(io::Cursor::new(start).chain(source));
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

    fn archive_of(database: &[u8]) -> Vec<u8> {
        let mut archive = Vec::new();
        let mut packer = Packer::new(&mut archive);
        packer.add(DATABASE, database.len() as u64, database).unwrap();
        packer.add("replays/one", 3000, &[7; 3000][..]).unwrap();
        packer.finish().unwrap();
        archive
    }

    fn database() -> Vec<u8> {
        let mut database = rusqlite::Connection::open_in_memory().unwrap();
        database.execute_batch("CREATE TABLE a (x); PRAGMA user_version = 1").unwrap();
        database.serialize(rusqlite::MAIN_DB).unwrap().to_vec()
    }

    #[test]
    fn an_archive_that_is_cut_off_leaves_nothing_behind() {
        let (archive, out) = (archive_of(&database()), tempfile::tempdir().unwrap());
        let file = out.path().join("arena.tar");
        for length in (0..archive.len() - 1536).step_by(256) {
            assert!(save(|| Ok(&archive[..length]), &file).is_err(), "{length}");
            assert!(unpack(&archive[..length], out.path()).is_err(), "{length}");
            assert_eq!(out.path().read_dir().unwrap().count(), 0);
        }
        save(|| Ok(&archive[..]), &file).unwrap();
        assert_eq!(fs::read(&file).unwrap(), archive);
        assert!(save(|| Ok(&archive[..]), &file).is_err(), "nothing is overwritten");
        assert_eq!(check(&file, out.path()).unwrap(), 1);
        restore(&file, out.path()).unwrap();
        assert_eq!(fs::read(out.path().join("replays/one")).unwrap(), [7; 3000]);
        assert!(restore(&file, out.path()).unwrap_err().to_string().contains("holds data"));
    }

    #[test]
    fn an_archive_saved_as_text_or_with_a_damaged_database_fails_its_check() {
        let whole = archive_of(&database());
        let text = format!("\u{FEFF}{}", String::from_utf8_lossy(&whole));
        let mut damaged = database();
        damaged[4096..].fill(0xFF);
        let cases = [
            (text.encode_utf16().flat_map(u16::to_le_bytes).collect(), "PowerShell"),
            (archive_of(&damaged), "database is missing or damaged"),
        ];
        for (archive, cause) in cases {
            let out = tempfile::tempdir().unwrap();
            let file = out.path().join("arena.tar");
            fs::write(&file, archive).unwrap();
            assert!(check(&file, out.path()).unwrap_err().to_string().contains(cause));
            assert!(restore(&file, out.path()).unwrap_err().to_string().contains(cause));
            assert_eq!(out.path().read_dir().unwrap().count(), 1);
        }
    }
}
