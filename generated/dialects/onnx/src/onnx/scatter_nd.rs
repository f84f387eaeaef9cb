// Generated from spec/onnx/scatter_nd.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor, with slices updated by their positions along the first axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `indices` | input | i64 | `[..W, K]` | Positions along the first K axes. A negative one counts from the end. |
/// | `updates` | input | T | `[..W, ..Rest]` | Of several that replace one slice, the CPU keeps the last and Vulkan any. |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `reduction` | none, add, mul, max or min | none | How an update is combined with what is there. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// A run fails if:
///
/// - an index is outside its axis
pub fn scatter_nd<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterNdOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SCATTER_ND,
			&[Some(data.into()), Some(indices.into()), Some(updates.into())],
			&[],
			&[Some(options.reduction.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`scatter_nd()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_nd_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterNdOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SCATTER_ND, &[Some(data.into()), Some(indices.into()), Some(updates.into())], &[], &[Some(options.reduction.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a tensor, with slices updated by their positions along the first axes. See [`scatter_nd()`].
	pub fn scatter_nd(&mut self, data: rt::Value, indices: rt::Value, updates: rt::Value, options: ScatterNdOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SCATTER_ND,
				&[Some(data), Some(indices), Some(updates)],
				&[],
				&[Some(options.reduction.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.ScatterND` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ScatterNdOptions {
	/// How an update is combined with what is there.
	pub reduction: super::ScatterReduction,
}
impl Default for ScatterNdOptions {
	fn default() -> Self {
		Self { reduction: super::ScatterReduction::None }
	}
}
/// The definition of `onnx.ScatterND`, for graphs and registries.
pub static SCATTER_ND: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\ninput indices: i64 [..W, K]\ninput updates: T [..W, ..Rest]\noutput output: T [..In]\nattribute reduction: none, add, mul, max or min (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let (written, Sizes) = (indices[w, axes(K)], In[axes(K)]);\nrequire!(all(is_index(written, Sizes)), \"an index is outside its axis\");\nlet (at, update) = ([index_from_start(written, Sizes), r], updates[w, r]);\noutput[i] = data[i];\nif T == bool || reduction == none {\n    output[at] = update;\n} else if reduction == add {\n    output[at] += update;\n} else if reduction == mul {\n    output[at] *= update;\n} else if reduction == ScatterReduction::max {\n    output[at] max= update;\n} else {\n    output[at] min= update;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const indices: usize = 1;
		pub const updates: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const reduction: usize = 0;
	}
	mod sizes {
		pub const K: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::indices);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, indices, updates and output must be \[..In\], \[..W,K\], \[..W,..Rest\], \[..In\]
	v.shapes(rt::rule(4));
	/// Rule 5: booleans can only be replaced
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[Known::typed(Not, &[v.type_is(types::T, &[Bool])], Bool), Known::typed(Eq, &[v.attribute(attributes::reduction), Known::int(0)], Bool)],
			Bool,
		),
	);
	/// Rule 6: a position must have no more axes than data
	v.check(rt::rule(6), Known::typed(Le, &[v.size(sizes::K), v.of_lists(5)], Bool));
	/// Rule 7: Rest of updates must follow from data and indices
	v.derive_run(rt::rule(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ScatterND",
	since: 11,
	summary: "Copies a tensor, with slices updated by their positions along the first axes.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("reduction", AttributeType::Enum(&[("none", 0), ("add", 1), ("mul", 2), ("max", 3), ("min", 4)]), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("indices", Input, Fixed(I64), Shape::Dims(&[Dim::Run(1, None), Dim::Size(0)])),
		Tensor::new("updates", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Run(2, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["K"],
	runs: &["In", "W", "Rest"],
	rules: &[
		Rule(FixedType(1), "indices must be i64"),
		Rule(AllowedType(0), "data, updates and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data, updates and output must have the same element type"),
		Rule(Shapes, "data, indices, updates and output must be [..In], [..W,K], [..W,..Rest], [..In]"),
		Rule(RuleKind::Unsupported(54), "booleans can only be replaced"),
		Rule(Where(55), "a position must have no more axes than data"),
		Rule(DeriveRun(2, 10), "Rest of updates must follow from data and indices"),
	],
	indices: &[Index("w", Range::Run(1)), Index("r", Range::Run(2)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Size(0), Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 2], Exact),
		Add.of(&[3, 2], Exact),
		Length.of(&[0], Exact),
		Sub.of(&[5, 3], Exact),
		Sub.of(&[6, 2], Exact),
		Axes.of(&[7], Exact),
		Add.of(&[4, 8], Exact),
		Pick.of(&[0, 9], Exact),
		Node(Expr::Index(0), Exact),
		Axes.of(&[1], Exact),
		Node(Load(Access::new(1, &[11, 12], 2), None), Fixed(I64)),
		Pick.of(&[0, 12], Exact),
		Neg.of(&[14], Exact),
		Cast.of(&[13], Exact),
		Le.of(&[15, 16], Fixed(Bool)),
		Lt.of(&[16, 14], Fixed(Bool)),
		And.of(&[17, 18], Fixed(Bool)),
		Fold(Reduction::Min).of(&[19], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(I64)),
		Lt.of(&[13, 21], Fixed(Bool)),
		Add.of(&[16, 14], Exact),
		Select.of(&[22, 23, 16], Exact),
		Sub.of(&[14, 2], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[24, 26], Exact),
		Min.of(&[27, 25], Exact),
		Node(Expr::Index(1), Exact),
		Join.of(&[28, 29], Exact),
		Node(Load(Access::new(2, &[11, 29], 0), None), Var(0)),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[32], 0), None), Var(0)),
		Node(TypeIs(0, &[Bool]), Fixed(Bool)),
		Not.of(&[34], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[36, 26], Fixed(Bool)),
		Or.of(&[34, 37], Fixed(Bool)),
		Not.of(&[38], Fixed(Bool)),
		Eq.of(&[36, 2], Fixed(Bool)),
		And.of(&[39, 40], Fixed(Bool)),
		Not.of(&[40], Fixed(Bool)),
		And.of(&[39, 42], Fixed(Bool)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[36, 44], Fixed(Bool)),
		And.of(&[43, 45], Fixed(Bool)),
		Not.of(&[45], Fixed(Bool)),
		And.of(&[43, 47], Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[36, 49], Fixed(Bool)),
		And.of(&[48, 50], Fixed(Bool)),
		Not.of(&[50], Fixed(Bool)),
		And.of(&[48, 52], Fixed(Bool)),
		Or.of(&[35, 37], Fixed(Bool)),
		Le.of(&[1, 5], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Require(20, Message { pieces: &["an index is outside its axis"], values: &[], rule: None, is_implied: false })),
		Statement::new(&[2], Action::Store(Access::new(3, &[32], 0), 33, None)),
		Statement {
			when: Some(38),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[30], 0), 31, None))
		},
		Statement {
			when: Some(41),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[30], 0), 31, Some(Reduction::Sum)))
		},
		Statement {
			when: Some(46),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[30], 0), 31, Some(Reduction::Product)))
		},
		Statement {
			when: Some(51),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[30], 0), 31, Some(Reduction::Max)))
		},
		Statement {
			when: Some(53),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[30], 0), 31, Some(Reduction::Min)))
		},
	],
	lines: &[(13, "scatter_nd.yaml:19"), (20, "scatter_nd.yaml:20"), (30, "scatter_nd.yaml:21")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SCATTER_ND as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 2], &[Int(1), Int(-1), Int(0), Int(0)])),
				(2, (&[2], &[Int(8), Int(9)])),
				(3, (&[2, 3], &[Int(9), Int(2), Int(3), Int(4), Int(5), Int(8)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(3)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(5), Int(3), Int(4)])),
				(1, (&[2, 1], &[Int(0), Int(0)])),
				(2, (&[2, 2], &[Int(7), Int(0), Int(2), Int(2)])),
				(3, (&[2, 2], &[Int(7), Int(5), Int(3), Int(4)])),
			],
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
