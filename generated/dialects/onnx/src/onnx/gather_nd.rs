// Generated from spec/onnx/gather_nd.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Picks slices by their positions along the first axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `indices` | input | i64 | `[..W, K]` | Positions along K axes. A negative one counts from the end. |
/// | `output` | output | T | `[..W, ..Rest]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `batch_dims` | i64 | 0 | How many axes come before those, in both inputs. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// A run fails if:
///
/// - an index is outside its axis
pub fn gather_nd<'a>(data: impl Into<rt::TensorView<'a>>, indices: impl Into<rt::TensorView<'a>>, options: GatherNdOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&GATHER_ND,
			&[Some(data.into()), Some(indices.into())],
			&[],
			&[Some(options.batch_dims.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gather_nd()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gather_nd_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	options: GatherNdOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&GATHER_ND, &[Some(data.into()), Some(indices.into())], &[], &[Some(options.batch_dims.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Picks slices by their positions along the first axes. See [`gather_nd()`].
	pub fn gather_nd(&mut self, data: rt::Value, indices: rt::Value, options: GatherNdOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GATHER_ND,
				&[Some(data), Some(indices)],
				&[],
				&[Some(options.batch_dims.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.GatherND` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GatherNdOptions {
	/// How many axes come before those, in both inputs.
	pub batch_dims: i64,
}
impl Default for GatherNdOptions {
	fn default() -> Self {
		Self { batch_dims: 0 }
	}
}
/// The definition of `onnx.GatherND`, for graphs and registries.
pub static GATHER_ND: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\ninput indices: i64 [..W, K]\noutput output: T [..W, ..Rest]\nattribute batch_dims: i64 (0)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let (at, Sizes) = (indices[w, axes(K)], In[batch_dims + axes(K)]);\nrequire!(all(is_index(at, Sizes)), \"an index is outside its axis\");\noutput[w, r] = data[[w[batch], index_from_start(at, Sizes), r]];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const indices: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const batch_dims: usize = 0;
	}
	mod sizes {
		pub const K: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::indices);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, indices and output must be \[..In\], \[..W,K\], \[..W,..Rest\]
	v.shapes(rt::rule(4));
	/// Rule 5: data and indices must have the same first batch_dims sizes
	v.check(rt::rule(5), Known::typed(And, &[Known::typed(Le, &[Known::int(0), v.attribute(attributes::batch_dims)], Bool), v.of_lists(42)], Bool));
	/// Rule 6: a position must have no more axes than data has after batch_dims
	v.check(rt::rule(6), Known::typed(Le, &[Known::exact(Add, &[v.attribute(attributes::batch_dims), v.size(sizes::K)]), v.of_lists(8)], Bool));
	/// Rule 7: Rest of output must follow from batch_dims, data and indices
	v.derive_run(rt::rule(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GatherND",
	since: 11,
	summary: "Picks slices by their positions along the first axes.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)], &[Int(1)]],
			..Attribute::new("batch_dims", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("indices", Input, Fixed(I64), Shape::Dims(&[Dim::Run(1, None), Dim::Size(0)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["K"],
	runs: &["In", "W", "Rest"],
	rules: &[
		Rule(FixedType(1), "indices must be i64"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, indices and output must be [..In], [..W,K], [..W,..Rest]"),
		Rule(Where(43), "data and indices must have the same first batch_dims sizes"),
		Rule(Where(44), "a position must have no more axes than data has after batch_dims"),
		Rule(DeriveRun(2, 13), "Rest of output must follow from batch_dims, data and indices"),
	],
	indices: &[Index("w", Range::Run(1)), Index("r", Range::Run(2))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Axes.of(&[0], Exact),
		Node(Expr::Run(0), Exact),
		Node(Size(0), Exact),
		Add.of(&[0, 3], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[4, 5], Exact),
		Add.of(&[6, 5], Exact),
		Length.of(&[2], Exact),
		Sub.of(&[8, 6], Exact),
		Sub.of(&[9, 5], Exact),
		Axes.of(&[10], Exact),
		Add.of(&[7, 11], Exact),
		Pick.of(&[2, 12], Exact),
		Node(Expr::Index(0), Exact),
		Axes.of(&[3], Exact),
		Node(Load(Access::new(1, &[14, 15], 2), None), Fixed(I64)),
		Add.of(&[0, 15], Exact),
		Pick.of(&[2, 17], Exact),
		Neg.of(&[18], Exact),
		Cast.of(&[16], Exact),
		Le.of(&[19, 20], Fixed(Bool)),
		Lt.of(&[20, 18], Fixed(Bool)),
		And.of(&[21, 22], Fixed(Bool)),
		Fold(Reduction::Min).of(&[23], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Pick.of(&[14, 1], Exact),
		Node(Literal(Int(0)), Fixed(I64)),
		Lt.of(&[16, 27], Fixed(Bool)),
		Add.of(&[20, 18], Exact),
		Select.of(&[28, 29, 20], Exact),
		Sub.of(&[18, 5], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[30, 32], Exact),
		Min.of(&[33, 31], Exact),
		Join.of(&[26, 34, 25], Exact),
		Node(Load(Access::new(0, &[35], 0), None), Var(0)),
		Le.of(&[32, 0], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Pick.of(&[38, 1], Exact),
		Pick.of(&[2, 1], Exact),
		Eq.of(&[39, 40], Fixed(Bool)),
		Fold(Reduction::Min).of(&[41], Fixed(Bool)),
		And.of(&[37, 42], Fixed(Bool)),
		Le.of(&[4, 8], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Require(24, Message { pieces: &["an index is outside its axis"], values: &[], rule: None, is_implied: false })),
		Statement::new(&[0, 1], Action::Store(Access::new(2, &[14, 25], 0), 36, None)),
	],
	lines: &[(16, "gather_nd.yaml:21"), (24, "gather_nd.yaml:22"), (36, "gather_nd.yaml:23")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GATHER_ND as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 2], &[Int(1), Int(-1), Int(0), Int(1)])),
				(2, (&[2], &[Int(6), Int(2)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[2, 1], &[Int(2), Int(0)])), (2, (&[2], &[Int(3), Int(4)]))],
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
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
