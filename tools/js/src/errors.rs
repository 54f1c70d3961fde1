//! The library's errors as exceptions, and its notes as warnings.

use changeling::api::{Reply, camel_case};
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

pub fn warn(messages: impl IntoIterator<Item = Message>) {
    for message in messages {
        warn_of(&message.worded(as_property));
    }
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
