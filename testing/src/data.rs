//! Random elements and strides.

use fastrand::Rng;
use oploom_ir::reference::{self, Bounded, Fault};
use oploom_ir::{Action, Bindings, DType, Expr, NodeId, Op, Scalar, TensorId};
use oploom_runtime::{Layout, Tensor};

use crate::sample::size_list;

/// Where random values come from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spread {
    /// The whole of an integer type; floats of many magnitudes, with zeros, infinities and NaN.
    Extreme,
    /// Between two bounds.
    Between(i64, i64),
    /// The numbers below this one, shuffled, and repeated only when they run out.
    Shuffled(usize),
}

impl Spread {
    pub const MILD: Spread = Spread::Between(-6, 6);

    fn draw(self, dtype: DType, count: usize, rng: &mut Rng) -> Vec<Scalar> {
        let mut deck = Vec::new();
        let mut one = || match self {
            _ if dtype == DType::Bool && !matches!(self, Spread::Between(1, _) | Spread::Shuffled(1)) => {
                rng.bool().into()
            }
            Spread::Extreme if dtype.is_float() => {
                let special = [0.0, f64::INFINITY, f64::NAN, 1.0, 0.5, 2.0, 3.0].get(rng.usize(..60)).copied();
                let magnitude = special.unwrap_or_else(|| (rng.f64() * 20.0 - 10.0).exp2());
                Scalar::Float(if rng.bool() { magnitude } else { -magnitude })
            }
            Spread::Extreme => {
                let edges = [dtype.int_range().0, dtype.int_range().1, 0, 1, -1];
                Scalar::Int(
                    edges.get(rng.usize(..16)).copied().unwrap_or_else(|| (rng.i64(..) >> rng.u32(..64)).into()),
                )
            }
            Spread::Between(low, high) if dtype.is_float() => {
                Scalar::Float(low as f64 + rng.f64() * (high - low) as f64)
            }
            Spread::Between(low, high) => nearest(rng.i64(low..=high).into(), dtype),
            Spread::Shuffled(limit) => {
                if deck.is_empty() {
                    deck.extend(0..limit.max(1));
                    rng.shuffle(&mut deck);
                }
                nearest(deck.pop().map_or(0, |card| card as i128), dtype)
            }
        };
        (0..count).map(|_| one().cast(dtype)).collect()
    }
}

/// `value`, or its magnitude for an unsigned type, kept within the type.
fn nearest(value: i128, dtype: DType) -> Scalar {
    let value = if dtype.is_signed() || dtype.is_float() { value } else { value.abs() };
    Scalar::Int(if dtype.is_float() { value } else { value.clamp(dtype.int_range().0, dtype.int_range().1) })
}

/// The inputs whose values decide a subscript or a `require!`.
fn steering_inputs(op: &Op) -> Vec<TensorId> {
    let subscripts =
        op.nodes.iter().flat_map(|node| if let Expr::Load(access, _) = node.0 { access.subscripts } else { &[] });
    let of_statement = |statement: &oploom_ir::Statement| match statement.action {
        Action::Store(access, _) => access.subscripts.to_vec(),
        Action::Require(condition, _) => vec![condition],
    };
    let mut pending: Vec<NodeId> = subscripts.copied().chain(op.statements.iter().flat_map(of_statement)).collect();
    let (mut seen, mut inputs) = (vec![false; op.nodes.len()], Vec::new());
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            pending.extend(op.nodes[node].0.operands());
            inputs.extend(if let Expr::Load(access, _) = op.nodes[node].0 { Some(access.tensor) } else { None });
        }
    }
    inputs
}

pub(crate) type Outcome = Result<Vec<Vec<Bounded>>, Fault>;

/// Inputs for which the reference evaluator's outcome is one that `wanted` takes, with that outcome.
/// The inputs that steer the op are drawn ever more tamely until it is.
pub(crate) fn inputs_where(
    op: &Op,
    bindings: &Bindings,
    spread: Spread,
    rng: &mut Rng,
    wanted: impl Fn(&Outcome) -> bool,
) -> Option<(Vec<Vec<Scalar>>, Outcome)> {
    let steering = steering_inputs(op);
    let mut sizes = Vec::from_iter(bindings.shapes.iter().flatten().copied());
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes.dedup();
    let reach = sizes.first().map_or(2, |&largest| largest as i64 + 2);
    let boldest = if let Spread::Extreme = spread { spread } else { Spread::Between(-reach, reach) };
    let spreads = [boldest].into_iter().chain(sizes.into_iter().map(Spread::Shuffled));
    let tamest = [Spread::Between(1, 6), Spread::Between(0, 1), Spread::Between(1, 1), Spread::Shuffled(1)];
    spreads.chain(tamest).take(if steering.is_empty() { 1 } else { usize::MAX }).find_map(|steered| {
        let mut draw = |input: TensorId| match size_list(op, bindings, input) {
            Some(sizes) => sizes.into_iter().map(|size| Scalar::Int(size.into())).collect(),
            None => {
                let spread = if steering.contains(&input) { steered } else { spread };
                spread.draw(bindings.dtype(op, input), bindings.shapes[input].iter().product(), rng)
            }
        };
        let inputs = Vec::from_iter(op.inputs().map(&mut draw));
        let outcome = reference::evaluate(op, bindings, &inputs);
        wanted(&outcome).then_some((inputs, outcome))
    })
}

/// Strides with the axes in any order, with gaps, and some backwards.
pub(crate) fn scrambled(shape: &[usize], rng: &mut Rng) -> Vec<isize> {
    let mut order = Vec::from_iter((0..shape.len()).rev());
    if rng.bool() {
        rng.shuffle(&mut order);
    }
    let (mut strides, mut step) = (vec![0; shape.len()], 1);
    for axis in order {
        step += [0, 0, 1, step][rng.usize(..4)];
        strides[axis] = if rng.usize(..6) == 0 { -step } else { step };
        step *= shape[axis] as isize;
    }
    strides
}

/// Each element's position in a buffer, in row-major order.
pub(crate) fn positions(shape: &[usize], strides: &[isize]) -> Vec<usize> {
    let all = shape.iter().zip(strides).fold(vec![0], |outer, (&size, &stride)| {
        outer.iter().flat_map(|start| (0..size as isize).map(move |at| start + at * stride)).collect()
    });
    let lowest = all.iter().copied().min().unwrap_or(0);
    all.into_iter().map(|position| (position - lowest) as usize).collect()
}

/// What the gaps of a strided tensor hold. Every type can hold it.
pub(crate) const GAP: Scalar = Scalar::Int(1);

/// A tensor with these strides. Where they make elements share a place, `elements` is changed to match.
pub(crate) fn lay_out(dtype: DType, shape: &[usize], strides: &[isize], elements: &mut [Scalar]) -> Tensor {
    let layout = Layout::strided(shape, strides).expect("a test's tensors are small");
    let (mut buffer, positions) = (vec![GAP; layout.span()], positions(shape, strides));
    positions.iter().zip(&*elements).for_each(|(&position, &value)| buffer[position] = value);
    positions.iter().zip(elements).for_each(|(&position, value)| *value = buffer[position]);
    Tensor::from_scalars(dtype, &[buffer.len()], &buffer)
        .and_then(|flat| flat.with_layout(layout))
        .expect("the buffer spans the layout")
}
