//! What the program does on a user's own words and files when it is given no option.

use serde_json::json;

use crate::sandbox::Sandbox;
use crate::serving::Server;

#[test]
fn an_offensive_word_stays_in_a_direct_answer_but_loses_every_tie() {
    let sandbox = Sandbox::new();
    sandbox.write("needed.txt", "hitch\nbitch\nbatch\n");
    assert_eq!(sandbox.answer("needed.txt hitch batch"), "hitch bitch batch\n");
    assert_eq!(sandbox.answer("neighbors hitch --words needed.txt"), "bitch\n");
    assert_eq!(sandbox.run("needed.txt bxtch batch --json").json()[0]["suggestions"], json!(["batch"]));

    // Even where the list's own counts favour it.
    sandbox.write("tie.txt", "hitch,5\nbitch,900\nhatch,1\nbatch,5\n");
    for options in ["", " --all --limit 1", " --rungs _", " --steps 2"] {
        assert_eq!(
            sandbox.answer(&format!("tie.txt hitch batch{options}")),
            "hitch hatch batch\n",
            "{options}"
        );
    }
    assert_eq!(sandbox.answer("tie.txt hitch batch --count"), "2\n");
    assert_eq!(sandbox.answer("tie.txt hitch batch --allow-offensive"), "hitch bitch batch\n");
    let batch = sandbox.pipe("query --words tie.txt --batch - --threads 1", "hitch batch\n".repeat(3000));
    assert_eq!(batch.stdout, "hitch hatch batch\n".repeat(3000));
}

#[test]
fn the_solver_volunteers_no_offensive_word() {
    let sandbox = Sandbox::new();
    sandbox.write("es.txt", "ruta\nputa\npata\n");
    let server = Server::start(&sandbox, "--words es.txt");
    assert_eq!(server.get("api/v1/query?from=ruta&to=pata").1["steps"], 2);
    assert_eq!(
        server.post("page/solve", &json!({"from": "ruta", "to": "pata"}))["args"]["limits"],
        json!(["allow-offensive"])
    );
}

#[test]
fn flags_add_up() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", "witch\n");
    sandbox.write("two.txt", "DITCH\n");
    sandbox.answer("build-index --offensive one.txt --offensive two.txt");
    let neighbors = sandbox.answer("neighbors hitch --index english.idx");
    assert_eq!(
        ["bitch", "witch", "ditch", "pitch"].map(|word| neighbors.contains(word)),
        [false, false, false, true]
    );
}

#[test]
fn graph_commands_leave_out_flagged_words() {
    let sandbox = Sandbox::new();
    for command in ["distances hitch --within 1", "groups hitch", "export --length 5"] {
        assert!(!sandbox.answer(command).contains("bitch"), "{command}");
        assert!(sandbox.answer(&format!("{command} --allow-offensive")).contains("bitch"), "{command}");
    }
    sandbox.assert_refused("groups bitch", "--allow-offensive keeps");
    sandbox.write("mine.txt", "hitch\nbitch\n");
    assert_eq!(sandbox.answer("groups --words mine.txt"), "bitch hitch\n");
    assert_eq!(sandbox.answer("groups --words mine.txt --skip-offensive"), "hitch\n");
}

#[test]
fn only_an_index_or_an_empty_file_is_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "cat\n");
    sandbox.write("square.idx", "somebody else's index");
    sandbox.assert_refused("build-index -o mine.txt", "--force");
    sandbox.assert_refused("build-index square.txt", "square.idx: this file is not an index");
    assert_eq!(std::fs::read_to_string(sandbox.path("mine.txt")).unwrap(), "cat\n");
    sandbox.write("empty.idx", "");
    for arguments in ["square.txt --force", "square.txt", "square.txt -o empty.idx"] {
        sandbox.answer(&format!("build-index {arguments}"));
    }
}

#[test]
fn a_batch_from_a_pipe_survives_its_index_being_overwritten() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let sandbox = Sandbox::new();
    sandbox.answer("build-index square.txt");
    let mut command = sandbox.command("query --index square.idx --batch -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..2 {
        writeln!(input, "cat dot").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "cat cot dot");
        sandbox.write("square.idx", "");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
