// Generated from spec/onnx/scatter.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor, with single elements replaced along one axis.
///
/// ScatterElements took its place in opset 11.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `indices` | input | Tind | `[..C(from_start(axis, rank(data))), W, ..D]` | A negative one counts from the end of the axis. |
/// | `updates` | input | T | `[..C, W, ..D]` | Of several that replace one element, the CPU keeps the last and Vulkan any. |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 0 |  |
///
/// | T | Tind |
/// | --- | --- |
/// | bool | i32 or i64 |
/// | i8 | i32 or i64 |
/// | u8 | i32 or i64 |
/// | i16 | i32 or i64 |
/// | u16 | i32 or i64 |
/// | i32 | i32 or i64 |
/// | u32 | i32 or i64 |
/// | i64 | i32 or i64 |
/// | u64 | i32 or i64 |
/// | f16 | i32 or i64 |
/// | bf16 | i32 or i64 |
/// | f32 | i32 or i64 |
///
/// A run fails if:
///
/// - index `value` is outside an axis of size `K`
pub fn scatter<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SCATTER,
			&[Some(data.into()), Some(indices.into()), Some(updates.into())],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`scatter()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SCATTER, &[Some(data.into()), Some(indices.into()), Some(updates.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a tensor, with single elements replaced along one axis. See [`scatter()`].
	pub fn scatter(&mut self, data: rt::Value, indices: rt::Value, updates: rt::Value, options: ScatterOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SCATTER,
				&[Some(data), Some(indices), Some(updates)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Scatter` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ScatterOptions {
	/// The attribute `axis`.
	pub axis: i64,
}
impl Default for ScatterOptions {
	fn default() -> Self {
		Self { axis: 0 }
	}
}
/// The definition of `onnx.Scatter`, for graphs and registries.
pub static SCATTER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\ninput indices: Tind [..C(from_start(axis, rank(data))), W, ..D]\ninput updates: T [..C, W, ..D]\noutput output: T [..A, K, ..B]\nattribute axis: i64 (0)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool\ntype Tind: i32 or i64",
		"output = onnx::ScatterElements(data, indices, updates, axis = axis);",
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
		pub const Tind: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::Tind);
	v.infer_types();
	/// Rule 4: data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.run_length(
		0,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.run_length(
		2,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.shapes(rt::rule(4));
	/// Rule 5: `rank(indices) == rank(data)` must hold
	v.check(rt::rule(5), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::indices)), v.measure(Measure::Rank, Some(tensors::data))], Bool));
	/// Rule 6: indices must be no larger than data, except along the axis
	v.check(rt::rule(6), Known::typed(And, &[v.of_lists(118), v.of_lists(122)], Bool));
	/// Rule 7: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::Is(Int(1).cast(Bool))], Bool),
				Known::typed(
					Le,
					&[
						Known::exact(
							Add,
							&[
								Known::exact(
									Add,
									&[
										Known::int(0),
										Known::exact(
											Select,
											&[
												Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
												Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
												v.attribute(attributes::axis),
											],
										),
									],
								),
								Known::int(1),
							],
						),
						v.of_lists(65),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 8: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.derive_run(rt::rule(8));
	/// Rule 9: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.derive(rt::rule(9), v.of_lists(76));
	/// Rule 10: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.derive_run(rt::rule(10));
	/// Rule 11: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.check(
		rt::rule(11),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::Is(Int(1).cast(Bool))], Bool),
				Known::typed(
					Le,
					&[
						Known::exact(
							Add,
							&[
								Known::exact(
									Add,
									&[
										Known::int(0),
										Known::exact(
											Select,
											&[
												Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
												Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
												v.attribute(attributes::axis),
											],
										),
									],
								),
								Known::int(1),
							],
						),
						v.of_lists(81),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 12: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.derive_run(rt::rule(12));
	/// Rule 13: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.derive(rt::rule(13), v.of_lists(86));
	/// Rule 14: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.derive_run(rt::rule(14));
	/// Rule 15: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.check(
		rt::rule(15),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::Is(Int(1).cast(Bool))], Bool),
				Known::typed(
					Eq,
					&[
						Known::exact(Add, &[Known::exact(Add, &[Known::exact(Add, &[Known::int(0), v.of_lists(92)]), Known::int(1)]), v.of_lists(93)]),
						v.of_lists(91),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 16: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.check(rt::rule(16), Known::typed(Or, &[Known::typed(Not, &[Known::Is(Int(1).cast(Bool))], Bool), v.of_lists(103)], Bool));
	/// Rule 17: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.check(
		rt::rule(17),
		Known::typed(Or, &[Known::typed(Not, &[Known::Is(Int(1).cast(Bool))], Bool), Known::typed(Eq, &[v.size(3), v.of_lists(105)], Bool)], Bool),
	);
	/// Rule 18: in onnx.ScatterElements, data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
	v.check(rt::rule(18), Known::typed(Or, &[Known::typed(Not, &[Known::Is(Int(1).cast(Bool))], Bool), v.of_lists(112)], Bool));
	/// Rule 19: in onnx.ScatterElements, booleans can only be replaced
	v.check(
		rt::rule(19),
		Known::typed(Or, &[Known::typed(Not, &[v.type_is(types::T, &[Bool])], Bool), Known::typed(Eq, &[Known::int(0), Known::int(0)], Bool)], Bool),
	);
	/// Rule 20: in onnx.ScatterElements, `rank(indices) == rank(data)` must hold
	v.check(rt::rule(20), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::indices)), v.measure(Measure::Rank, Some(tensors::data))], Bool));
	/// Rule 21: in onnx.ScatterElements, indices must be no larger than data, except along the axis
	v.check(rt::rule(21), Known::typed(And, &[v.of_lists(58), v.of_lists(62)], Bool));
	/// Rule 22: onnx.ScatterElements's output must be broadcastable to output
	v.broadcasts_to(rt::rule(22), 4, tensors::output);
}
/// From scatter.yaml, line 7: `compute: output = onnx::ScatterElements(data, indices, updates, axis = axis);`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, neg, indices): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(neg, indices), rt::Lane::lt(indices, k))
	}
}
/// From scatter.yaml, line 7: `compute: output = onnx::ScatterElements(data, indices, updates, axis = axis);`
struct MinKernel_<Tind, Wide_>(::core::marker::PhantomData<Tind>, ::core::marker::PhantomData<Wide_>);
impl<Tind: rt::Integer, Wide_: rt::Integer> rt::Body for MinKernel_<Tind, Wide_> {
	type Args = (Tind, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((indices, k, indices_2, difference): Self::Args) -> Wide_ {
		rt::Lane::min(
			rt::Lane::max(
				rt::Lane::select(rt::Lane::lt(indices, <Tind as rt::Lane>::from_i64(0)), rt::Number::add(indices_2, k), indices_2),
				<Wide_ as rt::Lane>::from_i64(0),
			),
			difference,
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 19,
		args: &[14, 15, 16],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64])]),
	},
	rt::Microkernel {
		name: "min",
		root: 26,
		args: &[12, 14, 16, 24],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<MinKernel_<i32, i32>, 10>(&[I32, I32]),
				rt::Instance::of::<MinKernel_<i32, i64>, 10>(&[I32, I64]),
				rt::Instance::of::<MinKernel_<i64, i32>, 10>(&[I64, I32]),
				rt::Instance::of::<MinKernel_<i64, i64>, 10>(&[I64, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Scatter",
	since: 9,
	summary: "Copies a tensor, with single elements replaced along one axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(2, Some(5)), Dim::Size(1), Dim::Run(3, None)])),
		Tensor::new("updates", Input, Var(0), Shape::Dims(&[Dim::Run(2, None), Dim::Size(1), Dim::Run(3, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("onnx.ScatterElements's output", Local, Var(0), Shape::Dims(&[Dim::Run(4, None), Dim::Size(2), Dim::Run(5, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }, TypeVar { name: "Tind", allowed: &[I32, I64] }],
	sizes: &["K", "W", "K", "W"],
	runs: &["A", "B", "C", "D", "A", "B", "C", "D"],
	rules: &[
		Rule(AllowedType(0), "data, updates and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data, updates and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(
			Shapes,
			"data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(Where(54), "`rank(indices) == rank(data)` must hold"),
		Rule(Where(123), "indices must be no larger than data, except along the axis"),
		Rule(
			Where(71),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			DeriveRun(4, 75),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Derive(2, 76),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			DeriveRun(5, 79),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Where(83),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			DeriveRun(6, 85),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Derive(3, 86),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			DeriveRun(7, 89),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Where(98),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Where(104),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Where(107),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(
			Where(113),
			"in onnx.ScatterElements, data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(RuleKind::Unsupported(52), "in onnx.ScatterElements, booleans can only be replaced"),
		Rule(Where(54), "in onnx.ScatterElements, `rank(indices) == rank(data)` must hold"),
		Rule(Where(63), "in onnx.ScatterElements, indices must be no larger than data, except along the axis"),
		Rule(BroadcastsTo(4, 3), "onnx.ScatterElements's output must be broadcastable to output"),
	],
	inherited_rules: &[6, 10, 14, 15, 16, 17, 18, 19, 20, 21],
	indices: &[
		Index("element", Range::Whole(3)),
		Index("c", Range::Run(6)),
		Index("w", Range::Below(9)),
		Index("d", Range::Run(7)),
		Index("a", Range::Run(4)),
		Index("k", Range::Below(14)),
		Index("b", Range::Run(5)),
	],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(3), Exact),
		Node(Literal(Int(0)), Var(1)),
		Node(Load(Access::new(1, &[7, 8, 10], 2), None), Var(1)),
		Node(Load(Access::new(2, &[7, 8, 10], 2), None), Var(0)),
		Node(Size(2), Exact),
		Neg.of(&[14], Exact),
		Cast.of(&[12], Exact),
		Le.of(&[15, 16], Fixed(Bool)),
		Lt.of(&[16, 14], Fixed(Bool)),
		And.of(&[17, 18], Fixed(Bool)),
		Lt.of(&[12, 11], Fixed(Bool)),
		Add.of(&[16, 14], Exact),
		Select.of(&[20, 21, 16], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[14, 23], Exact),
		Max.of(&[22, 2], Exact),
		Min.of(&[25, 24], Exact),
		Node(Expr::Index(4), Exact),
		Node(Expr::Index(5), Exact),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(0, &[27, 28, 29], 2), None), Var(0)),
		Node(TypeIs(0, &[Bool]), Fixed(Bool)),
		Not.of(&[31], Fixed(Bool)),
		Eq.of(&[2, 2], Fixed(Bool)),
		Or.of(&[31, 33], Fixed(Bool)),
		Add.of(&[7, 2], Exact),
		Add.of(&[10, 2], Exact),
		Not.of(&[34], Fixed(Bool)),
		Eq.of(&[2, 23], Fixed(Bool)),
		And.of(&[37, 38], Fixed(Bool)),
		Not.of(&[38], Fixed(Bool)),
		And.of(&[37, 40], Fixed(Bool)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[2, 42], Fixed(Bool)),
		And.of(&[41, 43], Fixed(Bool)),
		Not.of(&[43], Fixed(Bool)),
		And.of(&[41, 45], Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[2, 47], Fixed(Bool)),
		And.of(&[46, 48], Fixed(Bool)),
		Not.of(&[48], Fixed(Bool)),
		And.of(&[46, 50], Fixed(Bool)),
		Or.of(&[32, 33], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[53, 1], Fixed(Bool)),
		Node(Expr::Run(6), Exact),
		Node(Expr::Run(4), Exact),
		Le.of(&[55, 56], Fixed(Bool)),
		Fold(Reduction::Min).of(&[57], Fixed(Bool)),
		Node(Expr::Run(7), Exact),
		Node(Expr::Run(5), Exact),
		Le.of(&[59, 60], Fixed(Bool)),
		Fold(Reduction::Min).of(&[61], Fixed(Bool)),
		And.of(&[58, 62], Fixed(Bool)),
		Node(Expr::Shape(0), Exact),
		Length.of(&[64], Exact),
		Add.of(&[2, 5], Exact),
		Add.of(&[66, 23], Exact),
		Le.of(&[67, 65], Fixed(Bool)),
		Node(Literal(Int(1)), Fixed(Bool)),
		Not.of(&[69], Fixed(Bool)),
		Or.of(&[70, 68], Fixed(Bool)),
		Sub.of(&[65, 67], Exact),
		Axes.of(&[5], Exact),
		Add.of(&[73, 2], Exact),
		Pick.of(&[64, 74], Exact),
		Pick.of(&[64, 66], Exact),
		Axes.of(&[72], Exact),
		Add.of(&[77, 67], Exact),
		Pick.of(&[64, 78], Exact),
		Node(Expr::Shape(1), Exact),
		Length.of(&[80], Exact),
		Le.of(&[67, 81], Fixed(Bool)),
		Or.of(&[70, 82], Fixed(Bool)),
		Sub.of(&[81, 67], Exact),
		Pick.of(&[80, 74], Exact),
		Pick.of(&[80, 66], Exact),
		Axes.of(&[84], Exact),
		Add.of(&[87, 67], Exact),
		Pick.of(&[80, 88], Exact),
		Node(Expr::Shape(2), Exact),
		Length.of(&[90], Exact),
		Length.of(&[55], Exact),
		Length.of(&[59], Exact),
		Add.of(&[2, 92], Exact),
		Add.of(&[94, 23], Exact),
		Add.of(&[95, 93], Exact),
		Eq.of(&[96, 91], Fixed(Bool)),
		Or.of(&[70, 97], Fixed(Bool)),
		Axes.of(&[92], Exact),
		Add.of(&[99, 2], Exact),
		Pick.of(&[90, 100], Exact),
		Eq.of(&[55, 101], Fixed(Bool)),
		Fold(Reduction::Min).of(&[102], Fixed(Bool)),
		Or.of(&[70, 103], Fixed(Bool)),
		Pick.of(&[90, 94], Exact),
		Eq.of(&[9, 105], Fixed(Bool)),
		Or.of(&[70, 106], Fixed(Bool)),
		Axes.of(&[93], Exact),
		Add.of(&[108, 95], Exact),
		Pick.of(&[90, 109], Exact),
		Eq.of(&[59, 110], Fixed(Bool)),
		Fold(Reduction::Min).of(&[111], Fixed(Bool)),
		Or.of(&[70, 112], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(4, &[6], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(0), Exact),
		Le.of(&[115, 116], Fixed(Bool)),
		Fold(Reduction::Min).of(&[117], Fixed(Bool)),
		Node(Expr::Run(3), Exact),
		Node(Expr::Run(1), Exact),
		Le.of(&[119, 120], Fixed(Bool)),
		Fold(Reduction::Min).of(&[121], Fixed(Bool)),
		And.of(&[118, 122], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[1, 2, 3],
			Action::Require(19, Message { pieces: &["index ", " is outside an axis of size ", ""], values: &[12, 14], rule: None, is_implied: true }),
		),
		Statement::new(&[4, 5, 6], Action::Store(Access::new(4, &[27, 28, 29], 2), 30, None)),
		Statement {
			when: Some(34),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(4, &[35, 26, 36], 2), 13, None))
		},
		Statement {
			when: Some(39),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(4, &[35, 26, 36], 2), 13, Some(Reduction::Sum)))
		},
		Statement {
			when: Some(44),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(4, &[35, 26, 36], 2), 13, Some(Reduction::Product)))
		},
		Statement {
			when: Some(49),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(4, &[35, 26, 36], 2), 13, Some(Reduction::Max)))
		},
		Statement {
			when: Some(51),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(4, &[35, 26, 36], 2), 13, Some(Reduction::Min)))
		},
		Statement::new(&[0], Action::Store(Access::new(3, &[6], 0), 114, None)),
	],
	lines: &[
		(19, "scatter.yaml:7"),
		(26, "scatter.yaml:7"),
		(27, "scatter.yaml:7"),
		(28, "scatter.yaml:7"),
		(29, "scatter.yaml:7"),
		(35, "scatter.yaml:7"),
		(36, "scatter.yaml:7"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SCATTER as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[
				&[F32, I32],
				&[F32, I64],
				&[F16, I32],
				&[F16, I64],
				&[BF16, I32],
				&[BF16, I64],
				&[I64, I32],
				&[I64, I64],
				&[U64, I32],
				&[U64, I64],
				&[I32, I32],
				&[I32, I64],
				&[U32, I32],
				&[U32, I64],
				&[I16, I32],
				&[I16, I64],
				&[U16, I32],
				&[U16, I64],
				&[I8, I32],
				&[I8, I64],
				&[U8, I32],
				&[U8, I64],
			],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 1], &[Int(-1), Int(0)])),
				(2, (&[2, 1], &[Int(8), Int(9)])),
				(3, (&[2, 3], &[Int(1), Int(2), Int(8), Int(9), Int(5), Int(6)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I16, I32],
		&[I16, I64],
		&[U16, I32],
		&[U16, I64],
		&[U32, I32],
		&[U32, I64],
		&[U64, I32],
		&[U64, I64],
		&[BF16, I32],
		&[BF16, I64],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_i32 = random(Cpu, &[Bool, I32]));
	case!(cpu_random_bool_i64 = random(Cpu, &[Bool, I64]));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_i32 = random(Vulkan, &[Bool, I32]));
	case!(vulkan_random_bool_i64 = random(Vulkan, &[Bool, I64]));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
