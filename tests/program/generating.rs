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
    assert_eq!(
        sheet("csv"),
        "from,to,steps,ladder,solutions,difficulty,link\n'=<a>,'=<b>,1,'=<a> =<b>,1,easy,\n"
    );
    assert!(sheet("html").contains("=&#60;a&#62;") && !sheet("html").contains("<a>"));
}

#[test]
fn a_no_suggests_only_what_could_help() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("generate --from syzygy --seed 1").stderr.ends_with("; try another --from\n"));
    assert!(!sandbox.run("generate --words square.txt --length 3 --steps 9").stderr.contains("--accept"));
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
        "from,to,steps,ladder,solutions,difficulty,fair,clue1,clue2,link\ncat,dog,3,cat cot cog dog,2,easy,true,'=A <bed>,A wheel,Two pets that are said to fight\n"
    );
    assert!(csv.status == 1 && csv.stderr.contains("line 1: \"elf\" is aloof"), "{csv:?}");
    assert!(sheet("html").stdout.contains("=A &#60;bed&#62;"));
}

#[test]
fn days_are_labelled() {
    let sandbox = Sandbox::new();
    let form = |format| sandbox.answer(&format!("generate --date 2028-02-28 --days 2 --format {format}"));
    assert!(form("text").lines().nth(1).unwrap().starts_with("2028-02-29\t"));
    assert!(form("csv").contains(",2028-02-29,"));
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
