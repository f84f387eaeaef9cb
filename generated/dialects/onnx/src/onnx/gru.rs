// Generated from spec/onnx/gru.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a gated recurrent unit along a sequence.
///
/// The states are held in `f32`. Past the end of its sequence, an item keeps its state and gives zeros.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..X(2), I]` |  |
/// | `w` | input | T | `[D, G, I]` | The rows of the update, reset and new gates. |
/// | `r` | input | T | `[D, G, H]` |  |
/// | `bias` | optional input | T | `[D, 2 * G]` | That for `w`, and then that for `r`. |
/// | `sequence_lens` | optional input | i32 | `[B]` |  |
/// | `initial_h` | optional input | T | `[..State]` |  |
/// | `y` | output | T | `[..Sequence]` |  |
/// | `y_h` | output | T | `[..State]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `hidden_size` | u32 | none |  |
/// | `direction` | forward, reverse or bidirectional | forward |  |
/// | `layout` | bool | false | Whether the batch is the first axis of `x`, of the states and of `y`. |
/// | `clip` | f32 | none | A bound on what each gate's activation is given. |
/// | `activations` | list of Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh or HardSigmoid | ["Sigmoid", "Tanh"] | For one direction or for both. |
/// | `activation_alpha` | list of f32 | none | For those activations that take one, in order. |
/// | `activation_beta` | list of f32 | none |  |
/// | `linear_before_reset` | bool | false | Whether the reset gate scales the product and not the state. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - a sequence's length is outside 0 to `S`
pub fn gru<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	r: impl Into<rt::TensorView<'a>>,
	options: GruOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&GRU,
			&[Some(x.into()), Some(w.into()), Some(r.into()), options.bias, options.sequence_lens, options.initial_h],
			&[],
			&[
				options.hidden_size.map(Into::into),
				Some(options.direction.into()),
				Some(options.layout.into()),
				options.clip.map(Into::into),
				Some(options.activations.into()),
				options.activation_alpha.map(Into::into),
				options.activation_beta.map(Into::into),
				Some(options.linear_before_reset.into()),
			],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[y, y_h]| (y, y_h))
}
/// As [`gru()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gru_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	r: impl Into<rt::TensorView<'a>>,
	options: GruOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
	y_h: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GRU,
		&[Some(x.into()), Some(w.into()), Some(r.into()), options.bias, options.sequence_lens, options.initial_h],
		&[],
		&[
			options.hidden_size.map(Into::into),
			Some(options.direction.into()),
			Some(options.layout.into()),
			options.clip.map(Into::into),
			Some(options.activations.into()),
			options.activation_alpha.map(Into::into),
			options.activation_beta.map(Into::into),
			Some(options.linear_before_reset.into()),
		],
		&mut [y.into(), y_h.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Runs a gated recurrent unit along a sequence. See [`gru()`].
	pub fn gru(&mut self, x: rt::Value, w: rt::Value, r: rt::Value, options: GruOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&GRU,
				&[Some(x), Some(w), Some(r), options.bias, options.sequence_lens, options.initial_h],
				&[],
				&[
					options.hidden_size.map(Into::into),
					Some(options.direction.into()),
					Some(options.layout.into()),
					options.clip.map(Into::into),
					Some(options.activations.into()),
					options.activation_alpha.map(Into::into),
					options.activation_beta.map(Into::into),
					Some(options.linear_before_reset.into()),
				],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, y_h]| (y, y_h))
	}
}
/// What `onnx.GRU` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GruOptions<T = rt::Value> {
	/// That for `w`, and then that for `r`. Without it, every element is 0.
	pub bias: Option<T>,
	/// Without it, every element is 0.
	pub sequence_lens: Option<T>,
	/// Without it, every element is 0.
	pub initial_h: Option<T>,
	/// The attribute `hidden_size`.
	pub hidden_size: Option<u32>,
	/// The attribute `direction`.
	pub direction: super::RecurrentDirection,
	/// Whether the batch is the first axis of `x`, of the states and of `y`.
	pub layout: bool,
	/// A bound on what each gate's activation is given.
	pub clip: Option<f32>,
	/// For one direction or for both.
	pub activations: Vec<super::RecurrentActivation>,
	/// For those activations that take one, in order.
	pub activation_alpha: Option<Vec<f32>>,
	/// The attribute `activation_beta`.
	pub activation_beta: Option<Vec<f32>>,
	/// Whether the reset gate scales the product and not the state.
	pub linear_before_reset: bool,
}
impl<T> Default for GruOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			sequence_lens: None,
			initial_h: None,
			hidden_size: None,
			direction: super::RecurrentDirection::Forward,
			layout: false,
			clip: None,
			activations: vec![
				super::RecurrentActivation::Sigmoid, super::RecurrentActivation::Tanh
			],
			activation_alpha: None,
			activation_beta: None,
			linear_before_reset: false,
		}
	}
}
/// The definition of `onnx.GRU`, for graphs and registries.
pub static GRU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..X(2), I]\ninput w: T [D, G, I]\ninput r: T [D, G, H]\noptional input bias: T [D, 2 * G]\noptional input sequence_lens: i32 [B]\noptional input initial_h: T [..State]\noutput y: T [..Sequence]\noutput y_h: T [..State]\nattribute hidden_size: u32 (none)\nattribute direction: forward, reverse or bidirectional (forward)\nattribute layout: bool (false)\nattribute clip: f32 (none)\nattribute activations: list of Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh or HardSigmoid ([\"Sigmoid\", \"Tanh\"])\nattribute activation_alpha: list of f32 (none)\nattribute activation_beta: list of f32 (none)\nattribute linear_before_reset: bool (false)\ntype T: f32, f16 or bf16",
		"let (UPDATE, RESET, NEW) = (0, H, 2 * H);\nrequire!(is_length(b), \"a sequence's length is outside 0 to {S}\");\nfed[s, d, b, g] = feed(s, d, b, g);\nstate[d, b, h] = initial_h[in_state(d, b, h)] as f32;\nfor step in 0..S {\n    let t = time(step, d);\n    if linear_before_reset { recalled[d, b, g] = kept(d, b, g); }\n    let gate = |first| {\n        fed[t, d, b, first + h] + if linear_before_reset { recalled[d, b, first + h] } else { kept(d, b, first + h) }\n    };\n    let reset = activate(0, gate(RESET));\n    if !linear_before_reset { damped[d, b, h] = reset * state[d, b, h]; }\n    let past = if linear_before_reset { reset * recalled[d, b, NEW + h] } else {\n        sum(|j| damped[d, b, j] * r[d, NEW + h, j] as f32) + bias[d, G + NEW + h] as f32\n    };\n    let new = lib::gru_step(activate, gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);\n    next[d, b, h] = if is_live(t, b) { new } else { state[d, b, h] };\n    state[d, b, h] = next[d, b, h];\n    y[in_sequence(t, d, b, h)] = if is_live(t, b) { next[d, b, h] as T } else { 0 };\n}\ny_h[in_state(d, b, h)] = state[d, b, h] as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const w: usize = 1;
		pub const r: usize = 2;
		pub const bias: usize = 3;
		pub const sequence_lens: usize = 4;
		pub const initial_h: usize = 5;
		pub const y: usize = 6;
		pub const y_h: usize = 7;
		pub const fed: usize = 8;
		pub const state: usize = 9;
		pub const next: usize = 10;
		pub const recalled: usize = 11;
		pub const damped: usize = 12;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const hidden_size: usize = 0;
		pub const direction: usize = 1;
		pub const layout: usize = 2;
		pub const clip: usize = 3;
		pub const activations: usize = 4;
		pub const activation_alpha: usize = 5;
		pub const activation_beta: usize = 6;
		pub const linear_before_reset: usize = 7;
	}
	mod sizes {
		pub const I: usize = 0;
		pub const D: usize = 1;
		pub const G: usize = 2;
		pub const H: usize = 3;
		pub const B: usize = 4;
		pub const S: usize = 5;
	}
	mod runs {
		pub const X: usize = 0;
		pub const State: usize = 1;
		pub const Sequence: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::sequence_lens);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: x, w, r, bias, sequence_lens, initial_h, y and y_h must be \[..X(2),I\], \[D,G,I\], \[D,G,H\], \[D,2 \* G\], \[B\], \[..State\], \[..Sequence\], \[..State\]
	v.run_length(runs::X, Known::int(2));
	v.shapes(rt::rule(4));
	/// Rule 5: both directions must have the same activations
	v.check(rt::rule(5), Known::typed(Or, &[Known::typed(Eq, &[v.size(sizes::D), Known::int(1)], Bool), v.of_lists(362)], Bool));
	/// Rule 6: w and r must have one matrix for each direction
	v.check(
		rt::rule(6),
		Known::typed(
			Eq,
			&[
				v.size(sizes::D),
				Known::exact(Select, &[Known::typed(Eq, &[v.attribute(attributes::direction), Known::int(2)], Bool), Known::int(2), Known::int(1)]),
			],
			Bool,
		),
	);
	/// Rule 7: hidden_size must be the last size of r
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::hidden_size, Absent)], Bool)], Bool),
				Known::typed(Eq, &[v.attribute(attributes::hidden_size), v.size(sizes::H)], Bool),
			],
			Bool,
		),
	);
	/// Rule 8: `!given(clip) \|\| clip >= 0` must hold
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::clip, Absent)], Bool)], Bool),
				Known::typed(Le, &[Known::Is(Int(0).cast(F32)), v.attribute(attributes::clip)], Bool),
			],
			Bool,
		),
	);
	/// Rule 9: w and r must have three rows for each hidden unit
	v.check(rt::rule(9), Known::typed(Eq, &[v.size(sizes::G), Known::exact(Mul, &[Known::int(3), v.size(sizes::H)])], Bool));
	/// Rule 10: there must be two activations for each direction
	v.check(
		rt::rule(10),
		Known::typed(
			Or,
			&[
				Known::typed(Eq, &[v.of_lists(19), Known::int(2)], Bool),
				Known::typed(Eq, &[v.of_lists(19), Known::exact(Mul, &[Known::int(2), Known::int(2)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 11: B must be if layout { X\[0\] } else { X\[1\] }
	v.derive(rt::rule(11), Known::exact(Select, &[v.attribute(attributes::layout), v.of_lists(54), v.of_lists(52)]));
	/// Rule 12: S must be if layout { X\[1\] } else { X\[0\] }
	v.derive(rt::rule(12), Known::exact(Select, &[v.attribute(attributes::layout), v.of_lists(52), v.of_lists(54)]));
	/// Rule 13: the size written `2*G` must have that value
	v.derive(rt::rule(13), Known::exact(Mul, &[Known::int(2), v.size(sizes::G)]));
	/// Rule 14: the shape of initial_h must follow from layout, r, sequence_lens and w
	v.derive_run(rt::rule(14));
	/// Rule 15: the shape of y must follow from layout, r, sequence_lens and w
	v.derive_run(rt::rule(15));
}
/// From _shared.yaml, line 545: `else if kind == RecurrentActivation::Softplus { max(v, 0) + log(1 + exp(-abs(v))) }`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32);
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
	fn around<const FMA_: bool>((max, abs): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::add(
			max,
			rt::float::log::<
				FMA_,
			>(
				rt::Number::add(
					<f32 as rt::Lane>::from_i64(1),
					{
						argument_ = rt::Number::neg(abs);
						result_
					},
				),
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 545: `else if kind == RecurrentActivation::Softplus { max(v, 0) + log(1 + exp(-abs(v))) }`
struct Sum2Kernel_;
impl rt::Body for Sum2Kernel_ {
	type Args = (f32, f32);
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
	fn around<const FMA_: bool>((max, abs): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::add(
			max,
			rt::float::log::<
				FMA_,
			>(
				rt::Number::add(
					<f32 as rt::Lane>::from_i64(1),
					{
						argument_ = rt::Number::neg(abs);
						result_
					},
				),
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 545: `else if kind == RecurrentActivation::Softplus { max(v, 0) + log(1 + exp(-abs(v))) }`
struct Sum3Kernel_;
impl rt::Body for Sum3Kernel_ {
	type Args = (f32, f32);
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
	fn around<const FMA_: bool>((max, abs): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::add(
			max,
			rt::float::log::<
				FMA_,
			>(
				rt::Number::add(
					<f32 as rt::Lane>::from_i64(1),
					{
						argument_ = rt::Number::neg(abs);
						result_
					},
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "sum", root: 175, args: &[163, 166], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_2", root: 256, args: &[248, 249], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_3", root: 307, args: &[297, 299], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GRU",
	since: 7,
	summary: "Runs a gated recurrent unit along a sequence.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("hidden_size", AttributeType::Number(U32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("direction", AttributeType::Enum(&[("forward", 0), ("reverse", 1), ("bidirectional", 2)]), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Number(Bool), 2)
		},
		Attribute {
			other_form: Some(Absent),
			tested_with: &[&[Float(0.5)], &[Float(3.0)]],
			..Attribute::new("clip", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Int(0), Int(1)]),
			..Attribute::new(
				"activations",
				AttributeType::Enums(
					&[
						("Sigmoid", 0),
						("Tanh", 1),
						("Relu", 2),
						("Softsign", 3),
						("Softplus", 4),
						("LeakyRelu", 5),
						("ThresholdedRelu", 6),
						("Elu", 7),
						("Affine", 8),
						("ScaledTanh", 9),
						("HardSigmoid", 10),
					],
				),
				4,
			)
		},
		Attribute {
			other_form: Some(Absent),
			tested_with: &[&[Float(0.5)]],
			..Attribute::new("activation_alpha", AttributeType::List(F32), 5)
		},
		Attribute {
			other_form: Some(Absent),
			tested_with: &[&[Float(0.25)]],
			..Attribute::new("activation_beta", AttributeType::List(F32), 6)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("linear_before_reset", AttributeType::Number(Bool), 7)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(67)), Dim::Size(0)])),
		Tensor::new("w", Input, Var(0), Shape::Dims(&[Dim::Size(1), Dim::Size(2), Dim::Size(0)])),
		Tensor::new("r", Input, Var(0), Shape::Dims(&[Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(1), Dim::Size(6)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("sequence_lens", Input, Fixed(I32), Shape::Dims(&[Dim::Size(4)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("initial_h", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("y_h", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("fed", Local, Fixed(F32), Shape::Dims(&[Dim::Size(5), Dim::Size(1), Dim::Size(4), Dim::Size(2)])),
		Tensor::new("state", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(3)])),
		Tensor::new("next", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(3)])),
		Tensor::new("recalled", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(2)])),
		Tensor::new("damped", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["I", "D", "G", "H", "B", "S", "2*G"],
	runs: &["X", "State", "Sequence"],
	rules: &[
		Rule(FixedType(4), "sequence_lens must be i32"),
		Rule(AllowedType(0), "x, w, r, bias, initial_h, y and y_h must be f32, f16 or bf16"),
		Rule(SameType(0), "x, w, r, bias, initial_h, y and y_h must have the same element type"),
		Rule(
			Shapes,
			"x, w, r, bias, sequence_lens, initial_h, y and y_h must be [..X(2),I], [D,G,I], [D,G,H], [D,2 * G], [B], [..State], [..Sequence], [..State]",
		),
		Rule(RuleKind::Unsupported(363), "both directions must have the same activations"),
		Rule(Where(366), "w and r must have one matrix for each direction"),
		Rule(Where(372), "hidden_size must be the last size of r"),
		Rule(Where(374), "`!given(clip) || clip >= 0` must hold"),
		Rule(Where(376), "w and r must have three rows for each hidden unit"),
		Rule(Where(380), "there must be two activations for each direction"),
		Rule(Derive(4, 56), "B must be if layout { X[0] } else { X[1] }"),
		Rule(Derive(5, 55), "S must be if layout { X[1] } else { X[0] }"),
		Rule(Derive(6, 69), "the size written `2*G` must have that value"),
		Rule(DeriveRun(1, 62), "the shape of initial_h must follow from layout, r, sequence_lens and w"),
		Rule(DeriveRun(2, 66), "the shape of y must follow from layout, r, sequence_lens and w"),
	],
	indices: &[
		Index("b", Range::Below(58)),
		Index("s", Range::Below(63)),
		Index("d", Range::Below(57)),
		Index("g", Range::Below(68)),
		Index("i", Range::Below(88)),
		Index("h", Range::Below(59)),
		Index("j", Range::Below(59)),
		Index("j", Range::Below(59)),
		Index("j", Range::Below(59)),
		Index("j", Range::Below(59)),
	],
	nodes: &[
		Node(Literal(Int(8)), Exact),
		Node(Expr::Attribute(4), Exact),
		Eq.of(&[1, 0], Fixed(Bool)),
		Node(Literal(Int(9)), Exact),
		Eq.of(&[1, 3], Fixed(Bool)),
		Or.of(&[2, 4], Fixed(Bool)),
		Node(Literal(Int(10)), Exact),
		Eq.of(&[1, 6], Fixed(Bool)),
		Or.of(&[5, 7], Fixed(Bool)),
		Node(Literal(Int(5)), Exact),
		Eq.of(&[1, 9], Fixed(Bool)),
		Or.of(&[8, 10], Fixed(Bool)),
		Node(Literal(Int(6)), Exact),
		Eq.of(&[1, 12], Fixed(Bool)),
		Or.of(&[11, 13], Fixed(Bool)),
		Node(Literal(Int(7)), Exact),
		Eq.of(&[1, 15], Fixed(Bool)),
		Or.of(&[14, 16], Fixed(Bool)),
		Node(Expr::Attribute(5), Fixed(F32)),
		Length.of(&[1], Exact),
		Axes.of(&[19], Exact),
		Filter.of(&[20, 17], Exact),
		Find.of(&[21, 20], Exact),
		Length.of(&[18], Exact),
		Lt.of(&[22, 23], Fixed(Bool)),
		And.of(&[17, 24], Fixed(Bool)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Join.of(&[18, 26], Fixed(F32)),
		Min.of(&[22, 23], Exact),
		Pick.of(&[27, 28], Fixed(F32)),
		Node(Literal(Float(0.01)), Fixed(F32)),
		Node(Literal(Float(0.2)), Fixed(F32)),
		Node(Literal(Float(1.0)), Fixed(F32)),
		Select.of(&[7, 31, 32], Fixed(F32)),
		Select.of(&[10, 30, 33], Fixed(F32)),
		Select.of(&[25, 29, 34], Fixed(F32)),
		Node(Expr::Attribute(6), Fixed(F32)),
		Filter.of(&[20, 8], Exact),
		Find.of(&[37, 20], Exact),
		Length.of(&[36], Exact),
		Lt.of(&[38, 39], Fixed(Bool)),
		And.of(&[8, 40], Fixed(Bool)),
		Join.of(&[36, 26], Fixed(F32)),
		Min.of(&[38, 39], Exact),
		Pick.of(&[42, 43], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Select.of(&[4, 32, 26], Fixed(F32)),
		Select.of(&[7, 45, 46], Fixed(F32)),
		Select.of(&[41, 44, 47], Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Literal(Int(1)), Exact),
		Pick.of(&[50, 51], Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[50, 53], Exact),
		Select.of(&[49, 52, 54], Exact),
		Select.of(&[49, 54, 52], Exact),
		Node(Size(1), Exact),
		Node(Size(4), Exact),
		Node(Size(3), Exact),
		Join.of(&[58, 57, 59], Exact),
		Join.of(&[57, 58, 59], Exact),
		Select.of(&[49, 60, 61], Exact),
		Node(Size(5), Exact),
		Join.of(&[58, 63, 57, 59], Exact),
		Join.of(&[63, 57, 58, 59], Exact),
		Select.of(&[49, 64, 65], Exact),
		Node(Literal(Int(2)), Exact),
		Node(Size(2), Exact),
		Mul.of(&[67, 68], Exact),
		Mul.of(&[67, 59], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[72], Fixed(Bool)),
		Node(Load(Access::new(4, &[71], 1), None), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[75, 74], Fixed(Bool)),
		Cast.of(&[74], Exact),
		Le.of(&[77, 63], Fixed(Bool)),
		And.of(&[76, 78], Fixed(Bool)),
		Or.of(&[73, 79], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Join.of(&[71, 81], Exact),
		Join.of(&[81, 71], Exact),
		Select.of(&[49, 85, 86], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[87, 84], 2), None), Var(0)),
		Cast.of(&[89], Fixed(F32)),
		Node(Load(Access::new(1, &[82, 83, 84], 7), None), Var(0)),
		Cast.of(&[91], Fixed(F32)),
		Mul.of(&[90, 92], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 93), Fixed(F32)),
		Add.of(&[83, 53], Exact),
		Node(Load(Access::new(3, &[82, 95], 3), None), Var(0)),
		Cast.of(&[96], Fixed(F32)),
		Add.of(&[94, 97], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Join.of(&[71, 82, 99], Exact),
		Join.of(&[82, 71, 99], Exact),
		Select.of(&[49, 100, 101], Exact),
		Node(Load(Access::new(5, &[102], 0), None), Var(0)),
		Cast.of(&[103], Fixed(F32)),
		Node(Expr::Turn, Exact),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[106, 51], Fixed(Bool)),
		Sub.of(&[63, 51], Exact),
		Sub.of(&[108, 105], Exact),
		Mul.of(&[67, 105], Exact),
		Sub.of(&[108, 110], Exact),
		Mul.of(&[82, 111], Exact),
		Add.of(&[105, 112], Exact),
		Select.of(&[107, 109, 113], Exact),
		Node(Expr::Attribute(7), Fixed(Bool)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(9, &[82, 71, 116], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[82, 83, 116], 7), None), Var(0)),
		Cast.of(&[118], Fixed(F32)),
		Mul.of(&[117, 119], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 120), Fixed(F32)),
		Add.of(&[68, 83], Exact),
		Node(Load(Access::new(3, &[82, 122], 3), None), Var(0)),
		Cast.of(&[123], Fixed(F32)),
		Add.of(&[121, 124], Fixed(F32)),
		Not.of(&[115], Fixed(Bool)),
		Add.of(&[59, 99], Exact),
		Node(Load(Access::new(8, &[114, 82, 71, 127], 15), None), Fixed(F32)),
		Node(Load(Access::new(11, &[82, 71, 127], 7), None), Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(9, &[82, 71, 130], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[82, 127, 130], 7), None), Var(0)),
		Cast.of(&[132], Fixed(F32)),
		Mul.of(&[131, 133], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 134), Fixed(F32)),
		Add.of(&[68, 127], Exact),
		Node(Load(Access::new(3, &[82, 136], 3), None), Var(0)),
		Cast.of(&[137], Fixed(F32)),
		Add.of(&[135, 138], Fixed(F32)),
		Select.of(&[115, 129, 139], Fixed(F32)),
		Add.of(&[128, 140], Fixed(F32)),
		Node(Expr::FormIs(3, Absent), Fixed(Bool)),
		Not.of(&[142], Fixed(Bool)),
		Not.of(&[143], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Neg.of(&[145], Fixed(F32)),
		Max.of(&[141, 146], Fixed(F32)),
		Min.of(&[147, 145], Fixed(F32)),
		Select.of(&[143, 148, 141], Fixed(F32)),
		Pick.of(&[1, 53], Exact),
		Pick.of(&[35, 53], Fixed(F32)),
		Pick.of(&[48, 53], Fixed(F32)),
		Eq.of(&[150, 53], Fixed(Bool)),
		Neg.of(&[149], Fixed(F32)),
		Exp.of(&[154], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[156, 155], Fixed(F32)),
		Div.of(&[156, 157], Fixed(F32)),
		Eq.of(&[150, 51], Fixed(Bool)),
		Tanh.of(&[149], Fixed(F32)),
		Eq.of(&[150, 67], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[149, 162], Fixed(F32)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[150, 164], Fixed(Bool)),
		Abs.of(&[149], Fixed(F32)),
		Add.of(&[156, 166], Fixed(F32)),
		Div.of(&[149, 167], Fixed(F32)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[150, 169], Fixed(Bool)),
		Neg.of(&[166], Fixed(F32)),
		Exp.of(&[171], Fixed(F32)),
		Add.of(&[156, 172], Fixed(F32)),
		Log.of(&[173], Fixed(F32)),
		Add.of(&[163, 174], Fixed(F32)),
		Eq.of(&[150, 9], Fixed(Bool)),
		Lt.of(&[149, 162], Fixed(Bool)),
		Mul.of(&[151, 149], Fixed(F32)),
		Select.of(&[177, 178, 149], Fixed(F32)),
		Eq.of(&[150, 12], Fixed(Bool)),
		Lt.of(&[151, 149], Fixed(Bool)),
		Select.of(&[181, 149, 26], Fixed(F32)),
		Eq.of(&[150, 15], Fixed(Bool)),
		Exp.of(&[149], Fixed(F32)),
		Sub.of(&[184, 156], Fixed(F32)),
		Mul.of(&[151, 185], Fixed(F32)),
		Select.of(&[177, 186, 149], Fixed(F32)),
		Eq.of(&[150, 0], Fixed(Bool)),
		Add.of(&[178, 152], Fixed(F32)),
		Eq.of(&[150, 3], Fixed(Bool)),
		Mul.of(&[152, 149], Fixed(F32)),
		Tanh.of(&[191], Fixed(F32)),
		Mul.of(&[151, 192], Fixed(F32)),
		Max.of(&[189, 162], Fixed(F32)),
		Min.of(&[194, 156], Fixed(F32)),
		Select.of(&[190, 193, 195], Fixed(F32)),
		Select.of(&[188, 189, 196], Fixed(F32)),
		Select.of(&[183, 187, 197], Fixed(F32)),
		Select.of(&[180, 182, 198], Fixed(F32)),
		Select.of(&[176, 179, 199], Fixed(F32)),
		Select.of(&[170, 175, 200], Fixed(F32)),
		Select.of(&[165, 168, 201], Fixed(F32)),
		Select.of(&[161, 163, 202], Fixed(F32)),
		Select.of(&[159, 160, 203], Fixed(F32)),
		Select.of(&[153, 158, 204], Fixed(F32)),
		Node(Load(Access::new(9, &[82, 71, 99], 7), None), Fixed(F32)),
		Mul.of(&[205, 206], Fixed(F32)),
		Add.of(&[70, 99], Exact),
		Node(Load(Access::new(11, &[82, 71, 208], 7), None), Fixed(F32)),
		Mul.of(&[205, 209], Fixed(F32)),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(12, &[82, 71, 211], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[82, 208, 211], 7), None), Var(0)),
		Cast.of(&[213], Fixed(F32)),
		Mul.of(&[212, 214], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[8], 215), Fixed(F32)),
		Add.of(&[68, 70], Exact),
		Add.of(&[217, 99], Exact),
		Node(Load(Access::new(3, &[82, 218], 3), None), Var(0)),
		Cast.of(&[219], Fixed(F32)),
		Add.of(&[216, 220], Fixed(F32)),
		Select.of(&[115, 210, 221], Fixed(F32)),
		Add.of(&[53, 99], Exact),
		Node(Load(Access::new(8, &[114, 82, 71, 223], 15), None), Fixed(F32)),
		Node(Load(Access::new(11, &[82, 71, 223], 7), None), Fixed(F32)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(9, &[82, 71, 226], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[82, 223, 226], 7), None), Var(0)),
		Cast.of(&[228], Fixed(F32)),
		Mul.of(&[227, 229], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[9], 230), Fixed(F32)),
		Add.of(&[68, 223], Exact),
		Node(Load(Access::new(3, &[82, 232], 3), None), Var(0)),
		Cast.of(&[233], Fixed(F32)),
		Add.of(&[231, 234], Fixed(F32)),
		Select.of(&[115, 225, 235], Fixed(F32)),
		Add.of(&[224, 236], Fixed(F32)),
		Node(Load(Access::new(8, &[114, 82, 71, 208], 15), None), Fixed(F32)),
		Add.of(&[238, 222], Fixed(F32)),
		Max.of(&[237, 146], Fixed(F32)),
		Min.of(&[240, 145], Fixed(F32)),
		Select.of(&[143, 241, 237], Fixed(F32)),
		Neg.of(&[242], Fixed(F32)),
		Exp.of(&[243], Fixed(F32)),
		Add.of(&[156, 244], Fixed(F32)),
		Div.of(&[156, 245], Fixed(F32)),
		Tanh.of(&[242], Fixed(F32)),
		Max.of(&[242, 162], Fixed(F32)),
		Abs.of(&[242], Fixed(F32)),
		Add.of(&[156, 249], Fixed(F32)),
		Div.of(&[242, 250], Fixed(F32)),
		Neg.of(&[249], Fixed(F32)),
		Exp.of(&[252], Fixed(F32)),
		Add.of(&[156, 253], Fixed(F32)),
		Log.of(&[254], Fixed(F32)),
		Add.of(&[248, 255], Fixed(F32)),
		Lt.of(&[242, 162], Fixed(Bool)),
		Mul.of(&[151, 242], Fixed(F32)),
		Select.of(&[257, 258, 242], Fixed(F32)),
		Lt.of(&[151, 242], Fixed(Bool)),
		Select.of(&[260, 242, 26], Fixed(F32)),
		Exp.of(&[242], Fixed(F32)),
		Sub.of(&[262, 156], Fixed(F32)),
		Mul.of(&[151, 263], Fixed(F32)),
		Select.of(&[257, 264, 242], Fixed(F32)),
		Add.of(&[258, 152], Fixed(F32)),
		Mul.of(&[152, 242], Fixed(F32)),
		Tanh.of(&[267], Fixed(F32)),
		Mul.of(&[151, 268], Fixed(F32)),
		Max.of(&[266, 162], Fixed(F32)),
		Min.of(&[270, 156], Fixed(F32)),
		Select.of(&[190, 269, 271], Fixed(F32)),
		Select.of(&[188, 266, 272], Fixed(F32)),
		Select.of(&[183, 265, 273], Fixed(F32)),
		Select.of(&[180, 261, 274], Fixed(F32)),
		Select.of(&[176, 259, 275], Fixed(F32)),
		Select.of(&[170, 256, 276], Fixed(F32)),
		Select.of(&[165, 251, 277], Fixed(F32)),
		Select.of(&[161, 248, 278], Fixed(F32)),
		Select.of(&[159, 247, 279], Fixed(F32)),
		Select.of(&[153, 246, 280], Fixed(F32)),
		Mul.of(&[281, 206], Fixed(F32)),
		Max.of(&[239, 146], Fixed(F32)),
		Min.of(&[283, 145], Fixed(F32)),
		Select.of(&[143, 284, 239], Fixed(F32)),
		Pick.of(&[1, 51], Exact),
		Pick.of(&[35, 51], Fixed(F32)),
		Pick.of(&[48, 51], Fixed(F32)),
		Eq.of(&[286, 53], Fixed(Bool)),
		Neg.of(&[285], Fixed(F32)),
		Exp.of(&[290], Fixed(F32)),
		Add.of(&[156, 291], Fixed(F32)),
		Div.of(&[156, 292], Fixed(F32)),
		Eq.of(&[286, 51], Fixed(Bool)),
		Tanh.of(&[285], Fixed(F32)),
		Eq.of(&[286, 67], Fixed(Bool)),
		Max.of(&[285, 162], Fixed(F32)),
		Eq.of(&[286, 164], Fixed(Bool)),
		Abs.of(&[285], Fixed(F32)),
		Add.of(&[156, 299], Fixed(F32)),
		Div.of(&[285, 300], Fixed(F32)),
		Eq.of(&[286, 169], Fixed(Bool)),
		Neg.of(&[299], Fixed(F32)),
		Exp.of(&[303], Fixed(F32)),
		Add.of(&[156, 304], Fixed(F32)),
		Log.of(&[305], Fixed(F32)),
		Add.of(&[297, 306], Fixed(F32)),
		Eq.of(&[286, 9], Fixed(Bool)),
		Lt.of(&[285, 162], Fixed(Bool)),
		Mul.of(&[287, 285], Fixed(F32)),
		Select.of(&[309, 310, 285], Fixed(F32)),
		Eq.of(&[286, 12], Fixed(Bool)),
		Lt.of(&[287, 285], Fixed(Bool)),
		Select.of(&[313, 285, 26], Fixed(F32)),
		Eq.of(&[286, 15], Fixed(Bool)),
		Exp.of(&[285], Fixed(F32)),
		Sub.of(&[316, 156], Fixed(F32)),
		Mul.of(&[287, 317], Fixed(F32)),
		Select.of(&[309, 318, 285], Fixed(F32)),
		Eq.of(&[286, 0], Fixed(Bool)),
		Add.of(&[310, 288], Fixed(F32)),
		Eq.of(&[286, 3], Fixed(Bool)),
		Mul.of(&[288, 285], Fixed(F32)),
		Tanh.of(&[323], Fixed(F32)),
		Mul.of(&[287, 324], Fixed(F32)),
		Max.of(&[321, 162], Fixed(F32)),
		Min.of(&[326, 156], Fixed(F32)),
		Select.of(&[322, 325, 327], Fixed(F32)),
		Select.of(&[320, 321, 328], Fixed(F32)),
		Select.of(&[315, 319, 329], Fixed(F32)),
		Select.of(&[312, 314, 330], Fixed(F32)),
		Select.of(&[308, 311, 331], Fixed(F32)),
		Select.of(&[302, 307, 332], Fixed(F32)),
		Select.of(&[298, 301, 333], Fixed(F32)),
		Select.of(&[296, 297, 334], Fixed(F32)),
		Select.of(&[294, 295, 335], Fixed(F32)),
		Select.of(&[289, 293, 336], Fixed(F32)),
		Sub.of(&[156, 281], Fixed(F32)),
		Mul.of(&[337, 338], Fixed(F32)),
		Add.of(&[282, 339], Fixed(F32)),
		Lt.of(&[114, 77], Fixed(Bool)),
		Or.of(&[73, 341], Fixed(Bool)),
		Select.of(&[342, 340, 206], Fixed(F32)),
		Node(Load(Access::new(10, &[82, 71, 99], 7), None), Fixed(F32)),
		Join.of(&[71, 114, 82, 99], Exact),
		Join.of(&[114, 82, 71, 99], Exact),
		Select.of(&[49, 345, 346], Exact),
		Cast.of(&[344], Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[342, 348, 349], Var(0)),
		Cast.of(&[206], Var(0)),
		RemFloor.of(&[20, 67], Exact),
		Eq.of(&[57, 51], Fixed(Bool)),
		Pick.of(&[1, 352], Exact),
		Eq.of(&[1, 354], Fixed(Bool)),
		Pick.of(&[35, 352], Fixed(F32)),
		Eq.of(&[35, 356], Fixed(Bool)),
		And.of(&[355, 357], Fixed(Bool)),
		Pick.of(&[48, 352], Fixed(F32)),
		Eq.of(&[48, 359], Fixed(Bool)),
		And.of(&[358, 360], Fixed(Bool)),
		Fold(Reduction::Min).of(&[361], Fixed(Bool)),
		Or.of(&[353, 362], Fixed(Bool)),
		Eq.of(&[106, 67], Fixed(Bool)),
		Select.of(&[364, 67, 51], Exact),
		Eq.of(&[57, 365], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[367], Fixed(Bool)),
		Not.of(&[368], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[370, 59], Fixed(Bool)),
		Or.of(&[369, 371], Fixed(Bool)),
		Le.of(&[162, 145], Fixed(Bool)),
		Or.of(&[144, 373], Fixed(Bool)),
		Mul.of(&[164, 59], Exact),
		Eq.of(&[68, 375], Fixed(Bool)),
		Eq.of(&[19, 67], Fixed(Bool)),
		Mul.of(&[67, 67], Exact),
		Eq.of(&[19, 378], Fixed(Bool)),
		Or.of(&[377, 379], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(80, Message { pieces: &["a sequence's length is outside 0 to ", ""], values: &[63], rule: None, is_implied: false }),
		),
		Statement::new(&[1, 2, 0, 3], Action::Store(Access::new(8, &[81, 82, 71, 83], 15), 98, None)),
		Statement::new(&[2, 0, 5], Action::Store(Access::new(9, &[82, 71, 99], 7), 104, None)),
		Statement {
			when: Some(115),
			repeat: Some((3, 63)),
			..Statement::new(&[2, 0, 3], Action::Store(Access::new(11, &[82, 71, 83], 7), 125, None))
		},
		Statement {
			when: Some(126),
			repeat: Some((3, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(12, &[82, 71, 99], 7), 207, None))
		},
		Statement {
			repeat: Some((3, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(10, &[82, 71, 99], 7), 343, None))
		},
		Statement {
			repeat: Some((3, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(9, &[82, 71, 99], 7), 344, None))
		},
		Statement {
			repeat: Some((3, 63)),
			..Statement::new(&[0, 2, 5], Action::Store(Access::new(6, &[347], 0), 350, None))
		},
		Statement::new(&[0, 2, 5], Action::Store(Access::new(7, &[102], 0), 351, None)),
	],
	lines: &[
		(80, "_shared.yaml:525"),
		(89, "_shared.yaml:526"),
		(94, "_shared.yaml:526"),
		(96, "_shared.yaml:526"),
		(102, "_shared.yaml:521"),
		(103, "gru.yaml:23"),
		(121, "_shared.yaml:527"),
		(123, "_shared.yaml:527"),
		(128, "gru.yaml:28"),
		(129, "gru.yaml:28"),
		(132, "_shared.yaml:527"),
		(135, "_shared.yaml:527"),
		(137, "_shared.yaml:527"),
		(209, "gru.yaml:32"),
		(213, "gru.yaml:33"),
		(216, "gru.yaml:33"),
		(219, "gru.yaml:33"),
		(224, "gru.yaml:28"),
		(225, "gru.yaml:28"),
		(228, "_shared.yaml:527"),
		(231, "_shared.yaml:527"),
		(233, "_shared.yaml:527"),
		(238, "gru.yaml:35"),
		(347, "_shared.yaml:522"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GRU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Absent, &[]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
				(Plain, &[Int(2), Int(2)]),
				(Absent, &[]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 1], &[Int(1), Int(2)])),
				(1, (&[1, 3, 1], &[Int(0), Int(1), Int(1)])),
				(2, (&[1, 3, 1], &[Int(0), Int(0), Int(3)])),
				(6, (&[1, 2, 1, 1], &[Int(7), Int(2)])),
				(7, (&[1, 1, 1], &[Int(7)])),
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
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
}
