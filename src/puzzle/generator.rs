//! The iterator over puzzles.

use std::collections::VecDeque;
use std::sync::Arc;

use super::calendar::{Calendar, FIRST_STORED_SHUFFLE};
use super::criteria::Criteria;
use super::dates::{date_of, days_after, seed_of};
use super::files::PuzzleRow;
use super::history::History;
use super::options::PuzzleOptions;
use super::shuffled::{is_in_order, is_middle_of, shuffle};
use super::{Puzzle, advice, own_pairs};
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::puzzle::choosing::sequence::Sequence;
use crate::puzzle::choosing::target::Target;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::util::sort::sort_by_key;

/// A run with no count rises over so many puzzles, and then starts again from easy.
const USUAL_RISE: usize = 9;

/// An iterator over fair puzzles, in an order that the seed decides.
///
/// No pair comes twice. While it can be avoided, no end word comes twice, no two ladders share three words, and few
/// clues come again. After the last puzzle that exists comes an [`Error::NoSuchPuzzle`](crate::Error::NoSuchPuzzle) that says which option to loosen. It ends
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
    /// It is made on first use, and serves all the days.
    calendar: Option<Calendar>,
    seed: u64,
    run: Run,
    /// The days begun.
    days: usize,
    /// The user's own puzzles that are still to come.
    own: std::vec::IntoIter<PuzzleRow>,
    /// Puzzles that have been chosen and not yet given.
    ready: VecDeque<Arc<Answer>>,
    has_ended: bool,
}

/// The puzzles of one seed: those of the calendar if the seed is a date, and then all the others.
struct Run {
    seed: u64,
    chosen: usize,
    scheduled: VecDeque<Arc<Answer>>,
    sequence: Sequence,
}

impl Run {
    fn new(seed: u64, has_clues: bool) -> Self {
        let mut sequence = Sequence::new(seed);
        if has_clues {
            sequence.history = History::counting_clues();
        }
        Self { seed, chosen: 0, scheduled: VecDeque::new(), sequence }
    }
}

impl Puzzles {
    /// Fails if the options contradict each other, or if `from` or `to` is not in the list.
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Self> {
        let (index, mut options) = (index.annotated()?, options.with_implied());
        let (mut own, notes) = own_pairs::read(index, &mut options)?;
        own.truncate(options.count.unwrap_or(usize::MAX));
        Self::start(index, options, own, notes)
    }

    /// For options with no file of pairs. A program that calls only this, as a static site does, links no reader of files.
    pub(crate) fn chosen(index: &Index, options: &PuzzleOptions) -> Result<Self> {
        Self::start(index.annotated()?, options.with_implied(), Vec::new(), Vec::new())
    }

