//! `changeling FROM TO` and `changeling LIST FROM TO`.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Subcommand};

use crate::cli::{Cli, Command};
use crate::output::remark;

/// Rewrites a short form as a `query`. Gives its first word, which may really be a misspelt command.
pub fn expand(arguments: &mut Vec<OsString>) -> Option<OsString> {
    let rest = arguments.get(1..).filter(|rest| rest.len() >= 2)?;
    let is_command = |argument: &OsString| {
        argument.to_str().is_some_and(|name| name == "help" || Command::has_subcommand(name))
    };
    let leading = rest.iter().take_while(|argument| !argument.as_encoded_bytes().starts_with(b"-")).count();
    let first = rest[0].clone();
    let is_list = || {
        let looks_like_path = first.to_string_lossy().contains(['.', '/']);
        looks_like_path || Path::new(&first).metadata().is_ok_and(|file| !file.is_dir())
    };
    let inserted: &[&str] = match leading {
        _ if is_command(&first) => return None,
        0 if rest.iter().any(is_command) => return None,
        0 | 2 => &["query"],
        _ if is_list() => &["query", "--words"],
        _ => return None,
    };
    arguments.splice(1..1, inserted.iter().map(OsString::from));
    (leading == 2).then_some(first)
}

pub fn suggest_command(word: &OsString) {
    let (word, command) = (word.to_string_lossy(), Cli::command());
    let names = command.get_subcommands().map(clap::Command::get_name);
    let is_close = |name: &&str| {
        strsim::damerau_levenshtein(name, &word) <= name.len() / 4 || name.starts_with(&format!("{word}-"))
    };
    if let Some(name) = names.into_iter().find(is_close) {
        remark(format_args!("if you meant the command, it is spelt \"changeling {name}\""));
    }
}
