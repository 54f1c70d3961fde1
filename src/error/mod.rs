//! Errors, including a definite "no", and the messages that describe them.

pub(crate) mod failure;
pub(crate) mod message;

use std::path::{Path, PathBuf};
use std::{fmt, io};

use self::message::{Message, listed, message, phrase};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer: either a definite [no](Error::is_no), or a failure.
///
/// It prints its cause and its remedy, with options as flags, and is safe to print on a terminal. As JSON, it is
/// `{"reason":…,"code":…,"args":{…},"message":…}`, with `"suggestions"` and `"remedies"` where it has any.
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
        /// Whether the `free-ends` option would allow the word.
        can_be_free: bool,
        /// Whether it is an end that the `rungs` option would let stand as a pattern.
        can_be_pattern: bool,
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
    Blocked(Message),
    /// There are ladders, but none of the length asked for.
    NoSuchLength(Message),
    /// No ladder fits the [rungs](crate::SearchOptions::rungs).
    NoSuchPattern(Message),
    /// No puzzle, or no further puzzle, fits the options.
    NoSuchPuzzle(Message),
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
    BadOption(Message),
    /// A word list is malformed, ambiguous or empty.
    #[non_exhaustive]
    BadList {
        /// The file, if the list came from one.
        path: Option<PathBuf>,
        /// What is wrong.
        message: Message,
    },
    /// An index is empty, cut short, damaged, too new, or no index at all.
    #[non_exhaustive]
    BadIndex {
        /// The file, if the index came from one.
        path: Option<PathBuf>,
        /// What is wrong.
        message: Message,
    },
    /// The input is past a stated limit.
    TooLarge(Message),
    /// Reading or writing failed.
    #[non_exhaustive]
    Io {
        /// The file, if there was one.
        path: Option<PathBuf>,
        /// The system's error.
        cause: io::Error,
    },
}

/// Names each kind of error once, for [`Error::reason`] and for the generated types.
macro_rules! reasons {
    ($($variant:ident => $name:literal, is_no: $is_no:literal;)+) => {
        impl Error {
            /// The stable name of this kind of error, as in JSON: `"aloof"`, `"unknown-word"` and so on.
            pub fn reason(&self) -> &'static str {
                match self { $(Self::$variant { .. } => $name),+ }
            }

            /// Whether this is a definite answer, that no such ladder or puzzle exists, and not a failure.
            pub fn is_no(&self) -> bool {
                match self { $(Self::$variant { .. } => $is_no),+ }
            }

            /// The reasons of the errors that are a definite "no".
            #[cfg(feature = "api")]
            pub(crate) fn no_reasons() -> Vec<&'static str> {
                [$($is_no.then_some($name)),+].into_iter().flatten().collect()
            }
        }

        /// The kind of a "no" or an error.
        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[expect(dead_code, reason = "only its schema is used")]
        pub(crate) enum Reason { $(#[serde(rename = $name)] $variant),+ }
    };
}

reasons! {
    UnknownWord => "unknown-word", is_no: false;
    DifferentLengths => "different-lengths", is_no: true;
    Aloof => "aloof", is_no: true;
    SeparateGroups => "separate-groups", is_no: true;
    Blocked => "blocked", is_no: true;
    NoSuchLength => "no-such-length", is_no: true;
    NoSuchPattern => "no-such-pattern", is_no: true;
    NoSuchPuzzle => "no-such-puzzle", is_no: true;
    OutOfTime => "out-of-time", is_no: false;
    TooMany => "too-many", is_no: false;
    Interrupted => "interrupted", is_no: false;
    BadOption => "bad-option", is_no: false;
    BadList => "bad-list", is_no: false;
    BadIndex => "bad-index", is_no: false;
    TooLarge => "too-large", is_no: false;
    Io => "io", is_no: false;
}

impl Error {
    /// Whether this belongs to one question, so that it takes the place of that answer and later questions can go on.
    #[doc(hidden)]
    pub fn is_about_question(&self) -> bool {
        self.is_no()
            || matches!(
                self,
                Self::UnknownWord { .. } | Self::OutOfTime { .. } | Self::TooMany | Self::TooLarge { .. }
            )
    }

