// Generated from spec/onnx/unique.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Finds the different slices along an axis, with where and how often each occurs.
///
/// NaNs count as equal, and as greater than every number. With `axis`, every pair of slices is compared.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }), Found, ..B]` |  |
/// | `indices` | output | i64 | `[Found]` | Where each first occurs. |
/// | `inverse_indices` | output | i64 | `[K]` | Which of them each slice of `input` is. |
/// | `counts` | output | i64 | `[Found]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | none | Without it, `input` is flattened. |
/// | `sorted` | bool | true | Whether they are in ascending order, and not that in which they first occur. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn unique<'a>(input: impl Into<rt::TensorView<'a>>, options: UniqueOptions) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&UNIQUE,
			&[Some(input.into())],
			&[],
			&[options.axis.map(Into::into), Some(options.sorted.into())],
			&[None, None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, indices, inverse_indices, counts]| (output, indices, inverse_indices, counts))
}
/// As [`unique()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn unique_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: UniqueOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
	indices: impl Into<rt::TensorViewMut<'a>>,
	inverse_indices: impl Into<rt::TensorViewMut<'a>>,
	counts: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&UNIQUE,
		&[Some(input.into())],
		&[],
		&[options.axis.map(Into::into), Some(options.sorted.into())],
		&mut [output.into(), indices.into(), inverse_indices.into(), counts.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Finds the different slices along an axis, with where and how often each occurs. See [`unique()`].
	pub fn unique(&mut self, input: rt::Value, options: UniqueOptions) -> rt::Result<(rt::Value, rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&UNIQUE,
				&[Some(input)],
				&[],
				&[options.axis.map(Into::into), Some(options.sorted.into())],
				&[None, None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, indices, inverse_indices, counts]| (output, indices, inverse_indices, counts))
	}
}
/// What `onnx.Unique` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct UniqueOptions {
	/// Without it, `input` is flattened.
	pub axis: Option<i64>,
	/// Whether they are in ascending order, and not that in which they first occur.
	pub sorted: bool,
}
impl Default for UniqueOptions {
	fn default() -> Self {
		Self { axis: None, sorted: true }
	}
}
/// The definition of `onnx.Unique`, for graphs and registries.
pub static UNIQUE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }), Found, ..B]\noutput indices: i64 [Found]\noutput inverse_indices: i64 [K]\noutput counts: i64 [Found]\nattribute axis: i64 (none)\nattribute sorted: bool (true)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let is_less = |x, y| x < y || (is_nan(y) && !is_nan(x));\n// The first place at which slice `j` is less than slice `k`.\nlet lead = |j, k| min_of(|a: A, b: B| {\n    if is_less(element(a, j, b), element(a, k, b)) { offset([a, b], [A, B]) } else { elements(In) }\n});\nlet value = |j| flat(input, j);\nsmaller[k] = if given(axis) { sum(|j: 0..K| (lead(j, k) < lead(k, j)) as i64) } else { 0 };\norder[k] = if given(axis) { nth_smallest(k, |j| smaller[j]) } else { nth_smallest(k, |j: 0..K| value(j)) };\nlet (prior, this) = (order[max(k - 1, 0)], order[k]);\nis_new[k] = k == 0 || if given(axis) { smaller[prior] < smaller[this] } else { is_less(value(prior), value(this)) };\nis_first[order[k]] = is_new[k];\ngroup[order[k]] = sum_to(k, |j| is_new[j] as i64) - 1;\nFound = sum(|j| is_new[j] as i64);\nindices[f] = if sorted { order[nth_where(f, |j| is_new[j])] } else { nth_where(f, |j| is_first[j]) };\noutput[a, f, b] = element(a, indices[f], b);\nrenamed[group[indices[f]]] = f;\ninverse_indices[k] = renamed[group[k]];\ncounts[inverse_indices[k]] += 1;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
		pub const indices: usize = 2;
		pub const inverse_indices: usize = 3;
		pub const counts: usize = 4;
		pub const smaller: usize = 5;
		pub const order: usize = 6;
		pub const is_new: usize = 7;
		pub const is_first: usize = 8;
		pub const group: usize = 9;
		pub const renamed: usize = 10;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const sorted: usize = 1;
	}
	mod runs {
		pub const In: usize = 0;
		pub const A: usize = 1;
		pub const B: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::indices);
	v.fixed_type(rt::rule(2), tensors::inverse_indices);
	v.fixed_type(rt::rule(3), tensors::counts);
	v.allowed_type(rt::rule(4), types::T);
	v.same_type(rt::rule(5), types::T);
	v.infer_types();
	/// Rule 6: input, output, indices, inverse_indices and counts must be \[..In\], \[..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }),Found,..B\], \[Found\], \[K\], \[Found\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Not, &[v.form_is(attributes::axis, Absent)], Bool),
				Known::exact(
					Select,
					&[
						Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
						Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))]),
						v.attribute(attributes::axis),
					],
				),
				Known::int(0),
			],
		),
	);
	v.shapes(rt::rule(6));
	/// Rule 7: axis must be an axis of input
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::axis, Absent)], Bool)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(Le, &[Known::exact(Neg, &[v.of_lists(5)]), v.attribute(attributes::axis)], Bool),
						Known::typed(Lt, &[v.attribute(attributes::axis), v.of_lists(5)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 8: the shape of inverse_indices must follow from axis and input
	v.derive(rt::rule(8), v.of_lists(16));
	/// Rule 9: A of output must follow from axis and input
	v.derive_run(rt::rule(9));
	/// Rule 10: B of output must follow from axis and input
	v.derive_run(rt::rule(10));
}
/// From unique.yaml, line 22: `let is_less = |x, y| x < y || (is_nan(y) && !is_nan(x));`
struct ConditionKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Lane> rt::Body for ConditionKernel_<T> {
	type Args = (T,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice,): Self::Args) -> bool {
		rt::Bits::not(rt::Lane::ne(choice, choice))
	}
}
/// From unique.yaml, line 22: `let is_less = |x, y| x < y || (is_nan(y) && !is_nan(x));`
struct Condition2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Lane> rt::Body for Condition2Kernel_<T> {
	type Args = (T,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice,): Self::Args) -> bool {
		rt::Bits::not(rt::Lane::ne(choice, choice))
	}
}
/// From unique.yaml, line 22: `let is_less = |x, y| x < y || (is_nan(y) && !is_nan(x));`
struct Condition3Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Lane> rt::Body for Condition3Kernel_<T> {
	type Args = (T, T);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, operand_2): Self::Args) -> bool {
		rt::Bits::or(rt::Lane::lt(operand, operand_2), rt::Bits::and(rt::Lane::ne(operand_2, operand_2), rt::Bits::not(rt::Lane::ne(operand, operand))))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 47,
		args: &[39],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<bool>, 0>(&[Bool]),
				rt::Instance::of::<ConditionKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<ConditionKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<ConditionKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<ConditionKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<ConditionKernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 66,
		args: &[59],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<bool>, 0>(&[Bool]),
				rt::Instance::of::<Condition2Kernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<Condition2Kernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<Condition2Kernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<Condition2Kernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<Condition2Kernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_3",
		root: 104,
		args: &[97, 98],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition3Kernel_<bool>, 0>(&[Bool]),
				rt::Instance::of::<Condition3Kernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<Condition3Kernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<Condition3Kernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<Condition3Kernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<Condition3Kernel_<f32>, 0>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Unique",
	since: 11,
	summary: "Finds the different slices along an axis, with where and how often each occurs.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("sorted", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, Some(29)), Dim::Size(0), Dim::Run(2, None)])),
		Tensor::new("indices", Output, Fixed(I64), Shape::Dims(&[Dim::Size(0)])),
		Tensor::new("inverse_indices", Output, Fixed(I64), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("counts", Output, Fixed(I64), Shape::Dims(&[Dim::Size(0)])),
		Tensor::new("smaller", Local, Fixed(I64), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("order", Local, Fixed(I64), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("is_new", Local, Fixed(Bool), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("is_first", Local, Fixed(Bool), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("group", Local, Fixed(I64), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("renamed", Local, Fixed(I64), Shape::Dims(&[Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["Found", "K"],
	runs: &["In", "A", "B"],
	rules: &[
		Rule(FixedType(2), "indices must be i64"),
		Rule(FixedType(3), "inverse_indices must be i64"),
		Rule(FixedType(4), "counts must be i64"),
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(
			Shapes,
			"input, output, indices, inverse_indices and counts must be [..In], [..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }),Found,..B], [Found], [K], [Found]",
		),
		Rule(Where(152), "axis must be an axis of input"),
		Rule(Derive(1, 16), "the shape of inverse_indices must follow from axis and input"),
		Rule(DeriveRun(1, 15), "A of output must follow from axis and input"),
		Rule(DeriveRun(2, 24), "B of output must follow from axis and input"),
	],
	indices: &[
		Index("k", Range::Below(25)),
		Index("j", Range::Below(25)),
		Index("a", Range::Each(33)),
		Index("b", Range::Each(35)),
		Index("a", Range::Each(33)),
		Index("b", Range::Each(35)),
		Index("j", Range::Below(25)),
		Index("j", Range::Below(25)),
		Index("j", Range::Below(25)),
		Index("j", Range::Below(25)),
		Index("f", Range::Below(120)),
		Index("j", Range::Below(25)),
		Index("j", Range::Below(25)),
		Index("a", Range::Run(1)),
		Index("b", Range::Run(2)),
	],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[4, 6], Fixed(Bool)),
		Add.of(&[4, 5], Exact),
		Select.of(&[7, 8, 4], Exact),
		Fold(Reduction::Product).of(&[3], Exact),
		Join.of(&[10], Exact),
		Select.of(&[1, 3, 11], Exact),
		Select.of(&[1, 9, 6], Exact),
		Axes.of(&[13], Exact),
		Pick.of(&[12, 14], Exact),
		Pick.of(&[12, 13], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[13, 17], Exact),
		Length.of(&[12], Exact),
		Sub.of(&[19, 13], Exact),
		Sub.of(&[20, 17], Exact),
		Axes.of(&[21], Exact),
		Add.of(&[18, 22], Exact),
		Pick.of(&[12, 23], Exact),
		Node(Size(1), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Add.of(&[4, 26], Exact),
		Select.of(&[7, 27, 4], Exact),
		Select.of(&[1, 28, 6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Run(1), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Run(2), Exact),
		Join.of(&[32, 31, 34], Exact),
		Node(Load(Access::new(0, &[36], 0), None), Var(0)),
		Node(Expr::Flat(0, 31), Var(0)),
		Select.of(&[1, 37, 38], Var(0)),
		Join.of(&[32, 30, 34], Exact),
		Node(Load(Access::new(0, &[40], 0), None), Var(0)),
		Node(Expr::Flat(0, 30), Var(0)),
		Select.of(&[1, 41, 42], Var(0)),
		Lt.of(&[39, 43], Fixed(Bool)),
		Ne.of(&[43, 43], Fixed(Bool)),
		Ne.of(&[39, 39], Fixed(Bool)),
		Not.of(&[46], Fixed(Bool)),
		And.of(&[45, 47], Fixed(Bool)),
		Or.of(&[44, 48], Fixed(Bool)),
		Join.of(&[32, 34], Exact),
		Join.of(&[33, 35], Exact),
		Offset.of(&[50, 51], Exact),
		Select.of(&[49, 52, 10], Exact),
		Node(Reduce(Reduction::Min, &[2, 3], 53), Exact),
		Node(Expr::Index(4), Exact),
		Node(Expr::Index(5), Exact),
		Join.of(&[55, 30, 56], Exact),
		Node(Load(Access::new(0, &[57], 0), None), Var(0)),
		Select.of(&[1, 58, 42], Var(0)),
		Join.of(&[55, 31, 56], Exact),
		Node(Load(Access::new(0, &[60], 0), None), Var(0)),
		Select.of(&[1, 61, 38], Var(0)),
		Lt.of(&[59, 62], Fixed(Bool)),
		Ne.of(&[62, 62], Fixed(Bool)),
		Ne.of(&[59, 59], Fixed(Bool)),
		Not.of(&[65], Fixed(Bool)),
		And.of(&[64, 66], Fixed(Bool)),
		Or.of(&[63, 67], Fixed(Bool)),
		Join.of(&[55, 56], Exact),
		Offset.of(&[69, 51], Exact),
		Select.of(&[68, 70, 10], Exact),
		Node(Reduce(Reduction::Min, &[4, 5], 71), Exact),
		Lt.of(&[54, 72], Fixed(Bool)),
		Cast.of(&[73], Fixed(I64)),
		Node(Reduce(Reduction::Sum, &[1], 74), Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Select.of(&[1, 75, 76], Fixed(I64)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(5, &[78], 1), None), Fixed(I64)),
		Node(Expr::Nth(Order::Ascending, 6, &[79, 30]), Exact),
		Node(Expr::Index(7), Exact),
		Node(Expr::Flat(0, 81), Var(0)),
		Node(Expr::Nth(Order::Ascending, 7, &[82, 30]), Exact),
		Select.of(&[1, 80, 83], Exact),
		Cast.of(&[84], Fixed(I64)),
		Sub.of(&[30, 17], Exact),
		Max.of(&[86, 6], Exact),
		Node(Load(Access::new(6, &[87], 1), None), Fixed(I64)),
		Node(Load(Access::new(6, &[30], 1), None), Fixed(I64)),
		Eq.of(&[30, 6], Fixed(Bool)),
		Not.of(&[90], Fixed(Bool)),
		Cast.of(&[88], Exact),
		Node(Load(Access::new(5, &[92], 1), Some(91)), Fixed(I64)),
		Cast.of(&[89], Exact),
		Node(Load(Access::new(5, &[94], 1), Some(91)), Fixed(I64)),
		Lt.of(&[93, 95], Fixed(Bool)),
		Node(Expr::Flat(0, 92), Var(0)),
		Node(Expr::Flat(0, 94), Var(0)),
		Lt.of(&[97, 98], Fixed(Bool)),
		Ne.of(&[98, 98], Fixed(Bool)),
		Ne.of(&[97, 97], Fixed(Bool)),
		Not.of(&[101], Fixed(Bool)),
		And.of(&[100, 102], Fixed(Bool)),
		Or.of(&[99, 103], Fixed(Bool)),
		Select.of(&[1, 96, 104], Fixed(Bool)),
		Or.of(&[90, 105], Fixed(Bool)),
		Node(Load(Access::new(7, &[30], 1), None), Fixed(Bool)),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(7, &[108], 1), None), Fixed(Bool)),
		Cast.of(&[109], Fixed(I64)),
		Node(Expr::SumTo(8, &[110, 30]), Fixed(I64)),
		Node(Literal(Int(1)), Fixed(I64)),
		Sub.of(&[111, 112], Fixed(I64)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(7, &[114], 1), None), Fixed(Bool)),
		Cast.of(&[115], Fixed(I64)),
		Node(Reduce(Reduction::Sum, &[9], 116), Fixed(I64)),
		Cast.of(&[117], Exact),
		Node(Expr::Index(10), Exact),
		Node(Size(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Expr::Index(11), Exact),
		Node(Load(Access::new(7, &[122], 1), None), Fixed(Bool)),
		Node(Expr::Nth(Order::Descending, 11, &[123, 119]), Exact),
		Node(Load(Access::new(6, &[124], 1), None), Fixed(I64)),
		Node(Expr::Index(12), Exact),
		Node(Load(Access::new(8, &[126], 1), None), Fixed(Bool)),
		Node(Expr::Nth(Order::Descending, 12, &[127, 119]), Exact),
		Cast.of(&[125], Exact),
		Select.of(&[121, 129, 128], Exact),
		Cast.of(&[130], Fixed(I64)),
		Node(Expr::Index(13), Exact),
		Node(Expr::Index(14), Exact),
		Node(Load(Access::new(2, &[119], 1), None), Fixed(I64)),
		Cast.of(&[134], Exact),
		Join.of(&[132, 135, 133], Exact),
		Node(Load(Access::new(0, &[136], 0), None), Var(0)),
		Node(Expr::Flat(0, 135), Var(0)),
		Select.of(&[1, 137, 138], Var(0)),
		Node(Load(Access::new(9, &[135], 1), None), Fixed(I64)),
		Cast.of(&[140], Exact),
		Cast.of(&[119], Fixed(I64)),
		Node(Load(Access::new(9, &[30], 1), None), Fixed(I64)),
		Cast.of(&[143], Exact),
		Node(Load(Access::new(10, &[144], 1), None), Fixed(I64)),
		Node(Load(Access::new(3, &[30], 1), None), Fixed(I64)),
		Cast.of(&[146], Exact),
		Neg.of(&[5], Exact),
		Le.of(&[148, 4], Fixed(Bool)),
		Lt.of(&[4, 5], Fixed(Bool)),
		And.of(&[149, 150], Fixed(Bool)),
		Or.of(&[2, 151], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(5, &[30], 1), 77, None)),
		Statement::new(&[0], Action::Store(Access::new(6, &[30], 1), 85, None)),
		Statement::new(&[0], Action::Store(Access::new(7, &[30], 1), 106, None)),
		Statement::new(&[0], Action::Store(Access::new(8, &[94], 1), 107, None)),
		Statement::new(&[0], Action::Store(Access::new(9, &[94], 1), 113, None)),
		Statement::new(&[], Action::Count(0, 118, 25)),
		Statement::new(&[10], Action::Store(Access::new(2, &[119], 1), 131, None)),
		Statement::new(&[13, 10, 14], Action::Store(Access::new(1, &[132, 119, 133], 2), 139, None)),
		Statement::new(&[10], Action::Store(Access::new(10, &[141], 1), 142, None)),
		Statement::new(&[0], Action::Store(Access::new(3, &[30], 1), 145, None)),
		Statement::new(&[0], Action::Store(Access::new(4, &[147], 1), 112, Some(Reduction::Sum))),
	],
	lines: &[
		(37, "_shared.yaml:272"),
		(38, "_shared.yaml:272"),
		(41, "_shared.yaml:272"),
		(42, "_shared.yaml:272"),
		(54, "unique.yaml:24"),
		(58, "_shared.yaml:272"),
		(61, "_shared.yaml:272"),
		(72, "unique.yaml:24"),
		(75, "unique.yaml:28"),
		(80, "unique.yaml:29"),
		(82, "unique.yaml:27"),
		(83, "unique.yaml:29"),
		(88, "unique.yaml:30"),
		(93, "unique.yaml:31"),
		(95, "unique.yaml:31"),
		(97, "unique.yaml:27"),
		(98, "unique.yaml:27"),
		(111, "unique.yaml:33"),
		(117, "unique.yaml:34"),
		(124, "unique.yaml:35"),
		(125, "unique.yaml:35"),
		(128, "unique.yaml:35"),
		(137, "_shared.yaml:272"),
		(138, "_shared.yaml:272"),
		(140, "unique.yaml:37"),
		(145, "unique.yaml:38"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, UNIQUE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[5], &[Int(2), Int(1), Int(1), Int(3), Int(2)])),
				(1, (&[3], &[Int(2), Int(1), Int(3)])),
				(2, (&[3], &[Int(0), Int(1), Int(3)])),
				(3, (&[5], &[Int(0), Int(1), Int(1), Int(2), Int(0)])),
				(4, (&[3], &[Int(2), Int(2), Int(1)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[4, 2], &[Int(1), Int(5), Int(1), Int(2), Int(1), Int(5), Int(0), Int(9)])),
				(1, (&[3, 2], &[Int(0), Int(9), Int(1), Int(2), Int(1), Int(5)])),
				(2, (&[3], &[Int(3), Int(1), Int(0)])),
				(3, (&[4], &[Int(2), Int(1), Int(2), Int(0)])),
				(4, (&[3], &[Int(1), Int(1), Int(2)])),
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
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
