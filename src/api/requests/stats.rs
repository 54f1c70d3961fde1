//! `stats`: the shape of the graph.

use crate::api::indexes::Indexes;
use crate::api::question::Question;
use crate::api::reply::Reply;
use crate::error::Result;
use crate::graph::{Graph, GraphOptions, Stats, StatsOptions};
use crate::index::Index;
use crate::options::form::{Form, Options, positive};

/// The shape of the graph.
#[derive(Default)]
pub struct StatsRequest {
    graph: GraphOptions,
    measures: StatsOptions,
}

impl Options for StatsRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Measures");
        form.option("longest", &mut self.measures.longest)
            .help("Also find the longest shortest ladder, and every pair of ends that far apart");
        form.option("distances", &mut self.measures.distances)
            .help("Also find the distances between all words, and the most central words");
        form.parsed("sample N", &mut self.measures.sample, positive)
            .help("Estimate those distances from this many random words");
        form.option("seed N", &mut self.measures.seed).help("Draw another sample [default: 0]");
        form.option("time-limit SECONDS", &mut self.graph.time_limit)
            .help("Give up after this long [default: never]");
        self.graph.describe(form);
    }
}

impl StatsRequest {
    /// The figures.
    pub fn answer(&self, index: &Index) -> Result<Stats> {
        Graph::new(index, &self.graph)?.stats_with(&self.measures)
    }
}

impl Question for StatsRequest {
    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&self.answer(indexes.main())?))
    }
}
