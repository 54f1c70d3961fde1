//! How `serve --site` reads and checks a schedule and the site's other files.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::serving::Server;

const SPANISH: &str = "--words words.txt --language und --site site.json";

fn sandbox_with(site: &Value, file: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "gato pato palo pelo malo mano cat cot cog dog".replace(' ', "\n"));
    sandbox.write("site.json", site.to_string());
    sandbox.write("file", file);
    sandbox
}

/// Whether the server starts, and what it says first.
fn start(sandbox: &Sandbox, options: &str) -> (bool, String) {
    let mut command = sandbox.command(&format!("serve --listen 127.0.0.1:0 {options}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let has_started = BufReader::new(child.stdout.take().unwrap()).lines().next().is_some();
    child.kill().unwrap();
    (has_started, String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap())
}

#[track_caller]
fn assert_refused(site: &Value, file: impl AsRef<[u8]>, cause: &str) {
    let (has_started, said) = start(&sandbox_with(site, file), SPANISH);
    assert!(!has_started && said.contains(cause), "{cause}: {said}");
}

fn daily(server: &Server, date: &str) -> Vec<Value> {
    let reply = server.post("page/deal-board", &json!({"date": date, "clues": true}));
    let rows = reply["view"]["rows"].as_array().unwrap_or_else(|| panic!("{reply}"));
    rows.iter().map(|row| if row["clue"].is_null() { &row["word"] } else { &row["clue"] }.clone()).collect()
}

#[test]
fn the_order_of_day_and_month_is_never_guessed() {
    let days =
        "Our puzzles\ndate,ladder,clue1\n01/01/2026,gato pato palo,Ave\n01/02/2026,pato palo pelo,Vara\n";
    assert_refused(&json!({"puzzles": "file", "language": "en"}), days, "line 4: \"01/02/2026\" could have");
    let rewritten = days.replace("01/01/2026", "2026-01-01").replace("01/02/2026", "2026-02-01");
    for (language, days, date) in
        [("es", days, "2026-02-01"), ("en-US", days, "2026-01-02"), ("en", &rewritten, "2026-02-01")]
    {
        let sandbox = sandbox_with(&json!({"puzzles": "file", "language": language}), days);
        assert_eq!(daily(&Server::start(&sandbox, SPANISH), date), ["pato", "Vara", "pelo"]);
    }
}

#[test]
fn an_impossible_date_is_blamed_on_its_own_line() {
    let rows = (1..=30).map(|day| format!("{day}/02/2027,gato pato palo\n"));
    assert_refused(
        &json!({"puzzles": "file"}),
        format!("date,ladder\n{}", String::from_iter(rows)),
        "line 30: \"29/02/2027\"",
    );
}

#[test]
fn the_serial_number_of_a_day_is_no_date() {
    assert_refused(
        &json!({"puzzles": "file"}),
        "date,ladder\n46447,gato pato palo",
        "\"46447\" is not a date",
    );
}

#[test]
fn the_ends_of_a_clued_ladder_need_no_clues() {
    let days = "date,ladder,clue1,clue2\n2026-01-01,gato pato palo pelo,Ave,Vara\n";
    let sandbox = sandbox_with(&json!({"puzzles": "file", "tabs": ["clues"]}), days);
    let server = Server::start(&sandbox, SPANISH);
    assert_eq!(daily(&server, "2026-01-01"), ["gato", "Ave", "Vara", "pelo"]);
    assert!(daily(&server, "2026-01-02").len() > 2);
}

#[test]
fn a_schedule_may_be_a_workbook() {
    let sandbox = sandbox_with(&json!({"puzzles": "file"}), include_bytes!("../tables/schedule.xlsx"));
    assert_eq!(
        daily(&Server::start(&sandbox, SPANISH), "2026-03-01"),
        ["cat", "Small bed", "Tooth on a wheel", "dog"]
    );
}

#[test]
fn the_advice_on_encodings_works() {
    let days = b"date,ladder,clue1\n2026-01-01,gato pato palo,\xC1nade\n";
    assert_refused(&json!({"puzzles": "file"}), days, "add \"encoding\": \"latin1\" to site.json");
    for (site, more) in [
        (json!({"puzzles": "file", "encoding": "latin1"}), ""),
        (json!({"puzzles": "file"}), " --encoding latin1"),
    ] {
        let sandbox = sandbox_with(&site, days);
        assert_eq!(daily(&Server::start(&sandbox, &format!("{SPANISH}{more}")), "2026-01-01")[1], "Ánade");
    }
}

#[test]
fn no_two_games_share_the_puzzle_of_a_day() {
    let sandbox = sandbox_with(&json!({"puzzles": "file"}), "");
    sandbox.write("file", sandbox.answer("generate --date 2026-03-01 --days 5 --format csv"));
    let server = Server::start(&sandbox, "--site site.json");
    for day in 1..=5 {
        let date = format!("2026-03-0{day}");
        let golf = &server.post("page/deal-golf", &json!({"date": date}))["view"];
        let ladder = &server.post("page/deal-board", &json!({"date": date}))["view"]["rows"];
        let (goal, rows) = (&golf["target"]["word"], ladder.as_array().unwrap());
        assert!(
            goal.is_string() && *goal != rows[0]["word"] && *goal != rows[rows.len() - 1]["word"],
            "{golf} {ladder}"
        );
    }
    let twice = "date,from,to\n2026-03-01,gato,pelo\n2026-03-01,pelo,gato\n";
    assert_refused(
        &json!({"puzzles": "file", "tabs": ["ladder", "golf"]}),
        twice,
        "line 3: an earlier row gives another game",
    );
}

#[test]
fn an_unlisted_word_gets_a_warning_with_a_suggestion() {
    for (key, file) in [("avoid", "gatto\n"), ("clues", "pato,Ave\ngatto,Felino\n")] {
        let (has_started, said) = start(&sandbox_with(&json!({key: "file"}), file), SPANISH);
        assert!(
            has_started && said.contains("\"gatto\" is not in the word list; did you mean gato"),
            "{said}"
        );
    }
}

#[test]
fn a_language_is_one_that_a_browser_accepts() {
    for tag in ["es-MEX", "zh-yue"] {
        assert_refused(&json!({"language": tag}), "", &format!("\"{tag}\" is not a language tag"));
    }
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "kır\nkar\n");
    assert_eq!(sandbox.answer("query KIR KAR --words words.txt --language tur"), "kır kar\n");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let nested = format!("{}1{}", "{".repeat(20_000), "}".repeat(20_000));
    assert_refused(&json!({"strings": "file"}), json!({"hint": nested}).to_string(), "limit of 100");
    assert_refused(&json!({"clues": "file"}), vec![b' '; 17 << 20], "limit of 16 MiB");
    #[cfg(unix)]
    Sandbox::new().assert_refused("serve --listen 127.0.0.1:0 --site /dev/zero", "limit of 16 MiB");
}

#[test]
fn a_shuffled_row_goes_to_shuffle_with_its_link_also_when_a_link_names_its_ladder() {
    let rows = "date,ladder,shuffled,link\n2026-03-01,cold cord card ward warm,yes,Our link\n2026-03-01,cat cot dot dog,,Pets\n";
    let server = Server::start(&sandbox_with(&json!({"puzzles": "file"}), rows), "--site site.json");
    for deal in [json!({"date": "2026-03-01"}), json!({"ladder": "cold,cord,card,ward,warm"})] {
        let state = &server.post("page/deal-shuffle", &deal)["state"];
        assert_eq!((&state["answer"][4], &state["link"]), (&json!("warm"), &json!("Our link")));
    }
    assert_eq!(server.post("page/deal-board", &json!({"date": "2026-03-01"}))["view"]["link"], "Pets");
    let about = |site: Value| {
        Server::start(&sandbox_with(&site, ""), "--site site.json").post("page/about", &json!({}))["tabs"]
            .clone()
    };
    assert_eq!(about(json!({})), json!(["ladder", "clues", "golf", "shuffle", "solver"]));
    assert_eq!(about(json!({"tabs": ["clues", "golf"]})), json!(["clues", "golf"]));
}
