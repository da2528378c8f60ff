//! Seeded, portable randomness in named streams.

use std::hash::{Hash, Hasher};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Each purpose draws from its own stream, so that one more roll in combat does not change the loot.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    Layout,
    Stocking,
    Combat,
    Monsters,
    Loot,
    Offers,
    Bot,
    Aspects,
    Routes,
    SetPieces,
    Bargains,
}

#[derive(Clone, Debug)]
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// `lane` separates the users of one stream, such as depths or seats.
    pub fn new(seed: u64, stream: Stream, lane: u32) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream((stream as u64) << 32 | u64::from(lane));
        Self(rng)
    }

    /// From 0 up to but not including `bound`; 0 if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// Both ends included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as u32) as i32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// Within `spread` either side of 0, most often near the middle.
    pub fn bell(&mut self, spread: i32) -> i32 {
        (0..3).map(|_| self.between(-spread, spread)).sum::<i32>() / 3
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.below(options.len() as u32) as usize)
    }

    /// `None` if nothing has any weight.
    pub fn weighted<T>(&mut self, options: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let mut roll = self.below(options.clone().map(|(_, weight)| weight).sum());
        for (option, weight) in options {
            if roll < weight {
                return Some(option);
            }
            roll -= weight;
        }
        None
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// How much has been drawn says all, as the seed and the stream are fixed.
impl Hash for Rng {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0.get_word_pos() as u64).hash(hasher);
    }
}
