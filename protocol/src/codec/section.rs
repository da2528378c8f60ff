//! Splits a frame into sections, so that a reader can skip those that it does not know.
//!
//! A header is one byte: three bits of tag and five of length. Either field, when all ones, is
//! continued in the bytes that follow.

use super::WireError;

/// The tags of the server's sections. Those below 7 fit in the header, so they are the frequent.
pub(super) mod tag {
    pub const MOTION: u8 = 0;
    pub const VITALS: u8 = 1;
    pub const TILES: u8 = 2;
    pub const ACTOR: u8 = 3;
    pub const EVENT: u8 = 4;
    pub const WARNING: u8 = 5;
    pub const CHECKSUM: u8 = 6;
    pub const SNAPSHOT: u8 = 7;
    pub const HEROES: u8 = 8;
    pub const RUN: u8 = 9;
    pub const OWN: u8 = 10;
    pub const KIT: u8 = 11;
    pub const STATS: u8 = 12;
    pub const GROWTH: u8 = 13;
    pub const ITEMS: u8 = 14;
    pub const OFFER: u8 = 15;
    pub const HERO: u8 = 16;
    pub const LIT: u8 = 17;
    /// A `ServerMessage` has this plus its place in the enum.
    pub const FIRST_MESSAGE: u8 = 128;
}

const LONG_TAG: u8 = 7;
const LONG_LENGTH: u8 = 31;
/// Four bytes of seven bits: 256 MiB.
const MAX_LENGTH_BYTES: usize = 4;

/// Appends a section whose body is whatever `write_body` appends.
pub(super) fn write(frame: &mut Vec<u8>, tag: u8, write_body: impl FnOnce(&mut Vec<u8>)) {
    let header = frame.len();
    frame.push(tag.min(LONG_TAG) << 5);
    if tag >= LONG_TAG {
        frame.push(tag);
    }
    let body = frame.len();
    write_body(frame);
    let length = frame.len() - body;
    frame[header] |= length.min(LONG_LENGTH.into()) as u8;
    if let Some(mut rest) = length.checked_sub(LONG_LENGTH.into()) {
        while rest >= 0x80 {
            frame.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        frame.push(rest as u8);
        let length_bytes = frame.len() - body - length;
        frame[body..].rotate_right(length_bytes);
    }
}

/// Takes the first section off `frame`, as its tag and its body.
pub(super) fn read<'a>(frame: &mut &'a [u8]) -> Result<(u8, &'a [u8]), WireError> {
    let mut next_byte = || frame.split_off_first().copied().ok_or(WireError::Truncated);
    let header = next_byte()?;
    let tag = if header >> 5 == LONG_TAG { next_byte()? } else { header >> 5 };
    let mut length = usize::from(header & LONG_LENGTH);
    if length == usize::from(LONG_LENGTH) {
        for place in 0.. {
            if place == MAX_LENGTH_BYTES {
                return Err(WireError::OutOfRange("a section's length"));
            }
            let byte = next_byte()?;
            length += usize::from(byte & 0x7f) << (7 * place);
            if byte < 0x80 {
                break;
            }
        }
    }
    Ok((tag, frame.split_off(..length).ok_or(WireError::Truncated)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_and_lengths_survive_on_both_sides_of_each_escape() {
        for tag in [0, 6, 7, 255] {
            for length in [0, 30, 31, 158, 159, 70_000] {
                let body: Vec<u8> = (0..length).map(|i| i as u8).collect();
                let mut frame = Vec::new();
                write(&mut frame, tag, |out| out.extend(&body));
                assert_eq!(frame.len() == length + 1, tag < 7 && length < 31);
                let mut rest = &frame[..];
                assert_eq!(read(&mut rest), Ok((tag, &body[..])));
                assert!(rest.is_empty());
                assert_eq!(read(&mut &frame[..frame.len() - 1]), Err(WireError::Truncated));
            }
        }
    }
}
