//! From a user's file to words and counts, with a report of what was skipped.
//!
//! `text` turns bytes into text, `shape` decides once what kind of list that is, and the reader for that
//! shape hands entries to `collect`. `docs/word-lists.md` states the rules.

mod collect;
mod columns;
mod headings;
mod json;
mod numbers;
mod options;
mod profile;
mod report;
mod rows;
mod shape;
mod table;
mod text;
mod title;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::word::{PackedWords, Spelling};
use crate::{Error, Result, Vocabulary};
use collect::Collector;
pub use options::{Column, ListOptions};
pub use report::{ListReport, Skipped};

/// How common a word is, in the form that an index keeps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    pub rarity: u8,
    pub vocabulary: Vocabulary,
    /// Its marks of inflection, spelling and sensitivity. Only built-in English knows of those.
    pub marks: u8,
}

/// What a list says about how common its entries are: one value for each.
#[derive(Clone, Debug)]
pub(crate) enum Weights {
    None,
    /// Higher is commoner, and 0 is unknown.
    Counts(Vec<f64>),
    /// Lower is commoner, and 0 is unknown. A list's own ranks may be mere line numbers, so only a list of
    /// frequencies is taken at its word.
    Ranks(Vec<f64>),
    #[cfg_attr(not(feature = "english"), expect(dead_code))]
    Grades(Vec<Grade>),
}

/// The normalised words of a list, in its order and with its repeats, ready for [`Index::build`](crate::Index::build).
///
/// ```
/// use changeling::{ListOptions, WordList};
///
/// let list = WordList::read("Word,Count\nCat,90\ncot,4\nhi-fi,2\n".as_bytes(), &ListOptions::default())?;
/// assert_eq!(list.words().collect::<Vec<_>>(), ["cat", "cot"]);
/// assert_eq!(list.report().skipped[0].example, "hi-fi");
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone)]
pub struct WordList {
    pub(crate) words: PackedWords,
    /// In a second list, each word as the file had it, since only the main list's language can say what `I` is.
    written: Option<PackedWords>,
    pub(crate) weights: Weights,
    pub(crate) spelling: Spelling,
    /// The words that are offensive unless a build names others. Only built-in English has any.
    pub(crate) flagged: PackedWords,
    report: ListReport,
}

impl WordList {
    /// Reads a file in any of the forms that the manual lists.
    pub fn open(path: impl AsRef<Path>, options: &ListOptions) -> Result<Self> {
        Self::parse_file(path.as_ref(), |bytes| Self::parse(bytes, options))
    }

    /// As [`Self::open`], from any reader.
    pub fn read(reader: impl Read, options: &ListOptions) -> Result<Self> {
        Self::parse(&text::read_bytes(reader, 0)?, options)
    }

    /// Reads a list that stands beside a main one: of frequencies, or of words to flag or avoid.
    ///
    /// It keeps every entry, to be matched against the main list's words. It seldom has that list's form, so
    /// it takes the encoding, and then the columns, of `main` only if it cannot be read without them.
    pub fn open_second(path: impl AsRef<Path>, main: &ListOptions) -> Result<Self> {
        Self::parse_file(path.as_ref(), |bytes| Self::parse_second(bytes, main))
    }

    /// As [`Self::open_second`], from any reader.
    pub fn read_second(reader: impl Read, main: &ListOptions) -> Result<Self> {
        Self::parse_second(&text::read_bytes(reader, 0)?, main)
    }

    /// Takes each item as one entry.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>, options: &ListOptions) -> Result<Self> {
        Self::from_counts(words.into_iter().map(|word| (word, 0.0)), options)
    }

    /// Takes each item as one entry and its count. A count of 0 means that it is unknown.
    pub fn from_counts<S: AsRef<str>>(
        entries: impl IntoIterator<Item = (S, f64)>,
        options: &ListOptions,
    ) -> Result<Self> {
        let mut collector = Collector::new(options)?;
        let mut bytes = 0;
        for (entry, count) in entries {
            let entry = entry.as_ref();
            bytes += entry.len() as u64 + 1;
            text::check_size(bytes)?;
            if !(count >= 0.0 && count.is_finite()) {
                return Err(bad_list(format!(
                    "the count of \"{}\" is {count}, not a number from 0 up",
                    excerpt(entry)
                )));
            }
            collector.add_counted(entry, count);
        }
        collector.finish()
    }

    fn parse_file(path: &Path, parse: impl FnOnce(&[u8]) -> Result<Self>) -> Result<Self> {
        let read = || {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            parse(&text::read_bytes(file, size)?)
        };
        read().map_err(|error| error.in_file(path))
    }

    fn parse_second(bytes: &[u8], main: &ListOptions) -> Result<Self> {
        let shaped = ListOptions {
            keep_punctuation: true,
            skip_capitalized: false,
            fold_accents: None,
            ..main.clone()
        };
        let encoded = ListOptions {
            column: None,
            count_column: None,
            ignore_counts: false,
            split: false,
            ..shaped.clone()
        };
        let plain = ListOptions { encoding: None, ..encoded.clone() };
        let retry = |error, options: &ListOptions, tried: &ListOptions| {
            if options == tried { Err(error) } else { Self::parse(bytes, options) }
        };
        Self::parse(bytes, &plain).or_else(|error| retry(error, &encoded, &plain)).or_else(|error| {
            let mut list = retry(error, &shaped, &encoded)?;
            let first = excerpt(list.words.get(0));
            list.report.notes.push(format!(
                "this list too was read by --column, --count-column or --split, and starts with \"{first}\""
            ));
            Ok(list)
        })
    }

    fn parse(bytes: &[u8], options: &ListOptions) -> Result<Self> {
        let mut collector = Collector::new(options)?;
        shape::read(&text::decode(bytes, options.encoding.as_deref())?, options, &mut collector)?;
        collector.finish()
    }

    /// A list whose words are known to be normal.
    #[cfg(feature = "english")]
    pub(crate) fn ready(words: PackedWords, weights: Weights, flagged: PackedWords) -> Self {
        Self {
            words,
            written: None,
            weights,
            flagged,
            spelling: Spelling { language: Some("en".into()), ..Spelling::default() },
            report: ListReport::default(),
        }
    }

    /// The words, in the list's order and with its repeats.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter()
    }

    /// The words, to be normalised as another list's are and looked up there.
    pub(crate) fn entries(&self) -> &PackedWords {
        self.written.as_ref().unwrap_or(&self.words)
    }

    /// What was skipped, and how the file was understood.
    pub fn report(&self) -> &ListReport {
        &self.report
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WordList").field("entries", &self.words.len()).field("report", &self.report).finish()
    }
}

/// The text of a file that is no word list, as people save it: perhaps gzipped, with any BOM and line ends.
#[cfg(feature = "ask")]
pub(crate) fn read_text(reader: impl Read, options: &ListOptions) -> Result<String> {
    Ok(text::decode(&text::read_bytes(reader, 0)?, options.encoding.as_deref())?.into_owned())
}

fn bad_list(message: impl Into<crate::message::Message>) -> Error {
    Error::bad_list(message)
}

/// The start of some text, short and safe enough for a message.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", crate::printable(&text[..end])),
        None => crate::printable(text).into_owned(),
    }
}
