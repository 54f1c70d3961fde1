//! Choosing pairs of ends: varied while that is possible, and in the end every one.
//!
//! The first words are shuffled once and gone through in rounds, each giving at most one pair a round. When a
//! round gives nothing, the next asks for less. Choices are made among words in code-point order, so they do
//! not depend on how an index numbers its words.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use super::dice::Dice;
use super::quality::is_worth_solving;
use super::survey::{Ends, MOST_AT_ONCE, Survey};
use crate::search::clock::Clock;
use crate::{Index, Result, Span};

/// After so many first words in a row that have only dull puzzles, dull ones will do.
const PATIENCE: usize = 200;
/// Surveys are kept for later rounds until they hold this many ends in all.
const MOST_ENDS_KEPT: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Demand {
    WorthSolving,
    BothEndsNew,
    OneEndNew,
    PairNew,
}

pub(super) struct Picker {
    index: Index,
    pub survey: Survey,
    steps: Span,
    dice: Dice,
    /// The place in code-point order of each word that can be an end.
    ranks: HashMap<u32, u32>,
    is_start_fixed: bool,
    /// The first words still to come in this round, and those that may yet give a pair in the next.
    waiting: VecDeque<u32>,
    next_round: Vec<u32>,
    surveyed: HashMap<u32, Ends>,
    ends_kept: usize,
    batch: usize,
    demand: Demand,
    has_round_given: bool,
    dull_in_a_row: usize,
    used_words: HashSet<u32>,
    used_pairs: HashSet<(u32, u32)>,
}

impl Picker {
    pub fn new(index: &Index, survey: Survey, steps: Span, from: Option<u32>, seed: u64) -> Self {
        let facts = index.tables().facts.iter().zip(0..);
        let mut ends: Vec<u32> =
            facts.filter(|&(&facts, id)| survey.end.admits(id, facts)).map(|(_, id)| id).collect();
        ends.sort_by_cached_key(|&id| index.raw_text(id));
        let mut dice = Dice::new(seed);
        Self {
            index: index.clone(),
            survey,
            steps,
            ranks: ends.iter().copied().zip(0..).collect(),
            is_start_fixed: from.is_some(),
            waiting: from.map_or_else(|| dice.shuffled(ends).collect(), |from| [from].into()),
            dice,
            next_round: Vec::new(),
            surveyed: HashMap::default(),
            ends_kept: 0,
            batch: 1,
            demand: Demand::WorthSolving,
            has_round_given: false,
            dull_in_a_row: 0,
            used_words: HashSet::default(),
            used_pairs: HashSet::default(),
        }
    }

    pub fn has_end_words(&self) -> bool {
        !self.ranks.is_empty()
    }

    /// The next pair, or `None` once every pair has been given.
    pub fn next_pair(&mut self, clock: &mut Clock) -> Result<Option<(u32, u32)>> {
        loop {
            let Some(&start) = self.waiting.front() else {
                if self.next_round.is_empty() {
                    return Ok(None);
                }
                self.start_round();
                continue;
            };
            let ends = if self.can_start(start) { Some(self.ends_from(start, clock)?) } else { None };
            self.waiting.pop_front();
            let Some(ends) = ends else {
                self.next_round.push(start);
                continue;
            };
            clock.spend(ends.iter().map(Vec::len).sum())?;
            let end = self.choose_end(start, &ends)?;
            if ends.iter().flatten().any(|&end| !self.used_pairs.contains(&pair(start, end))) {
                self.next_round.push(start);
                self.dull_in_a_row += 1;
            }
            self.surveyed.insert(start, ends);
            if let Some(end) = end {
                self.used_words.extend([end].into_iter().chain((!self.is_start_fixed).then_some(start)));
                self.used_pairs.insert(pair(start, end));
                (self.has_round_given, self.dull_in_a_row) = (true, 0);
                return Ok(Some((start, end)));
            }
        }
    }

    fn start_round(&mut self) {
        if !std::mem::take(&mut self.has_round_given) {
            self.demand = match self.demand {
                Demand::WorthSolving => Demand::BothEndsNew,
                Demand::BothEndsNew => Demand::OneEndNew,
                Demand::OneEndNew | Demand::PairNew => Demand::PairNew,
            };
        }
        self.waiting = std::mem::take(&mut self.next_round).into();
    }

    fn can_start(&self, start: u32) -> bool {
        self.demand > Demand::BothEndsNew || !self.used_words.contains(&start)
    }

    /// Surveys the first waiting word, along with more of those behind it each time: the first puzzle comes
    /// at once, and a long hunt runs at full width.
    fn ends_from(&mut self, start: u32, clock: &mut Clock) -> Result<Ends> {
        if !self.surveyed.contains_key(&start) {
            if self.ends_kept > MOST_ENDS_KEPT {
                (self.surveyed, self.ends_kept) = Default::default();
            }
            let is_needed = |id: &u32| self.can_start(*id) && !self.surveyed.contains_key(id);
            let starts: Vec<u32> = self.waiting.iter().copied().filter(is_needed).take(self.batch).collect();
            let found = self.survey.ends_from(&starts, self.steps, clock)?;
            self.ends_kept += found.iter().flatten().map(Vec::len).sum::<usize>();
            self.surveyed.extend(starts.into_iter().zip(found));
            self.batch = MOST_AT_ONCE.min(2 * self.batch);
        }
        Ok(self.surveyed.remove(&start).unwrap_or_default())
    }

    /// Picks the steps first, so that the many far ends do not crowd out the few near ones.
    fn choose_end(&mut self, start: u32, ends: &Ends) -> Result<Option<u32>> {
        let from = self.index.text(start)?;
        let wants_worth = self.demand == Demand::WorthSolving && self.dull_in_a_row < PATIENCE;
        for list in self.dice.shuffled((0..ends.len()).collect()).collect::<Vec<_>>() {
            let is_new = |word| !self.used_words.contains(&word);
            let is_varied = |&end: &u32| match self.demand {
                Demand::WorthSolving | Demand::BothEndsNew => is_new(end),
                Demand::OneEndNew if !is_new(start) && !is_new(end) => false,
                Demand::OneEndNew | Demand::PairNew => !self.used_pairs.contains(&pair(start, end)),
            };
            let mut choices: Vec<u32> = ends[list].iter().copied().filter(is_varied).collect();
            choices.sort_by_cached_key(|end| self.ranks.get(end));
            for end in self.dice.shuffled(choices) {
                if !wants_worth
                    || is_worth_solving(&self.index, from, self.index.text(end)?, self.steps.least + list)
                {
                    return Ok(Some(end));
                }
            }
        }
        Ok(None)
    }
}

fn pair(a: u32, b: u32) -> (u32, u32) {
    (a.min(b), a.max(b))
}
