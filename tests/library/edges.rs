//! The builder finds exactly the moves that comparing all pairs does.

use std::ops::ControlFlow;

use changeling::{BuildOptions, Error, Index, ListOptions, Rule, Watcher, WordList};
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
    for count in 254..=257 {
        let letters = ('\u{4E00}'..).take(count - 2).chain(['é', 'ж', 'a']);
        let words: Vec<String> = letters.map(|letter| format!("{letter}{letter}")).collect();
        assert_eq!(index_of(&words, Rule::CHANGE1).summary().edges, 0);
        assert_eq!(index_of(&words, Rule::CHANGE2).summary().edges, count * (count + 1) / 2);
    }
}

#[test]
fn many_words_of_one_length_lose_no_edge_between_blocks() {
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
fn a_long_list_has_the_same_sound_bytes_on_any_number_of_threads() {
    // Enough words for several chunks, segments and parts: most of one length, and some that tie on twelve bytes.
    let spell = |code: usize, length: u32| -> String {
        (0..length).map(|place| ["a", "b", "é", "ж", "z"][code / 5_usize.pow(place) % 5]).collect()
    };
    let words: Vec<String> = (0..30_000)
        .map(|number: usize| match number * 7919 {
            code if number.is_multiple_of(5) => "ж".repeat(7) + &spell(code / 5, 6),
            code => spell(code, 8 - u32::from(number.is_multiple_of(7))),
        })
        .collect();
    let distinct: std::collections::BTreeSet<_> = words.iter().collect();
    for rule in [Rule::CHANGE1, Rule::EDIT1] {
        let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let expected = on(1).install(|| bytes_of(&index_of(&distinct, rule)));
        for threads in [2, 16] {
            assert!(
                on(threads).install(|| bytes_of(&index_of(&words, rule))) == expected,
                "{rule} on {threads}"
            );
        }
        let index = Index::from_bytes(expected).unwrap();
        index.check().unwrap();
        assert_eq!(index.summary().words, distinct.len());
    }
}

/// The reason that a build gives, if it is stopped as soon as it starts to make edges.
fn reason_before_edges(words: &[String], rule: Rule) -> &'static str {
    let mut options = BuildOptions::default();
    options.rule = rule;
    options.watcher = Watcher::new(|progress| match progress.stage {
        "finding moves" => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    Index::build(WordList::from_words(words, &ListOptions::default()).unwrap(), &options)
        .unwrap_err()
        .reason()
}

#[test]
fn too_many_edges_are_refused_before_any_is_made() {
    let mut orders = vec![String::new()];
    for letter in 'a'..='i' {
        let insert = |word: &String| {
            Vec::from_iter((0..=word.len()).map(|at| format!("{}{letter}{}", &word[..at], &word[at..])))
        };
        orders = orders.iter().flat_map(insert).collect();
    }
    let letters = |count| ('\u{20000}'..).take(count);
    let one_bucket = |count| Vec::from_iter(letters(count).map(|letter| format!("a{letter}")));
    let doubled = |count| Vec::from_iter(letters(count).map(|letter| format!("{letter}a{letter}")));
    let two_buckets = [one_bucket(17_000), letters(17_000).map(String::from).collect()].concat();
    for (words, rule) in [
        (&orders, Rule::CHANGE1.with_anagrams()),
        (&one_bucket(23_200), Rule::CHANGE1),
        (&two_buckets, Rule::EDIT1),
        (&doubled(23_200), Rule::CHANGE2),
    ] {
        assert_eq!(reason_before_edges(words, rule), "too-large", "{rule}");
    }
    // 23,100 words that are all neighbours just fit, though their pairs meet in several buckets.
    for (words, rule) in [
        (&orders, Rule::CHANGE1),
        (&one_bucket(23_100), Rule::EDIT2.with_anagrams()),
        (&doubled(23_100), Rule::CHANGE2),
    ] {
        assert_eq!(reason_before_edges(words, rule), "interrupted", "{rule}");
    }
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
    let list = WordList::from_words(["cat"], &ListOptions::default()).unwrap();
    let index = Index::build(list, &BuildOptions::default()).unwrap();
    let marked = |before, word| -> String {
        index.tiles(before, word).iter().map(|tile| if tile.changed { tile.letter } else { "." }).collect()
    };
    assert_eq!(marked(None, "cat"), "...");
    assert_eq!(marked(Some("cat"), "coat"), ".o..");
    assert_eq!(marked(Some("coat"), "cat"), "...");
    assert_eq!(marked(Some("bar"), "bär"), ".ä.");
    assert_eq!(marked(Some("listen"), "silent"), "s.lent");
}
