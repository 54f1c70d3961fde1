//! Asking questions on the command line.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn every_source_and_short_form_gives_the_ladder() {
    let sandbox = Sandbox::new();
    sandbox.answer("build-index square.txt");
    for arguments in [
        "query cat dog --words square.txt",
        "query cat dog --index square.idx",
        "square.txt CAT Dog",
        "cat dog",
        "--rule change1 cat dog",
    ] {
        assert!(sandbox.answer(arguments).starts_with("cat cot "), "{arguments}");
    }
    assert_eq!(sandbox.pipe("cat dot --words -", "cat cot dot").stdout, "cat cot dot\n");
    assert_eq!(sandbox.answer("query play clay"), "play clay\n");
}

/// A file is read for the lengths of the typed words alone, and standard input is read whole.
#[test]
fn a_list_in_a_file_answers_as_the_whole_list_does() {
    let sandbox = Sandbox::new();
    let cube = |size| {
        (0..1 << size).map(move |bits| format!("{bits:0size$b}\n").replace('0', "a").replace('1', "b"))
    };
    let list = (3..9).flat_map(cube).collect::<String>() + "it's\nxyz\nzebra\nzebras\n";
    sandbox.write("list.txt", &list);
    sandbox.write("other.txt", "zebra\n");
    for question in [
        "aaaa bbbb --all",
        "aaaa bbbb --disjoint --json",
        "aaaaa bbbbb --steps 7 --via ababa",
        "aaaaa bbbbb --explain --avoid aaaab",
        "aaa bbb --avoid zebra",
        "aaa bbb --avoid zebu",
        "aaa bbb --avoid-file other.txt",
        "aaa bbb --offensive other.txt",
        "aaa bbb --via zebra",
        "aaa xyz",
        "aaa bbbb",
        "aaa bbbbb --rule edit1",
        "aaaa zebr",
        "aaa aac --free-ends",
        "aaa abababababab",
    ] {
        let part = sandbox.run(&format!("query {question} --words list.txt"));
        let whole = sandbox.pipe(&format!("query {question} --words -"), list.as_str());
        let remarks = whole.stderr.replace("standard input", "list.txt");
        assert_eq!(
            (part.status, part.stdout, part.stderr),
            (whole.status, whole.stdout, remarks),
            "{question}"
        );
    }
}

#[test]
fn a_misspelt_command_gets_a_suggestion() {
    let sandbox = Sandbox::new();
    sandbox.assert_refused("qeury cat dog", "'query'");
    sandbox.assert_refused("biuld-index square.txt", "changeling build-index");
    sandbox.assert_refused("cat dog pig", "changeling verify");
    sandbox.assert_refused("missing.txt cat dog", "missing.txt: ");
}

#[test]
fn json_and_exit_statuses_tell_answers_from_trouble() {
    let sandbox = Sandbox::new();
    let ask = |pair| sandbox.run(&format!("square.txt {pair} --json"));
    let found =
        json!({"from": "cat", "to": "cot", "steps": 1, "ladder": ["cat", "cot"], "vocabulary": "standard"});
    assert_eq!((ask("cat cot").status, ask("cat cot").json()), (0, vec![found]));
    for (pair, status, reason) in [("Cat elf", 1, "aloof"), ("cat cut", 2, "unknown-word")] {
        let (run, object) = (ask(pair), &ask(pair).json()[0]);
        assert_eq!((run.status, &object["reason"], &object["from"]), (status, &json!(reason), &json!("cat")));
        assert_eq!((object.get("steps"), object.get("ladder")), (Some(&json!(null)), Some(&json!(null))));
    }
    assert_eq!(ask("cat elf --count").json()[0]["count"], 0);
}

#[test]
fn options_that_do_not_go_together_are_usage_errors() {
    let sandbox = Sandbox::new();
    sandbox.answer("build-index square.txt");
    for (options, cause) in [
        ("--all --count", "only one of"),
        ("--via cot --all", "cannot be used with"),
        ("--minimize rarity --steps 3", "cannot be used with"),
        ("--limit 2", "--limit goes with"),
        ("--format svg", "--format goes with"),
        ("--all --format svg --json", "only one of"),
        ("--time-limit 0", "above 0"),
        ("--length 5..3", "rising range"),
        ("--index square.idx --rule edit1", "built for change1"),
        ("--index square.idx --split", "go with --words"),
        ("--index square.txt", "not a Changeling index"),
        ("--words square.idx", "--index"),
        ("--words - --avoid-file -", "only one input"),
    ] {
        sandbox.assert_refused(&format!("query cat dog {options}"), cause);
    }
}

