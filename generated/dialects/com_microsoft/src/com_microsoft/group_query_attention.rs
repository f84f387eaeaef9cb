// Generated from spec/com_microsoft/group_query_attention.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Attends to a cache of keys and values, to which it adds the new tokens' own, with heads that share them in groups.
///
/// A batch's new tokens end at `seqlens_k`, or else start at 0 and are padded. The cache grows to `total_sequence_length` if it is shorter. A past token that is not replaced stays in it. A first prompt, which is the whole sequence, counts its positions on from the first of `position_ids`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `query` | input | T | `[B, S, Width]` | Without `key` and `value`, their heads follow its own. |
/// | `key` | optional input | T | `[B, S, Shared]` |  |
/// | `value` | optional input | T | `[B, S, Shared]` |  |
/// | `past_key` | optional input | T | `[B, H, P, D]` |  |
/// | `past_value` | optional input | T | `[B, H, P, D]` |  |
/// | `seqlens_k` | input | i32 | `[..Lengths]` | The position of each batch's last token. |
/// | `total_sequence_length` | constant input | sizes | `[1]` |  |
/// | `cos_cache` | optional input | T | `[Positions, Angles]` |  |
/// | `sin_cache` | optional input | T | `[Positions, Angles]` |  |
/// | `position_ids` | optional input | i64 | `[B, S]` | Rows of the tables; by default, places in the cache. |
/// | `attention_bias` | optional input | T | `[BiasB, BiasH, S, BiasL]` |  |
/// | `head_sink` | optional input | T | `[num_heads]` | The score of one more key that has no value. |
/// | `output` | output | T | `[B, S, num_heads * D]` |  |
/// | `present_key` | output | T | `[B, H, L, D]` |  |
/// | `present_value` | output | T | `[B, H, L, D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `num_heads` | u32 | required |  |
/// | `kv_num_heads` | u32 | required |  |
/// | `scale` | f32 | 0.0 | The factor of the scores. If 0, one over the root of a head's size. |
/// | `softcap` | f32 | 0.0 | If above 0, the bound that `tanh` keeps scores within. |
/// | `causal` | bool | true |  |
/// | `local_window_size` | i32 | -1 | If not -1, how many keys a token sees, with its own. |
/// | `do_rotary` | bool | false |  |
/// | `rotary_interleaved` | bool | false |  |
/// | `smooth_softmax` | i32 | -1 | If 1, `head_sink` is 0 by default. |
/// | `qk_output` | u32 | 0 |  |
/// | `sliding_window_cache` | u32 | 0 |  |
/// | `k_quant_type` | NONE, PER_TENSOR or PER_CHANNEL | NONE |  |
/// | `v_quant_type` | NONE, PER_TENSOR or PER_CHANNEL | NONE |  |
/// | `kv_cache_bit_width` | u32 | 0 | It is only for a quantised cache. |
/// | `qk_norm_epsilon` | f32 | 1e-6 | It is only for normalised heads, which are not implemented. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - seqlens_k has `last`, which is outside the sequence
pub fn group_query_attention<'a>(
	query: impl Into<rt::TensorView<'a>>,
	seqlens_k: impl Into<rt::TensorView<'a>>,
	total_sequence_length: &[i64],
	num_heads: u32,
	kv_num_heads: u32,
	options: GroupQueryAttentionOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&GROUP_QUERY_ATTENTION,
			&[
				Some(query.into()),
				options.key,
				options.value,
				options.past_key,
				options.past_value,
				Some(seqlens_k.into()),
				Some(total_sequence_length.into()),
				options.cos_cache,
				options.sin_cache,
				options.position_ids,
				options.attention_bias,
				options.head_sink,
			],
			&[],
			&[
				Some(num_heads.into()),
				Some(kv_num_heads.into()),
				Some(options.scale.into()),
				Some(options.softcap.into()),
				Some(options.causal.into()),
				Some(options.local_window_size.into()),
				Some(options.do_rotary.into()),
				Some(options.rotary_interleaved.into()),
				Some(options.smooth_softmax.into()),
				Some(options.qk_output.into()),
				Some(options.sliding_window_cache.into()),
				Some(options.k_quant_type.into()),
				Some(options.v_quant_type.into()),
				Some(options.kv_cache_bit_width.into()),
				Some(options.qk_norm_epsilon.into()),
			],
			&[None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, present_key, present_value]| (output, present_key, present_value))
}
/// As [`group_query_attention()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn group_query_attention_into<'a>(
	query: impl Into<rt::TensorView<'a>>,
	seqlens_k: impl Into<rt::TensorView<'a>>,
	total_sequence_length: &[i64],
	num_heads: u32,
	kv_num_heads: u32,
	options: GroupQueryAttentionOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	present_key: impl Into<rt::TensorViewMut<'a>>,
	present_value: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GROUP_QUERY_ATTENTION,
		&[
			Some(query.into()),
			options.key,
			options.value,
			options.past_key,
			options.past_value,
			Some(seqlens_k.into()),
			Some(total_sequence_length.into()),
			options.cos_cache,
			options.sin_cache,
			options.position_ids,
			options.attention_bias,
			options.head_sink,
		],
		&[],
		&[
			Some(num_heads.into()),
			Some(kv_num_heads.into()),
			Some(options.scale.into()),
			Some(options.softcap.into()),
			Some(options.causal.into()),
			Some(options.local_window_size.into()),
			Some(options.do_rotary.into()),
			Some(options.rotary_interleaved.into()),
			Some(options.smooth_softmax.into()),
			Some(options.qk_output.into()),
			Some(options.sliding_window_cache.into()),
			Some(options.k_quant_type.into()),
			Some(options.v_quant_type.into()),
			Some(options.kv_cache_bit_width.into()),
			Some(options.qk_norm_epsilon.into()),
		],
		&mut [output.into(), present_key.into(), present_value.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Attends to a cache of keys and values, to which it adds the new tokens' own, with heads that share them in groups. See [`group_query_attention()`].
	pub fn group_query_attention(
		&mut self,
		query: rt::Value,
		seqlens_k: rt::Value,
		total_sequence_length: &[i64],
		num_heads: u32,
		kv_num_heads: u32,
		options: GroupQueryAttentionOptions,
	) -> rt::Result<(rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&GROUP_QUERY_ATTENTION,
				&[
					Some(query),
					options.key,
					options.value,
					options.past_key,
					options.past_value,
					Some(seqlens_k),
					Some(self.sizes_(&total_sequence_length[..])?),
					options.cos_cache,
					options.sin_cache,
					options.position_ids,
					options.attention_bias,
					options.head_sink,
				],
				&[],
				&[
					Some(num_heads.into()),
					Some(kv_num_heads.into()),
					Some(options.scale.into()),
					Some(options.softcap.into()),
					Some(options.causal.into()),
					Some(options.local_window_size.into()),
					Some(options.do_rotary.into()),
					Some(options.rotary_interleaved.into()),
					Some(options.smooth_softmax.into()),
					Some(options.qk_output.into()),
					Some(options.sliding_window_cache.into()),
					Some(options.k_quant_type.into()),
					Some(options.v_quant_type.into()),
					Some(options.kv_cache_bit_width.into()),
					Some(options.qk_norm_epsilon.into()),
				],
				&[None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, present_key, present_value]| (output, present_key, present_value))
	}
}
/// What `com_microsoft.GroupQueryAttention` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupQueryAttentionOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub key: Option<T>,
	/// Without it, every element is 0.
	pub value: Option<T>,
	/// Without it, every element is 0.
	pub past_key: Option<T>,
	/// Without it, every element is 0.
	pub past_value: Option<T>,
	/// Without it, every element is 0.
	pub cos_cache: Option<T>,
	/// Without it, every element is 0.
	pub sin_cache: Option<T>,
	/// Rows of the tables; by default, places in the cache. Without it, every element is 0.
	pub position_ids: Option<T>,
	/// Without it, every element is 0.
	pub attention_bias: Option<T>,
	/// The score of one more key that has no value. Without it, every element is 0.
	pub head_sink: Option<T>,
	/// The factor of the scores. If 0, one over the root of a head's size.
	pub scale: f32,
	/// If above 0, the bound that `tanh` keeps scores within.
	pub softcap: f32,
	/// The attribute `causal`.
	pub causal: bool,
	/// If not -1, how many keys a token sees, with its own.
	pub local_window_size: i32,
	/// The attribute `do_rotary`.
	pub do_rotary: bool,
	/// The attribute `rotary_interleaved`.
	pub rotary_interleaved: bool,
	/// If 1, `head_sink` is 0 by default.
	pub smooth_softmax: i32,
	/// The attribute `qk_output`.
	pub qk_output: u32,
	/// The attribute `sliding_window_cache`.
	pub sliding_window_cache: u32,
	/// The attribute `k_quant_type`.
	pub k_quant_type: super::CacheScaling,
	/// The attribute `v_quant_type`.
	pub v_quant_type: super::CacheScaling,
	/// It is only for a quantised cache.
	pub kv_cache_bit_width: u32,
	/// It is only for normalised heads, which are not implemented.
	pub qk_norm_epsilon: f32,
}
impl<T> Default for GroupQueryAttentionOptions<T> {
	fn default() -> Self {
		Self {
			key: None,
			value: None,
			past_key: None,
			past_value: None,
			cos_cache: None,
			sin_cache: None,
			position_ids: None,
			attention_bias: None,
			head_sink: None,
			scale: 0.0 as f32,
			softcap: 0.0 as f32,
			causal: true,
			local_window_size: -1,
			do_rotary: false,
			rotary_interleaved: false,
			smooth_softmax: -1,
			qk_output: 0,
			sliding_window_cache: 0,
			k_quant_type: super::CacheScaling::None,
			v_quant_type: super::CacheScaling::None,
			kv_cache_bit_width: 0,
			qk_norm_epsilon: 9.999999974752427e-7 as f32,
		}
	}
}
/// The definition of `com_microsoft.GroupQueryAttention`, for graphs and registries.
pub static GROUP_QUERY_ATTENTION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input query: T [B, S, Width]\noptional input key: T [B, S, Shared]\noptional input value: T [B, S, Shared]\noptional input past_key: T [B, H, P, D]\noptional input past_value: T [B, H, P, D]\ninput seqlens_k: i32 [..Lengths]\nconstant input total_sequence_length: sizes [1]\noptional input cos_cache: T [Positions, Angles]\noptional input sin_cache: T [Positions, Angles]\noptional input position_ids: i64 [B, S]\noptional input attention_bias: T [BiasB, BiasH, S, BiasL]\noptional input head_sink: T [num_heads]\noutput output: T [B, S, num_heads * D]\noutput present_key: T [B, H, L, D]\noutput present_value: T [B, H, L, D]\nattribute num_heads: u32 (required)\nattribute kv_num_heads: u32 (required)\nattribute scale: f32 (0.0)\nattribute softcap: f32 (0.0)\nattribute causal: bool (true)\nattribute local_window_size: i32 (-1)\nattribute do_rotary: bool (false)\nattribute rotary_interleaved: bool (false)\nattribute smooth_softmax: i32 (-1)\nattribute qk_output: u32 (0)\nattribute sliding_window_cache: u32 (0)\nattribute k_quant_type: NONE, PER_TENSOR or PER_CHANNEL (NONE)\nattribute v_quant_type: NONE, PER_TENSOR or PER_CHANNEL (NONE)\nattribute kv_cache_bit_width: u32 (0)\nattribute qk_norm_epsilon: f32 (1e-6)\ntype T: f32, f16 or bf16",
		"let (b, h, g, s) = (position(B), position(H), position(G), position(S));\nlet last = flat(seqlens_k, b);\nrequire!(0 <= last && last < total, \"seqlens_k has {last}, which is outside the sequence\");\nlet at = |s| clamp(last + 1 - S, 0, L - S) + s;\nlet asked = |d| query[b, s, (h * G + g) * D + d];\nlet new_key = |d| if given(key) { key[b, s, h * D + d] } else { query[b, s, (num_heads + h) * D + d] };\nlet new_value = |d| if given(key) { value[b, s, h * D + d] } else { query[b, s, (num_heads + H + h) * D + d] };\n\nif given(past_key) {\n    present_key[b, h, p + 0, d] = past_key[b, h, p, d];\n    present_value[b, h, p + 0, d] = past_value[b, h, p, d];\n}\nif do_rotary {\n    let row = if !given(position_ids) { at(s) } else if S == total { flat(position_ids, 0) + s } else { position_ids[b, s] };\n    let (side, pairing, angle) = (position(2), (pairs, rotary_interleaved), (cos_cache[row, j], sin_cache[row, j]));\n    turned[b, h, g, s, lib::paired(side, j, pairing)] = lib::rotated(asked, side, j, pairing, angle);\n    present_key[b, h, at(s), lib::paired(side, j, pairing)] = lib::rotated(new_key, side, j, pairing, angle) as T;\n}\nlet rest = 2 * pairs + position(D - 2 * pairs);\nturned[b, h, g, s, rest] = asked(rest) as f32;\npresent_key[b, h, at(s), rest] = new_key(rest);\npresent_value[b, h, at(s), d] = new_value(d);\n\nlet end = if causal { min(at(s), last) } else { min(last, L - 1) };\nlet product = sum(|e| turned[b, h, g, s, e] * present_key[b, h, t, e] as f32) * (if scale == 0 { rsqrt(D as f32) } else { scale });\nlet bias = if given(attention_bias) { attention_bias[b % BiasB, (h * G + g) % BiasH, s, min(t, BiasL - 1)] as f32 } else { -0.0 };\nlet is_seen = t <= end && (local_window_size == -1 || t > end - local_window_size);\nscore[b, h, g, s, t] = if is_seen { lib::soft_capped(product, softcap) + bias } else { f32::NEG_INFINITY };\nlet sunk = |top| if given(head_sink) { exp(head_sink[h * G + g] as f32 - top) } else if smooth_softmax == 1 { exp(-top) } else { -0.0 };\nshare[b, h, g, s, t] = lib::attention_share(score[b, h, g, s, t], |u| score[b, h, g, s, u], sunk);\noutput[b, s, (h * G + g) * D + d] = sum(|u| share[b, h, g, s, u] * present_value[b, h, u, d] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const query: usize = 0;
		pub const key: usize = 1;
		pub const value: usize = 2;
		pub const past_key: usize = 3;
		pub const past_value: usize = 4;
		pub const seqlens_k: usize = 5;
		pub const total_sequence_length: usize = 6;
		pub const cos_cache: usize = 7;
		pub const sin_cache: usize = 8;
		pub const position_ids: usize = 9;
		pub const attention_bias: usize = 10;
		pub const head_sink: usize = 11;
		pub const output: usize = 12;
		pub const present_key: usize = 13;
		pub const present_value: usize = 14;
		pub const turned: usize = 15;
		pub const score: usize = 16;
		pub const share: usize = 17;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const num_heads: usize = 0;
		pub const kv_num_heads: usize = 1;
		pub const scale: usize = 2;
		pub const softcap: usize = 3;
		pub const causal: usize = 4;
		pub const local_window_size: usize = 5;
		pub const do_rotary: usize = 6;
		pub const rotary_interleaved: usize = 7;
		pub const smooth_softmax: usize = 8;
		pub const qk_output: usize = 9;
		pub const sliding_window_cache: usize = 10;
		pub const k_quant_type: usize = 11;
		pub const v_quant_type: usize = 12;
		pub const kv_cache_bit_width: usize = 13;
		pub const qk_norm_epsilon: usize = 14;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const Width: usize = 2;
		pub const Shared: usize = 3;
		pub const H: usize = 4;
		pub const P: usize = 5;
		pub const D: usize = 6;
		pub const Positions: usize = 7;
		pub const Angles: usize = 8;
		pub const BiasB: usize = 9;
		pub const BiasH: usize = 10;
		pub const BiasL: usize = 11;
		pub const L: usize = 12;
		pub const G: usize = 13;
		pub const num_heads: usize = 14;
	}
	v.fixed_type(rt::rule(1), tensors::seqlens_k);
	v.fixed_type(rt::rule(2), tensors::total_sequence_length);
	v.fixed_type(rt::rule(3), tensors::position_ids);
	v.allowed_type(rt::rule(4), types::T);
	v.same_type(rt::rule(5), types::T);
	v.infer_types();
	/// Rule 6: query, key, value, past_key, past_value, seqlens_k, total_sequence_length, cos_cache, sin_cache, position_ids, attention_bias, head_sink, output, present_key and present_value must be \[B,S,Width\], \[B,S,Shared\], \[B,S,Shared\], \[B,H,P,D\], \[B,H,P,D\], \[..Lengths\], \[1\], \[Positions,Angles\], \[Positions,Angles\], \[B,S\], \[BiasB,BiasH,S,BiasL\], \[num_heads\], \[B,S,num_heads \* D\], \[B,H,L,D\], \[B,H,L,D\]
	v.shapes(rt::rule(6));
	/// Rule 7: the length of total_sequence_length must be 1
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(222), Known::int(1)], Bool));
	/// Rule 8: `qk_output == 0` must hold
	v.check(rt::rule(8), Known::typed(Eq, &[v.attribute(attributes::qk_output), Known::int(0)], Bool));
	/// Rule 9: `k_quant_type == NONE && v_quant_type == NONE` must hold
	v.check(
		rt::rule(9),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[v.attribute(attributes::k_quant_type), Known::int(0)], Bool),
				Known::typed(Eq, &[v.attribute(attributes::v_quant_type), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 10: `sliding_window_cache == 0` must hold
	v.check(rt::rule(10), Known::typed(Eq, &[v.attribute(attributes::sliding_window_cache), Known::int(0)], Bool));
	/// Rule 11: num_heads must be a multiple of kv_num_heads
	v.check(
		rt::rule(11),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(Le, &[Known::int(1), v.attribute(attributes::kv_num_heads)], Bool),
						Known::typed(Le, &[Known::int(1), v.attribute(attributes::num_heads)], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.attribute(attributes::num_heads), v.attribute(attributes::kv_num_heads)]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 12: keys and values must be given together
	v.check(
		rt::rule(12),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[v.has(tensors::key), v.has(tensors::value)], Bool),
				Known::typed(Eq, &[v.has(tensors::past_key), v.has(tensors::past_value)], Bool),
			],
			Bool,
		),
	);
	/// Rule 13: D of past_key must follow from kv_num_heads, num_heads and query
	v.derive(
		rt::rule(13),
		Known::exact(
			DivFloor,
			&[
				v.size(sizes::Width),
				Known::exact(
					Select,
					&[
						v.has(tensors::key),
						v.attribute(attributes::num_heads),
						Known::exact(Add, &[v.attribute(attributes::num_heads), Known::exact(Mul, &[Known::int(2), v.attribute(attributes::kv_num_heads)])]),
					],
				),
			],
		),
	);
	/// Rule 14: query must hold whole heads
	v.check(
		rt::rule(14),
		Known::typed(
			Eq,
			&[
				v.size(sizes::Width),
				Known::exact(
					Mul,
					&[
						Known::exact(
							Select,
							&[
								v.has(tensors::key),
								v.attribute(attributes::num_heads),
								Known::exact(
									Add,
									&[v.attribute(attributes::num_heads), Known::exact(Mul, &[Known::int(2), v.attribute(attributes::kv_num_heads)])],
								),
							],
						),
						v.size(sizes::D),
					],
				),
			],
			Bool,
		),
	);
	/// Rule 15: seqlens_k must have an element for each batch
	v.check(rt::rule(15), Known::typed(Eq, &[v.of_lists(247), v.size(sizes::B)], Bool));
	/// Rule 16: total_sequence_length must count the new tokens
	v.check(rt::rule(16), Known::typed(Le, &[v.size(sizes::S), v.of_lists(9)], Bool));
	/// Rule 17: do_rotary needs both tables, with at most an angle for each pair of channels
	v.check(
		rt::rule(17),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.attribute(attributes::do_rotary)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(And, &[v.has(tensors::cos_cache), v.has(tensors::sin_cache)], Bool),
						Known::typed(Le, &[Known::exact(Mul, &[Known::int(2), v.size(sizes::Angles)]), v.size(sizes::D)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 18: local_window_size must be -1 or, if causal, positive
	v.check(
		rt::rule(18),
		Known::typed(
			Or,
			&[
				Known::typed(Eq, &[v.attribute(attributes::local_window_size), Known::exact(Neg, &[Known::int(1)])], Bool),
				Known::typed(
					And,
					&[v.attribute(attributes::causal), Known::typed(Le, &[Known::int(1), v.attribute(attributes::local_window_size)], Bool)],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 19: attention_bias must have every batch or one, every head or one, and every key
	v.check(
		rt::rule(19),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::attention_bias)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(
							And,
							&[
								Known::typed(
									Or,
									&[
										Known::typed(Eq, &[v.size(sizes::BiasB), v.size(sizes::B)], Bool),
										Known::typed(Eq, &[v.size(sizes::BiasB), Known::int(1)], Bool),
									],
									Bool,
								),
								Known::typed(
									Or,
									&[
										Known::typed(Eq, &[v.size(sizes::BiasH), v.attribute(attributes::num_heads)], Bool),
										Known::typed(Eq, &[v.size(sizes::BiasH), Known::int(1)], Bool),
									],
									Bool,
								),
							],
							Bool,
						),
						Known::typed(Le, &[v.of_lists(9), v.size(sizes::BiasL)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 20: H must be kv_num_heads
	v.derive(rt::rule(20), v.attribute(attributes::kv_num_heads));
	/// Rule 21: Shared must be H \* D
	v.derive(rt::rule(21), Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::D)]));
	/// Rule 22: L of present_key must follow from past_key and total_sequence_length
	v.derive(rt::rule(22), Known::exact(Select, &[v.has(tensors::past_key), Known::exact(Max, &[v.size(sizes::P), v.of_lists(9)]), v.of_lists(9)]));
	/// Rule 23: G must be num_heads / kv_num_heads
	v.derive(rt::rule(23), Known::exact(DivFloor, &[v.attribute(attributes::num_heads), v.attribute(attributes::kv_num_heads)]));
	/// Rule 24: the size written `num_heads` must have that value
	v.derive(rt::rule(24), v.attribute(attributes::num_heads));
	/// Rule 25: the size written `num_heads*D` must have that value
	v.derive(rt::rule(25), Known::exact(Mul, &[v.attribute(attributes::num_heads), v.size(sizes::D)]));
}
/// From group_query_attention.yaml, line 91: `turned[b, h, g, s, lib::paired(side, j, pairing)] = lib::rotated(asked, side, j, pairing, angle);`
struct TurnedKernel_;
impl rt::Body for TurnedKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((own, other, cos_cache, product): Self::Args) -> f32 {
		rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(own), cos_cache), rt::Number::mul(rt::Lane::cast::<f32>(other), product))
	}
}
/// From group_query_attention.yaml, line 92: `present_key[b, h, at(s), lib::paired(side, j, pairing)] = lib::rotated(new_key, side, j, pairing, angle) as T;`
struct PresentKeyKernel_;
impl rt::Body for PresentKeyKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((cos_cache, product, own, other): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(own), cos_cache), rt::Number::mul(rt::Lane::cast::<f32>(other), product)),)
	}
}
/// From group_query_attention.yaml, line 102: `let is_seen = t <= end && (local_window_size == -1 || t > end - local_window_size);`
struct IsSeenKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for IsSeenKernel_<Wide_> {
	type Args = (Wide_, Wide_, bool, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((end, t, condition, difference): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(t, end), rt::Bits::or(condition, rt::Lane::lt(difference, t)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "turned",
		root: 95,
		args: &[76, 84, 86, 93],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<TurnedKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "present_key",
		root: 114,
		args: &[86, 93, 103, 108],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PresentKeyKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "is_seen",
		root: 177,
		args: &[139, 142, 173, 174],
		generics: &[Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<IsSeenKernel_<i32>, 4>(&[I32]),
				rt::Instance::for_rows::<IsSeenKernel_<i32>, 13>(&[I32]),
				rt::Instance::of::<IsSeenKernel_<i64>, 4>(&[I64]),
				rt::Instance::for_rows::<IsSeenKernel_<i64>, 13>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.GroupQueryAttention",
	since: 1,
	summary: "Attends to a cache of keys and values, to which it adds the new tokens' own, with heads that share them in groups.",
	attributes: &[
		Attribute::new("num_heads", AttributeType::Number(U32), 0),
		Attribute::new("kv_num_heads", AttributeType::Number(U32), 1),
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("scale", AttributeType::Number(F32), 2)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("softcap", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("causal", AttributeType::Number(Bool), 4)
		},
		Attribute {
			default: Some(&[Int(-1)]),
			tested_with: &[&[Int(-1)], &[Int(1)], &[Int(3)]],
			..Attribute::new("local_window_size", AttributeType::Number(I32), 5)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("do_rotary", AttributeType::Number(Bool), 6)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("rotary_interleaved", AttributeType::Number(Bool), 7)
		},
		Attribute {
			default: Some(&[Int(-1)]),
			tested_with: &[&[Int(-1)], &[Int(1)]],
			..Attribute::new("smooth_softmax", AttributeType::Number(I32), 8)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("qk_output", AttributeType::Number(U32), 9)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("sliding_window_cache", AttributeType::Number(U32), 10)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("k_quant_type", AttributeType::Enum(&[("NONE", 0), ("PER_TENSOR", 1), ("PER_CHANNEL", 2)]), 11)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("v_quant_type", AttributeType::Enum(&[("NONE", 0), ("PER_TENSOR", 1), ("PER_CHANNEL", 2)]), 12)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("kv_cache_bit_width", AttributeType::Number(U32), 13)
		},
		Attribute {
			default: Some(&[Float(9.999999974752427e-7)]),
			..Attribute::new("qk_norm_epsilon", AttributeType::Number(F32), 14)
		},
	],
	tensors: &[
		Tensor::new("query", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("key", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("value", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past_key", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(5), Dim::Size(6)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past_value", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(5), Dim::Size(6)]))
		},
		Tensor::new("seqlens_k", Input, Fixed(I32), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("total_sequence_length", Input, Exact, Shape::List(Some(77)))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("cos_cache", Input, Var(0), Shape::Dims(&[Dim::Size(7), Dim::Size(8)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("sin_cache", Input, Var(0), Shape::Dims(&[Dim::Size(7), Dim::Size(8)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("position_ids", Input, Fixed(I64), Shape::Dims(&[Dim::Size(0), Dim::Size(1)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("attention_bias", Input, Var(0), Shape::Dims(&[Dim::Size(9), Dim::Size(10), Dim::Size(1), Dim::Size(11)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("head_sink", Input, Var(0), Shape::Dims(&[Dim::Size(14)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(15)])),
		Tensor::new("present_key", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(12), Dim::Size(6)])),
		Tensor::new("present_value", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(12), Dim::Size(6)])),
		Tensor::new("turned", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(13), Dim::Size(1), Dim::Size(6)])),
		Tensor::new("score", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(13), Dim::Size(1), Dim::Size(12)])),
		Tensor::new("share", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(13), Dim::Size(1), Dim::Size(12)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["B", "S", "Width", "Shared", "H", "P", "D", "Positions", "Angles", "BiasB", "BiasH", "BiasL", "L", "G", "num_heads", "num_heads*D"],
	runs: &["Lengths"],
	rules: &[
		Rule(FixedType(5), "seqlens_k must be i32"),
		Rule(FixedType(6), "total_sequence_length must hold integers"),
		Rule(FixedType(9), "position_ids must be i64"),
		Rule(
			AllowedType(0),
			"query, key, value, past_key, past_value, cos_cache, sin_cache, attention_bias, head_sink, output, present_key and present_value must be f32, f16 or bf16",
		),
		Rule(
			SameType(0),
			"query, key, value, past_key, past_value, cos_cache, sin_cache, attention_bias, head_sink, output, present_key and present_value must have the same element type",
		),
		Rule(
			Shapes,
			"query, key, value, past_key, past_value, seqlens_k, total_sequence_length, cos_cache, sin_cache, position_ids, attention_bias, head_sink, output, present_key and present_value must be [B,S,Width], [B,S,Shared], [B,S,Shared], [B,H,P,D], [B,H,P,D], [..Lengths], [1], [Positions,Angles], [Positions,Angles], [B,S], [BiasB,BiasH,S,BiasL], [num_heads], [B,S,num_heads * D], [B,H,L,D], [B,H,L,D]",
		),
		Rule(Where(223), "the length of total_sequence_length must be 1"),
		Rule(RuleKind::Unsupported(225), "`qk_output == 0` must hold"),
		Rule(RuleKind::Unsupported(230), "`k_quant_type == NONE && v_quant_type == NONE` must hold"),
		Rule(RuleKind::Unsupported(232), "`sliding_window_cache == 0` must hold"),
		Rule(Where(238), "num_heads must be a multiple of kv_num_heads"),
		Rule(Where(243), "keys and values must be given together"),
		Rule(Derive(6, 16), "D of past_key must follow from kv_num_heads, num_heads and query"),
		Rule(Where(245), "query must hold whole heads"),
		Rule(Where(248), "seqlens_k must have an element for each batch"),
		Rule(Where(249), "total_sequence_length must count the new tokens"),
		Rule(Where(256), "do_rotary needs both tables, with at most an angle for each pair of channels"),
		Rule(Where(259), "local_window_size must be -1 or, if causal, positive"),
		Rule(Where(269), "attention_bias must have every batch or one, every head or one, and every key"),
		Rule(Derive(4, 2), "H must be kv_num_heads"),
		Rule(Derive(3, 19), "Shared must be H * D"),
		Rule(Derive(12, 23), "L of present_key must follow from past_key and total_sequence_length"),
		Rule(Derive(13, 14), "G must be num_heads / kv_num_heads"),
		Rule(Derive(14, 1), "the size written `num_heads` must have that value"),
		Rule(Derive(15, 24), "the size written `num_heads*D` must have that value"),
	],
	indices: &[
		Index("position", Range::Below(25)),
		Index("position", Range::Below(17)),
		Index("position", Range::Below(28)),
		Index("position", Range::Below(30)),
		Index("p", Range::Below(21)),
		Index("d", Range::Below(18)),
		Index("position", Range::Below(3)),
		Index("j", Range::Below(12)),
		Index("position", Range::Below(116)),
		Index("e", Range::Below(18)),
		Index("t", Range::Below(40)),
		Index("key", Range::Below(40)),
		Index("key", Range::Below(40)),
		Index("u", Range::Below(40)),
	],
	nodes: &[
		Node(Expr::Has(1), Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[3, 2], Exact),
		Add.of(&[1, 4], Exact),
		Select.of(&[0, 1, 5], Exact),
		Node(Expr::Contents(6), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[7, 8], Exact),
		Node(Expr::Attribute(6), Fixed(Bool)),
		Not.of(&[10], Fixed(Bool)),
		Node(Size(8), Exact),
		Select.of(&[10, 12, 8], Exact),
		DivFloor.of(&[1, 2], Exact),
		Node(Size(2), Exact),
		DivFloor.of(&[15, 6], Exact),
		Node(Size(4), Exact),
		Node(Size(6), Exact),
		Mul.of(&[17, 18], Exact),
		Node(Expr::Has(3), Fixed(Bool)),
		Node(Size(5), Exact),
		Max.of(&[21, 9], Exact),
		Select.of(&[20, 22, 9], Exact),
		Mul.of(&[1, 18], Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(13), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Flat(5, 26), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[33, 32], Fixed(Bool)),
		Cast.of(&[32], Exact),
		Lt.of(&[35, 9], Fixed(Bool)),
		And.of(&[34, 36], Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Add.of(&[38, 8], Exact),
		Node(Size(12), Exact),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(3, &[26, 27, 38, 41], 15), None), Var(0)),
		Node(Load(Access::new(4, &[26, 27, 38, 41], 15), None), Var(0)),
		Node(Expr::Has(9), Fixed(Bool)),
		Not.of(&[44], Fixed(Bool)),
		Node(Literal(Int(1)), Fixed(I32)),
		Add.of(&[32, 46], Fixed(I32)),
		Cast.of(&[47], Exact),
		Sub.of(&[48, 30], Exact),
		Sub.of(&[40, 30], Exact),
		Max.of(&[49, 8], Exact),
		Min.of(&[51, 50], Exact),
		Add.of(&[52, 31], Exact),
		Eq.of(&[30, 9], Fixed(Bool)),
		Node(Expr::Flat(9, 8), Fixed(I64)),
		Cast.of(&[55], Exact),
		Add.of(&[56, 31], Exact),
		Node(Load(Access::new(9, &[26, 31], 3), None), Fixed(I64)),
		Cast.of(&[58], Exact),
		Select.of(&[54, 57, 59], Exact),
		Select.of(&[45, 53, 60], Exact),
		Node(Expr::Index(6), Exact),
		Node(Expr::Attribute(7), Fixed(Bool)),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(7, &[61, 64], 3), None), Var(0)),
		Node(Load(Access::new(8, &[61, 64], 3), None), Var(0)),
		Mul.of(&[3, 64], Exact),
		Add.of(&[67, 62], Exact),
		Mul.of(&[62, 13], Exact),
		Add.of(&[69, 64], Exact),
		Select.of(&[63, 68, 70], Exact),
		Mul.of(&[27, 28], Exact),
		Add.of(&[72, 29], Exact),
		Mul.of(&[73, 18], Exact),
		Add.of(&[74, 71], Exact),
		Node(Load(Access::new(0, &[26, 31, 75], 7), None), Var(0)),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[77, 62], Exact),
		Add.of(&[67, 78], Exact),
		Mul.of(&[78, 13], Exact),
		Add.of(&[80, 64], Exact),
		Select.of(&[63, 79, 81], Exact),
		Add.of(&[74, 82], Exact),
		Node(Load(Access::new(0, &[26, 31, 83], 7), None), Var(0)),
		Cast.of(&[76], Fixed(F32)),
		Cast.of(&[65], Fixed(F32)),
		Mul.of(&[85, 86], Fixed(F32)),
		Cast.of(&[84], Fixed(F32)),
		Cast.of(&[66], Fixed(F32)),
		Mul.of(&[3, 62], Exact),
		Sub.of(&[90, 77], Exact),
		Cast.of(&[91], Fixed(F32)),
		Mul.of(&[89, 92], Fixed(F32)),
		Mul.of(&[88, 93], Fixed(F32)),
		Add.of(&[87, 94], Fixed(F32)),
		Mul.of(&[27, 18], Exact),
		Add.of(&[96, 71], Exact),
		Node(Load(Access::new(1, &[26, 31, 97], 7), None), Var(0)),
		Add.of(&[1, 27], Exact),
		Mul.of(&[99, 18], Exact),
		Add.of(&[100, 71], Exact),
		Node(Load(Access::new(0, &[26, 31, 101], 7), None), Var(0)),
		Select.of(&[0, 98, 102], Var(0)),
		Add.of(&[96, 82], Exact),
		Node(Load(Access::new(1, &[26, 31, 104], 7), None), Var(0)),
		Add.of(&[100, 82], Exact),
		Node(Load(Access::new(0, &[26, 31, 106], 7), None), Var(0)),
		Select.of(&[0, 105, 107], Var(0)),
		Cast.of(&[103], Fixed(F32)),
		Mul.of(&[109, 86], Fixed(F32)),
		Cast.of(&[108], Fixed(F32)),
		Mul.of(&[111, 93], Fixed(F32)),
		Add.of(&[110, 112], Fixed(F32)),
		Cast.of(&[113], Var(0)),
		Mul.of(&[3, 13], Exact),
		Sub.of(&[18, 115], Exact),
		Node(Expr::Index(8), Exact),
		Add.of(&[115, 117], Exact),
		Add.of(&[74, 118], Exact),
		Node(Load(Access::new(0, &[26, 31, 119], 7), None), Var(0)),
		Cast.of(&[120], Fixed(F32)),
		Add.of(&[96, 118], Exact),
		Node(Load(Access::new(1, &[26, 31, 122], 7), None), Var(0)),
		Add.of(&[100, 118], Exact),
		Node(Load(Access::new(0, &[26, 31, 124], 7), None), Var(0)),
		Select.of(&[0, 123, 125], Var(0)),
		Add.of(&[96, 41], Exact),
		Node(Load(Access::new(2, &[26, 31, 127], 7), None), Var(0)),
		Add.of(&[1, 17], Exact),
		Add.of(&[129, 27], Exact),
		Mul.of(&[130, 18], Exact),
		Add.of(&[131, 41], Exact),
		Node(Load(Access::new(0, &[26, 31, 132], 7), None), Var(0)),
		Select.of(&[0, 128, 133], Var(0)),
		Node(Expr::Attribute(4), Fixed(Bool)),
		Min.of(&[53, 35], Exact),
		Sub.of(&[40, 77], Exact),
		Min.of(&[35, 137], Exact),
		Select.of(&[135, 136, 138], Exact),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(15, &[26, 27, 29, 31, 140], 31), None), Fixed(F32)),
		Node(Expr::Index(10), Exact),
		Node(Load(Access::new(13, &[26, 27, 142, 140], 15), None), Var(0)),
		Cast.of(&[143], Fixed(F32)),
		Mul.of(&[141, 144], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[9], 145), Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Eq.of(&[147, 148], Fixed(Bool)),
		Cast.of(&[18], Fixed(F32)),
		Sqrt.of(&[150], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[152, 151], Fixed(F32)),
		Select.of(&[149, 153, 147], Fixed(F32)),
		Mul.of(&[146, 154], Fixed(F32)),
		Node(Expr::Has(10), Fixed(Bool)),
		Not.of(&[156], Fixed(Bool)),
		Node(Size(9), Exact),
		RemFloor.of(&[26, 158], Exact),
		Node(Size(10), Exact),
		RemFloor.of(&[73, 160], Exact),
		Node(Size(11), Exact),
		Sub.of(&[162, 77], Exact),
		Min.of(&[142, 163], Exact),
		Node(Load(Access::new(10, &[159, 161, 31, 164], 15), None), Var(0)),
		Cast.of(&[165], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Neg.of(&[167], Fixed(F32)),
		Select.of(&[156, 166, 168], Fixed(F32)),
		Le.of(&[142, 139], Fixed(Bool)),
		Node(Expr::Attribute(5), Exact),
		Neg.of(&[77], Exact),
		Eq.of(&[171, 172], Fixed(Bool)),
		Sub.of(&[139, 171], Exact),
		Lt.of(&[174, 142], Fixed(Bool)),
		Or.of(&[173, 175], Fixed(Bool)),
		And.of(&[170, 176], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Lt.of(&[148, 178], Fixed(Bool)),
		Div.of(&[155, 178], Fixed(F32)),
		Tanh.of(&[180], Fixed(F32)),
		Mul.of(&[178, 181], Fixed(F32)),
		Select.of(&[179, 182, 155], Fixed(F32)),
		Add.of(&[183, 169], Fixed(F32)),
		Node(Literal(Float(-f64::INFINITY)), Fixed(F32)),
		Select.of(&[177, 184, 185], Fixed(F32)),
		Node(Load(Access::new(16, &[26, 27, 29, 31, 142], 31), None), Fixed(F32)),
		Node(Expr::Index(11), Exact),
		Node(Load(Access::new(16, &[26, 27, 29, 31, 188], 31), None), Fixed(F32)),
		Node(Reduce(Reduction::Max, &[11], 189), Fixed(F32)),
		Node(Lowest, Fixed(F32)),
		Max.of(&[190, 191], Fixed(F32)),
		Sub.of(&[187, 192], Fixed(F32)),
		Exp.of(&[193], Fixed(F32)),
		Node(Expr::Index(12), Exact),
		Node(Load(Access::new(16, &[26, 27, 29, 31, 195], 31), None), Fixed(F32)),
		Sub.of(&[196, 192], Fixed(F32)),
		Exp.of(&[197], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[12], 198), Fixed(F32)),
		Node(Expr::Has(11), Fixed(Bool)),
		Node(Load(Access::new(11, &[73], 1), None), Var(0)),
		Cast.of(&[201], Fixed(F32)),
		Sub.of(&[202, 192], Fixed(F32)),
		Exp.of(&[203], Fixed(F32)),
		Node(Expr::Attribute(8), Exact),
		Eq.of(&[205, 77], Fixed(Bool)),
		Neg.of(&[192], Fixed(F32)),
		Exp.of(&[207], Fixed(F32)),
		Select.of(&[206, 208, 168], Fixed(F32)),
		Select.of(&[200, 204, 209], Fixed(F32)),
		Add.of(&[199, 210], Fixed(F32)),
		Max.of(&[211, 152], Fixed(F32)),
		Div.of(&[194, 212], Fixed(F32)),
		Add.of(&[74, 41], Exact),
		Node(Expr::Index(13), Exact),
		Node(Load(Access::new(17, &[26, 27, 29, 31, 215], 31), None), Fixed(F32)),
		Node(Load(Access::new(14, &[26, 27, 215, 41], 15), None), Var(0)),
		Cast.of(&[217], Fixed(F32)),
		Mul.of(&[216, 218], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[13], 219), Fixed(F32)),
		Cast.of(&[220], Var(0)),
		Length.of(&[7], Exact),
		Eq.of(&[222, 77], Fixed(Bool)),
		Node(Expr::Attribute(9), Exact),
		Eq.of(&[224, 8], Fixed(Bool)),
		Node(Expr::Attribute(11), Exact),
		Eq.of(&[226, 8], Fixed(Bool)),
		Node(Expr::Attribute(12), Exact),
		Eq.of(&[228, 8], Fixed(Bool)),
		And.of(&[227, 229], Fixed(Bool)),
		Node(Expr::Attribute(10), Exact),
		Eq.of(&[231, 8], Fixed(Bool)),
		Le.of(&[77, 2], Fixed(Bool)),
		Le.of(&[77, 1], Fixed(Bool)),
		And.of(&[233, 234], Fixed(Bool)),
		RemFloor.of(&[1, 2], Exact),
		Eq.of(&[236, 8], Fixed(Bool)),
		And.of(&[235, 237], Fixed(Bool)),
		Node(Expr::Has(2), Fixed(Bool)),
		Eq.of(&[0, 239], Fixed(Bool)),
		Node(Expr::Has(4), Fixed(Bool)),
		Eq.of(&[20, 241], Fixed(Bool)),
		And.of(&[240, 242], Fixed(Bool)),
		Mul.of(&[6, 18], Exact),
		Eq.of(&[15, 244], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[246], Exact),
		Eq.of(&[247, 25], Fixed(Bool)),
		Le.of(&[30, 9], Fixed(Bool)),
		Node(Expr::Has(7), Fixed(Bool)),
		Node(Expr::Has(8), Fixed(Bool)),
		And.of(&[250, 251], Fixed(Bool)),
		Mul.of(&[3, 12], Exact),
		Le.of(&[253, 18], Fixed(Bool)),
		And.of(&[252, 254], Fixed(Bool)),
		Or.of(&[11, 255], Fixed(Bool)),
		Le.of(&[77, 171], Fixed(Bool)),
		And.of(&[135, 257], Fixed(Bool)),
		Or.of(&[173, 258], Fixed(Bool)),
		Eq.of(&[158, 25], Fixed(Bool)),
		Eq.of(&[158, 77], Fixed(Bool)),
		Or.of(&[260, 261], Fixed(Bool)),
		Eq.of(&[160, 1], Fixed(Bool)),
		Eq.of(&[160, 77], Fixed(Bool)),
		Or.of(&[263, 264], Fixed(Bool)),
		And.of(&[262, 265], Fixed(Bool)),
		Le.of(&[9, 162], Fixed(Bool)),
		And.of(&[266, 267], Fixed(Bool)),
		Or.of(&[157, 268], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(37, Message { pieces: &["seqlens_k has ", ", which is outside the sequence"], values: &[32], rule: None, is_implied: false }),
		),
		Statement {
			when: Some(20),
			..Statement::new(&[0, 1, 4, 5], Action::Store(Access::new(13, &[26, 27, 39, 41], 15), 42, None))
		},
		Statement {
			when: Some(20),
			..Statement::new(&[0, 1, 4, 5], Action::Store(Access::new(14, &[26, 27, 39, 41], 15), 43, None))
		},
		Statement {
			when: Some(10),
			..Statement::new(&[0, 1, 2, 3, 6, 7], Action::Store(Access::new(15, &[26, 27, 29, 31, 71], 31), 95, None))
		},
		Statement {
			when: Some(10),
			..Statement::new(&[0, 1, 3, 6, 7], Action::Store(Access::new(13, &[26, 27, 53, 71], 15), 114, None))
		},
		Statement::new(&[0, 1, 2, 3, 8], Action::Store(Access::new(15, &[26, 27, 29, 31, 118], 31), 121, None)),
		Statement::new(&[0, 1, 3, 8], Action::Store(Access::new(13, &[26, 27, 53, 118], 15), 126, None)),
		Statement::new(&[0, 1, 3, 5], Action::Store(Access::new(14, &[26, 27, 53, 41], 15), 134, None)),
		Statement::new(&[0, 1, 2, 3, 10], Action::Store(Access::new(16, &[26, 27, 29, 31, 142], 31), 186, None)),
		Statement::new(&[0, 1, 2, 3, 10], Action::Store(Access::new(17, &[26, 27, 29, 31, 142], 31), 213, None)),
		Statement::new(&[0, 3, 1, 2, 5], Action::Store(Access::new(12, &[26, 31, 214], 7), 221, None)),
	],
	lines: &[
		(32, "group_query_attention.yaml:77"),
		(37, "group_query_attention.yaml:78"),
		(39, "group_query_attention.yaml:85"),
		(53, "group_query_attention.yaml:79"),
		(55, "group_query_attention.yaml:89"),
		(65, "group_query_attention.yaml:90"),
		(66, "group_query_attention.yaml:90"),
		(71, "group_query_attention.yaml:91"),
		(76, "group_query_attention.yaml:80"),
		(84, "group_query_attention.yaml:80"),
		(98, "group_query_attention.yaml:81"),
		(102, "group_query_attention.yaml:81"),
		(105, "group_query_attention.yaml:81"),
		(107, "group_query_attention.yaml:81"),
		(118, "group_query_attention.yaml:94"),
		(120, "group_query_attention.yaml:80"),
		(123, "group_query_attention.yaml:81"),
		(125, "group_query_attention.yaml:81"),
		(128, "group_query_attention.yaml:82"),
		(133, "group_query_attention.yaml:82"),
		(146, "group_query_attention.yaml:100"),
		(165, "group_query_attention.yaml:101"),
		(190, "group_query_attention.yaml:105"),
		(199, "group_query_attention.yaml:105"),
		(201, "group_query_attention.yaml:104"),
		(214, "group_query_attention.yaml:106"),
		(220, "group_query_attention.yaml:106"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GROUP_QUERY_ATTENTION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(2)]),
				(Plain, &[Int(1)]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(2)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(-1)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Float(9.999999974752427e-7)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 4], &[Int(0), Int(0), Int(3), Int(30), Int(0), Int(100), Int(4), Int(50)])),
				(3, (&[1, 1, 1, 1], &[Int(1)])),
				(4, (&[1, 1, 1, 1], &[Int(10)])),
				(5, (&[1], &[Int(2)])),
				(6, (&[1], &[Int(3)])),
				(12, (&[1, 2, 2], &[Int(20), Int(20), Int(40), Int(50)])),
				(13, (&[1, 1, 3, 1], &[Int(1), Int(3), Int(4)])),
				(14, (&[1, 1, 3, 1], &[Int(10), Int(30), Int(50)])),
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
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
	case!(refuses_rule_20 = broken_rule(19));
	case!(refuses_rule_21 = broken_rule(20));
	case!(refuses_rule_22 = broken_rule(21));
	case!(refuses_rule_24 = broken_rule(23));
	case!(refuses_rule_25 = broken_rule(24));
}
