//! The rules of the board: two ends, and a fixed number of rungs to fill in any order.

mod chain;
mod deal;
mod hint;
mod place;
mod view;

use serde::{Deserialize, Serialize};

use super::deal::{Deal, most_letters};
use super::interface::Game;
use super::outcome::{GameStatus, Outcome};
use super::search::{searcher, word_sets};
use super::site_words::{ClueTable, SiteWords, avoiding};
use super::sizes::{RUNGS, check_rungs};
use super::variant::Variant;
use crate::error::message::{Message, message};
use crate::error::{Error, Result, unless_no};
use crate::index::Index;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::puzzle::clue_style::ClueStyle;
use crate::puzzle::clues::Clues;
use crate::search::Ladder;
use chain::longest_chain;
pub use view::{BoardRow, BoardView, ChoiceGroup};

/// A ladder to fill in. Any valid ladder wins, unless it is played with [clues](crate::Deal::clues).
///
/// ```
/// use changeling::{Board, BoardAction, Deal, GameStatus, Index, Rule};
///
/// let mut deal = Deal::default();
/// (deal.from, deal.to) = (Some("lead".into()), Some("gold".into()));
/// let mut board = Board::deal(&Index::english(Rule::CHANGE1)?, &deal)?;
/// board.apply(&BoardAction::Place { rung: 2, word: "goad".into() })?;
/// board.apply(&BoardAction::Place { rung: 1, word: "load".into() })?;
/// assert_eq!(board.view()?.status, GameStatus::Solved);
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    index: Index,
    state: BoardState,
    clues: Clues,
    /// A ladder that fits the board, in the most ordinary words that do.
    solution: Vec<String>,
}

/// A board, to be saved and given to [`Board::resume`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct BoardState {
    /// From the top. An empty rung is an empty string.
    rungs: Vec<String>,
    /// Only `common` words count, because no puzzle of this size is fair against all words.
    everyday: bool,
    spelling: Option<Dialect>,
    /// With clues, the one ladder that wins.
    answer: Option<Vec<String>>,
    /// Without clues, the solution when the board was dealt, for if one of its words leaves the list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solution: Vec<String>,
    /// The words that were hinted at, each with its rung. Each word counts once.
    hinted: Vec<(usize, String)>,
    gave_up: bool,
    /// The clues that came with the deal, and with an answer all of its clues that are not built in.
    #[serde(skip_serializing_if = "ClueTable::is_empty")]
    own_clues: ClueTable,
    #[serde(skip_serializing_if = "ClueStyle::is_plain")]
    clue_style: ClueStyle,
    /// The link that came with the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    avoid: Vec<String>,
}

/// What a player can do on a board. Rungs are counted from 0 at the top.
///
/// As JSON it is `{"kind":"place","rung":1,"word":"load"}`, `{"kind":"hint"}`, `{"kind":"give-up"}` and so on.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BoardAction {
    /// Put a word on a rung.
    Place {
        /// A rung between the ends.
        rung: usize,
        /// An empty word clears the rung.
        word: String,
    },
    /// Show the clue of a word that leads on. If it has none, or the player has seen it, fill the word in.
    Hint {
        /// With clues, the empty rung to fill. The default is the highest.
        #[serde(default)]
        rung: Option<usize>,
    },
    /// End the game, and show a solution.
    GiveUp,
    /// Clear the rungs. Hints still count, unless the game was over.
    Restart,
}

impl Game for Board {
    const DEAL_REQUEST: &str = "deal-board";
    const TURN_REQUEST: &str = "board";
    const ACTIONS_TYPE: &str = "replies.BoardAction[]";
    const VARIANTS: &[Variant] = &[
        Variant { name: "ladder", series: 1, is_shuffled: false, needs_clues: false, uses_only_ends: true },
        Variant { name: "clues", series: 2, is_shuffled: false, needs_clues: true, uses_only_ends: false },
    ];

    type State = BoardState;
    type Action = BoardAction;
    type View = BoardView;

    fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        Self::deal(index, deal)
    }

    fn words(state: &BoardState) -> impl Iterator<Item = &str> {
        state
            .rungs
            .iter()
            .chain(state.answer.iter().flatten())
            .map(String::as_str)
            .filter(|word| !word.is_empty())
    }

    fn resume_on_site(index: &Index, state: &BoardState, site: &SiteWords) -> Result<Self> {
        let index = index.annotated()?;
        check_rungs(state.rungs.len(), RUNGS)?;
        let mut state = state.clone();
        for word in state.rungs.iter_mut().filter(|word| !word.is_empty()) {
            *word = index.normalize_typed(word)?.into_owned();
        }
        let clues = site.clues(index, &state.own_clues).in_style(state.clue_style);
        let filtered = avoiding(&site.filtered(index)?, &state.avoid)?;
        let mut board = Self { index: filtered, state, clues, solution: Vec::new() };
        let mut solution = board.solve()?;
        if solution.is_none() && !site.avoid.is_empty() {
            // A game goes on even if the site has since come to avoid a word that it needs.
            board.index = avoiding(index, &board.state.avoid)?;
            solution = board.solve()?;
        }
        let solution = solution.or_else(|| board.saved_solution());
        board.solution = solution.ok_or_else(|| Error::NoSuchPuzzle(no_ladder_fits()))?;
        Ok(board)
    }

    fn apply(&mut self, action: &BoardAction) -> Result<Outcome> {
        self.apply(action)
    }

    fn longest_word_of_deal(index: &Index, deal: &Deal) -> Option<usize> {
        deal.longest_word(index, Self::variant(deal))
    }

    /// A word of another length than the board's is refused before it is looked up.
    fn longest_word_of_turn(index: &Index, state: &BoardState, _actions: &[BoardAction]) -> Option<usize> {
        most_letters(index, state.rungs.iter().chain(state.answer.iter().flatten()))
    }

    fn into_parts(self) -> Result<(BoardState, BoardView)> {
        let view = self.view()?;
        Ok((self.state, view))
    }
}

