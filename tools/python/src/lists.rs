//! Building an index from Python's word lists: a path, an iterable of words, or a mapping from words to counts.

use std::path::PathBuf;

use changeling::Index;
use changeling::api::{Build, Built, Kind, ListSource, Options, Request, python_keyword};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::arguments::{Keywords, Object, set_all, words};
use crate::errors::{Raise, warn};
use crate::interrupt::Interrupt;

/// What was skipped or assumed becomes a warning.
pub fn build(list: &Object<'_>, rule: &str, keywords: Keywords<'_, '_>) -> PyResult<Index> {
    let mut request = Request::<Build>::default();
    request.set("rule", rule).or_raise()?;
    for parameter in request.parameters().into_iter().filter(|parameter| parameter.kind == Kind::Source) {
        let Some(keywords) = keywords else { break };
        let value = keywords.call_method1("pop", (python_keyword(parameter.name), keywords.py().None()))?;
        if value.extract::<&str>().is_ok_and(|name| name == "english") {
            request.question.add_list(parameter.name, ListSource::English).or_raise()?;
        } else if !value.is_none() {
            request.question.add_list(parameter.name, source_of(&value)?).or_raise()?;
        }
    }
    set_all(&mut request, keywords, |_| true)?;
    let (source, interrupt) = (source_of(list)?, Interrupt::default());
    let Built { index, notes, warnings, .. } =
        interrupt.run_in_parallel(list.py(), || request.build(&source, &interrupt.watcher()))?;
    warn(list.py(), notes.into_iter().chain(warnings))?;
    Ok(index)
}

fn source_of(list: &Object<'_>) -> PyResult<ListSource> {
    Ok(if let Ok(path) = list.extract::<PathBuf>() {
        ListSource::Path(path)
    } else if let Ok(counts) = list.cast::<PyMapping>() {
        ListSource::Entries(counts.items()?.extract()?)
    } else {
        ListSource::Entries(words(list)?.into_iter().map(|word| (word, 0.0)).collect())
    })
}
