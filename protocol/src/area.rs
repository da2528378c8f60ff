//! A set of tiles, small on the wire and quick to ask.

use serde::{Deserialize, Serialize};

use crate::Pos;

/// One bit a tile of the bounding box, row by row, lowest bit first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Area {
    pub(crate) origin: Pos,
    pub(crate) width: u8,
    pub(crate) bits: Vec<u8>,
}

impl Area {
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let (dx, dy) = self.origin.delta_to(pos);
        if dx < 0 || dy < 0 || dx >= i32::from(self.width) {
            return false;
        }
        let bit = (dy * i32::from(self.width) + dx) as usize;
        self.bits.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    /// Row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        let width = usize::from(self.width.max(1));
        (0..self.bits.len() * 8)
            .filter(|bit| self.bits[bit / 8] >> (bit % 8) & 1 == 1)
            .map(move |bit| self.origin.offset((bit % width) as i32, (bit / width) as i32))
    }
}

impl FromIterator<Pos> for Area {
    fn from_iter<I: IntoIterator<Item = Pos>>(tiles: I) -> Self {
        // No level has a column 255, and leaving it out keeps the width within a byte.
        let tiles: Vec<Pos> = tiles.into_iter().filter(|pos| pos.x < u8::MAX).collect();
        let Some(&first) = tiles.first() else { return Self::default() };
        let origin = tiles.iter().fold(first, |a, b| Pos::new(a.x.min(b.x), a.y.min(b.y)));
        let width = tiles.iter().fold(0, |width, pos| width.max(pos.x - origin.x + 1));
        let mut bits = Vec::new();
        for pos in tiles {
            let (dx, dy) = origin.delta_to(pos);
            let bit = (dy * i32::from(width) + dx) as usize;
            bits.resize(bits.len().max(bit / 8 + 1), 0);
            bits[bit / 8] |= 1 << (bit % 8);
        }
        Self { origin, width, bits }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_exactly_its_tiles() {
        let tiles = [Pos::new(7, 2), Pos::new(3, 4), Pos::new(12, 4)];
        let area: Area = tiles.into_iter().rev().collect();
        assert_eq!(area.tiles().collect::<Vec<_>>(), tiles);
        for pos in Pos::new(0, 0).body(20) {
            assert_eq!(area.contains(pos), tiles.contains(&pos));
        }
    }
}
