//! A calendar for plentiful puzzles, in which a day needs only a few searches, and changes only if its own words do.
//!
//! The cycle is a grid of 18 laps by 42 columns. A hash of each word gives it a column. A hash of each pair makes one
//! of its two words the start, and gives it a lap. So every pair belongs to one day, and cannot come twice. A day
//! goes through the starts of its column, and their ends in its lap, in an order that also comes from hashes. None of
//! this depends on which other words the list has.
//!
//! Of two nearby days, the one in the later column avoids the words of the other. A day therefore rests on at most
//! 90 others, where a rule of "avoid the days before" would reach back to the start of the cycle.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::cycle::{CYCLE, NEARBY_DAYS, around};
use super::stored::Stored;
use crate::error::Result;
use crate::puzzle::choosing::related;
use crate::puzzle::choosing::standard::Tier::{BaseForms, BothEndsNew, Familiar, PairNew};
use crate::puzzle::choosing::standard::{Standard, is_varied};
use crate::puzzle::choosing::target::Target;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{History, Pair, unordered};
use crate::puzzle::quality::PLEASANT;
use crate::util::random::mix;

const COLUMNS: usize = 42;
const LAPS: usize = CYCLE / COLUMNS;
/// A day's further puzzles avoid the words of a week on either side, in the same way but with fewer columns.
const NEARBY_DAYS_OF_FURTHER: usize = 6;
const COLUMNS_OF_FURTHER: usize = 14;
/// Related pairs go to the days by their line in the file, times this number, which has no factor in common with
/// the cycle. That spreads them more evenly than a hash.
const RELATED_STRIDE: usize = 289;
const STANDARDS: [Standard; 5] =
    [Familiar.varied(), BaseForms.varied(), BothEndsNew.varied(), PairNew.varied(), PairNew.plain()];
/// Most ladders have so many letters, so every few days other lengths come first.
const COMMONEST_LENGTH: u8 = 4;
const OTHER_LENGTH_EVERY: usize = 4;
/// The starts of a column that share one search.
const STARTS_PER_SEARCH: usize = 4;

/// Puzzles are plentiful if a sample suggests that a column has so many starts, and that a day has so many pairs to
/// spare, counting base forms only.
const PLENTY_OF_STARTS: usize = 6;
const PLENTY_OF_PAIRS: usize = 20;
const SAMPLED_STARTS: usize = 32;

pub(crate) struct Shares {
    stored: Option<Stored>,
    per_day: usize,
    /// A stored day does not need it, so it is made on first use.
    division: Option<Division>,
    first: HashMap<usize, Option<Arc<Answer>>>,
    further: HashMap<usize, Vec<Arc<Answer>>>,
}

/// Which pairs belong to which day.
struct Division {
    /// The starts of each column.
    columns: Vec<Vec<u32>>,
    /// The related pairs of each day.
    related: Vec<Vec<Pair>>,
    /// The stored and related pairs, which do not go by their hash.
    placed: HashSet<Pair>,
}

impl Shares {
    pub(super) fn new(stored: Option<Stored>, per_day: usize) -> Self {
        Self { stored, per_day, division: None, first: HashMap::default(), further: HashMap::default() }
    }

    /// The puzzles of a day of the cycle.
    pub fn puzzles(&mut self, pool: &mut Pool, day: usize) -> Result<Vec<Arc<Answer>>> {
        Ok(self.first(pool, day)?.into_iter().chain(self.further(pool, day)?).collect())
    }

    fn first(&mut self, pool: &mut Pool, day: usize) -> Result<Option<Arc<Answer>>> {
        if let Some(known) = self.first.get(&day) {
            return Ok(known.clone());
        }
        let mut answer = match &self.stored {
            Some(stored) => stored.puzzle(pool, day)?,
            None => None,
        };
        if answer.is_none() {
            let mut history = History::default();
            for other in nearby(&pool.criteria, day, NEARBY_DAYS) {
                if other % COLUMNS < day % COLUMNS {
                    self.first(pool, other)?.inspect(|answer| history.add(&answer.ladder));
                } else if let Some(stored) = &self.stored {
                    stored.ladder(&pool.criteria.index, other).inspect(|ladder| history.add(ladder));
                }
            }
            let target = match self.per_day {
                1 => Target::on_weekday(&pool.criteria, day % 7),
                size => Target::in_run(&pool.criteria, 0, size),
            };
            answer = self.choose(pool, day, &history, target)?;
        }
        self.first.insert(day, answer.clone());
        Ok(answer)
    }

