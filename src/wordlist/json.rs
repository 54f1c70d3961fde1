//! Reading a JSON array of words or of records, or an object with words as keys.

use std::fmt;

use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::collect::Collector;
use super::headings::{self, Heading};
use super::numbers::Notation;
use super::options::{Column, ListOptions};
use super::report::excerpt;
use super::stats::{MOST_COLUMNS, NumberStats};
use super::table::{self, Rows};
use crate::error::{Error, Result};
use crate::message::{Message, legacy, option};

/// Whether a line opens as JSON does, and not as a title such as `[Animals]`.
pub(super) fn opens(line: &str) -> bool {
    let inside = line.strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '[', ']', '{', '}']))
}

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let first_item = text.trim_start().strip_prefix('[').and_then(|items| items.trim_start().chars().next());
    if matches!(first_item, Some('{' | '[')) {
        return read_records(text, first_item == Some('{'), options, collector);
    }
    if !matches!(options.column, None | Some(Column::Number(1))) {
        return Err(Error::bad_list(legacy![
            "this JSON has no columns, but for ",
            option("column").set_to(1),
            ", which means an object's keys"
        ]));
    }
    let mut refusal = None;
    let mut parser = serde_json::Deserializer::from_str(text);
    let entries = Entries { options, collector, refusal: &mut refusal };
    let outcome = parser.deserialize_any(entries).and_then(|()| parser.end());
    outcome.map_err(|error| refusal.map_or_else(|| malformed(&error), Error::bad_list))
}

fn malformed(error: &serde_json::Error) -> Error {
    Error::bad_list(format!(
        "this is not a JSON array of words or records, or object with words as keys: {error}"
    ))
}

/// Reads an array of objects, or of arrays, as the table that it stands for.
fn read_records(text: &str, has_names: bool, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let records: Vec<Record> = serde_json::from_str(text).map_err(|error| malformed(&error))?;
    let (mut names, mut table) = (Vec::new(), String::new());
    for Record(fields) in records {
        let mut row = Vec::new();
        for (name, cell) in fields {
            let column = names.iter().position(|known| *known == name).unwrap_or(names.len());
            if column == MOST_COLUMNS {
                continue;
            }
            if column == names.len() {
                names.push(name);
            }
            row.resize(row.len().max(column + 1), String::new());
            row[column] = cell;
        }
        table.extend([&row.join("\t"), "\n"]);
    }
    table::read(Rows::of_records(&table), has_names.then_some(names), options, collector)
}

/// The name and the text of each field of an object, in its order. An array's fields are named by their places.
struct Record(Vec<(String, String)>);

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Record {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array, like the first item")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(value) = fields.next_element()? {
            self.0.push((self.0.len().to_string(), as_cell(&value)));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry()? {
            self.0.push((name, as_cell(&value)));
        }
        Ok(self)
    }
}

fn as_cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.replace(['\t', '\n'], " "),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Streams entries, which keeps their order and their repeats.
struct Entries<'a> {
    options: &'a ListOptions,
    collector: &'a mut Collector,
    /// Why sound JSON was refused. The parser's own errors are text, which cannot name options.
    refusal: &'a mut Option<Message>,
}

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(entry) = entries.next_element::<String>()? {
            self.collector.add(&entry);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self { options, collector, refusal } = self;
        let mut refuse = |cause: Message| {
            *refusal = Some(cause);
            Err(A::Error::custom("refused"))
        };
        let mut counts = NumberStats::default();
        while let Some((entry, value)) = entries.next_entry::<String, Value>()? {
            if options.column.is_none() && holds_words(&value) {
                return refuse(legacy![
                    format!("the words seem to lie a level deeper, in \"{}\"", excerpt(&entry));
                    "save that part by itself, or take the keys with ", option("column").set_to(1)
                ]);
            }
            let count = count_in(&value).filter(|_| !options.ignore_counts);
            if let Some(count) = count {
                counts.add(count);
            }
            let count = count.unwrap_or(0.0);
            if count < 0.0 {
                return refuse(legacy![
                    format!("the count of \"{}\" is below 0", excerpt(&entry));
                    option("count-column").set_to("none"), " ignores the counts"
                ]);
            }
            collector.add_counted(&entry, count);
        }
        if options.count_column.is_none() && counts.are_ranks(false) {
            collector.take_for_ranks("each key's number", 2);
        }
        Ok(())
    }
}

fn count_in(value: &Value) -> Option<f64> {
    match value {
        Value::String(text) => Notation::Point.parse(text),
        Value::Object(fields) => {
            fields.iter().find(|(name, _)| headings::kind(name) == Some(Heading::Count))?.1.as_f64()
        }
        _ => value.as_f64(),
    }
}

/// Whether a value is itself a list of words, and not facts about its key.
fn holds_words(value: &Value) -> bool {
    let is_word = |text: &str| !text.contains(' ');
    match value {
        Value::Array(items) => {
            items.len() > 1
                && 2 * items
                    .iter()
                    .filter(|item| item.is_object() || item.as_str().is_some_and(is_word))
                    .count()
                    > items.len()
        }
        Value::Object(fields) => {
            fields.len() > 1
                && 2 * fields.keys().filter(|name| is_word(name) && headings::kind(name).is_none()).count()
                    > fields.len()
        }
        _ => false,
    }
}
