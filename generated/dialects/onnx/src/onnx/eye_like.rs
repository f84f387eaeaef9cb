// Generated from spec/onnx/eye_like.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Makes a matrix of the shape of another, with ones on a diagonal and zeros elsewhere.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[R, C]` |  |
/// | `output` | output | O | `[R, C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `dtype` | undefined, f32, i32, i64, bool or f16 | undefined | By default, the type of `input`. |
/// | `k` | i64 | 0 | How far above the main diagonal the ones are. |
///
/// | I | O |
/// | --- | --- |
/// | bool | bool, i32, i64, f16 or f32 |
/// | i32 | bool, i32, i64, f16 or f32 |
/// | i64 | bool, i32, i64, f16 or f32 |
/// | f16 | bool, i32, i64, f16 or f32 |
/// | f32 | bool, i32, i64, f16 or f32 |
pub fn eye_like<'a>(input: impl Into<rt::TensorView<'a>>, options: EyeLikeOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&EYE_LIKE,
			&[Some(input.into())],
			&[],
			&[Some(options.dtype.into()), Some(options.k.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`eye_like()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn eye_like_into<'a>(input: impl Into<rt::TensorView<'a>>, options: EyeLikeOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&EYE_LIKE, &[Some(input.into())], &[], &[Some(options.dtype.into()), Some(options.k.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Makes a matrix of the shape of another, with ones on a diagonal and zeros elsewhere. See [`eye_like()`].
	pub fn eye_like(&mut self, input: rt::Value, options: EyeLikeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&EYE_LIKE,
				&[Some(input)],
				&[],
				&[Some(options.dtype.into()), Some(options.k.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// By default, the type of `input`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EyeLikeDtype {
	/// `undefined`
	Undefined = 0,
	/// `f32`
	F32 = 1,
	/// `i32`
	I32 = 6,
	/// `i64`
	I64 = 7,
	/// `bool`
	Bool = 9,
	/// `f16`
	F16 = 10,
}
impl From<EyeLikeDtype> for ::oploom::__private::AttributeValue {
	fn from(value: EyeLikeDtype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.EyeLike` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct EyeLikeOptions {
	/// By default, the type of `input`.
	pub dtype: EyeLikeDtype,
	/// How far above the main diagonal the ones are.
	pub k: i64,
}
impl Default for EyeLikeOptions {
	fn default() -> Self {
		Self { dtype: EyeLikeDtype::Undefined, k: 0 }
	}
}
/// The definition of `onnx.EyeLike`, for graphs and registries.
pub static EYE_LIKE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [R, C]\noutput output: O [R, C]\nattribute dtype: undefined, f32, i32, i64, bool or f16 (undefined)\nattribute k: i64 (0)\ntype I: f32, f16, i64, i32 or bool\ntype O: f32, f16, i64, i32 or bool",
		"output[r, c] = (c - r == k) as O;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const I: usize = 0;
		pub const O: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::I);
	v.allowed_type(rt::rule(2), types::O);
	v.implies(rt::rule(3), 0);
	v.implies(rt::rule(4), 1);
	v.implies(rt::rule(5), 2);
	v.implies(rt::rule(6), 3);
	v.implies(rt::rule(7), 4);
	v.implies(rt::rule(8), 5);
	v.implies(rt::rule(9), 6);
	v.implies(rt::rule(10), 7);
	v.implies(rt::rule(11), 8);
	v.implies(rt::rule(12), 9);
	v.infer_types();
	/// Rule 13: input and output must be \[R,C\], \[R,C\]
	v.shapes(rt::rule(13));
}
/// From eye_like.yaml, line 19: `compute: output[r, c] = (c - r == k) as O;`
struct OutputKernel_<Wide_, O>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<O>);
impl<Wide_: rt::Integer, O: rt::Lane> rt::Body for OutputKernel_<Wide_, O> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((r, c, k): Self::Args) -> O {
		rt::Lane::cast::<O>(rt::Lane::eq(rt::Number::sub(c, r), k))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 7,
		args: &[0, 2, 5],
		generics: &[Exact, Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32, bool>, 4>(&[I32, Bool]),
				rt::Instance::for_rows::<OutputKernel_<i32, bool>, 5>(&[I32, Bool]),
				rt::Instance::of::<OutputKernel_<i32, i32>, 4>(&[I32, I32]),
				rt::Instance::for_rows::<OutputKernel_<i32, i32>, 5>(&[I32, I32]),
				rt::Instance::of::<OutputKernel_<i32, i64>, 4>(&[I32, I64]),
				rt::Instance::for_rows::<OutputKernel_<i32, i64>, 5>(&[I32, I64]),
				rt::Instance::of::<OutputKernel_<i32, f32>, 4>(&[I32, F32]),
				rt::Instance::for_rows::<OutputKernel_<i32, f32>, 5>(&[I32, F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.EyeLike",
	since: 9,
	summary: "Makes a matrix of the shape of another, with ones on a diagonal and zeros elsewhere.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("dtype", AttributeType::Enum(&[("undefined", 0), ("f32", 1), ("i32", 6), ("i64", 7), ("bool", 9), ("f16", 10)]), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("k", AttributeType::Number(I64), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "I", allowed: &[F32, F16, I64, I32, Bool] }, TypeVar { name: "O", allowed: &[F32, F16, I64, I32, Bool] }],
	implications: &[
		Implication(&[Condition::Attribute(0, &[1])], 1, &[F32]),
		Implication(&[Condition::Attribute(0, &[6])], 1, &[I32]),
		Implication(&[Condition::Attribute(0, &[7])], 1, &[I64]),
		Implication(&[Condition::Attribute(0, &[9])], 1, &[Bool]),
		Implication(&[Condition::Attribute(0, &[10])], 1, &[F16]),
		Implication(&[Condition::Attribute(0, &[0]), Condition::Type(0, &[F32])], 1, &[F32]),
		Implication(&[Condition::Attribute(0, &[0]), Condition::Type(0, &[F16])], 1, &[F16]),
		Implication(&[Condition::Attribute(0, &[0]), Condition::Type(0, &[I64])], 1, &[I64]),
		Implication(&[Condition::Attribute(0, &[0]), Condition::Type(0, &[I32])], 1, &[I32]),
		Implication(&[Condition::Attribute(0, &[0]), Condition::Type(0, &[Bool])], 1, &[Bool]),
	],
	sizes: &["R", "C"],
	rules: &[
		Rule(AllowedType(0), "input must be f32, f16, i64, i32 or bool"),
		Rule(AllowedType(1), "output must be f32, f16, i64, i32 or bool"),
		Rule(Implies(0), "where dtype is f32, output must be f32"),
		Rule(Implies(1), "where dtype is i32, output must be i32"),
		Rule(Implies(2), "where dtype is i64, output must be i64"),
		Rule(Implies(3), "where dtype is bool, output must be bool"),
		Rule(Implies(4), "where dtype is f16, output must be f16"),
		Rule(Implies(5), "where dtype is undefined and input is f32, output must be f32"),
		Rule(Implies(6), "where dtype is undefined and input is f16, output must be f16"),
		Rule(Implies(7), "where dtype is undefined and input is i64, output must be i64"),
		Rule(Implies(8), "where dtype is undefined and input is i32, output must be i32"),
		Rule(Implies(9), "where dtype is undefined and input is bool, output must be bool"),
		Rule(Shapes, "input and output must be [R,C], [R,C]"),
	],
	indices: &[Index("r", Range::Below(1)), Index("c", Range::Below(3))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Sub.of(&[2, 0], Exact),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[4, 5], Fixed(Bool)),
		Cast.of(&[6], Var(1)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(1, &[0, 2], 3), 7, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, EYE_LIKE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[I32, I32]],
			tensors: &[(0, (&[2, 3], &[Int(5), Int(5), Int(5), Int(5), Int(5), Int(5)])), (1, (&[2, 3], &[Int(0), Int(1), Int(0), Int(0), Int(0), Int(1)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_bool = random(Cpu, &[Bool, Bool]));
	case!(cpu_random_bool_i32 = random(Cpu, &[Bool, I32]));
	case!(cpu_random_bool_i64 = random(Cpu, &[Bool, I64]));
	case!(cpu_random_bool_f16 = random(Cpu, &[Bool, F16]));
	case!(cpu_random_bool_f32 = random(Cpu, &[Bool, F32]));
	case!(cpu_random_i32_bool = random(Cpu, &[I32, Bool]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i32_f16 = random(Cpu, &[I32, F16]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_bool = random(Cpu, &[I64, Bool]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_i64_f16 = random(Cpu, &[I64, F16]));
	case!(cpu_random_i64_f32 = random(Cpu, &[I64, F32]));
	case!(cpu_random_f16_bool = random(Cpu, &[F16, Bool]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_bool = random(Cpu, &[F32, Bool]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_bool = random(Vulkan, &[Bool, Bool]));
	case!(vulkan_random_bool_i32 = random(Vulkan, &[Bool, I32]));
	case!(vulkan_random_bool_i64 = random(Vulkan, &[Bool, I64]));
	case!(vulkan_random_bool_f16 = random(Vulkan, &[Bool, F16]));
	case!(vulkan_random_bool_f32 = random(Vulkan, &[Bool, F32]));
	case!(vulkan_random_i32_bool = random(Vulkan, &[I32, Bool]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i32_f16 = random(Vulkan, &[I32, F16]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_bool = random(Vulkan, &[I64, Bool]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_i64_f16 = random(Vulkan, &[I64, F16]));
	case!(vulkan_random_i64_f32 = random(Vulkan, &[I64, F32]));
	case!(vulkan_random_f16_bool = random(Vulkan, &[F16, Bool]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_bool = random(Vulkan, &[F32, Bool]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
}
