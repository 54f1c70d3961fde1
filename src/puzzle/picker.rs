//! Choosing pairs of ends: good and varied ones while there are any, and in the end every one.
//!
//! The starts are shuffled once and gone through in rounds, each giving at most one pair a round. A round has a
//! [`Standard`] for its pairs, and when it gives nothing the next round asks for less. Starts that the user named
//! must each have a turn before any has two, so there it is each start that tries one standard after another.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::HashSet;

use self::Standard::{BaseForms, BothEndsNew, Familiar, Long, OneEndNew, PairNew};
use super::difficulty::Difficulty;
use super::fair_ends::{Ends, LANES};
use super::history::{History, Pair};
use super::pool::Pool;
use super::quality::{Difference, PLEASANT, is_familiar, is_inflected, is_regional};
use crate::error::Result;
use crate::random::Random;
use crate::vocabulary::Vocabulary;

/// After so many starts in a row with no pair up to a standard of taste, the next standard will do.
const MOST_FAILED_STARTS: usize = 200;
/// The most answers of one length that are tried for a start, in search of a pleasant one.
const MOST_ANSWERS_TRIED: usize = 6;
/// The most starts that are tried for a difficulty that is only wished for.
const MOST_STARTS_FOR_A_WISH: usize = 100;

/// What a pair must be. Each standard asks for less than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standard {
    /// The ends are familiar too, and the answer is pleasant.
    Familiar,
    /// The ends are also base forms that look unlike.
    BaseForms,
    /// It also has the preferred steps.
    Long,
    BothEndsNew,
    /// The start or the end is new. Among the user's words: none gets a turn ahead of the others.
    OneEndNew,
    PairNew,
}

/// The standards that each start tries, round by round.
const ROUNDS: &[&[Standard]] =
    &[&[Familiar], &[BaseForms], &[Long], &[BothEndsNew], &[OneEndNew], &[PairNew]];
const ROUNDS_OF_NAMED_STARTS: &[&[Standard]] =
    &[&[Familiar, BaseForms, Long, BothEndsNew, OneEndNew], &[PairNew]];

/// One of so many parts into which a hash of their words divides all pairs.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub part: usize,
    pub parts: usize,
}

pub(super) struct Picker {
    random: Random,
    level: Option<Difficulty>,
    best: Standard,
    share: Option<Share>,
    /// The starts, if the user named them.
    named: Option<HashSet<u32>>,
    /// The starts still to come in this round, and those that may yet give a pair in the next.
    waiting: VecDeque<u32>,
    next_round: Vec<u32>,
    /// A place in the table of rounds.
    round: usize,
    has_round_given: bool,
    failed_starts: usize,
    /// The turns that every named start has had.
    turns: usize,
}

impl Picker {
    pub fn new(pool: &mut Pool, seed: u64, level: Option<Difficulty>) -> Self {
        let (starts, mut random) = (pool.starts(), Random::new(seed));
        let options = &pool.criteria.options;
        let named = options.names_ends().then(|| starts.iter().copied().collect());
        // Whoever widens the vocabulary wants the rarer words.
        let best = if options.vocabulary > Vocabulary::Common { BaseForms } else { Familiar };
        Self {
            waiting: random.shuffled(starts.to_vec()).collect(),
            random,
            level,
            best,
            share: None,
            named,
            next_round: Vec::new(),
            round: 0,
            has_round_given: false,
            failed_starts: 0,
            turns: 0,
        }
    }

    /// Keeps to one share of the pairs.
    pub fn within(self, share: Share) -> Self {
        Self { share: Some(share), ..self }
    }

