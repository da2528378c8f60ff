//! Everything that is not packed by hand. This is the only module that names bincode.

use std::io::Write;

use bincode::config::standard;
use serde::{Serialize, de::DeserializeOwned};

use super::{WireError, section};

/// Caps on what one section may make a reader allocate, whatever lengths it claims.
pub(super) const FROM_CLIENT: usize = 16 << 10;
pub(super) const FROM_SERVER: usize = 8 << 20;

pub(super) fn encode(value: &impl Serialize, out: &mut impl Write) {
    bincode::serde::encode_into_std_write(value, out, standard())
        .expect("protocol types are plain data, and are written to memory");
}

pub(super) fn write_section(frame: &mut Vec<u8>, tag: u8, value: &impl Serialize) {
    section::write(frame, tag, |body| encode(value, body));
}

/// Reads a value that fills `body` exactly.
pub(super) fn decode<T: DeserializeOwned, const LIMIT: usize>(body: &[u8]) -> Result<T, WireError> {
    match bincode::serde::decode_from_slice(body, standard().with_limit::<LIMIT>()) {
        Ok((value, read)) if read == body.len() => Ok(value),
        Ok((_, read)) => Err(WireError::TrailingBytes(body.len() - read)),
        Err(bincode::error::DecodeError::UnexpectedEnd { .. }) => Err(WireError::Truncated),
        Err(bincode::error::DecodeError::LimitExceeded) => Err(WireError::OutOfRange("a length")),
        Err(error) => Err(WireError::Malformed(error.to_string())),
    }
}

pub(super) fn from_server<T: DeserializeOwned>(body: &[u8]) -> Result<T, WireError> {
    decode::<T, FROM_SERVER>(body)
}
