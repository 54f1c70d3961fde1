//! Everything that can stand between a question and its answer.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use serde::{Serialize, Serializer};

use crate::message::{Message, Remedy, Wording, message, option};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer: either a definite [no](Error::is_no), or trouble.
///
/// It prints its cause and its remedy, with options as flags, and is safe to print on a terminal. As JSON, it is
/// `{"reason":…,"message":…}`, with `"suggestions"` and `"remedies"` where it has any.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A word is not in the list.
    #[non_exhaustive]
    UnknownWord {
        /// The word, normalised.
        word: String,
        /// Listed words with a close spelling, the likeliest first.
        suggestions: Vec<String>,
    },
    /// The ends differ in length, and the rule cannot change that.
    #[non_exhaustive]
    DifferentLengths {
        /// The first word.
        from: String,
        /// The last word.
        to: String,
    },
    /// An end has no neighbour in the whole list.
    #[non_exhaustive]
    Aloof {
        /// That end.
        word: String,
    },
    /// The ends lie in different connected components.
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
    #[non_exhaustive]
    Blocked {
        /// Which option to loosen.
        remedy: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// There are ladders, but none of the length asked for.
    #[non_exhaustive]
    NoSuchLength {
        /// The steps asked for.
        steps: usize,
        /// The steps of a shortest ladder among the words that were searched.
        fewest: usize,
        /// The same for people, and whether a wider vocabulary has a shorter ladder.
        message: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// No puzzle, or no further puzzle, fits the options.
    #[non_exhaustive]
    NoSuchPuzzle {
        /// Which option to loosen.
        message: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// The search reached its time limit.
    #[non_exhaustive]
    OutOfTime {
        /// The limit.
        seconds: f64,
    },
    /// A count does not fit in 64 bits.
    #[non_exhaustive]
    TooMany,
    /// A [`Watcher`](crate::Watcher) stopped the work.
    #[non_exhaustive]
    Interrupted,
    /// An option has a bad value, or does not go with another.
    #[non_exhaustive]
    BadOption {
        /// What is wrong.
        message: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// A word list is malformed, ambiguous or empty.
    #[non_exhaustive]
    BadList {
        /// The file, if the list came from one.
        path: Option<PathBuf>,
        /// What is wrong.
        message: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// An index is empty, cut short, damaged, too new, or no index at all.
    #[non_exhaustive]
    BadIndex {
        /// The file, if the index came from one.
        path: Option<PathBuf>,
        /// What is wrong.
        message: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// The input is past a stated limit.
    #[non_exhaustive]
    TooLarge {
        /// Which limit.
        message: String,
        /// See [`Error::message`].
        #[doc(hidden)]
        parts: Message,
    },
    /// Reading or writing failed.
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

    /// The cause and the remedy, for a front end to word in its own way.
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownWord { word, suggestions } => {
                let cause = format!("\"{word}\" is not in the word list");
                match suggestions.as_slice() {
                    [] => cause.into(),
                    [only] => message![cause; format!("did you mean {only}?")],
                    [others @ .., last] => message![cause; format!("did you mean {} or {last}?", others.join(", "))],
                }
            }
            Self::DifferentLengths { from, to } => message![
                format!("\"{from}\" and \"{to}\" differ in length");
                option("rule").set_to("edit1"), " lets the length change"
            ],
            Self::Aloof { word } => format!("\"{word}\" is aloof: no word in the list is one move from it").into(),
            Self::SeparateGroups { from, from_size, to, to_size } => format!(
                "no ladder joins \"{from}\", in a group of {from_size} words, to \"{to}\", in a group of {to_size}"
            )
            .into(),
            Self::Blocked { parts, .. } => message!["every ladder needs words that were left out"; parts.clone()],
            Self::OutOfTime { seconds } => message![
                format!("the search gave up after {seconds} s, which is not a \"no\"");
                option("time-limit"), " gives it longer"
            ],
            Self::TooMany => "there are 2^64 ladders or more, too many to count".into(),
            Self::Interrupted => "interrupted".into(),
            Self::NoSuchLength { parts, .. }
            | Self::NoSuchPuzzle { parts, .. }
            | Self::BadOption { parts, .. }
            | Self::TooLarge { parts, .. } => parts.clone(),
            Self::BadList { path, parts, .. } | Self::BadIndex { path, parts, .. } => {
                message![located(path), parts.clone()]
            }
            Self::Io { path, cause } => format!("{}{cause}", located(path)).into(),
        }
    }

    /// The error's JSON object, with its message in a front end's wording.
    pub(crate) fn worded(&self, wording: Wording) -> impl Serialize + '_ {
        #[derive(Serialize)]
        struct Object<'a> {
            reason: &'static str,
            message: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            suggestions: Option<&'a [String]>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            remedies: Vec<Remedy>,
        }
        let message = self.message();
        Object {
            reason: self.reason(),
            message: message.worded(wording),
            suggestions: if let Self::UnknownWord { suggestions, .. } = self {
                Some(suggestions)
            } else {
                None
            },
            remedies: message.remedies().cloned().collect(),
        }
    }

    pub(crate) fn blocked(remedy: impl Into<Message>) -> Self {
        let parts = remedy.into();
        Self::Blocked { remedy: parts.to_string(), parts }
    }

    pub(crate) fn no_such_length(steps: usize, fewest: usize, message: impl Into<Message>) -> Self {
        let parts = message.into();
        Self::NoSuchLength { steps, fewest, message: parts.to_string(), parts }
    }

    #[cfg(feature = "puzzles")]
    pub(crate) fn no_such_puzzle(message: impl Into<Message>) -> Self {
        let parts = message.into();
        Self::NoSuchPuzzle { message: parts.to_string(), parts }
    }

    pub(crate) fn bad_option(message: impl Into<Message>) -> Self {
        let parts = message.into();
        Self::BadOption { message: parts.to_string(), parts }
    }

    #[cfg(feature = "build")]
    pub(crate) fn bad_list(message: impl Into<Message>) -> Self {
        let parts = message.into();
        Self::BadList { path: None, message: parts.to_string(), parts }
    }

    pub(crate) fn bad_index(message: impl Into<Message>) -> Self {
        let parts = message.into();
        Self::BadIndex { path: None, message: parts.to_string(), parts }
    }

    pub(crate) fn too_large(message: impl Into<Message>) -> Self {
        let parts = message.into();
        Self::TooLarge { message: parts.to_string(), parts }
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.worded(Remedy::to_string).serialize(serializer)
    }
}

fn located(path: &Option<PathBuf>) -> String {
    path.as_ref().map_or_else(String::new, |path| format!("{}: ", path.display()))
}
