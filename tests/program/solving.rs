//! Partly filled ladders, shuffled ones, free ends, and the separators between words.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn rungs_may_stand_between_the_ends() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.answer("cold _ _a_d _ warm"), "cold cord card ward warm\n");
    assert_eq!(sandbox.answer("square.txt cat ? d?? dog"), "cat cot dot dog\n");
    assert_eq!(sandbox.answer("square.txt cat _ _ dog --count"), "2\n");
    assert_eq!(
        sandbox.run("square.txt cat _ _ dog --avoid cot --json").json()[0]["reason"],
        "no-such-pattern"
    );
    assert_eq!(sandbox.run("cold _ crad _ warm --json").json()[0]["argument"], "rungs");
    sandbox.assert_refused("cold warm --via card --steps 4", "--rungs");
    sandbox.assert_refused("cold warm --rungs _,_,_ --steps 5", "makes 4 steps");
}

#[test]
fn the_short_form_takes_dashes_patterns_for_ends_and_any_order() {
    let sandbox = Sandbox::new();
    for arguments in [
        "cold - - - warm",
        "cold ward cord card warm --any-order",
        "- ward cord card - --any-order",
        "c??? cord card ward _",
        "query cold warm --rungs cord,-,ward",
    ] {
        assert_eq!(sandbox.answer(arguments), "cold cord card ward warm\n", "{arguments}");
    }
    assert_eq!(sandbox.answer("square.txt cat - - dog --count"), "2\n");
    sandbox.assert_refused("- cat dog", "--words -");
    assert_eq!(sandbox.pipe("query cat cog --words -", "cat\ncot\ncog\n").stdout, "cat cot cog\n");
}

#[test]
fn open_ends_reach_every_kind_of_answer() {
    let sandbox = Sandbox::new();
    let first = &sandbox.run("query _ _ --rungs card,ward,cord --any-order --json").json()[0];
    assert_eq!(
        [&first["from"], &first["to"], &first["related"]],
        [&json!("cold"), &json!("warm"), &json!(true)]
    );
    assert_eq!(sandbox.answer("square.txt _ cot _ --all"), "cat cot cog\ncat cot dot\ncog cot dot\n");
    assert!(
        sandbox.answer("square.txt _ cot _ --all --format dot").contains("From one of 2 words to one of 2")
    );
    let batch =
        sandbox.pipe("query --words square.txt --batch - --rungs dot,cot --any-order", "cat dog\n_ c?t\n");
    assert_eq!(batch.stdout, "cat cot dot dog\ndog dot cot cat\n");
    sandbox.assert_refused("square.txt _ cot _ --disjoint", "--disjoint goes with neither");
    sandbox.assert_refused("cat dog --any-order", "--any-order goes with --rungs");
    sandbox.assert_refused("c?ld warm", "a pattern where --rungs gives");
    // A listed word is never a pattern.
    sandbox.write("marks.txt", "a_b\naab\nabb\nacb\n");
    assert_eq!(sandbox.answer("query a_b _ --rungs aab --words marks.txt --keep-punctuation --count"), "2\n");
}

#[test]
fn homework_is_marked_line_by_line() {
    let sandbox = Sandbox::new();
    sandbox.write("exercise.txt", "hot\ndot\ndog\nlot\nlog\ncog\nhät\n");
    let reasons = |options: &str, lines: &str| {
        let verdicts = sandbox.pipe(&format!("verify --words exercise.txt --json {options}"), lines).json();
        Vec::from_iter(
            verdicts.iter().map(|verdict| verdict["reason"].as_str().unwrap_or("valid").to_owned()),
        )
    };
    let answers = "hit hot dot dog cog\nhit hot dot lot log cog\nhit hot hit\nhit hat hot\n[]\n";
    assert_eq!(
        reasons("--free-ends=from --shortest", answers),
        ["valid", "not-shortest", "unknown-word", "unknown-word", "empty"]
    );
    assert_eq!(reasons("--free-ends=to", "hit hot\nhot hit\n"), ["unknown-word", "valid"]);
    for line in [
        r#"["hot","dot"]"#,
        "['hot', 'dot']",
        "[ 'hot', 'dot' ]",
        "[hot, dot]",
        "[hot dot]",
        "('hot', 'dot')",
        r#"{"hot", "dot"}"#,
        r#"["h\u00e4t", "hot"]"#,
        "'hot' -> 'dot'",
    ] {
        assert_eq!(reasons("--shortest", line), ["valid"], "{line}");
    }
    assert_eq!(sandbox.answer("verify [cat, cot]"), "valid: 1 step, the fewest possible\n");
    sandbox.write("marks.txt", "(a\n(b\n'b\n'a'\n'b'\n");
    assert_eq!(sandbox.run("verify 'a' 'b' --words marks.txt --keep-punctuation").status, 0);
    sandbox.assert_refused("verify cat cot --any-order --shortest", "goes with neither");
    sandbox.assert_refused("verify cat cot --any-words --shortest", "--free-ends");
}

#[test]
fn shuffled_words_are_put_in_order() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.answer("verify --any-order goad lead gold load"),
        "lead load goad gold\nvalid: this is the only order, apart from its reverse\n"
    );
    assert_eq!(sandbox.run("verify --any-order cat bat hat --json").json()[0]["orders"], 3);
    let run = sandbox.run("verify --any-order cold cord fish");
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (1, "invalid: \"fish\" is one move from none of the others\n")
    );
}

#[test]
fn one_end_may_be_free() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.answer("square.txt hat dog --free-ends=from"), "hat cat cot cog dog\n");
    assert_eq!(sandbox.answer("square.txt dog hat --free-ends=to"), "dog cog cot cat hat\n");
    let failure = &sandbox.run("square.txt hat log --free-ends=from --json").json()[0];
    assert_eq!([&failure["argument"], &failure["args"]["word"]], [&json!("to"), &json!("log")]);
}

#[test]
fn every_reader_takes_the_same_separators() {
    let sandbox = Sandbox::new();
    for separator in [",", ";", "|", "/", "\t", "，", "、", "،", "→", "->"] {
        let pair = format!("cat{separator}dot");
        sandbox.write("pair.txt", &pair);
        assert_eq!(sandbox.answer("query --words square.txt --batch pair.txt"), "cat cot dot\n", "{pair}");
        assert_eq!(sandbox.answer("generate --words square.txt --pairs pair.txt"), "cat cot dot\n", "{pair}");
        assert_eq!(sandbox.run(&format!("verify {pair} --json")).json()[0]["reason"], "not-a-move", "{pair}");
        assert_eq!(
            sandbox.answer(&format!("neighbors cot --words square.txt --avoid {pair}")),
            "cog\n",
            "{pair}"
        );
    }
    let run = sandbox.pipe("query --words square.txt --batch -", "cat cot\n\n ,\ndot dog\n");
    assert_eq!((run.status, run.stdout.as_str()), (0, "cat cot\n\n\ndot dog\n"));
}
