//! The game of Shuffle, through the page's requests.

use changeling::Rule;
use changeling::api::Indexes;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::english::english;
use crate::random::config;

const LADDER: [&str; 7] = ["cold", "cord", "card", "hard", "harm", "farm", "warm"];

struct Game(Value);

fn ask(route: &str, body: &Value) -> Value {
    let indexes = Indexes::new(english(Rule::CHANGE1));
    serde_json::from_str(&indexes.answer_page(route, &body.to_string()).body).unwrap()
}

impl Game {
    fn new() -> Self {
        Self(ask("deal-shuffle", &json!({"ladder": LADDER})))
    }

    /// The code of the refusal, or "" if it was accepted.
    fn play(&mut self, action: Value) -> &str {
        self.0 = ask("shuffle", &json!({"state": self.0["state"], "actions": [action]}));
        assert!(self.0["outcome"].is_object(), "{}", self.0);
        self.0["outcome"]["code"].as_str().unwrap_or_default()
    }

    fn place(&mut self, rung: usize, word: &str) -> &str {
        self.play(json!({"kind": "place", "rung": rung, "word": word}))
    }

    fn hint(&mut self, reveal: &str, rung: Option<usize>) -> &str {
        self.play(json!({"kind": "hint", "reveal": reveal, "rung": rung}))
    }

    fn number_of(&self, word: &str) -> usize {
        1 + self.0["state"]["dealt"].as_array().unwrap().iter().position(|dealt| dealt == word).unwrap()
    }

