// Generated from spec/webnn/convTranspose2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Spreads each pixel over a window of the output, through banks of filters.
///
/// The standard does not ask that `groups` divide the channels of `input`. Those left over are not used.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..X(4)]` |  |
/// | `filter` | input | T | `[..F(4)]` |  |
/// | `bias` | optional input | T | `[OC]` |  |
/// | `output` | output | T | `[..Y(4)]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `padding` | list of u32 | [0, 0, 0, 0] | Top, bottom, left and right. |
/// | `strides` | list of u32 | [1, 1] |  |
/// | `dilations` | list of u32 | [1, 1] |  |
/// | `groups` | u32 | 1 |  |
/// | `inputLayout` | nchw or nhwc | nchw |  |
/// | `outputPadding` | list of u32 | [0, 0] | Rows and columns to add at the end. |
/// | `outputSizes` | list of u32 | none | In place of `outputPadding`. |
/// | `filterLayout` | iohw, hwoi or ohwi | iohw |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, filter, bias and output must be f32 or f16
/// 2. input, filter, bias and output must have the same element type
/// 3. input, filter, bias and output must be \[..X(4)\], \[..F(4)\], \[OC\], \[..Y(4)\]
/// 4. the length of padding must be 4
/// 5. the length of strides must be 2
/// 6. the length of dilations must be 2
/// 7. the length of outputPadding must be 2
/// 8. the length of outputSizes must be 2
/// 9. `all(strides >= 1)` must hold
/// 10. `all(dilations >= 1)` must hold
/// 11. `groups >= 1` must hold
/// 12. the filter must have as many input channels as input has
/// 13. the output may gain less than one stride
/// 14. the shape of bias must follow from filter, filterLayout and groups
/// 15. the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, outputPadding, outputSizes, padding and strides
/// 16. every operand must have from 1 to 2^31 - 1 elements
pub fn conv_transpose2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	filter: impl Into<rt::TensorView<'a>>,
	options: ConvTranspose2dOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONV_TRANSPOSE2D,
			&[Some(input.into()), Some(filter.into()), options.bias],
			&[],
			&[
				Some(options.padding.into()),
				Some(options.strides.into()),
				Some(options.dilations.into()),
				Some(options.groups.into()),
				Some(options.input_layout.into()),
				Some(options.output_padding.into()),
				options.output_sizes.map(Into::into),
				Some(options.filter_layout.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`conv_transpose2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv_transpose2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	filter: impl Into<rt::TensorView<'a>>,
	options: ConvTranspose2dOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CONV_TRANSPOSE2D,
		&[Some(input.into()), Some(filter.into()), options.bias],
		&[],
		&[
			Some(options.padding.into()),
			Some(options.strides.into()),
			Some(options.dilations.into()),
			Some(options.groups.into()),
			Some(options.input_layout.into()),
			Some(options.output_padding.into()),
			options.output_sizes.map(Into::into),
			Some(options.filter_layout.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Spreads each pixel over a window of the output, through banks of filters. See [`conv_transpose2d()`].
	pub fn conv_transpose2d(&mut self, input: rt::Value, filter: rt::Value, options: ConvTranspose2dOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CONV_TRANSPOSE2D,
				&[Some(input), Some(filter), options.bias],
				&[],
				&[
					Some(options.padding.into()),
					Some(options.strides.into()),
					Some(options.dilations.into()),
					Some(options.groups.into()),
					Some(options.input_layout.into()),
					Some(options.output_padding.into()),
					options.output_sizes.map(Into::into),
					Some(options.filter_layout.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `filterLayout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConvTranspose2dFilterLayout {
	/// `iohw`
	Iohw = 0,
	/// `hwoi`
	Hwoi = 1,
	/// `ohwi`
	Ohwi = 2,
}
impl From<ConvTranspose2dFilterLayout> for ::oploom::__private::AttributeValue {
	fn from(value: ConvTranspose2dFilterLayout) -> Self {
		Self::Int(value as i128)
	}
}
/// What `webnn.convTranspose2d` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvTranspose2dOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// Top, bottom, left and right.
	pub padding: [u32; 4],
	/// The attribute `strides`.
	pub strides: [u32; 2],
	/// The attribute `dilations`.
	pub dilations: [u32; 2],
	/// The attribute `groups`.
	pub groups: u32,
	/// The attribute `inputLayout`.
	pub input_layout: super::InputLayout,
	/// Rows and columns to add at the end.
	pub output_padding: [u32; 2],
	/// In place of `outputPadding`.
	pub output_sizes: Option<[u32; 2]>,
	/// The attribute `filterLayout`.
	pub filter_layout: ConvTranspose2dFilterLayout,
}
impl<T> Default for ConvTranspose2dOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			padding: [0, 0, 0, 0],
			strides: [1, 1],
			dilations: [1, 1],
			groups: 1,
			input_layout: super::InputLayout::Nchw,
			output_padding: [0, 0],
			output_sizes: None,
			filter_layout: ConvTranspose2dFilterLayout::Iohw,
		}
	}
}
/// The definition of `webnn.convTranspose2d`, for graphs and registries.
pub static CONV_TRANSPOSE2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..X(4)]\ninput filter: T [..F(4)]\noptional input bias: T [OC]\noutput output: T [..Y(4)]\nattribute padding: list of u32 ([0, 0, 0, 0])\nattribute strides: list of u32 ([1, 1])\nattribute dilations: list of u32 ([1, 1])\nattribute groups: u32 (1)\nattribute inputLayout: nchw or nhwc (nchw)\nattribute outputPadding: list of u32 ([0, 0])\nattribute outputSizes: list of u32 (none)\nattribute filterLayout: iohw, hwoi or ohwi (iohw)\ntype T: f32 or f16",
		"let (n, g, m, o) = results(Out);\nlet channel = |i| g * (IC / groups) + i;\nlet pixel = |at, i| input[image(n, channel(i), at)] as f32;\nlet weight = |k, i| filter[place(m, channel(i), k)] as f32;\nlet total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));\nlet oc = g * (OC / groups) + m;\noutput[image(n, oc, o)] = (total + bias[oc] as f32) as T;",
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
		pub const groups: usize = 3;
		pub const inputLayout: usize = 4;
		pub const outputPadding: usize = 5;
		pub const outputSizes: usize = 6;
		pub const filterLayout: usize = 7;
	}
	mod runs {
		pub const X: usize = 0;
		pub const F: usize = 1;
		pub const Y: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, filter, bias and output must be \[..X(4)\], \[..F(4)\], \[OC\], \[..Y(4)\]
	v.run_length(runs::X, Known::int(4));
	v.run_length(runs::F, Known::int(4));
	v.run_length(runs::Y, Known::int(4));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of padding must be 4
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(36), Known::int(4)], Bool));
	/// Rule 5: the length of strides must be 2
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(123), Known::int(2)], Bool));
	/// Rule 6: the length of dilations must be 2
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(125), Known::int(2)], Bool));
	/// Rule 7: the length of outputPadding must be 2
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(127), Known::int(2)], Bool));
	/// Rule 8: the length of outputSizes must be 2
	v.check(rt::rule(8), Known::typed(Or, &[v.form_is(attributes::outputSizes, Absent), Known::typed(Eq, &[v.of_lists(129), Known::int(2)], Bool)], Bool));
	/// Rule 9: `all(strides >= 1)` must hold
	v.check(rt::rule(9), v.of_lists(133));
	/// Rule 10: `all(dilations >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(135));
	/// Rule 11: `groups >= 1` must hold
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.attribute(attributes::groups)], Bool));
	/// Rule 12: the filter must have as many input channels as input has
	v.check(
		rt::rule(12),
		Known::typed(
			Eq,
			&[
				v.of_lists(139),
				Known::exact(Select, &[Known::typed(Eq, &[v.attribute(attributes::inputLayout), Known::int(1)], Bool), v.of_lists(5), v.of_lists(9)]),
			],
			Bool,
		),
	);
	/// Rule 13: the output may gain less than one stride
	v.check(rt::rule(13), v.of_lists(145));
	/// Rule 14: the shape of bias must follow from filter, filterLayout and groups
	v.derive(rt::rule(14), Known::exact(Mul, &[v.of_lists(53), v.attribute(attributes::groups)]));
	/// Rule 15: the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, outputPadding, outputSizes, padding and strides
	v.derive_run(rt::rule(15));
	/// Rule 16: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(16),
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
/// From convTranspose2d.yaml, line 28: `let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (bool, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, operand_2): Self::Args) -> bool {
		rt::Bits::and(operand, operand_2)
	}
}
/// From convTranspose2d.yaml, line 25: `let channel = |i| g * (IC / groups) + i;`
struct SumKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for SumKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((g, quotient, c): Self::Args) -> Wide_ {
		rt::Number::add(rt::Number::mul(g, quotient), c)
	}
}
/// From convTranspose2d.yaml, line 28: `let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, input): Self::Args) -> f32 {
		rt::Lane::select(condition, rt::Lane::cast::<f32>(input), <f32 as rt::Lane>::from_i64(0))
	}
}
/// From convTranspose2d.yaml, line 27: `let weight = |k, i| filter[place(m, channel(i), k)] as f32;`
struct FilterKernel_;
impl rt::Body for FilterKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((filter,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(filter)
	}
}
/// From convTranspose2d.yaml, line 28: `let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, filter): Self::Args) -> f32 {
		rt::Number::mul(choice, filter)
	}
}
/// From convTranspose2d.yaml, line 29: `let oc = g * (OC / groups) + m;`
struct OcKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OcKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((quotient, g, m): Self::Args) -> Wide_ {
		rt::Number::add(rt::Number::mul(g, quotient), m)
	}
}
/// From convTranspose2d.yaml, line 30: `output[image(n, oc, o)] = (total + bias[oc] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, bias): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::add(total, rt::Lane::cast::<f32>(bias)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "condition", root: 94, args: &[88, 93], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "sum",
		root: 96,
		args: &[77, 80, 82],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_<i32>, 2>(&[I32]), rt::Instance::for_rows::<SumKernel_<i32>, 6>(&[I32])]),
	},
	rt::Microkernel { name: "choice", root: 103, args: &[94, 100], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "filter", root: 110, args: &[109], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<FilterKernel_, 0>(&[])]) },
	rt::Microkernel { name: "product", root: 111, args: &[103, 110], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "oc",
		root: 114,
		args: &[62, 77, 78],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OcKernel_<i32>, 1>(&[I32])]),
	},
	rt::Microkernel { name: "output", root: 121, args: &[112, 118], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.convTranspose2d",
	summary: "Spreads each pixel over a window of the output, through banks of filters.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0), Int(0), Int(0), Int(0)]),
			length: Some(61),
			..Attribute::new("padding", AttributeType::List(U32), 0)
		},
		Attribute {
			default: Some(&[Int(1), Int(1)]),
			length: Some(6),
			..Attribute::new("strides", AttributeType::List(U32), 1)
		},
		Attribute {
			default: Some(&[Int(1), Int(1)]),
			length: Some(6),
			..Attribute::new("dilations", AttributeType::List(U32), 2)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("groups", AttributeType::Number(U32), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("inputLayout", AttributeType::Enum(&[("nchw", 0), ("nhwc", 1)]), 4)
		},
		Attribute {
			default: Some(&[Int(0), Int(0)]),
			length: Some(6),
			..Attribute::new("outputPadding", AttributeType::List(U32), 5)
		},
		Attribute {
			length: Some(6),
			other_form: Some(Absent),
			..Attribute::new("outputSizes", AttributeType::List(U32), 6)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("filterLayout", AttributeType::Enum(&[("iohw", 0), ("hwoi", 1), ("ohwi", 2)]), 7)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(61))])),
		Tensor::new("filter", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(61))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(2, Some(61))])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["OC"],
	runs: &["X", "F", "Y"],
	rules: &[
		Rule(AllowedType(0), "input, filter, bias and output must be f32 or f16"),
		Rule(SameType(0), "input, filter, bias and output must have the same element type"),
		Rule(Shapes, "input, filter, bias and output must be [..X(4)], [..F(4)], [OC], [..Y(4)]"),
		Rule(Where(122), "the length of padding must be 4"),
		Rule(Where(124), "the length of strides must be 2"),
		Rule(Where(126), "the length of dilations must be 2"),
		Rule(Where(128), "the length of outputPadding must be 2"),
		Rule(Where(131), "the length of outputSizes must be 2"),
		Rule(Where(133), "`all(strides >= 1)` must hold"),
		Rule(Where(135), "`all(dilations >= 1)` must hold"),
		Rule(Where(136), "`groups >= 1` must hold"),
		Rule(Where(140), "the filter must have as many input channels as input has"),
		Rule(Where(145), "the output may gain less than one stride"),
		Rule(Derive(0, 55), "the shape of bias must follow from filter, filterLayout and groups"),
		Rule(
			DeriveRun(2, 60),
			"the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, outputPadding, outputSizes, padding and strides",
		),
		Rule(Where(150), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(66)), Index("k", Range::Each(26)), Index("c", Range::Below(80))],
	nodes: &[
		Node(Expr::Attribute(4), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Literal(Int(3)), Exact),
		Pick.of(&[3, 4], Exact),
		Node(Literal(Int(2)), Exact),
		Join.of(&[1, 6], Exact),
		Pick.of(&[3, 7], Exact),
		Pick.of(&[3, 1], Exact),
		Join.of(&[6, 4], Exact),
		Pick.of(&[3, 10], Exact),
		Select.of(&[2, 5, 9], Exact),
		Select.of(&[2, 8, 11], Exact),
		Join.of(&[6, 6], Exact),
		Node(Expr::Attribute(7), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[15, 16], Fixed(Bool)),
		Join.of(&[1, 16, 14], Exact),
		Eq.of(&[15, 1], Fixed(Bool)),
		Join.of(&[14, 16, 1], Exact),
		Join.of(&[16, 14, 1], Exact),
		Select.of(&[19, 20, 21], Exact),
		Select.of(&[17, 18, 22], Exact),
		Node(Expr::Run(1), Exact),
		Eq.of(&[23, 6], Fixed(Bool)),
		Filter.of(&[24, 25], Exact),
		Sub.of(&[13, 1], Exact),
		Node(Expr::Attribute(1), Exact),
		Mul.of(&[27, 28], Exact),
		Sub.of(&[26, 1], Exact),
		Node(Expr::Attribute(2), Exact),
		Mul.of(&[30, 31], Exact),
		Add.of(&[29, 32], Exact),
		Add.of(&[33, 1], Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[35], Exact),
		DivFloor.of(&[36, 6], Exact),
		Axes.of(&[37], Exact),
		Mul.of(&[6, 38], Exact),
		Pick.of(&[35, 39], Exact),
		Sub.of(&[34, 40], Exact),
		Add.of(&[39, 1], Exact),
		Pick.of(&[35, 42], Exact),
		Sub.of(&[41, 43], Exact),
		Node(Expr::FormIs(6, Absent), Fixed(Bool)),
		Not.of(&[45], Fixed(Bool)),
		Node(Expr::Attribute(6), Exact),
		Node(Expr::Attribute(5), Exact),
		Add.of(&[44, 48], Exact),
		Select.of(&[46, 47, 49], Exact),
		Eq.of(&[23, 16], Fixed(Bool)),
		Filter.of(&[24, 51], Exact),
		Fold(Reduction::Sum).of(&[52], Exact),
		Node(Expr::Attribute(3), Exact),
		Mul.of(&[53, 54], Exact),
		Pick.of(&[3, 16], Exact),
		Node(Size(0), Exact),
		Join.of(&[56, 50, 57], Exact),
		Join.of(&[56, 57, 50], Exact),
		Select.of(&[2, 58, 59], Exact),
		Node(Literal(Int(4)), Exact),
		DivFloor.of(&[57, 54], Exact),
		Join.of(&[54, 62], Exact),
		Join.of(&[56, 50, 63], Exact),
		Join.of(&[56, 63, 50], Exact),
		Select.of(&[2, 64, 65], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[67, 16], Exact),
		Pick.of(&[67, 4], Exact),
		Pick.of(&[67, 61], Exact),
		Pick.of(&[67, 7], Exact),
		Pick.of(&[67, 1], Exact),
		Pick.of(&[67, 6], Exact),
		Join.of(&[4, 61], Exact),
		Pick.of(&[67, 74], Exact),
		Select.of(&[2, 68, 68], Exact),
		Select.of(&[2, 69, 72], Exact),
		Select.of(&[2, 70, 73], Exact),
		Select.of(&[2, 71, 75], Exact),
		DivFloor.of(&[12, 54], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[79, 40], Exact),
		Mul.of(&[81, 31], Exact),
		Sub.of(&[83, 84], Exact),
		RemFloor.of(&[85, 28], Exact),
		Eq.of(&[86, 16], Fixed(Bool)),
		Fold(Reduction::Min).of(&[87], Fixed(Bool)),
		DivFloor.of(&[85, 28], Exact),
		Le.of(&[16, 89], Fixed(Bool)),
		Lt.of(&[89, 13], Fixed(Bool)),
		And.of(&[90, 91], Fixed(Bool)),
		Fold(Reduction::Min).of(&[92], Fixed(Bool)),
		And.of(&[88, 93], Fixed(Bool)),
		Mul.of(&[77, 80], Exact),
		Add.of(&[95, 82], Exact),
		Join.of(&[76, 89, 96], Exact),
		Join.of(&[76, 96, 89], Exact),
		Select.of(&[2, 97, 98], Exact),
		Node(Load(Access::new(0, &[99], 0), Some(94)), Var(0)),
		Cast.of(&[100], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[94, 101, 102], Fixed(F32)),
		Join.of(&[96, 78, 81], Exact),
		Join.of(&[81, 78, 96], Exact),
		Join.of(&[78, 81, 96], Exact),
		Select.of(&[19, 105, 106], Exact),
		Select.of(&[17, 104, 107], Exact),
		Node(Load(Access::new(1, &[108], 0), None), Var(0)),
		Cast.of(&[109], Fixed(F32)),
		Mul.of(&[103, 110], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 111), Fixed(F32)),
		Mul.of(&[77, 62], Exact),
		Add.of(&[113, 78], Exact),
		Join.of(&[76, 79, 114], Exact),
		Join.of(&[76, 114, 79], Exact),
		Select.of(&[2, 115, 116], Exact),
		Node(Load(Access::new(2, &[114], 1), None), Var(0)),
		Cast.of(&[118], Fixed(F32)),
		Add.of(&[112, 119], Fixed(F32)),
		Cast.of(&[120], Var(0)),
		Eq.of(&[36, 61], Fixed(Bool)),
		Length.of(&[28], Exact),
		Eq.of(&[123, 6], Fixed(Bool)),
		Length.of(&[31], Exact),
		Eq.of(&[125, 6], Fixed(Bool)),
		Length.of(&[48], Exact),
		Eq.of(&[127, 6], Fixed(Bool)),
		Length.of(&[47], Exact),
		Eq.of(&[129, 6], Fixed(Bool)),
		Or.of(&[45, 130], Fixed(Bool)),
		Le.of(&[1, 28], Fixed(Bool)),
		Fold(Reduction::Min).of(&[132], Fixed(Bool)),
		Le.of(&[1, 31], Fixed(Bool)),
		Fold(Reduction::Min).of(&[134], Fixed(Bool)),
		Le.of(&[1, 54], Fixed(Bool)),
		Eq.of(&[23, 1], Fixed(Bool)),
		Filter.of(&[24, 137], Exact),
		Fold(Reduction::Sum).of(&[138], Exact),
		Eq.of(&[139, 12], Fixed(Bool)),
		Le.of(&[44, 50], Fixed(Bool)),
		Add.of(&[44, 28], Exact),
		Lt.of(&[50, 142], Fixed(Bool)),
		And.of(&[141, 143], Fixed(Bool)),
		Fold(Reduction::Min).of(&[144], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[1, 146], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[146, 148], Fixed(Bool)),
		And.of(&[147, 149], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[117], 0), 121, None))],
	lines: &[
		(100, "convTranspose2d.yaml:26"),
		(109, "convTranspose2d.yaml:27"),
		(112, "convTranspose2d.yaml:28"),
		(117, "_shared.yaml:180"),
		(118, "convTranspose2d.yaml:30"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONV_TRANSPOSE2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0), Int(1)]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
				(1, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(3, (&[1, 1, 1, 6], &[Int(1), Int(2), Int(13), Int(20), Int(30), Int(0)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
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
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
}
