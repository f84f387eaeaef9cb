// Generated from spec/onnx/roi_align.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Cuts each region of an image into bins, and pools a grid of interpolated samples in each.
///
/// As in ONNX's reference, `max` is over each sample's four weighted neighbours, and not over their sums.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, H, W]` |  |
/// | `rois` | input | T | `[R, 4]` | Left, top, right and bottom. |
/// | `batch_indices` | input | i64 | `[R]` |  |
/// | `y` | output | T | `[R, C, output_height, output_width]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | avg or max | avg |  |
/// | `output_height` | u32 | 1 |  |
/// | `output_width` | u32 | 1 |  |
/// | `sampling_ratio` | u32 | 0 | The samples along each side of a bin, or 0 for about one to a pixel. |
/// | `spatial_scale` | f32 | 1.0 | From the units of `rois` to pixels. |
/// | `coordinate_transformation_mode` | half_pixel or output_half_pixel | half_pixel |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - image `image` is outside a batch of `N`
/// - the range `value`..`value` is outside 0..`value`
/// - the range `value`..`value` is outside 0..`value`
/// - the range `value`..`value` is outside 0..`value`
/// - the range `value`..`value` is outside 0..`value`
pub fn roi_align<'a>(
	x: impl Into<rt::TensorView<'a>>,
	rois: impl Into<rt::TensorView<'a>>,
	batch_indices: impl Into<rt::TensorView<'a>>,
	options: RoiAlignOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&ROI_ALIGN,
			&[Some(x.into()), Some(rois.into()), Some(batch_indices.into())],
			&[],
			&[
				Some(options.mode.into()),
				Some(options.output_height.into()),
				Some(options.output_width.into()),
				Some(options.sampling_ratio.into()),
				Some(options.spatial_scale.into()),
				Some(options.coordinate_transformation_mode.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`roi_align()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn roi_align_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	rois: impl Into<rt::TensorView<'a>>,
	batch_indices: impl Into<rt::TensorView<'a>>,
	options: RoiAlignOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&ROI_ALIGN,
		&[Some(x.into()), Some(rois.into()), Some(batch_indices.into())],
		&[],
		&[
			Some(options.mode.into()),
			Some(options.output_height.into()),
			Some(options.output_width.into()),
			Some(options.sampling_ratio.into()),
			Some(options.spatial_scale.into()),
			Some(options.coordinate_transformation_mode.into()),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Cuts each region of an image into bins, and pools a grid of interpolated samples in each. See [`roi_align()`].
	pub fn roi_align(&mut self, x: rt::Value, rois: rt::Value, batch_indices: rt::Value, options: RoiAlignOptions) -> rt::Result<rt::Value> {
		rt::add(
				&ROI_ALIGN,
				&[Some(x), Some(rois), Some(batch_indices)],
				&[],
				&[
					Some(options.mode.into()),
					Some(options.output_height.into()),
					Some(options.output_width.into()),
					Some(options.sampling_ratio.into()),
					Some(options.spatial_scale.into()),
					Some(options.coordinate_transformation_mode.into()),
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
pub enum RoiAlignMode {
	/// `avg`
	Avg = 0,
	/// `max`
	Max = 1,
}
impl From<RoiAlignMode> for ::oploom::__private::AttributeValue {
	fn from(value: RoiAlignMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The attribute `coordinate_transformation_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RoiAlignCoordinateTransformationMode {
	/// `half_pixel`
	HalfPixel = 0,
	/// `output_half_pixel`
	OutputHalfPixel = 1,
}
impl From<RoiAlignCoordinateTransformationMode> for ::oploom::__private::AttributeValue {
	fn from(value: RoiAlignCoordinateTransformationMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.RoiAlign` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct RoiAlignOptions {
	/// The attribute `mode`.
	pub mode: RoiAlignMode,
	/// The attribute `output_height`.
	pub output_height: u32,
	/// The attribute `output_width`.
	pub output_width: u32,
	/// The samples along each side of a bin, or 0 for about one to a pixel.
	pub sampling_ratio: u32,
	/// From the units of `rois` to pixels.
	pub spatial_scale: f32,
	/// The attribute `coordinate_transformation_mode`.
	pub coordinate_transformation_mode: RoiAlignCoordinateTransformationMode,
}
impl Default for RoiAlignOptions {
	fn default() -> Self {
		Self {
			mode: RoiAlignMode::Avg,
			output_height: 1,
			output_width: 1,
			sampling_ratio: 0,
			spatial_scale: 1.0 as f32,
			coordinate_transformation_mode: RoiAlignCoordinateTransformationMode::HalfPixel,
		}
	}
}
/// The definition of `onnx.RoiAlign`, for graphs and registries.
pub static ROI_ALIGN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, H, W]\ninput rois: T [R, 4]\ninput batch_indices: i64 [R]\noutput y: T [R, C, output_height, output_width]\nattribute mode: avg or max (avg)\nattribute output_height: u32 (1)\nattribute output_width: u32 (1)\nattribute sampling_ratio: u32 (0)\nattribute spatial_scale: f32 (1.0)\nattribute coordinate_transformation_mode: half_pixel or output_half_pixel (half_pixel)\ntype T: f32, f16 or bf16",
		"let image = batch_indices[r];\nrequire!(0 <= image && image < N, \"image {image} is outside a batch of {N}\");\n\n// Along one axis: where a bin starts, the gap between its samples, and their number.\nlet grid = |axis, bin, bins| {\n    let is_shifted = coordinate_transformation_mode == half_pixel;\n    let edge = |at| rois[r, at] as f32 * spatial_scale - if is_shifted { 0.5 } else { 0.0 };\n    let length = edge(axis + 2) - edge(axis);\n    let side = (if is_shifted { length } else { max(length, 1) }) / bins as f32;\n    let samples = if sampling_ratio > 0 { sampling_ratio as f32 } else { max(ceil(side), 0) };\n    (edge(axis) + bin as f32 * side, side / samples, samples)\n};\nlet (rows, columns) = (grid(1, oy, output_height), grid(0, ox, output_width));\n// Samples outside the image are 0, so a grid of any size needs only the run of them that crosses it.\nlet skipped = |(start, gap, samples)| if sampling_ratio > 0 { 0.0 } else { max(min(floor((-2 - start) / gap), samples - 1), 0) };\nlet most = |size| if sampling_ratio > 0 { sampling_ratio } else { 2 * size + 8 };\nlet taken = |(start, gap, samples)| (samples - skipped((start, gap, samples))) as i32;\nlet neighbours = |(start, gap, samples), i, size| {\n    let at = start + (skipped((start, gap, samples)) + i as f32 + 0.5) * gap;\n    let held = clamp(at, 0, (size - 1) as f32);\n    let low = clamp(held as i32 as i64, 0, size - 1);\n    (-1 <= at && at <= size as f32, low, min(low + 1, size - 1), held - floor(held))\n};\nlet sample = |i, j, join| {\n    let ((has_row, top, bottom, down), (has_column, left, right, across)) = (neighbours(rows, i, H), neighbours(columns, j, W));\n    let pixel = |row, column| x[clamp(image, 0, N - 1), c, row, column] as f32;\n    let line = |row, share| join(share * (1 - across) * pixel(row, left), share * across * pixel(row, right));\n    if has_row && has_column { join(line(top, 1 - down), line(bottom, down)) } else { 0.0 }\n};\nlet ((_, _, tall), (_, _, wide)) = (rows, columns);\nlet pooled = if mode == avg {\n    sum(|i: 0..min(taken(rows), most(H)), j: 0..min(taken(columns), most(W))| sample(i, j, |p, q| p + q)) / (tall * wide)\n} else {\n    max_of(|i: 0..min(taken(rows), most(H)), j: 0..min(taken(columns), most(W))| sample(i, j, |p, q| max(p, q)))\n};\ny[r, c, oy, ox] = (if tall * wide > 0 { pooled } else { 0.0 }) as T;",
	],
	&[&version_10::ROI_ALIGN],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const rois: usize = 1;
		pub const batch_indices: usize = 2;
		pub const y: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const mode: usize = 0;
		pub const output_height: usize = 1;
		pub const output_width: usize = 2;
		pub const sampling_ratio: usize = 3;
		pub const spatial_scale: usize = 4;
		pub const coordinate_transformation_mode: usize = 5;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const H: usize = 2;
		pub const W: usize = 3;
		pub const R: usize = 4;
		pub const output_height: usize = 6;
		pub const output_width: usize = 7;
	}
	v.fixed_type(rt::rule(1), tensors::batch_indices);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: x, rois, batch_indices and y must be \[N,C,H,W\], \[R,4\], \[R\], \[R,C,output_height,output_width\]
	v.shapes(rt::rule(4));
	/// Rule 5: the images must not be empty
	v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), Known::exact(Min, &[v.size(sizes::H), v.size(sizes::W)])], Bool));
	/// Rule 6: the size written `output_height` must have that value
	v.derive(rt::rule(6), v.attribute(attributes::output_height));
	/// Rule 7: the size written `output_width` must have that value
	v.derive(rt::rule(7), v.attribute(attributes::output_width));
}
/// From roi_align.yaml, line 37: `let skipped = |(start, gap, samples)| if sampling_ratio > 0 { 0.0 } else { max(min(floor((-2 - start) / gap), samples - `
struct MaxKernel_;
impl rt::Body for MaxKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, quotient, neg, difference): Self::Args) -> f32 {
		rt::Lane::max(rt::Lane::min(rt::float::floor(rt::Number::div(rt::Number::sub(neg, sum), quotient)), difference), <f32 as rt::Lane>::from_i64(0))
	}
}
/// From roi_align.yaml, line 50: `if has_row && has_column { join(line(top, 1 - down), line(bottom, down)) } else { 0.0 }`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32, f32, f32, f32, f32, f32, f32, f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, product, x, product_2, x_2, product_3, x_3, product_4, x_4, condition_2, operand): Self::Args,) -> f32 {
		rt::Lane::select(
			condition_2,
			operand,
			rt::Lane::select(
				condition,
				rt::Number::add(
					rt::Number::add(rt::Number::mul(product, rt::Lane::cast::<f32>(x)), rt::Number::mul(product_2, rt::Lane::cast::<f32>(x_2))),
					rt::Number::add(rt::Number::mul(product_3, rt::Lane::cast::<f32>(x_3)), rt::Number::mul(product_4, rt::Lane::cast::<f32>(x_4))),
				),
				<f32 as rt::Lane>::from_f64(0.0),
			),
		)
	}
}
/// From roi_align.yaml, line 50: `if has_row && has_column { join(line(top, 1 - down), line(bottom, down)) } else { 0.0 }`
struct Choice2Kernel_;
impl rt::Body for Choice2Kernel_ {
	type Args = (bool, f32, f32, f32, f32, f32, f32, f32, f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, product, x, product_2, x_2, product_3, x_3, product_4, x_4, condition_2, operand): Self::Args,) -> f32 {
		rt::Lane::select(
			condition_2,
			operand,
			rt::Lane::select(
				condition,
				rt::Lane::max(
					rt::Lane::max(rt::Number::mul(product, rt::Lane::cast::<f32>(x)), rt::Number::mul(product_2, rt::Lane::cast::<f32>(x_2))),
					rt::Lane::max(rt::Number::mul(product_3, rt::Lane::cast::<f32>(x_3)), rt::Number::mul(product_4, rt::Lane::cast::<f32>(x_4))),
				),
				<f32 as rt::Lane>::from_f64(0.0),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "max", root: 80, args: &[45, 46, 74, 78], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_, 4>(&[])]) },
	rt::Microkernel {
		name: "choice",
		root: 198,
		args: &[155, 159, 166, 169, 170, 174, 175, 178, 179, 196, 197],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 1024>(&[])]),
	},
	rt::Microkernel {
		name: "choice_2",
		root: 273,
		args: &[245, 249, 250, 253, 254, 258, 259, 262, 263, 271, 272],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Choice2Kernel_, 1024>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RoiAlign",
	since: 16,
	summary: "Cuts each region of an image into bins, and pools a grid of interpolated samples in each.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("avg", 0), ("max", 1)]), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("output_height", AttributeType::Number(U32), 1)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("output_width", AttributeType::Number(U32), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("sampling_ratio", AttributeType::Number(U32), 3)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			tested_with: &[&[Float(1.0)], &[Float(0.5)]],
			..Attribute::new("spatial_scale", AttributeType::Number(F32), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("coordinate_transformation_mode", AttributeType::Enum(&[("half_pixel", 0), ("output_half_pixel", 1)]), 5)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor::new("rois", Input, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(5)])),
		Tensor::new("batch_indices", Input, Fixed(I64), Shape::Dims(&[Dim::Size(4)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(1), Dim::Size(6), Dim::Size(7)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "H", "W", "R", "4", "output_height", "output_width"],
	rules: &[
		Rule(FixedType(2), "batch_indices must be i64"),
		Rule(AllowedType(0), "x, rois and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, rois and y must have the same element type"),
		Rule(Shapes, "x, rois, batch_indices and y must be [N,C,H,W], [R,4], [R], [R,C,output_height,output_width]"),
		Rule(Where(282), "the images must not be empty"),
		Rule(Derive(6, 0), "the size written `output_height` must have that value"),
		Rule(Derive(7, 1), "the size written `output_width` must have that value"),
	],
	indices: &[
		Index("r", Range::Below(3)),
		Index("oy", Range::Below(276)),
		Index("ox", Range::Below(277)),
		Index("i", Range::Below(88)),
		Index("j", Range::Below(105)),
		Index("c", Range::Below(165)),
		Index("i", Range::Below(88)),
		Index("j", Range::Below(105)),
	],
	nodes: &[
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Attribute(2), Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(4), Exact),
		Node(Load(Access::new(2, &[2], 1), None), Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Le.of(&[5, 4], Fixed(Bool)),
		Node(Size(0), Exact),
		Cast.of(&[4], Exact),
		Lt.of(&[8, 7], Fixed(Bool)),
		And.of(&[6, 9], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Attribute(5), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[12, 13], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(2)), Exact),
		Add.of(&[15, 16], Exact),
		Node(Load(Access::new(1, &[2, 17], 3), None), Var(0)),
		Cast.of(&[18], Fixed(F32)),
		Node(Expr::Attribute(4), Fixed(F32)),
		Mul.of(&[19, 20], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[14, 22, 23], Fixed(F32)),
		Sub.of(&[21, 24], Fixed(F32)),
		Node(Load(Access::new(1, &[2, 15], 3), None), Var(0)),
		Cast.of(&[26], Fixed(F32)),
		Mul.of(&[27, 20], Fixed(F32)),
		Sub.of(&[28, 24], Fixed(F32)),
		Sub.of(&[25, 29], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Max.of(&[30, 31], Fixed(F32)),
		Select.of(&[14, 30, 32], Fixed(F32)),
		Cast.of(&[0], Fixed(F32)),
		Div.of(&[33, 34], Fixed(F32)),
		Node(Expr::Attribute(3), Exact),
		Lt.of(&[13, 36], Fixed(Bool)),
		Cast.of(&[36], Fixed(F32)),
		Ceil.of(&[35], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[39, 40], Fixed(F32)),
		Select.of(&[37, 38, 41], Fixed(F32)),
		Cast.of(&[11], Fixed(F32)),
		Mul.of(&[43, 35], Fixed(F32)),
		Add.of(&[29, 44], Fixed(F32)),
		Div.of(&[35, 42], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Add.of(&[13, 16], Exact),
		Node(Load(Access::new(1, &[2, 48], 3), None), Var(0)),
		Cast.of(&[49], Fixed(F32)),
		Mul.of(&[50, 20], Fixed(F32)),
		Sub.of(&[51, 24], Fixed(F32)),
		Node(Load(Access::new(1, &[2, 13], 3), None), Var(0)),
		Cast.of(&[53], Fixed(F32)),
		Mul.of(&[54, 20], Fixed(F32)),
		Sub.of(&[55, 24], Fixed(F32)),
		Sub.of(&[52, 56], Fixed(F32)),
		Max.of(&[57, 31], Fixed(F32)),
		Select.of(&[14, 57, 58], Fixed(F32)),
		Cast.of(&[1], Fixed(F32)),
		Div.of(&[59, 60], Fixed(F32)),
		Ceil.of(&[61], Fixed(F32)),
		Max.of(&[62, 40], Fixed(F32)),
		Select.of(&[37, 38, 63], Fixed(F32)),
		Cast.of(&[47], Fixed(F32)),
		Mul.of(&[65, 61], Fixed(F32)),
		Add.of(&[56, 66], Fixed(F32)),
		Div.of(&[61, 64], Fixed(F32)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[69, 13], Fixed(Bool)),
		Not.of(&[70], Fixed(Bool)),
		Node(Expr::Index(3), Exact),
		Node(Literal(Int(2)), Fixed(F32)),
		Neg.of(&[73], Fixed(F32)),
		Sub.of(&[74, 45], Fixed(F32)),
		Div.of(&[75, 46], Fixed(F32)),
		Floor.of(&[76], Fixed(F32)),
		Sub.of(&[42, 31], Fixed(F32)),
		Min.of(&[77, 78], Fixed(F32)),
		Max.of(&[79, 40], Fixed(F32)),
		Select.of(&[37, 23, 80], Fixed(F32)),
		Sub.of(&[42, 81], Fixed(F32)),
		Cast.of(&[82], Fixed(I32)),
		Node(Size(2), Exact),
		Mul.of(&[16, 84], Exact),
		Node(Literal(Int(8)), Exact),
		Add.of(&[85, 86], Exact),
		Select.of(&[37, 36, 87], Exact),
		Cast.of(&[83], Exact),
		Min.of(&[89, 88], Exact),
		Lt.of(&[72, 90], Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Sub.of(&[74, 67], Fixed(F32)),
		Div.of(&[93, 68], Fixed(F32)),
		Floor.of(&[94], Fixed(F32)),
		Sub.of(&[64, 31], Fixed(F32)),
		Min.of(&[95, 96], Fixed(F32)),
		Max.of(&[97, 40], Fixed(F32)),
		Select.of(&[37, 23, 98], Fixed(F32)),
		Sub.of(&[64, 99], Fixed(F32)),
		Cast.of(&[100], Fixed(I32)),
		Node(Size(3), Exact),
		Mul.of(&[16, 102], Exact),
		Add.of(&[103, 86], Exact),
		Select.of(&[37, 36, 104], Exact),
		Cast.of(&[101], Exact),
		Min.of(&[106, 105], Exact),
		Lt.of(&[92, 107], Fixed(Bool)),
		And.of(&[91, 108], Fixed(Bool)),
		Cast.of(&[72], Fixed(F32)),
		Add.of(&[81, 110], Fixed(F32)),
		Add.of(&[111, 22], Fixed(F32)),
		Mul.of(&[112, 46], Fixed(F32)),
		Add.of(&[45, 113], Fixed(F32)),
		Sub.of(&[84, 15], Exact),
		Cast.of(&[115], Fixed(F32)),
		Max.of(&[114, 40], Fixed(F32)),
		Min.of(&[117, 116], Fixed(F32)),
		Cast.of(&[118], Fixed(I32)),
		Cast.of(&[119], Fixed(I64)),
		Max.of(&[120, 5], Fixed(I64)),
		Cast.of(&[121], Exact),
		Min.of(&[122, 115], Exact),
		Neg.of(&[31], Fixed(F32)),
		Le.of(&[124, 114], Fixed(Bool)),
		Cast.of(&[84], Fixed(F32)),
		Le.of(&[114, 126], Fixed(Bool)),
		And.of(&[125, 127], Fixed(Bool)),
		Add.of(&[123, 15], Exact),
		Min.of(&[129, 115], Exact),
		Floor.of(&[118], Fixed(F32)),
		Sub.of(&[118, 131], Fixed(F32)),
		Cast.of(&[92], Fixed(F32)),
		Add.of(&[99, 133], Fixed(F32)),
		Add.of(&[134, 22], Fixed(F32)),
		Mul.of(&[135, 68], Fixed(F32)),
		Add.of(&[67, 136], Fixed(F32)),
		Sub.of(&[102, 15], Exact),
		Cast.of(&[138], Fixed(F32)),
		Max.of(&[137, 40], Fixed(F32)),
		Min.of(&[140, 139], Fixed(F32)),
		Cast.of(&[141], Fixed(I32)),
		Cast.of(&[142], Fixed(I64)),
		Max.of(&[143, 5], Fixed(I64)),
		Cast.of(&[144], Exact),
		Min.of(&[145, 138], Exact),
		Le.of(&[124, 137], Fixed(Bool)),
		Cast.of(&[102], Fixed(F32)),
		Le.of(&[137, 148], Fixed(Bool)),
		And.of(&[147, 149], Fixed(Bool)),
		Add.of(&[146, 15], Exact),
		Min.of(&[151, 138], Exact),
		Floor.of(&[141], Fixed(F32)),
		Sub.of(&[141, 153], Fixed(F32)),
		And.of(&[128, 150], Fixed(Bool)),
		And.of(&[109, 155], Fixed(Bool)),
		Sub.of(&[31, 132], Fixed(F32)),
		Sub.of(&[31, 154], Fixed(F32)),
		Mul.of(&[157, 158], Fixed(F32)),
		Sub.of(&[7, 15], Exact),
		Max.of(&[4, 5], Fixed(I64)),
		Cast.of(&[161], Exact),
		Min.of(&[162, 160], Exact),
		Node(Expr::Index(5), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[163, 164, 123, 146], 15), Some(156)), Var(0)),
		Cast.of(&[166], Fixed(F32)),
		Mul.of(&[159, 167], Fixed(F32)),
		Mul.of(&[157, 154], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 123, 152], 15), Some(156)), Var(0)),
		Cast.of(&[170], Fixed(F32)),
		Mul.of(&[169, 171], Fixed(F32)),
		Add.of(&[168, 172], Fixed(F32)),
		Mul.of(&[132, 158], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 130, 146], 15), Some(156)), Var(0)),
		Cast.of(&[175], Fixed(F32)),
		Mul.of(&[174, 176], Fixed(F32)),
		Mul.of(&[132, 154], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 130, 152], 15), Some(156)), Var(0)),
		Cast.of(&[179], Fixed(F32)),
		Mul.of(&[178, 180], Fixed(F32)),
		Add.of(&[177, 181], Fixed(F32)),
		Add.of(&[173, 182], Fixed(F32)),
		Select.of(&[155, 183, 23], Fixed(F32)),
		Le.of(&[90, 13], Fixed(Bool)),
		Le.of(&[13, 13], Fixed(Bool)),
		Le.of(&[90, 88], Fixed(Bool)),
		And.of(&[186, 187], Fixed(Bool)),
		Or.of(&[185, 188], Fixed(Bool)),
		Le.of(&[107, 13], Fixed(Bool)),
		Le.of(&[107, 105], Fixed(Bool)),
		And.of(&[186, 191], Fixed(Bool)),
		Or.of(&[190, 192], Fixed(Bool)),
		Not.of(&[91], Fixed(Bool)),
		Or.of(&[194, 193], Fixed(Bool)),
		Not.of(&[109], Fixed(Bool)),
		Node(Expr::Identity(Reduction::Sum), Fixed(F32)),
		Select.of(&[196, 197, 184], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3, 4], 198), Fixed(F32)),
		Mul.of(&[42, 64], Fixed(F32)),
		Div.of(&[199, 200], Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Lt.of(&[202, 90], Fixed(Bool)),
		Node(Expr::Index(7), Exact),
		Lt.of(&[204, 107], Fixed(Bool)),
		And.of(&[203, 205], Fixed(Bool)),
		Cast.of(&[202], Fixed(F32)),
		Add.of(&[81, 207], Fixed(F32)),
		Add.of(&[208, 22], Fixed(F32)),
		Mul.of(&[209, 46], Fixed(F32)),
		Add.of(&[45, 210], Fixed(F32)),
		Max.of(&[211, 40], Fixed(F32)),
		Min.of(&[212, 116], Fixed(F32)),
		Cast.of(&[213], Fixed(I32)),
		Cast.of(&[214], Fixed(I64)),
		Max.of(&[215, 5], Fixed(I64)),
		Cast.of(&[216], Exact),
		Min.of(&[217, 115], Exact),
		Le.of(&[124, 211], Fixed(Bool)),
		Le.of(&[211, 126], Fixed(Bool)),
		And.of(&[219, 220], Fixed(Bool)),
		Add.of(&[218, 15], Exact),
		Min.of(&[222, 115], Exact),
		Floor.of(&[213], Fixed(F32)),
		Sub.of(&[213, 224], Fixed(F32)),
		Cast.of(&[204], Fixed(F32)),
		Add.of(&[99, 226], Fixed(F32)),
		Add.of(&[227, 22], Fixed(F32)),
		Mul.of(&[228, 68], Fixed(F32)),
		Add.of(&[67, 229], Fixed(F32)),
		Max.of(&[230, 40], Fixed(F32)),
		Min.of(&[231, 139], Fixed(F32)),
		Cast.of(&[232], Fixed(I32)),
		Cast.of(&[233], Fixed(I64)),
		Max.of(&[234, 5], Fixed(I64)),
		Cast.of(&[235], Exact),
		Min.of(&[236, 138], Exact),
		Le.of(&[124, 230], Fixed(Bool)),
		Le.of(&[230, 148], Fixed(Bool)),
		And.of(&[238, 239], Fixed(Bool)),
		Add.of(&[237, 15], Exact),
		Min.of(&[241, 138], Exact),
		Floor.of(&[232], Fixed(F32)),
		Sub.of(&[232, 243], Fixed(F32)),
		And.of(&[221, 240], Fixed(Bool)),
		And.of(&[206, 245], Fixed(Bool)),
		Sub.of(&[31, 225], Fixed(F32)),
		Sub.of(&[31, 244], Fixed(F32)),
		Mul.of(&[247, 248], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 218, 237], 15), Some(246)), Var(0)),
		Cast.of(&[250], Fixed(F32)),
		Mul.of(&[249, 251], Fixed(F32)),
		Mul.of(&[247, 244], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 218, 242], 15), Some(246)), Var(0)),
		Cast.of(&[254], Fixed(F32)),
		Mul.of(&[253, 255], Fixed(F32)),
		Max.of(&[252, 256], Fixed(F32)),
		Mul.of(&[225, 248], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 223, 237], 15), Some(246)), Var(0)),
		Cast.of(&[259], Fixed(F32)),
		Mul.of(&[258, 260], Fixed(F32)),
		Mul.of(&[225, 244], Fixed(F32)),
		Node(Load(Access::new(0, &[163, 164, 223, 242], 15), Some(246)), Var(0)),
		Cast.of(&[263], Fixed(F32)),
		Mul.of(&[262, 264], Fixed(F32)),
		Max.of(&[261, 265], Fixed(F32)),
		Max.of(&[257, 266], Fixed(F32)),
		Select.of(&[245, 267, 23], Fixed(F32)),
		Not.of(&[203], Fixed(Bool)),
		Or.of(&[269, 193], Fixed(Bool)),
		Not.of(&[206], Fixed(Bool)),
		Node(Expr::Identity(Reduction::Max), Fixed(F32)),
		Select.of(&[271, 272, 268], Fixed(F32)),
		Node(Reduce(Reduction::Max, &[6, 7], 273), Fixed(F32)),
		Select.of(&[70, 201, 274], Fixed(F32)),
		Node(Size(6), Exact),
		Node(Size(7), Exact),
		Lt.of(&[40, 200], Fixed(Bool)),
		Select.of(&[278, 275, 23], Fixed(F32)),
		Cast.of(&[279], Var(0)),
		Min.of(&[84, 102], Exact),
		Le.of(&[15, 281], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(10, Message { pieces: &["image ", " is outside a batch of ", ""], values: &[4, 7], rule: None, is_implied: false }),
		),
		Statement {
			when: Some(70),
			..Statement::new(
				&[0, 1],
				Action::Require(189, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 90, 88], rule: None, is_implied: true }),
			)
		},
		Statement {
			when: Some(70),
			..Statement::new(
				&[0, 1, 2, 3],
				Action::Require(195, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 107, 105], rule: None, is_implied: true }),
			)
		},
		Statement {
			when: Some(71),
			..Statement::new(
				&[0, 1],
				Action::Require(189, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 90, 88], rule: None, is_implied: true }),
			)
		},
		Statement {
			when: Some(71),
			..Statement::new(
				&[0, 1, 2, 6],
				Action::Require(270, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 107, 105], rule: None, is_implied: true }),
			)
		},
		Statement::new(&[0, 5, 1, 2], Action::Store(Access::new(3, &[2, 164, 11, 47], 15), 280, None)),
	],
	lines: &[
		(10, "roi_align.yaml:24"),
		(18, "roi_align.yaml:29"),
		(49, "roi_align.yaml:29"),
		(166, "roi_align.yaml:48"),
		(170, "roi_align.yaml:48"),
		(175, "roi_align.yaml:48"),
		(179, "roi_align.yaml:48"),
		(189, "roi_align.yaml:54"),
		(195, "roi_align.yaml:54"),
		(199, "roi_align.yaml:54"),
		(250, "roi_align.yaml:48"),
		(254, "roi_align.yaml:48"),
		(259, "roi_align.yaml:48"),
		(263, "roi_align.yaml:48"),
		(270, "roi_align.yaml:56"),
		(274, "roi_align.yaml:56"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ROI_ALIGN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(2)]), (Plain, &[Int(0)]), (Plain, &[Float(1.0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 2, 4], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
				(1, (&[2, 4], &[Float(0.5), Float(0.5), Float(3.5), Int(1), Int(2), Float(0.5), Int(9), Int(1)])),
				(2, (&[2], &[Int(0), Int(0)])),
				(3, (&[2, 1, 1, 2], &[Float(2.75), Float(4.25), Float(3.4375), Int(0)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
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
mod version_10 {
	use super::*;
	/// The definition of `onnx.RoiAlign@10`.
	pub static ROI_ALIGN: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input x: T [N, C, H, W]\ninput rois: T [R, 4]\ninput batch_indices: i64 [R]\noutput y: T [R, C, output_height, output_width]\nattribute mode: avg or max (avg)\nattribute output_height: u32 (1)\nattribute output_width: u32 (1)\nattribute sampling_ratio: u32 (0)\nattribute spatial_scale: f32 (1.0)\nattribute coordinate_transformation_mode: half_pixel or output_half_pixel (output_half_pixel)\ntype T: f32, f16 or bf16",
			"let image = batch_indices[r];\nrequire!(0 <= image && image < N, \"image {image} is outside a batch of {N}\");\n\n// Along one axis: where a bin starts, the gap between its samples, and their number.\nlet grid = |axis, bin, bins| {\n    let is_shifted = coordinate_transformation_mode == half_pixel;\n    let edge = |at| rois[r, at] as f32 * spatial_scale - if is_shifted { 0.5 } else { 0.0 };\n    let length = edge(axis + 2) - edge(axis);\n    let side = (if is_shifted { length } else { max(length, 1) }) / bins as f32;\n    let samples = if sampling_ratio > 0 { sampling_ratio as f32 } else { max(ceil(side), 0) };\n    (edge(axis) + bin as f32 * side, side / samples, samples)\n};\nlet (rows, columns) = (grid(1, oy, output_height), grid(0, ox, output_width));\n// Samples outside the image are 0, so a grid of any size needs only the run of them that crosses it.\nlet skipped = |(start, gap, samples)| if sampling_ratio > 0 { 0.0 } else { max(min(floor((-2 - start) / gap), samples - 1), 0) };\nlet most = |size| if sampling_ratio > 0 { sampling_ratio } else { 2 * size + 8 };\nlet taken = |(start, gap, samples)| (samples - skipped((start, gap, samples))) as i32;\nlet neighbours = |(start, gap, samples), i, size| {\n    let at = start + (skipped((start, gap, samples)) + i as f32 + 0.5) * gap;\n    let held = clamp(at, 0, (size - 1) as f32);\n    let low = clamp(held as i32 as i64, 0, size - 1);\n    (-1 <= at && at <= size as f32, low, min(low + 1, size - 1), held - floor(held))\n};\nlet sample = |i, j, join| {\n    let ((has_row, top, bottom, down), (has_column, left, right, across)) = (neighbours(rows, i, H), neighbours(columns, j, W));\n    let pixel = |row, column| x[clamp(image, 0, N - 1), c, row, column] as f32;\n    let line = |row, share| join(share * (1 - across) * pixel(row, left), share * across * pixel(row, right));\n    if has_row && has_column { join(line(top, 1 - down), line(bottom, down)) } else { 0.0 }\n};\nlet ((_, _, tall), (_, _, wide)) = (rows, columns);\nlet pooled = if mode == avg {\n    sum(|i: 0..min(taken(rows), most(H)), j: 0..min(taken(columns), most(W))| sample(i, j, |p, q| p + q)) / (tall * wide)\n} else {\n    max_of(|i: 0..min(taken(rows), most(H)), j: 0..min(taken(columns), most(W))| sample(i, j, |p, q| max(p, q)))\n};\ny[r, c, oy, ox] = (if tall * wide > 0 { pooled } else { 0.0 }) as T;",
		],
		&[],
	);
	#[allow(dead_code, non_upper_case_globals)]
	fn verify_(v: &mut rt::Verifier<'_>) {
		mod tensors {
			pub const x: usize = 0;
			pub const rois: usize = 1;
			pub const batch_indices: usize = 2;
			pub const y: usize = 3;
		}
		mod types {
			pub const T: usize = 0;
		}
		mod attributes {
			pub const mode: usize = 0;
			pub const output_height: usize = 1;
			pub const output_width: usize = 2;
			pub const sampling_ratio: usize = 3;
			pub const spatial_scale: usize = 4;
			pub const coordinate_transformation_mode: usize = 5;
		}
		mod sizes {
			pub const N: usize = 0;
			pub const C: usize = 1;
			pub const H: usize = 2;
			pub const W: usize = 3;
			pub const R: usize = 4;
			pub const output_height: usize = 6;
			pub const output_width: usize = 7;
		}
		v.fixed_type(rt::rule(1), tensors::batch_indices);
		v.allowed_type(rt::rule(2), types::T);
		v.same_type(rt::rule(3), types::T);
		v.infer_types();
		/// Rule 4: x, rois, batch_indices and y must be \[N,C,H,W\], \[R,4\], \[R\], \[R,C,output_height,output_width\]
		v.shapes(rt::rule(4));
		/// Rule 5: the images must not be empty
		v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), Known::exact(Min, &[v.size(sizes::H), v.size(sizes::W)])], Bool));
		/// Rule 6: the size written `output_height` must have that value
		v.derive(rt::rule(6), v.attribute(attributes::output_height));
		/// Rule 7: the size written `output_width` must have that value
		v.derive(rt::rule(7), v.attribute(attributes::output_width));
	}
	const KERNELS_: &[rt::Microkernel] = &[
		rt::Microkernel { name: "max", root: 80, args: &[45, 46, 74, 78], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_, 4>(&[])]) },
		rt::Microkernel {
			name: "choice",
			root: 198,
			args: &[155, 159, 166, 169, 170, 174, 175, 178, 179, 196, 197],
			generics: &[],
			instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 1024>(&[])]),
		},
		rt::Microkernel {
			name: "choice_2",
			root: 273,
			args: &[245, 249, 250, 253, 254, 258, 259, 262, 263, 271, 272],
			generics: &[],
			instances: &rt::Instances(&[rt::Instance::of::<Choice2Kernel_, 1024>(&[])]),
		},
	];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.RoiAlign@10",
		since: 10,
		summary: "Cuts each region of an image into bins, and pools a grid of interpolated samples in each.",
		attributes: &[
			Attribute {
				default: Some(&[Int(0)]),
				..Attribute::new("mode", AttributeType::Enum(&[("avg", 0), ("max", 1)]), 0)
			},
			Attribute {
				default: Some(&[Int(1)]),
				..Attribute::new("output_height", AttributeType::Number(U32), 1)
			},
			Attribute {
				default: Some(&[Int(1)]),
				..Attribute::new("output_width", AttributeType::Number(U32), 2)
			},
			Attribute {
				default: Some(&[Int(0)]),
				..Attribute::new("sampling_ratio", AttributeType::Number(U32), 3)
			},
			Attribute {
				default: Some(&[Float(1.0)]),
				tested_with: &[&[Float(1.0)], &[Float(0.5)]],
				..Attribute::new("spatial_scale", AttributeType::Number(F32), 4)
			},
			Attribute {
				default: Some(&[Int(1)]),
				..Attribute::new("coordinate_transformation_mode", AttributeType::Enum(&[("half_pixel", 0), ("output_half_pixel", 1)]), 5)
			},
		],
		tensors: &[
			Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
			Tensor::new("rois", Input, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(5)])),
			Tensor::new("batch_indices", Input, Fixed(I64), Shape::Dims(&[Dim::Size(4)])),
			Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(1), Dim::Size(6), Dim::Size(7)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
		sizes: &["N", "C", "H", "W", "R", "4", "output_height", "output_width"],
		rules: &[
			Rule(FixedType(2), "batch_indices must be i64"),
			Rule(AllowedType(0), "x, rois and y must be f32, f16 or bf16"),
			Rule(SameType(0), "x, rois and y must have the same element type"),
			Rule(Shapes, "x, rois, batch_indices and y must be [N,C,H,W], [R,4], [R], [R,C,output_height,output_width]"),
			Rule(Where(282), "the images must not be empty"),
			Rule(Derive(6, 0), "the size written `output_height` must have that value"),
			Rule(Derive(7, 1), "the size written `output_width` must have that value"),
		],
		indices: &[
			Index("r", Range::Below(3)),
			Index("oy", Range::Below(276)),
			Index("ox", Range::Below(277)),
			Index("i", Range::Below(88)),
			Index("j", Range::Below(105)),
			Index("c", Range::Below(165)),
			Index("i", Range::Below(88)),
			Index("j", Range::Below(105)),
		],
		nodes: &[
			Node(Expr::Attribute(1), Exact),
			Node(Expr::Attribute(2), Exact),
			Node(Expr::Index(0), Exact),
			Node(Size(4), Exact),
			Node(Load(Access::new(2, &[2], 1), None), Fixed(I64)),
			Node(Literal(Int(0)), Fixed(I64)),
			Le.of(&[5, 4], Fixed(Bool)),
			Node(Size(0), Exact),
			Cast.of(&[4], Exact),
			Lt.of(&[8, 7], Fixed(Bool)),
			And.of(&[6, 9], Fixed(Bool)),
			Node(Expr::Index(1), Exact),
			Node(Expr::Attribute(5), Exact),
			Node(Literal(Int(0)), Exact),
			Eq.of(&[12, 13], Fixed(Bool)),
			Node(Literal(Int(1)), Exact),
			Node(Literal(Int(2)), Exact),
			Add.of(&[15, 16], Exact),
			Node(Load(Access::new(1, &[2, 17], 3), None), Var(0)),
			Cast.of(&[18], Fixed(F32)),
			Node(Expr::Attribute(4), Fixed(F32)),
			Mul.of(&[19, 20], Fixed(F32)),
			Node(Literal(Float(0.5)), Fixed(F32)),
			Node(Literal(Float(0.0)), Fixed(F32)),
			Select.of(&[14, 22, 23], Fixed(F32)),
			Sub.of(&[21, 24], Fixed(F32)),
			Node(Load(Access::new(1, &[2, 15], 3), None), Var(0)),
			Cast.of(&[26], Fixed(F32)),
			Mul.of(&[27, 20], Fixed(F32)),
			Sub.of(&[28, 24], Fixed(F32)),
			Sub.of(&[25, 29], Fixed(F32)),
			Node(Literal(Int(1)), Fixed(F32)),
			Max.of(&[30, 31], Fixed(F32)),
			Select.of(&[14, 30, 32], Fixed(F32)),
			Cast.of(&[0], Fixed(F32)),
			Div.of(&[33, 34], Fixed(F32)),
			Node(Expr::Attribute(3), Exact),
			Lt.of(&[13, 36], Fixed(Bool)),
			Cast.of(&[36], Fixed(F32)),
			Ceil.of(&[35], Fixed(F32)),
			Node(Literal(Int(0)), Fixed(F32)),
			Max.of(&[39, 40], Fixed(F32)),
			Select.of(&[37, 38, 41], Fixed(F32)),
			Cast.of(&[11], Fixed(F32)),
			Mul.of(&[43, 35], Fixed(F32)),
			Add.of(&[29, 44], Fixed(F32)),
			Div.of(&[35, 42], Fixed(F32)),
			Node(Expr::Index(2), Exact),
			Add.of(&[13, 16], Exact),
			Node(Load(Access::new(1, &[2, 48], 3), None), Var(0)),
			Cast.of(&[49], Fixed(F32)),
			Mul.of(&[50, 20], Fixed(F32)),
			Sub.of(&[51, 24], Fixed(F32)),
			Node(Load(Access::new(1, &[2, 13], 3), None), Var(0)),
			Cast.of(&[53], Fixed(F32)),
			Mul.of(&[54, 20], Fixed(F32)),
			Sub.of(&[55, 24], Fixed(F32)),
			Sub.of(&[52, 56], Fixed(F32)),
			Max.of(&[57, 31], Fixed(F32)),
			Select.of(&[14, 57, 58], Fixed(F32)),
			Cast.of(&[1], Fixed(F32)),
			Div.of(&[59, 60], Fixed(F32)),
			Ceil.of(&[61], Fixed(F32)),
			Max.of(&[62, 40], Fixed(F32)),
			Select.of(&[37, 38, 63], Fixed(F32)),
			Cast.of(&[47], Fixed(F32)),
			Mul.of(&[65, 61], Fixed(F32)),
			Add.of(&[56, 66], Fixed(F32)),
			Div.of(&[61, 64], Fixed(F32)),
			Node(Expr::Attribute(0), Exact),
			Eq.of(&[69, 13], Fixed(Bool)),
			Not.of(&[70], Fixed(Bool)),
			Node(Expr::Index(3), Exact),
			Node(Literal(Int(2)), Fixed(F32)),
			Neg.of(&[73], Fixed(F32)),
			Sub.of(&[74, 45], Fixed(F32)),
			Div.of(&[75, 46], Fixed(F32)),
			Floor.of(&[76], Fixed(F32)),
			Sub.of(&[42, 31], Fixed(F32)),
			Min.of(&[77, 78], Fixed(F32)),
			Max.of(&[79, 40], Fixed(F32)),
			Select.of(&[37, 23, 80], Fixed(F32)),
			Sub.of(&[42, 81], Fixed(F32)),
			Cast.of(&[82], Fixed(I32)),
			Node(Size(2), Exact),
			Mul.of(&[16, 84], Exact),
			Node(Literal(Int(8)), Exact),
			Add.of(&[85, 86], Exact),
			Select.of(&[37, 36, 87], Exact),
			Cast.of(&[83], Exact),
			Min.of(&[89, 88], Exact),
			Lt.of(&[72, 90], Fixed(Bool)),
			Node(Expr::Index(4), Exact),
			Sub.of(&[74, 67], Fixed(F32)),
			Div.of(&[93, 68], Fixed(F32)),
			Floor.of(&[94], Fixed(F32)),
			Sub.of(&[64, 31], Fixed(F32)),
			Min.of(&[95, 96], Fixed(F32)),
			Max.of(&[97, 40], Fixed(F32)),
			Select.of(&[37, 23, 98], Fixed(F32)),
			Sub.of(&[64, 99], Fixed(F32)),
			Cast.of(&[100], Fixed(I32)),
			Node(Size(3), Exact),
			Mul.of(&[16, 102], Exact),
			Add.of(&[103, 86], Exact),
			Select.of(&[37, 36, 104], Exact),
			Cast.of(&[101], Exact),
			Min.of(&[106, 105], Exact),
			Lt.of(&[92, 107], Fixed(Bool)),
			And.of(&[91, 108], Fixed(Bool)),
			Cast.of(&[72], Fixed(F32)),
			Add.of(&[81, 110], Fixed(F32)),
			Add.of(&[111, 22], Fixed(F32)),
			Mul.of(&[112, 46], Fixed(F32)),
			Add.of(&[45, 113], Fixed(F32)),
			Sub.of(&[84, 15], Exact),
			Cast.of(&[115], Fixed(F32)),
			Max.of(&[114, 40], Fixed(F32)),
			Min.of(&[117, 116], Fixed(F32)),
			Cast.of(&[118], Fixed(I32)),
			Cast.of(&[119], Fixed(I64)),
			Max.of(&[120, 5], Fixed(I64)),
			Cast.of(&[121], Exact),
			Min.of(&[122, 115], Exact),
			Neg.of(&[31], Fixed(F32)),
			Le.of(&[124, 114], Fixed(Bool)),
			Cast.of(&[84], Fixed(F32)),
			Le.of(&[114, 126], Fixed(Bool)),
			And.of(&[125, 127], Fixed(Bool)),
			Add.of(&[123, 15], Exact),
			Min.of(&[129, 115], Exact),
			Floor.of(&[118], Fixed(F32)),
			Sub.of(&[118, 131], Fixed(F32)),
			Cast.of(&[92], Fixed(F32)),
			Add.of(&[99, 133], Fixed(F32)),
			Add.of(&[134, 22], Fixed(F32)),
			Mul.of(&[135, 68], Fixed(F32)),
			Add.of(&[67, 136], Fixed(F32)),
			Sub.of(&[102, 15], Exact),
			Cast.of(&[138], Fixed(F32)),
			Max.of(&[137, 40], Fixed(F32)),
			Min.of(&[140, 139], Fixed(F32)),
			Cast.of(&[141], Fixed(I32)),
			Cast.of(&[142], Fixed(I64)),
			Max.of(&[143, 5], Fixed(I64)),
			Cast.of(&[144], Exact),
			Min.of(&[145, 138], Exact),
			Le.of(&[124, 137], Fixed(Bool)),
			Cast.of(&[102], Fixed(F32)),
			Le.of(&[137, 148], Fixed(Bool)),
			And.of(&[147, 149], Fixed(Bool)),
			Add.of(&[146, 15], Exact),
			Min.of(&[151, 138], Exact),
			Floor.of(&[141], Fixed(F32)),
			Sub.of(&[141, 153], Fixed(F32)),
			And.of(&[128, 150], Fixed(Bool)),
			And.of(&[109, 155], Fixed(Bool)),
			Sub.of(&[31, 132], Fixed(F32)),
			Sub.of(&[31, 154], Fixed(F32)),
			Mul.of(&[157, 158], Fixed(F32)),
			Sub.of(&[7, 15], Exact),
			Max.of(&[4, 5], Fixed(I64)),
			Cast.of(&[161], Exact),
			Min.of(&[162, 160], Exact),
			Node(Expr::Index(5), Exact),
			Node(Size(1), Exact),
			Node(Load(Access::new(0, &[163, 164, 123, 146], 15), Some(156)), Var(0)),
			Cast.of(&[166], Fixed(F32)),
			Mul.of(&[159, 167], Fixed(F32)),
			Mul.of(&[157, 154], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 123, 152], 15), Some(156)), Var(0)),
			Cast.of(&[170], Fixed(F32)),
			Mul.of(&[169, 171], Fixed(F32)),
			Add.of(&[168, 172], Fixed(F32)),
			Mul.of(&[132, 158], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 130, 146], 15), Some(156)), Var(0)),
			Cast.of(&[175], Fixed(F32)),
			Mul.of(&[174, 176], Fixed(F32)),
			Mul.of(&[132, 154], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 130, 152], 15), Some(156)), Var(0)),
			Cast.of(&[179], Fixed(F32)),
			Mul.of(&[178, 180], Fixed(F32)),
			Add.of(&[177, 181], Fixed(F32)),
			Add.of(&[173, 182], Fixed(F32)),
			Select.of(&[155, 183, 23], Fixed(F32)),
			Le.of(&[90, 13], Fixed(Bool)),
			Le.of(&[13, 13], Fixed(Bool)),
			Le.of(&[90, 88], Fixed(Bool)),
			And.of(&[186, 187], Fixed(Bool)),
			Or.of(&[185, 188], Fixed(Bool)),
			Le.of(&[107, 13], Fixed(Bool)),
			Le.of(&[107, 105], Fixed(Bool)),
			And.of(&[186, 191], Fixed(Bool)),
			Or.of(&[190, 192], Fixed(Bool)),
			Not.of(&[91], Fixed(Bool)),
			Or.of(&[194, 193], Fixed(Bool)),
			Not.of(&[109], Fixed(Bool)),
			Node(Expr::Identity(Reduction::Sum), Fixed(F32)),
			Select.of(&[196, 197, 184], Fixed(F32)),
			Node(Reduce(Reduction::Sum, &[3, 4], 198), Fixed(F32)),
			Mul.of(&[42, 64], Fixed(F32)),
			Div.of(&[199, 200], Fixed(F32)),
			Node(Expr::Index(6), Exact),
			Lt.of(&[202, 90], Fixed(Bool)),
			Node(Expr::Index(7), Exact),
			Lt.of(&[204, 107], Fixed(Bool)),
			And.of(&[203, 205], Fixed(Bool)),
			Cast.of(&[202], Fixed(F32)),
			Add.of(&[81, 207], Fixed(F32)),
			Add.of(&[208, 22], Fixed(F32)),
			Mul.of(&[209, 46], Fixed(F32)),
			Add.of(&[45, 210], Fixed(F32)),
			Max.of(&[211, 40], Fixed(F32)),
			Min.of(&[212, 116], Fixed(F32)),
			Cast.of(&[213], Fixed(I32)),
			Cast.of(&[214], Fixed(I64)),
			Max.of(&[215, 5], Fixed(I64)),
			Cast.of(&[216], Exact),
			Min.of(&[217, 115], Exact),
			Le.of(&[124, 211], Fixed(Bool)),
			Le.of(&[211, 126], Fixed(Bool)),
			And.of(&[219, 220], Fixed(Bool)),
			Add.of(&[218, 15], Exact),
			Min.of(&[222, 115], Exact),
			Floor.of(&[213], Fixed(F32)),
			Sub.of(&[213, 224], Fixed(F32)),
			Cast.of(&[204], Fixed(F32)),
			Add.of(&[99, 226], Fixed(F32)),
			Add.of(&[227, 22], Fixed(F32)),
			Mul.of(&[228, 68], Fixed(F32)),
			Add.of(&[67, 229], Fixed(F32)),
			Max.of(&[230, 40], Fixed(F32)),
			Min.of(&[231, 139], Fixed(F32)),
			Cast.of(&[232], Fixed(I32)),
			Cast.of(&[233], Fixed(I64)),
			Max.of(&[234, 5], Fixed(I64)),
			Cast.of(&[235], Exact),
			Min.of(&[236, 138], Exact),
			Le.of(&[124, 230], Fixed(Bool)),
			Le.of(&[230, 148], Fixed(Bool)),
			And.of(&[238, 239], Fixed(Bool)),
			Add.of(&[237, 15], Exact),
			Min.of(&[241, 138], Exact),
			Floor.of(&[232], Fixed(F32)),
			Sub.of(&[232, 243], Fixed(F32)),
			And.of(&[221, 240], Fixed(Bool)),
			And.of(&[206, 245], Fixed(Bool)),
			Sub.of(&[31, 225], Fixed(F32)),
			Sub.of(&[31, 244], Fixed(F32)),
			Mul.of(&[247, 248], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 218, 237], 15), Some(246)), Var(0)),
			Cast.of(&[250], Fixed(F32)),
			Mul.of(&[249, 251], Fixed(F32)),
			Mul.of(&[247, 244], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 218, 242], 15), Some(246)), Var(0)),
			Cast.of(&[254], Fixed(F32)),
			Mul.of(&[253, 255], Fixed(F32)),
			Max.of(&[252, 256], Fixed(F32)),
			Mul.of(&[225, 248], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 223, 237], 15), Some(246)), Var(0)),
			Cast.of(&[259], Fixed(F32)),
			Mul.of(&[258, 260], Fixed(F32)),
			Mul.of(&[225, 244], Fixed(F32)),
			Node(Load(Access::new(0, &[163, 164, 223, 242], 15), Some(246)), Var(0)),
			Cast.of(&[263], Fixed(F32)),
			Mul.of(&[262, 264], Fixed(F32)),
			Max.of(&[261, 265], Fixed(F32)),
			Max.of(&[257, 266], Fixed(F32)),
			Select.of(&[245, 267, 23], Fixed(F32)),
			Not.of(&[203], Fixed(Bool)),
			Or.of(&[269, 193], Fixed(Bool)),
			Not.of(&[206], Fixed(Bool)),
			Node(Expr::Identity(Reduction::Max), Fixed(F32)),
			Select.of(&[271, 272, 268], Fixed(F32)),
			Node(Reduce(Reduction::Max, &[6, 7], 273), Fixed(F32)),
			Select.of(&[70, 201, 274], Fixed(F32)),
			Node(Size(6), Exact),
			Node(Size(7), Exact),
			Lt.of(&[40, 200], Fixed(Bool)),
			Select.of(&[278, 275, 23], Fixed(F32)),
			Cast.of(&[279], Var(0)),
			Min.of(&[84, 102], Exact),
			Le.of(&[15, 281], Fixed(Bool)),
		],
		statements: &[
			Statement::new(
				&[0],
				Action::Require(10, Message { pieces: &["image ", " is outside a batch of ", ""], values: &[4, 7], rule: None, is_implied: false }),
			),
			Statement {
				when: Some(70),
				..Statement::new(
					&[0, 1],
					Action::Require(189, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 90, 88], rule: None, is_implied: true }),
				)
			},
			Statement {
				when: Some(70),
				..Statement::new(
					&[0, 1, 2, 3],
					Action::Require(
						195,
						Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 107, 105], rule: None, is_implied: true },
					),
				)
			},
			Statement {
				when: Some(71),
				..Statement::new(
					&[0, 1],
					Action::Require(189, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 90, 88], rule: None, is_implied: true }),
				)
			},
			Statement {
				when: Some(71),
				..Statement::new(
					&[0, 1, 2, 6],
					Action::Require(
						270,
						Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 107, 105], rule: None, is_implied: true },
					),
				)
			},
			Statement::new(&[0, 5, 1, 2], Action::Store(Access::new(3, &[2, 164, 11, 47], 15), 280, None)),
		],
		lines: &[
			(10, "roi_align.yaml:24"),
			(18, "roi_align.yaml:29"),
			(49, "roi_align.yaml:29"),
			(166, "roi_align.yaml:48"),
			(170, "roi_align.yaml:48"),
			(175, "roi_align.yaml:48"),
			(179, "roi_align.yaml:48"),
			(189, "roi_align.yaml:54"),
			(195, "roi_align.yaml:54"),
			(199, "roi_align.yaml:54"),
			(250, "roi_align.yaml:48"),
			(254, "roi_align.yaml:48"),
			(259, "roi_align.yaml:48"),
			(263, "roi_align.yaml:48"),
			(270, "roi_align.yaml:56"),
			(274, "roi_align.yaml:56"),
		],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, ROI_ALIGN as OP_};
		const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
		case!(cpu_random_f16 = random(Cpu, &[F16]));
		case!(cpu_random_f32 = random(Cpu, &[F32]));
		case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
		case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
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
}
