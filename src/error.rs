//! Everything that can stand between a question and its answer.

use std::io;
use std::path::{Path, PathBuf};

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::word::printable;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer: either a definite [no](Error::is_no), or trouble.
///
/// The message names the cause and the remedy, and is safe to print on a terminal. As JSON, an error is
/// `{"reason":…,"message":…}`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A word is not in the list.
    #[error("\"{}\" is not in the word list{}", printable(word), did_you_mean(suggestions))]
    #[non_exhaustive]
    UnknownWord {
        /// The word, normalised.
        word: String,
        /// Listed words with a close spelling, the likeliest first.
        suggestions: Vec<String>,
    },
    /// The ends differ in length, and the rule cannot change that.
    #[error("\"{from}\" and \"{to}\" differ in length; --rule edit1 lets the length change")]
    #[non_exhaustive]
    DifferentLengths {
        /// The first word.
        from: String,
        /// The last word.
        to: String,
    },
    /// An end has no neighbour in the whole list.
    #[error("\"{word}\" is aloof: no word in the list is one move from it")]
    #[non_exhaustive]
    Aloof {
        /// That end.
        word: String,
    },
    /// The ends lie in different connected components.
    #[error(
        "no ladder joins \"{from}\", in a group of {from_size} words, to \"{to}\", in a group of {to_size}"
    )]
    #[non_exhaustive]
    SeparateGroups {
        /// The first word.
        from: String,
        /// The size of its group.
        from_size: usize,
        /// The last word.
        to: String,
        /// The size of its group.
        to_size: usize,
    },
    /// Every ladder needs a word that the options left out.
    #[error("every ladder needs words that were left out; {remedy}")]
    #[non_exhaustive]
    Blocked {
        /// Which option to loosen.
        remedy: String,
    },
    /// There are ladders, but none of the length asked for.
    #[error("{message}")]
    #[non_exhaustive]
    NoSuchLength {
        /// The steps asked for.
        steps: usize,
        /// The steps of a shortest ladder among the words that were searched.
        fewest: usize,
        /// The same for people, and whether a wider vocabulary has a shorter ladder.
        message: String,
    },
    /// No puzzle, or no further puzzle, fits the options.
    #[error("{message}")]
    #[non_exhaustive]
    NoSuchPuzzle {
        /// Which option to loosen.
        message: String,
    },
    /// The search reached its time limit.
    #[error("the search gave up after {seconds} s, which is not a \"no\"; --time-limit gives it longer")]
    #[non_exhaustive]
    OutOfTime {
        /// The limit.
        seconds: f64,
    },
    /// A count does not fit in 64 bits.
    #[error("there are 2^64 ladders or more, too many to count")]
    #[non_exhaustive]
    TooMany,
    /// A [`Watcher`](crate::Watcher) stopped the work.
    #[error("interrupted")]
    #[non_exhaustive]
    Interrupted,
    /// An option has a bad value, or does not go with another.
    #[error("{}", printable(message))]
    #[non_exhaustive]
    BadOption {
        /// What is wrong.
        message: String,
    },
    /// A word list is malformed, ambiguous or empty.
    #[error("{}{}", located(path), printable(message))]
    #[non_exhaustive]
    BadList {
        /// The file, if the list came from one.
        path: Option<PathBuf>,
        /// What is wrong.
        message: String,
    },
    /// An index is empty, cut short, damaged, too new, or no index at all.
    #[error("{}{message}", located(path))]
    #[non_exhaustive]
    BadIndex {
        /// The file, if the index came from one.
        path: Option<PathBuf>,
        /// What is wrong.
        message: String,
    },
    /// The input is past a stated limit.
    #[error("{message}")]
    #[non_exhaustive]
    TooLarge {
        /// Which limit.
        message: String,
    },
    /// Reading or writing failed.
    #[error("{}{cause}", located(path))]
    #[non_exhaustive]
    Io {
        /// The file, if there was one.
        path: Option<PathBuf>,
        /// The system's error.
        cause: io::Error,
    },
}

impl Error {
    /// The stable name of this kind of error, as in JSON: `"aloof"`, `"unknown-word"` and so on.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::UnknownWord { .. } => "unknown-word",
            Self::DifferentLengths { .. } => "different-lengths",
            Self::Aloof { .. } => "aloof",
            Self::SeparateGroups { .. } => "separate-groups",
            Self::Blocked { .. } => "blocked",
            Self::NoSuchLength { .. } => "no-such-length",
            Self::NoSuchPuzzle { .. } => "no-such-puzzle",
            Self::OutOfTime { .. } => "out-of-time",
            Self::TooMany => "too-many",
            Self::Interrupted => "interrupted",
            Self::BadOption { .. } => "bad-option",
            Self::BadList { .. } => "bad-list",
            Self::BadIndex { .. } => "bad-index",
            Self::TooLarge { .. } => "too-large",
            Self::Io { .. } => "io",
        }
    }

    /// Whether this is a definite answer, that no such ladder or puzzle exists, and not trouble.
    pub fn is_no(&self) -> bool {
        matches!(
            self,
            Self::DifferentLengths { .. }
                | Self::Aloof { .. }
                | Self::SeparateGroups { .. }
                | Self::Blocked { .. }
                | Self::NoSuchLength { .. }
                | Self::NoSuchPuzzle { .. }
        )
    }

    pub(crate) fn bad_option(message: impl Into<String>) -> Self {
        Self::BadOption { message: message.into() }
    }

    pub(crate) fn bad_index(cause: impl std::fmt::Display) -> Self {
        Self::BadIndex { path: None, message: cause.to_string() }
    }

    /// Names the file that this error is about.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        if let Self::BadList { path, .. } | Self::BadIndex { path, .. } | Self::Io { path, .. } = &mut self {
            *path = Some(file.to_owned());
        }
        self
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io { path: None, cause }
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("reason", self.reason())?;
        map.serialize_entry("message", &self.to_string())?;
        if let Self::UnknownWord { suggestions, .. } = self {
            map.serialize_entry("suggestions", suggestions)?;
        }
        map.end()
    }
}

/// `1 step`, `2 steps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn did_you_mean(suggestions: &[String]) -> String {
    match suggestions {
        [] => String::new(),
        [only] => format!("; did you mean {only}?"),
        [others @ .., last] => format!("; did you mean {} or {last}?", others.join(", ")),
    }
}

fn located(path: &Option<PathBuf>) -> String {
    path.as_ref().map_or_else(String::new, |path| format!("{}: ", printable(&path.to_string_lossy())))
}
