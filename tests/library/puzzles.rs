//! Puzzles are fair, varied, complete and repeatable. The checks use plain searches, not the generator's.

mod clues;
mod dailies;
mod detours;
mod files;
mod own_lists;
mod phonics;
mod setting;
mod shuffled;

use std::collections::{BTreeSet, HashMap, HashSet};

use changeling::{Difficulty, Index, Puzzle, PuzzleOptions, Puzzles, Rule, Vocabulary};
use proptest::prelude::*;

use crate::english::english;
use crate::plain::Plain;
use crate::random::{config, index_of, sparse_lists};

pub fn options(settings: &[(&str, &str)]) -> PuzzleOptions {
    let mut options = PuzzleOptions::default();
    settings.iter().for_each(|(name, value)| options.set(name, value).unwrap());
    options
}

fn puzzles(index: &Index, settings: &[(&str, &str)], count: usize) -> Vec<Puzzle> {
    Puzzles::new(index, &options(settings)).unwrap().take(count).map(Result::unwrap).collect()
}

fn ends(puzzle: &Puzzle) -> BTreeSet<String> {
    [puzzle.from.clone(), puzzle.to.clone()].into()
}

const NO_OVERLAPS: [[BTreeSet<String>; 2]; 0] = [];

/// The ends of puzzles, fewer than `window` places apart, that share three words.
fn overlaps(run: &[Puzzle], window: usize) -> Vec<[BTreeSet<String>; 2]> {
    let pairs = run
        .iter()
        .enumerate()
        .flat_map(|(at, one)| run.iter().skip(at + 1).take(window - 1).map(move |other| [one, other]));
    let shared =
        |[one, other]: &[&Puzzle; 2]| one.ladder.iter().filter(|word| other.ladder.contains(word)).count();
    pairs.filter(|pair| shared(pair) >= 3).map(|pair| pair.map(ends)).collect()
}

fn is_familiar(index: &Index, word: &str) -> bool {
    index.word(word).is_some_and(|word| word.vocabulary() <= Vocabulary::Common && !word.is_offensive())
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_run_gives_every_fair_pair_once(list in sparse_lists(), least in 1..7_usize, unique: bool, seed: u64) {
        let (index, plain) = (list.build(), Plain::new(list.rule, list.words.keys()));
        let familiar = Plain::new(list.rule, list.words.keys().filter(|word| is_familiar(&index, word)));
        let mut expected = BTreeSet::new();
        for from in familiar.0.keys() {
            let fewest = plain.distances(from);
            for (to, steps) in familiar.distances(from) {
                let is_fair = *from < to && fewest[&to] == steps && (least..=least + 1).contains(&steps);
                if is_fair && (!unique || plain.ladders(from, &to, steps).len() == 1) {
                    expected.insert([from.clone(), to]);
                }
            }
        }
        let mut options = options(&[("end-length", "1..9")]);
        (options.steps, options.unique, options.seed) = (Some((least..=least + 1).into()), unique, Some(seed));
        let mut run: Vec<_> = Puzzles::new(&index, &options).unwrap().collect();
        prop_assert_eq!(run.pop().unwrap().unwrap_err().reason(), "no-such-puzzle");

        let mut used = BTreeSet::new();
        for Puzzle { from, to, steps, ladder, solutions, .. } in run.into_iter().map(Result::unwrap) {
            let could_avoid_repeats = expected.iter().any(|pair| pair.iter().all(|word| !used.contains(word)));
            prop_assert!(!could_avoid_repeats || !used.contains(&from) && !used.contains(&to));
            prop_assert!(familiar.ladders(&from, &to, steps).contains(&ladder));
            prop_assert_eq!(plain.shortest_ladders(&from, &to).len() as u64, solutions);
            prop_assert!(expected.remove(&[(&from).min(&to).clone(), (&from).max(&to).clone()]));
            used.extend([from, to]);
        }
        prop_assert!(expected.is_empty());
    }
}

/// The steps and the number of the shortest ladders, by trying every letter in every place.
fn shortest(words: &HashSet<&str>, from: &str, to: &str) -> (usize, u64) {
    let (mut level, mut seen) = (HashMap::from([(from.to_owned(), 1)]), HashSet::from([from.to_owned()]));
    for steps in 0..words.len() {
        if let Some(&ways) = level.get(to) {
            return (steps, ways);
        }
        let mut next = HashMap::new();
        for (word, ways) in &level {
            let changes = (0..word.len()).flat_map(|at| {
                ('a'..='z').map(move |letter| format!("{}{letter}{}", &word[..at], &word[at + 1..]))
            });
            changes
                .filter(|other| words.contains(other.as_str()) && !seen.contains(other))
                .for_each(|other| *next.entry(other).or_default() += ways);
        }
        seen.extend(next.keys().cloned());
        level = next;
    }
    panic!("no ladder joins {from} and {to}");
}

