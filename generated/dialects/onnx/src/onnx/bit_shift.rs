// Generated from spec/onnx/bit_shift.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Shifts the bits of `a` by `b` places.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `b` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `direction` | LEFT or RIGHT | required |  |
///
/// | T |
/// | --- |
/// | u8, u16, u32 or u64 |
pub fn bit_shift<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, direction: BitShiftDirection) -> rt::Result<rt::Tensor> {
	rt::call(
			&BIT_SHIFT,
			&[Some(a.into()), Some(b.into())],
			&[],
			&[Some(direction.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`bit_shift()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn bit_shift_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	direction: BitShiftDirection,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&BIT_SHIFT, &[Some(a.into()), Some(b.into())], &[], &[Some(direction.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Shifts the bits of `a` by `b` places. See [`bit_shift()`].
	pub fn bit_shift(&mut self, a: rt::Value, b: rt::Value, direction: BitShiftDirection) -> rt::Result<rt::Value> {
		rt::add(
				&BIT_SHIFT,
				&[Some(a), Some(b)],
				&[],
				&[Some(direction.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `direction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BitShiftDirection {
	/// `LEFT`
	Left = 0,
	/// `RIGHT`
	Right = 1,
}
impl From<BitShiftDirection> for ::oploom::__private::AttributeValue {
	fn from(value: BitShiftDirection) -> Self {
		Self::Int(value as i128)
	}
}
/// The definition of `onnx.BitShift`, for graphs and registries.
pub static BIT_SHIFT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T any\ninput b: T any\noutput output: T broadcast(a, b)\nattribute direction: LEFT or RIGHT (required)\ntype T: u64, u32, u16 or u8",
		"output = if direction == LEFT { a << b } else { a >> b };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of a and b, broadcast together
	v.broadcast(rt::rule(3), tensors::output);
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.BitShift",
	since: 11,
	summary: "Shifts the bits of `a` by `b` places.",
	attributes: &[Attribute::new("direction", AttributeType::Enum(&[("LEFT", 0), ("RIGHT", 1)]), 0)],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("b", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U64, U32, U16, U8] }],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be u64, u32, u16 or u8"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of a and b, broadcast together"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[1, 2], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Shl.of(&[4, 5], Var(0)),
		Shr.of(&[4, 5], Var(0)),
		Select.of(&[3, 6, 7], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 8, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, BIT_SHIFT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[U8]],
			tensors: &[(0, (&[2], &[Int(1), Int(129)])), (1, (&[2], &[Int(3), Int(1)])), (2, (&[2], &[Int(8), Int(2)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[U64], &[U32], &[U16], &[U8]],
			tensors: &[(0, (&[2], &[Int(16), Int(5)])), (1, (&[], &[Int(1)])), (2, (&[2], &[Int(8), Int(2)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U16], &[U32], &[U64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
}
