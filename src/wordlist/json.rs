//! Reading a JSON array of words, or an object with words as keys.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::collect::Collector;
use super::headings::{self, Heading};
use super::numbers::Notation;
use super::profile::Series;
use super::{Column, ListOptions, bad_list, excerpt};
use crate::Result;

/// Whether a line opens as JSON does, and not as a title such as `[Animals]`.
pub(super) fn opens(line: &str) -> bool {
    let inside = line.strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '[', ']', '{', '}']))
}

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    if !matches!(options.column, None | Some(Column::Number(1))) {
        return Err(bad_list("JSON has no columns, but for --column 1, which means an object's keys"));
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    let outcome = parser.deserialize_any(Entries { options, collector }).and_then(|()| parser.end());
    outcome.map_err(|error| {
        bad_list(format!("this is not a JSON array of words, or object with words as keys: {error}"))
    })
}

/// Streams entries, which keeps their order and their repeats.
struct Entries<'a> {
    options: &'a ListOptions,
    collector: &'a mut Collector,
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
        let Self { options, collector } = self;
        let mut counts = Series::default();
        while let Some((entry, value)) = entries.next_entry::<String, Value>()? {
            if options.column.is_none() && holds_words(&value) {
                let entry = excerpt(&entry);
                return Err(A::Error::custom(format_args!(
                    "the words seem to lie a level deeper, in \"{entry}\"; save that part by itself, or take the keys with --column 1"
                )));
            }
            let count = count_in(&value)
                .filter(|_| !options.ignore_counts)
                .inspect(|&count| counts.add(count))
                .unwrap_or(0.0);
            if count < 0.0 {
                return Err(A::Error::custom("a count is below 0, which --count-column none ignores"));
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
