//! Users' tables: edits come back, each column is found or refused, and the remedy of each message works.

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox};

const COLD_WARM: &str = "cold cord card ward warm";

/// Runs the program with `content` in the file `given`, and the ladder from cold to warm in `ladder.txt`.
fn run_with(content: impl AsRef<[u8]>, arguments: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("ladder.txt", COLD_WARM);
    sandbox.write("given", content);
    sandbox.run(arguments)
}

fn with_clues(content: impl AsRef<[u8]>, more: &str) -> Run {
    run_with(content, &format!("generate --pairs ladder.txt --json --clues-file given{more}"))
}

fn with_pairs(content: impl AsRef<[u8]>) -> Run {
    run_with(content, "generate --json --pairs given")
}

#[track_caller]
fn first(run: &Run, field: &str) -> Value {
    assert_eq!(run.status, 0, "{run:?}");
    run.json()[0][field].clone()
}

#[track_caller]
fn assert_says(run: &Run, status: i32, text: &str) {
    assert!(
        run.status == status && (run.stderr.contains(text) || run.stdout.contains(text)),
        "{text}: {run:?}"
    );
}

#[test]
fn what_generate_writes_comes_back_unchanged() {
    let sandbox = Sandbox::new();
    for options in [
        "--puzzles 4 --seed 1",
        "--puzzles 4 --seed 2 --clues",
        "--date 2027-03-01 --days 4 --clues",
        "--puzzles 2 --seed 3 --detours --clues",
        "--puzzles 3 --seed 4 --shuffled",
        "--puzzles 2 --seed 5 --shuffled --from brave",
    ] {
        let made = sandbox.run(&format!("generate {options} --json")).json();
        for format in ["--json", "--format csv"] {
            sandbox.write("made", sandbox.answer(&format!("generate {options} {format}")));
            let again = sandbox.run("generate --pairs made --json");
            assert!(again.status == 0 && !again.stderr.contains("warning"), "{options} {format}: {again:?}");
            assert_eq!(again.json().len(), made.len());
            for (before, after) in made.iter().zip(again.json()) {
                let fields = before
                    .as_object()
                    .unwrap()
                    .iter()
                    .filter(|(name, _)| *name != "seed" || format == "--json");
                fields
                    .for_each(|(name, value)| assert_eq!(&after[name], value, "{options} {format}: {name}"));
            }
        }
    }
}

#[test]
fn edited_clues_are_used_and_a_blank_cell_gets_the_usual_one() {
    let usual = first(&run_with("", "generate --pairs ladder.txt --clues --json"), "clues");
    for headings in ["clue1,clue2,clue3", "Pista 1,Pista 2,Pista 3", "Hint A,Hint B,Hint C"] {
        let sheet = format!("from,to,ladder,{headings}\ncold,warm,{COLD_WARM},One,,Three\n");
        assert_eq!(first(&with_pairs(&sheet), "clues"), json!(["One", usual[1], "Three"]), "{headings}");
        assert_says(&run_with(&sheet, "generate --pairs given --format book"), 0, "Three");
    }
    let gap = with_pairs(format!("ladder,clue3,clue1,Setter\n{COLD_WARM},Three,One,me\n"));
    assert_eq!(first(&gap, "clues"), json!(["One", usual[1], "Three"]));
    assert_says(&gap, 0, "column 4 \"Setter\" is not used");
}

#[test]
fn the_column_of_clues_is_found() {
    for clues in [
        "Word,Length,My clue\ncord,4,Thin rope\n",
        "Palabra,Tipo,Pista\ncord,noun,Thin rope\n",
        "CORD;50;Thin rope\nCARD;40;Ace or king\n",
        "definition,headword\nThin rope,cord\n",
        "Thin rope,cord\nAce or king,card\n",
        "Spring term\n\nWord\tClue\ncord\tThin rope\ncard\t\n",
        r#"{"cord": "Thin rope", "card": "Ace or king"}"#,
        r#"{"version": 1, "clues": [{"word": "cord", "clue": "Thin rope"}]}"#,
        "#separator:tab\n#guid column:1\nx7Yq\tcord\tThin rope\nb2Zk\tcard\tAce or king\n",
        "from,to,steps,ladder,clue1,clue2\ncold,ward,3,cold cord card ward,Thin rope,Ace or king\n",
    ] {
        assert_eq!(first(&with_clues(clues, ""), "clues")[0], "Thin rope", "{clues}");
    }
}

