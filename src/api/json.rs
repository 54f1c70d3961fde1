//! Options as JSON values, which is how Python, JavaScript and C give them.

use serde_json::Value;

use super::options::Options;
use super::request::Request;
use crate::error::{Error, Result};
use crate::message::{legacy, option};
use crate::setting::Kind;

impl<Q: Options + ?Sized> Request<Q> {
    /// Sets an option from a JSON value. `null` leaves it alone, and `[4, 6]` is the range `4..6`.
    ///
    /// In place of a file goes its text, or its rows: an array of lines, of arrays of cells or of earlier
    /// answers, or an object whose keys and values are two columns.
    pub fn set_json(&mut self, name: &str, value: &Value) -> Result<()> {
        let parameter = self.parameter(name)?;
        let refusal =
            || Error::bad_option(legacy![option(parameter.name), format!(" cannot be {}", kind_of(value))]);
        let text = match (parameter.kind, value) {
            (_, Value::Null) | (Kind::FlagOrValue(_), Value::Bool(false)) => return Ok(()),
            (Kind::FlagOrValue(_), Value::Bool(true)) => String::new(),
            (Kind::Words | Kind::List, Value::Array(items)) => {
                return self.add_words(name, strings(items).ok_or_else(refusal)?);
            }
            (Kind::File, Value::Array(rows)) => rows.iter().map(|row| line(row) + "\n").collect(),
            (Kind::File, Value::Object(rows)) => {
                rows.iter().map(|(key, value)| format!("{key}\t{}\n", scalar(value))).collect()
            }
            (Kind::Text | Kind::Range, Value::Array(items)) => match items.as_slice() {
                [Value::Number(least), Value::Number(most)] => format!("{least}..{most}"),
                words => strings(words).ok_or_else(refusal)?.join(" "),
            },
            (_, Value::Array(_) | Value::Object(_)) => return Err(refusal()),
            (_, value) => scalar(value),
        };
        self.set(name, &text)
    }
}

fn strings(items: &[Value]) -> Option<Vec<String>> {
    items.iter().map(|item| item.as_str().map(String::from)).collect()
}

fn scalar(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn line(row: &Value) -> String {
    match row {
        Value::Array(cells) => cells.iter().map(scalar).collect::<Vec<_>>().join("\t"),
        other => scalar(other),
    }
}

fn kind_of(value: &Value) -> &'static str {
    if value.is_object() { "an object" } else { "this array" }
}
