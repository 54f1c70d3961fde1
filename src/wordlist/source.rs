//! Choosing the reader for a list: by the options, by the file beside it, and last by its text.

use std::path::Path;

use super::collect::{Collector, Purpose};
use super::options::{ListFormat, ListOptions};
use super::report::excerpt;
use super::{WordList, advice, hunspell, pattern, shape, text};
use crate::error::{Error, Result};
use crate::message::{legacy, option};
use crate::watch::Watcher;

/// The bytes of a list, and where they came from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    pub path: Option<&'a Path>,
}

impl Source<'_> {
    pub fn parse(self, options: &ListOptions, purpose: Purpose<'_>, watcher: &Watcher) -> Result<WordList> {
        options.check()?;
        if let Some(path) = self.path
            && let Some(affixes) = hunspell::affixes_beside(path, options)?
        {
            return hunspell::read(self.bytes, &affixes, options, purpose, watcher);
        }
        if options.inflect {
            return Err(Error::bad_list(legacy![
                option("inflect"),
                " needs a Hunspell dictionary as a file, with its .aff beside it under the same name"
            ]));
        }
        let mut collector = Collector::new(options, purpose)?;
        let text =
            text::decode(self.bytes, options.encoding.as_deref()).map_err(|error| self.undecodable(error))?;
        if let Some(pattern) = &options.pattern {
            pattern::read(&text, pattern, options, &mut collector)?;
            return collector.finish();
        }
        let outcome = shape::read(&text, options, &mut collector);
        // Advice on a second list would be taken for the main one too.
        if matches!(purpose, Purpose::Second) {
            return outcome.and_then(|()| collector.finish());
        }
        if outcome.is_ok() && collector.word_count() > 0 {
            advice::note_large_loss(&text, options, &mut collector);
        }
        outcome
            .and_then(|()| collector.finish())
            .map_err(|error| advice::add_to_refusal(error, &text, options))
    }

    /// A guess at a dictionary's encoding would garble its words, where its affix file knows better.
    fn undecodable(self, error: Error) -> Error {
        match error {
            Error::BadList { message: parts, .. } if self.path.is_some_and(hunspell::has_dictionary_name) => {
                Error::bad_list(legacy![
                    parts.cause();
                    "if this is a Hunspell dictionary, put its .aff file beside it, or else name its ", option("encoding")
                ])
            }
            other => other,
        }
    }

    /// Reads a second list with as few of the main list's options as it needs.
    pub fn parse_second(self, main: &ListOptions) -> Result<WordList> {
        let plain =
            ListOptions { keep_punctuation: true, language: main.language.clone(), ..ListOptions::default() };
        let encoded = ListOptions { encoding: main.encoding.clone(), ..plain.clone() };
        let shaped = ListOptions {
            column: main.column.clone(),
            count_column: main.count_column.clone(),
            ignore_counts: main.ignore_counts,
            split: main.split,
            list_format: main.list_format.filter(|&format| format != ListFormat::Hunspell),
            pattern: main.pattern.clone(),
            ..encoded.clone()
        };
        let parse = |options| self.parse(options, Purpose::Second, &Watcher::default());
        let mut outcome = parse(&plain);
        if outcome.is_err() && encoded != plain {
            outcome = parse(&encoded);
        }
        if outcome.is_ok() || shaped == encoded {
            return outcome;
        }
        let mut list = parse(&shaped)?;
        let options = if shaped.pattern.is_some() {
            option("pattern").into()
        } else if shaped.list_format.is_some() {
            option("list-format").into()
        } else {
            legacy![option("column"), ", ", option("count-column"), " or ", option("split")]
        };
        let first = excerpt(list.words.get(0));
        list.report.note(legacy![
            "this list too was read by ",
            options,
            format!(", and starts with \"{first}\"")
        ]);
        Ok(list)
    }
}
