//! Word lists from Python: a path, an iterable of words, or a mapping from words to counts.

use std::path::PathBuf;

use changeling::{ListOptions, Watcher, WordList};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::arguments::words;
use crate::errors::{Raise, warn};
use crate::interrupt::Interrupt;

/// Reads the main list. What was skipped or assumed becomes a warning.
pub fn read(source: &Bound<'_, PyAny>, options: &ListOptions) -> PyResult<WordList> {
    read_with(source, options, |path, watcher| WordList::open_watched(path, options, watcher))
}

/// Reads a list of frequencies or offensive words, for which `"english"` names the built-in one.
pub fn read_second(
    source: &Bound<'_, PyAny>,
    options: &ListOptions,
    built_in: fn() -> WordList,
) -> PyResult<WordList> {
    if source.extract::<&str>().is_ok_and(|name| name == "english") {
        return Ok(built_in());
    }
    let mut every_entry = ListOptions::default();
    every_entry.keep_punctuation = true;
    read_with(source, &every_entry, |path, _| WordList::open_second(path, options))
}

fn read_with(
    source: &Bound<'_, PyAny>,
    options: &ListOptions,
    open: impl FnOnce(PathBuf, &Watcher) -> changeling::Result<WordList> + Send,
) -> PyResult<WordList> {
    let py = source.py();
    let list = if let Ok(path) = source.extract::<PathBuf>() {
        let interrupt = Interrupt::default();
        interrupt.run_in_parallel(py, || open(path, &interrupt.watcher()))?
    } else if let Ok(counts) = source.cast::<PyMapping>() {
        let counts: Vec<(String, f64)> = counts.items()?.extract()?;
        py.detach(|| WordList::from_counts(counts, options)).or_raise()?
    } else {
        let words = words(source)?;
        py.detach(|| WordList::from_words(words, options)).or_raise()?
    };
    warn(py, list.report().messages())?;
    Ok(list)
}
