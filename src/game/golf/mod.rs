//! The rules of word golf.

mod mode;
mod score;
mod state;
mod view;

use super::deal::Deal;
use super::search::clued_way;
use super::{GameStatus, Outcome};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::puzzle::clues::Clues;
use crate::puzzle::{Puzzle, PuzzleOptions};
use crate::rule::check_typed_length;
use crate::search::{Ladder, Minimize, SearchOptions, Searcher, Verdict};
use crate::span::Span;
use crate::vocabulary::Vocabulary;
use crate::word::letter_count;
pub use mode::Mode;
pub use score::Score;
pub use state::{GolfAction, GolfState};
pub use view::{GolfHint, GolfView};

const ROUND_IS_OVER: &str = "the round is over";

/// One round of word golf: par is the fewest steps, and each move is a stroke.
///
/// ```
/// use changeling::{Golf, Index, Rule, SearchOptions, Stroke};
///
/// let mut round = Golf::new(&Index::english(Rule::CHANGE1)?, "lead", "gold", &SearchOptions::default())?;
/// assert!(matches!(round.play("gold")?, Stroke::Refused { .. }));
/// while let Some(word) = round.hint()? {
///     round.play(&word)?;
/// }
/// assert_eq!(round.score().expect("the round is over").to_string(), "par (3 strokes, par 3)");
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Debug)]
pub struct Golf {
    state: GolfState,
    searcher: Searcher,
    /// For a player who has strayed where the round's vocabulary has no way on.
    wider: Searcher,
    clues: Clues,
    best: Ladder,
}

/// What came of playing a word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// The word is on the ladder.
    Played,
    /// The word is the last one, and the round is over.
    Holed,
    /// The word was refused, and cost nothing.
    #[non_exhaustive]
    Refused {
        /// Why, for the player.
        message: String,
    },
}

impl Golf {
    /// Starts a round. The options decide par and hints. A player may use any listed word of their `length`.
    ///
    /// `steps`, `via`, `minimize` and `free_ends` are refused, as are ends of another length.
    pub fn new(index: &Index, from: &str, to: &str, options: &SearchOptions) -> Result<Self> {
        let index = index.annotated()?;
        let SearchOptions { steps, ref via, minimize, free_ends, length, .. } = *options;
        if steps.is_some() || !via.is_empty() || minimize != Minimize::Steps || free_ends {
            return Err(Error::bad_option("golf takes none of steps, via, minimize and free-ends"));
        }
        let (from, to) = (index.normalize_typed(from)?, index.normalize_typed(to)?);
        if let Some(why) = wrong_length(&from, length).or_else(|| wrong_length(&to, length)) {
            return Err(Error::bad_option(why));
        }
        let mut searcher = Searcher::new(index, options)?;
        let best = searcher.ladder(&from, &to)?;
        if best.steps() == 0 {
            return Err(Error::bad_option("the two words are the same, which leaves nothing to play"));
        }
        Ok(Self {
            state: GolfState {
                rule: Some(index.rule()),
                ladder: vec![from.into_owned()],
                to: to.into_owned(),
                vocabulary: options.vocabulary,
                length,
                spelling: options.spelling,
                allow_offensive: options.allow_offensive,
                avoid: options.avoid.clone(),
                ..GolfState::default()
            },
            searcher,
            wider: Searcher::new(index, &SearchOptions { vocabulary: None, ..options.clone() })?,
            clues: Clues::built_in(index),
            best,
        })
    }

    /// Starts a round on a puzzle that was made with these options. Par is the puzzle's steps.
    pub fn of_puzzle(index: &Index, puzzle: &Puzzle, options: &PuzzleOptions) -> Result<Self> {
        let PuzzleOptions { vocabulary, accept, length, spelling, allow_offensive, .. } = *options;
        // Any vocabulary from the answer's up to the accepted one gives the same steps.
        let vocabulary = Some(Vocabulary::Standard.min(accept).max(vocabulary));
        let search =
            SearchOptions { vocabulary, length, spelling, allow_offensive, ..SearchOptions::default() };
        Ok(Self::new(index, &puzzle.from, &puzzle.to, &search)?.with_clues(options))
    }

    /// Takes its clues from these options. If they ask for [clues](PuzzleOptions::clues), the view always has that
    /// of a best next word, which is no hint. A saved round keeps only the built-in clues.
    #[doc(hidden)]
    pub fn with_clues(mut self, options: &PuzzleOptions) -> Self {
        self.clues = Clues::new(self.searcher.index(), options);
        self.state.clues = options.clues;
        self
    }

