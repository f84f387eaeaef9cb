// Generated from spec/onnx/where.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes each element from `x` where `condition` is true, and else from `y`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `condition` | input | bool | `any` |  |
/// | `x` | input | T | `any` |  |
/// | `y` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(condition, x, y)` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn r#where<'a>(condition: impl Into<rt::TensorView<'a>>, x: impl Into<rt::TensorView<'a>>, y: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&WHERE,
			&[Some(condition.into()), Some(x.into()), Some(y.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`where()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn where_into<'a>(
	condition: impl Into<rt::TensorView<'a>>,
	x: impl Into<rt::TensorView<'a>>,
	y: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&WHERE, &[Some(condition.into()), Some(x.into()), Some(y.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes each element from `x` where `condition` is true, and else from `y`. See [`where()`].
	pub fn r#where(&mut self, condition: rt::Value, x: rt::Value, y: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&WHERE, &[Some(condition), Some(x), Some(y)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Where`, for graphs and registries.
pub static WHERE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input condition: bool any\ninput x: T any\ninput y: T any\noutput output: T broadcast(condition, x, y)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"output = if condition { x } else { y };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const condition: usize = 0;
		pub const x: usize = 1;
		pub const y: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::condition);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: output must have the shape of condition, x and y, broadcast together
	v.broadcast(rt::rule(4), tensors::output);
}
/// From where.yaml, line 9: `compute: output = if condition { x } else { y };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Lane> rt::Body for OutputKernel_<T> {
	type Args = (bool, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, x, y): Self::Args) -> T {
		rt::Lane::select(condition, x, y)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 4,
		args: &[1, 2, 3],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<bool>, 0>(&[Bool]),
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
	name: "onnx.Where",
	since: 9,
	summary: "Takes each element from `x` where `condition` is true, and else from `y`.",
	tensors: &[
		Tensor::new("condition", Input, Fixed(Bool), Shape::Any),
		Tensor::new("x", Input, Var(0), Shape::Any),
		Tensor::new("y", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1, 2])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	rules: &[
		Rule(FixedType(0), "condition must be bool"),
		Rule(AllowedType(0), "x, y and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "x, y and output must have the same element type"),
		Rule(RuleKind::Broadcast(3), "output must have the shape of condition, x and y, broadcast together"),
	],
	indices: &[Index("element", Range::Whole(3))],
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
			Fixed(Bool),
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
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(2, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Select.of(&[1, 2, 3], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[0], 0), 4, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, WHERE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2], &[Int(1), Int(0)])), (1, (&[2], &[Int(1), Int(2)])), (2, (&[], &[Int(9)])), (3, (&[2], &[Int(1), Int(9)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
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
