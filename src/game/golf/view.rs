//! A round of golf as the player sees it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Golf;
use super::hint::WayOn;
use super::score::NamedScore;
use crate::error::{Result, unless_no};
use crate::game::outcome::{GameStatus, Square, summary};
use crate::game::rung::{Choices, Rung, meanings};
use crate::options::span::Span;
use crate::options::vocabulary::Vocabulary;
use crate::rule::Rule;
use crate::search::{SearchOptions, Searcher};

/// All that there is to show of a round of golf.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GolfView {
    /// Whether the round goes on.
    pub status: GameStatus,
    /// What counts as a move.
    pub rule: Rule,
    /// The letters of every word in play, where they are limited.
    pub length: Option<Span>,
    /// The steps of a best ladder.
    pub par: usize,
    /// The player's ladder, from the first word.
    pub ladder: Vec<Rung>,
    /// The word to reach.
    pub target: Rung,
    /// How the first word and that one are related, if they are.
    pub link: Option<String>,
    /// The words that can be played next. There are none once the round is over.
    pub choices: Choices,
    /// What the player has been told of a best next word.
    pub hint: Option<GolfHint>,
    /// How many words were hinted at.
    pub hints: usize,
    /// The score, once the last word is reached.
    pub score: Option<NamedScore>,
    /// How each stroke went, once the last word is reached.
    pub squares: Vec<Square>,
    /// The result in English, once the last word is reached. It gives away no word but the ends.
    pub summary: Option<String>,
    /// A best ladder, once the round is over.
    pub best: Option<Vec<Rung>>,
    /// The clues of the words of both ladders, once the round is over.
    pub meanings: BTreeMap<String, String>,
}

/// What a player has been told of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
        let (hint, squares) = (self.visible_hint()?, self.squares()?);
        let index = self.searcher.index();
        let words = self.ladder().iter().map(String::as_str).chain(self.best.words());
        Ok(GolfView {
            status: self.status(),
            rule: index.rule(),
            length: self.state.length,
            par: self.best.steps(),
            ladder: Rung::ladder(index, self.ladder().iter().map(String::as_str)),
            target: Rung::new(index, None, self.to()),
            link: self.state.link.as_deref().or(index.link(&self.ladder()[0], self.to())).map(String::from),
            choices: if is_over { Choices::default() } else { Choices::new(index, self.moves()?) },
            hint,
            hints: self.hints_taken(),
            score: self.score().map(NamedScore::from),
            summary: self.summary(&squares),
            squares,
            best: is_over.then(|| Rung::ladder(index, self.best.words())),
            meanings: meanings(&self.clues, words.filter(|_| is_over)),
        })
    }

    /// A line that tells of a finished round and gives away no word but the ends. Each stroke is a square:
    /// green if it came nearer, yellow if it did not, and red if it went farther.
    ///
    /// Distances are among all the words that the round accepts. A stroke towards par is green too, even where rare
    /// words have a shorter way.
    pub fn share_text(&mut self) -> Result<Option<String>> {
        let squares = self.squares()?;
        Ok(self.summary(&squares).map(|summary| format!("Changeling: {summary}")))
    }

    fn summary(&self, squares: &[Square]) -> Option<String> {
        let ends = [self.ladder()[0].as_str(), self.to()];
        Some(summary(ends, squares, &self.score()?.to_string(), self.hints_taken()))
    }

    fn squares(&mut self) -> Result<Vec<Square>> {
        if self.score().is_none() {
            return Ok(Vec::new());
        }
        let every_word = SearchOptions {
            vocabulary: Some(Vocabulary::All),
            allow_offensive: true,
            length: self.state.length,
            free_ends: true,
            ..SearchOptions::default()
        };
        let (ladder, to) = (&self.state.ladder, &self.state.to);
        let accepted = progress(&mut Searcher::new(self.searcher.index(), &every_word)?, ladder, to)?;
        let towards_par = progress(&mut self.searcher, ladder, to)?;
        let square = |changes| match changes {
            (Some(Ordering::Less), _) | (_, Some(Ordering::Less)) => Square::Green,
            (Some(Ordering::Greater), _) => Square::Red,
            _ => Square::Yellow,
        };
        Ok(accepted.into_iter().zip(towards_par).map(square).collect())
    }

    fn visible_hint(&mut self) -> Result<Option<GolfHint>> {
        if !self.state.clues && self.state.hinted.is_empty() {
            return Ok(None);
        }
        let Some(WayOn::Next(word)) = self.way_on()? else { return Ok(None) };
        let is_clued = self.state.clues || self.state.hinted.contains(&word);
        let clue = self.clue_of(&word).filter(|_| is_clued).map(String::from);
        let word = self.state.revealed.contains(&word).then_some(word);
        Ok((clue.is_some() || word.is_some()).then_some(GolfHint { clue, word }))
    }
}

/// How each stroke changed the distance to `to`, where the searcher has a ladder from both its words.
fn progress(searcher: &mut Searcher, ladder: &[String], to: &str) -> Result<Vec<Option<Ordering>>> {
    let mut distances = Vec::new();
    for word in ladder {
        distances.push(unless_no(searcher.ladder(word, to))?.map(|rest| rest.steps()));
    }
    Ok(distances.windows(2).map(|pair| Some(pair[1]?.cmp(&pair[0]?))).collect())
}
