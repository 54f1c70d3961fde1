//! From a user's file to words and counts, with a report of what was skipped.
//!
//! `source` chooses a reader: `hunspell`, `pattern`, or else `shape`, which decides once what kind of list some
//! text is. Delimited text, JSON and workbooks all become a `table`. The reader hands entries to `collect`.
//! `docs/word-lists.md` states the rules.

mod a_to_z;
mod bytes;
mod collect;
mod fields;
mod hunspell;
mod json;
mod lines;
mod options;
mod pattern;
mod plain;
mod report;
mod shape;
mod source;
mod table;
mod text;
mod title;
#[cfg(feature = "spreadsheets")]
mod workbook;

use std::io::Read;
use std::path::Path;

#[cfg(feature = "api")]
use crate::error::message::Message;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::format::Grade;
use crate::rule::Rule;
use crate::util::printable::excerpt;
use crate::util::watch::Watcher;
use crate::word::{Normalizer, PackedWords};
#[cfg(feature = "api")]
pub(crate) use bytes::is_packed;
use collect::{Collector, Purpose};
pub use options::{Column, ListFormat, ListOptions};
pub use report::{ListReport, Skipped};
use source::Source;
#[cfg(feature = "api")]
pub use text::encoding_of;

/// What a list says about how common its entries are: one value for each.
#[derive(Clone, Debug)]
pub(crate) enum Weights {
    None,
    /// Higher is commoner, and 0 is unknown.
    Counts(Vec<f64>),
    /// Lower is commoner, and 0 is unknown. A list's own ranks may be mere line numbers, so only a list of
    /// frequencies is taken at its word.
    Ranks(Vec<f64>),
    #[cfg_attr(not(any(feature = "english", feature = "api")), expect(dead_code))]
    Grades(Vec<Grade>),
}

/// A stem of a Hunspell dictionary, normalised. It need not be a word itself.
#[derive(Clone)]
pub(crate) struct Stem {
    pub text: Box<str>,
    /// How many of the list's words are its forms. They follow those of the stem before it.
    pub forms: u32,
    pub is_never_suggested: bool,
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
    pub(crate) normalizer: Normalizer,
    /// The words that are offensive besides those that a build names. Only built-in English has any.
    pub(crate) flagged: PackedWords,
    /// In order, those of a Hunspell dictionary's stems that gave any words.
    pub(crate) stems: Vec<Stem>,
    is_whole: bool,
    report: ListReport,
}

impl WordList {
    /// Reads a file in any of the forms that the manual lists. For a Hunspell dictionary, it reads the `.aff`
    /// file beside it too.
    pub fn open(path: impl AsRef<Path>, options: &ListOptions) -> Result<Self> {
        Self::open_watched(path, options, &Watcher::default())
    }

    /// As [`Self::open`], with a watcher, since [inflecting](ListOptions::inflect) can take a while.
    pub fn open_watched(path: impl AsRef<Path>, options: &ListOptions, watcher: &Watcher) -> Result<Self> {
        Self::parse_file(path.as_ref(), |source| source.parse(options, Purpose::Index, watcher))
    }

    /// As [`Self::open_watched`], but quicker, for ladders between these typed `words`. Words that their length
    /// keeps out of such ladders may be left out, and [`Self::is_whole`] then says so.
    ///
    /// The report is that of the whole list. The list must not be built with frequencies, which rank each word
    /// among all.
    #[doc(hidden)]
    pub fn open_same_length(
        path: &Path,
        words: &[&str],
        rule: Rule,
        options: &ListOptions,
        watcher: &Watcher,
    ) -> Result<Self> {
        // A pipe cannot be read again, as the caller may need to. Forms that are never made could not be reported.
        let file = path.metadata().ok().filter(|file| file.is_file() && !rule.resizes && !options.inflect);
        let Some(file) = file else {
            return Self::open_watched(path, options, watcher);
        };
        let purpose = Purpose::SameLength(words);
        let outcome = match plain::read(path, file.len(), options, Collector::new(options, purpose)?) {
            Some(collector) => collector.finish(),
            None => Self::parse_file(path, |source| source.parse(options, purpose, watcher)),
        };
        match outcome {
            Ok(list) if list.words.len() == 0 => Self::open_watched(path, options, watcher),
            other => other,
        }
    }

    /// Whether no word can have been left out by [`Self::open_same_length`].
    #[doc(hidden)]
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The files that may be read beside the list at this path.
    #[doc(hidden)]
    pub fn companion_files(path: &Path) -> [std::path::PathBuf; 3] {
        hunspell::affix_paths(path)
    }

    /// As [`Self::open`], from any reader.
    pub fn read(reader: impl Read, options: &ListOptions) -> Result<Self> {
        let bytes = &bytes::read_bytes(reader)?;
        Source { bytes, path: None }.parse(options, Purpose::Index, &Watcher::default())
    }

