// Generated from spec/webnn/triangular.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Keeps one triangle of each matrix, and zeroes the rest.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..B, R, C]` |  |
/// | `output` | output | T | `[..B, R, C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `upper` | bool | true |  |
/// | `diagonal` | i32 | 0 | How far above the main diagonal the triangle's edge is. |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..B,R,C\], \[..B,R,C\]
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn triangular<'a>(input: impl Into<rt::TensorView<'a>>, options: TriangularOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&TRIANGULAR,
			&[Some(input.into())],
			&[],
			&[Some(options.upper.into()), Some(options.diagonal.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`triangular()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn triangular_into<'a>(input: impl Into<rt::TensorView<'a>>, options: TriangularOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TRIANGULAR, &[Some(input.into())], &[], &[Some(options.upper.into()), Some(options.diagonal.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Keeps one triangle of each matrix, and zeroes the rest. See [`triangular()`].
	pub fn triangular(&mut self, input: rt::Value, options: TriangularOptions) -> rt::Result<rt::Value> {
		rt::add(
				&TRIANGULAR,
				&[Some(input)],
				&[],
				&[Some(options.upper.into()), Some(options.diagonal.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.triangular` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct TriangularOptions {
	/// The attribute `upper`.
	pub upper: bool,
	/// How far above the main diagonal the triangle's edge is.
	pub diagonal: i32,
}
impl Default for TriangularOptions {
	fn default() -> Self {
		Self { upper: true, diagonal: 0 }
	}
}
/// The definition of `webnn.triangular`, for graphs and registries.
pub static TRIANGULAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..B, R, C]\noutput output: T [..B, R, C]\nattribute upper: bool (true)\nattribute diagonal: i32 (0)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"let (element, is_kept) = (input[b, r, c], if upper { c >= r + diagonal } else { c <= r + diagonal });\noutput[b, r, c] = if is_kept { element } else { 0 };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..B,R,C\], \[..B,R,C\]
	v.shapes(rt::rule(3));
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
/// From triangular.yaml, line 12: `let (element, is_kept) = (input[b, r, c], if upper { c >= r + diagonal } else { c <= r + diagonal });`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, sum): Self::Args) -> bool {
		rt::Lane::le(sum, c)
	}
}
/// From triangular.yaml, line 12: `let (element, is_kept) = (input[b, r, c], if upper { c >= r + diagonal } else { c <= r + diagonal });`
struct Condition2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Condition2Kernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, sum): Self::Args) -> bool {
		rt::Lane::le(c, sum)
	}
}
/// From triangular.yaml, line 13: `output[b, r, c] = if is_kept { element } else { 0 };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, bool);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((element, is_kept): Self::Args) -> T {
		rt::Lane::select(is_kept, element, <T as rt::Lane>::from_i64(0))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 9,
		args: &[3, 8],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 0>(&[I32]), rt::Instance::for_rows::<ConditionKernel_<i32>, 2>(&[I32])]),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 10,
		args: &[3, 8],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Condition2Kernel_<i32>, 0>(&[I32]), rt::Instance::for_rows::<Condition2Kernel_<i32>, 2>(&[I32])]),
	},
	rt::Microkernel {
		name: "output",
		root: 13,
		args: &[5, 11],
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
	name: "webnn.triangular",
	summary: "Keeps one triangle of each matrix, and zeroes the rest.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("upper", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("diagonal", AttributeType::Number(I32), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Size(1)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	sizes: &["R", "C"],
	runs: &["B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..B,R,C], [..B,R,C]"),
		Rule(Where(19), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("b", Range::Run(0)), Index("r", Range::Below(2)), Index("c", Range::Below(4))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[0, 1, 3], 6), None), Var(0)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Add.of(&[1, 7], Exact),
		Le.of(&[8, 3], Fixed(Bool)),
		Le.of(&[3, 8], Fixed(Bool)),
		Select.of(&[6, 9, 10], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[11, 5, 12], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[15, 14], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[14, 17], Fixed(Bool)),
		And.of(&[16, 18], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[0, 1, 3], 6), 13, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TRIANGULAR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[2, 3], &[Int(0), Int(2), Int(3), Int(0), Int(0), Int(6)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[2, 3], &[Int(1), Int(0), Int(0), Int(4), Int(5), Int(0)]))],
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
