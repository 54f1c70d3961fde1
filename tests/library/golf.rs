//! The rules of golf, and in the modules below, of the other games.

mod board;
mod page;
mod shuffle;

use changeling::{Deal, GameStatus, Golf, GolfAction, GolfState, Mode, Outcome, Rule, SearchOptions};

use crate::english::english;
use crate::random::index_of;

fn round(words: &str) -> Golf {
    Golf::new(&index_of(words.split(' '), Rule::CHANGE1), "cat", "dog", &SearchOptions::default()).unwrap()
}

/// The English of a refusal, or nothing if the line was accepted.
fn refusal(round: &mut Golf, line: &str) -> String {
    match round.apply(&line.parse().unwrap()).unwrap() {
        Outcome::Accepted => String::new(),
        Outcome::Refused { message } | Outcome::DeadEnd { message, .. } => message.to_string(),
    }
}

#[test]
fn scores_have_their_names() {
    let names = ["par", "bogey", "double bogey", "triple bogey", "+4"];
    for (extra, name) in names.into_iter().enumerate() {
        let mut round = round("cat cot cut cit cet cyt dot dog");
        for word in ["cut", "cit", "cet", "cyt"][..extra].iter().chain(&["cot", "dot"]) {
            enter(&mut round, word);
        }
        assert_eq!(round.score(), None);
        enter(&mut round, "DOG");
        assert_eq!(round.score().unwrap().to_string(), format!("{name} ({} strokes, par 3)", 3 + extra));
    }
}

#[test]
fn rare_words_can_earn_a_birdie() {
    let index = english(Rule::CHANGE1);
    let mut options = SearchOptions::default();
    let mut round = Golf::new(&index, "hide", "seek", &options).unwrap();
    options.set("vocabulary", "all").unwrap();
    for word in
        changeling::Searcher::new(&index, &options).unwrap().ladder("hide", "seek").unwrap().words().skip(1)
    {
        enter(&mut round, word);
    }
    assert_eq!(round.score().unwrap().name(), "birdie");
}

#[test]
fn a_refusal_costs_nothing_and_says_why() {
    let mut round = round("cat cot dot dog");
    for (word, why) in [("cat", "already"), ("cut", "not in the word list"), ("dot", "not one move")] {
        assert!(refusal(&mut round, word).contains(why), "{word}");
    }
    assert_eq!(round.ladder(), ["cat"]);

    let mut options = SearchOptions::default();
    options.length = Mode::Double.length();
    let mut double =
        Golf::new(&index_of(["stone", "ton", "shore"], Mode::Double.rule()), "stone", "shore", &options)
            .unwrap();
    assert!(refusal(&mut double, "ton").contains("5 letters"));
}

#[test]
fn hints_start_from_where_the_player_stands() {
    let mut round = round("cat cot dot dog hat hag hog");
    assert_eq!(refusal(&mut round, "/undo"), "there is no move to take back");
    assert_eq!(round.moves().unwrap(), ["cot", "hat"]);
    enter(&mut round, "hat /hint /hint");
    assert_eq!(round.view().unwrap().hint.unwrap().word.as_deref(), Some("hag"));
    enter(&mut round, "cat /undo hag hog dog");
    assert_eq!(
        round.share_text().unwrap().unwrap(),
        "Changeling: cat → dog 🟨🟩🟩🟩 bogey (4 strokes, par 3), 1 hint"
    );
}

#[test]
fn a_hint_never_leads_back_to_a_word_that_was_played() {
    let mut round = round("cat cab cot dot dog");
    enter(&mut round, "cab");
    assert!(refusal(&mut round, "/hint").starts_with("the best way on is from \"cat\""));
    enter(&mut round, "/undo /hint /hint");
    assert_eq!(round.view().unwrap().hint.unwrap().word.as_deref(), Some("cot"));
}

#[test]
fn options_that_a_round_cannot_honour_are_refused() {
    let index = index_of(["cat", "cot", "dot", "dog"], Rule::CHANGE1);
    for (name, value) in
        [("steps", "3"), ("via", "cot"), ("minimize", "rarity"), ("free-ends", "true"), ("length", "5")]
    {
        let mut options = SearchOptions::default();
        options.set(name, value).unwrap();
        assert_eq!(Golf::new(&index, "cat", "dog", &options).unwrap_err().reason(), "bad-option", "{name}");
    }
}

fn english_round(from: &str, to: &str) -> Golf {
    Golf::new(&english(Rule::CHANGE1), from, to, &SearchOptions::default()).unwrap()
}

fn enter(round: &mut Golf, lines: &str) {
    for line in lines.split(' ') {
        assert_eq!(round.apply(&line.parse().unwrap()).unwrap(), Outcome::Accepted, "{line}");
    }
}

