//! Typed words that are not in the list: suggestions, free ends, and the limit on their size.

use std::ops::ControlFlow;

use changeling::{
    BuildOptions, Error, Fault, Index, ListOptions, MAX_WORD_BYTES, Rule, SearchOptions, Searcher, Verdict,
    Watcher, WordList,
};
use proptest::prelude::*;

use super::searcher;
use crate::plain::{is_move, letters};
use crate::random::{bytes_of, config, cube, index_of, list, rules, word};

/// An index as it is built, which must scan, and as it is read from a file, which has the tables for look-ups.
fn both_ways(built: Index) -> [Index; 2] {
    [Index::from_bytes(bytes_of(&built)).unwrap(), built]
}

fn suggestions(index: &Index, typed: &str) -> Vec<String> {
    match index.ladder(typed, typed) {
        Err(Error::UnknownWord { suggestions, .. }) => suggestions,
        other => panic!("{typed}: {other:?}"),
    }
}

fn plain_suggestions(index: &Index, typed: &str) -> Vec<String> {
    let bare = |word: &str| word.replace('ä', "a").replace('\u{303}', "");
    let slips = |word| strsim::generic_damerau_levenshtein(&letters(typed), &letters(word));
    let words = index.words().filter(|word| !word.is_offensive());
    let mut words: Vec<_> = words.map(|word| (word.rarity(), word.text().unwrap())).collect();
    words.sort_by_cached_key(|&(rarity, word)| (slips(word), rarity, word));
    let (mut found, others): (Vec<_>, Vec<_>) =
        words.iter().map(|word| word.1).partition(|word| bare(word) == bare(typed));
    found.extend(others.iter().take_while(|word| slips(word) == 1));
    if found.is_empty() && letters(typed).len() > 4 {
        found.extend(others.iter().filter(|word| is_move(Rule::EDIT2, typed, word)));
    }
    found.into_iter().take(4).map(String::from).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn suggestions_and_free_ends_match_brute_force(
        (list, typed) in (3..=6_usize).prop_flat_map(|letters| {
            (list(rules(), word(letters, 2..=6), 120), prop::collection::vec(word(letters, 1..=7), 8))
        }),
    ) {
        for index in both_ways(list.build()) {
            let free = searcher(&index, &[("free-ends", "true"), ("allow-offensive", "true")]);
            for typed in typed.iter().filter(|word| !list.words.contains_key(*word)) {
                prop_assert_eq!(suggestions(&index, typed), plain_suggestions(&index, typed), "{}", typed);
                let expected = list.words.keys().filter(|word| is_move(list.rule, typed, word)).cloned();
                prop_assert_eq!(free.neighbors(typed).unwrap().neighbors, Vec::from_iter(expected));
            }
        }
    }
}

#[test]
fn a_word_without_its_accents_gets_them_first() {
    let counts = [
        ("mer", 900.0),
        ("mène", 800.0),
        ("mère", 1.0),
        ("hétérogénéité", 1.0),
        ("żółw", 1.0),
        ("zol", 50.0),
    ];
    let list = WordList::from_counts(counts, &ListOptions::default()).unwrap();
    for index in both_ways(Index::build(list, &BuildOptions::default()).unwrap()) {
        assert_eq!(suggestions(&index, "mere"), ["mère", "mer"]);
        assert_eq!(suggestions(&index, "mére"), ["mère"]);
        assert_eq!(suggestions(&index, "heterogeneite"), ["hétérogénéité"]);
        assert_eq!(suggestions(&index, "ZOLW"), ["żółw", "zol"]);
    }
}

