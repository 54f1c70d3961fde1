//! A round of golf as the player sees it.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Golf, Score};
use crate::error::Result;
use crate::game::rung::{Choices, Rung};
use crate::game::search::way;
use crate::game::{GameStatus, as_text, hints_suffix};
use crate::rule::Rule;
use crate::search::{SearchOptions, Searcher};
use crate::span::Span;
use crate::vocabulary::Vocabulary;

/// All that there is to show of a round of golf.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GolfView {
    /// Whether the round goes on.
    pub status: GameStatus,
    /// What counts as a move.
    pub rule: Rule,
    /// The letters of every word in play, where they are limited.
    #[serde(with = "as_text")]
    pub length: Option<Span>,
    /// The steps of a best ladder.
    pub par: usize,
    /// The player's ladder, from the first word.
    pub ladder: Vec<Rung>,
    /// The word to reach.
    pub target: Rung,
    /// The words that can be played next. There are none once the round is over.
    pub choices: Choices,
    /// What the player has been told of a best next word.
    pub hint: Option<GolfHint>,
    /// How many words were hinted at.
    pub hints: usize,
    /// The score, once the last word is reached.
    pub score: Option<Score>,
    /// [`Golf::share_text`], without the name of the game.
    pub summary: Option<String>,
    /// A best ladder, once the round is over.
    pub best: Option<Vec<Rung>>,
}

/// What a player has been told of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GolfHint {
    /// Its clue, if it has one.
    pub clue: Option<String>,
    /// The word, once it has been given away.
    pub word: Option<String>,
}

impl Golf {
    /// All that there is to show.
    #[doc(hidden)]
    pub fn view(&mut self) -> Result<GolfView> {
        let is_over = self.status() != GameStatus::Playing;
        let (hint, summary) = (self.hint_on_show()?, self.summary()?);
        let index = self.searcher.index();
        Ok(GolfView {
            status: self.status(),
            rule: index.rule(),
            length: self.state.length,
            par: self.best.steps(),
            ladder: Rung::ladder(index, self.ladder().iter().map(String::as_str)),
            target: Rung::new(index, None, self.to()),
            choices: if is_over { Choices::default() } else { Choices::new(index, self.moves()?) },
            hint,
            hints: self.hints_taken(),
            score: self.score(),
            summary,
            best: is_over.then(|| Rung::ladder(index, self.best.words())),
        })
    }

    /// A line that tells of a finished round and gives away no word but the ends. Each stroke is a square:
    /// green if it came nearer, yellow if it did not, and red if it went farther.
    ///
    /// Distances are among all the words that the round accepts. A stroke towards par is green too, even where rare
    /// words have a shorter way.
    pub fn share_text(&mut self) -> Result<Option<String>> {
        Ok(self.summary()?.map(|summary| format!("Changeling: {summary}")))
    }

    fn summary(&mut self) -> Result<Option<String>> {
        let Some(score) = self.score() else { return Ok(None) };
        let every_word = SearchOptions {
            vocabulary: Some(Vocabulary::All),
            allow_offensive: true,
            length: self.state.length,
            ..SearchOptions::default()
        };
        let (ladder, to) = (&self.state.ladder, &self.state.to);
        let accepted = progress(&mut Searcher::new(self.searcher.index(), &every_word)?, ladder, to)?;
        let towards_par = progress(&mut self.searcher, ladder, to)?;
        let square = |changes| match changes {
            (Some(Ordering::Less), _) | (_, Some(Ordering::Less)) => '🟩',
            (Some(Ordering::Greater), _) => '🟥',
            _ => '🟨',
        };
        let squares: String = accepted.into_iter().zip(towards_par).map(square).collect();
        Ok(Some(format!("{} → {to} {squares} {score}{}", ladder[0], hints_suffix(self.hints_taken()))))
    }

    fn hint_on_show(&mut self) -> Result<Option<GolfHint>> {
        if !self.state.clues && self.state.hinted.is_empty() {
            return Ok(None);
        }
        let Some(word) = self.best_next_word()? else { return Ok(None) };
        let is_clued = self.state.clues || self.state.hinted.contains(&word);
        let clue = self.clue_of(&word).filter(|_| is_clued).map(String::from);
        let word = self.state.revealed.contains(&word).then_some(word);
        Ok((clue.is_some() || word.is_some()).then_some(GolfHint { clue, word }))
    }
}

/// How each stroke changed the distance to `to`, where the searcher has a way on from both its words.
fn progress(searcher: &mut Searcher, ladder: &[String], to: &str) -> Result<Vec<Option<Ordering>>> {
    let mut distances = Vec::new();
    for word in ladder {
        distances.push(way(searcher, word, to)?.map(|way| way.steps()));
    }
    Ok(distances.windows(2).map(|pair| Some(pair[1]?.cmp(&pair[0]?))).collect())
}
