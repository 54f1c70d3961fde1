//! The rules of golf.

use changeling::{Golf, Mode, Rule, SearchOptions, Stroke};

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