#[test]
fn what_a_user_types_stays_text() {
    let sandbox = Sandbox::new();
    for arguments in [
        "query \x1b[2J dog",
        "query \u{9b}2J dog --json",
        "query cat dog --index \x1b[2J",
        "query cat dog --\u{9b}",
        "query a b --rule \x07",
    ] {
        let run = sandbox.run(arguments);
        assert!(
            run.status == 2 && !(run.stdout + &run.stderr).contains(['\x1b', '\x07', '\u{9b}']),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_batch_keeps_order_and_goes_on_after_bad_lines() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe(
        "query --batch - --words square.txt",
        "\u{FEFF}cat cot\r\ncat\ncat elf\ncut cat\n\"dog\",\"dot\"",
    );
    assert_eq!((run.status, run.stdout.as_str()), (2, "cat cot\n\n\n\ndog dot\n"));
    assert!(run.stderr.contains("line 2: ") && run.stderr.contains("line 4: "), "{run:?}");
    assert_eq!(
        sandbox.pipe("query --batch - --words square.txt --count", "cat dog\ncat elf\n").stdout,
        "2\n\n"
    );

    sandbox.write("pairs.txt", "cat dog\nstone money\nlead gold\n".repeat(5000));
    let expected =
        ["cat dog", "stone money", "lead gold"].map(|pair| sandbox.answer(pair)).concat().repeat(5000);
    assert!(sandbox.answer("query --batch pairs.txt --threads 3") == expected);
}

#[test]
fn a_batch_may_be_a_table() {
    let sandbox = Sandbox::new();
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzipped.write_all(b"cat cot\ndog dot\n").unwrap();
    for file in [
        "Week 1\n\nId;To;From\n1;COT;Cat\n;;\n2;dot;dog\n".into(),
        "from,to,ladder\ncat,cot,cat cut cot\n,,dog cog cot dot\n".into(),
        r#"[{"from":"cat","to":"cot"},{"from":"dog","to":"dot"}]"#.into(),
        gzipped.finish().unwrap(),
    ] {
        sandbox.write("pairs", file);
        assert_eq!(sandbox.answer("query --batch pairs"), "cat cot\ndog dot\n");
    }
    sandbox.write("pairs", "from,to\n\ncat,cot\ncat,qqq\n");
    let run = sandbox.run("query --batch pairs");
    assert!(run.stdout == "cat cot\n\n" && run.stderr.contains("line 4: "), "{run:?}");
    // This header is a pair of listed words too.
    sandbox.write("pairs", "source,target\ncat,cot\n");
    assert_eq!(sandbox.run("query --batch pairs").stdout.lines().count(), 2);
}

#[test]
fn a_batch_answers_each_line_before_the_next_arrives() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("query --batch - --words square.txt")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut questions, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for pair in ["cat cot", "dog dot"] {
        writeln!(questions, "{pair}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), pair);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for arguments in ["cat dog --steps 30 --all --json", "export --format graphml"] {
        let mut child =
            sandbox.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{arguments}");
    }
}

#[test]
fn second_lists_are_read_like_the_first() {
    let sandbox = Sandbox::new();
    sandbox.write("avoid.csv", "Word,Note\r\nCOG,a tooth\r\n");
    sandbox.write("pairs.txt", "cog elf\nant bee\n");
    assert_eq!(sandbox.answer("square.txt cat dog --avoid-file avoid.csv"), "cat cot dot dog\n");
    assert_eq!(
        sandbox.answer("square.txt cat dog --offensive avoid.csv --skip-capitalized"),
        "cat cot dot dog\n"
    );
    sandbox.assert_refused("cat dog --avoid-file pairs.txt", "--split");
    assert_eq!(
        sandbox.pipe("cat dog --avoid-file - --split", "cog elf\nant bee\n").stdout,
        "cat cot dot dog\n"
    );
    assert!(sandbox.run("square.txt cat dog --avoid cgo").stderr.contains("\"cgo\", given to --avoid"));
}

#[test]
fn verify_reads_a_ladder_a_line() {
    let run = Sandbox::new().pipe("verify --words square.txt --json", "cat -> cot\ncat dog\n\n");
    let reasons: Vec<_> = run.json().iter().map(|verdict| verdict["reason"].clone()).collect();
    assert_eq!((run.status, reasons), (1, vec![json!(null), json!("not-a-move"), json!("empty")]));
}

#[test]
fn the_largest_group_is_a_word_list_again() {
    let sandbox = Sandbox::new();
    let pool = sandbox.answer("groups --largest --words square.txt");
    assert_eq!(sandbox.pipe("build-index - -o pool.idx --json", pool).json()[0]["groups"], 1);
    assert_eq!(sandbox.answer("groups --aloof --words square.txt"), "elf\n");
}

#[test]
fn a_limited_disjoint_set_is_not_called_the_maximum() {
    let sandbox = Sandbox::new();
    let maximum = |limit| {
        sandbox.run(&format!("hide seek --disjoint --json --limit {limit}")).json()[0]["maximum"].clone()
    };
    assert_eq!([maximum(2), maximum(4)], [false, true]);
    assert!(sandbox.run("hide seek --disjoint --limit 2").stderr.contains("2 of 4 disjoint ladders"));
}

#[test]
fn too_few_steps_names_a_vocabulary_that_has_fewer() {
    let run = Sandbox::new().run("sung fund --steps 2");
    assert!(run.status == 1 && run.stderr.contains("is 3, or 2 with --vocabulary all"), "{run:?}");
}

#[test]
fn short_forms_take_options_first_and_to_between_the_ends() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("--json ape man").json()[0]["steps"], 5);
    assert_eq!(
        sandbox.answer("--vocabulary common ape man"),
        sandbox.answer("query ape man --vocabulary common")
    );
    assert_eq!(sandbox.answer("head to tail"), sandbox.answer("query head tail"));
    assert_eq!(sandbox.answer("--threads 1 square.txt cat to cot"), "cat cot\n");
    assert_eq!(sandbox.answer("go to"), "go to\n");
    assert!(sandbox.answer("--json stats --words square.txt").starts_with("{\"rule\""));
    sandbox.assert_refused("square.txt cat", "Usage: changeling [LIST] FROM TO");
    sandbox.write("mine", "cat\n");
    sandbox.assert_refused("mine zzq", "Usage: changeling [LIST] FROM TO");
}

