//! `export`: the graph for other tools.

use crate::api::indexes::Indexes;
use crate::api::question::Question;
use crate::api::reply::Reply;
use crate::error::Result;
use crate::graph::{ExportFormat, Graph, GraphOptions};
use crate::options::form::{Form, Options};

/// The graph for other tools.
#[derive(Default)]
pub struct ExportRequest {
    /// `None` leaves the choice to the front end. A reply is then JSON.
    pub format: Option<ExportFormat>,
    /// Which words.
    pub graph: GraphOptions,
}

impl Options for ExportRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Export");
        form.option("format FORMAT", &mut self.format)
            .help("tsv (two words a line, each edge once), json, graphml or dot [default: tsv]");
        self.graph.describe(form);
    }
}

impl Question for ExportRequest {
    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let (format, mut bytes) = (self.format.unwrap_or(ExportFormat::Json), Vec::new());
        Graph::new(indexes.main(), &self.graph)?.export(format, &mut bytes)?;
        bytes.pop_if(|byte| *byte == b'\n');
        let media_type = match format {
            ExportFormat::Tsv => "text/tab-separated-values; charset=utf-8",
            ExportFormat::GraphMl => "application/graphml+xml",
            ExportFormat::Dot => "text/vnd.graphviz; charset=utf-8",
            ExportFormat::Json => Reply::JSON,
        };
        Ok(Reply { media_type, body: String::from_utf8(bytes).expect("an export is text") })
    }
}
