//! The embedded word list. `tools/english/regenerate.py` makes its files.

use crate::word::PackedWords;
use crate::wordlist::{Grade, Weights};
use crate::{Vocabulary, WordList};

/// A word, a tab and its two-digit SCOWL size on each line, in code-point order.
static WORDS: &str = include_str!("../../data/english.tsv");
static OFFENSIVE: &str = include_str!("../../data/offensive.txt");

/// A checksum of the words, grades and flags, by which a stale cache is known. A test keeps it true.
pub(super) const EDITION: u32 = 4_254_352_735;

impl WordList {
    /// Built-in English, from SCOWL, with each word's rarity and vocabulary.
    ///
    /// It can be indexed, or be the [frequencies](crate::BuildOptions::frequencies) of another list.
    pub fn english() -> Self {
        let entries = WORDS.len() / 12;
        let (mut words, mut grades) =
            (PackedWords::with_capacity(entries, WORDS.len()), Vec::with_capacity(entries));
        let mut start = 0;
        for tab in memchr::memchr_iter(b'\t', WORDS.as_bytes()) {
            words.push(&WORDS[start..tab]);
            grades.push(grade(&WORDS.as_bytes()[tab + 1..tab + 3]));
            start = tab + "\t80\n".len();
        }
        Self::ready(words, Weights::Grades(grades))
    }

    /// The slurs and obscenities in built-in English, for [`BuildOptions::offensive`](crate::BuildOptions::offensive).
    pub fn english_offensive() -> Self {
        let mut words = PackedWords::default();
        OFFENSIVE.lines().for_each(|word| words.push(word));
        Self::ready(words, Weights::None)
    }
}

fn grade(size: &[u8]) -> Grade {
    let (rarity, vocabulary) = match size {
        b"10" => (1, Vocabulary::Common),
        b"20" => (2, Vocabulary::Common),
        b"35" => (3, Vocabulary::Common),
        b"40" => (10, Vocabulary::Standard),
        b"50" => (12, Vocabulary::Standard),
        b"55" => (14, Vocabulary::Standard),
        b"60" => (16, Vocabulary::Standard),
        b"70" => (22, Vocabulary::Standard),
        _ => (32, Vocabulary::All),
    };
    Grade { rarity, vocabulary }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edition_follows_the_data() {
        let WordList { words, weights: Weights::Grades(grades), .. } = WordList::english() else {
            unreachable!()
        };
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(WORDS.as_bytes());
        checksum.update(OFFENSIVE.as_bytes());
        grades.iter().for_each(|grade| checksum.update(&[grade.rarity, grade.vocabulary as u8]));
        assert_eq!(
            EDITION,
            checksum.finalize(),
            "set EDITION to the second number, so that caches are rebuilt"
        );
        assert!(words.iter().is_sorted_by(|a, b| a < b), "the builder takes grades in alphabetical order");
    }
}
