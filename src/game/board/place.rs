//! Putting a word on a rung, and the reasons to refuse one.

use super::Board;
use crate::error::message::{Message, message};
use crate::game::outcome::{Outcome, not_a_move};
use crate::options::vocabulary::Vocabulary;
use crate::search::checking::verify::repeated_word;
use crate::word::MAX_LETTERS;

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
        let letters_of = |word| self.index.normalizer().letter_count(word);
        if letters_of(word) > MAX_LETTERS {
            return Some(message!(
                "too-many-letters",
                "no word has more than {limit} letters",
                limit = MAX_LETTERS
            ));
        }
        let answer = self.state.answer.as_ref().map(|answer| answer[rung].as_str());
        let required = answer.or((!self.index.rule().resizes).then(|| self.top())).map(letters_of);
        if let Some(letters) = required.filter(|&letters| letters != letters_of(word)) {
            return Some(message!(
                "rung-length",
                "this rung takes a word of {letters:letter}, which \"{word}\" is not",
                letters,
                word
            ));
        }
        let listed = self.index.word(word);
        if listed.is_none() && !self.solution.iter().any(|kept| kept == word) {
            return Some(message!("unknown-word", "\"{word}\" is not in the word list", word));
        }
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
            Some(_) if !joined.is_empty() => Some(message!(
                "good-move-wrong-clue",
                "\"{word}\" is a good move, but not this clue's word",
                word
            )),
            Some(_) => Some(message!("wrong-clue", "\"{word}\" is not the word for this clue", word)),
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
