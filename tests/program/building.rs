//! Index files and the cache.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use changeling::Index;

use crate::sandbox::Sandbox;

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn the_summary_says_what_was_built_and_skipped() {
    let sandbox = Sandbox::new();
    sandbox.write("mixed.txt", "cat\ncot\nhi-fi\n");
    let run = sandbox.run("build-index mixed.txt --json");
    let summary = &run.json()[0];
    assert_eq!(
        (&summary["words"], &summary["edges"], &summary["skipped"][0]["example"]),
        (&2.into(), &1.into(), &"hi-fi".into())
    );
    assert_eq!(summary["bytes"], fs::metadata(sandbox.path("mixed.idx")).unwrap().len());
    assert!(run.stderr.contains("skipped 1 entry"));
    assert!(sandbox.answer("check-index mixed.idx").contains("2 words, 1 edge and 1 group"));
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("flags.txt", "cog\n");
    fs::hard_link(sandbox.path("square.txt"), sandbox.path("same.txt")).unwrap();
    for options in ["-o ./square.txt", "-o same.txt", "--offensive flags.txt -o flags.txt"] {
        sandbox.assert_refused(&format!("build-index square.txt {options}"), "one of the files to be read");
    }
    sandbox.assert_refused("build-index square.txt -o .", "directory");
    sandbox.assert_refused("build-index square.txt -o no/such.idx", "folder does not exist");
    assert!(fs::read_to_string(sandbox.path("square.txt")).unwrap().starts_with("cat\n"));
}

#[cfg(unix)]
#[test]
fn a_rebuild_leaves_a_running_reader_alone_and_keeps_the_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    sandbox.answer("build-index square.txt");
    fs::set_permissions(sandbox.path("square.idx"), fs::Permissions::from_mode(0o640)).unwrap();
    let reader = Index::open(sandbox.path("square.idx")).unwrap();
    assert_eq!(sandbox.pipe("build-index - -o square.idx", "elk").status, 0);
    assert_eq!(reader.ladder("cat", "dog").unwrap().steps(), 3);
    assert_eq!(Index::open(sandbox.path("square.idx")).unwrap().summary().words, 1);
    assert_eq!(fs::metadata(sandbox.path("square.idx")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_rebuild_keeps_the_owner_and_the_group() {
    use std::os::unix::fs::{MetadataExt, chown};

    let sandbox = Sandbox::new();
    sandbox.answer("build-index square.txt");
    let path = sandbox.path("square.idx");
    let ids = || fs::metadata(&path).map(|file| (file.uid(), file.gid())).unwrap();
    // Root may give the file to anyone, and another user to one of their groups.
    let (user, group) = if ids().0 == 0 {
        (4321, 8765)
    } else {
        let groups = String::from_utf8(std::process::Command::new("id").arg("-G").output().unwrap().stdout);
        (ids().0, groups.unwrap().split_whitespace().last().unwrap().parse().unwrap())
    };
    chown(&path, Some(user), Some(group)).unwrap();
    sandbox.answer("build-index square.txt");
    assert_eq!(ids(), (user, group));
}

#[cfg(unix)]
#[test]
fn a_signal_in_mid_write_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::consts::{SIGINT, SIGTERM};

    let sandbox = Sandbox::new();
    let has_draft = || names_in(&sandbox.path(".")).iter().any(|name| name.starts_with(".changeling-"));
    for (arguments, signal) in [("build-index --rule change2", SIGINT), ("lead gold --rule change2", SIGTERM)]
    {
        // The program is paused once its draft is seen. Where it was too quick for that, it is run again.
        let was_caught = (0..50).any(|_| {
            for index in names_in(&sandbox.path(".")).iter().filter(|name| name.ends_with(".idx")) {
                fs::remove_file(sandbox.path(index)).unwrap();
            }
            let mut command = sandbox.command(arguments);
            let mut child = command.env("CHANGELING_CACHE_DIR", ".").stdout(Stdio::null()).spawn().unwrap();
            while !has_draft() {
                if child.try_wait().unwrap().is_some() {
                    return false;
                }
            }
            let send = |signal: &str| {
                let script = format!("kill -{signal} {}", child.id());
                assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
            };
            send("STOP");
            let is_writing = has_draft();
            send(&signal.to_string());
            send("CONT");
            let status = child.wait().unwrap();
            assert!(!has_draft(), "{arguments}");
            is_writing && status.signal() == Some(signal)
        });
        assert!(was_caught, "{arguments}");
    }
}

/// A limit on file size stands in for a full disk, and with its signal left alone, for a kill in mid-write.
#[cfg(unix)]
#[test]
fn a_failed_or_killed_write_leaves_the_old_index_whole() {
    let sandbox = Sandbox::new();
    sandbox.answer("build-index square.txt");
    for (trap, status) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let script = format!("{trap} ulimit -c 0; ulimit -f 64; exec \"$0\" build-index -o square.idx");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script])
            .arg(crate::sandbox::program())
            .current_dir(sandbox.path("."))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), status);
        assert!(sandbox.answer("check-index square.idx").contains("6 words"));
        assert!(
            status.is_none() || fs::read_dir(sandbox.path(".")).unwrap().count() == 2,
            "a draft was left behind"
        );
    }
}

#[test]
fn the_cache_survives_races_damage_and_having_no_folder() {
    let sandbox = Sandbox::new();
    let start = |folder| {
        sandbox
            .command("lead gold")
            .env("CHANGELING_CACHE_DIR", folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let finish = |child: std::process::Child| {
        assert_eq!(child.wait_with_output().unwrap().stdout, b"lead load goad gold\n")
    };

    ["cache"; 5].map(start).into_iter().for_each(finish);
    let [name] = &names_in(&sandbox.path("cache"))[..] else { panic!("the cache should hold one file") };
    let cached = sandbox.path("cache").join(name);
    let sound = fs::read(&cached).unwrap();
    let edition = u32::from_le_bytes(*sound[28..].first_chunk().unwrap());
    assert_eq!(*name, format!("english-change1-v2-{edition:08x}.idx"));
    Index::from_bytes(sound.clone()).unwrap().check().unwrap();

    sandbox.answer("build-index square.txt");
    for stale in [fs::read(sandbox.path("square.idx")).unwrap(), sound[..999].to_vec()] {
        fs::write(&cached, stale).unwrap();
        finish(start("cache"));
        assert!(fs::read(&cached).unwrap() == sound);
    }
    finish(start("square.txt/cannot-be-a-folder"));
}
