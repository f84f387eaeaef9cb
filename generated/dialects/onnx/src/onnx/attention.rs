// Generated from spec/onnx/attention.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives each query a mean of values, weighed by the softmax of its products with their keys.
///
/// `query`, `key`, `value` and `output` are all \[batch, head, token, channel\], or all \[batch, token, heads \* channels\]. Heads of `query` may share those of `key` and `value`, in groups. Keys past the end of `mask` are masked. A masked key stays masked under `softcap`, and a query whose keys are all masked gives zeros.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `query` | input | T | `[B, ..Asking, S, QueryWidth]` |  |
/// | `key` | input | T | `[B, ..Heads, New, KeyWidth]` |  |
/// | `value` | input | T | `[B, ..Heads, New, ValueWidth]` |  |
/// | `mask` | optional input | M | `[..Mask, Covered]` | Added to the scores; or false for a masked key. |
/// | `past_key` | optional input | T | `[B, H, Past, D]` |  |
/// | `past_value` | optional input | T | `[B, H, Past, E]` |  |
/// | `lengths` | optional input | i64 | `[B]` | How many of each batch's keys are not padding. |
/// | `output` | output | T | `[B, ..Asking, S, side_by_side(H * G) * E]` |  |
/// | `present_key` | output | T | `[B, H, L, D]` |  |
/// | `present_value` | output | T | `[B, H, L, E]` |  |
/// | `scores` | output | T | `[B, H * G, S, L]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `is_causal` | bool | false | Whether a query sees no new key that comes after its own place. |
/// | `q_num_heads` | u32 | 0 | For operands of three axes. |
/// | `kv_num_heads` | u32 | 0 | For operands of three axes. |
/// | `scale` | f32 | none | The factor of the scores; by default, one over the root of a head's size. |
/// | `softcap` | f32 | 0.0 | If above 0, the bound that `tanh` keeps scores within. |
/// | `softmax_precision` | f32, f16, f64 or bf16 | f32 | The softmax is always taken in `f32`. |
/// | `qk_matmul_output_mode` | plain, masked, capped or softmax | plain | The step that `scores` shows. |
///
/// | T | M |
/// | --- | --- |
/// | f16 | bool, f16, bf16 or f32 |
/// | bf16 | bool, f16, bf16 or f32 |
/// | f32 | bool, f16, bf16 or f32 |
pub fn attention<'a>(
	query: impl Into<rt::TensorView<'a>>,
	key: impl Into<rt::TensorView<'a>>,
	value: impl Into<rt::TensorView<'a>>,
	options: AttentionOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&ATTENTION,
			&[Some(query.into()), Some(key.into()), Some(value.into()), options.mask, options.past_key, options.past_value, options.lengths],
			&[],
			&[
				Some(options.is_causal.into()),
				Some(options.q_num_heads.into()),
				Some(options.kv_num_heads.into()),
				options.scale.map(Into::into),
				Some(options.softcap.into()),
				Some(options.softmax_precision.into()),
				Some(options.qk_matmul_output_mode.into()),
			],
			&[None, None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, present_key, present_value, scores]| (output, present_key, present_value, scores))
}
/// As [`attention()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn attention_into<'a>(
	query: impl Into<rt::TensorView<'a>>,
	key: impl Into<rt::TensorView<'a>>,
	value: impl Into<rt::TensorView<'a>>,
	options: AttentionOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	present_key: impl Into<rt::TensorViewMut<'a>>,
	present_value: impl Into<rt::TensorViewMut<'a>>,
	scores: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&ATTENTION,
		&[Some(query.into()), Some(key.into()), Some(value.into()), options.mask, options.past_key, options.past_value, options.lengths],
		&[],
		&[
			Some(options.is_causal.into()),
			Some(options.q_num_heads.into()),
			Some(options.kv_num_heads.into()),
			options.scale.map(Into::into),
			Some(options.softcap.into()),
			Some(options.softmax_precision.into()),
			Some(options.qk_matmul_output_mode.into()),
		],
		&mut [output.into(), present_key.into(), present_value.into(), scores.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives each query a mean of values, weighed by the softmax of its products with their keys. See [`attention()`].
	pub fn attention(
		&mut self,
		query: rt::Value,
		key: rt::Value,
		value: rt::Value,
		options: AttentionOptions,
	) -> rt::Result<(rt::Value, rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&ATTENTION,
				&[Some(query), Some(key), Some(value), options.mask, options.past_key, options.past_value, options.lengths],
				&[],
				&[
					Some(options.is_causal.into()),
					Some(options.q_num_heads.into()),
					Some(options.kv_num_heads.into()),
					options.scale.map(Into::into),
					Some(options.softcap.into()),
					Some(options.softmax_precision.into()),
					Some(options.qk_matmul_output_mode.into()),
				],
				&[None, None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, present_key, present_value, scores]| (output, present_key, present_value, scores))
	}
}
/// The softmax is always taken in `f32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttentionSoftmaxPrecision {
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `f64`
	F64 = 11,
	/// `bf16`
	Bf16 = 16,
}
impl From<AttentionSoftmaxPrecision> for ::oploom::__private::AttributeValue {
	fn from(value: AttentionSoftmaxPrecision) -> Self {
		Self::Int(value as i128)
	}
}
/// The step that `scores` shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttentionQkMatmulOutputMode {
	/// `plain`
	Plain = 0,
	/// `masked`
	Masked = 1,
	/// `capped`
	Capped = 2,
	/// `softmax`
	Softmax = 3,
}
impl From<AttentionQkMatmulOutputMode> for ::oploom::__private::AttributeValue {
	fn from(value: AttentionQkMatmulOutputMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.Attention` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct AttentionOptions<T = rt::Value> {
	/// Added to the scores; or false for a masked key. Without it, every element is 0.
	pub mask: Option<T>,
	/// Without it, every element is 0.
	pub past_key: Option<T>,
	/// Without it, every element is 0.
	pub past_value: Option<T>,
	/// How many of each batch's keys are not padding. Without it, every element is 0.
	pub lengths: Option<T>,
	/// Whether a query sees no new key that comes after its own place.
	pub is_causal: bool,
	/// For operands of three axes.
	pub q_num_heads: u32,
	/// For operands of three axes.
	pub kv_num_heads: u32,
	/// The factor of the scores; by default, one over the root of a head's size.
	pub scale: Option<f32>,
	/// If above 0, the bound that `tanh` keeps scores within.
	pub softcap: f32,
	/// The softmax is always taken in `f32`.
	pub softmax_precision: AttentionSoftmaxPrecision,
	/// The step that `scores` shows.
	pub qk_matmul_output_mode: AttentionQkMatmulOutputMode,
}
impl<T> Default for AttentionOptions<T> {
	fn default() -> Self {
		Self {
			mask: None,
			past_key: None,
			past_value: None,
			lengths: None,
			is_causal: false,
			q_num_heads: 0,
			kv_num_heads: 0,
			scale: None,
			softcap: 0.0 as f32,
			softmax_precision: AttentionSoftmaxPrecision::F32,
			qk_matmul_output_mode: AttentionQkMatmulOutputMode::Plain,
		}
	}
}
/// The definition of `onnx.Attention`, for graphs and registries.
pub static ATTENTION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input query: T [B, ..Asking, S, QueryWidth]\ninput key: T [B, ..Heads, New, KeyWidth]\ninput value: T [B, ..Heads, New, ValueWidth]\noptional input mask: M [..Mask, Covered]\noptional input past_key: T [B, H, Past, D]\noptional input past_value: T [B, H, Past, E]\noptional input lengths: i64 [B]\noutput output: T [B, ..Asking, S, side_by_side(H * G) * E]\noutput present_key: T [B, H, L, D]\noutput present_value: T [B, H, L, E]\noutput scores: T [B, H * G, S, L]\nattribute is_causal: bool (false)\nattribute q_num_heads: u32 (0)\nattribute kv_num_heads: u32 (0)\nattribute scale: f32 (none)\nattribute softcap: f32 (0.0)\nattribute softmax_precision: f32, f16, f64 or bf16 (f32)\nattribute qk_matmul_output_mode: plain, masked, capped or softmax (plain)\ntype T: f32, f16 or bf16\ntype M: f32, f16, bf16 or bool",
		"if given(past_key) {\n    present_key[b, h, p + 0, d] = past_key[b, h, p, d];\n    present_value[b, h, p + 0, e] = past_value[b, h, p, e];\n}\npresent_key[b, h, P + n, d] = key[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, d, D)];\npresent_value[b, h, P + n, e] = value[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, e, E)];\n\nlet head = h * G + g;\nlet factor = if given(scale) { scale } else { rsqrt(D as f32) };\nlet product = sum(|c| query[b, lib::head_at(Asking, head), s, lib::channel_at(Asking, head, c, D)] as f32 * present_key[b, h, t, c] as f32) * factor;\nlet marked = mask[[b, head, s][masked_axes] % Mask, min(t, Covered - 1)];\nlet biased = if given(mask) && M != bool { product + marked as f32 } else { product };\nlet is_seen = (!is_causal || t <= P + s) && (!given(lengths) || t < lengths[b])\n    && (!given(mask) || (Covered == L || t < Covered) && (M != bool || marked as i32 != 0));\nlet seen = |score| if is_seen { score } else { f32::NEG_INFINITY };\nscore[b, h, g, s, t] = seen(if softcap > 0 && biased == f32::NEG_INFINITY { biased } else { lib::soft_capped(biased, softcap) });\nshare[b, h, g, s, t] = lib::attention_share(score[b, h, g, s, t], |u| score[b, h, g, s, u], |top| -0.0);\noutput[b, lib::head_at(Asking, head), s, lib::channel_at(Asking, head, e, E)] = sum(|u| share[b, h, g, s, u] * present_value[b, h, u, e] as f32) as T;\n\nlet mode = qk_matmul_output_mode;\nscores[b, head, s, t] = (if mode == softmax { share[b, h, g, s, t] } else if mode == capped { score[b, h, g, s, t] }\n    else if mode == masked { seen(biased) } else { product }) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const query: usize = 0;
		pub const key: usize = 1;
		pub const value: usize = 2;
		pub const mask: usize = 3;
		pub const past_key: usize = 4;
		pub const past_value: usize = 5;
		pub const lengths: usize = 6;
		pub const output: usize = 7;
		pub const present_key: usize = 8;
		pub const present_value: usize = 9;
		pub const scores: usize = 10;
		pub const score: usize = 11;
		pub const share: usize = 12;
	}
	mod types {
		pub const T: usize = 0;
		pub const M: usize = 1;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const QueryWidth: usize = 2;
		pub const New: usize = 3;
		pub const KeyWidth: usize = 4;
		pub const ValueWidth: usize = 5;
		pub const Covered: usize = 6;
		pub const H: usize = 7;
		pub const Past: usize = 8;
		pub const D: usize = 9;
		pub const E: usize = 10;
		pub const L: usize = 11;
		pub const G: usize = 12;
		pub const P: usize = 13;
	}
	v.fixed_type(rt::rule(1), tensors::lengths);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.allowed_type(rt::rule(4), types::M);
	v.infer_types();
	/// Rule 5: query, key, value, mask, past_key, past_value, lengths, output, present_key, present_value and scores must be \[B,..Asking,S,QueryWidth\], \[B,..Heads,New,KeyWidth\], \[B,..Heads,New,ValueWidth\], \[..Mask,Covered\], \[B,H,Past,D\], \[B,H,Past,E\], \[B\], \[B,..Asking,S,side_by_side(H \* G) \* E\], \[B,H,L,D\], \[B,H,L,E\], \[B,H \* G,S,L\]
	v.shapes(rt::rule(5));
	/// Rule 6: query, key and value must all have three axes, or four
	v.check(
		rt::rule(6),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[v.measure(Measure::Rank, Some(tensors::query)), Known::int(4)], Bool),
				Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::key)), v.measure(Measure::Rank, Some(tensors::query))], Bool),
			],
			Bool,
		),
	);
	/// Rule 7: H must be \[Heads, kv_num_heads\]\[0\]
	v.derive(rt::rule(7), v.of_lists(14));
	/// Rule 8: G must follow from past_key, q_num_heads and query
	v.derive(rt::rule(8), Known::exact(DivFloor, &[v.of_lists(4), Known::exact(Max, &[v.size(sizes::H), Known::int(1)])]));
	/// Rule 9: the number of heads of query must be a positive multiple of that of key
	v.check(
		rt::rule(9),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[Known::typed(Le, &[Known::int(1), v.size(sizes::H)], Bool), Known::typed(Le, &[Known::int(1), v.size(sizes::G)], Bool)],
					Bool,
				),
				Known::typed(Eq, &[Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::G)]), v.of_lists(4)], Bool),
			],
			Bool,
		),
	);
	/// Rule 10: E of past_value must follow from key, past_key and value
	v.derive(
		rt::rule(10),
		Known::exact(
			DivFloor,
			&[
				v.size(sizes::ValueWidth),
				Known::exact(
					Select,
					&[Known::typed(Eq, &[v.of_lists(20), Known::int(0)], Bool), Known::exact(Max, &[v.size(sizes::H), Known::int(1)]), Known::int(1)],
				),
			],
		),
	);
	/// Rule 11: D of past_key must follow from key and past_key
	v.derive(
		rt::rule(11),
		Known::exact(
			DivFloor,
			&[
				v.size(sizes::KeyWidth),
				Known::exact(
					Select,
					&[Known::typed(Eq, &[v.of_lists(20), Known::int(0)], Bool), Known::exact(Max, &[v.size(sizes::H), Known::int(1)]), Known::int(1)],
				),
			],
		),
	);
	/// Rule 12: operands must hold whole heads, as wide in key as in query
	let term21 = Known::typed(Eq, &[v.of_lists(20), Known::int(0)], Bool);
	let term22 = Known::exact(Select, &[term21, Known::exact(Max, &[v.size(sizes::H), Known::int(1)]), Known::int(1)]);
	v.check(
		rt::rule(12),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(
							Eq,
							&[
								v.size(sizes::QueryWidth),
								Known::exact(
									Mul,
									&[
										Known::exact(
											Select,
											&[
												term21,
												Known::exact(Max, &[Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::G)]), Known::int(1)]),
												Known::int(1),
											],
										),
										v.size(sizes::D),
									],
								),
							],
							Bool,
						),
						Known::typed(Eq, &[v.size(sizes::KeyWidth), Known::exact(Mul, &[term22, v.size(sizes::D)])], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[v.size(sizes::ValueWidth), Known::exact(Mul, &[term22, v.size(sizes::E)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 13: past_key and past_value must be given together
	v.check(rt::rule(13), Known::typed(Eq, &[v.has(tensors::past_key), v.has(tensors::past_value)], Bool));
	/// Rule 14: P must be if given(past_key) { Past } else { 0 }
	v.derive(rt::rule(14), Known::exact(Select, &[v.has(tensors::past_key), v.size(sizes::Past), Known::int(0)]));
	/// Rule 15: L must be P + New
	v.derive(rt::rule(15), Known::exact(Add, &[v.size(sizes::P), v.size(sizes::New)]));
	/// Rule 16: mask must broadcast to the scores, but for a last axis that may be shorter
	v.check(
		rt::rule(16),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::mask)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(And, &[Known::typed(Le, &[v.of_lists(6), Known::int(3)], Bool), v.of_lists(209)], Bool),
						Known::typed(Le, &[v.size(sizes::Covered), v.size(sizes::L)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 17: the size written `side_by_side(H*G)*E` must have that value
	v.derive(
		rt::rule(17),
		Known::exact(
			Mul,
			&[
				Known::exact(
					Select,
					&[
						Known::typed(Eq, &[v.of_lists(20), Known::int(0)], Bool),
						Known::exact(Max, &[Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::G)]), Known::int(1)]),
						Known::int(1),
					],
				),
				v.size(sizes::E),
			],
		),
	);
	/// Rule 18: the size written `H*G` must have that value
	v.derive(rt::rule(18), Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::G)]));
}
/// From attention.yaml, line 69: `let is_seen = (!is_causal || t <= P + s) && (!given(lengths) || t < lengths[b])`
struct IsSeenKernel_<M>(::core::marker::PhantomData<M>);
impl<M: rt::Lane> rt::Body for IsSeenKernel_<M> {
	type Args = (M, bool, bool, bool, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((marked, condition, condition_2, condition_3, condition_4): Self::Args,) -> bool {
		rt::Bits::and(
			condition_2,
			rt::Bits::or(
				condition_3,
				rt::Bits::and(condition_4, rt::Bits::or(condition, rt::Lane::ne(rt::Lane::cast::<i32>(marked), <i32 as rt::Lane>::from_i64(0)))),
			),
		)
	}
}
/// From attention.yaml, line 72: `score[b, h, g, s, t] = seen(if softcap > 0 && biased == f32::NEG_INFINITY { biased } else { lib::soft_capped(biased, sof`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Tanh);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::tanh::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((biased, softcap): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::mul(
			softcap,
			{
				argument_ = rt::Number::div(biased, softcap);
				result_
			},
		);
		(argument_, output_)
	}
}
/// From attention.yaml, line 71: `let seen = |score| if is_seen { score } else { f32::NEG_INFINITY };`
struct ScoreKernel_;
impl rt::Body for ScoreKernel_ {
	type Args = (f32, bool, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((biased, is_seen, condition, choice): Self::Args) -> f32 {
		rt::Lane::select(
			is_seen,
			rt::Lane::select(rt::Bits::and(condition, rt::Lane::eq(biased, <f32 as rt::Lane>::from_f64(-f64::INFINITY))), biased, choice),
			<f32 as rt::Lane>::from_f64(-f64::INFINITY),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "is_seen",
		root: 130,
		args: &[100, 103, 119, 120, 123],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<IsSeenKernel_<bool>, 10>(&[Bool]), rt::Instance::of::<IsSeenKernel_<f32>, 10>(&[F32])]),
	},
	rt::Microkernel { name: "product", root: 139, args: &[107, 131], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 2>(&[])]) },
	rt::Microkernel {
		name: "score",
		root: 142,
		args: &[107, 130, 133, 140],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ScoreKernel_, 4>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Attention",
	since: 23,
	summary: "Gives each query a mean of values, weighed by the softmax of its products with their keys.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("is_causal", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("q_num_heads", AttributeType::Number(U32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("kv_num_heads", AttributeType::Number(U32), 2)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("scale", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("softcap", AttributeType::Number(F32), 4)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("softmax_precision", AttributeType::Enum(&[("f32", 1), ("f16", 10), ("f64", 11), ("bf16", 16)]), 5)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("qk_matmul_output_mode", AttributeType::Enum(&[("plain", 0), ("masked", 1), ("capped", 2), ("softmax", 3)]), 6)
		},
	],
	tensors: &[
		Tensor::new("query", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("key", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(3), Dim::Size(4)])),
		Tensor::new("value", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(3), Dim::Size(5)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("mask", Input, Var(1), Shape::Dims(&[Dim::Run(2, None), Dim::Size(6)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past_key", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(7), Dim::Size(8), Dim::Size(9)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past_value", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(7), Dim::Size(8), Dim::Size(10)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("lengths", Input, Fixed(I64), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Size(14)])),
		Tensor::new("present_key", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(7), Dim::Size(11), Dim::Size(9)])),
		Tensor::new("present_value", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(7), Dim::Size(11), Dim::Size(10)])),
		Tensor::new("scores", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(15), Dim::Size(1), Dim::Size(11)])),
		Tensor::new("score", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(7), Dim::Size(12), Dim::Size(1), Dim::Size(11)])),
		Tensor::new("share", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(7), Dim::Size(12), Dim::Size(1), Dim::Size(11)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "M", allowed: &[F32, F16, BF16, Bool] }],
	sizes: &["B", "S", "QueryWidth", "New", "KeyWidth", "ValueWidth", "Covered", "H", "Past", "D", "E", "L", "G", "P", "side_by_side(H*G)*E", "H*G"],
	runs: &["Asking", "Heads", "Mask"],
	rules: &[
		Rule(FixedType(6), "lengths must be i64"),
		Rule(AllowedType(0), "query, key, value, past_key, past_value, output, present_key, present_value and scores must be f32, f16 or bf16"),
		Rule(SameType(0), "query, key, value, past_key, past_value, output, present_key, present_value and scores must have the same element type"),
		Rule(AllowedType(1), "mask must be f32, f16, bf16 or bool"),
		Rule(
			Shapes,
			"query, key, value, mask, past_key, past_value, lengths, output, present_key, present_value and scores must be [B,..Asking,S,QueryWidth], [B,..Heads,New,KeyWidth], [B,..Heads,New,ValueWidth], [..Mask,Covered], [B,H,Past,D], [B,H,Past,E], [B], [B,..Asking,S,side_by_side(H * G) * E], [B,H,L,D], [B,H,L,E], [B,H * G,S,L]",
		),
		Rule(Where(187), "query, key and value must all have three axes, or four"),
		Rule(Derive(7, 14), "H must be [Heads, kv_num_heads][0]"),
		Rule(Derive(12, 18), "G must follow from past_key, q_num_heads and query"),
		Rule(Where(192), "the number of heads of query must be a positive multiple of that of key"),
		Rule(Derive(10, 25), "E of past_value must follow from key, past_key and value"),
		Rule(Derive(9, 23), "D of past_key must follow from key and past_key"),
		Rule(Where(200), "operands must hold whole heads, as wide in key as in query"),
		Rule(Where(202), "past_key and past_value must be given together"),
		Rule(Derive(13, 28), "P must be if given(past_key) { Past } else { 0 }"),
		Rule(Derive(11, 31), "L must be P + New"),
		Rule(Where(213), "mask must broadcast to the scores, but for a last axis that may be shorter"),
		Rule(Derive(14, 37), "the size written `side_by_side(H*G)*E` must have that value"),
		Rule(Derive(15, 33), "the size written `H*G` must have that value"),
	],
	indices: &[
		Index("b", Range::Below(39)),
		Index("h", Range::Below(15)),
		Index("p", Range::Below(27)),
		Index("d", Range::Below(45)),
		Index("e", Range::Below(36)),
		Index("n", Range::Below(30)),
		Index("g", Range::Below(32)),
		Index("c", Range::Below(45)),
		Index("s", Range::Below(78)),
		Index("t", Range::Below(43)),
		Index("key", Range::Below(43)),
		Index("key", Range::Below(43)),
		Index("u", Range::Below(43)),
	],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(1), Exact),
		Join.of(&[0, 1], Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[2, 3], Exact),
		Node(Expr::Run(2), Exact),
		Length.of(&[5], Exact),
		Node(Literal(Int(3)), Exact),
		Sub.of(&[7, 6], Exact),
		Axes.of(&[6], Exact),
		Add.of(&[8, 9], Exact),
		Node(Expr::Run(1), Exact),
		Node(Expr::Attribute(2), Exact),
		Join.of(&[11, 12], Exact),
		Pick.of(&[13, 3], Exact),
		Node(Size(7), Exact),
		Node(Literal(Int(1)), Exact),
		Max.of(&[15, 16], Exact),
		DivFloor.of(&[4, 17], Exact),
		Node(Size(4), Exact),
		Length.of(&[11], Exact),
		Eq.of(&[20, 3], Fixed(Bool)),
		Select.of(&[21, 17, 16], Exact),
		DivFloor.of(&[19, 22], Exact),
		Node(Size(5), Exact),
		DivFloor.of(&[24, 22], Exact),
		Node(Expr::Has(4), Fixed(Bool)),
		Node(Size(8), Exact),
		Select.of(&[26, 27, 3], Exact),
		Node(Size(13), Exact),
		Node(Size(3), Exact),
		Add.of(&[29, 30], Exact),
		Node(Size(12), Exact),
		Mul.of(&[15, 32], Exact),
		Max.of(&[33, 16], Exact),
		Select.of(&[21, 34, 16], Exact),
		Node(Size(10), Exact),
		Mul.of(&[35, 36], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[41, 3], Exact),
		Node(Size(11), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(9), Exact),
		Node(Load(Access::new(4, &[38, 40, 41, 44], 15), None), Var(0)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(5, &[38, 40, 41, 47], 15), None), Var(0)),
		Node(Expr::Index(5), Exact),
		Add.of(&[29, 49], Exact),
		Mul.of(&[3, 11], Exact),
		Add.of(&[51, 40], Exact),
		Mul.of(&[40, 45], Exact),
		Add.of(&[53, 44], Exact),
		Add.of(&[44, 3], Exact),
		Select.of(&[21, 54, 55], Exact),
		Node(Load(Access::new(1, &[38, 52, 49, 56], 13), None), Var(0)),
		Mul.of(&[40, 36], Exact),
		Add.of(&[58, 47], Exact),
		Add.of(&[47, 3], Exact),
		Select.of(&[21, 59, 60], Exact),
		Node(Load(Access::new(2, &[38, 52, 49, 61], 13), None), Var(0)),
		Mul.of(&[40, 32], Exact),
		Node(Expr::Index(6), Exact),
		Add.of(&[63, 64], Exact),
		Node(Expr::FormIs(3, Absent), Fixed(Bool)),
		Not.of(&[66], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Cast.of(&[45], Fixed(F32)),
		Sqrt.of(&[69], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[71, 70], Fixed(F32)),
		Select.of(&[67, 68, 72], Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Mul.of(&[3, 0], Exact),
		Add.of(&[75, 65], Exact),
		Node(Expr::Index(8), Exact),
		Node(Size(1), Exact),
		Length.of(&[0], Exact),
		Eq.of(&[79, 3], Fixed(Bool)),
		Mul.of(&[65, 45], Exact),
		Add.of(&[81, 74], Exact),
		Add.of(&[74, 3], Exact),
		Select.of(&[80, 82, 83], Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[38, 76, 77, 84], 13), None), Var(0)),
		Cast.of(&[86], Fixed(F32)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(8, &[38, 40, 88, 74], 15), None), Var(0)),
		Cast.of(&[89], Fixed(F32)),
		Mul.of(&[87, 90], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 91), Fixed(F32)),
		Mul.of(&[92, 73], Fixed(F32)),
		Join.of(&[38, 65, 77], Exact),
		Pick.of(&[94, 10], Exact),
		RemFloor.of(&[95, 5], Exact),
		Node(Size(6), Exact),
		Sub.of(&[97, 16], Exact),
		Min.of(&[88, 98], Exact),
		Node(Load(Access::new(3, &[96, 99], 2), None), Var(1)),
		Node(Expr::Has(3), Fixed(Bool)),
		Node(TypeIs(1, &[Bool]), Fixed(Bool)),
		Not.of(&[102], Fixed(Bool)),
		And.of(&[101, 103], Fixed(Bool)),
		Cast.of(&[100], Fixed(F32)),
		Add.of(&[93, 105], Fixed(F32)),
		Select.of(&[104, 106, 93], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Not.of(&[108], Fixed(Bool)),
		Add.of(&[29, 77], Exact),
		Le.of(&[88, 110], Fixed(Bool)),
		Or.of(&[109, 111], Fixed(Bool)),
		Node(Expr::Has(6), Fixed(Bool)),
		Not.of(&[113], Fixed(Bool)),
		Node(Load(Access::new(6, &[38], 1), None), Fixed(I64)),
		Cast.of(&[115], Exact),
		Lt.of(&[88, 116], Fixed(Bool)),
		Or.of(&[114, 117], Fixed(Bool)),
		And.of(&[112, 118], Fixed(Bool)),
		Not.of(&[101], Fixed(Bool)),
		Eq.of(&[97, 43], Fixed(Bool)),
		Lt.of(&[88, 97], Fixed(Bool)),
		Or.of(&[121, 122], Fixed(Bool)),
		Cast.of(&[100], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Ne.of(&[124, 125], Fixed(Bool)),
		Or.of(&[103, 126], Fixed(Bool)),
		And.of(&[123, 127], Fixed(Bool)),
		Or.of(&[120, 128], Fixed(Bool)),
		And.of(&[119, 129], Fixed(Bool)),
		Node(Expr::Attribute(4), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[132, 131], Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Fixed(F32)),
		Eq.of(&[107, 134], Fixed(Bool)),
		And.of(&[133, 135], Fixed(Bool)),
		Div.of(&[107, 131], Fixed(F32)),
		Tanh.of(&[137], Fixed(F32)),
		Mul.of(&[131, 138], Fixed(F32)),
		Select.of(&[133, 139, 107], Fixed(F32)),
		Select.of(&[136, 107, 140], Fixed(F32)),
		Select.of(&[130, 141, 134], Fixed(F32)),
		Node(Load(Access::new(11, &[38, 40, 64, 77, 88], 31), None), Fixed(F32)),
		Node(Expr::Index(10), Exact),
		Node(Load(Access::new(11, &[38, 40, 64, 77, 144], 31), None), Fixed(F32)),
		Node(Reduce(Reduction::Max, &[10], 145), Fixed(F32)),
		Node(Lowest, Fixed(F32)),
		Max.of(&[146, 147], Fixed(F32)),
		Sub.of(&[143, 148], Fixed(F32)),
		Exp.of(&[149], Fixed(F32)),
		Node(Expr::Index(11), Exact),
		Node(Load(Access::new(11, &[38, 40, 64, 77, 151], 31), None), Fixed(F32)),
		Sub.of(&[152, 148], Fixed(F32)),
		Exp.of(&[153], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[11], 154), Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Neg.of(&[156], Fixed(F32)),
		Add.of(&[155, 157], Fixed(F32)),
		Max.of(&[158, 71], Fixed(F32)),
		Div.of(&[150, 159], Fixed(F32)),
		Mul.of(&[65, 36], Exact),
		Add.of(&[161, 47], Exact),
		Select.of(&[80, 162, 60], Exact),
		Node(Expr::Index(12), Exact),
		Node(Load(Access::new(12, &[38, 40, 64, 77, 164], 31), None), Fixed(F32)),
		Node(Load(Access::new(9, &[38, 40, 164, 47], 15), None), Var(0)),
		Cast.of(&[166], Fixed(F32)),
		Mul.of(&[165, 167], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[12], 168), Fixed(F32)),
		Cast.of(&[169], Var(0)),
		Node(Expr::Attribute(6), Exact),
		Eq.of(&[171, 7], Fixed(Bool)),
		Node(Load(Access::new(12, &[38, 40, 64, 77, 88], 31), None), Fixed(F32)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[171, 174], Fixed(Bool)),
		Eq.of(&[171, 16], Fixed(Bool)),
		Select.of(&[130, 107, 134], Fixed(F32)),
		Select.of(&[176, 177, 93], Fixed(F32)),
		Select.of(&[175, 143, 178], Fixed(F32)),
		Select.of(&[172, 173, 179], Fixed(F32)),
		Cast.of(&[180], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(4)), Exact),
		Le.of(&[182, 183], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[185, 182], Fixed(Bool)),
		And.of(&[184, 186], Fixed(Bool)),
		Le.of(&[16, 15], Fixed(Bool)),
		Le.of(&[16, 32], Fixed(Bool)),
		And.of(&[188, 189], Fixed(Bool)),
		Eq.of(&[33, 4], Fixed(Bool)),
		And.of(&[190, 191], Fixed(Bool)),
		Mul.of(&[35, 45], Exact),
		Eq.of(&[85, 193], Fixed(Bool)),
		Mul.of(&[22, 45], Exact),
		Eq.of(&[19, 195], Fixed(Bool)),
		And.of(&[194, 196], Fixed(Bool)),
		Mul.of(&[22, 36], Exact),
		Eq.of(&[24, 198], Fixed(Bool)),
		And.of(&[197, 199], Fixed(Bool)),
		Node(Expr::Has(5), Fixed(Bool)),
		Eq.of(&[26, 201], Fixed(Bool)),
		Le.of(&[6, 7], Fixed(Bool)),
		Eq.of(&[5, 16], Fixed(Bool)),
		Join.of(&[39, 33, 78], Exact),
		Pick.of(&[205, 10], Exact),
		Eq.of(&[5, 206], Fixed(Bool)),
		Or.of(&[204, 207], Fixed(Bool)),
		Fold(Reduction::Min).of(&[208], Fixed(Bool)),
		And.of(&[203, 209], Fixed(Bool)),
		Le.of(&[97, 43], Fixed(Bool)),
		And.of(&[210, 211], Fixed(Bool)),
		Or.of(&[120, 212], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(26),
			..Statement::new(&[0, 1, 2, 3], Action::Store(Access::new(8, &[38, 40, 42, 44], 15), 46, None))
		},
		Statement {
			when: Some(26),
			..Statement::new(&[0, 1, 2, 4], Action::Store(Access::new(9, &[38, 40, 42, 47], 15), 48, None))
		},
		Statement::new(&[0, 1, 5, 3], Action::Store(Access::new(8, &[38, 40, 50, 44], 15), 57, None)),
		Statement::new(&[0, 1, 5, 4], Action::Store(Access::new(9, &[38, 40, 50, 47], 15), 62, None)),
		Statement::new(&[0, 1, 6, 8, 9], Action::Store(Access::new(11, &[38, 40, 64, 77, 88], 31), 142, None)),
		Statement::new(&[0, 1, 6, 8, 9], Action::Store(Access::new(12, &[38, 40, 64, 77, 88], 31), 160, None)),
		Statement::new(&[0, 1, 6, 8, 4], Action::Store(Access::new(7, &[38, 76, 77, 163], 13), 170, None)),
		Statement::new(&[0, 1, 6, 8, 9], Action::Store(Access::new(10, &[38, 65, 77, 88], 15), 181, None)),
	],
	lines: &[
		(42, "attention.yaml:58"),
		(50, "attention.yaml:61"),
		(57, "attention.yaml:61"),
		(62, "attention.yaml:62"),
		(65, "attention.yaml:64"),
		(76, "attention.yaml:66"),
		(86, "attention.yaml:66"),
		(92, "attention.yaml:66"),
		(100, "attention.yaml:67"),
		(146, "attention.yaml:73"),
		(155, "attention.yaml:73"),
		(163, "attention.yaml:74"),
		(169, "attention.yaml:74"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ATTENTION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(1)]),
				(Plain, &[Int(2)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(3)]),
			],
			types: &[
				&[F32, F32],
				&[F32, F16],
				&[F32, BF16],
				&[F32, Bool],
				&[F16, F32],
				&[F16, F16],
				&[F16, BF16],
				&[F16, Bool],
				&[BF16, F32],
				&[BF16, F16],
				&[BF16, BF16],
				&[BF16, Bool],
			],
			tensors: &[
				(0, (&[1, 1, 2], &[Int(0), Int(100)])),
				(1, (&[1, 2, 1], &[Int(2), Int(3)])),
				(2, (&[1, 2, 1], &[Int(20), Int(90)])),
				(4, (&[1, 1, 1, 1], &[Int(1)])),
				(5, (&[1, 1, 1, 1], &[Int(10)])),
				(7, (&[1, 1, 2], &[Int(15), Int(20)])),
				(8, (&[1, 1, 3, 1], &[Int(1), Int(2), Int(3)])),
				(9, (&[1, 1, 3, 1], &[Int(10), Int(20), Int(90)])),
				(10, (&[1, 2, 1, 3], &[Float(0.5), Float(0.5), Int(0), Int(0), Int(1), Int(0)])),
			],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Absent, &[]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32, Bool], &[F16, Bool], &[BF16, Bool]],
			tensors: &[
				(0, (&[1, 1, 2, 1], &[Int(1), Int(2)])),
				(1, (&[1, 1, 2, 1], &[Int(3), Int(4)])),
				(2, (&[1, 1, 2, 1], &[Int(5), Int(6)])),
				(3, (&[2, 1], &[Int(1), Int(0)])),
				(7, (&[1, 1, 2, 1], &[Int(5), Int(0)])),
				(8, (&[1, 1, 2, 1], &[Int(3), Int(4)])),
				(9, (&[1, 1, 2, 1], &[Int(5), Int(6)])),
				(10, (&[1, 1, 2, 2], &[Int(3), Int(4), Int(6), Int(8)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, BF16], &[BF16, Bool], &[BF16, F16], &[BF16, BF16], &[BF16, F32], &[F32, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_bool = random(Cpu, &[F16, Bool]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_bool = random(Cpu, &[F32, Bool]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_bool = random(Vulkan, &[F16, Bool]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_bool = random(Vulkan, &[F32, Bool]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
}
