//! Keyword arguments as a request's options, and its reply as Python values.

use std::path::PathBuf;

use changeling::ListOptions;
use changeling::api::{Kind, Options, Parameter, Reply, Request, Role, python_keyword};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyRange, PyRangeMethods, PyString};
use serde_json::Value;

use crate::errors::Raise;

pub type Object<'py> = Bound<'py, PyAny>;
pub type Keywords<'a, 'py> = Option<&'a Bound<'py, PyDict>>;

/// The request of a method, whose own name and positional arguments say what is asked.
pub fn request<Q: Options + Default>(keywords: Keywords<'_, '_>) -> PyResult<Request<Q>> {
    let mut request = Request::default();
    set_all(&mut request, keywords, |parameter| parameter.role == Role::Option)?;
    Ok(request)
}

/// A keyword that is no option, or is not `offered`, raises as it would in a Python function.
pub fn set_all<Q: Options + ?Sized>(
    request: &mut Request<Q>,
    keywords: Keywords<'_, '_>,
    offered: impl Fn(&Parameter) -> bool,
) -> PyResult<()> {
    // As on the command line, `encoding` applies to every file that the request reads.
    let mut form = ListOptions::default();
    let parameters = request.parameters();
    let has_files = parameters.iter().any(|parameter| matches!(parameter.kind, Kind::File | Kind::List));
    if let Some(label) =
        keywords.filter(|_| has_files).map(|given| given.get_item("encoding")).transpose()?.flatten()
    {
        form.encoding = label.extract()?;
    }
    for (keyword, value) in keywords.into_iter().flatten() {
        let keyword = keyword.to_string();
        if has_files && keyword == "encoding" {
            continue;
        }
        let is_named = |other: &Parameter| {
            python_keyword(other.name) == keyword || other.name.replace('-', "_") == keyword
        };
        let mut parameters = parameters.iter().copied().filter(&offered);
        let Some(Parameter { name, kind, .. }) = parameters.find(is_named) else {
            return Err(PyTypeError::new_err(format!("unexpected keyword argument '{keyword}'")));
        };
        if kind.is_file()
            && let Ok(path) = value.extract::<PathBuf>()
        {
            let content: Vec<u8> = value
                .py()
                .import("pathlib")?
                .call_method1("Path", (&path,))?
                .call_method0("read_bytes")?
                .extract()?;
            request.read_file(name, Some(&path), content.as_slice(), &form).or_raise()?;
        } else if matches!(kind, Kind::Words | Kind::List) && !value.is_none() {
            request.add_words(name, words(&value)?).or_raise()?;
        } else {
            request.set_json(name, &as_json(&value, 0)?).or_raise()?;
        }
    }
    Ok(())
}

/// `range(4, 7)` is `[4, 6]`. What is neither a collection nor a number, such as a date, is its text.
fn as_json(value: &Object<'_>, depth: usize) -> PyResult<Value> {
    /// Rows of cells, or earlier puzzles with their ladders, go no deeper.
    const DEEPEST: usize = 4;
    let inner = |item: &Object<'_>| as_json(item, depth + 1);
    Ok(if depth > DEEPEST {
        return Err(PyValueError::new_err("this value is nested too deeply"));
    } else if value.is_none() {
        Value::Null
    } else if let Ok(flag) = value.extract::<bool>() {
        flag.into()
    } else if let Ok(number) = value.extract::<i64>() {
        number.into()
    } else if let Ok(range) = value.cast::<PyRange>() {
        if range.step()? != 1 {
            return Err(PyValueError::new_err("a range must go up in ones"));
        }
        [range.start()?, range.stop()?.saturating_sub(1)].into()
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let items: Vec<(String, Object<'_>)> = mapping.items()?.extract()?;
        items.into_iter().map(|(key, item)| Ok((key, inner(&item)?))).collect::<PyResult<_>>()?
    } else if !value.is_instance_of::<PyString>()
        && let Ok(items) = value.try_iter()
    {
        items.map(|item| inner(&item?)).collect::<PyResult<_>>()?
    } else {
        value.str()?.extract::<String>()?.into()
    })
}

/// Any iterable of words. A lone string would give its letters, which nobody means.
pub fn words(value: &Object<'_>) -> PyResult<Vec<String>> {
    if value.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected several words, such as a list, and not one string"));
    }
    value.try_iter()?.map(|word| word?.extract()).collect()
}

/// JSON as dicts and lists, so that an answer has the same fields everywhere; anything else as text.
pub fn as_python(py: Python<'_>, reply: Reply) -> PyResult<Object<'_>> {
    if reply.is_json() {
        return py.import("json")?.call_method1("loads", (reply.body,));
    }
    Ok(PyString::new(py, &reply.body).into_any())
}
