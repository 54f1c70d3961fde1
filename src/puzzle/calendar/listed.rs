//! A calendar for scarce puzzles: the first of a run with a fixed seed, arranged so that similar ones lie apart.
//!
//! If the run ends early, the cycle is only as long as the run. It is chosen as if there were no words to avoid and
//! no pairs to exclude, and the puzzles that those rule out are replaced afterwards, so that the other days stay.

use std::sync::Arc;

use super::cycle::{CYCLE, GAMES, NEARBY_DAYS, around};
use crate::error::Result;
use crate::puzzle::choosing::related;
use crate::puzzle::choosing::sequence::Sequence;
use crate::puzzle::choosing::target::Target;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::overlap;
use crate::util::bits::has_bit;
use crate::util::random::Random;
use crate::util::sort::sort_by_key;

const SEED: u64 = 1879;
/// With many puzzles a day the cycle is shorter, since any one day takes as long as choosing all of it.
const MOST_PUZZLES: usize = 3000;
/// After so many puzzles the best ends are used again, which is better than going on to ever worse ones.
const PUZZLES_WITH_NEW_ENDS: usize = 126;
/// The most places that are tried for a puzzle that is too near a similar one.
const MOST_SWAPS_TRIED: usize = 200;

pub(crate) struct Listed {
    puzzles: Vec<Arc<Answer>>,
    per_day: usize,
    /// The puzzles over which the difficulty rises: those of a week or of a day, or 1 if it does not.
    period: usize,
}

impl Listed {
    pub fn new(pool: &mut Pool, per_day: usize) -> Result<Self> {
        let period = match (pool.criteria.options.rising, per_day) {
            (false, _) => 1,
            (true, 1) => 7,
            (true, _) => per_day,
        };
        let mut listed = Self { puzzles: Vec::new(), per_day, period };
        match pool.criteria.without_exclusions()? {
            Some(wider) => {
                listed.fill(&mut Pool::new(wider)?)?;
                listed.replace_excluded(pool)?;
            }
            None => listed.fill(pool)?,
        }
        Ok(listed)
    }

    pub fn puzzles(&self, day: i64, series: usize) -> Vec<Arc<Answer>> {
        let count = self.puzzles.len();
        let ahead = series * (count / self.period).div_ceil(GAMES) * self.period;
        let first = (day * self.per_day as i64 + ahead as i64).rem_euclid(count.max(1) as i64) as usize;
        self.puzzles.iter().cycle().skip(first).take(self.per_day.min(count)).cloned().collect()
    }

    fn target(&self, pool: &Pool, place: usize) -> Target {
        match self.per_day {
            1 => Target::on_weekday(&pool.criteria, place % 7),
            size => Target::in_run(&pool.criteria, place, size),
        }
    }

    fn fill(&mut self, pool: &mut Pool) -> Result<()> {
        // The user's words take turns, and moving their puzzles would upset that.
        let keeps_order = !pool.criteria.options.ends_from.is_empty();
        let mut sequence = Sequence::new(SEED);
        sequence.prefers_related = related::suit_dailies(&pool.criteria);
        while self.puzzles.len() < self.per_day * CYCLE.min(MOST_PUZZLES / self.per_day) {
            if keeps_order {
                sequence.history.forget_words();
                let recent = self.puzzles.iter().rev().take(NEARBY_DAYS);
                recent.for_each(|answer| sequence.history.add_words(&answer.ladder));
            }
            let Some(answer) = sequence.next(pool, self.target(pool, self.puzzles.len()))? else { break };
            sequence.history.add_ends(answer.pair());
            self.puzzles.push(answer);
            if self.puzzles.len().is_multiple_of(PUZZLES_WITH_NEW_ENDS) && !pool.criteria.options.names_ends()
            {
                sequence = sequence.restarted();
            }
        }
        if self.puzzles.len() < self.period {
            self.period = 1;
        }
        self.puzzles.truncate(self.puzzles.len() / self.period * self.period);
        if !keeps_order {
            self.shuffle();
            if pool.criteria.from.or(pool.criteria.to).is_none() {
                self.separate(|one, other| {
                    one.pair().iter().any(|end| other.pair().contains(end))
                        || overlap(&one.ladder, &other.ladder)
                });
            }
            self.separate(|one, other| overlap(&one.ladder, &other.ladder));
            self.replace_overlapping(pool, sequence)?;
        }
        Ok(())
    }

