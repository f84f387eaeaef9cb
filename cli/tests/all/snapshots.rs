//! The loop IR and the schedules of some graphs, as text in `tests/snapshots`. They show that fusions happen.
//!
//! `OPLOOM_UPDATE_SNAPSHOTS=1` writes them afresh.

use std::path::Path;

use oploom::{CpuOptions, DType, Device, DeviceKind, Isa, Outline, Tensor, Value, tosa, webnn};

use crate::attention::attention;
use crate::common::Folder;
use crate::drawn::Drawn;
use crate::mine;

fn listed(outline: &Outline) -> String {
    let step =
        |(at, step): (usize, &oploom::Step)| format!("# {}\n{}", step.ops().join(" + "), outline.ir(at).unwrap());
    outline.steps().iter().enumerate().map(step).collect()
}

/// On the instruction set that every CPU has, so that the text is the same on every machine.
fn on_cpu(drawn: &Drawn) -> String {
    let mut options = CpuOptions::default();
    (options.isa, options.threads) = (Isa::Baseline, 2);
    listed(drawn.graph.plan(&Device::cpu_with(options).unwrap()).unwrap().outline())
}

fn assert_snapshot(name: &str, drawn: &Drawn) {
    let text =
        format!("== CPU\n{}\n== Vulkan\n{}", on_cpu(drawn), listed(&drawn.graph.outline(DeviceKind::Vulkan).unwrap()));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
    if std::env::var_os("OPLOOM_UPDATE_SNAPSHOTS").is_some_and(|value| value == "1") {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap().lines().eq(text.lines()), "{name} is now:\n{text}");
}

/// A matrix product with constant weights and a bias, and then an activation.
fn layer(activation: &'static oploom::OpDef) -> Drawn {
    let mut drawn = Drawn::new(0);
    let x = drawn.input(DType::F32, &[96, 64]);
    let [weights, bias] =
        [&[64, 32][..], &[32]].map(|shape| drawn.graph.constant(Tensor::zeros(DType::F32, shape).unwrap()));
    let sums = drawn.op(&webnn::MATMUL, &[x, weights]);
    let y = drawn.op(&webnn::ADD, &[sums, bias]);
    let y = drawn.op(activation, &[y]);
    drawn.giving(y)
}

#[test]
fn softmax() {
    let mut drawn = Drawn::new(0);
    let x = drawn.input(DType::F32, &[128, 512]);
    let y = drawn.webnn().softmax(x, 1).unwrap();
    assert_snapshot("softmax", &drawn.giving(y));
}

#[test]
fn a_normalisation_of_narrow_floats() {
    let mut drawn = Drawn::new(0);
    let [x, skip] = [(); 2].map(|()| drawn.input(DType::F16, &[128, 768]));
    let sum = drawn.op(&webnn::ADD, &[x, skip]);
    let y = drawn.op(&webnn::LAYER_NORMALIZATION, &[sum]);
    assert_snapshot("layer_normalization", &drawn.giving(y));
}

#[test]
fn attention_as_one_op_and_as_many() {
    assert_snapshot("attention_one_op", &attention(0, [2, 4, 64, 1024, 32, 32]));
    assert_snapshot("attention_many_ops", &attention(1, [2, 4, 64, 1024, 32, 32]));
}

#[test]
fn activations_are_epilogues() {
    assert_snapshot("matmul_relu", &layer(&webnn::RELU));
    assert_snapshot("matmul_gelu", &layer(&webnn::GELU));
    let schedule = |text: String| text.split_once("schedule for").map(|halves| halves.1.to_owned());
    assert_eq!(schedule(on_cpu(&layer(&mine::RECTIFY))), schedule(on_cpu(&layer(&webnn::RELU))));
}

#[test]
#[cfg_attr(target_arch = "aarch64", ignore = "there the baseline multiplies bytes on some processors")]
fn a_quantised_convolution() {
    let mut drawn = Drawn::new(0);
    let x = drawn.input(DType::I8, &[1, 16, 16, 8]);
    let mut constant = |dtype: DType, shape: &[usize], number: i64| -> Value {
        drawn.graph.constant(Tensor::from_scalars(dtype, shape, &vec![number.into(); shape.iter().product()]).unwrap())
    };
    let (weight, bias) = (constant(DType::I8, &[16, 1, 1, 8], 3), constant(DType::I32, &[16], 5));
    let (multiplier, shift) = (constant(DType::I32, &[16], 1 << 30), constant(DType::I8, &[16], 36));
    let (narrow_zero, wide_zero) = (constant(DType::I8, &[1], 0), constant(DType::I32, &[1], 0));
    let mut builder = tosa::GraphBuilder::on(&mut drawn.graph);
    let sums = builder.conv2d(
        x,
        weight,
        bias,
        narrow_zero,
        narrow_zero,
        [0; 4],
        [1; 2],
        [1; 2],
        tosa::AccType::Int32,
        Default::default(),
    );
    let mode = tosa::RescaleRoundingMode::SingleRound;
    let y =
        builder.rescale(sums.unwrap(), multiplier, shift, wide_zero, narrow_zero, true, mode, true, Default::default());
    assert_snapshot("conv2d_rescale", &drawn.giving(y.unwrap()));
}

#[test]
fn a_long_sum() {
    let mut drawn = Drawn::new(0);
    let x = drawn.input(DType::F32, &[4096, 64]);
    let y = drawn.reduce(&webnn::REDUCE_MEAN, x, &[0]);
    assert_snapshot("long_mean", &drawn.giving(y));
}

#[test]
fn work_that_fusion_would_repeat_is_done_once() {
    let mut drawn = Drawn::new(0);
    let (x, row) = (drawn.input(DType::F32, &[256, 64]), drawn.input(DType::F32, &[64]));
    let costly = drawn.op(&webnn::TANH, &[row]);
    let y = drawn.op(&webnn::MUL, &[x, costly]);
    assert_snapshot("broadcast_tanh", &drawn.giving(y));
}

#[test]
fn the_command_prints_them() {
    let folder = Folder::with("graph.json", include_str!("../../../examples/broadcast.json"));
    let (status, text) = folder.run("plan graph.json --ir --threads 1");
    assert!(
        status == 0 && text.contains("\n  kernel over o0 < ") && text.contains("\n  schedule for cpu, 1 thread: "),
        "{text}"
    );
    assert!(folder.json("plan graph.json --ir")["steps"][0]["ir"].as_str().unwrap().starts_with("kernel over "));
    assert_eq!(folder.run("plan graph.json --ir --dot").0, 2);
}
