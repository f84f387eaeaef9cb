//! What the generated tests do not reach: subscripts out of range, empty tensors and very long reductions.

use custom_ops::{demo, language};
use oploom::__private::testing::vulkan_device;
use oploom::{Device, ErrorKind, Graph, OpDef, Result, Tensor, TensorView};

fn run(op: &'static OpDef, device: &Device, inputs: &[TensorView<'_>]) -> Result<Vec<Tensor>> {
    let mut graph = Graph::new();
    let values = inputs.iter().map(|input| graph.input("x", input.ty())).collect::<Result<Vec<_>>>()?;
    graph.apply(op, &values, &[])?.into_iter().try_for_each(|result| graph.output("y", result))?;
    graph.plan(device)?.run(inputs)
}

fn check(device: &Device) -> Result<()> {
    let table = TensorView::new(&[1u8, 2, 3, 4], &[2, 2])?;
    for bad in [2, -1, 1 << 32, i64::MIN] {
        let (rows, columns) = ([0, bad], [0i64, 1]);
        let inputs = [table.clone(), TensorView::new(&rows, &[1, 2])?, TensorView::new(&columns, &[1, 2])?];
        let error = run(&language::LOOKUP, device, &inputs).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Undefined);
        assert_eq!(error.to_string(), format!("language.lookup: subscript {bad} is outside 0..2 on axis 0 of table"));
    }

    let nothing = |shape: &[usize]| TensorView::new::<f32>(&[], shape);
    assert_eq!(run(&demo::ADD, device, &[nothing(&[0, 3])?, TensorView::new(&[1.0f32], &[])?])?[0].shape(), [0, 3]);
    assert_eq!(run(&language::REDUCTIONS, device, &[nothing(&[0, 2])?])?[0].as_slice::<f32>()?, [0.0, 0.0]);
    let from_nothing = run(&demo::GATHER_ELEMENTS, device, &[nothing(&[0])?, TensorView::new(&[0], &[1])?]);
    assert_eq!(from_nothing.unwrap_err().kind(), ErrorKind::Undefined);

    let ones = TensorView::strided(&[1i32], &[200_001], &[0])?;
    assert_eq!(run(&language::REDUCTIONS, device, &[ones])?[0].as_slice::<i32>()?, [200_001]);
    Ok(())
}

#[test]
fn on_the_cpu() -> Result<()> {
    check(&Device::cpu())
}

#[test]
fn on_vulkan() -> Result<()> {
    vulkan_device().iter().try_for_each(check)
}

#[test]
fn softmax_does_not_overflow() -> Result<()> {
    let result = demo::softmax(TensorView::new(&[-249.87f32, 378.10, -292.61], &[3])?, 0)?;
    assert_eq!(result.as_slice::<f32>()?, [0.0, 1.0, 0.0]);
    Ok(())
}

/// The input has one position, so the tap in the padding would read that too.
#[test]
fn a_skipped_tap_does_not_make_an_infinite_input_nan() -> Result<()> {
    let input = TensorView::new(&[f32::INFINITY, 1.0], &[2, 1, 1])?;
    let weight = TensorView::new(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2, 1])?;
    let result = demo::conv1d(input, weight, demo::Conv1dOptions { stride: 6, pad: 1 })?;
    assert_eq!(result.as_slice::<f32>()?, [f32::INFINITY, f32::INFINITY, 2.0, 4.0]);
    Ok(())
}
