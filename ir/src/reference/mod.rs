//! The reference evaluator: the oracle of the generated tests.
//!
//! It reads the op as written, one element at a time, and shares no code with the schedules.

mod bounded;

use std::collections::HashMap;

pub use bounded::Bounded;

use crate::{Access, Action, Bindings, Dependence, Expr, Func, IndexId, Node, NodeId, Op, Scalar, TensorId, bits};

/// Why an op has no result for its data.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The statement at this position is a `require!` that does not hold.
    Require(usize),
    /// A subscript is outside this tensor.
    OutOfBounds(TensorId),
    /// Rounding decides whether a `require!` holds or where an element is written.
    Undecided,
}

/// Computes each output from the inputs' elements, all in row-major order.
pub fn evaluate(op: &Op, bindings: &Bindings, inputs: &[Vec<Scalar>]) -> Result<Vec<Vec<Bounded>>, Fault> {
    let contents = |tensor: TensorId| match inputs.get(tensor) {
        Some(elements) => elements.iter().map(|&value| Bounded::exact(value)).collect(),
        None => {
            let zero = Bounded::exact(Scalar::Int(0).cast(bindings.dtype(op, tensor)));
            vec![zero; bindings.shapes[tensor].iter().product()]
        }
    };
    let extents: Vec<_> = (0..op.indices.len()).map(|index| bindings.extents(op, index)).collect();
    let mut machine = Machine {
        op,
        bindings,
        dependences: op.dependences(),
        tensors: (0..op.tensors.len()).map(contents).collect(),
        positions: extents.iter().map(|extents| vec![0; extents.len()]).collect(),
        extents,
        moved_at: vec![0; op.indices.len()],
        clock: 0,
        latest: vec![None; op.nodes.len()],
        reductions: HashMap::new(),
    };
    for statement in 0..op.statements.len() {
        machine.run(statement)?;
    }
    Ok(machine.tensors.drain(op.outputs()).collect())
}

struct Machine<'a> {
    op: &'a Op,
    bindings: &'a Bindings,
    dependences: Vec<Dependence>,
    tensors: Vec<Vec<Bounded>>,
    extents: Vec<Vec<usize>>,
    positions: Vec<Vec<usize>>,
    /// The clock's value when each index last moved.
    moved_at: Vec<u64>,
    clock: u64,
    /// Each node's last value and when it was computed.
    latest: Vec<Option<(u64, Bounded)>>,
    reductions: HashMap<(NodeId, Vec<usize>), Bounded>,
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
            Action::Store(access, value) => {
                let mut written = vec![false; self.tensors[access.tensor].len()];
                self.for_each(statement.indices, &mut |machine| {
                    let mut value = machine.value(value)?;
                    let at = machine.locate(access)?.ok_or(Fault::Undecided)?;
                    let element = &mut machine.tensors[access.tensor][at];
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

    /// An element's row-major position, or `None` if rounding decides it.
    fn locate(&mut self, access: Access) -> Result<Option<usize>, Fault> {
        let mut coordinates = Vec::with_capacity(8);
        for &subscript in access.subscripts {
            if let Expr::Index(index) = self.op.nodes[subscript].0 {
                coordinates.extend(self.positions[index].iter().map(|&position| position as i128));
            } else {
                let coordinate = self.value(subscript)?;
                if !coordinate.is_exact() {
                    return Ok(None);
                }
                coordinates.push(coordinate.value.int());
            }
        }
        let shape = &self.bindings.shapes[access.tensor];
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
        if let Some((time, value)) = self.latest[node]
            && bits(self.dependences[node].indices).all(|index| self.moved_at[index] <= time)
        {
            return Ok(value);
        }
        let value = self.compute(node)?;
        self.latest[node] = Some((self.clock, value));
        Ok(value)
    }

    fn compute(&mut self, node: NodeId) -> Result<Bounded, Fault> {
        let Node(expr, ty) = self.op.nodes[node];
        let dtype = ty.resolve(&self.bindings.types);
        Ok(match expr {
            Expr::Index(index) => Bounded::exact(self.positions[index][0].into()),
            Expr::Load(access, guard) => match self.locate(access) {
                Ok(Some(at)) => self.tensors[access.tensor][at],
                Ok(None) => Bounded::unknown(dtype),
                Err(fault) => match guard.map(|guard| self.value(guard)).transpose()? {
                    Some(guard) if !guard.is_exact() => return Err(Fault::Undecided),
                    Some(guard) if !guard.value.is_true() => Bounded::exact(Scalar::Int(0).cast(dtype)),
                    _ => return Err(fault),
                },
            },
            Expr::Apply(Func::Select, &[condition, yes, no]) => {
                let test = self.value(condition)?;
                let (taken, other) = if test.value.is_true() { (yes, no) } else { (no, yes) };
                let taken = self.value(taken)?;
                if self.dependences[condition].is_uniform() {
                    return Ok(taken);
                }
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
                self.for_each(indices, &mut |machine| machine.value(body).map(|term| terms.push(term)))?;
                *self.reductions.entry(key).or_insert(Bounded::reduce(reduction, &terms, dtype))
            }
            _ => Bounded::exact(self.bindings.uniform(self.op, node)),
        })
    }
}