    /// Reads a Hunspell dictionary and its affix file, from any readers.
    ///
    /// ```
    /// use changeling::{ListOptions, WordList};
    ///
    /// let mut options = ListOptions::default();
    /// options.inflect = true;
    /// let (dic, aff) = ("1\ncat/S\n", "SFX S Y 1\nSFX S 0 s .\n");
    /// let list = WordList::read_hunspell(dic.as_bytes(), aff.as_bytes(), &options)?;
    /// assert_eq!(list.words().collect::<Vec<_>>(), ["cats", "cat"]);
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn read_hunspell(dic: impl Read, aff: impl Read, options: &ListOptions) -> Result<Self> {
        ListOptions { list_format: Some(ListFormat::Hunspell), ..options.clone() }.check()?;
        let (dic, aff) = (bytes::read_bytes(dic)?, bytes::read_bytes(aff)?);
        hunspell::read(&dic, &aff, None, options, Purpose::Index, &Watcher::default())
    }

    /// Reads a list that stands beside a main one: of frequencies, or of words to flag or avoid.
    ///
    /// It keeps every entry, to be matched against the main list's words. It seldom has that list's form, so
    /// it takes the encoding of `main`, but its columns or pattern only if it cannot be read without them.
    pub fn open_auxiliary(path: impl AsRef<Path>, main: &ListOptions) -> Result<Self> {
        Self::parse_file(path.as_ref(), |source| source.parse_auxiliary(main))
    }

    /// As [`Self::open_auxiliary`], from any reader.
    pub fn read_auxiliary(reader: impl Read, main: &ListOptions) -> Result<Self> {
        Source { bytes: &bytes::read_bytes(reader)?, path: None }.parse_auxiliary(main)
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
        let mut collector = Collector::new(options, Purpose::Index)?;
        let mut bytes = 0;
        for (entry, count) in entries {
            let entry = entry.as_ref();
            bytes += entry.len() as u64 + 1;
            bytes::check_size(bytes)?;
            if !(count >= 0.0 && count.is_finite()) {
                return Err(Error::bad_list(message!(
                    "bad-entry-count",
                    "the count of \"{entry}\" is {count}, not a number from 0 up",
                    entry = excerpt(entry),
                    count
                )));
            }
            collector.add_counted(entry, count);
        }
        collector.finish()
    }

    fn parse_file(path: &Path, parse: impl FnOnce(Source<'_>) -> Result<Self>) -> Result<Self> {
        let list = bytes::read_file(path).and_then(|bytes| parse(Source { bytes: &bytes, path: Some(path) }));
        list.map_err(|error| match error {
            // The affix file has been named already.
            Error::Io { path: Some(_), .. } | Error::BadList { path: Some(_), .. } => error,
            _ => error.in_file(path),
        })
    }

    /// A list whose words are known to be normal.
    #[cfg(any(feature = "english", feature = "puzzles"))]
    pub(crate) fn ready(words: PackedWords, weights: Weights, flagged: PackedWords) -> Self {
        Self {
            words,
            written: None,
            is_whole: true,
            weights,
            flagged,
            stems: Vec::new(),
            normalizer: Normalizer { language: Some("en".into()), ..Normalizer::default() },
            report: ListReport::default(),
        }
    }

    /// Some words of an index, to be indexed again with other letters.
    #[cfg(feature = "puzzles")]
    pub(crate) fn of_normal_words<'a>(some: impl Iterator<Item = &'a str>, normalizer: Normalizer) -> Self {
        let mut words = PackedWords::default();
        some.for_each(|word| words.push(word));
        Self { normalizer, ..Self::ready(words, Weights::None, PackedWords::default()) }
    }

    /// The words, in the list's order and with its repeats.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter()
    }

    /// The words, to be normalised as another list's are and looked up there.
    pub(crate) fn entries(&self) -> &PackedWords {
        self.written.as_ref().unwrap_or(&self.words)
    }

    /// Adds the entries of another list of words to flag.
    #[cfg(feature = "api")]
    pub(crate) fn append_entries(&mut self, other: &Self) {
        let mut entries = self.entries().clone();
        entries.append(other.entries());
        self.words.append(&other.words);
        (self.written, self.weights) = (Some(entries), Weights::None);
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
/// A workbook gives its first sheet, with tabs between the cells, and notes on what that leaves out.
#[cfg(feature = "api")]
pub(crate) fn read_text(reader: impl Read, encoding: Option<&str>) -> Result<(String, Vec<Message>)> {
    let bytes = bytes::read_bytes(reader)?;
    text::of_file(&bytes, encoding).map(|(text, notes)| (text.into_owned(), notes))
}
