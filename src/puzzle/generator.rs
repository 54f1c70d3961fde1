//! The iterator over puzzles.

use std::collections::VecDeque;

use super::criteria::Criteria;
use super::dates::{date_of, days_after, seed_of};
use super::difficulty::Difficulty;
use super::options::PuzzleOptions;
use super::pool::Pool;
use super::run::{Calendars, Run};
use super::solver::Answer;
use super::{Puzzle, advice, own_pairs};
use crate::error::Result;
use crate::index::Index;
use crate::message::Message;

/// A run with no count rises over so many puzzles, and then starts again from easy.
const USUAL_RISE: usize = 9;

/// An iterator over fair puzzles, in an order that the seed decides.
///
/// No pair comes twice, and no end word twice until that cannot be avoided. After the last puzzle that
/// exists comes an [`Error::NoSuchPuzzle`](crate::Error::NoSuchPuzzle) that says which option to loosen. It ends
/// after any error, except that it goes on after one of the [user's own pairs](PuzzleOptions::read_pairs) that
/// gives no puzzle.
///
/// ```
/// use changeling::{Index, PuzzleOptions, Puzzles, Rule};
///
/// let mut options = PuzzleOptions::default();
/// options.steps = Some(5.into());
/// options.unique = true;
/// for puzzle in Puzzles::new(&Index::english(Rule::CHANGE1)?, &options)?.take(3) {
///     assert_eq!(puzzle?.solutions, 1);
/// }
/// # Ok::<(), changeling::Error>(())
/// ```
pub struct Puzzles {
    pool: Pool,
    calendars: Calendars,
    seed: u64,
    run: Run,
    /// The days begun, and the lines of the user's own pairs that have been read.
    days: usize,
    lines: usize,
    /// Puzzles that have been chosen and not yet given.
    ready: VecDeque<Answer>,
    has_ended: bool,
}

impl Puzzles {
    /// Fails if the options contradict each other, or if `from` or `to` is not in the list.
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Self> {
        let index = index.annotated()?;
        let mut pool = Pool::new(Criteria::new(index, options)?)?;
        advice::note_barren_words(&mut pool)?;
        let seed = options.seed.map_or_else(random_seed, Ok)?;
        Ok(Self {
            pool,
            calendars: Calendars::default(),
            seed,
            run: Run::new(seed),
            days: 1,
            lines: 0,
            ready: VecDeque::new(),
            has_ended: false,
        })
    }

    /// The seed in use, which gives these puzzles again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The words and lines of the user's lists that are of no use, each with the reason.
    pub fn notes(&self) -> &[Message] {
        &self.pool.criteria.notes
    }

    fn next_own_pair(&mut self) -> Option<Result<Puzzle>> {
        let options = &self.pool.criteria.options;
        let line = options.own_pairs.get(self.lines).filter(|_| Some(self.lines) != options.count)?.clone();
        self.lines += 1;
        Some(own_pairs::answer(&mut self.pool, &line).and_then(|answer| {
            let fair = Some(answer.steps() <= answer.fewest_steps);
            Ok(Puzzle { fair, ..self.puzzle(&answer)? })
        }))
    }

    fn next_chosen(&mut self) -> Result<Option<Puzzle>> {
        let PuzzleOptions { count, days, rising, .. } = self.pool.criteria.options;
        let count = count.or(days.and(Some(1)));
        if self.ready.is_empty() {
            if Some(self.run.given) == count && !self.begin_next_day() {
                return Ok(None);
            }
            if rising {
                self.choose_rising(count)?;
            } else if let Some(pair) = self.run.next(&mut self.pool, &mut self.calendars, None)? {
                self.ready.push_back(self.pool.solver.solve(pair)?);
            }
        }
        match self.ready.pop_front() {
            Some(answer) => self.puzzle(&answer).map(Some),
            None => Err(advice::no_such_puzzle(&mut self.pool, self.run.given)?),
        }
    }

    /// Says whether a further day is wanted.
    fn begin_next_day(&mut self) -> bool {
        let is_wanted = self.run.given > 0 && self.days < self.pool.criteria.options.days.unwrap_or(1);
        let Some(date) = self.run.date.filter(|_| is_wanted).and_then(|date| days_after(date, 1)) else {
            return false;
        };
        self.run = Run::new(seed_of(date));
        self.days += 1;
        true
    }

    fn choose_rising(&mut self, count: Option<usize>) -> Result<()> {
        let wanted = count.map_or(USUAL_RISE, |count| count - self.run.given);
        while self.ready.len() < wanted {
            let wish = self.run.rising_level(count.unwrap_or(USUAL_RISE));
            let Some(pair) = self.run.next(&mut self.pool, &mut self.calendars, Some(wish))? else { break };
            self.ready.push_back(self.pool.solver.solve(pair)?);
        }
        self.ready.make_contiguous().sort_by_key(|answer| answer.points);
        Ok(())
    }

    fn puzzle(&self, answer: &Answer) -> Result<Puzzle> {
        let Criteria { index, clues, .. } = &self.pool.criteria;
        let ladder: Vec<String> =
            answer.ladder.iter().map(|&id| index.text(id).map(String::from)).collect::<Result<_>>()?;
        let steps = answer.steps();
        let clues = clues.as_ref().map(|clues| {
            ladder[1..steps].iter().map(|word| clues.get(word).unwrap_or_default().to_owned()).collect()
        });
        Ok(Puzzle {
            from: ladder[0].clone(),
            to: ladder[steps].clone(),
            steps,
            ladder,
            solutions: answer.solutions,
            difficulty: Difficulty::of(answer.points),
            clues,
            date: self.run.date.map(|date| date.to_string()),
            fair: None,
            seed: self.run.seed,
        })
    }
}

/// Short enough to type, exact as a JSON number, and not a date.
fn random_seed() -> Result<u64> {
    loop {
        let seed = getrandom::u32().map_err(|error| std::io::Error::other(error.to_string()))?.into();
        if date_of(seed).is_none() {
            return Ok(seed);
        }
    }
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        self.pool.clock.restart();
        let is_own = self.pool.criteria.options.has_own_pairs();
        let item = if is_own { self.next_own_pair() } else { self.next_chosen().transpose() };
        self.has_ended = match &item {
            Some(Ok(_)) => false,
            Some(Err(error)) => !(is_own && error.is_no()),
            None => true,
        };
        item
    }
}

impl std::fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Puzzles")
            .field("options", &self.pool.criteria.options)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
