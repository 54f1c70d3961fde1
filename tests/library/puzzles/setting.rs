//! The options by which a setter chooses puzzles.

use std::collections::BTreeSet;

use changeling::{Difficulty, Index, Puzzle, Puzzles, Rule};
use proptest::prelude::*;

use super::{NO_OVERLAPS, ends, is_familiar, options, overlaps, puzzles};
use crate::english::english;
use crate::plain::Plain;
use crate::random::{config, index_of, sparse_lists};

/// The words of built-in English that have one of these marks.
fn marked(marks: &[char]) -> BTreeSet<&'static str> {
    let has_mark = |line: &&str| line.split('\t').nth(2).is_some_and(|letters| letters.contains(marks));
    include_str!("../../../data/english.tsv")
        .lines()
        .filter(has_mark)
        .filter_map(|line| line.split('\t').next())
        .collect()
}

fn words(puzzles: &[Puzzle]) -> BTreeSet<&str> {
    puzzles.iter().flat_map(|puzzle| &puzzle.ladder).map(String::as_str).collect()
}

fn no_puzzle(index: &Index, settings: &[(&str, &str)]) -> String {
    Puzzles::new(index, &options(settings)).and_then(|mut run| run.next().unwrap()).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn named_ends_give_every_fair_pair_once(list in sparse_lists(), picks: [prop::sample::Index; 5], seed: u64) {
        let (index, plain) = (list.build(), Plain::new(list.rule, list.words.keys()));
        let avoided = list.pick(picks[0]);
        let named: BTreeSet<&String> = picks[1..].iter().map(|&pick| list.pick(pick)).filter(|&word| word != avoided).collect();
        prop_assume!(!named.is_empty());
        let mut expected = BTreeSet::new();
        for &from in &named {
            let usable = list.words.keys().filter(|&word| word == from || word != avoided && is_familiar(&index, word));
            let fewest = plain.distances(from);
            for (to, steps) in Plain::new(list.rule, usable).distances(from) {
                if fewest[&to] == steps && (2..=6).contains(&steps) {
                    expected.insert(BTreeSet::from([from.clone(), to]));
                }
            }
        }
        let mut options = options(&[]);
        (options.seed, options.steps, options.avoid) = (Some(seed), Some((2..=6).into()), vec![avoided.clone()]);
        options.ends_from = named.iter().map(|word| word.to_string()).collect();
        for puzzle in Puzzles::new(&index, &options).unwrap().map_while(Result::ok) {
            prop_assert!(expected.remove(&ends(&puzzle)) && !puzzle.ladder.contains(avoided), "{puzzle:?}");
        }
        prop_assert!(expected.is_empty());
    }

    #[test]
    fn the_levels_together_give_every_pair(list in sparse_lists(), seed: u64) {
        let index = list.build();
        let run = |difficulty| {
            let mut options = options(&[("steps", "2..7")]);
            (options.seed, options.difficulty) = (Some(seed), difficulty);
            Puzzles::new(&index, &options).unwrap().map_while(Result::ok).collect::<Vec<_>>()
        };
        let mut found = BTreeSet::new();
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            for puzzle in run(Some(level)) {
                prop_assert_eq!(puzzle.difficulty, level);
                found.insert(ends(&puzzle));
            }
        }
        prop_assert_eq!(found, run(None).iter().map(ends).collect());
    }
}

#[test]
fn default_puzzles_have_base_forms_for_ends_and_every_difficulty() {
    let (year, inflected) = (puzzles(&english(Rule::CHANGE1), &[("seed", "1")], 365), marked(&['i']));
    let has_inflected_end =
        |puzzle: &&Puzzle| ends(puzzle).iter().any(|end| inflected.contains(end.as_str()));
    assert!(year.iter().filter(has_inflected_end).count() <= year.len() / 10);
    for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(year.iter().filter(|puzzle| puzzle.difficulty == level).count() >= year.len() / 5, "{level}");
    }
}

#[test]
fn marks_keep_words_out() {
    let index = english(Rule::CHANGE1);
    let many = |setting| puzzles(&index, &[("seed", "2"), setting], 2000);
    assert!(words(&many(("spelling", "american"))).is_disjoint(&marked(&['k', 's'])));
    assert!(words(&many(("spelling", "british"))).is_disjoint(&marked(&['a', 's'])));
    assert!(words(&many(("vocabulary", "basic"))).is_subset(&marked(&['b'])));
}

#[test]
fn difficulty_follows_the_rungs_and_not_the_ends() {
    let level = |from, to| puzzles(&english(Rule::CHANGE1), &[("from", from), ("to", to)], 1)[0].difficulty;
    let levels = [("cold", "warm"), ("grasp", "clasp"), ("long", "jump")].map(|(from, to)| level(from, to));
    assert_eq!(levels, [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]);
}

