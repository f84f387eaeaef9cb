//! Completes an op's IR with one use's shapes, strides, types and attributes.

use std::collections::HashMap;

use oploom_ir::{
    self as ir, Action, Arithmetic, Bindings, DType, Dependence, Expr, Func, IndexId, Items, Node, NodeId, Op, Role,
    Scalar, Statement, Ty,
};
use oploom_validator::{Error, Result};

use super::coverage::Coverage;
use super::memory::Memory;
use super::{BufferId, Check, KernelCall, Kind, Order, Pass, Program, Test, ValueId};
use crate::{DeviceKind, Layout};
use oploom_graph::Microkernel;

/// The passes of one use of `op`, whose inputs and outputs have these layouts. `constants` marks the inputs that
/// are known at plan time.
pub(crate) fn specialise(
    op: &Op,
    kernels: &'static [Microkernel],
    bindings: &Bindings,
    operands: &[Layout],
    constants: &[bool],
    device: DeviceKind,
    multiplies_bytes: bool,
) -> Result<Program> {
    let mut specialiser = Specialiser {
        op,
        kernels,
        constants,
        device,
        multiplies_bytes,
        bindings: bindings.clone(),
        dependences: op.dependences(),
        is_list: op.lists(),
        memory: Memory::default(),
        coverage: Vec::new(),
        reductions: HashMap::new(),
    };
    let tensors = bindings.spelled_out(op, 0..op.tensors.len());
    for (at, (id, shape)) in tensors.iter().enumerate() {
        let layout = operands.get(at).cloned().map_or_else(|| Layout::dense(shape), Ok)?;
        specialiser.memory.add(op.tensors[*id].name, bindings.dtype(op, *id), layout);
        specialiser.coverage.push(Coverage::new(op.tensors[*id].role == Role::Input));
    }
    for member in 0..bindings.members(op) {
        (specialiser.bindings, specialiser.reductions) = (bindings.at_member(op, member), HashMap::new());
        let is_constant = |tensor| constants.get(specialiser.bindings.position(op, tensor)) == Some(&true);
        let constant_checks = op.constant_checks(&specialiser.bindings, is_constant);
        for (at, turn) in bindings.statements(op) {
            if std::mem::replace(&mut specialiser.bindings.turn, turn) != turn {
                specialiser.reductions.clear();
                specialiser.memory.recycle();
            }
            let statement = &op.statements[at];
            if turn == 0
                && statement.repeat.is_some_and(|_| at == 0 || op.statements[at - 1].repeat != statement.repeat)
            {
                specialiser.memory.start_turns();
            }
            let is_reached = statement.when.is_none_or(|when| specialiser.bindings.uniform(op, when).is_true());
            if is_reached || constant_checks.contains(&at) {
                specialiser.statement(statement)?;
            }
        }
    }
    for (buffer, (id, _)) in tensors.iter().enumerate() {
        if op.tensors[*id].role == Role::Output || specialiser.coverage[buffer].is_used() {
            specialiser.complete(buffer)?;
        } else {
            // A local that only a skipped branch writes takes no memory.
            specialiser.memory.buffers[buffer].length = 0;
        }
    }
    Ok(Program { buffers: specialiser.memory.buffers, passes: specialiser.memory.passes })
}

pub(super) struct Specialiser<'a> {
    pub op: &'a Op,
    kernels: &'static [Microkernel],
    pub constants: &'a [bool],
    pub device: DeviceKind,
    /// Whether the CPU would rather have a contraction's factors as bytes.
    pub multiplies_bytes: bool,
    pub bindings: Bindings,
    pub dependences: Vec<Dependence>,
    is_list: Vec<bool>,
    pub memory: Memory,
    /// One for each of the op's own tensors.
    coverage: Vec<Coverage>,
    /// Each reduction's buffer, and the indices of its axes.
    pub reductions: HashMap<NodeId, (BufferId, Vec<IndexId>)>,
}

/// A pass being built.
#[derive(Default)]
pub(super) struct Frame {
    pub pass: Pass,
    /// Each index, outermost first, with a coordinate for each of its dimensions.
    pub indices: Vec<(IndexId, Vec<ValueId>)>,
    pub values: HashMap<NodeId, Items<ValueId>>,
    /// Whether a value was given from outside that a generated kernel would have computed for itself.
    pub splits_a_kernel: bool,
}

impl Frame {
    pub fn coordinates(&self, indices: &[IndexId]) -> Vec<ValueId> {
        let of = |index: &IndexId| {
            self.indices.iter().filter(|entry| entry.0 == *index).flat_map(|e| e.1.clone()).collect::<Vec<_>>()
        };
        indices.iter().flat_map(of).collect()
    }
}

/// A pass, and the type of each type variable.
struct Typed<'a>(&'a mut Pass, &'a [DType]);

