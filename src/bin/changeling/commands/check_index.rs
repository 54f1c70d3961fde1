//! `changeling check-index`

use std::path::{Path, PathBuf};

use changeling::{Index, IndexSummary, printable};

use crate::output::{Outcome, Output, Status, counted};

#[derive(clap::Args)]
pub struct Args {
    /// The index to check
    file: PathBuf,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let index = Index::map(&args.file)?;
    index.check()?;
    let summary = index.summary();
    if out.styling.json {
        out.json(&summary)
    } else {
        out.line(format_args!("{}; it is sound", describe(&args.file, &summary)))
    }?;
    Ok(Status::Answer)
}

pub fn describe(file: &Path, summary: &IndexSummary) -> String {
    let IndexSummary { rule, words, edges, groups, bytes, .. } = *summary;
    let [words, edges, groups] =
        [(words, "word"), (edges, "edge"), (groups, "group")].map(|(count, noun)| counted(count, noun));
    let size = indicatif::HumanBytes(bytes as u64);
    format!("{}: {words}, {edges} and {groups} under {rule}, in {size}", printable(&file.to_string_lossy()))
}
