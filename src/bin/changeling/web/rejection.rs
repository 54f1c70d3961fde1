//! A "no" or an error as an HTTP response.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use changeling::{Error, printable};
use serde::Serialize;

use crate::output::remark;
use crate::question::Refusal;

pub struct Rejection {
    status: StatusCode,
    json: String,
}

pub type Reply<T = Response> = Result<T, Rejection>;

impl Rejection {
    pub fn new(status: StatusCode, reason: &str, message: &str) -> Self {
        Self::with(status, &Refusal { reason, message: &printable(message) })
    }

    pub fn bad(message: impl AsRef<str>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-option", message.as_ref())
    }

    pub fn failed() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "server-error", "the server failed; its log says why")
    }

    /// The status that suits `error`, with `object` for a body.
    pub fn of(error: &Error, object: &impl Serialize) -> Self {
        let status = match error {
            _ if error.is_no() => StatusCode::OK,
            Error::UnknownWord { .. } | Error::BadOption { .. } => StatusCode::BAD_REQUEST,
            Error::OutOfTime { .. } | Error::TooMany { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            // The client has gone, and will not see this.
            Error::Interrupted { .. } => StatusCode::SERVICE_UNAVAILABLE,
            _ => {
                // The message may name the server's files, which are no business of a client's.
                remark(format_args!("error: {error}"));
                return Self::failed();
            }
        };
        Self::with(status, object)
    }

    fn with(status: StatusCode, object: &impl Serialize) -> Self {
        Self { status, json: serde_json::to_string(object).expect("errors are plain JSON objects") }
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::of(&error, &error)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let retry = (self.status == StatusCode::SERVICE_UNAVAILABLE).then_some([(header::RETRY_AFTER, "1")]);
        (self.status, retry, [(header::CONTENT_TYPE, "application/json")], self.json).into_response()
    }
}
