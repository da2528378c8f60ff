//! The sprites that packs bring: PNG files, each a row of square frames, named by a content key.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::Path;

use arena_protocol::Catalogue;
use arena_sim::Content;
use arena_sim::yaml::{Error, find_name};
use bytes::Bytes;

use super::sources::read_file;

const MAX_SPRITES: usize = 256;
const MAX_FILE_BYTES: usize = 256 << 10;
const MAX_TOTAL_BYTES: usize = 8 << 20;
const FRAME_PIXELS: RangeInclusive<u32> = 8..=128;
const MAX_FRAMES: u32 = 16;

/// By the key of what each one draws.
#[derive(Default, PartialEq)]
pub(crate) struct Sprites(BTreeMap<String, Sprite>);

#[derive(PartialEq)]
pub(crate) struct Sprite {
    pub file: String,
    pub png: Bytes,
    /// The side of a frame, in pixels.
    pub size: u32,
    pub frames: u32,
    /// Changes with the picture, so that browsers may cache it for good.
    pub version: String,
    /// The files of earlier packs whose place this one took.
    pub replaces: Vec<String>,
}

impl Sprites {
    pub fn get(&self, key: &str) -> Option<&Sprite> {
        self.0.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Sprite)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns why the file was left unread, if it names nothing in `content`.
    pub(super) fn add(
        &mut self,
        name: &str,
        path: &Path,
        file: &str,
        content: &Content,
    ) -> Result<Option<String>, Error> {
        let keys = drawable_keys(content.catalogue());
        let key = match find_name("content key", name, &keys) {
            Ok(index) => keys[index],
            Err(message) => return Ok(Some(format!("it is named after an {message}"))),
        };
        let png = read_file(path)?;
        let (size, frames) = check_png(&png).map_err(|why| Error::in_file(file, why))?;
        let mut hasher = DefaultHasher::new();
        png.hash(&mut hasher);
        let replaces = self.0.remove(key).map(|old| [old.replaces, vec![old.file]].concat());
        let sprite = Sprite {
            file: file.to_owned(),
            png: png.into(),
            size,
            frames,
            version: format!("{:016x}", hasher.finish()),
            replaces: replaces.unwrap_or_default(),
        };
        self.0.insert(key.to_owned(), sprite);
        let bytes: usize = self.0.values().map(|sprite| sprite.png.len()).sum();
        if self.0.len() > MAX_SPRITES || bytes > MAX_TOTAL_BYTES {
            let limits = format!("{MAX_SPRITES} files and {} MiB", MAX_TOTAL_BYTES >> 20);
            return Err(Error::in_file(file, format!("sprites are limited to {limits} in all")));
        }
        Ok(None)
    }
}

fn drawable_keys(catalogue: &Catalogue) -> Vec<&str> {
    let Catalogue {
        tiles,
        actors,
        shots,
        abilities,
        statuses,
        classes,
        races,
        perks,
        bosses,
        oaths,
        ..
    } = catalogue;
    let entries = (tiles.iter().map(|kind| &kind.entry))
        .chain(actors.iter().map(|kind| &kind.entry))
        .chain(shots.iter().map(|kind| &kind.entry))
        .chain(abilities.iter().map(|kind| &kind.entry))
        .chain(classes.iter().map(|kind| &kind.entry))
        .chain([statuses, races, perks, bosses, oaths].into_iter().flatten());
    entries.map(|entry| entry.key.as_str()).collect()
}

/// Returns the side of a frame and the number of frames. The size is checked before any pixel is
/// decoded.
pub fn check_png(bytes: &[u8]) -> Result<(u32, u32), String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("a sprite is limited to {} KiB", MAX_FILE_BYTES >> 10));
    }
    let broken = |error| format!("it is not a whole PNG file ({error})");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if !FRAME_PIXELS.contains(&height) || width % height != 0 || width / height > MAX_FRAMES {
        let (least, most) = (FRAME_PIXELS.start(), FRAME_PIXELS.end());
        return Err(format!(
            "expected one row of 1 to {MAX_FRAMES} square frames of {least} to {most} pixels, \
             found {width} by {height} pixels"
        ));
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    while reader.next_row().map_err(broken)?.is_some() {}
    Ok((height, width / height))
}
