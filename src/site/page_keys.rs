//! The keys of `site.json` that only the page uses: `dictionary` and `keyboard`.

use serde_json::Value;

use crate::error::message::{Message, message};
use crate::index::Index;

const WORD: &str = "{word}";
/// More than these do not fit a phone.
const MOST_ROWS: usize = 5;
const MOST_KEYS_IN_ROW: usize = 12;

/// The address of a word's entry, or `None` for no links. The default is Wiktionary in the site's language.
pub(super) fn dictionary(given: Option<&Value>, language: Option<&str>) -> Result<Option<String>, Message> {
    match given {
        None => Ok(Some(wiktionary(language.unwrap_or("en")))),
        Some(Value::Bool(false)) => Ok(None),
        Some(Value::String(address)) if is_template(address) => Ok(Some(address.clone())),
        Some(_) => Err(message!(
            "bad-dictionary",
            "it must be an https address with {word} after the name of the host, or false for no links",
            word = WORD
        )),
    }
}

fn wiktionary(tag: &str) -> String {
    match tag.split('-').next().unwrap_or(tag) {
        // The games have German nouns in small letters, and only a search finds their entries from those.
        "de" => format!("https://de.wiktionary.org/w/index.php?search={WORD}"),
        "nb" => wiktionary("no"),
        language => format!("https://{language}.wiktionary.org/wiki/{WORD}"),
    }
}

fn is_template(address: &str) -> bool {
    let parts = address.strip_prefix("https://").and_then(|rest| rest.split_once(['/', '?', '#']));
    parts.is_some_and(|(host, rest)| !host.is_empty() && !host.contains('{') && rest.contains(WORD))
        && !address.contains(|c: char| c.is_whitespace() || c.is_control())
}

/// The keys of each row. A row has a key for each character, unless it has spaces between its keys.
pub(super) fn keyboard(rows: &[String], index: &Index) -> Result<Vec<Vec<String>>, Message> {
    let keys_of = |row: &String| -> Vec<String> {
        // Each key is normalised alone, since the form of a letter may depend on its place in a word.
        let key = |text: &str| index.normalize(text).into_owned();
        match row.trim() {
            row if row.contains(' ') => row.split_whitespace().map(key).collect(),
            row => row.matches(|_| true).map(key).collect(),
        }
    };
    let rows = Vec::from_iter(rows.iter().map(keys_of));
    if !(1..=MOST_ROWS).contains(&rows.len())
        || rows.iter().any(|row| !(1..=MOST_KEYS_IN_ROW).contains(&row.len()))
    {
        return Err(message!(
            "bad-keyboard",
            "it must have 1 to {rows} rows, each of 1 to {keys} keys",
            rows = MOST_ROWS,
            keys = MOST_KEYS_IN_ROW
        ));
    }
    let keys = rows.concat();
    match (1..keys.len()).find(|&at| keys[..at].contains(&keys[at])) {
        Some(at) => Err(message!("repeated-key", "the key \"{key}\" comes twice", key = keys[at])),
        None => Ok(rows),
    }
}
