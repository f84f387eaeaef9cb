// Generated from spec/webnn/div.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Divides `a` by `b` element by element.
///
/// An integer quotient is rounded towards zero, and an integer divided by zero is zero.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `b` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. a, b and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. a, b and output must have the same element type
/// 3. output must have the shape of a and b, broadcast together
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn div<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&DIV, &[Some(a.into()), Some(b.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`div()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn div_into<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&DIV, &[Some(a.into()), Some(b.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Divides `a` by `b` element by element. See [`div()`].
	pub fn div(&mut self, a: rt::Value, b: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&DIV, &[Some(a), Some(b)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.div`, for graphs and registries.
pub static DIV: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input a: T any\ninput b: T any\noutput output: T broadcast(a, b)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8", "output = a / b;"],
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
/// From div.yaml, line 6: `compute: output = a / b;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b): Self::Args) -> T {
		rt::Number::div(a, b)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 3,
		args: &[1, 2],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.div",
	summary: "Divides `a` by `b` element by element.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("b", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of a and b, broadcast together"),
		Rule(Where(9), "every operand must have from 1 to 2^31 - 1 elements"),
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
		Div.of(&[1, 2], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[5, 4], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[4, 7], Fixed(Bool)),
		And.of(&[6, 8], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 3, None))],
	accuracy: Accuracy::Ulp(2.0),
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DIV as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[3], &[Int(7), Int(-7), Int(1)])),
				(1, (&[3], &[Int(2), Int(2), Int(0)])),
				(2, (&[3], &[Float(3.5), Float(-3.5), Float(f64::INFINITY)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[I64], &[I32], &[I8]],
			tensors: &[(0, (&[3], &[Int(7), Int(-7), Int(1)])), (1, (&[3], &[Int(2), Int(2), Int(0)])), (2, (&[3], &[Int(3), Int(-3), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
