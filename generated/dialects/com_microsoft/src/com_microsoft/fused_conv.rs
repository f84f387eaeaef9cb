// Generated from spec/com_microsoft/fused_conv.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Slides banks of filters over images, adds another image, and takes an activation.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, C, ..In]` |  |
/// | `weights` | input | T | `[M, Group, ..Kernel(max(rank(input) - 2, 0))]` |  |
/// | `bias` | optional input | T | `[M]` |  |
/// | `addend` | optional input | T | `[N, M, ..Out]` |  |
/// | `output` | output | T | `[N, M, ..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `auto_pad` | NOTSET, SAME_UPPER, SAME_LOWER or VALID | NOTSET |  |
/// | `pads` | list of u32 | none | Before each axis, and then after each. |
/// | `strides` | list of u32 | none |  |
/// | `group` | u32 | 1 |  |
/// | `dilations` | list of u32 | none |  |
/// | `kernel_shape` | list of u32 | none |  |
/// | `activation` | Identity, Relu, Sigmoid, Tanh, LeakyRelu, HardSigmoid or Clip | Identity |  |
/// | `activation_params` | list of f32 | none | Its alpha and beta, or the bounds of `Clip`. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
pub fn fused_conv<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weights: impl Into<rt::TensorView<'a>>,
	options: FusedConvOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&FUSED_CONV,
			&[Some(input.into()), Some(weights.into()), options.bias, options.addend],
			&[],
			&[
				Some(options.auto_pad.into()),
				options.pads.map(Into::into),
				options.strides.map(Into::into),
				Some(options.group.into()),
				options.dilations.map(Into::into),
				options.kernel_shape.map(Into::into),
				Some(options.activation.into()),
				options.activation_params.map(Into::into),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`fused_conv()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn fused_conv_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weights: impl Into<rt::TensorView<'a>>,
	options: FusedConvOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&FUSED_CONV,
		&[Some(input.into()), Some(weights.into()), options.bias, options.addend],
		&[],
		&[
			Some(options.auto_pad.into()),
			options.pads.map(Into::into),
			options.strides.map(Into::into),
			Some(options.group.into()),
			options.dilations.map(Into::into),
			options.kernel_shape.map(Into::into),
			Some(options.activation.into()),
			options.activation_params.map(Into::into),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Slides banks of filters over images, adds another image, and takes an activation. See [`fused_conv()`].
	pub fn fused_conv(&mut self, input: rt::Value, weights: rt::Value, options: FusedConvOptions) -> rt::Result<rt::Value> {
		rt::add(
				&FUSED_CONV,
				&[Some(input), Some(weights), options.bias, options.addend],
				&[],
				&[
					Some(options.auto_pad.into()),
					options.pads.map(Into::into),
					options.strides.map(Into::into),
					Some(options.group.into()),
					options.dilations.map(Into::into),
					options.kernel_shape.map(Into::into),
					Some(options.activation.into()),
					options.activation_params.map(Into::into),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.FusedConv` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct FusedConvOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// Without it, every element is -0.0.
	pub addend: Option<T>,
	/// The attribute `auto_pad`.
	pub auto_pad: super::AutoPad,
	/// Before each axis, and then after each.
	pub pads: Option<Vec<u32>>,
	/// The attribute `strides`.
	pub strides: Option<Vec<u32>>,
	/// The attribute `group`.
	pub group: u32,
	/// The attribute `dilations`.
	pub dilations: Option<Vec<u32>>,
	/// The attribute `kernel_shape`.
	pub kernel_shape: Option<Vec<u32>>,
	/// The attribute `activation`.
	pub activation: super::Activation,
	/// Its alpha and beta, or the bounds of `Clip`.
	pub activation_params: Option<Vec<f32>>,
}
impl<T> Default for FusedConvOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			addend: None,
			auto_pad: super::AutoPad::Notset,
			pads: None,
			strides: None,
			group: 1,
			dilations: None,
			kernel_shape: None,
			activation: super::Activation::Identity,
			activation_params: None,
		}
	}
}
/// The definition of `com_microsoft.FusedConv`, for graphs and registries.
pub static FUSED_CONV: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, C, ..In]\ninput weights: T [M, Group, ..Kernel(max(rank(input) - 2, 0))]\noptional input bias: T [M]\noptional input addend: T [N, M, ..Out]\noutput output: T [N, M, ..Out]\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute pads: list of u32 (none)\nattribute strides: list of u32 (none)\nattribute group: u32 (1)\nattribute dilations: list of u32 (none)\nattribute kernel_shape: list of u32 (none)\nattribute activation: Identity, Relu, Sigmoid, Tanh, LeakyRelu, HardSigmoid or Clip (Identity)\nattribute activation_params: list of f32 (none)\ntype T: f32 or f16",
		"let (g, m) = (position(group), position(M / group));\nlet channel = g * (M / group) + m;\nlet pixel = |at, i| input[n, g * Group + i, at] as f32;\nlet total = lib::convolve(pixel, |k, i| weights[channel, i, k] as f32, o, (In, Kernel, Group), (step, gap, Before));\nlet listed = [activation_params, 0.0, 0.0];\noutput[n, channel, o] = activated(total + bias[channel] as f32 + addend[n, channel, o] as f32, activation, listed[0], listed[1]) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const weights: usize = 1;
		pub const bias: usize = 2;
		pub const addend: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const auto_pad: usize = 0;
		pub const pads: usize = 1;
		pub const strides: usize = 2;
		pub const group: usize = 3;
		pub const dilations: usize = 4;
		pub const kernel_shape: usize = 5;
		pub const activation: usize = 6;
		pub const activation_params: usize = 7;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const M: usize = 2;
		pub const Group: usize = 3;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Kernel: usize = 1;
		pub const Out: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, weights, bias, addend and output must be \[N,C,..In\], \[M,Group,..Kernel(max(rank(input) - 2, 0))\], \[M\], \[N,M,..Out\], \[N,M,..Out\]
	v.run_length(runs::Kernel, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::input)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(3));
	/// Rule 4: `all(strides >= 1)` must hold
	v.check(rt::rule(4), v.of_lists(136));
	/// Rule 5: `all(dilations >= 1)` must hold
	v.check(rt::rule(5), v.of_lists(138));
	/// Rule 6: each group must have its share of the channels and filters
	v.check(
		rt::rule(6),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(Le, &[Known::int(1), v.attribute(attributes::group)], Bool),
						Known::typed(Eq, &[v.size(sizes::C), Known::exact(Mul, &[v.size(sizes::Group), v.attribute(attributes::group)])], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::M), v.attribute(attributes::group)]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 7: kernel_shape must be that of weights
	v.check(
		rt::rule(7),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::kernel_shape, Absent)], Bool)], Bool), v.of_lists(151)], Bool),
	);
	/// Rule 8: pads must have two items for each spatial axis
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::pads, Absent)], Bool)], Bool),
				Known::typed(Eq, &[v.of_lists(22), Known::exact(Mul, &[Known::int(2), v.of_lists(2)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 9: a filter must fit in the padded image
	v.check(rt::rule(9), v.of_lists(161));
	/// Rule 10: activation_params must hold what the activation needs
	v.check(
		rt::rule(10),
		Known::typed(
			Le,
			&[
				Known::exact(
					Select,
					&[
						Known::typed(Eq, &[v.attribute(attributes::activation), Known::int(4)], Bool),
						Known::int(1),
						Known::exact(
							Select,
							&[
								Known::typed(
									Or,
									&[
										Known::typed(Eq, &[v.attribute(attributes::activation), Known::int(5)], Bool),
										Known::typed(Eq, &[v.attribute(attributes::activation), Known::int(6)], Bool),
									],
									Bool,
								),
								Known::int(2),
								Known::int(0),
							],
						),
					],
				),
				v.of_lists(162),
			],
			Bool,
		),
	);
	/// Rule 11: Out of addend must follow from auto_pad, dilations, input, pads, strides and weights
	v.derive_run(rt::rule(11));
}
/// From fused_conv.yaml, line 41: `output[n, channel, o] = activated(total + bias[channel] as f32 + addend[n, channel, o] as f32, activation, listed[0], li`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, bias, addend): Self::Args) -> f32 {
		rt::Number::add(rt::Number::add(total, bias), rt::Lane::cast::<f32>(addend))
	}
}
/// From _shared.yaml, line 28: `else if kind == Activation::Sigmoid { sigmoid(x) }`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32,);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(sum);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 31: `else if kind == Activation::HardSigmoid { clamp(alpha * x + beta, 0, 1) }`
struct MinKernel_;
impl rt::Body for MinKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, product): Self::Args) -> f32 {
		rt::Lane::min(rt::Lane::max(rt::Number::add(product, operand), <f32 as rt::Lane>::from_i64(0)), <f32 as rt::Lane>::from_i64(1))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "sum",
		root: 107,
		args: &[98, 103, 105],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[]), rt::Instance::for_rows::<SumKernel_, 2>(&[])]),
	},
	rt::Microkernel { name: "quotient", root: 117, args: &[107], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "min", root: 125, args: &[109, 121], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MinKernel_, 1>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.FusedConv",
	since: 1,
	summary: "Slides banks of filters over images, adds another image, and takes an activation.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("auto_pad", AttributeType::Enum(&[("NOTSET", 0), ("SAME_UPPER", 1), ("SAME_LOWER", 2), ("VALID", 3)]), 0)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("pads", AttributeType::List(U32), 1)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("strides", AttributeType::List(U32), 2)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("group", AttributeType::Number(U32), 3)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("dilations", AttributeType::List(U32), 4)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("kernel_shape", AttributeType::List(U32), 5)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new(
				"activation",
				AttributeType::Enum(&[("Identity", 0), ("Relu", 1), ("Sigmoid", 2), ("Tanh", 3), ("LeakyRelu", 4), ("HardSigmoid", 5), ("Clip", 6)]),
				6,
			)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("activation_params", AttributeType::List(F32), 7)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("weights", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3), Dim::Run(1, Some(66))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("addend", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Run(2, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["N", "C", "M", "Group"],
	runs: &["In", "Kernel", "Out"],
	rules: &[
		Rule(AllowedType(0), "input, weights, bias, addend and output must be f32 or f16"),
		Rule(SameType(0), "input, weights, bias, addend and output must have the same element type"),
		Rule(Shapes, "input, weights, bias, addend and output must be [N,C,..In], [M,Group,..Kernel(max(rank(input) - 2, 0))], [M], [N,M,..Out], [N,M,..Out]"),
		Rule(Where(136), "`all(strides >= 1)` must hold"),
		Rule(Where(138), "`all(dilations >= 1)` must hold"),
		Rule(Where(145), "each group must have its share of the channels and filters"),
		Rule(Where(152), "kernel_shape must be that of weights"),
		Rule(Where(157), "pads must have two items for each spatial axis"),
		Rule(Where(161), "a filter must fit in the padded image"),
		Rule(Where(165), "activation_params must hold what the activation needs"),
		Rule(DeriveRun(2, 63), "Out of addend must follow from auto_pad, dilations, input, pads, strides and weights"),
	],
	indices: &[
		Index("position", Range::Below(67)),
		Index("position", Range::Below(70)),
		Index("o", Range::Run(2)),
		Index("k", Range::Each(15)),
		Index("c", Range::Below(75)),
		Index("n", Range::Below(87)),
	],
	nodes: &[
		Node(Expr::Attribute(2), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[1], Exact),
		Length.of(&[0], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[4, 3], Fixed(Bool)),
		Axes.of(&[2], Exact),
		Mul.of(&[4, 6], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 8], Exact),
		Select.of(&[5, 0, 9], Exact),
		Node(Expr::Attribute(4), Exact),
		Length.of(&[11], Exact),
		Lt.of(&[4, 12], Fixed(Bool)),
		Select.of(&[13, 11, 9], Exact),
		Node(Expr::Run(1), Exact),
		Sub.of(&[15, 8], Exact),
		Mul.of(&[16, 14], Exact),
		Add.of(&[17, 8], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[20, 2], Exact),
		Length.of(&[19], Exact),
		Lt.of(&[4, 22], Fixed(Bool)),
		Axes.of(&[21], Exact),
		Mul.of(&[4, 24], Exact),
		Add.of(&[25, 4], Exact),
		Select.of(&[23, 19, 26], Exact),
		Sub.of(&[1, 8], Exact),
		DivFloor.of(&[28, 10], Exact),
		Mul.of(&[29, 10], Exact),
		Add.of(&[30, 18], Exact),
		Sub.of(&[31, 1], Exact),
		Max.of(&[32, 4], Exact),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[34, 8], Fixed(Bool)),
		DivFloor.of(&[33, 20], Exact),
		Sub.of(&[33, 36], Exact),
		Eq.of(&[34, 20], Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[34, 39], Fixed(Bool)),
		Mul.of(&[4, 1], Exact),
		Pick.of(&[27, 6], Exact),
		Add.of(&[2, 6], Exact),
		Pick.of(&[27, 43], Exact),
		Select.of(&[40, 41, 42], Exact),
		Select.of(&[40, 41, 44], Exact),
		Select.of(&[38, 37, 45], Exact),
		Select.of(&[38, 36, 46], Exact),
		Select.of(&[35, 36, 47], Exact),
		Select.of(&[35, 37, 48], Exact),
		Node(Expr::Attribute(6), Exact),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[51, 52], Fixed(Bool)),
		Node(Literal(Int(5)), Exact),
		Eq.of(&[51, 54], Fixed(Bool)),
		Node(Literal(Int(6)), Exact),
		Eq.of(&[51, 56], Fixed(Bool)),
		Or.of(&[55, 57], Fixed(Bool)),
		Add.of(&[49, 1], Exact),
		Add.of(&[59, 50], Exact),
		Sub.of(&[60, 18], Exact),
		DivFloor.of(&[61, 10], Exact),
		Add.of(&[62, 8], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[64, 20], Exact),
		Max.of(&[65, 4], Exact),
		Node(Expr::Attribute(3), Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(2), Exact),
		DivFloor.of(&[69, 67], Exact),
		Node(Expr::Index(1), Exact),
		Mul.of(&[68, 70], Exact),
		Add.of(&[72, 71], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Mul.of(&[74, 10], Exact),
		Sub.of(&[78, 49], Exact),
		Mul.of(&[76, 14], Exact),
		Add.of(&[79, 80], Exact),
		Le.of(&[4, 81], Fixed(Bool)),
		Lt.of(&[81, 1], Fixed(Bool)),
		And.of(&[82, 83], Fixed(Bool)),
		Fold(Reduction::Min).of(&[84], Fixed(Bool)),
		Node(Expr::Index(5), Exact),
		Node(Size(0), Exact),
		Mul.of(&[68, 75], Exact),
		Add.of(&[88, 77], Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[86, 89, 81], 3), Some(85)), Var(0)),
		Cast.of(&[91], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[85, 92, 93], Fixed(F32)),
		Node(Load(Access::new(1, &[73, 77, 76], 3), None), Var(0)),
		Cast.of(&[95], Fixed(F32)),
		Mul.of(&[94, 96], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3, 4], 97), Fixed(F32)),
		Node(Expr::Attribute(7), Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Join.of(&[99, 100, 100], Fixed(F32)),
		Node(Load(Access::new(2, &[73], 1), None), Var(0)),
		Cast.of(&[102], Fixed(F32)),
		Add.of(&[98, 103], Fixed(F32)),
		Node(Load(Access::new(3, &[86, 73, 74], 3), None), Var(0)),
		Cast.of(&[105], Fixed(F32)),
		Add.of(&[104, 106], Fixed(F32)),
		Pick.of(&[101, 4], Fixed(F32)),
		Pick.of(&[101, 8], Fixed(F32)),
		Eq.of(&[51, 8], Fixed(Bool)),
		Max.of(&[107, 93], Fixed(F32)),
		Eq.of(&[51, 20], Fixed(Bool)),
		Neg.of(&[107], Fixed(F32)),
		Exp.of(&[113], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[115, 114], Fixed(F32)),
		Div.of(&[115, 116], Fixed(F32)),
		Eq.of(&[51, 39], Fixed(Bool)),
		Tanh.of(&[107], Fixed(F32)),
		Lt.of(&[107, 93], Fixed(Bool)),
		Mul.of(&[108, 107], Fixed(F32)),
		Select.of(&[120, 121, 107], Fixed(F32)),
		Add.of(&[121, 109], Fixed(F32)),
		Max.of(&[123, 93], Fixed(F32)),
		Min.of(&[124, 115], Fixed(F32)),
		Max.of(&[107, 108], Fixed(F32)),
		Min.of(&[126, 109], Fixed(F32)),
		Select.of(&[57, 127, 107], Fixed(F32)),
		Select.of(&[55, 125, 128], Fixed(F32)),
		Select.of(&[53, 122, 129], Fixed(F32)),
		Select.of(&[118, 119, 130], Fixed(F32)),
		Select.of(&[112, 117, 131], Fixed(F32)),
		Select.of(&[110, 111, 132], Fixed(F32)),
		Cast.of(&[133], Var(0)),
		Le.of(&[8, 0], Fixed(Bool)),
		Fold(Reduction::Min).of(&[135], Fixed(Bool)),
		Le.of(&[8, 11], Fixed(Bool)),
		Fold(Reduction::Min).of(&[137], Fixed(Bool)),
		Le.of(&[8, 67], Fixed(Bool)),
		Mul.of(&[75, 67], Exact),
		Eq.of(&[90, 140], Fixed(Bool)),
		And.of(&[139, 141], Fixed(Bool)),
		RemFloor.of(&[69, 67], Exact),
		Eq.of(&[143, 4], Fixed(Bool)),
		And.of(&[142, 144], Fixed(Bool)),
		Node(Expr::FormIs(5, Absent), Fixed(Bool)),
		Not.of(&[146], Fixed(Bool)),
		Not.of(&[147], Fixed(Bool)),
		Node(Expr::Attribute(5), Exact),
		Eq.of(&[149, 15], Fixed(Bool)),
		Fold(Reduction::Min).of(&[150], Fixed(Bool)),
		Or.of(&[148, 151], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Not.of(&[153], Fixed(Bool)),
		Not.of(&[154], Fixed(Bool)),
		Eq.of(&[22, 21], Fixed(Bool)),
		Or.of(&[155, 156], Fixed(Bool)),
		Le.of(&[8, 15], Fixed(Bool)),
		Le.of(&[18, 60], Fixed(Bool)),
		And.of(&[158, 159], Fixed(Bool)),
		Fold(Reduction::Min).of(&[160], Fixed(Bool)),
		Length.of(&[99], Exact),
		Select.of(&[58, 20, 4], Exact),
		Select.of(&[53, 8, 163], Exact),
		Le.of(&[164, 162], Fixed(Bool)),
	],
	statements: &[Statement::new(&[5, 0, 1, 2], Action::Store(Access::new(4, &[86, 73, 74], 3), 134, None))],
	lines: &[
		(73, "fused_conv.yaml:37"),
		(91, "fused_conv.yaml:38"),
		(95, "fused_conv.yaml:39"),
		(98, "fused_conv.yaml:39"),
		(102, "fused_conv.yaml:41"),
		(105, "fused_conv.yaml:41"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, FUSED_CONV as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0)]),
				(Plain, &[Int(0), Int(1), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
				(Absent, &[]),
				(Plain, &[Int(6)]),
				(Plain, &[Float(0.0), Float(6.0)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(1, (&[1, 1, 1, 2], &[Int(10), Int(1)])),
				(2, (&[1], &[Float(0.5)])),
				(3, (&[1, 1, 1, 2], &[Int(1), Int(1)])),
				(4, (&[1, 1, 1, 2], &[Float(2.5), Int(6)])),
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
}
