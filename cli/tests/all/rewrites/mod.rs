//! Each rewrite of the loop IR, on seeded graphs that call for it. An interpreter runs what it makes, and must agree
//! with the reference evaluator. Chunks are tiny here, so that small tensors make deep trees and ragged ends.

mod interpreter;
mod products;

use oploom::{DType, Layout, Tensor, webnn};
use oploom_graph::Constant;
use oploom_loops::rewrite::{Chunking, Prologues, Splitting, Streaming, separate_epilogue};
use oploom_loops::{Buffer, Costs, Form, Home, Interval, Kernel, Program, Signature, Sizing, Stage};

use crate::attention::attention;
use crate::drawn::{Drawn, assert_agree, seeds};
use interpreter::Machine;

/// The rewrites that a back end may do without. By default, none is made.
#[derive(Clone, Copy, Default)]
struct Wishes {
    prologues: Option<Prologues>,
    splitting: Option<Splitting>,
    streaming: Option<Streaming>,
    filling_chunk: Option<usize>,
    joins: bool,
    channels_last: bool,
}

impl Costs for Wishes {
    fn prologues(&self) -> Option<Prologues> {
        self.prologues
    }

    fn wants_channels_last(&self) -> bool {
        self.channels_last
    }

    fn joins_siblings(&self) -> bool {
        self.joins
    }

    fn splitting(&self) -> Splitting {
        self.splitting.unwrap_or_default()
    }

    fn filling_chunk(&self, _: &Stage) -> Option<usize> {
        self.filling_chunk
    }

    fn streaming(&self, _: &Kernel) -> Streaming {
        self.streaming.unwrap_or(Streaming { chunk_keys: 1, ..Streaming::default() })
    }

    fn accepts_streamed(&self, _: &Kernel, _: &[Buffer]) -> bool {
        self.streaming.is_some()
    }

    fn prefers_joined(&self, _: &Kernel, _: &Kernel, _: &[Buffer]) -> bool {
        self.joins
    }
}

fn fold(stage: &Stage, buffers: &[Buffer], constants: &[Option<&Constant>], target: &mut Tensor) -> oploom::Result<()> {
    let bytes = |constant: &Option<&Constant>| {
        constant.map_or(target.view().spanned_bytes().to_vec(), |constant| constant.read().unwrap().to_vec())
    };
    let mut machine = Machine { buffers, memory: constants.iter().map(bytes).collect(), arguments: [0; 2] };
    machine.stage(stage, None)?;
    if let Some(stored) = stage.stored() {
        *target = Tensor::from_bytes(target.dtype(), target.shape(), &machine.memory[stored.buffer])?;
    }
    Ok(())
}

fn plan(drawn: &Drawn, wishes: Wishes) -> Program {
    let inputs = Vec::from_iter(drawn.inputs.iter().map(|input| Layout::dense(input.shape()).unwrap()));
    let signature = Signature { size_lists: vec![None; inputs.len()], inputs, ..Signature::default() };
    oploom_loops::plan(drawn.graph.as_ref(), &signature, &wishes, fold, Default::default()).unwrap()
}

/// A program that has no open size.
fn sized(program: Program) -> Sizing {
    Sizing::new(program.into(), Vec::new(), Default::default()).unwrap()
}

fn assert_right(sizing: &Sizing, drawn: &Drawn, seed: u64) {
    assert_agree(&interpreter::run(sizing, &drawn.inputs).unwrap()[0], &drawn.reference(), &format!("seed {seed}"));
}

/// Plans a graph, holds its result to the reference, and gives its kernels.
fn checked(drawn: &Drawn, wishes: Wishes, seed: u64) -> Vec<Kernel> {
    let sizing = sized(plan(drawn, wishes));
    assert_right(&sizing, drawn, seed);
    sizing.steps().into_iter().flat_map(|step| step.kernels).collect()
}

fn tiny_chunks(drawn: &mut Drawn) -> Wishes {
    let chunking = Chunking { most_unsplit: 6, terms: drawn.rng.usize(2..=5) };
    let splitting = Splitting {
        products: chunking,
        along_rows: chunking,
        across_rows: chunking,
        scan_terms: drawn.rng.usize(2..=5),
        ..Splitting::default()
    };
    Wishes { splitting: Some(splitting), ..Wishes::default() }
}

fn shape(drawn: &mut Drawn) -> [usize; 3] {
    [(); 3].map(|()| drawn.rng.usize(2..7))
}

