//! The definition of an op.

use std::any::Any;

use oploom_ir::{DType, Dim, Expr, Members, NodeId, Op, Role, Shape, Ty};
use oploom_validator::{Call, Result, Verified, Verifier};

/// Generated CPU code for one region of an op's formula.
pub struct Microkernel {
    /// What the spec calls the value that it computes.
    pub name: &'static str,
    /// The node that it computes.
    pub root: NodeId,
    /// The nodes that it reads.
    pub args: &'static [NodeId],
    /// The types that differ between its instances. [`Ty::Exact`] is `i32` where every size fits, else `i64`.
    pub generics: &'static [Ty],
    /// Its instances, which only the CPU's back end can open.
    pub instances: &'static (dyn Any + Send + Sync),
}

/// All that is generated for an op: its signature, its verifier and its kernels.
///
/// ```
/// let indices = &oploom::tosa::GATHER.limits()[1];
/// assert_eq!((indices.name, indices.max_rank), ("indices", Some(2)));
/// ```
pub struct OpDef {
    op: &'static Op,
    rules: fn(&mut Verifier<'_>),
    microkernels: &'static [Microkernel],
    text: [&'static str; 2],
    /// The latest first.
    earlier: &'static [&'static OpDef],
}

/// What an operand may be, taken alone. An op's rules also tie its operands to one another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OperandLimits {
    /// Its name in the op.
    pub name: &'static str,
    /// Whether it is an output.
    pub is_output: bool,
    /// Its element types.
    pub data_types: Vec<DType>,
    /// The fewest axes that its shape's pattern allows.
    pub min_rank: usize,
    /// The most, if the pattern has a bound.
    pub max_rank: Option<usize>,
}

impl OpDef {
    /// The op's name with its dialect, as in `dialect.name`.
    pub fn name(&self) -> &'static str {
        self.op.name
    }

    /// One sentence on what the op does.
    pub fn summary(&self) -> &'static str {
        self.op.summary
    }

    /// The first version of its standard that has the op in this form.
    pub fn since(&self) -> u32 {
        self.op.since
    }

    /// The op as this version of its standard has it, if that has it at all.
    pub fn at_version(&'static self, version: u32) -> Option<&'static OpDef> {
        self.versions().find(|op| op.since() <= version)
    }

    /// The op, and then each earlier version of it.
    pub fn versions(&'static self) -> impl Iterator<Item = &'static OpDef> {
        [self].into_iter().chain(self.earlier.iter().copied())
    }

    /// What each input and output may be, like WebNN's `opSupportLimits`. It is the same on every device.
    pub fn limits(&self) -> Vec<OperandLimits> {
        let op = self.op;
        let axes = |dim: &Dim| match *dim {
            Dim::Size(_) => Some(1),
            Dim::Run(_, length) => {
                if let Expr::Literal(length) = op.nodes[length?].0 {
                    usize::try_from(length.int()).ok()
                } else {
                    None
                }
            }
        };
        let limits = |tensor: &oploom_ir::Tensor| {
            let (min_rank, max_rank) = match tensor.shape {
                Shape::Dims(dims) => (dims.iter().filter_map(axes).sum(), dims.iter().map(axes).sum()),
                Shape::Values(_) | Shape::List(_) => (usize::from(!tensor.may_be_scalar), Some(1)),
                Shape::Any | Shape::Broadcast(_) => (0, None),
            };
            let data_types = match tensor.ty {
                _ if tensor.members == Members::Mixed => DType::ALL.to_vec(),
                Ty::Var(var) => op.type_vars[var].allowed.to_vec(),
                Ty::Fixed(dtype) => vec![dtype],
                Ty::Exact => DType::ALL.iter().copied().filter(|dtype| dtype.is_integer()).collect(),
            };
            OperandLimits { name: tensor.name, is_output: tensor.role == Role::Output, data_types, min_rank, max_rank }
        };
        op.tensors[..op.outputs().end].iter().map(limits).collect()
    }
}

#[doc(hidden)]
impl OpDef {
    pub const fn new(
        op: &'static Op,
        rules: fn(&mut Verifier<'_>),
        microkernels: &'static [Microkernel],
        text: [&'static str; 2],
        earlier: &'static [&'static OpDef],
    ) -> OpDef {
        OpDef { op, rules, microkernels, text, earlier }
    }

    /// Its signature and its formula.
    pub fn text(&self) -> [&'static str; 2] {
        self.text
    }

    pub fn op(&self) -> &'static Op {
        self.op
    }

    pub fn microkernels(&self) -> &'static [Microkernel] {
        self.microkernels
    }

    pub fn verify(&self, call: Call<'_>) -> Result<Verified> {
        Verifier::verify(self.op, self.rules, call)
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

// Its microkernels are constant tables, which no panic can leave half changed.
impl std::panic::UnwindSafe for Microkernel {}
impl std::panic::RefUnwindSafe for Microkernel {}
