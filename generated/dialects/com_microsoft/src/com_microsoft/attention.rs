// Generated from spec/com_microsoft/attention.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Projects tokens to queries, keys and values, and lets them attend to each other and to a cache.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[B, S, C]` |  |
/// | `weights` | input | T | `[C, Width]` |  |
/// | `bias` | optional input | T | `[Width]` |  |
/// | `mask` | optional input | i32 | `[..Mask]` | 0 for a masked key; or each batch's end, and then its start. |
/// | `past` | optional input | T | `[2, B, H, Past, D]` | Keys, and then values. |
/// | `attention_bias` | optional input | T | `[BiasB, BiasH, S, L]` |  |
/// | `output` | output | T | `[B, S, H * E]` |  |
/// | `present` | output | T | `[2, B, H, L, D]` | It has values only if they are as wide as keys. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `num_heads` | u32 | required |  |
/// | `scale` | f32 | 0.0 | The factor of the scores. If 0, one over the root of a head's size. |
/// | `unidirectional` | bool | false | Whether a token sees no later one. |
/// | `mask_filter_value` | f32 | -10000.0 | What is added to the score of a masked key. |
/// | `qkv_hidden_sizes` | list of u32 | none | The columns for queries, keys and values; by default, a third each. |
/// | `do_rotary` | u32 | 0 |  |
/// | `rotary_embedding_dim` | u32 | 0 |  |
/// | `past_present_share_buffer` | u32 | 0 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn attention<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weights: impl Into<rt::TensorView<'a>>,
	num_heads: u32,
	options: AttentionOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&ATTENTION,
			&[Some(input.into()), Some(weights.into()), options.bias, options.mask, options.past, options.attention_bias],
			&[],
			&[
				Some(num_heads.into()),
				Some(options.scale.into()),
				Some(options.unidirectional.into()),
				Some(options.mask_filter_value.into()),
				options.qkv_hidden_sizes.map(Into::into),
				Some(options.do_rotary.into()),
				Some(options.rotary_embedding_dim.into()),
				Some(options.past_present_share_buffer.into()),
			],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, present]| (output, present))
}
/// As [`attention()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn attention_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weights: impl Into<rt::TensorView<'a>>,
	num_heads: u32,
	options: AttentionOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	present: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&ATTENTION,
		&[Some(input.into()), Some(weights.into()), options.bias, options.mask, options.past, options.attention_bias],
		&[],
		&[
			Some(num_heads.into()),
			Some(options.scale.into()),
			Some(options.unidirectional.into()),
			Some(options.mask_filter_value.into()),
			options.qkv_hidden_sizes.map(Into::into),
			Some(options.do_rotary.into()),
			Some(options.rotary_embedding_dim.into()),
			Some(options.past_present_share_buffer.into()),
		],
		&mut [output.into(), present.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Projects tokens to queries, keys and values, and lets them attend to each other and to a cache. See [`attention()`].
	pub fn attention(&mut self, input: rt::Value, weights: rt::Value, num_heads: u32, options: AttentionOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&ATTENTION,
				&[Some(input), Some(weights), options.bias, options.mask, options.past, options.attention_bias],
				&[],
				&[
					Some(num_heads.into()),
					Some(options.scale.into()),
					Some(options.unidirectional.into()),
					Some(options.mask_filter_value.into()),
					options.qkv_hidden_sizes.map(Into::into),
					Some(options.do_rotary.into()),
					Some(options.rotary_embedding_dim.into()),
					Some(options.past_present_share_buffer.into()),
				],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, present]| (output, present))
	}
}
/// What `com_microsoft.Attention` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct AttentionOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// 0 for a masked key; or each batch's end, and then its start. Without it, every element is 0.
	pub mask: Option<T>,
	/// Keys, and then values. Without it, every element is 0.
	pub past: Option<T>,
	/// Without it, every element is 0.
	pub attention_bias: Option<T>,
	/// The factor of the scores. If 0, one over the root of a head's size.
	pub scale: f32,
	/// Whether a token sees no later one.
	pub unidirectional: bool,
	/// What is added to the score of a masked key.
	pub mask_filter_value: f32,
	/// The columns for queries, keys and values; by default, a third each.
	pub qkv_hidden_sizes: Option<[u32; 3]>,
	/// The attribute `do_rotary`.
	pub do_rotary: u32,
	/// The attribute `rotary_embedding_dim`.
	pub rotary_embedding_dim: u32,
	/// The attribute `past_present_share_buffer`.
	pub past_present_share_buffer: u32,
}
impl<T> Default for AttentionOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			mask: None,
			past: None,
			attention_bias: None,
			scale: 0.0 as f32,
			unidirectional: false,
			mask_filter_value: -10000.0 as f32,
			qkv_hidden_sizes: None,
			do_rotary: 0,
			rotary_embedding_dim: 0,
			past_present_share_buffer: 0,
		}
	}
}
/// The definition of `com_microsoft.Attention`, for graphs and registries.
pub static ATTENTION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [B, S, C]\ninput weights: T [C, Width]\noptional input bias: T [Width]\noptional input mask: i32 [..Mask]\noptional input past: T [2, B, H, Past, D]\noptional input attention_bias: T [BiasB, BiasH, S, L]\noutput output: T [B, S, H * E]\noutput present: T [2, B, H, L, D]\nattribute num_heads: u32 (required)\nattribute scale: f32 (0.0)\nattribute unidirectional: bool (false)\nattribute mask_filter_value: f32 (-10000.0)\nattribute qkv_hidden_sizes: list of u32 (none)\nattribute do_rotary: u32 (0)\nattribute rotary_embedding_dim: u32 (0)\nattribute past_present_share_buffer: u32 (0)\ntype T: f32, f16 or bf16",
		"projected[b, s, w] = sum(|c| times(input[b, s, c], weights[c, w])) + bias[w] as f32;\nif given(past) {\n    present[i, b, h, p + 0, d] = past[i, b, h, p, d];\n}\nlet part = position(if D == E { 2 } else { 1 });\npresent[part + 0, b, h, P + s, d] = projected[b, s, ((1 + part) * H + h) * D + d] as T;\nlet key = |t, k| if given(past) { present[0, b, h, t, k] as f32 } else { projected[b, t + 0, (H + h) * D + k] };\nlet value = |u, e| if given(past) { present[1, b, h, u, e + 0] as f32 } else { projected[b, u + 0, 2 * H * D + h * E + e] };\nscore[b, h, s, t] = scored(sum(|k| projected[b, s, h * D + k] * key(t, k)), b, h, s, t);\nshare[b, h, s, t] = lib::attention_share(score[b, h, s, t], |u| score[b, h, s, u], |top| -0.0);\nlet e = position(E);\noutput[b, s, h * E + e] = sum(|u| share[b, h, s, u] * value(u, e)) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const weights: usize = 1;
		pub const bias: usize = 2;
		pub const mask: usize = 3;
		pub const past: usize = 4;
		pub const attention_bias: usize = 5;
		pub const output: usize = 6;
		pub const present: usize = 7;
		pub const score: usize = 8;
		pub const share: usize = 9;
		pub const projected: usize = 10;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const num_heads: usize = 0;
		pub const scale: usize = 1;
		pub const unidirectional: usize = 2;
		pub const mask_filter_value: usize = 3;
		pub const qkv_hidden_sizes: usize = 4;
		pub const do_rotary: usize = 5;
		pub const rotary_embedding_dim: usize = 6;
		pub const past_present_share_buffer: usize = 7;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const S: usize = 1;
		pub const C: usize = 2;
		pub const Width: usize = 3;
		pub const H: usize = 4;
		pub const Past: usize = 5;
		pub const D: usize = 6;
		pub const BiasB: usize = 7;
		pub const BiasH: usize = 8;
		pub const L: usize = 9;
		pub const E: usize = 10;
		pub const P: usize = 11;
	}
	v.fixed_type(rt::rule(1), tensors::mask);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input, weights, bias, mask, past, attention_bias, output and present must be \[B,S,C\], \[C,Width\], \[Width\], \[..Mask\], \[2,B,H,Past,D\], \[BiasB,BiasH,S,L\], \[B,S,H \* E\], \[2,B,H,L,D\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of qkv_hidden_sizes must be 3
	v.check(rt::rule(5), Known::typed(Or, &[v.form_is(attributes::qkv_hidden_sizes, Absent), Known::typed(Eq, &[v.of_lists(177), Known::int(3)], Bool)], Bool));
	/// Rule 6: P must be if given(past) { Past } else { 0 }
	v.derive(rt::rule(6), Known::exact(Select, &[v.has(tensors::past), v.size(sizes::Past), Known::int(0)]));
	/// Rule 7: L must be P + S
	v.derive(rt::rule(7), Known::exact(Add, &[v.size(sizes::P), v.size(sizes::S)]));
	/// Rule 8: mask must be \[B\], \[2 \* B\], \[B, L\] or \[B, S, L\]
	v.check(
		rt::rule(8),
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
										Known::typed(And, &[Known::typed(Eq, &[v.of_lists(105), v.of_lists(181)], Bool), v.of_lists(187)], Bool),
									],
									Bool,
								),
								Known::typed(And, &[Known::typed(Eq, &[v.of_lists(105), v.of_lists(192)], Bool), v.of_lists(198)], Bool),
							],
							Bool,
						),
						Known::typed(And, &[Known::typed(Eq, &[v.of_lists(105), v.of_lists(202)], Bool), v.of_lists(208)], Bool),
					],
					Bool,
				),
				Known::typed(And, &[Known::typed(Eq, &[v.of_lists(105), v.of_lists(212)], Bool), v.of_lists(218)], Bool),
			],
			Bool,
		),
	);
	/// Rule 9: `do_rotary == 0` must hold
	v.check(rt::rule(9), Known::typed(Eq, &[v.attribute(attributes::do_rotary), Known::int(0)], Bool));
	/// Rule 10: `past_present_share_buffer == 0` must hold
	v.check(rt::rule(10), Known::typed(Eq, &[v.attribute(attributes::past_present_share_buffer), Known::int(0)], Bool));
	/// Rule 11: `num_heads >= 1` must hold
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.attribute(attributes::num_heads)], Bool));
	/// Rule 12: H must be num_heads
	v.derive(rt::rule(12), v.attribute(attributes::num_heads));
	/// Rule 13: attention_bias must have every batch or one, and every head or one
	v.check(
		rt::rule(13),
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
	/// Rule 14: E must follow from past, qkv_hidden_sizes and weights
	v.derive(rt::rule(14), Known::exact(DivFloor, &[v.of_lists(16), v.size(sizes::H)]));
	/// Rule 15: D of past must follow from past, qkv_hidden_sizes and weights
	v.derive(rt::rule(15), Known::exact(DivFloor, &[v.of_lists(12), v.size(sizes::H)]));
	/// Rule 16: weights must hold whole heads, as wide for keys as for queries
	v.check(
		rt::rule(16),
		Known::typed(
			And,
			&[
				Known::typed(
					Eq,
					&[
						v.size(sizes::Width),
						Known::exact(Mul, &[v.size(sizes::H), Known::exact(Add, &[Known::exact(Mul, &[Known::int(2), v.size(sizes::D)]), v.size(sizes::E)])]),
					],
					Bool,
				),
				v.of_lists(241),
			],
			Bool,
		),
	);
	/// Rule 17: past needs values that are as wide as keys
	v.check(
		rt::rule(17),
		Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::past)], Bool), Known::typed(Eq, &[v.size(sizes::D), v.size(sizes::E)], Bool)], Bool),
	);
	/// Rule 18: the size written `H*E` must have that value
	v.derive(rt::rule(18), Known::exact(Mul, &[v.size(sizes::H), v.size(sizes::E)]));
}
/// From _shared.yaml, line 93: `else { mask[[B + b]] <= t && t < mask[[b]] }`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, bool, i32);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((t, condition, mask): Self::Args) -> bool {
		rt::Bits::and(condition, rt::Lane::lt(t, rt::Lane::cast::<Wide_>(mask)))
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
/// From attention.yaml, line 47: `share[b, h, s, t] = lib::attention_share(score[b, h, s, t], |u| score[b, h, s, u], |top| -0.0);`
struct ShareKernel_;
impl rt::Body for ShareKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((score, top, max): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			{
				argument_ = rt::Number::sub(score, top);
				result_
			},
			max,
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 128,
		args: &[64, 124, 125],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 0>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel {
		name: "score",
		root: 142,
		args: &[78, 86, 99, 133, 140],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ScoreKernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "share",
		root: 158,
		args: &[143, 148, 157],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ShareKernel_, 0>(&[]), rt::Instance::for_rows::<ShareKernel_, 6>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.Attention",
	since: 1,
	summary: "Projects tokens to queries, keys and values, and lets them attend to each other and to a cache.",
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
		Attribute {
			length: Some(4),
			other_form: Some(Absent),
			..Attribute::new("qkv_hidden_sizes", AttributeType::List(U32), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("do_rotary", AttributeType::Number(U32), 5)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("rotary_embedding_dim", AttributeType::Number(U32), 6)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("past_present_share_buffer", AttributeType::Number(U32), 7)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("weights", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(3)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("mask", Input, Fixed(I32), Shape::Dims(&[Dim::Run(0, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("past", Input, Var(0), Shape::Dims(&[Dim::Size(12), Dim::Size(0), Dim::Size(4), Dim::Size(5), Dim::Size(6)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("attention_bias", Input, Var(0), Shape::Dims(&[Dim::Size(7), Dim::Size(8), Dim::Size(1), Dim::Size(9)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(13)])),
		Tensor::new("present", Output, Var(0), Shape::Dims(&[Dim::Size(12), Dim::Size(0), Dim::Size(4), Dim::Size(9), Dim::Size(6)])),
		Tensor::new("score", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(1), Dim::Size(9)])),
		Tensor::new("share", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(1), Dim::Size(9)])),
		Tensor::new("projected", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["B", "S", "C", "Width", "H", "Past", "D", "BiasB", "BiasH", "L", "E", "P", "2", "H*E"],
	runs: &["Mask"],
	rules: &[
		Rule(FixedType(3), "mask must be i32"),
		Rule(AllowedType(0), "input, weights, bias, past, attention_bias, output and present must be f32, f16 or bf16"),
		Rule(SameType(0), "input, weights, bias, past, attention_bias, output and present must have the same element type"),
		Rule(
			Shapes,
			"input, weights, bias, mask, past, attention_bias, output and present must be [B,S,C], [C,Width], [Width], [..Mask], [2,B,H,Past,D], [BiasB,BiasH,S,L], [B,S,H * E], [2,B,H,L,D]",
		),
		Rule(Where(179), "the length of qkv_hidden_sizes must be 3"),
		Rule(Derive(11, 21), "P must be if given(past) { Past } else { 0 }"),
		Rule(Derive(9, 24), "L must be P + S"),
		Rule(RuleKind::Unsupported(220), "mask must be [B], [2 * B], [B, L] or [B, S, L]"),
		Rule(RuleKind::Unsupported(222), "`do_rotary == 0` must hold"),
		Rule(RuleKind::Unsupported(224), "`past_present_share_buffer == 0` must hold"),
		Rule(Where(225), "`num_heads >= 1` must hold"),
		Rule(Derive(4, 11), "H must be num_heads"),
		Rule(Where(233), "attention_bias must have every batch or one, and every head or one"),
		Rule(Derive(10, 17), "E must follow from past, qkv_hidden_sizes and weights"),
		Rule(Derive(6, 14), "D of past must follow from past, qkv_hidden_sizes and weights"),
		Rule(Where(242), "weights must hold whole heads, as wide for keys as for queries"),
		Rule(Where(243), "past needs values that are as wide as keys"),
		Rule(Derive(13, 26), "the size written `H*E` must have that value"),
	],
	indices: &[
		Index("b", Range::Below(28)),
		Index("s", Range::Below(23)),
		Index("w", Range::Below(3)),
		Index("c", Range::Below(32)),
		Index("i", Range::Below(43)),
		Index("h", Range::Below(13)),
		Index("p", Range::Below(20)),
		Index("d", Range::Below(49)),
		Index("position", Range::Below(53)),
		Index("t", Range::Below(47)),
		Index("k", Range::Below(49)),
		Index("key", Range::Below(47)),
		Index("key", Range::Below(47)),
		Index("position", Range::Below(25)),
		Index("u", Range::Below(47)),
	],
	nodes: &[
		Node(Expr::FormIs(4, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(4), Exact),
		Node(Size(3), Exact),
		Node(Literal(Int(3)), Exact),
		DivFloor.of(&[3, 4], Exact),
		Axes.of(&[4], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[7, 6], Exact),
		Add.of(&[8, 5], Exact),
		Select.of(&[1, 2, 9], Exact),
		Node(Expr::Attribute(0), Exact),
		Pick.of(&[10, 7], Exact),
		Node(Size(4), Exact),
		DivFloor.of(&[12, 13], Exact),
		Node(Literal(Int(2)), Exact),
		Pick.of(&[10, 15], Exact),
		DivFloor.of(&[16, 13], Exact),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[18], Fixed(Bool)),
		Node(Size(5), Exact),
		Select.of(&[18, 20, 7], Exact),
		Node(Size(11), Exact),
		Node(Size(1), Exact),
		Add.of(&[22, 23], Exact),
		Node(Size(10), Exact),
		Mul.of(&[13, 25], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[27, 29, 31], 7), None), Var(0)),
		Node(Load(Access::new(1, &[31, 30], 3), None), Var(0)),
		Cast.of(&[33], Fixed(F32)),
		Cast.of(&[34], Fixed(F32)),
		Mul.of(&[35, 36], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 37), Fixed(F32)),
		Node(Load(Access::new(2, &[30], 1), None), Var(0)),
		Cast.of(&[39], Fixed(F32)),
		Add.of(&[38, 40], Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Size(12), Exact),
		Node(Expr::Index(5), Exact),
		Node(Expr::Index(6), Exact),
		Add.of(&[45, 7], Exact),
		Node(Size(9), Exact),
		Node(Expr::Index(7), Exact),
		Node(Size(6), Exact),
		Node(Load(Access::new(4, &[42, 27, 44, 45, 48], 31), None), Var(0)),
		Eq.of(&[49, 25], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[51, 15, 52], Exact),
		Node(Expr::Index(8), Exact),
		Add.of(&[54, 7], Exact),
		Add.of(&[22, 29], Exact),
		Add.of(&[52, 54], Exact),
		Mul.of(&[57, 13], Exact),
		Add.of(&[58, 44], Exact),
		Mul.of(&[59, 49], Exact),
		Add.of(&[60, 48], Exact),
		Node(Load(Access::new(10, &[27, 29, 61], 7), None), Fixed(F32)),
		Cast.of(&[62], Var(0)),
		Node(Expr::Index(9), Exact),
		Node(Expr::Index(10), Exact),
		Mul.of(&[44, 49], Exact),
		Add.of(&[66, 65], Exact),
		Node(Load(Access::new(10, &[27, 29, 67], 7), None), Fixed(F32)),
		Node(Load(Access::new(7, &[7, 27, 44, 64, 65], 31), None), Var(0)),
		Cast.of(&[69], Fixed(F32)),
		Add.of(&[64, 7], Exact),
		Add.of(&[13, 44], Exact),
		Mul.of(&[72, 49], Exact),
		Add.of(&[73, 65], Exact),
		Node(Load(Access::new(10, &[27, 71, 74], 7), None), Fixed(F32)),
		Select.of(&[18, 70, 75], Fixed(F32)),
		Mul.of(&[68, 76], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[10], 77), Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Eq.of(&[79, 80], Fixed(Bool)),
		Cast.of(&[49], Fixed(F32)),
		Sqrt.of(&[82], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[84, 83], Fixed(F32)),
		Select.of(&[81, 85, 79], Fixed(F32)),
		Mul.of(&[78, 86], Fixed(F32)),
		Node(Expr::Has(5), Fixed(Bool)),
		Not.of(&[88], Fixed(Bool)),
		Node(Size(7), Exact),
		RemFloor.of(&[27, 90], Exact),
		Node(Size(8), Exact),
		RemFloor.of(&[44, 92], Exact),
		Add.of(&[29, 7], Exact),
		Node(Load(Access::new(5, &[91, 93, 94, 71], 15), None), Var(0)),
		Cast.of(&[95], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Neg.of(&[97], Fixed(F32)),
		Select.of(&[88, 96, 98], Fixed(F32)),
		Add.of(&[87, 99], Fixed(F32)),
		Node(Expr::Has(3), Fixed(Bool)),
		Not.of(&[101], Fixed(Bool)),
		Node(Literal(Int(1)), Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Length.of(&[104], Exact),
		Lt.of(&[52, 105], Fixed(Bool)),
		Eq.of(&[105, 15], Fixed(Bool)),
		Join.of(&[27, 64], Exact),
		Join.of(&[27, 29, 64], Exact),
		Select.of(&[107, 108, 109], Exact),
		Node(Load(Access::new(3, &[110], 0), None), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Lt.of(&[112, 111], Fixed(Bool)),
		Pick.of(&[104, 7], Exact),
		Eq.of(&[114, 28], Fixed(Bool)),
		Join.of(&[27], Exact),
		Node(Load(Access::new(3, &[116], 0), None), Fixed(I32)),
		Cast.of(&[117], Exact),
		Lt.of(&[64, 118], Fixed(Bool)),
		Add.of(&[28, 27], Exact),
		Join.of(&[120], Exact),
		Node(Load(Access::new(3, &[121], 0), None), Fixed(I32)),
		Cast.of(&[122], Exact),
		Le.of(&[123, 64], Fixed(Bool)),
		Node(Load(Access::new(3, &[116], 0), Some(124)), Fixed(I32)),
		Cast.of(&[125], Exact),
		Lt.of(&[64, 126], Fixed(Bool)),
		And.of(&[124, 127], Fixed(Bool)),
		Select.of(&[115, 119, 128], Fixed(Bool)),
		Select.of(&[106, 113, 129], Fixed(Bool)),
		Select.of(&[102, 103, 130], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Select.of(&[131, 98, 132], Fixed(F32)),
		Add.of(&[100, 133], Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Not.of(&[135], Fixed(Bool)),
		Eq.of(&[23, 52], Fixed(Bool)),
		Or.of(&[136, 137], Fixed(Bool)),
		Le.of(&[64, 56], Fixed(Bool)),
		Or.of(&[138, 139], Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Fixed(F32)),
		Select.of(&[140, 134, 141], Fixed(F32)),
		Node(Load(Access::new(8, &[27, 44, 29, 64], 15), None), Fixed(F32)),
		Node(Expr::Index(11), Exact),
		Node(Load(Access::new(8, &[27, 44, 29, 144], 15), None), Fixed(F32)),
		Node(Reduce(Reduction::Max, &[11], 145), Fixed(F32)),
		Node(Lowest, Fixed(F32)),
		Max.of(&[146, 147], Fixed(F32)),
		Sub.of(&[143, 148], Fixed(F32)),
		Exp.of(&[149], Fixed(F32)),
		Node(Expr::Index(12), Exact),
		Node(Load(Access::new(8, &[27, 44, 29, 151], 15), None), Fixed(F32)),
		Sub.of(&[152, 148], Fixed(F32)),
		Exp.of(&[153], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[12], 154), Fixed(F32)),
		Add.of(&[155, 98], Fixed(F32)),
		Max.of(&[156, 84], Fixed(F32)),
		Div.of(&[150, 157], Fixed(F32)),
		Node(Expr::Index(13), Exact),
		Mul.of(&[44, 25], Exact),
		Add.of(&[160, 159], Exact),
		Node(Expr::Index(14), Exact),
		Node(Load(Access::new(9, &[27, 44, 29, 162], 15), None), Fixed(F32)),
		Add.of(&[159, 7], Exact),
		Node(Load(Access::new(7, &[52, 27, 44, 162, 164], 31), None), Var(0)),
		Cast.of(&[165], Fixed(F32)),
		Add.of(&[162, 7], Exact),
		Mul.of(&[15, 13], Exact),
		Mul.of(&[168, 49], Exact),
		Add.of(&[169, 160], Exact),
		Add.of(&[170, 159], Exact),
		Node(Load(Access::new(10, &[27, 167, 171], 7), None), Fixed(F32)),
		Select.of(&[18, 166, 172], Fixed(F32)),
		Mul.of(&[163, 173], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[14], 174), Fixed(F32)),
		Cast.of(&[175], Var(0)),
		Length.of(&[2], Exact),
		Eq.of(&[177, 4], Fixed(Bool)),
		Or.of(&[0, 178], Fixed(Bool)),
		Join.of(&[28], Exact),
		Length.of(&[180], Exact),
		Eq.of(&[105, 181], Fixed(Bool)),
		Join.of(&[104, 180], Exact),
		Axes.of(&[181], Exact),
		Pick.of(&[183, 184], Exact),
		Eq.of(&[185, 180], Fixed(Bool)),
		Fold(Reduction::Min).of(&[186], Fixed(Bool)),
		And.of(&[182, 187], Fixed(Bool)),
		Or.of(&[102, 188], Fixed(Bool)),
		Mul.of(&[15, 28], Exact),
		Join.of(&[190], Exact),
		Length.of(&[191], Exact),
		Eq.of(&[105, 192], Fixed(Bool)),
		Join.of(&[104, 191], Exact),
		Axes.of(&[192], Exact),
		Pick.of(&[194, 195], Exact),
		Eq.of(&[196, 191], Fixed(Bool)),
		Fold(Reduction::Min).of(&[197], Fixed(Bool)),
		And.of(&[193, 198], Fixed(Bool)),
		Or.of(&[189, 199], Fixed(Bool)),
		Join.of(&[28, 47], Exact),
		Length.of(&[201], Exact),
		Eq.of(&[105, 202], Fixed(Bool)),
		Join.of(&[104, 201], Exact),
		Axes.of(&[202], Exact),
		Pick.of(&[204, 205], Exact),
		Eq.of(&[206, 201], Fixed(Bool)),
		Fold(Reduction::Min).of(&[207], Fixed(Bool)),
		And.of(&[203, 208], Fixed(Bool)),
		Or.of(&[200, 209], Fixed(Bool)),
		Join.of(&[28, 23, 47], Exact),
		Length.of(&[211], Exact),
		Eq.of(&[105, 212], Fixed(Bool)),
		Join.of(&[104, 211], Exact),
		Axes.of(&[212], Exact),
		Pick.of(&[214, 215], Exact),
		Eq.of(&[216, 211], Fixed(Bool)),
		Fold(Reduction::Min).of(&[217], Fixed(Bool)),
		And.of(&[213, 218], Fixed(Bool)),
		Or.of(&[210, 219], Fixed(Bool)),
		Node(Expr::Attribute(5), Exact),
		Eq.of(&[221, 7], Fixed(Bool)),
		Node(Expr::Attribute(7), Exact),
		Eq.of(&[223, 7], Fixed(Bool)),
		Le.of(&[52, 11], Fixed(Bool)),
		Eq.of(&[90, 28], Fixed(Bool)),
		Eq.of(&[90, 52], Fixed(Bool)),
		Or.of(&[226, 227], Fixed(Bool)),
		Eq.of(&[92, 13], Fixed(Bool)),
		Eq.of(&[92, 52], Fixed(Bool)),
		Or.of(&[229, 230], Fixed(Bool)),
		And.of(&[228, 231], Fixed(Bool)),
		Or.of(&[89, 232], Fixed(Bool)),
		Mul.of(&[15, 49], Exact),
		Add.of(&[234, 25], Exact),
		Mul.of(&[13, 235], Exact),
		Eq.of(&[3, 236], Fixed(Bool)),
		Join.of(&[49, 49, 25], Exact),
		Mul.of(&[13, 238], Exact),
		Eq.of(&[10, 239], Fixed(Bool)),
		Fold(Reduction::Min).of(&[240], Fixed(Bool)),
		And.of(&[237, 241], Fixed(Bool)),
		Or.of(&[19, 51], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2], Action::Store(Access::new(10, &[27, 29, 30], 7), 41, None)),
		Statement {
			when: Some(18),
			..Statement::new(&[4, 0, 5, 6, 7], Action::Store(Access::new(7, &[42, 27, 44, 46, 48], 31), 50, None))
		},
		Statement::new(&[8, 0, 5, 1, 7], Action::Store(Access::new(7, &[55, 27, 44, 56, 48], 31), 63, None)),
		Statement::new(&[0, 5, 1, 9], Action::Store(Access::new(8, &[27, 44, 29, 64], 15), 142, None)),
		Statement::new(&[0, 5, 1, 9], Action::Store(Access::new(9, &[27, 44, 29, 64], 15), 158, None)),
		Statement::new(&[0, 1, 5, 13], Action::Store(Access::new(6, &[27, 29, 161], 7), 176, None)),
	],
	lines: &[
		(38, "attention.yaml:38"),
		(46, "attention.yaml:40"),
		(55, "attention.yaml:43"),
		(56, "attention.yaml:43"),
		(62, "attention.yaml:43"),
		(68, "attention.yaml:46"),
		(75, "attention.yaml:44"),
		(78, "attention.yaml:46"),
		(95, "_shared.yaml:97"),
		(111, "_shared.yaml:91"),
		(117, "_shared.yaml:92"),
		(122, "_shared.yaml:93"),
		(125, "_shared.yaml:93"),
		(146, "attention.yaml:47"),
		(155, "attention.yaml:47"),
		(161, "attention.yaml:49"),
		(165, "attention.yaml:45"),
		(172, "attention.yaml:45"),
		(175, "attention.yaml:49"),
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
				(Plain, &[Float(0.0)]),
				(Plain, &[Int(1)]),
				(Plain, &[Float(-10000.0)]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 1], &[Int(2), Int(6)])),
				(1, (&[1, 3], &[Int(0), Int(1), Int(10)])),
				(2, (&[3], &[Int(0), Int(0), Int(1)])),
				(4, (&[2, 1, 1, 1, 1], &[Int(5), Int(11)])),
				(6, (&[1, 2, 1], &[Int(16), Int(31)])),
				(7, (&[2, 1, 1, 3, 1], &[Int(5), Int(2), Int(6), Int(11), Int(21), Int(61)])),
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
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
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
