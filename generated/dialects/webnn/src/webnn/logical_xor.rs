// Generated from spec/webnn/logicalXor.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives 1 where just one of `a` and `b` is zero, and 0 elsewhere.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `b` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | T |
/// | --- |
/// | u8 |
///
/// ## Rules
///
/// 1. a, b and output must be u8
/// 2. a, b and output must have the same element type
/// 3. output must have the shape of a and b, broadcast together
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn logical_xor<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&LOGICAL_XOR, &[Some(a.into()), Some(b.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`logical_xor()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn logical_xor_into<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&LOGICAL_XOR, &[Some(a.into()), Some(b.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives 1 where just one of `a` and `b` is zero, and 0 elsewhere. See [`logical_xor()`].
	pub fn logical_xor(&mut self, a: rt::Value, b: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&LOGICAL_XOR, &[Some(a), Some(b)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.logicalXor`, for graphs and registries.
pub static LOGICAL_XOR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input a: T any\ninput b: T any\noutput output: T broadcast(a, b)\ntype T: u8", "output = ((a != 0) ^ (b != 0)) as u8;"],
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
	/// Rule 4: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(4),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
				],
				Bool,
			),
		);
	});
}
/// From logicalXor.yaml, line 5: `compute: output = ((a != 0) ^ (b != 0)) as u8;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (u8, u8);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b): Self::Args) -> u8 {
		rt::Lane::cast::<
			u8,
		>(
			rt::Lane::cast::<
				u8,
			>(rt::Bits::xor(rt::Lane::ne(a, <u8 as rt::Lane>::from_i64(0)), rt::Lane::ne(b, <u8 as rt::Lane>::from_i64(0))),),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 8, args: &[1, 4], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.logicalXor",
	summary: "Gives 1 where just one of `a` and `b` is zero, and 0 elsewhere.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("b", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8] }],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be u8"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of a and b, broadcast together"),
		Rule(Where(14), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Expr::Index(0), Exact),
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
		Node(Literal(Int(0)), Var(0)),
		Ne.of(&[1, 2], Fixed(Bool)),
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
		Ne.of(&[4, 2], Fixed(Bool)),
		Xor.of(&[3, 5], Fixed(Bool)),
		Cast.of(&[6], Fixed(U8)),
		Cast.of(&[7], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[10, 9], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[9, 12], Fixed(Bool)),
		And.of(&[11, 13], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 8, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LOGICAL_XOR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8]],
			tensors: &[
				(0, (&[4], &[Int(2), Int(255), Int(0), Int(0)])),
				(1, (&[4], &[Int(1), Int(0), Int(8), Int(0)])),
				(2, (&[4], &[Int(0), Int(1), Int(1), Int(0)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
