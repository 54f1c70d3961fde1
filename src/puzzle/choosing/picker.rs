//! Choosing pairs of ends: good and varied ones while there are any, and in the end every one.
//!
//! The starts are shuffled once and gone through in rounds, each giving at most one pair a round. A round has a
//! [`Standard`] for its pairs, and when it gives nothing the next round asks for less. Starts that the user named
//! must each have a turn before any has two, so there it is each start that tries one standard after another.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::HashSet;

use super::standard::Tier::{self, BaseForms, BothEndsNew, BothListed, Familiar, Long, OneEndNew, PairNew};
use super::standard::{Rerouter, Standard};
use super::target::Target;
use crate::error::Result;
use crate::puzzle::finding::fair_ends::{Ends, LANES};
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::History;
use crate::util::random::Random;

/// After so many starts in a row with no varied puzzle, the next standard will do. Detours are slow to find, so for them
/// the starts need not be in a row. That bounds the work that a run can waste, however long it is.
const MOST_FAILED_STARTS: usize = 200;
/// The most starts that are tried for a target at one standard.
const MOST_STARTS_FOR_A_TARGET: usize = 400;

/// The standards that each start tries, round by round.
const ROUNDS: &[&[Standard]] = &[
    &[Familiar.fresh()],
    &[BaseForms.fresh()],
    &[Long.fresh()],
    &[Familiar.varied()],
    &[BaseForms.varied()],
    &[Long.varied()],
    &[BothEndsNew.varied()],
    &[BothEndsNew.plain()],
    &[OneEndNew.varied()],
    &[OneEndNew.plain()],
    &[PairNew.varied()],
    &[PairNew.plain()],
];
/// To meet a target, a puzzle may fall to the standard of this round ahead of the others.
const LAST_ROUND_FOR_A_TARGET: usize = 5;
const ROUNDS_OF_NAMED_STARTS: &[&[Standard]] = &[
    &[
        BothListed.fresh(),
        BothListed.varied(),
        Familiar.fresh(),
        BaseForms.fresh(),
        Long.fresh(),
        Familiar.varied(),
        BaseForms.varied(),
        Long.varied(),
        BothEndsNew.varied(),
        BothEndsNew.plain(),
        OneEndNew.varied(),
        OneEndNew.plain(),
    ],
    &[PairNew.varied(), PairNew.plain()],
];

pub(crate) struct Picker {
    random: Random,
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
    /// Targets that were not met at the standard of a round, and are not tried there again.
    missed: HashSet<(Target, usize)>,
    rerouter: Rerouter,
}

impl Picker {
    pub fn new(pool: &mut Pool, seed: u64) -> Self {
        let (starts, mut random) = (pool.starts(), Random::new(seed));
        Self {
            waiting: random.shuffled(starts.to_vec()).collect(),
            random,
            named: pool.criteria.options.names_ends().then(|| starts.iter().copied().collect()),
            next_round: Vec::new(),
            round: 0,
            has_round_given: false,
            failed_starts: 0,
            turns: 0,
            missed: HashSet::default(),
            rerouter: Rerouter::default(),
        }
    }

    /// The next puzzle, which the caller adds to the history, or `None` once every pair is there.
    pub fn next(&mut self, pool: &mut Pool, history: &History) -> Result<Option<Arc<Answer>>> {
        while let Some(start) = self.next_start(pool, history)? {
            self.waiting.pop_front();
            let ends = self.ends_of(pool, history, start, self.waiting.iter(), self.round)?;
            let answer = self.choose(pool, history, (start, &ends), self.round, Target::ANY)?;
            if answer.is_some() {
                self.next_round.push(start);
                self.has_round_given = true;
                if !pool.criteria.options.detours {
                    self.failed_starts = 0;
                }
                return Ok(answer);
            }
            let standards = self.standards(self.round);
            if !ends.is_empty() && !standards.contains(&PairNew.plain()) {
                self.next_round.push(start);
                self.failed_starts += 1;
            }
            if self.failed_starts >= MOST_FAILED_STARTS && standards.iter().all(|standard| standard.is_varied)
            {
                (self.has_round_given, self.failed_starts) = (false, 0);
                self.next_round.splice(..0, self.waiting.drain(..));
            }
        }
        Ok(None)
    }