#[test]
fn english_puzzles_are_fair_and_unique_against_the_whole_list() {
    let index = english(Rule::CHANGE1);
    let words: HashSet<&str> = index.words().map(|word| word.text().unwrap()).collect();
    for puzzle in puzzles(&index, &[("length", "5"), ("steps", "5"), ("unique", "true"), ("seed", "5")], 25) {
        assert_eq!(shortest(&words, &puzzle.from, &puzzle.to), (5, 1), "{puzzle:?}");
        assert!(puzzle.ladder.iter().all(|word| is_familiar(&index, word)), "{puzzle:?}");
        assert!(
            puzzle.from.bytes().zip(puzzle.to.bytes()).filter(|(a, b)| a != b).count() >= 3,
            "{puzzle:?}"
        );
    }
}

#[test]
fn every_board_size_is_served() {
    let index = english(Rule::CHANGE1);
    for (length, steps) in (3..=5).flat_map(|length| (2..=11).map(move |steps| (length, steps))) {
        let found = puzzles(
            &index,
            &[("length", &length.to_string()), ("steps", &steps.to_string()), ("accept", "common")],
            1,
        );
        assert_eq!((found[0].from.len(), found[0].steps), (length, steps));
    }
}

#[test]
fn seeds_and_dates_are_pinned() {
    let ladders = |settings| {
        puzzles(&english(Rule::CHANGE1), settings, 2)
            .iter()
            .map(|puzzle| puzzle.ladder.join(" "))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        ladders(&[("seed", "1")]),
        ["spade spare scare score scorn acorn", "fire file fill fell hell help"]
    );
    assert_eq!(ladders(&[("date", "2027-03-29")])[0], "hail hall hill will wild wind");
}

#[test]
fn choices_do_not_depend_on_ids() {
    // The longer words outnumber the others, so their group comes first and shifts every id.
    let few: Vec<String> = crate::random::cube(4).collect();
    let more = few.iter().cloned().chain(crate::random::cube(7));
    let run = |index| puzzles(&index, &[("seed", "3"), ("end-length", "4"), ("steps", "2..4")], 30);
    assert_eq!(run(index_of(&few, Rule::CHANGE1)), run(index_of(more, Rule::CHANGE1)));
}

#[test]
fn the_default_steps_shrink_to_fit_the_list() {
    let found = puzzles(&index_of(["cold", "cord", "card"], Rule::CHANGE1), &[("from", "Cold")], 1);
    assert_eq!((found[0].to.as_str(), found[0].steps, found[0].difficulty), ("card", 2, Difficulty::Easy));
}

#[test]
fn a_no_says_what_to_loosen() {
    let mut run =
        Puzzles::new(&index_of(["cold", "cord", "card"], Rule::CHANGE1), &options(&[("steps", "9")]))
            .unwrap();
    assert!(run.next().unwrap().unwrap_err().to_string().contains("try --steps 2"));
    assert!(run.next().is_none());
}

/// A dense core with a long tail, so that few words are far enough apart and the search prunes the rest.
#[test]
fn pruning_to_far_starts_loses_no_pair() {
    let tail = (1..=6).map(|place| "c".repeat(place) + &"a".repeat(6 - place));
    let words: Vec<String> = crate::random::cube(6).chain(tail).collect();
    let (index, plain) = (index_of(&words, Rule::CHANGE1), Plain::new(Rule::CHANGE1, words.iter()));
    for (seed, steps) in (0..20).flat_map(|seed| (9..=12).map(move |steps| (seed, steps))) {
        let far = |from: &String| {
            let others = plain.distances(from).into_iter().filter(|&(_, distance)| distance == steps);
            others.map(|(to, _)| BTreeSet::from([from.clone(), to])).collect::<Vec<_>>()
        };
        let settings = options(&[("steps", &steps.to_string()), ("seed", &seed.to_string())]);
        let run = Puzzles::new(&index, &settings).unwrap().map_while(Result::ok);
        assert_eq!(
            run.map(|puzzle| ends(&puzzle)).collect::<BTreeSet<_>>(),
            words.iter().flat_map(far).collect()
        );
    }
}

#[test]
fn a_puzzle_with_too_many_solutions_to_count_is_a_puzzle() {
    // Each two places go from aa to dd in three steps, in one of four ways, so 32 of them give 2^64 ladders.
    let pairs = 32;
    let mut words = Vec::new();
    for done in 0..pairs {
        for state in ["aa", "ba", "ca", "ab", "ac", "bd", "cd", "db", "dc", "dd"] {
            words.push("dd".repeat(done) + state + &"aa".repeat(pairs - done - 1));
        }
    }
    let (from, to) = ("aa".repeat(pairs), "dd".repeat(pairs));
    let found = puzzles(&index_of(&words, Rule::CHANGE1), &[("from", &from), ("to", &to)], 1);
    assert_eq!((found[0].steps, found[0].solutions), (3 * pairs, u64::MAX));
}
