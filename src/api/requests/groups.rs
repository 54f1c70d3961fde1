//! `groups`: the connected components, or some of them.

use serde::Serialize;

use crate::api::indexes::Indexes;
use crate::api::question::Question;
use crate::api::reply::Reply;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::graph::{Graph, GraphOptions, Group};
use crate::index::Index;
use crate::options::form::{Form, Options};

/// The connected components, or some of them.
#[derive(Default)]
pub struct GroupsRequest {
    word: Option<String>,
    largest: bool,
    aloof: bool,
    graph: GraphOptions,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Groups<'a> {
    /// The largest first.
    groups: Vec<Group<'a>>,
}

impl Options for GroupsRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.argument("word [WORD]", &mut self.word).help("List only this word's group");
        form.section("Groups");
        form.option("largest", &mut self.largest).help("List the largest group, a word a line");
        form.option("aloof", &mut self.aloof).help("List the words that have no neighbour");
        self.graph.describe(form);
    }
}

impl GroupsRequest {
    /// Whether it asks for one group.
    pub fn is_for_one(&self) -> bool {
        self.word.is_some() || self.largest
    }

    /// The graph that the answer borrows its words from.
    pub fn graph(&self, index: &Index) -> Result<Graph> {
        if [self.word.is_some(), self.largest, self.aloof].into_iter().filter(|&given| given).count() > 1 {
            return Err(Error::BadOption(message!(
                "option-conflict",
                "give only one of a word, {--largest} and {--aloof}"
            )));
        }
        Graph::new(index, &self.graph)
    }

    /// The groups, the largest first.
    pub fn answer<'a>(&self, graph: &'a Graph) -> Result<Box<dyn Iterator<Item = Group<'a>> + 'a>> {
        Ok(match &self.word {
            Some(word) => Box::new(std::iter::once(graph.group_of(word)?)),
            None if self.largest => Box::new(graph.groups().take(1)),
            None if self.aloof => Box::new(graph.groups().filter(|group| group.size == 1)),
            None => Box::new(graph.groups()),
        })
    }
}

impl Question for GroupsRequest {
    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let graph = self.graph(indexes.main())?;
        Ok(Reply::json(&Groups { groups: self.answer(&graph)?.collect() }))
    }
}
