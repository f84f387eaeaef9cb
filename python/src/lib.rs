//! `oploom._native`: graphs, devices and plans for the Python package, which has the rest in `python/oploom`.

mod arrays;
mod device;
mod errors;
mod fork;
mod graph;
mod plan;

use pyo3::prelude::*;

#[pymodule(name = "_native", gil_used = true)]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    #[cfg(unix)]
    fork::watch();
    arrays::warm_up(module.py())?;
    #[cfg(debug_assertions)]
    module.add_function(wrap_pyfunction!(errors::panic_on_purpose, module)?)?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<device::Device>()?;
    module.add_class::<graph::Graph>()?;
    module.add_class::<plan::Plan>()
}
