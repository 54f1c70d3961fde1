//! Choosing the reader for a list: by the options, by the file beside it, and last by its text.

use std::path::Path;

use super::collect::{Collector, Purpose};
use super::options::{ListFormat, ListOptions};
use super::{WordList, bytes, hunspell, pattern, shape, text};
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::util::printable::excerpt;
use crate::util::watch::Watcher;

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
            return hunspell::read(self.bytes, &affixes, Some(path), options, purpose, watcher);
        }
        if options.inflect {
            return Err(Error::bad_list(message!(
                "no-affix-file",
                "{--inflect} needs a Hunspell dictionary as a file, with its .aff beside it under the same name"
            )));
        }
        let mut options = options.clone();
        match (bytes::is_workbook(self.bytes), options.list_format) {
            (true, None | Some(ListFormat::Table)) => options.list_format = Some(ListFormat::Spreadsheet),
            (false, Some(ListFormat::Spreadsheet)) => {
                return Err(Error::bad_list(message!(
                    "not-a-workbook",
                    "this is no xlsx or ods file; CSV needs no {--list-format}"
                )));
            }
            _ => {}
        }
        let collector = Collector::new(&options, purpose)?;
        let is_dictionary = self.path.is_some_and(hunspell::has_dictionary_name);
        // A guess at a dictionary's encoding would garble its words, where its affix file knows better.
        let (text, notes) = reworded(text::of_file(self.bytes, options.encoding.as_deref()), |refusal| {
            is_dictionary.then(|| message!(
                "dictionary-not-text",
                "{cause}; if this is a Hunspell dictionary, put its .aff file beside it, or else name its {--encoding}",
                cause = refusal.cause()
            ))
        })?;
        let mut list = reworded(read(&text, &options, purpose, collector), |refusal| {
            notes.first().map(|note| message!("refusal-of-first-sheet", "{refusal}; {note}", refusal, note))
        })?;
        list.report.notes.extend(notes);
        Ok(list)
    }

    /// Reads a second list with as few of the main list's options as it needs.
    pub fn parse_auxiliary(self, main: &ListOptions) -> Result<WordList> {
        let (language, encoding) = (main.language.clone(), main.encoding.clone());
        let plain = ListOptions { keep_punctuation: true, language, encoding, ..ListOptions::default() };
        let shaped = ListOptions {
            column: main.column.clone(),
            count_column: main.count_column.clone(),
            ignore_counts: main.ignore_counts,
            split: main.split,
            list_format: main
                .list_format
                .filter(|format| !matches!(format, ListFormat::Hunspell | ListFormat::Spreadsheet)),
            pattern: main.pattern.clone(),
            ..plain.clone()
        };
        let parse = |options| self.parse(options, Purpose::Auxiliary, &Watcher::default());
        let outcome = parse(&plain);
        if outcome.is_ok() || shaped == plain {
            return outcome;
        }
        let mut list = parse(&shaped)?;
        list.report.notes.push(message!(
            "read-like-main-list",
            "this list too was read by the main list's options, and starts with \"{first}\"",
            first = excerpt(list.words.get(0))
        ));
        Ok(list)
    }
}

fn read(
    text: &str,
    options: &ListOptions,
    purpose: Purpose<'_>,
    mut collector: Collector,
) -> Result<WordList> {
    match &options.pattern {
        Some(pattern) => pattern::read(text, pattern, options, &mut collector)?,
        None => shape::read(text, options, &mut collector)?,
    }
    // Options that were given for a second list would be taken for the main one too.
    let was_guessed = options.pattern.is_none() && options.list_format.is_none() && !options.split;
    if was_guessed && !matches!(purpose, Purpose::Auxiliary) && collector.is_large_loss() {
        collector.note(message!(
            "many-skipped",
            "many entries were skipped; if the list was misread, {--split} takes every field as a word, and {--pattern} can say where the words are"
        ));
    }
    collector.finish()
}

/// The same outcome, with any message that `reword` makes from that of a bad list.
fn reworded<T>(outcome: Result<T>, reword: impl FnOnce(&Message) -> Option<Message>) -> Result<T> {
    outcome.map_err(|error| match &error {
        Error::BadList { message, .. } => reword(message).map_or(error, Error::bad_list),
        _ => error,
    })
}
