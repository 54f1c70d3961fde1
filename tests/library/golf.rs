//! The rules of golf, and in the modules below, of the other games.

mod board;
mod page;

use changeling::{Deal, GameStatus, Golf, GolfAction, GolfState, Mode, Outcome, Rule, SearchOptions, Stroke};

use crate::english::english;
use crate::random::index_of;

fn round(words: &str) -> Golf {
    Golf::new(&index_of(words.split(' '), Rule::CHANGE1), "cat", "dog", &SearchOptions::default()).unwrap()
}

#[test]
fn scores_have_their_names() {
    let names = ["par", "bogey", "double bogey", "triple bogey", "+4"];
    for (extra, name) in names.into_iter().enumerate() {
        let mut round = round("cat cot cut cit cet cyt dot dog");
        for word in ["cut", "cit", "cet", "cyt"][..extra].iter().chain(&["cot", "dot"]) {
            assert_eq!(round.play(word).unwrap(), Stroke::Played);
        }
        assert_eq!(round.score(), None);
        assert_eq!(round.play("DOG").unwrap(), Stroke::Holed);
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
        round.play(word).unwrap();
    }
    assert_eq!(round.score().unwrap().name(), "birdie");
}

#[test]
fn a_refusal_costs_nothing_and_says_why() {
    let mut round = round("cat cot dot dog");
    for (word, why) in [("cat", "already"), ("cut", "not in the word list"), ("dot", "not one move")] {
        assert!(
            matches!(round.play(word).unwrap(), Stroke::Refused { message, .. } if message.contains(why)),
            "{word}"
        );
    }
    assert_eq!(round.ladder(), ["cat"]);

    let mut options = SearchOptions::default();
    options.length = Mode::Double.length();
    let mut double =
        Golf::new(&index_of(["stone", "ton", "shore"], Mode::Double.rule()), "stone", "shore", &options)
            .unwrap();
    assert!(
        matches!(double.play("ton").unwrap(), Stroke::Refused { message, .. } if message.contains("5 letters"))
    );
}

#[test]
fn hints_start_from_where_the_player_stands() {
    let mut round = round("cat cot dot dog hat hag hog");
    assert!(!round.undo());
    assert_eq!(round.moves().unwrap(), ["cot", "hat"]);
    round.play("hat").unwrap();
    assert_eq!(round.hint().unwrap().as_deref(), Some("hag"));
    round.play("cat").unwrap();
    assert!(round.undo());
    ["hag", "hog", "dog"].iter().for_each(|word| drop(round.play(word).unwrap()));
    assert_eq!(
        round.share_text().unwrap().unwrap(),
        "Changeling: cat → dog 🟨🟩🟩🟩 bogey (4 strokes, par 3), 1 hint"
    );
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
    assert!(matches!(round.play("dog").unwrap(), Stroke::Refused { .. }));
    assert!(!round.undo());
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
    assert_eq!((round.hint().unwrap(), round.hints_taken()), (Some(word.clone()), 1));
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
