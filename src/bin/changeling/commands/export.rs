//! `changeling export`

use changeling::{ExportFormat, Watcher};

use super::choices::Subgraph;
use crate::output::{Outcome, Output, Status};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// tsv (two words a line, each edge once), graphml or dot
    #[arg(long, default_value = "tsv")]
    format: ExportFormat,
    #[command(flatten)]
    subgraph: Subgraph,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    args.subgraph.of(&args.source.open()?, Watcher::default())?.export(args.format, &mut out.writer)?;
    Ok(Status::Answer)
}
