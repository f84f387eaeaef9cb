//! Completes an op's formula with one use's shapes, strides, types and attributes.
//!
//! Each statement becomes a stage, and so does each reduction, into a buffer of its own.

mod coverage;
mod expressions;
mod loops;
mod memory;
mod obstacles;
mod probe;
mod reductions;
mod scans;
mod shapes;
mod statements;
mod uniform;

use std::collections::HashMap;

use oploom_graph::{Microkernel, Size};
use oploom_ir::{Bindings, Dependence, IndexId, Items, NodeId, Op, Role};
use oploom_validator::Result;

use crate::{Buffer, BufferId, Parameter, Stage, Strided, ValueId};
use coverage::Coverage;
use memory::Memory;
pub(crate) use memory::{copy, listed, mark_written, require_written};
pub use obstacles::schedule_of_op;
pub use probe::multiply_adds;
pub(crate) use shapes::{Operand, Shapes};

/// The stages of one use of an op.
#[derive(Clone, Default)]
pub struct Expansion {
    /// The op's tensors, and then its working memory.
    pub buffers: Vec<Buffer>,
    /// Each with the `for` that it is in.
    pub stages: Vec<(Stage, Option<Repeat>)>,
    /// The buffer that lists the sizes that rest on data, if it counts them.
    pub(crate) counts: BufferId,
    /// Each node whose loop gets a slow schedule, and why.
    obstacles: Vec<(NodeId, String)>,
}

/// A `for` that runs as a loop.
#[derive(Clone, Copy, PartialEq)]
pub struct Repeat {
    /// Tells it from its op's other loops.
    pub(crate) number: usize,
    pub(crate) turn: Parameter,
}

/// Which statements of an op are wanted. Only one whose sizes rest on data has any that count.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    /// Those up to the last count.
    Counts,
    /// All but the counts.
    Results,
}

/// One use of an op.
#[derive(Clone, Copy)]
pub(crate) struct Instance<'a> {
    pub microkernels: &'static [Microkernel],
    pub shapes: &'a Shapes<'a>,
    /// Those of its inputs and outputs. The rest are dense.
    pub layouts: &'a [Strided],
    /// Marks the inputs that are known at plan time.
    pub constants: &'a [bool],
    pub phase: Phase,
}

struct Specialiser<'a> {
    op: &'a Op,
    microkernels: &'static [Microkernel],
    constants: &'a [bool],
    phase: Phase,
    shapes: Shapes<'a>,
    dependences: Vec<Dependence>,
    is_list: Vec<bool>,
    /// Whether each node depends on the turn of a `for`.
    has_turn: Vec<bool>,
    memory: Memory,
    /// One for each of the op's own tensors.
    coverage: Vec<Coverage>,
    /// The buffer of each reduction, scan and order, and the indices of its axes.
    reductions: HashMap<NodeId, (BufferId, Vec<IndexId>)>,
}

/// A stage being built.
#[derive(Default)]
struct Frame {
    stage: Stage,
    /// Each index, outermost first, with a coordinate for each of its dimensions.
    indices: Vec<(IndexId, Vec<ValueId>)>,
    values: HashMap<NodeId, Items<ValueId>>,
}

impl Frame {
    fn coordinates(&self, indices: &[IndexId]) -> Vec<ValueId> {
        let of = |index: IndexId| self.indices.iter().filter(move |entry| entry.0 == index).flat_map(|entry| &entry.1);
        indices.iter().copied().flat_map(of).copied().collect()
    }
}

/// The stages of an op that has no generated code yet, on dense tensors.
pub fn expand(op: &Op, bindings: &Bindings) -> Result<Expansion> {
    Instance {
        microkernels: &[],
        shapes: &Shapes::literal(op, bindings.clone()),
        layouts: &[],
        constants: &[],
        phase: Phase::Results,
    }
    .specialise()
}

impl Instance<'_> {
    pub fn specialise(self) -> Result<Expansion> {
        let Instance { microkernels, shapes, layouts, constants, phase } = self;
        let (op, bindings) = (shapes.op, &shapes.bindings);
        let mut specialiser = Specialiser {
            op,
            microkernels,
            constants,
            phase,
            shapes: shapes.clone(),
            dependences: op.dependences(),
            is_list: op.lists(),
            has_turn: loops::nodes_with_turn(op),
            memory: Memory::default(),
            coverage: Vec::new(),
            reductions: HashMap::new(),
        };
        let tensors = shapes.spelled_out(0..op.tensors.len());
        for (at, (id, shape)) in tensors.iter().enumerate() {
            let layout = layouts.get(at).cloned().map_or_else(|| Strided::dense(shape), Ok)?;
            specialiser.memory.add(op.tensors[*id].name, bindings.dtype(op, *id), layout);
            specialiser.coverage.push(Coverage::new(op.tensors[*id].role == Role::Input));
        }
        if phase == Phase::Counts {
            let layout = Strided::dense(&[op.counted_sizes().count().into()])?;
            specialiser.memory.expansion.counts = specialiser.memory.add("counts", oploom_ir::DType::I64, layout);
        }
        for member in 0..shapes.members() {
            specialiser.shapes = shapes.at_member(member);
            specialiser.formula()?;
        }
        for (buffer, (id, _)) in tensors.iter().enumerate() {
            if (op.tensors[*id].role == Role::Output && phase == Phase::Results)
                || specialiser.coverage[buffer].is_used()
            {
                specialiser.complete(buffer)?;
            } else {
                // A local that only a skipped branch writes takes no memory.
                specialiser.memory.expansion.buffers[buffer].length = Size::ZERO;
            }
        }
        Ok(specialiser.memory.expansion)
    }
}
