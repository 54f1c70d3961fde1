//! Ladders that are longer than they need be.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use changeling::{Puzzle, Puzzles, Rule, Watcher};
use proptest::prelude::*;

use super::{NO_OVERLAPS, ends, is_familiar, options, overlaps, puzzles};
use crate::english::english;
use crate::plain::Plain;
use crate::random::{config, index_of, sparse_lists};

const CLASSROOM: &[(&str, &str)] =
    &[("detours", "true"), ("vocabulary", "basic"), ("clues", "true"), ("seed", "1")];
const RULE: Rule = Rule::EDIT1.with_anagrams();

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_detour_is_a_ladder_of_the_steps_asked_for(list in sparse_lists(), steps in 2..7_usize, seed in 0..1000_u64) {
        let (index, plain) = (list.build(), Plain::new(list.rule, list.words.keys()));
        let mut options = options(&[("detours", "true")]);
        (options.steps, options.seed) = (Some(steps.into()), Some(seed));
        let mut seen = BTreeSet::new();
        for puzzle in Puzzles::new(&index, &options).unwrap().take(20).map_while(Result::ok) {
            let Puzzle { from, to, ladder, fair, .. } = &puzzle;
            prop_assert_eq!(BTreeSet::from_iter(ladder).len(), steps + 1);
            prop_assert!(ladder.windows(2).all(|step| list.rule.is_move(&step[0], &step[1])));
            prop_assert!(ladder.iter().all(|word| is_familiar(&index, word)) && seen.insert(ends(&puzzle)));
            prop_assert_eq!(*fair, Some(plain.distances(from)[to] == steps));
        }
    }
}

#[test]
fn classroom_ladders_mix_their_moves_and_never_stall() {
    let run = puzzles(&english(RULE), CLASSROOM, 30);
    assert_eq!(overlaps(&run, 30), NO_OVERLAPS);
    let mut rearranging = 0;
    for Puzzle { ladder, steps, clues, .. } in &run {
        assert!((8..=10).contains(steps) && clues.as_ref().unwrap().iter().all(|clue| !clue.is_empty()));
        for (at, word) in ladder.iter().enumerate() {
            assert!(
                !ladder.iter().skip(at + 2).any(|later| RULE.is_move(word, later)),
                "{ladder:?} has a shortcut"
            );
            assert!(!ladder.contains(&format!("{word}s")), "{ladder:?}");
        }
        let kinds: BTreeSet<_> = ladder.windows(2).map(|step| step[0].len().cmp(&step[1].len())).collect();
        assert!(kinds.len() >= 2, "{ladder:?}");
        rearranging += usize::from(ladder.windows(2).any(|step| !Rule::EDIT1.is_move(&step[0], &step[1])));
    }
    assert!(rearranging >= 15, "{rearranging}");
}

#[test]
fn a_long_run_stays_varied_and_its_work_grows_in_line_with_it() {
    // A watcher is called once in a fixed amount of work.
    let (work, mut options) =
        (Arc::new(AtomicUsize::new(0)), options(&[("detours", "true"), ("clues", "true")]));
    let counter = Arc::clone(&work);
    options.seed = Some(1);
    options.watcher = Watcher::new(move |_| {
        counter.fetch_add(1, Relaxed);
        ControlFlow::Continue(())
    });
    let mut puzzles = Puzzles::new(&english(Rule::CHANGE1), &options).unwrap().map(Result::unwrap);
    let mut run = Vec::from_iter(puzzles.by_ref().take(100));
    let work_of_a_tenth = work.load(Relaxed);
    run.extend(puzzles.take(900));
    assert!(work.load(Relaxed) <= 20 * work_of_a_tenth, "{work:?} after {work_of_a_tenth}");
    assert_eq!(overlaps(&run[..500], 500), NO_OVERLAPS);
}

#[test]
fn with_two_edits_a_move_is_of_one_kind_and_mostly_of_one_letter() {
    let run = puzzles(&english(Rule::EDIT2.with_anagrams()), &[CLASSROOM, &[("steps", "10")]].concat(), 10);
    let mut resizing_by_two = 0;
    for Puzzle { ladder, .. } in &run {
        let (mut single, mut double) = (0, 0);
        for step in ladder.windows(2) {
            let (old, new) = (step[0].as_str(), step[1].as_str());
            let is_plain = match old.len().abs_diff(new.len()) {
                0 => Rule::CHANGE2.with_anagrams().is_move(old, new),
                1 => Rule::EDIT1.is_move(old, new),
                _ => Rule::EDIT2.is_move(old, new),
            };
            assert!(is_plain, "{old} to {new} in {ladder:?}");
            single += usize::from(Rule::EDIT1.is_move(old, new));
            double += usize::from(old.len().abs_diff(new.len()) == 2);
        }
        assert!(single > 5, "{ladder:?}");
        resizing_by_two += usize::from(double == 1);
    }
    assert!(resizing_by_two >= 7, "{run:?}");
}

#[test]
fn given_ends_get_the_steps_asked_for_or_a_reason() {
    let index = english(RULE);
    let between = |steps| {
        let settings = [("detours", "true"), ("from", "rain"), ("to", "snow"), ("steps", steps)];
        Puzzles::new(&index, &options(&settings)).and_then(|mut run| run.next().unwrap())
    };
    let puzzle = between("10").unwrap();
    assert_eq!((puzzle.steps, puzzle.fair), (10, Some(false)));
    assert_eq!(puzzle, between("10").unwrap());
    assert_eq!(between("2").unwrap_err().message().code(), "too-far-for-detour");
    assert_eq!(between("51").unwrap_err().message().code(), "detour-too-long");
}

#[test]
fn the_ends_may_be_themed_or_from_a_list() {
    let weather =
        ["cloud", "cold", "fog", "frost", "hail", "hot", "mist", "rain", "snow", "storm", "sun", "wind"];
    let mut options = options(CLASSROOM);
    options.ends_from = weather.map(String::from).to_vec();
    let run: Vec<_> = Puzzles::new(&english(RULE), &options).unwrap().take(4).map(Result::unwrap).collect();
    let listed: BTreeSet<_> =
        run.iter().flat_map(ends).filter(|end| weather.contains(&end.as_str())).collect();
    assert_eq!(listed.len(), 8, "{run:?}");

    for Puzzle { from, to, steps, .. } in
        puzzles(&english(RULE), &[CLASSROOM, &[("themed", "true")]].concat(), 5)
    {
        assert!(steps >= 8 && crate::languages::folder("en").is_related(&from, &to));
    }
}

#[test]
fn a_phonics_list_gives_long_chains() {
    let list =
        "cat cot dog dot hat hot hop top tap map mat man pan pen hen ten tin pin pig big bag bug rug run sun";
    for puzzle in puzzles(&index_of(list.split(' '), Rule::CHANGE1), &[("detours", "true"), ("seed", "1")], 3)
    {
        assert!(puzzle.steps >= 6, "{puzzle:?}");
    }
}
