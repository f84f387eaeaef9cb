// Generated from spec/onnx/non_max_suppression.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Picks the boxes of each class from the best score down, skipping any that overlap one already picked.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `boxes` | input | f32 | `[B, N, 4]` |  |
/// | `scores` | input | f32 | `[B, C, N]` |  |
/// | `most` | optional input | i64 | `[..Most]` | How many to pick for each class. |
/// | `iou_threshold` | optional input | f32 | `[..Overlap]` | The greatest intersection over union that is allowed. |
/// | `score_threshold` | optional input | f32 | `[..Score]` | What a score must exceed. |
/// | `selected` | output | i64 | `[Found, 3]` | The batch, class and box of each. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `center_point_box` | bool | false | Whether a box is its centre and its sizes, and not two opposite corners. |
///
/// A run fails if:
///
/// - the range `value`..`value` is outside 0..`N`
pub fn non_max_suppression<'a>(
	boxes: impl Into<rt::TensorView<'a>>,
	scores: impl Into<rt::TensorView<'a>>,
	options: NonMaxSuppressionOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&NON_MAX_SUPPRESSION,
			&[Some(boxes.into()), Some(scores.into()), options.most, options.iou_threshold, options.score_threshold],
			&[],
			&[Some(options.center_point_box.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[selected]| selected)
}
/// As [`non_max_suppression()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn non_max_suppression_into<'a>(
	boxes: impl Into<rt::TensorView<'a>>,
	scores: impl Into<rt::TensorView<'a>>,
	options: NonMaxSuppressionOptions<rt::TensorView<'a>>,
	selected: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&NON_MAX_SUPPRESSION,
		&[Some(boxes.into()), Some(scores.into()), options.most, options.iou_threshold, options.score_threshold],
		&[],
		&[Some(options.center_point_box.into())],
		&mut [selected.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Picks the boxes of each class from the best score down, skipping any that overlap one already picked. See [`non_max_suppression()`].
	pub fn non_max_suppression(&mut self, boxes: rt::Value, scores: rt::Value, options: NonMaxSuppressionOptions) -> rt::Result<rt::Value> {
		rt::add(
				&NON_MAX_SUPPRESSION,
				&[Some(boxes), Some(scores), options.most, options.iou_threshold, options.score_threshold],
				&[],
				&[Some(options.center_point_box.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[selected]| selected)
	}
}
/// What `onnx.NonMaxSuppression` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct NonMaxSuppressionOptions<T = rt::Value> {
	/// How many to pick for each class. Without it, every element is 0.
	pub most: Option<T>,
	/// The greatest intersection over union that is allowed. Without it, every element is 0.
	pub iou_threshold: Option<T>,
	/// What a score must exceed. Without it, every element is 0.
	pub score_threshold: Option<T>,
	/// Whether a box is its centre and its sizes, and not two opposite corners.
	pub center_point_box: bool,
}
impl<T> Default for NonMaxSuppressionOptions<T> {
	fn default() -> Self {
		Self { most: None, iou_threshold: None, score_threshold: None, center_point_box: false }
	}
}
/// The definition of `onnx.NonMaxSuppression`, for graphs and registries.
pub static NON_MAX_SUPPRESSION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input boxes: f32 [B, N, 4]\ninput scores: f32 [B, C, N]\noptional input most: i64 [..Most]\noptional input iou_threshold: f32 [..Overlap]\noptional input score_threshold: f32 [..Score]\noutput selected: i64 [Found, 3]\nattribute center_point_box: bool (false)",
		"let edges = |candidate, axis| {\n    let (p, q) = (boxes[b, candidate, axis], boxes[b, candidate, axis + 2]);\n    if center_point_box { (p - q / 2, p + q / 2) } else { (min(p, q), max(p, q)) }\n};\nlet overlaps = |one, other| {\n    let lengths = |axis| {\n        let ((low, high), (other_low, other_high)) = (edges(one, axis), edges(other, axis));\n        (high - low, other_high - other_low, max(min(high, other_high) - max(low, other_low), 0))\n    };\n    let ((h, other_h, common_h), (w, other_w, common_w)) = (lengths(0), lengths(1));\n    let common = common_h * common_w;\n    common > 0 && common / (h * w + other_h * other_w - common) > flat(iou_threshold, 0)\n};\nlet within = |candidate| clamp(candidate as i64, 0, N - 1);\n\nranked[b, c, n] = nth_largest(n, |j| scores[b, c, j]) as i32;\nheld[b, c] = 0;\nfor step in 0..N {\n    let candidate = within(ranked[b, c, step]);\n    let is_wanted = (held[b, c] as i64) < flat(most, 0) && (!given(score_threshold) || scores[b, c, candidate] > flat(score_threshold, 0));\n    // The box takes the next place, but keeps it only if `held` then moves on.\n    picked[b, c, within(held[b, c])] = candidate as i32;\n    let is_covered = any(|j: 0..if is_wanted { held[b, c] } else { 0 }| overlaps(candidate, within(picked[b, c, j])));\n    next[b, c] = held[b, c] + (is_wanted && !is_covered) as i32;\n    held[b, c] = next[b, c];\n}\nFound = sum(|i, j| held[i, j] as i64);\nlet Sizes = max([B, C, N], 1);\nlet is_held = |at| at[2] < held[at[0], at[1]];\nlet at = unravel(nth_where(f, |i: 0..B * C * N| is_held(unravel(i, Sizes))), Sizes);\nselected[f, column] = if column == 0 { at[0] as i64 } else if column == 1 { at[1] as i64 } else { picked[at[0], at[1], at[2]] as i64 };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const boxes: usize = 0;
		pub const scores: usize = 1;
		pub const most: usize = 2;
		pub const iou_threshold: usize = 3;
		pub const score_threshold: usize = 4;
		pub const selected: usize = 5;
		pub const ranked: usize = 6;
		pub const picked: usize = 7;
		pub const held: usize = 8;
		pub const next: usize = 9;
	}
	v.fixed_type(rt::rule(1), tensors::boxes);
	v.fixed_type(rt::rule(2), tensors::scores);
	v.fixed_type(rt::rule(3), tensors::most);
	v.fixed_type(rt::rule(4), tensors::iou_threshold);
	v.fixed_type(rt::rule(5), tensors::score_threshold);
	v.fixed_type(rt::rule(6), tensors::selected);
	v.infer_types();
	/// Rule 7: boxes, scores, most, iou_threshold, score_threshold and selected must be \[B,N,4\], \[B,C,N\], \[..Most\], \[..Overlap\], \[..Score\], \[Found,3\]
	v.shapes(rt::rule(7));
	/// Rule 8: the limit and each threshold must be one number
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[Known::typed(Eq, &[v.of_lists(162), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(165), Known::int(1)], Bool)],
					Bool,
				),
				Known::typed(Eq, &[v.of_lists(169), Known::int(1)], Bool),
			],
			Bool,
		),
	);
}
/// From non_max_suppression.yaml, line 47: `let is_covered = any(|j: 0..if is_wanted { held[b, c] } else { 0 }| overlaps(candidate, within(picked[b, c, j])));`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((n, choice, condition): Self::Args) -> bool {
		rt::Bits::or(rt::Lane::le(choice, <Wide_ as rt::Lane>::from_i64(0)), rt::Bits::and(condition, rt::Lane::le(choice, n)))
	}
}
/// From non_max_suppression.yaml, line 36: `common > 0 && common / (h * w + other_h * other_w - common) > flat(iou_threshold, 0)`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32, f32, f32, f32, f32, f32, f32, f32, f32, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>(
		(condition, low, high, other_low, other_high, low_2, high_2, other_low_2, other_high_2, operand, operand_2): Self::Args,
	) -> bool {
		let h = rt::Number::sub(high, low);
		let other_h = rt::Number::sub(other_high, other_low);
		let common_h = rt::Lane::max(rt::Number::sub(rt::Lane::min(high, other_high), rt::Lane::max(low, other_low)), <f32 as rt::Lane>::from_i64(0));
		let w = rt::Number::sub(high_2, low_2);
		let other_w = rt::Number::sub(other_high_2, other_low_2);
		let common_w = rt::Lane::max(rt::Number::sub(rt::Lane::min(high_2, other_high_2), rt::Lane::max(low_2, other_low_2)), <f32 as rt::Lane>::from_i64(0));
		let common = rt::Number::mul(common_h, common_w);
		rt::Lane::select(
			rt::Bits::not(condition),
			operand_2,
			rt::Bits::and(
				rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), common),
				rt::Lane::lt(
					operand,
					rt::Number::div(common, rt::Number::sub(rt::Number::add(rt::Number::mul(h, w), rt::Number::mul(other_h, other_w)), common)),
				),
			),
		)
	}
}
/// From non_max_suppression.yaml, line 48: `next[b, c] = held[b, c] + (is_wanted && !is_covered) as i32;`
struct NextKernel_;
impl rt::Body for NextKernel_ {
	type Args = (i32, bool, bool);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((held, is_wanted, is_covered): Self::Args) -> i32 {
		rt::Number::add(held, rt::Lane::cast::<i32>(rt::Bits::and(is_wanted, rt::Bits::not(is_covered))))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 115,
		args: &[3, 40, 112],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 5>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 5>(&[I64])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 118,
		args: &[41, 58, 59, 67, 68, 84, 85, 93, 94, 108, 117],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 1536>(&[])]),
	},
	rt::Microkernel { name: "next", root: 123, args: &[23, 33, 119], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<NextKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.NonMaxSuppression",
	since: 10,
	summary: "Picks the boxes of each class from the best score down, skipping any that overlap one already picked.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("center_point_box", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("boxes", Input, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(4)])),
		Tensor::new("scores", Input, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Size(1)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("most", Input, Fixed(I64), Shape::Dims(&[Dim::Run(0, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("iou_threshold", Input, Fixed(F32), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("score_threshold", Input, Fixed(F32), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor::new("selected", Output, Fixed(I64), Shape::Dims(&[Dim::Size(3), Dim::Size(5)])),
		Tensor::new("ranked", Local, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Size(1)])),
		Tensor::new("picked", Local, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Size(1)])),
		Tensor::new("held", Local, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(2)])),
		Tensor::new("next", Local, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(2)])),
	],
	sizes: &["B", "N", "C", "Found", "4", "3"],
	runs: &["Most", "Overlap", "Score"],
	rules: &[
		Rule(FixedType(0), "boxes must be f32"),
		Rule(FixedType(1), "scores must be f32"),
		Rule(FixedType(2), "most must be i64"),
		Rule(FixedType(3), "iou_threshold must be f32"),
		Rule(FixedType(4), "score_threshold must be f32"),
		Rule(FixedType(5), "selected must be i64"),
		Rule(Shapes, "boxes, scores, most, iou_threshold, score_threshold and selected must be [B,N,4], [B,C,N], [..Most], [..Overlap], [..Score], [Found,3]"),
		Rule(Where(171), "the limit and each threshold must be one number"),
	],
	indices: &[
		Index("b", Range::Below(0)),
		Index("c", Range::Below(1)),
		Index("n", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("i", Range::Below(0)),
		Index("j", Range::Below(1)),
		Index("i", Range::Below(4)),
		Index("f", Range::Below(144)),
		Index("column", Range::Below(146)),
	],
	nodes: &[
		Node(Size(0), Exact),
		Node(Size(2), Exact),
		Mul.of(&[0, 1], Exact),
		Node(Size(1), Exact),
		Mul.of(&[2, 3], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(1, &[5, 6, 8], 7), None), Fixed(F32)),
		Node(Expr::Nth(Order::Descending, 3, &[9, 7]), Exact),
		Cast.of(&[10], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Turn, Exact),
		Node(Load(Access::new(6, &[5, 6, 14], 7), None), Fixed(I32)),
		Cast.of(&[15], Fixed(I64)),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[3, 17], Exact),
		Node(Literal(Int(0)), Fixed(I64)),
		Max.of(&[16, 19], Fixed(I64)),
		Cast.of(&[20], Exact),
		Min.of(&[21, 18], Exact),
		Node(Load(Access::new(8, &[5, 6], 3), None), Fixed(I32)),
		Cast.of(&[23], Fixed(I64)),
		Node(Expr::Flat(2, 13), Fixed(I64)),
		Lt.of(&[24, 25], Fixed(Bool)),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[27], Fixed(Bool)),
		Node(Load(Access::new(1, &[5, 6, 22], 7), Some(26)), Fixed(F32)),
		Node(Expr::Flat(4, 13), Fixed(F32)),
		Lt.of(&[30, 29], Fixed(Bool)),
		Or.of(&[28, 31], Fixed(Bool)),
		And.of(&[26, 32], Fixed(Bool)),
		Max.of(&[24, 19], Fixed(I64)),
		Cast.of(&[34], Exact),
		Min.of(&[35, 18], Exact),
		Cast.of(&[22], Fixed(I32)),
		Node(Expr::Index(4), Exact),
		Select.of(&[33, 23, 12], Fixed(I32)),
		Cast.of(&[39], Exact),
		Lt.of(&[38, 40], Fixed(Bool)),
		Node(Load(Access::new(7, &[5, 6, 38], 7), None), Fixed(I32)),
		Cast.of(&[42], Fixed(I64)),
		Max.of(&[43, 19], Fixed(I64)),
		Cast.of(&[44], Exact),
		Min.of(&[45, 18], Exact),
		Node(Load(Access::new(0, &[5, 22, 13], 7), Some(41)), Fixed(F32)),
		Node(Literal(Int(2)), Exact),
		Add.of(&[13, 48], Exact),
		Node(Load(Access::new(0, &[5, 22, 49], 7), Some(41)), Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[50, 52], Fixed(F32)),
		Sub.of(&[47, 53], Fixed(F32)),
		Add.of(&[47, 53], Fixed(F32)),
		Min.of(&[47, 50], Fixed(F32)),
		Max.of(&[47, 50], Fixed(F32)),
		Select.of(&[51, 54, 56], Fixed(F32)),
		Select.of(&[51, 55, 57], Fixed(F32)),
		Node(Load(Access::new(0, &[5, 46, 13], 7), Some(41)), Fixed(F32)),
		Node(Load(Access::new(0, &[5, 46, 49], 7), Some(41)), Fixed(F32)),
		Div.of(&[61, 52], Fixed(F32)),
		Sub.of(&[60, 62], Fixed(F32)),
		Add.of(&[60, 62], Fixed(F32)),
		Min.of(&[60, 61], Fixed(F32)),
		Max.of(&[60, 61], Fixed(F32)),
		Select.of(&[51, 63, 65], Fixed(F32)),
		Select.of(&[51, 64, 66], Fixed(F32)),
		Sub.of(&[59, 58], Fixed(F32)),
		Sub.of(&[68, 67], Fixed(F32)),
		Min.of(&[59, 68], Fixed(F32)),
		Max.of(&[58, 67], Fixed(F32)),
		Sub.of(&[71, 72], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[73, 74], Fixed(F32)),
		Node(Load(Access::new(0, &[5, 22, 17], 7), Some(41)), Fixed(F32)),
		Add.of(&[17, 48], Exact),
		Node(Load(Access::new(0, &[5, 22, 77], 7), Some(41)), Fixed(F32)),
		Div.of(&[78, 52], Fixed(F32)),
		Sub.of(&[76, 79], Fixed(F32)),
		Add.of(&[76, 79], Fixed(F32)),
		Min.of(&[76, 78], Fixed(F32)),
		Max.of(&[76, 78], Fixed(F32)),
		Select.of(&[51, 80, 82], Fixed(F32)),
		Select.of(&[51, 81, 83], Fixed(F32)),
		Node(Load(Access::new(0, &[5, 46, 17], 7), Some(41)), Fixed(F32)),
		Node(Load(Access::new(0, &[5, 46, 77], 7), Some(41)), Fixed(F32)),
		Div.of(&[87, 52], Fixed(F32)),
		Sub.of(&[86, 88], Fixed(F32)),
		Add.of(&[86, 88], Fixed(F32)),
		Min.of(&[86, 87], Fixed(F32)),
		Max.of(&[86, 87], Fixed(F32)),
		Select.of(&[51, 89, 91], Fixed(F32)),
		Select.of(&[51, 90, 92], Fixed(F32)),
		Sub.of(&[85, 84], Fixed(F32)),
		Sub.of(&[94, 93], Fixed(F32)),
		Min.of(&[85, 94], Fixed(F32)),
		Max.of(&[84, 93], Fixed(F32)),
		Sub.of(&[97, 98], Fixed(F32)),
		Max.of(&[99, 74], Fixed(F32)),
		Mul.of(&[75, 100], Fixed(F32)),
		Lt.of(&[74, 101], Fixed(Bool)),
		Mul.of(&[69, 95], Fixed(F32)),
		Mul.of(&[70, 96], Fixed(F32)),
		Add.of(&[103, 104], Fixed(F32)),
		Sub.of(&[105, 101], Fixed(F32)),
		Div.of(&[101, 106], Fixed(F32)),
		Node(Expr::Flat(3, 13), Fixed(F32)),
		Lt.of(&[108, 107], Fixed(Bool)),
		And.of(&[102, 109], Fixed(Bool)),
		Le.of(&[40, 13], Fixed(Bool)),
		Le.of(&[13, 13], Fixed(Bool)),
		Le.of(&[40, 3], Fixed(Bool)),
		And.of(&[112, 113], Fixed(Bool)),
		Or.of(&[111, 114], Fixed(Bool)),
		Not.of(&[41], Fixed(Bool)),
		Node(Expr::Identity(Reduction::Max), Fixed(Bool)),
		Select.of(&[116, 117, 110], Fixed(Bool)),
		Node(Reduce(Reduction::Max, &[4], 118), Fixed(Bool)),
		Not.of(&[119], Fixed(Bool)),
		And.of(&[33, 120], Fixed(Bool)),
		Cast.of(&[121], Fixed(I32)),
		Add.of(&[23, 122], Fixed(I32)),
		Node(Load(Access::new(9, &[5, 6], 3), None), Fixed(I32)),
		Node(Expr::Index(5), Exact),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(8, &[125, 126], 3), None), Fixed(I32)),
		Cast.of(&[127], Fixed(I64)),
		Node(Reduce(Reduction::Sum, &[5, 6], 128), Fixed(I64)),
		Cast.of(&[129], Exact),
		Join.of(&[0, 1, 3], Exact),
		Max.of(&[131, 17], Exact),
		Node(Expr::Index(7), Exact),
		Unravel.of(&[133, 132], Exact),
		Pick.of(&[134, 48], Exact),
		Pick.of(&[134, 13], Exact),
		Pick.of(&[134, 17], Exact),
		Node(Load(Access::new(8, &[136, 137], 3), None), Fixed(I32)),
		Cast.of(&[138], Exact),
		Lt.of(&[135, 139], Fixed(Bool)),
		Node(Expr::Index(8), Exact),
		Node(Expr::Nth(Order::Descending, 7, &[140, 141]), Exact),
		Unravel.of(&[142, 132], Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(9), Exact),
		Node(Size(5), Exact),
		Eq.of(&[145, 13], Fixed(Bool)),
		Not.of(&[147], Fixed(Bool)),
		Pick.of(&[143, 13], Exact),
		Cast.of(&[149], Fixed(I64)),
		Eq.of(&[145, 17], Fixed(Bool)),
		Not.of(&[151], Fixed(Bool)),
		And.of(&[148, 152], Fixed(Bool)),
		Pick.of(&[143, 17], Exact),
		Cast.of(&[154], Fixed(I64)),
		Pick.of(&[143, 48], Exact),
		Node(Load(Access::new(7, &[149, 154, 156], 7), Some(153)), Fixed(I32)),
		Cast.of(&[157], Fixed(I64)),
		Select.of(&[151, 155, 158], Fixed(I64)),
		Select.of(&[147, 150, 159], Fixed(I64)),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[161], Exact),
		Eq.of(&[162, 17], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[164], Exact),
		Eq.of(&[165, 17], Fixed(Bool)),
		And.of(&[163, 166], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Fold(Reduction::Product).of(&[168], Exact),
		Eq.of(&[169, 17], Fixed(Bool)),
		And.of(&[167, 170], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2], Action::Store(Access::new(6, &[5, 6, 7], 7), 11, None)),
		Statement::new(&[0, 1], Action::Store(Access::new(8, &[5, 6], 3), 12, None)),
		Statement {
			repeat: Some((2, 3)),
			..Statement::new(&[0, 1], Action::Store(Access::new(7, &[5, 6, 36], 7), 37, None))
		},
		Statement {
			repeat: Some((2, 3)),
			..Statement::new(
				&[0, 1],
				Action::Require(115, Message { pieces: &["the range ", "..", " is outside 0..", ""], values: &[13, 40, 3], rule: None, is_implied: true }),
			)
		},
		Statement {
			repeat: Some((2, 3)),
			..Statement::new(&[0, 1], Action::Store(Access::new(9, &[5, 6], 3), 123, None))
		},
		Statement {
			repeat: Some((2, 3)),
			..Statement::new(&[0, 1], Action::Store(Access::new(8, &[5, 6], 3), 124, None))
		},
		Statement::new(&[], Action::Count(3, 130, 4)),
		Statement::new(&[8, 9], Action::Store(Access::new(5, &[141, 145], 3), 160, None)),
	],
	lines: &[
		(10, "non_max_suppression.yaml:40"),
		(15, "non_max_suppression.yaml:43"),
		(25, "non_max_suppression.yaml:44"),
		(29, "non_max_suppression.yaml:44"),
		(30, "non_max_suppression.yaml:44"),
		(36, "non_max_suppression.yaml:38"),
		(47, "non_max_suppression.yaml:26"),
		(50, "non_max_suppression.yaml:26"),
		(60, "non_max_suppression.yaml:26"),
		(61, "non_max_suppression.yaml:26"),
		(76, "non_max_suppression.yaml:26"),
		(78, "non_max_suppression.yaml:26"),
		(86, "non_max_suppression.yaml:26"),
		(87, "non_max_suppression.yaml:26"),
		(108, "non_max_suppression.yaml:36"),
		(115, "non_max_suppression.yaml:47"),
		(119, "non_max_suppression.yaml:47"),
		(129, "non_max_suppression.yaml:51"),
		(138, "non_max_suppression.yaml:53"),
		(142, "non_max_suppression.yaml:54"),
		(157, "non_max_suppression.yaml:55"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, NON_MAX_SUPPRESSION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[]],
			tensors: &[
				(0, (&[1, 3, 4], &[Int(0), Int(0), Int(2), Int(2), Int(2), Int(3), Int(0), Int(0), Int(5), Int(5), Int(6), Int(6)])),
				(1, (&[1, 2, 3], &[Int(2), Int(3), Int(1), Int(3), Int(2), Int(0)])),
				(2, (&[1], &[Int(9)])),
				(3, (&[], &[Float(0.5)])),
				(4, (&[], &[Int(0)])),
				(5, (&[3, 3], &[Int(0), Int(0), Int(1), Int(0), Int(0), Int(2), Int(0), Int(1), Int(0)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random = random(Cpu, &[]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random = random(Vulkan, &[]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
