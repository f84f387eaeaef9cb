//! The reference evaluator: the oracle of the generated tests.
//!
//! It reads the op as written, one element at a time, and shares no code with the schedules.

mod bounded;

use std::collections::HashMap;

pub use bounded::Bounded;

use crate::{
    Access, Action, Arithmetic, Bindings, DType, Dependence, Expr, Func, IndexId, Items, Node, NodeId, Op, Reduction,
    Scalar, TensorId, Ty, bits,
};

/// Why an op has no result for its data.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The statement at this position is a `require!` that does not hold.
    Require(usize),
    /// A subscript is outside this tensor.
    OutOfBounds(TensorId),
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
    run_statements(op, bindings, inputs.collect(), statements, None)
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
    let reads_it = |node: &Node| matches!(node.0, Expr::Load(Access { tensor: read, .. }, _) | Expr::Flat(read, _) if read == tensor);
    let wanted =
        (!op.nodes.iter().any(reads_it)).then_some(Wanted { place: inputs.len() + output, elements: is_wanted });
    let all = run_statements(op, bindings, inputs, &Vec::from_iter(stores), wanted)?.swap_remove(output);
    Ok(all.into_iter().zip(is_wanted).filter(|pair| *pair.1).map(|pair| pair.0).collect())
}

/// The only elements of one tensor that need computing.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    place: usize,
    elements: &'a [bool],
}

fn run_statements(
    op: &Op,
    bindings: &Bindings,
    inputs: Vec<Vec<Bounded>>,
    statements: &[usize],
    wanted: Option<Wanted<'_>>,
) -> Result<Vec<Vec<Bounded>>, Fault> {
    let mut inputs = inputs.into_iter();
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
            prefixes: HashMap::new(),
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
                (machine.reductions, machine.prefixes) = Default::default();
            }
            machine.latest.fill(None);
            machine.run(statement)?;
        }
    }
    let first = bindings.spelled_out(op, op.inputs()).len();
    Ok(tensors.drain(first..first + bindings.spelled_out(op, op.outputs()).len()).collect())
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
    prefixes: HashMap<(NodeId, Vec<usize>), Vec<Bounded>>,
    wanted: Option<Wanted<'a>>,
}

type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Machine<'a>) -> Result<(), Fault>;

impl<'a> Machine<'a> {
    fn run(&mut self, position: usize) -> Result<(), Fault> {
        let statement = self.op.statements[position];
        if statement.when.is_some_and(|when| !self.bindings.uniform(self.op, when).is_true()) {
            return Ok(());
        }
        match statement.action {
            Action::Require(condition, _) => {
                self.for_each(statement.indices, &mut |machine| match machine.value(condition)? {
                    holds if !holds.is_exact() => Err(Fault::Undecided),
                    holds if holds.value.is_true() => Ok(()),
                    _ => Err(Fault::Require(position)),
                })
            }
            Action::Store(access, _) if !self.bindings.has(access.tensor) => Ok(()),
            Action::Store(access, value) => {
                let mut written = vec![false; self.tensors[self.places[access.tensor]].len()];
                self.for_each(statement.indices, &mut |machine| {
                    let (place, at) =
                        (machine.places[access.tensor], machine.locate(access, None)?.ok_or(Fault::Undecided)?);
                    if machine.wanted.is_some_and(|wanted| wanted.place == place && !wanted.elements[at]) {
                        return Ok(());
                    }
                    let mut value = machine.value(value)?;
                    let element = &mut machine.tensors[place][at];
                    if std::mem::replace(&mut written[at], true) && value != *element {
                        // The language names no winner when one statement writes an element twice.
                        value.contested = true;
                    }
                    *element = value;
                    Ok(())
                })
            }
        }
    }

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

    /// An element's row-major position, or `None` if rounding decides it. `item` stands for the subscript at its position.
    fn locate(&mut self, access: Access, item: Option<(usize, Bounded)>) -> Result<Option<usize>, Fault> {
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
        let shape = &self.bindings.shapes[access.tensor];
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
                let at = self.op.listed_subscripts(access, &self.is_list).next().ok_or(Fault::Lists)?;
                let (items, dtype) = (self.items(access.subscripts[at])?, ty.resolve(&self.bindings.types));
                Some(Items::Many(
                    items
                        .as_slice()
                        .iter()
                        .map(|&item| self.load(access, guard, Some((at, item)), dtype))
                        .collect::<Result<_, _>>()?,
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

    /// A term of a sum. A product that an `if` skips may be computed all the same, with zero for one factor.
    fn term(&mut self, body: NodeId) -> Result<Bounded, Fault> {
        let term = self.value(body)?;
        if let Expr::Apply(Func::Select, &[test, product, _]) = self.op.nodes[body].0
            && !self.dependences[test].is_uniform()
            && matches!(self.op.nodes[product].0, Expr::Apply(Func::Mul, _))
            && !self.value(test)?.value.is_true()
            && !self.value(product)?.value.float().is_finite()
        {
            return Ok(Bounded::unknown(DType::F32));
        }
        Ok(term)
    }

    fn load(
        &mut self,
        access: Access,
        guard: Option<NodeId>,
        item: Option<(usize, Bounded)>,
        dtype: DType,
    ) -> Result<Bounded, Fault> {
        if let (crate::Members::Optional(default), false) =
            (self.op.tensors[access.tensor].members, self.bindings.has(access.tensor))
        {
            return Ok(Bounded::exact(default.cast(dtype)));
        }
        match self.locate(access, item) {
            Ok(Some(at)) => Ok(self.tensors[self.places[access.tensor]][at]),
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
            Expr::Load(access, guard) => self.load(access, guard, None, dtype)?,
            Expr::SumTo(index, &[body, last]) => {
                let (last, free) =
                    (self.value(last)?.value.int(), bits(self.dependences[body].indices & !(1 << index)));
                let key = (node, free.flat_map(|index| self.positions[index].iter().copied()).collect());
                if !self.prefixes.contains_key(&key) {
                    let mut terms = Vec::new();
                    self.for_each(&[index], &mut |machine| machine.value(body).map(|term| terms.push(term)))?;
                    self.prefixes.insert(key.clone(), Bounded::running_sums(&terms, dtype));
                }
                *usize::try_from(last).ok().and_then(|last| self.prefixes[&key].get(last)).ok_or(Fault::Lists)?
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
            Expr::Reduce(reduction, indices, body) => {
                let free = bits(self.dependences[node].indices);
                let key = (node, free.flat_map(|index| self.positions[index].iter().copied()).collect());
                if let Some(&known) = self.reductions.get(&key) {
                    return Ok(known);
                }
                let mut terms = Vec::new();
                let term = if reduction == Reduction::Sum { Self::term } else { Self::value };
                self.for_each(indices, &mut |machine| term(machine, body).map(|term| terms.push(term)))?;
                *self.reductions.entry(key).or_insert(Bounded::reduce(reduction, &terms, dtype))
            }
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

    fn settled(&self, value: Bounded) -> Option<i128> {
        value.is_exact().then(|| value.value.int())
    }
}
