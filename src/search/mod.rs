//! Questions about ladders. Each algorithm has a file; this one chooses the words and puts the answer together.

mod bfs;
mod cheapest;
pub(crate) mod clock;
mod explain;
pub(crate) mod filter;
mod flow;
mod ladder;
mod layers;
mod many;
mod marks;
pub(crate) mod options;
mod packing;
mod region;
mod shortest;
mod side;
mod trip;
mod verify;
mod walk;

use smallvec::SmallVec;

use crate::message::{Message, counted, message, option};
use crate::{Error, Index, Result, Span, Vocabulary};
use cheapest::{Cheapest, alphabet_distance};
use clock::Clock;
pub use explain::Explanation;
use filter::Filter;
use ladder::Speller;
pub use ladder::{Count, Disjoint, Ladder, Neighbors};
pub use many::Ladders;
pub use options::{Algorithm, Minimize, SearchOptions};
use shortest::Shortest;
use trip::{End, Trip};
pub use verify::{Fault, Verdict};

/// Answers questions about one index under one set of options.
///
/// It keeps its working memory, so a repeated [`ladder`](Self::ladder) allocates only its result. Use one
/// for each thread. Where there is no answer, the [`Error`] says why.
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
    brief: Brief,
    shortest: Shortest,
    cheapest: Cheapest,
    speller: Speller,
    between: Vec<u32>,
    clock: Clock,
}