#[test]
fn too_many_spellings_or_letters_are_left_to_a_scan() {
    // Every run of a and ä is in some word, so nothing cuts short the 2^40 ways to accent forty letters.
    let long = "ä".repeat(40);
    let accented = cube(6).map(|word| word.replace('b', "ä")).chain([long.clone()]);
    let ideographs = ('\u{4E00}'..'\u{5200}').map(|letter| format!("{letter}{letter}"));
    for index in both_ways(index_of(accented, Rule::CHANGE1)) {
        assert_eq!(suggestions(&index, &"a".repeat(40)), [long.as_str()]);
    }
    for index in both_ways(index_of(ideographs, Rule::CHANGE1)) {
        assert_eq!(suggestions(&index, "一一x"), ["一一"]);
    }
}

#[test]
fn the_watcher_can_cancel_a_scan() {
    let index = index_of(cube(17), Rule::CHANGE1);
    for free_ends in [false, true] {
        let mut options = SearchOptions::default();
        (options.free_ends, options.watcher) = (free_ends, Watcher::new(|_| ControlFlow::Break(())));
        let mut searcher = Searcher::new(&index, &options).unwrap();
        assert_eq!(searcher.neighbors(&"c".repeat(17)).unwrap_err().reason(), "interrupted");
        assert_eq!(searcher.ladder(&"c".repeat(17), "a").unwrap_err().reason(), "interrupted");
    }
}

#[test]
fn every_call_refuses_a_word_past_the_limit() {
    let index = index_of(["cat", "cot"], Rule::CHANGE1);
    let long = &format!("CA{}", "\u{301}".repeat(MAX_WORD_BYTES / 2));
    let mut free = searcher(&index, &[("free-ends", "true")]);
    let with = |name| {
        let mut options = SearchOptions::default();
        options.set(name, long).and_then(|()| Searcher::new(&index, &options)).err()
    };
    let errors = [
        index.try_word(long).err(),
        index.ladder("cat", long).err(),
        index.verify(&["cat", long]).err(),
        index.verify_moves(&["cat", long]).err(),
        free.ladder(long, "cat").err(),
        free.ladders(long, "cat").err(),
        free.count(long, "cat").err(),
        free.disjoint(long, "cat").err(),
        free.explain(long, "cat").err(),
        free.neighbors(long).err(),
        with("via"),
        with("avoid"),
    ];
    for (number, error) in errors.into_iter().enumerate() {
        assert_eq!(error.map(|error| error.reason()), Some("too-large"), "call {number}");
    }
    assert_eq!(index.normalize(long), **long);
    assert!(index.word(long).is_none() && !index.is_move("ct", long) && !Rule::CHANGE1.is_move("ct", long));
    assert!(matches!(
        Rule::CHANGE1.verify(&["ct", long]),
        Verdict::Invalid { step: 1, fault: Fault::TooLong, .. }
    ));
    assert_eq!(index.ladder("cat", &long[2..]).unwrap_err().reason(), "unknown-word");
}

#[test]
fn the_language_of_an_index_reaches_every_question() {
    let in_language = |tag: &str, words: &[&str]| {
        let (mut list_options, mut options) = (ListOptions::default(), BuildOptions::default());
        (list_options.language, options.rule) = (Some(tag.into()), Rule::EDIT1);
        both_ways(Index::build(WordList::from_words(words, &list_options).unwrap(), &options).unwrap())
    };
    for index in in_language("el", &["φως", "φωσα", "λόγος"]) {
        assert_eq!(index.language(), Some("el"));
        assert!(index.verify(&["ΦΩΣ", "φωσα"]).unwrap().is_valid());
        assert_eq!(
            Vec::from_iter(index.tiles(Some("φως"), "φωσα").iter().map(|tile| tile.changed)),
            [false, false, false, true]
        );
        assert_eq!(suggestions(&index, "λογοσ"), ["λόγος"]);
        assert_eq!(suggestions(&index, "φωσι"), ["φως", "φωσα"]);
        let free = searcher(&index, &[("free-ends", "true")]);
        assert_eq!(free.neighbors("φωσι").unwrap().neighbors, ["φως", "φωσα"]);
    }
    for index in in_language("de", &["Fuß", "Ruß"]) {
        assert!(index.verify(&["FUSS", "russ"]).unwrap().is_valid());
    }
}
