// Generated from spec/onnx/resize.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Resizes along any axes, by the nearest element or by linear or cubic interpolation.
///
/// `align_corners` puts the last result on the last element even if a scale gives a size that is not whole, as ONNX Runtime does. An integer result is rounded, ties to even, and saturates.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..In]` |  |
/// | `roi` | optional input | f32 | `[any]` | A crop's starts and then its ends, from 0 to 1. |
/// | `scales` | optional input | f32 | `[any]` |  |
/// | `target` | optional input | sizes | `[any]` | The new sizes, if `scales` is empty. |
/// | `y` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | nearest, linear or cubic | nearest |  |
/// | `coordinate_transformation_mode` | half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn or tf_crop_and_resize | half_pixel |  |
/// | `nearest_mode` | round_prefer_floor, round_prefer_ceil, floor or ceil | round_prefer_floor |  |
/// | `cubic_coeff_a` | f32 | -0.75 |  |
/// | `exclude_outside` | bool | false | Whether what is past an edge has no weight. Otherwise the edge repeats. |
/// | `extrapolation_value` | f32 | 0.0 | What a crop gives outside `x`. |
/// | `antialias` | bool | false | Whether the filter widens as an axis shrinks. |
/// | `axes` | list of i32 | none | Those that the lists are for; by default, all. |
/// | `keep_aspect_ratio_policy` | stretch, not_larger or not_smaller | stretch |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, f16, bf16 or f32 |
pub fn resize<'a>(x: impl Into<rt::TensorView<'a>>, options: ResizeOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&RESIZE,
			&[Some(x.into()), options.roi, options.scales, options.target],
			&[],
			&[
				Some(options.mode.into()),
				Some(options.coordinate_transformation_mode.into()),
				Some(options.nearest_mode.into()),
				Some(options.cubic_coeff_a.into()),
				Some(options.exclude_outside.into()),
				Some(options.extrapolation_value.into()),
				Some(options.antialias.into()),
				options.axes.map(Into::into),
				Some(options.keep_aspect_ratio_policy.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`resize()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn resize_into<'a>(x: impl Into<rt::TensorView<'a>>, options: ResizeOptions<rt::TensorView<'a>>, y: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&RESIZE,
		&[Some(x.into()), options.roi, options.scales, options.target],
		&[],
		&[
			Some(options.mode.into()),
			Some(options.coordinate_transformation_mode.into()),
			Some(options.nearest_mode.into()),
			Some(options.cubic_coeff_a.into()),
			Some(options.exclude_outside.into()),
			Some(options.extrapolation_value.into()),
			Some(options.antialias.into()),
			options.axes.map(Into::into),
			Some(options.keep_aspect_ratio_policy.into()),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Resizes along any axes, by the nearest element or by linear or cubic interpolation. See [`resize()`].
	pub fn resize(&mut self, x: rt::Value, options: ResizeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RESIZE,
				&[Some(x), options.roi, options.scales, options.target],
				&[],
				&[
					Some(options.mode.into()),
					Some(options.coordinate_transformation_mode.into()),
					Some(options.nearest_mode.into()),
					Some(options.cubic_coeff_a.into()),
					Some(options.exclude_outside.into()),
					Some(options.extrapolation_value.into()),
					Some(options.antialias.into()),
					options.axes.map(Into::into),
					Some(options.keep_aspect_ratio_policy.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The attribute `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResizeMode {
	/// `nearest`
	Nearest = 0,
	/// `linear`
	Linear = 1,
	/// `cubic`
	Cubic = 2,
}
impl From<ResizeMode> for ::oploom::__private::AttributeValue {
	fn from(value: ResizeMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The attribute `coordinate_transformation_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResizeCoordinateTransformationMode {
	/// `half_pixel`
	HalfPixel = 0,
	/// `half_pixel_symmetric`
	HalfPixelSymmetric = 1,
	/// `pytorch_half_pixel`
	PytorchHalfPixel = 2,
	/// `align_corners`
	AlignCorners = 3,
	/// `asymmetric`
	Asymmetric = 4,
	/// `tf_half_pixel_for_nn`
	TfHalfPixelForNn = 5,
	/// `tf_crop_and_resize`
	TfCropAndResize = 6,
}
impl From<ResizeCoordinateTransformationMode> for ::oploom::__private::AttributeValue {
	fn from(value: ResizeCoordinateTransformationMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The attribute `nearest_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResizeNearestMode {
	/// `round_prefer_floor`
	RoundPreferFloor = 0,
	/// `round_prefer_ceil`
	RoundPreferCeil = 1,
	/// `floor`
	Floor = 2,
	/// `ceil`
	Ceil = 3,
}
impl From<ResizeNearestMode> for ::oploom::__private::AttributeValue {
	fn from(value: ResizeNearestMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The attribute `keep_aspect_ratio_policy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResizeKeepAspectRatioPolicy {
	/// `stretch`
	Stretch = 0,
	/// `not_larger`
	NotLarger = 1,
	/// `not_smaller`
	NotSmaller = 2,
}
impl From<ResizeKeepAspectRatioPolicy> for ::oploom::__private::AttributeValue {
	fn from(value: ResizeKeepAspectRatioPolicy) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.Resize` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ResizeOptions<T = rt::Value> {
	/// A crop's starts and then its ends, from 0 to 1. It is a list.
	pub roi: Option<T>,
	/// It is a list.
	pub scales: Option<T>,
	/// The new sizes, if `scales` is empty. It is a list of `i64`.
	pub target: Option<T>,
	/// The attribute `mode`.
	pub mode: ResizeMode,
	/// The attribute `coordinate_transformation_mode`.
	pub coordinate_transformation_mode: ResizeCoordinateTransformationMode,
	/// The attribute `nearest_mode`.
	pub nearest_mode: ResizeNearestMode,
	/// The attribute `cubic_coeff_a`.
	pub cubic_coeff_a: f32,
	/// Whether what is past an edge has no weight. Otherwise the edge repeats.
	pub exclude_outside: bool,
	/// What a crop gives outside `x`.
	pub extrapolation_value: f32,
	/// Whether the filter widens as an axis shrinks.
	pub antialias: bool,
	/// Those that the lists are for; by default, all.
	pub axes: Option<Vec<i32>>,
	/// The attribute `keep_aspect_ratio_policy`.
	pub keep_aspect_ratio_policy: ResizeKeepAspectRatioPolicy,
}
impl<T> Default for ResizeOptions<T> {
	fn default() -> Self {
		Self {
			roi: None,
			scales: None,
			target: None,
			mode: ResizeMode::Nearest,
			coordinate_transformation_mode: ResizeCoordinateTransformationMode::HalfPixel,
			nearest_mode: ResizeNearestMode::RoundPreferFloor,
			cubic_coeff_a: -0.75 as f32,
			exclude_outside: false,
			extrapolation_value: 0.0 as f32,
			antialias: false,
			axes: None,
			keep_aspect_ratio_policy: ResizeKeepAspectRatioPolicy::Stretch,
		}
	}
}
/// The definition of `onnx.Resize`, for graphs and registries.
pub static RESIZE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..In]\noptional input roi: f32 [any]\noptional input scales: f32 [any]\noptional input target: sizes [any]\noutput y: T [..Out]\nattribute mode: nearest, linear or cubic (nearest)\nattribute coordinate_transformation_mode: half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn or tf_crop_and_resize (half_pixel)\nattribute nearest_mode: round_prefer_floor, round_prefer_ceil, floor or ceil (round_prefer_floor)\nattribute cubic_coeff_a: f32 (-0.75)\nattribute exclude_outside: bool (false)\nattribute extrapolation_value: f32 (0.0)\nattribute antialias: bool (false)\nattribute axes: list of i32 (none)\nattribute keep_aspect_ratio_policy: stretch, not_larger or not_smaller (stretch)\ntype T: f32, f16, bf16, u8, i8 or i32",
		"// Each axis grows by `to / from`.\nlet (to, from) = if len(target) == 0 { scale_fraction(In, scale) }\n    else if keep_aspect_ratio_policy == stretch { (max(Out, 1), max(In, 1)) }\n    else { (if is_chosen { max(lead_to, 1) } else { 1 }, if is_chosen { lead_from } else { 1 }) };\nlet ONE = 0x100_0000;\nlet bound = |place, default| if has_crop && is_chosen { round([roi, 0.0][min(place, len(roi))] * ONE as f32) as i64 } else { default };\nlet (first, last) = (bound(entry, 0), bound(len(chosen) + entry, ONE));\nlet is_kept = to == from && first == 0 && last == ONE;\n\n// A sample is at `at / unit`.\nlet (how, gaps, centred) = (coordinate_transformation_mode, max(Out - 1, 1), (2 * o + 1) * from - to);\nlet (at, unit) = if how == half_pixel { (centred, 2 * to) }\n    else if how == half_pixel_symmetric { (centred + In * to - Out * from, 2 * to) }\n    else if how == pytorch_half_pixel { (if Out > 1 { centred } else { 0 }, 2 * to) }\n    else if how == align_corners { (o * (In - 1), gaps) }\n    else if how == asymmetric { (o * from, to) }\n    else if how == tf_half_pixel_for_nn { (centred + to, 2 * to) }\n    else { ((In - 1) * if Out > 1 { 2 * (first * gaps + o * (last - first)) } else { first + last }, 2 * ONE * gaps) };\nlet is_outside = has_crop && any(!is_kept && (at < 0 || at > (In - 1) * unit));\nlet rounded = |value| if is_float(T) { value as T } else { round_even(value) as T };\n\nif mode == nearest {\n    let lift = if nearest_mode == round_prefer_floor { (unit - 1) / 2 } else if nearest_mode == round_prefer_ceil { unit / 2 }\n        else if nearest_mode == ceil { unit - 1 } else { 0 * unit };\n    y[o] = if is_outside { rounded(extrapolation_value) } else { x[if is_kept { o } else { clamp((at + lift) / unit, 0, In - 1) }] };\n} else if mode == linear && is_planar(is_kept) && !antialias {\n    y[o] = rounded(if is_outside { extrapolation_value } else { bilinear(|place| x[place] as f32, o, In, (at, unit), is_kept) });\n} else {\n    let (radius, widens) = (if mode == linear { 1 } else { 2 }, antialias && to < from);\n    let reach = if is_kept { 0 } else if widens { (radius * from + to - 1) / to } else { radius };\n    let weight = |place, distance| {\n        let d = if widens { distance * (to as f32 / from as f32) } else { distance };\n        let each = if mode == linear { max(1 - d, 0) } else { cubic_weight(d, cubic_coeff_a) };\n        if exclude_outside && !is_inside(place, In) { 0.0 } else { product(if is_kept { 1.0 } else { each }) }\n    };\n    let total = around_sample(|place, distance| weight(place, distance) * x[clamp(place, 0, In - 1)] as f32, o, (at, unit), reach);\n    let value = if antialias || exclude_outside { total / around_sample(weight, o, (at, unit), reach) } else { total };\n    y[o] = rounded(if is_outside { extrapolation_value } else { value });\n}",
	],
	&[&version_10::RESIZE],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const roi: usize = 1;
		pub const scales: usize = 2;
		pub const target: usize = 3;
		pub const y: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const mode: usize = 0;
		pub const coordinate_transformation_mode: usize = 1;
		pub const nearest_mode: usize = 2;
		pub const cubic_coeff_a: usize = 3;
		pub const exclude_outside: usize = 4;
		pub const extrapolation_value: usize = 5;
		pub const antialias: usize = 6;
		pub const axes: usize = 7;
		pub const keep_aspect_ratio_policy: usize = 8;
	}
	v.fixed_type(rt::rule(1), tensors::roi);
	v.fixed_type(rt::rule(2), tensors::scales);
	v.fixed_type(rt::rule(3), tensors::target);
	v.allowed_type(rt::rule(4), types::T);
	v.same_type(rt::rule(5), types::T);
	v.infer_types();
	/// Rule 6: x, roi, scales, target and y must be \[..In\], \[any\], \[any\], \[any\], \[..Out\]
	v.shapes(rt::rule(6));
	/// Rule 7: axes must be distinct axes of x
	v.check(rt::rule(7), Known::typed(And, &[v.of_lists(431), v.of_lists(434)], Bool));
	/// Rule 8: either scales or the sizes must be given, with one for each axis
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[Known::exact(Min, &[v.of_lists(24), v.of_lists(29)]), Known::int(0)], Bool),
				Known::typed(Eq, &[Known::exact(Add, &[v.of_lists(24), v.of_lists(29)]), v.of_lists(12)], Bool),
			],
			Bool,
		),
	);
	/// Rule 9: a scale must be positive, and a size must not be negative
	v.check(rt::rule(9), Known::typed(And, &[v.of_lists(442), v.of_lists(444)], Bool));
	/// Rule 10: roi must have a start and an end for each axis
	v.check(
		rt::rule(10),
		Known::typed(
			Or,
			&[
				Known::typed(
					Not,
					&[
						Known::typed(
							And,
							&[
								Known::typed(Eq, &[v.attribute(attributes::coordinate_transformation_mode), Known::int(6)], Bool),
								Known::typed(Lt, &[Known::int(0), v.of_lists(18)], Bool),
							],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(Eq, &[v.of_lists(18), Known::exact(Mul, &[Known::int(2), v.of_lists(12)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 11: an empty axis must stay empty
	v.check(rt::rule(11), v.of_lists(452));
	/// Rule 12: the shape of y must follow from axes, keep_aspect_ratio_policy, scales, target and x
	v.derive_run(rt::rule(12));
}
/// From resize.yaml, line 81: `y[o] = rounded(if is_outside { extrapolation_value } else { bilinear(|place| x[place] as f32, o, In, (at, unit), is_kept`
struct ChoiceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ChoiceKernel_<T> {
	type Args = (bool, f32, T, T, f32, T, T, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((is_outside, extrapolation_value, x, x_2, operand, x_3, x_4, operand_2): Self::Args,) -> f32 {
		let difference = rt::Number::sub(<f32 as rt::Lane>::from_i64(1), operand);
		rt::Lane::select(
			is_outside,
			extrapolation_value,
			rt::Number::add(
				rt::Number::mul(
					rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(x), difference), rt::Number::mul(rt::Lane::cast::<f32>(x_2), operand)),
					rt::Number::sub(<f32 as rt::Lane>::from_i64(1), operand_2),
				),
				rt::Number::mul(
					rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(x_3), difference), rt::Number::mul(rt::Lane::cast::<f32>(x_4), operand)),
					operand_2,
				),
			),
		)
	}
}
/// From resize.yaml, line 74: `let rounded = |value| if is_float(T) { value as T } else { round_even(value) as T };`
struct RoundEvenKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for RoundEvenKernel_<T> {
	type Args = (f32,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice,): Self::Args) -> T {
		rt::Lane::cast::<T>(rt::float::round_even(choice))
	}
}
/// From resize.yaml, line 74: `let rounded = |value| if is_float(T) { value as T } else { round_even(value) as T };`
struct RoundEven2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for RoundEven2Kernel_<T> {
	type Args = (f32,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice,): Self::Args) -> T {
		rt::Lane::cast::<T>(rt::float::round_even(choice))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 310,
		args: &[211, 226, 264, 272, 280, 291, 299, 305],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i8>, 2>(&[I8]),
				rt::Instance::of::<ChoiceKernel_<u8>, 2>(&[U8]),
				rt::Instance::of::<ChoiceKernel_<i32>, 2>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<f32>, 2>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "round_even",
		root: 313,
		args: &[310],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<RoundEvenKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<RoundEvenKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<RoundEvenKernel_<i32>, 0>(&[I32]),
			],
		),
	},
	rt::Microkernel {
		name: "round_even_2",
		root: 425,
		args: &[422],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<RoundEven2Kernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<RoundEven2Kernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<RoundEven2Kernel_<i32>, 0>(&[I32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Resize",
	since: 11,
	summary: "Resizes along any axes, by the nearest element or by linear or cubic interpolation.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("nearest", 0), ("linear", 1), ("cubic", 2)]), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new(
				"coordinate_transformation_mode",
				AttributeType::Enum(
					&[
						("half_pixel", 0),
						("half_pixel_symmetric", 1),
						("pytorch_half_pixel", 2),
						("align_corners", 3),
						("asymmetric", 4),
						("tf_half_pixel_for_nn", 5),
						("tf_crop_and_resize", 6),
					],
				),
				1,
			)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("nearest_mode", AttributeType::Enum(&[("round_prefer_floor", 0), ("round_prefer_ceil", 1), ("floor", 2), ("ceil", 3)]), 2)
		},
		Attribute {
			default: Some(&[Float(-0.75)]),
			tested_with: &[&[Float(-0.75)], &[Float(-0.5)]],
			..Attribute::new("cubic_coeff_a", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("exclude_outside", AttributeType::Number(Bool), 4)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("extrapolation_value", AttributeType::Number(F32), 5)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("antialias", AttributeType::Number(Bool), 6)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axes", AttributeType::List(I32), 7)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("keep_aspect_ratio_policy", AttributeType::Enum(&[("stretch", 0), ("not_larger", 1), ("not_smaller", 2)]), 8)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("roi", Input, Fixed(F32), Shape::List(None))
		},
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("scales", Input, Fixed(F32), Shape::List(None))
		},
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("target", Input, Exact, Shape::List(None))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, U8, I8, I32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "roi must be f32"),
		Rule(FixedType(2), "scales must be f32"),
		Rule(FixedType(3), "target must hold integers"),
		Rule(AllowedType(0), "x and y must be f32, f16, bf16, u8, i8 or i32"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x, roi, scales, target and y must be [..In], [any], [any], [any], [..Out]"),
		Rule(Where(435), "axes must be distinct axes of x"),
		Rule(Where(440), "either scales or the sizes must be given, with one for each axis"),
		Rule(Where(445), "a scale must be positive, and a size must not be negative"),
		Rule(Where(449), "roi must have a start and an end for each axis"),
		Rule(Where(452), "an empty axis must stay empty"),
		Rule(DeriveRun(1, 71), "the shape of y must follow from axes, keep_aspect_ratio_policy, scales, target and x"),
	],
	indices: &[Index("o", Range::Run(1)), Index("k", Range::Each(328)), Index("k", Range::Each(328))],
	nodes: &[
		Node(Expr::FormIs(7, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(7), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 5], Fixed(Bool)),
		Add.of(&[2, 4], Exact),
		Select.of(&[6, 7, 2], Exact),
		Axes.of(&[4], Exact),
		Select.of(&[1, 8, 9], Exact),
		Find.of(&[10, 9], Exact),
		Length.of(&[10], Exact),
		Lt.of(&[11, 12], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(6)), Exact),
		Eq.of(&[14, 15], Fixed(Bool)),
		Node(Expr::Contents(1), Fixed(F32)),
		Length.of(&[17], Exact),
		Lt.of(&[5, 18], Fixed(Bool)),
		And.of(&[16, 19], Fixed(Bool)),
		Node(Expr::Contents(2), Fixed(F32)),
		Node(Literal(Float(1.0)), Fixed(F32)),
		Join.of(&[21, 22], Fixed(F32)),
		Length.of(&[21], Exact),
		Min.of(&[11, 24], Exact),
		Pick.of(&[23, 25], Fixed(F32)),
		Node(Expr::Contents(3), Exact),
		Join.of(&[27, 5], Exact),
		Length.of(&[27], Exact),
		Min.of(&[11, 29], Exact),
		Pick.of(&[28, 30], Exact),
		Select.of(&[13, 31, 3], Exact),
		Cast.of(&[27], Fixed(F32)),
		Pick.of(&[3, 10], Exact),
		Node(Literal(Int(1)), Exact),
		Max.of(&[34, 35], Exact),
		Cast.of(&[36], Fixed(F32)),
		Div.of(&[33, 37], Fixed(F32)),
		Node(Expr::Attribute(8), Exact),
		Eq.of(&[39, 35], Fixed(Bool)),
		Fold(Reduction::Min).of(&[38], Fixed(F32)),
		Fold(Reduction::Max).of(&[38], Fixed(F32)),
		Select.of(&[40, 41, 42], Fixed(F32)),
		Eq.of(&[38, 43], Fixed(Bool)),
		Select.of(&[44, 27, 5], Exact),
		Fold(Reduction::Max).of(&[45], Exact),
		Eq.of(&[27, 46], Fixed(Bool)),
		And.of(&[44, 47], Fixed(Bool)),
		Select.of(&[48, 36, 35], Exact),
		Fold(Reduction::Max).of(&[49], Exact),
		Eq.of(&[29, 5], Fixed(Bool)),
		Floor.of(&[26], Fixed(F32)),
		Eq.of(&[52, 26], Fixed(Bool)),
		Cast.of(&[26], Fixed(I64)),
		Cast.of(&[54], Exact),
		Mul.of(&[3, 55], Exact),
		Cast.of(&[3], Fixed(F32)),
		Mul.of(&[57, 26], Fixed(F32)),
		Cast.of(&[58], Fixed(I64)),
		Cast.of(&[59], Exact),
		Select.of(&[53, 56, 60], Exact),
		Eq.of(&[39, 5], Fixed(Bool)),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[63, 3], Exact),
		Mul.of(&[64, 46], Exact),
		Add.of(&[65, 50], Exact),
		Mul.of(&[63, 50], Exact),
		DivFloor.of(&[66, 67], Exact),
		Select.of(&[13, 68, 3], Exact),
		Select.of(&[62, 32, 69], Exact),
		Select.of(&[51, 61, 70], Exact),
		Node(Literal(Int(16)), Fixed(F32)),
		Mul.of(&[26, 72], Fixed(F32)),
		Floor.of(&[73], Fixed(F32)),
		Eq.of(&[74, 73], Fixed(Bool)),
		Node(Literal(Int(16)), Exact),
		Node(Literal(Int(1073741824)), Exact),
		Select.of(&[75, 76, 77], Exact),
		Select.of(&[53, 35, 78], Exact),
		Lt.of(&[76, 79], Fixed(Bool)),
		Lt.of(&[5, 3], Fixed(Bool)),
		And.of(&[80, 81], Fixed(Bool)),
		Cast.of(&[61], Fixed(F32)),
		Eq.of(&[83, 58], Fixed(Bool)),
		And.of(&[82, 84], Fixed(Bool)),
		Cast.of(&[79], Fixed(F32)),
		Mul.of(&[26, 86], Fixed(F32)),
		Cast.of(&[87], Fixed(I64)),
		Cast.of(&[88], Exact),
		Select.of(&[85, 61, 89], Exact),
		Max.of(&[90, 35], Exact),
		Select.of(&[85, 3, 79], Exact),
		Node(Expr::Run(1), Exact),
		Max.of(&[93, 35], Exact),
		Max.of(&[3, 35], Exact),
		Max.of(&[46, 35], Exact),
		Select.of(&[13, 96, 35], Exact),
		Select.of(&[13, 50, 35], Exact),
		Select.of(&[62, 94, 97], Exact),
		Select.of(&[62, 95, 98], Exact),
		Select.of(&[51, 91, 99], Exact),
		Select.of(&[51, 92, 100], Exact),
		And.of(&[20, 13], Fixed(Bool)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Join.of(&[17, 104], Fixed(F32)),
		Min.of(&[11, 18], Exact),
		Pick.of(&[105, 106], Fixed(F32)),
		Node(Literal(Int(16777216)), Exact),
		Cast.of(&[108], Fixed(F32)),
		Mul.of(&[107, 109], Fixed(F32)),
		Trunc.of(&[110], Fixed(F32)),
		Sub.of(&[110, 111], Fixed(F32)),
		Abs.of(&[112], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Le.of(&[114, 113], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[116, 110], Fixed(Bool)),
		Lt.of(&[110, 116], Fixed(Bool)),
		Mul.of(&[110, 116], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Neg.of(&[120], Fixed(F32)),
		Select.of(&[118, 121, 119], Fixed(F32)),
		Select.of(&[117, 120, 122], Fixed(F32)),
		Add.of(&[111, 123], Fixed(F32)),
		Select.of(&[115, 124, 111], Fixed(F32)),
		Cast.of(&[125], Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Select.of(&[103, 126, 127], Fixed(I64)),
		Add.of(&[12, 11], Exact),
		Min.of(&[129, 18], Exact),
		Pick.of(&[105, 130], Fixed(F32)),
		Mul.of(&[131, 109], Fixed(F32)),
		Trunc.of(&[132], Fixed(F32)),
		Sub.of(&[132, 133], Fixed(F32)),
		Abs.of(&[134], Fixed(F32)),
		Le.of(&[114, 135], Fixed(Bool)),
		Lt.of(&[116, 132], Fixed(Bool)),
		Lt.of(&[132, 116], Fixed(Bool)),
		Mul.of(&[132, 116], Fixed(F32)),
		Select.of(&[138, 121, 139], Fixed(F32)),
		Select.of(&[137, 120, 140], Fixed(F32)),
		Add.of(&[133, 141], Fixed(F32)),
		Select.of(&[136, 142, 133], Fixed(F32)),
		Cast.of(&[143], Fixed(I64)),
		Node(Literal(Int(16777216)), Fixed(I64)),
		Select.of(&[103, 144, 145], Fixed(I64)),
		Eq.of(&[101, 102], Fixed(Bool)),
		Eq.of(&[128, 127], Fixed(Bool)),
		And.of(&[147, 148], Fixed(Bool)),
		Eq.of(&[146, 145], Fixed(Bool)),
		And.of(&[149, 150], Fixed(Bool)),
		Sub.of(&[93, 35], Exact),
		Max.of(&[152, 35], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[63, 154], Exact),
		Add.of(&[155, 35], Exact),
		Mul.of(&[156, 102], Exact),
		Sub.of(&[157, 101], Exact),
		Eq.of(&[14, 5], Fixed(Bool)),
		Mul.of(&[63, 101], Exact),
		Eq.of(&[14, 35], Fixed(Bool)),
		Mul.of(&[3, 101], Exact),
		Add.of(&[158, 162], Exact),
		Mul.of(&[93, 102], Exact),
		Sub.of(&[163, 164], Exact),
		Eq.of(&[14, 63], Fixed(Bool)),
		Lt.of(&[35, 93], Fixed(Bool)),
		Select.of(&[167, 158, 5], Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[14, 169], Fixed(Bool)),
		Sub.of(&[3, 35], Exact),
		Mul.of(&[154, 171], Exact),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[14, 173], Fixed(Bool)),
		Mul.of(&[154, 102], Exact),
		Node(Literal(Int(5)), Exact),
		Eq.of(&[14, 176], Fixed(Bool)),
		Add.of(&[158, 101], Exact),
		Cast.of(&[128], Exact),
		Mul.of(&[179, 153], Exact),
		Sub.of(&[146, 128], Fixed(I64)),
		Cast.of(&[181], Exact),
		Mul.of(&[154, 182], Exact),
		Add.of(&[180, 183], Exact),
		Mul.of(&[63, 184], Exact),
		Add.of(&[128, 146], Fixed(I64)),
		Cast.of(&[186], Exact),
		Select.of(&[167, 185, 187], Exact),
		Mul.of(&[171, 188], Exact),
		Mul.of(&[63, 108], Exact),
		Mul.of(&[190, 153], Exact),
		Select.of(&[177, 178, 189], Exact),
		Select.of(&[177, 160, 191], Exact),
		Select.of(&[174, 175, 192], Exact),
		Select.of(&[174, 101, 193], Exact),
		Select.of(&[170, 172, 194], Exact),
		Select.of(&[170, 153, 195], Exact),
		Select.of(&[166, 168, 196], Exact),
		Select.of(&[166, 160, 197], Exact),
		Select.of(&[161, 165, 198], Exact),
		Select.of(&[161, 160, 199], Exact),
		Select.of(&[159, 158, 200], Exact),
		Select.of(&[159, 160, 201], Exact),
		Not.of(&[151], Fixed(Bool)),
		Lt.of(&[202, 5], Fixed(Bool)),
		Mul.of(&[171, 203], Exact),
		Lt.of(&[206, 202], Fixed(Bool)),
		Or.of(&[205, 207], Fixed(Bool)),
		And.of(&[204, 208], Fixed(Bool)),
		Fold(Reduction::Max).of(&[209], Fixed(Bool)),
		And.of(&[20, 210], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[212, 5], Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Eq.of(&[214, 5], Fixed(Bool)),
		Sub.of(&[203, 35], Exact),
		DivFloor.of(&[216, 63], Exact),
		Eq.of(&[214, 35], Fixed(Bool)),
		DivFloor.of(&[203, 63], Exact),
		Eq.of(&[214, 169], Fixed(Bool)),
		Mul.of(&[5, 203], Exact),
		Select.of(&[220, 216, 221], Exact),
		Select.of(&[218, 219, 222], Exact),
		Select.of(&[215, 217, 223], Exact),
		Not.of(&[211], Fixed(Bool)),
		Node(Expr::Attribute(5), Fixed(F32)),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Cast.of(&[226], Var(0)),
		RoundEven.of(&[226], Fixed(F32)),
		Cast.of(&[229], Var(0)),
		Select.of(&[227, 228, 230], Var(0)),
		Add.of(&[202, 224], Exact),
		DivFloor.of(&[232, 203], Exact),
		Max.of(&[233, 5], Exact),
		Min.of(&[234, 171], Exact),
		Select.of(&[151, 154, 235], Exact),
		Node(Load(Access::new(0, &[236], 0), Some(225)), Var(0)),
		Select.of(&[211, 231, 237], Var(0)),
		Not.of(&[213], Fixed(Bool)),
		Eq.of(&[212, 35], Fixed(Bool)),
		Fold(Reduction::Max).of(&[204], Fixed(Bool)),
		Select.of(&[151, 5, 35], Exact),
		Fold(Reduction::Sum).of(&[242], Exact),
		Le.of(&[243, 63], Fixed(Bool)),
		And.of(&[241, 244], Fixed(Bool)),
		And.of(&[240, 245], Fixed(Bool)),
		Node(Expr::Attribute(6), Fixed(Bool)),
		Not.of(&[247], Fixed(Bool)),
		And.of(&[246, 248], Fixed(Bool)),
		And.of(&[239, 249], Fixed(Bool)),
		Neg.of(&[35], Exact),
		Select.of(&[151, 251, 9], Exact),
		Fold(Reduction::Max).of(&[252], Exact),
		Eq.of(&[9, 253], Fixed(Bool)),
		Not.of(&[254], Fixed(Bool)),
		And.of(&[204, 255], Fixed(Bool)),
		DivFloor.of(&[202, 203], Exact),
		Cast.of(&[151], Fixed(I64)),
		Cast.of(&[258], Exact),
		Add.of(&[257, 259], Exact),
		Max.of(&[260, 5], Exact),
		Min.of(&[261, 171], Exact),
		Select.of(&[151, 154, 262], Exact),
		Node(Load(Access::new(0, &[263], 0), Some(225)), Var(0)),
		Cast.of(&[264], Fixed(F32)),
		Cast.of(&[254], Fixed(I64)),
		Cast.of(&[266], Exact),
		Add.of(&[257, 267], Exact),
		Max.of(&[268, 5], Exact),
		Min.of(&[269, 171], Exact),
		Select.of(&[151, 154, 270], Exact),
		Node(Load(Access::new(0, &[271], 0), Some(225)), Var(0)),
		Cast.of(&[272], Fixed(F32)),
		RemFloor.of(&[202, 203], Exact),
		Cast.of(&[274], Fixed(F32)),
		Cast.of(&[203], Fixed(F32)),
		Div.of(&[275, 276], Fixed(F32)),
		Neg.of(&[104], Fixed(F32)),
		Select.of(&[254, 277, 278], Fixed(F32)),
		Fold(Reduction::Sum).of(&[279], Fixed(F32)),
		Sub.of(&[120, 280], Fixed(F32)),
		Mul.of(&[265, 281], Fixed(F32)),
		Mul.of(&[273, 280], Fixed(F32)),
		Add.of(&[282, 283], Fixed(F32)),
		Cast.of(&[256], Fixed(I64)),
		Cast.of(&[285], Exact),
		Add.of(&[257, 286], Exact),
		Max.of(&[287, 5], Exact),
		Min.of(&[288, 171], Exact),
		Select.of(&[151, 154, 289], Exact),
		Node(Load(Access::new(0, &[290], 0), Some(225)), Var(0)),
		Cast.of(&[291], Fixed(F32)),
		Cast.of(&[204], Fixed(I64)),
		Cast.of(&[293], Exact),
		Add.of(&[257, 294], Exact),
		Max.of(&[295, 5], Exact),
		Min.of(&[296, 171], Exact),
		Select.of(&[151, 154, 297], Exact),
		Node(Load(Access::new(0, &[298], 0), Some(225)), Var(0)),
		Cast.of(&[299], Fixed(F32)),
		Mul.of(&[292, 281], Fixed(F32)),
		Mul.of(&[300, 280], Fixed(F32)),
		Add.of(&[301, 302], Fixed(F32)),
		Select.of(&[256, 277, 278], Fixed(F32)),
		Fold(Reduction::Sum).of(&[304], Fixed(F32)),
		Sub.of(&[120, 305], Fixed(F32)),
		Mul.of(&[284, 306], Fixed(F32)),
		Mul.of(&[303, 305], Fixed(F32)),
		Add.of(&[307, 308], Fixed(F32)),
		Select.of(&[211, 226, 309], Fixed(F32)),
		Cast.of(&[310], Var(0)),
		RoundEven.of(&[310], Fixed(F32)),
		Cast.of(&[312], Var(0)),
		Select.of(&[227, 311, 313], Var(0)),
		Not.of(&[249], Fixed(Bool)),
		And.of(&[239, 315], Fixed(Bool)),
		Lt.of(&[101, 102], Fixed(Bool)),
		And.of(&[247, 317], Fixed(Bool)),
		Select.of(&[240, 35, 63], Exact),
		Mul.of(&[319, 102], Exact),
		Add.of(&[320, 101], Exact),
		Sub.of(&[321, 35], Exact),
		DivFloor.of(&[322, 101], Exact),
		Select.of(&[318, 323, 319], Exact),
		Select.of(&[151, 5, 324], Exact),
		Node(Expr::Index(1), Exact),
		Mul.of(&[63, 325], Exact),
		Max.of(&[327, 35], Exact),
		Add.of(&[326, 35], Exact),
		Sub.of(&[329, 325], Exact),
		Cast.of(&[330], Fixed(F32)),
		Sub.of(&[331, 277], Fixed(F32)),
		Abs.of(&[332], Fixed(F32)),
		Eq.of(&[325, 5], Fixed(Bool)),
		Add.of(&[257, 330], Exact),
		Select.of(&[334, 154, 335], Exact),
		Select.of(&[334, 104, 333], Fixed(F32)),
		Cast.of(&[101], Fixed(F32)),
		Cast.of(&[102], Fixed(F32)),
		Div.of(&[338, 339], Fixed(F32)),
		Mul.of(&[337, 340], Fixed(F32)),
		Select.of(&[318, 341, 337], Fixed(F32)),
		Sub.of(&[120, 342], Fixed(F32)),
		Max.of(&[343, 116], Fixed(F32)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Le.of(&[342, 120], Fixed(Bool)),
		Node(Literal(Int(2)), Fixed(F32)),
		Add.of(&[345, 347], Fixed(F32)),
		Mul.of(&[348, 342], Fixed(F32)),
		Node(Literal(Int(3)), Fixed(F32)),
		Add.of(&[345, 350], Fixed(F32)),
		Sub.of(&[349, 351], Fixed(F32)),
		Mul.of(&[352, 342], Fixed(F32)),
		Mul.of(&[353, 342], Fixed(F32)),
		Add.of(&[354, 120], Fixed(F32)),
		Lt.of(&[342, 347], Fixed(Bool)),
		Sub.of(&[342, 120], Fixed(F32)),
		Mul.of(&[345, 357], Fixed(F32)),
		Sub.of(&[342, 347], Fixed(F32)),
		Mul.of(&[359, 359], Fixed(F32)),
		Mul.of(&[358, 360], Fixed(F32)),
		Select.of(&[356, 361, 104], Fixed(F32)),
		Select.of(&[346, 355, 362], Fixed(F32)),
		Select.of(&[240, 344, 363], Fixed(F32)),
		Node(Expr::Attribute(4), Fixed(Bool)),
		Le.of(&[5, 336], Fixed(Bool)),
		Lt.of(&[336, 3], Fixed(Bool)),
		And.of(&[366, 367], Fixed(Bool)),
		Fold(Reduction::Min).of(&[368], Fixed(Bool)),
		Not.of(&[369], Fixed(Bool)),
		And.of(&[365, 370], Fixed(Bool)),
		Select.of(&[151, 22, 364], Fixed(F32)),
		Fold(Reduction::Product).of(&[372], Fixed(F32)),
		Select.of(&[371, 104, 373], Fixed(F32)),
		Max.of(&[336, 5], Exact),
		Min.of(&[375, 171], Exact),
		Node(Load(Access::new(0, &[376], 0), None), Var(0)),
		Cast.of(&[377], Fixed(F32)),
		Mul.of(&[374, 378], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1], 379), Fixed(F32)),
		Or.of(&[247, 365], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Add.of(&[382, 35], Exact),
		Sub.of(&[383, 325], Exact),
		Cast.of(&[384], Fixed(F32)),
		Sub.of(&[385, 277], Fixed(F32)),
		Abs.of(&[386], Fixed(F32)),
		Add.of(&[257, 384], Exact),
		Select.of(&[334, 154, 388], Exact),
		Select.of(&[334, 104, 387], Fixed(F32)),
		Mul.of(&[390, 340], Fixed(F32)),
		Select.of(&[318, 391, 390], Fixed(F32)),
		Sub.of(&[120, 392], Fixed(F32)),
		Max.of(&[393, 116], Fixed(F32)),
		Le.of(&[392, 120], Fixed(Bool)),
		Mul.of(&[348, 392], Fixed(F32)),
		Sub.of(&[396, 351], Fixed(F32)),
		Mul.of(&[397, 392], Fixed(F32)),
		Mul.of(&[398, 392], Fixed(F32)),
		Add.of(&[399, 120], Fixed(F32)),
		Lt.of(&[392, 347], Fixed(Bool)),
		Sub.of(&[392, 120], Fixed(F32)),
		Mul.of(&[345, 402], Fixed(F32)),
		Sub.of(&[392, 347], Fixed(F32)),
		Mul.of(&[404, 404], Fixed(F32)),
		Mul.of(&[403, 405], Fixed(F32)),
		Select.of(&[401, 406, 104], Fixed(F32)),
		Select.of(&[395, 400, 407], Fixed(F32)),
		Select.of(&[240, 394, 408], Fixed(F32)),
		Le.of(&[5, 389], Fixed(Bool)),
		Lt.of(&[389, 3], Fixed(Bool)),
		And.of(&[410, 411], Fixed(Bool)),
		Fold(Reduction::Min).of(&[412], Fixed(Bool)),
		Not.of(&[413], Fixed(Bool)),
		And.of(&[365, 414], Fixed(Bool)),
		Select.of(&[151, 22, 409], Fixed(F32)),
		Fold(Reduction::Product).of(&[416], Fixed(F32)),
		Select.of(&[415, 104, 417], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 418), Fixed(F32)),
		Div.of(&[380, 419], Fixed(F32)),
		Select.of(&[381, 420, 380], Fixed(F32)),
		Select.of(&[211, 226, 421], Fixed(F32)),
		Cast.of(&[422], Var(0)),
		RoundEven.of(&[422], Fixed(F32)),
		Cast.of(&[424], Var(0)),
		Select.of(&[227, 423, 425], Var(0)),
		Neg.of(&[4], Exact),
		Le.of(&[427, 2], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		And.of(&[428, 429], Fixed(Bool)),
		Fold(Reduction::Min).of(&[430], Fixed(Bool)),
		Count.of(&[10, 10], Exact),
		Eq.of(&[432, 35], Fixed(Bool)),
		Fold(Reduction::Min).of(&[433], Fixed(Bool)),
		And.of(&[431, 434], Fixed(Bool)),
		Min.of(&[24, 29], Exact),
		Eq.of(&[436, 5], Fixed(Bool)),
		Add.of(&[24, 29], Exact),
		Eq.of(&[438, 12], Fixed(Bool)),
		And.of(&[437, 439], Fixed(Bool)),
		Lt.of(&[116, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[441], Fixed(Bool)),
		Le.of(&[5, 27], Fixed(Bool)),
		Fold(Reduction::Min).of(&[443], Fixed(Bool)),
		And.of(&[442, 444], Fixed(Bool)),
		Not.of(&[20], Fixed(Bool)),
		Mul.of(&[63, 12], Exact),
		Eq.of(&[18, 447], Fixed(Bool)),
		Or.of(&[446, 448], Fixed(Bool)),
		Eq.of(&[71, 5], Fixed(Bool)),
		Or.of(&[81, 450], Fixed(Bool)),
		Fold(Reduction::Min).of(&[451], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(213),
			..Statement::new(&[0], Action::Store(Access::new(4, &[154], 0), 238, None))
		},
		Statement {
			when: Some(250),
			..Statement::new(&[0], Action::Store(Access::new(4, &[154], 0), 314, None))
		},
		Statement {
			when: Some(316),
			..Statement::new(&[0], Action::Store(Access::new(4, &[154], 0), 426, None))
		},
	],
	lines: &[
		(237, "resize.yaml:79"),
		(264, "resize.yaml:81"),
		(272, "resize.yaml:81"),
		(291, "resize.yaml:81"),
		(299, "resize.yaml:81"),
		(377, "resize.yaml:90"),
		(380, "_shared.yaml:84"),
		(419, "_shared.yaml:84"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESIZE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Float(-0.75)]),
				(Plain, &[Int(0)]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Int(0)]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16], &[BF16], &[U8], &[I8], &[I32]],
			tensors: &[(0, (&[1, 4], &[Int(10), Int(20), Int(30), Int(40)])), (2, (&[2], &[Int(1), Float(0.5)])), (4, (&[1, 2], &[Int(10), Int(30)]))],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Float(-0.75)]),
				(Plain, &[Int(0)]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16], &[BF16], &[U8], &[I8], &[I32]],
			tensors: &[(0, (&[2, 1], &[Int(0), Int(100)])), (3, (&[1], &[Int(4)])), (4, (&[4, 1], &[Int(0), Int(25), Int(75), Int(100)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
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
}
mod version_10 {
	use super::*;
	/// The definition of `onnx.Resize@10`.
	pub static RESIZE: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input x: T [..In]\nconstant input scales: f32 [rank(x)]\noutput y: T [..Out]\nattribute mode: nearest or linear (nearest)\ntype T: f32, f16, bf16, u8, i8 or i32",
			"if mode == nearest {\n    y[o] = x[old_nearest(o, In, scales)];\n} else {\n    let value = old_linear(|at| x[at] as f32, o, In, scales);\n    y[o] = if is_float(T) { value as T } else { round_even(value) as T };\n}",
		],
		&[],
	);
	#[allow(dead_code, non_upper_case_globals)]
	fn verify_(v: &mut rt::Verifier<'_>) {
		mod tensors {
			pub const x: usize = 0;
			pub const scales: usize = 1;
			pub const y: usize = 2;
		}
		mod types {
			pub const T: usize = 0;
		}
		v.fixed_type(rt::rule(1), tensors::scales);
		v.allowed_type(rt::rule(2), types::T);
		v.same_type(rt::rule(3), types::T);
		v.infer_types();
		/// Rule 4: x, scales and y must be \[..In\], \[rank(x)\], \[..Out\]
		v.shapes(rt::rule(4));
		/// Rule 5: the length of scales must be rank(x)
		v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(146), v.measure(Measure::Rank, Some(tensors::x))], Bool));
		/// Rule 6: the shape of y must follow from scales and x
		v.derive_run(rt::rule(6));
	}
	/// From _shared.yaml, line 97: `let mix = |a, b, part| a * (1 - part) + b * part;`
	struct SumKernel_<T>(::core::marker::PhantomData<T>);
	impl<T: rt::Number> rt::Body for SumKernel_<T> {
		type Args = (T, T, f32, T, T, f32);
		type Output = f32;
		#[inline(always)]
		fn lane<const FMA_: bool>((x, x_2, operand, x_3, x_4, operand_2): Self::Args,) -> f32 {
			let difference = rt::Number::sub(<f32 as rt::Lane>::from_i64(1), operand);
			rt::Number::add(
				rt::Number::mul(
					rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(x), difference), rt::Number::mul(rt::Lane::cast::<f32>(x_2), operand)),
					rt::Number::sub(<f32 as rt::Lane>::from_i64(1), operand_2),
				),
				rt::Number::mul(
					rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(x_3), difference), rt::Number::mul(rt::Lane::cast::<f32>(x_4), operand)),
					operand_2,
				),
			)
		}
	}
	/// From resize.yaml, line 116: `y[o] = if is_float(T) { value as T } else { round_even(value) as T };`
	struct RoundEvenKernel_<T>(::core::marker::PhantomData<T>);
	impl<T: rt::Integer> rt::Body for RoundEvenKernel_<T> {
		type Args = (f32,);
		type Output = T;
		#[inline(always)]
		fn lane<const FMA_: bool>((value,): Self::Args) -> T {
			rt::Lane::cast::<T>(rt::float::round_even(value))
		}
	}
	const KERNELS_: &[rt::Microkernel] = &[
		rt::Microkernel {
			name: "sum",
			root: 119,
			args: &[72, 80, 89, 101, 109, 115],
			generics: &[Var(0)],
			instances: &rt::Instances(
				&[
					rt::Instance::of::<SumKernel_<i8>, 0>(&[I8]),
					rt::Instance::of::<SumKernel_<u8>, 0>(&[U8]),
					rt::Instance::of::<SumKernel_<i32>, 0>(&[I32]),
					rt::Instance::of::<SumKernel_<f32>, 0>(&[F32]),
				],
			),
		},
		rt::Microkernel {
			name: "round_even",
			root: 143,
			args: &[139],
			generics: &[Var(0)],
			instances: &rt::Instances(
				&[
					rt::Instance::of::<RoundEvenKernel_<i8>, 0>(&[I8]),
					rt::Instance::of::<RoundEvenKernel_<u8>, 0>(&[U8]),
					rt::Instance::of::<RoundEvenKernel_<i32>, 0>(&[I32]),
				],
			),
		},
	];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.Resize@10",
		since: 10,
		summary: "Resizes along any axes, by the nearest element or by linear or cubic interpolation.",
		attributes: &[
			Attribute {
				default: Some(&[Int(0)]),
				..Attribute::new("mode", AttributeType::Enum(&[("nearest", 0), ("linear", 1)]), 0)
			},
		],
		tensors: &[
			Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
			Tensor {
				is_constant: true,
				..Tensor::new("scales", Input, Fixed(F32), Shape::List(Some(145)))
			},
			Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, U8, I8, I32] }],
		runs: &["In", "Out"],
		rules: &[
			Rule(FixedType(1), "scales must be f32"),
			Rule(AllowedType(0), "x and y must be f32, f16, bf16, u8, i8 or i32"),
			Rule(SameType(0), "x and y must have the same element type"),
			Rule(Shapes, "x, scales and y must be [..In], [rank(x)], [..Out]"),
			Rule(Where(147), "the length of scales must be rank(x)"),
			Rule(DeriveRun(1, 11), "the shape of y must follow from scales and x"),
		],
		indices: &[Index("o", Range::Run(1)), Index("k", Range::Each(122))],
		nodes: &[
			Node(Expr::Run(0), Exact),
			Node(Expr::Contents(1), Fixed(F32)),
			Floor.of(&[1], Fixed(F32)),
			Eq.of(&[2, 1], Fixed(Bool)),
			Cast.of(&[1], Fixed(I64)),
			Cast.of(&[4], Exact),
			Mul.of(&[0, 5], Exact),
			Cast.of(&[0], Fixed(F32)),
			Mul.of(&[7, 1], Fixed(F32)),
			Cast.of(&[8], Fixed(I64)),
			Cast.of(&[9], Exact),
			Select.of(&[3, 6, 10], Exact),
			Node(Expr::Attribute(0), Exact),
			Node(Literal(Int(0)), Exact),
			Eq.of(&[12, 13], Fixed(Bool)),
			Node(Expr::Index(0), Exact),
			Node(Literal(Int(16)), Fixed(F32)),
			Mul.of(&[1, 16], Fixed(F32)),
			Floor.of(&[17], Fixed(F32)),
			Eq.of(&[18, 17], Fixed(Bool)),
			Node(Literal(Int(16)), Exact),
			Node(Literal(Int(1)), Exact),
			Node(Literal(Int(1073741824)), Exact),
			Select.of(&[19, 20, 22], Exact),
			Select.of(&[3, 21, 23], Exact),
			Lt.of(&[20, 24], Fixed(Bool)),
			Lt.of(&[13, 0], Fixed(Bool)),
			And.of(&[25, 26], Fixed(Bool)),
			Cast.of(&[11], Fixed(F32)),
			Eq.of(&[28, 8], Fixed(Bool)),
			And.of(&[27, 29], Fixed(Bool)),
			Cast.of(&[24], Fixed(F32)),
			Mul.of(&[1, 31], Fixed(F32)),
			Cast.of(&[32], Fixed(I64)),
			Cast.of(&[33], Exact),
			Select.of(&[30, 11, 34], Exact),
			Max.of(&[35, 21], Exact),
			Select.of(&[30, 0, 24], Exact),
			Eq.of(&[36, 37], Fixed(Bool)),
			Not.of(&[38], Fixed(Bool)),
			Mul.of(&[15, 37], Exact),
			Lt.of(&[36, 37], Fixed(Bool)),
			Sub.of(&[36, 21], Exact),
			Select.of(&[41, 42, 13], Exact),
			Add.of(&[40, 43], Exact),
			DivFloor.of(&[44, 36], Exact),
			Sub.of(&[0, 21], Exact),
			Min.of(&[45, 46], Exact),
			Select.of(&[38, 15, 47], Exact),
			Node(Load(Access::new(0, &[48], 0), None), Var(0)),
			Not.of(&[14], Fixed(Bool)),
			Fold(Reduction::Max).of(&[39], Fixed(Bool)),
			Select.of(&[38, 13, 21], Exact),
			Fold(Reduction::Sum).of(&[52], Exact),
			Node(Literal(Int(2)), Exact),
			Le.of(&[53, 54], Fixed(Bool)),
			And.of(&[51, 55], Fixed(Bool)),
			Length.of(&[0], Exact),
			Axes.of(&[57], Exact),
			Neg.of(&[21], Exact),
			Select.of(&[38, 59, 58], Exact),
			Fold(Reduction::Max).of(&[60], Exact),
			Eq.of(&[58, 61], Fixed(Bool)),
			Not.of(&[62], Fixed(Bool)),
			And.of(&[39, 63], Fixed(Bool)),
			DivFloor.of(&[40, 36], Exact),
			Cast.of(&[38], Fixed(I64)),
			Cast.of(&[66], Exact),
			Add.of(&[65, 67], Exact),
			Max.of(&[68, 13], Exact),
			Min.of(&[69, 46], Exact),
			Select.of(&[38, 15, 70], Exact),
			Node(Load(Access::new(0, &[71], 0), None), Var(0)),
			Cast.of(&[72], Fixed(F32)),
			Cast.of(&[62], Fixed(I64)),
			Cast.of(&[74], Exact),
			Add.of(&[65, 75], Exact),
			Max.of(&[76, 13], Exact),
			Min.of(&[77, 46], Exact),
			Select.of(&[38, 15, 78], Exact),
			Node(Load(Access::new(0, &[79], 0), None), Var(0)),
			Cast.of(&[80], Fixed(F32)),
			RemFloor.of(&[40, 36], Exact),
			Cast.of(&[82], Fixed(F32)),
			Cast.of(&[36], Fixed(F32)),
			Div.of(&[83, 84], Fixed(F32)),
			Node(Literal(Float(0.0)), Fixed(F32)),
			Neg.of(&[86], Fixed(F32)),
			Select.of(&[62, 85, 87], Fixed(F32)),
			Fold(Reduction::Sum).of(&[88], Fixed(F32)),
			Node(Literal(Int(1)), Fixed(F32)),
			Sub.of(&[90, 89], Fixed(F32)),
			Mul.of(&[73, 91], Fixed(F32)),
			Mul.of(&[81, 89], Fixed(F32)),
			Add.of(&[92, 93], Fixed(F32)),
			Cast.of(&[64], Fixed(I64)),
			Cast.of(&[95], Exact),
			Add.of(&[65, 96], Exact),
			Max.of(&[97, 13], Exact),
			Min.of(&[98, 46], Exact),
			Select.of(&[38, 15, 99], Exact),
			Node(Load(Access::new(0, &[100], 0), None), Var(0)),
			Cast.of(&[101], Fixed(F32)),
			Cast.of(&[39], Fixed(I64)),
			Cast.of(&[103], Exact),
			Add.of(&[65, 104], Exact),
			Max.of(&[105, 13], Exact),
			Min.of(&[106, 46], Exact),
			Select.of(&[38, 15, 107], Exact),
			Node(Load(Access::new(0, &[108], 0), None), Var(0)),
			Cast.of(&[109], Fixed(F32)),
			Mul.of(&[102, 91], Fixed(F32)),
			Mul.of(&[110, 89], Fixed(F32)),
			Add.of(&[111, 112], Fixed(F32)),
			Select.of(&[64, 85, 87], Fixed(F32)),
			Fold(Reduction::Sum).of(&[114], Fixed(F32)),
			Sub.of(&[90, 115], Fixed(F32)),
			Mul.of(&[94, 116], Fixed(F32)),
			Mul.of(&[113, 115], Fixed(F32)),
			Add.of(&[117, 118], Fixed(F32)),
			Node(Expr::Index(1), Exact),
			Mul.of(&[54, 52], Exact),
			Max.of(&[121, 21], Exact),
			Add.of(&[120, 21], Exact),
			Sub.of(&[123, 52], Exact),
			Cast.of(&[124], Fixed(F32)),
			Sub.of(&[125, 85], Fixed(F32)),
			Abs.of(&[126], Fixed(F32)),
			Eq.of(&[52, 13], Fixed(Bool)),
			Add.of(&[65, 124], Exact),
			Select.of(&[128, 15, 129], Exact),
			Select.of(&[128, 86, 127], Fixed(F32)),
			Sub.of(&[90, 131], Fixed(F32)),
			Fold(Reduction::Product).of(&[132], Fixed(F32)),
			Min.of(&[130, 46], Exact),
			Node(Load(Access::new(0, &[134], 0), None), Var(0)),
			Cast.of(&[135], Fixed(F32)),
			Mul.of(&[133, 136], Fixed(F32)),
			Node(Reduce(Reduction::Sum, &[1], 137), Fixed(F32)),
			Select.of(&[56, 119, 138], Fixed(F32)),
			Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
			Cast.of(&[139], Var(0)),
			RoundEven.of(&[139], Fixed(F32)),
			Cast.of(&[142], Var(0)),
			Select.of(&[140, 141, 143], Var(0)),
			Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
			Length.of(&[1], Exact),
			Eq.of(&[146, 145], Fixed(Bool)),
		],
		statements: &[
			Statement {
				when: Some(14),
				..Statement::new(&[0], Action::Store(Access::new(2, &[15], 0), 49, None))
			},
			Statement {
				when: Some(50),
				..Statement::new(&[0], Action::Store(Access::new(2, &[15], 0), 144, None))
			},
		],
		lines: &[
			(49, "resize.yaml:113"),
			(72, "resize.yaml:115"),
			(80, "resize.yaml:115"),
			(101, "resize.yaml:115"),
			(109, "resize.yaml:115"),
			(135, "resize.yaml:115"),
			(138, "_shared.yaml:84"),
		],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, RESIZE as OP_};
		const EXAMPLES_: &[rt::testing::Example] = &[
			rt::testing::Example {
				attributes: &[(Plain, &[Int(0)])],
				types: &[&[F32], &[F16], &[BF16], &[U8], &[I8], &[I32]],
				tensors: &[(0, (&[4], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[1], &[Float(0.75)])), (2, (&[3], &[Int(1), Int(3), Int(4)]))],
			},
		];
		const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
		case!(cpu_examples = examples(Cpu, EXAMPLES_));
		case!(cpu_random_i8 = random(Cpu, &[I8]));
		case!(cpu_random_u8 = random(Cpu, &[U8]));
		case!(cpu_random_i32 = random(Cpu, &[I32]));
		case!(cpu_random_f16 = random(Cpu, &[F16]));
		case!(cpu_random_f32 = random(Cpu, &[F32]));
		case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
		case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
		case!(vulkan_random_i8 = random(Vulkan, &[I8]));
		case!(vulkan_random_u8 = random(Vulkan, &[U8]));
		case!(vulkan_random_i32 = random(Vulkan, &[I32]));
		case!(vulkan_random_f16 = random(Vulkan, &[F16]));
		case!(vulkan_random_f32 = random(Vulkan, &[F32]));
		case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
		case!(refuses_rule_1 = broken_rule(0));
		case!(refuses_rule_2 = broken_rule(1));
		case!(refuses_rule_3 = broken_rule(2));
		case!(refuses_rule_4 = broken_rule(3));
		case!(refuses_rule_5 = broken_rule(4));
		case!(refuses_rule_6 = broken_rule(5));
	}
}
