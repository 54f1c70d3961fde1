//! `changeling build-index`

use std::path::{Path, PathBuf};

use changeling::api::{Built, bad_usage};
use changeling::{Index, IndexSummary, ListReport, WordList};
use same_file::Handle;

use super::check_index::describe;
use crate::files::{check_one_reader, is_standard_input};
use crate::lists::{BuildFlags, reported, source_of};
use crate::output::{Outcome, Output, Status, remark};
use crate::signals;

#[derive(clap::Args)]
pub struct Args {
    /// A word list, or - for standard input [default: built-in English]
    list: Option<PathBuf>,
    /// Where to write the index [default: the list's name with .idx]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file even if it is not an index
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    flags: BuildFlags,
}

#[derive(serde::Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    summary: IndexSummary,
    #[serde(flatten)]
    report: ListReport,
    language: Option<&'a str>,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let list = args.list.as_deref();
    let target = args.output.map_or_else(|| default_target(list), Ok)?;
    let inputs = || args.flags.list_files().chain(list);
    check_one_reader(inputs())?;
    let companions = Vec::from_iter(inputs().flat_map(WordList::companion_files));
    check_target(&target, inputs().chain(companions.iter().map(PathBuf::as_path)))?;
    if !args.force {
        Index::check_replaceable(&target)?;
    }
    let (request, source) = (args.flags.build_request()?, source_of(list));
    let Built { index, mut report, .. } = reported(|watcher| request.build(&source, watcher))?;
    // Writing to a pipe can block, so leave Ctrl-C enabled for that.
    if target.is_file() || !target.exists() {
        signals::defer();
    }
    let saved = if args.force { index.force_save(&target) } else { index.save(&target) };
    signals::resume();
    saved?;
    let (summary, language, notes) = (index.summary(), index.language_in_use(), index.language_notes());
    notes.iter().for_each(|note| remark(format_args!("note: {note}")));
    report.notes.extend(notes);
    if out.styling.json {
        out.json(&Summary { summary, report, language })?;
    } else {
        remark(
            describe(&target, &summary)
                + &language.map_or_else(String::new, |tag| format!("; language {tag}")),
        );
    }
    Ok(Status::Answer)
}

fn default_target(list: Option<&Path>) -> Outcome<PathBuf> {
    match list {
        None => Ok("english.idx".into()),
        Some(list) if is_standard_input(list) => {
            Err(bad_usage("a list on standard input has no name, so give the index one with -o"))
        }
        Some(list) if list.extension().is_some_and(|end| end == "gz") => {
            Ok(list.with_extension("").with_extension("idx"))
        }
        Some(list) => Ok(list.with_extension("idx")),
    }
}

/// Refuses, before any work is done, a target that cannot be written or would destroy an input.
fn check_target<'a>(target: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Outcome<()> {
    let refuse =
        |why: &str| Err(bad_usage(format!("{}: {why}; name another file with -o", target.display())));
    if is_standard_input(target) {
        return refuse("an index is written to a file, not to standard output");
    }
    if target.is_dir() {
        return refuse("this is a directory");
    }
    if target.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
        return refuse("its folder does not exist");
    }
    let handle_of_file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let handle =
        |path: &Path| if is_standard_input(path) { Handle::stdin().ok() } else { handle_of_file(path) };
    if handle_of_file(target)
        .is_some_and(|target| inputs.any(|input| handle(input).as_ref() == Some(&target)))
    {
        return refuse("this is one of the files to be read, and the index would replace it");
    }
    Ok(())
}
