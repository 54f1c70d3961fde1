//! Questions about all the ladders of one length: the shortest, or those that `steps` or `rungs` asks for.

use super::any_order::{Fitting, Purpose};
use super::blocked::blocked;
use super::rungs::Pattern;
use crate::error::message::{message, phrase};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::search::Searcher;
use crate::search::clock::Clock;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::search::kernels::region::Region;
use crate::search::kernels::walk::Walk;
use crate::search::kernels::{flow, packing};
use crate::search::ladder::{Count, Disjoint, Ladder, LadderBuilder};
use crate::util::sort::sort_by_key;

/// Two ends, a length, and the words that ladders of that length can use.
struct Plan {
    index: Index,
    from: String,
    to: String,
    vocabulary: Vocabulary,
    steps: usize,
    /// The steps of a shortest ladder, or 0 for a pattern, whose ladders are never treated as the shortest.
    fewest: usize,
    region: Region,
}

impl Plan {
    fn spell(&self, path: &[u32], builder: &mut LadderBuilder) -> Result<Ladder> {
        builder.start(&self.from);
        builder.extend(&self.index, self.region.ids_of(path), &self.to)?;
        Ok(builder.finish(self.vocabulary))
    }

    fn no_such_length(&self) -> Error {
        no_such_length(self.steps, self.fewest, None)
    }
}

/// `of_all` is the fewest steps with every vocabulary, where that is known.
fn no_such_length(steps: usize, fewest: usize, of_all: Option<usize>) -> Error {
    let condition = if steps > fewest { " with no word twice" } else { "" };
    let advice = match of_all.filter(|&of_all| of_all < fewest) {
        Some(of_all) => {
            phrase!("the fewest possible is {fewest}, or {of_all} with {--vocabulary all}", fewest, of_all)
        }
        None => phrase!("the fewest possible is {fewest}", fewest),
    };
    let message = message!(
        "no-such-length",
        "no ladder takes exactly {steps:step}{condition}",
        steps,
        condition,
        fewest
    )
    .with_advice(advice);
    Error::NoSuchLength(message)
}

impl Searcher {
    fn plan(&mut self, from: &str, to: &str) -> Result<Plan> {
        let Self { config, shortest, clock, .. } = self;
        config.options.allow_many_ladders()?;
        clock.restart();
        let (from, to) = config.ends(from, to, clock)?;
        let ends = Ends::new(&config.index, &from, &to)?;
        let plan = |vocabulary, steps, fewest, region| Plan {
            index: config.index.clone(),
            from: from.text.to_string(),
            to: to.text.to_string(),
            vocabulary,
            steps,
            fewest,
            region,
        };
        if !config.options.rungs.is_empty() {
            let (region, vocabulary) = Pattern::new(config, &ends, clock)?.region(clock)?;
            return Ok(plan(vocabulary, region.depth + 1, 0, region));
        }
        for filter in config.filters() {
            let Some(layers) = shortest.layers(&ends, &filter)? else { continue };
            let fewest = ends.direct.unwrap_or(layers.depth + 1);
            let steps = config.options.steps.unwrap_or(fewest);
            let region = match steps {
                _ if steps == fewest => Region::of_layers(&config.index, layers),
                // A longer ladder from a word to itself would have that word twice.
                _ if steps < fewest || fewest == 0 => {
                    let of_all = match filter.vocabulary {
                        Vocabulary::All => Some(fewest),
                        _ => shortest.steps(&ends, &Filter { vocabulary: Vocabulary::All, ..filter })?,
                    };
                    return Err(no_such_length(steps, fewest, of_all));
                }
                _ => Region::around(&ends, &filter, &[], steps - 1, clock)?,
            };
            return Ok(plan(filter.vocabulary, steps, fewest, region));
        }
        Err(blocked(config, &[ends], shortest, clock)?)
    }

    pub(crate) fn ladder_of_exact_length(&mut self, from: &str, to: &str) -> Result<Ladder> {
        if let Some(fitting) = Fitting::find(&self.config, [from, to], Purpose::Listing, &mut self.clock)? {
            return fitting.spell(&mut self.builder);
        }
        let plan = self.plan(from, to)?;
        let path = if plan.steps == plan.fewest {
            // A region of shortest ladders gives the most ordinary first.
            let mut walk = Walk::new(&plan.region);
            walk.advance(&plan.region, &mut self.clock)?.then_some(walk.path)
        } else {
            Walk::most_ordinary(&plan.region, &plan.index, &mut self.clock)?
        };
        plan.spell(&path.ok_or_else(|| plan.no_such_length())?, &mut self.builder)
    }

    /// The steps of the [best ladder](Self::ladder). Where the rungs fix those, any ladder will do, which is quicker.
    #[cfg(feature = "api")]
    pub(crate) fn steps_of_best(&mut self, from: &str, to: &str) -> Result<usize> {
        match Fitting::find(&self.config, [from, to], Purpose::Testing, &mut self.clock)? {
            Some(_) => Ok(self.config.options.rungs.len() + 1),
            None => Ok(self.ladder(from, to)?.steps()),
        }
    }

