//! Products of dequantised tensors are summed in integers.

use oploom::{AttributeValue, DType, DeviceKind, Graph, OpDef, Result, Scalar, Tensor, TensorType, Value, onnx};

use crate::common::devices;
use crate::drawn::seeds;

fn bytes(dtype: DType, shape: &[usize], rng: &mut fastrand::Rng) -> Tensor {
    let (least, most) = dtype.int_range();
    let elements = Vec::from_iter((0..shape.iter().product()).map(|_| Scalar::Int(rng.i128(least..=most))));
    Tensor::from_scalars(dtype, shape, &elements).unwrap()
}

/// With a scale for each position along `axis`, if there is one. Scales are powers of two, so every result is exact.
fn dequantised(graph: &mut Graph, codes: Value, axis: Option<usize>, rng: &mut fastrand::Rng) -> Result<Value> {
    let ty = graph.type_of(codes)?.clone();
    let shape = Vec::from_iter(axis.map(|axis| ty.shape.sizes().unwrap()[axis]));
    let scales = (0..shape.iter().product()).map(|_| 2f32.powi(rng.i32(-3..3))).collect();
    let operands =
        [codes, graph.constant(Tensor::from_vec(scales, &shape)?), graph.constant(bytes(ty.dtype, &shape, rng))];
    Ok(graph.apply(&onnx::DEQUANTIZE_LINEAR, &operands, &[("axis", (axis.unwrap_or(0) as i64).into())])?[0])
}

/// An op, the shapes of its operands, the weights' axis of channels, and its attributes.
type Job = (&'static OpDef, [&'static [usize]; 2], usize, Vec<(&'static str, AttributeValue)>);

fn jobs() -> [Job; 5] {
    let padded = || ("pads", [1u32, 1, 1, 1].into());
    [
        (&onnx::MAT_MUL, [&[2, 7, 70], &[70, 33]], 1, Vec::new()),
        (&onnx::GEMM, [&[1, 90], &[200, 90]], 0, vec![("transB", true.into())]),
        (&onnx::CONV, [&[1, 5, 9, 20], &[18, 5, 3, 3]], 0, vec![padded(), ("strides", [2u32, 1].into())]),
        (&onnx::CONV, [&[2, 24, 5, 5], &[20, 24, 1, 1]], 0, Vec::new()),
        (&onnx::CONV, [&[1, 6, 9, 20], &[6, 1, 3, 3]], 0, vec![padded(), ("group", 6u32.into())]),
    ]
}

#[test]
fn dequantised_factors_are_multiplied_as_integers() -> Result<()> {
    for (seed, (op, [shape, weights], channels, attributes)) in seeds(40).zip(jobs().into_iter().cycle()) {
        let (rng, mut graph) = (&mut fastrand::Rng::with_seed(seed), Graph::new());
        let [dtype, of_weights] = [(); 2].map(|()| if rng.bool() { DType::U8 } else { DType::I8 });
        let (x, w) =
            (graph.input("x", TensorType::new(dtype, shape))?, graph.constant(bytes(of_weights, weights, rng)));
        let axis = rng.bool().then_some(channels);
        let operands = [dequantised(&mut graph, x, None, rng)?, dequantised(&mut graph, w, axis, rng)?];
        let y = graph.apply(op, &operands, &attributes)?[0];
        graph.output("y", y)?;

        let outline = graph.outline(DeviceKind::Cpu)?;
        let ir: String = (0..outline.steps().len()).map(|step| outline.ir(step)).collect::<Result<_>>()?;
        let mut sums = ir.lines().filter(|line| line.contains("= sum over"));
        assert!(
            sums.clone().any(|sum| sum.contains("mul(")) && sums.all(|sum| !sum.contains("f32")),
            "seed {seed}: {ir}"
        );
        assert!(ir.contains("f32("), "seed {seed}: {ir}");

        let input = bytes(dtype, shape, rng);
        let wanted = graph.trace_reference(&[input.view()], |_, _| ())?.pop().unwrap().tensor;
        for device in devices() {
            let found = graph.plan(&device)?.run(&[input.view()])?;
            assert_eq!(found[0].as_slice::<f32>()?, wanted.as_slice::<f32>()?, "seed {seed} on {device}");
        }
    }
    Ok(())
}
