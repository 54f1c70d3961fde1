//! The graph in formats that other tools read.

use std::fmt::{self, Display};
use std::io::{BufWriter, Write};

use askama::filters::{Html, escape};

use super::Graph;
use crate::Result;
use crate::named::named;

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
}

named!(ExportFormat, "format", { Tsv => "tsv", GraphMl => "graphml", Dot => "dot" });

const GRAPHML_START: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="l" for="node" attr.name="length" attr.type="int"/>
<key id="r" for="node" attr.name="rarity" attr.type="int"/>
<key id="v" for="node" attr.name="vocabulary" attr.type="string"/>
<key id="o" for="node" attr.name="offensive" attr.type="boolean"/>
<graph id="words" edgedefault="undirected">"#;

impl Graph {
    /// Writes the words and each edge once, in code-point order.
    pub fn export(&self, format: ExportFormat, writer: impl Write) -> Result<()> {
        let mut words: Vec<(&str, u32)> = self.members.iter().map(|&id| (self.text(id), id)).collect();
        words.sort_unstable();
        let mut ranks = vec![0; self.kept.len()];
        words.iter().enumerate().for_each(|(rank, &(_, id))| ranks[id as usize] = rank);
        let edges = words.iter().enumerate().flat_map(|(rank, &(word, id))| {
            let mut later: Vec<usize> =
                self.neighbors(id).map(|other| ranks[other as usize]).filter(|&other| other > rank).collect();
            later.sort_unstable();
            later.into_iter().map(move |other| (word, other))
        });
        let mut edges = edges.map(|(word, other)| (word, words[other].0));

        let mut out = BufWriter::new(writer);
        match format {
            ExportFormat::Tsv => edges.try_for_each(|(a, b)| writeln!(out, "{a}\t{b}"))?,
            ExportFormat::Dot => {
                writeln!(out, "graph words {{")?;
                for &(word, _) in &words {
                    // Graphviz would draw `&lt;` as `<`, so such a word needs a label apart from its name.
                    let label = if word.contains('&') {
                        format!(" [label={}]", dot_label(word))
                    } else {
                        String::new()
                    };
                    writeln!(out, "  {}{label};", DotString(word))?;
                }
                edges.try_for_each(|(a, b)| writeln!(out, "  {} -- {};", DotString(a), DotString(b)))?;
                writeln!(out, "}}")?;
            }
            ExportFormat::GraphMl => {
                writeln!(out, "{GRAPHML_START}")?;
                for &(word, id) in &words {
                    let facts = self.index.facts(id)?;
                    write!(out, r#"<node id="{}">"#, xml(word))?;
                    write!(
                        out,
                        r#"<data key="l">{}</data><data key="r">{}</data>"#,
                        facts.letters, facts.rarity
                    )?;
                    writeln!(
                        out,
                        r#"<data key="v">{}</data><data key="o">{}</data></node>"#,
                        facts.vocabulary(),
                        facts.is_offensive()
                    )?;
                }
                edges.try_for_each(|(a, b)| {
                    writeln!(out, r#"<edge source="{}" target="{}"/>"#, xml(a), xml(b))
                })?;
                writeln!(out, "</graph>\n</graphml>")?;
            }
        }
        Ok(out.flush()?)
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
