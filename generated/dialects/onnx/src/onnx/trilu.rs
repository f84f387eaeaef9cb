// Generated from spec/onnx/trilu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Keeps one triangle of each matrix, and zeroes the rest.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..B, R, C]` |  |
/// | `k` | optional input | i64 | `any` | How far above the main diagonal the triangle's edge is; by default, 0. |
/// | `output` | output | T | `[..B, R, C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `upper` | bool | true |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn trilu<'a>(input: impl Into<rt::TensorView<'a>>, options: TriluOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&TRILU,
			&[Some(input.into()), options.k],
			&[],
			&[Some(options.upper.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`trilu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn trilu_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: TriluOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&TRILU, &[Some(input.into()), options.k], &[], &[Some(options.upper.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Keeps one triangle of each matrix, and zeroes the rest. See [`trilu()`].
	pub fn trilu(&mut self, input: rt::Value, options: TriluOptions) -> rt::Result<rt::Value> {
		rt::add(
				&TRILU,
				&[Some(input), options.k],
				&[],
				&[Some(options.upper.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Trilu` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct TriluOptions<T = rt::Value> {
	/// How far above the main diagonal the triangle's edge is; by default, 0. Without it, every element is 0.
	pub k: Option<T>,
	/// The attribute `upper`.
	pub upper: bool,
}
impl<T> Default for TriluOptions<T> {
	fn default() -> Self {
		Self { k: None, upper: true }
	}
}
/// The definition of `onnx.Trilu`, for graphs and registries.
pub static TRILU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..B, R, C]\noptional input k: i64 any\noutput output: T [..B, R, C]\nattribute upper: bool (true)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let diagonal = if given(k) { flat(k, 0) } else { 0 };\nlet (element, is_kept) = (input[b, r, c], if upper { c - r >= diagonal } else { c - r <= diagonal });\noutput[b, r, c] = if is_kept { element } else { 0 as T };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const k: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::k);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input and output must be \[..B,R,C\], \[..B,R,C\]
	v.shapes(rt::rule(4));
	/// Rule 5: k must be one number
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[Known::typed(Not, &[v.has(tensors::k)], Bool), Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::k)), Known::int(1)], Bool)],
			Bool,
		),
	);
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Trilu",
	since: 14,
	summary: "Keeps one triangle of each matrix, and zeroes the rest.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("upper", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Size(1)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("k", Input, Fixed(I64), Shape::Any)
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["R", "C"],
	runs: &["B"],
	rules: &[
		Rule(FixedType(1), "k must be i64"),
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..B,R,C], [..B,R,C]"),
		Rule(Where(23), "k must be one number"),
	],
	indices: &[Index("b", Range::Run(0)), Index("r", Range::Below(8)), Index("c", Range::Below(10))],
	nodes: &[
		Node(Expr::Has(1), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Flat(1, 2), Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Select.of(&[0, 3, 4], Fixed(I64)),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[6, 7, 9], 6), None), Var(0)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Sub.of(&[9, 7], Exact),
		Cast.of(&[5], Exact),
		Le.of(&[14, 13], Fixed(Bool)),
		Le.of(&[13, 14], Fixed(Bool)),
		Select.of(&[12, 15, 16], Fixed(Bool)),
		Cast.of(&[2], Var(0)),
		Select.of(&[17, 11, 18], Var(0)),
		Node(Expr::Measure(Measure::Elements, Some(1)), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[20, 21], Fixed(Bool)),
		Or.of(&[1, 22], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[6, 7, 9], 6), 19, None))],
	lines: &[(3, "trilu.yaml:16")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TRILU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[], &[Int(1)])),
				(2, (&[2, 3], &[Int(0), Int(2), Int(3), Int(0), Int(0), Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (2, (&[2, 3], &[Int(1), Int(0), Int(0), Int(4), Int(5), Int(0)]))],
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
	case!(refuses_rule_5 = broken_rule(4));
}