    /// The cause and the advice as data, for a front end to word in its own way.
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownWord { word, can_be_pattern: true, .. } => message!(
                "unknown-word",
                "\"{word}\" is not in the word list; an end may be a pattern where {--rungs} gives the rungs between the ends",
                word
            ),
            Self::UnknownWord { word, suggestions, can_be_free, .. } => {
                unknown_word(word, suggestions, *can_be_free)
            }
            Self::DifferentLengths { from, to } => message!(
                "different-lengths",
                "\"{from}\" and \"{to}\" differ in length; {--rule edit1} lets the length change",
                from,
                to
            ),
            Self::Aloof { word } => {
                message!("aloof", "\"{word}\" is aloof: no word in the list is one move from it", word)
            }
            Self::SeparateGroups { from, from_size, to, to_size } => message!(
                "separate-groups",
                "no ladder joins \"{from}\", in a group of {from_size} words, to \"{to}\", in a group of {to_size}",
                from,
                from_size,
                to,
                to_size
            ),
            Self::OutOfTime { seconds } => message!(
                "out-of-time",
                "the search gave up after {seconds} s, which is not a \"no\"; {--time-limit} gives it longer",
                seconds
            ),
            Self::TooMany => message!("too-many", "there are 2^64 ladders or more, too many to count"),
            Self::Interrupted => message!("interrupted", "interrupted"),
            Self::Blocked(message)
            | Self::NoSuchLength(message)
            | Self::NoSuchPattern(message)
            | Self::NoSuchPuzzle(message)
            | Self::BadOption(message)
            | Self::TooLarge(message) => message.clone(),
            Self::BadList { path, message } | Self::BadIndex { path, message } => {
                located(path, message.clone())
            }
            Self::Io { path, cause } => located(path, message!("io", "{cause}", cause = cause.to_string())),
        }
    }

    #[cfg(any(feature = "build", feature = "puzzles"))]
    pub(crate) fn bad_list(message: Message) -> Self {
        Self::BadList { path: None, message }
    }

    #[cfg(feature = "api")]
    pub(crate) fn bad_json(error: serde_json::Error) -> Self {
        Self::BadOption(message!("bad-json", "{error}", error = error.to_string()))
    }

    pub(crate) fn bad_index(message: Message) -> Self {
        Self::BadIndex { path: None, message }
    }

    /// Names the file that this error is about.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        if let Self::BadList { path, .. } | Self::BadIndex { path, .. } | Self::Io { path, .. } = &mut self {
            *path = Some(file.to_owned());
        }
        self
    }
}

/// A definite "no" as `None`. Other errors stay errors.
pub fn unless_no<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_no() => Ok(None),
        other => other.map(Some),
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io { path: None, cause }
    }
}

fn unknown_word(word: &str, suggestions: &[String], can_be_free: bool) -> Message {
    let free_ends = can_be_free.then(|| phrase!("{--free-ends} allows an end that is not listed"));
    let Some((last, others)) = suggestions.split_last() else {
        let message = message!("unknown-word", "\"{word}\" is not in the word list", word);
        return free_ends.into_iter().fold(message, Message::with_advice);
    };
    let others = (!others.is_empty()).then(|| others.join(", "));
    let suggestions = listed(others.iter().chain([last]), " or ");
    let question = phrase!("did you mean {suggestions}?", suggestions);
    let advice = listed([question].into_iter().chain(free_ends), " ");
    message!("unknown-word", "\"{word}\" is not in the word list", word, suggestions)
        .with_advice(phrase!("{advice}", advice))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The source of an [`Error::Io`] is the system's error.
///
/// ```
/// use std::error::Error;
/// use std::io;
///
/// let error = changeling::Index::open("no such file").unwrap_err();
/// let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
/// assert_eq!(cause.map(io::Error::kind), Some(io::ErrorKind::NotFound));
/// ```
impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Io { cause, .. } = self { Some(cause) } else { None }
    }
}

fn located(path: &Option<PathBuf>, message: Message) -> Message {
    match path {
        Some(path) => message.at(path.to_string_lossy()),
        None => message,
    }
}
