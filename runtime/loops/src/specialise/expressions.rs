//! From a formula's nodes to a stage's values.

use oploom_ir::{self as ir, Arithmetic, DType, Expr, Func, Items, Node, NodeId, Scalar, Ty};
use oploom_validator::{Error, Result};

use super::{Frame, Specialiser};
use crate::{Call, Stage, ValueId};

/// A stage, and the type of each type variable.
struct Typed<'a>(&'a mut Stage, &'a [DType]);

impl Arithmetic for Typed<'_> {
    type Value = ValueId;

    fn constant(&mut self, value: Scalar, ty: Ty) -> ValueId {
        self.0.constant(value, ty.resolve(self.1))
    }

    fn apply(&mut self, func: Func, args: &[ValueId], ty: Ty) -> ValueId {
        self.0.apply(func, args.to_vec(), ty.resolve(self.1))
    }

    fn settled(&self, value: ValueId) -> Option<i128> {
        self.0.constant_of(value).map(Scalar::int).or_else(|| Some(self.0.size_of(value)?.pin().into()))
    }
}

fn misfit() -> Error {
    Error::unsupported("formula-lists", "the lists in the op's formula do not fit together; its spec lacks a rule")
}

impl Specialiser<'_> {
    /// Whether the node's value is known now.
    fn is_settled(&self, node: NodeId) -> bool {
        self.dependences[node].is_uniform() && !(self.has_turn[node] && self.memory.repeat.is_some())
    }

    /// `item` stands for the subscript at its position.
    pub(super) fn subscripts(
        &mut self,
        frame: &mut Frame,
        access: ir::Access,
        item: Option<(usize, ValueId)>,
    ) -> Result<Vec<ValueId>> {
        let mut subscripts = Vec::new();
        for (at, &node) in access.subscripts.iter().enumerate() {
            match item.filter(|item| item.0 == at) {
                Some((_, item)) => subscripts.push(item),
                None => subscripts.extend(self.items(frame, node)?.as_slice()),
            }
        }
        let shape = &self.shapes.shapes[access.tensor];
        let spare = subscripts.len().checked_sub(shape.len()).filter(|&spare| spare == 0 || access.broadcast);
        let spare = spare.ok_or_else(misfit)?;
        if access.broadcast {
            let zero = frame.stage.constant(Scalar::Int(0), DType::I64);
            let aligned = subscripts[spare..].iter().zip(shape);
            subscripts = aligned.map(|(&subscript, &size)| if size == 1 { zero } else { subscript }).collect();
        }
        Ok(subscripts)
    }

    /// The node behind any `if` that is decided now.
    fn taken(&self, node: NodeId) -> NodeId {
        match self.op.nodes[node].0 {
            Expr::Apply(Func::Select, &[test, yes, no]) if self.is_settled(test) && !self.is_list[test] => {
                self.taken(if self.shapes.holds(test) { yes } else { no })
            }
            _ => node,
        }
    }

    pub(super) fn value(&mut self, frame: &mut Frame, node: NodeId) -> Result<ValueId> {
        self.items(frame, node)?.one().ok_or_else(misfit)
    }

    fn items(&mut self, frame: &mut Frame, node: NodeId) -> Result<Items<ValueId>> {
        if let Some(items) = frame.values.get(&node) {
            return Ok(items.clone());
        }
        let mut items = self.compute(frame, node)?.ok_or_else(misfit)?;
        if let Items::One(result) = items {
            frame.values.insert(node, items);
            items = Items::One(self.call_for(frame, node).map_or(result, |call| frame.stage.with_call(result, call)));
        }
        frame.values.insert(node, items.clone());
        Ok(items)
    }

    /// `None` if its lists do not fit together.
    fn compute(&mut self, frame: &mut Frame, node: NodeId) -> Result<Option<Items<ValueId>>> {
        let (Node(expr, ty), taken) = (self.op.nodes[node], self.taken(node));
        let dtype = ty.resolve(&self.shapes.bindings.types);
        Ok(match expr {
            _ if self.is_settled(node) => {
                Some(self.shapes.uniform_items(node).map(|&item| frame.stage.term(item, dtype)))
            }
            _ if taken != node => Some(self.items(frame, taken)?),
            Expr::Turn => self.memory.repeat.map(|repeat| Items::One(frame.stage.parameter(repeat.turn))),
            Expr::Index(index) if self.is_list[node] => Some(Items::Many(frame.coordinates(&[index]))),
            Expr::Index(index) => frame.coordinates(&[index]).first().copied().map(Items::One),
            Expr::Load(access, guard) => Some(self.loads(frame, access, guard)?),
            Expr::SumTo(index, &[body, last]) => Some(Items::One(self.sum_to(frame, node, index, body, last)?)),
            Expr::Flat(tensor, offset) if self.shapes.bindings.has(tensor) => {
                let (buffer, offset) = (self.shapes.bindings.position(self.op, tensor), self.value(frame, offset)?);
                self.complete(buffer)?;
                Some(Items::One(self.memory.load_flat(&mut frame.stage, buffer, offset)?))
            }
            Expr::Apply(func, args) => {
                let args = self.arguments(frame, args)?;
                Items::zip(&args, |row| Some(frame.stage.apply(func, row.to_vec(), dtype)))
            }
            Expr::List(func, args) => {
                let args = self.arguments(frame, args)?;
                func.apply(&mut Typed(&mut frame.stage, &self.shapes.bindings.types), &args, ty)
            }
            Expr::Reduce(reduction, over, body) => Some(Items::One(self.reduce(frame, node, reduction, over, body)?)),
            _ => None,
        })
    }

    fn arguments(&mut self, frame: &mut Frame, args: &[NodeId]) -> Result<Vec<Items<ValueId>>> {
        args.iter().map(|&arg| self.items(frame, arg)).collect()
    }

    /// An element; or a list of them, if a list is the subscript of one dimension.
    fn loads(&mut self, frame: &mut Frame, access: ir::Access, guard: Option<NodeId>) -> Result<Items<ValueId>> {
        let Some(at) = self.op.listed_subscripts(access, &self.is_list).next() else {
            return self.load(frame, access, guard, None).map(Items::One);
        };
        let items = self.items(frame, access.subscripts[at])?;
        let loads = items.as_slice().iter().map(|&item| self.load(frame, access, guard, Some((at, item))));
        loads.collect::<Result<_>>().map(Items::Many)
    }

    fn load(
        &mut self,
        frame: &mut Frame,
        access: ir::Access,
        guard: Option<NodeId>,
        item: Option<(usize, ValueId)>,
    ) -> Result<ValueId> {
        let dtype = self.shapes.bindings.dtype(self.op, access.tensor);
        if !self.shapes.bindings.has(access.tensor) {
            let default = match self.op.tensors[access.tensor].members {
                ir::Members::Optional(value) => value,
                _ => Scalar::Int(0),
            };
            return Ok(frame.stage.constant(default, dtype));
        }
        let buffer = self.shapes.bindings.position(self.op, access.tensor);
        self.complete(buffer)?;
        let guard = guard.map(|guard| self.value(frame, guard)).transpose()?;
        let subscripts = self.subscripts(frame, access, item)?;
        let is_first = |&subscript: &ValueId| frame.stage.constant_of(subscript) == Some(Scalar::Int(0));
        Ok(match self.shapes.contents[access.tensor].as_deref() {
            Some(&[only]) if subscripts.iter().all(is_first) => frame.stage.term(only, dtype),
            _ => self.memory.load(&mut frame.stage, buffer, &subscripts, guard),
        })
    }

    /// The use of the generated microkernel that computes `root`, if it has one.
    fn call_for(&self, frame: &Frame, root: NodeId) -> Option<Call> {
        let microkernel = self.microkernels.iter().find(|microkernel| microkernel.root == root)?;
        let value_of = |node: NodeId| frame.values.get(&node).and_then(Items::one);
        let (mut seen, mut pending, mut wide) = (Vec::new(), vec![root], DType::I32);
        while let Some(node) = pending.pop() {
            let range = frame.stage.values[value_of(node)?].range;
            if self.op.nodes[node].1.is_wide() && !range.fits(DType::I32) {
                wide = DType::I64;
            }
            if !microkernel.args.contains(&node) && !seen.contains(&node) {
                seen.push(node);
                pending.extend(self.op.nodes[node].0.operands());
            }
        }
        let lane = |ty: Ty| if ty.is_wide() { wide } else { ty.resolve(&self.shapes.bindings.types).computed_as() };
        let argument = |&node: &NodeId| Some((value_of(node)?, lane(self.op.nodes[node].1)));
        Some(Call {
            microkernel,
            key: microkernel.generics.iter().map(|&ty| lane(ty)).collect(),
            args: microkernel.args.iter().map(argument).collect::<Option<_>>()?,
            output: lane(self.op.nodes[root].1),
        })
    }
}
