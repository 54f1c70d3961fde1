//! Shuffled puzzles, checked by trying every order.

use std::collections::{HashMap, HashSet};

use changeling::{Index, Puzzle, Puzzles, Rule};
use proptest::prelude::*;

use super::{NO_OVERLAPS, ends, options, overlaps, puzzles};
use crate::english::english;
use crate::random::{config, index_of, sparse_lists};

const STORED: &str = include_str!("../../../data/dailies-shuffle.txt");
const SHUFFLED: (&str, &str) = ("shuffled", "true");

/// The orders of `rest` that make a ladder after `last`.
fn orders(index: &Index, last: Option<&str>, rest: &[String]) -> usize {
    let after = |word: &String| {
        orders(index, Some(word), &Vec::from_iter(rest.iter().filter(|other| *other != word).cloned()))
    };
    let next = rest.iter().filter(|word| last.is_none_or(|last| index.is_move(last, word)));
    if rest.is_empty() { 1 } else { next.map(after).sum() }
}

#[track_caller]
fn assert_sound(index: &Index, puzzle: &Puzzle) {
    let (middle, shown) = (&puzzle.ladder[1..puzzle.steps], puzzle.shuffled.as_ref().unwrap());
    assert!(index.verify(&puzzle.ladder).unwrap().is_valid(), "{puzzle:?}");
    assert_eq!(orders(index, None, middle), 2, "{puzzle:?}");
    assert_eq!(HashSet::<&String>::from_iter(shown), HashSet::from_iter(middle));
    assert!(shown != middle && !shown.iter().eq(middle.iter().rev()), "{puzzle:?}");
    assert_eq!(puzzle.clues.as_ref().unwrap().len(), shown.len());
    assert_eq!(
        [puzzle.from_clue.is_some(), puzzle.to_clue.is_some()],
        [puzzle.link.is_none(); 2],
        "{puzzle:?}"
    );
}

fn days(settings: &[(&str, &str)], first: &str, count: usize) -> Vec<Puzzle> {
    let days = count.to_string();
    puzzles(&english(Rule::CHANGE1), &[settings, &[("date", first), ("days", &days)]].concat(), count)
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_rungs_fit_in_one_order_under_every_rule(list in sparse_lists(), seed: u64) {
        let (index, mut options) = (list.build(), options(&[SHUFFLED, ("vocabulary", "all")]));
        let clues = list.words.keys().map(|word| format!("{word}\tThe clue of {word}\n"));
        prop_assume!(options.read_clues(&format!("word\tclue\n{}", String::from_iter(clues))).is_ok());
        options.seed = Some(seed);
        let run = Puzzles::new(&index, &options).into_iter().flatten();
        run.take(10).map_while(Result::ok).for_each(|puzzle| assert_sound(&index, &puzzle));
    }
}

#[test]
fn a_run_has_related_ends_and_few_repeated_clues() {
    let index = &english(Rule::CHANGE1);
    let run = puzzles(index, &[SHUFFLED, ("seed", "3")], 60);
    let mut uses = HashMap::<&String, usize>::new();
    for puzzle in &run {
        assert_sound(index, puzzle);
        assert!(puzzle.steps == 6 && puzzle.link.is_some(), "{puzzle:?}");
        puzzle.clues.iter().flatten().for_each(|clue| *uses.entry(clue).or_default() += 1);
    }
    assert!(uses.values().all(|&count| count <= 2) && 20 * uses.len() >= 19 * 5 * run.len());
    assert_eq!(overlaps(&run, run.len()), NO_OVERLAPS);
}

#[test]
fn no_two_rungs_are_forms_of_one_word() {
    let index = index_of("cast case vase vise wise".split(' '), Rule::EDIT1);
    let mut options = options(&[SHUFFLED, ("from", "bake"), ("to", "bikes"), ("steps", "4")]);
    let forms = index_of("bake lake like likes bikes".split(' '), Rule::EDIT1);
    let clues = "cast case vase vise wise bake lake like likes bikes"
        .split(' ')
        .map(|word| format!("{word}\tSome clue\n"));
    options.read_clues(&String::from_iter(clues)).unwrap();
    assert!(Puzzles::new(&forms, &options).unwrap().next().unwrap().unwrap_err().is_no());
    (options.from, options.to) = (Some("cast".into()), Some("wise".into()));
    assert_sound(&index, &Puzzles::new(&index, &options).unwrap().next().unwrap().unwrap());
}

#[test]
fn the_stored_days_never_change_and_keep_clear_of_the_other_games() {
    assert_eq!(crc32fast::hash(STORED.as_bytes()), 3_032_720_656);
    let stored = days(&[SHUFFLED], "2027-01-04", 757);
    let lines = Vec::from_iter(stored.iter().map(|puzzle| puzzle.ladder.join(" ")));
    assert_eq!(lines, Vec::from_iter(STORED.lines().cycle().take(757)));
    assert_eq!(HashSet::<_>::from_iter(stored.iter().map(ends)).len(), 756);
    assert_eq!(overlaps(&stored, 30), NO_OVERLAPS);
    let others =
        [&[][..], &[("vocabulary", "basic"), ("steps", "3..4")]].map(|level| days(level, "2027-01-04", 756));
    for (day, puzzle) in stored.iter().enumerate() {
        assert_sound(&english(Rule::CHANGE1), puzzle);
        assert!(puzzle.steps == 6 && puzzle.link.is_some(), "{puzzle:?}");
        // The three games go through each of those calendars 252 days apart.
        let nearby =
            (0..3).flat_map(|game| (0..=28).map(move |gap| (756 + day + 252 * game + gap - 14) % 756));
        for other in nearby.flat_map(|day| others.iter().map(move |calendar| &calendar[day])) {
            assert_ne!(ends(other), ends(puzzle));
        }
    }
}

#[test]
fn earlier_days_are_generated_and_do_not_depend_on_the_first_that_is_asked_for() {
    let run = days(&[SHUFFLED], "2026-12-29", 8);
    run.iter().for_each(|puzzle| assert_sound(&english(Rule::CHANGE1), puzzle));
    assert_eq!(run[4..], days(&[SHUFFLED], "2027-01-02", 4));
    assert_eq!(run[6].ladder.join(" "), STORED.lines().next().unwrap());
    assert_ne!(run[5].ladder.join(" "), STORED.lines().last().unwrap());
}

#[test]
fn a_ladder_of_the_users_must_fit_in_one_order() {
    let mut options = options(&[SHUFFLED]);
    options.read_pairs("cold cord card ward warm\nbat cat hat mat map\ncat cot dot dog").unwrap();
    let results = Vec::from_iter(Puzzles::new(&english(Rule::CHANGE1), &options).unwrap());
    assert_sound(&english(Rule::CHANGE1), results[0].as_ref().unwrap());
    let said = |place: usize| results[place].as_ref().unwrap_err().to_string();
    assert!(said(1).contains("line 2") && said(1).contains("3 orders"), "{}", said(1));
    assert!(said(2).contains("5 to 12 words"), "{}", said(2));
}

#[test]
fn options_that_leave_nothing_to_shuffle_are_refused() {
    for setting in [("steps", "3"), ("steps", "6..12"), ("unique", "true")] {
        let error = Puzzles::new(&english(Rule::CHANGE1), &options(&[SHUFFLED, setting])).unwrap_err();
        assert!(error.to_string().contains("shuffled"), "{error}");
    }
}