    fn arrange<'a>(&mut self, words: impl Iterator<Item = &'a &'a str>) -> &str {
        let order = Vec::from_iter(words.map(|word| self.number_of(word)));
        self.play(json!({"kind": "arrange", "order": order}))
    }

    fn fill_middle(&mut self) {
        LADDER[1..6].iter().for_each(|word| assert_eq!(self.place(self.number_of(word), word), ""));
    }

    fn column(&self, field: &str) -> Vec<Value> {
        self.0["view"]["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }
}

#[test]
fn the_ends_unlock_once_the_middle_is_in_order_either_way_up() {
    for is_reversed in [false, true] {
        let (mut game, mut ladder) = (Game::new(), LADDER);
        if is_reversed {
            ladder.reverse();
        }
        let shown = game.0["view"].to_string();
        assert!(
            LADDER.iter().all(|word| !shown.contains(&format!("\"{word}\"")))
                && !shown.contains("emperature")
        );
        game.fill_middle();
        assert_eq!(game.place(0, ladder[0]), "ends-locked");
        assert_eq!(game.arrange(ladder[1..6].iter()), "");
        assert!(game.0["view"]["ends_open"] == true && game.0["view"]["link"].is_string());
        assert_eq!(game.arrange(LADDER[1..6].iter()), "rungs-in-order");
        assert_eq!(game.place(0, if is_reversed { "firm" } else { "word" }), "good-move-wrong-clue");
        // A word of the pair goes to its own end, whichever it is typed on.
        assert_eq!(game.place(0, ladder[6]), "");
        assert_eq!(
            (game.column("word")[0].as_str(), game.column("word")[6].as_str()),
            (Some(""), Some(ladder[6]))
        );
        assert_eq!(
            game.play(json!({"kind": "place", "rung": 0, "word": ladder[0].to_uppercase(), "seconds": 75})),
            ""
        );
        let view = &game.0["view"];
        assert_eq!((&view["status"], &view["seconds"]), (&json!("solved"), &json!(75)));
        assert_eq!(game.column("word"), ladder);
        assert_eq!(view["squares"], json!(vec!["green"; 7]));
    }
}

#[test]
fn a_wrong_word_or_order_changes_nothing() {
    let mut game = Game::new();
    let (dealt, cord) = (game.0["state"].clone(), game.number_of("cord"));
    for (word, code) in [("card", "wrong-clue"), ("cords", "rung-length"), ("cxrd", "unknown-word")] {
        assert_eq!(game.place(cord, word), code);
    }
    assert_eq!(game.place(99, "cord"), "ends-locked");
    for order in [json!([1, 2, 3, 4]), json!([1, 1, 2, 3, 4]), json!([0, 1, 2, 3, 4]), json!([2, 3, 4, 5, 6])]
    {
        assert_eq!(game.play(json!({"kind": "arrange", "order": order, "seconds": 9})), "not-an-order");
    }
    assert_eq!(game.0["state"], dealt);
}

#[test]
fn hints_are_counted_and_still_count_after_starting_again() {
    let mut game = Game::new();
    let hard = game.number_of("hard");
    for letters in ["H", "HA", "HAR"] {
        game.hint("letter", Some(hard));
        assert_eq!(game.column("starts_with")[hard], letters);
    }
    game.hint("letter", Some(hard));
    assert_eq!(game.column("word")[hard], "hard");
    game.hint("place", Some(hard));
    assert_eq!((&game.column("word")[3], &game.column("placed")[3]), (&json!("hard"), &json!(true)));
    game.play(json!({"kind": "restart"}));
    assert_eq!(game.column("word"), [""; 7]);
    game.hint("word", Some(hard));
    assert_eq!(game.0["view"]["hints"], 5);
    game.play(json!({"kind": "give-up"}));
    assert_eq!(game.0["view"]["ladder"][6]["word"], "warm");
    game.play(json!({"kind": "restart"}));
    assert_eq!(game.0["view"]["hints"], 0);
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn hints_of_place_put_any_order_right(order in Just(vec![1, 2, 3, 4, 5]).prop_shuffle(), rungs: [u8; 5]) {
        let mut game = Game::new();
        game.fill_middle();
        game.play(json!({"kind": "arrange", "order": order}));
        for rung in rungs {
            game.hint("place", Some(usize::from(rung % 7)));
        }
        prop_assert_eq!(&game.0["view"]["ends_open"], true);
    }
}

#[test]
fn ends_that_are_not_related_have_a_clue_each_or_the_link_that_is_given() {
    let ladder = ["bold", "cold", "cord", "card", "ward"];
    let mut game = Game(ask("deal-shuffle", &json!({"ladder": ladder, "clues": {"bold": "Daring"}})));
    assert!(game.column("clue")[0].is_null());
    (0..3).for_each(|_| assert_eq!(game.hint("word", None), ""));
    assert_eq!(game.hint("word", None), "only-order-left");
    game.arrange(ladder[1..4].iter().rev());
    assert_eq!((&game.column("clue")[4], &game.0["view"]["link"]), (&json!("Daring"), &Value::Null));
    let linked = ask("deal-shuffle", &json!({"ladder": ladder, "link": "Mine"}));
    assert_eq!(linked["state"]["link"], "Mine");
}

#[test]
fn a_daily_is_that_of_generate_and_the_other_games_show_their_link() {
    let stored = include_str!("../../../data/dailies-shuffle.txt").lines().nth(1).unwrap();
    let answer = |deal: Value| ask("deal-shuffle", &deal)["state"]["answer"].as_array().unwrap().clone();
    assert_eq!(answer(json!({"date": "2027-01-05"})), Vec::from_iter(stored.split(' ')));
    assert_eq!(answer(json!({"date": "2027-01-05", "easy": true})).len(), 6);
    assert_eq!(answer(json!({"seed": 1, "rungs": 9, "letters": 5})).len(), 9);
    assert_eq!(answer(json!({"from": "cold", "to": "warm"})).len(), 7);
    for route in ["deal-board", "deal-golf"] {
        assert!(ask(route, &json!({"date": "2027-01-05"}))["view"]["link"].is_string());
        assert!(ask(route, &json!({"from": "cold", "to": "ward"}))["view"]["link"].is_null());
    }
}

#[test]
fn a_damaged_game_is_refused() {
    let good = Game::new().0["state"].clone();
    let changes = [
        ("answer", json!([])),
        ("answer", json!(["cold", "cord", "card", "hard", "harm", "farm", "harm"])),
        ("answer", json!(["gold", "cord", "card", "hard", "harm", "farm", "warm"])),
        ("order", json!(["cord"])),
        ("dealt", json!(["cord", "cord", "hard", "harm", "farm"])),
    ];
    for (field, value) in changes {
        let mut state = good.clone();
        state[field] = value;
        assert_eq!(ask("shuffle", &json!({"state": state}))["code"], "damaged-game", "{state}");
    }
}
