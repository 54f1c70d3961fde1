//! What reading a list left out, and what it assumed.

use serde::Serialize;

/// What reading a list left out, and what it assumed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListReport {
    /// One item for each kind of entry that was skipped.
    pub skipped: Vec<Skipped>,
    /// Sentences about how the file was understood, such as which line was taken for a header.
    pub notes: Vec<String>,
}

/// The entries that were skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// `"punctuation"`, `"phrase"`, `"capitalized"`, `"too-long"` or `"unprintable"`.
    pub reason: &'static str,
    /// The same in words for people, to follow "skipped 3 entries".
    #[serde(skip)]
    description: &'static str,
    /// How many there were.
    pub count: usize,
    /// The start of the first.
    pub example: String,
}

impl std::fmt::Display for Skipped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { count, description, example, .. } = self;
        write!(
            f,
            "skipped {count} {} {description}, such as \"{example}\"",
            if *count == 1 { "entry" } else { "entries" }
        )
    }
}

impl ListReport {
    /// The notes, then what was skipped, as lines for people.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.notes.iter().cloned().chain(self.skipped.iter().map(ToString::to_string))
    }

    /// As [`Self::lines`], for a front end to word in its own way.
    pub fn messages(&self) -> impl Iterator<Item = crate::message::Message> {
        self.lines().map(Into::into)
    }

    pub(super) fn skip(&mut self, (reason, description): (&'static str, &'static str), entry: &str) {
        match self.skipped.iter_mut().find(|kind| kind.reason == reason) {
            Some(kind) => kind.count += 1,
            None => {
                self.skipped.push(Skipped { reason, description, count: 1, example: super::excerpt(entry) })
            }
        }
    }

    /// Adds what a later part of the same list skipped.
    pub(super) fn merge(&mut self, later: Self) {
        for more in later.skipped {
            match self.skipped.iter_mut().find(|kind| kind.reason == more.reason) {
                Some(kind) => kind.count += more.count,
                None => self.skipped.push(more),
            }
        }
    }
}
