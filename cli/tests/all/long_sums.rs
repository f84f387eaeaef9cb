//! Float sums that are long enough to be split or compensated.

use fastrand::Rng;
use oploom::webnn::{self, AveragePool2dOptions, GraphBuilder};
use oploom::{CpuOptions, DType, Device, Graph, GraphInput, Result, Tensor, TensorView, Value};

use crate::common::devices;

fn graph(shapes: &[&[usize]], body: impl FnOnce(&mut GraphBuilder, &[Value]) -> Result<Value>) -> Result<Graph> {
    let mut builder = GraphBuilder::new();
    let input = |(at, shape): (usize, &&[usize])| builder.input(&format!("x{at}"), DType::F32, shape);
    let inputs = shapes.iter().enumerate().map(input).collect::<Result<Vec<_>>>()?;
    let result = body(&mut builder, &inputs)?;
    builder.build(&[("y", result)])
}

fn sum_over(shape: &[usize], axes: &[u32]) -> Result<Graph> {
    let options = webnn::ReduceSumOptions { axes: Some(axes.to_vec()), ..Default::default() };
    graph(&[shape], |builder, x| builder.reduce_sum(x[0], options))
}

fn product([rows, terms, columns]: [usize; 3]) -> Result<Graph> {
    graph(&[&[rows, terms], &[terms, columns]], |builder, x| builder.matmul(x[0], x[1]))
}

/// Inputs whose elements `element` gives by their positions.
fn inputs(graph: &Graph, mut element: impl FnMut(usize) -> f32) -> Result<Vec<Tensor>> {
    let tensor = |input: &GraphInput| {
        let shape = input.ty.shape.sizes().unwrap();
        Tensor::from_vec((0..shape.iter().product()).map(&mut element).collect(), &shape)
    };
    graph.inputs().iter().map(tensor).collect()
}

fn views(tensors: &[Tensor]) -> Vec<TensorView<'_>> {
    tensors.iter().map(Tensor::view).collect()
}

fn run(graph: &Graph, device: &Device, element: impl FnMut(usize) -> f32) -> Result<Vec<f32>> {
    graph.plan(device)?.run(&views(&inputs(graph, element)?))?[0].view().to_vec()
}

/// Small whole numbers have exact sums in any order, so a term that is dropped or repeated shows.
fn assert_agrees_with_the_evaluator(graph: &Graph, rng: &mut Rng) -> Result<()> {
    let inputs = inputs(graph, |_| rng.i8(1..=9).into())?;
    let wanted: Vec<f32> = graph.trace_reference(&views(&inputs), |_, _| ())?[0].tensor.view().to_vec()?;
    for device in devices() {
        let found: Vec<f32> = graph.plan(&device)?.run(&views(&inputs))?[0].view().to_vec()?;
        // A mean also has the rounding of its quotient.
        let agrees = found.iter().zip(&wanted).all(|(found, wanted)| (found - wanted).abs() <= f32::EPSILON * wanted);
        assert!(agrees, "{:?} on {device}: {found:?}, and not {wanted:?}", inputs[0].shape());
    }
    Ok(())
}

#[test]
fn a_split_sum_has_each_term_once() -> Result<()> {
    let mut rng = Rng::with_seed(1);
    for _ in 0..16 {
        let mut shape = [rng.usize(1..5), rng.usize(1..5), rng.usize(1..80), rng.usize(1..4)];
        let long = rng.usize(..4);
        shape[long] = 1;
        shape[long] = rng.usize(20_000..200_000).div_ceil(shape.iter().product());
        let axes = Vec::from_iter((0..4).filter(|&axis| axis == long as u32 || rng.bool()));
        assert_agrees_with_the_evaluator(&sum_over(&shape, &axes)?, &mut rng)?;
    }
    // Three levels, with a rest at each.
    assert_agrees_with_the_evaluator(&sum_over(&[300_007, 2], &[0])?, &mut rng)
}

#[test]
fn split_products_and_windows_have_each_term_once() -> Result<()> {
    let mut rng = Rng::with_seed(2);
    let convolution = |x: &[usize], filter: &[usize]| {
        let options = webnn::Conv2dOptions { padding: [1, 0, 0, 1], ..Default::default() };
        graph(&[x, filter], |builder, x| builder.conv2d(x[0], x[1], options))
    };
    let options =
        AveragePool2dOptions { window_dimensions: Some([130, 131]), padding: [1, 0, 0, 2], ..Default::default() };
    for graph in [
        product([3, 16_411, 5])?,
        product([1, 17_000, 2])?,
        product([2, 18_433, 1])?,
        convolution(&[1, 1_901, 3, 4], &[2, 1_901, 3, 3])?,
        convolution(&[1, 1, 131, 132], &[1, 1, 130, 131])?,
        graph(&[&[1, 2, 131, 131]], |builder, x| builder.average_pool2d(x[0], options))?,
    ] {
        assert_agrees_with_the_evaluator(&graph, &mut rng)?;
    }
    Ok(())
}

#[test]
fn the_error_of_a_sum_does_not_grow_with_its_length() -> Result<()> {
    let terms = (1 << 20) + 3;
    for (graph, term, bound) in [
        (sum_over(&[terms, 2], &[0])?, 0.1, 1e-5),
        (sum_over(&[2, terms], &[1])?, 0.1, 1e-5),
        (product([2, terms, 2])?, 0.01, 5e-5),
    ] {
        for device in devices() {
            for sum in run(&graph, &device, |_| 0.1)? {
                assert!((f64::from(sum) / (term * terms as f64) - 1.0).abs() < bound, "{sum} on {device}");
            }
        }
    }
    Ok(())
}

#[test]
fn equal_values_normalise_to_zero() -> Result<()> {
    for length in [64, 768, 4096] {
        let graph = graph(&[&[37, length]], |builder, x| builder.layer_normalization(x[0], Default::default()))?;
        for device in devices() {
            let found = run(&graph, &device, |at| 100.0 + (at / length) as f32 * 4.305_555)?;
            assert!(found.iter().all(|value| value.abs() < 0.03), "rows of {length} on {device}");
        }
    }
    Ok(())
}

#[test]
fn a_long_sum_keeps_infinities_and_nan() -> Result<()> {
    let graph = sum_over(&[2_000, 4], &[0])?;
    let element = |at: usize| match (at / 4, at % 4) {
        (7, 0 | 1) => f32::INFINITY,
        (1_500, 1) | (30, 2) => f32::NEG_INFINITY,
        (_, 3) => 3e36,
        _ => 1.0,
    };
    for device in devices() {
        assert_eq!(format!("{:?}", run(&graph, &device, element)?), "[inf, NaN, -inf, inf]", "on {device}");
    }
    Ok(())
}

#[test]
fn a_split_sum_does_not_depend_on_the_threads() -> Result<()> {
    let graph = sum_over(&[1_000_003], &[0])?;
    let [alone, shared] = [1, 2].map(|threads| {
        let mut options = CpuOptions::default();
        options.threads = threads;
        run(&graph, &Device::cpu_with(options)?, |at| (at as f32).sin())
    });
    assert_eq!(alone?, shared?);
    Ok(())
}
