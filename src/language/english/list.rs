//! The embedded word list. `tools/english/regenerate.py` makes its files.

use crate::build::{BuildOptions, build};
use crate::error::Result;
use crate::format::mark;
use crate::index::Index;
use crate::language::offensive;
use crate::options::vocabulary::Vocabulary;
use crate::rule::Rule;
use crate::word::PackedWords;
use crate::wordlist::{Grade, Weights, WordList};

/// On each line, in code-point order: a word, a tab and its two-digit SCOWL size, and perhaps a tab and its marks.
#[cfg(feature = "english")]
pub(super) static WORDS: &str = include_str!("../../../data/english.tsv");

/// A checksum of what the builder makes of these files, which identifies a stale cache. A test checks it.
pub(super) const EDITION: u32 = 4_020_346_148;

impl WordList {
    /// Built-in English, from SCOWL, with each word's rarity, vocabulary and offensive flag.
    ///
    /// It can be indexed, or be the [frequencies](crate::BuildOptions::frequencies) of another list.
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        Self::of_english_table(WORDS)
    }

    /// The slurs and obscenities in built-in English, to [flag](crate::BuildOptions::offensive) in another list.
    pub fn english_offensive() -> Self {
        Self::ready(offensive_words(), Weights::None, PackedWords::default())
    }

    fn of_english_table(table: &str) -> Self {
        let entries = table.len() / 12;
        let (mut words, mut grades) =
            (PackedWords::with_capacity(entries, table.len()), Vec::with_capacity(entries));
        for (word, grade) in graded_words(table) {
            words.push(word);
            grades.push(grade);
        }
        Self::ready(words, Weights::Grades(grades), offensive_words())
    }
}

impl Index {
    /// Built-in English from the caller's copy of `data/english.tsv`, for a program that does not embed it.
    #[doc(hidden)]
    pub fn english_of_table(table: &str, rule: Rule) -> Result<Self> {
        build(WordList::of_english_table(table), &BuildOptions { rule, ..BuildOptions::default() }, EDITION)
    }
}

/// Reads text in the form of `data/english.tsv`.
pub(super) fn graded_words(table: &str) -> impl Iterator<Item = (&str, Grade)> {
    let (mut start, mut separators) = (0, memchr::memchr2_iter(b'\t', b'\n', table.as_bytes()));
    std::iter::from_fn(move || {
        let (tab, end) = (separators.next()?, separators.find(|&at| table.as_bytes()[at] == b'\n')?);
        let (size, marks) = table.as_bytes()[tab + 1..end].split_at_checked("80".len())?;
        Some((&table[std::mem::replace(&mut start, end + 1)..tab], grade(size, marks)))
    })
}

/// The grade of one word of built-in English.
#[cfg(feature = "english")]
pub(super) fn grade_of(word: &str) -> Option<Grade> {
    let (size, marks) =
        crate::util::sorted_lines::find(WORDS, word)?.as_bytes().split_at_checked("80".len())?;
    Some(grade(size, marks))
}

fn offensive_words() -> PackedWords {
    let mut words = PackedWords::default();
    offensive::english().for_each(|word| words.push(word));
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
