//! `changeling export`

use changeling::{ExportFormat, Graph, GraphOptions};

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// tsv (two words a line, each edge once), graphml or dot
    #[arg(long, default_value = "tsv")]
    format: ExportFormat,
    #[command(flatten)]
    flags: Flags<GraphOptions>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (request, index) = args.source.open_for(&args.flags)?;
    Graph::new(&index, &request.question)?.export(args.format, &mut out.writer)?;
    Ok(Status::Answer)
}
