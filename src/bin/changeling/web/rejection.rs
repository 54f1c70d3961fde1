//! A "no" or an error as an HTTP response.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use changeling::{Error, Remedy, api};

use crate::output::remark;

pub struct Rejection {
    status: StatusCode,
    json: String,
}

pub type Reply<T = Response> = Result<T, Rejection>;

/// Words an option as a URL has it.
pub fn as_parameter(remedy: &Remedy) -> String {
    match &remedy.value {
        Some(value) => format!("{}={value}", remedy.option),
        None => format!("\"{}\"", remedy.option),
    }
}

impl Rejection {
    pub fn new(status: StatusCode, reason: &'static str, message: &str) -> Self {
        Self { status, json: api::Reply::refusal(reason, message).body }
    }

    pub fn bad(message: impl AsRef<str>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-option", message.as_ref())
    }

    pub fn busy() -> Self {
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "busy",
            "too many costly requests are running; try again shortly",
        )
    }

    pub fn failed() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "server-error", "the server failed; its log says why")
    }

    /// The status that suits `error`, with `object` for a body.
    pub fn of(error: &Error, object: api::Reply) -> Self {
        let status = match error {
            _ if error.is_no() => StatusCode::OK,
            Error::UnknownWord { .. } | Error::BadOption { .. } | Error::TooLarge { .. } => {
                StatusCode::BAD_REQUEST
            }
            Error::OutOfTime { .. } | Error::TooMany { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Interrupted { .. } => return Self::busy(),
            _ => {
                // The message may name the server's files, which a client should not see.
                remark(format_args!("error: {error}"));
                return Self::failed();
            }
        };
        Self { status, json: object.body }
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::of(&error, api::Reply::of_error(&error, as_parameter))
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let retry = (self.status == StatusCode::SERVICE_UNAVAILABLE).then_some([(header::RETRY_AFTER, "1")]);
        (self.status, retry, [(header::CONTENT_TYPE, "application/json")], self.json).into_response()
    }
}
