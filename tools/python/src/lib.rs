//! The Python package: a thin layer that translates arguments, answers and errors.

mod arguments;
mod array;
mod errors;
mod index;
mod interrupt;
mod lists;
mod questions;

use pyo3::prelude::*;

use errors::Raise;

/// Whether two words are one move apart. They need not be in any list.
#[pyfunction]
#[pyo3(signature = (a, b, rule = "change1"))]
fn is_move(a: &str, b: &str, rule: &str) -> PyResult<bool> {
    Ok(rule.parse::<changeling::Rule>().or_raise()?.is_move(a, b))
}

#[pymodule]
fn _changeling(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<index::Index>()?;
    module.add_function(wrap_pyfunction!(is_move, module)?)?;
    module.add("Error", module.py().get_type::<errors::Error>())?;
    module.add("UnknownWordError", module.py().get_type::<errors::UnknownWordError>())?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))
}
