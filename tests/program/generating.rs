//! `generate`.

use crate::sandbox::Sandbox;

#[test]
fn a_run_without_a_seed_prints_one_that_repeats_it() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("generate --puzzles 3");
    let seed = run.stderr.split(['\n', ' ', ';']).nth(1).unwrap();
    assert_eq!(sandbox.answer(&format!("generate --puzzles 3 --seed {seed}")), run.stdout);
    sandbox.assert_refused("generate --seed 1 --daily", "only one of");
    sandbox.assert_refused("generate --date 2027-02-30", "YYYY-MM-DD");
}

#[test]
fn the_daily_puzzle_is_the_same_in_every_time_zone() {
    let sandbox = Sandbox::new();
    let daily = |zone| sandbox.command("generate --daily --json").env("TZ", zone).output().unwrap().stdout;
    // At any moment these two zones have different dates. A third run allows for midnight in UTC.
    let [east, west, later] = ["<+14>-14", "<-12>12", "<+14>-14"].map(daily);
    assert!(!west.is_empty() && (west == east || west == later));
}

#[test]
fn fewer_puzzles_than_asked_for_are_printed_with_a_no() {
    let run = Sandbox::new().run("generate --words square.txt --length 3 --steps 3 --puzzles 5 --json");
    let objects = run.json();
    assert_eq!(
        (run.status, objects.len(), &objects[0]["solutions"], &objects[1]["reason"]),
        (1, 2, &2.into(), &"no-such-puzzle".into())
    );
}

#[test]
fn words_stay_text_in_csv_and_html() {
    let sandbox = Sandbox::new();
    sandbox.write("marks.txt", "=<a>\n=<b>\n");
    let sheet = |format| {
        sandbox
            .answer(&format!("generate --words marks.txt --keep-punctuation --from =<a> --format {format}"))
    };
    assert_eq!(sheet("csv"), "from,to,steps,ladder,solutions,difficulty\n'=<a>,'=<b>,1,'=<a> =<b>,1,easy\n");
    assert!(sheet("html").contains("=&#60;a&#62;") && !sheet("html").contains("<a>"));
}

#[test]
fn a_no_suggests_only_what_could_help() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("generate --from syzygy --seed 1").stderr.ends_with("; try another --from\n"));
    assert!(!sandbox.run("generate --words square.txt --length 3 --steps 9").stderr.contains("--accept"));
}

#[test]
fn a_worksheet_says_when_rare_words_do_not_count() {
    let sandbox = Sandbox::new();
    let says_so =
        |options| sandbox.answer(&format!("generate --format html {options}")).contains("everyday word");
    assert!(says_so("--accept common"));
    assert!(!says_so("--accept all") && !says_so("--accept common --words square.txt --length 3"));
}

#[test]
fn every_form_of_output_can_be_excluded() {
    let sandbox = Sandbox::new();
    let week = "generate --to gold --date 2027-03-01 --days 7 --clues";
    let firsts = |more: &str| -> Vec<_> {
        let run = sandbox.run(&format!("{week} --json{more}"));
        assert_eq!(run.stderr, "");
        run.json().iter().map(|puzzle| puzzle["from"].clone()).collect()
    };
    let earlier = firsts("");
    for form in ["--format text", "--format csv", "--json"] {
        sandbox.write("earlier", sandbox.answer(&format!("{week} {form}")));
        let later = firsts(" --exclude earlier");
        assert!(later.len() == 7 && later.iter().all(|word| !earlier.contains(word)), "{form}");
    }
}

#[test]
fn a_sheet_is_made_of_the_pairs_that_work() {
    let sandbox = Sandbox::new();
    sandbox.write("pairs.txt", "cat elf\ncat dog\n");
    sandbox.write("clues.txt", "cot,=A <bed>\ncog,A wheel\n");
    let sheet = |format| {
        sandbox.run(&format!("generate --words square.txt --pairs pairs.txt --clues-file clues.txt --avoid dot --format {format}"))
    };
    let csv = sheet("csv");
    assert_eq!(
        csv.stdout,
        "from,to,steps,ladder,solutions,difficulty,fair,clue1,clue2\ncat,dog,3,cat cot cog dog,2,easy,true,'=A <bed>,A wheel\n"
    );
    assert!(csv.status == 1 && csv.stderr.contains("line 1: \"elf\" is aloof"), "{csv:?}");
    assert!(sheet("html").stdout.contains("=A &#60;bed&#62;"));
}

