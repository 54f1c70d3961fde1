//! Questions about the whole graph.

use super::options::{AnySection, Section, Sections};
use super::question::{Cost, Question, Reply};
use super::request::Request;
use crate::error::Result;
use crate::graph::{Graph, GraphOptions, Stats};
use crate::index::Index;
use crate::setting::setting;
use crate::watch::Watcher;

pub(super) fn by_name(name: &str) -> Option<Box<Request<dyn Question>>> {
    match name {
        "stats" => Some(Box::new(Request::<Describe>::default())),
        _ => None,
    }
}

impl Sections for GraphOptions {
    const SECTIONS: &[&dyn AnySection<Self>] = &[&Section {
        heading: "Choosing words",
        settings: Self::SETTINGS,
        part: |options: &mut Self| options,
    }];
}

/// `stats`: the shape of the graph.
#[derive(Default)]
pub struct Describe {
    graph: GraphOptions,
    longest: bool,
}

impl Sections for Describe {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: "Measures",
            settings: &[setting!(
                flag "longest", longest, "Also find the longest shortest ladder, and every pair of ends that far apart"
            )],
            part: |question| question,
        },
        &Section {
            heading: "Choosing words",
            settings: GraphOptions::SETTINGS,
            part: |question: &mut Self| &mut question.graph,
        },
    ];
}

impl Describe {
    /// The figures.
    pub fn answer(&self, index: &Index) -> Result<Stats> {
        let graph = Graph::new(index, &self.graph)?;
        if self.longest { graph.stats_with_longest() } else { Ok(graph.stats()) }
    }
}

impl Question for Describe {
    fn watch(&mut self, watcher: Watcher) {
        self.graph.watcher = watcher;
    }

    fn cost(&self, _index: &Index) -> Cost {
        Cost::Costly
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        Ok(Reply::json(&self.answer(index)?))
    }
}
