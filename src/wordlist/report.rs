//! What reading a list left out, and what it assumed.

use std::fmt;

use serde::Serialize;

use crate::message::{Message, legacy, option};
use crate::word::printable;

/// A message quotes at most this many characters of a file.
const EXCERPT_CHARACTERS: usize = 40;

/// What reading a list left out, and what it assumed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListReport {
    /// One item for each kind of entry that was skipped.
    pub skipped: Vec<Skipped>,
    /// Sentences about how the file was understood, such as which line was taken for a header.
    pub notes: Vec<String>,
    /// The notes, with their options as data.
    #[serde(skip)]
    note_messages: Vec<Message>,
}

/// The entries that were skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// `"punctuation"`, `"phrase"`, `"capitalized"`, `"too-long"` or `"unprintable"`; and in a Hunspell
    /// dictionary `"forbidden"`, `"affix-only"` or `"compound-only"`.
    pub reason: &'static str,
    #[serde(skip)]
    kind: SkipKind,
    /// How many there were.
    pub count: usize,
    /// The start of the first.
    pub example: String,
}

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SkipKind {
    AffixOnly,
    Capitalized,
    CompoundOnly,
    Forbidden,
    Phrase,
    Punctuation,
    TooLong { max_letters: usize },
    Unprintable,
}

impl SkipKind {
    fn reason(self) -> &'static str {
        match self {
            Self::AffixOnly => "affix-only",
            Self::Capitalized => "capitalized",
            Self::CompoundOnly => "compound-only",
            Self::Forbidden => "forbidden",
            Self::Phrase => "phrase",
            Self::Punctuation => "punctuation",
            Self::TooLong { .. } => "too-long",
            Self::Unprintable => "unprintable",
        }
    }

    /// Words to follow "skipped 3 entries".
    fn description(self) -> Message {
        match self {
            Self::AffixOnly => "that cannot stand without an affix".into(),
            Self::Capitalized => "with a capital letter".into(),
            Self::CompoundOnly => "that cannot stand outside a compound".into(),
            Self::Forbidden => "that the dictionary forbids".into(),
            Self::Phrase => "of several words".into(),
            Self::Punctuation => {
                legacy!["with punctuation or digits (see ", option("keep-punctuation"), ")"]
            }
            Self::TooLong { max_letters } => format!("of more than {max_letters} letters").into(),
            Self::Unprintable => "with control characters".into(),
        }
    }
}

impl Skipped {
    pub(super) fn message(&self) -> Message {
        let Self { count, kind, example, .. } = self;
        let entries = if *count == 1 { "entry" } else { "entries" };
        legacy![format!("skipped {count} {entries} "), kind.description(), format!(", such as \"{example}\"")]
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl ListReport {
    /// The notes, then what was skipped, as lines for people.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.notes.iter().cloned().chain(self.skipped.iter().map(ToString::to_string))
    }

    /// As [`Self::lines`], for a front end to word in its own way.
    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.note_messages.iter().cloned().chain(self.skipped.iter().map(Skipped::message))
    }

    pub(super) fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        self.notes.push(note.to_string());
        self.note_messages.push(note);
    }

    pub(super) fn skip(&mut self, kind: SkipKind, entry: &str) {
        match self.skipped.iter_mut().find(|skipped| skipped.kind == kind) {
            Some(skipped) => skipped.count += 1,
            None => {
                self.skipped.push(Skipped { reason: kind.reason(), kind, count: 1, example: excerpt(entry) })
            }
        }
    }

    /// How many entries were skipped for reasons that a misread file would give.
    pub(super) fn malformed_entries(&self) -> usize {
        let is_malformed =
            |skipped: &&Skipped| matches!(skipped.kind, SkipKind::Phrase | SkipKind::Punctuation);
        self.skipped.iter().filter(is_malformed).map(|skipped| skipped.count).sum()
    }

    /// Adds what a later part of the same list skipped.
    pub(super) fn merge(&mut self, later: Self) {
        for more in later.skipped {
            match self.skipped.iter_mut().find(|skipped| skipped.kind == more.kind) {
                Some(skipped) => skipped.count += more.count,
                None => self.skipped.push(more),
            }
        }
    }
}

/// The start of some text, short and safe enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARACTERS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
