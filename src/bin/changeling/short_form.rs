//! `changeling FROM TO` and `changeling LIST FROM TO`, with or without `to` between the ends, or with
//! rungs between them, as in `changeling cold _ _a_d _ warm`.

use std::ffi::OsString;
use std::path::Path;

use changeling::api::bad_usage;
use clap::{CommandFactory, Subcommand};

use crate::cli::Cli;
use crate::commands::Command;
use crate::output::{Outcome, remark};

const USAGE: &str = "Usage: changeling [LIST] FROM TO";

/// Rewrites a short form as a `query`. Gives the first of two words, which may really be a misspelt command.
pub fn expand(arguments: &mut Vec<OsString>) -> Outcome<Option<OsString>> {
    let start = after_global_options(arguments);
    let rest = arguments.get(start..).unwrap_or_default();
    let [first, _, ..] = rest else { return Ok(None) };
    if first.to_str().is_some_and(|name| name == "help" || Command::has_subcommand(name)) {
        return Ok(None);
    }
    let first = first.clone();
    let words = rest.iter().take_while(|argument| !argument.as_encoded_bytes().starts_with(b"-")).count();
    let looks_like_path = first.to_string_lossy().contains(['.', '/', '\\']);
    // A user's own words may hold dots.
    if words == 2 && looks_like_path && !rest.iter().any(names_a_source) {
        return Err(bad_usage(format!("a word list needs two words after it. {USAGE}")));
    }
    let has_list = words != 0 && words != 2 && (looks_like_path || is_file(&first));
    let ends = usize::from(has_list)..words;
    let has_to = ends.len() == 3 && rest[ends.start + 1].eq_ignore_ascii_case("to");
    let between = ends.start + 1..ends.end.saturating_sub(1);
    let rungs = rest.get(between.clone()).filter(|rungs| rungs.iter().any(has_unknown_letter));
    let rungs = rungs.map(|rungs| [OsString::from("--rungs"), rungs.join(",".as_ref())]);
    if !(has_list || has_to || rungs.is_some() || words == 0 || words == 2) {
        return Ok(None);
    }
    if has_to || rungs.is_some() {
        arguments.splice(start + between.start..start + between.end, rungs.into_iter().flatten());
    }
    let inserted: &[&str] = if has_list { &["query", "--words"] } else { &["query"] };
    arguments.splice(start..start, inserted.iter().map(OsString::from));
    Ok((words == 2).then_some(first))
}

/// Where a command would stand.
fn after_global_options(arguments: &[OsString]) -> usize {
    let mut place = 1;
    loop {
        match arguments.get(place).and_then(|argument| argument.to_str()) {
            Some("--threads") => place += 2,
            Some("--json" | "--help" | "-h" | "--version" | "-V") => place += 1,
            Some(option) if option.starts_with("--threads=") => place += 1,
            _ => return place,
        }
    }
}

fn has_unknown_letter(rung: &OsString) -> bool {
    rung.to_string_lossy().contains(['_', '?'])
}

fn names_a_source(argument: &OsString) -> bool {
    ["--index", "--words"].iter().any(|flag| argument.as_encoded_bytes().starts_with(flag.as_bytes()))
}

fn is_file(argument: &OsString) -> bool {
    Path::new(argument).metadata().is_ok_and(|file| !file.is_dir())
}

/// After a short form has failed, says what else its first word may have been meant for.
pub fn explain_first_word(word: &OsString) {
    let (text, command) = (word.to_string_lossy(), Cli::command());
    let mut names = command.get_subcommands().map(clap::Command::get_name);
    let is_close = |name: &&str| {
        strsim::damerau_levenshtein(name, &text) <= name.len() / 4 || name.starts_with(&format!("{text}-"))
    };
    if let Some(name) = names.find(is_close) {
        remark(format_args!("if you meant the command, it is spelt \"changeling {name}\""));
    } else if is_file(word) {
        remark(format_args!("if you meant the file as a word list, it needs two words after it. {USAGE}"));
    }
}
