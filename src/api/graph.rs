//! Questions about the whole graph: `distances`, `stats`, `groups`, `export` and `benchmark`.

use serde::Serialize;

use super::options::{ARGUMENTS, AnySection, Section, Sections, required};
use super::query::CHOOSING_WORDS;
use super::question::{Cost, Question, Reply};
use super::request::Request;
use crate::error::{Error, Result};
use crate::graph::{Distances, ExportFormat, Graph, GraphOptions, Group, Stats, StatsOptions, Timing};
use crate::index::Index;
use crate::message::{legacy, option};
use crate::setting::{self, setting};
use crate::watch::Watcher;

/// The most words in a [bounded](Question::bound) answer to `distances`. All of built-in English fits.
const MOST_DISTANCES: usize = 300_000;
/// A search through a group of this many words takes a few milliseconds.
const MODERATE_GROUP: usize = 20_000;
const DEFAULT_PAIRS: usize = 10_000;

pub(super) fn by_name(name: &str) -> Option<Box<Request<dyn Question>>> {
    match name {
        "distances" => Some(Box::new(Request::<DistancesFrom>::default())),
        "stats" => Some(Box::new(Request::<Describe>::default())),
        "groups" => Some(Box::new(Request::<Groups>::default())),
        "export" => Some(Box::new(Request::<Export>::default())),
        "benchmark" => Some(Box::new(Request::<Benchmark>::default())),
        _ => None,
    }
}

/// The section of a question that chooses the words of its graph.
const fn choosing_words<Q>(part: fn(&mut Q) -> &mut GraphOptions) -> Section<Q, GraphOptions> {
    Section { heading: CHOOSING_WORDS, settings: GraphOptions::SETTINGS, part }
}

impl Sections for GraphOptions {
    const SECTIONS: &[&dyn AnySection<Self>] = &[&choosing_words(|options: &mut Self| options)];
}

/// `distances`: the steps from one word to the others.
#[derive(Default)]
pub struct DistancesFrom {
    /// The word, as typed.
    pub word: Option<String>,
    within: Option<usize>,
    graph: GraphOptions,
    is_bounded: bool,
}

impl Sections for DistancesFrom {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: ARGUMENTS,
            settings: &[setting!("word" "WORD", word, "The word")],
            part: |question| question,
        },
        &Section::<Self, Self> {
            heading: "Distances",
            settings: &[setting!("within" "N", within,
                "Only the words that are at most this many steps away")],
            part: |question| question,
        },
        &choosing_words(|question: &mut Self| &mut question.graph),
    ];
}

impl DistancesFrom {
    /// The words that it reaches.
    pub fn answer<'a>(&self, index: &'a Index) -> Result<Distances<'a>> {
        let distances = index.distances(required("word", &self.word)?, self.within, &self.graph)?;
        if self.is_bounded
            && let Some((_, too_far)) = distances.iter().nth(MOST_DISTANCES)
        {
            return Err(Error::bad_option(legacy![
                format!("an answer can hold at most {MOST_DISTANCES} words here");
                option("within").set_to(too_far - 1), " gives as many as fit"
            ]));
        }
        Ok(distances)
    }
}

impl Question for DistancesFrom {
    fn watch(&mut self, watcher: Watcher) {
        self.graph.watcher = watcher;
    }

    fn bound(&mut self) -> Result<()> {
        self.is_bounded = true;
        Ok(())
    }

    fn cost(&self, index: &Index) -> Cost {
        let word = self.word.as_deref().and_then(|word| index.word(word));
        let group = word.and_then(|word| index.group_of(word.id() as u32).ok());
        if group.is_some_and(|group| group.len() > MODERATE_GROUP) { Cost::Costly } else { Cost::Moderate }
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        Ok(Reply::json(&self.answer(index)?))
    }
}

/// `stats`: the shape of the graph.
#[derive(Default)]
pub struct Describe {
    graph: GraphOptions,
    measures: StatsOptions,
}

impl Sections for Describe {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: "Measures",
            settings: &[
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
                setting!("sample" "N", measures.sample = setting::positive,
                    "Estimate those distances from this many random words"),
                setting!("seed" "N", measures.seed, "Draw another sample [default: 0]"),
                setting!("time-limit" "SECONDS", graph.time_limit,
                    "Give up after this long [default: never]"),
            ],
            part: |question| question,
        },
        &choosing_words(|question: &mut Self| &mut question.graph),
    ];
}