#[test]
fn a_run_is_varied() {
    let run = puzzles(&english(Rule::CHANGE1), &[("seed", "1")], 200);
    assert_eq!(overlaps(&run, run.len()), NO_OVERLAPS);
    let forms = [
        ["wake", "woke"],
        ["sing", "sang"],
        ["sink", "sank"],
        ["bend", "bent"],
        ["came", "come"],
        ["tore", "torn"],
    ];
    for puzzle in &run {
        assert!(
            ends(puzzle).iter().all(|end| !["than", "then", "that", "these", "with"].contains(&end.as_str()))
        );
        let is_of_forms =
            |step: &[String]| forms.iter().any(|pair| step.iter().all(|word| pair.contains(&word.as_str())));
        assert!(!puzzle.ladder.windows(2).any(is_of_forms), "{puzzle:?}");
    }
}

#[test]
fn a_run_rises_over_the_whole_range_of_steps() {
    let mut options = options(&[("difficulty", "rising"), ("steps", "3..9"), ("seed", "1")]);
    options.count = Some(70);
    let run: Vec<_> = Puzzles::new(&english(Rule::CHANGE1), &options).unwrap().map(Result::unwrap).collect();
    assert!(run.is_sorted_by_key(|puzzle| (puzzle.difficulty, puzzle.steps)));
    for steps in 3..=9 {
        assert!(run.iter().filter(|puzzle| puzzle.steps == steps).count() >= 7, "{steps}");
    }
}

#[test]
fn a_run_rises_through_every_level() {
    for choice in [("length", "4"), ("to", "gold"), ("themed", "true")] {
        let mut options = options(&[("difficulty", "rising"), ("seed", "1"), choice]);
        options.count = Some(9);
        let run = Puzzles::new(&english(Rule::CHANGE1), &options).unwrap();
        let levels: Vec<_> = run.map(|puzzle| puzzle.unwrap().difficulty).collect();
        assert_eq!(
            levels,
            [[Difficulty::Easy; 3], [Difficulty::Medium; 3], [Difficulty::Hard; 3]].concat(),
            "{choice:?}"
        );
    }
}

#[test]
fn each_listed_end_comes_before_any_twice_and_the_rest_are_named() {
    let listed = ["black", "brown", "cold", "sheep", "train", "warm"];
    let mut options = options(&[("seed", "1")]);
    options.ends_from = listed.iter().chain(&["Because", "zzzq"]).map(|word| word.to_string()).collect();
    let run = Puzzles::new(&english(Rule::CHANGE1), &options).unwrap();
    assert_eq!(
        run.notes().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "\"zzzq\" gives no puzzle: it is not in the word list",
            "\"because\" gives no puzzle: no word is one move from it"
        ]
    );
    let mut uses = [0; 6];
    for puzzle in run.take(30).map(Result::unwrap) {
        for (count, word) in uses.iter_mut().zip(listed) {
            *count += usize::from(ends(&puzzle).contains(word));
        }
        assert!(uses.iter().max().unwrap() - uses.iter().min().unwrap() <= 1, "{uses:?}");
    }
    assert!(uses.iter().all(|&count| count >= 5));
}

#[test]
fn the_defaults_fit_a_small_list() {
    let list =
        "cat cot dog dot hat hot hop top tap map mat man pan pen hen ten tin pin pig big bag bug rug run sun";
    let found = puzzles(&index_of(list.split(' '), Rule::CHANGE1), &[("seed", "1")], 8);
    assert_eq!(found.iter().flat_map(ends).collect::<BTreeSet<_>>().len(), 16);
    assert!(found[0].steps >= 4);

    let loose = index_of(["because", "friend", "night", "light", "school"], Rule::CHANGE1);
    assert!(no_puzzle(&loose, &[]).contains("do not link up; give it to --ends-from"));
}

#[test]
fn a_refusal_names_its_cause() {
    let index = english(Rule::CHANGE1);
    for (settings, cause) in [
        (&[("from", "head"), ("to", "tail")][..], "is not fair"),
        (&[("from", "cold"), ("to", "warm"), ("steps", "6")], "takes 4 steps"),
        (&[("to", "gold"), ("avoid", "gold")], "--to gold is among the words to avoid"),
        (&[("to", "gold"), ("length", "5")], "--to gold has 4 letters"),
        (&[("days", "7")], "--days needs a first day"),
        (&[("date", "9999-12-31"), ("days", "2")], "past the year 9999"),
    ] {
        assert!(no_puzzle(&index, settings).contains(cause), "{}", no_puzzle(&index, settings));
    }
    let own = index_of(["zzza", "zzzb"], Rule::CHANGE1);
    assert!(no_puzzle(&own, &[("themed", "true")]).contains("needs words in one of the languages"));
    assert!(no_puzzle(&own, &[("clues", "true")]).contains("--clues-file"));
}
