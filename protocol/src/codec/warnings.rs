//! The packed section of one warning.

use super::bits::{BitReader, BitWriter};
use super::{WireError, section, section::tag};
use crate::{AbilityId, ActorId, Area, Tick, Warning, WarningId};

const ID_ORDER: u32 = 7;
const SMALL_ORDER: u32 = 2;
const WIDE_ORDER: u32 = 5;

pub(super) fn write(warning: &Warning, now: Tick, frame: &mut Vec<u8>) {
    let Warning { id, source, ability, hostile, starts, lands, area } = warning;
    let Area { origin, width, bits: tiles } = area;
    section::write(frame, tag::WARNING, |body| {
        let mut bits = BitWriter::new(body);
        bits.number(id.0, ID_ORDER);
        bits.number(source.0, SMALL_ORDER);
        bits.number(ability.0, WIDE_ORDER);
        bits.flag(*hostile);
        bits.number(now.wrapping_sub(*starts), 0);
        bits.number(lands.wrapping_sub(*starts), WIDE_ORDER);
        bits.pos(*origin);
        bits.number(*width, SMALL_ORDER);
        body.extend(tiles);
    });
}

pub(super) fn read(now: Tick, body: &[u8]) -> Result<Warning, WireError> {
    let mut bits = BitReader::new(body);
    let (id, source) = (WarningId(bits.number(ID_ORDER)?), ActorId(bits.number(SMALL_ORDER)?));
    let (ability, hostile) = (AbilityId(bits.number(WIDE_ORDER)?), bits.flag()?);
    let starts = now.wrapping_sub(bits.number(0)?);
    let lands = starts.wrapping_add(bits.number(WIDE_ORDER)?);
    let (origin, width) = (bits.pos()?, bits.number(SMALL_ORDER)?);
    let area = Area { origin, width, bits: bits.whole_bytes_left().to_vec() };
    Ok(Warning { id, source, ability, hostile, starts, lands, area })
}
