// Generated from spec/onnx/space_to_depth.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gathers each block of pixels into the channels of one.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, C, H, W]` |  |
/// | `output` | output | T | `[N, C * blocksize * blocksize, H / blocksize, W / blocksize]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `blocksize` | i64 | required | The height and width of a block. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn space_to_depth<'a>(input: impl Into<rt::TensorView<'a>>, blocksize: i64) -> rt::Result<rt::Tensor> {
	rt::call(
			&SPACE_TO_DEPTH,
			&[Some(input.into())],
			&[],
			&[Some(blocksize.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`space_to_depth()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn space_to_depth_into<'a>(input: impl Into<rt::TensorView<'a>>, blocksize: i64, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SPACE_TO_DEPTH, &[Some(input.into())], &[], &[Some(blocksize.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gathers each block of pixels into the channels of one. See [`space_to_depth()`].
	pub fn space_to_depth(&mut self, input: rt::Value, blocksize: i64) -> rt::Result<rt::Value> {
		rt::add(
				&SPACE_TO_DEPTH,
				&[Some(input)],
				&[],
				&[Some(blocksize.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.SpaceToDepth`, for graphs and registries.
pub static SPACE_TO_DEPTH: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, C, H, W]\noutput output: T [N, C * blocksize * blocksize, H / blocksize, W / blocksize]\nattribute blocksize: i64 (required)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let (y, x) = (position(blocksize), position(blocksize));\noutput[n, (y * blocksize + x) * C + c, h, w] = input[n, c, h * blocksize + y, w * blocksize + x];",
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
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const H: usize = 2;
		pub const W: usize = 3;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[N,C,H,W\], \[N,C \* blocksize \* blocksize,H / blocksize,W / blocksize\]
	v.shapes(rt::rule(3));
	/// Rule 4: `blocksize >= 1` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.attribute(attributes::blocksize)], Bool));
	/// Rule 5: the height and width must be multiples of blocksize
	v.check(
		rt::rule(5),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::H), v.attribute(attributes::blocksize)]), Known::int(0)], Bool),
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::W), v.attribute(attributes::blocksize)]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 6: the size written `C*blocksize*blocksize` must have that value
	v.derive(rt::rule(6), Known::exact(Mul, &[Known::exact(Mul, &[v.size(sizes::C), v.attribute(attributes::blocksize)]), v.attribute(attributes::blocksize)]));
	/// Rule 7: the size written `H/blocksize` must have that value
	v.derive(rt::rule(7), Known::exact(DivFloor, &[v.size(sizes::H), v.attribute(attributes::blocksize)]));
	/// Rule 8: the size written `W/blocksize` must have that value
	v.derive(rt::rule(8), Known::exact(DivFloor, &[v.size(sizes::W), v.attribute(attributes::blocksize)]));
}
/// From space_to_depth.yaml, line 12: `output[n, (y * blocksize + x) * C + c, h, w] = input[n, c, h * blocksize + y, w * blocksize + x];`
struct ProductKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ProductKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, x, product): Self::Args) -> Wide_ {
		rt::Number::mul(rt::Number::add(product, x), c)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 14,
		args: &[0, 9, 12],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_<i32>, 1>(&[I32])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.SpaceToDepth",
	summary: "Gathers each block of pixels into the channels of one.",
	attributes: &[
		Attribute {
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("blocksize", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(5), Dim::Size(6)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["N", "C", "H", "W", "C*blocksize*blocksize", "H/blocksize", "W/blocksize"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [N,C,H,W], [N,C * blocksize * blocksize,H / blocksize,W / blocksize]"),
		Rule(Where(27), "`blocksize >= 1` must hold"),
		Rule(Where(33), "the height and width must be multiples of blocksize"),
		Rule(Derive(4, 3), "the size written `C*blocksize*blocksize` must have that value"),
		Rule(Derive(5, 5), "the size written `H/blocksize` must have that value"),
		Rule(Derive(6, 7), "the size written `W/blocksize` must have that value"),
	],
	indices: &[
		Index("position", Range::Below(1)),
		Index("position", Range::Below(1)),
		Index("n", Range::Below(11)),
		Index("c", Range::Below(0)),
		Index("h", Range::Below(18)),
		Index("w", Range::Below(20)),
	],
	nodes: &[
		Node(Size(1), Exact),
		Node(Expr::Attribute(0), Exact),
		Mul.of(&[0, 1], Exact),
		Mul.of(&[2, 1], Exact),
		Node(Size(2), Exact),
		DivFloor.of(&[4, 1], Exact),
		Node(Size(3), Exact),
		DivFloor.of(&[6, 1], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Mul.of(&[8, 1], Exact),
		Add.of(&[12, 9], Exact),
		Mul.of(&[13, 0], Exact),
		Node(Expr::Index(3), Exact),
		Add.of(&[14, 15], Exact),
		Node(Expr::Index(4), Exact),
		Node(Size(5), Exact),
		Node(Expr::Index(5), Exact),
		Node(Size(6), Exact),
		Mul.of(&[17, 1], Exact),
		Add.of(&[21, 8], Exact),
		Mul.of(&[19, 1], Exact),
		Add.of(&[23, 9], Exact),
		Node(Load(Access::new(0, &[10, 15, 22, 24], 15), None), Var(0)),
		Node(Literal(Int(1)), Exact),
		Le.of(&[26, 1], Fixed(Bool)),
		RemFloor.of(&[4, 1], Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[28, 29], Fixed(Bool)),
		RemFloor.of(&[6, 1], Exact),
		Eq.of(&[31, 29], Fixed(Bool)),
		And.of(&[30, 32], Fixed(Bool)),
	],
	statements: &[Statement::new(&[2, 0, 1, 3, 4, 5], Action::Store(Access::new(1, &[10, 16, 17, 19], 15), 25, None))],
	lines: &[(16, "space_to_depth.yaml:12"), (25, "space_to_depth.yaml:12")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SPACE_TO_DEPTH as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 2, 2, 2], &[Int(1), Int(3), Int(5), Int(7), Int(2), Int(4), Int(6), Int(8)])),
				(1, (&[1, 8, 1, 1], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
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
