//! `changeling export`

use changeling::api::ExportRequest;
use changeling::{ExportFormat, Graph};

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status, usage};
use crate::source::SourceArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags<ExportRequest>,
    #[command(flatten)]
    source: SourceArgs,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    if out.styling.json {
        return Err(usage("this command has no --json form; --format json writes the graph as JSON"));
    }
    let (request, index) = args.source.open_for(&args.flags)?;
    let ExportRequest { format, graph } = request.question;
    Graph::new(&index, &graph)?.export(format.unwrap_or(ExportFormat::Tsv), &mut out.writer)?;
    Ok(Status::Answer)
}
