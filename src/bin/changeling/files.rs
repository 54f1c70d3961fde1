//! Files that the user names, where `-` is standard input.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use changeling::api::bad_usage;

use crate::output::{Outcome, remark};

pub fn is_standard_input(path: &Path) -> bool {
    path == "-"
}

/// What to call the file in a message.
pub fn name_of(path: &Path) -> &Path {
    if is_standard_input(path) { Path::new("standard input") } else { path }
}

pub fn open(path: &Path) -> Outcome<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { std::fs::File::open(path) };
    Ok(Box::new(file.map_err(|error| bad_usage(format!("{}: {error}", path.display())))?))
}

/// Opens a file that will be read to its end.
pub fn open_whole(path: &Path) -> Outcome<Box<dyn Read>> {
    if is_standard_input(path) {
        announce_typing();
    }
    open(path)
}

/// Tells a person at a terminal that standard input will be read to its end.
pub fn announce_typing() {
    if io::stdin().is_terminal() {
        remark("reading words from standard input; Ctrl-D ends them");
    }
}

/// Refuses to share standard input between several files.
pub fn check_one_reader<'a>(paths: impl Iterator<Item = &'a Path>) -> Outcome<()> {
    if paths.filter(|path| is_standard_input(path)).count() > 1 {
        return Err(bad_usage("only one input can come from standard input"));
    }
    Ok(())
}