    /// A puzzle that meets a target, if a sample of the starts has a good one.
    pub fn next_for(
        &mut self,
        pool: &mut Pool,
        history: &History,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        self.next_start(pool, history)?;
        let last_round =
            if self.named.is_some() { self.round } else { self.round.max(LAST_ROUND_FOR_A_TARGET) };
        for round in self.round..=last_round {
            if self.missed.contains(&(target, round)) {
                continue;
            }
            let mut starts: Vec<u32> = self.waiting.iter().chain(&self.next_round).copied().collect();
            // The starts at the front would otherwise soon be those that meet no target.
            let offset = self.random.below(starts.len() as u64) as usize;
            starts.rotate_left(offset);
            let mut tried = 0;
            for (place, &start) in starts.iter().enumerate() {
                if !self.may_start(pool, history, start, round)? {
                    continue;
                }
                let ends = self.ends_of(pool, history, start, starts[place..].iter(), round)?;
                if let Some(answer) = self.choose(pool, history, (start, &ends), round, target)? {
                    return Ok(Some(answer));
                }
                tried += 1;
                if tried == MOST_STARTS_FOR_A_TARGET {
                    break;
                }
            }
            if self.named.is_none() {
                self.missed.insert((target, round));
            }
        }
        Ok(None)
    }

    fn standards(&self, round: usize) -> &'static [Standard] {
        if self.named.is_some() { ROUNDS_OF_NAMED_STARTS[round] } else { ROUNDS[round] }
    }

    /// Passes over starts and rounds until the first that is waiting may have a turn.
    fn next_start(&mut self, pool: &Pool, history: &History) -> Result<Option<u32>> {
        loop {
            match self.waiting.front() {
                Some(&start) if self.may_start(pool, history, start, self.round)? => return Ok(Some(start)),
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

    fn may_start(&self, pool: &Pool, history: &History, start: u32, round: usize) -> Result<bool> {
        if self.named.is_some() {
            return Ok(history.uses(start) <= self.turns);
        }
        let standard @ Standard { tier, .. } = ROUNDS[round][0];
        Ok(tier > BothEndsNew
            || standard.applies(&pool.criteria, history)
                && history.is_new(start)
                && tier.suits(&pool.criteria, start)?)
    }

    /// The ends of a start. The `later` starts of the round share its search, if it needs one.
    fn ends_of<'a>(
        &self,
        pool: &mut Pool,
        history: &History,
        start: u32,
        later: impl Iterator<Item = &'a u32>,
        round: usize,
    ) -> Result<Arc<Ends>> {
        let mut upcoming = Vec::new();
        if pool.needs_search(start) {
            for &id in later.filter(|&&id| pool.needs_search(id)) {
                if upcoming.len() == LANES {
                    break;
                }
                if self.may_start(pool, history, id, round)? {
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
        (start, ends): (u32, &Ends),
        round: usize,
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        for &standard in self.standards(round) {
            if !standard.applies(&pool.criteria, history) {
                continue;
            }
            for steps in self.order_of_steps(pool, ends, standard.tier) {
                if target.steps.is_some_and(|wanted| wanted != steps) {
                    continue;
                }
                let ends = &ends[steps - pool.criteria.steps.least];
                pool.clock.spend(ends.len())?;
                let choices = self.choices(pool, history, start, ends, standard.tier)?;
                let choices = (self.random.shuffled(choices), steps);
                if let Some(answer) =
                    standard.first_puzzle(pool, (history, &mut self.rerouter), start, choices, target)?
                {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(None)
    }

    /// The steps are drawn before the end, so that the many far ends do not crowd out the few near ones.
    fn order_of_steps(&mut self, pool: &Pool, ends: &Ends, tier: Tier) -> Vec<usize> {
        let (least, preferred) = (pool.criteria.steps.least, pool.criteria.preferred_steps);
        let beyond = least + ends.len();
        let mut order: Vec<usize> = self.random.shuffled((preferred..beyond).collect()).collect();
        if tier > Long {
            order.extend((least..preferred.min(beyond)).rev());
        }
        order
    }

    /// Those of a start's ends that reach a tier as far as can be told from one word, in code-point order.
    fn choices(
        &self,
        pool: &Pool,
        history: &History,
        start: u32,
        ends: &[u32],
        tier: Tier,
    ) -> Result<Vec<u32>> {
        let (criteria, mut choices) = (&pool.criteria, Vec::new());
        for &end in ends {
            let is_fixed = [criteria.from, criteria.to].contains(&Some(end));
            let is_suitable = match (tier, &self.named) {
                _ if is_fixed => true,
                (PairNew, _) => true,
                (BothListed, Some(named)) => named.contains(&end) && history.uses(end) <= self.turns,
                (OneEndNew, Some(named)) => !named.contains(&end) || history.uses(end) <= self.turns,
                (OneEndNew, None) => history.is_new(start) || history.is_new(end),
                _ => history.is_new(end) && tier.suits(criteria, end)?,
            };
            if is_suitable && !history.has([start, end]) && !criteria.is_excluded([start, end]) {
                choices.push(end);
            }
        }
        choices.sort_by_cached_key(|&end| criteria.index.raw_text(end));
        Ok(choices)
    }
}
