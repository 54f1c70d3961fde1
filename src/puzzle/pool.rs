//! All the puzzles that meet the criteria, found as they are asked for.
//!
//! A *start* is a word that a search begins from. It is one of the user's words if the options name any, and
//! otherwise any word that may be an end. What the pool says of a start never depends on what was asked before,
//! or on how the index numbers its words, so that a seed always gives the same puzzles.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::criteria::{Criteria, USUAL_STEPS};
use super::difficulty::{Difficulty, possible_levels};
use super::fair_ends::{Ends, FairEnds, LANES};
use super::far_starts::by_distance_from_hub;
use super::history::Pair;
use super::solver::Solver;
use crate::error::Result;
use crate::search::clock::Clock;

/// The ends of earlier searches are kept until there are this many in all.
const MOST_ENDS_KEPT: usize = 4 << 20;
/// After so many starts in a row with no end, puzzles are so scarce that it pays to look for the far starts.
const BARREN_STARTS_BEFORE_PRUNING: usize = 3;
/// The work, in edges, that pruning may reach while it searches only to tell the user the most steps of any puzzle.
const WORK_FOR_ADVICE: u64 = 10_000_000;
/// What solving one pair counts for on the clock, in edges.
pub(super) const WORK_OF_SOLVING: usize = 2000;

/// What the choice of a pair needs to know of its answer.
#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub difficulty: Difficulty,
    pub awkwardness: usize,
}

pub(super) struct Pool {
    pub criteria: Criteria,
    pub solver: Solver,
    pub clock: Clock,
    /// The most steps of any fair pair met so far, whether or not they were in the range asked for.
    pub longest: usize,
    /// In code-point order. A day's related pair needs none of what follows, so it is made on first use.
    starts: Option<Arc<[u32]>>,
    search: Option<FairEnds>,
    ends: HashMap<u32, Arc<Ends>>,
    ends_kept: usize,
    /// The starts in the next search. It doubles, so the first puzzle comes at once and a long hunt runs at full width.
    width: usize,
    barren_in_a_row: usize,
    /// Once pruning has found them, the only starts that have an end.
    fertile: Option<HashSet<u32>>,
    has_tried_pruning: bool,
    ratings: HashMap<Pair, Rating>,
}

impl Pool {
    pub fn new(criteria: Criteria) -> Result<Self> {
        Ok(Self {
            solver: Solver::new(&criteria)?,
            clock: Clock::new(criteria.options.time_limit, &criteria.options.watcher),
            criteria,
            longest: 0,
            starts: None,
            search: None,
            ends: HashMap::default(),
            ends_kept: 0,
            width: 1,
            barren_in_a_row: 0,
            fertile: None,
            has_tried_pruning: false,
            ratings: HashMap::default(),
        })
    }

    /// Loosens a default under which the pool is empty, and says whether there was one to loosen.
    pub fn loosen_default(&mut self) -> Result<bool> {
        let has_changed = self.criteria.loosen_default(self.longest);
        if has_changed {
            (self.starts, self.fertile, self.has_tried_pruning) = (None, None, false);
            self.ends.clear();
            self.solver = Solver::new(&self.criteria)?;
        }
        Ok(has_changed)
    }

    /// Every start, in code-point order.
    pub fn starts(&mut self) -> Arc<[u32]> {
        let criteria = &self.criteria;
        let find = || {
            if !criteria.options.ends_from.is_empty() {
                return criteria.listed_ends.as_slice().into();
            }
            if let Some(fixed) = criteria.from.or(criteria.to) {
                return [fixed].into();
            }
            let (ends, facts) = (criteria.ends(), criteria.index.tables().facts.iter().zip(0..));
            let mut ids: Vec<u32> =
                facts.filter(|&(&facts, id)| ends.admits(id, facts)).map(|(_, id)| id).collect();
            ids.sort_by_cached_key(|&id| criteria.index.raw_text(id));
            ids.into()
        };
        self.starts.get_or_insert_with(find).clone()
    }

    /// The last word of every search, if the options fix one besides the starts.
    fn only_end(&self) -> Option<u32> {
        let Criteria { from, to, ref options, .. } = self.criteria;
        if options.ends_from.is_empty() { from.and(to) } else { from.or(to) }
    }

