// Generated from spec/tosa/pow.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Raises the first tensor to the power of the second.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1, input2 and output must be f16, bf16 or f32
/// 2. input1, input2 and output must have the same element type
/// 3. `rank(input1) == rank(input2)` must hold
/// 4. output must have the shape of input1 and input2, broadcast together
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - a base is not finite (strict runs only)
/// - an exponent is not finite (strict runs only)
/// - `value` to the power `value` is undefined (strict runs only)
pub fn pow<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&POW, &[Some(input1.into()), Some(input2.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`pow()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pow_into<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&POW, &[Some(input1.into()), Some(input2.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Raises the first tensor to the power of the second. See [`pow()`].
	pub fn pow(&mut self, input1: rt::Value, input2: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&POW, &[Some(input1), Some(input2)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.pow`, for graphs and registries.
pub static POW: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\ntype T: f16, bf16 or f32",
		"if strict {\n    require!(is_finite(input1), \"a base is not finite\");\n    require!(is_finite(input2), \"an exponent is not finite\");\n    require!(input1 > 0 || (input1 == 0 && input2 > 0), \"{input1} to the power {input2} is undefined\");\n}\noutput = pow(input1, input2);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const input2: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `rank(input1) == rank(input2)` must hold
	v.check(rt::rule(3), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))], Bool));
	/// Rule 4: output must have the shape of input1 and input2, broadcast together
	v.broadcast(rt::rule(4), tensors::output);
	/// Rule 5: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 6: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(6), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 7: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
/// From pow.yaml, line 14: `output = pow(input1, input2);`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> f32 {
		rt::Number::pow::<FMA_>(input1, input2)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 18, args: &[3, 8], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.pow",
	summary: "Raises the first tensor to the power of the second.",
	opcode: Some(28),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "input1, input2 and output must be f16, bf16 or f32"),
		Rule(SameType(0), "input1, input2 and output must have the same element type"),
		Rule(Where(21), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
		Rule(Where(24), "every dimension of every operand must be at least 1"),
		Rule(Where(29), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(35), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Strict, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[2], 0)
				},
				None,
			),
			Var(0),
		),
		Abs.of(&[3], Var(0)),
		Cast.of(&[4], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[5, 6], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[2], 0)
				},
				None,
			),
			Var(0),
		),
		Abs.of(&[8], Var(0)),
		Cast.of(&[9], Fixed(F32)),
		Le.of(&[10, 6], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Lt.of(&[12, 3], Fixed(Bool)),
		Eq.of(&[3, 12], Fixed(Bool)),
		Lt.of(&[12, 8], Fixed(Bool)),
		And.of(&[14, 15], Fixed(Bool)),
		Or.of(&[13, 16], Fixed(Bool)),
		Pow.of(&[3, 8], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[19, 20], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[23, 22], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 26, 27], Exact),
		Le.of(&[25, 28], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[22, 30], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 32, 33], Exact),
		Le.of(&[31, 34], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(1),
			..Statement::new(&[0], Action::Require(7, Message { pieces: &["a base is not finite"], values: &[], rule: None, is_implied: false }))
		},
		Statement {
			when: Some(1),
			..Statement::new(&[0], Action::Require(11, Message { pieces: &["an exponent is not finite"], values: &[], rule: None, is_implied: false }))
		},
		Statement {
			when: Some(1),
			..Statement::new(
				&[0],
				Action::Require(17, Message { pieces: &["", " to the power ", " is undefined"], values: &[3, 8], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[0], Action::Store(Access::new(2, &[2], 0), 18, None)),
	],
	lines: &[(7, "pow.yaml:10"), (11, "pow.yaml:11"), (17, "pow.yaml:12")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, POW as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[3], &[Int(2), Int(9), Int(0)])), (1, (&[3], &[Int(-2), Float(0.5), Int(3)])), (2, (&[3], &[Float(0.25), Int(3), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 2));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 1));
	case!(vulkan_refuses_require_3 = broken_require(Vulkan, 2));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
