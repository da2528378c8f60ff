//! The packed section of tiles that were first seen or have changed.

use super::bits::{BitReader, BitWriter};
use super::{WireError, section, section::tag};
use crate::TileId;

/// Tiles compared at once while looking for a change.
const CHUNK: usize = 64;
const GAP_ORDER: u32 = 5;
const TILE_ORDER: u32 = 1;

/// Writes how `new` differs from `old`, if it does, and makes `old` the same.
pub(super) fn write(old: &mut [TileId], new: &[TileId], frame: &mut Vec<u8>) {
    if are_same(old, new) {
        return;
    }
    section::write(frame, tag::TILES, |body| {
        let mut bits = BitWriter::new(body);
        let (mut next, mut last_tile) = (0, TileId::UNKNOWN);
        for (chunk, (old, new)) in old.chunks_mut(CHUNK).zip(new.chunks(CHUNK)).enumerate() {
            if are_same(old, new) {
                continue;
            }
            for (offset, &tile) in new.iter().enumerate().filter(|&(i, &tile)| old[i] != tile) {
                let index = (chunk * CHUNK + offset) as u32;
                if !bits.flag(index == next) {
                    bits.number(index - next - 1, GAP_ORDER);
                }
                if !bits.flag(tile == last_tile) {
                    bits.number(tile.0, TILE_ORDER);
                }
                (next, last_tile) = (index + 1, tile);
            }
            old.copy_from_slice(new);
        }
    });
}

/// Whether a known tile has become unknown, which happens only when the level is another.
pub(super) fn are_forgotten(old: &[TileId], new: &[TileId]) -> bool {
    let changed = old.chunks(CHUNK).zip(new.chunks(CHUNK)).filter(|(old, new)| !are_same(old, new));
    let mut pairs = changed.flat_map(|(old, new)| old.iter().zip(new));
    pairs.any(|(old, &new)| new == TileId::UNKNOWN && *old != new)
}

pub(super) fn apply(tiles: &mut [TileId], body: &[u8]) -> Result<(), WireError> {
    let mut bits = BitReader::new(body);
    let (mut index, mut tile) = (0usize, TileId::UNKNOWN);
    while !bits.is_done() {
        if !bits.flag()? {
            index = index.saturating_add(bits.number(GAP_ORDER)?).saturating_add(1);
        }
        if !bits.flag()? {
            tile = TileId(bits.number(TILE_ORDER)?);
        }
        *tiles.get_mut(index).ok_or(WireError::OutOfRange("a tile's place"))? = tile;
        index += 1;
    }
    Ok(())
}

/// Without an early exit, so that it is vectorised; `==` on newtypes compares byte by byte.
fn are_same(old: &[TileId], new: &[TileId]) -> bool {
    old.iter().zip(new).fold(0, |difference, (old, new)| difference | (old.0 ^ new.0)) == 0
}
