//! The puzzle of each day.

use std::collections::{BTreeSet, HashMap};

use changeling::{Difficulty, Index, Puzzle, Rule};

use super::{ends, puzzles};
use crate::english::english;
use crate::random::{cube, index_of};

fn days(index: &Index, settings: &[(&str, &str)], count: usize) -> Vec<Puzzle> {
    let found = puzzles(
        index,
        &[settings, &[("date", "2027-03-01"), ("days", &count.to_string())]].concat(),
        usize::MAX,
    );
    assert_eq!(found.len(), count);
    found
}

#[test]
fn no_pair_comes_twice_in_a_year_and_each_day_stands_alone() {
    let (english, small) = (english(Rule::CHANGE1), index_of(cube(5), Rule::CHANGE1));
    for (index, settings) in [
        (&english, &[][..]),
        (&english, &[("vocabulary", "basic")]),
        (&english, &[("length", "4"), ("steps", "6")]),
        (&english, &[("from", "cold")]),
        (&english, &[("difficulty", "rising")]),
        (&small, &[]),
    ] {
        let (run, mut last_seen) = (days(index, settings, 800), HashMap::new());
        for (day, puzzle) in run.iter().enumerate() {
            let before = last_seen.insert(ends(puzzle), day);
            assert!(before.is_none_or(|before| day - before > 365), "{settings:?}: {puzzle:?}");
        }
        for puzzle in run.iter().step_by(151) {
            let day = [("date", puzzle.date.as_deref().unwrap()), ("days", "1")];
            let alone = puzzles(index, &[settings, &day].concat(), 1);
            assert_eq!(alone[0], *puzzle);
        }
    }
}

#[test]
fn dailies_have_related_ends_and_clues() {
    let pairs = include_str!("../../../data/pairs.tsv").lines().filter_map(|line| line.split_once('\t'));
    let related: BTreeSet<_> = pairs.collect();
    let clues: HashMap<_, _> =
        include_str!("../../../data/clues.tsv").lines().filter_map(|line| line.split_once('\t')).collect();
    for puzzle in days(&english(Rule::CHANGE1), &[("clues", "true")], 365) {
        assert!(related.contains(&(&puzzle.from, &puzzle.to)), "{puzzle:?}");
        let expected: Vec<_> =
            puzzle.ladder[1..puzzle.steps].iter().map(|word| clues[word.as_str()]).collect();
        assert_eq!(puzzle.clues.unwrap(), expected);
    }
}

#[test]
fn asking_for_clues_does_not_change_the_daily() {
    let year = |settings| days(&english(Rule::CHANGE1), settings, 365).iter().map(ends).collect::<Vec<_>>();
    assert!(year(&[]) == year(&[("clues", "true")]), "a word of some related pair's answer lacks a clue");
}

#[test]
fn a_week_rises_from_monday() {
    use Difficulty::{Easy, Hard, Medium};

    let week = days(&english(Rule::CHANGE1), &[("difficulty", "rising")], 7);
    assert_eq!(
        week.iter().map(|day| day.difficulty).collect::<Vec<_>>(),
        [Easy, Easy, Medium, Medium, Hard, Hard, Hard]
    );
}

#[test]
fn a_date_is_a_seed() {
    let run = |setting| puzzles(&english(Rule::CHANGE1), &[setting], 3);
    assert_eq!(run(("seed", "20270329")), run(("date", "2027-03-29")));
}
