//! Loop nests: an op completed with its shapes, strides, types and attributes.
//!
//! Both back ends start from here. Each statement is one pass; so is each reduction, which is how a
//! `let` over one is computed once for each value of its indices.

mod axes;
mod coverage;
mod digits;
mod factors;
mod fuse;
mod interval;
mod memory;
mod obstacles;
mod packing;
mod probe;
mod proofs;
mod reach;
mod reductions;
mod scan;
mod schedule;
mod specialise;
mod split;
mod values;

use std::sync::Arc;

use oploom_ir::{DType, Func, Message, Reduction, Scalar};
use oploom_validator::Error;

pub(crate) use fuse::{appended, finished, inlined, redirected};
pub(crate) use interval::Interval;
pub(crate) use memory::{copy, mark_written, require_written};
pub use obstacles::schedule_of_op;
pub(crate) use probe::multiply_adds;
pub use schedule::Schedule;
pub(crate) use specialise::specialise;

use oploom_graph::Microkernel;

/// Nothing is proved from a longer table, which would take too long to work out.
const LONGEST_TABLE: usize = 1 << 20;

/// The most axes that a window may leave without a padded copy.
pub(crate) const MOST_BOUNDS: usize = 3;
/// The most taps that it may then have: one for each bit of a mask.
const MOST_BOUNDED_TAPS: usize = 64;

pub(crate) type ValueId = usize;
/// A position in [`Program::buffers`].
pub(crate) type BufferId = usize;

pub(crate) struct Program {
    /// The op's tensors, then its working memory.
    pub buffers: Vec<Buffer>,
    pub passes: Vec<Pass>,
}

#[derive(Clone)]
pub(crate) struct Buffer {
    pub name: &'static str,
    pub dtype: DType,
    /// In elements.
    pub length: usize,
    /// Its shape if it is dense and has an axis; else its length.
    pub shape: Vec<usize>,
}

impl Buffer {
    pub fn new(name: &'static str, dtype: DType, layout: &crate::Layout) -> Buffer {
        let shape =
            if layout.is_dense() && !layout.shape().is_empty() { layout.shape().to_vec() } else { vec![layout.span()] };
        Buffer { name, dtype, length: layout.span(), shape }
    }

    pub fn bytes(&self) -> usize {
        self.length.saturating_mul(self.dtype.size())
    }
}

/// At every point of its axes, a pass makes its checks and then its store.
#[derive(Clone, Default)]
pub(crate) struct Pass {
    /// Outermost first. There is at least one, and none is empty.
    pub axes: Vec<Axis>,
    /// Each refers only to earlier ones.
    pub values: Vec<Value>,
    pub checks: Vec<Check>,
    pub store: Option<Store>,
    /// Set for a contraction or a window. Its term is one factor or the product of two. For the CPU, each is a load
    /// whose subscripts are linear.
    pub strided: Option<Schedule>,
    /// What a window reads where a subscript is out of range.
    pub outside: Option<Scalar>,
    /// Why a reduction is neither a contraction nor a window.
    pub obstacle: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub extent: usize,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    /// Its points write different elements.
    Parallel,
    /// Its points may write the same element.
    Scattered,
    /// Its points are combined into one element.
    Reduced,
}

#[derive(Clone)]
pub(crate) struct Value {
    pub kind: Kind,
    pub dtype: DType,
    /// What an integer or a truth value can be.
    pub range: Interval,
    /// One bit for each axis that it varies along.
    pub axes: u64,
    pub reads_data: bool,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Constant(Scalar),
    Coordinate(usize),
    Load(Access),
    Apply(Func, Vec<ValueId>),
    /// A term, combined over the reduced axes. Only a shader's pass has one, and then its store combines nothing.
    Total(Reduction, ValueId),
    /// The same as `result`, which a generated kernel computes from `call.args`.
    Kernel {
        result: ValueId,
        call: KernelCall,
    },
}

#[derive(Clone)]
pub(crate) struct KernelCall {
    pub kernel: &'static Microkernel,
    /// The types that pick the kernel's instance.
    pub key: Vec<DType>,
    /// Each argument, and the type that the instance takes it in.
    pub args: Vec<(ValueId, DType)>,
    pub output: DType,
}

/// An element's position: `base`, plus a stride for each axis, plus the terms.
#[derive(Clone, PartialEq)]
pub(crate) struct Access {
    pub buffer: BufferId,
    pub base: i64,
    pub strides: Vec<i64>,
    pub terms: Vec<Term>,
}

/// A subscript that is not linear in the axes, or may be out of range. Back ends clamp it below `size`,
/// so memory is safe whether or not a [`Check`] reports it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub value: ValueId,
    pub stride: i64,
    pub size: usize,
}

#[derive(Clone)]
pub(crate) struct Store {
    pub access: Access,
    pub value: ValueId,
    /// How the value is combined with what the element holds; if `None`, it replaces it.
    pub combine: Option<Reduction>,
}

#[derive(Clone)]
pub(crate) struct Check {
    pub subject: ValueId,
    pub test: Test,
    /// Where this is false, the check is skipped.
    pub guard: Option<ValueId>,
    /// The values that the error shows.
    pub shown: Vec<ValueId>,
}

