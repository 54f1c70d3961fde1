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
