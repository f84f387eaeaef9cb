//! Blocked products, cooperative matrices, transposes and thin products give the CPU's results, under every candidate schedule.

use oploom::{
    DType, Device, DeviceKind, Result, Scalar, Tensor, Tuning, Value, VulkanInfo, VulkanLimits, VulkanOptions, tosa,
    webnn,
};

use crate::attention::attention;
use crate::drawn::{Drawn, assert_agree, seeds};

type Lowering = fn(&mut VulkanLimits);

/// A device with one compute unit takes the largest blocks, and one with many splits its work.
const DESKTOPS: [Lowering; 4] = [
    |limits| limits.compute_units = 1,
    |_| (),
    |limits| (limits.compute_units, limits.cooperative_matrix, limits.groups) = (1, false, 20),
    |limits| *limits = VulkanLimits::LEAST,
];

fn desktop(lower: Lowering, cache_folder: Option<&'static std::path::Path>) -> Option<Device> {
    let mut options = VulkanOptions::default();
    (options.tuning, options.cache_folder) = (Some(Tuning::Desktop), cache_folder);
    lower(&mut options.limits);
    oploom_testing::vulkan_device_with(options)
}

fn run(drawn: &Drawn, device: &Device) -> Tensor {
    drawn.graph.plan(device).unwrap().run(&drawn.views()).unwrap().remove(0)
}

fn schedules(drawn: &Drawn, device: &Device) -> String {
    let plan = drawn.graph.plan(device).unwrap();
    (0..plan.outline().steps().len()).map(|at| plan.outline().ir(at).unwrap()).collect()
}

/// Each seed's graph, on one of the desktops in turn. Gives all their schedules.
fn hold_to_cpu(count: u64, draw: fn(u64) -> Drawn) -> Option<String> {
    let devices = DESKTOPS.map(|lower| desktop(lower, None)).into_iter().collect::<Option<Vec<_>>>()?;
    let check = |seed: u64| {
        let (drawn, device) = (draw(seed), &devices[seed as usize % devices.len()]);
        let text = schedules(&drawn, device);
        assert_agree(&run(&drawn, device), &run(&drawn, &Device::cpu()), &format!("seed {seed}:\n{text}"));
        text
    };
    Some(seeds(count).map(check).collect())
}

fn has_matrices() -> bool {
    let all = VulkanInfo::list().unwrap();
    let has_them = all[VulkanInfo::preferred(&all).unwrap()].limits.cooperative_matrix;
    if !has_them {
        eprintln!("the cooperative path DID NOT RUN: the device has no such matrices");
    }
    has_them
}

/// An input of this shape, which may lie transposed in memory.
fn matrix(drawn: &mut Drawn, dtype: DType, [batch, rows, columns]: [usize; 3]) -> Value {
    if drawn.rng.bool() {
        return drawn.input(dtype, &[batch, rows, columns]);
    }
    let turned = drawn.input(dtype, &[batch, columns, rows]);
    drawn.transpose(turned, &[0, 2, 1])
}

fn with_epilogue(mut drawn: Drawn, dtype: DType, sums: Value) -> Drawn {
    let shape = drawn.graph.type_of(sums).unwrap().shape.sizes().unwrap();
    let skip = drawn.input(dtype, &shape);
    let sums = drawn.op(&webnn::ADD, &[sums, skip]);
    let activation = drawn.pick(&[&webnn::RELU, &webnn::GELU]);
    let y = drawn.op(activation, &[sums]);
    drawn.giving(y)
}

fn float_product(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let (dtype, batch) = (if seed % 8 < 4 { DType::F16 } else { DType::F32 }, drawn.pick(&[1, 1, 3]));
    let [rows, columns] = [(); 2].map(|()| drawn.pick(&[9, 16, 50, 128, 131, 200]));
    let depth = drawn.pick(&[3, 16, 40, 75, 128, 2048]);
    let operands =
        [matrix(&mut drawn, dtype, [batch, rows, depth]), matrix(&mut drawn, dtype, [batch, depth, columns])];
    let sums = drawn.op(&webnn::MATMUL, &operands);
    with_epilogue(drawn, dtype, sums)
}

