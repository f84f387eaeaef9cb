// Generated from spec/com_microsoft/mat_mul_n_bits.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies rows by a matrix of 2-bit, 4-bit or 8-bit weights, which are scaled block by block.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..Rows, Depth]` |  |
/// | `weights` | input | u8 | `[Columns, Blocks, Bytes]` | The lowest bits of a byte come first. |
/// | `scales` | input | T | `[..Scales]` | \[N, Blocks\], or the same in one axis. |
/// | `zero_points` | optional input | Z | `[..Zeros]` | Like `scales`, or packed for each column. By default, half the range. |
/// | `g_idx` | optional input | i32 | `[Depth]` | The block whose scale each row of weights has, if not its own. |
/// | `bias` | optional input | T | `[Columns]` |  |
/// | `output` | output | T | `[..Rows, Columns]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `K` | u32 | required | The length of a row. |
/// | `N` | u32 | required | The number of columns. |
/// | `bits` | u32 | 4 |  |
/// | `block_size` | u32 | required |  |
/// | `accuracy_level` | u32 | 0 | How far the input may be narrowed. It never is. |
/// | `weight_prepacked` | u32 | 0 |  |
///
/// | T | Z |
/// | --- | --- |
/// | f16 | u8, f16, bf16 or f32 |
/// | bf16 | u8, f16, bf16 or f32 |
/// | f32 | u8, f16, bf16 or f32 |
///
/// A run fails if:
///
/// - g_idx names a block that has no scale
pub fn mat_mul_n_bits<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weights: impl Into<rt::TensorView<'a>>,
	scales: impl Into<rt::TensorView<'a>>,
	k: u32,
	n: u32,
	block_size: u32,
	options: MatMulNBitsOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAT_MUL_N_BITS,
			&[Some(input.into()), Some(weights.into()), Some(scales.into()), options.zero_points, options.g_idx, options.bias],
			&[],
			&[
				Some(k.into()),
				Some(n.into()),
				Some(options.bits.into()),
				Some(block_size.into()),
				Some(options.accuracy_level.into()),
				Some(options.weight_prepacked.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`mat_mul_n_bits()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mat_mul_n_bits_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weights: impl Into<rt::TensorView<'a>>,
	scales: impl Into<rt::TensorView<'a>>,
	k: u32,
	n: u32,
	block_size: u32,
	options: MatMulNBitsOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MAT_MUL_N_BITS,
		&[Some(input.into()), Some(weights.into()), Some(scales.into()), options.zero_points, options.g_idx, options.bias],
		&[],
		&[
			Some(k.into()),
			Some(n.into()),
			Some(options.bits.into()),
			Some(block_size.into()),
			Some(options.accuracy_level.into()),
			Some(options.weight_prepacked.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies rows by a matrix of 2-bit, 4-bit or 8-bit weights, which are scaled block by block. See [`mat_mul_n_bits()`].
	pub fn mat_mul_n_bits(
		&mut self,
		input: rt::Value,
		weights: rt::Value,
		scales: rt::Value,
		k: u32,
		n: u32,
		block_size: u32,
		options: MatMulNBitsOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&MAT_MUL_N_BITS,
				&[Some(input), Some(weights), Some(scales), options.zero_points, options.g_idx, options.bias],
				&[],
				&[
					Some(k.into()),
					Some(n.into()),
					Some(options.bits.into()),
					Some(block_size.into()),
					Some(options.accuracy_level.into()),
					Some(options.weight_prepacked.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.MatMulNBits` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct MatMulNBitsOptions<T = rt::Value> {
	/// Like `scales`, or packed for each column. By default, half the range. Without it, every element is 0.
	pub zero_points: Option<T>,
	/// The block whose scale each row of weights has, if not its own. Without it, every element is 0.
	pub g_idx: Option<T>,
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// The attribute `bits`.
	pub bits: u32,
	/// How far the input may be narrowed. It never is.
	pub accuracy_level: u32,
	/// The attribute `weight_prepacked`.
	pub weight_prepacked: u32,
}
impl<T> Default for MatMulNBitsOptions<T> {
	fn default() -> Self {
		Self { zero_points: None, g_idx: None, bias: None, bits: 4, accuracy_level: 0, weight_prepacked: 0 }
	}
}
/// The definition of `com_microsoft.MatMulNBits`, for graphs and registries.
pub static MAT_MUL_N_BITS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..Rows, Depth]\ninput weights: u8 [Columns, Blocks, Bytes]\ninput scales: T [..Scales]\noptional input zero_points: Z [..Zeros]\noptional input g_idx: i32 [Depth]\noptional input bias: T [Columns]\noutput output: T [..Rows, Columns]\nattribute K: u32 (required)\nattribute N: u32 (required)\nattribute bits: u32 (4)\nattribute block_size: u32 (required)\nattribute accuracy_level: u32 (0)\nattribute weight_prepacked: u32 (0)\ntype T: f32, f16 or bf16\ntype Z: f32, f16, bf16 or u8",
		"let in_column = |Sizes, at, length| if len(Sizes) == 2 { [n, at] } else { [n * length + at] };\nlet middle = (1 << (bits - 1)) as i32;\nlet scale = |b| scales[in_column(Scales, b, Blocks)] as f32;\nlet zero = |b| {\n    if Z != u8 || !given(zero_points) { middle }\n    else { unpacked(zero_points[in_column(Zeros, b / per_byte, zeros_per_column)], b % per_byte, bits) }\n};\nlet element = |b, at| if K == Blocks * block_size || b * block_size + at < K { input[r, b * block_size + at] as f32 } else { 0 };\nrequire!(!given(g_idx) || 0 <= g_idx[k] && g_idx[k] < Blocks, \"g_idx names a block that has no scale\");\nlet weight = |b, j, place| {\n    let owner = if given(g_idx) { clamp(g_idx[min(b * block_size + j * per_byte + place, K - 1)], 0, Blocks - 1) } else { b + 0 };\n    dequantised(unpacked(weights[n, b, j], place, bits), scale(owner), zero(b))\n};\nlet total = sum(|b, j, place: 0..per_byte| element(b, j * per_byte + place) * weight(b, j, place));\n// Weights stay narrow only with whole zero points, so those that are floats are allowed for apart.\nlet excess = |b| (zero_points[in_column(Zeros, b, Blocks)] as f32 - middle as f32) * scale(b);\nlet correction = if Z == u8 || !given(zero_points) { 0 } else { sum(|b: 0..Blocks| sum(|at: 0..block_size| element(b, at)) * excess(b)) };\noutput[r, n] = (total - correction + bias[n] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const weights: usize = 1;
		pub const scales: usize = 2;
		pub const zero_points: usize = 3;
		pub const g_idx: usize = 4;
		pub const bias: usize = 5;
		pub const output: usize = 6;
	}
	mod types {
		pub const T: usize = 0;
		pub const Z: usize = 1;
	}
	mod attributes {
		pub const K: usize = 0;
		pub const N: usize = 1;
		pub const bits: usize = 2;
		pub const block_size: usize = 3;
		pub const accuracy_level: usize = 4;
		pub const weight_prepacked: usize = 5;
	}
	mod sizes {
		pub const Depth: usize = 0;
		pub const Columns: usize = 1;
		pub const Blocks: usize = 2;
		pub const Bytes: usize = 3;
	}
	v.fixed_type(rt::rule(1), tensors::weights);
	v.fixed_type(rt::rule(2), tensors::g_idx);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.allowed_type(rt::rule(5), types::Z);
	v.infer_types();
	/// Rule 6: input, weights, scales, zero_points, g_idx, bias and output must be \[..Rows,Depth\], \[Columns,Blocks,Bytes\], \[..Scales\], \[..Zeros\], \[Depth\], \[Columns\], \[..Rows,Columns\]
	v.shapes(rt::rule(6));
	/// Rule 7: `weight_prepacked == 0` must hold
	v.check(rt::rule(7), Known::typed(Eq, &[v.attribute(attributes::weight_prepacked), Known::int(0)], Bool));
	/// Rule 8: g_idx cannot be used with zero_points
	v.check(rt::rule(8), Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::g_idx)], Bool), Known::typed(Not, &[v.has(tensors::zero_points)], Bool)], Bool));
	/// Rule 9: `bits == 2 \|\| bits == 4 \|\| bits == 8` must hold
	v.check(
		rt::rule(9),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(Eq, &[v.attribute(attributes::bits), Known::int(2)], Bool),
						Known::typed(Eq, &[v.attribute(attributes::bits), Known::int(4)], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[v.attribute(attributes::bits), Known::int(8)], Bool),
			],
			Bool,
		),
	);
	/// Rule 10: block_size must be a power of two, from 16
	v.check(
		rt::rule(10),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::int(16), v.attribute(attributes::block_size)], Bool),
				Known::typed(
					Eq,
					&[
						Known::exact(And, &[v.attribute(attributes::block_size), Known::exact(Sub, &[v.attribute(attributes::block_size), Known::int(1)])]),
						Known::int(0),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 11: Blocks must be (K + block_size - 1) / block_size
	v.derive(
		rt::rule(11),
		Known::exact(
			DivFloor,
			&[
				Known::exact(Sub, &[Known::exact(Add, &[v.attribute(attributes::K), v.attribute(attributes::block_size)]), Known::int(1)]),
				v.attribute(attributes::block_size),
			],
		),
	);
	/// Rule 12: Columns must be N
	v.derive(rt::rule(12), v.attribute(attributes::N));
	/// Rule 13: scales must have an element for each block
	v.check(
		rt::rule(13),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[v.of_lists(154), Known::exact(Mul, &[v.size(sizes::Columns), v.size(sizes::Blocks)])], Bool),
				Known::typed(
					Or,
					&[
						Known::typed(Eq, &[v.of_lists(73), Known::int(1)], Bool),
						Known::typed(
							And,
							&[Known::typed(Eq, &[v.of_lists(73), Known::int(2)], Bool), Known::typed(Eq, &[v.of_lists(158), v.size(sizes::Columns)], Bool)],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 14: zero_points must have a number for each block
	let term2 = Known::exact(DivFloor, &[Known::int(8), v.attribute(attributes::bits)]);
	v.check(
		rt::rule(14),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::zero_points)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(
							Eq,
							&[
								v.of_lists(163),
								Known::exact(
									Mul,
									&[
										v.size(sizes::Columns),
										Known::exact(
											Select,
											&[
												v.type_is(types::Z, &[U8]),
												Known::exact(
													DivFloor,
													&[Known::exact(Sub, &[Known::exact(Add, &[v.size(sizes::Blocks), term2]), Known::int(1)]), term2],
												),
												v.size(sizes::Blocks),
											],
										),
									],
								),
							],
							Bool,
						),
						Known::typed(
							Or,
							&[
								Known::typed(Eq, &[v.of_lists(88), Known::int(1)], Bool),
								Known::typed(
									And,
									&[
										Known::typed(Eq, &[v.of_lists(88), Known::int(2)], Bool),
										Known::typed(Eq, &[v.of_lists(167), v.size(sizes::Columns)], Bool),
									],
									Bool,
								),
							],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 15: Depth must be K
	v.derive(rt::rule(15), v.attribute(attributes::K));
	/// Rule 16: Bytes of weights must follow from bits and block_size
	v.derive(
		rt::rule(16),
		Known::exact(DivFloor, &[v.attribute(attributes::block_size), Known::exact(DivFloor, &[Known::int(8), v.attribute(attributes::bits)])]),
	);
}
/// From mat_mul_n_bits.yaml, line 50: `require!(!given(g_idx) || 0 <= g_idx[k] && g_idx[k] < Blocks, "g_idx names a block that has no scale");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, bool, i32);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((blocks, condition, g_idx): Self::Args) -> bool {
		rt::Bits::or(condition, rt::Bits::and(rt::Lane::le(<i32 as rt::Lane>::from_i64(0), g_idx), rt::Lane::lt(rt::Lane::cast::<Wide_>(g_idx), blocks)))
	}
}
/// From _shared.yaml, line 18: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (i32, i32, i32, f32, i32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((weights, product, difference, scales, choice): Self::Args,) -> f32 {
		rt::Number::mul(
			rt::Lane::cast::<
				f32,
			>(rt::Number::sub(rt::Bits::and(rt::Integer::shr(weights, product), difference), choice),),
			rt::Lane::cast::<f32>(scales),
		)
	}
}
/// From mat_mul_n_bits.yaml, line 57: `let excess = |b| (zero_points[in_column(Zeros, b, Blocks)] as f32 - middle as f32) * scale(b);`
struct Product2Kernel_;
impl rt::Body for Product2Kernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((zero_points, middle, scales): Self::Args) -> f32 {
		rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(zero_points), middle), rt::Lane::cast::<f32>(scales))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 31,
		args: &[5, 22, 25],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64])]),
	},
	rt::Microkernel {
		name: "product",
		root: 105,
		args: &[64, 66, 70, 81, 102],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 4>(&[]), rt::Instance::for_rows::<ProductKernel_, 6>(&[])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 130,
		args: &[123, 125, 128],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 2>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.MatMulNBits",
	since: 1,
	summary: "Multiplies rows by a matrix of 2-bit, 4-bit or 8-bit weights, which are scaled block by block.",
	attributes: &[
		Attribute::new("K", AttributeType::Number(U32), 0),
		Attribute::new("N", AttributeType::Number(U32), 1),
		Attribute {
			default: Some(&[Int(4)]),
			tested_with: &[&[Int(2)], &[Int(4)], &[Int(8)]],
			..Attribute::new("bits", AttributeType::Number(U32), 2)
		},
		Attribute {
			tested_with: &[&[Int(16)], &[Int(32)]],
			..Attribute::new("block_size", AttributeType::Number(U32), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("accuracy_level", AttributeType::Number(U32), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("weight_prepacked", AttributeType::Number(U32), 5)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor::new("weights", Input, Fixed(U8), Shape::Dims(&[Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor::new("scales", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("zero_points", Input, Var(1), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("g_idx", Input, Fixed(I32), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(1)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "Z", allowed: &[F32, F16, BF16, U8] }],
	sizes: &["Depth", "Columns", "Blocks", "Bytes"],
	runs: &["Rows", "Scales", "Zeros"],
	rules: &[
		Rule(FixedType(1), "weights must be u8"),
		Rule(FixedType(4), "g_idx must be i32"),
		Rule(AllowedType(0), "input, scales, bias and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input, scales, bias and output must have the same element type"),
		Rule(AllowedType(1), "zero_points must be f32, f16, bf16 or u8"),
		Rule(
			Shapes,
			"input, weights, scales, zero_points, g_idx, bias and output must be [..Rows,Depth], [Columns,Blocks,Bytes], [..Scales], [..Zeros], [Depth], [Columns], [..Rows,Columns]",
		),
		Rule(RuleKind::Unsupported(140), "`weight_prepacked == 0` must hold"),
		Rule(RuleKind::Unsupported(141), "g_idx cannot be used with zero_points"),
		Rule(Where(147), "`bits == 2 || bits == 4 || bits == 8` must hold"),
		Rule(Where(153), "block_size must be a power of two, from 16"),
		Rule(Derive(2, 16), "Blocks must be (K + block_size - 1) / block_size"),
		Rule(Derive(1, 12), "Columns must be N"),
		Rule(Where(162), "scales must have an element for each block"),
		Rule(Where(172), "zero_points must have a number for each block"),
		Rule(Derive(0, 11), "Depth must be K"),
		Rule(Derive(3, 17), "Bytes of weights must follow from bits and block_size"),
	],
	indices: &[
		Index("k", Range::Below(24)),
		Index("b", Range::Below(5)),
		Index("j", Range::Below(62)),
		Index("place", Range::Below(2)),
		Index("r", Range::Run(0)),
		Index("n", Range::Below(61)),
		Index("b", Range::Below(5)),
		Index("at", Range::Below(13)),
	],
	nodes: &[
		Node(Expr::Attribute(2), Exact),
		Node(Literal(Int(8)), Exact),
		DivFloor.of(&[1, 0], Exact),
		Node(TypeIs(1, &[U8]), Fixed(Bool)),
		Not.of(&[3], Fixed(Bool)),
		Node(Size(2), Exact),
		Add.of(&[5, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[6, 7], Exact),
		DivFloor.of(&[8, 2], Exact),
		Select.of(&[3, 9, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Attribute(3), Exact),
		Add.of(&[11, 13], Exact),
		Sub.of(&[14, 7], Exact),
		DivFloor.of(&[15, 13], Exact),
		DivFloor.of(&[13, 2], Exact),
		Sub.of(&[0, 7], Exact),
		Shl.of(&[7, 18], Exact),
		Cast.of(&[19], Fixed(I32)),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[21], Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(4, &[23], 1), None), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[26, 25], Fixed(Bool)),
		Cast.of(&[25], Exact),
		Lt.of(&[28, 5], Fixed(Bool)),
		And.of(&[27, 29], Fixed(Bool)),
		Or.of(&[22, 30], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[33, 2], Exact),
		Add.of(&[36, 34], Exact),
		Mul.of(&[5, 13], Exact),
		Eq.of(&[11, 38], Fixed(Bool)),
		Mul.of(&[32, 13], Exact),
		Add.of(&[40, 37], Exact),
		Lt.of(&[41, 11], Fixed(Bool)),
		Or.of(&[39, 42], Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[44, 41], 2), Some(43)), Var(0)),
		Cast.of(&[45], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[43, 46, 47], Fixed(F32)),
		Add.of(&[40, 36], Exact),
		Add.of(&[49, 34], Exact),
		Sub.of(&[11, 7], Exact),
		Min.of(&[50, 51], Exact),
		Node(Load(Access::new(4, &[52], 1), None), Fixed(I32)),
		Sub.of(&[5, 7], Exact),
		Max.of(&[53, 26], Fixed(I32)),
		Cast.of(&[55], Exact),
		Min.of(&[56, 54], Exact),
		Add.of(&[32, 35], Exact),
		Select.of(&[21, 57, 58], Exact),
		Node(Expr::Index(5), Exact),
		Node(Size(1), Exact),
		Node(Size(3), Exact),
		Node(Load(Access::new(1, &[60, 32, 33], 7), None), Fixed(U8)),
		Cast.of(&[63], Fixed(I32)),
		Mul.of(&[34, 0], Exact),
		Cast.of(&[65], Fixed(I32)),
		Shr.of(&[64, 66], Fixed(I32)),
		Shl.of(&[7, 0], Exact),
		Sub.of(&[68, 7], Exact),
		Cast.of(&[69], Fixed(I32)),
		And.of(&[67, 70], Fixed(I32)),
		Node(Expr::Run(1), Exact),
		Length.of(&[72], Exact),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[73, 74], Fixed(Bool)),
		Join.of(&[60, 59], Exact),
		Mul.of(&[60, 5], Exact),
		Add.of(&[77, 59], Exact),
		Join.of(&[78], Exact),
		Select.of(&[75, 76, 79], Exact),
		Node(Load(Access::new(2, &[80], 0), None), Var(0)),
		Cast.of(&[81], Fixed(F32)),
		Node(Expr::Has(3), Fixed(Bool)),
		Not.of(&[83], Fixed(Bool)),
		Or.of(&[4, 84], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		DivFloor.of(&[32, 2], Exact),
		Length.of(&[86], Exact),
		Eq.of(&[88, 74], Fixed(Bool)),
		Join.of(&[60, 87], Exact),
		Mul.of(&[60, 10], Exact),
		Add.of(&[91, 87], Exact),
		Join.of(&[92], Exact),
		Select.of(&[89, 90, 93], Exact),
		Node(Load(Access::new(3, &[94], 0), None), Var(1)),
		RemFloor.of(&[32, 2], Exact),
		Cast.of(&[95], Fixed(I32)),
		Mul.of(&[96, 0], Exact),
		Cast.of(&[98], Fixed(I32)),
		Shr.of(&[97, 99], Fixed(I32)),
		And.of(&[100, 70], Fixed(I32)),
		Select.of(&[85, 20, 101], Fixed(I32)),
		Sub.of(&[71, 102], Fixed(I32)),
		Cast.of(&[103], Fixed(F32)),
		Mul.of(&[104, 82], Fixed(F32)),
		Mul.of(&[48, 105], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1, 2, 3], 106), Fixed(F32)),
		Or.of(&[3, 84], Fixed(Bool)),
		Node(Expr::Index(6), Exact),
		Node(Expr::Index(7), Exact),
		Mul.of(&[109, 13], Exact),
		Add.of(&[111, 110], Exact),
		Lt.of(&[112, 11], Fixed(Bool)),
		Or.of(&[39, 113], Fixed(Bool)),
		Node(Load(Access::new(0, &[44, 112], 2), Some(114)), Var(0)),
		Cast.of(&[115], Fixed(F32)),
		Select.of(&[114, 116, 47], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 117), Fixed(F32)),
		Join.of(&[60, 109], Exact),
		Add.of(&[77, 109], Exact),
		Join.of(&[120], Exact),
		Select.of(&[89, 119, 121], Exact),
		Node(Load(Access::new(3, &[122], 0), None), Var(1)),
		Cast.of(&[123], Fixed(F32)),
		Cast.of(&[20], Fixed(F32)),
		Sub.of(&[124, 125], Fixed(F32)),
		Select.of(&[75, 119, 121], Exact),
		Node(Load(Access::new(2, &[127], 0), None), Var(0)),
		Cast.of(&[128], Fixed(F32)),
		Mul.of(&[126, 129], Fixed(F32)),
		Mul.of(&[118, 130], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 131), Fixed(F32)),
		Select.of(&[108, 47, 132], Fixed(F32)),
		Sub.of(&[107, 133], Fixed(F32)),
		Node(Load(Access::new(5, &[60], 1), None), Var(0)),
		Cast.of(&[135], Fixed(F32)),
		Add.of(&[134, 136], Fixed(F32)),
		Cast.of(&[137], Var(0)),
		Node(Expr::Attribute(5), Exact),
		Eq.of(&[139, 35], Fixed(Bool)),
		Or.of(&[22, 84], Fixed(Bool)),
		Eq.of(&[0, 74], Fixed(Bool)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[0, 143], Fixed(Bool)),
		Or.of(&[142, 144], Fixed(Bool)),
		Eq.of(&[0, 1], Fixed(Bool)),
		Or.of(&[145, 146], Fixed(Bool)),
		Node(Literal(Int(16)), Exact),
		Le.of(&[148, 13], Fixed(Bool)),
		Sub.of(&[13, 7], Exact),
		And.of(&[13, 150], Exact),
		Eq.of(&[151, 35], Fixed(Bool)),
		And.of(&[149, 152], Fixed(Bool)),
		Fold(Reduction::Product).of(&[72], Exact),
		Mul.of(&[61, 5], Exact),
		Eq.of(&[154, 155], Fixed(Bool)),
		Eq.of(&[73, 7], Fixed(Bool)),
		Pick.of(&[72, 35], Exact),
		Eq.of(&[158, 61], Fixed(Bool)),
		And.of(&[75, 159], Fixed(Bool)),
		Or.of(&[157, 160], Fixed(Bool)),
		And.of(&[156, 161], Fixed(Bool)),
		Fold(Reduction::Product).of(&[86], Exact),
		Mul.of(&[61, 10], Exact),
		Eq.of(&[163, 164], Fixed(Bool)),
		Eq.of(&[88, 7], Fixed(Bool)),
		Pick.of(&[86, 35], Exact),
		Eq.of(&[167, 61], Fixed(Bool)),
		And.of(&[89, 168], Fixed(Bool)),
		Or.of(&[166, 169], Fixed(Bool)),
		And.of(&[165, 170], Fixed(Bool)),
		Or.of(&[84, 171], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Require(31, Message { pieces: &["g_idx names a block that has no scale"], values: &[], rule: None, is_implied: false })),
		Statement::new(&[4, 5], Action::Store(Access::new(6, &[44, 60], 2), 138, None)),
	],
	lines: &[
		(31, "mat_mul_n_bits.yaml:50"),
		(45, "mat_mul_n_bits.yaml:49"),
		(53, "mat_mul_n_bits.yaml:52"),
		(81, "mat_mul_n_bits.yaml:44"),
		(95, "mat_mul_n_bits.yaml:47"),
		(107, "mat_mul_n_bits.yaml:55"),
		(115, "mat_mul_n_bits.yaml:49"),
		(118, "mat_mul_n_bits.yaml:58"),
		(123, "mat_mul_n_bits.yaml:57"),
		(128, "mat_mul_n_bits.yaml:44"),
		(132, "mat_mul_n_bits.yaml:58"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAT_MUL_N_BITS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(4)]), (Plain, &[Int(16)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[
				&[F32, F32],
				&[F32, F16],
				&[F32, BF16],
				&[F32, U8],
				&[F16, F32],
				&[F16, F16],
				&[F16, BF16],
				&[F16, U8],
				&[BF16, F32],
				&[BF16, F16],
				&[BF16, BF16],
				&[BF16, U8],
			],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(10)])),
				(1, (&[1, 1, 8], &[Int(154), Int(0), Int(0), Int(0), Int(0), Int(0), Int(0), Int(0)])),
				(2, (&[1, 1], &[Float(0.5)])),
				(6, (&[1, 1], &[Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(17)]), (Plain, &[Int(1)]), (Plain, &[Int(2)]), (Plain, &[Int(16)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32, U8], &[F16, U8], &[BF16, U8]],
			tensors: &[
				(
					0,
					(
						&[17],
						&[
							Int(1),
							Int(0),
							Int(0),
							Int(2),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(4),
						],
					),
				),
				(1, (&[1, 2, 4], &[Int(194), Int(0), Int(0), Int(0), Int(252), Int(0), Int(0), Int(0)])),
				(2, (&[2], &[Int(1), Float(0.5)])),
				(3, (&[1], &[Int(13)])),
				(5, (&[1], &[Int(10)])),
				(6, (&[1], &[Int(9)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, BF16], &[BF16, U8], &[BF16, F16], &[BF16, BF16], &[BF16, F32], &[F32, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_u8 = random(Cpu, &[F16, U8]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_u8 = random(Cpu, &[F32, U8]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_u8 = random(Vulkan, &[F16, U8]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_u8 = random(Vulkan, &[F32, U8]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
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
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
}
