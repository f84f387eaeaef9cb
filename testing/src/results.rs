//! Holds results to the reference evaluator, and to the specs' examples.

use std::sync::Arc;

use fastrand::Rng;
use oploom_ir::reference::{self, Bounded};
use oploom_ir::{Accuracy, Bindings, DType, Expr, Given, Op, Scalar};
use oploom_runtime::{Device, Dim, Graph, GraphInput, Guard, Layout, OpDef, Tensor, TensorView};
use oploom_validator::{Call, OutputType, Result, TensorType, passed_attributes};

use crate::data::{self, GAP, Spread};
use crate::sample::{self, Scale};
use crate::{Example, Target};

/// Whether a graph gives its inputs' sizes, or leaves them to each run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sizes {
    Fixed,
    Open,
}

/// A graph of the op alone, with its outputs' element types given and their shapes left to the verifier; and the
/// tensors to run it on. With `folds`, the inputs that should be constants are.
pub(crate) fn graph<'a>(
    def: &'static OpDef,
    bindings: &Bindings,
    inputs: &'a [Arc<Tensor>],
    folds: bool,
    sizes: Sizes,
) -> Result<(Graph, Vec<TensorView<'a>>)> {
    let (op, mut graph, mut views) = (def.op(), Graph::with_settings(bindings.settings), Vec::new());
    let attributes = passed_attributes(op, &bindings.attributes);
    let mut values = Vec::new();
    for ((id, _), tensor) in bindings.spelled_out(op, op.inputs()).into_iter().zip(inputs) {
        values.resize(values.len().max(id), None);
        values.push(Some(if folds && op.tensors[id].is_constant {
            graph.constant(Arc::clone(tensor))
        } else {
            views.push(tensor.view());
            let (name, unknown) = (op.tensors[id].name, vec![Dim::Unknown; tensor.shape().len()]);
            match sizes {
                Sizes::Fixed => graph.input(name, tensor.ty())?,
                Sizes::Open => graph.add_input(GraphInput::with_dims(name, tensor.dtype(), &unknown))?,
            }
        }));
    }
    let outputs = Vec::from_iter(
        bindings.spelled_out(op, op.outputs()).iter().map(|output| OutputType::from(bindings.dtype(op, output.0))),
    );
    graph
        .apply_optional(def, &values, &attributes, &outputs)?
        .into_iter()
        .try_for_each(|value| graph.output("", value))?;
    Ok((graph, views))
}

pub(crate) fn dense(op: &Op, bindings: &Bindings, inputs: &[Vec<Scalar>]) -> Vec<Arc<Tensor>> {
    let tensor = |((id, shape), elements): ((usize, Vec<usize>), &Vec<Scalar>)| {
        Tensor::from_scalars(bindings.dtype(op, id), &shape, elements).map(Arc::new)
    };
    bindings
        .spelled_out(op, op.inputs())
        .into_iter()
        .zip(inputs)
        .map(tensor)
        .collect::<Result<_>>()
        .expect("a test's tensors are small")
}

fn same_buffer(tensor: &Tensor) -> Result<Tensor> {
    let view = tensor.view();
    Tensor::from_bytes(view.dtype(), &[view.layout().span()], view.spanned_bytes())?.with_layout(view.layout().clone())
}

fn dense_strides(shape: &[usize]) -> Vec<isize> {
    Layout::dense(shape).expect("a test's tensors are small").strides().to_vec()
}

/// One use of an op, with its data and what must come of it.
struct Trial {
    def: &'static OpDef,
    bindings: Bindings,
    inputs: Vec<Arc<Tensor>>,
    folds: bool,
    sizes: Sizes,
    output_strides: Vec<Vec<isize>>,
    expected: Vec<Vec<Bounded>>,
}

impl Trial {
    fn describe(&self, device: &Device) -> String {
        let Bindings { types, attributes, sizes, shapes, .. } = &self.bindings;
        let strides = Vec::from_iter(self.inputs.iter().map(|input| input.view().layout().strides().to_vec()));
        format!(
            "{} on {device}\ntypes {types:?}, attributes {attributes:?}, sizes {sizes:?}\n{:?} shapes {shapes:?}\n\
             input strides {strides:?}, output strides {:?}\ninputs {:?}",
            self.def.name(),
            self.sizes,
            self.output_strides,
            self.inputs,
        )
    }

