//! A replay's file: a header, then gzip members that each stand alone. So a crash costs only the
//! last of them, and no compressor is kept between two.

use std::io::{self, BufRead, Read, Write};

use arena_protocol::Tick;
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

use super::record::Record;
use crate::words::clock_time;

const MAGIC: &[u8; 8] = b"ARENARPL";
const FORMAT_VERSION: u16 = 1;
const HEADER_BYTES: usize = MAGIC.len() + size_of::<u16>();
/// Bounds on what a file can unpack to. The first chunk holds the operator's content.
const MAX_CHUNK_BYTES: u64 = 32 << 20;
const MAX_TOTAL_BYTES: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not an Arena replay")]
    NotAReplay,
    #[error("the replay has format {0}, and this server reads format {FORMAT_VERSION}: upgrade it")]
    NewerFormat(u16),
    #[error("the replay is cut off after {}", moment(*.after))]
    CutOff { after: Tick },
    #[error("the replay is damaged after {}: {cause}", moment(*.after))]
    Damaged { after: Tick, cause: String },
    #[error(
        "the replay was played under rules version {recorded}, and this server has version \
         {current}: it can be watched, but only verified by Arena {release}"
    )]
    OtherRules { recorded: u32, current: u32, release: String },
    #[error("the replay was played with other content")]
    OtherContent,
    #[error("the replay differs from the rules at tick {tick}, in {part}")]
    Differs { tick: Tick, part: &'static str },
}

fn moment(tick: Tick) -> String {
    format!("tick {tick} ({})", clock_time(tick))
}

/// The bytes to append to the file for a chunk of whole records.
pub(crate) fn pack(records: &[u8], is_first: bool) -> io::Result<Vec<u8>> {
    let header =
        if is_first { [&MAGIC[..], &FORMAT_VERSION.to_le_bytes()].concat() } else { vec![] };
    let mut encoder = GzEncoder::new(header, Compression::default());
    encoder.write_all(records)?;
    encoder.finish()
}

/// Why the visitor of a record stopped.
pub(super) enum VisitError {
    Damage(String),
    Other(ReplayError),
}

impl<E: std::error::Error> From<E> for VisitError {
    fn from(error: E) -> Self {
        Self::Damage(error.to_string())
    }
}

/// Visits each record of each intact chunk, and fails unless they make a whole replay.
pub(super) fn read(
    mut file: impl BufRead,
    mut visit: impl FnMut(Record<'_>) -> Result<(), VisitError>,
) -> Result<(), ReplayError> {
    read_header(&mut file)?;
    let (mut frames, mut total, mut has_ended): (Tick, _, _) = (0, 0, false);
    let mut chunk = Vec::new();
    loop {
        let after = frames.saturating_sub(1);
        let damaged = |cause: &str| ReplayError::Damaged { after, cause: cause.to_owned() };
        if file.fill_buf().map_err(|error| damaged(&error.to_string()))?.is_empty() {
            return if has_ended { Ok(()) } else { Err(ReplayError::CutOff { after }) };
        }
        chunk.clear();
        match GzDecoder::new(&mut file).take(MAX_CHUNK_BYTES).read_to_end(&mut chunk) {
            Ok(length) => total += length,
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                return Err(ReplayError::CutOff { after });
            }
            Err(error) => return Err(damaged(&error.to_string())),
        }
        if chunk.len() as u64 == MAX_CHUNK_BYTES || total > MAX_TOTAL_BYTES {
            return Err(damaged("it unpacks to more than a replay can hold"));
        }
        let mut rest = chunk.as_slice();
        while !rest.is_empty() {
            let record = Record::read(&mut rest).ok_or_else(|| damaged("a record is malformed"))?;
            let after = frames.saturating_sub(1);
            frames += Tick::from(matches!(record, Record::Frame(_)));
            has_ended = matches!(record, Record::End);
            visit(record).map_err(|error| match error {
                VisitError::Damage(cause) => ReplayError::Damaged { after, cause },
                VisitError::Other(error) => error,
            })?;
        }
    }
}

/// The length of the header and the chunks up to the first that is cut off or damaged.
pub(super) fn intact_length(file: &[u8]) -> usize {
    let mut rest = file.get(HEADER_BYTES..).unwrap_or_default();
    loop {
        let length = file.len() - rest.len();
        let mut chunk = GzDecoder::new(&mut rest).take(MAX_CHUNK_BYTES);
        if !io::copy(&mut chunk, &mut io::sink()).is_ok_and(|bytes| bytes < MAX_CHUNK_BYTES) {
            return length;
        }
    }
}

fn read_header(file: &mut impl Read) -> Result<(), ReplayError> {
    let (mut magic, mut version) = ([0; 8], [0; 2]);
    if file.read_exact(&mut magic).is_err() || magic != *MAGIC {
        return Err(ReplayError::NotAReplay);
    }
    file.read_exact(&mut version).map_err(|_| ReplayError::CutOff { after: 0 })?;
    match u16::from_le_bytes(version) {
        version if version > FORMAT_VERSION => Err(ReplayError::NewerFormat(version)),
        _ => Ok(()),
    }
}