/// The part of a searcher that never changes.
struct Brief {
    index: Index,
    /// Less `avoid`, which `avoided` stands for.
    options: SearchOptions,
    avoided: Vec<u64>,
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
        options.validate(index.rule())?;
        let id_of = |word: &String| index.try_id(&index.normalize_typed(word)?);
        let avoided_ids: Vec<u32> =
            options.avoid.iter().filter_map(|word| id_of(word).transpose()).collect::<Result<_>>()?;
        let avoided = filter::bits(avoided_ids.into_iter());
        for word in &options.via {
            if id_of(word)?.is_some_and(|id| filter::has_bit(&avoided, id)) {
                return Err(Error::bad_option(format!(
                    "a ladder cannot both avoid \"{word}\" and go via it"
                )));
            }
        }
        let kept = SearchOptions {
            avoid: Vec::new(),
            via: options.via.clone(),
            watcher: options.watcher.clone(),
            ..*options
        };
        Ok(Self {
            brief: Brief { index: index.clone(), options: kept, avoided },
            shortest: Shortest::new(options.algorithm),
            cheapest: Cheapest::default(),
            speller: Speller::default(),
            between: Vec::new(),
            clock: Clock::new(options.time_limit, &options.watcher),
        })
    }

    /// Avoids these words in place of any others. They are in the form of [`Filter::avoided`].
    #[cfg(feature = "puzzles")]
    pub(crate) fn avoid_ids(&mut self, bits: Vec<u64>) {
        self.brief.avoided = bits;
    }

    /// The index that is searched.
    pub fn index(&self) -> &Index {
        &self.brief.index
    }

    /// The best ladder: by default, the most ordinary of the shortest.
    ///
    /// With [`steps`](SearchOptions::steps) above the fewest, it is the most ordinary that a fixed amount of
    /// work finds.
    pub fn ladder(&mut self, from: &str, to: &str) -> Result<Ladder> {
        if self.brief.options.steps.is_some() {
            return self.ladder_of_exact_length(from, to);
        }
        let Self { brief, shortest, cheapest, speller, between, clock } = self;
        let SearchOptions { ref via, minimize, free_ends, .. } = brief.options;
        clock.restart();
        let mut stops: SmallVec<[End<'_>; 2]> = SmallVec::new();
        stops.push(brief.end(from, free_ends, clock)?);
        for word in via {
            stops.push(brief.end(word, false, clock)?);
        }
        stops.push(brief.end(to, free_ends, clock)?);
        let legs = stops.windows(2).map(|ends| Trip::new(&brief.index, &ends[0], &ends[1]));
        let legs = legs.collect::<Result<SmallVec<[Trip<'_>; 1]>>>()?;

        'vocabularies: for filter in brief.filters() {
            speller.start(&stops[0].text);
            for leg in &legs {
                between.clear();
                // No detour is cheaper than a single move, by either cost.
                let found = if minimize == Minimize::Steps || leg.direct.is_some() {
                    shortest.layers(leg, &filter)?.map(|layers| layers.best(&brief.index, between)).is_some()
                } else {
                    cheapest.find(leg, &filter, minimize, clock, between)?
                };
                if !found {
                    continue 'vocabularies;
                }
                speller.go_on(&brief.index, between.iter().copied(), &leg.to.text)?;
            }
            let mut ladder = speller.finish(filter.vocabulary);
            ladder.cost = (minimize == Minimize::Alphabet).then(|| {
                ladder.words().zip(ladder.words().skip(1)).map(|(a, b)| alphabet_distance(a, b)).sum()
            });
            return Ok(ladder);
        }
        Err(brief.blocked(&legs, shortest)?)
    }

    /// The words one move from a word that the options let the program choose.
    pub fn neighbors(&self, word: &str) -> Result<Neighbors> {
        let Brief { index, options, .. } = &self.brief;
        let mut clock = Clock::new(options.time_limit, &options.watcher);
        let (end, filter) = (self.brief.end(word, options.free_ends, &mut clock)?, self.brief.first_filter());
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

impl Brief {
    fn end<'a>(&'a self, typed: &'a str, may_be_free: bool, clock: &mut Clock) -> Result<End<'a>> {
        let Filter { vocabulary, allow_offensive, .. } = self.first_filter();
        End::find(&self.index, typed, may_be_free, clock)?
            .map_err(|word| self.index.unknown_word_by(clock, &word, vocabulary, allow_offensive))
    }

    fn first_filter(&self) -> Filter<'_> {
        Filter {
            vocabulary: self.options.vocabulary.unwrap_or(Vocabulary::Standard),
            allow_offensive: self.options.allow_offensive,
            length: self.options.length.unwrap_or(Span::ANY),
            spelling: self.options.spelling,
            allow_sensitive: true,
            avoided: &self.avoided,
        }
    }

    /// The filters to try, in order.
    fn filters(&self) -> impl Iterator<Item = Filter<'_>> {
        let first = self.first_filter();
        let fallback =
            self.options.vocabulary.is_none().then_some(Filter { vocabulary: Vocabulary::All, ..first });
        std::iter::once(first).chain(fallback)
    }

    /// The error for legs that the whole list joins and the filters do not, with the least change that would help.
    fn blocked(&self, legs: &[Trip<'_>], shortest: &mut Shortest) -> Result<Error> {
        let tried = self.filters().last().unwrap_or(Filter::EVERY_WORD);
        let wider = |vocabulary| Filter { vocabulary: tried.vocabulary.max(vocabulary), ..tried };
        let vocabulary = |name| Message::from(option("vocabulary").set_to(name));
        let remedies = [
            (vocabulary("common"), wider(Vocabulary::Common)),
            (vocabulary("standard"), wider(Vocabulary::Standard)),
            (vocabulary("all"), wider(Vocabulary::All)),
            (message!["leaving out ", option("spelling")], Filter { spelling: None, ..tried }),
            (option("allow-offensive").into(), Filter { allow_offensive: true, ..tried }),
            (
                message![vocabulary("all"), " with ", option("allow-offensive")],
                Filter { allow_offensive: true, ..wider(Vocabulary::All) },
            ),
        ];
        for (remedy, filter) in remedies {
            let steps = legs.iter().map(|leg| shortest.steps(leg, &filter)).sum::<Result<Option<usize>>>()?;
            if let Some(steps) = steps {
                return Ok(Error::blocked(message![
                    remedy,
                    format!(" has one of {}", counted(steps, "step"))
                ]));
            }
        }
        let limits = [
            (!self.avoided.is_empty(), message!["give fewer words to ", option("avoid")]),
            (self.options.length.is_some(), message!["widen ", option("length")]),
            (
                self.options.spelling.is_some(),
                message!["leave out ", option("spelling"), " and widen ", option("vocabulary")],
            ),
        ];
        let remedies: Vec<_> =
            limits.into_iter().filter(|(applies, _)| *applies).map(|(_, remedy)| remedy).collect();
        if remedies.is_empty() {
            return Ok(self.index.damaged("a group is not connected"));
        }
        Ok(Error::blocked(Message::join(remedies, ", or ")))
    }
}

impl std::fmt::Debug for Searcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Searcher").field("index", &self.brief.index).finish_non_exhaustive()
    }
}
