//! Options as JSON values, which is how the page, Python, JavaScript and C give them.

use serde_json::{Map, Value};

use super::indexes::Indexes;
use super::question::Question;
use super::reply::Reply;
use super::request::Request;
use super::{PAGE, by_name};
use crate::error::message::{Remedy, message, option};
use crate::error::{Error, Result};
use crate::options::form::{Kind, Options, Parameter};
use crate::wordlist::ListOptions;

impl<Q: Options + ?Sized> Request<Q> {
    /// Sets an option from a JSON value. `null` leaves it alone, and `[4, 6]` is the range `4..6`.
    ///
    /// In place of a file goes its text, or its rows: an array of lines, of arrays of cells or of earlier
    /// answers, or an object whose keys and values are two columns.
    pub fn set_json(&mut self, name: &str, value: &Value) -> Result<()> {
        let text = match (self.parameter(name)?.kind, value) {
            (Kind::List | Kind::File, Value::String(text)) => text.clone(),
            (Kind::File, Value::Array(rows)) => rows.iter().map(|row| line(row) + "\n").collect(),
            (Kind::File, Value::Object(rows)) => {
                rows.iter().map(|(key, value)| format!("{key}\t{}\n", scalar(value))).collect()
            }
            _ => return self.set_value(name, value),
        };
        self.read_file(name, None, text.as_bytes(), &ListOptions::default())
    }

    /// As [`Self::set_json`], but it reads no file, so that the static site need not link the readers.
    fn set_value(&mut self, name: &str, value: &Value) -> Result<()> {
        let Parameter { name, kind, .. } = self.parameter(name)?;
        let wrong_type = || {
            let what = if value.is_object() { "an object" } else { "this array" };
            Error::BadOption(message!("wrong-type", "{name} cannot be {what}", name = option(name), what))
        };
        let text = match (kind, value) {
            (_, Value::Null) | (Kind::FlagOrValue(_), Value::Bool(false)) => return Ok(()),
            (Kind::Json(_), value) => value.to_string(),
            (Kind::FlagOrValue(_), Value::Bool(true)) => String::new(),
            (Kind::Words | Kind::List, Value::Array(items)) => {
                return self.add_words(name, strings(items).ok_or_else(wrong_type)?);
            }
            (Kind::Sequence, Value::Array(items)) => strings(items).ok_or_else(wrong_type)?.join(" , "),
            (Kind::Range, Value::Array(items)) if items.len() == 2 => format!("{}..{}", items[0], items[1]),
            (_, Value::Array(_) | Value::Object(_)) => return Err(wrong_type()),
            (_, value) => scalar(value),
        };
        self.set(name, &text)
    }
}

impl Request<dyn Question> {
    /// A request of the browser page, from a JSON object of its options.
    pub fn of_page(name: &str, json: &str) -> Result<Box<Self>> {
        let mut request = by_name::<PAGE>(name)?;
        for (name, value) in &object(json)? {
            request.set_value(name, value)?;
        }
        request.question.enforce_server_limits()?;
        Ok(request)
    }
}

impl Indexes {
    /// Answers a request of the browser page where there is no server. A failure is a reply too.
    pub fn answer_page(&self, name: &str, json: &str) -> Reply {
        let as_control = |remedy: &Remedy| remedy.option.replace('-', " ");
        let answer = Request::of_page(name, json).and_then(|request| {
            let indexes = self.with_rule(request.rule)?;
            Ok(request
                .question
                .reply(&indexes)
                .unwrap_or_else(|error| request.failure(indexes.main(), &error, as_control)))
        });
        answer.unwrap_or_else(|error| Reply::of_error(&error, as_control))
    }
}

/// The members of a JSON object of options.
pub fn object(json: &str) -> Result<Map<String, Value>> {
    serde_json::from_str(json).map_err(|error| {
        Error::BadOption(message!(
            "bad-json",
            "the options must be a JSON object: {error}",
            error = error.to_string()
        ))
    })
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
