// Generated from spec/webnn/conv2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Slides banks of filters over images, one bank for each group of channels.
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
/// | `filterLayout` | oihw, hwio, ohwi or ihwo | oihw |  |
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
/// 7. `all(strides >= 1)` must hold
/// 8. `all(dilations >= 1)` must hold
/// 9. `groups >= 1` must hold
/// 10. the filter must have as many input channels as a group has
/// 11. the shape of bias must follow from filter and filterLayout
/// 12. `OC % groups == 0` must hold
/// 13. the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, padding and strides
/// 14. every operand must have from 1 to 2^31 - 1 elements
pub fn conv2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	filter: impl Into<rt::TensorView<'a>>,
	options: Conv2dOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONV2D,
			&[Some(input.into()), Some(filter.into()), options.bias],
			&[],
			&[
				Some(options.padding.into()),
				Some(options.strides.into()),
				Some(options.dilations.into()),
				Some(options.groups.into()),
				Some(options.input_layout.into()),
				Some(options.filter_layout.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`conv2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	filter: impl Into<rt::TensorView<'a>>,
	options: Conv2dOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CONV2D,
		&[Some(input.into()), Some(filter.into()), options.bias],
		&[],
		&[
			Some(options.padding.into()),
			Some(options.strides.into()),
			Some(options.dilations.into()),
			Some(options.groups.into()),
			Some(options.input_layout.into()),
			Some(options.filter_layout.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Slides banks of filters over images, one bank for each group of channels. See [`conv2d()`].
	pub fn conv2d(&mut self, input: rt::Value, filter: rt::Value, options: Conv2dOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CONV2D,
				&[Some(input), Some(filter), options.bias],
				&[],
				&[
					Some(options.padding.into()),
					Some(options.strides.into()),
					Some(options.dilations.into()),
					Some(options.groups.into()),
					Some(options.input_layout.into()),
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
pub enum Conv2dFilterLayout {
	/// `oihw`
	Oihw = 0,
	/// `hwio`
	Hwio = 1,
	/// `ohwi`
	Ohwi = 2,
	/// `ihwo`
	Ihwo = 3,
}
impl From<Conv2dFilterLayout> for ::oploom::__private::AttributeValue {
	fn from(value: Conv2dFilterLayout) -> Self {
		Self::Int(value as i128)
	}
}
/// What `webnn.conv2d` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Conv2dOptions<T = rt::Value> {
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
	/// The attribute `filterLayout`.
	pub filter_layout: Conv2dFilterLayout,
}
impl<T> Default for Conv2dOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			padding: [0, 0, 0, 0],
			strides: [1, 1],
			dilations: [1, 1],
			groups: 1,
			input_layout: super::InputLayout::Nchw,
			filter_layout: Conv2dFilterLayout::Oihw,
		}
	}
}
/// The definition of `webnn.conv2d`, for graphs and registries.
pub static CONV2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..X(4)]\ninput filter: T [..F(4)]\noptional input bias: T [OC]\noutput output: T [..Y(4)]\nattribute padding: list of u32 ([0, 0, 0, 0])\nattribute strides: list of u32 ([1, 1])\nattribute dilations: list of u32 ([1, 1])\nattribute groups: u32 (1)\nattribute inputLayout: nchw or nhwc (nchw)\nattribute filterLayout: oihw, hwio, ohwi or ihwo (oihw)\ntype T: f32 or f16",
		"let (n, g, m, o) = results(Out);\nlet oc = g * (OC / groups) + m;\nlet pixel = |at, i| input[image(n, g * Group + i, at)] as f32;\nlet weight = |k, i| filter[place(oc, i, k)] as f32;\nlet total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));\noutput[image(n, oc, o)] = (total + bias[oc] as f32) as T;",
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
		pub const filterLayout: usize = 5;
	}
	mod sizes {
		pub const OC: usize = 0;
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
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(34), Known::int(4)], Bool));
	/// Rule 5: the length of strides must be 2
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(119), Known::int(2)], Bool));
	/// Rule 6: the length of dilations must be 2
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(121), Known::int(2)], Bool));
	/// Rule 7: `all(strides >= 1)` must hold
	v.check(rt::rule(7), v.of_lists(124));
	/// Rule 8: `all(dilations >= 1)` must hold
	v.check(rt::rule(8), v.of_lists(126));
	/// Rule 9: `groups >= 1` must hold
	v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.attribute(attributes::groups)], Bool));
	/// Rule 10: the filter must have as many input channels as a group has
	v.check(
		rt::rule(10),
		Known::typed(
			Eq,
			&[
				Known::exact(Mul, &[v.of_lists(30), v.attribute(attributes::groups)]),
				Known::exact(Select, &[Known::typed(Eq, &[v.attribute(attributes::inputLayout), Known::int(1)], Bool), v.of_lists(5), v.of_lists(9)]),
			],
			Bool,
		),
	);
	/// Rule 11: the shape of bias must follow from filter and filterLayout
	v.derive(rt::rule(11), v.of_lists(53));
	/// Rule 12: `OC % groups == 0` must hold
	v.check(rt::rule(12), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::OC), v.attribute(attributes::groups)]), Known::int(0)], Bool));
	/// Rule 13: the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, padding and strides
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
/// From conv2d.yaml, line 24: `let oc = g * (OC / groups) + m;`
struct OcKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OcKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((quotient, g, m): Self::Args) -> Wide_ {
		rt::Number::add(rt::Number::mul(g, quotient), m)
	}
}
/// From conv2d.yaml, line 25: `let pixel = |at, i| input[image(n, g * Group + i, at)] as f32;`
struct SumKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for SumKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((group, g, c): Self::Args) -> Wide_ {
		rt::Number::add(rt::Number::mul(g, group), c)
	}
}
/// From conv2d.yaml, line 27: `let total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, input): Self::Args) -> f32 {
		rt::Lane::select(operand, rt::Lane::cast::<f32>(input), <f32 as rt::Lane>::from_i64(0))
	}
}
/// From conv2d.yaml, line 26: `let weight = |k, i| filter[place(oc, i, k)] as f32;`
struct FilterKernel_;
impl rt::Body for FilterKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((filter,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(filter)
	}
}
/// From conv2d.yaml, line 27: `let total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, filter): Self::Args) -> f32 {
		rt::Number::mul(choice, filter)
	}
}
/// From conv2d.yaml, line 28: `output[image(n, oc, o)] = (total + bias[oc] as f32) as T;`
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
	rt::Microkernel {
		name: "oc",
		root: 80,
		args: &[61, 76, 77],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OcKernel_<i32>, 1>(&[I32])]),
	},
	rt::Microkernel {
		name: "sum",
		root: 92,
		args: &[30, 76, 82],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<SumKernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel { name: "choice", root: 99, args: &[90, 96], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "filter", root: 108, args: &[107], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<FilterKernel_, 0>(&[])]) },
	rt::Microkernel { name: "product", root: 109, args: &[99, 108], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]) },
	rt::Microkernel { name: "output", root: 117, args: &[110, 114], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.conv2d",
	summary: "Slides banks of filters over images, one bank for each group of channels.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0), Int(0), Int(0), Int(0)]),
			length: Some(59),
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
			default: Some(&[Int(0)]),
			..Attribute::new("filterLayout", AttributeType::Enum(&[("oihw", 0), ("hwio", 1), ("ohwi", 2), ("ihwo", 3)]), 5)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(59))])),
		Tensor::new("filter", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(59))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(2, Some(59))])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["OC"],
	runs: &["X", "F", "Y"],
	rules: &[
		Rule(AllowedType(0), "input, filter, bias and output must be f32 or f16"),
		Rule(SameType(0), "input, filter, bias and output must have the same element type"),
		Rule(Shapes, "input, filter, bias and output must be [..X(4)], [..F(4)], [OC], [..Y(4)]"),
		Rule(Where(118), "the length of padding must be 4"),
		Rule(Where(120), "the length of strides must be 2"),
		Rule(Where(122), "the length of dilations must be 2"),
		Rule(Where(124), "`all(strides >= 1)` must hold"),
		Rule(Where(126), "`all(dilations >= 1)` must hold"),
		Rule(Where(127), "`groups >= 1` must hold"),
		Rule(Where(129), "the filter must have as many input channels as a group has"),
		Rule(Derive(0, 53), "the shape of bias must follow from filter and filterLayout"),
		Rule(Where(131), "`OC % groups == 0` must hold"),
		Rule(DeriveRun(2, 58), "the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, padding and strides"),
		Rule(Where(136), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(65)), Index("k", Range::Each(32)), Index("c", Range::Below(30))],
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
		Node(Expr::Attribute(5), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[15, 16], Fixed(Bool)),
		Join.of(&[16, 1, 14], Exact),
		Eq.of(&[15, 1], Fixed(Bool)),
		Join.of(&[14, 1, 16], Exact),
		Eq.of(&[15, 6], Fixed(Bool)),
		Join.of(&[16, 14, 1], Exact),
		Join.of(&[1, 14, 16], Exact),
		Select.of(&[21, 22, 23], Exact),
		Select.of(&[19, 20, 24], Exact),
		Select.of(&[17, 18, 25], Exact),
		Node(Expr::Run(1), Exact),
		Eq.of(&[26, 1], Fixed(Bool)),
		Filter.of(&[27, 28], Exact),
		Fold(Reduction::Sum).of(&[29], Exact),
		Eq.of(&[26, 6], Fixed(Bool)),
		Filter.of(&[27, 31], Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[33], Exact),
		DivFloor.of(&[34, 6], Exact),
		Axes.of(&[35], Exact),
		Mul.of(&[6, 36], Exact),
		Pick.of(&[33, 37], Exact),
		Add.of(&[13, 38], Exact),
		Add.of(&[37, 1], Exact),
		Pick.of(&[33, 40], Exact),
		Add.of(&[39, 41], Exact),
		Sub.of(&[32, 1], Exact),
		Node(Expr::Attribute(2), Exact),
		Mul.of(&[43, 44], Exact),
		Sub.of(&[42, 45], Exact),
		Sub.of(&[46, 1], Exact),
		Node(Expr::Attribute(1), Exact),
		DivFloor.of(&[47, 48], Exact),
		Add.of(&[49, 1], Exact),
		Eq.of(&[26, 16], Fixed(Bool)),
		Filter.of(&[27, 51], Exact),
		Fold(Reduction::Sum).of(&[52], Exact),
		Pick.of(&[3, 16], Exact),
		Node(Size(0), Exact),
		Join.of(&[54, 50, 55], Exact),
		Join.of(&[54, 55, 50], Exact),
		Select.of(&[2, 56, 57], Exact),
		Node(Literal(Int(4)), Exact),
		Node(Expr::Attribute(3), Exact),
		DivFloor.of(&[55, 60], Exact),
		Join.of(&[60, 61], Exact),
		Join.of(&[54, 50, 62], Exact),
		Join.of(&[54, 62, 50], Exact),
		Select.of(&[2, 63, 64], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[66, 16], Exact),
		Pick.of(&[66, 4], Exact),
		Pick.of(&[66, 59], Exact),
		Pick.of(&[66, 7], Exact),
		Pick.of(&[66, 1], Exact),
		Pick.of(&[66, 6], Exact),
		Join.of(&[4, 59], Exact),
		Pick.of(&[66, 73], Exact),
		Select.of(&[2, 67, 67], Exact),
		Select.of(&[2, 68, 71], Exact),
		Select.of(&[2, 69, 72], Exact),
		Select.of(&[2, 70, 74], Exact),
		Mul.of(&[76, 61], Exact),
		Add.of(&[79, 77], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Mul.of(&[78, 48], Exact),
		Sub.of(&[83, 38], Exact),
		Mul.of(&[81, 44], Exact),
		Add.of(&[84, 85], Exact),
		Le.of(&[16, 86], Fixed(Bool)),
		Lt.of(&[86, 13], Fixed(Bool)),
		And.of(&[87, 88], Fixed(Bool)),
		Fold(Reduction::Min).of(&[89], Fixed(Bool)),
		Mul.of(&[76, 30], Exact),
		Add.of(&[91, 82], Exact),
		Join.of(&[75, 86, 92], Exact),
		Join.of(&[75, 92, 86], Exact),
		Select.of(&[2, 93, 94], Exact),
		Node(Load(Access::new(0, &[95], 0), Some(90)), Var(0)),
		Cast.of(&[96], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[90, 97, 98], Fixed(F32)),
		Join.of(&[80, 82, 81], Exact),
		Join.of(&[81, 82, 80], Exact),
		Join.of(&[80, 81, 82], Exact),
		Join.of(&[82, 81, 80], Exact),
		Select.of(&[21, 102, 103], Exact),
		Select.of(&[19, 101, 104], Exact),
		Select.of(&[17, 100, 105], Exact),
		Node(Load(Access::new(1, &[106], 0), None), Var(0)),
		Cast.of(&[107], Fixed(F32)),
		Mul.of(&[99, 108], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 109), Fixed(F32)),
		Join.of(&[75, 78, 80], Exact),
		Join.of(&[75, 80, 78], Exact),
		Select.of(&[2, 111, 112], Exact),
		Node(Load(Access::new(2, &[80], 1), None), Var(0)),
		Cast.of(&[114], Fixed(F32)),
		Add.of(&[110, 115], Fixed(F32)),
		Cast.of(&[116], Var(0)),
		Eq.of(&[34, 59], Fixed(Bool)),
		Length.of(&[48], Exact),
		Eq.of(&[119, 6], Fixed(Bool)),
		Length.of(&[44], Exact),
		Eq.of(&[121, 6], Fixed(Bool)),
		Le.of(&[1, 48], Fixed(Bool)),
		Fold(Reduction::Min).of(&[123], Fixed(Bool)),
		Le.of(&[1, 44], Fixed(Bool)),
		Fold(Reduction::Min).of(&[125], Fixed(Bool)),
		Le.of(&[1, 60], Fixed(Bool)),
		Mul.of(&[30, 60], Exact),
		Eq.of(&[128, 12], Fixed(Bool)),
		RemFloor.of(&[55, 60], Exact),
		Eq.of(&[130, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[1, 132], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[132, 134], Fixed(Bool)),
		And.of(&[133, 135], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[113], 0), 117, None))],
	lines: &[(96, "conv2d.yaml:25"), (107, "conv2d.yaml:26"), (110, "conv2d.yaml:27"), (113, "_shared.yaml:180"), (114, "conv2d.yaml:28")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONV2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(1), Int(0)]),
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(1, (&[1, 1, 1, 2], &[Int(10), Int(1)])),
				(2, (&[1], &[Float(0.5)])),
				(3, (&[1, 1, 1, 2], &[Float(1.5), Float(23.5)])),
			],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(2)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(1)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
				(1, (&[1, 1, 1, 4], &[Int(1), Int(2), Int(3), Int(4)])),
				(3, (&[1, 1, 1, 4], &[Int(1), Int(2), Int(30), Int(40)])),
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
}
