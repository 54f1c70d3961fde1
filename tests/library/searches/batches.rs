//! Many pairs at once.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use changeling::{Error, Ladder, Rule, SearchOptions, Searcher, Watcher};
use proptest::prelude::*;

use super::questions;
use crate::english::english;
use crate::random::{config, cube, index_of, list, rules, sparse_lists, word};

fn assert_same_as_one_at_a_time(searcher: &mut Searcher, pairs: &[(&str, &str)]) {
    let comparable = |answer: Result<Ladder, Error>| answer.map_err(|error| error.to_string());
    let together = searcher.ladders_of(pairs);
    assert_eq!(together.len(), pairs.len());
    for (answer, (from, to)) in together.into_iter().zip(pairs) {
        assert_eq!(comparable(answer), comparable(searcher.ladder(from, to)));
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn a_shared_end_gives_the_same_ladders(
        question in questions(prop_oneof![sparse_lists(), list(rules(), word(4, 2..=5), 150).boxed()]),
    ) {
        let (index, [shared, _]) = (question.list.build(), &question.ends);
        let others = question.list.words.keys().map(String::as_str).chain(["zz"]).cycle().take(400);
        let pairs: Vec<_> = others.flat_map(|other| [(&**shared, other), (other, &**shared)]).collect();
        assert_same_as_one_at_a_time(&mut question.searcher(&index, |_| ()), &pairs);
    }
}

#[test]
fn a_shared_end_falls_back_on_rare_words_as_one_pair_does() {
    let index = english(Rule::CHANGE1);
    let others = index.words().filter(|word| word.length() == 5).step_by(4).map(|word| word.text().unwrap());
    let pairs: Vec<_> = others.flat_map(|other| [("stone", other), (other, "money")]).collect();
    assert_same_as_one_at_a_time(&mut Searcher::new(&index, &SearchOptions::default()).unwrap(), &pairs);
}

/// The watcher is called after each fixed amount of work, so its calls measure that without a clock.
#[test]
fn a_shared_end_is_searched_from_once() {
    let (words, calls) = (Vec::from_iter(cube(12)), Arc::new(AtomicUsize::new(0)));
    let (mut options, counter) = (SearchOptions::default(), calls.clone());
    options.watcher = Watcher::new(move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
        ControlFlow::Continue(())
    });
    let mut searcher = Searcher::new(&index_of(&words, Rule::CHANGE1), &options).unwrap();
    let pairs: Vec<_> = words.iter().rev().map(|word| (word, &words[0])).collect();
    let mut calls_for = |size| {
        for part in pairs.chunks(size) {
            searcher.ladders_of(part);
        }
        calls.swap(0, Ordering::Relaxed)
    };
    let (apart, together) = (calls_for(1), calls_for(pairs.len()));
    assert!(together * 10 < apart, "{together} beside {apart}");
}

#[test]
fn a_watcher_stops_a_batch() {
    let words = Vec::from_iter(cube(12));
    let mut options = SearchOptions::default();
    options.watcher = Watcher::new(|_| ControlFlow::Break(()));
    let pairs: Vec<_> = words.iter().zip(words.iter().rev()).collect();
    let answers = Searcher::new(&index_of(&words, Rule::CHANGE1), &options).unwrap().ladders_of(&pairs);
    assert!(answers[0].is_ok() && matches!(answers.last(), Some(Err(Error::Interrupted { .. }))));
}
