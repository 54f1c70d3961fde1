//! A "no" or an error as JSON, in the one shape that every front end gives.

use serde::{Serialize, Serializer};

use super::message::{Arguments, Remedy, Wording};
use crate::error::Error;

/// A "no" or an error.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Failure {
    /// Its kind, which is the same in every release.
    #[cfg_attr(feature = "schema", schemars(with = "crate::error::Reason"))]
    reason: &'static str,
    /// Which message it is, for a translation.
    code: &'static str,
    /// The values in the message, by name.
    args: Arguments,
    /// The cause and the advice, in English.
    message: String,
    /// For an unknown word, the option that held it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<&'static str>,
    /// Where the word stood among that option's words, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<usize>,
    /// For an unknown word, listed words with a close spelling, the likeliest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<String>>,
    /// The options that the advice names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remedies: Vec<Remedy>,
    #[serde(skip)]
    #[cfg_attr(not(feature = "api"), expect(dead_code))]
    pub is_no: bool,
}

impl Failure {
    /// An error of a front end's own, such as a route that does not exist. Its reason is also its code.
    #[cfg(feature = "api")]
    pub fn of_front_end(reason: &'static str, message: &str) -> Self {
        Self {
            reason,
            code: reason,
            args: Arguments::default(),
            message: crate::util::printable::printable(message).into_owned(),
            argument: None,
            position: None,
            suggestions: None,
            remedies: Vec::new(),
            is_no: false,
        }
    }
}

impl Error {
    /// The error's JSON object, with its message in a front end's wording.
    pub(crate) fn failure(&self, wording: Wording) -> Failure {
        let message = self.message();
        Failure {
            reason: self.reason(),
            code: message.code(),
            args: message.arguments(),
            message: message.worded(wording),
            argument: None,
            position: None,
            suggestions: if let Self::UnknownWord { suggestions, .. } = self {
                Some(suggestions.clone())
            } else {
                None
            },
            remedies: message.remedies().collect(),
            is_no: self.is_no(),
        }
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.failure(Remedy::to_string).serialize(serializer)
    }
}