#[derive(Clone)]
pub(crate) enum Test {
    /// With whether a failure makes the op invalid, and not just its result undefined.
    IsTrue(Message, bool),
    IsWithin {
        size: usize,
        tensor: &'static str,
        axis: usize,
    },
    /// The subject is the flag of the variable with this name.
    WasWritten(Arc<str>),
}

impl Test {
    pub fn error(&self, shown: &[Scalar]) -> Error {
        match *self {
            Test::IsTrue(message, is_invalid) => {
                let error = if is_invalid {
                    Error::invalid("condition-failed", message.render(shown))
                } else {
                    Error::undefined("require-failed", message.render(shown))
                };
                message.rule.into_iter().fold(error, |error, rule| error.of_rule(rule + 1))
            }
            Test::IsWithin { size, tensor, axis } => {
                let message = format!("subscript {} is outside 0..{size} on axis {axis} of {tensor}", shown[0]);
                Error::undefined("out-of-bounds", message)
            }
            Test::WasWritten(ref variable) => {
                Error::undefined("unset-variable", format!("variable {variable} is read before it is written"))
            }
        }
    }
}

impl Value {
    /// Whether it is a constant, or could be listed for each point of one axis.
    pub fn is_table(&self) -> bool {
        !self.reads_data && self.axes.count_ones() <= 1
    }
}

impl Kind {
    /// The values that either back end may read for this one.
    pub fn operands(&self) -> Vec<ValueId> {
        match self {
            Kind::Constant(_) | Kind::Coordinate(_) => Vec::new(),
            Kind::Load(access) => access.terms.iter().map(|term| term.value).collect(),
            Kind::Apply(_, args) => args.clone(),
            Kind::Total(_, term) => vec![*term],
            Kind::Kernel { result, call } => call.args.iter().map(|arg| arg.0).chain([*result]).collect(),
        }
    }
}

impl Check {
    pub fn operands(&self) -> impl Iterator<Item = ValueId> {
        self.shown.iter().copied().chain(self.guard).chain([self.subject])
    }
}

impl Pass {
    pub fn loads(&self) -> impl Iterator<Item = &Access> + Clone {
        self.values.iter().filter_map(|value| if let Kind::Load(access) = &value.kind { Some(access) } else { None })
    }

    pub fn accesses(&self) -> impl Iterator<Item = &Access> + Clone {
        self.loads().chain(self.store.iter().map(|store| &store.access))
    }

    /// The loads, and then the store.
    pub fn accesses_mut(&mut self) -> impl Iterator<Item = &mut Access> {
        let loads = self
            .values
            .iter_mut()
            .filter_map(|value| if let Kind::Load(access) = &mut value.kind { Some(access) } else { None });
        loads.chain(self.store.iter_mut().map(|store| &mut store.access))
    }

    /// Numbers its buffers by their places in `used`, and adds those that are not there.
    pub fn use_own_buffers(&mut self, used: &mut Vec<BufferId>) {
        for access in self.accesses_mut() {
            access.buffer = used.iter().rposition(|&buffer| buffer == access.buffer).unwrap_or_else(|| {
                used.push(access.buffer);
                used.len() - 1
            });
        }
    }

    /// Whether a reduction starts from its identity, and not from what its results hold.
    pub fn starts_afresh(&self) -> bool {
        self.strided.is_some() && self.points(|order| order == Order::Reduced) <= crate::shader::TERMS_PER_DISPATCH
    }

    /// Whether two of its points may store to one element.
    pub fn may_write_twice(&self) -> bool {
        self.axes.iter().any(|axis| axis.order == Order::Scattered)
    }

    /// One bit for each reduced axis.
    pub fn reduced_axes(&self) -> u64 {
        (0..self.axes.len()).filter(|&axis| self.axes[axis].order == Order::Reduced).map(|axis| 1 << axis).sum()
    }

    pub fn total(&self) -> Option<ValueId> {
        self.values.iter().position(|value| matches!(value.kind, Kind::Total(..)))
    }

    /// How terms are combined, and the term, whether in a total or by the store.
    pub fn reduction(&self) -> Option<(Reduction, ValueId)> {
        match self.total().map(|id| &self.values[id].kind) {
            Some(&Kind::Total(reduction, term)) => Some((reduction, term)),
            _ => self.store.as_ref().and_then(|store| Some((store.combine?, store.value))),
        }
    }

    /// The same pass, over buffers that each begin at the element that `start` gives.
    pub fn rebased(&self, start: impl Fn(BufferId) -> i64) -> Pass {
        let mut pass = self.clone();
        pass.accesses_mut().for_each(|access| access.base -= start(access.buffer));
        pass
    }

    /// The values that the checks and the store read.
    pub fn roots(&self) -> impl Iterator<Item = ValueId> {
        let stored = self.store.iter().flat_map(|s| s.access.terms.iter().map(|term| term.value).chain([s.value]));
        self.checks.iter().flat_map(Check::operands).chain(stored)
    }

    /// The number of points along the axes that `keep` picks.
    pub fn points(&self, keep: impl Fn(Order) -> bool) -> usize {
        self.axes.iter().filter(|axis| keep(axis.order)).map(|axis| axis.extent).product()
    }
}
