//! The part of a searcher that no question changes: its index, and which words it may choose.

use super::clock::Clock;
use super::ends::End;
use super::filter::Filter;
use super::options::{SearchOptions, WhichEnd, is_written_word};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::span::Span;
use crate::options::vocabulary::Vocabulary;
use crate::util::bits::{bits, has_bit};

pub(crate) struct Config {
    pub index: Index,
    /// Its `avoid` is empty, since a long list would be slow to copy. `avoided` holds those words.
    pub options: SearchOptions,
    /// See [`Filter::avoided`].
    pub avoided: Vec<u64>,
    pub allow_sensitive: bool,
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
        for word in options.via.iter().map(String::as_str).chain(options.written_rungs()) {
            if id_of(word)?.is_some_and(|id| has_bit(&avoided, id)) {
                return Err(Error::BadOption(message!(
                    "avoided-and-required",
                    "a ladder cannot both avoid \"{word}\" and go via it",
                    word
                )));
            }
        }
        let (via, rungs, watcher) = (options.via.clone(), options.rungs.clone(), options.watcher.clone());
        let options = SearchOptions { avoid: Vec::new(), via, rungs, watcher, ..*options };
        Ok(Self { index: index.clone(), options, avoided, allow_sensitive: true })
    }

    /// The first and the last word, which the options may let be unlisted.
    pub fn ends<'a>(&'a self, from: &'a str, to: &'a str, clock: &mut Clock) -> Result<(End<'a>, End<'a>)> {
        let is_free = |end| self.options.is_free(end);
        Ok((self.end(from, is_free(WhichEnd::From), clock)?, self.end(to, is_free(WhichEnd::To), clock)?))
    }

    /// Whether an end is a pattern. A list may have words with `_` or `?` in them, and those stand for themselves.
    pub fn is_open_end(&self, typed: &str) -> bool {
        !self.options.rungs.is_empty()
            && !typed.trim().is_empty()
            && !is_written_word(typed)
            && self.index.word(typed).is_none()
    }

    /// Whether a question is one for `kernels/slots`.
    pub fn needs_slots(&self, ends: [&str; 2]) -> bool {
        self.options.any_order || ends.iter().any(|end| self.is_open_end(end))
    }

    /// A word that a search starts from, ends at or passes through.
    pub fn end<'a>(&'a self, typed: &'a str, is_free: bool, clock: &mut Clock) -> Result<End<'a>> {
        let word = self.index.normalize_typed(typed)?;
        if is_free && self.index.try_id(&word)?.is_none() && self.index.normalizer().flaw(&word).is_none() {
            return End::free(&self.index, word, clock);
        }
        let id = self.listed_id(&word, clock)?;
        End::listed(&self.index, word, id)
    }

    /// The id of a normalised word, or the error that suggests close spellings.
    pub fn listed_id(&self, word: &str, clock: &mut Clock) -> Result<u32> {
        self.index.try_id(word)?.ok_or_else(|| self.index.unknown_word(clock, word, &self.first_filter()))
    }

    pub fn first_filter(&self) -> Filter<'_> {
        Filter {
            vocabulary: self.options.vocabulary.unwrap_or(Vocabulary::Standard),
            allow_offensive: self.options.allow_offensive,
            length: self.options.length.unwrap_or(Span::ANY),
            spelling: self.options.spelling,
            allow_sensitive: self.allow_sensitive,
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