#[test]
fn the_guide_says_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox.write("ladder.txt", "cat bat bath both bot boat oat at ta too tot soot");
    let sheet =
        sandbox.answer("generate --rule edit2+anagram --pairs ladder.txt --guide --format html --title <i>");
    let guides =
        sheet.split("class=\"guide\" lang=\"en\">").skip(1).filter_map(|rest| rest.split('<').next());
    assert_eq!(
        guides.collect::<Vec<_>>(),
        [
            "change the first letter",
            "add a letter at the end",
            "change the second letter",
            "take away a letter from the end",
            "add a letter",
            "take away a letter from the start",
            "take away a letter from the start",
            "change the first and last letters",
            "add a letter and change another",
            "change the last letter",
            "add a letter and change another",
        ]
    );
    assert!(sheet.contains("<title>&#60;i&#62;</title>"));
}

#[test]
fn a_sheet_follows_the_language() {
    let sandbox = Sandbox::new();
    sandbox.write("he.txt", "שלום\nחלום\nחלון\n");
    assert!(sandbox.answer("generate --words he.txt --format html").contains("dir=\"rtl\">"));

    sandbox.write("tr.txt", "kir\nkır\nkız\n");
    let options =
        "--words tr.txt --language tr --instructions Haydi --labels Ad,Tarih,Cevaplar --title Merdiven";
    let sheet = sandbox.answer(&format!("generate {options} --format html"));
    for expected in
        ["<html lang=\"tr\" dir=\"ltr\">", "<span>İ</span>", "<span>I</span>", "Haydi", "Cevaplar"]
    {
        assert!(sheet.contains(expected), "{expected}");
    }
    assert!(!sheet.contains("lang=\"en\""));
}

#[test]
fn an_option_for_printing_warns_where_nothing_is_printed() {
    let (sandbox, command) = (Sandbox::new(), "generate --seed 1 --title Week");
    assert!(sandbox.run(command).stderr.contains("--title is for the worksheet or the book"));
    assert!(!sandbox.run(&format!("{command} --format html")).stderr.contains("--title"));
}

#[test]
fn days_are_labelled() {
    let sandbox = Sandbox::new();
    let form = |format| sandbox.answer(&format!("generate --date 2028-02-28 --days 2 --format {format}"));
    assert!(form("text").lines().nth(1).unwrap().starts_with("2028-02-29\t"));
    assert!(form("csv").ends_with(",2028-02-29\n"));
    assert!(form("html").contains("Tuesday 29 February 2028"));
}

#[test]
fn csv_has_a_byte_order_mark_only_if_it_needs_one() {
    let sandbox = Sandbox::new();
    sandbox.write("es.txt", "añil\nabil\nabel\nabet\n");
    let options = "generate --words es.txt --from añil --steps 2 --seed 1";
    let csv = sandbox.answer(&format!("{options} --format csv"));
    assert!(csv.starts_with("\u{FEFF}from,to,"), "{csv}");
    sandbox.write("earlier.csv", csv);
    assert!(sandbox.run(&format!("{options} --exclude earlier.csv")).stderr.starts_with("no fair puzzle"));
    assert!(sandbox.answer("generate --seed 1 --format csv").starts_with("from,to,"));
}

#[test]
fn a_book_has_its_parts_in_order() {
    let sandbox = Sandbox::new();
    let book =
        sandbox.answer("generate --puzzles 30 --seed 7 --clues --format book --font-size 16 --title A<b>");
    let parts = [
        "size: 152.4mm 228.6mm",
        "16.0pt",
        "<h1><bdi>A&#60;b&#62;",
        "How to play",
        ">Easy<",
        ">Medium<",
        ">Hard<",
        "Answer key",
    ];
    assert!(parts.map(|part| book.find(part).expect(part)).is_sorted());
    assert_eq!((book.matches("<figure>").count(), book.matches("<li>").count()), (30, 30));
    for absent in ["Seed", ">Name<", "<small>"] {
        assert!(!book.contains(absent), "{absent}");
    }
    assert!(sandbox.answer("generate --seed 7 --format book").contains("<small>"));
}

#[test]
fn a_page_holds_the_puzzles_asked_for_or_is_refused() {
    let sandbox = Sandbox::new();
    for format in ["html", "book"] {
        let options = format!("generate --puzzles 7 --difficulty easy --seed 1 --format {format} --paper a4");
        let sheet = sandbox.answer(&format!("{options} --per-page 3"));
        let pages = sheet.split("class=\"puzzle-page\"").skip(1).map(|page| page.matches("<figure>").count());
        assert_eq!(pages.collect::<Vec<_>>(), [3, 3, 1]);
        sandbox.assert_refused(
            &format!("{options} --per-page 7 --clues --font-size 24"),
            "7 puzzles do not fit",
        );
    }
    sandbox.assert_refused(
        "generate --seed 1 --steps 9 --format book --paper a5 --font-size 36",
        "does not fit",
    );
    sandbox.assert_refused("generate --format book --font-size 5", "from 6 to 36");
    assert!(sandbox.run("generate --seed 1 --paper a4").stderr.contains("--format book"));
}
