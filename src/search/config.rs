//! The part of a searcher that no question changes: its index, and which words it may choose.

use super::clock::Clock;
use super::ends::End;
use super::filter::Filter;
use super::options::SearchOptions;
use crate::bits::{bits, has_bit};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::span::Span;
use crate::vocabulary::Vocabulary;

pub(super) struct Config {
    pub index: Index,
    /// Its `avoid` is empty, since a long list would be slow to copy. `avoided` holds those words.
    pub options: SearchOptions,
    /// See [`Filter::avoided`].
    pub avoided: Vec<u64>,
}

impl Config {
    pub fn new(index: &Index, options: &SearchOptions) -> Result<Self> {
        options.validate(index.rule())?;
        let id_of = |word: &str| index.try_id(&index.normalize_typed(word)?);
        let mut avoided_ids = Vec::new();
        for word in &options.avoid {
            avoided_ids.extend(id_of(word)?);
        }
        let avoided = bits(avoided_ids.into_iter());
        for word in &options.via {
            if id_of(word)?.is_some_and(|id| has_bit(&avoided, id)) {
                return Err(Error::bad_option(format!(
                    "a ladder cannot both avoid \"{word}\" and go via it"
                )));
            }
        }
        let (via, watcher) = (options.via.clone(), options.watcher.clone());
        let options = SearchOptions { avoid: Vec::new(), via, watcher, ..*options };
        Ok(Self { index: index.clone(), options, avoided })
    }

    /// A first or last word, which the options may let be unlisted.
    pub fn end<'a>(&'a self, typed: &'a str, clock: &mut Clock) -> Result<End<'a>> {
        let word = self.index.normalize_typed(typed)?;
        let id = self.index.try_id(&word)?;
        match id {
            Some(id) => End::listed(&self.index, word, id),
            None if self.options.free_ends && self.index.normalizer().flaw(&word).is_none() => {
                End::free(&self.index, word, clock)
            }
            None => Err(self.unknown_word(&word, clock)),
        }
    }

    /// A word to pass through, which must be listed.
    pub fn stop<'a>(&'a self, typed: &'a str, clock: &mut Clock) -> Result<End<'a>> {
        let word = self.index.normalize_typed(typed)?;
        let id = self.index.try_id(&word)?.ok_or_else(|| self.unknown_word(&word, clock))?;
        End::listed(&self.index, word, id)
    }

    fn unknown_word(&self, word: &str, clock: &mut Clock) -> Error {
        self.index.unknown_word_by(clock, word, &self.first_filter())
    }

    pub fn first_filter(&self) -> Filter<'_> {
        Filter {
            vocabulary: self.options.vocabulary.unwrap_or(Vocabulary::Standard),
            allow_offensive: self.options.allow_offensive,
            length: self.options.length.unwrap_or(Span::ANY),
            spelling: self.options.spelling,
            allow_sensitive: true,
            avoided: &self.avoided,
        }
    }

    /// The filters to try, in order.
    pub fn filters(&self) -> impl Iterator<Item = Filter<'_>> {
        self.with_fallback(self.first_filter())
    }

    /// A filter and then, if the options name no vocabulary, the same with every vocabulary.
    pub fn with_fallback<'a>(&self, first: Filter<'a>) -> impl Iterator<Item = Filter<'a>> + use<'a> {
        let fallback = Filter { vocabulary: Vocabulary::All, ..first };
        [first, fallback].into_iter().take(if self.options.vocabulary.is_none() { 2 } else { 1 })
    }
}
