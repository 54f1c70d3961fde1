//! Hints in golf.

use super::Golf;
use crate::error::Result;
use crate::error::message::message;
use crate::game::outcome::{GameStatus, Outcome};
use crate::game::search::{inner_words, is_sensitive, least_faulty};
use crate::search::Ladder;

/// Where the best way to the last word goes from the player's word.
pub(super) enum WayOn {
    Next(String),
    /// It passes through this word, which the player has played already.
    Back(String),
}

impl Golf {
    /// Gives the clue of a best next word, or the word itself if it has no clue or the player has seen that.
    pub(super) fn hint(&mut self) -> Result<Outcome> {
        let word = match self.way_on()? {
            Some(WayOn::Next(word)) => word,
            Some(WayOn::Back(word)) => {
                return Ok(Outcome::refused(message!(
                    "way-leads-back",
                    "the best way on is from \"{word}\"; take back your moves since that word",
                    word
                )));
            }
            None => {
                return Ok(Outcome::refused(message!(
                    "no-way-on",
                    "there is no way on from here; take back a move"
                )));
            }
        };
        let has_seen_clue = self.state.clues || self.state.hinted.contains(&word);
        if has_seen_clue || self.clue_of(&word).is_none() {
            self.state.revealed.insert(word.clone());
        }
        self.state.hinted.insert(word);
        Ok(Outcome::Accepted)
    }

    /// The last word is visible, and needs no clue.
    pub(super) fn clue_of(&self, word: &str) -> Option<&str> {
        self.clues.get(word).filter(|_| word != self.state.to)
    }

    /// Of the shortest ladders from here, it prefers one that repeats no word, has no sensitive word, and has clues.
    pub(super) fn way_on(&mut self) -> Result<Option<WayOn>> {
        if self.status() != GameStatus::Playing {
            return Ok(None);
        }
        let (here, index) = (self.here().to_owned(), self.searcher.index().clone());
        // No search finds a word that has left the list.
        let rest_of_par = Vec::from_iter(self.best.words().skip_while(|&word| word != here).skip(1));
        if rest_of_par.iter().any(|word| index.id(word).is_none()) {
            return Ok(Some(WayOn::Next(rest_of_par[0].to_owned())));
        }
        let (state, clues) = (&self.state, &self.clues);
        let is_played = |word: &str| state.ladder.iter().any(|played| played == word);
        let lacks_clue = |word: &str| clues.get(word).is_none();
        let faults = |ladder: &Ladder| {
            [
                inner_words(ladder).any(is_played),
                !state.allow_offensive && inner_words(ladder).any(|word| is_sensitive(&index, word)),
                inner_words(ladder).take(1).any(lacks_clue),
                inner_words(ladder).any(lacks_clue),
            ]
        };
        for searcher in [&mut self.searcher, &mut self.wider] {
            if let Some((ladder, _)) = least_faulty(searcher, [&here, &state.to], faults)? {
                let back = inner_words(&ladder).filter(|word| is_played(word)).last();
                let next = ladder.words().nth(1).map(|word| WayOn::Next(word.to_owned()));
                return Ok(back.map(|word| WayOn::Back(word.to_owned())).or(next));
            }
        }
        Ok(None)
    }
}