    fn start(
        index: &Index,
        options: PuzzleOptions,
        own: Vec<PuzzleRow>,
        notes: Vec<Message>,
    ) -> Result<Self> {
        let has_given_ends = options.has_own_pairs() || options.from.is_some() && options.to.is_some();
        let seed = match options.seed {
            Some(seed) => seed,
            // Given ends have the same answer every time, as they do without detours.
            None if options.detours && has_given_ends => 0,
            None => random_seed()?,
        };
        let options = PuzzleOptions { seed: Some(seed), ..options };
        let mut pool = Pool::new(Criteria::new(index, &options)?)?;
        pool.criteria.notes.extend(notes);
        advice::note_barren_words(&mut pool)?;
        Ok(Self {
            pool,
            calendar: None,
            seed,
            run: Run::new(seed, options.clues),
            days: 1,
            own: own.into_iter(),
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
        let row = self.own.next()?;
        let puzzle = own_pairs::answer(&mut self.pool, &row).and_then(|answer| self.puzzle(&answer));
        Some(puzzle.and_then(|mut puzzle| {
            let clues = puzzle.clues.iter_mut().flatten().zip(row.clues);
            clues.filter(|(_, own)| !own.is_empty()).for_each(|(clue, own)| *clue = own);
            // An order that no longer suits an edited ladder is made again.
            if let Some(order) = &mut puzzle.shuffled
                && is_middle_of(&puzzle.ladder, &row.shuffled)
                && !is_in_order(&puzzle.ladder, &row.shuffled)
            {
                *order = row.shuffled;
            }
            let has_own_end_clues = puzzle.shuffled.is_some() && row.end_clues.iter().all(Option::is_some);
            let link = row.link.or(puzzle.link.filter(|_| !has_own_end_clues));
            let (date, seed) = (row.date.or(puzzle.date), row.seed.unwrap_or(puzzle.seed));
            self.with_end_clues(Puzzle { link, date, seed, ..puzzle }, row.end_clues)
                .map_err(|error| own_pairs::at_line(error, row.line))
        }))
    }

    fn next_chosen(&mut self) -> Result<Option<Puzzle>> {
        let PuzzleOptions { count, days, rising, .. } = self.pool.criteria.options;
        let count = count.or(days.and(Some(1)));
        if self.ready.is_empty() {
            if Some(self.run.chosen) == count && !self.begin_next_day() {
                return Ok(None);
            }
            let size = count.unwrap_or(if rising { USUAL_RISE } else { 1 });
            // A run that rises is chosen whole and then sorted.
            let wanted = if rising { size - self.run.chosen % size } else { 1 };
            while self.ready.len() < wanted
                && let Some(answer) = self.choose(size)?
            {
                self.ready.push_back(answer);
            }
            sort_by_key(self.ready.make_contiguous(), |answer| answer.rank());
        }
        match self.ready.pop_front() {
            Some(answer) => self.with_end_clues(self.puzzle(&answer)?, [None, None]).map(Some),
            None => Err(advice::no_such_puzzle(&mut self.pool, self.run.chosen)?),
        }
    }

    /// Says whether a further day is wanted.
    fn begin_next_day(&mut self) -> bool {
        let is_wanted = self.run.chosen > 0 && self.days < self.pool.criteria.options.days.unwrap_or(1);
        let Some(date) = date_of(self.run.seed).filter(|_| is_wanted).and_then(|date| days_after(date, 1))
        else {
            return false;
        };
        self.run = Run::new(seed_of(date), self.pool.criteria.options.clues);
        self.calendar.take_if(|_| date == FIRST_STORED_SHUFFLE);
        self.days += 1;
        true
    }

    /// The next of a run of `size` puzzles, if any is left. Where none exists at all, it loosens the defaults.
    fn choose(&mut self, size: usize) -> Result<Option<Arc<Answer>>> {
        let Self { pool, calendar, run, .. } = self;
        loop {
            if let Some(date) = date_of(run.seed).filter(|_| run.chosen == 0) {
                let calendar = match calendar {
                    Some(calendar) => calendar,
                    None => calendar.insert(Calendar::new(pool, size, date)?),
                };
                run.scheduled = calendar.puzzles(pool, date)?.into();
            }
            let answer = match run.scheduled.pop_front() {
                Some(answer) => Some(answer),
                None => run.sequence.next(pool, Target::in_run(&pool.criteria, run.chosen, size))?,
            };
            if let Some(answer) = answer {
                run.sequence.history.add(&answer.ladder);
                run.chosen += 1;
                return Ok(Some(answer));
            }
            if run.chosen > 0 || !pool.loosen_default()? {
                return Ok(None);
            }
            (*calendar, *run) = (None, Run::new(run.seed, pool.criteria.options.clues));
        }
    }

    fn puzzle(&self, answer: &Answer) -> Result<Puzzle> {
        let Criteria { index, clues, options, .. } = &self.pool.criteria;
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
            shuffled: options.shuffled.then(|| shuffle(&ladder)),
            link: index.link(&ladder[0], &ladder[steps]).map(String::from),
            from_clue: None,
            to_clue: None,
            ladder,
            solutions: answer.solutions,
            difficulty: answer.difficulty(),
            clues,
            date: date_of(self.run.seed).map(|date| date.to_string()),
            fair: (options.detours || options.has_own_pairs() || !answer.is_fair()).then(|| answer.is_fair()),
            seed: self.run.seed,
        })
    }

    /// Gives the ends of a shuffled puzzle their clues, if they have no link. The user's `own` come first.
    fn with_end_clues(&self, puzzle: Puzzle, [own_from, own_to]: [Option<String>; 2]) -> Result<Puzzle> {
        let clues = self.pool.criteria.clues.as_ref();
        let Some(clues) = clues.filter(|_| puzzle.shuffled.is_some() && puzzle.link.is_none()) else {
            return Ok(puzzle);
        };
        let clue = |word: &str, own: Option<String>| {
            own.or_else(|| clues.get(word).map(String::from)).map(Some).ok_or_else(|| {
                Error::NoSuchPuzzle(message!(
                    "no-clue",
                    "\"{word}\" has no clue; give it one in {--clues-file}",
                    word
                ))
            })
        };
        Ok(Puzzle { from_clue: clue(&puzzle.from, own_from)?, to_clue: clue(&puzzle.to, own_to)?, ..puzzle })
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
