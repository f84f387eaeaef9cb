// Generated from spec/com_microsoft/rotary_embedding.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Turns pairs of each head's channels through angles that a token's position picks from tables.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[B, ..Heads, S, Width]` | \[B, S, heads \* channels\] or \[B, heads, S, channels\]. |
/// | `position_ids` | input | i64 | `[..Ids]` | \[B, S\], or the first token's alone. |
/// | `cos_cache` | input | T | `[Positions, Angles]` |  |
/// | `sin_cache` | input | T | `[Positions, Angles]` |  |
/// | `output` | output | T | `[B, ..Heads, S, Width]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `interleaved` | bool | false | Whether a pair is two neighbours. Otherwise it has one channel in each half. |
/// | `num_heads` | u32 | 0 | If 0, a head has two channels for each angle. |
/// | `rotary_embedding_dim` | u32 | 0 | How many of a head's channels are turned. If 0, all. |
/// | `scale` | f32 | 1.0 | It changes nothing. |
/// | `is_packed_batching` | u32 | 0 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - position `row` is outside the tables
pub fn rotary_embedding<'a>(
	input: impl Into<rt::TensorView<'a>>,
	position_ids: impl Into<rt::TensorView<'a>>,
	cos_cache: impl Into<rt::TensorView<'a>>,
	sin_cache: impl Into<rt::TensorView<'a>>,
	options: RotaryEmbeddingOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&ROTARY_EMBEDDING,
			&[Some(input.into()), Some(position_ids.into()), Some(cos_cache.into()), Some(sin_cache.into())],
			&[],
			&[
				Some(options.interleaved.into()),
				Some(options.num_heads.into()),
				Some(options.rotary_embedding_dim.into()),
				Some(options.scale.into()),
				Some(options.is_packed_batching.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`rotary_embedding()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn rotary_embedding_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	position_ids: impl Into<rt::TensorView<'a>>,
	cos_cache: impl Into<rt::TensorView<'a>>,
	sin_cache: impl Into<rt::TensorView<'a>>,
	options: RotaryEmbeddingOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&ROTARY_EMBEDDING,
		&[Some(input.into()), Some(position_ids.into()), Some(cos_cache.into()), Some(sin_cache.into())],
		&[],
		&[
			Some(options.interleaved.into()),
			Some(options.num_heads.into()),
			Some(options.rotary_embedding_dim.into()),
			Some(options.scale.into()),
			Some(options.is_packed_batching.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Turns pairs of each head's channels through angles that a token's position picks from tables. See [`rotary_embedding()`].
	pub fn rotary_embedding(
		&mut self,
		input: rt::Value,
		position_ids: rt::Value,
		cos_cache: rt::Value,
		sin_cache: rt::Value,
		options: RotaryEmbeddingOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&ROTARY_EMBEDDING,
				&[Some(input), Some(position_ids), Some(cos_cache), Some(sin_cache)],
				&[],
				&[
					Some(options.interleaved.into()),
					Some(options.num_heads.into()),
					Some(options.rotary_embedding_dim.into()),
					Some(options.scale.into()),
					Some(options.is_packed_batching.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.RotaryEmbedding` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct RotaryEmbeddingOptions {
	/// Whether a pair is two neighbours. Otherwise it has one channel in each half.
	pub interleaved: bool,
	/// If 0, a head has two channels for each angle.
	pub num_heads: u32,
	/// How many of a head's channels are turned. If 0, all.
	pub rotary_embedding_dim: u32,
	/// It changes nothing.
	pub scale: f32,
	/// The attribute `is_packed_batching`.
	pub is_packed_batching: u32,
}
impl Default for RotaryEmbeddingOptions {
	fn default() -> Self {
		Self { interleaved: false, num_heads: 0, rotary_embedding_dim: 0, scale: 1.0 as f32, is_packed_batching: 0 }
	}
}
/// The definition of `com_microsoft.RotaryEmbedding`, for graphs and registries.
pub static ROTARY_EMBEDDING: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [B, ..Heads, S, Width]\ninput position_ids: i64 [..Ids]\ninput cos_cache: T [Positions, Angles]\ninput sin_cache: T [Positions, Angles]\noutput output: T [B, ..Heads, S, Width]\nattribute interleaved: bool (false)\nattribute num_heads: u32 (0)\nattribute rotary_embedding_dim: u32 (0)\nattribute scale: f32 (1.0)\nattribute is_packed_batching: u32 (0)\ntype T: f32, f16 or bf16",
		"let (h, side, j) = (position(H), position(2), position(pairs));\nlet row = if len(Ids) == 2 { position_ids[[b, s]] } else { flat(position_ids, 0) + s };\nrequire!(0 <= row && row < Positions, \"position {row} is outside the tables\");\nlet at = |d| lib::channel_at(Heads, h, d, D);\nlet read = |d| input[b, lib::head_at(Heads, h), s, at(d)];\nlet (pairing, rest) = ((pairs, interleaved), 2 * pairs + position(D - 2 * pairs));\nlet angle = (cos_cache[row, j + 0], sin_cache[row, j + 0]);\noutput[b, lib::head_at(Heads, h), s, at(lib::paired(side, j, pairing))] = lib::rotated(read, side, j, pairing, angle) as T;\noutput[b, lib::head_at(Heads, h), s, at(rest)] = read(rest);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const position_ids: usize = 1;
		pub const cos_cache: usize = 2;
		pub const sin_cache: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const interleaved: usize = 0;
		pub const num_heads: usize = 1;
		pub const rotary_embedding_dim: usize = 2;
		pub const scale: usize = 3;
		pub const is_packed_batching: usize = 4;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const Width: usize = 2;
		pub const Positions: usize = 3;
		pub const Angles: usize = 4;
	}
	v.fixed_type(rt::rule(1), tensors::position_ids);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input, position_ids, cos_cache, sin_cache and output must be \[B,..Heads,S,Width\], \[..Ids\], \[Positions,Angles\], \[Positions,Angles\], \[B,..Heads,S,Width\]
	v.shapes(rt::rule(4));
	/// Rule 5: `is_packed_batching == 0` must hold
	v.check(rt::rule(5), Known::typed(Eq, &[v.attribute(attributes::is_packed_batching), Known::int(0)], Bool));
	/// Rule 6: `rank(input) <= 4` must hold
	v.check(rt::rule(6), Known::typed(Le, &[v.measure(Measure::Rank, Some(tensors::input)), Known::int(4)], Bool));
	/// Rule 7: input must hold whole heads
	let term3 = Known::typed(Lt, &[Known::int(0), v.of_lists(1)], Bool);
	let term12 = Known::exact(
		Select,
		&[
			term3,
			v.size(sizes::Width),
			Known::exact(
				Select,
				&[
					Known::typed(Lt, &[Known::int(0), v.attribute(attributes::num_heads)], Bool),
					Known::exact(DivFloor, &[v.size(sizes::Width), v.attribute(attributes::num_heads)]),
					Known::exact(Mul, &[Known::int(2), v.size(sizes::Angles)]),
				],
			),
		],
	);
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				term3,
				Known::typed(
					Eq,
					&[
						v.size(sizes::Width),
						Known::exact(
							Mul,
							&[
								Known::exact(
									Select,
									&[term3, v.of_lists(13), Known::exact(DivFloor, &[v.size(sizes::Width), Known::exact(Max, &[term12, Known::int(1)])])],
								),
								term12,
							],
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 8: rotary_embedding_dim must be even and within a head
	let term12 = Known::exact(
		Select,
		&[
			Known::typed(Lt, &[Known::int(0), v.of_lists(1)], Bool),
			v.size(sizes::Width),
			Known::exact(
				Select,
				&[
					Known::typed(Lt, &[Known::int(0), v.attribute(attributes::num_heads)], Bool),
					Known::exact(DivFloor, &[v.size(sizes::Width), v.attribute(attributes::num_heads)]),
					Known::exact(Mul, &[Known::int(2), v.size(sizes::Angles)]),
				],
			),
		],
	);
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.attribute(attributes::rotary_embedding_dim), Known::int(2)]), Known::int(0)], Bool),
				Known::typed(
					Le,
					&[
						Known::exact(
							Mul,
							&[
								Known::int(2),
								Known::exact(
									DivFloor,
									&[
										Known::exact(
											Select,
											&[
												Known::typed(Lt, &[Known::int(0), v.attribute(attributes::rotary_embedding_dim)], Bool),
												v.attribute(attributes::rotary_embedding_dim),
												term12,
											],
										),
										Known::int(2),
									],
								),
							],
						),
						term12,
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 9: the tables must have an angle for each pair
	v.check(
		rt::rule(9),
		Known::typed(
			Le,
			&[
				Known::exact(
					DivFloor,
					&[
						Known::exact(
							Select,
							&[
								Known::typed(Lt, &[Known::int(0), v.attribute(attributes::rotary_embedding_dim)], Bool),
								v.attribute(attributes::rotary_embedding_dim),
								Known::exact(
									Select,
									&[
										Known::typed(Lt, &[Known::int(0), v.of_lists(1)], Bool),
										v.size(sizes::Width),
										Known::exact(
											Select,
											&[
												Known::typed(Lt, &[Known::int(0), v.attribute(attributes::num_heads)], Bool),
												Known::exact(DivFloor, &[v.size(sizes::Width), v.attribute(attributes::num_heads)]),
												Known::exact(Mul, &[Known::int(2), v.size(sizes::Angles)]),
											],
										),
									],
								),
							],
						),
						Known::int(2),
					],
				),
				v.size(sizes::Angles),
			],
			Bool,
		),
	);
	/// Rule 10: position_ids must be \[B, S\] or one number
	v.check(
		rt::rule(10),
		Known::typed(
			Select,
			&[Known::typed(Eq, &[v.of_lists(26), Known::int(2)], Bool), v.of_lists(104), Known::typed(Eq, &[v.of_lists(105), Known::int(1)], Bool)],
			Bool,
		),
	);
}
/// From rotary_embedding.yaml, line 35: `require!(0 <= row && row < Positions, "position {row} is outside the tables");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((row, positions): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), row), rt::Lane::lt(row, positions))
	}
}
/// From rotary_embedding.yaml, line 40: `output[b, lib::head_at(Heads, h), s, at(lib::paired(side, j, pairing))] = lib::rotated(read, side, j, pairing, angle) as`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((own, other, cos_cache, product): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(own), cos_cache), rt::Number::mul(rt::Lane::cast::<f32>(other), product)),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 40,
		args: &[36, 38],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 2>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 2>(&[I64])]),
	},
	rt::Microkernel {
		name: "output",
		root: 84,
		args: &[63, 72, 74, 81],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.RotaryEmbedding",
	since: 1,
	summary: "Turns pairs of each head's channels through angles that a token's position picks from tables.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("interleaved", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("num_heads", AttributeType::Number(U32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("rotary_embedding_dim", AttributeType::Number(U32), 2)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("scale", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("is_packed_batching", AttributeType::Number(U32), 4)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("position_ids", Input, Fixed(I64), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("cos_cache", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(4)])),
		Tensor::new("sin_cache", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(4)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Size(2)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["B", "S", "Width", "Positions", "Angles"],
	runs: &["Heads", "Ids"],
	rules: &[
		Rule(FixedType(1), "position_ids must be i64"),
		Rule(AllowedType(0), "input, cos_cache, sin_cache and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input, cos_cache, sin_cache and output must have the same element type"),
		Rule(
			Shapes,
			"input, position_ids, cos_cache, sin_cache and output must be [B,..Heads,S,Width], [..Ids], [Positions,Angles], [Positions,Angles], [B,..Heads,S,Width]",
		),
		Rule(RuleKind::Unsupported(90), "`is_packed_batching == 0` must hold"),
		Rule(Where(93), "`rank(input) <= 4` must hold"),
		Rule(Where(96), "input must hold whole heads"),
		Rule(Where(100), "rotary_embedding_dim must be even and within a head"),
		Rule(Where(101), "the tables must have an angle for each pair"),
		Rule(Where(107), "position_ids must be [B, S] or one number"),
	],
	indices: &[
		Index("position", Range::Below(17)),
		Index("position", Range::Below(9)),
		Index("position", Range::Below(21)),
		Index("b", Range::Below(49)),
		Index("s", Range::Below(52)),
		Index("position", Range::Below(43)),
	],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 1], Fixed(Bool)),
		Node(Size(2), Exact),
		Node(Expr::Attribute(1), Exact),
		Lt.of(&[2, 5], Fixed(Bool)),
		DivFloor.of(&[4, 5], Exact),
		Node(Size(4), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[9, 8], Exact),
		Select.of(&[6, 7, 10], Exact),
		Select.of(&[3, 4, 11], Exact),
		Pick.of(&[0, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Max.of(&[12, 14], Exact),
		DivFloor.of(&[4, 15], Exact),
		Select.of(&[3, 13, 16], Exact),
		Node(Expr::Attribute(2), Exact),
		Lt.of(&[2, 18], Fixed(Bool)),
		Select.of(&[19, 18, 12], Exact),
		DivFloor.of(&[20, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Run(1), Exact),
		Length.of(&[25], Exact),
		Eq.of(&[26, 9], Fixed(Bool)),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Join.of(&[28, 29], Exact),
		Node(Load(Access::new(1, &[30], 0), None), Fixed(I64)),
		Node(Expr::Flat(1, 2), Fixed(I64)),
		Cast.of(&[32], Exact),
		Add.of(&[33, 29], Exact),
		Cast.of(&[31], Exact),
		Select.of(&[27, 35, 34], Exact),
		Le.of(&[2, 36], Fixed(Bool)),
		Node(Size(3), Exact),
		Lt.of(&[36, 38], Fixed(Bool)),
		And.of(&[37, 39], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Mul.of(&[9, 21], Exact),
		Sub.of(&[12, 42], Exact),
		Node(Expr::Index(5), Exact),
		Add.of(&[42, 44], Exact),
		Add.of(&[24, 2], Exact),
		Node(Load(Access::new(2, &[36, 46], 3), None), Var(0)),
		Node(Load(Access::new(3, &[36, 46], 3), None), Var(0)),
		Node(Size(0), Exact),
		Mul.of(&[2, 0], Exact),
		Add.of(&[50, 22], Exact),
		Node(Size(1), Exact),
		Mul.of(&[9, 24], Exact),
		Add.of(&[53, 23], Exact),
		Mul.of(&[23, 21], Exact),
		Add.of(&[55, 24], Exact),
		Select.of(&[41, 54, 56], Exact),
		Eq.of(&[1, 2], Fixed(Bool)),
		Mul.of(&[22, 12], Exact),
		Add.of(&[59, 57], Exact),
		Add.of(&[57, 2], Exact),
		Select.of(&[58, 60, 61], Exact),
		Node(Load(Access::new(0, &[28, 51, 29, 62], 13), None), Var(0)),
		Sub.of(&[14, 23], Exact),
		Add.of(&[53, 64], Exact),
		Mul.of(&[64, 21], Exact),
		Add.of(&[66, 24], Exact),
		Select.of(&[41, 65, 67], Exact),
		Add.of(&[59, 68], Exact),
		Add.of(&[68, 2], Exact),
		Select.of(&[58, 69, 70], Exact),
		Node(Load(Access::new(0, &[28, 51, 29, 71], 13), None), Var(0)),
		Cast.of(&[63], Fixed(F32)),
		Cast.of(&[47], Fixed(F32)),
		Mul.of(&[73, 74], Fixed(F32)),
		Cast.of(&[72], Fixed(F32)),
		Cast.of(&[48], Fixed(F32)),
		Mul.of(&[9, 23], Exact),
		Sub.of(&[78, 14], Exact),
		Cast.of(&[79], Fixed(F32)),
		Mul.of(&[77, 80], Fixed(F32)),
		Mul.of(&[76, 81], Fixed(F32)),
		Add.of(&[75, 82], Fixed(F32)),
		Cast.of(&[83], Var(0)),
		Add.of(&[59, 45], Exact),
		Add.of(&[45, 2], Exact),
		Select.of(&[58, 85, 86], Exact),
		Node(Load(Access::new(0, &[28, 51, 29, 87], 13), None), Var(0)),
		Node(Expr::Attribute(4), Exact),
		Eq.of(&[89, 2], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(4)), Exact),
		Le.of(&[91, 92], Fixed(Bool)),
		Mul.of(&[17, 12], Exact),
		Eq.of(&[4, 94], Fixed(Bool)),
		Or.of(&[3, 95], Fixed(Bool)),
		RemFloor.of(&[18, 9], Exact),
		Eq.of(&[97, 2], Fixed(Bool)),
		Le.of(&[42, 12], Fixed(Bool)),
		And.of(&[98, 99], Fixed(Bool)),
		Le.of(&[21, 8], Fixed(Bool)),
		Join.of(&[49, 52], Exact),
		Eq.of(&[25, 102], Fixed(Bool)),
		Fold(Reduction::Min).of(&[103], Fixed(Bool)),
		Fold(Reduction::Product).of(&[25], Exact),
		Eq.of(&[105, 14], Fixed(Bool)),
		Select.of(&[27, 104, 106], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[3, 4],
			Action::Require(40, Message { pieces: &["position ", " is outside the tables"], values: &[36], rule: None, is_implied: false }),
		),
		Statement::new(&[3, 0, 4, 1, 2], Action::Store(Access::new(4, &[28, 51, 29, 62], 13), 84, None)),
		Statement::new(&[3, 0, 4, 5], Action::Store(Access::new(4, &[28, 51, 29, 87], 13), 88, None)),
	],
	lines: &[
		(31, "rotary_embedding.yaml:34"),
		(32, "rotary_embedding.yaml:34"),
		(40, "rotary_embedding.yaml:35"),
		(47, "rotary_embedding.yaml:39"),
		(48, "rotary_embedding.yaml:39"),
		(51, "rotary_embedding.yaml:40"),
		(62, "rotary_embedding.yaml:36"),
		(63, "rotary_embedding.yaml:37"),
		(72, "rotary_embedding.yaml:37"),
		(87, "rotary_embedding.yaml:36"),
		(88, "rotary_embedding.yaml:37"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ROTARY_EMBEDDING as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Float(1.0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 4], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
				(1, (&[1], &[Int(1)])),
				(2, (&[3, 1], &[Int(1), Int(0), Int(-1)])),
				(3, (&[3, 1], &[Int(0), Int(1), Int(0)])),
				(4, (&[1, 2, 4], &[Int(-2), Int(1), Int(-4), Int(3), Int(-5), Int(-6), Int(-7), Int(-8)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(4)]), (Plain, &[Float(1.0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 1, 6], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1, 1], &[Int(0)])),
				(2, (&[1, 2], &[Int(0), Int(-1)])),
				(3, (&[1, 2], &[Int(1), Int(0)])),
				(4, (&[1, 1, 1, 6], &[Int(-2), Int(1), Int(-3), Int(-4), Int(5), Int(6)])),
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
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