    /// Every shortest ladder, the most ordinary first; or every ladder of [`steps`](crate::SearchOptions::steps), or
    /// every one that fits the [`rungs`](crate::SearchOptions::rungs).
    ///
    /// With rungs in [any order](crate::SearchOptions::any_order), or an end that is a pattern, those with related ends
    /// come first, and otherwise they go from the most ordinary to the least.
    ///
    /// They are found as they are asked for, in memory that does not grow with their number.
    ///
    /// ```
    /// # use changeling::{Index, Rule, SearchOptions, Searcher};
    /// # let mut searcher = Searcher::new(&Index::english(Rule::CHANGE1)?, &SearchOptions::default())?;
    /// for ladder in searcher.ladders("cat", "dog")?.take(2) {
    ///     assert_eq!(ladder?.steps(), 3);
    /// }
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn ladders(&mut self, from: &str, to: &str) -> Result<Ladders> {
        let source = match Fitting::find(&self.config, [from, to], Purpose::Listing, &mut self.clock)? {
            Some(fitting) => Source::Slots(fitting),
            None => {
                let plan = self.plan(from, to)?;
                let mut walk = Walk::new(&plan.region);
                if !walk.advance(&plan.region, &mut self.clock)? {
                    return Err(plan.no_such_length());
                }
                Source::Region(plan, walk)
            }
        };
        Ok(Ladders {
            source,
            clock: self.clock.clone(),
            builder: LadderBuilder::default(),
            state: State::First,
            shares_time_limit: false,
        })
    }

    /// How many ladders [`Self::ladders`] would give. Shortest ladders are counted without listing them.
    pub fn count(&mut self, from: &str, to: &str) -> Result<Count> {
        if let Some(fitting) = Fitting::find(&self.config, [from, to], Purpose::Counting, &mut self.clock)? {
            return fitting.count(&mut self.clock);
        }
        let plan = self.plan(from, to)?;
        let mut count = 0;
        if plan.steps == plan.fewest {
            count = self.shortest.found.count()?;
        } else {
            let mut walk = Walk::new(&plan.region);
            while walk.advance(&plan.region, &mut self.clock)? {
                count += 1;
            }
        }
        if count == 0 {
            return Err(plan.no_such_length());
        }
        Ok(Count { from: plan.from, to: plan.to, steps: plan.steps, count, vocabulary: plan.vocabulary })
    }

    /// As many of those ladders as possible that share no word but the ends, the more ordinary first.
    ///
    /// At the shortest length this is the true maximum. At a greater one it is a set to which no ladder can
    /// be added, and [`Disjoint::is_maximum`] says whether it is proved the largest.
    pub fn disjoint(&mut self, from: &str, to: &str) -> Result<Disjoint> {
        if self.config.needs_slots([from, to]) {
            return Err(Error::BadOption(message!(
                "option-conflict",
                "{--disjoint} goes with neither {--any-order} nor an end that is a pattern"
            )));
        }
        let plan = self.plan(from, to)?;
        let (mut paths, is_maximum) = match plan.region.depth {
            0 => (vec![Vec::new()], true),
            _ if plan.steps == plan.fewest => (flow::disjoint_paths(&plan.region, &mut self.clock)?, true),
            _ => packing::pack(&plan.region, &mut self.clock)?,
        };
        if paths.is_empty() {
            return Err(plan.no_such_length());
        }
        let first_word = |path: &[u32]| plan.region.ids_of(path).next().map(|id| plan.index.raw_text(id));
        sort_by_key(&mut paths, |path| (plan.region.rarity_of(path), first_word(path)));
        let ladders = paths.iter().map(|path| plan.spell(path, &mut self.builder));
        Ok(Disjoint { ladders: ladders.collect::<Result<_>>()?, is_maximum })
    }
}

/// The iterator that [`Searcher::ladders`] gives. It has at least one item, and ends after an error.
pub struct Ladders {
    source: Source,
    clock: Clock,
    builder: LadderBuilder,
    state: State,
    shares_time_limit: bool,
}

enum Source {
    Region(Plan, Walk),
    Slots(Fitting),
}

#[derive(PartialEq)]
enum State {
    /// The walk's current ladder has not been returned yet.
    First,
    Going,
    Ended,
}

impl Ladders {
    /// Makes the time limit cover all the ladders together, and not each by itself.
    pub fn share_time_limit(&mut self) {
        self.shares_time_limit = true;
    }

    /// Whether these are the shortest ladders.
    #[cfg(feature = "graph")]
    pub(crate) fn are_shortest(&self) -> bool {
        matches!(&self.source, Source::Region(plan, _) if plan.steps == plan.fewest)
    }

    fn find_next(&mut self) -> Result<Option<Ladder>> {
        if !self.shares_time_limit {
            self.clock.restart();
        }
        let Self { source, clock, builder, state, .. } = self;
        let is_first = *state == State::First;
        match source {
            _ if *state == State::Ended => None,
            Source::Region(plan, walk) => {
                (is_first || walk.advance(&plan.region, clock)?).then(|| plan.spell(&walk.path, builder))
            }
            Source::Slots(fitting) => (is_first || fitting.advance(clock)?).then(|| fitting.spell(builder)),
        }
        .transpose()
    }
}

impl Iterator for Ladders {
    type Item = Result<Ladder>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.find_next().transpose();
        self.state = if matches!(item, Some(Ok(_))) { State::Going } else { State::Ended };
        item
    }
}

impl std::fmt::Debug for Ladders {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [from, to] = match &self.source {
            Source::Region(plan, _) => [&plan.from, &plan.to],
            Source::Slots(fitting) => fitting.ends.each_ref(),
        };
        f.debug_struct("Ladders").field("from", from).field("to", to).finish_non_exhaustive()
    }
}
