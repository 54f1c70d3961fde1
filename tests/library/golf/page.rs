//! The entry point for the page.

use changeling::Rule;
use changeling::api::Indexes;
use serde_json::{Value, json};

use crate::english::{english, words_up_to_size};
use crate::random::index_of;

fn ask(indexes: &Indexes, route: &str, body: Value) -> Value {
    serde_json::from_str(&indexes.answer_page(route, &body.to_string()).body).unwrap()
}

fn in_english(route: &str, body: Value) -> Value {
    ask(&Indexes::new(english(Rule::CHANGE1)), route, body)
}

#[test]
fn a_failure_has_its_advice_as_data_and_names_no_flag() {
    let failure = &in_english("deal-golf", json!({"from": "cat", "to": "lion"}));
    assert_eq!(failure["message"], "\"cat\" and \"lion\" differ in length; rule lets the length change");
    assert_eq!(
        (&failure["code"], &failure["args"]),
        (&json!("different-lengths"), &json!({"from": "cat", "to": "lion"}))
    );
    assert_eq!(failure["remedies"], json!([{"option": "rule", "value": "edit1"}]));
    let failure = &in_english("solve", json!({"from": "colld", "to": "warm"}));
    assert_eq!((&failure["argument"], &failure["suggestions"][0]), (&json!("from"), &json!("cold")));
}

#[test]
fn a_state_that_anyone_could_have_written_is_refused_and_never_panics() {
    let boards = [
        json!({}),
        json!({"rungs": ["", "", ""]}),
        json!({"rungs": ["cat", "", "dog"]}),
        json!({"rungs": ["cat", "", "cat"]}),
        json!({"rungs": ["cat", "<b>", "", "dog"]}),
        json!({"rungs": ["cat", "", "", "dog"], "answer": ["cat"]}),
        json!({"rungs": ["", "", ""], "answer": ["cat", "cot", "dot"]}),
        json!({"rungs": vec!["cat"; 5000]}),
    ];
    for state in boards {
        let reply = in_english("board", json!({"state": state, "actions": [{"kind": "hint"}]}));
        assert!(reply["code"].is_string(), "{state}: {reply}");
    }
    for state in [json!({}), json!({"ladder": ["cat", "dog"], "to": "dog"}), json!({"rule": "x"}), json!(7)] {
        assert!(in_english("golf", json!({"state": state}))["code"].is_string(), "{state}");
    }
    assert_eq!(in_english("nothing", json!({}))["reason"], "bad-option");
}

#[test]
fn actions_stop_at_the_first_that_is_refused() {
    let state = &in_english("deal-golf", json!({"from": "cat", "to": "dog"}))["state"];
    let reply = in_english("golf", json!({"state": state, "actions": ["cot", "/HINT", "emu", "dot"]}));
    assert_eq!((&reply["outcome"]["kind"], &reply["view"]["hints"]), (&json!("refused"), &json!(1)));
    assert_eq!(reply["state"]["ladder"], json!(["cat", "cot"]));
}

#[test]
fn words_to_avoid_are_used_or_named() {
    let reply = in_english("solve", json!({"from": "lead", "to": "gold", "avoid": "goad，load، laod"}));
    assert_eq!(reply["ladder"].as_array().unwrap().len(), 5);
    assert_eq!(reply["unknown"].as_array().unwrap().len(), 1);
    assert!(reply["unknown"][0]["suggestions"].as_array().unwrap().contains(&json!("load")));
}

#[test]
fn each_remedy_for_a_no_gives_a_ladder() {
    let indexes = Indexes::new(index_of("cat cot dot dog dig pin pun".split(' '), Rule::CHANGE1));
    let ways = ask(&indexes, "ways", json!({"from": "cat", "to": "dog", "avoid": "cot"}));
    assert_eq!(ways, json!([{"option": "avoid", "value": "", "steps": 3}]));
    let ways = ask(&indexes, "ways", json!({"from": "cat", "to": "pin"}));
    assert_eq!(ways[0], json!({"option": "to", "value": "dig", "steps": 4}));
}

#[test]
fn the_page_is_offered_only_what_a_list_has() {
    let index = index_of("cat cot dot dog".split(' '), Rule::CHANGE1);
    let (site, _) = changeling::api::Site::standard(&index).unwrap();
    let about = ask(&Indexes::new(index).with_site(site), "about", json!({}));
    assert_eq!(about["sizes"], json!([{"letters": 3, "rungs": [3, 4]}]));
    assert_eq!((&about["modes"], &about["vocabularies"]), (&json!(["classic"]), &json!(["all"])));
    assert_eq!((&about["english"], about["keys"].as_array().unwrap().len()), (&json!(false), 6));
    // Browsers have stored these hashes, so they must be the same in every release.
    assert_eq!(about["fingerprint"], json!([1178545960, 1616059974, 2588898227_u32, 3063600237_u32]));
}

#[test]
fn a_list_with_too_many_characters_gets_the_keys_of_its_everyday_words() {
    let foreign = ('à'..='ö').map(|letter| format!("b{letter}t"));
    let index = index_of(words_up_to_size(20).map(String::from).chain(foreign), Rule::CHANGE1);
    let (site, _) = changeling::api::Site::standard(&index).unwrap();
    let about = ask(&Indexes::new(index).with_site(site), "about", json!({}));
    assert_eq!(about["keys"].as_array().unwrap().len(), 26);
}