/// A convolution or a matrix product.
fn product(drawn: &mut Drawn, dtype: DType) -> oploom::Value {
    let [rows, depth, columns] = shape(drawn);
    if drawn.rng.bool() {
        let operands = [drawn.input(dtype, &[2, rows, 3 * depth]), drawn.input(dtype, &[3 * depth, columns])];
        return drawn.op(&webnn::MATMUL, &operands);
    }
    let groups = drawn.pick(&[1, depth]);
    let results = if groups == 1 { columns } else { groups * drawn.pick(&[1, 2]) };
    let (image, filter) =
        (drawn.input(dtype, &[1, depth, rows + 4, 6]), drawn.input(dtype, &[results, depth / groups, 3, 3]));
    let [padding, strides, dilations] = [0..3, 1..3, 1..3].map(|range| [(); 4].map(|()| drawn.rng.u32(range.clone())));
    let options = webnn::Conv2dOptions {
        padding,
        strides: [strides[0], strides[1]],
        dilations: [dilations[0], dilations[1]],
        groups: groups as u32,
        ..Default::default()
    };
    drawn.webnn().conv2d(image, filter, options).unwrap()
}

#[test]
fn maps_are_inlined_into_their_readers() {
    for seed in seeds(60) {
        let mut drawn = Drawn::new(seed);
        let (dtype, sizes) = (drawn.pick(&[DType::F32, DType::F16, DType::I32]), shape(&mut drawn));
        let mut y = drawn.input(dtype, &sizes);
        for _ in 0..3 {
            let other_sizes = sizes.map(|size| drawn.pick(&[1, size]));
            let (op, other) = (drawn.pick(&[&webnn::ADD, &webnn::MUL, &webnn::MAX]), drawn.input(dtype, &other_sizes));
            y = drawn.op(op, &[y, other]);
        }
        let y = drawn.transpose(y, &[2, 0, 1]);
        let axis = drawn.rng.u32(..3);
        let y = drawn.reduce(&webnn::REDUCE_SUM, y, &[axis]);
        assert_eq!(checked(&drawn.giving(y), Wishes::default(), seed).len(), 1, "seed {seed}");
    }
}

#[test]
fn readers_read_through_copies() {
    for seed in seeds(60) {
        let mut drawn = Drawn::new(seed);
        let [a, b, c] = shape(&mut drawn).map(|size| size as u32);
        let x = drawn.input(DType::I32, &[a + 2, b + 1, c].map(|size| size as usize));
        let starts = [drawn.rng.u32(..3), drawn.rng.u32(..2), 0];
        let view = drawn.webnn().slice(x, &starts, &[a, b, c], Default::default()).unwrap();
        let view = drawn.webnn().reshape(view, &[a, 1, b, c]).unwrap();
        let totals = drawn.reduce(&webnn::REDUCE_SUM, view, &[0]);
        let y = drawn.op(&webnn::SUB, &[view, totals]);
        let kernels = checked(&drawn.giving(y), Wishes::default(), seed);
        assert_eq!(
            Vec::from_iter(kernels.iter().map(|kernel| kernel.stages[0].kind_name())),
            ["reduction", "map"],
            "seed {seed}"
        );
    }
}

#[test]
fn epilogues_fuse_and_part_again() {
    for seed in seeds(40) {
        let mut drawn = Drawn::new(seed);
        let dtype = drawn.pick(&[DType::F32, DType::F16]);
        let (sums, bias) = (product(&mut drawn, dtype), drawn.input(dtype, &[1]));
        let (y, activation) =
            (drawn.op(&webnn::ADD, &[sums, bias]), drawn.pick(&[&webnn::RELU, &webnn::GELU, &webnn::TANH]));
        let y = drawn.op(activation, &[y]);
        let drawn = drawn.giving(y);
        checked(&drawn, Wishes::default(), seed);

        let mut program = plan(&drawn, Wishes::default());

        let [step] = &mut program.steps[..] else { panic!("seed {seed} takes several steps") };
        let [Kernel { stages, locals, .. }] = &mut step.kernels[..] else {
            panic!("seed {seed} takes several kernels")
        };
        let (first, totals, rest) = separate_epilogue(&stages[0], stages[0].total().unwrap(), &mut step.buffers);
        (*stages, *locals) = (vec![first, rest], vec![totals]);
        step.homes.push(Home::Local);
        assert_right(&sized(program), &drawn, seed);
    }
}