    /// Each output's elements. Whatever lies between them must be left as it was.
    fn run(&self, device: &Device) -> Result<Vec<Vec<Scalar>>> {
        let (op, bindings) = (self.def.op(), &self.bindings);
        let blank = |((tensor, ref shape), strides): ((usize, Vec<usize>), &Vec<isize>)| {
            data::lay_out(bindings.dtype(op, tensor), shape, strides, &mut vec![GAP; shape.iter().product()])
        };
        let mut outputs =
            Vec::from_iter(bindings.spelled_out(op, op.outputs()).into_iter().zip(&self.output_strides).map(blank));
        // Copies, so that they too lie against any guard pages.
        let inputs = self.inputs.iter().map(|input| same_buffer(input).map(Arc::new)).collect::<Result<Vec<_>>>()?;
        let (graph, views) = graph(self.def, bindings, &inputs, self.folds, self.sizes)?;
        let mut plan = graph.plan_for(device, &views)?;
        // The second run finds the first one's leftovers in the plan's working memory.
        for _ in 0..2 {
            plan.run_into(&views, &mut outputs.iter_mut().map(Tensor::view_mut).collect::<Result<Vec<_>>>()?)?;
        }
        let elements = |(output, strides): (Tensor, &Vec<isize>)| {
            let (positions, span) = (data::positions(output.shape(), strides), output.view().layout().span());
            let mut buffer = Vec::from_iter(output.with_layout(Layout::dense(&[span])?)?.view().scalars());
            let elements =
                positions.into_iter().map(|position| std::mem::replace(&mut buffer[position], GAP)).collect();
            assert!(
                buffer.iter().all(|value| value.float() == GAP.float()),
                "a gap was written: {}",
                self.describe(device)
            );
            Ok(elements)
        };
        outputs.into_iter().zip(&self.output_strides).map(elements).collect()
    }

    /// Each Vulkan device would compile shaders of its own, so with a `turn` they take turns.
    fn check(&self, target: Target, turn: Option<usize>) {
        let mut groups = target.devices();
        if let Some(turn) = turn.filter(|_| target == Target::Vulkan && !groups.is_empty()) {
            groups = vec![groups.swap_remove(turn % groups.len())];
        }
        for group in groups {
            let run = |device: &Device, guard: Guard| {
                let outcome = if target == Target::Cpu { guard.during(|| self.run(device)) } else { self.run(device) };
                outcome.unwrap_or_else(|error| panic!("{error}\n{}", self.describe(device)))
            };
            let found = run(&group[0], Guard::After);
            self.compare(&found, &group[0]);
            // Rust leaves a NaN's sign and payload open, and an optimised loop's versions do differ in them.
            let bits = |value: &Scalar| (!value.float().is_nan()).then(|| (value.int(), value.float().to_bits()));
            for (device, guard) in
                group[1..].iter().flat_map(|device| [(device, Guard::Before), (device, Guard::After)])
            {
                let again = run(device, guard);
                let mut pairs = found.iter().flatten().zip(again.iter().flatten());
                if let Some((a, b)) = pairs.find(|(a, b)| bits(a) != bits(b)) {
                    panic!("the threads changed {a} to {b}: {}", self.describe(device));
                }
            }
        }
    }

    fn compare(&self, found: &[Vec<Scalar>], device: &Device) {
        let op = self.def.op();
        for ((tensor, _), (found, expected)) in
            self.bindings.spelled_out(op, op.outputs()).into_iter().zip(found.iter().zip(&self.expected))
        {
            let dtype = self.bindings.dtype(op, tensor);
            let is_wrong = |&at: &usize| !expected[at].admits(found[at], dtype, expected[at].error);
            let wrong = Vec::from_iter((0..expected.len()).filter(is_wrong));
            if let Some(&at) = wrong.first() {
                let (name, Bounded { value, error, .. }) = (op.tensors[tensor].name, expected[at]);
                let counts = format!("{} of {} elements are wrong", wrong.len(), expected.len());
                panic!(
                    "element {at} of {name} is {}, not {value} within {error:e}; {counts}\n{}",
                    found[at],
                    self.describe(device)
                );
            }
        }
    }
}