#[test]
fn a_round_that_was_given_up_stays_so() {
    let mut round = round("cat cot dot dog");
    enter(&mut round, "cot dot /GiveUp");
    for line in ["dog", "/undo", "/hint"] {
        assert!(matches!(round.apply(&line.parse().unwrap()).unwrap(), Outcome::Refused { .. }), "{line}");
    }
    let view = round.view().unwrap();
    assert_eq!((view.status, view.score, view.summary), (GameStatus::GaveUp, None, None));
    assert_eq!(view.best.unwrap().len(), 4);
}

#[test]
fn a_hint_is_a_clue_and_then_the_word_and_counts_once() {
    let mut round = english_round("cold", "warm");
    assert_eq!(round.view().unwrap().hint, None);
    enter(&mut round, "/HINT");
    let hint = round.view().unwrap().hint.unwrap();
    assert!(hint.clue.is_some() && hint.word.is_none());
    enter(&mut round, "/hint /hint");
    let word = round.view().unwrap().hint.unwrap().word.unwrap();
    assert_eq!(round.hints_taken(), 1);
    enter(&mut round, &word);
    assert_eq!(round.view().unwrap().hint, None);
    assert!("/hnit".parse::<GolfAction>().is_err());
}

#[test]
fn a_round_with_clues_shows_them_for_nothing() {
    let mut deal = Deal::default();
    (deal.from, deal.to, deal.clues) = (Some("cold".into()), Some("warm".into()), true);
    let mut round = Golf::deal(&english(Rule::CHANGE1), &deal).unwrap();
    assert!(round.view().unwrap().hint.unwrap().clue.is_some());
    assert_eq!(round.hints_taken(), 0);
    enter(&mut round, "/hint");
    assert!(round.view().unwrap().hint.unwrap().word.is_some());
}

#[test]
fn a_shortest_ladder_is_all_green_with_rare_words_or_without() {
    let mut round = english_round("bark", "kilo");
    enter(&mut round, "barn karn kirn kiln kilo");
    assert!(round.share_text().unwrap().unwrap().contains(" 🟩🟩🟩🟩🟩 "));

    let mut round = english_round("hide", "seek");
    let par = round.best().to_string();
    enter(&mut round, par.strip_prefix("hide ").unwrap());
    assert!(round.share_text().unwrap().unwrap().contains(" 🟩🟩🟩🟩🟩🟩 par"));

    let mut round = english_round("cat", "dog");
    enter(&mut round, "cot cat cot dot dog");
    assert!(round.share_text().unwrap().unwrap().contains(" 🟩🟥🟩🟩🟩 "));
}

#[test]
fn a_saved_round_resumes_only_on_words_that_allow_it() {
    let mut round = english_round("cold", "warm");
    enter(&mut round, "bold /hint");
    let state: GolfState = serde_json::from_str(&serde_json::to_string(round.state()).unwrap()).unwrap();
    assert_eq!(Golf::resume(&english(Rule::CHANGE1), &state).unwrap().view().unwrap(), round.view().unwrap());

    let words = ["cold", "cord", "card", "ward", "warm"];
    assert!(Golf::resume(&index_of(words, Rule::CHANGE1), &state).is_err());
    assert!(Golf::resume(&english(Rule::CHANGE1), &GolfState::default()).is_err());
}

#[test]
fn restarting_keeps_the_hints_of_an_unfinished_round() {
    let mut round = round("cat cot dot dog");
    enter(&mut round, "/hint cot /restart cot dot dog");
    assert!(round.share_text().unwrap().unwrap().ends_with("par (3 strokes, par 3), 1 hint"));
    enter(&mut round, "/restart");
    assert_eq!((round.ladder().len(), round.hints_taken()), (1, 0));
}

#[test]
fn a_refusal_is_a_code_with_arguments_beside_its_english() {
    let outcome = round("cat cot dot dog").apply(&GolfAction::Play("dot".into())).unwrap();
    let json = serde_json::to_value(outcome).unwrap();
    assert_eq!([&json["kind"], &json["code"]], ["refused", "not-one-move"]);
    assert_eq!([&json["args"]["others"][0], &json["args"]["rule"]], ["cat", "change1"]);
    assert_eq!(json["message"], "\"dot\" is not one move from \"cat\": a move replaces one letter");
}

#[test]
fn a_first_word_that_does_not_suit_the_mode_is_refused_in_a_players_terms() {
    let index = index_of(["cold", "stone", "shore", "share"], Rule::EDIT2);
    let mut deal = Deal::default();
    (deal.from, deal.mode) = (Some("cold".into()), Some(Mode::Double));
    assert_eq!(Golf::deal(&index, &deal).unwrap_err().message().code(), "round-length");
}
