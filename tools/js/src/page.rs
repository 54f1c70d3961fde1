//! All that the static site asks. Alone, it leaves out the data of every language and the readers of word lists.

use changeling::Index;
use changeling::api::{Indexes, ShortWords, Site};
use wasm_bindgen::prelude::*;

const LONG_WORDS: &str = "english-long.txt";

#[wasm_bindgen]
pub struct Page(Words);

enum Words {
    Short(ShortWords),
    All(Indexes),
}

#[wasm_bindgen]
impl Page {
    /// Takes a file of the site's language. `language.txt` must come before any page is made.
    #[wasm_bindgen(js_name = supplyLanguage)]
    pub fn supply_language(name: &str, bytes: &[u8]) -> Result<(), JsError> {
        Index::supply_language_file(name, String::from_utf8(with_line_feeds(bytes))?);
        Ok(())
    }

    /// With the content of `site-data.json`, of a user's index and of its annotations.
    #[wasm_bindgen(js_name = ofIndex)]
    pub fn of_index(site: &[u8], bytes: Vec<u8>, annotations: &[u8]) -> Result<Self, JsError> {
        let index = Index::from_bytes(bytes)?.in_memory()?.with_annotation_bytes(annotations)?;
        Ok(Self(Words::All(Indexes::only(index).with_site(Site::from_json(site)?))))
    }

    /// With the content of `site-data.json` and of `english-short.txt`.
    #[wasm_bindgen(js_name = ofEnglish)]
    pub fn of_english(site: &[u8], short: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Words::Short(ShortWords::new(table_of(short)?, Site::from_json(site)?)?)))
    }

    /// Takes the content of `english-long.txt`, unless it has all its words already.
    #[wasm_bindgen(js_name = addLongWords)]
    pub fn add_long_words(&mut self, long: &[u8]) -> Result<(), JsError> {
        if let Words::Short(short) = &self.0 {
            self.0 = Words::All(short.with_long_words(&table_of(long)?)?);
        }
        Ok(())
    }

    /// The reply's JSON. If it depends on a file that has not been given yet, it is that file's name instead.
    pub fn answer(&self, name: &str, options: &str) -> String {
        let reply = Index::with_language_files(|| match &self.0 {
            Words::Short(short) => short.answer_page(name, options),
            Words::All(indexes) => Some(indexes.answer_page(name, options)),
        });
        match reply {
            Ok(Some(reply)) => reply.body,
            Ok(None) => LONG_WORDS.into(),
            Err(file) => file.into(),
        }
    }
}

/// Git may have changed a file's line ends on its way to the host.
fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|&byte| byte != b'\r').collect()
}

/// Reads a part of English as `scripts/build.js` writes it.
fn table_of(coded: &[u8]) -> Result<String, JsError> {
    expand(&with_line_feeds(coded))
        .filter(|table| !table.is_empty())
        .ok_or_else(|| JsError::new("the English words are damaged"))
}

/// Undoes front coding: a line's first byte, counted from `0`, says how many bytes to drop from the end of the word
/// before. The rest of the line follows what is left.
fn expand(coded: &[u8]) -> Option<String> {
    let (mut text, mut previous) = (Vec::new(), 0..0);
    for line in coded.split_inclusive(|&byte| byte == b'\n') {
        let (first, rest) = line.split_first()?;
        let shared = previous.len().checked_sub(usize::from(first.checked_sub(b'0')?))?;
        let start = text.len();
        text.extend_from_within(previous.start..previous.start + shared);
        text.extend_from_slice(rest);
        previous = start..start + text[start..].iter().position(|&byte| byte == b'\t' || byte == b'\n')?;
    }
    String::from_utf8(text).ok()
}