    /// A start and its end as a puzzle has them.
    pub fn pair(&self, start: u32, end: u32) -> Pair {
        if self.criteria.to == Some(start) || self.criteria.from == Some(end) {
            [end, start]
        } else {
            [start, end]
        }
    }

    /// The fair ends of a start, in no order. Some of the `upcoming` starts share the search, if one is needed.
    pub fn ends_of(&mut self, start: u32, upcoming: &[u32]) -> Result<Arc<Ends>> {
        if self.barren_in_a_row >= BARREN_STARTS_BEFORE_PRUNING && !self.has_tried_pruning {
            self.has_tried_pruning = true;
            self.prune()?;
        }
        if self.needs_search(start) {
            let others = upcoming.iter().copied().filter(|&id| id != start && self.needs_search(id));
            let starts: Vec<u32> = std::iter::once(start).chain(others).take(self.width).collect();
            self.width = LANES.min(2 * self.width);
            self.search_together(&starts)?;
        }
        let ends = self.ends.get(&start).cloned().unwrap_or_default();
        self.barren_in_a_row = if ends.is_empty() { self.barren_in_a_row + 1 } else { 0 };
        Ok(ends)
    }

    pub fn needs_search(&self, start: u32) -> bool {
        !self.ends.contains_key(&start)
            && self.fertile.as_ref().is_none_or(|fertile| fertile.contains(&start))
    }

    /// Finds and keeps the ends of up to [`LANES`] starts, in one search.
    pub fn search_together(&mut self, starts: &[u32]) -> Result<()> {
        if self.ends_kept > MOST_ENDS_KEPT {
            (self.ends, self.ends_kept) = Default::default();
        }
        let only = self.only_end();
        let search = self.search.get_or_insert_with(|| FairEnds::new(&self.criteria.index));
        let found = search.search(&self.criteria, starts, only, &mut self.clock)?;
        self.longest = self.longest.max(search.longest);
        for (&start, ends) in starts.iter().zip(found) {
            self.ends_kept += ends.iter().map(Vec::len).sum::<usize>();
            self.ends.insert(start, Arc::new(ends));
        }
        Ok(())
    }

    /// Where long puzzles are wanted, finds the starts that have any by searching from the far ones alone.
    fn prune(&mut self) -> Result<()> {
        let least = self.criteria.steps.least;
        if self.criteria.options.names_ends() || least <= USUAL_STEPS.least {
            return Ok(());
        }
        let (starts, work_before) = (self.starts(), self.clock.work);
        let measured = by_distance_from_hub(&self.criteria, &starts, &mut self.clock)?;
        let ids: Vec<u32> = measured.iter().map(|&(id, _)| id).collect();
        let far = measured.partition_point(|&(_, distance)| 2 * distance >= least);
        if far > starts.len() / 2 {
            return Ok(());
        }
        let mut fertile = HashSet::default();
        for (number, batch) in ids.chunks(LANES).enumerate() {
            let could_be_longer = 2 * measured[number * LANES].1 > self.longest;
            let is_for_advice =
                fertile.is_empty() && could_be_longer && self.clock.work - work_before < WORK_FOR_ADVICE;
            if number * LANES >= far && !is_for_advice {
                break;
            }
            self.search_together(batch)?;
            for &start in batch {
                fertile.extend(self.ends[&start].iter().flatten().flat_map(|&end| [start, end]));
            }
        }
        self.fertile = Some(fertile);
        Ok(())
    }

    /// Whether a fair pair of so many steps has this difficulty. Any will do for `None`.
    pub fn is_of_level(&mut self, pair: Pair, steps: usize, level: Option<Difficulty>) -> Result<bool> {
        let Some(level) = level else { return Ok(true) };
        let possible = possible_levels(&self.criteria.index, pair, steps, self.criteria.options.vocabulary)?;
        Ok(possible.contains(&level) && self.rate(pair)?.difficulty == level)
    }

    pub fn rate(&mut self, pair: Pair) -> Result<Rating> {
        if let Some(&rating) = self.ratings.get(&pair) {
            return Ok(rating);
        }
        self.clock.spend(WORK_OF_SOLVING)?;
        let answer = self.solver.solve(pair)?;
        let rating = Rating { difficulty: Difficulty::of(answer.points), awkwardness: answer.awkwardness };
        self.ratings.insert(pair, rating);
        Ok(rating)
    }
}
