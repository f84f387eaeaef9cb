//! Each tuned schedule, under each limit that changes it, gives what the CPU gives.

use fastrand::Rng;
use oploom::tosa::{self, AccType};
use oploom::{DType, Device, DeviceKind, Graph, Result, Scalar, Tensor, Tuning, VulkanLimits, VulkanOptions, webnn};

type Lowering = fn(&mut VulkanLimits);

fn device(tuning: Tuning, lower: Lowering) -> Option<Device> {
    let mut options = VulkanOptions::default();
    options.tuning = Some(tuning);
    lower(&mut options.limits);
    oploom_testing::vulkan_device_with(options)
}

/// Floats are small whole numbers, so that their sums are exact in any order.
fn inputs(graph: &Graph) -> Vec<Tensor> {
    let mut rng = Rng::with_seed(1);
    let random = |input: &oploom::GraphInput| {
        let (dtype, shape) = (input.ty.dtype, input.ty.shape.sizes().unwrap());
        let element = |_| {
            if dtype.is_float() { Scalar::Float(rng.i8(-9..=9).into()) } else { Scalar::Int(rng.i128(..)).cast(dtype) }
        };
        Tensor::from_scalars(dtype, &shape, &Vec::from_iter((0..shape.iter().product::<usize>()).map(element))).unwrap()
    };
    graph.inputs().iter().map(random).collect()
}

fn run(graph: &Graph, device: &Device) -> Result<Vec<Scalar>> {
    let inputs = inputs(graph);
    Ok(graph.plan(device)?.run(&Vec::from_iter(inputs.iter().map(Tensor::view)))?[0].view().scalars().collect())
}

fn assert_agree(graphs: &[Graph], devices: &[(Tuning, Lowering)]) {
    let wanted = Vec::from_iter(graphs.iter().map(|graph| run(graph, &Device::cpu()).unwrap()));
    for (number, device) in devices.iter().filter_map(|&(tuning, lower)| device(tuning, lower)).enumerate() {
        for (at, (graph, wanted)) in graphs.iter().zip(&wanted).enumerate() {
            assert!(run(graph, &device).unwrap() == *wanted, "graph {at} differs on device {number}, {device}");
        }
    }
}

fn uses(graph: &Graph, tuning: Tuning, instruction: &str) -> bool {
    let shaders = graph.outline(DeviceKind::Vulkan).and_then(|outline| outline.shaders(tuning)).unwrap();
    shaders.iter().any(|shader| shader.assembly().contains(instruction))
}

fn matmul(dtype: DType, [batch, rows, terms, columns]: [usize; 4], zero_points: [i8; 2]) -> Result<Graph> {
    let mut builder = tosa::GraphBuilder::new();
    let (a, b) =
        (builder.input("a", dtype, &[batch, rows, terms])?, builder.input("b", dtype, &[batch, terms, columns])?);
    let [a_zp, b_zp] = zero_points.map(|zero| match dtype {
        DType::I8 => builder.constant([zero], &[1]),
        _ => builder.constant([0f32], &[1]),
    });
    let y = builder.matmul(a, b, a_zp?, b_zp?, if dtype == DType::I8 { DType::I32 } else { dtype })?;
    builder.build(&[("y", y)])
}

fn convolution([channels, filters]: [usize; 2], zero_points: [i8; 2]) -> Result<Graph> {
    let mut builder = tosa::GraphBuilder::new();
    let (x, w) = (
        builder.input("x", DType::I8, &[1, 9, 11, channels])?,
        builder.input("w", DType::I8, &[filters, 3, 3, channels])?,
    );
    let (bias, [x_zp, w_zp]) = (builder.constant([7], &[1])?, zero_points.map(|zero| builder.constant([zero], &[1])));
    let y = builder.conv2d(x, w, bias, x_zp?, w_zp?, [1; 4], [1; 2], [1; 2], AccType::Int32, Default::default())?;
    let y = builder.cast(y, DType::I16)?;
    builder.build(&[("y", y)])
}

