//! Styles of clue, repeated clues, and the grades of clued puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use changeling::{Board, BoardAction, ClueStyle, Deal, Difficulty, Golf, Puzzle, Puzzles, Rule};

use super::{options, puzzles};
use crate::english::english;
use crate::languages::folder;

fn book(rule: Rule, settings: &[(&str, &str)], count: usize) -> Vec<Puzzle> {
    let mut options = options(&[&[("clues", "true"), ("seed", "1")], settings].concat());
    // A rising run is chosen whole before its first puzzle comes, and a busy machine must not fail the test.
    (options.count, options.time_limit) = (Some(count), Duration::from_secs(600));
    Puzzles::new(&english(rule), &options).unwrap().map(Result::unwrap).collect()
}

fn clued_words(run: &[Puzzle]) -> impl Iterator<Item = (&String, &String)> {
    run.iter().flat_map(|puzzle| puzzle.ladder[1..].iter().zip(puzzle.clues.as_ref().unwrap()))
}

#[test]
fn a_crossword_clue_comes_after_the_users_and_before_the_plain_one() {
    let english_data = folder("en");
    let run = book(Rule::CHANGE1, &[("clue-style", "crossword")], 100);
    for (word, clue) in clued_words(&run) {
        assert_eq!(clue, english_data.crossword.get(word).unwrap_or(&english_data.clues[word]));
    }
    let in_style = clued_words(&run).filter(|(word, _)| english_data.crossword.contains_key(*word)).count();
    assert!(4 * in_style >= 3 * clued_words(&run).count(), "{in_style}");
    assert!(clued_words(&book(Rule::CHANGE1, &[], 20)).all(|(word, clue)| *clue == english_data.clues[word]));

    let mut own = options(&[("clue-style", "crossword")]);
    own.read_pairs("cold cord card ward warm").unwrap();
    own.read_clues("card\tMine").unwrap();
    let clues = Puzzles::new(&english(Rule::CHANGE1), &own).unwrap().next().unwrap().unwrap().clues.unwrap();
    assert_eq!(clues[..2], [english_data.crossword["cord"].as_str(), "Mine"]);
}

#[test]
fn a_saved_game_keeps_its_style_and_explains_words_plainly() {
    let (index, data) = (english(Rule::CHANGE1), folder("en"));
    let mut deal = Deal::default();
    deal.ladder = ["cold", "cord", "card", "ward", "warm"].map(String::from).into();
    (deal.clues, deal.clue_style) = (true, ClueStyle::Crossword);
    let mut board = Board::resume(&index, Board::deal(&index, &deal).unwrap().state()).unwrap();
    assert_eq!(board.view().unwrap().rows[1].clue.as_ref(), data.crossword.get("cord"));
    board.apply(&BoardAction::GiveUp).unwrap();
    assert_eq!(board.view().unwrap().meanings["cord"], data.clues["cord"]);

    (deal.ladder, deal.from, deal.to) = (Vec::new(), Some("lead".into()), Some("gold".into()));
    let mut round = Golf::resume(&index, Golf::deal(&index, &deal).unwrap().state()).unwrap();
    assert_eq!(round.view().unwrap().hint.unwrap().clue.as_ref(), data.crossword.get("load"));
}

#[test]
fn a_run_seldom_repeats_a_clue() {
    let runs = [
        book(Rule::CHANGE1, &[], 100),
        book(Rule::CHANGE1, &[("difficulty", "rising"), ("clue-style", "crossword")], 100),
        book(Rule::CHANGE1, &[("themed", "true")], 40),
        book(Rule::EDIT1.with_anagrams(), &[("detours", "true"), ("vocabulary", "basic")], 30),
    ];
    for (number, run) in runs.iter().enumerate() {
        let mut uses = BTreeMap::<_, usize>::new();
        clued_words(run).for_each(|(_, clue)| *uses.entry(clue).or_default() += 1);
        let total: usize = uses.values().sum();
        assert!(uses.values().all(|&count| count <= 2), "run {number}");
        assert!(20 * (total - uses.len()) <= total, "run {number}: {} of {total}", uses.len());
    }
}

#[test]
fn clues_repeat_where_they_must() {
    // Nearly every ladder to this word ends in the same way.
    assert_eq!(book(Rule::CHANGE1, &[("to", "acorn")], 6).len(), 6);
}

#[test]
fn the_levels_of_a_book_overlap_in_length() {
    for style in ["plain", "crossword"] {
        let run = book(Rule::CHANGE1, &[("difficulty", "rising"), ("clue-style", style)], 60);
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let steps = Vec::from_iter(run.iter().filter(|one| one.difficulty == level).map(|one| one.steps));
            assert!(
                steps.len() == 20 && BTreeSet::from_iter(&steps).len() >= 2,
                "{style} {level}: {steps:?}"
            );
        }
    }
}

#[test]
fn harder_clues_and_rarer_words_raise_the_grade() {
    let index = english(Rule::CHANGE1);
    let grade = |ladder: &str, style| {
        let mut options = options(&[("clues", "true"), ("clue-style", style)]);
        options.read_pairs(ladder).unwrap();
        Puzzles::new(&index, &options).unwrap().next().unwrap().unwrap().difficulty
    };
    assert_eq!(grade("good food foot fool tool", "plain"), Difficulty::Easy);
    assert!(grade("bale bile rile rife rift", "plain") > Difficulty::Easy);
    let run = puzzles(&index, &[("clues", "true"), ("seed", "2")], 30);
    let grades = Vec::from_iter(
        run.iter().map(|puzzle| (puzzle.difficulty, grade(&puzzle.ladder.join(" "), "crossword"))),
    );
    assert!(grades.iter().all(|(plain, crossword)| plain <= crossword));
    assert!(grades.iter().any(|(plain, crossword)| plain < crossword));
}
