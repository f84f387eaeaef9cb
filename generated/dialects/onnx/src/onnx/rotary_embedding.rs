// Generated from spec/onnx/rotary_embedding.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Turns pairs of each head's channels through angles that depend on the token's position.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[B, ..Heads, S, Width]` | \[B, S, heads \* channels\] or \[B, heads, S, channels\]. |
/// | `cos_cache` | input | T | `[..Rows, Pairs]` | A row for each position or, without `position_ids`, for each batch and token. |
/// | `sin_cache` | input | T | `[..Rows, Pairs]` |  |
/// | `position_ids` | optional input | i64 | `[IdsB, S]` |  |
/// | `output` | output | T | `[B, ..Heads, S, Width]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `interleaved` | bool | false | Whether a pair is two neighbours. Otherwise it has one channel in each half. |
/// | `num_heads` | u32 | 0 | For an input of three axes. |
/// | `rotary_embedding_dim` | u32 | 0 | How many of a head's channels are turned. If 0, all. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - position `id` is outside the tables
pub fn rotary_embedding<'a>(
	input: impl Into<rt::TensorView<'a>>,
	cos_cache: impl Into<rt::TensorView<'a>>,
	sin_cache: impl Into<rt::TensorView<'a>>,
	options: RotaryEmbeddingOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&ROTARY_EMBEDDING,
			&[Some(input.into()), Some(cos_cache.into()), Some(sin_cache.into()), options.position_ids],
			&[],
			&[Some(options.interleaved.into()), Some(options.num_heads.into()), Some(options.rotary_embedding_dim.into())],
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
	cos_cache: impl Into<rt::TensorView<'a>>,
	sin_cache: impl Into<rt::TensorView<'a>>,
	options: RotaryEmbeddingOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&ROTARY_EMBEDDING,
		&[Some(input.into()), Some(cos_cache.into()), Some(sin_cache.into()), options.position_ids],
		&[],
		&[Some(options.interleaved.into()), Some(options.num_heads.into()), Some(options.rotary_embedding_dim.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Turns pairs of each head's channels through angles that depend on the token's position. See [`rotary_embedding()`].
	pub fn rotary_embedding(&mut self, input: rt::Value, cos_cache: rt::Value, sin_cache: rt::Value, options: RotaryEmbeddingOptions) -> rt::Result<rt::Value> {
		rt::add(
				&ROTARY_EMBEDDING,
				&[Some(input), Some(cos_cache), Some(sin_cache), options.position_ids],
				&[],
				&[Some(options.interleaved.into()), Some(options.num_heads.into()), Some(options.rotary_embedding_dim.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.RotaryEmbedding` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct RotaryEmbeddingOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub position_ids: Option<T>,
	/// Whether a pair is two neighbours. Otherwise it has one channel in each half.
	pub interleaved: bool,
	/// For an input of three axes.
	pub num_heads: u32,
	/// How many of a head's channels are turned. If 0, all.
	pub rotary_embedding_dim: u32,
}
impl<T> Default for RotaryEmbeddingOptions<T> {
	fn default() -> Self {
		Self { position_ids: None, interleaved: false, num_heads: 0, rotary_embedding_dim: 0 }
	}
}
/// The definition of `onnx.RotaryEmbedding`, for graphs and registries.
pub static ROTARY_EMBEDDING: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [B, ..Heads, S, Width]\ninput cos_cache: T [..Rows, Pairs]\ninput sin_cache: T [..Rows, Pairs]\noptional input position_ids: i64 [IdsB, S]\noutput output: T [B, ..Heads, S, Width]\nattribute interleaved: bool (false)\nattribute num_heads: u32 (0)\nattribute rotary_embedding_dim: u32 (0)\ntype T: f32, f16 or bf16",
		"let (h, side) = (position(H), position(2));\nlet id = position_ids[b % IdsB, s];\nrequire!(!given(position_ids) || 0 <= id && id < Rows[0], \"position {id} is outside the tables\");\nlet row = if given(position_ids) { [id] } else { [b % Rows[0], s] };\nlet at = |d| lib::channel_at(Heads, h, d, D);\nlet read = |d| input[b, lib::head_at(Heads, h), s, at(d)];\nlet (pairing, rest) = ((Pairs, interleaved), 2 * Pairs + position(D - 2 * Pairs));\noutput[b, lib::head_at(Heads, h), s, at(lib::paired(side, j, pairing))] = lib::rotated(read, side, j, pairing, (cos_cache[row, j], sin_cache[row, j])) as T;\noutput[b, lib::head_at(Heads, h), s, at(rest)] = read(rest);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const cos_cache: usize = 1;
		pub const sin_cache: usize = 2;
		pub const position_ids: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const interleaved: usize = 0;
		pub const num_heads: usize = 1;
		pub const rotary_embedding_dim: usize = 2;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const Width: usize = 2;
		pub const Pairs: usize = 3;
		pub const IdsB: usize = 4;
	}
	v.fixed_type(rt::rule(1), tensors::position_ids);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input, cos_cache, sin_cache, position_ids and output must be \[B,..Heads,S,Width\], \[..Rows,Pairs\], \[..Rows,Pairs\], \[IdsB,S\], \[B,..Heads,S,Width\]
	v.shapes(rt::rule(4));
	/// Rule 5: `rank(input) <= 4` must hold
	v.check(rt::rule(5), Known::typed(Le, &[v.measure(Measure::Rank, Some(tensors::input)), Known::int(4)], Bool));
	/// Rule 6: an input of three axes must hold num_heads whole heads
	let term3 = Known::typed(Lt, &[Known::int(0), v.of_lists(1)], Bool);
	let term10 = Known::exact(Select, &[term3, v.of_lists(4), v.attribute(attributes::num_heads)]);
	v.check(
		rt::rule(6),
		Known::typed(
			Or,
			&[
				term3,
				Known::typed(
					And,
					&[
						Known::typed(Le, &[Known::int(1), term10], Bool),
						Known::typed(
							Eq,
							&[
								v.size(sizes::Width),
								Known::exact(
									Mul,
									&[
										term10,
										Known::exact(
											Select,
											&[
												term3,
												v.size(sizes::Width),
												Known::exact(
													DivFloor,
													&[v.size(sizes::Width), Known::exact(Max, &[v.attribute(attributes::num_heads), Known::int(1)])],
												),
											],
										),
									],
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
	/// Rule 7: the tables must have an angle for each pair that is turned
	let term11 = Known::exact(
		Select,
		&[
			Known::typed(Lt, &[Known::int(0), v.of_lists(1)], Bool),
			v.size(sizes::Width),
			Known::exact(DivFloor, &[v.size(sizes::Width), Known::exact(Max, &[v.attribute(attributes::num_heads), Known::int(1)])]),
		],
	);
	let term37 = Known::exact(Mul, &[Known::int(2), v.size(sizes::Pairs)]);
	v.check(
		rt::rule(7),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[term37, term11], Bool),
				Known::typed(
					Eq,
					&[
						term37,
						Known::exact(
							Select,
							&[
								Known::typed(Lt, &[Known::int(0), v.attribute(attributes::rotary_embedding_dim)], Bool),
								v.attribute(attributes::rotary_embedding_dim),
								term11,
							],
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 8: position_ids or, without it, the tables must have every token
	v.check(
		rt::rule(8),
		Known::typed(
			Select,
			&[
				v.has(tensors::position_ids),
				Known::typed(
					And,
					&[
						Known::typed(Eq, &[v.of_lists(97), Known::int(1)], Bool),
						Known::typed(
							Or,
							&[Known::typed(Eq, &[v.size(sizes::IdsB), v.size(sizes::B)], Bool), Known::typed(Eq, &[v.size(sizes::IdsB), Known::int(1)], Bool)],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(
					And,
					&[
						Known::typed(
							And,
							&[
								Known::typed(Eq, &[v.of_lists(97), Known::int(2)], Bool),
								Known::typed(
									Or,
									&[Known::typed(Eq, &[v.of_lists(26), v.size(sizes::B)], Bool), Known::typed(Eq, &[v.of_lists(26), Known::int(1)], Bool)],
									Bool,
								),
							],
							Bool,
						),
						Known::typed(Eq, &[v.of_lists(108), v.size(sizes::S)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
}
/// From rotary_embedding.yaml, line 32: `require!(!given(position_ids) || 0 <= id && id < Rows[0], "position {id} is outside the tables");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, bool, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((id, condition, operand, id_2): Self::Args) -> bool {
		rt::Bits::or(condition, rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), id), rt::Lane::lt(id_2, operand)))
	}
}
/// From rotary_embedding.yaml, line 37: `output[b, lib::head_at(Heads, h), s, at(lib::paired(side, j, pairing))] = lib::rotated(read, side, j, pairing, (cos_cach`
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
		root: 30,
		args: &[20, 22, 26, 27],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 6>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 6>(&[I64])]),
	},
	rt::Microkernel {
		name: "output",
		root: 78,
		args: &[57, 66, 68, 75],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RotaryEmbedding",
	since: 23,
	summary: "Turns pairs of each head's channels through angles that depend on the token's position.",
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
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("cos_cache", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(3)])),
		Tensor::new("sin_cache", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("position_ids", Input, Fixed(I64), Shape::Dims(&[Dim::Size(4), Dim::Size(1)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Size(2)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["B", "S", "Width", "Pairs", "IdsB"],
	runs: &["Heads", "Rows"],
	rules: &[
		Rule(FixedType(3), "position_ids must be i64"),
		Rule(AllowedType(0), "input, cos_cache, sin_cache and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input, cos_cache, sin_cache and output must have the same element type"),
		Rule(
			Shapes,
			"input, cos_cache, sin_cache, position_ids and output must be [B,..Heads,S,Width], [..Rows,Pairs], [..Rows,Pairs], [IdsB,S], [B,..Heads,S,Width]",
		),
		Rule(Where(85), "`rank(input) <= 4` must hold"),
		Rule(Where(90), "an input of three axes must hold num_heads whole heads"),
		Rule(Where(96), "the tables must have an angle for each pair that is turned"),
		Rule(Where(111), "position_ids or, without it, the tables must have every token"),
	],
	indices: &[
		Index("position", Range::Below(10)),
		Index("position", Range::Below(13)),
		Index("b", Range::Below(41)),
		Index("s", Range::Below(19)),
		Index("position", Range::Below(38)),
		Index("j", Range::Below(35)),
	],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 1], Fixed(Bool)),
		Pick.of(&[0, 2], Exact),
		Node(Size(2), Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(1)), Exact),
		Max.of(&[6, 7], Exact),
		DivFloor.of(&[5, 8], Exact),
		Select.of(&[3, 4, 6], Exact),
		Select.of(&[3, 5, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(2)), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(4), Exact),
		RemFloor.of(&[15, 16], Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(3, &[17, 18], 3), None), Fixed(I64)),
		Node(Expr::Has(3), Fixed(Bool)),
		Not.of(&[21], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(I64)),
		Le.of(&[23, 20], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Pick.of(&[25, 2], Exact),
		Cast.of(&[20], Exact),
		Lt.of(&[27, 26], Fixed(Bool)),
		And.of(&[24, 28], Fixed(Bool)),
		Or.of(&[22, 29], Fixed(Bool)),
		Join.of(&[27], Exact),
		RemFloor.of(&[15, 26], Exact),
		Join.of(&[32, 18], Exact),
		Select.of(&[21, 31, 33], Exact),
		Node(Size(3), Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Mul.of(&[13, 35], Exact),
		Sub.of(&[11, 37], Exact),
		Node(Expr::Index(4), Exact),
		Add.of(&[37, 39], Exact),
		Node(Size(0), Exact),
		Mul.of(&[2, 0], Exact),
		Add.of(&[42, 12], Exact),
		Node(Expr::Index(5), Exact),
		Mul.of(&[13, 44], Exact),
		Add.of(&[45, 14], Exact),
		Mul.of(&[14, 35], Exact),
		Add.of(&[47, 44], Exact),
		Select.of(&[36, 46, 48], Exact),
		Eq.of(&[1, 2], Fixed(Bool)),
		Mul.of(&[12, 11], Exact),
		Add.of(&[51, 49], Exact),
		Add.of(&[49, 2], Exact),
		Select.of(&[50, 52, 53], Exact),
		Node(Load(Access::new(1, &[34, 44], 2), None), Var(0)),
		Node(Load(Access::new(2, &[34, 44], 2), None), Var(0)),
		Node(Load(Access::new(0, &[15, 43, 18, 54], 13), None), Var(0)),
		Sub.of(&[7, 14], Exact),
		Add.of(&[45, 58], Exact),
		Mul.of(&[58, 35], Exact),
		Add.of(&[60, 44], Exact),
		Select.of(&[36, 59, 61], Exact),
		Add.of(&[51, 62], Exact),
		Add.of(&[62, 2], Exact),
		Select.of(&[50, 63, 64], Exact),
		Node(Load(Access::new(0, &[15, 43, 18, 65], 13), None), Var(0)),
		Cast.of(&[57], Fixed(F32)),
		Cast.of(&[55], Fixed(F32)),
		Mul.of(&[67, 68], Fixed(F32)),
		Cast.of(&[66], Fixed(F32)),
		Cast.of(&[56], Fixed(F32)),
		Mul.of(&[13, 14], Exact),
		Sub.of(&[72, 7], Exact),
		Cast.of(&[73], Fixed(F32)),
		Mul.of(&[71, 74], Fixed(F32)),
		Mul.of(&[70, 75], Fixed(F32)),
		Add.of(&[69, 76], Fixed(F32)),
		Cast.of(&[77], Var(0)),
		Add.of(&[51, 40], Exact),
		Add.of(&[40, 2], Exact),
		Select.of(&[50, 79, 80], Exact),
		Node(Load(Access::new(0, &[15, 43, 18, 81], 13), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(4)), Exact),
		Le.of(&[83, 84], Fixed(Bool)),
		Le.of(&[7, 10], Fixed(Bool)),
		Mul.of(&[10, 11], Exact),
		Eq.of(&[5, 87], Fixed(Bool)),
		And.of(&[86, 88], Fixed(Bool)),
		Or.of(&[3, 89], Fixed(Bool)),
		Le.of(&[37, 11], Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Lt.of(&[2, 92], Fixed(Bool)),
		Select.of(&[93, 92, 11], Exact),
		Eq.of(&[37, 94], Fixed(Bool)),
		And.of(&[91, 95], Fixed(Bool)),
		Length.of(&[25], Exact),
		Eq.of(&[97, 7], Fixed(Bool)),
		Eq.of(&[16, 41], Fixed(Bool)),
		Eq.of(&[16, 7], Fixed(Bool)),
		Or.of(&[99, 100], Fixed(Bool)),
		And.of(&[98, 101], Fixed(Bool)),
		Eq.of(&[97, 13], Fixed(Bool)),
		Eq.of(&[26, 41], Fixed(Bool)),
		Eq.of(&[26, 7], Fixed(Bool)),
		Or.of(&[104, 105], Fixed(Bool)),
		And.of(&[103, 106], Fixed(Bool)),
		Pick.of(&[25, 7], Exact),
		Eq.of(&[108, 19], Fixed(Bool)),
		And.of(&[107, 109], Fixed(Bool)),
		Select.of(&[21, 102, 110], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[2, 3],
			Action::Require(30, Message { pieces: &["position ", " is outside the tables"], values: &[20], rule: None, is_implied: false }),
		),
		Statement::new(&[2, 0, 3, 1, 5], Action::Store(Access::new(4, &[15, 43, 18, 54], 13), 78, None)),
		Statement::new(&[2, 0, 3, 4], Action::Store(Access::new(4, &[15, 43, 18, 81], 13), 82, None)),
	],
	lines: &[
		(20, "rotary_embedding.yaml:31"),
		(30, "rotary_embedding.yaml:32"),
		(43, "rotary_embedding.yaml:37"),
		(54, "rotary_embedding.yaml:34"),
		(55, "rotary_embedding.yaml:37"),
		(56, "rotary_embedding.yaml:37"),
		(57, "rotary_embedding.yaml:35"),
		(66, "rotary_embedding.yaml:35"),
		(81, "rotary_embedding.yaml:34"),
		(82, "rotary_embedding.yaml:35"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ROTARY_EMBEDDING as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(2)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 4], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
				(1, (&[3, 1], &[Int(1), Int(0), Int(-1)])),
				(2, (&[3, 1], &[Int(0), Int(1), Int(0)])),
				(3, (&[1, 2], &[Int(1), Int(2)])),
				(4, (&[1, 2, 4], &[Int(-2), Int(1), Int(-4), Int(3), Int(-5), Int(-6), Int(-7), Int(-8)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(4)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 1, 6], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1, 1, 2], &[Int(0), Int(-1)])),
				(2, (&[1, 1, 2], &[Int(1), Int(0)])),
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
}