#[test]
fn a_file_of_clues_with_two_readings_is_refused_and_the_remedy_works() {
    let rows = "cord,Thin rope,Tie it up\ncard,Ace or king,Deal it out\nward,Hospital room,Sleep in it\n";
    for (refused, cause, mended) in [
        (rows, "such as \"word\", \"clue\", \"other\"", format!("word,clue,other\n{rows}")),
        (
            "from,to,steps,ladder\ncord,wire,3,cord core wore wire\n",
            "no clues for their rungs",
            "cord,Thin rope".into(),
        ),
        ("cord\ncard\n", "write a word, a tab or a comma, and its clue", "cord\tThin rope".into()),
        (
            "word,clue,note\ncord,Thin, rope,a\n",
            "quotes around a clue",
            "word,clue,note\ncord,\"Thin rope\",a\n".into(),
        ),
    ] {
        assert_says(&with_clues(refused, ""), 2, cause);
        assert_eq!(first(&with_clues(&mended, ""), "clues")[0], "Thin rope", "{mended}");
    }
}

#[test]
fn a_note_on_a_file_of_clues_names_a_remedy_that_ends_it() {
    for (noted, note, mended, clue) in [
        (
            "Thin rope,cord\nAce or king,card\n",
            "head the columns",
            "clue,word\nThin rope,cord\n",
            "Thin rope",
        ),
        (
            "hint,word\ncord,Thin rope\n",
            "put the headings",
            "word,clue\nhint,word\ncord,Thin rope\n",
            "Thin rope",
        ),
        (
            "cord,Thin rope\nword,clue\ncard,Ace\n",
            "move it below",
            "word,clue\ncord,Thin rope\n",
            "Thin rope",
        ),
        ("word,clue\ncord,0.5\n", "format its cell as text", "word,clue\ncord,Half (50%)\n", "Half (50%)"),
    ] {
        let run = with_clues(noted, "");
        assert!(run.stderr.contains(note), "{noted}: {run:?}");
        let run = with_clues(mended, "");
        assert_eq!((&first(&run, "clues")[0], run.stderr.as_str()), (&json!(clue), ""));
    }
}

#[test]
fn a_file_of_puzzles_with_two_readings_is_refused_and_the_remedy_works() {
    let ladder = "cat cot dot";
    for (refused, cause, mended) in [
        ("ladder,clue0,clue1\n@,Pet,Bed", "from the second word", "ladder,other,clue1\n@,Pet,Bed"),
        ("ladder,clue1,id\n@,Bed, small,1", "put quotes around", "ladder,clue1,id\n@,\"Bed\",1"),
        ("Week one,1,@,Bed", "give the table a header", "week,id,ladder,clue1\nWeek one,1,@,Bed"),
        ("from,to,clue1\ncat,dot,Bed", "give its whole ladder", "from,to,clue1,ladder\ncat,dot,Bed,@"),
        ("from,to,ladder,clue1\ncat,dog,@,Bed", "empty the cells", "from,to,ladder,clue1\ncat,,@,Bed"),
        ("date,ladder,clue1\n01/02/2027,@,Bed", "YYYY-MM-DD", "date,ladder,clue1\n2027-02-01,@,Bed"),
    ] {
        let run = with_pairs(refused.replace('@', ladder));
        assert!(
            run.status != 0 && (run.stderr.contains(cause) || run.stdout.contains(cause)),
            "{refused}: {run:?}"
        );
        assert_eq!(first(&with_pairs(mended.replace('@', ladder)), "clues"), json!(["Bed"]), "{mended}");
    }
}

#[test]
fn a_line_above_the_header_is_a_title_and_the_remedy_makes_it_a_puzzle() {
    let titled = with_pairs("cold warm\nfrom,to\nlead,gold\n");
    assert_says(&titled, 0, "move it below the header");
    assert_eq!(first(&titled, "from"), "lead");
    assert_eq!(first(&with_pairs("from,to\ncold warm\nlead,gold\n"), "from"), "cold");
}

