// Generated from spec/webnn/maxPool2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the greatest element of each window.
///
/// Padding is not data, and a window that holds nothing else gives 0.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..X(4)]` |  |
/// | `output` | output | T | `[..Y(4)]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `padding` | list of u32 | [0, 0, 0, 0] | Top, bottom, left and right. |
/// | `strides` | list of u32 | [1, 1] |  |
/// | `dilations` | list of u32 | [1, 1] |  |
/// | `windowDimensions` | list of u32 | none | By default, the whole image. |
/// | `layout` | nchw or nhwc | nchw |  |
/// | `outputShapeRounding` | floor or ceil | floor |  |
/// | `outputSizes` | list of u32 | none | The sizes that one of the roundings gives. |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..X(4)\], \[..Y(4)\]
/// 4. the length of padding must be 4
/// 5. the length of strides must be 2
/// 6. the length of dilations must be 2
/// 7. the length of windowDimensions must be 2
/// 8. the length of outputSizes must be 2
/// 9. `all(strides >= 1)` must hold
/// 10. `all(dilations >= 1)` must hold
/// 11. `all(windowDimensions >= 1)` must hold
/// 12. outputSizes must be the sizes rounded down, or rounded up
/// 13. the shape of output must follow from dilations, input, layout, outputShapeRounding, outputSizes, padding, strides and windowDimensions
/// 14. every operand must have from 1 to 2^31 - 1 elements
pub fn max_pool2d<'a>(input: impl Into<rt::TensorView<'a>>, options: MaxPool2dOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAX_POOL2D,
			&[Some(input.into())],
			&[],
			&[
				Some(options.padding.into()),
				Some(options.strides.into()),
				Some(options.dilations.into()),
				options.window_dimensions.map(Into::into),
				Some(options.layout.into()),
				Some(options.output_shape_rounding.into()),
				options.output_sizes.map(Into::into),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`max_pool2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn max_pool2d_into<'a>(input: impl Into<rt::TensorView<'a>>, options: MaxPool2dOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&MAX_POOL2D,
		&[Some(input.into())],
		&[],
		&[
			Some(options.padding.into()),
			Some(options.strides.into()),
			Some(options.dilations.into()),
			options.window_dimensions.map(Into::into),
			Some(options.layout.into()),
			Some(options.output_shape_rounding.into()),
			options.output_sizes.map(Into::into),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the greatest element of each window. See [`max_pool2d()`].
	pub fn max_pool2d(&mut self, input: rt::Value, options: MaxPool2dOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MAX_POOL2D,
				&[Some(input)],
				&[],
				&[
					Some(options.padding.into()),
					Some(options.strides.into()),
					Some(options.dilations.into()),
					options.window_dimensions.map(Into::into),
					Some(options.layout.into()),
					Some(options.output_shape_rounding.into()),
					options.output_sizes.map(Into::into),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.maxPool2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MaxPool2dOptions {
	/// Top, bottom, left and right.
	pub padding: [u32; 4],
	/// The attribute `strides`.
	pub strides: [u32; 2],
	/// The attribute `dilations`.
	pub dilations: [u32; 2],
	/// By default, the whole image.
	pub window_dimensions: Option<[u32; 2]>,
	/// The attribute `layout`.
	pub layout: super::InputLayout,
	/// The attribute `outputShapeRounding`.
	pub output_shape_rounding: super::RoundingType,
	/// The sizes that one of the roundings gives.
	pub output_sizes: Option<[u32; 2]>,
}
impl Default for MaxPool2dOptions {
	fn default() -> Self {
		Self {
			padding: [0, 0, 0, 0],
			strides: [1, 1],
			dilations: [1, 1],
			window_dimensions: None,
			layout: super::InputLayout::Nchw,
			output_shape_rounding: super::RoundingType::Floor,
			output_sizes: None,
		}
	}
}
/// The definition of `webnn.maxPool2d`, for graphs and registries.
pub static MAX_POOL2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..X(4)]\noutput output: T [..Y(4)]\nattribute padding: list of u32 ([0, 0, 0, 0])\nattribute strides: list of u32 ([1, 1])\nattribute dilations: list of u32 ([1, 1])\nattribute windowDimensions: list of u32 (none)\nattribute layout: nchw or nhwc (nchw)\nattribute outputShapeRounding: floor or ceil (floor)\nattribute outputSizes: list of u32 (none)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"let bottom = if is_float(T) { T::NEG_INFINITY } else { T::MIN };\nlet greatest = max_of(|k: Window| tap(y, k, bottom));\noutput[y] = if taps(y) == 0 { 0 } else { greatest };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const padding: usize = 0;
		pub const strides: usize = 1;
		pub const dilations: usize = 2;
		pub const windowDimensions: usize = 3;
		pub const layout: usize = 4;
		pub const outputShapeRounding: usize = 5;
		pub const outputSizes: usize = 6;
	}
	mod runs {
		pub const X: usize = 0;
		pub const Y: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..X(4)\], \[..Y(4)\]
	v.run_length(runs::X, Known::int(4));
	v.run_length(runs::Y, Known::int(4));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of padding must be 4
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(15), Known::int(4)], Bool));
	/// Rule 5: the length of strides must be 2
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(90), Known::int(2)], Bool));
	/// Rule 6: the length of dilations must be 2
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(92), Known::int(2)], Bool));
	/// Rule 7: the length of windowDimensions must be 2
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::windowDimensions, Absent), Known::typed(Eq, &[v.of_lists(94), Known::int(2)], Bool)], Bool));
	/// Rule 8: the length of outputSizes must be 2
	v.check(rt::rule(8), Known::typed(Or, &[v.form_is(attributes::outputSizes, Absent), Known::typed(Eq, &[v.of_lists(97), Known::int(2)], Bool)], Bool));
	/// Rule 9: `all(strides >= 1)` must hold
	v.check(rt::rule(9), v.of_lists(101));
	/// Rule 10: `all(dilations >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(103));
	/// Rule 11: `all(windowDimensions >= 1)` must hold
	v.check(rt::rule(11), v.of_lists(105));
	/// Rule 12: outputSizes must be the sizes rounded down, or rounded up
	v.check(
		rt::rule(12),
		Known::typed(
			Or,
			&[
				Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::outputSizes, Absent)], Bool)], Bool), v.of_lists(107)], Bool),
				v.of_lists(110),
			],
			Bool,
		),
	);
	/// Rule 13: the shape of output must follow from dilations, input, layout, outputShapeRounding, outputSizes, padding, strides and windowDimensions
	v.derive_run(rt::rule(13));
	/// Rule 14: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(14),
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
/// From _shared.yaml, line 205: `let tap = |y, k, outside| lib::padded(|at| input[image(y[0], y[channel], at)], start(y) + k * dilations, In, outside);`
struct ChoiceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ChoiceKernel_<T> {
	type Args = (T, bool, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((bottom, operand, input): Self::Args) -> T {
		rt::Lane::select(operand, input, bottom)
	}
}
/// From maxPool2d.yaml, line 11: `output[y] = if taps(y) == 0 { 0 } else { greatest };`
struct OutputKernel_<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Number, Wide_: rt::Integer> rt::Body for OutputKernel_<T, Wide_> {
	type Args = (T, Wide_);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((greatest, operand): Self::Args) -> T {
		rt::Lane::select(rt::Lane::eq(operand, <Wide_ as rt::Lane>::from_i64(0)), <T as rt::Lane>::from_i64(0), greatest)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 73,
		args: &[55, 66, 72],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i8>, 1>(&[I8]),
				rt::Instance::of::<ChoiceKernel_<u8>, 1>(&[U8]),
				rt::Instance::of::<ChoiceKernel_<i32>, 1>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<i64>, 1>(&[I64]),
				rt::Instance::of::<ChoiceKernel_<f32>, 1>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "output",
		root: 88,
		args: &[74, 85],
		generics: &[Var(0), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<OutputKernel_<i8, i64>, 0>(&[I8, I64]),
				rt::Instance::of::<OutputKernel_<u8, i32>, 0>(&[U8, I32]),
				rt::Instance::of::<OutputKernel_<u8, i64>, 0>(&[U8, I64]),
				rt::Instance::of::<OutputKernel_<i32, i32>, 0>(&[I32, I32]),
				rt::Instance::of::<OutputKernel_<i32, i64>, 0>(&[I32, I64]),
				rt::Instance::of::<OutputKernel_<i64, i32>, 0>(&[I64, I32]),
				rt::Instance::of::<OutputKernel_<i64, i64>, 0>(&[I64, I64]),
				rt::Instance::of::<OutputKernel_<f32, i32>, 0>(&[F32, I32]),
				rt::Instance::of::<OutputKernel_<f32, i64>, 0>(&[F32, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.maxPool2d",
	summary: "Takes the greatest element of each window.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0), Int(0), Int(0), Int(0)]),
			length: Some(51),
			..Attribute::new("padding", AttributeType::List(U32), 0)
		},
		Attribute {
			default: Some(&[Int(1), Int(1)]),
			length: Some(3),
			..Attribute::new("strides", AttributeType::List(U32), 1)
		},
		Attribute {
			default: Some(&[Int(1), Int(1)]),
			length: Some(3),
			..Attribute::new("dilations", AttributeType::List(U32), 2)
		},
		Attribute {
			length: Some(3),
			other_form: Some(Absent),
			..Attribute::new("windowDimensions", AttributeType::List(U32), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Enum(&[("nchw", 0), ("nhwc", 1)]), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			older: Some(Older::Name("roundingType")),
			..Attribute::new("outputShapeRounding", AttributeType::Enum(&[("floor", 0), ("ceil", 1)]), 5)
		},
		Attribute {
			length: Some(3),
			other_form: Some(Absent),
			..Attribute::new("outputSizes", AttributeType::List(U32), 6)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(51))])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, Some(51))])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	runs: &["X", "Y"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..X(4)], [..Y(4)]"),
		Rule(Where(89), "the length of padding must be 4"),
		Rule(Where(91), "the length of strides must be 2"),
		Rule(Where(93), "the length of dilations must be 2"),
		Rule(Where(96), "the length of windowDimensions must be 2"),
		Rule(Where(99), "the length of outputSizes must be 2"),
		Rule(Where(101), "`all(strides >= 1)` must hold"),
		Rule(Where(103), "`all(dilations >= 1)` must hold"),
		Rule(Where(105), "`all(windowDimensions >= 1)` must hold"),
		Rule(Where(111), "outputSizes must be the sizes rounded down, or rounded up"),
		Rule(
			DeriveRun(1, 50),
			"the shape of output must follow from dilations, input, layout, outputShapeRounding, outputSizes, padding, strides and windowDimensions",
		),
		Rule(Where(116), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("k", Range::Each(13)), Index("y", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(4), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Literal(Int(2)), Exact),
		Join.of(&[1, 3], Exact),
		Node(Literal(Int(3)), Exact),
		Join.of(&[3, 5], Exact),
		Select.of(&[2, 4, 6], Exact),
		Node(Expr::Run(0), Exact),
		Pick.of(&[8, 7], Exact),
		Node(Expr::FormIs(3, Absent), Fixed(Bool)),
		Not.of(&[10], Fixed(Bool)),
		Node(Expr::Attribute(3), Exact),
		Select.of(&[11, 12, 9], Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[14], Exact),
		DivFloor.of(&[15, 3], Exact),
		Axes.of(&[16], Exact),
		Mul.of(&[3, 17], Exact),
		Pick.of(&[14, 18], Exact),
		Add.of(&[9, 19], Exact),
		Add.of(&[18, 1], Exact),
		Pick.of(&[14, 21], Exact),
		Add.of(&[20, 22], Exact),
		Sub.of(&[13, 1], Exact),
		Node(Expr::Attribute(2), Exact),
		Mul.of(&[24, 25], Exact),
		Sub.of(&[23, 26], Exact),
		Sub.of(&[27, 1], Exact),
		Node(Expr::Attribute(1), Exact),
		DivFloor.of(&[28, 29], Exact),
		Add.of(&[30, 1], Exact),
		Add.of(&[28, 29], Exact),
		Sub.of(&[32, 1], Exact),
		DivFloor.of(&[33, 29], Exact),
		Add.of(&[34, 1], Exact),
		Node(Expr::FormIs(6, Absent), Fixed(Bool)),
		Not.of(&[36], Fixed(Bool)),
		Not.of(&[37], Fixed(Bool)),
		Node(Expr::Attribute(6), Exact),
		Node(Expr::Attribute(5), Exact),
		Eq.of(&[40, 1], Fixed(Bool)),
		Select.of(&[41, 35, 31], Exact),
		Select.of(&[37, 39, 42], Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[8, 44], Exact),
		Select.of(&[2, 5, 1], Exact),
		Pick.of(&[8, 46], Exact),
		Join.of(&[45, 43, 47], Exact),
		Join.of(&[45, 47, 43], Exact),
		Select.of(&[2, 48, 49], Exact),
		Node(Literal(Int(4)), Exact),
		Node(TypeIs(0, &[F32, F16]), Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Var(0)),
		Node(Lowest, Var(0)),
		Select.of(&[52, 53, 54], Var(0)),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Pick.of(&[57, 7], Exact),
		Mul.of(&[58, 29], Exact),
		Sub.of(&[59, 19], Exact),
		Mul.of(&[56, 25], Exact),
		Add.of(&[60, 61], Exact),
		Le.of(&[44, 62], Fixed(Bool)),
		Lt.of(&[62, 9], Fixed(Bool)),
		And.of(&[63, 64], Fixed(Bool)),
		Fold(Reduction::Min).of(&[65], Fixed(Bool)),
		Pick.of(&[57, 44], Exact),
		Pick.of(&[57, 46], Exact),
		Join.of(&[67, 62, 68], Exact),
		Join.of(&[67, 68, 62], Exact),
		Select.of(&[2, 69, 70], Exact),
		Node(Load(Access::new(0, &[71], 0), Some(66)), Var(0)),
		Select.of(&[66, 72, 55], Var(0)),
		Node(Reduce(Reduction::Max, &[0], 73), Var(0)),
		Sub.of(&[9, 1], Exact),
		Sub.of(&[75, 60], Exact),
		DivFloor.of(&[76, 25], Exact),
		Min.of(&[24, 77], Exact),
		DivFloor.of(&[60, 25], Exact),
		Neg.of(&[79], Exact),
		Max.of(&[80, 44], Exact),
		Sub.of(&[78, 81], Exact),
		Add.of(&[82, 1], Exact),
		Max.of(&[83, 44], Exact),
		Fold(Reduction::Product).of(&[84], Exact),
		Eq.of(&[85, 44], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[86, 87, 74], Var(0)),
		Eq.of(&[15, 51], Fixed(Bool)),
		Length.of(&[29], Exact),
		Eq.of(&[90, 3], Fixed(Bool)),
		Length.of(&[25], Exact),
		Eq.of(&[92, 3], Fixed(Bool)),
		Length.of(&[12], Exact),
		Eq.of(&[94, 3], Fixed(Bool)),
		Or.of(&[10, 95], Fixed(Bool)),
		Length.of(&[39], Exact),
		Eq.of(&[97, 3], Fixed(Bool)),
		Or.of(&[36, 98], Fixed(Bool)),
		Le.of(&[1, 29], Fixed(Bool)),
		Fold(Reduction::Min).of(&[100], Fixed(Bool)),
		Le.of(&[1, 25], Fixed(Bool)),
		Fold(Reduction::Min).of(&[102], Fixed(Bool)),
		Le.of(&[1, 12], Fixed(Bool)),
		Fold(Reduction::Min).of(&[104], Fixed(Bool)),
		Eq.of(&[43, 31], Fixed(Bool)),
		Fold(Reduction::Min).of(&[106], Fixed(Bool)),
		Or.of(&[38, 107], Fixed(Bool)),
		Eq.of(&[43, 35], Fixed(Bool)),
		Fold(Reduction::Min).of(&[109], Fixed(Bool)),
		Or.of(&[108, 110], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[1, 112], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[112, 114], Fixed(Bool)),
		And.of(&[113, 115], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1], Action::Store(Access::new(1, &[57], 0), 88, None))],
	lines: &[(72, "_shared.yaml:205"), (74, "maxPool2d.yaml:10")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAX_POOL2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(1), Int(1)]),
				(Plain, &[Int(1), Int(3)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1), Int(3)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Absent, &[]),
			],
			types: &[&[F32], &[F16], &[I64], &[I32], &[I8]],
			tensors: &[(0, (&[1, 1, 1, 4], &[Int(-2), Int(-1), Int(0), Int(1)])), (1, (&[1, 1, 1, 2], &[Int(-1), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
			],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])), (1, (&[1, 1, 1, 2], &[Int(2), Int(3)]))],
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
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
}