    /// The next pair, which the caller adds to the history, or `None` once every pair is there.
    pub fn next(&mut self, pool: &mut Pool, history: &History) -> Result<Option<Pair>> {
        while let Some(start) = self.next_start(pool, history)? {
            self.waiting.pop_front();
            let ends = self.ends_of(pool, history, start)?;
            let pair = self.choose(pool, history, start, &ends, self.level)?;
            if pair.is_some() {
                self.note_success(start);
                return Ok(pair);
            }
            if !ends.is_empty() && self.standards() != [PairNew] {
                self.next_round.push(start);
                self.failed_starts += 1;
            }
            if self.failed_starts >= MOST_FAILED_STARTS && matches!(self.standards(), [Familiar | BaseForms])
            {
                (self.has_round_given, self.failed_starts) = (false, 0);
                self.next_round.splice(..0, self.waiting.drain(..));
            }
        }
        Ok(None)
    }

    /// A pair of this difficulty, if one of the next few starts has one that is up to the present standard.
    pub fn next_of_level(
        &mut self,
        pool: &mut Pool,
        history: &History,
        level: Difficulty,
    ) -> Result<Option<Pair>> {
        self.next_start(pool, history)?;
        let mut tried = 0;
        for place in 0..self.waiting.len() {
            let start = self.waiting[place];
            if !self.may_start(pool, history, start)? {
                continue;
            }
            let ends = self.ends_of(pool, history, start)?;
            if let Some(pair) = self.choose(pool, history, start, &ends, Some(level))? {
                self.waiting.remove(place);
                self.note_success(start);
                return Ok(Some(pair));
            }
            tried += 1;
            if tried == MOST_STARTS_FOR_A_WISH {
                break;
            }
        }
        Ok(None)
    }

    fn note_success(&mut self, start: u32) {
        self.next_round.push(start);
        (self.has_round_given, self.failed_starts) = (true, 0);
    }

