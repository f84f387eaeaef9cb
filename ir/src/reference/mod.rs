//! The reference evaluator: the oracle of the generated tests.
//!
//! It reads the op as written, one element at a time, and shares no code with the schedules.

mod bounded;
mod loops;
mod statements;

use std::collections::HashMap;

pub use bounded::Bounded;
pub use loops::MOST_STEPS_IN_ORDER;

use crate::{
    Access, Action, Arithmetic, Bindings, DType, Dependence, Expr, Func, IndexId, Items, Members, Node, NodeId, Op,
    Scalar, TensorId, Ty, bits,
};

/// Why an op has no result for its data.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The statement at this position is a `require!` that does not hold.
    Require(usize),
    /// A subscript is outside this tensor.
    OutOfBounds(TensorId),
    /// A scan or an order is read outside its range.
    OutOfRange,
    /// A size that rests on data is negative, or above its bound.
    Count,
    /// Rounding decides whether a `require!` holds or where an element is written.
    Undecided,
    /// The formula's lists do not fit together.
    Lists,
}

/// Computes each output from the inputs' elements, all in row-major order. A list of tensors is spelled out.
pub fn evaluate(op: &Op, bindings: &Bindings, inputs: &[Vec<Scalar>]) -> Result<Vec<Vec<Bounded>>, Fault> {
    evaluate_some(op, bindings, inputs, &Vec::from_iter(0..op.statements.len()))
}

/// As [`evaluate`], with only the statements at these positions.
pub fn evaluate_some(
    op: &Op,
    bindings: &Bindings,
    inputs: &[Vec<Scalar>],
    statements: &[usize],
) -> Result<Vec<Vec<Bounded>>, Fault> {
    let inputs = inputs.iter().map(|elements| elements.iter().map(|&value| Bounded::exact(value)).collect());
    Ok(run_statements(op, bindings, inputs.collect(), statements, None)?.outputs)
}

/// The values that these inputs give to the sizes that rest on data, which [`evaluate`] needs in its `bindings`.
pub fn counts(op: &Op, bindings: &Bindings, inputs: &[Vec<Scalar>]) -> Result<Vec<i64>, Fault> {
    if op.counting_statements().is_empty() {
        return Ok(Vec::new());
    }
    let inputs = inputs.iter().map(|elements| elements.iter().map(|&value| Bounded::exact(value)).collect());
    Ok(run_statements(op, bindings, inputs.collect(), &Vec::from_iter(op.counting_statements()), None)?.counts)
}

/// The elements of one output that `is_wanted` marks, from inputs that may themselves be off. No `require!` is checked.
pub fn evaluate_elements(
    op: &Op,
    bindings: &Bindings,
    inputs: Vec<Vec<Bounded>>,
    output: usize,
    is_wanted: &[bool],
) -> Result<Vec<Bounded>, Fault> {
    let stores = (0..op.statements.len()).filter(|&at| matches!(op.statements[at].action, Action::Store(..)));
    let tensor = bindings.spelled_out(op, op.outputs())[output].0;
    let wanted = (!op.reads(tensor)).then_some(Wanted { place: inputs.len() + output, elements: is_wanted });
    let all = run_statements(op, bindings, inputs, &Vec::from_iter(stores), wanted)?.outputs.swap_remove(output);
    Ok(all.into_iter().zip(is_wanted).filter(|pair| *pair.1).map(|pair| pair.0).collect())
}

/// The only elements of one tensor that need computing.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    place: usize,
    elements: &'a [bool],
}

struct Results {
    outputs: Vec<Vec<Bounded>>,
    counts: Vec<i64>,
}

fn run_statements(
    op: &Op,
    bindings: &Bindings,
    inputs: Vec<Vec<Bounded>>,
    statements: &[usize],
    wanted: Option<Wanted<'_>>,
) -> Result<Results, Fault> {
    let (mut inputs, mut counts) = (inputs.into_iter(), Vec::new());
    let contents = |(tensor, shape): (TensorId, Vec<usize>)| {
        let zero = Bounded::exact(Scalar::Int(0).cast(bindings.dtype(op, tensor)));
        inputs.next().unwrap_or_else(|| vec![zero; shape.iter().product()])
    };
    let mut tensors = Vec::from_iter(bindings.spelled_out(op, 0..op.tensors.len()).into_iter().map(contents));
    for member in 0..bindings.members(op) {
        let bindings = bindings.at_member(op, member);
        let extents: Vec<_> = (0..op.indices.len()).map(|index| bindings.extents(op, index)).collect();
        let mut machine = Machine {
            op,
            bindings: bindings.clone(),
            lines: HashMap::new(),
            states: HashMap::new(),
            dependences: op.dependences(),
            is_list: op.lists(),
            tensors: &mut tensors,
            places: (0..op.tensors.len()).map(|tensor| bindings.position(op, tensor)).collect(),
            positions: extents.iter().map(|extents| vec![0; extents.len()]).collect(),
            extents,
            moved_at: vec![0; op.indices.len()],
            clock: 0,
            latest: vec![None; op.nodes.len()],
            reductions: HashMap::new(),
            wanted,
        };
        for (statement, turn) in bindings.statements(op).filter(|(statement, _)| statements.contains(statement)) {
            if std::mem::replace(&mut machine.bindings.turn, turn) != turn {
                (machine.reductions, machine.lines) = Default::default();
            }
            machine.latest.fill(None);
            counts.extend(machine.run(statement)?);
        }
    }
    let first = bindings.spelled_out(op, op.inputs()).len();
    Ok(Results {
        outputs: tensors.drain(first..first + bindings.spelled_out(op, op.outputs()).len()).collect(),
        counts,
    })
}

