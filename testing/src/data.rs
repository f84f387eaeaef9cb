//! Random elements and strides.

use std::collections::BTreeSet;

use fastrand::Rng;
use oploom_ir::reference::{self, Bounded, Fault};
use oploom_ir::{Action, Bindings, DType, Expr, Node, NodeId, Op, Scalar, Statement, TensorId, reachable};
use oploom_runtime::{Layout, Tensor};

/// Where random values come from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spread {
    /// The whole of an integer type; floats of many magnitudes, with zeros, infinities and NaN.
    Extreme,
    /// Between two bounds.
    Between(i64, i64),
    /// The numbers below this one, shuffled, and repeated only when they run out.
    Shuffled(usize),
    /// A few small whole numbers, so that zeros and ties are common.
    Few,
    /// One end of the type, or -1, everywhere.
    Edge,
}

impl Spread {
    pub const MILD: Spread = Spread::Between(-6, 6);

    fn draw(self, dtype: DType, count: usize, rng: &mut Rng) -> Vec<Scalar> {
        let (mut deck, edge) =
            (Vec::new(), [Scalar::lowest(dtype), Scalar::highest(dtype), Scalar::Int(-1)][rng.usize(..3)]);
        let mut one = || match self {
            _ if dtype == DType::Bool && !matches!(self, Spread::Between(1, _) | Spread::Shuffled(1)) => {
                rng.bool().into()
            }
            Spread::Edge => edge,
            Spread::Few => nearest(rng.i128(-1..=2), dtype),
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

fn tensors_read(op: &Op, roots: impl IntoIterator<Item = NodeId>) -> BTreeSet<TensorId> {
    reachable(op.nodes, roots)
        .into_iter()
        .filter_map(|node| if let Expr::Load(access, _) = op.nodes[node].0 { Some(access.tensor) } else { None })
        .collect()
}

/// The inputs whose values decide a subscript, a range or a count, directly or through locals.
fn steering_inputs(op: &Op) -> BTreeSet<TensorId> {
    let in_node = |node: &Node| match node.0 {
        Expr::Load(access, _) => access.subscripts.to_vec(),
        Expr::SumTo(_, &[_, place])
        | Expr::Nth(_, _, &[_, place])
        | Expr::Scan(.., Some(place))
        | Expr::Flat(_, place) => vec![place],
        _ => Vec::new(),
    };
    let in_statement = |statement: &Statement| match statement.action {
        Action::Store(access, ..) => access.subscripts.to_vec(),
        Action::Require(_, message) if message.is_implied => message.values.to_vec(),
        Action::Require(..) | Action::Count(..) => Vec::new(),
    };
    inputs_read(op, op.nodes.iter().flat_map(in_node).chain(op.statements.iter().flat_map(in_statement)))
}

/// The tensors that some nodes read, and those that these are computed from.
fn inputs_read(op: &Op, roots: impl IntoIterator<Item = NodeId>) -> BTreeSet<TensorId> {
    let mut read = tensors_read(op, roots);
    for statement in op.statements.iter().rev() {
        if statement.stored().is_some_and(|access| read.contains(&access.tensor)) {
            read.extend(tensors_read(op, statement.operands()));
        }
    }
    read
}

/// Ever tamer spreads for an input, among them the ranges that the `require!`s at `own` may mean.
fn ladder(op: &Op, bindings: &Bindings, boldest: Spread, own: &[usize]) -> Vec<Spread> {
    let mut sizes = Vec::from_iter(bindings.shapes.iter().flatten().copied());
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes.dedup();
    let (nodes, dependences) =
        (reachable(op.nodes, own.iter().flat_map(|&at| op.statements[at].values())), op.dependences());
    let bounds = nodes
        .into_iter()
        .filter(|&node| dependences[node].is_uniform() && op.nodes[node].1.resolve(&bindings.types).is_integer());
    let bounds = BTreeSet::from_iter(bounds.map(|node| bindings.uniform(op, node).int() as i64));
    let named = bounds.first().zip(bounds.last()).map(|(&low, &high)| match low == high {
        true => [Spread::Between(low, i32::MAX.into()), Spread::Between(low, low)],
        false => [Spread::Between(low, high), Spread::Between(low, high - 1)],
    });
    let tamest = [Spread::Between(1, 6), Spread::Between(0, 1), Spread::Between(1, 1), Spread::Shuffled(1)];
    [boldest]
        .into_iter()
        .chain(named.into_iter().flatten())
        .chain(sizes.into_iter().map(Spread::Shuffled))
        .chain(tamest)
        .collect()
}

/// Each input's elements, and the reference evaluator's outputs for them.
pub(crate) type Drawn = (Vec<Vec<Scalar>>, Vec<Vec<Bounded>>);

/// The outputs for these inputs. The sizes that rest on data are given their values.
pub(crate) fn evaluate(op: &Op, bindings: &mut Bindings, inputs: &[Vec<Scalar>]) -> Result<Vec<Vec<Bounded>>, Fault> {
    *bindings = bindings.with_counts(op, &reference::counts(op, bindings, inputs)?);
    reference::evaluate(op, bindings, inputs)
}

/// Inputs that break just the `require!` at `broken` or, with `None`, nothing. An input that breaks something
/// else is drawn again, ever more tamely.
pub(crate) fn inputs(
    op: &Op,
    counted: &mut Bindings,
    spread: Spread,
    broken: Option<usize>,
    rng: &mut Rng,
) -> Option<Drawn> {
    let bindings = &counted.clone();
    let (tensors, steering) = (bindings.spelled_out(op, op.inputs()), steering_inputs(op));
    let reach = bindings.shapes.iter().flatten().max().map_or(2, |&largest| largest as i64 + 2);
    let requires = || {
        (0..op.statements.len())
            .filter(|&at| matches!(op.statements[at].action, Action::Require(..)) && Some(at) != broken)
    };
    let read_by = |at: usize| tensors_read(op, op.statements[at].values());
    let draw = |at: usize, spread: Spread, rng: &mut Rng| {
        let (id, shape) = &tensors[at];
        bindings.contents[*id]
            .clone()
            .unwrap_or_else(|| spread.draw(bindings.dtype(op, *id), shape.iter().product(), rng))
    };
    let mut inputs = Vec::from_iter((0..tensors.len()).map(|at| draw(at, Spread::Shuffled(1), rng)));
    let mut ladders = Vec::new();
    for (at, &(id, _)) in tensors.iter().enumerate() {
        let own = Vec::from_iter(requires().filter(|&require| read_by(require) == BTreeSet::from([id])));
        let boldest = if steering.contains(&id) && matches!(spread, Spread::Between(..)) {
            Spread::Between(-reach, reach)
        } else {
            spread
        };
        let mut ladder = ladder(op, bindings, boldest, &own).into_iter();
        // What only a strict run refuses is mostly of no interest, so it is often avoided too.
        let mut careful = bindings.clone();
        careful.settings.strict |= op.tensors[id].is_constant || rng.bool();
        ladder.find(|&spread| {
            inputs[at] = draw(at, spread, rng);
            own.is_empty() || reference::evaluate_some(op, &careful, &inputs, &own).is_ok()
        })?;
        ladders.push(ladder);
    }
    loop {
        let culprits = match (evaluate(op, counted, &inputs), broken) {
            (Ok(outputs), None) => return Some((inputs, outputs)),
            (Err(Fault::Require(at)), _) if Some(at) == broken => return Some((inputs, Vec::new())),
            (Ok(_), _) | (Err(Fault::Lists), _) => return None,
            (Err(Fault::Require(at)), _) => inputs_read(op, op.statements[at].values()),
            (Err(Fault::Count), _) => op.inputs().collect(),
            (Err(_), _) => steering.clone(),
        };
        let culprits = Vec::from_iter((0..tensors.len()).filter(|&at| culprits.contains(&tensors[at].0)));
        if culprits.is_empty() {
            return None;
        }
        for at in culprits {
            inputs[at] = draw(at, ladders[at].next()?, rng);
        }
    }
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
