//! Bit fields and Exp-Golomb numbers for the packed sections, highest bit first.
//!
//! A number `n` of order `k` is `n + 2^k` in binary, after as many zeros as that has digits beyond
//! `k + 1`. Every number therefore holds a one, and the zeros that pad the last byte hold none.

use super::WireError;
use crate::Pos;

pub(super) struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    /// Unused low bits of the last byte.
    spare: u32,
}

impl<'a> BitWriter<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self { bytes, spare: 0 }
    }

    /// The low `width` bits of `value`.
    pub fn field(&mut self, value: impl Into<u64>, mut width: u32) {
        let value = value.into();
        while width > 0 {
            if self.spare == 0 {
                self.bytes.push(0);
                self.spare = 8;
            }
            let taken = width.min(self.spare);
            width -= taken;
            self.spare -= taken;
            let last = self.bytes.len() - 1;
            self.bytes[last] |= ((value >> width & ((1 << taken) - 1)) << self.spare) as u8;
        }
    }

    /// Returns the flag, so that what it guards can follow in an `if`.
    pub fn flag(&mut self, flag: bool) -> bool {
        self.field(flag, 1);
        flag
    }

    pub fn number(&mut self, value: impl Into<u32>, order: u32) {
        let code = u64::from(value.into()) + (1 << order);
        self.field(0u8, code.ilog2() - order);
        self.field(code, code.ilog2() + 1);
    }

    /// `to - from`, wrapping, as a number: 0, -1, 1, -2 and so on.
    pub fn change(&mut self, from: u32, to: u32, order: u32) {
        let change = to.wrapping_sub(from) as i32;
        self.number(((change << 1) ^ (change >> 31)) as u32, order);
    }

    /// A place in a list of `count` things, in as few bits as tell them apart.
    pub fn index(&mut self, index: usize, count: usize) {
        self.field(index as u64, index_width(count));
    }

    pub fn pos(&mut self, pos: Pos) {
        self.field(pos.x, 8);
        self.field(pos.y, 8);
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Whether only padding is left.
    pub fn is_done(&self) -> bool {
        let left = self.bytes.len() * 8 - self.position;
        left < 8 && self.bytes.last().is_none_or(|last| last & ((1 << left) - 1) == 0)
    }

    pub fn flag(&mut self) -> Result<bool, WireError> {
        let byte = self.bytes.get(self.position / 8).ok_or(WireError::Truncated)?;
        let bit = byte >> (7 - self.position % 8) & 1;
        self.position += 1;
        Ok(bit == 1)
    }

    pub fn field(&mut self, width: u32) -> Result<u64, WireError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    pub fn byte(&mut self) -> Result<u8, WireError> {
        Ok(self.field(8)? as u8)
    }

    pub fn number<T: TryFrom<u32>>(&mut self, order: u32) -> Result<T, WireError> {
        let mut width = order;
        while !self.flag()? {
            width += 1;
            if width > u32::BITS {
                return Err(WireError::OutOfRange("a number"));
            }
        }
        narrow(narrow::<u64, u32>((1 << width | self.field(width)?) - (1 << order))?)
    }

    pub fn change<T: TryFrom<u32>>(&mut self, from: u32, order: u32) -> Result<T, WireError> {
        let code: u32 = self.number(order)?;
        narrow(from.wrapping_add((code >> 1) ^ (code & 1).wrapping_neg()))
    }

    pub fn index(&mut self, count: usize) -> Result<usize, WireError> {
        let index = self.field(index_width(count))? as usize;
        if index < count { Ok(index) } else { Err(WireError::OutOfRange("an index")) }
    }

    pub fn pos(&mut self) -> Result<Pos, WireError> {
        Ok(Pos::new(self.byte()?, self.byte()?))
    }

    pub fn whole_bytes_left(self) -> &'a [u8] {
        &self.bytes[self.position.div_ceil(8)..]
    }
}

pub(super) fn narrow<Wide, T: TryFrom<Wide>>(value: Wide) -> Result<T, WireError> {
    T::try_from(value).map_err(|_| WireError::OutOfRange("a number"))
}

fn index_width(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_exp_golomb() {
        let mut bytes = Vec::new();
        let mut bits = BitWriter::new(&mut bytes);
        for value in [0u8, 1, 2, 3] {
            bits.number(value, 0);
        }
        assert_eq!(bytes, [0b1010_0110, 0b0100_0000]);
    }

    #[test]
    fn extremes_survive_at_every_order() {
        let values = [0, 1, 7, 8, 1 << 31, u32::MAX];
        for order in 0..8 {
            let mut bytes = Vec::new();
            let mut bits = BitWriter::new(&mut bytes);
            for value in values {
                bits.number(value, order);
                bits.change(5, value, order);
            }
            let mut bits = BitReader::new(&bytes);
            for value in values {
                assert!(!bits.is_done());
                assert_eq!(bits.number(order), Ok(value));
                assert_eq!(bits.change(5, order), Ok(value));
            }
            assert!(bits.is_done());
        }
    }
}