/// Puts the spec's own bound, if it states one, in place of the evaluator's.
fn apply_accuracy(op: &Op, bindings: &Bindings, expected: &mut [Vec<Bounded>]) {
    for ((tensor, _), elements) in bindings.spelled_out(op, op.outputs()).into_iter().zip(expected) {
        let Some(format) = bindings.dtype(op, tensor).float_format() else { continue };
        for element in elements {
            element.error = match op.accuracy {
                Accuracy::Derived => element.error,
                Accuracy::Ulp(steps) => steps * format.ulp(element.value.float()),
                Accuracy::Absolute(bound) => bound,
            };
        }
    }
}

/// A plan holds constants to the checks of a strict run, which the data was not drawn to pass.
fn constants_pass_their_checks(op: &Op, bindings: &Bindings, elements: &[Vec<Scalar>]) -> bool {
    let (checks, mut strict) =
        (op.constant_checks(bindings, |tensor| op.tensors[tensor].is_constant), bindings.clone());
    strict.settings.strict = true;
    checks.is_empty() || reference::evaluate_some(op, &strict, elements, &checks).is_ok()
}

fn random_trial(
    def: &'static OpDef,
    mut bindings: Bindings,
    spread: Spread,
    is_strided: bool,
    rng: &mut Rng,
) -> Option<Trial> {
    let op = def.op();
    let ((mut elements, mut expected), mut folds) = (data::inputs(op, &mut bindings, spread, None, rng)?, rng.bool());
    let mut strides = |tensor: usize, shape: &[usize], may_repeat: bool| {
        if !is_strided || op.tensors[tensor].is_list() || rng.usize(..4) == 0 {
            return dense_strides(shape);
        }
        data::scrambled(shape, rng)
            .into_iter()
            .map(|stride| if may_repeat && rng.usize(..5) == 0 { 0 } else { stride })
            .collect()
    };
    let lay_out = |((id, shape), elements): ((usize, Vec<usize>), &mut Vec<Scalar>)| {
        Arc::new(data::lay_out(bindings.dtype(op, id), &shape, &strides(id, &shape, true), elements))
    };
    let inputs: Vec<_> = bindings.spelled_out(op, op.inputs()).into_iter().zip(&mut elements).map(lay_out).collect();
    let repeats =
        |layout: &Layout| layout.shape().iter().zip(layout.strides()).any(|(&size, &stride)| size > 1 && stride == 0);
    if inputs.iter().any(|input| repeats(input.view().layout())) {
        expected = data::evaluate(op, &mut bindings, &elements).ok()?;
    }
    let output_strides =
        bindings.spelled_out(op, op.outputs()).iter().map(|(id, shape)| strides(*id, shape, false)).collect();
    folds &= constants_pass_their_checks(op, &bindings, &elements);
    apply_accuracy(op, &bindings, &mut expected);
    Some(Trial { def, bindings, inputs, folds, sizes: Sizes::Fixed, output_strides, expected })
}

