//! The part of a replay that a client watches. It needs no rules, so it outlives them.

use std::io::BufRead;

use super::file::{ReplayError, read};
use super::record::Record;

pub struct Watchable {
    /// Each frame after its length, which is four bytes, little-endian.
    pub frames: Vec<u8>,
    /// Why the frames stop early, if they do.
    pub problem: Option<ReplayError>,
}

/// Fails only if there is nothing at all to watch.
pub fn watch(file: impl BufRead) -> Result<Watchable, ReplayError> {
    let mut frames = Vec::new();
    let whole = read(file, |record| {
        if let Record::Frame(frame) = record {
            frames.extend_from_slice(&(frame.len() as u32).to_le_bytes());
            frames.extend_from_slice(frame);
        }
        Ok(())
    });
    match whole {
        Err(error) if frames.is_empty() => Err(error),
        _ => Ok(Watchable { frames, problem: whole.err() }),
    }
}
