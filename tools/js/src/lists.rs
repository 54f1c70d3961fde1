//! Word lists from JavaScript.

use changeling::api::{Build, Request};
use changeling::{Index, ListOptions, WordList};
use wasm_bindgen::prelude::*;

use crate::errors::{Result, Thrown, warn};
use crate::options::set_all;

/// A list that is not read yet, since that takes the options of its build.
#[wasm_bindgen]
pub struct List(Source);

enum Source {
    File(Vec<u8>),
    Hunspell { dic: Vec<u8>, aff: Vec<u8> },
    Entries(Vec<(String, f64)>),
    English,
}

#[wasm_bindgen]
impl List {
    /// The content of a file.
    pub fn file(bytes: Vec<u8>) -> Self {
        Self(Source::File(bytes))
    }

    /// The content of a Hunspell dictionary's two files.
    pub fn hunspell(dic: Vec<u8>, aff: Vec<u8>) -> Self {
        Self(Source::Hunspell { dic, aff })
    }

    /// A JSON array of words, each with its count.
    pub fn entries(json: &str) -> Result<Self> {
        let refusal = |_| Thrown::new("bad-list", "each word must be text, and each count a number");
        Ok(Self(Source::Entries(serde_json::from_str(json).map_err(refusal)?)))
    }

    /// Built-in English, or its offensive words where those are wanted.
    pub fn english() -> Self {
        Self(Source::English)
    }
}

impl List {
    fn read(self, options: &ListOptions) -> Result<WordList> {
        Ok(reported(match self.0 {
            Source::File(bytes) => WordList::read(bytes.as_slice(), options)?,
            Source::Hunspell { dic, aff } => {
                WordList::read_hunspell(dic.as_slice(), aff.as_slice(), options)?
            }
            Source::Entries(entries) => WordList::from_counts(entries, options)?,
            Source::English => WordList::english(),
        }))
    }

    /// Reads a list of frequencies or of offensive words.
    fn read_second(self, main: &ListOptions, built_in: fn() -> WordList) -> Result<WordList> {
        let mut every_entry = ListOptions::default();
        every_entry.keep_punctuation = true;
        match self.0 {
            Source::File(bytes) => Ok(reported(WordList::read_second(bytes.as_slice(), main)?)),
            Source::Hunspell { .. } | Source::Entries(_) => self.read(&every_entry),
            Source::English => Ok(built_in()),
        }
    }
}

fn reported(list: WordList) -> WordList {
    warn(list.report().messages());
    list
}

pub fn build(
    words: List,
    frequencies: Option<List>,
    offensive: Option<List>,
    rule: &str,
    options: &str,
) -> Result<Index> {
    let mut request = Request::<Build>::default();
    set_all(&mut request, options, |_| true)?;
    let mut build = request.question;
    build.options.rule = rule.parse()?;
    if let Some(list) = frequencies {
        build.options.frequencies = Some(list.read_second(&build.list, WordList::english)?);
    }
    if let Some(list) = offensive {
        build.options.offensive = Some(list.read_second(&build.list, WordList::english_offensive)?);
    }
    let index = Index::build(words.read(&build.list)?, &build.options)?;
    warn(build.warnings(&index));
    Ok(index)
}
