// Generated from spec/onnx/grid_sample.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Samples a signal, an image or a volume at the positions that a grid lists.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `grid` | input | G | `[N, ..Out(max(rank(x) - 2, 0)), len(In)]` | Positions from -1 to 1, with the last axis first. |
/// | `y` | output | T | `[N, C, ..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | linear, nearest, cubic, bilinear or bicubic | linear | The last two are older names. |
/// | `padding_mode` | zeros, border or reflection | zeros |  |
/// | `align_corners` | bool | false | Whether -1 and 1 are the centres of the outer elements, and not their edges. |
///
/// | T | G |
/// | --- | --- |
/// | i8 | f16, bf16 or f32 |
/// | u8 | f16, bf16 or f32 |
/// | i32 | f16, bf16 or f32 |
/// | i64 | f16, bf16 or f32 |
/// | f16 | f16, bf16 or f32 |
/// | bf16 | f16, bf16 or f32 |
/// | f32 | f16, bf16 or f32 |
pub fn grid_sample<'a>(x: impl Into<rt::TensorView<'a>>, grid: impl Into<rt::TensorView<'a>>, options: GridSampleOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&GRID_SAMPLE,
			&[Some(x.into()), Some(grid.into())],
			&[],
			&[Some(options.mode.into()), Some(options.padding_mode.into()), Some(options.align_corners.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`grid_sample()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn grid_sample_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	grid: impl Into<rt::TensorView<'a>>,
	options: GridSampleOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GRID_SAMPLE,
		&[Some(x.into()), Some(grid.into())],
		&[],
		&[Some(options.mode.into()), Some(options.padding_mode.into()), Some(options.align_corners.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Samples a signal, an image or a volume at the positions that a grid lists. See [`grid_sample()`].
	pub fn grid_sample(&mut self, x: rt::Value, grid: rt::Value, options: GridSampleOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GRID_SAMPLE,
				&[Some(x), Some(grid)],
				&[],
				&[Some(options.mode.into()), Some(options.padding_mode.into()), Some(options.align_corners.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The last two are older names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridSampleMode {
	/// `linear`
	Linear = 0,
	/// `nearest`
	Nearest = 1,
	/// `cubic`
	Cubic = 2,
	/// `bilinear`
	Bilinear = 3,
	/// `bicubic`
	Bicubic = 4,
}
impl From<GridSampleMode> for ::oploom::__private::AttributeValue {
	fn from(value: GridSampleMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The attribute `padding_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridSamplePaddingMode {
	/// `zeros`
	Zeros = 0,
	/// `border`
	Border = 1,
	/// `reflection`
	Reflection = 2,
}
impl From<GridSamplePaddingMode> for ::oploom::__private::AttributeValue {
	fn from(value: GridSamplePaddingMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.GridSample` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GridSampleOptions {
	/// The last two are older names.
	pub mode: GridSampleMode,
	/// The attribute `padding_mode`.
	pub padding_mode: GridSamplePaddingMode,
	/// Whether -1 and 1 are the centres of the outer elements, and not their edges.
	pub align_corners: bool,
}
impl Default for GridSampleOptions {
	fn default() -> Self {
		Self { mode: GridSampleMode::Linear, padding_mode: GridSamplePaddingMode::Zeros, align_corners: false }
	}
}
/// The definition of `onnx.GridSample`, for graphs and registries.
pub static GRID_SAMPLE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput grid: G [N, ..Out(max(rank(x) - 2, 0)), len(In)]\noutput y: T [N, C, ..Out]\nattribute mode: linear, nearest, cubic, bilinear or bicubic (linear)\nattribute padding_mode: zeros, border or reflection (zeros)\nattribute align_corners: bool (false)\ntype T: f32, f16, bf16, u8, i8, i32 or i64\ntype G: f32, f16 or bf16",
		"let from_edge = grid[n, o, len(In) - 1 - axes(len(In))] as f32 + 1;\nlet unbounded = if align_corners { from_edge / 2 * (In - 1) as f32 } else { (from_edge * In as f32 - 1) / 2 };\nlet at = clamp(unbounded, -1e9, 1e9);\nlet read = |place| {\n    let period = if align_corners { max(2 * In - 2, 1) } else { 2 * In };\n    let mirrored = min(place % period, period - place % period - if align_corners { 0 } else { 1 });\n    if padding_mode == zeros { lib::padded(|p| x[n, c, p], place, In, 0 as T) }\n    else { x[n, c, clamp(if padding_mode == border { place } else { mirrored }, 0, In - 1)] }\n};\nif mode == nearest {\n    y[n, c, o] = read(round_even(at) as i32 as i64);\n} else {\n    let reach = if mode == cubic || mode == bicubic { 2 } else { 1 };\n    y[n, c, o] = sum(|k: copies(2 * reach, len(In))| {\n        let step = k + 1 - reach;\n        let distance = abs(step as f32 - (at - floor(at)));\n        product(if reach == 1 { 1 - distance } else { cubic_weight(distance, -0.75) }) * read(floor(at) as i32 as i64 + step) as f32\n    }) as T;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const grid: usize = 1;
		pub const y: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
		pub const G: usize = 1;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Out: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::G);
	v.infer_types();
	/// Rule 4: x, grid and y must be \[N,C,..In\], \[N,..Out(max(rank(x) - 2, 0)),len(In)\], \[N,C,..Out\]
	v.run_length(runs::Out, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::x)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(4));
	/// Rule 5: x must have spatial axes, and none may be empty
	v.check(rt::rule(5), Known::typed(And, &[Known::typed(Le, &[Known::int(1), v.of_lists(6)], Bool), v.of_lists(132)], Bool));
	/// Rule 6: the size written `len(In)` must have that value
	v.derive(rt::rule(6), v.of_lists(6));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GridSample",
	since: 16,
	summary: "Samples a signal, an image or a volume at the positions that a grid lists.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("linear", 0), ("nearest", 1), ("cubic", 2), ("bilinear", 3), ("bicubic", 4)]), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("padding_mode", AttributeType::Enum(&[("zeros", 0), ("border", 1), ("reflection", 2)]), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("align_corners", AttributeType::Number(Bool), 2)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("grid", Input, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Run(1, Some(4)), Dim::Size(2)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, U8, I8, I32, I64] }, TypeVar { name: "G", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "len(In)"],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "x and y must be f32, f16, bf16, u8, i8, i32 or i64"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(AllowedType(1), "grid must be f32, f16 or bf16"),
		Rule(Shapes, "x, grid and y must be [N,C,..In], [N,..Out(max(rank(x) - 2, 0)),len(In)], [N,C,..Out]"),
		Rule(Where(133), "x must have spatial axes, and none may be empty"),
		Rule(Derive(2, 6), "the size written `len(In)` must have that value"),
	],
	indices: &[Index("n", Range::Below(8)), Index("o", Range::Run(1)), Index("c", Range::Below(36)), Index("k", Range::Each(75))],
	nodes: &[
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(2)), Exact),
		Sub.of(&[0, 1], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[2, 3], Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[6, 10], Exact),
		Axes.of(&[6], Exact),
		Sub.of(&[11, 12], Exact),
		Node(Load(Access::new(1, &[7, 9, 13], 5), None), Var(1)),
		Cast.of(&[14], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[15, 16], Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[17, 19], Fixed(F32)),
		Sub.of(&[5, 10], Exact),
		Cast.of(&[21], Fixed(F32)),
		Mul.of(&[20, 22], Fixed(F32)),
		Cast.of(&[5], Fixed(F32)),
		Mul.of(&[17, 24], Fixed(F32)),
		Sub.of(&[25, 16], Fixed(F32)),
		Div.of(&[26, 19], Fixed(F32)),
		Select.of(&[18, 23, 27], Fixed(F32)),
		Node(Literal(Float(1000000000.0)), Fixed(F32)),
		Neg.of(&[29], Fixed(F32)),
		Max.of(&[28, 30], Fixed(F32)),
		Min.of(&[31, 29], Fixed(F32)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[33, 10], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		RoundEven.of(&[32], Fixed(F32)),
		Cast.of(&[37], Fixed(I32)),
		Cast.of(&[38], Fixed(I64)),
		Mul.of(&[1, 5], Exact),
		Sub.of(&[40, 1], Exact),
		Max.of(&[41, 10], Exact),
		Select.of(&[18, 42, 40], Exact),
		Cast.of(&[39], Exact),
		RemFloor.of(&[44, 43], Exact),
		Sub.of(&[43, 45], Exact),
		Select.of(&[18, 3, 10], Exact),
		Sub.of(&[46, 47], Exact),
		Min.of(&[45, 48], Exact),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[50, 3], Fixed(Bool)),
		Cast.of(&[3], Var(0)),
		Node(Literal(Int(0)), Fixed(I64)),
		Le.of(&[53, 39], Fixed(Bool)),
		Lt.of(&[44, 5], Fixed(Bool)),
		And.of(&[54, 55], Fixed(Bool)),
		Fold(Reduction::Min).of(&[56], Fixed(Bool)),
		Node(Load(Access::new(0, &[7, 35, 44], 3), Some(57)), Var(0)),
		Select.of(&[57, 58, 52], Var(0)),
		Eq.of(&[50, 10], Fixed(Bool)),
		Select.of(&[60, 44, 49], Exact),
		Max.of(&[61, 3], Exact),
		Min.of(&[62, 21], Exact),
		Node(Load(Access::new(0, &[7, 35, 63], 3), None), Var(0)),
		Select.of(&[51, 59, 64], Var(0)),
		Not.of(&[34], Fixed(Bool)),
		Eq.of(&[33, 1], Fixed(Bool)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[33, 68], Fixed(Bool)),
		Or.of(&[67, 69], Fixed(Bool)),
		Node(Expr::Index(3), Exact),
		Mul.of(&[3, 12], Exact),
		Select.of(&[70, 1, 10], Exact),
		Mul.of(&[1, 73], Exact),
		Add.of(&[72, 74], Exact),
		Add.of(&[71, 10], Exact),
		Sub.of(&[76, 73], Exact),
		Cast.of(&[77], Fixed(F32)),
		Floor.of(&[32], Fixed(F32)),
		Sub.of(&[32, 79], Fixed(F32)),
		Sub.of(&[78, 80], Fixed(F32)),
		Abs.of(&[81], Fixed(F32)),
		Eq.of(&[73, 10], Fixed(Bool)),
		Sub.of(&[16, 82], Fixed(F32)),
		Le.of(&[82, 16], Fixed(Bool)),
		Node(Literal(Float(0.75)), Fixed(F32)),
		Neg.of(&[86], Fixed(F32)),
		Add.of(&[87, 19], Fixed(F32)),
		Mul.of(&[88, 82], Fixed(F32)),
		Node(Literal(Int(3)), Fixed(F32)),
		Add.of(&[87, 90], Fixed(F32)),
		Sub.of(&[89, 91], Fixed(F32)),
		Mul.of(&[92, 82], Fixed(F32)),
		Mul.of(&[93, 82], Fixed(F32)),
		Add.of(&[94, 16], Fixed(F32)),
		Lt.of(&[82, 19], Fixed(Bool)),
		Sub.of(&[82, 16], Fixed(F32)),
		Mul.of(&[87, 97], Fixed(F32)),
		Sub.of(&[82, 19], Fixed(F32)),
		Mul.of(&[99, 99], Fixed(F32)),
		Mul.of(&[98, 100], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[96, 101, 102], Fixed(F32)),
		Select.of(&[85, 95, 103], Fixed(F32)),
		Select.of(&[83, 84, 104], Fixed(F32)),
		Fold(Reduction::Product).of(&[105], Fixed(F32)),
		Cast.of(&[79], Fixed(I32)),
		Cast.of(&[107], Fixed(I64)),
		Cast.of(&[108], Exact),
		Add.of(&[109, 77], Exact),
		RemFloor.of(&[110, 43], Exact),
		Sub.of(&[43, 111], Exact),
		Sub.of(&[112, 47], Exact),
		Min.of(&[111, 113], Exact),
		Le.of(&[3, 110], Fixed(Bool)),
		Lt.of(&[110, 5], Fixed(Bool)),
		And.of(&[115, 116], Fixed(Bool)),
		Fold(Reduction::Min).of(&[117], Fixed(Bool)),
		Node(Load(Access::new(0, &[7, 35, 110], 3), Some(118)), Var(0)),
		Select.of(&[118, 119, 52], Var(0)),
		Select.of(&[60, 110, 114], Exact),
		Max.of(&[121, 3], Exact),
		Min.of(&[122, 21], Exact),
		Node(Load(Access::new(0, &[7, 35, 123], 3), None), Var(0)),
		Select.of(&[51, 120, 124], Var(0)),
		Cast.of(&[125], Fixed(F32)),
		Mul.of(&[106, 126], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 127), Fixed(F32)),
		Cast.of(&[128], Var(0)),
		Le.of(&[10, 6], Fixed(Bool)),
		Le.of(&[10, 5], Fixed(Bool)),
		Fold(Reduction::Min).of(&[131], Fixed(Bool)),
		And.of(&[130, 132], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(34),
			..Statement::new(&[0, 2, 1], Action::Store(Access::new(2, &[7, 35, 9], 3), 65, None))
		},
		Statement {
			when: Some(66),
			..Statement::new(&[0, 2, 1], Action::Store(Access::new(2, &[7, 35, 9], 3), 129, None))
		},
	],
	lines: &[
		(14, "grid_sample.yaml:18"),
		(58, "grid_sample.yaml:24"),
		(64, "grid_sample.yaml:25"),
		(119, "grid_sample.yaml:24"),
		(124, "grid_sample.yaml:25"),
		(128, "grid_sample.yaml:31"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GRID_SAMPLE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[
				&[F32, F32],
				&[F32, F16],
				&[F32, BF16],
				&[F16, F32],
				&[F16, F16],
				&[F16, BF16],
				&[BF16, F32],
				&[BF16, F16],
				&[BF16, BF16],
				&[U8, F32],
				&[U8, F16],
				&[U8, BF16],
				&[I8, F32],
				&[I8, F16],
				&[I8, BF16],
				&[I32, F32],
				&[I32, F16],
				&[I32, BF16],
				&[I64, F32],
				&[I64, F16],
				&[I64, BF16],
			],
			tensors: &[
				(0, (&[1, 1, 2, 2], &[Int(4), Int(8), Int(12), Int(16)])),
				(1, (&[1, 1, 3, 2], &[Int(0), Int(0), Float(0.5), Float(-0.5), Int(1), Int(1)])),
				(2, (&[1, 1, 1, 3], &[Int(10), Int(8), Int(4)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(2)]), (Plain, &[Int(1)])],
			types: &[
				&[F32, F32],
				&[F32, F16],
				&[F32, BF16],
				&[F16, F32],
				&[F16, F16],
				&[F16, BF16],
				&[BF16, F32],
				&[BF16, F16],
				&[BF16, BF16],
				&[U8, F32],
				&[U8, F16],
				&[U8, BF16],
				&[I8, F32],
				&[I8, F16],
				&[I8, BF16],
				&[I32, F32],
				&[I32, F16],
				&[I32, BF16],
				&[I64, F32],
				&[I64, F16],
				&[I64, BF16],
			],
			tensors: &[
				(0, (&[1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(1, (&[1, 3, 1], &[Int(-2), Int(3), Int(1)])),
				(2, (&[1, 1, 3], &[Int(2), Int(1), Int(3)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I8, BF16],
		&[U8, BF16],
		&[I32, BF16],
		&[I64, BF16],
		&[F16, BF16],
		&[BF16, F16],
		&[BF16, BF16],
		&[BF16, F32],
		&[F32, BF16],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_f16 = random(Cpu, &[I8, F16]));
	case!(cpu_random_i8_f32 = random(Cpu, &[I8, F32]));
	case!(cpu_random_u8_f16 = random(Cpu, &[U8, F16]));
	case!(cpu_random_u8_f32 = random(Cpu, &[U8, F32]));
	case!(cpu_random_i32_f16 = random(Cpu, &[I32, F16]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_f16 = random(Cpu, &[I64, F16]));
	case!(cpu_random_i64_f32 = random(Cpu, &[I64, F32]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_f16 = random(Vulkan, &[I8, F16]));
	case!(vulkan_random_i8_f32 = random(Vulkan, &[I8, F32]));
	case!(vulkan_random_u8_f16 = random(Vulkan, &[U8, F16]));
	case!(vulkan_random_u8_f32 = random(Vulkan, &[U8, F32]));
	case!(vulkan_random_i32_f16 = random(Vulkan, &[I32, F16]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_f16 = random(Vulkan, &[I64, F16]));
	case!(vulkan_random_i64_f32 = random(Vulkan, &[I64, F32]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
