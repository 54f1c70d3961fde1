//! The `OCONV` table: text in the dictionary, and what people write for it.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

/// The rules are looked up and not scanned, since Korean has 11,172 of them.
#[derive(Default)]
pub(super) struct Conversions {
    rules: HashMap<String, String>,
    first_characters: HashSet<char>,
    /// In bytes.
    longest: usize,
}

impl FromIterator<(String, String)> for Conversions {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(rules: I) -> Self {
        let rules: HashMap<String, String> = rules.into_iter().collect();
        Self {
            first_characters: rules.keys().filter_map(|from| from.chars().next()).collect(),
            longest: rules.keys().map(String::len).max().unwrap_or(0),
            rules,
        }
    }
}

impl Conversions {
    /// A form as people write it: with `ij`, say, for the ligature that a Dutch dictionary has inside.
    pub fn apply<'a>(&self, form: &'a str) -> Cow<'a, str> {
        if self.rules.is_empty() || !form.contains(|c| self.first_characters.contains(&c)) {
            return form.into();
        }
        let (mut written, mut rest) = (String::new(), form);
        while let Some(next) = rest.chars().next() {
            let mut starts = (1..=self.longest.min(rest.len())).rev().filter_map(|size| rest.get(..size));
            let rule = starts.find_map(|from| Some((from.len(), self.rules.get(from)?.as_str())));
            let (size, to) = rule.unwrap_or((next.len_utf8(), &rest[..next.len_utf8()]));
            written += to;
            rest = &rest[size..];
        }
        written.into()
    }
}