fn float_convolution(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let (dtype, groups, size) =
        (drawn.pick(&[DType::F16, DType::F32]), drawn.pick(&[1, 1, 2, 24]), drawn.pick(&[1, 3]));
    let [channels, filters] = if groups > 2 { [1, 1] } else { [drawn.pick(&[3, 8, 20, 128]), drawn.pick(&[12, 64])] };
    let (side, step) = (drawn.pick(&[7, 12, 32]), drawn.rng.u32(1..3));
    let mut options = webnn::Conv2dOptions {
        padding: [size as u32 / 2; 4],
        strides: [step; 2],
        groups: groups as u32,
        ..Default::default()
    };
    let mut shapes = [[2, groups * channels, side, side], [groups * filters, channels, size, size]];
    if drawn.rng.bool() {
        (options.input_layout, options.filter_layout) = (webnn::InputLayout::Nhwc, webnn::Conv2dFilterLayout::Ohwi);
        shapes.iter_mut().for_each(|shape| shape[1..].rotate_left(1));
    }
    let [image, filter] = shapes.map(|shape| drawn.input(dtype, &shape));
    let sums = drawn.webnn().conv2d(image, filter, options).unwrap();
    with_epilogue(drawn, dtype, sums)
}

fn byte_product(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let [rows, columns] = [(); 2].map(|()| drawn.pick(&[1, 3, 16, 70, 128]));
    let depth = drawn.pick(&[5, 32, 100, 1024]);
    let [a, b] = [[1, rows, depth], [1, depth, columns]]
        .map(|shape| drawn.input_of(DType::I8, &shape, |rng, _| rng.i8(..).into()));
    let [a_zero, b_zero] = [(); 2].map(|()| drawn.pick(&[0i8, -128, 127, 5]));
    let mut builder = tosa::GraphBuilder::on(&mut drawn.graph);
    let [a_zero, b_zero] = [a_zero, b_zero].map(|zero| builder.constant([zero], &[1]).unwrap());
    let y = builder.matmul(a, b, a_zero, b_zero, DType::I32).unwrap();
    drawn.giving(y)
}

/// A few rows times weights that lie either way, and may be dequantised by blocks.
fn thin_product(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let (rows, depth, columns) = (drawn.pick(&[1, 1, 2, 7]), drawn.pick(&[96, 512, 4096]), drawn.pick(&[33, 256, 320]));
    let (dtype, held, is_turned) =
        (drawn.pick(&[DType::F16, DType::F32]), drawn.pick(&[DType::F16, DType::I8, DType::U4]), drawn.rng.bool());
    let mut constant = |dtype: DType, depth: usize| {
        let elements = Vec::from_iter(
            (0..depth * columns).map(|_| Scalar::Float(drawn.rng.f64() * if dtype.is_float() { 0.1 } else { 16.0 })),
        );
        drawn.graph.constant(
            Tensor::from_scalars(dtype, &if is_turned { [columns, depth] } else { [depth, columns] }, &elements)
                .unwrap(),
        )
    };
    let (codes, scales, zeros) = (constant(held, depth), constant(dtype, depth / 32), constant(held, depth / 32));
    let weights = if held.is_float() {
        drawn.webnn().cast(codes, dtype)
    } else {
        drawn.webnn().dequantize_linear(codes, scales, zeros)
    }
    .unwrap();
    let (x, weights) =
        (drawn.input(dtype, &[rows, depth]), if is_turned { drawn.transpose(weights, &[1, 0]) } else { weights });
    let y = drawn.op(&webnn::MATMUL, &[x, weights]);
    drawn.giving(y)
}

