//! `benchmark`: how quick each algorithm is on these words.

use serde::Serialize;

use super::indexes::Indexes;
use super::options::{AnySection, Nested, Section, Sections};
use super::question::Question;
use super::reply::Reply;
use crate::error::Result;
use crate::graph::{Graph, GraphOptions, Timing};
use crate::index::Index;
use crate::setting::{positive, setting};
use crate::watch::Watcher;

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
pub(super) struct Timings {
    algorithms: Vec<Timing>,
}

impl Sections for BenchmarkRequest {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, _>::new(
            "Benchmark",
            &[
                setting!("pairs" "N", pairs = positive, "How many random pairs of words to search between [default: 10000]"),
                setting!("seed" "N", seed, "Draw other pairs [default: 0]"),
            ],
        ),
        &Nested(|request: &mut Self| &mut request.graph),
    ];
}

impl BenchmarkRequest {
    /// The figures for each algorithm.
    pub fn answer(&self, index: &Index) -> Result<Vec<Timing>> {
        Graph::new(index, &self.graph)?.benchmark(self.pairs.unwrap_or(DEFAULT_PAIRS), self.seed)
    }
}

impl Question for BenchmarkRequest {
    fn watch(&mut self, watcher: Watcher) {
        self.graph.watcher = watcher;
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&Timings { algorithms: self.answer(indexes.main())? }))
    }
}
