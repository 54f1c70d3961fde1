//! Reading text that has nothing but the letters a to z and line ends, as most English lists do.
//!
//! Such a line is a word as it stands, so all the work is in finding and copying short lines. A search or a copy
//! for each would cost more to start than to run. So the line ends of a block are found at once, as the bits of a
//! number, and each word is copied as a piece of a fixed size, whose end the next word overwrites.

use crate::word::PackedWords;

const BLOCK: usize = u64::BITS as usize;
const PIECE: usize = 32;

/// The lines that are not empty, unless the text has any other character, or a line of more than `longest`.
pub(super) fn words(text: &str, longest: usize) -> Option<PackedWords> {
    let bytes = text.as_bytes();
    if !bytes.iter().fold(true, |all, &byte| all & (byte.is_ascii_lowercase() | (byte == b'\n'))) {
        return None;
    }
    let (mut letters, mut offsets) = (vec![0; bytes.len()], Vec::with_capacity(bytes.len() / 8));
    offsets.push(0);
    let (mut start, mut filled) = (0, 0);
    // The last block is filled up with line ends, so the last line needs none of its own.
    let (blocks, rest) = bytes.as_chunks::<BLOCK>();
    let last = std::array::from_fn(|place| rest.get(place).copied().unwrap_or(b'\n'));
    for (number, block) in blocks.iter().chain([&last]).enumerate() {
        let mut ends = line_ends(block);
        while ends != 0 {
            let end = number * BLOCK + ends.trailing_zeros() as usize;
            let size = end - start;
            if size > longest {
                return None;
            }
            if size > 0 {
                match bytes.get(start..start + PIECE).filter(|_| size <= PIECE) {
                    Some(piece) => letters[filled..filled + PIECE].copy_from_slice(piece),
                    None => letters[filled..filled + size].copy_from_slice(&bytes[start..end]),
                }
                filled += size;
                offsets.push(filled as u32);
            }
            (start, ends) = (end + 1, ends & (ends - 1));
        }
    }
    letters.truncate(filled);
    Some(PackedWords { text: String::from_utf8(letters).ok()?, offsets })
}

/// A bit for each byte that is a line end.
fn line_ends(block: &[u8; BLOCK]) -> u64 {
    /// Every letter has this bit, and a line end does not.
    const LETTER_BIT: u32 = 6;
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    /// A product with this has the low bits of eight bytes, in order, as its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    block.as_chunks().0.iter().rev().fold(0, |ends, &eight| {
        ends << 8 | (!u64::from_le_bytes(eight) >> LETTER_BIT & LOW_BITS).wrapping_mul(GATHER) >> 56
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1879), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_words_are_the_lines(
            lines in prop::collection::vec(prop_oneof![60 => "[a-z]{0,9}", 10 => "[a-z]{28,66}", 1 => "[aA é`{]{2}"], 0..40),
        ) {
            let is_word = |line: &String| line.len() <= 64 && line.bytes().all(|byte| byte.is_ascii_lowercase());
            let expected = Vec::from_iter(lines.iter().filter(|line| !line.is_empty()).cloned());
            let found = words(&lines.join("\n"), 64).map(|words| Vec::from_iter(words.iter().map(String::from)));
            prop_assert_eq!(found, lines.iter().all(is_word).then_some(expected));
        }
    }
}
