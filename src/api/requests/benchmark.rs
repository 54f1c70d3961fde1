//! `benchmark`: how quick each algorithm is on these words.

use serde::Serialize;

use crate::api::indexes::Indexes;
use crate::api::question::Question;
use crate::api::reply::Reply;
use crate::error::Result;
use crate::graph::{Graph, GraphOptions, Timing};
use crate::index::Index;
use crate::options::form::{Form, Options, positive};

const DEFAULT_PAIRS: usize = 10_000;

/// How quick each algorithm is on these words.
#[derive(Default)]
pub struct BenchmarkRequest {
    pairs: Option<usize>,
    /// Chooses the pairs.
    pub seed: u64,
    graph: GraphOptions,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Timings {
    algorithms: Vec<Timing>,
}

impl Options for BenchmarkRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Benchmark");
        form.parsed("pairs N", &mut self.pairs, positive)
            .help("How many random pairs of words to search between [default: 10000]");
        form.option("seed N", &mut self.seed).help("Draw other pairs [default: 0]");
        self.graph.describe(form);
    }
}

impl BenchmarkRequest {
    /// The figures for each algorithm.
    pub fn answer(&self, index: &Index) -> Result<Vec<Timing>> {
        Graph::new(index, &self.graph)?.benchmark(self.pairs.unwrap_or(DEFAULT_PAIRS), self.seed)
    }
}

impl Question for BenchmarkRequest {
    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&Timings { algorithms: self.answer(indexes.main())? }))
    }
}
