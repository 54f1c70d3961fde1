//! Which pairs belong to which day, by hashes of their words alone.
//!
//! The cycle is a grid of 18 laps by 42 columns. A hash of each word gives it a column. A hash of each pair makes one
//! of its two words the start, and gives it a lap. So every pair is in the share of one day, and a day needs to search
//! only from the starts of its column. Where the options fix an end there is only one start, and a hash of the pair
//! gives the day. Each round of [`super::shares`] divides the pairs anew, with other hashes.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::cycle::CYCLE;
use super::stored::{Stored, StoredPairs};
use crate::error::Result;
use crate::puzzle::choosing::related;
use crate::puzzle::choosing::standard::{Rerouter, Standard, Tier, is_varied};
use crate::puzzle::choosing::target::Target;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{History, Pair, unordered};
use crate::util::random::mix;

pub(super) const COLUMNS: usize = 42;
const LAPS: usize = CYCLE / COLUMNS;
/// Related pairs go to the days by their line in the file, times this number, which has no factor in common with
/// the cycle. That spreads them more evenly than a hash.
const RELATED_STRIDE: usize = 289;
/// Most ladders have so many letters, so every few days other lengths come first.
const COMMONEST_LENGTH: u8 = 4;
const OTHER_LENGTH_EVERY: usize = 4;
/// If a share of so many pairs has no good one, good ones are too rare to look for in another.
const LARGE_SHARE: usize = 32;
/// The starts of a column that share its first search. Later searches are wider.
const STARTS_PER_SEARCH: usize = 4;

pub(super) struct Division {
    /// Every start, with its hash.
    starts: Vec<(u32, u64)>,
    /// The related pairs of each day.
    related: Vec<Vec<Pair>>,
    /// The stored and related pairs, which do not go by their hash.
    placed: HashSet<Pair>,
}

/// The pairs of one day in one round, in an order that also comes from hashes.
pub(super) struct Share {
    division: Arc<Division>,
    day: usize,
    round: usize,
    starts: Vec<u32>,
    /// For each start that has been searched from: some steps, and the ends that lie so far away.
    ends: HashMap<u32, Vec<(usize, Vec<u32>)>>,
    rerouter: Rerouter,
}

impl Division {
    pub fn new(pool: &mut Pool, stored: Option<&Stored>) -> Self {
        let starts = pool.starts().iter().map(|&start| (start, pool.criteria.hash(start))).collect();
        let ladders = (0..CYCLE).filter_map(|day| stored?.ladder(&pool.criteria.index, day));
        let mut placed: HashSet<Pair> =
            ladders.map(|ladder| unordered([ladder[0], ladder[ladder.len() - 1]])).collect();
        let mut related = vec![Vec::new(); CYCLE];
        if related::suit_dailies(&pool.criteria) {
            let elsewhere = StoredPairs::beside(&pool.criteria);
            for (line, pair) in related::listed(pool).filter(|&(_, pair)| placed.insert(unordered(pair))) {
                let day = line * RELATED_STRIDE % CYCLE;
                if !elsewhere.is_near(pair, day) {
                    related[day].push(pair);
                }
            }
        }
        Self { starts, related, placed }
    }
}

impl Share {
    pub fn new(division: Arc<Division>, criteria: &Criteria, day: usize, round: usize) -> Self {
        let is_own = |hash| fixed_end(criteria).is_some() || column(hash, round) == day % COLUMNS;
        let mut starts: Vec<u32> =
            division.starts.iter().filter(|&&(_, hash)| is_own(hash)).map(|&(start, _)| start).collect();
        starts.sort_by_cached_key(|&start| (is_too_usual(criteria, day, start), order(criteria, day, start)));
        Self { division, day, round, starts, ends: HashMap::default(), rerouter: Rerouter::default() }
    }

    /// Whether it has so many pairs that another share would be no better.
    pub fn is_large(&mut self, pool: &mut Pool) -> Result<bool> {
        Ok(self.count_pairs(pool, &self.starts.clone())? >= LARGE_SHARE)
    }

    /// Whether the day should have another length than this puzzle's, and another share may well have a good one.
    pub fn wants_other_length(&mut self, pool: &mut Pool, answer: &Answer) -> Result<bool> {
        if !is_too_usual(&pool.criteria, self.day, answer.ladder[0]) {
            return Ok(false);
        }
        let mut others = self.starts.clone();
        others.retain(|&start| !is_too_usual(&pool.criteria, self.day, start));
        Ok((1..LARGE_SHARE).contains(&self.count_pairs(pool, &others)?))
    }

    /// Counts the pairs of some of its starts, and stops at [`LARGE_SHARE`] or soon after.
    fn count_pairs(&mut self, pool: &mut Pool, starts: &[u32]) -> Result<usize> {
        let mut pairs = 0;
        for (place, start) in starts.iter().enumerate() {
            self.find_ends(pool, starts, place)?;
            pairs += self.ends[start].iter().map(|(_, ends)| ends.len()).sum::<usize>();
            if pairs >= LARGE_SHARE {
                break;
            }
        }
        Ok(pairs)
    }

