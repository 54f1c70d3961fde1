//! The puzzle of each day, such that no pair comes twice within a year.
//!
//! A day's puzzle depends on the date and the options alone, so there is no record of earlier days to consult.
//! Instead the days go round a cycle of at least a year, which is the same for every date. It holds the related
//! pairs that fit the options, less any awkward ones that it can spare. If those are too few, other pairs are spread
//! among them, in one of two ways:
//!
//! - They are the first pairs of a run with a fixed seed. This always works, but takes as long as making a year's.
//! - Where pairs are plentiful, a hash divides them into a share for each day of the cycle, and a day draws from
//!   its own share. That takes only a few searches, and gives new puzzles every year.

use jiff::civil::Date;

use super::dates::{day_number, seed_of};
use super::difficulty::Difficulty;
use super::history::{History, Pair};
use super::picker::{Picker, Share};
use super::pool::Pool;
use super::quality::PLEASANT;
use super::related;
use crate::error::Result;
use crate::random::Random;

const YEAR: usize = 366;
const CYCLE_SEED: u64 = 1879;
/// Related pairs with a word in common are kept so many days apart, where that is possible.
const DAYS_BETWEEN_LIKE_PAIRS: usize = 30;
/// A day's further puzzles lie about so many days apart in the cycle, so that they are not those of the next days.
const DAYS_BETWEEN_FURTHER_PAIRS: usize = 37;
/// Pairs are plentiful if a sample of starts suggests so many, which leaves some hundreds in each share.
const PLENTY_OF_PAIRS: usize = 100_000;
const SAMPLED_STARTS: usize = 16;

enum Others {
    Listed(Vec<Pair>),
    Shared,
}

pub(super) struct Calendar {
    level: Option<Difficulty>,
    related: Vec<Pair>,
    /// The related pairs that are no day's first.
    spare: Vec<Pair>,
    others: Others,
}

impl Calendar {
    pub fn new(pool: &mut Pool, level: Option<Difficulty>) -> Result<Self> {
        let mut rated = Vec::new();
        for pair in related::fitting(pool, true, level)? {
            rated.push((pool.rate(pair)?.awkwardness, pair));
        }
        let mut random = Random::new(CYCLE_SEED);
        let mut rated: Vec<_> = random.shuffled(rated).collect();
        rated.sort_by_key(|&(awkwardness, _)| awkwardness);
        let pleasant = rated.partition_point(|&(awkwardness, _)| awkwardness <= PLEASANT);
        let mut related: Vec<Pair> = rated.into_iter().map(|(_, pair)| pair).collect();
        let spare = related.split_off(pleasant.max(YEAR).min(related.len()));
        let related = spaced(random.shuffled(related).collect());
        let lacking = if pool.criteria.options.themed { 0 } else { YEAR.saturating_sub(related.len()) };
        let others = if lacking > 0 && level.is_none() && has_plenty(pool)? {
            Others::Shared
        } else {
            Others::Listed(first_pairs(pool, level, &related, lacking)?)
        };
        Ok(Self { level, related, spare, others })
    }

    /// The pair of a day, unless the options allow none at all.
    pub fn pair(&self, pool: &mut Pool, date: Date) -> Result<Option<Pair>> {
        let cycle = match &self.others {
            Others::Listed(pairs) => self.related.len() + pairs.len(),
            Others::Shared => YEAR,
        };
        let Some(day) = (day_number(date) + pool.criteria.options.series * cycle / 3).checked_rem(cycle)
        else {
            return Ok(None);
        };
        // This spreads the related pairs evenly.
        let related_before = |day: usize| day * self.related.len() / cycle;
        if related_before(day + 1) > related_before(day) {
            return Ok(Some(self.related[related_before(day)]));
        }
        match &self.others {
            Others::Listed(pairs) => Ok(Some(pairs[day - related_before(day)])),
            Others::Shared => Picker::new(pool, seed_of(date), self.level)
                .within(Share { part: day, parts: YEAR })
                .next(pool, &History::of(&self.related)),
        }
    }

    /// All the related pairs, in the order for a day's further puzzles.
    pub fn related_pairs(&self, date: Date) -> Vec<Pair> {
        let count = self.related.len();
        let mut offsets: Vec<usize> = (0..count).collect();
        offsets.sort_by_key(|offset| offset % DAYS_BETWEEN_FURTHER_PAIRS);
        let cycle = offsets.into_iter().map(|offset| self.related[(day_number(date) + offset) % count]);
        cycle.chain(self.spare.iter().copied()).collect()
    }
}

/// Reorders pairs so that few come soon after another with the same word.
fn spaced(mut pending: Vec<Pair>) -> Vec<Pair> {
    let mut order: Vec<Pair> = Vec::with_capacity(pending.len());
    while !pending.is_empty() {
        let recent = order[order.len().saturating_sub(DAYS_BETWEEN_LIKE_PAIRS)..].as_flattened();
        let place = pending.iter().position(|pair| !pair.iter().any(|word| recent.contains(word)));
        order.push(pending.remove(place.unwrap_or(0)));
    }
    order
}

fn has_plenty(pool: &mut Pool) -> Result<bool> {
    if pool.criteria.options.names_ends() {
        return Ok(false);
    }
    let starts = pool.starts();
    let sample: Vec<u32> = Random::new(CYCLE_SEED).shuffled(starts.to_vec()).take(SAMPLED_STARTS).collect();
    pool.search_together(&sample)?;
    let mut pairs = 0_usize;
    for &start in &sample {
        pairs += pool.ends_of(start, &[])?.iter().map(Vec::len).sum::<usize>();
    }
    Ok(pairs.saturating_mul(starts.len()) / SAMPLED_STARTS >= PLENTY_OF_PAIRS)
}

/// Up to `count` pairs besides those `taken`.
fn first_pairs(
    pool: &mut Pool,
    level: Option<Difficulty>,
    taken: &[Pair],
    count: usize,
) -> Result<Vec<Pair>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let (mut picker, mut history, mut pairs) =
        (Picker::new(pool, CYCLE_SEED, level), History::of(taken), Vec::new());
    while pairs.len() < count
        && let Some(pair) = picker.next(pool, &history)?
    {
        history.add(pair);
        pairs.push(pair);
    }
    Ok(pairs)
}
