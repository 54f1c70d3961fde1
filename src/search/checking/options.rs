//! What a ladder is checked for.

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::options::form::{Form, Options};
use crate::search::options::{WhichEnd, describe_free_ends};
use crate::util::watch::Watcher;

/// What [`Index::verify_with`](crate::Index::verify_with) asks of a ladder. By default each word must be listed, and
/// each step must be a move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// No word need be in the list.
    pub any_words: bool,
    /// Look for an order in which the words, up to 20, make a ladder, and count such orders.
    pub any_order: bool,
    /// The ends need not be in the list.
    pub free_ends: bool,
    /// With `free_ends`, only this one need not be.
    pub only_free_end: Option<WhichEnd>,
    /// The whole list must have no shorter ladder between the same ends.
    pub shortest: bool,
    /// Is called now and then during long work, and may stop it.
    pub watcher: Watcher,
}

impl Options for VerifyOptions {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Checking");
        form.option("any-words", &mut self.any_words)
            .help("Check the moves alone, and not whether the words are in the list");
        form.option("any-order", &mut self.any_order)
            .help("Put up to 20 words in an order that makes a ladder, and count such orders");
        describe_free_ends(form, &mut self.free_ends, &mut self.only_free_end);
        form.option("shortest", &mut self.shortest).help("Reject a ladder if the list has a shorter one");
        form.watcher(&mut self.watcher);
    }
}

impl VerifyOptions {
    pub(super) fn validate(&self) -> Result<()> {
        if self.any_order && (self.free_ends || self.shortest) {
            return Err(Error::BadOption(message!(
                "option-conflict",
                "{--any-order} leaves the ends unknown, so it goes with neither {--free-ends} nor {--shortest}"
            )));
        }
        if self.any_words && self.shortest {
            return Err(Error::BadOption(message!(
                "option-conflict",
                "{--shortest} compares ladders of listed words, so it cannot be used with {--any-words}; {--free-ends} allows ends that are not listed"
            )));
        }
        Ok(())
    }

    /// Whether the word at this place, of so many, is an end that need not be listed.
    pub(super) fn is_free(&self, place: usize, words: usize) -> bool {
        let allows = |end| self.free_ends && self.only_free_end.is_none_or(|only| only == end);
        place == 0 && allows(WhichEnd::From) || place + 1 == words && allows(WhichEnd::To)
    }
}
