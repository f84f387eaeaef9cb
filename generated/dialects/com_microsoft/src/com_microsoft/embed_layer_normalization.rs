// Generated from spec/com_microsoft/embed_layer_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds up the embeddings of each token's word, position and segment, and normalises the sum.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input_ids` | input | i32 | `[B, S]` |  |
/// | `segment_ids` | optional input | i32 | `[B, S]` |  |
/// | `words` | input | T | `[Words, C]` |  |
/// | `places` | input | T | `[Places, C]` |  |
/// | `segments` | optional input | T | `[Segments, C]` |  |
/// | `gamma` | input | T | `[C]` |  |
/// | `beta` | input | T | `[C]` |  |
/// | `mask` | optional input | i32 | `[B, S]` |  |
/// | `position_ids` | optional input | i32 | `[IdsB, S]` | By default, they count from 0. |
/// | `output` | output | T | `[B, S, C]` |  |
/// | `mask_index` | output | i32 | `[B]` | How many ones each row of `mask` has. |
/// | `total` | output | T | `[B, S, C]` | The sum of the embeddings. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `epsilon` | f32 | 1e-12 | Added to the variance. |
/// | `mask_index_type` | u32 | 1 | It changes nothing. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// A run fails if:
///
/// - word `word` has no embedding
/// - position `place` has no embedding
/// - a segment has no embedding
pub fn embed_layer_normalization<'a>(
	input_ids: impl Into<rt::TensorView<'a>>,
	words: impl Into<rt::TensorView<'a>>,
	places: impl Into<rt::TensorView<'a>>,
	gamma: impl Into<rt::TensorView<'a>>,
	beta: impl Into<rt::TensorView<'a>>,
	options: EmbedLayerNormalizationOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&EMBED_LAYER_NORMALIZATION,
			&[
				Some(input_ids.into()),
				options.segment_ids,
				Some(words.into()),
				Some(places.into()),
				options.segments,
				Some(gamma.into()),
				Some(beta.into()),
				options.mask,
				options.position_ids,
			],
			&[],
			&[Some(options.epsilon.into()), Some(options.mask_index_type.into())],
			&[None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, mask_index, total]| (output, mask_index, total))
}
/// As [`embed_layer_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn embed_layer_normalization_into<'a>(
	input_ids: impl Into<rt::TensorView<'a>>,
	words: impl Into<rt::TensorView<'a>>,
	places: impl Into<rt::TensorView<'a>>,
	gamma: impl Into<rt::TensorView<'a>>,
	beta: impl Into<rt::TensorView<'a>>,
	options: EmbedLayerNormalizationOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	mask_index: impl Into<rt::TensorViewMut<'a>>,
	total: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&EMBED_LAYER_NORMALIZATION,
		&[
			Some(input_ids.into()),
			options.segment_ids,
			Some(words.into()),
			Some(places.into()),
			options.segments,
			Some(gamma.into()),
			Some(beta.into()),
			options.mask,
			options.position_ids,
		],
		&[],
		&[Some(options.epsilon.into()), Some(options.mask_index_type.into())],
		&mut [output.into(), mask_index.into(), total.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds up the embeddings of each token's word, position and segment, and normalises the sum. See [`embed_layer_normalization()`].
	pub fn embed_layer_normalization(
		&mut self,
		input_ids: rt::Value,
		words: rt::Value,
		places: rt::Value,
		gamma: rt::Value,
		beta: rt::Value,
		options: EmbedLayerNormalizationOptions,
	) -> rt::Result<(rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&EMBED_LAYER_NORMALIZATION,
				&[
					Some(input_ids),
					options.segment_ids,
					Some(words),
					Some(places),
					options.segments,
					Some(gamma),
					Some(beta),
					options.mask,
					options.position_ids,
				],
				&[],
				&[Some(options.epsilon.into()), Some(options.mask_index_type.into())],
				&[None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, mask_index, total]| (output, mask_index, total))
	}
}
/// What `com_microsoft.EmbedLayerNormalization` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct EmbedLayerNormalizationOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub segment_ids: Option<T>,
	/// Without it, every element is 0.
	pub segments: Option<T>,
	/// Without it, every element is 0.
	pub mask: Option<T>,
	/// By default, they count from 0. Without it, every element is 0.
	pub position_ids: Option<T>,
	/// Added to the variance.
	pub epsilon: f32,
	/// It changes nothing.
	pub mask_index_type: u32,
}
impl<T> Default for EmbedLayerNormalizationOptions<T> {
	fn default() -> Self {
		Self { segment_ids: None, segments: None, mask: None, position_ids: None, epsilon: 9.999999960041972e-13 as f32, mask_index_type: 1 }
	}
}
/// The definition of `com_microsoft.EmbedLayerNormalization`, for graphs and registries.
pub static EMBED_LAYER_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input_ids: i32 [B, S]\noptional input segment_ids: i32 [B, S]\ninput words: T [Words, C]\ninput places: T [Places, C]\noptional input segments: T [Segments, C]\ninput gamma: T [C]\ninput beta: T [C]\noptional input mask: i32 [B, S]\noptional input position_ids: i32 [IdsB, S]\noutput output: T [B, S, C]\noutput mask_index: i32 [B]\noutput total: T [B, S, C]\nattribute epsilon: f32 (1e-12)\nattribute mask_index_type: u32 (1)\ntype T: f32 or f16",
		"let (word, place) = (input_ids[b, s], if given(position_ids) { position_ids[b % IdsB, s] } else { s as i32 });\nrequire!(0 <= word && word < Words, \"word {word} has no embedding\");\nrequire!(0 <= place && place < Places, \"position {place} has no embedding\");\nrequire!(!given(segments) || 0 <= segment_ids[b, s] && segment_ids[b, s] < Segments, \"a segment has no embedding\");\nlet segment = if given(segments) { segments[segment_ids[b, s], c] as f32 } else { -0.0 };\ntotal[b, s, c] = (words[word, c] as f32 + places[place, c] as f32 + segment) as T;\nlet centre = mean_of(|j| total[b, s, j] as f32);\nlet factor = inverse_deviation(|j| total[b, s, j] as f32, centre);\noutput[b, s, c] = ((total[b, s, c] as f32 - centre) * factor * gamma[c] as f32 + beta[c] as f32) as T;\nmask_index[b] = sum(|u| (mask[b, u] == 1) as i32);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input_ids: usize = 0;
		pub const segment_ids: usize = 1;
		pub const words: usize = 2;
		pub const places: usize = 3;
		pub const segments: usize = 4;
		pub const gamma: usize = 5;
		pub const beta: usize = 6;
		pub const mask: usize = 7;
		pub const position_ids: usize = 8;
		pub const output: usize = 9;
		pub const mask_index: usize = 10;
		pub const total: usize = 11;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const epsilon: usize = 0;
		pub const mask_index_type: usize = 1;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const Words: usize = 2;
		pub const C: usize = 3;
		pub const Places: usize = 4;
		pub const Segments: usize = 5;
		pub const IdsB: usize = 6;
	}
	v.fixed_type(rt::rule(1), tensors::input_ids);
	v.fixed_type(rt::rule(2), tensors::segment_ids);
	v.fixed_type(rt::rule(3), tensors::mask);
	v.fixed_type(rt::rule(4), tensors::position_ids);
	v.fixed_type(rt::rule(5), tensors::mask_index);
	v.allowed_type(rt::rule(6), types::T);
	v.same_type(rt::rule(7), types::T);
	v.infer_types();
	/// Rule 8: input_ids, segment_ids, words, places, segments, gamma, beta, mask, position_ids, output, mask_index and total must be \[B,S\], \[B,S\], \[Words,C\], \[Places,C\], \[Segments,C\], \[C\], \[C\], \[B,S\], \[IdsB,S\], \[B,S,C\], \[B\], \[B,S,C\]
	v.shapes(rt::rule(8));
	/// Rule 9: `epsilon >= 0` must hold
	v.check(rt::rule(9), Known::typed(Le, &[Known::Is(Int(0).cast(F32)), v.attribute(attributes::epsilon)], Bool));
	/// Rule 10: segment_ids and segments must be given together
	v.check(rt::rule(10), Known::typed(Eq, &[v.has(tensors::segment_ids), v.has(tensors::segments)], Bool));
	/// Rule 11: position_ids must have every batch or one, and without it places must have a row for each token
	v.check(
		rt::rule(11),
		Known::typed(
			Select,
			&[
				v.has(tensors::position_ids),
				Known::typed(
					Or,
					&[Known::typed(Eq, &[v.size(sizes::IdsB), v.size(sizes::B)], Bool), Known::typed(Eq, &[v.size(sizes::IdsB), Known::int(1)], Bool)],
					Bool,
				),
				Known::typed(Le, &[v.size(sizes::S), v.size(sizes::Places)], Bool),
			],
			Bool,
		),
	);
}
/// From embed_layer_normalization.yaml, line 31: `require!(!given(segments) || 0 <= segment_ids[b, s] && segment_ids[b, s] < Segments, "a segment has no embedding");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (bool, i32, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, segment_ids, segments, segment_ids_2): Self::Args,) -> bool {
		rt::Bits::or(condition, rt::Bits::and(rt::Lane::le(<i32 as rt::Lane>::from_i64(0), segment_ids), rt::Lane::lt(segment_ids_2, segments)))
	}
}
/// From embed_layer_normalization.yaml, line 33: `total[b, s, c] = (words[word, c] as f32 + places[place, c] as f32 + segment) as T;`
struct TotalKernel_;
impl rt::Body for TotalKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((segment, words, places): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::add(rt::Lane::cast::<f32>(words), rt::Lane::cast::<f32>(places)), segment),)
	}
}
/// From embed_layer_normalization.yaml, line 36: `output[b, s, c] = ((total[b, s, c] as f32 - centre) * factor * gamma[c] as f32 + beta[c] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((centre, factor, total, gamma, beta): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(total), centre), factor), gamma), beta),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 30,
		args: &[23, 24, 26, 27],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 5>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 5>(&[I64])]),
	},
	rt::Microkernel { name: "total", root: 44, args: &[37, 38, 40], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<TotalKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 73,
		args: &[50, 62, 63, 68, 71],
		generics: &[],
		instances: &rt::Instances(
			&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 3>(&[]), rt::Instance::for_rows::<OutputKernel_, 24>(&[])],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.EmbedLayerNormalization",
	since: 1,
	summary: "Adds up the embeddings of each token's word, position and segment, and normalises the sum.",
	attributes: &[
		Attribute {
			default: Some(&[Float(9.999999960041972e-13)]),
			..Attribute::new("epsilon", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("mask_index_type", AttributeType::Number(U32), 1)
		},
	],
	tensors: &[
		Tensor::new("input_ids", Input, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("segment_ids", Input, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(1)]))
		},
		Tensor::new("words", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3)])),
		Tensor::new("places", Input, Var(0), Shape::Dims(&[Dim::Size(4), Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("segments", Input, Var(0), Shape::Dims(&[Dim::Size(5), Dim::Size(3)]))
		},
		Tensor::new("gamma", Input, Var(0), Shape::Dims(&[Dim::Size(3)])),
		Tensor::new("beta", Input, Var(0), Shape::Dims(&[Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("mask", Input, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(1)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("position_ids", Input, Fixed(I32), Shape::Dims(&[Dim::Size(6), Dim::Size(1)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
		Tensor::new("mask_index", Output, Fixed(I32), Shape::Dims(&[Dim::Size(0)])),
		Tensor::new("total", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["B", "S", "Words", "C", "Places", "Segments", "IdsB"],
	rules: &[
		Rule(FixedType(0), "input_ids must be i32"),
		Rule(FixedType(1), "segment_ids must be i32"),
		Rule(FixedType(7), "mask must be i32"),
		Rule(FixedType(8), "position_ids must be i32"),
		Rule(FixedType(10), "mask_index must be i32"),
		Rule(AllowedType(0), "words, places, segments, gamma, beta, output and total must be f32 or f16"),
		Rule(SameType(0), "words, places, segments, gamma, beta, output and total must have the same element type"),
		Rule(
			Shapes,
			"input_ids, segment_ids, words, places, segments, gamma, beta, mask, position_ids, output, mask_index and total must be [B,S], [B,S], [Words,C], [Places,C], [Segments,C], [C], [C], [B,S], [IdsB,S], [B,S,C], [B], [B,S,C]",
		),
		Rule(Where(81), "`epsilon >= 0` must hold"),
		Rule(Where(83), "segment_ids and segments must be given together"),
		Rule(Where(89), "position_ids must have every batch or one, and without it places must have a row for each token"),
	],
	indices: &[
		Index("b", Range::Below(1)),
		Index("s", Range::Below(3)),
		Index("c", Range::Below(32)),
		Index("j", Range::Below(32)),
		Index("j", Range::Below(32)),
		Index("u", Range::Below(3)),
	],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[0, 2], 3), None), Fixed(I32)),
		Node(Expr::Has(8), Fixed(Bool)),
		Node(Size(6), Exact),
		RemFloor.of(&[0, 6], Exact),
		Node(Load(Access::new(8, &[7, 2], 3), None), Fixed(I32)),
		Cast.of(&[2], Fixed(I32)),
		Select.of(&[5, 8, 9], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[11, 4], Fixed(Bool)),
		Node(Size(2), Exact),
		Cast.of(&[4], Exact),
		Lt.of(&[14, 13], Fixed(Bool)),
		And.of(&[12, 15], Fixed(Bool)),
		Le.of(&[11, 10], Fixed(Bool)),
		Node(Size(4), Exact),
		Cast.of(&[10], Exact),
		Lt.of(&[19, 18], Fixed(Bool)),
		And.of(&[17, 20], Fixed(Bool)),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[22], Fixed(Bool)),
		Node(Load(Access::new(1, &[0, 2], 3), None), Fixed(I32)),
		Le.of(&[11, 24], Fixed(Bool)),
		Node(Size(5), Exact),
		Cast.of(&[24], Exact),
		Lt.of(&[27, 26], Fixed(Bool)),
		And.of(&[25, 28], Fixed(Bool)),
		Or.of(&[23, 29], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Size(3), Exact),
		Node(Load(Access::new(4, &[27, 31], 3), None), Var(0)),
		Cast.of(&[33], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Neg.of(&[35], Fixed(F32)),
		Select.of(&[22, 34, 36], Fixed(F32)),
		Node(Load(Access::new(2, &[14, 31], 3), None), Var(0)),
		Cast.of(&[38], Fixed(F32)),
		Node(Load(Access::new(3, &[19, 31], 3), None), Var(0)),
		Cast.of(&[40], Fixed(F32)),
		Add.of(&[39, 41], Fixed(F32)),
		Add.of(&[42, 37], Fixed(F32)),
		Cast.of(&[43], Var(0)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(11, &[0, 2, 45], 7), None), Var(0)),
		Cast.of(&[46], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 47), Fixed(F32)),
		Cast.of(&[32], Fixed(F32)),
		Div.of(&[48, 49], Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(11, &[0, 2, 51], 7), None), Var(0)),
		Cast.of(&[52], Fixed(F32)),
		Sub.of(&[53, 50], Fixed(F32)),
		Mul.of(&[54, 54], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 55), Fixed(F32)),
		Div.of(&[56, 49], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Add.of(&[57, 58], Fixed(F32)),
		Sqrt.of(&[59], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[61, 60], Fixed(F32)),
		Node(Load(Access::new(11, &[0, 2, 31], 7), None), Var(0)),
		Cast.of(&[63], Fixed(F32)),
		Sub.of(&[64, 50], Fixed(F32)),
		Mul.of(&[65, 62], Fixed(F32)),
		Node(Load(Access::new(5, &[31], 1), None), Var(0)),
		Cast.of(&[67], Fixed(F32)),
		Mul.of(&[66, 68], Fixed(F32)),
		Node(Load(Access::new(6, &[31], 1), None), Var(0)),
		Cast.of(&[70], Fixed(F32)),
		Add.of(&[69, 71], Fixed(F32)),
		Cast.of(&[72], Var(0)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(7, &[0, 74], 3), None), Fixed(I32)),
		Node(Literal(Int(1)), Fixed(I32)),
		Eq.of(&[75, 76], Fixed(Bool)),
		Cast.of(&[77], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[5], 78), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Le.of(&[80, 58], Fixed(Bool)),
		Node(Expr::Has(1), Fixed(Bool)),
		Eq.of(&[82, 22], Fixed(Bool)),
		Eq.of(&[6, 1], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[6, 85], Fixed(Bool)),
		Or.of(&[84, 86], Fixed(Bool)),
		Le.of(&[3, 18], Fixed(Bool)),
		Select.of(&[5, 87, 88], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Require(16, Message { pieces: &["word ", " has no embedding"], values: &[4], rule: None, is_implied: false })),
		Statement::new(&[0, 1], Action::Require(21, Message { pieces: &["position ", " has no embedding"], values: &[10], rule: None, is_implied: false })),
		Statement::new(&[0, 1], Action::Require(30, Message { pieces: &["a segment has no embedding"], values: &[], rule: None, is_implied: false })),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(11, &[0, 2, 31], 7), 44, None)),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(9, &[0, 2, 31], 7), 73, None)),
		Statement::new(&[0], Action::Store(Access::new(10, &[0], 1), 79, None)),
	],
	lines: &[
		(8, "embed_layer_normalization.yaml:28"),
		(16, "embed_layer_normalization.yaml:29"),
		(21, "embed_layer_normalization.yaml:30"),
		(30, "embed_layer_normalization.yaml:31"),
		(33, "embed_layer_normalization.yaml:32"),
		(38, "embed_layer_normalization.yaml:33"),
		(40, "embed_layer_normalization.yaml:33"),
		(48, "_shared.yaml:54"),
		(56, "_shared.yaml:54"),
		(79, "embed_layer_normalization.yaml:37"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, EMBED_LAYER_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(9.999999960041972e-13)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(0)])),
				(2, (&[2, 2], &[Int(4), Int(0), Int(0), Int(2)])),
				(3, (&[2, 2], &[Int(1), Int(1), Int(0), Int(2)])),
				(5, (&[2], &[Int(1), Int(2)])),
				(6, (&[2], &[Int(0), Int(5)])),
				(7, (&[1, 2], &[Int(1), Int(0)])),
				(9, (&[1, 2, 2], &[Int(-1), Int(7), Int(1), Int(3)])),
				(10, (&[1], &[Int(1)])),
				(11, (&[1, 2, 2], &[Int(1), Int(3), Int(4), Int(2)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 2));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 1));
	case!(vulkan_refuses_require_3 = broken_require(Vulkan, 2));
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
}