#[test]
fn a_row_that_starts_with_a_tag_is_read() {
    let run = with_pairs("theme,from,to\n#spring,cold,warm\nmetals,lead,gold\n# a comment\n");
    assert_eq!(Vec::from_iter(run.json().iter().map(|puzzle| puzzle["to"].clone())), ["warm", "gold"]);
}

#[test]
fn json_may_wrap_its_table_in_an_object() {
    let pairs = json!({"puzzles": [{"from": "cold", "to": "warm"}, {"from": "lead", "to": "gold"}]});
    for text in [format!("{pairs}"), format!("{pairs:#}")] {
        assert_eq!(
            run_with(text, "query --batch given").stdout,
            format!("{COLD_WARM}\nlead load goad gold\n")
        );
    }
    let list = r#"{"version": 2, "words": ["cat", "cot", "dot"]}"#;
    assert_eq!(run_with(list, "query cat dot --words given").stdout, "cat cot dot\n");
}

#[test]
fn the_advice_on_encodings_works_for_each_kind_of_file() {
    let words = "café\ncafe\nsafe\n";
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", words);
    sandbox.answer("build-index words.txt");
    sandbox.write("ladder.txt", "safe cafe café");
    for (content, command, expected) in [
        (&b"word,clue\ncafe,Caf\xE9"[..], "generate --pairs ladder.txt --clues-file given", "Café"),
        (b"from,to\nsafe,caf\xE9", "generate --pairs given", "safe cafe café"),
        (b"from,to\nsafe,caf\xE9", "query --batch given", "safe cafe café"),
        (b"safe caf\xE9", "query --batch given", "safe cafe café"),
    ] {
        sandbox.write("given", content);
        let refused = sandbox.run(&format!("{command} --index words.idx"));
        assert_says(&refused, 2, "--encoding latin1");
        assert_says(&refused, 2, "CSV UTF-8");
        assert_says(&sandbox.run(&format!("{command} --index words.idx --encoding latin1")), 0, expected);
    }
}

#[test]
fn unnamed_numbers_are_always_noted_and_the_remedy_ends_the_note() {
    let pars = "cat\t5\ncot\t4\ndot\t5\ndog\t4\ncog\t5\ncut\t4\nhat\t9\nhot\t5\n";
    assert_says(&run_with(pars, "build-index given -o out.idx"), 0, "--count-column none");
    assert!(!run_with(pars, "build-index given -o out.idx --count-column none").stderr.contains("column"));
}

#[test]
fn the_column_advised_for_a_flash_card_export_has_the_words() {
    let cards = "#separator:tab\n#guid column:1\nxYq\tcat\tgato\nbZk\tcot\tcuna\nqRt\tdot\tpunto\n";
    assert_says(&run_with(cards, "query cat dot --words given"), 2, "--column 2");
    assert_eq!(run_with(cards, "query cat dot --words given --column 2").stdout, "cat cot dot\n");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let wide = format!("from,to{}\ncat,dog{}", ",clue".repeat(40_000), ",Bed".repeat(40_000));
    assert_says(&with_pairs(&wide), 2, "limit of 256 columns");
    assert_says(&with_clues(&wide, ""), 2, "limit of 256 columns");
    assert_says(&with_pairs("cat cot ".repeat(20_000)), 1, "limit of 1000 words");
}

#[test]
fn an_index_never_replaces_the_affix_file_of_its_dictionary() {
    let sandbox = Sandbox::new();
    sandbox.write("x.dic", "1\ncat/S\n");
    sandbox.write("x.aff", "SFX S Y 1\nSFX S 0 s .\n");
    sandbox.assert_refused("build-index x.dic -o x.aff --force", "would replace it");
}

#[test]
fn the_cells_of_a_workbook_are_read_as_the_sheet_shows_them() {
    let sandbox = Sandbox::new();
    sandbox.write("ladder.txt", "cold cord card ward warm worm form");
    sandbox.write("cells.xlsx", include_bytes!("../tables/cells.xlsx"));
    let [usual, own] = ["--clues", "--clues-file cells.xlsx"]
        .map(|clues| first(&sandbox.run(&format!("generate --pairs ladder.txt --json {clues}")), "clues"));
    // The cell for "warm" has the error #N/A, and the last one has the formula 0.1+0.2.
    assert_eq!(own, json!(["3.142", "9:30", "2027-03-01", usual[3], "0.3"]));
}