fn transposed_sum(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let (dtype, [rows, columns]) =
        (drawn.pick(&[DType::F32, DType::F16, DType::I8]), [(); 2].map(|()| drawn.pick(&[17, 64, 70, 200])));
    let (x, other) = (drawn.input(dtype, &[2, columns, rows]), drawn.input(dtype, &[columns]));
    let turned = drawn.transpose(x, &[0, 2, 1]);
    let y = drawn.op(&webnn::ADD, &[turned, other]);
    drawn.giving(y)
}

fn blocked_attention(seed: u64) -> Drawn {
    let sizes = [
        [2, 1, 64, 192, 32, 32],
        [1, 2, 21, 150, 24, 80],
        [2, 4, 1, 700, 16, 16],
        [1, 1, 16, 640, 16, 12],
        [3, 1, 33, 40, 64, 64],
    ];
    // The first desktop has matrices, so it gets the seeds of `f16`.
    attention(if seed.is_multiple_of(4) { 2 * seed + 7 } else { seed / 2 }, sizes[seed as usize % sizes.len()])
}

#[test]
fn float_products_agree() {
    let Some(text) = hold_to_cpu(48, float_product) else { return };
    assert!(text.contains("through shared memory") && (!has_matrices() || text.contains("in matrices of")));
}

#[test]
fn convolutions_agree() {
    assert!(hold_to_cpu(48, float_convolution).is_none_or(|text| text.contains("through shared memory")));
}

#[test]
fn byte_products_are_exact() {
    let Some(text) = hold_to_cpu(96, byte_product) else { return };
    assert!(text.contains("dot products of bytes") && (!has_matrices() || text.contains("in matrices of")));
}

#[test]
fn thin_products_agree() {
    assert!(hold_to_cpu(48, thin_product).is_none_or(|text| text.contains("share the terms")));
}

#[test]
fn transposes_agree() {
    assert!(hold_to_cpu(32, transposed_sum).is_none_or(|text| text.contains("squares of")));
}

#[test]
fn attention_in_blocks_and_in_parts_agrees() {
    let Some(text) = hold_to_cpu(20, blocked_attention) else { return };
    assert!(text.contains("for a row; in shared memory") && text.contains("blocks of") && text.contains("partials"));
}

#[test]
fn every_candidate_gives_the_usual_schedules_results() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let Some(device) = desktop(|_| (), Some(folder.path().to_owned().leak())) else { return Ok(()) };
    let draws = [float_product, float_convolution, byte_product, thin_product, transposed_sum, blocked_attention];
    for seed in seeds(12) {
        let drawn = draws[seed as usize % draws.len()](seed);
        let (mut plan, views) = (drawn.graph.plan(&device)?, drawn.views());
        let mut bound = plan.bind(&views)?;
        let rejected = Vec::from_iter(bound.tune(|_| ())?.into_iter().flat_map(|tuned| tuned.rejected));
        assert!(rejected.is_empty(), "seed {seed}: {rejected:?}");
        let wanted = run(&drawn, &Device::cpu());
        assert_agree(&bound.into_outputs()?[0], &wanted, &format!("seed {seed}, while tuning"));
        assert_agree(&run(&drawn, &device), &wanted, &format!("seed {seed}, tuned"));
    }
    Ok(())
}

#[test]
fn only_factors_that_f16_holds_go_through_its_matrices() -> Result<()> {
    for (of_rows, of_weights, is_wanted) in
        [(DType::F16, DType::F16, true), (DType::F32, DType::F16, false), (DType::F32, DType::F32, false)]
    {
        let mut drawn = Drawn::new(0);
        let (x, weights) = (drawn.input(of_rows, &[64, 64]), drawn.input(of_weights, &[64, 64]));
        let weights = drawn.webnn().cast(weights, of_rows)?;
        let y = drawn.op(&webnn::MATMUL, &[x, weights]);
        let shaders = drawn.giving(y).graph.outline(DeviceKind::Vulkan)?.shaders(Tuning::Matrix)?;
        assert_eq!(shaders.iter().any(|shader| shader.assembly().contains("OpCooperativeMatrixMulAddKHR")), is_wanted);
    }
    Ok(())
}
