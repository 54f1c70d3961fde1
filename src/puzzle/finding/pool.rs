//! All the puzzles that meet the criteria, found as they are asked for.
//!
//! A *start* is a word that a search begins from. It is one of the user's words if the options name any, and
//! otherwise any word that may be an end. What the pool says of a start never depends on what was asked before,
//! or on how the index numbers its words, so that a seed always gives the same puzzles.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::detours::planned_steps;
use super::fair_ends::{Ends, FairEnds, LANES};
use super::far_starts::by_distance_from_hub;
use super::points::possible_levels;
use super::solver::{Answer, Solver};
use crate::error::{Result, unless_no};
use crate::puzzle::criteria::{Criteria, USUAL_STEPS};
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::history::Pair;
use crate::puzzle::quality::Difference;
use crate::search::clock::Clock;

/// The ends of earlier searches are kept until there are this many in all.
const MOST_ENDS_KEPT: usize = 4 << 20;
const MOST_ANSWERS_KEPT: usize = 100_000;
/// After so many starts in a row with no end, puzzles are so scarce that it pays to look for the far starts.
const BARREN_STARTS_BEFORE_PRUNING: usize = 3;
/// The work, in edges, that pruning may reach while it searches only to tell the user the most steps of any puzzle.
const WORK_FOR_ADVICE: u64 = 10_000_000;
/// What solving one pair counts for on the clock, in edges.
const WORK_OF_SOLVING: usize = 2000;

pub(crate) struct Pool {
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
    /// The starts in the next search. It doubles, so the first puzzle comes quickly and a long search uses every lane.
    width: usize,
    barren_in_a_row: usize,
    /// Once pruning has found them, the only starts that have an end.
    fertile: Option<HashSet<u32>>,
    has_tried_pruning: bool,
    answers: HashMap<Pair, Option<Arc<Answer>>>,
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
            answers: HashMap::default(),
        })
    }

    /// Loosens a default under which the pool is empty, and says whether there was one to loosen.
    pub fn loosen_default(&mut self) -> Result<bool> {
        let has_changed = self.criteria.loosen_default(self.longest)?;
        if has_changed {
            (self.starts, self.fertile, self.has_tried_pruning) = (None, None, false);
            self.ends.clear();
            self.answers.clear();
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
        for (&start, mut ends) in starts.iter().zip(found) {
            if self.criteria.options.detours {
                ends = by_planned_steps(&self.criteria, start, &ends);
            }
            self.ends_kept += ends.iter().map(Vec::len).sum::<usize>();
            self.ends.insert(start, Arc::new(ends));
        }
        Ok(())
    }

    /// Where long puzzles are wanted, finds the starts that have any by searching from the far ones alone.
    fn prune(&mut self) -> Result<()> {
        let least = self.criteria.steps.least;
        if self.criteria.options.names_ends() || self.criteria.options.detours || least <= USUAL_STEPS.least {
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

    /// Whether a pair of so many steps could have this difficulty, as far as can be told without solving it.
    pub fn could_be(&self, pair: Pair, steps: usize, level: Option<Difficulty>) -> Result<bool> {
        let Some(level) = level else { return Ok(true) };
        Ok(possible_levels(&self.criteria, pair, steps)?.contains(&level))
    }

    /// The puzzle between two usable ends, if they make one that fits the criteria.
    pub fn answer(&mut self, pair: Pair) -> Result<Option<Arc<Answer>>> {
        if let Some(known) = self.answers.get(&pair) {
            return Ok(known.clone());
        }
        if self.answers.len() == MOST_ANSWERS_KEPT {
            self.answers.clear();
        }
        let answer = self.solve(pair)?.map(Arc::new);
        self.answers.insert(pair, answer.clone());
        Ok(answer)
    }

    fn solve(&mut self, pair: Pair) -> Result<Option<Answer>> {
        let Criteria { index, options, steps, .. } = &self.criteria;
        let edits = Difference::between(index, index.text(pair[0])?, index.text(pair[1])?).edits;
        if !index.rule().anagrams && edits.div_ceil(index.rule().most_edits()) > steps.most {
            return Ok(None);
        }
        self.clock.spend(WORK_OF_SOLVING)?;
        let answer = unless_no(self.solver.solve(&self.criteria, pair, &mut self.clock))?;
        let Some(answer) = answer.filter(|answer| {
            (options.detours || answer.is_fair())
                && answer.steps() <= steps.most
                && (!options.unique || answer.solutions == 1)
        }) else {
            return Ok(None);
        };
        self.longest = self.longest.max(answer.steps());
        let is_of_level = options.difficulty.is_none_or(|level| level == answer.difficulty());
        Ok((answer.steps() >= steps.least && is_of_level).then_some(answer))
    }
}

/// Regroups the ends of a start, which are listed by distance, by the steps that a detour to each is to have.
fn by_planned_steps(criteria: &Criteria, start: u32, by_distance: &Ends) -> Ends {
    let mut ends = Ends::new();
    for (distance, &end) in
        by_distance.iter().enumerate().flat_map(|(distance, ids)| ids.iter().map(move |id| (distance, id)))
    {
        let list = planned_steps(criteria, [start, end], distance) - criteria.steps.least;
        ends.resize_with(ends.len().max(list + 1), Vec::new);
        ends[list].push(end);
    }
    ends
}