#[test]
fn a_word_of_thousands_of_accents_is_refused_by_its_size_on_every_route() {
    let long = format!("abcdefgh{}", "\u{301}".repeat(7900));
    let (board, golf) = (json!({"rungs": ["cat", "", "", "dog"]}), json!({"ladder": ["cat"], "to": "dog"}));
    let mut requests = vec![
        ("board", json!({"state": board, "actions": [{"kind": "place", "rung": 1, "word": long}]})),
        ("board", json!({"state": {"rungs": ["cat", long, "", "dog"]}})),
        ("golf", json!({"state": golf, "actions": [long]})),
        ("golf", json!({"state": {"ladder": ["cat", long], "to": "dog"}})),
        ("solve", json!({"from": "cat", "to": "dog", "avoid": long})),
        ("picture", json!({"from": long, "to": "dog", "columns": 3})),
    ];
    requests.extend(["deal-board", "deal-golf"].map(|route| (route, json!({"from": long}))));
    for route in ["deal-board", "deal-golf", "solve", "count", "ways"] {
        requests.extend(
            [json!({"from": long, "to": "dog"}), json!({"from": "cat", "to": long})]
                .map(|body| (route, body)),
        );
    }
    for (number, (route, body)) in requests.into_iter().enumerate() {
        let reply = in_english(route, body);
        let why = reply["message"].as_str().or(reply["outcome"]["message"].as_str());
        assert_eq!(why, Some("a word of 15808 bytes is past the limit of 2048"), "{number}: {route}");
    }
}

#[test]
fn a_game_volunteers_no_sensitive_word_but_takes_one() {
    for (from, to, sensitive) in
        [("last", "must", "lust"), ("bang", "song", "bong"), ("shave", "spare", "slave")]
    {
        for (route, give_up) in [("board", json!({"kind": "give-up"})), ("golf", json!("/giveup"))] {
            let dealt = in_english(&format!("deal-{route}"), json!({"from": from, "to": to}));
            let act = |action| in_english(route, json!({"state": dealt["state"], "actions": [action]}));
            let picture = in_english(
                "picture",
                json!({"from": from, "to": to, "columns": 9, "par": dealt["view"]["par"]}),
            );
            assert_ne!(picture["shown"], 0);
            for reply in [&dealt, &act(give_up), &picture] {
                assert!(reply["code"].is_null() && !reply.to_string().contains(sensitive), "{reply}");
            }
            let typed = if route == "golf" {
                json!(sensitive)
            } else {
                json!({"kind": "place", "rung": 1, "word": sensitive})
            };
            assert_eq!(act(typed)["outcome"]["kind"], "accepted");
        }
    }
}

#[test]
fn the_picture_of_a_game_is_as_long_as_par_where_rare_words_are_shorter() {
    let par = in_english("deal-golf", json!({"from": "hide", "to": "seek"}))["view"]["par"].as_u64().unwrap();
    let best_words = |more: Value| {
        let mut request = json!({"from": "hide", "to": "seek", "columns": 1});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        in_english("picture", request)["svg"].as_str().unwrap().matches("</text>").count() as u64
    };
    assert!(best_words(json!({"vocabulary": "all"})) < par + 1);
    assert_eq!(best_words(json!({"par": par})), par + 1);
}

#[test]
fn a_saved_game_keeps_a_word_that_has_left_the_list_only_if_it_asks_to() {
    let indexes = Indexes::new(index_of("cat cot dog cog".split(' '), Rule::CHANGE1));
    let states = [
        ("golf", json!({"ladder": ["cat", "cot", "dot", "dog"], "to": "dog"})),
        ("board", json!({"rungs": ["cat", "cot", "dot", "dog"]})),
        ("board", json!({"rungs": ["cat", "cot", "dot", "dog"], "answer": ["cat", "cot", "dot", "dog"]})),
    ];
    for (route, state) in states {
        assert_eq!(ask(&indexes, route, json!({"state": state}))["code"], "unknown-word");
        let body = json!({"state": state, "allow-unlisted": true});
        assert_eq!(ask(&indexes, route, body.clone())["view"]["status"], "solved");
        let damaged = serde_json::from_str(&body.to_string().replace("dot", "d0t")).unwrap();
        assert_eq!(ask(&indexes, route, damaged)["code"], "unknown-word");
    }
}

#[test]
fn the_solver_names_a_rung_that_cannot_be_right_and_each_way_gives_a_ladder() {
    let question = |rungs: &str| json!({"from": "cold", "to": "warm", "rungs": rungs});
    let failure = in_english("solve", question("bold,_,_"));
    assert_eq!(
        (&failure["code"], &failure["args"]),
        (&json!("wrong-rung"), &json!({"rung": 1, "pattern": "bold"}))
    );
    assert_eq!(in_english("solve", question("cord,_"))["code"], "wrong-number-of-rungs");
    let ways = in_english("ways", question("bold,_,_"));
    assert_eq!(ways[0], json!({"option": "rungs", "value": "_,_,_", "steps": 4, "cleared": 1}));
    assert!(ways[1]["value"].as_str().unwrap().starts_with("bold,_,_,_"));
    for way in ways.as_array().unwrap() {
        assert!(in_english("solve", question(way["value"].as_str().unwrap()))["ladder"].is_array(), "{way}");
    }
}

#[test]
fn a_first_word_with_no_everyday_puzzle_is_offered_a_last_word_that_works() {
    for route in ["deal-board", "deal-golf"] {
        let failure = in_english(route, json!({"from": "table"}));
        assert_eq!(failure["code"], "no-everyday-puzzle-from-word");
        let dealt = in_english(route, json!({"from": "table", "to": failure["remedies"][0]["value"]}));
        assert_eq!(dealt["view"]["status"], "playing");
    }
}
