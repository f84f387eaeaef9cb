// Generated from spec/onnx/max_roi_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Cuts each region of an image into bins of whole pixels, and takes the greatest element of each.
///
/// A bin that is outside the image gives 0.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, H, W]` |  |
/// | `rois` | input | T | `[R, 5]` | The image, and then the left, top, right and bottom pixels. |
/// | `y` | output | T | `[R, C, OH, OW]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `pooled_shape` | list of u32 | required |  |
/// | `spatial_scale` | f32 | 1.0 | From the units of `rois` to pixels. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - image `image` is outside a batch of `N`
/// - the range `top`..`bottom` is outside 0..`H`
/// - the range `left`..`right` is outside 0..`W`
pub fn max_roi_pool<'a>(
	x: impl Into<rt::TensorView<'a>>,
	rois: impl Into<rt::TensorView<'a>>,
	pooled_shape: [u32; 2],
	options: MaxRoiPoolOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAX_ROI_POOL,
			&[Some(x.into()), Some(rois.into())],
			&[],
			&[Some(pooled_shape.into()), Some(options.spatial_scale.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`max_roi_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn max_roi_pool_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	rois: impl Into<rt::TensorView<'a>>,
	pooled_shape: [u32; 2],
	options: MaxRoiPoolOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&MAX_ROI_POOL, &[Some(x.into()), Some(rois.into())], &[], &[Some(pooled_shape.into()), Some(options.spatial_scale.into())], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Cuts each region of an image into bins of whole pixels, and takes the greatest element of each. See [`max_roi_pool()`].
	pub fn max_roi_pool(&mut self, x: rt::Value, rois: rt::Value, pooled_shape: [u32; 2], options: MaxRoiPoolOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MAX_ROI_POOL,
				&[Some(x), Some(rois)],
				&[],
				&[Some(pooled_shape.into()), Some(options.spatial_scale.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.MaxRoiPool` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MaxRoiPoolOptions {
	/// From the units of `rois` to pixels.
	pub spatial_scale: f32,
}
impl Default for MaxRoiPoolOptions {
	fn default() -> Self {
		Self { spatial_scale: 1.0 as f32 }
	}
}
/// The definition of `onnx.MaxRoiPool`, for graphs and registries.
pub static MAX_ROI_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, H, W]\ninput rois: T [R, 5]\noutput y: T [R, C, OH, OW]\nattribute pooled_shape: list of u32 (required)\nattribute spatial_scale: f32 (1.0)\ntype T: f32, f16 or bf16",
		"let image = rois[r, 0] as i32;\nrequire!(0 <= image && image < N, \"image {image} is outside a batch of {N}\");\nlet range = |axis, bin, bins, size| {\n    let edge = |at| round(rois[r, at] as f32 * spatial_scale) as i32 as i64;\n    let length = max(edge(axis + 2) - edge(axis) + 1, 1);\n    (clamp(edge(axis) + bin * length / bins, 0, size), clamp(edge(axis) + ((bin + 1) * length + bins - 1) / bins, 0, size))\n};\nlet ((top, bottom), (left, right)) = (range(2, oy, OH, H), range(1, ox, OW, W));\nlet greatest = max_of(|i: top..bottom, j: left..right| x[clamp(image as i64, 0, N - 1), c, i, j]);\ny[r, c, oy, ox] = if top < bottom && left < right { greatest } else { 0 };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x, rois and y must be \[N,C,H,W\], \[R,5\], \[R,C,OH,OW\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of pooled_shape must be 2
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(169), Known::int(2)], Bool));
	/// Rule 5: OH must be pooled_shape\[0\]
	v.derive(rt::rule(5), v.of_lists(2));
	/// Rule 6: OW must be pooled_shape\[1\]
	v.derive(rt::rule(6), v.of_lists(4));
}
/// From max_roi_pool.yaml, line 17: `require!(0 <= image && image < N, "image {image} is outside a batch of {N}");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (i32, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((image, n): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<i32 as rt::Lane>::from_i64(0), image), rt::Lane::lt(rt::Lane::cast::<Wide_>(image), n))
	}
}
/// From max_roi_pool.yaml, line 24: `let greatest = max_of(|i: top..bottom, j: left..right| x[clamp(image as i64, 0, N - 1), c, i, j]);`
struct Condition2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Condition2Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((h, top, bottom): Self::Args) -> bool {
		rt::Bits::or(rt::Lane::le(bottom, top), rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), top), rt::Lane::le(bottom, h)))
	}
}
struct Condition3Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Condition3Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((w, left, right): Self::Args) -> bool {
		rt::Bits::or(rt::Lane::le(right, left), rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), left), rt::Lane::le(right, w)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 14,
		args: &[8, 11],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 2>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 2>(&[I64])]),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 152,
		args: &[17, 67, 75],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Condition2Kernel_<i32>, 1>(&[I32]), rt::Instance::of::<Condition2Kernel_<i64>, 1>(&[I64])]),
	},
	rt::Microkernel {
		name: "condition_3",
		root: 157,
		args: &[78, 121, 129],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Condition3Kernel_<i32>, 1>(&[I32]), rt::Instance::of::<Condition3Kernel_<i64>, 1>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MaxRoiPool",
	summary: "Cuts each region of an image into bins of whole pixels, and takes the greatest element of each.",
	attributes: &[
		Attribute {
			length: Some(18),
			..Attribute::new("pooled_shape", AttributeType::List(U32), 0)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			tested_with: &[&[Float(1.0)], &[Float(0.5)]],
			..Attribute::new("spatial_scale", AttributeType::Number(F32), 1)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor::new("rois", Input, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(7)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(1), Dim::Size(5), Dim::Size(6)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "H", "W", "R", "OH", "OW", "5"],
	rules: &[
		Rule(AllowedType(0), "x, rois and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, rois and y must have the same element type"),
		Rule(Shapes, "x, rois and y must be [N,C,H,W], [R,5], [R,C,OH,OW]"),
		Rule(Where(170), "the length of pooled_shape must be 2"),
		Rule(Derive(5, 2), "OH must be pooled_shape[0]"),
		Rule(Derive(6, 4), "OW must be pooled_shape[1]"),
	],
	indices: &[
		Index("r", Range::Below(6)),
		Index("oy", Range::Below(16)),
		Index("ox", Range::Below(77)),
		Index("i", Range::Below(17)),
		Index("j", Range::Below(78)),
		Index("c", Range::Below(146)),
	],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[0, 1], Exact),
		Node(Literal(Int(1)), Exact),
		Pick.of(&[0, 3], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(4), Exact),
		Node(Load(Access::new(1, &[5, 1], 3), None), Var(0)),
		Cast.of(&[7], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[9, 8], Fixed(Bool)),
		Node(Size(0), Exact),
		Cast.of(&[8], Exact),
		Lt.of(&[12, 11], Fixed(Bool)),
		And.of(&[10, 13], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Size(5), Exact),
		Node(Size(2), Exact),
		Node(Literal(Int(2)), Exact),
		Add.of(&[18, 18], Exact),
		Node(Load(Access::new(1, &[5, 19], 3), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Mul.of(&[21, 22], Fixed(F32)),
		Trunc.of(&[23], Fixed(F32)),
		Sub.of(&[23, 24], Fixed(F32)),
		Abs.of(&[25], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Le.of(&[27, 26], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[29, 23], Fixed(Bool)),
		Lt.of(&[23, 29], Fixed(Bool)),
		Mul.of(&[23, 29], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Neg.of(&[33], Fixed(F32)),
		Select.of(&[31, 34, 32], Fixed(F32)),
		Select.of(&[30, 33, 35], Fixed(F32)),
		Add.of(&[24, 36], Fixed(F32)),
		Select.of(&[28, 37, 24], Fixed(F32)),
		Cast.of(&[38], Fixed(I32)),
		Cast.of(&[39], Fixed(I64)),
		Node(Load(Access::new(1, &[5, 18], 3), None), Var(0)),
		Cast.of(&[41], Fixed(F32)),
		Mul.of(&[42, 22], Fixed(F32)),
		Trunc.of(&[43], Fixed(F32)),
		Sub.of(&[43, 44], Fixed(F32)),
		Abs.of(&[45], Fixed(F32)),
		Le.of(&[27, 46], Fixed(Bool)),
		Lt.of(&[29, 43], Fixed(Bool)),
		Lt.of(&[43, 29], Fixed(Bool)),
		Mul.of(&[43, 29], Fixed(F32)),
		Select.of(&[49, 34, 50], Fixed(F32)),
		Select.of(&[48, 33, 51], Fixed(F32)),
		Add.of(&[44, 52], Fixed(F32)),
		Select.of(&[47, 53, 44], Fixed(F32)),
		Cast.of(&[54], Fixed(I32)),
		Cast.of(&[55], Fixed(I64)),
		Sub.of(&[40, 56], Fixed(I64)),
		Node(Literal(Int(1)), Fixed(I64)),
		Add.of(&[57, 58], Fixed(I64)),
		Max.of(&[59, 58], Fixed(I64)),
		Cast.of(&[60], Exact),
		Mul.of(&[15, 61], Exact),
		DivFloor.of(&[62, 16], Exact),
		Cast.of(&[56], Exact),
		Add.of(&[64, 63], Exact),
		Max.of(&[65, 1], Exact),
		Min.of(&[66, 17], Exact),
		Add.of(&[15, 3], Exact),
		Mul.of(&[68, 61], Exact),
		Add.of(&[69, 16], Exact),
		Sub.of(&[70, 3], Exact),
		DivFloor.of(&[71, 16], Exact),
		Add.of(&[64, 72], Exact),
		Max.of(&[73, 1], Exact),
		Min.of(&[74, 17], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(6), Exact),
		Node(Size(3), Exact),
		Add.of(&[3, 18], Exact),
		Node(Load(Access::new(1, &[5, 79], 3), None), Var(0)),
		Cast.of(&[80], Fixed(F32)),
		Mul.of(&[81, 22], Fixed(F32)),
		Trunc.of(&[82], Fixed(F32)),
		Sub.of(&[82, 83], Fixed(F32)),
		Abs.of(&[84], Fixed(F32)),
		Le.of(&[27, 85], Fixed(Bool)),
		Lt.of(&[29, 82], Fixed(Bool)),
		Lt.of(&[82, 29], Fixed(Bool)),
		Mul.of(&[82, 29], Fixed(F32)),
		Select.of(&[88, 34, 89], Fixed(F32)),
		Select.of(&[87, 33, 90], Fixed(F32)),
		Add.of(&[83, 91], Fixed(F32)),
		Select.of(&[86, 92, 83], Fixed(F32)),
		Cast.of(&[93], Fixed(I32)),
		Cast.of(&[94], Fixed(I64)),
		Node(Load(Access::new(1, &[5, 3], 3), None), Var(0)),
		Cast.of(&[96], Fixed(F32)),
		Mul.of(&[97, 22], Fixed(F32)),
		Trunc.of(&[98], Fixed(F32)),
		Sub.of(&[98, 99], Fixed(F32)),
		Abs.of(&[100], Fixed(F32)),
		Le.of(&[27, 101], Fixed(Bool)),
		Lt.of(&[29, 98], Fixed(Bool)),
		Lt.of(&[98, 29], Fixed(Bool)),
		Mul.of(&[98, 29], Fixed(F32)),
		Select.of(&[104, 34, 105], Fixed(F32)),
		Select.of(&[103, 33, 106], Fixed(F32)),
		Add.of(&[99, 107], Fixed(F32)),
		Select.of(&[102, 108, 99], Fixed(F32)),
		Cast.of(&[109], Fixed(I32)),
		Cast.of(&[110], Fixed(I64)),
		Sub.of(&[95, 111], Fixed(I64)),
		Add.of(&[112, 58], Fixed(I64)),
		Max.of(&[113, 58], Fixed(I64)),
		Cast.of(&[114], Exact),
		Mul.of(&[76, 115], Exact),
		DivFloor.of(&[116, 77], Exact),
		Cast.of(&[111], Exact),
		Add.of(&[118, 117], Exact),
		Max.of(&[119, 1], Exact),
		Min.of(&[120, 78], Exact),
		Add.of(&[76, 3], Exact),
		Mul.of(&[122, 115], Exact),
		Add.of(&[123, 77], Exact),
		Sub.of(&[124, 3], Exact),
		DivFloor.of(&[125, 77], Exact),
		Add.of(&[118, 126], Exact),
		Max.of(&[127, 1], Exact),
		Min.of(&[128, 78], Exact),
		Node(Expr::Index(3), Exact),
		Lt.of(&[130, 75], Fixed(Bool)),
		Le.of(&[67, 130], Fixed(Bool)),
		And.of(&[132, 131], Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Lt.of(&[134, 129], Fixed(Bool)),
		Le.of(&[121, 134], Fixed(Bool)),
		And.of(&[136, 135], Fixed(Bool)),
		And.of(&[133, 137], Fixed(Bool)),
		Cast.of(&[8], Fixed(I64)),
		Sub.of(&[11, 3], Exact),
		Node(Literal(Int(0)), Fixed(I64)),
		Max.of(&[139, 141], Fixed(I64)),
		Cast.of(&[142], Exact),
		Min.of(&[143, 140], Exact),
		Node(Expr::Index(5), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[144, 145, 130, 134], 15), Some(138)), Var(0)),
		Le.of(&[75, 67], Fixed(Bool)),
		Le.of(&[1, 67], Fixed(Bool)),
		Le.of(&[75, 17], Fixed(Bool)),
		And.of(&[149, 150], Fixed(Bool)),
		Or.of(&[148, 151], Fixed(Bool)),
		Le.of(&[129, 121], Fixed(Bool)),
		Le.of(&[1, 121], Fixed(Bool)),
		Le.of(&[129, 78], Fixed(Bool)),
		And.of(&[154, 155], Fixed(Bool)),
		Or.of(&[153, 156], Fixed(Bool)),
		Not.of(&[133], Fixed(Bool)),
		Or.of(&[158, 157], Fixed(Bool)),
		Not.of(&[138], Fixed(Bool)),
		Node(Expr::Identity(Reduction::Max), Var(0)),
		Select.of(&[160, 161, 147], Var(0)),
		Node(Reduce(Reduction::Max, &[3, 4], 162), Var(0)),
		Lt.of(&[67, 75], Fixed(Bool)),
		Lt.of(&[121, 129], Fixed(Bool)),
		And.of(&[164, 165], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[166, 163, 167], Var(0)),
		Length.of(&[0], Exact),
		Eq.of(&[169, 18], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(14, Message { pieces: &["image ", " is outside a batch of ", ""], values: &[8, 11], rule: None, is_implied: false }),
		),
		Statement::new(
			&[0, 1],
			Action::Require(152, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[67, 75, 17], rule: None, is_implied: true }),
		),
		Statement::new(
			&[0, 1, 2, 3],
			Action::Require(159, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[121, 129, 78], rule: None, is_implied: true }),
		),
		Statement::new(&[0, 5, 1, 2], Action::Store(Access::new(2, &[5, 145, 15, 76], 15), 168, None)),
	],
	lines: &[
		(14, "max_roi_pool.yaml:17"),
		(20, "max_roi_pool.yaml:19"),
		(80, "max_roi_pool.yaml:19"),
		(147, "max_roi_pool.yaml:24"),
		(152, "max_roi_pool.yaml:24"),
		(159, "max_roi_pool.yaml:24"),
		(163, "max_roi_pool.yaml:24"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAX_ROI_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(2)]), (Plain, &[Float(1.0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 2, 3], &[Int(1), Int(2), Int(3), Int(6), Int(5), Int(4)])),
				(1, (&[2, 5], &[Int(0), Int(0), Int(0), Int(2), Int(1), Int(0), Int(2), Int(0), Int(5), Int(0)])),
				(2, (&[2, 1, 1, 2], &[Int(6), Int(5), Int(3), Int(0)])),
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
}
