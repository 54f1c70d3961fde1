//! The builder finds exactly the moves that comparing all pairs does.

use std::ops::ControlFlow;

use changeling::{BuildOptions, Error, Index, ListOptions, Rule, Watcher, WordList, tiles};
use proptest::prelude::*;

use crate::plain::{Plain, is_move};
use crate::random::{bytes_of, config, index_of, list, rules, word};

pub fn graph_of(index: &Index) -> Plain {
    let text = |word: changeling::Word<'_>| word.text().unwrap().to_owned();
    Plain(index.words().map(|word| (text(word), word.neighbors().unwrap().map(text).collect())).collect())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn edges_match_brute_force(list in list(rules(), prop_oneof![word(2, 1..=8), word(6, 1..=4)], 120)) {
        let (index, plain) = (list.build(), Plain::new(list.rule, list.words.keys()));
        prop_assert_eq!(&graph_of(&index), &plain);
        prop_assert_eq!(2 * index.summary().edges, plain.0.values().map(|row| row.len()).sum::<usize>());
        Index::from_bytes(bytes_of(&index)).unwrap().check().unwrap();
    }

    #[test]
    fn a_rule_matches_the_plain_distance(rule in rules(), words in prop::collection::vec(word(3, 0..=6), 20)) {
        for (a, b) in words.iter().flat_map(|a| words.iter().map(move |b| (a, b))) {
            prop_assert_eq!(rule.is_move(&a.to_uppercase(), b), is_move(rule, a, b), "{} {}", a, b);
        }
    }

    #[test]
    fn bytes_do_not_depend_on_order_repeats_or_threads(
        rule in rules(),
        words in prop::collection::vec(prop_oneof![word(3, 1..=5), word(2, 1..=3).prop_map(|end| "b".repeat(23) + &end)], 1..80),
    ) {
        let sorted: std::collections::BTreeSet<_> = words.iter().collect();
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let expected = one_thread.install(|| bytes_of(&index_of(sorted, rule)));
        prop_assert!(bytes_of(&index_of(words.iter().chain(&words), rule)) == expected);
    }
}

#[test]
fn an_alphabet_can_have_thousands_of_letters() {
    let letters: Vec<char> = ('\u{4E00}'..).take(3000).collect();
    let chain =
        letters.windows(2).flat_map(|pair| [[pair[0], pair[0]], [pair[0], pair[1]]]).map(String::from_iter);
    let words: Vec<String> = chain.collect();
    let index = index_of(&words, Rule::CHANGE1);
    assert_eq!(index.summary().edges, words.len() - 1);
    assert_eq!(index.ladder(&words[0], &words[words.len() - 1]).unwrap().words().collect::<Vec<_>>(), words);
}

#[test]
fn letters_stay_apart_on_both_sides_of_what_a_byte_can_number() {
    for count in 127..=130 {
        let letters = ('\u{4E00}'..).take(count - 2).chain(['é', 'ж', 'a']);
        let words: Vec<String> = letters.map(|letter| format!("{letter}{letter}")).collect();
        assert_eq!(index_of(&words, Rule::CHANGE1).summary().edges, 0);
        assert_eq!(index_of(&words, Rule::CHANGE2).summary().edges, count * (count + 1) / 2);
    }
}

#[test]
fn long_shelves_lose_no_edge_between_their_blocks() {
    // In the second alphabet, words that start with q and a mark come between those that start with q.
    for letters in [["a", "b", "q", "é", "ж"], ["a", "b", "q", "q\u{303}", "ж"]] {
        let word =
            |code: usize| (0..6).map(|place| letters[code / 5_usize.pow(place) % 5]).collect::<String>();
        let words: Vec<String> = (0..5_usize.pow(6)).map(word).collect();
        for (rule, degree) in [(Rule::CHANGE1, 6 * 4), (Rule::CHANGE2, 6 * 4 + 15 * 4 * 4)] {
            assert_eq!(index_of(&words, rule).summary().edges, words.len() * degree / 2);
        }
    }
}

#[test]
fn words_of_64_letters_have_their_moves() {
    let words = ["a".repeat(64), "a".repeat(62), "b".to_owned() + &"a".repeat(62) + "b", "a".repeat(65)];
    let index = index_of(&words, Rule::EDIT2);
    assert_eq!(graph_of(&index), Plain::new(Rule::EDIT2, words[..3].iter()));
}

#[test]
fn a_watcher_stops_a_build() {
    let mut options = BuildOptions::default();
    options.watcher =
        Watcher::new(
            |progress| if progress.done > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
        );
    let list = WordList::from_words(["cat", "cot"], &ListOptions::default()).unwrap();
    assert!(matches!(Index::build(list, &options), Err(Error::Interrupted { .. })));
}

#[test]
fn tiles_mark_what_a_move_brought() {
    let marked = |before, word| -> String {
        tiles(before, word).iter().map(|tile| if tile.changed { tile.letter } else { "." }).collect()
    };
    assert_eq!(marked(None, "cat"), "...");
    assert_eq!(marked(Some("cat"), "coat"), ".o..");
    assert_eq!(marked(Some("coat"), "cat"), "...");
    assert_eq!(marked(Some("bar"), "bär"), ".ä.");
    assert_eq!(marked(Some("listen"), "silent"), "s.lent");
}