#[test]
fn a_check_fuses_and_still_names_its_op() {
    for seed in seeds(40) {
        let mut drawn = Drawn::new(seed);
        let mut settings = oploom::Settings::default();
        settings.strict = true;
        drawn.graph = oploom::Graph::with_settings(settings);
        let (sizes, is_wrong) = (shape(&mut drawn), seed % 2 == 1);
        let bad = drawn.rng.usize(..sizes.iter().product::<usize>());
        let (x, ones) = (drawn.input(DType::I32, &sizes), drawn.input_of(DType::I32, &sizes, |_, _| 1.0));
        let others =
            drawn.input_of(DType::I32, &sizes, |rng, at| if is_wrong && at == bad { 1.0 } else { rng.i8(2..9).into() });
        let divisors = drawn.op(&webnn::SUB, &[others, ones]);
        let quotients = drawn.op(&oploom::tosa::INTDIV, &[x, divisors]);
        let y = drawn.op(&webnn::NEG, &[quotients]);
        let drawn = drawn.giving(y);
        if is_wrong {
            let error = interpreter::run(&sized(plan(&drawn, Wishes::default())), &drawn.inputs).unwrap_err();
            assert!(error.to_string().contains("tosa.intdiv"), "seed {seed}: {error}");
        } else {
            let kernels = checked(&drawn, Wishes::default(), seed);
            assert!(kernels.len() == 1 && !kernels[0].stages[0].checks.is_empty(), "seed {seed}");
        }
    }
}

#[test]
fn prologues_are_stored() {
    for seed in seeds(60) {
        let mut drawn = Drawn::new(seed);
        let dtype = drawn.pick(&[DType::F32, DType::F16, DType::I8]);
        let y = if dtype == DType::I8 {
            let [rows, depth, columns] = shape(&mut drawn);
            let (a, b) = (drawn.input(dtype, &[1, rows, depth]), drawn.input(dtype, &[1, depth, columns]));
            let [a_zero, b_zero] = [drawn.rng.i8(-128..=127), drawn.pick(&[0, 3])]
                .map(|zero| drawn.graph.constant(Tensor::from_vec(vec![zero], &[1]).unwrap()));
            drawn.op(&oploom::tosa::MATMUL, &[a, b, a_zero, b_zero])
        } else {
            product(&mut drawn, dtype)
        };
        let wishes = Wishes {
            prologues: Some(Prologues { byte_weights: drawn.rng.bool().then_some(Interval::of(DType::I8)) }),
            ..Wishes::default()
        };
        let last = checked(&drawn.giving(y), wishes, seed).pop().unwrap().stages.remove(0);
        assert!(last.factors().unwrap().iter().all(|&factor| last.stored_factor(factor).is_some()), "seed {seed}");
    }
}

#[test]
fn long_reductions_become_trees() {
    for seed in seeds(80) {
        let mut drawn = Drawn::new(seed);
        let wishes = tiny_chunks(&mut drawn);
        let y = if seed.is_multiple_of(3) {
            let operands =
                [drawn.input(DType::F32, &[3, 7 + seed as usize]), drawn.input(DType::F32, &[7 + seed as usize, 2])];
            drawn.op(&webnn::MATMUL, &operands)
        } else {
            let (dtype, sizes) = (
                drawn.pick(&[DType::F32, DType::I32]),
                [drawn.rng.usize(7..12), drawn.rng.usize(1..4), drawn.rng.usize(7..70)],
            );
            let (x, op) =
                (drawn.input(dtype, &sizes), drawn.pick(&[&webnn::REDUCE_SUM, &webnn::REDUCE_MAX, &webnn::REDUCE_L1]));
            let axes = drawn.pick(&[&[0][..], &[2], &[0, 2], &[0, 1, 2]]);
            drawn.reduce(op, x, axes)
        };
        let kernels = checked(&drawn.giving(y), wishes, seed);
        assert!(kernels.len() > 1 && kernels.iter().all(|kernel| kernel.stages[0].terms() <= 6), "seed {seed}");
    }
}

#[test]
fn long_scans_go_in_chunks() {
    for seed in seeds(60) {
        let mut drawn = Drawn::new(seed);
        let (wishes, mut sizes, axis) = (tiny_chunks(&mut drawn), [2, 1, 3], drawn.rng.usize(..3));
        sizes[axis] = drawn.rng.usize(7..60);
        let dtype = drawn.pick(&[DType::F32, DType::I32]);
        let (x, options) = (
            drawn.input(dtype, &sizes),
            webnn::CumulativeSumOptions { exclusive: drawn.rng.bool(), reversed: drawn.rng.bool() },
        );
        let y = drawn.webnn().cumulative_sum(x, axis as u32, options).unwrap();
        let kernels = checked(&drawn.giving(y), wishes, seed);
        let mut scanned = kernels
            .iter()
            .flat_map(|kernel| &kernel.stages[0].axes)
            .filter(|axis| axis.kind == oploom_loops::AxisKind::Scanned);
        assert!(kernels.len() > 1 && scanned.all(|axis| axis.extent.get() <= 5), "seed {seed}");
    }
}