/// Runs the op with these types on seeded random shapes, strides and data.
pub fn random(def: &'static OpDef, target: Target, types: &[DType]) {
    use Spread::Extreme;
    const MILD: Spread = Spread::MILD;
    const SPARE_ROUNDS: usize = 24;
    let (op, rng) = (def.op(), &mut crate::rng((def.name(), types, target)));
    let small = [
        (Scale::TINY, MILD, false),
        (Scale::TINY, Extreme, true),
        (Scale::TAILS, Extreme, false),
        (Scale::TAILS, MILD, true),
    ];
    let mut large = vec![(Scale::LARGE, MILD, false), (Scale::LARGE, Extreme, true)];
    // The evaluator is slow, and tiles and threads differ little by type. So beside the op's commonest types, about
    // four others get one large round.
    let choices = sample::type_choices(op);
    let is_commonest = choices.first().is_some_and(|first| first == types);
    let is_quick = crate::is_quick();
    if is_quick || !is_commonest {
        rng.shuffle(&mut large);
        large.truncate(usize::from(if is_quick { is_commonest } else { rng.usize(..choices.len()) < 4 }));
    }
    // The CPU has more paths than a shader has, and no shader to compile for each trial.
    let repeats = match target {
        _ if is_quick => 1,
        Target::Cpu if is_commonest => 6,
        Target::Cpu => 2,
        Target::Vulkan => 1,
    };
    let empty = if is_commonest { vec![(Scale::EMPTY, MILD, true); repeats] } else { Vec::new() };
    // Orders and counts turn on ties and zeros, which other data seldom has.
    let is_ordered = op.nodes.iter().any(|node| matches!(node.0, Expr::Nth(..))) || op.counted_sizes().next().is_some();
    let tied = [Scale::TAILS, Scale::LARGE].map(|scale| (scale, Spread::Few, false));
    let tied = tied[..if is_ordered { 1 + usize::from(is_commonest) } else { 0 }].to_vec();
    if let Err(why) = sample::check_has_use(op, types) {
        panic!("{}: {why}", op.name);
    }
    let (mut bounded_elements, first_turn) = (0, rng.usize(..3));
    let small = &small[if is_quick && !is_commonest { 2 } else { 0 }..];
    let rounds = [small.repeat(repeats), large, empty, tied].concat();
    // Attributes can make every result of a few rounds empty.
    let spare = [(Scale::TAILS, MILD, false); SPARE_ROUNDS];
    for (round, &(scale, spread, is_strided)) in rounds.iter().chain(&spare).enumerate() {
        if round >= rounds.len() && bounded_elements > 0 {
            break;
        }
        let trial =
            (0..20).find_map(|_| random_trial(def, sample::valid(op, types, scale, rng)?, spread, is_strided, rng));
        // Rules can leave no use of a given size; the count below fails if they leave none at all.
        let Some(trial) = trial else { continue };
        trial.check(target, (!is_commonest || round < small.len()).then_some(first_turn + round));
        bounded_elements += trial.expected.iter().flatten().filter(|e| e.error.is_finite() && !e.contested).count();
        // Open sizes take the same paths whatever the types are.
        if is_commonest || (!is_quick && target == Target::Cpu) {
            Trial { sizes: Sizes::Open, ..trial }.check(target, Some(first_turn + round));
        }
    }
    assert!(
        bounded_elements > 0,
        "no shapes and data were found that keep the rules of {} and give a bounded result",
        op.name
    );
}

/// The same for each of several choices of types; or in a quick run, for one that the seed picks.
pub fn random_each(def: &'static OpDef, target: Target, choices: &[impl AsRef<[DType]>]) {
    let first = crate::rng((def.name(), target)).usize(..choices.len());
    let tested = if crate::is_quick() { &choices[first..=first] } else { choices };
    tested.iter().for_each(|types| random(def, target, types.as_ref()));
}

