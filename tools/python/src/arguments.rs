//! Keyword arguments as the library's options, and its answers as Python values.

use changeling::{PuzzleOptions, SearchOptions, Watcher};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyRange, PyRangeMethods, PyString, PyTuple};

use crate::errors::Raise;

pub type Keywords<'a, 'py> = Option<&'a Bound<'py, PyDict>>;

/// The keywords that a method takes, in groups as in the type stubs.
pub type Names = &'static [&'static [&'static str]];

const WORD_CHOICE: &[&str] = &["vocabulary", "allow_offensive", "avoid", "length", "free_ends"];
const SEARCH: &[&str] = &["steps", "algorithm", "time_limit"];
pub const NEIGHBORS: Names = &[WORD_CHOICE];
pub const MANY: Names = &[WORD_CHOICE, SEARCH];
pub const BEST: Names = &[WORD_CHOICE, SEARCH, &["via", "minimize"]];
const PUZZLES: Names = &[
    &["length", "end_length", "steps", "start", "unique", "vocabulary", "accept", "allow_offensive"],
    &["seed", "date", "daily", "time_limit"],
];

/// The keywords that are not `None`. One that is not among `names` raises, as it would in a Python function.
pub fn given<'py>(keywords: Keywords<'_, 'py>, names: Names) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
    let mut given: Vec<_> =
        keywords.into_iter().flatten().map(|(name, value)| (name.to_string(), value)).collect();
    if let Some((name, _)) =
        given.iter().find(|(name, _)| !names.iter().any(|names| names.contains(&name.as_str())))
    {
        return Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")));
    }
    given.retain(|(_, value)| !value.is_none());
    Ok(given)
}

/// A value as the command line would spell it. `(4, 6)` and `range(4, 7)` are `4..6`.
pub fn as_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(flag) = value.cast::<PyBool>() {
        Ok(flag.is_true().to_string())
    } else if let Ok(range) = value.cast::<PyRange>() {
        if range.step()? != 1 {
            return Err(PyValueError::new_err("a range must go up in ones"));
        }
        Ok(format!("{}..{}", range.start()?, range.stop()?.saturating_sub(1)))
    } else if value.is_instance_of::<PyTuple>() {
        value.extract().map(|(least, most): (i64, i64)| format!("{least}..{most}"))
    } else {
        value.str()?.extract()
    }
}

/// Any iterable of words. A lone string would give its letters, which nobody means.
pub fn words(value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    if value.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected several words, such as a list, and not one string"));
    }
    value.try_iter()?.map(|word| word?.extract()).collect()
}

pub fn search_options(keywords: Keywords<'_, '_>, names: Names, watcher: Watcher) -> PyResult<SearchOptions> {
    let mut options = SearchOptions::default();
    options.watcher = watcher;
    for (name, value) in given(keywords, names)? {
        match name.as_str() {
            "avoid" => options.avoid = words(&value)?,
            "via" => options.via = words(&value)?,
            _ => options.set(&name, &as_text(&value)?).or_raise()?,
        }
    }
    Ok(options)
}

pub fn puzzle_options(keywords: Keywords<'_, '_>, watcher: Watcher) -> PyResult<PuzzleOptions> {
    let mut options = PuzzleOptions::default();
    options.watcher = watcher;
    for (name, value) in given(keywords, PUZZLES)? {
        // `from` is a keyword in Python.
        options.set(if name == "start" { "from" } else { &name }, &as_text(&value)?).or_raise()?;
    }
    Ok(options)
}

/// An answer as its JSON object, so that it has the same fields everywhere.
pub fn as_python<'py>(py: Python<'py>, answer: &impl serde::Serialize) -> PyResult<Bound<'py, PyAny>> {
    let json = serde_json::to_string(answer).map_err(|error| PyValueError::new_err(error.to_string()))?;
    py.import("json")?.call_method1("loads", (json,))
}
