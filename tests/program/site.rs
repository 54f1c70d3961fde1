//! `serve --site`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::serving::Server;

const OPTIONS: &str = "--words words.txt --site mine/site.json";

fn sandbox_with(site: &Value, files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("mine")).unwrap();
    sandbox.write("words.txt", "gato gata pato pata rata rama cama casa".replace(' ', "\n"));
    sandbox.write("mine/site.json", format!("\u{FEFF}{site}"));
    for (name, content) in files {
        sandbox.write(&format!("mine/{name}"), content);
    }
    sandbox
}

fn column(reply: &Value, name: &str) -> Value {
    reply["view"]["rows"]
        .as_array()
        .unwrap_or_else(|| panic!("{reply}"))
        .iter()
        .map(|row| row[name].clone())
        .collect()
}

#[test]
fn the_identity_is_in_the_html_and_the_manifest_as_text() {
    let site = json!({"id": "mia", "name": "A <b> \"B\"", "description": "x & y", "accent": "#b3261e", "icon": "i.svg",
        "language": "it", "tabs": ["golf"], "strings": "s.json"});
    let strings = r#"{"needs-javascript": "{ $name } vuole <script>", "direction": "rtl"}"#;
    let sandbox = sandbox_with(&site, &[("i.svg", "<svg/>"), ("s.json", strings)]);
    let server = Server::start(&sandbox, OPTIONS);
    let page = server.get("").1.as_str().unwrap().to_owned();
    let name = "A &#60;b&#62; &#34;B&#34;";
    for part in [
        r#"<html lang="it" dir="rtl">"#,
        &format!("<title>{name}</title>"),
        &format!(r#""og:title" content="{name}""#),
        &format!("{name}</span></h1>"),
        &format!("{name} vuole &#60;script&#62;</p>"),
        r#""og:description" content="x &#38; y""#,
        "accent.css",
    ] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
    assert!(!page.contains("Changeling"));
    assert_eq!(server.get("manifest.json").1["name"], site["name"]);
    assert_eq!(server.get("icon.svg").1, "<svg/>");
    let about = server.post("page/about", &json!({}));
    assert_eq!([&about["id"], &about["tabs"]], [&site["id"], &site["tabs"]]);
}

#[test]
fn a_link_preview_has_the_whole_address_of_the_icon() {
    for url in ["https://example.org/a&b", "https://example.org/a&b/", "https://example.org/a&b/index.html"] {
        let sandbox = sandbox_with(&json!({"url": url}), &[]);
        let (_, page) = Server::start(&sandbox, OPTIONS).get("");
        let tag = r#""og:image" content="https://example.org/a&#38;b/icon-512.png""#;
        assert!(page.as_str().unwrap().contains(tag), "{url}: {page}");
    }
}

#[test]
fn the_schedule_is_played_and_other_days_are_generated() {
    let site = json!({"tabs": ["clues", "golf"], "puzzles": "days.csv", "clues": "clues.tsv"});
    let days = "Date;From;To;Ladder;Clue 1;Clue 2\n2026-03-01;;;Gato pato pata rata;Dice cua;\n2026-03-01;rata;casa;;;\n\
                9000-01-01;;;pato pata rata;;\n";
    let sandbox =
        sandbox_with(&site, &[("days.csv", days), ("clues.tsv", "pata\tPie\nrata\tRoedor\nrama\tBrazo\n")]);
    let server = Server::start(&sandbox, OPTIONS);
    let deal = |date| server.post("page/deal-board", &json!({"date": date, "clues": true}));
    let daily = deal("2026-03-01");
    assert_eq!(column(&daily, "word"), json!(["gato", "", "", "rata"]));
    assert_eq!(column(&daily, "clue"), json!([null, "Dice cua", "Pie", null]));
    let linked =
        server.post("page/deal-board", &json!({"from": "gato", "to": "rata", "rungs": 4, "clues": true}));
    assert_eq!(linked, daily);
    assert_eq!(
        server.post("page/deal-golf", &json!({"date": "2026-03-01"}))["view"]["target"]["word"],
        "casa"
    );
    assert!(column(&deal("2026-03-02"), "clue")[1].is_string());
    assert_eq!(deal("9000-01-01")["code"], "day-to-come");

    // The game goes on after the owner has dropped its row and its clues, and vetoed one of its words.
    let edited = sandbox_with(&json!({"avoid": "avoid.txt"}), &[("avoid.txt", "pata\n")]);
    let resumed = Server::start(&edited, OPTIONS).post("page/board", &json!({"state": daily["state"]}));
    assert_eq!(column(&resumed, "clue"), column(&daily, "clue"));
}

#[test]
fn a_word_to_avoid_is_in_no_puzzle_or_hint_but_may_be_typed() {
    let sandbox = sandbox_with(&json!({"avoid": "avoid.txt"}), &[("avoid.txt", "Gata\n")]);
    let server = Server::start(&sandbox, OPTIONS);
    for day in 1..=9 {
        let state = &server.post("page/deal-board", &json!({"date": format!("2026-03-0{day}")}))["state"];
        let ended = server.post("page/board", &json!({"state": state, "actions": [{"kind": "give-up"}]}));
        assert!(ended["view"]["ladder"].is_array() && !ended.to_string().contains("gata"), "{ended}");
    }
    let state = &server.post("page/deal-golf", &json!({"from": "gato", "to": "rata"}))["state"];
    let play = |action| server.post("page/golf", &json!({"state": state, "actions": [action]}));
    assert_eq!(play("/hint")["view"]["hint"]["word"], "pato");
    assert_eq!(play("gata")["outcome"]["kind"], "accepted");
    let picture =
        |par| server.post("page/picture", &json!({"from": "gato", "to": "rata", "columns": 5, "par": par}));
    let svg = picture(3)["svg"].to_string();
    assert!(svg.contains("pato") && !svg.contains("gata"), "{svg}");
    assert_eq!(picture(2)["shown"], 0);
}

#[test]
fn the_page_gets_the_dictionary_and_the_keyboard() {
    for (site, dictionary, keyboard) in [
        (json!({"language": "es-MX"}), json!("https://es.wiktionary.org/wiki/{word}"), json!(null)),
        (
            json!({"dictionary": false, "keyboard": ["GÁt", "ll a"]}),
            json!(null),
            json!([["g", "á", "t"], ["ll", "a"]]),
        ),
        (
            json!({"dictionary": "https://example.org/?q={word}"}),
            json!("https://example.org/?q={word}"),
            json!(null),
        ),
    ] {
        let about = Server::start(&sandbox_with(&site, &[]), OPTIONS).post("page/about", &json!({}));
        assert_eq!([&about["dictionary"], &about["keyboard"]], [&dictionary, &keyboard]);
    }
}

#[test]
fn a_fault_is_named_before_the_server_starts() {
    let refused = |site: Value, file: &str, cause| {
        let sandbox = sandbox_with(&site, &[("file", file)]);
        sandbox.assert_refused(&format!("serve --listen 127.0.0.1:0 {OPTIONS}"), cause);
    };
    for (site, cause) in [
        (json!({"nmae": "x"}), "nmae"),
        (json!({"accent": "red;}"}), "accent: \"red;}\" is not a colour"),
        (json!({"id": "a.b"}), "id: it must be"),
        (json!({"url": "example.org/game"}), "url: \"example.org/game\" is not a folder's address"),
        (json!({"language": "it"}), "no text in \"it\""),
        (json!({"dictionary": "javascript:alert('{word}')"}), "dictionary: it must be an https address"),
        (json!({"dictionary": "https://example.org/"}), "with {word} after"),
        (json!({"dictionary": true}), "or false"),
        (json!({"keyboard": ["abc", ""]}), "keyboard: it must have 1 to 5 rows"),
        (json!({"keyboard": ["abc", "Ade"]}), "the key \"a\" comes twice"),
        (json!({"tabs": ["golf", "golf"]}), "none twice"),
        (json!({"tabs": ["clues"]}), "tabs would be empty"),
        (json!({"icon": "file"}), "file: an icon must be"),
        (json!({"clues": "none.tsv"}), "none.tsv: "),
    ] {
        refused(site, "text", cause);
    }
    for (strings, cause) in [
        (r#"{"hnit": "x"}"#, "no entry \"hnit\""),
        (r#"{"hint": "{"}"#, "hint: this is not Fluent"),
        (r#"{"hint": "{ hint }"}"#, "refers to itself"),
        (r#"{"hint": "{ $word }"}"#, "no variable $word"),
        (r#"{"share-date": "{ DATETIME($date, mnth: \"long\") }"}"#, "\"mnth\" is not one of the options"),
        (r#"{"share-date": "{ DATETIME($date, day: \"long\") }"}"#, "day must be one of numeric, 2-digit"),
        (
            r#"{"share-date": "{ DATETIME($date, dateStyle: \"long\", day: \"numeric\") }"}"#,
            "does not go with",
        ),
        (r#"{"notices": ""}"#, "must stay"),
    ] {
        refused(json!({"strings": "file"}), strings, cause);
    }
    for (row, cause) in [
        ("2026-03-02,gato gatx rata,a", "file: line 3: \"gatx\""),
        ("2026-03-02,gato rama cama,a", "file: line 3: "),
        ("2026-03-02,rata rama cama,", "line 3: \"rama\" has no clue"),
        ("2026-03-02,rata cama,a", "line 3: this row has 1 clue for 0 words"),
        ("2026-03-01,rata rama cama,a", "line 3: 2026-03-01 has more puzzles"),
        ("2026-02-30,rata rama cama,a", "line 3: \"2026-02-30\" is not a date"),
        (",rata rama cama,a", "line 3: this puzzle has no date"),
    ] {
        let days = format!("from,to,date,ladder,clue1\n,,2026-03-01,gato pato pata,a\n,,{row}\n");
        refused(json!({"tabs": ["clues"], "puzzles": "file"}), &days, cause);
    }
    let edited =
        "date,from,to,ladder\n2026-03-01,GATO,pata,gato pato pata\n2026-03-02,rata,gato,rata rama cama";
    refused(
        json!({"tabs": ["ladder"], "puzzles": "file"}),
        edited,
        "line 3: \"rata rama cama\" does not run from",
    );
}

#[test]
fn the_page_and_the_worksheet_follow_the_language_of_the_words() {
    let sandbox = sandbox_with(&json!({}), &[]);
    let server = Server::start(&sandbox, "--words words.txt --language es-MX");
    assert!(server.get("").1.as_str().unwrap().contains(r#"<html lang="es" dir="ltr">"#));
    assert_eq!(server.post("page/about", &json!({}))["catalog"]["entries"]["game-clues"], json!(["Pistas"]));

    sandbox.write("pairs.txt", "gato gata rata\n");
    let sheet = "generate --words words.txt --language es --pairs pairs.txt --format html --guide";
    let [usual, labelled] =
        ["", " --labels Alumno,Día,Clave"].map(|more| sandbox.answer(&format!("{sheet}{more}")));
    for part in
        ["cambia una letra para formar", "2 pasos, ", "cambia la última letra", "cambia la primera letra"]
    {
        assert!(usual.contains(part) && labelled.contains(part), "{part}");
    }
    assert!(usual.contains(">Nombre<") && labelled.contains(">Alumno<") && !usual.contains(r#"lang="en""#));
}
