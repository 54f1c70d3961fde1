//! What reading a list left out, and what it assumed.

use serde::{Serialize, Serializer};

use crate::error::message::{Message, Phrase, message, phrase};
use crate::util::printable::excerpt;

/// What reading a list left out, and what it assumed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListReport {
    /// One item for each kind of entry that was skipped.
    pub skipped: Vec<Skipped>,
    /// How the file was understood, such as which line was taken for a header. JSON has each as a sentence.
    #[serde(serialize_with = "as_sentences")]
    pub notes: Vec<Message>,
}

fn as_sentences<S: Serializer>(notes: &[Message], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(notes.iter().map(Message::to_string))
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
    /// Its name, and words to follow "skipped 3 entries".
    fn reason(self) -> (&'static str, Phrase) {
        match self {
            Self::AffixOnly => ("affix-only", phrase!("that cannot stand without an affix")),
            Self::Capitalized => ("capitalized", phrase!("with a capital letter")),
            Self::CompoundOnly => ("compound-only", phrase!("that cannot stand outside a compound")),
            Self::Forbidden => ("forbidden", phrase!("that the dictionary forbids")),
            Self::Phrase => ("phrase", phrase!("of several words")),
            Self::Punctuation => {
                ("punctuation", phrase!("with punctuation or digits (see {--keep-punctuation})"))
            }
            Self::TooLong { max_letters } => {
                ("too-long", phrase!("of more than {max_letters} letters", max_letters))
            }
            Self::Unprintable => ("unprintable", phrase!("with control characters")),
        }
    }
}

impl Skipped {
    pub(super) fn message(&self) -> Message {
        let (Self { count, example, .. }, (reason, why)) = (self, self.kind.reason());
        let entries = if *count == 1 { phrase!("entry") } else { phrase!("entries") };
        message!(
            "entries-skipped",
            "skipped {count} {entries} {why}, such as \"{example}\"",
            count,
            entries,
            why,
            example,
            reason
        )
    }
}

impl ListReport {
    /// The notes, then what was skipped.
    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.notes.iter().cloned().chain(self.skipped.iter().map(Skipped::message))
    }

    pub(super) fn skip(&mut self, kind: SkipKind, entry: &str) {
        match self.skipped.iter_mut().find(|skipped| skipped.kind == kind) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped {
                reason: kind.reason().0,
                kind,
                count: 1,
                example: excerpt(entry),
            }),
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
