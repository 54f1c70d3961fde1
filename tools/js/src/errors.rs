//! The library's errors as exceptions, and its notes as warnings.

use changeling::api::Reply;
use changeling::{Error, Message, Remedy};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorOf)]
    fn error_of(json: &str) -> JsValue;

    #[wasm_bindgen(js_name = warn)]
    fn warn_of(message: &str);
}

/// What JavaScript will catch.
pub struct Thrown(JsValue);

pub type Result<T> = std::result::Result<T, Thrown>;

impl Thrown {
    pub fn new(reason: &'static str, message: &str) -> Self {
        Self(error_of(&Reply::refusal(reason, message).body))
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error_of(&Reply::of_error(&error, as_property).body))
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// Turns a "no" into `None`.
pub fn unless_no<T>(result: changeling::Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_no() => Ok(None),
        other => Ok(Some(other?)),
    }
}

pub fn warn(messages: impl IntoIterator<Item = Message>) {
    for message in messages {
        warn_of(&message.worded(as_property));
    }
}

/// `time-limit` is `timeLimit`.
pub fn camel_case(option: &str) -> String {
    let mut parts = option.split('-');
    let mut name = parts.next().unwrap_or_default().to_owned();
    for (initial, rest) in parts.filter_map(|part| part.split_at_checked(1)) {
        name += &initial.to_ascii_uppercase();
        name += rest;
    }
    name
}

/// Words an option as an object of options has it.
pub fn as_property(remedy: &Remedy) -> String {
    let name = camel_case(remedy.option);
    let is_literal = |text: &str| text.parse::<u64>().is_ok() || text.parse::<bool>().is_ok();
    match &remedy.value {
        Some(literal) if is_literal(literal) => format!("{{ {name}: {literal} }}"),
        Some(text) => format!("{{ {name}: {text:?} }}"),
        None => format!("`{name}`"),
    }
}
