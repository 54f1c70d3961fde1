//! JSON and JSON Lines, taken apart one level at a time.

use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::error::message::message;
use crate::error::{Error, Result};

/// An object with more keys than this is taken for a table of keys and values, and not for one record.
pub(crate) const MOST_FIELDS: usize = 32;

/// The text of a well-formed value.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(pub &'a str);

/// An object or an array, with its fields in order and with any repeats.
#[derive(Default)]
pub(crate) struct Record<'a> {
    /// An array has none.
    pub names: Vec<String>,
    pub values: Vec<Value<'a>>,
}

/// Whether text opens as JSON does, and not as a title such as `[Animals]`.
pub(crate) fn opens(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '[', ']', '{', '}']))
}

/// The first value of some text that starts on `line`, and the text after it.
pub(crate) fn split_first(text: &str, line: usize) -> Result<(Value<'_>, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let value = values.next().transpose().map_err(|error| {
        Error::bad_list(message!(
            "bad-json",
            "the JSON is malformed at column {column} of line {line}",
            line = line + error.line().saturating_sub(1),
            column = error.column()
        ))
    })?;
    Ok((Value(value.map_or("null", RawValue::get)), &text[values.byte_offset()..]))
}

impl<'a> Value<'a> {
    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// Whether it is an array that starts with an object or an array, and so is a table.
    pub fn has_records(self) -> bool {
        self.0.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['{', '[']))
    }

    pub fn as_text(self) -> Option<String> {
        // Half of a surrogate pair is no text, and is then reported as it was written.
        self.0.starts_with('"').then(|| serde_json::from_str(self.0).unwrap_or_else(|_| self.0.to_owned()))
    }

    /// A string or a number.
    pub fn as_cell(self) -> Option<String> {
        self.as_text()
            .or_else(|| self.0.starts_with(|c: char| c == '-' || c.is_ascii_digit()).then(|| self.0.into()))
    }

    /// Its fields or items. Any other value is an array of one.
    pub fn record(self) -> Record<'a> {
        serde_json::from_str(self.0).unwrap_or_else(|_| Record { names: Vec::new(), values: vec![self] })
    }
}

impl<'a> Record<'a> {
    pub fn fields(&self) -> impl Iterator<Item = (&str, Value<'a>)> {
        self.names.iter().map(String::as_str).zip(self.values.iter().copied())
    }

    /// The field that is an array, if just one is. Programs wrap a table in an object like this.
    pub fn only_array(&self) -> Option<(&str, Value<'a>)> {
        let mut arrays = self.fields().filter(|(_, value)| value.is_array());
        arrays.next().filter(|_| arrays.next().is_none())
    }
}

impl<'de> Deserialize<'de> for Record<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Record<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(value) = items.next_element::<&RawValue>()? {
            self.values.push(Value(value.get()));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, &RawValue>()? {
            self.names.push(name);
            self.values.push(Value(value.get()));
        }
        Ok(self)
    }
}
