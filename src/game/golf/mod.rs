//! The rules of word golf.

mod hint;
mod score;
mod state;
mod view;

use super::deal::{Deal, most_letters};
use super::interface::Game;
use super::mode::wrong_length;
use super::outcome::{GameStatus, Outcome, not_a_move};
use super::search::{inner_words, is_sensitive, least_faulty};
use super::site_words::SiteWords;
use super::variant::Variant;
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::clues::Clues;
use crate::puzzle::phonics::Phonics;
use crate::puzzle::{Puzzle, PuzzleOptions};
use crate::rule::Rule;
use crate::search::{Ladder, Minimize, SearchOptions, Searcher};
pub use score::Score;
use state::no_such_command;
pub use state::{GolfAction, GolfState};
pub use view::{GolfHint, GolfView};

/// One round of word golf: par is the fewest steps, and each move is a stroke.
///
/// ```
/// use changeling::{Golf, GolfAction, Index, Outcome, Rule, SearchOptions};
///
/// let mut round = Golf::new(&Index::english(Rule::CHANGE1)?, "lead", "gold", &SearchOptions::default())?;
/// assert!(matches!(round.apply(&GolfAction::Play("gold".into()))?, Outcome::Refused { .. }));
/// for word in ["load", "goad", "gold"] {
///     round.apply(&GolfAction::Play(word.into()))?;
/// }
/// assert_eq!(round.score().expect("the round is over").to_string(), "par (3 strokes, par 3)");
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Debug)]
pub struct Golf {
    state: GolfState,
    searcher: Searcher,
    /// For hints from a word that no ladder in the round's vocabulary joins to the last one.
    wider: Searcher,
    clues: Clues,
    best: Ladder,
}

impl Golf {
    /// Starts a round. The options decide par and hints. A player may use any listed word of their `length`.
    ///
    /// `steps`, `via`, `minimize` and `free_ends` are refused, as are ends of another length.
    pub fn new(index: &Index, from: &str, to: &str, options: &SearchOptions) -> Result<Self> {
        let SearchOptions { steps, ref via, minimize, free_ends, .. } = *options;
        if steps.is_some() || !via.is_empty() || minimize != Minimize::Steps || free_ends {
            return Err(Error::BadOption(message!(
                "golf-options",
                "golf takes none of {--steps}, {--via}, {--minimize} and {--free-ends}"
            )));
        }
        Self::start(index, [from, to], options, None)
    }