/// Runs a use on the CPU, with data that need keep none of the op's conditions. Gives whether that succeeded.
pub fn run_on_any_data(def: &'static OpDef, bindings: &Bindings, rng: &mut Rng) -> bool {
    let op = def.op();
    let mut elements = Vec::new();
    for (tensor, shape) in bindings.spelled_out(op, op.inputs()) {
        let mut any = || if rng.u8(..8) == 0 { rng.i64(..) >> rng.u32(..64) } else { rng.i64(-1..4) };
        let count = shape.iter().product();
        elements.push(Vec::from_iter((0..count).map(|_| Scalar::Int(any().into()).cast(bindings.dtype(op, tensor)))));
    }
    let inputs = dense(op, bindings, &elements);
    let run = |(graph, views): (Graph, Vec<TensorView<'_>>)| graph.plan_for(&Device::cpu(), &views)?.run(&views);
    graph(def, bindings, &inputs, rng.bool(), Sizes::Fixed).and_then(run).is_ok()
}

/// Half a unit in the last place of a number that is written with three decimals or more.
fn rounding_of_written(value: Scalar) -> f64 {
    let decimals = format!("{}", value.float()).split_once('.').map_or(0, |(_, decimals)| decimals.len());
    if decimals >= 3 { 0.5 * 10f64.powi(-(decimals as i32)) } else { 0.0 }
}

fn example_trial(def: &'static OpDef, example: &Example, types: &[DType]) -> Result<Trial> {
    let op = def.op();
    let (given, wanted) =
        example.tensors.split_at(example.tensors.partition_point(|tensor| op.inputs().contains(&tensor.0)));
    let type_of =
        |&(id, (shape, _)): &(usize, crate::Written)| TensorType::new(op.tensors[id].ty.resolve(types), shape);
    let cast = |&(id, (_, written)): &(usize, crate::Written)| {
        Vec::from_iter(written.iter().map(|value| value.cast(op.tensors[id].ty.resolve(types))))
    };
    let elements = Vec::from_iter(given.iter().map(cast));
    let call = Call {
        inputs: &Vec::from_iter(given.iter().map(type_of)),
        contents: &Vec::from_iter(elements.iter().cloned().map(Some)),
        outputs: &Vec::from_iter(wanted.iter().map(|output| type_of(output).into())),
        attributes: &Vec::from_iter(example.attributes.iter().map(|&(form, value)| Given(value.to_vec(), form))),
        absent: op.inputs().filter(|&input| given.iter().all(|tensor| tensor.0 != input)).map(|input| 1 << input).sum(),
        counts: &[],
        nesting: 0,
        settings: Default::default(),
    };
    def.verify(call)?;
    // The sizes that rest on data are found by the evaluator, and then held to the example's.
    let types = Vec::from_iter(wanted.iter().map(|output| OutputType::from(type_of(output).dtype)));
    let none = vec![0; op.counted_sizes().count()];
    let mut bindings = def
        .verify(Call { outputs: &types, counts: &none, ..call })?
        .bindings
        .expect("an example leaves nothing unknown");
    let is_exact = elements.iter().zip(given).all(|(cast, (_, (_, written)))| {
        cast.iter().zip(*written).all(|(a, b)| a.float() == b.float() || b.float().is_nan())
    });

    // The evaluator gives only the bounds. The values are the example's, which is what checks the formula.
    let mut expected =
        data::evaluate(op, &mut bindings, &elements).unwrap_or_else(|fault| panic!("an example fails: {fault:?}"));
    for ((tensor, found), (_, (shape, _))) in bindings.spelled_out(op, op.outputs()).iter().zip(wanted) {
        assert!(
            found == shape,
            "in an example, {} has the shape {found:?}, and not {shape:?}",
            op.tensors[*tensor].name
        );
    }
    apply_accuracy(op, &bindings, &mut expected);
    for (elements, &(id, (_, written))) in expected.iter_mut().zip(wanted) {
        let dtype = bindings.dtype(op, id);
        let largest =
            written.iter().map(|value| value.float().abs()).filter(|size| size.is_finite()).fold(0.0, f64::max);
        for (element, &value) in elements.iter_mut().zip(written) {
            let slack = dtype.float_format().map_or(0.0, |format| {
                let of_inputs = if is_exact { 0.0 } else { 16.0 * format.ulp(largest) };
                element.error.min(largest) + rounding_of_written(value) + of_inputs
            });
            *element = Bounded { error: slack, ..Bounded::exact(value.cast(dtype)) };
        }
    }
    let output_strides = wanted.iter().map(|(_, (shape, _))| dense_strides(shape)).collect();
    let inputs = dense(op, &bindings, &elements);
    Ok(Trial { def, folds: true, sizes: Sizes::Fixed, inputs, bindings, output_strides, expected })
}

/// Runs each example with each choice of types that can hold it.
pub fn examples(def: &'static OpDef, target: Target, examples: &[Example]) {
    for (number, example) in (1..).zip(examples) {
        for (turn, types) in (number..).zip(example.types) {
            example_trial(def, example, types)
                .unwrap_or_else(|error| panic!("example {number} is refused: {error}"))
                .check(target, Some(turn));
        }
    }
}
