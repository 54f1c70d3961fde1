//! The graph's arrays for NumPy, in place.

use pyo3::prelude::*;
use pyo3::types::PyDict;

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
