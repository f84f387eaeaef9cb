//! A planned graph allocates nothing as it runs.

use oploom::{DType, Device, Graph, Tensor, TensorType, webnn};

use crate::counting::ALLOCATIONS;

#[test]
fn a_second_run_allocates_nothing() -> oploom::Result<()> {
    let mut graph = Graph::new();
    let x = graph.input("x", TensorType::new(DType::I32, &[300, 300]))?;
    let doubled = graph.apply(&webnn::ADD, &[x, x], &[])?[0];
    let picked = graph.apply(&webnn::GATHER_ELEMENTS, &[doubled, x], &[])?[0];
    graph.output("y", picked)?;

    let (input, mut output) = (Tensor::zeros(DType::I32, &[300, 300])?, Tensor::zeros(DType::I32, &[300, 300])?);
    let mut plan = graph.plan(&Device::cpu())?;
    plan.run_into(&[input.view()], &mut [output.view_mut()?])?;
    let before = ALLOCATIONS.get();
    plan.run_into(&[input.view()], &mut [output.view_mut()?])?;
    assert!(before > 0 && ALLOCATIONS.get() == before);
    Ok(())
}
