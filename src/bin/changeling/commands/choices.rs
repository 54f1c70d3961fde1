//! Groups of options that several commands share.

use std::path::PathBuf;

use changeling::{
    Graph, GraphOptions, Index, PuzzleOptions, SearchOptions, Span, Vocabulary, Watcher, printable,
};

use crate::lists::warn_if_unrelated;
use crate::output::{Outcome, remark};
use crate::source::Source;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Choosing words")]
pub struct WordChoice {
    /// The words to choose from: common, standard or all [default: standard; query falls back on all]
    #[arg(long)]
    pub vocabulary: Option<Vocabulary>,
    /// Choose slurs and obscenities too
    #[arg(long)]
    allow_offensive: bool,
    /// Words not to choose
    #[arg(long, value_name = "A,B")]
    avoid: Vec<String>,
    /// A list of words not to choose
    #[arg(long, value_name = "LIST")]
    pub avoid_file: Option<PathBuf>,
    /// Choose only words of so many letters
    #[arg(long, value_name = "N|A..B")]
    length: Option<Span>,
    /// The ends need not be in the list
    #[arg(long)]
    free_ends: bool,
}

impl WordChoice {
    pub fn options(&self, index: &Index, source: &Source) -> Outcome<SearchOptions> {
        let mut options = SearchOptions::default();
        options.vocabulary = self.vocabulary;
        options.allow_offensive = self.allow_offensive;
        options.length = self.length;
        options.free_ends = self.free_ends;
        self.avoid.iter().try_for_each(|words| options.set("avoid", words))?;
        for word in options.avoid.iter().filter(|word| index.word(word).is_none()) {
            remark(format_args!(
                "warning: \"{}\", given to --avoid, is not in the word list",
                printable(word)
            ));
        }
        if let Some(path) = &self.avoid_file {
            let list = source.list.read_second(path)?;
            warn_if_unrelated(&list, index, "--avoid-file");
            options.avoid.extend(list.words().map(String::from));
        }
        Ok(options)
    }
}

#[derive(clap::Args)]
pub struct Subgraph {
    /// Only the words of this vocabulary: common, standard or all [default: all]
    #[arg(long)]
    vocabulary: Option<Vocabulary>,
    /// Only words of so many letters
    #[arg(long, value_name = "N|A..B")]
    length: Option<Span>,
}

impl Subgraph {
    pub fn of(&self, index: &Index, watcher: Watcher) -> changeling::Result<Graph> {
        let mut options = GraphOptions::default();
        (options.vocabulary, options.length, options.watcher) = (self.vocabulary, self.length, watcher);
        Graph::new(index, &options)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
pub struct PuzzleChoice {
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub puzzles: Option<u32>,
    /// The letters of every word in play
    #[arg(long, value_name = "N|A..B")]
    length: Option<Span>,
    /// The letters of the two ends [default: 4..5]
    #[arg(long, value_name = "N|A..B")]
    end_length: Option<Span>,
    /// The steps of the answer [default: 4..6]
    #[arg(long, value_name = "N|A..B")]
    steps: Option<Span>,
    /// The first word
    #[arg(long, value_name = "WORD")]
    from: Option<String>,
    /// Only puzzles with one solution
    #[arg(long)]
    unique: bool,
    /// The words of the ends and the answer: common, standard or all [default: common]
    #[arg(long)]
    pub vocabulary: Option<Vocabulary>,
    /// The words that a solver might use, among which there is no shorter ladder [default: all]
    #[arg(long, value_name = "VOCABULARY")]
    accept: Option<Vocabulary>,
    /// Choose slurs and obscenities too
    #[arg(long)]
    allow_offensive: bool,
    /// The same seed, words and options give the same puzzles
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Today's puzzles, in UTC
    #[arg(long)]
    daily: bool,
    /// The puzzles of that day
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// The longest wait for the next puzzle [default: 10]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<String>,
}

impl PuzzleChoice {
    /// Whether any option is given that means nothing to a round on two typed words.
    pub fn shapes_puzzles(&self) -> bool {
        let Self { end_length, steps, unique, accept, seed, daily, ref date, .. } = *self;
        end_length.or(steps).is_some()
            || unique
            || accept.is_some()
            || seed.is_some()
            || daily
            || date.is_some()
    }

    pub fn options(&self) -> changeling::Result<PuzzleOptions> {
        let mut options = PuzzleOptions::default();
        (options.length, options.end_length, options.steps) = (self.length, self.end_length, self.steps);
        (options.unique, options.allow_offensive, options.seed) =
            (self.unique, self.allow_offensive, self.seed);
        options.from.clone_from(&self.from);
        options.vocabulary = self.vocabulary.unwrap_or(options.vocabulary);
        options.accept = self.accept.unwrap_or(options.accept);
        for (name, value) in [
            ("date", self.date.as_deref()),
            ("daily", self.daily.then_some("true")),
            ("time-limit", self.time_limit.as_deref()),
        ] {
            value.map(|value| options.set(name, value)).transpose()?;
        }
        Ok(options)
    }
}

pub fn warn_if_unflagged(index: &Index) {
    if !index.has_offensive_words() {
        remark("note: this list flags no word as offensive, so any word may appear; --offensive adds flags");
    }
}
