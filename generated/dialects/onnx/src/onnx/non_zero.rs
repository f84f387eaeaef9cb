// Generated from spec/onnx/non_zero.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Finds the positions of the elements that are not zero, in row-major order.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | i64 | `[len(In), Found]` | Each column is a position. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn non_zero<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&NON_ZERO, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`non_zero()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn non_zero_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&NON_ZERO, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Finds the positions of the elements that are not zero, in row-major order. See [`non_zero()`].
	pub fn non_zero(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&NON_ZERO, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.NonZero`, for graphs and registries.
pub static NON_ZERO: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: i64 [len(In), Found]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"Found = sum(|n: 0..elements(In)| flat(input, n) as bool as i64);\nlet at = unravel(nth_where(f, |n: 0..elements(In)| flat(input, n) as bool), In);\noutput[r, f] = sum(if axes(len(In)) == r { at } else { 0 });",
	],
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
	v.fixed_type(rt::rule(1), tensors::output);
	v.allowed_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[len(In),Found\]
	v.shapes(rt::rule(3));
	/// Rule 4: the size written `len(In)` must have that value
	v.derive(rt::rule(4), v.of_lists(2));
}
/// From non_zero.yaml, line 13: `Found = sum(|n: 0..elements(In)| flat(input, n) as bool as i64);`
struct OperandKernel_<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Lane, Wide_: rt::Integer> rt::Body for OperandKernel_<T, Wide_> {
	type Args = (T,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(rt::Lane::cast::<bool>(operand))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "operand",
		root: 7,
		args: &[5],
		generics: &[Var(0), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OperandKernel_<bool, i32>, 0>(&[Bool, I32]),
				rt::Instance::of::<OperandKernel_<bool, i64>, 0>(&[Bool, I64]),
				rt::Instance::of::<OperandKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<OperandKernel_<i8, i64>, 0>(&[I8, I64]),
				rt::Instance::of::<OperandKernel_<u8, i32>, 0>(&[U8, I32]),
				rt::Instance::of::<OperandKernel_<u8, i64>, 0>(&[U8, I64]),
				rt::Instance::of::<OperandKernel_<i32, i32>, 0>(&[I32, I32]),
				rt::Instance::of::<OperandKernel_<i32, i64>, 0>(&[I32, I64]),
				rt::Instance::of::<OperandKernel_<i64, i32>, 0>(&[I64, I32]),
				rt::Instance::of::<OperandKernel_<i64, i64>, 0>(&[I64, I64]),
				rt::Instance::of::<OperandKernel_<f32, i32>, 0>(&[F32, I32]),
				rt::Instance::of::<OperandKernel_<f32, i64>, 0>(&[F32, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.NonZero",
	since: 9,
	summary: "Finds the positions of the elements that are not zero, in row-major order.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Fixed(I64), Shape::Dims(&[Dim::Size(1), Dim::Size(0)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["Found", "len(In)"],
	runs: &["In"],
	rules: &[
		Rule(FixedType(1), "output must be i64"),
		Rule(AllowedType(0), "input must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(Shapes, "input and output must be [..In], [len(In),Found]"),
		Rule(Derive(1, 2), "the size written `len(In)` must have that value"),
	],
	indices: &[Index("n", Range::Below(1)), Index("n", Range::Below(1)), Index("f", Range::Below(18)), Index("r", Range::Below(17))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[0], Exact),
		Length.of(&[0], Exact),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Flat(0, 3), Var(0)),
		Cast.of(&[5], Fixed(Bool)),
		Cast.of(&[6], Fixed(I64)),
		Node(Reduce(Reduction::Sum, &[0], 7), Fixed(I64)),
		Cast.of(&[8], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Flat(0, 10), Var(0)),
		Cast.of(&[11], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Expr::Nth(Order::Descending, 1, &[12, 13]), Exact),
		Unravel.of(&[14, 0], Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(1), Exact),
		Node(Size(0), Exact),
		Axes.of(&[2], Exact),
		Eq.of(&[19, 16], Fixed(Bool)),
		Select.of(&[20, 15, 4], Exact),
		Fold(Reduction::Sum).of(&[21], Exact),
		Cast.of(&[22], Fixed(I64)),
	],
	statements: &[Statement::new(&[], Action::Count(0, 9, 1)), Statement::new(&[3, 2], Action::Store(Access::new(1, &[16, 13], 3), 23, None))],
	lines: &[(5, "non_zero.yaml:13"), (8, "non_zero.yaml:13"), (11, "non_zero.yaml:14"), (14, "non_zero.yaml:14")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, NON_ZERO as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool]],
			tensors: &[(0, (&[2, 3], &[Int(0), Int(1), Int(1), Int(1), Int(0), Int(0)])), (1, (&[2, 3], &[Int(0), Int(0), Int(1), Int(1), Int(2), Int(0)]))],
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
