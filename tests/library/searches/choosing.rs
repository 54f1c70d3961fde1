//! The options that choose words, and the advice where they leave no ladder.

use std::collections::{BTreeMap, BTreeSet};

use changeling::{Error, Index, Rule, SearchOptions, Searcher};
use proptest::prelude::*;

use super::{answer, path, questions, rarity, searcher};
use crate::english::english;
use crate::plain::Plain;
use crate::random::{config, sparse_lists};

/// The marks of the inoffensive four-letter words, straight from the data.
fn marks(index: &Index) -> BTreeMap<&'static str, &'static str> {
    let lines = include_str!("../../../data/english.tsv").lines();
    let fields = lines.map(|line| line.split('\t').collect::<Vec<_>>());
    let marks = fields.map(|fields| (fields[0], fields.get(2).copied().unwrap_or_default()));
    marks.filter(|(word, _)| word.len() == 4 && !index.word(word).unwrap().is_offensive()).collect()
}

fn graph_among(index: &Index, words: &BTreeSet<&str>) -> Plain {
    let neighbors = |word| index.word(word).unwrap().neighbors().unwrap().map(|other| other.text().unwrap());
    let row = |word| neighbors(word).filter(|other| words.contains(other)).map(String::from).collect();
    Plain(words.iter().map(|&word| (word.to_owned(), row(word))).collect())
}

#[test]
fn basic_words_and_spellings_match_brute_force() {
    let index = english(Rule::CHANGE1);
    let marks = marks(&index);
    for (vocabulary, spelling, needed, barred) in
        [("basic", "american", "b", 'k'), ("all", "american", "", 'k'), ("all", "british", "", 'a')]
    {
        let is_chosen = |word: &&str| marks[word].contains(needed) && !marks[word].contains(barred);
        let chosen: BTreeSet<&str> = marks.keys().copied().filter(is_chosen).collect();
        let mut searcher = searcher(&index, &[("vocabulary", vocabulary), ("spelling", spelling)]);
        // Two neighbours of a barred word are the likeliest to want it. It may itself be an end.
        let barred_words: Vec<&str> =
            marks.keys().copied().filter(|word| marks[word].contains(barred)).collect();
        assert!(barred_words.len() > 3 && chosen.len() > 100, "the data has lost its marks");
        let around = |word| index.word(word).unwrap().neighbors().unwrap().map(|other| other.text().unwrap());
        let pairs = barred_words
            .iter()
            .take(4)
            .flat_map(|&word| around(word).zip(around(word).skip(2)).step_by(4).chain([(word, "cold")]));
        for (from, to) in pairs {
            let plain = graph_among(&index, &chosen.iter().copied().chain([from, to]).collect());
            let expected =
                plain.shortest_ladders(from, to).into_iter().min_by_key(|path| rarity(&index, path));
            assert_eq!(answer(searcher.ladder(from, to)).map(path), expected, "{vocabulary} {spelling}");
        }
    }
}

/// Follows the advice of a blocked search, which must then give a ladder, and leave out none of it, which must not.
/// Says whether the search was blocked.
fn assert_advice_is_right(index: &Index, options: &SearchOptions, from: &str, to: &str) -> bool {
    let ask = |options: &SearchOptions| Searcher::new(index, options).unwrap().ladder(from, to);
    let Err(error @ Error::Blocked { .. }) = ask(options) else { return false };
    let message = error.message();
    let following_all_but = |skipped: Option<&str>| {
        let mut options = options.clone();
        for remedy in message.remedies().filter(|remedy| Some(remedy.option) != skipped) {
            match remedy.option {
                "avoid" => options.avoid.clear(),
                "length" => options.length = None,
                "spelling" => options.spelling = None,
                name => options.set(name, remedy.value.as_deref().unwrap_or("true")).unwrap(),
            }
        }
        ask(&options)
    };
    let steps = following_all_but(None).unwrap().steps();
    let text = error.to_string();
    assert!(
        !text.contains("has one of") || text.ends_with(&format!("has one of {steps} steps")),
        "{steps}: {text}"
    );
    assert!(message.remedies().all(|remedy| following_all_but(Some(remedy.option)).is_err()), "{text}");
    true
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn advice_is_enough_and_none_of_it_is_needless(question in questions(sparse_lists())) {
        let index = question.list.build();
        for to in question.list.words.keys() {
            assert_advice_is_right(&index, &question.options, &question.ends[0], to);
        }
    }
}

#[test]
fn advice_on_english_is_right() {
    let index = english(Rule::CHANGE1);
    let words = index.words().filter(|word| word.length() == 6).step_by(20).map(|word| word.text().unwrap());
    let words: Vec<&str> = words.collect();
    for vocabulary in [None, Some("basic"), Some("common"), Some("all")] {
        let mut options = SearchOptions::default();
        options.vocabulary = vocabulary.map(|name| name.parse().unwrap());
        options.set("spelling", "american").unwrap();
        let is_blocked = |pair: &&[&str]| assert_advice_is_right(&index, &options, pair[0], pair[1]);
        assert!(words.windows(2).filter(is_blocked).count() > 0, "{vocabulary:?}");
    }
}
