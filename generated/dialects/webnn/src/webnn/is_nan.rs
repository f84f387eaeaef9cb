// Generated from spec/webnn/isNaN.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives 1 for each NaN, and 0 for each other element.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `output` | output | u8 | `broadcast(a)` |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. output must be u8
/// 2. a must be f32 or f16
/// 3. output must have the shape of a
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn is_nan<'a>(a: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&IS_NAN, &[Some(a.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`is_nan()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn is_nan_into<'a>(a: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&IS_NAN, &[Some(a.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives 1 for each NaN, and 0 for each other element. See [`is_nan()`].
	pub fn is_nan(&mut self, a: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&IS_NAN, &[Some(a)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.isNaN`, for graphs and registries.
pub static IS_NAN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input a: T any\noutput output: u8 broadcast(a)\ntype T: f32 or f16", "output = is_nan(a) as u8;"],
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
/// From isNaN.yaml, line 5: `compute: output = is_nan(a) as u8;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((a,): Self::Args) -> u8 {
		rt::Lane::cast::<u8>(rt::Lane::ne(a, a))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 3, args: &[1], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.isNaN",
	summary: "Gives 1 for each NaN, and 0 for each other element.",
	tensors: &[Tensor::new("a", Input, Var(0), Shape::Any), Tensor::new("output", Output, Fixed(U8), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	rules: &[
		Rule(FixedType(1), "output must be u8"),
		Rule(AllowedType(0), "a must be f32 or f16"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of a"),
		Rule(Where(9), "every operand must have from 1 to 2^31 - 1 elements"),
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
		Ne.of(&[1, 1], Fixed(Bool)),
		Cast.of(&[2], Fixed(U8)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[5, 4], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[4, 7], Fixed(Bool)),
		And.of(&[6, 8], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 3, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, IS_NAN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[5], &[Float(f64::NAN), Float(f64::INFINITY), Float(-f64::INFINITY), Int(0), Int(65504)])),
				(1, (&[5], &[Int(1), Int(0), Int(0), Int(0), Int(0)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
