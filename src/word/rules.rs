//! The spelling rules of a new list, from its language and its options.

use std::cmp::Reverse;

use super::language::{Language, own_letters, own_multigraphs};
use super::{MAX_KEPT_BYTES, Normalizer, is_showable};
use crate::error::message::message;
use crate::error::{Error, Result};

impl Normalizer {
    /// The arguments are those of [`ListOptions`](crate::ListOptions), with the language's tag checked.
    pub fn new(
        language: Option<String>,
        keep_punctuation: bool,
        fold_accents: Option<&str>,
        letters: &[String],
    ) -> Result<Self> {
        let special = language.as_deref().and_then(Language::of);
        let replaces_lookalikes = special.is_some_and(|special| !special.lookalikes().is_empty());
        let mut normalizer = Self { language, keep_punctuation, replaces_lookalikes, ..Self::default() };
        if let Some(named) = fold_accents {
            // The index stores the alphabet's own letters with the rest, so that they stay as they were built.
            let own = normalizer.language.as_deref().map_or("", own_letters);
            let kept = normalizer.normalize(named).into_owned() + own;
            if kept.len() > MAX_KEPT_BYTES {
                return Err(Error::BadOption(message!(
                    "too-many-kept-letters",
                    "{--fold-accents} can keep at most {limit} bytes of letters",
                    limit = MAX_KEPT_BYTES - own.len()
                )));
            }
            normalizer.fold_accents = Some(kept);
        }
        normalizer.multigraphs = normalizer.multigraphs_among(letters)?;
        Ok(normalizer)
    }

    /// The letters of several characters, spelt as words are, the longest first.
    fn multigraphs_among(&self, letters: &[String]) -> Result<Vec<String>> {
        let named: Vec<&str> = match letters {
            [] => self.language.as_deref().map_or(&[][..], own_multigraphs).to_vec(),
            [only] if only.eq_ignore_ascii_case("none") => Vec::new(),
            _ => letters.iter().map(String::as_str).collect(),
        };
        let mut multigraphs = Vec::new();
        for text in named {
            let letter = self.normalize(text);
            if !is_showable(&letter) || letter == "none" {
                return Err(Error::BadOption(message!(
                    "bad-letter",
                    "\"{text}\" cannot be a letter; write {--letters ch,sh,th}, or {--letters none} by itself",
                    text
                )));
            }
            if !self.keep_punctuation && super::split_vowel(&letter).is_some() {
                return Err(Error::BadOption(message!(
                    "split-letter",
                    "\"{text}\" cannot be a letter, since its parts are not side by side; for phonics, give it to the {--using} of generate",
                    text
                )));
            }
            // Someone may name a whole alphabet.
            if self.letter_count(&letter) > 1 {
                multigraphs.push(letter.into_owned());
            }
        }
        multigraphs.sort_by_key(|letter| (Reverse(letter.len()), letter.clone()));
        multigraphs.dedup();
        let limit = MAX_KEPT_BYTES - self.fold_accents.as_ref().map_or(0, String::len);
        if multigraphs.join(",").len() > limit {
            return Err(Error::BadOption(message!(
                "too-many-letters",
                "{--letters} can have at most {limit} bytes, with its commas",
                limit
            )));
        }
        Ok(multigraphs)
    }
}
