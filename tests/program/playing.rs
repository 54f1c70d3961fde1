//! `play`.

use crate::sandbox::Sandbox;

#[test]
fn a_round_can_be_played_through_a_pipe() {
    let run = Sandbox::new().pipe(
        "play cat dog --words square.txt",
        "/words\nelf\n/hint\n/hint\ncot\ndot\n/undo\ncog\r\ndog\nn\n",
    );
    assert_eq!(run.status, 0);
    for line in [
        "Par 3",
        "No stroke: \"elf\" is not one move",
        "Clue: ",
        "Hint: cot",
        "cog      dot",
        "Result: par (3 strokes, par 3)",
        "1 hint",
    ] {
        assert!(run.stdout.contains(line), "{line}: {}", run.stdout);
    }
}

#[test]
fn hints_and_answers_keep_clear_of_the_words_to_avoid() {
    for (avoided, other) in [("cog", "dot"), ("dot", "cog")] {
        for ends in ["cat dog", "--from cat --to dog"] {
            let command = format!("play {ends} --words square.txt --avoid {avoided},emu");
            let run = Sandbox::new().pipe(&command, "cot\n/hint\n/hint\n/giveup\nn\n");
            assert!(run.stdout.contains(&format!("Hint: {other}")), "{run:?}");
            assert!(!run.stdout.contains(avoided), "{run:?}");
            assert!(run.stderr.contains("\"emu\", given to --avoid, is not in the word list"), "{run:?}");
        }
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
fn running_out_of_puzzles_ends_a_game_normally() {
    let run = Sandbox::new().pipe("play --words square.txt --length 3 --steps 3", "/giveup\nmaybe\ny\n");
    assert!(run.status == 0 && run.stdout.contains("There is no further round"), "{run:?}");
}

#[test]
fn ends_of_another_length_than_the_mode_has_are_a_usage_error() {
    Sandbox::new().assert_refused("play cat dog --mode double", "only words of 5 letters");
}

#[test]
fn a_hint_offers_the_clue_before_the_word_and_counts_once() {
    let run = Sandbox::new().pipe("play lead gold", "/HINT\n/hint\nload\ngoad\ngold\n");
    let (clue, word) = (run.stdout.find("Clue: ").unwrap(), run.stdout.find("Hint: load").unwrap());
    assert!(clue < word && run.stdout.matches("Clue: ").count() == 1, "{run:?}");
    assert!(run.stdout.contains("You took 1 hint."), "{run:?}");
}

#[test]
fn clues_are_free_and_come_from_the_players_own_file_first() {
    let sandbox = Sandbox::new();
    sandbox.write("clues.csv", "cot,Where the baby sleeps\n");
    let run =
        sandbox.pipe("play cat dog --words square.txt --clues --clues-file clues.csv", "cot\ndot\ndog\n");
    assert!(run.stdout.contains("Clue: Where the baby sleeps\n"), "{run:?}");
    assert!(run.stdout.matches("Clue: ").count() == 2 && run.stdout.contains("You took 0 hints."), "{run:?}");
}

#[test]
fn a_pair_that_gives_no_round_is_named_and_the_rest_are_played() {
    let sandbox = Sandbox::new();
    sandbox.write("pairs.txt", "cat elf\ncat dog\n");
    let run = sandbox.pipe("play --words square.txt --pairs pairs.txt", "/quit\n");
    assert!(run.stderr.contains("line 1") && run.stdout.contains("Turn cat into dog"), "{run:?}");
}

#[test]
fn the_daily_round_is_that_of_the_players_own_day() {
    let sandbox = Sandbox::new();
    // These two zones are 26 hours apart, so they never share a day.
    for (zone, hours) in [("<+14>-14", 14), ("<-12>12", -12)] {
        let offset = jiff::tz::Offset::from_hours(hours).unwrap();
        let today = || format!("seed {}", offset.to_datetime(jiff::Timestamp::now()).strftime("%Y%m%d"));
        let before = today();
        let output = sandbox.command("play --daily").env("TZ", zone).output().unwrap();
        let remarks = String::from_utf8(output.stderr).unwrap();
        assert!(remarks.contains(&before) || remarks.contains(&today()), "{zone}: {remarks}");
    }
}

#[test]
fn a_round_keeps_to_the_letters_taught() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("play shop tip --using sh,t,p,o,i", "hop\ntop\ntip\nn\n");
    for line in ["Par 2", "\"hop\" is not among the words that --using", "Result: par"] {
        assert!(run.stdout.contains(line), "{line}: {run:?}");
    }
    assert!(
        sandbox.run("play shop tip --using s,h,t,p,o,i").stderr.contains("\"shop\" needs --using sh,o,p")
    );
}
