//! An answer or a failure as text.

use serde::Serialize;

use crate::error::Error;
use crate::error::failure::Failure;
use crate::error::message::Wording;

/// An answer as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// As HTTP's `Content-Type` has it.
    pub media_type: &'static str,
    /// The text, with no line end after it.
    pub body: String,
}

impl Reply {
    pub(super) const JSON: &str = "application/json";

    /// An answer as JSON.
    pub fn json(answer: &impl Serialize) -> Self {
        Self {
            media_type: Self::JSON,
            body: serde_json::to_string(answer).expect("answers have text for keys"),
        }
    }

    /// The JSON object of an error that belongs to no request in particular.
    pub fn of_error(error: &Error, wording: Wording) -> Self {
        Self::json(&error.failure(wording))
    }

    /// The same object, for a front end's own error.
    pub fn refusal(reason: &'static str, message: &str) -> Self {
        Self::json(&Failure::of_front_end(reason, message))
    }

    /// Whether the body is JSON.
    pub fn is_json(&self) -> bool {
        self.media_type == Self::JSON
    }
}
