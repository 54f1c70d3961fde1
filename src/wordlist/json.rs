//! Reading a JSON array of words, or an object with words as keys.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::bad_list;
use super::collect::Collector;
use super::numbers::Notation;
use crate::Result;

/// Whether text opens as JSON does, and not as a title such as `[Animals]`.
pub(super) fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']);
    inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '[', ']', '{', '}']))
}

pub(super) fn read(text: &str, collector: &mut Collector) -> Result<()> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let outcome = parser.deserialize_any(Entries(collector)).and_then(|()| parser.end());
    outcome.map_err(|error| {
        bad_list(format!("this is not a JSON array of words, or object with words as keys: {error}"))
    })
}

/// Streams entries, which keeps their order and their repeats.
struct Entries<'a>(&'a mut Collector);

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(entry) = entries.next_element::<String>()? {
            self.0.add(&entry);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let (mut keys, mut wraps_list) = (0, false);
        while let Some((entry, value)) = entries.next_entry::<String, Value>()? {
            let count = value.as_f64().or_else(|| Notation::Point.parse(value.as_str()?)).unwrap_or(0.0);
            if count < 0.0 {
                return Err(A::Error::custom("a count is below 0"));
            }
            keys += 1;
            let is_list = value.as_array().is_some_and(|items| items.len() > 1) || value.is_object();
            wraps_list |= is_list && (keys == 1 || super::columns::heads_words(&entry));
            self.0.add_counted(&entry, count);
        }
        // `{"words": […]}` would otherwise be a list of the one word `words`.
        if wraps_list && keys <= 3 {
            return Err(A::Error::custom("the words seem to lie a level deeper; save that part by itself"));
        }
        Ok(())
    }
}