fn reduction(dtype: DType, shape: [usize; 2], is_sum: bool) -> Result<Graph> {
    let mut builder = webnn::GraphBuilder::new();
    let (x, axes) = (builder.input("x", dtype, &shape)?, Some(vec![1]));
    let y = match is_sum {
        true => builder.reduce_sum(x, webnn::ReduceSumOptions { axes, keep_dimensions: false }),
        false => builder.reduce_max(x, webnn::ReduceMaxOptions { axes, keep_dimensions: false }),
    }?;
    builder.build(&[("y", y)])
}

#[test]
fn vulkan_products_agree_in_every_form() -> Result<()> {
    let graphs = [
        matmul(DType::F32, [2, 67, 37, 131], [0, 0])?,
        convolution([8, 68], [-128, 0])?,
        convolution([12, 33], [5, -3])?,
        convolution([3, 16], [-128, -128])?,
        matmul(DType::I8, [1, 64, 64, 64], [0, -128])?,
        matmul(DType::I8, [3, 5, 40, 19], [-128, -128])?,
        matmul(DType::I8, [1, 1, 640, 24], [9, 0])?,
        matmul(DType::F32, [1, 32, 16_411, 32], [0, 0])?,
    ];
    assert!(uses(&graphs[0], Tuning::Desktop, "Workgroup %") && !uses(&graphs[0], Tuning::Mobile, "Workgroup %"));
    assert!(uses(&graphs[1], Tuning::Mobile, "OpSUDot") && uses(&graphs[2], Tuning::Desktop, "OpSDot"));
    assert_agree(
        &graphs,
        &[
            (Tuning::Desktop, |_| ()),
            (Tuning::Desktop, |limits| *limits = VulkanLimits::LEAST),
            (Tuning::Desktop, |limits| (limits.shared_bytes, limits.groups) = (1024, 7)),
            (Tuning::Mobile, |_| ()),
            (Tuning::Software, |limits| limits.group_size = 5),
        ],
    );
    Ok(())
}

#[test]
fn vulkan_reductions_agree_in_every_form() -> Result<()> {
    let graphs = [
        reduction(DType::F32, [5, 1031], true)?,
        reduction(DType::F32, [70, 100], false)?,
        reduction(DType::I32, [3, 4096], false)?,
        reduction(DType::I64, [2, 777], true)?,
        reduction(DType::I32, [1, 600_011], true)?,
    ];
    assert!(uses(&graphs[4], Tuning::Desktop, "OpGroupNonUniformIAdd"));
    assert_agree(
        &graphs,
        &[
            (Tuning::Desktop, |_| ()),
            (Tuning::Desktop, |limits| (limits.group_size, limits.subgroup_arithmetic) = (24, false)),
            (Tuning::Desktop, |limits| limits.float_controls2 = false),
            (Tuning::Mobile, |limits| (limits.shared_bytes, limits.int64) = (0, false)),
            (Tuning::Software, |_| ()),
            (Tuning::Plain, |_| ()),
        ],
    );
    Ok(())
}

#[test]
fn a_vulkan_limit_with_no_fallback_is_named() -> Result<()> {
    let graph = matmul(DType::F32, [1, 256, 4, 256], [0, 0])?;
    let cases: [(Lowering, _); 2] = [
        (|limits| limits.groups = 2, "maxComputeWorkGroupCount"),
        (|limits| limits.allocation_bytes = 100_000, "maxMemoryAllocationSize"),
    ];
    for (lower, name) in cases {
        let Some(device) = device(Tuning::Desktop, lower) else { continue };
        let error = run(&graph, &device).unwrap_err();
        assert!(error.kind() == oploom::ErrorKind::Unsupported && error.to_string().contains(name), "{error}");
    }
    Ok(())
}

#[test]
fn vulkan_constants_may_outgrow_one_allocation() -> Result<()> {
    let mut builder = webnn::GraphBuilder::new();
    let mut y = builder.input("x", DType::F32, &[301])?;
    for scale in 1..8 {
        let constant = builder.constant(Vec::from_iter((0..301).map(|at| (scale * at) as f32)), &[301])?;
        y = builder.add(y, constant)?;
    }
    let graphs = [builder.build(&[("y", y)])?];
    assert_agree(
        &graphs,
        &[(Tuning::Desktop, |limits| (limits.allocation_bytes, limits.unified_memory) = (2500, false))],
    );
    Ok(())
}
