//! A board as the player sees it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Board;
use super::deal::Fewest;
use crate::error::message::{Message, counted};
use crate::error::{Result, unless_no};
use crate::game::deal::Deal;
use crate::game::outcome::{GameStatus, Square, summary};
use crate::game::rung::{Choices, Rung, meanings};
use crate::game::search::searcher;
use crate::options::vocabulary::Vocabulary;

/// All that there is to show of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BoardView {
    /// Whether the game goes on.
    pub status: GameStatus,
    /// Every rung, from the top.
    pub rows: Vec<BoardRow>,
    /// How the ends are related, if they are.
    pub link: Option<String>,
    /// Whether the board takes only `common` words.
    pub everyday: bool,
    /// A remark, where the board has spare rungs or everyday words cannot fill it.
    pub note: Option<Message>,
    /// The steps of the solution that giving up shows.
    pub par: usize,
    /// How many words were hinted at.
    pub hints: usize,
    /// Once the game is over, the ladder that won it, or a solution if it was given up.
    pub ladder: Option<Vec<Rung>>,
    /// The clues of that ladder's words.
    pub meanings: BTreeMap<String, String>,
    /// Once it is solved, a square for each word between the ends, which is yellow if the word was hinted at.
    pub squares: Vec<Square>,
    /// Once it is solved, the result in English. It gives away no word but the ends.
    pub summary: Option<String>,
}

/// One rung of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BoardRow {
    /// Its word, which is empty until the rung is filled.
    #[serde(flatten)]
    pub rung: Rung,
    /// Whether it and the rung above are filled, and do not join.
    pub broken: bool,
    /// Its clue, in a game with clues or after a hint.
    pub clue: Option<String>,
    /// The words that join a word beside it. There are none in a game with clues.
    pub choices: Choices,
    /// Where it lies between two words, the same choices by what they join: both, the word above, the word below.
    pub choice_groups: Vec<ChoiceGroup>,
}

/// The choices for a rung that join the same words beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChoiceGroup {
    /// One or both of the words beside the rung.
    pub joins: Vec<String>,
    /// There is at least one.
    pub choices: Choices,
}

impl Board {
    /// All that there is to show.
    pub fn view(&self) -> Result<BoardView> {
        let (status, words) = (self.status(), &self.state.rungs);
        let hinted: BTreeSet<&str> = self.state.hinted.iter().map(|(_, word)| word.as_str()).collect();
        let ladder: Option<Vec<&str>> = match status {
            GameStatus::GaveUp => Some(self.solution.iter().map(String::as_str).collect()),
            _ => self.winning_rungs().map(|rungs| rungs.iter().map(|&rung| words[rung].as_str()).collect()),
        };
        let won = ladder.as_ref().filter(|_| status == GameStatus::Solved);
        let square = |word| if hinted.contains(word) { Square::Yellow } else { Square::Green };
        let squares = Vec::from_iter(won.into_iter().flat_map(|won| &won[1..won.len() - 1]).map(square));
        Ok(BoardView {
            status,
            rows: (0..words.len()).map(|rung| self.row(rung)).collect::<Result<_>>()?,
            link: self.state.link.as_deref().or(self.index.link(self.top(), self.bottom())).map(String::from),
            everyday: self.state.everyday,
            note: self.note()?,
            par: self.solution.len() - 1,
            hints: hinted.len(),
            meanings: meanings(&self.clues, ladder.iter().flatten().copied()),
            summary: won.map(|won| {
                summary([self.top(), self.bottom()], &squares, &counted(won.len() - 1, "step"), hinted.len())
            }),
            squares,
            ladder: ladder.map(|words| Rung::ladder(&self.index, words)),
        })
    }

    fn row(&self, rung: usize) -> Result<BoardRow> {
        let words = &self.state.rungs;
        let joins_above = rung > 0 && self.joins(rung - 1, rung);
        let grown_from = if joins_above {
            Some(rung - 1)
        } else {
            (self.is_inside(rung) && self.joins(rung, rung + 1)).then_some(rung + 1)
        };
        let choices = self.choices(rung)?;
        Ok(BoardRow {
            rung: Rung::new(&self.index, grown_from.map(|other| words[other].as_str()), &words[rung]),
            broken: rung > 0 && !joins_above && !words[rung].is_empty() && !words[rung - 1].is_empty(),
            clue: self.clue(rung).map(String::from),
            choice_groups: self.choice_groups(rung, &choices),
            choices: Choices::new(&self.index, choices),
        })
    }

    fn clue(&self, rung: usize) -> Option<&str> {
        if self.state.answer.is_some() {
            return self.clues.get(&self.solution[rung]).filter(|_| self.is_inside(rung));
        }
        let (_, word) = self.state.hinted.iter().rfind(|(hinted, _)| *hinted == rung)?;
        let is_current = self.is_inside(rung)
            && self.state.rungs[rung].is_empty()
            && !self.state.rungs.contains(word)
            && self.beside(rung).any(|other| self.index.joins(other, word));
        self.clues.get(word).filter(|_| is_current)
    }

    fn choices(&self, rung: usize) -> Result<Vec<String>> {
        if !self.is_inside(rung) || self.state.answer.is_some() {
            return Ok(Vec::new());
        }
        let vocabulary = if self.state.everyday { Vocabulary::Common } else { Vocabulary::Standard };
        let searcher = searcher(&self.index, vocabulary, self.state.spelling)?;
        let mut words = Vec::new();
        for other in self.beside(rung) {
            words.extend(searcher.neighbors(other)?.neighbors);
            // The solution may rest on a rare word.
            words.extend(self.solution.iter().filter(|word| self.index.joins(other, word)).cloned());
        }
        words.retain(|word| !self.state.rungs.contains(word));
        Ok(words)
    }

    fn choice_groups(&self, rung: usize, choices: &[String]) -> Vec<ChoiceGroup> {
        if choices.is_empty() {
            return Vec::new();
        }
        let [above, below] = Vec::from_iter(self.beside(rung))[..] else { return Vec::new() };
        let group = |joins: Vec<&str>| {
            let joins_just_these = |word: &&String| {
                [above, below].iter().all(|side| self.index.joins(side, word) == joins.contains(side))
            };
            let words = Vec::from_iter(choices.iter().filter(joins_just_these).cloned());
            (!words.is_empty()).then(|| ChoiceGroup {
                joins: joins.into_iter().map(String::from).collect(),
                choices: Choices::new(&self.index, words),
            })
        };
        [vec![above, below], vec![above], vec![below]].into_iter().filter_map(group).collect()
    }

    fn note(&self) -> Result<Option<Message>> {
        if self.state.answer.is_some() {
            return Ok(None);
        }
        let deal = Deal { everyday: self.state.everyday, spelling: self.state.spelling, ..Deal::default() };
        let fewest = unless_no(Fewest::between(&self.index, self.top(), self.bottom(), &deal))?;
        Ok(fewest.and_then(|fewest| fewest.note(self.state.rungs.len())))
    }
}
