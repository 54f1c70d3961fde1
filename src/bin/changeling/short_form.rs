//! `changeling FROM TO` and `changeling LIST FROM TO`, with or without `to` between the ends, or with
//! rungs between them, as in `changeling cold _ _a_d _ warm` or `changeling cold - - - warm`.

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
    let is_word = |argument: &&OsString| *argument == "-" || !argument.as_encoded_bytes().starts_with(b"-");
    let words = rest.iter().take_while(is_word).count();
    // This looks like a list on standard input, which the short form does not take.
    if first == "-" && words == 3 {
        return Err(bad_usage("for a list on standard input, use \"changeling query FROM TO --words -\""));
    }
    let looks_like_path = first.to_string_lossy().contains(['.', '/', '\\']);
    // A user's own words may hold dots.
    if words == 2 && looks_like_path && !rest.iter().any(names_a_source) {
        return Err(bad_usage(format!("a word list needs two words after it. {USAGE}")));
    }
    let has_list = words != 0 && words != 2 && (looks_like_path || is_file(&first));
    let ends = usize::from(has_list)..words;
    let has_to = ends.len() == 3 && rest[ends.start + 1].eq_ignore_ascii_case("to");
    let between = ends.start + 1..ends.end.saturating_sub(1);
    let has_rungs = !has_to
        && !between.is_empty()
        && (rest[ends.clone()].iter().any(is_partly_known) || rest.iter().any(|flag| flag == "--any-order"));
    if !(has_list || has_to || has_rungs || words == 0 || words == 2) {
        return Ok(None);
    }
    let between = start + between.start..start + between.end;
    if has_rungs {
        for blank in arguments[start..][ends].iter_mut().filter(|word| *word == "-") {
            *blank = "_".into();
        }
        let rungs = arguments[between.clone()].join(",".as_ref());
        arguments.splice(between, ["--rungs".into(), rungs]);
    } else if has_to {
        arguments.drain(between);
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

fn is_partly_known(word: &OsString) -> bool {
    word == "-" || word.to_string_lossy().contains(['_', '?'])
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
