// Generated from spec/onnx/depth_to_space.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Spreads the channels of each pixel over a block of pixels.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, C, H, W]` |  |
/// | `output` | output | T | `[N, Depth, H * blocksize, W * blocksize]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `blocksize` | i64 | required | The height and width of a block. |
/// | `mode` | DCR or CRD | DCR | Whether the place in the block varies slowest among the channels, or fastest. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn depth_to_space<'a>(input: impl Into<rt::TensorView<'a>>, blocksize: i64, options: DepthToSpaceOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&DEPTH_TO_SPACE,
			&[Some(input.into())],
			&[],
			&[Some(blocksize.into()), Some(options.mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`depth_to_space()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn depth_to_space_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	blocksize: i64,
	options: DepthToSpaceOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&DEPTH_TO_SPACE, &[Some(input.into())], &[], &[Some(blocksize.into()), Some(options.mode.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Spreads the channels of each pixel over a block of pixels. See [`depth_to_space()`].
	pub fn depth_to_space(&mut self, input: rt::Value, blocksize: i64, options: DepthToSpaceOptions) -> rt::Result<rt::Value> {
		rt::add(
				&DEPTH_TO_SPACE,
				&[Some(input)],
				&[],
				&[Some(blocksize.into()), Some(options.mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// Whether the place in the block varies slowest among the channels, or fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DepthToSpaceMode {
	/// `DCR`
	Dcr = 0,
	/// `CRD`
	Crd = 1,
}
impl From<DepthToSpaceMode> for ::oploom::__private::AttributeValue {
	fn from(value: DepthToSpaceMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.DepthToSpace` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct DepthToSpaceOptions {
	/// Whether the place in the block varies slowest among the channels, or fastest.
	pub mode: DepthToSpaceMode,
}
impl Default for DepthToSpaceOptions {
	fn default() -> Self {
		Self { mode: DepthToSpaceMode::Dcr }
	}
}
/// The definition of `onnx.DepthToSpace`, for graphs and registries.
pub static DEPTH_TO_SPACE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, C, H, W]\noutput output: T [N, Depth, H * blocksize, W * blocksize]\nattribute blocksize: i64 (required)\nattribute mode: DCR or CRD (DCR)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let (y, x) = (position(blocksize), position(blocksize));\nlet place = y * blocksize + x;\nlet channel = if mode == DCR { place * Depth + d } else { d * blocksize * blocksize + place };\noutput[n, d, h * blocksize + y, w * blocksize + x] = input[n, channel, h, w];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const blocksize: usize = 0;
		pub const mode: usize = 1;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const H: usize = 2;
		pub const W: usize = 3;
		pub const Depth: usize = 4;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[N,C,H,W\], \[N,Depth,H \* blocksize,W \* blocksize\]
	v.shapes(rt::rule(3));
	/// Rule 4: `blocksize >= 1` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.attribute(attributes::blocksize)], Bool));
	/// Rule 5: the channels must be a multiple of the square of blocksize
	v.check(
		rt::rule(5),
		Known::typed(
			Eq,
			&[
				Known::exact(RemFloor, &[v.size(sizes::C), Known::exact(Mul, &[v.attribute(attributes::blocksize), v.attribute(attributes::blocksize)])]),
				Known::int(0),
			],
			Bool,
		),
	);
	/// Rule 6: Depth must be C / (blocksize \* blocksize)
	v.derive(
		rt::rule(6),
		Known::exact(DivFloor, &[v.size(sizes::C), Known::exact(Mul, &[v.attribute(attributes::blocksize), v.attribute(attributes::blocksize)])]),
	);
	/// Rule 7: the size written `H*blocksize` must have that value
	v.derive(rt::rule(7), Known::exact(Mul, &[v.size(sizes::H), v.attribute(attributes::blocksize)]));
	/// Rule 8: the size written `W*blocksize` must have that value
	v.derive(rt::rule(8), Known::exact(Mul, &[v.size(sizes::W), v.attribute(attributes::blocksize)]));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.DepthToSpace",
	summary: "Spreads the channels of each pixel over a block of pixels.",
	attributes: &[
		Attribute {
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("blocksize", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("DCR", 0), ("CRD", 1)]), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(5), Dim::Size(6)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["N", "C", "H", "W", "Depth", "H*blocksize", "W*blocksize"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [N,C,H,W], [N,Depth,H * blocksize,W * blocksize]"),
		Rule(Where(33), "`blocksize >= 1` must hold"),
		Rule(Where(35), "the channels must be a multiple of the square of blocksize"),
		Rule(Derive(4, 3), "Depth must be C / (blocksize * blocksize)"),
		Rule(Derive(5, 5), "the size written `H*blocksize` must have that value"),
		Rule(Derive(6, 7), "the size written `W*blocksize` must have that value"),
	],
	indices: &[
		Index("position", Range::Below(1)),
		Index("position", Range::Below(1)),
		Index("d", Range::Below(15)),
		Index("n", Range::Below(24)),
		Index("h", Range::Below(4)),
		Index("w", Range::Below(6)),
	],
	nodes: &[
		Node(Size(1), Exact),
		Node(Expr::Attribute(0), Exact),
		Mul.of(&[1, 1], Exact),
		DivFloor.of(&[0, 2], Exact),
		Node(Size(2), Exact),
		Mul.of(&[4, 1], Exact),
		Node(Size(3), Exact),
		Mul.of(&[6, 1], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Mul.of(&[8, 1], Exact),
		Add.of(&[10, 9], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[12, 13], Fixed(Bool)),
		Node(Size(4), Exact),
		Mul.of(&[11, 15], Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[16, 17], Exact),
		Mul.of(&[17, 1], Exact),
		Mul.of(&[19, 1], Exact),
		Add.of(&[20, 11], Exact),
		Select.of(&[14, 18, 21], Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(4), Exact),
		Mul.of(&[25, 1], Exact),
		Add.of(&[26, 8], Exact),
		Node(Expr::Index(5), Exact),
		Mul.of(&[28, 1], Exact),
		Add.of(&[29, 9], Exact),
		Node(Load(Access::new(0, &[23, 22, 25, 28], 15), None), Var(0)),
		Node(Literal(Int(1)), Exact),
		Le.of(&[32, 1], Fixed(Bool)),
		RemFloor.of(&[0, 2], Exact),
		Eq.of(&[34, 13], Fixed(Bool)),
	],
	statements: &[Statement::new(&[3, 2, 0, 4, 1, 5], Action::Store(Access::new(1, &[23, 17, 27, 30], 15), 31, None))],
	lines: &[(27, "depth_to_space.yaml:18"), (30, "depth_to_space.yaml:18"), (31, "depth_to_space.yaml:18")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DEPTH_TO_SPACE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 8, 1, 1], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
				(1, (&[1, 2, 2, 2], &[Int(1), Int(3), Int(5), Int(7), Int(2), Int(4), Int(6), Int(8)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 8, 1, 1], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
				(1, (&[1, 2, 2, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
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
}
