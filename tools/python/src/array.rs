//! Arrays for NumPy: the graph's own in place, and figures for each word.

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

/// NumPy keeps this as the array's base, and this keeps the index, so the memory outlives every view of it.
#[pyclass(frozen, module = "changeling")]
struct Borrowed {
    _owner: changeling::Index,
    address: usize,
    length: usize,
}

#[pymethods]
impl Borrowed {
    #[getter]
    fn __array_interface__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let interface = PyDict::new(py);
        interface.set_item("version", 3)?;
        // Signed, which SciPy takes without a copy. Every value is below 2^31.
        interface.set_item("typestr", "<i4")?;
        interface.set_item("shape", (self.length,))?;
        let is_read_only = true;
        interface.set_item("data", (self.address, is_read_only))?;
        Ok(interface)
    }
}

/// `numbers` must lie in `owner`.
pub fn view<'py>(py: Python<'py>, owner: &changeling::Index, numbers: &[u32]) -> PyResult<Bound<'py, PyAny>> {
    let borrowed = Borrowed {
        _owner: owner.clone(),
        address: numbers.as_ptr().expose_provenance(),
        length: numbers.len(),
    };
    py.import("numpy")?.call_method1("asarray", (borrowed,))
}

/// `int32`, with -1 where there is no value.
pub fn of_steps<'py>(py: Python<'py>, steps: &[Option<u32>]) -> PyResult<Bound<'py, PyAny>> {
    owned(py, steps.iter().flat_map(|steps| steps.map_or(-1, u32::cast_signed).to_ne_bytes()), "int32")
}

/// `float64`, with NaN where there is no value.
pub fn of_means<'py>(py: Python<'py>, means: &[Option<f64>]) -> PyResult<Bound<'py, PyAny>> {
    owned(py, means.iter().flat_map(|mean| mean.unwrap_or(f64::NAN).to_ne_bytes()), "float64")
}

fn owned<'py>(py: Python<'py>, bytes: impl Iterator<Item = u8>, dtype: &str) -> PyResult<Bound<'py, PyAny>> {
    let buffer = PyByteArray::new(py, &bytes.collect::<Vec<_>>());
    py.import("numpy")?.call_method1("frombuffer", (buffer, dtype))
}
