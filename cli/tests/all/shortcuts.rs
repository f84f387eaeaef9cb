//! The CPU's shortcuts, each with the shapes and values that it must get right: every instruction set gives the
//! reference evaluator's bits. Floats are small whole numbers, so that no order of a sum rounds.

use fastrand::Rng;
use oploom::tosa::{self, AccType, RescaleRoundingMode};
use oploom::{CpuOptions, DType, Device, Graph, Isa, Result, Scalar, Tensor, Value, webnn};
use oploom_runtime::Guard;

const SPECIAL: [f32; 5] = [0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

fn random(rng: &mut Rng, dtype: DType, shape: &[usize], range: std::ops::RangeInclusive<i64>) -> Tensor {
    let values = (0..shape.iter().product()).map(|_| Scalar::Float(rng.i64(range.clone()) as f64));
    Tensor::from_scalars(dtype, shape, &Vec::from_iter(values)).unwrap()
}

fn bits(tensor: &Tensor) -> Vec<Option<u64>> {
    tensor.view().scalars().map(Scalar::float).map(|value| (!value.is_nan()).then(|| value.to_bits())).collect()
}

/// What each instruction set gives, between guard pages.
fn results(graph: &Graph, input: &Tensor) -> Vec<(Isa, Tensor)> {
    let run = |isa: Isa, guard: Guard| {
        let mut options = CpuOptions::default();
        options.isa = isa;
        let device = Device::cpu_with(options)?;
        guard.during(|| graph.plan(&device)?.run(&[input.view().to_tensor()?.view()]))
    };
    let runs = Isa::available().flat_map(|isa| [(isa, Guard::Before), (isa, Guard::After)]);
    runs.map(|(isa, guard)| (isa, run(isa, guard).unwrap().remove(0))).collect()
}

fn graph_of(input: &Tensor, ops: impl FnOnce(&mut Graph, Value) -> Result<Value>) -> Graph {
    let mut graph = Graph::new();
    let x = graph.input("x", input.ty()).unwrap();
    let y = ops(&mut graph, x).unwrap();
    graph.output("y", y).unwrap();
    graph
}

fn assert_exact(what: &str, input: &Tensor, ops: impl FnOnce(&mut Graph, Value) -> Result<Value>) {
    let graph = graph_of(input, ops);
    let wanted = bits(&graph.trace_reference(&[input.view()], |_, _| ()).unwrap().pop().unwrap().tensor);
    for (isa, found) in results(&graph, input) {
        let wrong = bits(&found).iter().zip(&wanted).position(|(found, wanted)| found != wanted);
        assert_eq!(wrong, None, "{what}, {isa}");
    }
}

fn between(low: f64, high: f64) -> webnn::ClampOptions {
    webnn::ClampOptions { min_value: Scalar::Float(low), max_value: Scalar::Float(high) }
}

fn rescale(
    graph: &mut Graph,
    x: Value,
    scales: [Tensor; 2],
    zero_points: [Tensor; 2],
    is_double: bool,
) -> Result<Value> {
    let per_channel = scales[0].shape() != [1];
    let [[multiplier, shift], [from, to]] = [scales, zero_points].map(|pair| pair.map(|tensor| graph.constant(tensor)));
    let mode = if is_double { RescaleRoundingMode::DoubleRound } else { RescaleRoundingMode::SingleRound };
    tosa::GraphBuilder::on(graph).rescale(x, multiplier, shift, from, to, true, mode, per_channel, Default::default())
}

#[test]
fn a_long_rows_extreme_keeps_nan_and_the_sign_of_zero() {
    for width in [63, 64, 130, 300] {
        // Each row is one value, with another at some place.
        let pairs = [-2.0, -0.0, 0.0, 2.0]
            .into_iter()
            .flat_map(|all| [SPECIAL, [3.0, -3.0, 1.0, -1.0, all]].concat().into_iter().map(move |one| (all, one)));
        let rows = pairs.flat_map(|pair| [0, 17, width / 2, width - 1].map(|place| (pair, place)));
        let values = Vec::from_iter(
            rows.flat_map(|((all, one), place)| (0..width).map(move |at| if at == place { one } else { all })),
        );
        let shape = [values.len() / width, width];
        let (input, axes) = (Tensor::from_vec(values, &shape).unwrap(), Some(vec![1]));
        assert_exact(&format!("greatest of {width}"), &input, |graph, x| {
            webnn::GraphBuilder::on(graph)
                .reduce_max(x, webnn::ReduceMaxOptions { axes: axes.clone(), ..Default::default() })
        });
        assert_exact(&format!("least of {width}"), &input, |graph, x| {
            webnn::GraphBuilder::on(graph).reduce_min(x, webnn::ReduceMinOptions { axes, ..Default::default() })
        });
    }
}

#[test]
fn a_long_function_gives_the_same_wherever_its_argument_lies() {
    let ordinary = [-110.5, -103.0, -90.0, -13.25, -1.0, 1e-40, 0.3, 0.99, 4.5, 88.7, 89.0, f32::MAX];
    let values = [&SPECIAL[..], &ordinary].concat();
    // The first copies go several vectors at a time, and the last goes alone.
    let input = Tensor::from_vec(values.repeat(9), &[9 * values.len()]).unwrap();
    for op in [&webnn::EXP, &webnn::LOG, &webnn::TANH, &webnn::ERF, &webnn::GELU, &webnn::SIGMOID] {
        for (isa, found) in results(&graph_of(&input, |graph, x| Ok(graph.apply(op, &[x], &[])?[0])), &input) {
            let found = bits(&found);
            assert_eq!(found, found[8 * values.len()..].repeat(9), "{op:?}, {isa}");
        }
    }
}

#[test]
fn a_scaled_sum_is_clamped_as_its_ops_would_clamp_it() {
    let mut rng = Rng::with_seed(1);
    let values = [&SPECIAL[..], &[1.0, -1.0, 2.0, -5.0, 9.0]].concat();
    let input =
        Tensor::from_vec(Vec::from_iter((0..2400).map(|_| values[rng.usize(..values.len())])), &[60, 40]).unwrap();
    for (terms, bounds) in
        [(1, None), (2, None), (1, Some((0.0, 6.0))), (2, Some((0.0, f64::INFINITY))), (2, Some((-1.0, 1.0)))]
    {
        assert_exact(&format!("{terms} terms within {bounds:?}"), &input, |graph, x| {
            let scale = graph.constant(random(&mut rng, DType::F32, &[40], -2..=2));
            let shift = graph.constant(Tensor::from_vec([0.0f32, -0.0, 1.0, -2.0].repeat(10), &[40])?);
            let mut builder = webnn::GraphBuilder::on(graph);
            let product = builder.mul(x, scale)?;
            let sum = [shift, x][..terms].iter().try_fold(product, |sum, &term| builder.add(sum, term))?;
            bounds.map_or(Ok(sum), |(low, high)| builder.clamp(sum, between(low, high)))
        });
    }
}

#[test]
fn a_rescale_that_only_makes_room_merges_with_the_next() {
    let mut rng = Rng::with_seed(2);
    let input = Tensor::from_vec(Vec::from_iter(i8::MIN..=i8::MAX), &[256]).unwrap();
    for (room, shift, is_double) in [(10, 31, false), (10, 32, true), (10, 45, true), (20, 40, false), (30, 33, true)] {
        assert_exact(&format!("shifts of {room} and {shift}"), &input, |graph, x| {
            let mut one = |dtype: DType, low: i64, high: i64| random(&mut rng, dtype, &[1], low..=high);
            let doubling = [one(DType::I32, 1 << 30, 1 << 30), one(DType::I8, room, room)];
            let wide = rescale(graph, x, doubling, [one(DType::I8, -128, 127), one(DType::I32, 0, 0)], false)?;
            let scales = [one(DType::I32, 1 << 30, i32::MAX.into()), one(DType::I8, shift, shift)];
            rescale(graph, wide, scales, [one(DType::I32, 0, 0), one(DType::I32, 0, 0)], is_double)
        });
    }
}

#[test]
fn floats_become_integers_as_their_ops_say() {
    let ordinary = [0.5, 1.5, -2.5, 126.6, 127.5, -128.5, 255.5, 4e4, -4e4, 2147483520.0, 2147483648.0, -3e9, 1e30];
    let values = [&SPECIAL[..], &ordinary].concat().repeat(9);
    let input = Tensor::from_vec(values.clone(), &[values.len()]).unwrap();
    for dtype in [DType::I8, DType::U8, DType::I32] {
        assert_exact(&format!("a cast to {dtype}"), &input, |graph, x| webnn::GraphBuilder::on(graph).cast(x, dtype));
    }
    for (dtype, scale) in [(DType::I8, 0.25f32), (DType::U8, 3.0), (DType::I16, 0.5)] {
        assert_exact(&format!("quantised to {dtype}"), &input, |graph, x| {
            let scale = graph.constant(Tensor::from_vec(vec![scale], &[])?);
            let zero = graph.constant(Tensor::from_scalars(dtype, &[], &[Scalar::Int(3)])?);
            Ok(graph.apply(&oploom::onnx::QUANTIZE_LINEAR, &[x, scale, zero], &[])?[0])
        });
    }
}

#[test]
fn narrow_elements_are_transposed_in_squares_and_around_them() {
    let mut rng = Rng::with_seed(4);
    for dtype in [DType::I8, DType::F16] {
        for shape in [[7, 40], [16, 16], [19, 33], [64, 64], [70, 131]] {
            let input = random(&mut rng, dtype, &shape, -128..=127);
            assert_exact(&format!("{dtype} {shape:?}"), &input, |graph, x| {
                webnn::GraphBuilder::on(graph).transpose(x, Default::default())
            });
        }
    }
}

/// A padded convolution or depthwise one, its bias, and then a clamp or a rescale.
fn layer(graph: &mut Graph, x: Value, rng: &mut Rng, weights: [usize; 4], is_depthwise: bool) -> Result<Value> {
    let (dtype, channels) = (graph.type_of(x)?.dtype, weights[if is_depthwise { 2 } else { 0 }]);
    let (sum, acc, reach) =
        if dtype == DType::I8 { (DType::I32, AccType::Int32, 127) } else { (dtype, AccType::Fp32, 0) };
    let [weight, bias, input_zp, weight_zp] = [
        random(rng, dtype, &weights, -reach - 1..=reach.max(1)),
        random(rng, sum, &[channels], -9..=9),
        random(rng, dtype, &[1], -reach..=reach),
        random(rng, dtype, &[1], 0..=0),
    ]
    .map(|tensor| graph.constant(tensor));
    let (mut builder, pad) = (tosa::GraphBuilder::on(&mut *graph), [weights[1] as i32 / 2; 4]);
    let y = match is_depthwise {
        true => {
            builder.depthwise_conv2d(x, weight, bias, input_zp, weight_zp, pad, [1; 2], [1; 2], acc, Default::default())
        }
        false => builder.conv2d(x, weight, bias, input_zp, weight_zp, pad, [1; 2], [1; 2], acc, Default::default()),
    }?;
    if dtype == DType::F32 {
        return builder.clamp(y, 0, 6, Default::default());
    }
    let scaled = [if rng.bool() { channels } else { 1 }];
    let scales = [random(rng, sum, &scaled, 1 << 30..=i32::MAX.into()), random(rng, dtype, &scaled, 38..=41)];
    rescale(graph, y, scales, [random(rng, sum, &[1], 0..=0), random(rng, dtype, &[1], -128..=127)], rng.bool())
}

#[test]
fn sums_are_finished_in_registers_whatever_the_channels_and_rows() {
    let mut rng = Rng::with_seed(3);
    for (dtype, range) in [(DType::I8, -128..=127), (DType::F32, -2..=2)] {
        for channels in [7, 8, 16, 24, 33, 64, 136] {
            // Rows for one tile of each height, and terms that do and do not come in fours.
            for (height, width, side, depth) in [(1, 1, 1, 16), (1, 5, 1, 3), (2, 7, 1, 6), (3, 3, 3, 4)] {
                let what = format!("{dtype}, {channels} channels, {height} by {width}");
                let input = random(&mut rng, dtype, &[1, height, width, depth], range.clone());
                assert_exact(&what, &input, |graph, x| layer(graph, x, &mut rng, [channels, side, side, depth], false));
                let input = random(&mut rng, dtype, &[1, height, width, channels], range.clone());
                assert_exact(&format!("depthwise {what}"), &input, |graph, x| {
                    layer(graph, x, &mut rng, [3, 3, channels, 1], true)
                });
            }
        }
    }
}
