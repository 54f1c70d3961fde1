//! Searching for ladders. This file has the `Searcher`, and puts a single ladder together.
//!
//! `config` finds the typed words, and `ends` rules out pairs without searching. In `kernels`, `bfs` finds how far
//! apart the ends are and `layers` finds all the shortest ladders; `ladder` turns one into words. `questions` has what
//! else a `Searcher` can be asked, and `checking` verifies ladders that someone else made.

pub(crate) mod checking;
pub(crate) mod clock;
mod config;
mod ends;
pub(crate) mod filter;
mod kernels;
mod ladder;
pub(crate) mod options;
mod questions;

use smallvec::SmallVec;

use crate::error::Result;
use crate::index::Index;
pub use checking::options::VerifyOptions;
pub use checking::verdict::{Fault, Verdict, WordOrder};
use clock::Clock;
use config::Config;
use ends::{End, Ends};
use kernels::cheapest::{Cheapest, alphabet_distance};
use kernels::shortest::Shortest;
#[cfg(feature = "api")]
pub(crate) use ladder::DisjointLadder;
use ladder::LadderBuilder;
pub use ladder::{Count, Disjoint, Ladder, Neighbors};
pub use options::{Algorithm, Minimize, SearchOptions, WhichEnd};
use questions::blocked::blocked;
pub use questions::explain::Explanation;
pub use questions::many::Ladders;

/// Answers questions about one index under one set of options.
///
/// It keeps its working memory, so a repeated [`ladder`](Self::ladder) allocates only its result. Use one
/// for each thread. Where there is no answer, the [`Error`](crate::Error) says why.
///
/// ```
/// use changeling::{Index, Rule, SearchOptions, Searcher, Vocabulary};
///
/// let mut options = SearchOptions::default();
/// options.vocabulary = Some(Vocabulary::Common);
/// options.avoid = vec!["cot".into()];
/// let mut searcher = Searcher::new(&Index::english(Rule::CHANGE1)?, &options)?;
/// assert_eq!(searcher.ladder("cat", "dog")?.steps(), 4);
/// assert_eq!(searcher.ladder("cat", "lion").unwrap_err().reason(), "different-lengths");
/// # Ok::<(), changeling::Error>(())
/// ```
pub struct Searcher {
    config: Config,
    shortest: Shortest,
    cheapest: Cheapest,
    builder: LadderBuilder,
    between: Vec<u32>,
    clock: Clock,
}

impl Index {
    /// The most ordinary of the shortest ladders between two words, under the default [`SearchOptions`].
    ///
    /// For other options, or for many questions, use a [`Searcher`].
    pub fn ladder(&self, from: &str, to: &str) -> Result<Ladder> {
        Searcher::new(self, &SearchOptions::default())?.ladder(from, to)
    }
}

impl Searcher {
    /// Fails if the options do not go with each other, or with the index's rule.
    pub fn new(index: &Index, options: &SearchOptions) -> Result<Self> {
        Ok(Self {
            config: Config::new(index, options)?,
            shortest: Shortest::new(options.algorithm),
            cheapest: Cheapest::default(),
            builder: LadderBuilder::default(),
            between: Vec::new(),
            clock: Clock::new(options.time_limit, &options.watcher),
        })
    }

    /// Avoids these words in place of any others. They are in the form of [`filter::Filter::avoided`].
    #[cfg(feature = "puzzles")]
    pub(crate) fn avoid_ids(&mut self, bits: Vec<u64>) {
        self.config.avoided = bits;
    }

    /// Sets whether it may choose sensitive words, which it does by default.
    #[cfg(feature = "puzzles")]
    pub(crate) fn allow_sensitive(mut self, allow: bool) -> Self {
        self.config.allow_sensitive = allow;
        self
    }

    /// The index that is searched.
    pub fn index(&self) -> &Index {
        &self.config.index
    }

    /// The best ladder: by default, the most ordinary of the shortest.
    ///
    /// With [`steps`](SearchOptions::steps) above the fewest, or with [`rungs`](SearchOptions::rungs), it is the
    /// most ordinary that a fixed amount of work finds. With rungs in [any order](SearchOptions::any_order), or an end
    /// that is a pattern, it is the first of [`Self::ladders`].
    pub fn ladder(&mut self, from: &str, to: &str) -> Result<Ladder> {
        if self.config.options.exact_steps().is_some() {
            return self.ladder_of_exact_length(from, to);
        }
        let Self { config, shortest, cheapest, builder, between, clock } = self;
        let SearchOptions { ref via, minimize, .. } = config.options;
        clock.restart();
        let mut stops: SmallVec<[End<'_>; 2]> = SmallVec::new();
        let (first, last) = config.ends(from, to, clock)?;
        stops.push(first);
        for word in via {
            stops.push(config.end(word, false, clock)?);
        }
        stops.push(last);
        let legs = stops.windows(2).map(|ends| Ends::new(&config.index, &ends[0], &ends[1]));
        let legs = legs.collect::<Result<SmallVec<[Ends<'_>; 1]>>>()?;

        'vocabularies: for filter in config.filters() {
            builder.start(&stops[0].text);
            for leg in &legs {
                if !via.is_empty() {
                    clock.spend(shortest.take_work())?;
                }
                between.clear();
                // No detour is cheaper than a single move, by either cost.
                let found = if minimize == Minimize::Steps || leg.direct.is_some() {
                    shortest.find(leg, &filter, between)?
                } else {
                    cheapest.find(leg, &filter, minimize, clock, between)?
                };
                if !found {
                    continue 'vocabularies;
                }
                builder.extend(&config.index, between.iter().copied(), &leg.to.text)?;
            }
            let mut ladder = builder.finish(filter.vocabulary);
            if minimize == Minimize::Alphabet {
                let moves = ladder.words().zip(ladder.words().skip(1));
                ladder.cost = Some(moves.map(|(a, b)| alphabet_distance(&config.index, a, b)).sum());
            }
            return Ok(ladder);
        }
        Err(blocked(config, &legs, shortest, clock)?)
    }

    /// The words one move from a word that the options let the program choose.
    pub fn neighbors(&self, word: &str) -> Result<Neighbors> {
        let Config { index, options, .. } = &self.config;
        let mut clock = Clock::new(options.time_limit, &options.watcher);
        let (end, filter) =
            (self.config.end(word, options.free_ends, &mut clock)?, self.config.first_filter());
        let mut neighbors = Vec::new();
        for &id in end.neighbors.iter() {
            if filter.admits(id, index.facts(id)?) {
                let neighbor = index.text(id)?;
                index.check_edge(&end.text, neighbor)?;
                neighbors.push(neighbor.to_owned());
            }
        }
        neighbors.sort_unstable();
        Ok(Neighbors { word: end.text.into_owned(), neighbors })
    }
}

impl std::fmt::Debug for Searcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Searcher").field("index", &self.config.index).finish_non_exhaustive()
    }
}
