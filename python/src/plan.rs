//! A plan that any thread may call. Calls take turns.

use std::sync::{Mutex, MutexGuard, PoisonError};

use numpy::{PyArrayDescr, PyUntypedArray};
use oploom::{Error, GraphInput, Result};
use pyo3::prelude::*;

use crate::arrays::{Lent, into_array};
use crate::device::{Held, on};

#[pyclass(frozen, module = "oploom._native")]
pub struct Plan {
    plan: Held<Mutex<oploom::Plan>>,
    inputs: Vec<GraphInput>,
}

impl Plan {
    pub fn new(graph: &oploom::Graph, device: &oploom::Device) -> Result<Plan> {
        Ok(Plan { plan: Held::new(Mutex::new(graph.plan(device)?), device.kind()), inputs: graph.inputs().to_vec() })
    }

    fn lock(&self) -> MutexGuard<'_, oploom::Plan> {
        self.plan.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Plan {
    /// Takes an array for each input, or `None` for its default, and NumPy's type for each output.
    fn run<'py>(
        &self,
        py: Python<'py>,
        arrays: Vec<Option<Bound<'py, PyUntypedArray>>>,
        dtypes: Vec<Bound<'py, PyArrayDescr>>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let lent = Vec::from_iter(
            arrays.iter().zip(&self.inputs).map(|(array, input)| Some(Lent::new(array.as_ref()?, input.ty.dtype))),
        );
        let outputs = on(py, self.plan.kind(), || {
            let mut given = Vec::with_capacity(lent.len());
            for (lent, input) in lent.into_iter().zip(&self.inputs) {
                let checked = lent.map(|lent| lent?.check()).transpose();
                given.push(checked.map_err(|error| error.about(format_args!("input {}", input.name)))?);
            }
            let mut views = Vec::with_capacity(given.len());
            for (given, input) in given.iter().zip(&self.inputs) {
                views.push(match (given, &input.default) {
                    (Some(given), _) => given.view(),
                    (None, Some(default)) => default.check_file().map(|()| default.view())?,
                    (None, None) => {
                        return Err(Error::usage("input-needed", format!("input {} is missing", input.name)));
                    }
                });
            }
            self.lock().run(&views)
        })?;
        outputs.into_iter().zip(&dtypes).map(|(tensor, dtype)| into_array(tensor, dtype)).collect()
    }

    fn carried<'py>(
        &self,
        py: Python<'py>,
        input: &str,
        dtype: Bound<'py, PyArrayDescr>,
    ) -> PyResult<Bound<'py, PyAny>> {
        into_array(on(py, self.plan.kind(), || self.lock().carried(input))?, &dtype)
    }

    fn reset(&self, py: Python<'_>) -> PyResult<()> {
        on(py, self.plan.kind(), || self.lock().reset_variables())
    }
}