impl Board {
    /// Resumes a saved board. It fails if the index lacks its words, or has no ladder that fits it.
    pub fn resume(index: &Index, state: &BoardState) -> Result<Self> {
        Self::check_words(index, state, false)?;
        Self::resume_on_site(index, state, &SiteWords::default())
    }

    /// What to save, for [`Self::resume`].
    pub fn state(&self) -> &BoardState {
        &self.state
    }

    /// Does what the player asks, or says why not. A game that is over can only be restarted.
    pub fn apply(&mut self, action: &BoardAction) -> Result<Outcome> {
        let is_over = self.status() != GameStatus::Playing;
        match *action {
            BoardAction::Restart => self.restart(is_over),
            _ if is_over => return Ok(Outcome::game_over()),
            BoardAction::Place { rung, ref word } => return Ok(self.place(rung, word)),
            BoardAction::Hint { rung } => return self.hint(rung),
            BoardAction::GiveUp => self.state.gave_up = true,
        }
        Ok(Outcome::Accepted)
    }

    fn restart(&mut self, is_over: bool) {
        let bottom = self.state.rungs.len() - 1;
        self.state.rungs[1..bottom].fill(String::new());
        self.state.gave_up = false;
        if is_over {
            self.state.hinted.clear();
        }
    }

    fn status(&self) -> GameStatus {
        if self.state.gave_up {
            GameStatus::GaveUp
        } else if self.winning_rungs().is_some() {
            GameStatus::Solved
        } else {
            GameStatus::Playing
        }
    }

    /// The rungs that make a ladder from end to end, if any do. It may leave out some, where rare words are shorter.
    fn winning_rungs(&self) -> Option<Vec<usize>> {
        let filled = self.filled();
        if self.state.answer.is_some() {
            return (filled.len() == self.state.rungs.len()).then_some(filled);
        }
        longest_chain(&filled, |upper, lower| self.joins(upper, lower))
    }

    fn solve(&self) -> Result<Option<Vec<String>>> {
        if let Some(answer) = &self.state.answer {
            let rungs = &self.state.rungs;
            let agrees = answer.len() == rungs.len()
                && rungs.iter().zip(answer).all(|(word, right)| word.is_empty() || word == right);
            let has_ends = !self.top().is_empty() && !self.bottom().is_empty();
            let is_sound = self.index.verify_moves(answer)?.is_valid();
            return Ok((agrees && has_ends && is_sound).then(|| answer.clone()));
        }
        for (vocabulary, sensitive) in word_sets(self.vocabularies()) {
            let mut searcher =
                searcher(&self.index, vocabulary, self.state.spelling)?.allow_sensitive(sensitive);
            let found = unless_no(searcher.ladder(self.top(), self.bottom()))?;
            if let Some(ladder) = found.filter(|ladder| (1..self.state.rungs.len()).contains(&ladder.steps()))
            {
                return Ok(Some(ladder.words().map(String::from).collect()));
            }
        }
        Ok(None)
    }

    /// For a board that the list can no longer fill: the solution that it was dealt with, or the ladder that won it.
    fn saved_solution(&self) -> Option<Vec<String>> {
        let BoardState { rungs, solution, answer: None, .. } = &self.state else { return None };
        let fits = Ladder::of_saved(&self.index, solution).is_some()
            && solution.len() <= rungs.len()
            && [solution.first(), solution.last()] == [rungs.first(), rungs.last()];
        if fits {
            return Some(solution.clone());
        }
        let has_ends = !self.top().is_empty() && !self.bottom().is_empty() && self.top() != self.bottom();
        Some(self.winning_rungs().filter(|_| has_ends)?.into_iter().map(|rung| rungs[rung].clone()).collect())
    }

    /// The vocabularies that the board accepts, the most ordinary first.
    fn vocabularies(&self) -> &'static [Vocabulary] {
        use Vocabulary::{All, Basic, Common, Standard};
        if self.state.everyday { &[Basic, Common] } else { &[Basic, Common, Standard, All] }
    }

    fn top(&self) -> &str {
        &self.state.rungs[0]
    }

    fn bottom(&self) -> &str {
        &self.state.rungs[self.state.rungs.len() - 1]
    }

    fn is_inside(&self, rung: usize) -> bool {
        (1..self.state.rungs.len() - 1).contains(&rung)
    }

    fn filled(&self) -> Vec<usize> {
        (0..self.state.rungs.len()).filter(|&rung| !self.state.rungs[rung].is_empty()).collect()
    }

    /// The words just above and below a rung between the ends.
    fn beside(&self, rung: usize) -> impl Iterator<Item = &str> {
        [rung - 1, rung + 1]
            .into_iter()
            .map(|side| self.state.rungs[side].as_str())
            .filter(|word| !word.is_empty())
    }

    fn joins(&self, upper: usize, lower: usize) -> bool {
        let [upper, lower] = [&self.state.rungs[upper], &self.state.rungs[lower]];
        !upper.is_empty() && !lower.is_empty() && self.index.joins(upper, lower)
    }
}

fn no_ladder_fits() -> Message {
    message!("no-ladder-fits", "no ladder fits this board")
}
