//! The rules of the board, and dealing.

use changeling::api::Request;
use changeling::{
    Board, BoardAction, BoardSize, BuildOptions, Deal, GameStatus, Golf, Index, ListOptions, Outcome,
    PuzzleOptions, Puzzles, Rule, SearchOptions, Searcher, Vocabulary, WordList,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::english::english;
use crate::random::{self, index_of};

const HINT: BoardAction = BoardAction::Hint { rung: None };

fn deal(index: &Index, options: Value) -> changeling::Result<Board> {
    let mut request = Request::<Deal>::default();
    for (name, value) in options.as_object().unwrap() {
        request.set_json(name, value).unwrap();
    }
    Board::deal(index, &request.question)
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
        assert!(
            matches!(&outcome, Outcome::Refused { message, .. } if message.to_string().contains(why)),
            "{outcome:?}"
        );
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
    let note = |board: Board| board.view().unwrap().note.unwrap().to_string();
    assert_eq!(note(between(6).unwrap()), "everyday words need 8 rungs, so this board needs a rare word");
    for rungs in [8, 12] {
        assert_eq!(note(between(rungs).unwrap()), "it needs 8 rungs in everyday words, and 6 with rare ones");
    }
    assert_eq!(words(&english_board(json!({"from": "four", "to": "five"}))).len(), 8);
    assert_eq!(
        note(english_board(json!({"from": "lead", "to": "gold", "rungs": 8}))),
        "it needs only 4 rungs"
    );
    let winter = english_board(json!({"from": "winter", "to": "summer", "rungs": 8}));
    assert!(note(winter).ends_with("needs a rare word"));
    let refusal = between(5).unwrap_err().message();
    assert!(refusal.cause().ends_with("needs at least 6 rungs"));
    assert_eq!(refusal.remedies().next().unwrap().value.as_deref(), Some("8"));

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
    assert_eq!(
        (message.to_string(), rungs),
        ("with \"bold\", this ladder cannot be finished".to_owned(), vec![1])
    );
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
    let with_rare_choice = (0..100).filter_map(|seed| {
        let board = english_board(json!({"seed": seed}));
        let stray = board.view().unwrap().rows[1].choices.rare.first().cloned()?;
        Some((board, stray))
    });
    let boards = Vec::from_iter(with_rare_choice.take(12));
    assert_eq!(boards.len(), 12);
    for (mut board, stray) in boards {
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
    for (rung, word, code) in [
        (1, "cat", "rung-length"),
        (1, "cxld", "unknown-word"),
        (1, "fish", "not-one-move"),
        (1, "bold", "good-move-wrong-clue"),
        (2, "fish", "wrong-clue"),
    ] {
        assert_eq!(json!(place(&mut board, rung, word))["code"], code);
    }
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
fn a_first_word_with_no_puzzle_of_a_size_is_offered_a_size_that_works() {
    let index = english(Rule::CHANGE1);
    let refusal = deal(&index, json!({"from": "apple", "rungs": 5})).unwrap_err().message();
    let rungs: usize = refusal.remedies().next().unwrap().value.unwrap().parse().unwrap();
    assert_eq!(words(&english_board(json!({"from": "apple", "rungs": rungs}))).len(), rungs);
    let refusal = deal(&index, json!({"from": "oxygen", "rungs": 5})).unwrap_err().message();
    assert_eq!(refusal.code(), "no-puzzle-from-word");
}

#[test]
fn an_easy_board_from_a_first_word_needs_all_its_rungs() {
    let (index, mut dealt) = (english(Rule::CHANGE1), 0);
    for (from, rungs) in
        ["cat", "dog", "cold"].into_iter().flat_map(|from| (4..=8).map(move |rungs| (from, rungs)))
    {
        match deal(&index, json!({"from": from, "rungs": rungs, "easy": true, "seed": 1})) {
            Ok(board) => {
                assert_eq!(board.view().unwrap().note, None, "{from} {rungs}");
                dealt += 1;
            }
            Err(error) => assert_eq!(error.message().code(), "no-puzzle-of-size"),
        }
    }
    assert!(dealt >= 6, "{dealt}");
}

#[test]
fn a_small_list_deals_every_puzzle_before_it_repeats_one() {
    let index = index_of("cat cot dot dog dig".split(' '), Rule::CHANGE1);
    let mut played = Vec::new();
    for seed in 0..6 {
        let rungs = words(&deal(&index, json!({"seed": seed, "played": played})).unwrap());
        let ends = [rungs[0].clone(), rungs[rungs.len() - 1].clone()];
        assert!(!played.contains(&ends), "{ends:?} after {played:?}");
        played.push(ends);
    }
}

#[test]
fn restarting_keeps_the_hints_of_an_unfinished_board() {
    let mut board = english_board(json!({"from": "lead", "to": "gold", "clues": true}));
    board.apply(&HINT).unwrap();
    board.apply(&BoardAction::Restart).unwrap();
    assert_eq!((words(&board)[1].as_str(), board.view().unwrap().hints), ("", 1));
}

#[test]
fn a_users_english_list_has_clues_and_volunteers_no_offensive_word() {
    let index =
        index_of("cold cord card ward warm word worm shot shit ship shop chop".split(' '), Rule::CHANGE1);
    let rows = deal(&index, json!({"clues": true, "date": "2027-03-29"})).unwrap().view().unwrap().rows;
    assert!(rows[1..rows.len() - 1].iter().all(|row| row.clue.is_some()));
    let board = deal(&index, json!({"from": "shot", "to": "ship"})).unwrap();
    assert_eq!(
        json!(board.view().unwrap().rows[1].choices),
        json!({"everyday": ["shop"], "rare": [], "basic": ["shop"]})
    );
    let mut round = Golf::new(&index, "shot", "ship", &SearchOptions::default()).unwrap();
    assert_eq!(
        (round.best().to_string(), round.view().unwrap().choices.everyday),
        ("shot shop ship".into(), vec!["shop".into()])
    );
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
    let mut board = english_board(json!({"letters": 3, "rungs": rungs, "easy": true, "seed": 1}));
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

#[test]
fn no_hint_repeats_a_word_and_no_board_takes_one_twice() {
    let index = english(Rule::CHANGE1);
    for seed in 0..40_usize {
        let ends = words(&english_board(json!({"letters": 3, "rungs": 4, "seed": seed})));
        let mut board = deal(&index, json!({"from": ends[0], "to": ends[3], "rungs": 9})).unwrap();
        // A word beside the top one, put lower down, often leads back through the top one.
        let strays = board.view().unwrap().rows[1].choices.everyday.clone();
        let stray = &strays[seed % strays.len()];
        assert_eq!(place(&mut board, 1 + seed % 3, stray), Outcome::Accepted);
        assert_eq!(json!(place(&mut board, 6, stray))["code"], "repeated-word");
        while board.view().unwrap().status == GameStatus::Playing {
            match board.apply(&HINT).unwrap() {
                Outcome::DeadEnd { rungs, .. } => {
                    rungs.into_iter().for_each(|rung| drop(place(&mut board, rung, "")))
                }
                outcome => assert_eq!(outcome, Outcome::Accepted),
            }
            let filled = Vec::from_iter(words(&board).into_iter().filter(|word| !word.is_empty()));
            assert!((1..filled.len()).all(|at| !filled[..at].contains(&filled[at])), "{filled:?}");
        }
    }
}

#[test]
fn choices_between_two_words_are_grouped_by_the_words_that_they_join() {
    let index = index_of("cat cot dot dog bat dig".split(' '), Rule::CHANGE1);
    let mut board = deal(&index, json!({"from": "cat", "to": "dog"})).unwrap();
    assert!(board.view().unwrap().rows[1].choice_groups.is_empty());
    place(&mut board, 1, "cot");
    let groups = board.view().unwrap().rows[2].choice_groups.clone();
    let groups = Vec::from_iter(groups.into_iter().map(|group| (group.joins, group.choices.everyday)));
    assert_eq!(json!(groups), json!([[["cot", "dog"], ["dot"]], [["dog"], ["dig"]]]));
}