    /// Replaces each puzzle that still overlaps a nearby one, for as long as the sequence has any that would not.
    fn replace_overlapping(&mut self, pool: &mut Pool, mut sequence: Sequence) -> Result<()> {
        let count = self.puzzles.len();
        for place in 0..count {
            let nearby = || around(place, NEARBY_DAYS, count).map(|other| &self.puzzles[other].ladder);
            if !nearby().any(|ladder| overlap(ladder, &self.puzzles[place].ladder)) {
                continue;
            }
            sequence = sequence.restarted();
            nearby().for_each(|ladder| sequence.history.add(ladder));
            let answer = sequence.next(pool, self.target(pool, place))?;
            let Some(answer) = answer.filter(|answer| !sequence.history.overlaps(&answer.ladder)) else {
                break;
            };
            sequence.history.add_ends(answer.pair());
            self.puzzles[place] = answer;
        }
        Ok(())
    }

    /// Mixes the best puzzles, which came first, with the rest. Each period still goes from easy to hard.
    fn shuffle(&mut self) {
        let (mut random, periods) = (Random::new(SEED), self.puzzles.len() / self.period);
        sort_by_key(&mut self.puzzles, |answer| answer.rank());
        let bands: Vec<Vec<_>> = self
            .puzzles
            .chunks(periods.max(1))
            .map(|band| random.shuffled(band.to_vec()).collect())
            .collect();
        self.puzzles =
            (0..periods).flat_map(|period| bands.iter().map(move |band| band[period].clone())).collect();
    }

    /// Swaps each puzzle that is near a similar one with another, if that leaves both clear of their neighbours.
    fn separate(&mut self, are_similar: impl Fn(&Answer, &Answer) -> bool) {
        let (puzzles, mut random) = (&mut self.puzzles, Random::new(SEED));
        let count = puzzles.len();
        let is_clear = |puzzles: &[Arc<Answer>], place: usize| {
            around(place, NEARBY_DAYS, count).all(|other| !are_similar(&puzzles[place], &puzzles[other]))
        };
        for place in 0..count {
            if is_clear(puzzles, place) {
                continue;
            }
            let others = (place % self.period..count).step_by(self.period).collect();
            for other in random.shuffled(others).take(MOST_SWAPS_TRIED) {
                puzzles.swap(place, other);
                if is_clear(puzzles, place) && is_clear(puzzles, other) {
                    break;
                }
                puzzles.swap(place, other);
            }
        }
    }

    /// Replaces the puzzles that the pool's criteria rule out, or drops them once no others are left.
    fn replace_excluded(&mut self, pool: &mut Pool) -> Result<()> {
        let mut sequence = Sequence::new(SEED);
        let mut kept = Vec::new();
        for answer in &self.puzzles {
            sequence.history.add_ends(answer.pair());
            let has_avoided_rung =
                answer.ladder[1..answer.steps()].iter().any(|&id| has_bit(&pool.criteria.not_rungs, id));
            kept.push(match (pool.criteria.allows_ends(answer.pair())?, has_avoided_rung) {
                (false, _) => None,
                (true, false) => Some(Arc::clone(answer)),
                (true, true) => pool.answer(answer.pair())?,
            });
        }
        for place in 0..kept.len() {
            if kept[place].is_none() {
                sequence.history.forget_words();
                let nearby = around(place, NEARBY_DAYS, kept.len()).filter_map(|other| kept[other].as_ref());
                nearby.for_each(|answer| sequence.history.add_words(&answer.ladder));
                let Some(answer) = sequence.next(pool, self.target(pool, place))? else { break };
                sequence.history.add_ends(answer.pair());
                kept[place] = Some(answer);
            }
        }
        self.puzzles = kept.into_iter().flatten().collect();
        Ok(())
    }
}
