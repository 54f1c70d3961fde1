//! `generate` and `play`.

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
    assert!(run.stderr.contains("flags no word as offensive"));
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
fn a_round_can_be_played_through_a_pipe() {
    let run = Sandbox::new()
        .pipe("play cat dog --words square.txt", "/words\nelf\n/hint\ncot\ncog\n/undo\ndot\r\ndog\nn\n");
    assert_eq!(run.status, 0);
    for line in [
        "Par 3",
        "No stroke: \"elf\" is not one move",
        "Hint: cot",
        "dot      cog",
        "Result: par (3 strokes, par 3)",
        "1 hint",
    ] {
        assert!(run.stdout.contains(line), "{line}: {}", run.stdout);
    }
}

#[test]
fn each_mode_starts_and_offers_another_round() {
    let sandbox = Sandbox::new();
    for (mode, lengths) in [("classic", 4..=5), ("double", 5..=5), ("wild", 4..=7)] {
        let run = sandbox.pipe(&format!("play --mode {mode} --seed 1"), "/giveup\ny\n/giveup\n");
        let answers: Vec<_> =
            run.stdout.lines().filter_map(|line| line.strip_prefix("You gave up. The answer: ")).collect();
        assert!(answers.len() == 2 && answers[0] != answers[1], "{run:?}");
        assert!(answers.iter().all(|answer| lengths.contains(&answer.find(' ').unwrap())), "{answers:?}");
    }
    sandbox.answer("build-index square.txt");
    sandbox.assert_refused("play --index square.idx --mode wild", "built for change1");
}

#[test]
fn lengths_that_contradict_each_other_are_a_usage_error() {
    let sandbox = Sandbox::new();
    sandbox.assert_refused("generate --length 3 --end-length 5", "lies outside --length 3");
    sandbox.assert_refused("generate --from cat --length 4", "cat has 3 letters");
    sandbox.assert_refused("generate --from cat --end-length 4", "--end-length 4 leaves out");
    sandbox.assert_refused("play cat dog --mode double", "only words of 5 letters");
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
fn running_out_of_puzzles_ends_a_game_normally() {
    let run = Sandbox::new().pipe("play --words square.txt --length 3 --steps 3", "/giveup\nmaybe\ny\n");
    assert!(run.status == 0 && run.stdout.contains("There is no further round"), "{run:?}");
}