    fn standards(&self) -> &'static [Standard] {
        if self.named.is_some() { ROUNDS_OF_NAMED_STARTS[self.round] } else { ROUNDS[self.round] }
    }

    /// Passes over starts and rounds until the first that is waiting may have a turn.
    fn next_start(&mut self, pool: &Pool, history: &History) -> Result<Option<u32>> {
        loop {
            match self.waiting.front() {
                Some(&start) if self.may_start(pool, history, start)? => return Ok(Some(start)),
                Some(_) => self.next_round.extend(self.waiting.pop_front()),
                None if self.next_round.is_empty() => return Ok(None),
                None => self.begin_round(),
            }
        }
    }

    fn begin_round(&mut self) {
        self.waiting = std::mem::take(&mut self.next_round).into();
        let has_given = std::mem::take(&mut self.has_round_given);
        if self.named.is_some() {
            self.round = (self.round + 1) % ROUNDS_OF_NAMED_STARTS.len();
            self.turns += usize::from(self.round == 0);
        } else if !has_given {
            (self.round, self.failed_starts) = ((self.round + 1).min(ROUNDS.len() - 1), 0);
        }
    }

    fn may_start(&self, pool: &Pool, history: &History, start: u32) -> Result<bool> {
        match *self.standards() {
            _ if self.named.is_some() => Ok(history.uses(start) <= self.turns),
            [standard] if standard < self.best => Ok(false),
            [standard] if standard <= BothEndsNew => {
                Ok(history.is_new(start) && suits(pool, start, standard)?)
            }
            _ => Ok(true),
        }
    }

    fn ends_of(&self, pool: &mut Pool, history: &History, start: u32) -> Result<Arc<Ends>> {
        let mut upcoming = Vec::new();
        if pool.needs_search(start) {
            for &id in self.waiting.iter().filter(|&&id| pool.needs_search(id)) {
                if upcoming.len() == LANES {
                    break;
                }
                if self.may_start(pool, history, id)? {
                    upcoming.push(id);
                }
            }
        }
        pool.ends_of(start, &upcoming)
    }

    fn choose(
        &mut self,
        pool: &mut Pool,
        history: &History,
        start: u32,
        ends: &Ends,
        level: Option<Difficulty>,
    ) -> Result<Option<Pair>> {
        let best = self.best;
        for &standard in self.standards().iter().filter(|&&standard| standard >= best) {
            for steps in self.order_of_steps(pool, ends, standard) {
                let ends = &ends[steps - pool.criteria.steps.least];
                pool.clock.spend(ends.len())?;
                let choices = self.choices(pool, history, start, ends, standard)?;
                if let Some(pair) = self.draw(pool, start, choices, steps, standard, level)? {
                    return Ok(Some(pair));
                }
            }
        }
        Ok(None)
    }

    /// The steps are drawn before the end, so that the many far ends do not crowd out the few near ones.
    fn order_of_steps(&mut self, pool: &Pool, ends: &Ends, standard: Standard) -> Vec<usize> {
        let (least, preferred) = (pool.criteria.steps.least, pool.criteria.preferred_steps);
        let beyond = least + ends.len();
        let mut order: Vec<usize> = self.random.shuffled((preferred..beyond).collect()).collect();
        if standard > Long {
            order.extend((least..preferred.min(beyond)).rev());
        }
        order
    }

    /// Those of a start's ends that meet a standard as far as can be told from one word, in code-point order.
    fn choices(
        &self,
        pool: &Pool,
        history: &History,
        start: u32,
        ends: &[u32],
        standard: Standard,
    ) -> Result<Vec<u32>> {
        let (criteria, mut choices) = (&pool.criteria, Vec::new());
        for &end in ends {
            let is_fixed = [criteria.from, criteria.to].contains(&Some(end));
            let is_varied = match (standard, &self.named) {
                _ if is_fixed => true,
                (PairNew, _) => true,
                (OneEndNew, Some(named)) => !named.contains(&end) || history.uses(end) <= self.turns,
                (OneEndNew, None) => history.is_new(start) || history.is_new(end),
                _ => suits(pool, end, standard)? && history.is_new(end),
            };
            let is_unused = || !history.has([start, end]) && !criteria.is_excluded([start, end]);
            if is_varied && is_unused() && self.is_in_share(pool, [start, end]) {
                choices.push(end);
            }
        }
        choices.sort_by_cached_key(|&end| criteria.index.raw_text(end));
        Ok(choices)
    }

    /// A random one of the choices that meets a standard as a whole puzzle.
    fn draw(
        &mut self,
        pool: &mut Pool,
        start: u32,
        choices: Vec<u32>,
        steps: usize,
        standard: Standard,
        level: Option<Difficulty>,
    ) -> Result<Option<Pair>> {
        let (index, mut tried) = (pool.criteria.index.clone(), 0);
        for end in self.random.shuffled(choices) {
            let pair = pool.pair(start, end);
            let looks_alike = standard <= BaseForms
                && !Difference::between(&index, index.text(start)?, index.text(end)?).is_wide(steps);
            if looks_alike || !pool.is_of_level(pair, steps, level)? {
                continue;
            }
            if standard > Familiar || pool.rate(pair)?.awkwardness <= PLEASANT {
                return Ok(Some(pair));
            }
            tried += 1;
            if tried == MOST_ANSWERS_TRIED {
                break;
            }
        }
        Ok(None)
    }

    fn is_in_share(&self, pool: &Pool, pair: Pair) -> bool {
        let hash = |id| crc32fast::hash(pool.criteria.index.raw_text(id).unwrap_or_default());
        // A sum is the same either way round.
        self.share.is_none_or(|Share { part, parts }| {
            hash(pair[0]).wrapping_add(hash(pair[1])) as usize % parts == part
        })
    }
}

/// Whether a word is good enough to be an end under a standard.
fn suits(pool: &Pool, word: u32, standard: Standard) -> Result<bool> {
    let index = &pool.criteria.index;
    Ok(match standard {
        Familiar => {
            let facts = index.facts(word)?;
            is_familiar(facts)
                && !is_regional(facts, pool.criteria.options.spelling)
                && !is_inflected(index, word)?
        }
        BaseForms => !is_inflected(index, word)?,
        _ => true,
    })
}
