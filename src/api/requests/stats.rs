//! `stats`: the shape of the graph.

use std::path::{Path, PathBuf};

use crate::api::indexes::Indexes;
use crate::api::question::Question;
use crate::api::reply::Reply;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::graph::{Graph, GraphOptions, Stats, StatsOptions};
use crate::index::Index;
use crate::options::form::{Form, Options, Role, positive};
use crate::options::named::named;
use crate::util::printable::{as_cell, printable};

/// The shape of the graph.
#[derive(Default)]
pub struct StatsRequest {
    graph: GraphOptions,
    measures: StatsOptions,
    format: Option<StatsFormat>,
    name: Option<String>,
    /// The word list that was indexed for this question, which names the row of a table.
    pub list: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StatsFormat {
    Csv,
}

named!(StatsFormat, "format", { Csv => "csv" });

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
        form.option("clustering", &mut self.measures.clustering)
            .help("Also find the transitivity, the mean clustering coefficient and the assortativity");
        form.option("time-limit SECONDS", &mut self.graph.time_limit)
            .help("Give up after this long [default: never]");
        form.section_for(Role::AnswerKind, "A row for a table");
        form.option("format csv", &mut self.format).help("A header and one row of the single figures");
        form.option("name TEXT", &mut self.name)
            .help("The first cell of that row [default: the name of the list's file, or english]");
        self.graph.describe(form);
    }
}

impl StatsRequest {
    /// The figures.
    pub fn answer(&self, index: &Index) -> Result<Stats> {
        if self.name.is_some() && self.format.is_none() {
            return Err(Error::BadOption(message!("option-conflict", "{--name} goes with {--format csv}")));
        }
        Graph::new(index, &self.graph)?.stats_with(&self.measures)
    }

    /// Whether the figures are wanted as [`Self::csv`].
    pub fn wants_csv(&self) -> bool {
        self.format == Some(StatsFormat::Csv)
    }

    /// A header and one row, named as in JSON. The options alone decide the columns, so rows can be put together.
    pub fn csv(&self, index: &Index, stats: &Stats) -> String {
        fn cell(figure: Option<impl ToString>) -> String {
            figure.map(|figure| figure.to_string()).unwrap_or_default()
        }
        let mut columns = vec![("list", self.list_name(index)), ("rule", stats.rule.to_string())];
        let counts = [
            ("words", stats.words),
            ("edges", stats.edges),
            ("groups", stats.groups),
            ("aloof", stats.aloof),
            ("largest_group", stats.largest_group),
        ];
        let counts = counts.into_iter().chain(stats.diameter.map(|steps| ("diameter", steps)));
        columns.extend(counts.map(|(name, count)| (name, count.to_string())));
        if let Some(distances) = &stats.distances {
            columns.push(("pairs", distances.pairs.to_string()));
            columns.push(("mean_distance", cell(distances.mean_distance)));
            columns.extend(self.measures.sample.map(|_| ("sample", cell(distances.sample))));
        }
        if let Some(clustering) = &stats.clustering {
            columns.push(("transitivity", cell(clustering.transitivity)));
            columns.push(("mean_clustering", cell(clustering.mean_clustering)));
            columns.push(("assortativity", cell(clustering.assortativity)));
        }
        let (header, row): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer
            .write_record(header)
            .and_then(|()| writer.write_record(row))
            .expect("the rows are of one length");
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).trim_end().to_owned()
    }

    fn list_name(&self, index: &Index) -> String {
        let stem = |path: &Path| Some(path.file_stem()?.to_string_lossy().into_owned());
        let name = (self.name.clone())
            .or_else(|| stem(self.list.as_deref()?))
            .or_else(|| index.header().is_built_in.then(|| "english".into()))
            .or_else(|| stem(index.path()?))
            .unwrap_or_default();
        as_cell(&printable(&name))
    }
}

impl Question for StatsRequest {
    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let (index, stats) = (indexes.main(), self.answer(indexes.main())?);
        if self.wants_csv() {
            return Ok(Reply { media_type: "text/csv; charset=utf-8", body: self.csv(index, &stats) });
        }
        Ok(Reply::json(&stats))
    }
}
