//! Word lists from JavaScript.

use changeling::api::{Build, Built, ListSource, Request};
use changeling::{Index, Watcher};
use wasm_bindgen::prelude::*;

use crate::errors::{Result, Thrown, warn};
use crate::options::set_all;

/// A list that is not read yet, since that takes the options of its build.
#[wasm_bindgen]
pub struct List(ListSource);

#[wasm_bindgen]
impl List {
    /// The content of a file.
    pub fn file(bytes: Vec<u8>) -> Self {
        Self(ListSource::Bytes(bytes))
    }

    /// The content of a Hunspell dictionary's two files.
    pub fn hunspell(dic: Vec<u8>, aff: Vec<u8>) -> Self {
        Self(ListSource::Hunspell(dic, aff))
    }

    /// A JSON array of words, each with its count.
    pub fn entries(json: &str) -> Result<Self> {
        let refusal = |_| Thrown::new("bad-list", "each word must be text, and each count a number");
        Ok(Self(ListSource::Entries(serde_json::from_str(json).map_err(refusal)?)))
    }

    /// Built-in English, or its offensive words where those are wanted.
    pub fn english() -> Self {
        Self(ListSource::English)
    }
}

pub fn build(
    words: List,
    frequencies: Option<List>,
    offensive: Option<List>,
    options: &str,
) -> Result<Index> {
    let mut request = Request::<Build>::default();
    set_all(&mut request, options, |_| true)?;
    for (name, list) in [("frequencies", frequencies), ("offensive", offensive)] {
        list.map_or(Ok(()), |List(source)| request.question.add_list(name, source))?;
    }
    let Built { index, notes, warnings, .. } = request.build(&words.0, &Watcher::default())?;
    warn(notes.into_iter().chain(warnings));
    Ok(index)
}
