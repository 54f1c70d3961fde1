//! Random choices that are the same on every platform and in every version of our dependencies.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Only raw numbers come from the library, since its ways of sampling may change.
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 54))
    }

    /// Multiplies and shifts. With 64 random bits, the bias is too small to matter.
    pub fn below(&mut self, bound: u64) -> u64 {
        let bits = u128::from(self.0.next_u32()) << 32 | u128::from(self.0.next_u32());
        ((bits * u128::from(bound)) >> 64) as u64
    }

    /// The items in random order: a Fisher-Yates shuffle that goes only as far as it is read.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u64) as usize))
        })
    }
}

/// Scrambles a number, by the last step of SplitMix64.
#[cfg(feature = "puzzles")]
pub(crate) fn mix(number: u64) -> u64 {
    let number = (number ^ (number >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ (number >> 31)
}

/// A hash of a word. Unlike a shuffle, an order by hash stays the same when other words come and go.
#[cfg(feature = "puzzles")]
pub(crate) fn hash(text: &[u8]) -> u64 {
    mix(text.iter().fold(0, |sum: u64, &byte| sum.wrapping_mul(257).wrapping_add(u64::from(byte) + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_the_reference_pcg32() {
        let mut random = Random::new(42);
        assert_eq!([(); 3].map(|()| random.0.next_u32()), [0xA15C_02B7, 0x7B47_F409, 0xBA1D_3330]);
    }

    #[test]
    fn a_shuffle_is_pinned() {
        assert_eq!(Random::new(42).shuffled((0..5).collect()).collect::<Vec<u8>>(), [3, 2, 4, 1, 0]);
    }
}
