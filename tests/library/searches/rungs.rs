//! Partly filled ladders and shuffled ones, beside brute force.

use changeling::{Fault, Index, Rule, SearchOptions, Searcher, Verdict, Vocabulary};
use proptest::prelude::*;
use proptest::sample::Index as Choice;

use super::{answer, path, rarity};
use crate::plain::{Path, Plain, between, is_move, letters};
use crate::random::{List, config, cube, index_of, list, rules, sparse_lists, word};

fn searcher(index: &Index, rungs: &str, vocabulary: Option<Vocabulary>) -> Searcher {
    let mut options = SearchOptions::default();
    options.set("rungs", rungs).unwrap();
    options.vocabulary = vocabulary;
    Searcher::new(index, &options).unwrap()
}

/// A blank, a whole word, or that word with all but one letter hidden.
pub fn rung(word: &str, kind: u8, shown: Choice) -> String {
    let letters = letters(word);
    let hidden = |place| if place == shown.index(letters.len()) { letters[place] } else { "?" };
    match kind {
        0 => word.to_owned(),
        1 => (0..letters.len()).map(hidden).collect(),
        _ => "_".to_owned(),
    }
}

pub fn fits(rung: &str, word: &str) -> bool {
    let (rung, word) = (letters(rung), letters(word));
    rung == ["_"]
        || rung.len() == word.len()
            && rung.iter().zip(word).all(|(&known, letter)| known == "?" || known == letter)
}

/// Every order of some words that makes a ladder, each also in reverse.
fn orders(rule: Rule, start: Path, rest: &[String]) -> Vec<Path> {
    if rest.is_empty() {
        return vec![start];
    }
    let joins = |&place: &usize| start.last().is_none_or(|last| is_move(rule, last, &rest[place]));
    let longer = |place: usize| {
        orders(rule, [&start, &rest[place..=place]].concat(), &[&rest[..place], &rest[place + 1..]].concat())
    };
    (0..rest.len()).filter(joins).flat_map(longer).collect()
}

fn lists() -> impl Strategy<Value = List> {
    prop_oneof![sparse_lists(), list(rules(), word(3, 3..=4), 14)]
}

#[test]
fn ladders_that_fit_are_those_of_brute_force() {
    let choices = prop::collection::vec((any::<[Choice; 2]>(), 0..5_u8), 1..=4);
    let with_ladders = std::cell::RefCell::new(std::collections::BTreeSet::new());
    proptest!(config(1500), |(list in lists(), ends: [Choice; 3], choices in choices, is_common: bool)| {
        let (index, [from, to]) = (list.build(), [0, 1].map(|end| list.pick(ends[end])));
        let every = Plain::new(list.rule, list.words.keys()).ladders(from, to, choices.len() + 1);
        // Most patterns come from a real ladder, since random ones seldom fit any.
        let model = every.get(ends[2].index(every.len() + 1));
        let rungs: Vec<String> = (choices.iter().enumerate())
            .map(|(place, &([word, shown], kind))| rung(model.map_or(list.pick(word), |path| &path[place + 1]), kind, shown))
            .collect();
        let vocabulary = if is_common { Vocabulary::Common } else { Vocabulary::All };
        let may_stand = |(rung, word): (&String, &String)| {
            let is_chosen = !list.words[word].1 && index.word(word).unwrap().vocabulary() <= vocabulary;
            rung == word || is_chosen && fits(rung, word)
        };
        let expected: Vec<Path> =
            every.iter().filter(|path| rungs.iter().zip(between(path)).all(may_stand)).cloned().collect();

        let mut searcher = searcher(&index, &rungs.join(","), Some(vocabulary));
        let mut all: Vec<Path> =
            answer(searcher.ladders(from, to)).into_iter().flatten().map(|ladder| path(ladder.unwrap())).collect();
        all.sort();
        prop_assert_eq!(&all, &expected, "{:?}", rungs);
        prop_assert_eq!(answer(searcher.count(from, to)).map_or(0, |count| count.count), expected.len() as u64);
        let best = expected.iter().min_by_key(|path| (rarity(&index, path), *path));
        prop_assert_eq!(&answer(searcher.ladder(from, to)).map(path), &best.cloned(), "{:?}", rungs);
        with_ladders.borrow_mut().extend(best.map(|_| list.rule.to_string()));
    });
    assert_eq!(with_ladders.borrow().len(), 8);
}

