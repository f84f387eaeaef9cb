//! Attention as users spell it: its scores are never stored, and its results are those of its formula.

use oploom::{DType, DeviceKind, Value, webnn};

use crate::common::devices;
use crate::drawn::{Drawn, assert_agree, seeds};
use crate::mine;

/// The heads, the heads in each group, the queries, the keys, and the features of a key and of a value.
pub type Sizes = [usize; 6];

fn softmax(drawn: &mut Drawn, scores: Value) -> Value {
    if drawn.rng.bool() {
        return drawn.webnn().softmax(scores, 3).unwrap();
    }
    let peak = drawn.reduce(&webnn::REDUCE_MAX, scores, &[3]);
    let shifted = drawn.op(&webnn::SUB, &[scores, peak]);
    let weights = drawn.op(&webnn::EXP, &[shifted]);
    let total = drawn.reduce(&webnn::REDUCE_SUM, weights, &[3]);
    drawn.op(&webnn::DIV, &[weights, total])
}

/// A mask may hide a row's first keys, its last, or all of them.
fn masked(drawn: &mut Drawn, dtype: DType, scores: Value, [queries, keys]: [usize; 2]) -> Value {
    let is_seen = |at: usize| match at / keys % 4 {
        0 => at % keys <= at / keys,
        1 => at % keys + 1 == keys,
        2 => at.is_multiple_of(3),
        _ => false,
    };
    match drawn.rng.usize(..4) {
        0 => scores,
        1 => {
            let (seen, hidden) = (
                drawn.input_of(DType::U8, &[queries, keys], |_, at| is_seen(at).into()),
                drawn.scalar(dtype, f64::NEG_INFINITY),
            );
            drawn.op(&webnn::WHERE, &[seen, scores, hidden])
        }
        choice => {
            let hidden = if choice == 2 { f64::NEG_INFINITY } else { -100.0 };
            let mask = drawn.input_of(dtype, &[queries, keys], |_, at| if is_seen(at) { 0.0 } else { hidden });
            drawn.op(&webnn::ADD, &[scores, mask])
        }
    }
}

/// Attention as one op, or as several in a spelling that the seed picks.
pub fn attention(seed: u64, [heads, group, queries, keys, features, results]: Sizes) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let (is_one_op, dtype) = (seed.is_multiple_of(4), if seed % 8 == 7 { DType::F16 } else { DType::F32 });
    let shared: &[usize] = if is_one_op { &[heads] } else { &[heads, 1] };
    let q = drawn.input(dtype, &[heads, group, queries, features]);
    let [k, v] = [features, results].map(|width| drawn.input(dtype, &[shared, &[keys, width]].concat()));
    if is_one_op {
        let last = drawn.input_of(DType::I32, &[queries], |rng, _| rng.i32(-1..keys as i32).into());
        let y = drawn.op(&mine::ATTENTION, &[q, k, v, last]);
        return drawn.giving(y);
    }
    let (turned, scale) = (drawn.transpose(k, &[0, 1, 3, 2]), drawn.scalar(dtype, 0.5));
    let scores = drawn.op(&webnn::MATMUL, &[q, turned]);
    let scaling = drawn.pick(&[&webnn::MUL, &webnn::DIV]);
    let scores = drawn.op(scaling, &[scores, scale]);
    let scores = masked(&mut drawn, dtype, scores, [queries, keys]);
    let mut shares = softmax(&mut drawn, scores);
    if drawn.rng.bool() {
        // Exporters write this so that a row with no keys gives zeros.
        let (is_nan, zero) = (drawn.op(&webnn::IS_NAN, &[shares]), drawn.scalar(dtype, 0.0));
        shares = drawn.op(&webnn::WHERE, &[is_nan, zero, shares]);
    }
    let y = drawn.op(&webnn::MATMUL, &[shares, v]);
    drawn.giving(y)
}

#[test]
fn the_scores_are_never_stored() {
    for seed in seeds(96) {
        let drawn = attention(seed, [2, 2, 256, 256, 4, 4]);
        let operands: usize = drawn.views().iter().map(|view| view.spanned_bytes().len()).sum();
        for device in [DeviceKind::Cpu, DeviceKind::Vulkan] {
            let spare = drawn.graph.outline(device).unwrap().peak_bytes() - operands;
            assert!(spare < 4 * 256 * 256, "seed {seed} takes {spare} more bytes on {device:?}");
        }
    }
}

#[test]
fn every_device_agrees_with_the_reference_evaluator() {
    for seed in seeds(32) {
        let sizes = [
            [1, 1, 1, 300, 8, 16],
            [2, 3, 5, 530, 4, 8],
            [1, 2, 40, 70, 5, 3],
            [3, 1, 9, 256, 16, 20],
            [1, 1, 4, 2, 1, 2],
        ];
        let drawn = attention(seed, sizes[seed as usize % sizes.len()]);
        let wanted = drawn.reference();
        for device in devices() {
            let found = drawn.graph.plan(&device).unwrap().run(&drawn.views()).unwrap();
            assert_agree(&found[0], &wanted, &format!("seed {seed} on {device}"));
        }
    }
}

#[test]
fn no_result_depends_on_the_threads_that_its_blocks_were_cut_for() {
    for seed in seeds(24) {
        let drawn = attention(seed, [1, 3, 37, 70, 16, 24]);
        let [alone, few, many] = [1, 2, 16].map(|threads| {
            let mut options = oploom::CpuOptions::default();
            options.threads = threads;
            let mut plan = drawn.graph.plan(&oploom::Device::cpu_with(options).unwrap()).unwrap();
            // As text, so that NaN equals NaN.
            format!("{:?}", Vec::from_iter(plan.run(&drawn.views()).unwrap()[0].view().scalars()))
        });
        assert!(alone == few && alone == many, "seed {seed}");
    }
}
