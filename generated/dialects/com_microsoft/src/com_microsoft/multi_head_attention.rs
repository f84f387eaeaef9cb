// Generated from spec/com_microsoft/multi_head_attention.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Attends, head by head, to keys and values that may follow those of a cache.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `query` | input | T | `[B, S, Width, ..Packed]` |  |
/// | `key` | optional input | T | `[B, ..Heads, New, KeyWidth]` | With an axis for heads, it takes no bias. |
/// | `value` | optional input | T | `[B, ..Heads, New, ValueWidth]` | Laid out as `key` is. |
/// | `bias` | optional input | T | `[H * (2 * D + E)]` | For the query, the key and the value, end to end. |
/// | `mask` | optional input | i32 | `[..Mask]` | 0 for a masked key; or each batch's end, and then its start. |
/// | `attention_bias` | optional input | T | `[BiasB, BiasH, S, L]` |  |
/// | `past_key` | optional input | T | `[B, H, Past, D]` |  |
/// | `past_value` | optional input | T | `[B, H, Past, E]` |  |
/// | `output` | output | T | `[B, S, H * E]` |  |
/// | `present_key` | output | T | `[B, H, L, D]` |  |
/// | `present_value` | output | T | `[B, H, L, E]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `num_heads` | u32 | required |  |
/// | `scale` | f32 | 0.0 | The factor of the scores. If 0, one over the root of a head's size. |
/// | `unidirectional` | bool | false | Whether a token sees no later one. |
/// | `mask_filter_value` | f32 | -10000.0 | What is added to the score of a masked key. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn multi_head_attention<'a>(
	query: impl Into<rt::TensorView<'a>>,
	num_heads: u32,
	options: MultiHeadAttentionOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&MULTI_HEAD_ATTENTION,
			&[Some(query.into()), options.key, options.value, options.bias, options.mask, options.attention_bias, options.past_key, options.past_value],
			&[],
			&[Some(num_heads.into()), Some(options.scale.into()), Some(options.unidirectional.into()), Some(options.mask_filter_value.into())],
			&[None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, present_key, present_value]| (output, present_key, present_value))
}
/// As [`multi_head_attention()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn multi_head_attention_into<'a>(
	query: impl Into<rt::TensorView<'a>>,
	num_heads: u32,
	options: MultiHeadAttentionOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	present_key: impl Into<rt::TensorViewMut<'a>>,
	present_value: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MULTI_HEAD_ATTENTION,
		&[Some(query.into()), options.key, options.value, options.bias, options.mask, options.attention_bias, options.past_key, options.past_value],
		&[],
		&[Some(num_heads.into()), Some(options.scale.into()), Some(options.unidirectional.into()), Some(options.mask_filter_value.into())],
		&mut [output.into(), present_key.into(), present_value.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Attends, head by head, to keys and values that may follow those of a cache. See [`multi_head_attention()`].
	pub fn multi_head_attention(
		&mut self,
		query: rt::Value,
		num_heads: u32,
		options: MultiHeadAttentionOptions,
	) -> rt::Result<(rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&MULTI_HEAD_ATTENTION,
				&[Some(query), options.key, options.value, options.bias, options.mask, options.attention_bias, options.past_key, options.past_value],
				&[],
				&[Some(num_heads.into()), Some(options.scale.into()), Some(options.unidirectional.into()), Some(options.mask_filter_value.into())],
				&[None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, present_key, present_value]| (output, present_key, present_value))
	}
}
/// What `com_microsoft.MultiHeadAttention` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct MultiHeadAttentionOptions<T = rt::Value> {
	/// With an axis for heads, it takes no bias. Without it, every element is 0.
	pub key: Option<T>,
	/// Laid out as `key` is. Without it, every element is 0.
	pub value: Option<T>,
	/// For the query, the key and the value, end to end. Without it, every element is -0.0.
	pub bias: Option<T>,
	/// 0 for a masked key; or each batch's end, and then its start. Without it, every element is 0.
	pub mask: Option<T>,
	/// Without it, every element is 0.
	pub attention_bias: Option<T>,
	/// Without it, every element is 0.
	pub past_key: Option<T>,
	/// Without it, every element is 0.
	pub past_value: Option<T>,
	/// The factor of the scores. If 0, one over the root of a head's size.
	pub scale: f32,
	/// Whether a token sees no later one.
	pub unidirectional: bool,
	/// What is added to the score of a masked key.
	pub mask_filter_value: f32,
}
impl<T> Default for MultiHeadAttentionOptions<T> {
	fn default() -> Self {
		Self {
			key: None,
			value: None,
			bias: None,
			mask: None,
			attention_bias: None,
			past_key: None,
			past_value: None,
			scale: 0.0 as f32,
			unidirectional: false,
			mask_filter_value: -10000.0 as f32,
		}
	}
}
/// The definition of `com_microsoft.MultiHeadAttention`, for graphs and registries.
pub static MULTI_HEAD_ATTENTION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input query: T [B, S, Width, ..Packed]\noptional input key: T [B, ..Heads, New, KeyWidth]\noptional input value: T [B, ..Heads, New, ValueWidth]\noptional input bias: T [H * (2 * D + E)]\noptional input mask: i32 [..Mask]\noptional input attention_bias: T [BiasB, BiasH, S, L]\noptional input past_key: T [B, H, Past, D]\noptional input past_value: T [B, H, Past, E]\noutput output: T [B, S, H * E]\noutput present_key: T [B, H, L, D]\noutput present_value: T [B, H, L, E]\nattribute num_heads: u32 (required)\nattribute scale: f32 (0.0)\nattribute unidirectional: bool (false)\nattribute mask_filter_value: f32 (-10000.0)\ntype T: f32, f16 or bf16",
		"let added = |at| if len(Heads) > 0 { -0.0 } else { bias[at] as f32 };\nif given(past_key) {\n    present_key[b, h, p + 0, d] = past_key[b, h, p, d];\n    present_value[b, h, p + 0, e] = past_value[b, h, p, e];\n}\npresent_key[b, h, P + n, d] = (key[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, d, D)] as f32 + added((H + h) * D + d)) as T;\npresent_value[b, h, P + n, e] = (value[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, e, E)] as f32 + added(2 * H * D + h * E + e)) as T;\nasked[b, h, s, d] = query[b, s, h * D + d, 0 * Packed] as f32 + bias[h * D + d] as f32;\nscore[b, h, s, t] = scored(sum(|c| times(asked[b, h, s, c], present_key[b, h, t, c])), b, h, s, t);\nshare[b, h, s, t] = lib::attention_share(score[b, h, s, t], |u| score[b, h, s, u], |top| -0.0);\noutput[b, s, h * E + e] = sum(|u| times(share[b, h, s, u], present_value[b, h, u, e])) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const query: usize = 0;
		pub const key: usize = 1;
		pub const value: usize = 2;
		pub const bias: usize = 3;
		pub const mask: usize = 4;
		pub const attention_bias: usize = 5;
		pub const past_key: usize = 6;
		pub const past_value: usize = 7;
		pub const output: usize = 8;
		pub const present_key: usize = 9;
		pub const present_value: usize = 10;
		pub const score: usize = 11;
		pub const share: usize = 12;
		pub const asked: usize = 13;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const num_heads: usize = 0;
		pub const scale: usize = 1;
		pub const unidirectional: usize = 2;
		pub const mask_filter_value: usize = 3;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const Width: usize = 2;
		pub const New: usize = 3;
		pub const KeyWidth: usize = 4;
		pub const ValueWidth: usize = 5;
		pub const BiasB: usize = 6;
		pub const BiasH: usize = 7;
		pub const L: usize = 8;
		pub const H: usize = 9;
		pub const Past: usize = 10;
		pub const D: usize = 11;
		pub const E: usize = 12;
		pub const P: usize = 13;
	}
	v.fixed_type(rt::rule(1), tensors::mask);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: query, key, value, bias, mask, attention_bias, past_key, past_value, output, present_key and present_value must be \[B,S,Width,..Packed\], \[B,..Heads,New,KeyWidth\], \[B,..Heads,New,ValueWidth\], \[H \* (2 \* D + E)\], \[..Mask\], \[BiasB,BiasH,S,L\], \[B,H,Past,D\], \[B,H,Past,E\], \[B,S,H \* E\], \[B,H,L,D\], \[B,H,L,E\]
	v.shapes(rt::rule(4));
	/// Rule 5: P must be if given(past_key) { Past } else { 0 }
	v.derive(rt::rule(5), Known::exact(Select, &[v.has(tensors::past_key), v.size(sizes::Past), Known::int(0)]));
	/// Rule 6: L must be P + New
	v.derive(rt::rule(6), Known::exact(Add, &[v.size(sizes::P), v.size(sizes::New)]));
	/// Rule 7: mask must be \[B\], \[2 \* B\], \[B, L\] or \[B, S, L\]
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(
							Or,
							&[
								Known::typed(
									Or,
									&[
										Known::typed(Not, &[v.has(tensors::mask)], Bool),
										Known::typed(And, &[Known::typed(Eq, &[v.of_lists(113), v.of_lists(176)], Bool), v.of_lists(182)], Bool),
									],
									Bool,
								),
								Known::typed(And, &[Known::typed(Eq, &[v.of_lists(113), v.of_lists(187)], Bool), v.of_lists(193)], Bool),
							],
							Bool,
						),
						Known::typed(And, &[Known::typed(Eq, &[v.of_lists(113), v.of_lists(197)], Bool), v.of_lists(203)], Bool),
					],
					Bool,
				),
				Known::typed(And, &[Known::typed(Eq, &[v.of_lists(113), v.of_lists(207)], Bool), v.of_lists(213)], Bool),
			],
			Bool,
		),
	);
	/// Rule 8: query, key and value must not be packed together
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[Known::typed(And, &[v.has(tensors::key), v.has(tensors::value)], Bool), Known::typed(Eq, &[v.of_lists(219), Known::int(0)], Bool)],
			Bool,
		),
	);
	/// Rule 9: unidirectional needs a new key for each query
	v.check(
		rt::rule(9),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[Known::typed(Not, &[v.attribute(attributes::unidirectional)], Bool), Known::typed(Le, &[v.size(sizes::S), Known::int(1)], Bool)],
					Bool,
				),
				Known::typed(Eq, &[v.size(sizes::New), v.size(sizes::S)], Bool),
			],
			Bool,
		),
	);
	/// Rule 10: `num_heads >= 1` must hold
	v.check(rt::rule(10), Known::typed(Le, &[Known::int(1), v.attribute(attributes::num_heads)], Bool));
	/// Rule 11: H must be num_heads
	v.derive(rt::rule(11), v.attribute(attributes::num_heads));
	/// Rule 12: attention_bias must have every batch or one, and every head or one
	v.check(
		rt::rule(12),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::attention_bias)], Bool),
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
								Known::typed(Eq, &[v.size(sizes::BiasH), v.size(sizes::H)], Bool),
								Known::typed(Eq, &[v.size(sizes::BiasH), Known::int(1)], Bool),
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
	/// Rule 13: D must be Width / H
	v.derive(rt::rule(13), Known::exact(DivFloor, &[v.size(sizes::Width), v.size(sizes::H)]));
	/// Rule 14: query must hold whole heads
	v.check(
		rt::rule(14),
		Known::typed(
			Or,
			&[
				Known::typed(Lt, &[Known::int(0), v.of_lists(219)], Bool),
				Known::typed(Eq, &[v.size(sizes::Width), Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::D)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 15: E of past_value must follow from key, past_key and value
	v.derive(
		rt::rule(15),
		Known::exact(
			DivFloor,
			&[v.size(sizes::ValueWidth), Known::exact(Select, &[Known::typed(Eq, &[v.of_lists(1), Known::int(0)], Bool), v.size(sizes::H), Known::int(1)])],
		),
	);
	/// Rule 16: key and value must have the heads of query
	let term6 = Known::exact(Select, &[Known::typed(Eq, &[v.of_lists(1), Known::int(0)], Bool), v.size(sizes::H), Known::int(1)]);
	v.check(
		rt::rule(16),
		Known::typed(
			Or,
			&[
				Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::key)], Bool), Known::typed(Not, &[v.has(tensors::value)], Bool)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(
							And,
							&[
								Known::typed(And, &[Known::typed(Le, &[v.of_lists(1), Known::int(1)], Bool), v.of_lists(244)], Bool),
								Known::typed(Eq, &[v.size(sizes::KeyWidth), Known::exact(Mul, &[term6, v.size(sizes::D)])], Bool),
							],
							Bool,
						),
						Known::typed(Eq, &[v.size(sizes::ValueWidth), Known::exact(Mul, &[term6, v.size(sizes::E)])], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 17: past_key and past_value must be given together
	v.check(rt::rule(17), Known::typed(Eq, &[v.has(tensors::past_key), v.has(tensors::past_value)], Bool));
	/// Rule 18: the size written `H*(2*D+E)` must have that value
	v.derive(
		rt::rule(18),
		Known::exact(Mul, &[v.size(sizes::H), Known::exact(Add, &[Known::exact(Mul, &[Known::int(2), v.size(sizes::D)]), v.size(sizes::E)])]),
	);
	/// Rule 19: the size written `H*E` must have that value
	v.derive(rt::rule(19), Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::E)]));
}
/// From multi_head_attention.yaml, line 41: `present_key[b, h, P + n, d] = (key[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, d, D)] as f32 + added((H + h)`
struct PresentKeyKernel_;
impl rt::Body for PresentKeyKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((key, choice): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::add(rt::Lane::cast::<f32>(key), choice))
	}
}
/// From multi_head_attention.yaml, line 42: `present_value[b, h, P + n, e] = (value[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, e, E)] as f32 + added(2 *`
struct PresentValueKernel_;
impl rt::Body for PresentValueKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((value, choice): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::add(rt::Lane::cast::<f32>(value), choice))
	}
}
/// From _shared.yaml, line 99: `if !unidirectional || S == 1 || t <= P + s { biased } else { f32::NEG_INFINITY }`
struct ScoreKernel_;
impl rt::Body for ScoreKernel_ {
	type Args = (f32, f32, f32, f32, bool);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, choice, choice_2, choice_3, condition): Self::Args,) -> f32 {
		let biased = rt::Number::add(rt::Number::add(rt::Number::mul(sum, choice), choice_2), choice_3);
		rt::Lane::select(condition, biased, <f32 as rt::Lane>::from_f64(-f64::INFINITY))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "present_key",
		root: 56,
		args: &[44, 54],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PresentKeyKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "present_value",
		root: 71,
		args: &[61, 69],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PresentValueKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "score",
		root: 151,
		args: &[87, 95, 107, 141, 149],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ScoreKernel_, 2>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.MultiHeadAttention",
	since: 1,
	summary: "Attends, head by head, to keys and values that may follow those of a cache.",
	attributes: &[
		Attribute::new("num_heads", AttributeType::Number(U32), 0),
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("scale", AttributeType::Number(F32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("unidirectional", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Float(-10000.0)]),
			..Attribute::new("mask_filter_value", AttributeType::Number(F32), 3)
		},
	],
	tensors: &[
		Tensor::new("query", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("key", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(3), Dim::Size(4)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("value", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(3), Dim::Size(5)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(14)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("mask", Input, Fixed(I32), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("attention_bias", Input, Var(0), Shape::Dims(&[Dim::Size(6), Dim::Size(7), Dim::Size(1), Dim::Size(8)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past_key", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(10), Dim::Size(11)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past_value", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(10), Dim::Size(12)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(15)])),
		Tensor::new("present_key", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(8), Dim::Size(11)])),
		Tensor::new("present_value", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(8), Dim::Size(12)])),
		Tensor::new("score", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(1), Dim::Size(8)])),
		Tensor::new("share", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(1), Dim::Size(8)])),
		Tensor::new("asked", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(9), Dim::Size(1), Dim::Size(11)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["B", "S", "Width", "New", "KeyWidth", "ValueWidth", "BiasB", "BiasH", "L", "H", "Past", "D", "E", "P", "H*(2*D+E)", "H*E"],
	runs: &["Packed", "Heads", "Mask"],
	rules: &[
		Rule(FixedType(4), "mask must be i32"),
		Rule(AllowedType(0), "query, key, value, bias, attention_bias, past_key, past_value, output, present_key and present_value must be f32, f16 or bf16"),
		Rule(
			SameType(0),
			"query, key, value, bias, attention_bias, past_key, past_value, output, present_key and present_value must have the same element type",
		),
		Rule(
			Shapes,
			"query, key, value, bias, mask, attention_bias, past_key, past_value, output, present_key and present_value must be [B,S,Width,..Packed], [B,..Heads,New,KeyWidth], [B,..Heads,New,ValueWidth], [H * (2 * D + E)], [..Mask], [BiasB,BiasH,S,L], [B,H,Past,D], [B,H,Past,E], [B,S,H * E], [B,H,L,D], [B,H,L,E]",
		),
		Rule(Derive(13, 14), "P must be if given(past_key) { Past } else { 0 }"),
		Rule(Derive(8, 17), "L must be P + New"),
		Rule(RuleKind::Unsupported(215), "mask must be [B], [2 * B], [B, L] or [B, S, L]"),
		Rule(RuleKind::Unsupported(221), "query, key and value must not be packed together"),
		Rule(RuleKind::Unsupported(225), "unidirectional needs a new key for each query"),
		Rule(Where(226), "`num_heads >= 1` must hold"),
		Rule(Derive(9, 7), "H must be num_heads"),
		Rule(Where(234), "attention_bias must have every batch or one, and every head or one"),
		Rule(Derive(11, 9), "D must be Width / H"),
		Rule(Where(238), "query must hold whole heads"),
		Rule(Derive(12, 11), "E of past_value must follow from key, past_key and value"),
		Rule(Where(252), "key and value must have the heads of query"),
		Rule(Where(254), "past_key and past_value must be given together"),
		Rule(Derive(14, 23), "the size written `H*(2*D+E)` must have that value"),
		Rule(Derive(15, 24), "the size written `H*E` must have that value"),
	],
	indices: &[
		Index("b", Range::Below(26)),
		Index("h", Range::Below(4)),
		Index("p", Range::Below(13)),
		Index("d", Range::Below(18)),
		Index("e", Range::Below(21)),
		Index("n", Range::Below(16)),
		Index("s", Range::Below(73)),
		Index("t", Range::Below(30)),
		Index("c", Range::Below(18)),
		Index("key", Range::Below(30)),
		Index("key", Range::Below(30)),
		Index("u", Range::Below(30)),
	],
	nodes: &[
		Node(Expr::Run(1), Exact),
		Length.of(&[0], Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[1, 2], Fixed(Bool)),
		Node(Size(9), Exact),
		Node(Literal(Int(1)), Exact),
		Select.of(&[3, 4, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Size(2), Exact),
		DivFloor.of(&[8, 4], Exact),
		Node(Size(5), Exact),
		DivFloor.of(&[10, 6], Exact),
		Node(Expr::Has(6), Fixed(Bool)),
		Node(Size(10), Exact),
		Select.of(&[12, 13, 2], Exact),
		Node(Size(13), Exact),
		Node(Size(3), Exact),
		Add.of(&[15, 16], Exact),
		Node(Size(11), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[19, 18], Exact),
		Node(Size(12), Exact),
		Add.of(&[20, 21], Exact),
		Mul.of(&[4, 22], Exact),
		Mul.of(&[4, 21], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[28, 2], Exact),
		Node(Size(8), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(6, &[25, 27, 28, 31], 15), None), Var(0)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(7, &[25, 27, 28, 33], 15), None), Var(0)),
		Node(Expr::Index(5), Exact),
		Add.of(&[15, 35], Exact),
		Mul.of(&[2, 0], Exact),
		Add.of(&[37, 27], Exact),
		Mul.of(&[27, 18], Exact),
		Add.of(&[39, 31], Exact),
		Add.of(&[31, 2], Exact),
		Select.of(&[3, 40, 41], Exact),
		Node(Size(4), Exact),
		Node(Load(Access::new(1, &[25, 38, 35, 42], 13), None), Var(0)),
		Cast.of(&[44], Fixed(F32)),
		Add.of(&[4, 27], Exact),
		Mul.of(&[46, 18], Exact),
		Add.of(&[47, 31], Exact),
		Lt.of(&[2, 1], Fixed(Bool)),
		Node(Load(Access::new(3, &[48], 1), None), Var(0)),
		Cast.of(&[50], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Neg.of(&[52], Fixed(F32)),
		Select.of(&[49, 53, 51], Fixed(F32)),
		Add.of(&[45, 54], Fixed(F32)),
		Cast.of(&[55], Var(0)),
		Mul.of(&[27, 21], Exact),
		Add.of(&[57, 33], Exact),
		Add.of(&[33, 2], Exact),
		Select.of(&[3, 58, 59], Exact),
		Node(Load(Access::new(2, &[25, 38, 35, 60], 13), None), Var(0)),
		Cast.of(&[61], Fixed(F32)),
		Mul.of(&[19, 4], Exact),
		Mul.of(&[63, 18], Exact),
		Add.of(&[64, 57], Exact),
		Add.of(&[65, 33], Exact),
		Node(Load(Access::new(3, &[66], 1), None), Var(0)),
		Cast.of(&[67], Fixed(F32)),
		Select.of(&[49, 53, 68], Fixed(F32)),
		Add.of(&[62, 69], Fixed(F32)),
		Cast.of(&[70], Var(0)),
		Node(Expr::Index(6), Exact),
		Node(Size(1), Exact),
		Node(Expr::Run(0), Exact),
		Mul.of(&[2, 74], Exact),
		Node(Load(Access::new(0, &[25, 72, 40, 75], 7), None), Var(0)),
		Cast.of(&[76], Fixed(F32)),
		Node(Load(Access::new(3, &[40], 1), None), Var(0)),
		Cast.of(&[78], Fixed(F32)),
		Add.of(&[77, 79], Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(13, &[25, 27, 72, 82], 15), None), Fixed(F32)),
		Node(Load(Access::new(9, &[25, 27, 81, 82], 15), None), Var(0)),
		Cast.of(&[84], Fixed(F32)),
		Mul.of(&[83, 85], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[8], 86), Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Eq.of(&[88, 89], Fixed(Bool)),
		Cast.of(&[18], Fixed(F32)),
		Sqrt.of(&[91], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[93, 92], Fixed(F32)),
		Select.of(&[90, 94, 88], Fixed(F32)),
		Mul.of(&[87, 95], Fixed(F32)),
		Node(Expr::Has(5), Fixed(Bool)),
		Not.of(&[97], Fixed(Bool)),
		Node(Size(6), Exact),
		RemFloor.of(&[25, 99], Exact),
		Node(Size(7), Exact),
		RemFloor.of(&[27, 101], Exact),
		Add.of(&[72, 2], Exact),
		Add.of(&[81, 2], Exact),
		Node(Load(Access::new(5, &[100, 102, 103, 104], 15), None), Var(0)),
		Cast.of(&[105], Fixed(F32)),
		Select.of(&[97, 106, 53], Fixed(F32)),
		Add.of(&[96, 107], Fixed(F32)),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[109], Fixed(Bool)),
		Node(Literal(Int(1)), Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Length.of(&[112], Exact),
		Lt.of(&[5, 113], Fixed(Bool)),
		Eq.of(&[113, 19], Fixed(Bool)),
		Join.of(&[25, 81], Exact),
		Join.of(&[25, 72, 81], Exact),
		Select.of(&[115, 116, 117], Exact),
		Node(Load(Access::new(4, &[118], 0), None), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Lt.of(&[120, 119], Fixed(Bool)),
		Pick.of(&[112, 2], Exact),
		Eq.of(&[122, 26], Fixed(Bool)),
		Join.of(&[25], Exact),
		Node(Load(Access::new(4, &[124], 0), None), Fixed(I32)),
		Cast.of(&[125], Exact),
		Lt.of(&[81, 126], Fixed(Bool)),
		Add.of(&[26, 25], Exact),
		Join.of(&[128], Exact),
		Node(Load(Access::new(4, &[129], 0), None), Fixed(I32)),
		Cast.of(&[130], Exact),
		Le.of(&[131, 81], Fixed(Bool)),
		Node(Load(Access::new(4, &[124], 0), Some(132)), Fixed(I32)),
		Cast.of(&[133], Exact),
		Lt.of(&[81, 134], Fixed(Bool)),
		And.of(&[132, 135], Fixed(Bool)),
		Select.of(&[123, 127, 136], Fixed(Bool)),
		Select.of(&[114, 121, 137], Fixed(Bool)),
		Select.of(&[110, 111, 138], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Select.of(&[139, 53, 140], Fixed(F32)),
		Add.of(&[108, 141], Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Not.of(&[143], Fixed(Bool)),
		Eq.of(&[73, 5], Fixed(Bool)),
		Or.of(&[144, 145], Fixed(Bool)),
		Add.of(&[15, 72], Exact),
		Le.of(&[81, 147], Fixed(Bool)),
		Or.of(&[146, 148], Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Fixed(F32)),
		Select.of(&[149, 142, 150], Fixed(F32)),
		Node(Load(Access::new(11, &[25, 27, 72, 81], 15), None), Fixed(F32)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(11, &[25, 27, 72, 153], 15), None), Fixed(F32)),
		Node(Reduce(Reduction::Max, &[9], 154), Fixed(F32)),
		Node(Lowest, Fixed(F32)),
		Max.of(&[155, 156], Fixed(F32)),
		Sub.of(&[152, 157], Fixed(F32)),
		Exp.of(&[158], Fixed(F32)),
		Node(Expr::Index(10), Exact),
		Node(Load(Access::new(11, &[25, 27, 72, 160], 15), None), Fixed(F32)),
		Sub.of(&[161, 157], Fixed(F32)),
		Exp.of(&[162], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[10], 163), Fixed(F32)),
		Add.of(&[164, 53], Fixed(F32)),
		Max.of(&[165, 93], Fixed(F32)),
		Div.of(&[159, 166], Fixed(F32)),
		Node(Expr::Index(11), Exact),
		Node(Load(Access::new(12, &[25, 27, 72, 168], 15), None), Fixed(F32)),
		Node(Load(Access::new(10, &[25, 27, 168, 33], 15), None), Var(0)),
		Cast.of(&[170], Fixed(F32)),
		Mul.of(&[169, 171], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[11], 172), Fixed(F32)),
		Cast.of(&[173], Var(0)),
		Join.of(&[26], Exact),
		Length.of(&[175], Exact),
		Eq.of(&[113, 176], Fixed(Bool)),
		Join.of(&[112, 175], Exact),
		Axes.of(&[176], Exact),
		Pick.of(&[178, 179], Exact),
		Eq.of(&[180, 175], Fixed(Bool)),
		Fold(Reduction::Min).of(&[181], Fixed(Bool)),
		And.of(&[177, 182], Fixed(Bool)),
		Or.of(&[110, 183], Fixed(Bool)),
		Mul.of(&[19, 26], Exact),
		Join.of(&[185], Exact),
		Length.of(&[186], Exact),
		Eq.of(&[113, 187], Fixed(Bool)),
		Join.of(&[112, 186], Exact),
		Axes.of(&[187], Exact),
		Pick.of(&[189, 190], Exact),
		Eq.of(&[191, 186], Fixed(Bool)),
		Fold(Reduction::Min).of(&[192], Fixed(Bool)),
		And.of(&[188, 193], Fixed(Bool)),
		Or.of(&[184, 194], Fixed(Bool)),
		Join.of(&[26, 30], Exact),
		Length.of(&[196], Exact),
		Eq.of(&[113, 197], Fixed(Bool)),
		Join.of(&[112, 196], Exact),
		Axes.of(&[197], Exact),
		Pick.of(&[199, 200], Exact),
		Eq.of(&[201, 196], Fixed(Bool)),
		Fold(Reduction::Min).of(&[202], Fixed(Bool)),
		And.of(&[198, 203], Fixed(Bool)),
		Or.of(&[195, 204], Fixed(Bool)),
		Join.of(&[26, 73, 30], Exact),
		Length.of(&[206], Exact),
		Eq.of(&[113, 207], Fixed(Bool)),
		Join.of(&[112, 206], Exact),
		Axes.of(&[207], Exact),
		Pick.of(&[209, 210], Exact),
		Eq.of(&[211, 206], Fixed(Bool)),
		Fold(Reduction::Min).of(&[212], Fixed(Bool)),
		And.of(&[208, 213], Fixed(Bool)),
		Or.of(&[205, 214], Fixed(Bool)),
		Node(Expr::Has(1), Fixed(Bool)),
		Node(Expr::Has(2), Fixed(Bool)),
		And.of(&[216, 217], Fixed(Bool)),
		Length.of(&[74], Exact),
		Eq.of(&[219, 2], Fixed(Bool)),
		And.of(&[218, 220], Fixed(Bool)),
		Le.of(&[73, 5], Fixed(Bool)),
		Or.of(&[144, 222], Fixed(Bool)),
		Eq.of(&[16, 73], Fixed(Bool)),
		Or.of(&[223, 224], Fixed(Bool)),
		Le.of(&[5, 7], Fixed(Bool)),
		Eq.of(&[99, 26], Fixed(Bool)),
		Eq.of(&[99, 5], Fixed(Bool)),
		Or.of(&[227, 228], Fixed(Bool)),
		Eq.of(&[101, 4], Fixed(Bool)),
		Eq.of(&[101, 5], Fixed(Bool)),
		Or.of(&[230, 231], Fixed(Bool)),
		And.of(&[229, 232], Fixed(Bool)),
		Or.of(&[98, 233], Fixed(Bool)),
		Lt.of(&[2, 219], Fixed(Bool)),
		Mul.of(&[4, 18], Exact),
		Eq.of(&[8, 236], Fixed(Bool)),
		Or.of(&[235, 237], Fixed(Bool)),
		Not.of(&[216], Fixed(Bool)),
		Not.of(&[217], Fixed(Bool)),
		Or.of(&[239, 240], Fixed(Bool)),
		Le.of(&[1, 5], Fixed(Bool)),
		Eq.of(&[0, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[243], Fixed(Bool)),
		And.of(&[242, 244], Fixed(Bool)),
		Mul.of(&[6, 18], Exact),
		Eq.of(&[43, 246], Fixed(Bool)),
		And.of(&[245, 247], Fixed(Bool)),
		Mul.of(&[6, 21], Exact),
		Eq.of(&[10, 249], Fixed(Bool)),
		And.of(&[248, 250], Fixed(Bool)),
		Or.of(&[241, 251], Fixed(Bool)),
		Node(Expr::Has(7), Fixed(Bool)),
		Eq.of(&[12, 253], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(12),
			..Statement::new(&[0, 1, 2, 3], Action::Store(Access::new(9, &[25, 27, 29, 31], 15), 32, None))
		},
		Statement {
			when: Some(12),
			..Statement::new(&[0, 1, 2, 4], Action::Store(Access::new(10, &[25, 27, 29, 33], 15), 34, None))
		},
		Statement::new(&[0, 1, 5, 3], Action::Store(Access::new(9, &[25, 27, 36, 31], 15), 56, None)),
		Statement::new(&[0, 1, 5, 4], Action::Store(Access::new(10, &[25, 27, 36, 33], 15), 71, None)),
		Statement::new(&[0, 1, 6, 3], Action::Store(Access::new(13, &[25, 27, 72, 31], 15), 80, None)),
		Statement::new(&[0, 1, 6, 7], Action::Store(Access::new(11, &[25, 27, 72, 81], 15), 151, None)),
		Statement::new(&[0, 1, 6, 7], Action::Store(Access::new(12, &[25, 27, 72, 81], 15), 167, None)),
		Statement::new(&[0, 6, 1, 4], Action::Store(Access::new(8, &[25, 72, 58], 7), 174, None)),
	],
	lines: &[
		(29, "multi_head_attention.yaml:38"),
		(36, "multi_head_attention.yaml:41"),
		(44, "multi_head_attention.yaml:41"),
		(50, "multi_head_attention.yaml:36"),
		(58, "multi_head_attention.yaml:42"),
		(61, "multi_head_attention.yaml:42"),
		(67, "multi_head_attention.yaml:36"),
		(76, "multi_head_attention.yaml:43"),
		(78, "multi_head_attention.yaml:43"),
		(87, "multi_head_attention.yaml:44"),
		(105, "_shared.yaml:97"),
		(119, "_shared.yaml:91"),
		(125, "_shared.yaml:92"),
		(130, "_shared.yaml:93"),
		(133, "_shared.yaml:93"),
		(155, "multi_head_attention.yaml:45"),
		(164, "multi_head_attention.yaml:45"),
		(173, "multi_head_attention.yaml:46"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MULTI_HEAD_ATTENTION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Float(0.0)]), (Plain, &[Int(0)]), (Plain, &[Float(-10000.0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 2], &[Int(0), Int(100)])),
				(1, (&[1, 3, 2], &[Int(1), Int(1), Int(2), Int(2), Int(3), Int(3)])),
				(2, (&[1, 3, 2], &[Int(10), Int(1), Int(20), Int(2), Int(90), Int(3)])),
				(4, (&[1, 3], &[Int(1), Int(1), Int(0)])),
				(8, (&[1, 1, 2], &[Int(15), Int(2)])),
				(9, (&[1, 2, 3, 1], &[Int(1), Int(2), Int(3), Int(1), Int(2), Int(3)])),
				(10, (&[1, 2, 3, 1], &[Int(10), Int(20), Int(90), Int(1), Int(2), Int(3)])),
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
}
