//! A calendar in which a day needs only a few searches, and seldom changes when the list does.
//!
//! Each day takes the best pair of its own [`Share`], which does not depend on the other words of the list. A small
//! share may have no good pair. That day waits for the next round, in which the pairs are divided anew, and takes one
//! that no earlier round has used. So no pair comes twice. The later the round, the less a day asks for.
//!
//! Of two nearby days that choose in the same round, the one in the later column avoids the words of the other. A day
//! of the first round therefore rests on at most 90 others, where a rule of "avoid the days before" would reach back
//! to the start of the cycle.

use std::sync::Arc;

use foldhash::HashMap;

use super::cycle::{CYCLE, NEARBY_DAYS, around};
use super::division::{COLUMNS, Division, Share, owner};
use super::stored::Stored;
use crate::error::Result;
use crate::puzzle::choosing::standard::Standard;
use crate::puzzle::choosing::standard::Tier::{BaseForms, BothEndsNew, Familiar, Long, PairNew};
use crate::puzzle::choosing::target::Target;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{History, Pair};

const STANDARDS: [Standard; 6] = [
    Familiar.varied(),
    BaseForms.varied(),
    Long.varied(),
    BothEndsNew.varied(),
    PairNew.varied(),
    PairNew.plain(),
];
/// For each round, how many of the standards a small share may try. One that does not apply is not counted. A large
/// share tries them all at once.
const STANDARDS_OF_ROUNDS: [usize; 19] = [1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6, 6, 6];
/// From this round on, a small share may miss its target, and any day may have the commonest length.
const FIRST_ROUND_OF_FALLBACKS: usize = 5;
/// Later rounds fill a day only up to so many puzzles, since they may have to work out the whole cycle.
const MOST_PER_DAY_AFTER_FIRST_ROUND: usize = 10;
/// Days with many puzzles still avoid the words of a week on either side. That needs fewer columns.
const FEWEST_NEARBY_DAYS: usize = 6;
const FEWER_COLUMNS: usize = 14;

pub(crate) struct Shares {
    stored: Option<Stored>,
    per_day: usize,
    /// A stored day does not need it, so it is made on first use.
    division: Option<Arc<Division>>,
    /// By day and number of rounds.
    chosen: HashMap<(usize, usize), Vec<Arc<Answer>>>,
}

impl Shares {
    pub(super) fn new(stored: Option<Stored>, per_day: usize) -> Self {
        Self { stored, per_day, division: None, chosen: HashMap::default() }
    }

    /// The puzzles of a day of the cycle.
    pub fn puzzles(&mut self, pool: &mut Pool, day: usize) -> Result<Vec<Arc<Answer>>> {
        self.after_rounds(pool, day, STANDARDS_OF_ROUNDS.len()).map(<[_]>::to_vec)
    }

    /// The starts that a day searches from first, in that order.
    pub fn first_starts(&mut self, pool: &mut Pool, day: usize) -> Result<Vec<u32>> {
        let tier = if Familiar.applies(&pool.criteria) { Familiar } else { BaseForms };
        self.share(pool, day, 0).starts(&pool.criteria, &History::default(), tier)
    }

    fn share(&mut self, pool: &mut Pool, day: usize, round: usize) -> Share {
        let division = self.division.get_or_insert_with(|| Division::new(pool, self.stored.as_ref()).into());
        Share::new(Arc::clone(division), &pool.criteria, day, round)
    }

    /// The puzzles that a day has after so many rounds. Before the first, it has only its stored one.
    fn after_rounds(&mut self, pool: &mut Pool, day: usize, rounds: usize) -> Result<&[Arc<Answer>]> {
        if !self.chosen.contains_key(&(day, rounds)) {
            let answers = match (rounds.checked_sub(1), &self.stored) {
                (Some(round), _) => self.fill(pool, day, round)?,
                (None, Some(stored)) => Vec::from_iter(stored.puzzle(pool, day)?),
                (None, None) => Vec::new(),
            };
            self.chosen.insert((day, rounds), answers);
        }
        Ok(&self.chosen[&(day, rounds)])
    }

    /// The puzzles that a day had before a round, and those that it takes in it.
    fn fill(&mut self, pool: &mut Pool, day: usize, round: usize) -> Result<Vec<Arc<Answer>>> {
        let mut answers = self.after_rounds(pool, day, round)?.to_vec();
        let wanted = if round == 0 { self.per_day } else { self.per_day.min(MOST_PER_DAY_AFTER_FIRST_ROUND) };
        if answers.len() >= wanted {
            return Ok(answers);
        }
        let mut history = self.nearby_puzzles(pool, day, round)?;
        answers.iter().for_each(|answer| history.add(&answer.ladder));
        let mut share = self.share(pool, day, round);
        while answers.len() < wanted {
            let target = match self.per_day {
                1 => Target::on_weekday(&pool.criteria, day % 7),
                size => Target::in_run(&pool.criteria, answers.len(), size),
            };
            let Some(answer) = choose(pool, &mut share, &history, target, round)? else { break };
            if self.per_day == 1
                && round < FIRST_ROUND_OF_FALLBACKS
                && share.wants_other_length(pool, &answer)?
            {
                break;
            }
            if self.is_taken(pool, answer.pair(), round)? {
                history.add_pair(answer.pair());
            } else {
                history.add(&answer.ladder);
                answers.push(answer);
            }
        }
        Ok(answers)
    }

    /// The puzzles of other days that a day should not resemble.
    fn nearby_puzzles(&mut self, pool: &mut Pool, day: usize, round: usize) -> Result<History> {
        let mut history = History::default();
        // With two edits a move, ladders seldom meet and searches are slow, so there each day is chosen by itself.
        if pool.criteria.index.rule().twice {
            return Ok(history);
        }
        let reach = NEARBY_DAYS.div_ceil(self.per_day).max(FEWEST_NEARBY_DAYS);
        let columns = if reach < FEWER_COLUMNS { FEWER_COLUMNS } else { COLUMNS };
        for other in around(day, reach, CYCLE) {
            let rounds = round + usize::from(other % columns < day % columns);
            self.after_rounds(pool, other, rounds)?.iter().for_each(|answer| history.add(&answer.ladder));
        }
        Ok(history)
    }

    /// Whether some day took a pair before this round.
    fn is_taken(&mut self, pool: &mut Pool, pair: Pair, round: usize) -> Result<bool> {
        for earlier in 0..round {
            if let Some(day) = owner(&pool.criteria, pair, earlier)
                && self.after_rounds(pool, day, earlier + 1)?.iter().any(|answer| answer.pair() == pair)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The best puzzle of a share, if it is good enough for the round.
fn choose(
    pool: &mut Pool,
    share: &mut Share,
    history: &History,
    wanted: Target,
    round: usize,
) -> Result<Option<Arc<Answer>>> {
    let standards =
        Vec::from_iter(STANDARDS.into_iter().filter(|standard| standard.tier.applies(&pool.criteria)));
    for target in wanted.with_fallbacks(&pool.criteria) {
        if target != wanted && round < FIRST_ROUND_OF_FALLBACKS && !share.is_large(pool)? {
            break;
        }
        if let Some(answer) = share.related_puzzle(pool, history, target)? {
            return Ok(Some(answer));
        }
        for (place, &standard) in standards.iter().enumerate() {
            if (standard.is_varied || target == Target::ANY)
                && (place < STANDARDS_OF_ROUNDS[round] || share.is_large(pool)?)
                && let Some(answer) = share.puzzle(pool, history, standard, target)?
            {
                return Ok(Some(answer));
            }
        }
    }
    Ok(None)
}
