//! Word golf, as a state machine with no input or output.

mod mode;
mod score;

use std::cmp::Ordering;

use crate::message::counted;
use crate::word::letter_count;
use crate::{
    Error, Index, Ladder, Minimize, Puzzle, PuzzleOptions, Result, SearchOptions, Searcher, Span, Verdict,
    Vocabulary,
};
pub use mode::Mode;
pub use score::Score;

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
    searcher: Searcher,
    /// For a player who has strayed where the round's vocabulary has no way on.
    wider: Searcher,
    length: Option<Span>,
    best: Ladder,
    to: String,
    /// Never empty: it starts with the first word.
    ladder: Vec<String>,
    hints: usize,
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
        let SearchOptions { steps, ref via, minimize, free_ends, length, .. } = *options;
        if steps.is_some() || !via.is_empty() || minimize != Minimize::Steps || free_ends {
            return Err(Error::bad_option("golf takes none of steps, via, minimize and free-ends"));
        }
        let (from, to) = (index.normalize(from), index.normalize(to));
        if let Some(why) = wrong_length(&from, length).or_else(|| wrong_length(&to, length)) {
            return Err(Error::bad_option(why));
        }
        let mut searcher = Searcher::new(index, options)?;
        let best = searcher.ladder(&from, &to)?;
        if best.steps() == 0 {
            return Err(Error::bad_option("the two words are the same, which leaves nothing to play"));
        }
        Ok(Self {
            searcher,
            wider: Searcher::new(index, &SearchOptions { vocabulary: None, ..options.clone() })?,
            length,
            best,
            to: to.into_owned(),
            ladder: vec![from.into_owned()],
            hints: 0,
        })
    }

    /// Starts a round on a puzzle that was made with these options. Par is the puzzle's steps.
    pub fn of_puzzle(index: &Index, puzzle: &Puzzle, options: &PuzzleOptions) -> Result<Self> {
        let PuzzleOptions { vocabulary, accept, length, allow_offensive, .. } = *options;
        // Any vocabulary from the answer's up to the accepted one gives the same steps.
        let vocabulary = Some(Vocabulary::Standard.min(accept).max(vocabulary));
        let search = SearchOptions { vocabulary, length, allow_offensive, ..SearchOptions::default() };
        Self::new(index, &puzzle.from, &puzzle.to, &search)
    }

    /// A best ladder. Its steps are par.
    pub fn best(&self) -> &Ladder {
        &self.best
    }

    /// The word to reach.
    pub fn to(&self) -> &str {
        &self.to
    }

    /// The player's ladder so far, from the first word.
    pub fn ladder(&self) -> &[String] {
        &self.ladder
    }

    /// How many hints were taken.
    pub fn hints_taken(&self) -> usize {
        self.hints
    }

    /// The score, once the last word is reached.
    pub fn score(&self) -> Option<Score> {
        (self.here() == self.to).then(|| Score { strokes: self.ladder.len() - 1, par: self.best.steps() })
    }

    /// Tries a word as the next move.
    pub fn play(&mut self, typed: &str) -> Result<Stroke> {
        let index = self.searcher.index();
        let word = index.normalize(typed);
        let refusal = if self.score().is_some() {
            "the round is over".into()
        } else if word == self.here() {
            format!("you are on \"{word}\" already")
        } else if let Verdict::Invalid { message, .. } = index.verify(&[self.here(), &word])? {
            message
        } else if let Some(why) = wrong_length(&word, self.length) {
            why
        } else {
            self.ladder.push(word.into_owned());
            return Ok(if self.score().is_some() { Stroke::Holed } else { Stroke::Played });
        };
        Ok(Stroke::Refused { message: refusal })
    }

    /// Takes back the last move and its stroke, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.ladder.len() > 1 && self.ladder.pop().is_some()
    }

    /// A best next word from where the player stands, which counts as a hint. `None` once the round is over,
    /// or where the only way on is back.
    pub fn hint(&mut self) -> Result<Option<String>> {
        let way = self.way_from(self.ladder.len() - 1)?;
        let next = way.and_then(|ladder| ladder.words().nth(1).map(String::from));
        self.hints += usize::from(next.is_some());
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

    /// A line that tells of a finished round and gives away no word but the ends. Each stroke is a square:
    /// green if it came nearer, yellow if it did not, and red if it went farther.
    pub fn share_text(&mut self) -> Result<Option<String>> {
        let Some(score) = self.score() else { return Ok(None) };
        let distances =
            (0..self.ladder.len()).map(|rung| Ok(self.way_from(rung)?.map_or(usize::MAX, |way| way.steps())));
        let distances = distances.collect::<Result<Vec<_>>>()?;
        let square = |pair: &[usize]| match pair[1].cmp(&pair[0]) {
            Ordering::Less => '🟩',
            Ordering::Equal => '🟨',
            Ordering::Greater => '🟥',
        };
        let squares: String = distances.windows(2).map(square).collect();
        let hints =
            if self.hints == 0 { String::new() } else { format!(", {}", counted(self.hints, "hint")) };
        Ok(Some(format!("Changeling: {} → {} {squares} {score}{hints}", self.ladder[0], self.to)))
    }

    fn here(&self) -> &str {
        &self.ladder[self.ladder.len() - 1]
    }

    fn way_from(&mut self, rung: usize) -> Result<Option<Ladder>> {
        for searcher in [&mut self.searcher, &mut self.wider] {
            match searcher.ladder(&self.ladder[rung], &self.to) {
                Err(error) if error.is_no() => {}
                found => return found.map(Some),
            }
        }
        Ok(None)
    }
}

fn wrong_length(word: &str, length: Option<Span>) -> Option<String> {
    let length = length.filter(|length| !length.contains(letter_count(word)))?;
    Some(format!("this round takes only words of {length} letters, which \"{word}\" is not"))
}
