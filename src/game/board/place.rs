//! Putting a word on a rung, and the reasons to refuse one.

use super::Board;
use crate::error::message::{Message, message};
use crate::game::outcome::{Outcome, misspelt, not_a_move, wrong_clue};
use crate::options::vocabulary::Vocabulary;
use crate::search::checking::verify::repeated_word;

impl Board {
    pub(super) fn place(&mut self, rung: usize, typed: &str) -> Outcome {
        if !self.is_inside(rung) {
            return Outcome::refused(message!("fixed-rung", "only the rungs between the ends can change"));
        }
        let word = match self.index.normalize_typed(typed) {
            Ok(word) => word.into_owned(),
            Err(too_long) => return Outcome::refused(too_long.message()),
        };
        if !word.is_empty()
            && let Some(message) = self.refusal(rung, &word)
        {
            return Outcome::refused(message);
        }
        self.state.rungs[rung] = word;
        Outcome::Accepted
    }

    fn refusal(&self, rung: usize, word: &str) -> Option<Message> {
        let answer = self.state.answer.as_ref().map(|answer| answer[rung].as_str());
        let model = answer.or((!self.index.rule().resizes).then(|| self.top()));
        let letters = model.map(|model| self.index.normalizer().letter_count(model));
        if let Some(why) = misspelt(&self.index, word, letters, self.solution.iter().any(|kept| kept == word))
        {
            return Some(why);
        }
        let listed = self.index.word(word);
        let is_too_rare =
            self.state.everyday && listed.is_some_and(|word| word.vocabulary() > Vocabulary::Common);
        let (joined, apart): (Vec<_>, Vec<_>) =
            self.beside(rung).partition(|other| self.index.joins(other, word));
        match answer {
            Some(answer) if answer == word => None,
            _ if self.filled().into_iter().any(|other| other != rung && self.state.rungs[other] == word) => {
                Some(repeated_word(word))
            }
            Some(_) if !apart.is_empty() => Some(not_a_move(word, &apart, self.index.rule())),
            Some(_) => Some(wrong_clue(word, !joined.is_empty())),
            // A word need fit only one side, or a filled part of the ladder could never be changed.
            None if joined.is_empty() && !apart.is_empty() => {
                Some(not_a_move(word, &apart, self.index.rule()))
            }
            None => is_too_rare.then(|| {
                message!("too-rare", "\"{word}\" is a word, but this puzzle takes everyday words only", word)
            }),
        }
    }
}
