//! The rules of the board, and dealing.

use changeling::{
    Board, BoardAction, BoardSize, BuildOptions, Deal, GameStatus, Golf, Index, ListOptions, Outcome,
    PuzzleOptions, Puzzles, Rule, SearchOptions, Searcher, Vocabulary, WordList,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::english::english;
use crate::random::{self, index_of};

const HINT: BoardAction = BoardAction::Hint { rung: None };

fn deal(index: &Index, deal: Value) -> changeling::Result<Board> {
    Board::deal(index, &serde_json::from_value(deal).unwrap())
}

fn english_board(request: Value) -> Board {
    deal(&english(Rule::CHANGE1), request).unwrap()
}

fn place(board: &mut Board, rung: usize, word: &str) -> Outcome {
    board.apply(&BoardAction::Place { rung, word: word.into() }).unwrap()
}

fn words(board: &Board) -> Vec<String> {
    board.view().unwrap().rows.into_iter().map(|row| row.rung.word).collect()
}

fn finish_by_hints(board: &mut Board) {
    while board.view().unwrap().status == GameStatus::Playing {
        assert_eq!(board.apply(&HINT).unwrap(), Outcome::Accepted);
    }
}

#[test]
fn rungs_are_filled_in_any_order_and_a_refusal_says_why() {
    let mut board = english_board(json!({"from": "Cold", "to": "warm"}));
    let refusals = [
        (1, "cxld", "not in the word list"),
        (1, "word", "not one move"),
        (2, "cat", "4 letters"),
        (0, "bold", "ends"),
    ];
    for (rung, word, why) in refusals.into_iter().chain([(99, "bold", "ends")]) {
        let outcome = place(&mut board, rung, word);
        assert!(matches!(&outcome, Outcome::Refused { message, .. } if message.contains(why)), "{outcome:?}");
    }
    for (rung, word) in [(2, "card"), (3, "WARD"), (1, "bold")] {
        assert_eq!(place(&mut board, rung, word), Outcome::Accepted);
    }
    assert!(board.view().unwrap().rows[2].broken);
    place(&mut board, 1, "cord");
    assert_eq!(board.view().unwrap().summary.unwrap(), "cold → warm 🟩🟩🟩 4 steps");
    assert!(matches!(place(&mut board, 1, ""), Outcome::Refused { .. }));
}

#[test]
fn the_rungs_that_two_words_need_agree_with_what_the_board_accepts() {
    let index = english(Rule::CHANGE1);
    let between = |rungs: usize| deal(&index, json!({"from": "four", "to": "five", "rungs": rungs}));
    let both = "7 rungs in ordinary words, 6 with rare ones";
    for rungs in [6, 7, 12] {
        let view = between(rungs).unwrap().view().unwrap();
        assert_eq!((view.rows.len(), view.note.as_deref()), (rungs, Some(both)));
    }
    assert_eq!(words(&english_board(json!({"from": "four", "to": "five"}))).len(), 7);
    let roomy = english_board(json!({"from": "lead", "to": "gold", "rungs": 8}));
    assert_eq!(roomy.view().unwrap().note.unwrap(), "only 4 rungs");
    let refusal = between(5).unwrap_err().message();
    assert!(refusal.cause().ends_with(both));
    assert_eq!(refusal.remedies().next().unwrap().value.as_deref(), Some("7"));

    let mut short = between(6).unwrap();
    finish_by_hints(&mut short);
    let mut long = between(7).unwrap();
    for (rung, word) in words(&short).iter().enumerate().take(5).skip(1) {
        place(&mut long, rung, word);
    }
    assert_eq!(long.view().unwrap().ladder.unwrap().len(), 6);
}

#[test]
fn a_hint_names_the_words_in_its_way_and_removes_none() {
    let mut board = english_board(json!({"from": "cold", "to": "warm"}));
    place(&mut board, 1, "bold");
    place(&mut board, 3, "ward");
    let before = board.state().clone();
    let Outcome::DeadEnd { message, rungs, .. } = board.apply(&HINT).unwrap() else { panic!("no dead end") };
    assert_eq!((message.as_str(), rungs), ("with \"bold\", this ladder cannot be finished", vec![1]));
    assert_eq!(board.state(), &before);

    place(&mut board, 1, "");
    board.apply(&HINT).unwrap();
    let view = board.view().unwrap();
    assert!(view.rows[1].clue.is_some() && view.rows[1].rung.word.is_empty());
    board.apply(&HINT).unwrap();
    assert_eq!((words(&board)[1].as_str(), board.view().unwrap().hints), ("cord", 1));
}

#[test]
fn a_hint_gives_no_rare_word_where_everyday_words_fit() {
    for seed in 0..20 {
        let mut board = english_board(json!({"seed": seed}));
        let Some(stray) = board.view().unwrap().rows[1].choices.rare.first().cloned() else { continue };
        place(&mut board, 1, &stray);
        if let Outcome::DeadEnd { .. } = board.apply(&HINT).unwrap() {
            place(&mut board, 1, "");
        }
        finish_by_hints(&mut board);
        let ladder = board.view().unwrap().ladder.unwrap();
        assert!(ladder.iter().all(|rung| !rung.rare || rung.word == stray), "{ladder:?}");
    }
}

#[test]
fn a_board_that_was_given_up_keeps_its_words_and_stays_so() {
    let mut board = english_board(json!({"from": "lead", "to": "gold"}));
    place(&mut board, 1, "load");
    board.apply(&BoardAction::GiveUp).unwrap();
    assert!(matches!(place(&mut board, 2, "goad"), Outcome::Refused { .. }));
    let view = board.view().unwrap();
    assert_eq!((view.status, view.summary, view.ladder.unwrap().len()), (GameStatus::GaveUp, None, 4));
    assert_eq!(words(&board), ["lead", "load", "", "gold"]);
}

#[test]
fn with_clues_each_rung_takes_only_its_own_word() {
    let mut board = english_board(json!({"from": "cold", "to": "warm", "clues": true}));
    let rows = board.view().unwrap().rows;
    assert_eq!(
        rows.iter().map(|row| row.clue.is_some()).collect::<Vec<_>>(),
        [false, true, true, true, false]
    );
    assert!(matches!(place(&mut board, 1, "bold"), Outcome::Refused { .. }));
    board.apply(&BoardAction::Hint { rung: Some(3) }).unwrap();
    assert!(words(&board)[1].is_empty() && !words(&board)[3].is_empty());
    finish_by_hints(&mut board);
    assert_eq!(board.view().unwrap().summary.unwrap(), "cold → warm 🟨🟨🟨 4 steps, 3 hints");
}

#[test]
fn a_top_word_gets_an_end_that_was_not_seen() {
    let first = words(&english_board(json!({"from": "stone", "rungs": 7, "seed": 1})));
    let second = words(&english_board(json!({"from": "stone", "rungs": 7, "seed": 1, "seen": [first[6]]})));
    assert!(second[0] == "stone" && second[6] != first[6]);
}

#[test]
fn a_size_with_no_fair_puzzle_takes_everyday_words_only() {
    let mut board = english_board(json!({"letters": 3, "rungs": 12, "seed": 1}));
    assert!(board.view().unwrap().everyday);
    finish_by_hints(&mut board);
    assert_eq!(board.view().unwrap().ladder.unwrap().len(), 12);
}

#[test]
fn the_longest_easy_board_on_offer_is_dealt_in_basic_words() {
    let sizes = BoardSize::all(&english(Rule::CHANGE1), Vocabulary::Basic).unwrap();
    let rungs = *sizes.iter().find(|size| size.letters == 3).unwrap().rungs.last().unwrap();
    let mut board =
        english_board(json!({"letters": 3, "rungs": rungs, "easy": true, "clues": true, "seed": 1}));
    finish_by_hints(&mut board);
    let mut options = SearchOptions::default();
    options.vocabulary = Some(Vocabulary::Basic);
    let searcher = Searcher::new(&english(Rule::CHANGE1), &options).unwrap();
    let ladder = words(&board);
    assert_eq!(ladder.len(), rungs);
    assert!(ladder.windows(2).all(|pair| searcher.neighbors(&pair[0]).unwrap().neighbors.contains(&pair[1])));
}

#[test]
fn golf_has_the_generators_daily_puzzle() {
    let index = english(Rule::CHANGE1);
    let (mut daily, mut options) = (Deal::default(), PuzzleOptions::default());
    daily.date = Some("2027-03-29".into());
    options.set("date", "2027-03-29").unwrap();
    let puzzle = Puzzles::new(&index, &options).unwrap().next().unwrap().unwrap();
    let round = Golf::deal(&index, &daily).unwrap();
    assert_eq!((round.ladder()[0].as_str(), round.to()), (puzzle.from.as_str(), puzzle.to.as_str()));
}

#[test]
fn tiles_have_the_capitals_of_the_language() {
    let mut reading = ListOptions::default();
    reading.language = Some("tr".into());
    let index = Index::build(
        WordList::from_words(["kır", "kir", "bir"], &reading).unwrap(),
        &BuildOptions::default(),
    )
    .unwrap();
    let rows = deal(&index, json!({"from": "KIR", "to": "BİR"})).unwrap().view().unwrap().rows;
    assert_eq!([&rows[0].rung.tiles[1].capital, &rows[2].rung.tiles[1].capital], ["I", "İ"]);
}

#[test]
fn a_list_deals_in_the_sizes_that_it_has() {
    for list in ["cat cot dot dog", "better batter patter potter", "中国 中文 英文 英语"] {
        let index = index_of(list.split(' '), Rule::CHANGE1);
        assert_eq!(BoardSize::all(&index, Vocabulary::Common).unwrap()[0].rungs, [3, 4]);
        assert!((3..=4).contains(&words(&deal(&index, json!({"date": "2027-03-29"})).unwrap()).len()));
        assert!((2..=3).contains(&Golf::deal(&index, &Deal::default()).unwrap().best().steps()));
    }
    let apart = index_of(["cat", "cot", "emu"], Rule::CHANGE1);
    assert!(deal(&apart, json!({})).unwrap_err().to_string().contains("do not link up"));
}

proptest! {
    #![proptest_config(random::config(60))]

    #[test]
    fn every_size_on_offer_can_be_dealt_and_finished(
        rule in random::rules(),
        list in prop::collection::vec(random::word(5, 2..=4), 20..60),
    ) {
        let index = index_of(list.iter().map(String::as_str), rule);
        for size in BoardSize::all(&index, Vocabulary::Common).unwrap() {
            for rungs in size.rungs {
                let mut board = deal(&index, json!({"letters": size.letters, "rungs": rungs, "seed": 1})).unwrap();
                finish_by_hints(&mut board);
                let ladder = words(&board);
                prop_assert!(ladder.len() == rungs && index.verify(&ladder).unwrap().is_valid());
            }
        }
    }
}
