// Generated from spec/onnx/affine_grid.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Makes the grid by which `GridSample` applies an affine map.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `theta` | input | T | `[N, R, R + 1]` |  |
/// | `size` | constant input | sizes | `[any]` | The shape of the result of sampling. |
/// | `grid` | output | T | `[N, ..Out, R]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `align_corners` | bool | false | Whether -1 and 1 are the centres of the outer elements, and not their edges. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn affine_grid<'a>(theta: impl Into<rt::TensorView<'a>>, size: &[i64], options: AffineGridOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&AFFINE_GRID,
			&[Some(theta.into()), Some(size.into())],
			&[],
			&[Some(options.align_corners.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[grid]| grid)
}
/// As [`affine_grid()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn affine_grid_into<'a>(
	theta: impl Into<rt::TensorView<'a>>,
	size: &[i64],
	options: AffineGridOptions,
	grid: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&AFFINE_GRID, &[Some(theta.into()), Some(size.into())], &[], &[Some(options.align_corners.into())], &mut [grid.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Makes the grid by which `GridSample` applies an affine map. See [`affine_grid()`].
	pub fn affine_grid(&mut self, theta: rt::Value, size: &[i64], options: AffineGridOptions) -> rt::Result<rt::Value> {
		rt::add(
				&AFFINE_GRID,
				&[Some(theta), Some(self.sizes_(&size[..])?)],
				&[],
				&[Some(options.align_corners.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[grid]| grid)
	}
}
/// What `onnx.AffineGrid` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct AffineGridOptions {
	/// Whether -1 and 1 are the centres of the outer elements, and not their edges.
	pub align_corners: bool,
}
impl Default for AffineGridOptions {
	fn default() -> Self {
		Self { align_corners: false }
	}
}
/// The definition of `onnx.AffineGrid`, for graphs and registries.
pub static AFFINE_GRID: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input theta: T [N, R, R + 1]\nconstant input size: sizes [any]\noutput grid: T [N, ..Out, R]\nattribute align_corners: bool (false)\ntype T: f32, f16 or bf16",
		"let at = if align_corners { (2 * o) as f32 / max(Out - 1, 1) as f32 - 1 } else { (2 * o + 1) as f32 / Out as f32 - 1 };\ngrid[n, o, r] = (sum(theta[n, r, len(Out) - 1 - axes(len(Out))] as f32 * at) + theta[n, r, R] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const theta: usize = 0;
		pub const size: usize = 1;
		pub const grid: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const R: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::size);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: theta, size and grid must be \[N,R,R + 1\], \[any\], \[N,..Out,R\]
	v.shapes(rt::rule(4));
	/// Rule 5: size must be a batch, channels, and a size for each row of theta
	v.check(
		rt::rule(5),
		Known::typed(And, &[Known::typed(Eq, &[v.of_lists(1), Known::exact(Add, &[v.size(sizes::R), Known::int(2)])], Bool), v.of_lists(46)], Bool),
	);
	/// Rule 6: size must have the batch of theta
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(48), v.size(sizes::N)], Bool));
	/// Rule 7: the size written `R+1` must have that value
	v.derive(rt::rule(7), Known::exact(Add, &[v.size(sizes::R), Known::int(1)]));
	/// Rule 8: ..Out must be size\[2 + axes(len(size) - 2)\]
	v.derive_run(rt::rule(8));
}
/// From affine_grid.yaml, line 20: `grid[n, o, r] = (sum(theta[n, r, len(Out) - 1 - axes(len(Out))] as f32 * at) + theta[n, r, R] as f32) as T;`
struct GridKernel_;
impl rt::Body for GridKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, theta): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::add(operand, theta))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "grid", root: 41, args: &[37, 39], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<GridKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.AffineGrid",
	since: 20,
	summary: "Makes the grid by which `GridSample` applies an affine map.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("align_corners", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("theta", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor {
			is_constant: true,
			..Tensor::new("size", Input, Exact, Shape::List(None))
		},
		Tensor::new("grid", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "R", "R+1"],
	runs: &["Out"],
	rules: &[
		Rule(FixedType(1), "size must hold integers"),
		Rule(AllowedType(0), "theta and grid must be f32, f16 or bf16"),
		Rule(SameType(0), "theta and grid must have the same element type"),
		Rule(Shapes, "theta, size and grid must be [N,R,R + 1], [any], [N,..Out,R]"),
		Rule(Where(47), "size must be a batch, channels, and a size for each row of theta"),
		Rule(Where(49), "size must have the batch of theta"),
		Rule(Derive(2, 9), "the size written `R+1` must have that value"),
		Rule(DeriveRun(0, 6), "..Out must be size[2 + axes(len(size) - 2)]"),
	],
	indices: &[Index("o", Range::Run(0)), Index("n", Range::Below(28)), Index("r", Range::Below(7))],
	nodes: &[
		Node(Expr::Contents(1), Exact),
		Length.of(&[0], Exact),
		Node(Literal(Int(2)), Exact),
		Sub.of(&[1, 2], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[2, 4], Exact),
		Pick.of(&[0, 5], Exact),
		Node(Size(1), Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 8], Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Mul.of(&[2, 11], Exact),
		Cast.of(&[12], Fixed(F32)),
		Node(Expr::Run(0), Exact),
		Sub.of(&[14, 8], Exact),
		Max.of(&[15, 8], Exact),
		Cast.of(&[16], Fixed(F32)),
		Div.of(&[13, 17], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[18, 19], Fixed(F32)),
		Add.of(&[12, 8], Exact),
		Cast.of(&[21], Fixed(F32)),
		Cast.of(&[14], Fixed(F32)),
		Div.of(&[22, 23], Fixed(F32)),
		Sub.of(&[24, 19], Fixed(F32)),
		Select.of(&[10, 20, 25], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Length.of(&[14], Exact),
		Sub.of(&[30, 8], Exact),
		Axes.of(&[30], Exact),
		Sub.of(&[31, 32], Exact),
		Node(Load(Access::new(0, &[27, 29, 33], 7), None), Var(0)),
		Cast.of(&[34], Fixed(F32)),
		Mul.of(&[35, 26], Fixed(F32)),
		Fold(Reduction::Sum).of(&[36], Fixed(F32)),
		Node(Load(Access::new(0, &[27, 29, 7], 7), None), Var(0)),
		Cast.of(&[38], Fixed(F32)),
		Add.of(&[37, 39], Fixed(F32)),
		Cast.of(&[40], Var(0)),
		Add.of(&[7, 2], Exact),
		Eq.of(&[1, 42], Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Le.of(&[44, 0], Fixed(Bool)),
		Fold(Reduction::Min).of(&[45], Fixed(Bool)),
		And.of(&[43, 46], Fixed(Bool)),
		Pick.of(&[0, 44], Exact),
		Eq.of(&[48, 28], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 0, 2], Action::Store(Access::new(2, &[27, 11, 29], 5), 41, None))],
	lines: &[(34, "affine_grid.yaml:20"), (38, "affine_grid.yaml:20")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, AFFINE_GRID as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 3], &[Int(2), Int(0), Int(1), Int(0), Int(1), Int(3)])),
				(1, (&[4], &[Int(1), Int(1), Int(1), Int(2)])),
				(2, (&[1, 1, 2, 2], &[Int(0), Int(3), Int(2), Int(3)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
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
}
