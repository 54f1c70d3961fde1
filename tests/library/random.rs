//! Random word lists, from a fixed seed.

use std::collections::BTreeMap;

use changeling::{BuildOptions, Index, ListOptions, Rule, WordList};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// Letters of one, two, three and four bytes, and one of two characters.
const LETTERS: [&str; 6] = ["a", "ä", "b", "q\u{303}", "語", "𐐨"];

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1879), failure_persistence: None, ..Config::default() }
}

pub fn rules() -> impl Strategy<Value = Rule> {
    let plain = [Rule::CHANGE1, Rule::CHANGE2, Rule::EDIT1, Rule::EDIT2];
    select([plain, plain.map(Rule::with_anagrams)].concat())
}

pub fn word(letters: usize, length: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    prop::collection::vec(select(&LETTERS[..letters]), length).prop_map(|letters| letters.concat())
}

/// Each word has a count, and may be offensive.
#[derive(Clone, Debug)]
pub struct List {
    pub rule: Rule,
    pub words: BTreeMap<String, (u8, bool)>,
}

pub fn list(
    rule: impl Strategy<Value = Rule>,
    word: impl Strategy<Value = String>,
    most: usize,
) -> impl Strategy<Value = List> {
    let words = prop::collection::vec((word, (1..12_u8, prop::bool::weighted(0.1))), most / 2 + 1..=most);
    (rule, words).prop_map(|(rule, words)| List { rule, words: words.into_iter().collect() })
}

/// Lists in which ladders are several steps long, and few enough to go through.
pub fn sparse_lists() -> impl Strategy<Value = List> {
    prop_oneof![
        list(Just(Rule::CHANGE1), word(4, 3..=3), 30),
        list(Just(Rule::CHANGE1), word(2, 6..=6), 60),
        list(Just(Rule::EDIT1), word(3, 2..=4), 24),
        list(rules(), word(5, 4..=5), 22),
    ]
}

impl List {
    pub fn build(&self) -> Index {
        let defaults = ListOptions::default();
        let counts = self.words.iter().map(|(word, &(count, _))| (word, f64::from(count)));
        let flagged = self.words.iter().filter(|(_, facts)| facts.1).map(|(word, _)| word);
        let mut options = BuildOptions::default();
        options.rule = self.rule;
        options.common_words = Some(self.words.len() * 2 / 3);
        options.offensive = WordList::from_words(flagged, &defaults).ok();
        Index::build(WordList::from_counts(counts, &defaults).unwrap(), &options).unwrap()
    }

    pub fn pick(&self, choice: prop::sample::Index) -> &String {
        self.words.keys().nth(choice.index(self.words.len())).unwrap()
    }
}

pub fn index_of(words: impl IntoIterator<Item: AsRef<str>>, rule: Rule) -> Index {
    let mut options = BuildOptions::default();
    options.rule = rule;
    Index::build(WordList::from_words(words, &ListOptions::default()).unwrap(), &options).unwrap()
}

pub fn bytes_of(index: &Index) -> Vec<u8> {
    let mut bytes = Vec::new();
    index.write_to(&mut bytes).unwrap();
    bytes
}

/// Every word of `length` letters, each a or b.
pub fn cube(length: usize) -> impl Iterator<Item = String> {
    (0..1_usize << length)
        .map(move |bits| (0..length).map(|place| if bits >> place & 1 == 1 { 'b' } else { 'a' }).collect())
}
