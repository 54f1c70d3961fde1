//! All that the static site asks. Alone, it leaves out the data of every language and the readers of word lists.

use changeling::api::{Indexes, Site};
use changeling::{Index, Rule};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Page(Indexes);

#[wasm_bindgen]
impl Page {
    /// Takes the content of `language.txt`, before any page is made.
    #[wasm_bindgen(js_name = supplyLanguage)]
    pub fn supply_language(bytes: Vec<u8>) -> Result<(), JsError> {
        Index::supply_language(String::from_utf8(bytes)?);
        Ok(())
    }

    /// With the bytes of a user's index, and those of its annotations.
    #[wasm_bindgen(js_name = ofIndex)]
    pub fn of_index(bytes: Vec<u8>, annotations: &[u8]) -> Result<Self, JsError> {
        let index = Index::from_bytes(bytes)?.in_memory()?;
        Ok(Self(Indexes::new(index.with_annotation_bytes(annotations)?)))
    }

    /// With the front-coded English that `scripts/build.js` writes.
    #[wasm_bindgen(js_name = ofEnglish)]
    pub fn of_english(bytes: Vec<u8>) -> Result<Self, JsError> {
        let table = expand(&bytes).ok_or_else(|| JsError::new("the English words are damaged"))?;
        let open = move |rule| Index::english_of_table(&table, rule);
        Ok(Self(Indexes::english_with(open(Rule::CHANGE1)?, open)))
    }

    /// With the content of `site-data.json`.
    #[wasm_bindgen(js_name = withSite)]
    pub fn with_site(self, json: &[u8]) -> Result<Self, JsError> {
        Ok(Self(self.0.with_site(Site::from_json(json)?)))
    }

    pub fn answer(&self, name: &str, options: &str) -> String {
        self.0.answer_page(name, options).body
    }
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