#[test]
fn statistics_make_a_row_of_a_table() {
    let sandbox = Sandbox::new();
    let header = "list,rule,words,edges,groups,aloof,largest_group";
    assert_eq!(
        sandbox.answer("stats --words square.txt --format csv"),
        format!("{header}\nsquare,change1,6,5,2,1,5\n")
    );
    assert_eq!(
        sandbox.answer(
            "stats --words square.txt --length 9 --clustering --distances --longest --format csv --name =a,b"
        ),
        format!(
            "{header},diameter,pairs,mean_distance,transitivity,mean_clustering,assortativity\n\"'=a,b\",change1,0,0,0,0,0,0,0,,,,\n"
        )
    );
    sandbox.answer("build-index square.txt -o mine.idx");
    assert!(sandbox.answer("stats --index mine.idx --format csv").contains("\nmine,"));
    assert!(sandbox.answer("stats --length 2 --format csv").contains("\nenglish,"));
    assert!(
        sandbox
            .run("stats --words square.txt --length 9 --clustering --json")
            .stdout
            .contains("\"transitivity\":null")
    );
    sandbox.assert_refused("stats --format csv --json", "only one of");
    sandbox.assert_refused("stats --name mine", "--format csv");
}

#[test]
fn explain_adds_the_work_of_the_search() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("query cat dog --words square.txt --explain");
    assert!(run.stdout == "cat cot cog dog\n" && run.stderr.contains("search marked 5 words"), "{run:?}");
    let search =
        &sandbox.pipe("query --batch - --words square.txt --explain --json", "cat dog").json()[0]["search"];
    assert_eq!((search["algorithm"].as_str(), search["words"].as_u64()), (Some("bidirectional"), Some(5)));
    sandbox.assert_refused("query cat dog --explain --count", "goes with none of");
}

#[test]
fn a_damaged_cache_is_rebuilt_by_the_command_that_finds_it() {
    let sandbox = Sandbox::new();
    let run = |arguments| {
        sandbox.command(arguments).env("CHANGELING_CACHE_DIR", sandbox.path("cache")).output().unwrap()
    };
    for arguments in ["stone money", "neighbors stone", "hide seek --all", "stats --length 3"] {
        let sound = run(arguments);
        let file = std::fs::read_dir(sandbox.path("cache")).unwrap().next().unwrap().unwrap().path();
        let whole = std::fs::read(&file).unwrap();
        let mut damaged = whole.clone();
        let end = damaged.len() - 4096;
        for byte in damaged[4096..end].iter_mut().step_by(61) {
            *byte ^= 1;
        }
        std::fs::write(&file, damaged).unwrap();
        assert_eq!(run(arguments), sound, "{arguments}");
        assert!(std::fs::read(&file).unwrap() == whole, "{arguments} left the cache damaged");
    }
}
