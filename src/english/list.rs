//! The embedded word list. `tools/english/regenerate.py` makes its files.

use crate::format::mark;
use crate::word::PackedWords;
use crate::wordlist::{Grade, Weights};
use crate::{Vocabulary, WordList};

/// On each line, in code-point order: a word, a tab and its two-digit SCOWL size, and perhaps a tab and its marks.
static WORDS: &str = include_str!("../../data/english.tsv");
static OFFENSIVE: &str = include_str!("../../data/offensive.txt");

/// A checksum of what the builder makes of these files, by which a stale cache is known. A test keeps it true.
pub(super) const EDITION: u32 = 4_020_346_148;

impl WordList {
    /// Built-in English, from SCOWL, with each word's rarity, vocabulary and offensive flag.
    ///
    /// It can be indexed, or be the [frequencies](crate::BuildOptions::frequencies) of another list.
    pub fn english() -> Self {
        Self::of_english_table(WORDS)
    }

    /// Reads text in the form of `data/english.tsv`.
    pub(super) fn of_english_table(table: &str) -> Self {
        let entries = table.len() / 12;
        let (mut words, mut grades) =
            (PackedWords::with_capacity(entries, table.len()), Vec::with_capacity(entries));
        let mut start = 0;
        let mut separators = memchr::memchr2_iter(b'\t', b'\n', table.as_bytes());
        while let (Some(tab), Some(end)) =
            (separators.next(), separators.find(|&at| table.as_bytes()[at] == b'\n'))
        {
            let (size, marks) = table.as_bytes()[tab + 1..end].split_at("80".len());
            words.push(&table[start..tab]);
            grades.push(grade(size, marks));
            start = end + 1;
        }
        Self::ready(words, Weights::Grades(grades), offensive_words())
    }

    /// The slurs and obscenities in built-in English, to [flag](crate::BuildOptions::offensive) in another list.
    pub fn english_offensive() -> Self {
        Self::ready(offensive_words(), Weights::None, PackedWords::default())
    }
}

fn offensive_words() -> PackedWords {
    let mut words = PackedWords::default();
    OFFENSIVE.lines().for_each(|word| words.push(word));
    words
}

fn grade(size: &[u8], letters: &[u8]) -> Grade {
    let (rarity, mut vocabulary) = match size {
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
    let mut marks = 0;
    for letter in letters {
        match letter {
            b'a' => marks |= mark::AMERICAN,
            b'b' => vocabulary = Vocabulary::Basic,
            b'i' => marks |= mark::INFLECTED,
            b'k' => marks |= mark::BRITISH,
            b's' => marks |= mark::SENSITIVE,
            _ => {}
        }
    }
    Grade { rarity, vocabulary, marks }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{BuildOptions, Index};

    #[test]
    fn the_edition_follows_the_data_and_the_builder() {
        let options = BuildOptions { rule: "edit2+anagram".parse().unwrap(), ..BuildOptions::default() };
        let mut file = Vec::new();
        Index::build(WordList::english(), &options).unwrap().write_to(&mut file).unwrap();
        assert_eq!(
            EDITION,
            crc32fast::hash(&file),
            "set EDITION to the second number, so that caches are rebuilt"
        );
    }
}