#[test]
fn stages_join_under_their_shared_axes() {
    for seed in seeds(60) {
        let mut drawn = Drawn::new(seed);
        let (dtype, sizes, axis) = (drawn.pick(&[DType::F32, DType::F16]), shape(&mut drawn), drawn.rng.u32(..3));
        let x = drawn.input(dtype, &sizes);
        let y = match drawn.rng.bool() {
            true => drawn.webnn().softmax(x, axis).unwrap(),
            false => drawn.graph.apply(&webnn::LAYER_NORMALIZATION, &[x], &[("axes", [axis].into())]).unwrap()[0],
        };
        let kernels = checked(&drawn.giving(y), Wishes { joins: true, ..Wishes::default() }, seed);
        let rows = sizes.iter().product::<usize>() / sizes[axis as usize];
        assert_eq!(Vec::from_iter(kernels.iter().map(Kernel::rows)), [rows], "seed {seed}");
    }
}

#[test]
fn attention_streams() {
    for seed in seeds(128) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let sizes =
            [rng.usize(1..3), rng.usize(1..3), rng.usize(2..6), rng.usize(8..20), rng.usize(2..4), rng.usize(2..4)];
        let prologues = rng.bool().then_some(Prologues { byte_weights: None });
        let streaming = Streaming {
            chunk_keys: rng.usize(2..=4),
            rounds_weights: rng.bool(),
            spreads_chunks: false,
            skipped_keys: None,
        };
        let wishes = Wishes { streaming: Some(streaming), prologues, ..Wishes::default() };
        let streamed = checked(&attention(seed, sizes), wishes, seed).pop().unwrap();
        let looped = &streamed.stages[streamed.chunks.unwrap_or_else(|| panic!("seed {seed} is not streamed")).stages];
        assert_eq!(looped.iter().filter(|stage| stage.form == Form::Contraction).count(), 2, "seed {seed}");
    }
}

#[test]
fn the_chunks_of_attention_are_taken_side_by_side() {
    for seed in seeds(128) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let sizes =
            [rng.usize(1..3), rng.usize(1..3), rng.usize(1..5), rng.usize(16..24), rng.usize(2..4), rng.usize(2..4)];
        let streaming = Streaming {
            chunk_keys: rng.usize(2..=4),
            rounds_weights: rng.bool(),
            spreads_chunks: true,
            skipped_keys: None,
        };
        let kernels =
            checked(&attention(seed, sizes), Wishes { streaming: Some(streaming), ..Wishes::default() }, seed);
        let [.., chunks, merging] = &kernels[..] else { panic!("seed {seed} has one kernel") };
        assert_eq!(chunks.rows(), merging.rows() * (sizes[3] / streaming.chunk_keys), "seed {seed}");
    }
}

#[test]
fn a_product_with_few_results_splits_its_depth() {
    let is_split = |&seed: &u64| {
        let mut drawn = Drawn::new(seed);
        let y = product(&mut drawn, DType::F32);
        let kernels = checked(&drawn.giving(y), Wishes { filling_chunk: Some(3), ..Wishes::default() }, seed);
        kernels.len() == 2 && kernels[0].stages[0].terms() <= 3
    };
    // A depth that cannot be cut evenly stays whole.
    assert!(2 * seeds(60).filter(is_split).count() > seeds(60).count());
}

#[test]
fn a_for_is_one_loop() {
    for seed in seeds(12) {
        let stages = |steps: usize| {
            let mut drawn = Drawn::new(seed);
            let [batch, features, hidden] = shape(&mut drawn);
            let (x, weight) = (
                drawn.input(DType::F32, &[steps, batch, features]),
                drawn.input(DType::F32, &[1, 3 * hidden, features]),
            );
            let recurrent = drawn.input(DType::F32, &[1, 3 * hidden, hidden]);
            let y =
                drawn.webnn().gru(x, weight, recurrent, steps as u32, hidden as u32, Default::default()).unwrap()[0];
            let wishes = Wishes { joins: drawn.rng.bool(), ..Wishes::default() };
            checked(&drawn.giving(y), wishes, seed).iter().map(|kernel| kernel.stages.len()).sum::<usize>()
        };
        assert_eq!(stages(4), stages(9), "seed {seed}");
    }
}
