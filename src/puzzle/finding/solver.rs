//! The answer to one pair of ends.

use super::detours::{Detour, Detours};
use super::points::{points, points_of_detour};
use crate::error::message::{message, option, phrase};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::vocabulary::Dialect;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::history::{History, Pair};
use crate::puzzle::quality::{awkwardness, has_forms_of_one_word};
use crate::search::Searcher;
use crate::search::clock::Clock;
use crate::search::options::SearchOptions;

/// The answer is the least awkward of so many of the most ordinary ladders.
const LADDERS_COMPARED: usize = 16;

/// A ladder with both its ends, and what is known of it.
pub(crate) struct Answer {
    pub ladder: Vec<u32>,
    /// The steps and the number of the shortest ladders among the accepted words.
    pub fewest_steps: usize,
    pub solutions: u64,
    pub points: usize,
    pub awkwardness: usize,
    /// Whether it has two forms of one word, or a detour goes round in circles.
    pub stalls: bool,
}

impl Answer {
    fn of_detour(
        criteria: &Criteria,
        detour: Detour,
        (fewest_steps, solutions): (usize, u64),
    ) -> Result<Self> {
        Ok(Self {
            points: points_of_detour(criteria, &detour.ladder)?,
            awkwardness: detour.awkwardness(),
            stalls: detour.stalls > 0,
            ladder: detour.ladder,
            fewest_steps,
            solutions,
        })
    }

    pub fn steps(&self) -> usize {
        self.ladder.len() - 1
    }

    pub fn pair(&self) -> Pair {
        [self.ladder[0], self.ladder[self.steps()]]
    }

    pub fn is_fair(&self) -> bool {
        self.steps() <= self.fewest_steps
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.points)
    }

    /// The order of a run that rises.
    pub fn rank(&self) -> (Difficulty, usize, usize) {
        (self.difficulty(), self.steps(), self.points)
    }
}

pub(crate) struct Solver {
    index: Index,
    spelling: Option<Dialect>,
    among_accepted: Searcher,
    among_rungs: Searcher,
    detours: Detours,
}

impl Solver {
    pub fn new(criteria: &Criteria) -> Result<Self> {
        let (index, options) = (&criteria.index, &criteria.options);
        let search = SearchOptions {
            vocabulary: Some(options.accept),
            allow_offensive: true,
            length: options.length,
            time_limit: options.time_limit,
            watcher: options.watcher.clone(),
            ..SearchOptions::default()
        };
        let mut among_rungs = Searcher::new(index, &search)?;
        among_rungs.avoid_ids(criteria.not_rungs.clone());
        Ok(Self {
            index: index.clone(),
            spelling: options.spelling,
            among_accepted: Searcher::new(index, &search)?,
            among_rungs,
            detours: Detours::default(),
        })
    }

    /// The steps and the number of the shortest ladders among the accepted words.
    pub fn shortest(&mut self, [from, to]: Pair) -> Result<(usize, u64)> {
        let (from, to) = (self.index.text(from)?, self.index.text(to)?);
        match self.among_accepted.count(from, to) {
            Ok(count) => Ok((count.steps, count.count)),
            Err(Error::TooMany) => Ok((self.among_accepted.ladder(from, to)?.steps(), u64::MAX)),
            Err(error) => Err(error),
        }
    }

    /// The fewest steps through words that may be rungs.
    pub fn steps_by_rungs(&mut self, [from, to]: Pair) -> Result<usize> {
        Ok(self.among_rungs.ladder(self.index.text(from)?, self.index.text(to)?)?.steps())
    }

    /// The best ladder through words that may be rungs: a shortest one, unless detours are wanted. It need not
    /// be fair.
    pub fn solve(&mut self, criteria: &Criteria, pair: Pair, clock: &mut Clock) -> Result<Answer> {
        if criteria.options.detours {
            self.best_detour(criteria, pair, clock)
        } else {
            self.best_shortest(criteria, pair)
        }
    }

    fn best_detour(&mut self, criteria: &Criteria, pair: Pair, clock: &mut Clock) -> Result<Answer> {
        let fewest = self.steps_by_rungs(pair)?;
        let (from, to, steps) = (self.index.text(pair[0])?, self.index.text(pair[1])?, criteria.steps);
        if fewest > steps.most {
            return Err(Error::NoSuchPuzzle(message!(
                "too-far-for-detour",
                "\"{from}\" to \"{to}\" takes at least {fewest:step} in the words for an answer; try {more}",
                from,
                to,
                fewest,
                more = option("steps").set_to(fewest)
            )));
        }
        let Some(detour) = self.detours.find(criteria, pair, fewest, clock)? else {
            return Err(Error::NoSuchPuzzle(message!(
                "no-detour",
                "no ladder of {steps} steps was found from \"{from}\" to \"{to}\"; try {fewer}",
                steps,
                from,
                to,
                fewer = if criteria.options.shuffled {
                    phrase!("other ends, or other {--steps}")
                } else {
                    phrase!("{fewer}", fewer = option("steps").set_to(fewest))
                }
            )));
        };
        Answer::of_detour(criteria, detour, self.shortest(pair)?)
    }

    /// A detour with the same ends and steps as another, which overlaps no ladder in the history.
    pub fn varied_detour(
        &mut self,
        criteria: &Criteria,
        other: &Answer,
        history: &History,
        clock: &mut Clock,
    ) -> Result<Option<Answer>> {
        let detour = self.detours.find_varied(criteria, (other.pair(), other.steps()), history, clock)?;
        detour
            .map(|detour| Answer::of_detour(criteria, detour, (other.fewest_steps, other.solutions)))
            .transpose()
    }

    fn best_shortest(&mut self, criteria: &Criteria, pair @ [from, to]: Pair) -> Result<Answer> {
        let index = &self.index;
        let listed_twice = || index.damaged("a word is listed twice");
        let mut best: Option<(usize, Vec<u32>)> = None;
        for ladder in self.among_rungs.ladders(index.text(from)?, index.text(to)?)?.take(LADDERS_COMPARED) {
            let ids: Option<Vec<u32>> = ladder?.words().map(|word| index.id(word)).collect();
            let ids = ids.filter(|ids| ids.len() > 1).ok_or_else(listed_twice)?;
            let points = awkwardness(index, &ids, self.spelling)?;
            if best.as_ref().is_none_or(|&(least, _)| points < least) {
                best = Some((points, ids));
            }
            if points == 0 {
                break;
            }
        }
        let (_, ladder) = best.ok_or_else(listed_twice)?;
        let shortest = self.shortest(pair)?;
        self.assess(criteria, ladder, shortest)
    }

    /// Assesses a ladder of at least one step, given what [`Self::shortest`] says of its ends.
    pub fn assess(
        &self,
        criteria: &Criteria,
        ladder: Vec<u32>,
        (fewest_steps, solutions): (usize, u64),
    ) -> Result<Answer> {
        let points = points(criteria, &ladder, solutions)?;
        Ok(Answer {
            awkwardness: awkwardness(&self.index, &ladder, self.spelling)?,
            stalls: has_forms_of_one_word(&self.index, &ladder)?,
            ladder,
            fewest_steps,
            solutions,
            points,
        })
    }
}