    /// Starts a random round, a day's round, or one between given words.
    #[doc(hidden)]
    pub fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        let (index, mode) = (index.annotated()?, deal.mode.unwrap_or_default());
        if mode != Mode::Classic && mode.rule() != index.rule() {
            return Err(Error::bad_option(format!("{mode} golf is played under the rule {}", mode.rule())));
        }
        let options =
            SearchOptions { length: mode.length(), spelling: deal.spelling, ..SearchOptions::default() };
        let round = match deal.ends()? {
            Some((from, to)) => Self::new(index, from, to, &options)?,
            None => {
                // Golf takes rare words too, so they may beat par where no puzzle is fair against them.
                let puzzle = deal.puzzle(index)?.puzzle;
                Self::new(index, &puzzle.from, &puzzle.to, &options)?
            }
        };
        Ok(round.with_clues(&PuzzleOptions { clues: deal.clues, ..PuzzleOptions::default() }))
    }

    /// Takes up a saved round. It fails if the index does not have the round's rule and words.
    #[doc(hidden)]
    pub fn resume(index: &Index, state: &GolfState) -> Result<Self> {
        if state.rule() != index.rule() {
            return Err(Error::bad_option(format!("this round is played under the rule {}", state.rule())));
        }
        if let Verdict::Invalid { message, .. } = index.verify(&state.ladder)? {
            return Err(Error::bad_option(message));
        }
        let round = Self::new(index, &state.ladder[0], &state.to, &state.search_options())?;
        let ladder = state.ladder.iter().map(|word| index.normalize(word).into_owned()).collect();
        let state = GolfState { ladder, to: round.state.to.clone(), ..state.clone() };
        Ok(Self { state, ..round })
    }

    /// What to save, for [`Self::resume`].
    #[doc(hidden)]
    pub fn state(&self) -> &GolfState {
        &self.state
    }

    /// Does what the player asks, or says why not. A round that is over takes no more actions.
    #[doc(hidden)]
    pub fn apply(&mut self, action: &GolfAction) -> Result<Outcome> {
        if self.status() != GameStatus::Playing {
            return Ok(Outcome::refused(ROUND_IS_OVER));
        }
        match action {
            GolfAction::Play(word) => {
                if let Stroke::Refused { message } = self.play(word)? {
                    return Ok(Outcome::Refused { message });
                }
            }
            GolfAction::Hint => {
                let Some(word) = self.best_next_word()? else {
                    return Ok(Outcome::refused("there is no way on from here; take back a move"));
                };
                let is_clue_news = !self.state.clues && !self.state.hinted.contains(&word);
                if !is_clue_news || self.clue_of(&word).is_none() {
                    self.state.revealed.insert(word.clone());
                }
                self.state.hinted.insert(word);
            }
            GolfAction::Undo => {
                if !self.undo() {
                    return Ok(Outcome::refused("there is no move to take back"));
                }
            }
            GolfAction::GiveUp => self.state.gave_up = true,
        }
        Ok(Outcome::Accepted)
    }

    /// A best ladder. Its steps are par.
    pub fn best(&self) -> &Ladder {
        &self.best
    }

    /// The word to reach.
    pub fn to(&self) -> &str {
        &self.state.to
    }

    /// The player's ladder so far, from the first word.
    pub fn ladder(&self) -> &[String] {
        &self.state.ladder
    }

    /// How many hints were taken. Hints at one word count once.
    pub fn hints_taken(&self) -> usize {
        self.state.hinted.len()
    }

    /// The score, once the last word is reached.
    pub fn score(&self) -> Option<Score> {
        let strokes = self.state.ladder.len() - 1;
        (self.status() == GameStatus::Solved).then(|| Score { strokes, par: self.best.steps() })
    }

    /// Tries a word as the next move.
    pub fn play(&mut self, typed: &str) -> Result<Stroke> {
        let index = self.searcher.index();
        let word = index.normalize(typed);
        let refusal = if self.status() != GameStatus::Playing {
            ROUND_IS_OVER.into()
        } else if let Err(too_long) = check_typed_length(typed) {
            too_long.to_string()
        } else if word == self.here() {
            format!("you are on \"{word}\" already")
        } else if let Verdict::Invalid { message, .. } = index.verify(&[self.here(), &word])? {
            message
        } else if let Some(why) = wrong_length(&word, self.state.length) {
            why
        } else {
            self.state.ladder.push(word.into_owned());
            return Ok(if self.score().is_some() { Stroke::Holed } else { Stroke::Played });
        };
        Ok(Stroke::Refused { message: refusal })
    }

    /// Takes back the last move and its stroke, and says whether it did. A round that was given up stays as it is.
    pub fn undo(&mut self) -> bool {
        !self.state.gave_up && self.state.ladder.len() > 1 && self.state.ladder.pop().is_some()
    }

    /// A best next word from where the player stands, which counts as a hint. `None` once the round is over,
    /// or where the only way on is back.
    pub fn hint(&mut self) -> Result<Option<String>> {
        let next = self.best_next_word()?;
        if let Some(word) = &next {
            self.state.hinted.insert(word.clone());
            self.state.revealed.insert(word.clone());
        }
        Ok(next)
    }

    /// The words that can be played next, less rare and offensive ones, in code-point order.
    pub fn moves(&self) -> Result<Vec<String>> {
        let mut moves = self.searcher.neighbors(self.here())?.neighbors;
        // Par may rest on a rare word, or the last word be one.
        let needed = self.best.words().filter(|word| self.searcher.index().joins(self.here(), word));
        moves.extend(needed.map(String::from));
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    fn status(&self) -> GameStatus {
        if self.state.gave_up {
            GameStatus::GaveUp
        } else if self.here() == self.state.to {
            GameStatus::Solved
        } else {
            GameStatus::Playing
        }
    }

    fn here(&self) -> &str {
        &self.state.ladder[self.state.ladder.len() - 1]
    }

    /// The last word is on show, and needs no clue.
    fn clue_of(&self, word: &str) -> Option<&str> {
        self.clues.get(word).filter(|_| word != self.state.to)
    }

    /// The next word of a shortest way on: one with clues all along if it can be, or else with a clue next.
    fn best_next_word(&mut self) -> Result<Option<String>> {
        if self.status() != GameStatus::Playing {
            return Ok(None);
        }
        let (here, to) = (self.here().to_owned(), &self.state.to);
        for searcher in [&mut self.searcher, &mut self.wider] {
            for clued_rungs in [usize::MAX, 1, 0] {
                if let Some(ladder) = clued_way(searcher, &self.clues, [&here, to], clued_rungs)? {
                    return Ok(ladder.words().nth(1).map(String::from));
                }
            }
        }
        Ok(None)
    }
}

fn wrong_length(word: &str, length: Option<Span>) -> Option<String> {
    let length = length.filter(|length| !length.contains(letter_count(word)))?;
    Some(format!("this round takes only words of {length} letters, which \"{word}\" is not"))
}