    fn further(&mut self, pool: &mut Pool, day: usize) -> Result<Vec<Arc<Answer>>> {
        if self.per_day == 1 {
            return Ok(Vec::new());
        }
        if let Some(known) = self.further.get(&day) {
            return Ok(known.clone());
        }
        let (mut history, mut answers) = (History::default(), Vec::new());
        self.first(pool, day)?.inspect(|answer| history.add(&answer.ladder));
        for other in nearby(&pool.criteria, day, NEARBY_DAYS_OF_FURTHER) {
            self.first(pool, other)?.inspect(|answer| history.add(&answer.ladder));
            if other % COLUMNS_OF_FURTHER < day % COLUMNS_OF_FURTHER {
                self.further(pool, other)?.iter().for_each(|answer| history.add(&answer.ladder));
            }
        }
        for chosen in 1..self.per_day {
            let target = Target::in_run(&pool.criteria, chosen, self.per_day);
            let Some(answer) = self.choose(pool, day, &history, target)? else { break };
            history.add(&answer.ladder);
            answers.push(answer);
        }
        self.further.insert(day, answers.clone());
        Ok(answers)
    }

    fn choose(
        &mut self,
        pool: &mut Pool,
        day: usize,
        history: &History,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        let division = self.division.get_or_insert_with(|| Division::new(pool, self.stored.as_ref()));
        let mut starts = division.columns[day % COLUMNS].clone();
        starts.sort_by_cached_key(|&start| {
            (is_too_usual(&pool.criteria, day, start), order(&pool.criteria, day, start))
        });
        for target in target.with_fallbacks(&pool.criteria) {
            if let Some(answer) = division.related_puzzle(pool, day, history, target)? {
                return Ok(Some(answer));
            }
            for standard in STANDARDS {
                let is_worth_trying =
                    standard.tier.applies(&pool.criteria) && (standard.is_varied || target == Target::ANY);
                if is_worth_trying
                    && let Some(answer) = division.puzzle(pool, (day, &starts), history, standard, target)?
                {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(None)
    }
}

impl Division {
    fn new(pool: &mut Pool, stored: Option<&Stored>) -> Self {
        let (mut columns, mut related) = (vec![Vec::new(); COLUMNS], vec![Vec::new(); CYCLE]);
        for &start in pool.starts().iter() {
            columns[(pool.criteria.hash(start) % COLUMNS as u64) as usize].push(start);
        }
        let ladders = (0..CYCLE).filter_map(|day| stored?.ladder(&pool.criteria.index, day));
        let mut placed: HashSet<Pair> =
            ladders.map(|ladder| unordered([ladder[0], ladder[ladder.len() - 1]])).collect();
        if related::suit_dailies(&pool.criteria) {
            for (line, pair) in related::listed(pool).filter(|&(_, pair)| placed.insert(unordered(pair))) {
                related[line * RELATED_STRIDE % CYCLE].push(pair);
            }
        }
        Self { columns, related, placed }
    }

    fn related_puzzle(
        &self,
        pool: &mut Pool,
        day: usize,
        history: &History,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        for &pair in self.related[day].iter().filter(|pair| pair.iter().all(|&end| history.is_new(end))) {
            let is_good = |answer: &Arc<Answer>| {
                target.is_met_by(answer) && answer.awkwardness <= 2 * PLEASANT && is_varied(answer, history)
            };
            if !is_too_usual(&pool.criteria, day, pair[0])
                && pool.criteria.allows_ends(pair)?
                && let Some(answer) = pool.answer(pair)?.filter(is_good)
            {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// The first of a day's own pairs that meets a standard and a target.
    fn puzzle(
        &self,
        pool: &mut Pool,
        (day, starts): (usize, &[u32]),
        history: &History,
        standard: Standard,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        let suits = |criteria: &Criteria, word| -> Result<bool> {
            Ok((standard.tier == PairNew || history.is_new(word)) && standard.tier.suits(criteria, word)?)
        };
        let starts = filtered(starts.iter().copied(), |start| suits(&pool.criteria, start))?;
        for (place, &start) in starts.iter().enumerate() {
            let ends = pool.ends_of(start, &starts[place..starts.len().min(place + STARTS_PER_SEARCH)])?;
            let mut lists: Vec<(&Vec<u32>, usize)> = ends.iter().zip(pool.criteria.steps.least..).collect();
            lists.retain(|&(_, steps)| target.steps.is_none_or(|wanted| wanted == steps));
            lists.sort_by_key(|&(_, steps)| mix(order(&pool.criteria, day, start) ^ steps as u64));
            for (ends, steps) in lists {
                pool.clock.spend(ends.len())?;
                let criteria = &pool.criteria;
                let own = ends.iter().copied().filter(|&end| {
                    let pair = [start, end];
                    lap_of(criteria, pair) == Some(day / COLUMNS)
                        && !(self.placed.contains(&unordered(pair))
                            || history.has(pair)
                            || criteria.is_excluded(pair))
                });
                let mut own = filtered(own, |end| suits(criteria, end))?;
                own.sort_by_cached_key(|&end| order(criteria, day, end));
                if let Some(answer) = standard.first_puzzle(pool, history, start, (own, steps), target)? {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(None)
    }
}

/// The days whose words a day should avoid. With two edits a move, ladders seldom meet and searches are slow, so
/// there each day is chosen by itself.
fn nearby(criteria: &Criteria, day: usize, reach: usize) -> impl Iterator<Item = usize> + use<> {
    around(day, if criteria.index.rule().twice { 0 } else { reach }, CYCLE)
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

/// The lap of a pair, if its first word is the one that the hash makes its start.
fn lap_of(criteria: &Criteria, pair: Pair) -> Option<usize> {
    let [start, end] = pair.map(|word| criteria.hash(word));
    let hash = mix(start ^ end);
    ((start < end) == (hash & 1 == 0)).then_some(((hash >> 1) % LAPS as u64) as usize)
}

fn filtered(words: impl Iterator<Item = u32>, keeps: impl Fn(u32) -> Result<bool>) -> Result<Vec<u32>> {
    words.filter_map(|word| keeps(word).map(|is_kept| is_kept.then_some(word)).transpose()).collect()
}

/// Whether every day can be expected to find good puzzles among its own pairs.
pub(super) fn has_plenty(pool: &mut Pool, per_day: usize) -> Result<bool> {
    if pool.criteria.options.names_ends() || pool.criteria.options.themed {
        return Ok(false);
    }
    let mut starts = filtered(pool.starts().iter().copied(), |start| BaseForms.suits(&pool.criteria, start))?;
    starts.sort_by_cached_key(|&start| order(&pool.criteria, CYCLE, start));
    let sample = &starts[..starts.len().min(SAMPLED_STARTS)];
    pool.search_together(sample)?;
    let (mut fertile, mut pairs) = (0_u64, 0_u64);
    for &start in sample {
        let ends = pool.ends_of(start, &[])?;
        let mut ends = filtered(ends.iter().flatten().copied(), |end| BaseForms.suits(&pool.criteria, end))?;
        let mut count = ends.len();
        if pool.criteria.options.difficulty.is_some() {
            // A few of the pairs stand for all.
            ends.sort_by_cached_key(|&end| mix(pool.criteria.hash(start) ^ pool.criteria.hash(end)));
            ends.truncate(4);
            let answers: Vec<_> = ends.iter().map(|&end| pool.answer([start, end])).collect::<Result<_>>()?;
            count = count * answers.iter().flatten().count() / answers.len().max(1);
        }
        fertile += u64::from(count > 0);
        pairs += count as u64;
    }
    let in_all = |sampled: u64| sampled * starts.len() as u64 / SAMPLED_STARTS as u64;
    // Each pair has been counted from both its ends.
    Ok(in_all(fertile) >= (PLENTY_OF_STARTS * COLUMNS) as u64
        && in_all(pairs) / 2 >= ((PLENTY_OF_PAIRS + 2 * per_day) * CYCLE) as u64)
}