struct Machine<'a> {
    op: &'a Op,
    bindings: Bindings,
    dependences: Vec<Dependence>,
    is_list: Vec<bool>,
    tensors: &'a mut [Vec<Bounded>],
    /// Each tensor's position in `tensors`.
    places: Vec<usize>,
    extents: Vec<Vec<usize>>,
    positions: Vec<Vec<usize>>,
    /// The clock's value when each index last moved.
    moved_at: Vec<u64>,
    clock: u64,
    /// Each node's last value and when it was computed.
    latest: Vec<Option<(u64, Items<Bounded>)>>,
    reductions: HashMap<(NodeId, Vec<usize>), Bounded>,
    /// All the values of each running sum, scan and order.
    lines: HashMap<(NodeId, Vec<usize>), Vec<Bounded>>,
    /// Each part of the state of the scans that are under way.
    states: HashMap<NodeId, Bounded>,
    wanted: Option<Wanted<'a>>,
}

/// One of the elements of a load that gives a list.
#[derive(Clone, Copy, Default)]
struct Pick {
    /// The member of a list of tensors that is broadcast.
    member: usize,
    /// What stands for the subscript at a position.
    item: Option<(usize, Bounded)>,
}

type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Machine<'a>) -> Result<(), Fault>;

impl<'a> Machine<'a> {
    fn for_each(&mut self, indices: &[IndexId], visit: Visit<'_, 'a>) -> Result<(), Fault> {
        let Some((&index, inner)) = indices.split_first() else { return visit(self) };
        for step in 0..self.extents[index].iter().product() {
            let mut rest: usize = step;
            for (position, extent) in self.positions[index].iter_mut().zip(&self.extents[index]).rev() {
                (*position, rest) = (rest % extent, rest / extent);
            }
            self.clock += 1;
            self.moved_at[index] = self.clock;
            self.for_each(inner, visit)?;
        }
        Ok(())
    }

    /// An element's row-major position, or `None` if rounding decides it.
    fn locate(&mut self, access: Access, Pick { member, item }: Pick) -> Result<Option<usize>, Fault> {
        let mut coordinates = Vec::with_capacity(8);
        for (at, &subscript) in access.subscripts.iter().enumerate() {
            if let Some((_, item)) = item.filter(|item| item.0 == at) {
                coordinates.push(item.value.int());
                continue;
            } else if let Expr::Index(index) = self.op.nodes[subscript].0 {
                coordinates.extend(self.positions[index].iter().map(|&position| position as i128));
                continue;
            }
            for coordinate in self.items(subscript)?.as_slice() {
                if !coordinate.is_exact() {
                    return Ok(None);
                }
                coordinates.push(coordinate.value.int());
            }
        }
        let shape = match self.op.tensors[access.tensor].members {
            Members::Broadcast => &self.bindings.broadcast_shapes[member],
            _ => &self.bindings.shapes[access.tensor],
        };
        if coordinates.len() < shape.len() || (coordinates.len() > shape.len() && !access.broadcast) {
            return Err(Fault::Lists);
        }
        let mut at = 0;
        for (&coordinate, &size) in coordinates[coordinates.len() - shape.len()..].iter().zip(shape) {
            let coordinate = if access.broadcast && size == 1 { 0 } else { coordinate };
            if !(0..size as i128).contains(&coordinate) {
                return Err(Fault::OutOfBounds(access.tensor));
            }
            at = at * size + coordinate as usize;
        }
        Ok(Some(at))
    }

    fn value(&mut self, node: NodeId) -> Result<Bounded, Fault> {
        self.items(node)?.one().ok_or(Fault::Lists)
    }

