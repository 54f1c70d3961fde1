//! `changeling export`

use changeling::api::{ExportRequest, Request};
use changeling::{ExportFormat, Graph, Index};

use crate::output::{Outcome, Output, Status};

pub fn print(request: &mut Request<ExportRequest>, index: &Index, out: &mut Output) -> Outcome {
    let ExportRequest { format, graph } = &request.question;
    Graph::new(index, graph)?.export(format.unwrap_or(ExportFormat::Tsv), &mut out.writer)?;
    Ok(Status::Answer)
}
