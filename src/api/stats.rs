//! `stats`: the shape of the graph.

use super::indexes::Indexes;
use super::options::{AnySection, Nested, Section, Sections};
use super::question::Question;
use super::reply::Reply;
use crate::error::Result;
use crate::graph::{Graph, GraphOptions, Stats, StatsOptions};
use crate::index::Index;
use crate::setting::{positive, setting};
use crate::watch::Watcher;

/// The shape of the graph.
#[derive(Default)]
pub struct StatsRequest {
    graph: GraphOptions,
    measures: StatsOptions,
}

impl Sections for StatsRequest {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, _>::new(
            "Measures",
            &[
                setting!(
                    "longest",
                    measures.longest,
                    "Also find the longest shortest ladder, and every pair of ends that far apart"
                ),
                setting!(
                    "distances",
                    measures.distances,
                    "Also find the distances between all words, and the most central words"
                ),
                setting!("sample" "N", measures.sample = positive, "Estimate those distances from this many random words"),
                setting!("seed" "N", measures.seed, "Draw another sample [default: 0]"),
                setting!("time-limit" "SECONDS", graph.time_limit, "Give up after this long [default: never]"),
            ],
        ),
        &Nested(|request: &mut Self| &mut request.graph),
    ];
}

impl StatsRequest {
    /// The figures.
    pub fn answer(&self, index: &Index) -> Result<Stats> {
        Graph::new(index, &self.graph)?.stats_with(&self.measures)
    }
}

impl Question for StatsRequest {
    fn watch(&mut self, watcher: Watcher) {
        self.graph.watcher = watcher;
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&self.answer(indexes.main())?))
    }
}
