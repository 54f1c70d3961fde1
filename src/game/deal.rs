//! Choosing the two ends of a game.

use serde::Deserialize;

use super::as_text;
use super::golf::Mode;
use super::sizes::BoardSize;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::message::{counted, legacy, option};
use crate::puzzle::{Puzzle, PuzzleOptions, Puzzles};
use crate::span::Span;
use crate::vocabulary::{Dialect, Vocabulary};
use crate::watch::Watcher;

/// The most puzzles that are passed over because their last word was seen.
const MOST_PASSED_OVER: usize = 50;
const EASY_STEPS: Span = Span { least: 3, most: 4 };

/// Which game to deal, for [`Golf::deal`](crate::Golf::deal) and [`Board::deal`](crate::Board::deal). The default
/// is a random one, of a size that the list has.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Deal {
    /// The first word.
    pub from: Option<String>,
    /// The last word. It needs `from`, and then nothing is left to chance.
    pub to: Option<String>,
    /// The daily puzzle of this day, as `YYYY-MM-DD`. Golf, the board and the board with clues each have their own.
    pub date: Option<String>,
    /// The same seed and words give the same game.
    pub seed: Option<u64>,
    /// The letters of the two ends.
    pub letters: Option<usize>,
    /// The rungs of the answer, with its ends. A board between two given ends may have more than it needs.
    pub rungs: Option<usize>,
    /// For golf. The index must have its [rule](Mode::rule), unless it is classic.
    #[serde(with = "as_text")]
    pub mode: Option<Mode>,
    /// A short answer in `basic` words.
    pub easy: bool,
    /// The answer and the hints keep to this spelling.
    #[serde(with = "as_text")]
    pub spelling: Option<Dialect>,
    /// Play with clues. On a board, each rung then takes only the word of its clue.
    pub clues: bool,
    /// For a board with two given ends: it takes only `common` words.
    pub everyday: bool,
    /// Last words to pass over, while there are others.
    pub seen: Vec<String>,
    /// Is called now and then during a long search, and may stop it.
    #[serde(skip)]
    pub watcher: Watcher,
}

/// A puzzle, and the words among which it is fair.
pub(super) struct Dealt {
    pub puzzle: Puzzle,
    pub accept: Vocabulary,
}

impl Deal {
    /// The two ends, if both are given.
    pub(super) fn ends(&self) -> Result<Option<(&str, &str)>> {
        match (&self.from, &self.to) {
            (Some(from), Some(to)) => Ok(Some((from, to))),
            (None, Some(_)) => Err(Error::bad_option("a last word needs a first word")),
            (_, None) => Ok(None),
        }
    }

    /// The first puzzle that fits. It is fair against all words if any is, and otherwise against fewer.
    pub(super) fn puzzle(&self, index: &Index) -> Result<Dealt> {
        use Vocabulary::{All, Basic, Common};

        let mut options = self.puzzle_options()?;
        let mut attempts = vec![(options.vocabulary, All), (options.vocabulary, Common)];
        if self.easy {
            attempts.push((Basic, Basic));
        } else if !index.header().is_built_in {
            // The commonest words of a user's list may not link up by themselves.
            attempts.push((All, All));
        }
        for (vocabulary, accept) in attempts {
            (options.vocabulary, options.accept) = (vocabulary, accept);
            if let Some(puzzle) = self.first_unseen(index, &options)? {
                return Ok(Dealt { puzzle, accept });
            }
        }
        let is_size_open = self.from.is_none() && self.letters.is_none() && self.rungs.is_none();
        if !is_size_open || self.mode.is_some_and(|mode| mode != Mode::Classic) {
            return Err(self.nothing_fits(index));
        }
        let (letters, rungs) = BoardSize::usual(&BoardSize::all(index, All)?)
            .ok_or_else(|| Error::no_such_puzzle("the words of this list do not link up into ladders"))?;
        Self { letters: Some(letters), rungs: Some(rungs), ..self.clone() }.puzzle(index)
    }

    fn puzzle_options(&self) -> Result<PuzzleOptions> {
        let mut options = PuzzleOptions {
            from: self.from.clone(),
            end_length: self.letters.filter(|_| self.from.is_none()).map(Span::from),
            steps: self.rungs.map(|rungs| rungs.saturating_sub(1).into()),
            spelling: self.spelling,
            clues: self.clues,
            seed: self.seed,
            watcher: self.watcher.clone(),
            ..PuzzleOptions::default()
        };
        self.mode.unwrap_or_default().apply_to(&mut options);
        if self.easy {
            options.vocabulary = Vocabulary::Basic;
            options.steps = options.steps.or(Some(EASY_STEPS));
        }
        if let Some(date) = &self.date {
            options.set("date", date)?;
        }
        Ok(options)
    }

    fn first_unseen(&self, index: &Index, options: &PuzzleOptions) -> Result<Option<Puzzle>> {
        let mut first = None;
        for puzzle in Puzzles::new(index, options)?.take(MOST_PASSED_OVER) {
            match puzzle {
                Ok(puzzle) if puzzle.steps < 2 => {}
                Ok(puzzle) if self.seen.contains(&puzzle.to) => first = first.or(Some(puzzle)),
                Ok(puzzle) => return Ok(Some(puzzle)),
                Err(error) if error.is_no() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(first)
    }

    fn nothing_fits(&self, index: &Index) -> Error {
        let kind = if self.easy { "easy puzzle" } else { "puzzle" };
        let start = match (&self.from, self.letters) {
            (Some(from), _) => format!(" from \"{}\"", index.normalize(from)),
            (None, Some(letters)) => format!(" with words of {}", counted(letters, "letter")),
            (None, None) => String::new(),
        };
        let size = self.rungs.map_or_else(String::new, |rungs| format!(" that needs exactly {rungs} rungs"));
        let cause = format!("there is no {kind}{start}{size}");
        if self.easy {
            return Error::no_such_puzzle(legacy![cause; "try ", option("easy").set_to(false)]);
        }
        Error::no_such_puzzle(cause)
    }
}
