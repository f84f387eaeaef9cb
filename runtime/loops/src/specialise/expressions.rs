//! From a formula's nodes to a stage's values.

use oploom_ir::{self as ir, Arithmetic, DType, Expr, Func, Items, Node, NodeId, Scalar, Ty};
use oploom_validator::{Error, Result};

use super::{Frame, Specialiser};
use crate::{Call, Kind, Stage, ValueId};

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

    fn dtype(&self, ty: Ty) -> DType {
        ty.resolve(self.1)
    }

    fn settled(&self, value: ValueId) -> Option<i128> {
        self.0.constant_of(value).map(Scalar::int).or_else(|| Some(self.0.size_of(value)?.pin().into()))
    }
}

/// One of the elements of a load that gives a list.
#[derive(Clone, Copy, Default)]
pub(super) struct Pick {
    /// The member of a list of tensors that is broadcast.
    member: usize,
    /// What stands for the subscript at a position.
    item: Option<(usize, ValueId)>,
}

fn misfit() -> Error {
    Error::unsupported("formula-lists", "the lists in the op's formula do not fit together; its spec lacks a rule")
}

impl Specialiser<'_> {
    /// Whether the node's value is known now.
    fn is_settled(&self, node: NodeId) -> bool {
        self.dependences[node].is_uniform() && !(self.has_turn[node] && self.memory.repeat.is_some())
    }

    pub(super) fn subscripts(
        &mut self,
        frame: &mut Frame,
        access: ir::Access,
        Pick { member, item }: Pick,
    ) -> Result<Vec<ValueId>> {
        let mut subscripts = Vec::new();
        for (at, &node) in access.subscripts.iter().enumerate() {
            match item.filter(|item| item.0 == at) {
                Some((_, item)) => subscripts.push(item),
                None => subscripts.extend(self.items(frame, node)?.as_slice()),
            }
        }
        let shape = &self.memory.layouts[self.shapes.bindings.position(self.op, access.tensor) + member].shape;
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
            Expr::SumTo(..) | Expr::Scan(..) | Expr::Nth(..) => Some(Items::One(self.along_line(frame, node)?)),
            Expr::State(_, part, first) => {
                let first = self.value(frame, first)?;
                let first = frame.stage.round(first);
                Some(Items::One(frame.stage.scanned(Kind::State(part, first), dtype)))
            }
            Expr::Flat(tensor, _) if !self.shapes.bindings.has(tensor) => {
                Some(Items::One(frame.stage.constant(self.op.tensors[tensor].filler(), dtype)))
            }
            Expr::Flat(tensor, offset) => {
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

    /// An element; or a list of them, if a list is the subscript of one dimension or the tensor stands for several.
    fn loads(&mut self, frame: &mut Frame, access: ir::Access, guard: Option<NodeId>) -> Result<Items<ValueId>> {
        let picks = match access.listed_subscript(&self.is_list) {
            Some(at) => {
                let items = self.items(frame, access.subscripts[at])?;
                Vec::from_iter(items.as_slice().iter().map(|&item| Pick { member: 0, item: Some((at, item)) }))
            }
            None if self.op.broadcast_list() == Some(access.tensor) => {
                (0..self.shapes.broadcast_shapes.len()).map(|member| Pick { member, item: None }).collect()
            }
            None => return self.load(frame, access, guard, Pick::default()).map(Items::One),
        };
        picks.into_iter().map(|pick| self.load(frame, access, guard, pick)).collect::<Result<_>>().map(Items::Many)
    }

    fn load(&mut self, frame: &mut Frame, access: ir::Access, guard: Option<NodeId>, pick: Pick) -> Result<ValueId> {
        let dtype = self.shapes.bindings.dtype(self.op, access.tensor);
        if !self.shapes.bindings.has(access.tensor) {
            return Ok(frame.stage.constant(self.op.tensors[access.tensor].filler(), dtype));
        }
        let buffer = self.shapes.bindings.position(self.op, access.tensor) + pick.member;
        self.complete(buffer)?;
        let guard = guard.map(|guard| self.value(frame, guard)).transpose()?;
        let subscripts = self.subscripts(frame, access, pick)?;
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
