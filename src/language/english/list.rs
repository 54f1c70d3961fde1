//! The embedded word list. `tools/english/regenerate.py` makes its files.

use crate::build::{BuildOptions, build};
use crate::error::Result;
use crate::format::Grade;
use crate::index::Index;
use crate::language::grades::grade;
use crate::language::offensive;
use crate::rule::Rule;
use crate::word::PackedWords;
use crate::wordlist::{Weights, WordList};

/// A checksum of what the builder makes of these files, which identifies a stale cache. A test checks it.
pub(super) const EDITION: u32 = 2_317_309_084;

impl WordList {
    /// Built-in English, from SCOWL, with each word's rarity, vocabulary and offensive flag.
    ///
    /// It can be indexed, or be the [frequencies](crate::BuildOptions::frequencies) of another list.
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        Self::of_english_table(crate::language::table::Language::all()[0].words)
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
fn graded_words(table: &str) -> impl Iterator<Item = (&str, Grade)> {
    let (mut start, mut separators) = (0, memchr::memchr2_iter(b'\t', b'\n', table.as_bytes()));
    std::iter::from_fn(move || {
        let (tab, end) = (separators.next()?, separators.find(|&at| table.as_bytes()[at] == b'\n')?);
        Some((&table[std::mem::replace(&mut start, end + 1)..tab], grade(&table.as_bytes()[tab + 1..end])))
    })
}

fn offensive_words() -> PackedWords {
    let mut words = PackedWords::default();
    offensive::english().for_each(|word| words.push(word));
    words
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
