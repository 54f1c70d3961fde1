//! Telling the user what Changeling took their words for, and what it does not know about them.

use super::grades::has_counts;
use super::offensive;
use crate::error::message::{Message, message};
use crate::index::Index;

/// A shorter list with no language is most likely one whose author chose each word.
const FEWEST_UNREAD_WORDS: usize = 1000;

impl Index {
    /// The tag of the words' language: the one that the index stores, or else the one that its words show.
    #[doc(hidden)]
    pub fn language_in_use(&self) -> Option<&str> {
        self.language().or_else(|| Some(self.known_language()?.code))
    }

    /// What someone who makes puzzles from these words should know first.
    #[doc(hidden)]
    pub fn language_notes(&self) -> Vec<Message> {
        if let Some(language) = self.known_language() {
            let is_surprising = self.language().is_none() && !language.is_english();
            return Vec::from_iter(is_surprising.then(|| {
                message!(
                    "language-of-words",
                    "the language was taken to be {language}, by the words; if that is wrong, index them with {--language}",
                    language = language.code
                )
            }));
        }
        let tag = self.language().filter(|&tag| tag != "und");
        if tag.is_none() && self.len() < FEWEST_UNREAD_WORDS {
            return Vec::new();
        }
        let offensive = match tag {
            _ if self.header().has_offensive => None,
            Some(tag) if offensive::listed_language(tag).is_some() => None,
            Some(tag) => Some(message!(
                "no-offensive-list",
                "there is no list of offensive words for {tag}, so puzzles may have some; index the words with one of your own, given to {--offensive}",
                tag
            )),
            None => Some(message!(
                "no-offensive-list",
                "the language is not known, so puzzles may have offensive words; index the words with {--language}, or with a list of your own given to {--offensive}"
            )),
        };
        let familiar = (!has_counts(self.tables().facts)).then(|| {
            message!(
                "no-familiar-words",
                "nothing says which of these words are familiar, so puzzles may have rare ones; index them with a list of the commonest, given to {--frequencies}"
            )
        });
        offensive.into_iter().chain(familiar).collect()
    }
}