    fn items(&mut self, node: NodeId) -> Result<Items<Bounded>, Fault> {
        if let Some((time, value)) = &self.latest[node]
            && bits(self.dependences[node].indices).all(|index| self.moved_at[index] <= *time)
        {
            return Ok(value.clone());
        }
        let value = match self.op.nodes[node] {
            _ if self.dependences[node].is_uniform() => {
                Items::zip(&[self.bindings.uniform_items(self.op, node)], |item| Some(Bounded::exact(item[0])))
            }
            Node(Expr::Index(index), _) if self.is_list[node] => {
                Some(Items::Many(self.positions[index].iter().map(|&at| Bounded::exact(at.into())).collect()))
            }
            Node(Expr::Apply(Func::Select, &[test, yes, no]), _)
                if self.dependences[test].is_uniform() && !self.is_list[test] =>
            {
                let taken = if self.value(test)?.value.is_true() { yes } else { no };
                Some(self.items(taken)?)
            }
            Node(Expr::Apply(func, args), ty) if self.is_list[node] => {
                Items::zip(&self.all(args)?, |row| Some(self.apply(func, row, ty)))
            }
            Node(Expr::Load(access, guard), ty) if self.is_list[node] => {
                let picks = match access.listed_subscript(&self.is_list) {
                    Some(at) => {
                        let items = self.items(access.subscripts[at])?;
                        Vec::from_iter(items.as_slice().iter().map(|&item| Pick { member: 0, item: Some((at, item)) }))
                    }
                    None => {
                        (0..self.bindings.broadcast_shapes.len()).map(|member| Pick { member, item: None }).collect()
                    }
                };
                let dtype = self.dtype(ty);
                Some(Items::Many(
                    picks.into_iter().map(|pick| self.load(access, guard, pick, dtype)).collect::<Result<_, _>>()?,
                ))
            }
            Node(Expr::List(func, args), ty) => {
                let args = self.all(args)?;
                func.apply(self, &args, ty)
            }
            _ => Some(Items::One(self.compute(node)?)),
        };
        Ok(self.latest[node].insert((self.clock, value.ok_or(Fault::Lists)?)).1.clone())
    }

    fn all(&mut self, nodes: &[NodeId]) -> Result<Vec<Items<Bounded>>, Fault> {
        nodes.iter().map(|&node| self.items(node)).collect()
    }

    fn load(&mut self, access: Access, guard: Option<NodeId>, pick: Pick, dtype: DType) -> Result<Bounded, Fault> {
        if let (Members::Optional(default), false) =
            (self.op.tensors[access.tensor].members, self.bindings.has(access.tensor))
        {
            return Ok(Bounded::exact(default.cast(dtype)));
        }
        match self.locate(access, pick) {
            Ok(Some(at)) => Ok(self.tensors[self.places[access.tensor] + pick.member][at]),
            Ok(None) => Ok(Bounded::unknown(dtype)),
            Err(fault) => match guard.map(|guard| self.value(guard)).transpose()? {
                Some(guard) if !guard.is_exact() => Err(Fault::Undecided),
                Some(guard) if !guard.value.is_true() => Ok(Bounded::exact(Scalar::Int(0).cast(dtype))),
                _ => Err(fault),
            },
        }
    }

    fn compute(&mut self, node: NodeId) -> Result<Bounded, Fault> {
        let Node(expr, ty) = self.op.nodes[node];
        let dtype = ty.resolve(&self.bindings.types);
        Ok(match expr {
            Expr::Index(index) => Bounded::exact(self.positions[index][0].into()),
            Expr::Load(access, guard) => self.load(access, guard, Pick::default(), dtype)?,
            Expr::SumTo(index, &[body, last]) => self.sum_to(node, index, body, last)?,
            Expr::State(..) => self.states[&node],
            Expr::Scan(index, part, steps, last) => self.scan(node, index, part, steps, last)?,
            Expr::Nth(order, index, &[key, place]) => self.nth(node, order, index, key, place)?,
            Expr::Flat(tensor, _) if !self.bindings.has(tensor) => {
                Bounded::exact(self.op.tensors[tensor].filler().cast(dtype))
            }
            Expr::Flat(tensor, offset) => match self.value(offset)? {
                offset if !offset.is_exact() => Bounded::unknown(dtype),
                offset => *usize::try_from(offset.value.int())
                    .ok()
                    .and_then(|at| self.tensors[self.places[tensor]].get(at))
                    .ok_or(Fault::OutOfBounds(tensor))?,
            },
            Expr::Apply(Func::Select, &[condition, yes, no]) => {
                let test = self.value(condition)?;
                let (taken, other) = if test.value.is_true() { (yes, no) } else { (no, yes) };
                let taken = self.value(taken)?;

                // A load that a `let` outside the `if` made has no guard, and is checked on either branch.
                let other = self.value(other)?;
                if test.is_exact() { taken } else { taken.or(other) }
            }
            Expr::Apply(func, args) => {
                let mut values = [Bounded::exact(Scalar::Int(0)); 3];
                for (value, &arg) in values.iter_mut().zip(args) {
                    *value = self.value(arg)?;
                }
                Bounded::apply(func, &values[..args.len()], dtype)
            }
            Expr::Reduce(reduction, indices, body) => self.reduce(node, reduction, indices, body)?,
            _ => Bounded::exact(self.bindings.uniform(self.op, node)),
        })
    }
}

impl Arithmetic for Machine<'_> {
    type Value = Bounded;

    fn constant(&mut self, value: Scalar, _: Ty) -> Bounded {
        Bounded::exact(value)
    }

    fn apply(&mut self, func: Func, args: &[Bounded], ty: Ty) -> Bounded {
        Bounded::apply(func, args, ty.resolve(&self.bindings.types))
    }

    fn dtype(&self, ty: Ty) -> DType {
        ty.resolve(&self.bindings.types)
    }

    fn settled(&self, value: Bounded) -> Option<i128> {
        value.is_exact().then(|| value.value.int())
    }
}