#[test]
fn orders_are_those_of_brute_force() {
    let with_orders = std::cell::RefCell::new(std::collections::BTreeSet::new());
    proptest!(config(600), |(list in prop_oneof![list(rules(), word(3, 2..=3), 7), list(rules(), word(3, 2..=2), 7)])| {
        let words: Vec<String> = list.words.keys().cloned().collect();
        let expected = orders(list.rule, Vec::new(), &words);
        match list.build().verify_any_order(&words).unwrap() {
            Verdict::Valid { ordering: Some(found), .. } => {
                prop_assert_eq!((Some(&found.ladder), found.orders), (expected.first(), expected.len().div_ceil(2) as u64));
                with_orders.borrow_mut().insert(list.rule.to_string());
            }
            Verdict::Invalid { fault, .. } => prop_assert_eq!((fault, expected.len()), (Fault::NoOrder, 0)),
            other => panic!("{other:?}"),
        }
    });
    assert_eq!(with_orders.borrow().len(), 8);
}

#[test]
fn twenty_words_are_ordered_exactly_and_more_are_refused() {
    let words: Vec<String> = ('a'..='u').map(|letter| format!("{letter}x")).collect();
    let index = index_of(&words, Rule::CHANGE1);
    let Verdict::Valid { ordering: Some(found), .. } = index.verify_any_order(&words[..20]).unwrap() else {
        panic!()
    };
    assert_eq!(found.orders, (3..=20).product::<u64>());
    assert_eq!(index.verify_any_order(&words).unwrap_err().reason(), "too-large");
    assert!(!index.verify_any_order(&["ax", "bx", "AX"]).unwrap().is_valid());
}

#[test]
fn a_no_names_the_first_rung_that_cannot_be_filled() {
    let index = Index::english(Rule::CHANGE1).unwrap();
    let no = |from, to, rungs, vocabulary| {
        let error = searcher(&index, rungs, vocabulary).ladder(from, to).unwrap_err();
        assert_eq!(error.reason(), "no-such-pattern");
        error.to_string()
    };
    assert!(
        no("cold", "warm", "_,z___,_", None)
            .starts_with("rung 2 cannot be filled: nothing that fits \"z___\"")
    );
    assert!(no("cold", "warm", "_,_", None).starts_with("rung 2 cannot be filled"));
    assert!(
        no("lead", "gold", "_,g___", Some(Vocabulary::Basic))
            .ends_with("; --vocabulary common has a ladder that fits")
    );
    assert_eq!(no("cat", "dog", "cot,_,cot", None), "\"cot\" comes twice");
    let written = searcher(&index, ",GOAD", Some(Vocabulary::Basic)).ladder("lead", "gold").unwrap();
    assert_eq!(written.as_str(), "lead load goad gold");
}

#[test]
fn a_word_with_one_way_in_and_out_is_a_no_wherever_it_is_written() {
    let index = Index::english(Rule::CHANGE1).unwrap();
    for place in [8, 13, 16] {
        let mut rungs = ["_"; 26];
        rungs[place] = "jazz";
        for above in ["_", "_o_d"] {
            rungs[6] = above;
            let error = searcher(&index, &rungs.join(","), None).ladder("cold", "warm").unwrap_err();
            assert_eq!(error.reason(), "no-such-pattern", "{rungs:?}");
        }
    }
}

#[test]
fn a_timeout_is_an_error_and_not_a_no() {
    // The words have an even number of steps between them, so many ladders fit, too many to count in time.
    let (index, mut options) = (index_of(cube(12), Rule::CHANGE1), SearchOptions::default());
    (options.rungs, options.time_limit) = (vec!["_".into(); 39], std::time::Duration::from_millis(1));
    let error = Searcher::new(&index, &options).unwrap().count(&"a".repeat(12), &"b".repeat(12)).unwrap_err();
    assert_eq!(error.reason(), "out-of-time");
}
