//! A folder to run the program in.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The program under test: the one that Cargo built, unless `CHANGELING_PROGRAM` has the absolute path of another.
pub fn program() -> PathBuf {
    std::env::var_os("CHANGELING_PROGRAM").map_or(env!("CARGO_BIN_EXE_changeling").into(), PathBuf::from)
}

/// Shared by the tests, to spare each a build of English.
pub fn shared_cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

impl Sandbox {
    /// Holds `square.txt`, with two shortest ladders from cat to dog.
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("square.txt", "cat\ncot\ncog\ndot\ndog\nelf\n");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(program());
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("CHANGELING_CACHE_DIR", shared_cache());
        command
    }

    pub fn pipe(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let output =
            assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    /// The output of a run that must succeed.
    pub fn answer(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {run:?}");
        run.stdout
    }

    pub fn assert_refused(&self, arguments: &str, cause: &str) {
        let run = self.run(arguments);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{arguments}: {run:?}"
        );
    }
}