impl Describe {
    /// The figures.
    pub fn answer(&self, index: &Index) -> Result<Stats> {
        Graph::new(index, &self.graph)?.stats_with(&self.measures)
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

/// `groups`: the connected components, or some of them.
#[derive(Default)]
pub struct Groups {
    /// The word whose group is wanted, as typed.
    pub word: Option<String>,
    largest: bool,
    aloof: bool,
    graph: GraphOptions,
}

impl Sections for Groups {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: ARGUMENTS,
            settings: &[setting!("word" "WORD", word, "Only this word's group")],
            part: |question| question,
        },
        &Section::<Self, Self> {
            heading: "Groups",
            settings: &[
                setting!("largest", largest, "List the largest group, a word a line"),
                setting!("aloof", aloof, "List the words that have no neighbour"),
            ],
            part: |question| question,
        },
        &choosing_words(|question: &mut Self| &mut question.graph),
    ];
}

impl Groups {
    /// Whether it asks for one group.
    pub fn is_for_one(&self) -> bool {
        self.word.is_some() || self.largest
    }

    /// The graph that the answer borrows its words from.
    pub fn graph(&self, index: &Index) -> Result<Graph> {
        if [self.word.is_some(), self.largest, self.aloof].into_iter().filter(|&given| given).count() > 1 {
            let (largest, aloof) = (option("largest"), option("aloof"));
            return Err(Error::bad_option(legacy!["give only one of a word, ", largest, " and ", aloof]));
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

impl Question for Groups {
    fn watch(&mut self, _watcher: Watcher) {}

    fn cost(&self, _index: &Index) -> Cost {
        Cost::Costly
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        #[derive(Serialize)]
        struct Object<'a> {
            groups: Vec<Group<'a>>,
        }
        let graph = self.graph(index)?;
        Ok(Reply::json(&Object { groups: self.answer(&graph)?.collect() }))
    }
}

/// `export`: the graph for other tools.
#[derive(Default)]
pub struct Export {
    /// `None` leaves the choice to the front end. A reply is then JSON.
    pub format: Option<ExportFormat>,
    /// Which words.
    pub graph: GraphOptions,
}

impl Sections for Export {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: "Export",
            settings: &[setting!("format" "FORMAT", format,
                "tsv (two words a line, each edge once), json, graphml or dot [default: tsv]")],
            part: |question| question,
        },
        &choosing_words(|question: &mut Self| &mut question.graph),
    ];
}

impl Question for Export {
    fn watch(&mut self, _watcher: Watcher) {}

    fn cost(&self, _index: &Index) -> Cost {
        Cost::Costly
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        let (format, mut bytes) = (self.format.unwrap_or(ExportFormat::Json), Vec::new());
        Graph::new(index, &self.graph)?.export(format, &mut bytes)?;
        bytes.pop_if(|byte| *byte == b'\n');
        let media_type = match format {
            ExportFormat::Tsv => "text/tab-separated-values; charset=utf-8",
            ExportFormat::GraphMl => "application/graphml+xml",
            ExportFormat::Dot => "text/vnd.graphviz; charset=utf-8",
            ExportFormat::Json => "application/json",
        };
        Ok(Reply { media_type, body: String::from_utf8(bytes).expect("an export is text") })
    }
}

/// `benchmark`: how quick each algorithm is on these words.
#[derive(Default)]
pub struct Benchmark {
    pairs: Option<usize>,
    /// Chooses the pairs.
    pub seed: u64,
    graph: GraphOptions,
}

impl Sections for Benchmark {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: "Benchmark",
            settings: &[
                setting!("pairs" "N", pairs = setting::positive,
                    "How many random pairs of words to search between [default: 10000]"),
                setting!("seed" "N", seed, "Draw other pairs [default: 0]"),
            ],
            part: |question| question,
        },
        &choosing_words(|question: &mut Self| &mut question.graph),
    ];
}

impl Benchmark {
    /// The figures for each algorithm.
    pub fn answer(&self, index: &Index) -> Result<Vec<Timing>> {
        Graph::new(index, &self.graph)?.benchmark(self.pairs.unwrap_or(DEFAULT_PAIRS), self.seed)
    }
}

impl Question for Benchmark {
    fn watch(&mut self, watcher: Watcher) {
        self.graph.watcher = watcher;
    }

    fn cost(&self, _index: &Index) -> Cost {
        Cost::Costly
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        #[derive(Serialize)]
        struct Object {
            algorithms: Vec<Timing>,
        }
        Ok(Reply::json(&Object { algorithms: self.answer(index)? }))
    }
}
