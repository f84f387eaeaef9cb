// Generated from spec/webnn/logicalNot.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives 1 for each zero, and 0 for each other element.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `output` | output | u8 | `broadcast(a)` |  |
///
/// | T |
/// | --- |
/// | u8 |
///
/// ## Rules
///
/// 1. output must be u8
/// 2. a must be u8
/// 3. output must have the shape of a
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn logical_not<'a>(a: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&LOGICAL_NOT, &[Some(a.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`logical_not()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn logical_not_into<'a>(a: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&LOGICAL_NOT, &[Some(a.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives 1 for each zero, and 0 for each other element. See [`logical_not()`].
	pub fn logical_not(&mut self, a: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&LOGICAL_NOT, &[Some(a)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.logicalNot`, for graphs and registries.
pub static LOGICAL_NOT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input a: T any\noutput output: u8 broadcast(a)\ntype T: u8", "output = (a == 0) as u8;"],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::output);
	v.allowed_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of a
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
/// From logicalNot.yaml, line 6: `compute: output = (a == 0) as u8;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (u8,);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((a,): Self::Args) -> u8 {
		rt::Lane::cast::<u8>(rt::Lane::eq(a, <u8 as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 4, args: &[1], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.logicalNot",
	summary: "Gives 1 for each zero, and 0 for each other element.",
	tensors: &[Tensor::new("a", Input, Var(0), Shape::Any), Tensor::new("output", Output, Fixed(U8), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[U8] }],
	rules: &[
		Rule(FixedType(1), "output must be u8"),
		Rule(AllowedType(0), "a must be u8"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of a"),
		Rule(Where(10), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(1))],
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
		Eq.of(&[1, 2], Fixed(Bool)),
		Cast.of(&[3], Fixed(U8)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[6, 5], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[5, 8], Fixed(Bool)),
		And.of(&[7, 9], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 4, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LOGICAL_NOT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example { attributes: &[], types: &[&[U8]], tensors: &[(0, (&[3], &[Int(0), Int(1), Int(255)])), (1, (&[3], &[Int(1), Int(0), Int(0)]))] },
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
