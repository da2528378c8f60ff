//! Proves that a client's View is the server's: FNV-1a over the plain form of its parts.

use std::io::{self, Write};

use super::{WireError, plain, section::tag};
use crate::View;

/// A bit for each part of a View, from `terrain` to `gauges`. A later version that adds a part
/// sends a second checksum, and readers that lack the part pass over that one.
const ALL_PARTS: u8 = 0x7f;

pub(super) fn write(view: &View, frame: &mut Vec<u8>) {
    plain::write_section(frame, tag::CHECKSUM, &(ALL_PARTS, of(view, ALL_PARTS).to_le_bytes()));
}

pub(super) fn differs(view: &View, body: &[u8]) -> Result<bool, WireError> {
    if body.first().is_some_and(|parts| parts & !ALL_PARTS != 0) {
        return Ok(false);
    }
    let (parts, sum) = plain::from_server(body)?;
    Ok(of(view, parts) != u32::from_le_bytes(sum))
}

fn of(view: &View, parts: u8) -> u32 {
    let View { tick, terrain, actors, heroes, shots, warnings, run, gauges } = view;
    let writers: [&dyn Fn(&mut Fnv); 7] = [
        &|sum| plain::encode(terrain, sum),
        &|sum| plain::encode(actors, sum),
        &|sum| plain::encode(heroes, sum),
        &|sum| plain::encode(shots, sum),
        &|sum| plain::encode(warnings, sum),
        &|sum| plain::encode(run, sum),
        &|sum| plain::encode(gauges, sum),
    ];
    let mut sum = Fnv(0x811c_9dc5);
    plain::encode(tick, &mut sum);
    for (bit, write_part) in writers.iter().enumerate() {
        if parts >> bit & 1 == 1 {
            write_part(&mut sum);
        }
    }
    sum.0
}

struct Fnv(u32);

impl Write for Fnv {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write(bytes).map(drop)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
