// Generated from spec/tosa/sigmoid.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the logistic function.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input and output must be f16, bf16 or f32
/// 2. input and output must have the same element type
/// 3. output must have the shape of input
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn sigmoid<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&SIGMOID, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`sigmoid()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn sigmoid_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SIGMOID, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the logistic function. See [`sigmoid()`].
	pub fn sigmoid(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&SIGMOID, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.sigmoid`, for graphs and registries.
pub static SIGMOID: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input input: T any\noutput output: T broadcast(input)\ntype T: f16, bf16 or f32", "output = sigmoid(input as f32) as T;"],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
	/// Rule 4: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 5: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 6: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
/// From sigmoid.yaml, line 6: `compute: output = sigmoid(input as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::div(
				<f32 as rt::Lane>::from_i64(1),
				rt::Number::add(
					<f32 as rt::Lane>::from_i64(1),
					{
						argument_ = rt::Number::neg(rt::Lane::cast::<f32>(input));
						result_
					},
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 9, args: &[2], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.sigmoid",
	summary: "Takes the logistic function.",
	opcode: Some(12),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f16, bf16 or f32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(12), "every dimension of every operand must be at least 1"),
		Rule(Where(17), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(23), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[2], Fixed(F32)),
		Neg.of(&[3], Fixed(F32)),
		Exp.of(&[4], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[6, 5], Fixed(F32)),
		Div.of(&[6, 7], Fixed(F32)),
		Cast.of(&[8], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[11, 10], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 14, 15], Exact),
		Le.of(&[13, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[10, 18], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 20, 21], Exact),
		Le.of(&[19, 22], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 9, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SIGMOID as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[4], &[Int(0), Int(1), Int(-200), Int(200)])), (1, (&[4], &[Float(0.5), Float(0.7310586), Int(0), Int(1)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
