//! The checked, typed form of an op, and its reference evaluator.
//!
//! An [`Op`] is plain static data: generated code spells it as a `static`, so loading an op costs
//! nothing. Its parts refer to one another by position.
#![forbid(unsafe_code)]

mod bindings;
mod constant_checks;
mod dtype;
mod expr;
mod float_format;
mod func;
mod list;
mod needs;
mod op;
pub mod reference;
mod scalar;
mod settings;

pub use bindings::{Bindings, Form, Given};
pub use dtype::DType;
pub use expr::{Access, Action, Dependence, Expr, Index, Measure, Message, Node, Range, Statement, Ty, reachable};
pub use float_format::FloatFormat;
pub use func::{Func, Order, Reduction};
pub use list::{Arithmetic, Items, ListFunc};
pub use needs::{Feature, Need};
pub use op::{
    Accuracy, Attribute, AttributeType, Condition, Dim, Implication, Members, Older, Op, Role, Rule, RuleKind, Shape,
    Stored, Structure, Tensor, TypeVar,
};
pub use scalar::Scalar;
pub use settings::{Level, Limit, Settings};

/// A position in [`Op::attributes`].
pub type AttributeId = usize;
/// A position in [`Op::indices`].
pub type IndexId = usize;
/// A position in [`Op::nodes`].
pub type NodeId = usize;
/// A position in [`Op::runs`].
pub type RunId = usize;
/// A position in [`Op::sizes`].
pub type SizeId = usize;
/// A position in [`Op::tensors`].
pub type TensorId = usize;
/// A position in [`Op::type_vars`].
pub type TypeVarId = usize;

/// The positions of the bits set in `mask`, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