    /// Starts a round whose par is that of `best`, or else of a search.
    fn start(
        index: &Index,
        [from, to]: [&str; 2],
        options: &SearchOptions,
        best: Option<Ladder>,
    ) -> Result<Self> {
        let (index, length) = (index.annotated()?, options.length);
        let (from, to) = (index.normalize_typed(from)?, index.normalize_typed(to)?);
        let misfit = |word| wrong_length(word, index.normalizer().letter_count(word), length);
        if let Some(why) = misfit(&from).or_else(|| misfit(&to)) {
            return Err(Error::BadOption(why));
        }
        let mut searcher = Searcher::new(index, options)?;
        let best = best.map_or_else(|| par_ladder(&mut searcher, [&from, &to], options), Ok)?;
        if best.steps() == 0 {
            return Err(Error::BadOption(message!(
                "same-ends",
                "the two words are the same, which leaves nothing to play"
            )));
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
    ///
    /// If they limit the [letters](PuzzleOptions::using) or the shapes, the round has only those words, and cannot be
    /// [resumed](Self::resume) with that limit.
    pub fn of_puzzle(index: &Index, puzzle: &Puzzle, options: &PuzzleOptions) -> Result<Self> {
        // Any vocabulary from the answer's up to the accepted one gives the same steps.
        let vocabulary = Vocabulary::Standard.min(options.accept).max(options.vocabulary);
        let mut round =
            Self::with_puzzle_options(index, [&puzzle.from, &puzzle.to], Some(vocabulary), options)?;
        round.clues.prefer(puzzle.ladder.iter().skip(1).zip(puzzle.clues.iter().flatten()));
        round.state.link.clone_from(&puzzle.link);
        Ok(round)
    }

    /// Starts a round that leaves out the words that these options do, and has their clues. If they ask for
    /// [clues](PuzzleOptions::clues), the view always has that of a best next word, which is no hint. A saved round
    /// keeps only the built-in clues.
    #[doc(hidden)]
    pub fn with_puzzle_options(
        index: &Index,
        [from, to]: [&str; 2],
        vocabulary: Option<Vocabulary>,
        options: &PuzzleOptions,
    ) -> Result<Self> {
        let PuzzleOptions { length, spelling, allow_offensive, .. } = *options;
        let avoid = options.avoid.clone();
        let search =
            SearchOptions { vocabulary, length, spelling, allow_offensive, avoid, ..Default::default() };
        let index = &Phonics::index_for(index, [from, to], options)?;
        let mut round = Self::new(index, from, to, &search)?;
        round.clues = Clues::new(round.searcher.index(), options);
        (round.state.clues, round.state.clue_style) = (options.clues, options.clue_style);
        Ok(round)
    }

    /// Starts a random round, a day's round, or one between given words.
    #[doc(hidden)]
    pub fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        let (index, mode) = (index.annotated()?, deal.mode.unwrap_or_default());
        mode.check_rule(index.rule())?;
        let puzzle;
        let (from, to) = match deal.ends(index)? {
            Some(ends) => ends,
            None => {
                // Golf takes rare words too, so they may beat par where no puzzle is fair against them.
                puzzle = deal.puzzle(index, Self::variant(deal))?.puzzle;
                (puzzle.from.as_str(), puzzle.to.as_str())
            }
        };
        let (spelling, avoid) = (deal.spelling, deal.avoid.clone());
        let options = SearchOptions { length: mode.length(), spelling, avoid, ..SearchOptions::default() };
        let mut round = Self::new(&deal.site.filtered(index)?, from, to, &options)?;
        round.clues = deal.site.clues(index, &deal.own_clues).in_style(deal.clue_style);
        round.state.clue_style = deal.clue_style;
        round.state.best = round.best.words().map(String::from).collect();
        (round.state.clues, round.state.own_clues) = (deal.clues, deal.own_clues.clone());
        round.state.link.clone_from(&deal.link);
        Ok(round)
    }

    /// Resumes a saved round. It fails if the index does not have the round's rule and words.
    pub fn resume(index: &Index, state: &GolfState) -> Result<Self> {
        Self::check_words(index, state, false)?;
        Self::resume_on_site(index, state, &SiteWords::default())
    }

    /// What to save, for [`Self::resume`].
    pub fn state(&self) -> &GolfState {
        &self.state
    }

    /// Does what the player asks, or says why not. A round that is over can only be restarted.
    pub fn apply(&mut self, action: &GolfAction) -> Result<Outcome> {
        let is_over = self.status() != GameStatus::Playing;
        match action {
            GolfAction::Restart => self.restart(is_over),
            _ if is_over => return Ok(Outcome::game_over()),
            GolfAction::Play(word) => return self.play(word),
            GolfAction::Hint => return self.hint(),
            GolfAction::Undo if self.state.ladder.len() == 1 => {
                return Ok(Outcome::refused(message!("nothing-to-undo", "there is no move to take back")));
            }
            GolfAction::Undo => drop(self.state.ladder.pop()),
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

    /// The words that can be played next, less rare, sensitive and offensive ones, in code-point order.
    pub fn moves(&self) -> Result<Vec<String>> {
        let mut moves = self.searcher.neighbors(self.here())?.neighbors;
        moves.retain(|word| self.state.allow_offensive || !is_sensitive(self.searcher.index(), word));
        // Par may rest on a rare word, or the last word be one.
        let needed = self.best.words().filter(|word| self.searcher.index().joins(self.here(), word));
        moves.extend(needed.map(String::from));
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    fn play(&mut self, typed: &str) -> Result<Outcome> {
        let index = self.searcher.index();
        let word = match index.normalize_typed(typed) {
            Err(too_long @ Error::TooLarge { .. }) => return Ok(Outcome::refused(too_long.message())),
            word => word?,
        };
        let refusal = if word == self.here() {
            Some(message!("already-here", "you are on \"{word}\" already", word))
        } else if let Some(why) = no_such_command(typed.trim()) {
            Some(why)
        } else {
            // The words of par stay in the round even if they have left the list.
            let is_of_par = self.best.words().any(|of_par| of_par == word);
            (if is_of_par { None } else { index.why_unlisted(&word)? })
                .or_else(|| bad_move(index, self.here(), &word))
                .or_else(|| wrong_length(&word, index.normalizer().letter_count(&word), self.state.length))
        };
        if refusal.is_none() {
            self.state.ladder.push(word.into_owned());
        }
        Ok(refusal.map_or(Outcome::Accepted, Outcome::refused))
    }

    fn restart(&mut self, is_over: bool) {
        self.state.ladder.truncate(1);
        self.state.gave_up = false;
        if is_over {
            self.state.hinted.clear();
            self.state.revealed.clear();
        }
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
}

impl Game for Golf {
    const DEAL_REQUEST: &str = "deal-golf";
    const TURN_REQUEST: &str = "golf";
    const ACTIONS_TYPE: &str = "string[]";
    const VARIANTS: &[Variant] =
        &[Variant { name: "golf", series: 0, is_shuffled: false, needs_clues: false, uses_only_ends: true }];

    type State = GolfState;
    type Action = GolfAction;
    type View = GolfView;

    fn rule_of_deal(deal: &Deal) -> Option<Rule> {
        deal.mode.unwrap_or_default().required_rule()
    }

    fn rule_of_state(state: &GolfState) -> Option<Rule> {
        Some(state.rule())
    }

    fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        Self::deal(index, deal)
    }

    fn words(state: &GolfState) -> impl Iterator<Item = &str> {
        state.ladder.iter().chain([&state.to]).map(String::as_str)
    }

    fn resume_on_site(index: &Index, state: &GolfState, site: &SiteWords) -> Result<Self> {
        if state.rule() != index.rule() {
            let rule = state.rule();
            return Err(Error::BadOption(message!(
                "round-needs-rule",
                "this round is played under the rule {rule}",
                rule
            )));
        }
        let mut ladder: Vec<String> = Vec::new();
        for word in &state.ladder {
            let word = index.normalize_typed(word)?;
            if let Some(why) = ladder.last().and_then(|before| bad_move(index, before, &word)) {
                return Err(Error::BadOption(why));
            }
            ladder.push(word.into_owned());
        }
        let Some(from) = ladder.first() else {
            return Err(Error::BadOption(message!("empty-round", "the saved round has no first word")));
        };
        let start =
            |index: &Index, best| Self::start(index, [from, &state.to], &state.search_options(), best);
        let saved = |words: &[String]| {
            Ladder::of_saved(index, words)
                .filter(|_| [words.first(), words.last()] == [Some(from), Some(&state.to)])
        };
        // A round keeps its par when a word of that leaves the list. Rounds of release 2.0 did not save their par.
        let kept = saved(&state.best).filter(|best| best.words().any(|word| index.id(word).is_none()));
        // It also goes on if the site has since come to avoid a word that it needs.
        let round = start(&site.filtered(index)?, kept)
            .or_else(|_| start(index, None))
            .or_else(|_| start(index, saved(&ladder)))?;
        let clues = site.clues(round.searcher.index(), &state.own_clues).in_style(state.clue_style);
        let state = GolfState { ladder, to: round.state.to.clone(), ..state.clone() };
        Ok(Self { state, clues, ..round })
    }

    fn apply(&mut self, action: &GolfAction) -> Result<Outcome> {
        self.apply(action)
    }

    fn longest_word_of_deal(index: &Index, deal: &Deal) -> Option<usize> {
        deal.longest_word(index, Self::variant(deal))
    }

    /// A word that is not listed is refused with suggestions, which may be longer than it is.
    fn longest_word_of_turn(index: &Index, state: &GolfState, actions: &[GolfAction]) -> Option<usize> {
        let suggested = actions.iter().filter_map(|action| match action {
            GolfAction::Play(typed) if index.word(typed).is_none() => {
                Some(index.longest_suggestion(&index.normalize(typed)))
            }
            _ => None,
        });
        suggested.chain(most_letters(index, state.ladder.iter().chain([&state.to]))).max()
    }

    fn into_parts(mut self) -> Result<(GolfState, GolfView)> {
        let view = self.view()?;
        Ok((self.state, view))
    }
}

/// The best ladder, or one as short that has no sensitive word if that one has.
fn par_ladder(searcher: &mut Searcher, [from, to]: [&str; 2], options: &SearchOptions) -> Result<Ladder> {
    let index = searcher.index().clone();
    let faults = |ladder: &Ladder| [inner_words(ladder).any(|word| is_sensitive(&index, word))];
    let best = searcher.ladder(from, to)?;
    if options.allow_offensive || faults(&best) == [false] {
        return Ok(best);
    }
    Ok(least_faulty(searcher, [from, to], faults)?.map_or(best, |(ladder, _)| ladder))
}

/// Why a normalised word cannot follow another, if it is not one move away.
fn bad_move(index: &Index, before: &str, word: &str) -> Option<Message> {
    (!index.joins(before, word)).then(|| not_a_move(word, &[before], index.rule()))
}
