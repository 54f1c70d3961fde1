//! The graph in formats that other tools read.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};

use askama::filters::{Html, escape};
use serde::Serialize;

use super::Graph;
use crate::error::Result;
use crate::options::named::named;

/// A file format for [`Graph::export`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// Two words a line, with a tab between. Aloof words do not appear.
    Tsv,
    /// GraphML, with each word's length, rarity, vocabulary and offensive flag.
    GraphMl,
    /// Graphviz's DOT language.
    Dot,
    /// `{"words":[…],"neighbors":[[…],…]}`, where a neighbour is a place in `words`.
    Json,
}

named!(ExportFormat, "format", { Tsv => "tsv", GraphMl => "graphml", Dot => "dot", Json => "json" });

const GRAPHML_START: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="l" for="node" attr.name="length" attr.type="int"/>
<key id="r" for="node" attr.name="rarity" attr.type="int"/>
<key id="v" for="node" attr.name="vocabulary" attr.type="string"/>
<key id="o" for="node" attr.name="offensive" attr.type="boolean"/>
<graph id="words" edgedefault="undirected">"#;

impl Graph {
    /// Writes the words and their edges, in code-point order.
    pub fn export(&self, format: ExportFormat, writer: impl Write) -> Result<()> {
        let (sorted, mut out) = (SortedGraph::new(self), BufWriter::new(writer));
        match format {
            ExportFormat::Tsv => sorted.write_tsv(&mut out)?,
            ExportFormat::GraphMl => sorted.write_graphml(&mut out)?,
            ExportFormat::Dot => sorted.write_dot(&mut out)?,
            ExportFormat::Json => sorted.write_json(&mut out)?,
        }
        Ok(out.flush()?)
    }
}

/// The graph as JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ExportedGraph<'a> {
    words: Vec<&'a str>,
    /// For each word, the places of its neighbours in `words`.
    neighbors: Vec<Vec<usize>>,
}

/// A graph with its words ranked in code-point order.
struct SortedGraph<'a> {
    graph: &'a Graph,
    /// Each word and its id, by rank.
    words: Vec<(&'a str, u32)>,
    /// Each word's rank, by id.
    ranks: Vec<usize>,
}

impl<'a> SortedGraph<'a> {
    fn new(graph: &'a Graph) -> Self {
        let mut words: Vec<_> = graph.members.iter().map(|&id| (graph.text(id), id)).collect();
        words.sort_unstable();
        let mut ranks = vec![0; graph.kept.len()];
        for (rank, &(_, id)) in words.iter().enumerate() {
            ranks[id as usize] = rank;
        }
        Self { graph, words, ranks }
    }

    /// For each word, the ranks of its neighbours in rising order.
    fn rows(&self) -> impl Iterator<Item = Vec<usize>> {
        self.words.iter().map(|&(_, id)| {
            let mut row: Vec<_> = self.graph.neighbors(id).map(|other| self.ranks[other as usize]).collect();
            row.sort_unstable();
            row
        })
    }

    /// Each edge once.
    fn edges(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.rows().enumerate().flat_map(move |(rank, row)| {
            let later = row.into_iter().filter(move |&other| other > rank);
            later.map(move |other| (self.words[rank].0, self.words[other].0))
        })
    }

    fn write_tsv(&self, out: &mut impl Write) -> io::Result<()> {
        for (a, b) in self.edges() {
            writeln!(out, "{a}\t{b}")?;
        }
        Ok(())
    }

    fn write_graphml(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{GRAPHML_START}")?;
        for &(word, id) in &self.words {
            let facts = self.graph.index.tables().facts[id as usize];
            write!(out, r#"<node id="{}">"#, xml(word))?;
            write!(out, r#"<data key="l">{}</data>"#, facts.letters)?;
            write!(out, r#"<data key="r">{}</data>"#, facts.rarity)?;
            write!(out, r#"<data key="v">{}</data>"#, facts.vocabulary())?;
            writeln!(out, r#"<data key="o">{}</data></node>"#, facts.is_offensive())?;
        }
        for (a, b) in self.edges() {
            writeln!(out, r#"<edge source="{}" target="{}"/>"#, xml(a), xml(b))?;
        }
        writeln!(out, "</graph>\n</graphml>")
    }

    fn write_dot(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "graph words {{")?;
        for &(word, _) in &self.words {
            write!(out, "  {}", DotString(word))?;
            // Graphviz would draw `&lt;` as `<`, so such a word needs a label apart from its name.
            if word.contains('&') {
                write!(out, " [label={}]", dot_label(word))?;
            }
            writeln!(out, ";")?;
        }
        for (a, b) in self.edges() {
            writeln!(out, "  {} -- {};", DotString(a), DotString(b))?;
        }
        writeln!(out, "}}")
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let words = self.words.iter().map(|&(word, _)| word).collect();
        serde_json::to_writer(&mut *out, &ExportedGraph { words, neighbors: self.rows().collect() })?;
        writeln!(out)
    }
}

fn xml(text: &str) -> impl Display {
    let Ok(escaped) = escape(text, Html);
    escaped
}

/// Text in DOT's double quotes.
struct DotString<'a>(&'a str);

impl Display for DotString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

/// A DOT string that Graphviz draws as exactly this text.
pub(super) fn dot_label(text: &str) -> String {
    DotString(&text.replace('&', "&amp;")).to_string()
}
