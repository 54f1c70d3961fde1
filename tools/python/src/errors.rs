//! The library's errors as Python exceptions, and its notes as warnings.

use changeling::api::python_keyword;
use changeling::{Message, Remedy};
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyOSError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

create_exception!(
    changeling,
    Error,
    PyException,
    "An error in a question, a list or an index. `reason` names its kind."
);
create_exception!(
    changeling,
    UnknownWordError,
    Error,
    "`word` is not in the list. `suggestions` has close spellings."
);

/// Words an option as a call has it.
pub fn as_keyword(remedy: &Remedy) -> String {
    let keyword = python_keyword(remedy.option);
    match &remedy.value {
        Some(number) if number.parse::<f64>().is_ok_and(f64::is_finite) => format!("{keyword}={number}"),
        Some(text) => format!("{keyword}={text:?}"),
        None => format!("`{keyword}`"),
    }
}

pub fn warn(py: Python<'_>, messages: impl IntoIterator<Item = Message>) -> PyResult<()> {
    for message in messages {
        py.import("warnings")?
            .call_method1("warn", (message.worded(as_keyword), py.get_type::<PyUserWarning>()))?;
    }
    Ok(())
}

pub trait Raise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> Raise<T> for changeling::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| Python::attach(|py| exception(py, error).unwrap_or_else(|failure| failure)))
    }
}

fn exception(py: Python<'_>, error: changeling::Error) -> PyResult<PyErr> {
    let (reason, message) = (error.reason(), error.message().worded(as_keyword));
    let exception = match error {
        changeling::Error::BadOption { .. } => return Ok(PyValueError::new_err(message)),
        changeling::Error::Io { cause, path, .. } => {
            let Some(code) = cause.raw_os_error().filter(|_| cfg!(unix)) else {
                return Ok(std::io::Error::new(cause.kind(), message).into());
            };
            let text = py.import("os")?.call_method1("strerror", (code,))?.unbind();
            return Ok(PyOSError::new_err((code, text, path.map(std::path::PathBuf::into_os_string))));
        }
        changeling::Error::UnknownWord { word, suggestions, .. } => {
            let exception = UnknownWordError::new_err(message);
            exception.value(py).setattr("word", word)?;
            exception.value(py).setattr("suggestions", suggestions)?;
            exception
        }
        _ => Error::new_err(message),
    };
    exception.value(py).setattr("reason", reason)?;
    Ok(exception)
}
