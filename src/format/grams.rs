//! Which runs of six characters occur in the words: a Bloom filter with one hash.
//!
//! Most misspellings hold a run that no word has. So a reader that tries every spelling near a typed word can
//! drop nearly all of them at their first wrong letter, and looks up only the few that are left.

/// The last six characters of the start of a word, each folded into [`CHARACTER_BITS`].
///
/// Shorter grams let far more spellings through, and longer ones need a larger filter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gram(u64);

const CHARACTER_BITS: u32 = 10;
const GRAM_MASK: u64 = (1 << (6 * CHARACTER_BITS)) - 1;

/// The byte that stands for the end of a word.
pub(crate) const END: u8 = 0;

impl Gram {
    /// The gram after one more byte of UTF-8.
    #[inline]
    pub fn then(self, byte: u8) -> Self {
        let (continues_character, byte) = (byte & 0xC0 == 0x80, u64::from(byte));
        let (continued, begun) = (self.0 ^ (byte << 2), (self.0 << CHARACTER_BITS | byte) & GRAM_MASK);
        Self(std::hint::select_unpredictable(continues_character, continued, begun))
    }

    /// The place of its byte in a filter of so many bytes, and its bit in that.
    #[inline]
    pub(super) fn place(self, filter_bytes: usize) -> (usize, u8) {
        let hash = self.0.wrapping_mul(super::lookup::MIXER) >> 32;
        (((hash * filter_bytes as u64) >> 32) as usize, 1 << (hash % 8))
    }

    /// Whether some word may hold it. The filter must not be empty.
    #[inline]
    pub fn is_in(self, filter: &[u8]) -> bool {
        let (byte, bit) = self.place(filter.len());
        filter[byte] & bit != 0
    }
}

/// A filter of so many bytes, with the grams of the words that `offsets` cut from `text`.
#[cfg(feature = "build")]
pub(super) fn build(text: &[u8], offsets: &[u32], bytes: usize) -> Vec<u8> {
    use rayon::prelude::*;

    // Each run of words has a filter of its own, so runs are long.
    const MIN_RUN: usize = 1 << 15;
    let words = offsets.len() - 1;
    let run = MIN_RUN.max(words.div_ceil(2 * rayon::current_num_threads()));
    let filter_of = |first: usize| {
        let (mut filter, offsets) = (vec![0; bytes], &offsets[first..=words.min(first + run)]);
        if text[offsets[0] as usize..offsets[offsets.len() - 1] as usize].is_ascii() {
            // This changes no byte, but shows the compiler that none continues a character.
            add_words(&mut filter, text, offsets, |byte| byte & 0x7F);
        } else {
            add_words(&mut filter, text, offsets, |byte| byte);
        }
        filter
    };
    let merge = |mut filter: Vec<u8>, other: Vec<u8>| {
        for (byte, other) in filter.iter_mut().zip(other) {
            *byte |= other;
        }
        filter
    };
    (0..words).into_par_iter().step_by(run).map(filter_of).reduce_with(merge).unwrap_or_default()
}

#[cfg(feature = "build")]
fn add_words(filter: &mut [u8], text: &[u8], offsets: &[u32], narrow: impl Fn(u8) -> u8) {
    for ends in offsets.windows(2) {
        let mut gram = Gram::default();
        let mut add = |byte: u8| {
            gram = gram.then(byte);
            let (place, bit) = gram.place(filter.len());
            filter[place] |= bit;
        };
        for &byte in &text[ends[0] as usize..ends[1] as usize] {
            add(narrow(byte));
        }
        add(END);
    }
}