impl Arithmetic for Typed<'_> {
    type Value = ValueId;

    fn constant(&mut self, value: Scalar, ty: Ty) -> ValueId {
        self.0.constant(value, ty.resolve(self.1))
    }

    fn apply(&mut self, func: Func, args: &[ValueId], ty: Ty) -> ValueId {
        self.0.apply(func, args.to_vec(), ty.resolve(self.1))
    }

    fn settled(&self, value: ValueId) -> Option<i128> {
        self.0.constant_of(value).map(Scalar::int)
    }
}

fn misfit() -> Error {
    Error::unsupported("formula-lists", "the lists in the op's formula do not fit together; its spec lacks a rule")
}

impl Specialiser<'_> {
    pub fn extents(&self, indices: &[IndexId]) -> Vec<usize> {
        indices.iter().flat_map(|&index| self.bindings.extents(self.op, index)).collect()
    }

    pub fn loop_over(&self, frame: &mut Frame, indices: &[IndexId], order: Order) -> Result<()> {
        for &index in indices {
            frame.indices.push((index, frame.pass.loop_over(&self.extents(&[index]), order)?));
        }
        Ok(())
    }

    /// What no statement writes is zero.
    fn complete(&mut self, buffer: BufferId) -> Result<()> {
        let end = self.memory.passes.len();
        if let Some(first_write) = self.coverage[buffer].close(self.memory.layouts[buffer].elements(), end) {
            self.memory.fill(buffer, Scalar::Int(0))?;
            let added = self.memory.passes.len() - end;
            self.memory.passes[first_write..].rotate_right(added);
            self.coverage.iter_mut().for_each(|other| other.shift(first_write, added));
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        let is_unwanted = matches!(statement.action, Action::Store(access, _) if !self.bindings.has(access.tensor));
        if is_unwanted || self.extents(statement.indices).contains(&0) {
            return Ok(());
        }
        let mut frame = Frame::default();
        match statement.action {
            Action::Require(condition, message) => {
                self.loop_over(&mut frame, statement.indices, Order::Parallel)?;
                let subject = self.value(&mut frame, condition)?;
                if frame.pass.constant_of(subject) == Some(true.into()) {
                    frame.pass.checks.retain(|check| frame.pass.values[check.subject].reads_data);
                } else {
                    let shown =
                        message.values.iter().map(|&node| self.value(&mut frame, node)).collect::<Result<_>>()?;
                    let breaks_a_rule =
                        message.rule.is_some_and(|rule| matches!(self.op.rules[rule].0, ir::RuleKind::Where(_)));
                    frame.pass.checks.push(Check {
                        subject,
                        test: Test::IsTrue(message, breaks_a_rule),
                        guard: None,
                        shown,
                    });
                }
                self.memory.finish(frame.pass);
            }
            Action::Store(access, value) => {
                self.loop_over(&mut frame, statement.indices, Order::Scattered)?;
                let (subscripts, value) = (self.subscripts(&mut frame, access, None)?, self.value(&mut frame, value)?);
                let buffer = self.bindings.position(self.op, access.tensor);
                let block = frame.pass.order_writes(&subscripts, &self.bindings.shapes[access.tensor]);
                self.coverage[buffer].add(block, self.memory.passes.len());
                self.memory.store(frame.pass, buffer, &subscripts, value, None);
            }
        }
        Ok(())
    }

    /// `item` stands for the subscript at its position.
    fn subscripts(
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
        let shape = &self.bindings.shapes[access.tensor];
        let spare = subscripts
            .len()
            .checked_sub(shape.len())
            .filter(|&spare| spare == 0 || access.broadcast)
            .ok_or_else(misfit)?;
        if access.broadcast {
            let zero = frame.pass.constant(Scalar::Int(0), DType::I64);
            let aligned = subscripts[spare..].iter().zip(shape);
            subscripts = aligned.map(|(&subscript, &size)| if size == 1 { zero } else { subscript }).collect();
        }
        Ok(subscripts)
    }

    /// The node behind any `if` that the planner decides.
    pub fn taken(&self, node: NodeId) -> NodeId {
        match self.op.nodes[node].0 {
            Expr::Apply(Func::Select, &[test, yes, no])
                if self.dependences[test].is_uniform() && !self.is_list[test] =>
            {
                self.taken(if self.bindings.uniform(self.op, test).is_true() { yes } else { no })
            }
            _ => node,
        }
    }

    pub fn value(&mut self, frame: &mut Frame, node: NodeId) -> Result<ValueId> {
        self.items(frame, node)?.one().ok_or_else(misfit)
    }

    fn items(&mut self, frame: &mut Frame, node: NodeId) -> Result<Items<ValueId>> {
        if let Some(items) = frame.values.get(&node) {
            return Ok(items.clone());
        }
        let (Node(expr, ty), taken) = (self.op.nodes[node], self.taken(node));
        let dtype = ty.resolve(&self.bindings.types);
        let items = match expr {
            _ if self.dependences[node].is_uniform() => {
                Items::zip(&[self.bindings.uniform_items(self.op, node)], |item| {
                    Some(frame.pass.constant(item[0], dtype))
                })
            }
            _ if taken != node => Some(self.items(frame, taken)?),
            Expr::Index(index) if self.is_list[node] => Some(Items::Many(frame.coordinates(&[index]))),
            Expr::Index(index) => frame.coordinates(&[index]).first().copied().map(Items::One),
            Expr::Load(access, guard) => Some(match self.listed_subscript(access) {
                Some(at) => Items::Many(
                    self.items(frame, access.subscripts[at])?
                        .as_slice()
                        .iter()
                        .map(|&item| self.load(frame, access, guard, Some((at, item))))
                        .collect::<Result<_>>()?,
                ),
                None => Items::One(self.load(frame, access, guard, None)?),
            }),
            Expr::SumTo(index, &[body, last]) => Some(Items::One(self.sum_to(frame, node, index, body, last)?)),
            Expr::Flat(tensor, _) if !self.bindings.has(tensor) => None,
            Expr::Flat(tensor, offset) => {
                let (buffer, offset) = (self.bindings.position(self.op, tensor), self.value(frame, offset)?);
                self.complete(buffer)?;
                Some(Items::One(self.memory.load_flat(&mut frame.pass, buffer, offset)?))
            }
            Expr::Apply(_, args) | Expr::List(_, args) => {
                let args = args.iter().map(|&arg| self.items(frame, arg)).collect::<Result<Vec<_>>>()?;
                let typed = &mut Typed(&mut frame.pass, &self.bindings.types);
                match expr {
                    Expr::Apply(func, _) => Items::zip(&args, |row| Some(typed.apply(func, row, ty))),
                    Expr::List(func, _) => func.apply(typed, &args, ty),
                    _ => None,
                }
            }
            Expr::Reduce(reduction, over, body) => Some(Items::One(self.reduce(frame, node, reduction, over, body)?)),
            _ => None,
        };
        let mut items = items.ok_or_else(misfit)?;
        if let Items::One(result) = items {
            frame.values.insert(node, items);
            items = Items::One(self.through_kernel(frame, node, result));
        }
        frame.values.insert(node, items.clone());
        Ok(items)
    }

    fn listed_subscript(&self, access: ir::Access) -> Option<usize> {
        self.op.listed_subscripts(access, &self.is_list).next()
    }

    fn load(
        &mut self,
        frame: &mut Frame,
        access: ir::Access,
        guard: Option<NodeId>,
        item: Option<(usize, ValueId)>,
    ) -> Result<ValueId> {
        if !self.bindings.has(access.tensor) {
            let default = if let ir::Members::Optional(value) = self.op.tensors[access.tensor].members {
                value
            } else {
                Scalar::Int(0)
            };
            return Ok(frame.pass.constant(default, self.bindings.dtype(self.op, access.tensor)));
        }
        let buffer = self.bindings.position(self.op, access.tensor);
        self.complete(buffer)?;
        let guard = guard.map(|guard| self.value(frame, guard)).transpose()?;
        let subscripts = self.subscripts(frame, access, item)?;
        let is_first = |&subscript: &ValueId| frame.pass.constant_of(subscript) == Some(Scalar::Int(0));
        Ok(match self.bindings.contents[access.tensor].as_deref() {
            Some(&[only]) if subscripts.iter().all(is_first) => {
                frame.pass.constant(only, self.memory.buffers[buffer].dtype)
            }
            _ => self.memory.load(&mut frame.pass, buffer, &subscripts, guard),
        })
    }

    /// Notes the generated kernel that computes `root`, if it has one and still needs it.
    fn through_kernel(&self, frame: &mut Frame, root: NodeId, result: ValueId) -> ValueId {
        let Some(kernel) = self.kernels.iter().find(|kernel| kernel.root == root) else { return result };
        let value_of = |node: &NodeId| frame.values.get(node).and_then(Items::one);
        if frame.pass.values[result].is_table() || kernel.args.iter().any(|arg| value_of(arg) == Some(result)) {
            return result;
        }

        let (mut seen, mut pending, mut wide) = (Vec::new(), vec![root], DType::I32);
        while let Some(node) = pending.pop() {
            let Some(value) = value_of(&node) else {
                frame.splits_a_kernel = true;
                return result;
            };
            if self.op.nodes[node].1.is_wide() && !frame.pass.values[value].range.fits(DType::I32) {
                wide = DType::I64;
            }
            if !kernel.args.contains(&node) && !seen.contains(&node) {
                seen.push(node);
                pending.extend(self.op.nodes[node].0.operands());
            }
        }
        let lane = |ty: Ty| if ty.is_wide() { wide } else { ty.resolve(&self.bindings.types).computed_as() };
        let call = KernelCall {
            kernel,
            key: kernel.generics.iter().map(|&ty| lane(ty)).collect(),
            args: kernel.args.iter().filter_map(|arg| Some((value_of(arg)?, lane(self.op.nodes[*arg].1)))).collect(),
            output: lane(self.op.nodes[root].1),
        };
        let (dtype, range) = (frame.pass.values[result].dtype, frame.pass.values[result].range);
        frame.pass.push(Kind::Kernel { result, call }, dtype, range)
    }
}
