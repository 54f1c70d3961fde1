//! JSON and JSON Lines as records.

use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::error::message::message;
use crate::error::{Error, Result};

/// An object or an array, with its fields in order and with any repeats. A string is an array of one.
#[derive(Default)]
pub(crate) struct Record {
    /// An array has none.
    pub names: Vec<String>,
    pub values: Vec<Value>,
    /// Whether it is the whole text, and not one of several lines or items.
    #[cfg_attr(not(feature = "build"), expect(dead_code, reason = "only word lists ask"))]
    pub is_whole: bool,
}

/// Whether text opens as JSON does, and not as a title such as `[Animals]`.
pub(crate) fn opens(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '[', ']', '{', '}']))
}

/// Calls `visit` with each value in a series, or with each item of one that is an array of records, and the line on
/// which the value starts. The text starts on `line`.
pub(crate) fn each(
    mut text: &str,
    mut line: usize,
    mut visit: impl FnMut(usize, Record) -> Result<()>,
) -> Result<()> {
    let size = text.trim().len();
    loop {
        let onward = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        line += text[..text.len() - onward.len()].matches('\n').count();
        if onward.is_empty() {
            return Ok(());
        }
        let is_nested =
            onward.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['{', '[']));
        let (records, used) = match is_nested {
            true => first_value(onward, line)?,
            false => first_value(onward, line)
                .map(|(record, used)| (vec![Record { is_whole: used == size, ..record }], used))?,
        };
        records.into_iter().try_for_each(|record| visit(line, record))?;
        (text, line) = (&onward[used..], line + onward[..used].matches('\n').count());
    }
}

/// The first value in some text that is not blank, and the bytes that it takes.
fn first_value<'a, T: Deserialize<'a> + Default>(text: &'a str, line: usize) -> Result<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().transpose().map_err(|error| {
        Error::bad_list(message!(
            "bad-json",
            "the JSON is malformed, or holds no list, at column {column} of line {line}",
            line = line + error.line().saturating_sub(1),
            column = error.column()
        ))
    })?;
    Ok((value.unwrap_or_default(), values.byte_offset()))
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Record {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object, an array or a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self { values: vec![text.into()], ..self })
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(value) = items.next_element()? {
            self.values.push(value);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry()? {
            self.names.push(name);
            self.values.push(value);
        }
        Ok(self)
    }
}