    /// The first of the day's related pairs that makes a good puzzle.
    pub fn related_puzzle(
        &self,
        pool: &mut Pool,
        history: &History,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        let is_good = |answer: &Arc<Answer>| {
            target.is_met_by(answer)
                && answer.awkwardness <= related::MOST_AWKWARDNESS
                && is_varied(answer, history)
        };
        for &pair in &self.division.related[self.day] {
            if pair.iter().all(|&end| history.is_new(end) || Some(end) == fixed_end(&pool.criteria))
                && !is_too_usual(&pool.criteria, self.day, pair[0])
                && pool.criteria.allows_ends(pair)?
                && let Some(answer) = pool.answer(pair)?.filter(is_good)
            {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Its starts that reach a tier, in the order to try them.
    pub fn starts(&self, criteria: &Criteria, history: &History, tier: Tier) -> Result<Vec<u32>> {
        filtered(self.starts.iter().copied(), |start| suits(criteria, history, tier, start))
    }

    /// The first of its pairs that meets a standard and a target, and is not in the history.
    pub fn puzzle(
        &mut self,
        pool: &mut Pool,
        history: &History,
        standard: Standard,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        let starts = self.starts(&pool.criteria, history, standard.tier)?;
        for (place, &start) in starts.iter().enumerate() {
            self.find_ends(pool, &starts, place)?;
            for &(steps, ref ends) in &self.ends[&start] {
                if target.steps.is_some_and(|wanted| wanted != steps) {
                    continue;
                }
                pool.clock.spend(ends.len())?;
                let unused = ends.iter().copied().filter(|&end| !history.has([start, end]));
                let ends = filtered(unused, |end| suits(&pool.criteria, history, standard.tier, end))?;
                if let Some(answer) = standard.first_puzzle(
                    pool,
                    (history, &mut self.rerouter),
                    start,
                    (ends, steps),
                    target,
                )? {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(None)
    }

    /// Finds the ends in this share of one of these starts. Some of those after it share the search, if it needs one.
    fn find_ends(&mut self, pool: &mut Pool, starts: &[u32], place: usize) -> Result<()> {
        let (start, day) = (starts[place], self.day);
        if !self.ends.contains_key(&start) {
            let all = pool.ends_of(start, &starts[place..starts.len().min(2 * place + STARTS_PER_SEARCH)])?;
            let (criteria, mut lists) = (&pool.criteria, Vec::new());
            let is_own = |&end: &u32| {
                let pair = [start, end];
                owner(criteria, pair, self.round) == Some(day)
                    && !self.division.placed.contains(&unordered(pair))
                    && !criteria.is_excluded(pair)
            };
            for (ends, steps) in all.iter().zip(criteria.steps.least..) {
                pool.clock.spend(ends.len())?;
                let mut own: Vec<u32> = ends.iter().copied().filter(is_own).collect();
                own.sort_by_cached_key(|&end| order(criteria, day, end));
                lists.push((steps, own));
            }
            lists.sort_by_key(|&(steps, _)| mix(order(criteria, day, start) ^ steps as u64));
            self.ends.insert(start, lists);
        }
        Ok(())
    }
}

/// The day that has a pair in a round. `None` if the hash makes the second word the start.
pub(super) fn owner(criteria: &Criteria, pair: Pair, round: usize) -> Option<usize> {
    let [start, end] = pair.map(|word| criteria.hash(word));
    let hash = mix(start ^ end);
    if fixed_end(criteria).is_some() {
        return Some(hash_below(CYCLE, hash, round));
    }
    ((start < end) == (hash & 1 == 0))
        .then(|| hash_below(LAPS, hash >> 1, round) * COLUMNS + column(start, round))
}

pub(super) fn fixed_end(criteria: &Criteria) -> Option<u32> {
    criteria.from.or(criteria.to)
}

/// Whether a word may be an end at a tier.
fn suits(criteria: &Criteria, history: &History, tier: Tier, word: u32) -> Result<bool> {
    let is_new = tier == Tier::PairNew || history.is_new(word);
    Ok(Some(word) == fixed_end(criteria) || is_new && tier.suits(criteria, word)?)
}

fn column(hash_of_start: u64, round: usize) -> usize {
    hash_below(COLUMNS, hash_of_start, round)
}

/// A number below `bound`, which is independent from one round to the next.
fn hash_below(bound: usize, hash: u64, round: usize) -> usize {
    ((0..round).fold(hash, |hash, _| mix(hash)) % bound as u64) as usize
}

/// Whether a word has the commonest length, on a day that should have another if the options allow one.
fn is_too_usual(criteria: &Criteria, day: usize, word: u32) -> bool {
    day.is_multiple_of(OTHER_LENGTH_EVERY)
        && criteria.ends().length != usize::from(COMMONEST_LENGTH).into()
        && criteria.index.facts(word).is_ok_and(|facts| facts.letters == COMMONEST_LENGTH)
}

/// Where a word comes in a day's order.
fn order(criteria: &Criteria, day: usize, word: u32) -> u64 {
    mix(criteria.hash(word) ^ day as u64)
}

fn filtered(words: impl Iterator<Item = u32>, keeps: impl Fn(u32) -> Result<bool>) -> Result<Vec<u32>> {
    words.filter_map(|word| keeps(word).map(|is_kept| is_kept.then_some(word)).transpose()).collect()
}
