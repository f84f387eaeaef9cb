// Generated from spec/onnx/lstm.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a long short-term memory along a sequence.
///
/// The states are held in `f32`. Past the end of its sequence, an item keeps its state and gives zeros.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..X(2), I]` |  |
/// | `w` | input | T | `[D, G, I]` | The rows of the input, output, forget and cell gates. |
/// | `r` | input | T | `[D, G, H]` |  |
/// | `bias` | optional input | T | `[D, 2 * G]` | That for `w`, and then that for `r`. |
/// | `sequence_lens` | optional input | i32 | `[B]` |  |
/// | `initial_h` | optional input | T | `[..State]` |  |
/// | `initial_c` | optional input | T | `[..State]` |  |
/// | `peepholes` | optional input | T | `[D, 3 * H]` | For the input, output and forget gates. |
/// | `y` | output | T | `[..Sequence]` |  |
/// | `y_h` | output | T | `[..State]` |  |
/// | `y_c` | output | T | `[..State]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `hidden_size` | u32 | none |  |
/// | `direction` | forward, reverse or bidirectional | forward |  |
/// | `layout` | bool | false | Whether the batch is the first axis of `x`, of the states and of `y`. |
/// | `clip` | f32 | none | A bound on what each gate's activation is given. |
/// | `activations` | list of Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh or HardSigmoid | ["Sigmoid", "Tanh", "Tanh"] | For one direction or for both. |
/// | `activation_alpha` | list of f32 | none | For those activations that take one, in order. |
/// | `activation_beta` | list of f32 | none |  |
/// | `input_forget` | bool | false | Whether the forget gate is one less the input gate. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - a sequence's length is outside 0 to `S`
pub fn lstm<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	r: impl Into<rt::TensorView<'a>>,
	options: LstmOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&LSTM,
			&[Some(x.into()), Some(w.into()), Some(r.into()), options.bias, options.sequence_lens, options.initial_h, options.initial_c, options.peepholes],
			&[],
			&[
				options.hidden_size.map(Into::into),
				Some(options.direction.into()),
				Some(options.layout.into()),
				options.clip.map(Into::into),
				Some(options.activations.into()),
				options.activation_alpha.map(Into::into),
				options.activation_beta.map(Into::into),
				Some(options.input_forget.into()),
			],
			&[None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[y, y_h, y_c]| (y, y_h, y_c))
}
/// As [`lstm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn lstm_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	r: impl Into<rt::TensorView<'a>>,
	options: LstmOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
	y_h: impl Into<rt::TensorViewMut<'a>>,
	y_c: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&LSTM,
		&[Some(x.into()), Some(w.into()), Some(r.into()), options.bias, options.sequence_lens, options.initial_h, options.initial_c, options.peepholes],
		&[],
		&[
			options.hidden_size.map(Into::into),
			Some(options.direction.into()),
			Some(options.layout.into()),
			options.clip.map(Into::into),
			Some(options.activations.into()),
			options.activation_alpha.map(Into::into),
			options.activation_beta.map(Into::into),
			Some(options.input_forget.into()),
		],
		&mut [y.into(), y_h.into(), y_c.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Runs a long short-term memory along a sequence. See [`lstm()`].
	pub fn lstm(&mut self, x: rt::Value, w: rt::Value, r: rt::Value, options: LstmOptions) -> rt::Result<(rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&LSTM,
				&[Some(x), Some(w), Some(r), options.bias, options.sequence_lens, options.initial_h, options.initial_c, options.peepholes],
				&[],
				&[
					options.hidden_size.map(Into::into),
					Some(options.direction.into()),
					Some(options.layout.into()),
					options.clip.map(Into::into),
					Some(options.activations.into()),
					options.activation_alpha.map(Into::into),
					options.activation_beta.map(Into::into),
					Some(options.input_forget.into()),
				],
				&[None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, y_h, y_c]| (y, y_h, y_c))
	}
}
/// What `onnx.LSTM` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct LstmOptions<T = rt::Value> {
	/// That for `w`, and then that for `r`. Without it, every element is 0.
	pub bias: Option<T>,
	/// Without it, every element is 0.
	pub sequence_lens: Option<T>,
	/// Without it, every element is 0.
	pub initial_h: Option<T>,
	/// Without it, every element is 0.
	pub initial_c: Option<T>,
	/// For the input, output and forget gates. Without it, every element is 0.
	pub peepholes: Option<T>,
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
	/// Whether the forget gate is one less the input gate.
	pub input_forget: bool,
}
impl<T> Default for LstmOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			sequence_lens: None,
			initial_h: None,
			initial_c: None,
			peepholes: None,
			hidden_size: None,
			direction: super::RecurrentDirection::Forward,
			layout: false,
			clip: None,
			activations: vec![
				super::RecurrentActivation::Sigmoid, super::RecurrentActivation::Tanh,
				super::RecurrentActivation::Tanh
			],
			activation_alpha: None,
			activation_beta: None,
			input_forget: false,
		}
	}
}
/// The definition of `onnx.LSTM`, for graphs and registries.
pub static LSTM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..X(2), I]\ninput w: T [D, G, I]\ninput r: T [D, G, H]\noptional input bias: T [D, 2 * G]\noptional input sequence_lens: i32 [B]\noptional input initial_h: T [..State]\noptional input initial_c: T [..State]\noptional input peepholes: T [D, 3 * H]\noutput y: T [..Sequence]\noutput y_h: T [..State]\noutput y_c: T [..State]\nattribute hidden_size: u32 (none)\nattribute direction: forward, reverse or bidirectional (forward)\nattribute layout: bool (false)\nattribute clip: f32 (none)\nattribute activations: list of Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh or HardSigmoid ([\"Sigmoid\", \"Tanh\", \"Tanh\"])\nattribute activation_alpha: list of f32 (none)\nattribute activation_beta: list of f32 (none)\nattribute input_forget: bool (false)\ntype T: f32, f16 or bf16",
		"let (INPUT, OUTPUT, FORGET, CELL) = (0, H, 2 * H, 3 * H);\nrequire!(is_length(b), \"a sequence's length is outside 0 to {S}\");\nfed[s, d, b, g] = feed(s, d, b, g);\nstate[d, b, h] = initial_h[in_state(d, b, h)] as f32;\nmemory[d, b, h] = initial_c[in_state(d, b, h)] as f32;\nfor step in 0..S {\n    let t = time(step, d);\n    gates[d, b, g] = fed[t, d, b, g] + kept(d, b, g);\n    let gate = |first, cell| {\n        activate(0, gates[d, b, first + h] + if given(peepholes) { cell * peepholes[d, first + h] as f32 } else { -0.0 })\n    };\n    let old = memory[d, b, h];\n    let admitted = gate(INPUT, old);\n    let retained = if input_forget { 1 - admitted } else { gate(FORGET, old) };\n    next[d, b, h] = if is_live(t, b) { retained * old + admitted * activate(1, gates[d, b, CELL + h]) } else { old };\n    memory[d, b, h] = next[d, b, h];\n    let new = gate(OUTPUT, memory[d, b, h]) * unclipped(2, memory[d, b, h]);\n    if given(sequence_lens) {\n        next[d, b, h] = if is_live(t, b) { new } else { state[d, b, h] };\n        state[d, b, h] = next[d, b, h];\n    } else {\n        state[d, b, h] = new;\n    }\n    y[in_sequence(t, d, b, h)] = if is_live(t, b) { state[d, b, h] as T } else { 0 };\n}\ny_h[in_state(d, b, h)] = state[d, b, h] as T;\ny_c[in_state(d, b, h)] = memory[d, b, h] as T;",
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
		pub const initial_c: usize = 6;
		pub const peepholes: usize = 7;
		pub const y: usize = 8;
		pub const y_h: usize = 9;
		pub const y_c: usize = 10;
		pub const fed: usize = 11;
		pub const state: usize = 12;
		pub const next: usize = 13;
		pub const gates: usize = 14;
		pub const memory: usize = 15;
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
		pub const input_forget: usize = 7;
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
	/// Rule 4: x, w, r, bias, sequence_lens, initial_h, initial_c, peepholes, y, y_h and y_c must be \[..X(2),I\], \[D,G,I\], \[D,G,H\], \[D,2 \* G\], \[B\], \[..State\], \[..State\], \[D,3 \* H\], \[..Sequence\], \[..State\], \[..State\]
	v.run_length(runs::X, Known::int(2));
	v.shapes(rt::rule(4));
	/// Rule 5: both directions must have the same activations
	v.check(rt::rule(5), Known::typed(Or, &[Known::typed(Eq, &[v.size(sizes::D), Known::int(1)], Bool), v.of_lists(441)], Bool));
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
	/// Rule 9: w and r must have four rows for each hidden unit
	v.check(rt::rule(9), Known::typed(Eq, &[v.size(sizes::G), Known::exact(Mul, &[Known::int(4), v.size(sizes::H)])], Bool));
	/// Rule 10: there must be three activations for each direction
	v.check(
		rt::rule(10),
		Known::typed(
			Or,
			&[
				Known::typed(Eq, &[v.of_lists(19), Known::int(3)], Bool),
				Known::typed(Eq, &[v.of_lists(19), Known::exact(Mul, &[Known::int(2), Known::int(3)])], Bool),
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
	/// Rule 14: the size written `3*H` must have that value
	v.derive(rt::rule(14), Known::exact(Mul, &[Known::int(3), v.size(sizes::H)]));
	/// Rule 15: the shape of initial_h must follow from layout, r, sequence_lens and w
	v.derive_run(rt::rule(15));
	/// Rule 16: the shape of y must follow from layout, r, sequence_lens and w
	v.derive_run(rt::rule(16));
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
	rt::Microkernel { name: "sum", root: 173, args: &[162, 164], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_2", root: 229, args: &[221, 222], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_3", root: 285, args: &[275, 277], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.LSTM",
	since: 7,
	summary: "Runs a long short-term memory along a sequence.",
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
			default: Some(&[Int(0), Int(1), Int(1)]),
			tested_with: &[&[Int(0), Int(1), Int(1)], &[Int(10), Int(3), Int(7)], &[Int(0), Int(1), Int(1), Int(0), Int(1), Int(2)]],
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
			..Attribute::new("input_forget", AttributeType::Number(Bool), 7)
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
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("initial_c", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("peepholes", Input, Var(0), Shape::Dims(&[Dim::Size(1), Dim::Size(7)]))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("y_h", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("y_c", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("fed", Local, Fixed(F32), Shape::Dims(&[Dim::Size(5), Dim::Size(1), Dim::Size(4), Dim::Size(2)])),
		Tensor::new("state", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(3)])),
		Tensor::new("next", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(3)])),
		Tensor::new("gates", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(2)])),
		Tensor::new("memory", Local, Fixed(F32), Shape::Dims(&[Dim::Size(1), Dim::Size(4), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["I", "D", "G", "H", "B", "S", "2*G", "3*H"],
	runs: &["X", "State", "Sequence"],
	rules: &[
		Rule(FixedType(4), "sequence_lens must be i32"),
		Rule(AllowedType(0), "x, w, r, bias, initial_h, initial_c, peepholes, y, y_h and y_c must be f32, f16 or bf16"),
		Rule(SameType(0), "x, w, r, bias, initial_h, initial_c, peepholes, y, y_h and y_c must have the same element type"),
		Rule(
			Shapes,
			"x, w, r, bias, sequence_lens, initial_h, initial_c, peepholes, y, y_h and y_c must be [..X(2),I], [D,G,I], [D,G,H], [D,2 * G], [B], [..State], [..State], [D,3 * H], [..Sequence], [..State], [..State]",
		),
		Rule(RuleKind::Unsupported(442), "both directions must have the same activations"),
		Rule(Where(445), "w and r must have one matrix for each direction"),
		Rule(Where(451), "hidden_size must be the last size of r"),
		Rule(Where(453), "`!given(clip) || clip >= 0` must hold"),
		Rule(Where(455), "w and r must have four rows for each hidden unit"),
		Rule(Where(459), "there must be three activations for each direction"),
		Rule(Derive(4, 56), "B must be if layout { X[0] } else { X[1] }"),
		Rule(Derive(5, 55), "S must be if layout { X[1] } else { X[0] }"),
		Rule(Derive(6, 69), "the size written `2*G` must have that value"),
		Rule(Derive(7, 71), "the size written `3*H` must have that value"),
		Rule(DeriveRun(1, 62), "the shape of initial_h must follow from layout, r, sequence_lens and w"),
		Rule(DeriveRun(2, 66), "the shape of y must follow from layout, r, sequence_lens and w"),
	],
	indices: &[
		Index("b", Range::Below(58)),
		Index("s", Range::Below(63)),
		Index("d", Range::Below(57)),
		Index("g", Range::Below(68)),
		Index("i", Range::Below(90)),
		Index("h", Range::Below(59)),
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
		Node(Literal(Int(3)), Exact),
		Mul.of(&[70, 59], Exact),
		Mul.of(&[67, 59], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[74], Fixed(Bool)),
		Node(Load(Access::new(4, &[73], 1), None), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[77, 76], Fixed(Bool)),
		Cast.of(&[76], Exact),
		Le.of(&[79, 63], Fixed(Bool)),
		And.of(&[78, 80], Fixed(Bool)),
		Or.of(&[75, 81], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Join.of(&[73, 83], Exact),
		Join.of(&[83, 73], Exact),
		Select.of(&[49, 87, 88], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[89, 86], 2), None), Var(0)),
		Cast.of(&[91], Fixed(F32)),
		Node(Load(Access::new(1, &[84, 85, 86], 7), None), Var(0)),
		Cast.of(&[93], Fixed(F32)),
		Mul.of(&[92, 94], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 95), Fixed(F32)),
		Add.of(&[85, 53], Exact),
		Node(Load(Access::new(3, &[84, 97], 3), None), Var(0)),
		Cast.of(&[98], Fixed(F32)),
		Add.of(&[96, 99], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Join.of(&[73, 84, 101], Exact),
		Join.of(&[84, 73, 101], Exact),
		Select.of(&[49, 102, 103], Exact),
		Node(Load(Access::new(5, &[104], 0), None), Var(0)),
		Cast.of(&[105], Fixed(F32)),
		Node(Load(Access::new(6, &[104], 0), None), Var(0)),
		Cast.of(&[107], Fixed(F32)),
		Node(Expr::Turn, Exact),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[110, 51], Fixed(Bool)),
		Sub.of(&[63, 51], Exact),
		Sub.of(&[112, 109], Exact),
		Mul.of(&[67, 109], Exact),
		Sub.of(&[112, 114], Exact),
		Mul.of(&[84, 115], Exact),
		Add.of(&[109, 116], Exact),
		Select.of(&[111, 113, 117], Exact),
		Node(Load(Access::new(11, &[118, 84, 73, 85], 15), None), Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(12, &[84, 73, 120], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[84, 85, 120], 7), None), Var(0)),
		Cast.of(&[122], Fixed(F32)),
		Mul.of(&[121, 123], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 124), Fixed(F32)),
		Add.of(&[68, 85], Exact),
		Node(Load(Access::new(3, &[84, 126], 3), None), Var(0)),
		Cast.of(&[127], Fixed(F32)),
		Add.of(&[125, 128], Fixed(F32)),
		Add.of(&[119, 129], Fixed(F32)),
		Node(Load(Access::new(15, &[84, 73, 101], 7), None), Fixed(F32)),
		Add.of(&[53, 101], Exact),
		Node(Load(Access::new(14, &[84, 73, 132], 7), None), Fixed(F32)),
		Node(Expr::Has(7), Fixed(Bool)),
		Node(Load(Access::new(7, &[84, 132], 3), None), Var(0)),
		Cast.of(&[135], Fixed(F32)),
		Mul.of(&[131, 136], Fixed(F32)),
		Neg.of(&[26], Fixed(F32)),
		Select.of(&[134, 137, 138], Fixed(F32)),
		Add.of(&[133, 139], Fixed(F32)),
		Node(Expr::FormIs(3, Absent), Fixed(Bool)),
		Not.of(&[141], Fixed(Bool)),
		Not.of(&[142], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Neg.of(&[144], Fixed(F32)),
		Max.of(&[140, 145], Fixed(F32)),
		Min.of(&[146, 144], Fixed(F32)),
		Select.of(&[142, 147, 140], Fixed(F32)),
		Pick.of(&[1, 53], Exact),
		Pick.of(&[35, 53], Fixed(F32)),
		Pick.of(&[48, 53], Fixed(F32)),
		Eq.of(&[149, 53], Fixed(Bool)),
		Neg.of(&[148], Fixed(F32)),
		Exp.of(&[153], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[155, 154], Fixed(F32)),
		Div.of(&[155, 156], Fixed(F32)),
		Eq.of(&[149, 51], Fixed(Bool)),
		Tanh.of(&[148], Fixed(F32)),
		Eq.of(&[149, 67], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[148, 161], Fixed(F32)),
		Eq.of(&[149, 70], Fixed(Bool)),
		Abs.of(&[148], Fixed(F32)),
		Add.of(&[155, 164], Fixed(F32)),
		Div.of(&[148, 165], Fixed(F32)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[149, 167], Fixed(Bool)),
		Neg.of(&[164], Fixed(F32)),
		Exp.of(&[169], Fixed(F32)),
		Add.of(&[155, 170], Fixed(F32)),
		Log.of(&[171], Fixed(F32)),
		Add.of(&[162, 172], Fixed(F32)),
		Eq.of(&[149, 9], Fixed(Bool)),
		Lt.of(&[148, 161], Fixed(Bool)),
		Mul.of(&[150, 148], Fixed(F32)),
		Select.of(&[175, 176, 148], Fixed(F32)),
		Eq.of(&[149, 12], Fixed(Bool)),
		Lt.of(&[150, 148], Fixed(Bool)),
		Select.of(&[179, 148, 26], Fixed(F32)),
		Eq.of(&[149, 15], Fixed(Bool)),
		Exp.of(&[148], Fixed(F32)),
		Sub.of(&[182, 155], Fixed(F32)),
		Mul.of(&[150, 183], Fixed(F32)),
		Select.of(&[175, 184, 148], Fixed(F32)),
		Eq.of(&[149, 0], Fixed(Bool)),
		Add.of(&[176, 151], Fixed(F32)),
		Eq.of(&[149, 3], Fixed(Bool)),
		Mul.of(&[151, 148], Fixed(F32)),
		Tanh.of(&[189], Fixed(F32)),
		Mul.of(&[150, 190], Fixed(F32)),
		Max.of(&[187, 161], Fixed(F32)),
		Min.of(&[192, 155], Fixed(F32)),
		Select.of(&[188, 191, 193], Fixed(F32)),
		Select.of(&[186, 187, 194], Fixed(F32)),
		Select.of(&[181, 185, 195], Fixed(F32)),
		Select.of(&[178, 180, 196], Fixed(F32)),
		Select.of(&[174, 177, 197], Fixed(F32)),
		Select.of(&[168, 173, 198], Fixed(F32)),
		Select.of(&[163, 166, 199], Fixed(F32)),
		Select.of(&[160, 162, 200], Fixed(F32)),
		Select.of(&[158, 159, 201], Fixed(F32)),
		Select.of(&[152, 157, 202], Fixed(F32)),
		Node(Expr::Attribute(7), Fixed(Bool)),
		Sub.of(&[155, 203], Fixed(F32)),
		Add.of(&[72, 101], Exact),
		Node(Load(Access::new(14, &[84, 73, 206], 7), None), Fixed(F32)),
		Node(Load(Access::new(7, &[84, 206], 3), None), Var(0)),
		Cast.of(&[208], Fixed(F32)),
		Mul.of(&[131, 209], Fixed(F32)),
		Select.of(&[134, 210, 138], Fixed(F32)),
		Add.of(&[207, 211], Fixed(F32)),
		Max.of(&[212, 145], Fixed(F32)),
		Min.of(&[213, 144], Fixed(F32)),
		Select.of(&[142, 214, 212], Fixed(F32)),
		Neg.of(&[215], Fixed(F32)),
		Exp.of(&[216], Fixed(F32)),
		Add.of(&[155, 217], Fixed(F32)),
		Div.of(&[155, 218], Fixed(F32)),
		Tanh.of(&[215], Fixed(F32)),
		Max.of(&[215, 161], Fixed(F32)),
		Abs.of(&[215], Fixed(F32)),
		Add.of(&[155, 222], Fixed(F32)),
		Div.of(&[215, 223], Fixed(F32)),
		Neg.of(&[222], Fixed(F32)),
		Exp.of(&[225], Fixed(F32)),
		Add.of(&[155, 226], Fixed(F32)),
		Log.of(&[227], Fixed(F32)),
		Add.of(&[221, 228], Fixed(F32)),
		Lt.of(&[215, 161], Fixed(Bool)),
		Mul.of(&[150, 215], Fixed(F32)),
		Select.of(&[230, 231, 215], Fixed(F32)),
		Lt.of(&[150, 215], Fixed(Bool)),
		Select.of(&[233, 215, 26], Fixed(F32)),
		Exp.of(&[215], Fixed(F32)),
		Sub.of(&[235, 155], Fixed(F32)),
		Mul.of(&[150, 236], Fixed(F32)),
		Select.of(&[230, 237, 215], Fixed(F32)),
		Add.of(&[231, 151], Fixed(F32)),
		Mul.of(&[151, 215], Fixed(F32)),
		Tanh.of(&[240], Fixed(F32)),
		Mul.of(&[150, 241], Fixed(F32)),
		Max.of(&[239, 161], Fixed(F32)),
		Min.of(&[243, 155], Fixed(F32)),
		Select.of(&[188, 242, 244], Fixed(F32)),
		Select.of(&[186, 239, 245], Fixed(F32)),
		Select.of(&[181, 238, 246], Fixed(F32)),
		Select.of(&[178, 234, 247], Fixed(F32)),
		Select.of(&[174, 232, 248], Fixed(F32)),
		Select.of(&[168, 229, 249], Fixed(F32)),
		Select.of(&[163, 224, 250], Fixed(F32)),
		Select.of(&[160, 221, 251], Fixed(F32)),
		Select.of(&[158, 220, 252], Fixed(F32)),
		Select.of(&[152, 219, 253], Fixed(F32)),
		Select.of(&[204, 205, 254], Fixed(F32)),
		Lt.of(&[118, 79], Fixed(Bool)),
		Or.of(&[75, 256], Fixed(Bool)),
		Mul.of(&[255, 131], Fixed(F32)),
		Add.of(&[71, 101], Exact),
		Node(Load(Access::new(14, &[84, 73, 259], 7), Some(257)), Fixed(F32)),
		Max.of(&[260, 145], Fixed(F32)),
		Min.of(&[261, 144], Fixed(F32)),
		Select.of(&[142, 262, 260], Fixed(F32)),
		Pick.of(&[1, 51], Exact),
		Pick.of(&[35, 51], Fixed(F32)),
		Pick.of(&[48, 51], Fixed(F32)),
		Eq.of(&[264, 53], Fixed(Bool)),
		Neg.of(&[263], Fixed(F32)),
		Exp.of(&[268], Fixed(F32)),
		Add.of(&[155, 269], Fixed(F32)),
		Div.of(&[155, 270], Fixed(F32)),
		Eq.of(&[264, 51], Fixed(Bool)),
		Tanh.of(&[263], Fixed(F32)),
		Eq.of(&[264, 67], Fixed(Bool)),
		Max.of(&[263, 161], Fixed(F32)),
		Eq.of(&[264, 70], Fixed(Bool)),
		Abs.of(&[263], Fixed(F32)),
		Add.of(&[155, 277], Fixed(F32)),
		Div.of(&[263, 278], Fixed(F32)),
		Eq.of(&[264, 167], Fixed(Bool)),
		Neg.of(&[277], Fixed(F32)),
		Exp.of(&[281], Fixed(F32)),
		Add.of(&[155, 282], Fixed(F32)),
		Log.of(&[283], Fixed(F32)),
		Add.of(&[275, 284], Fixed(F32)),
		Eq.of(&[264, 9], Fixed(Bool)),
		Lt.of(&[263, 161], Fixed(Bool)),
		Mul.of(&[265, 263], Fixed(F32)),
		Select.of(&[287, 288, 263], Fixed(F32)),
		Eq.of(&[264, 12], Fixed(Bool)),
		Lt.of(&[265, 263], Fixed(Bool)),
		Select.of(&[291, 263, 26], Fixed(F32)),
		Eq.of(&[264, 15], Fixed(Bool)),
		Exp.of(&[263], Fixed(F32)),
		Sub.of(&[294, 155], Fixed(F32)),
		Mul.of(&[265, 295], Fixed(F32)),
		Select.of(&[287, 296, 263], Fixed(F32)),
		Eq.of(&[264, 0], Fixed(Bool)),
		Add.of(&[288, 266], Fixed(F32)),
		Eq.of(&[264, 3], Fixed(Bool)),
		Mul.of(&[266, 263], Fixed(F32)),
		Tanh.of(&[301], Fixed(F32)),
		Mul.of(&[265, 302], Fixed(F32)),
		Max.of(&[299, 161], Fixed(F32)),
		Min.of(&[304, 155], Fixed(F32)),
		Select.of(&[300, 303, 305], Fixed(F32)),
		Select.of(&[298, 299, 306], Fixed(F32)),
		Select.of(&[293, 297, 307], Fixed(F32)),
		Select.of(&[290, 292, 308], Fixed(F32)),
		Select.of(&[286, 289, 309], Fixed(F32)),
		Select.of(&[280, 285, 310], Fixed(F32)),
		Select.of(&[276, 279, 311], Fixed(F32)),
		Select.of(&[274, 275, 312], Fixed(F32)),
		Select.of(&[272, 273, 313], Fixed(F32)),
		Select.of(&[267, 271, 314], Fixed(F32)),
		Mul.of(&[203, 315], Fixed(F32)),
		Add.of(&[258, 316], Fixed(F32)),
		Select.of(&[257, 317, 131], Fixed(F32)),
		Node(Load(Access::new(13, &[84, 73, 101], 7), None), Fixed(F32)),
		Add.of(&[59, 101], Exact),
		Node(Load(Access::new(14, &[84, 73, 320], 7), None), Fixed(F32)),
		Node(Load(Access::new(7, &[84, 320], 3), None), Var(0)),
		Cast.of(&[322], Fixed(F32)),
		Mul.of(&[131, 323], Fixed(F32)),
		Select.of(&[134, 324, 138], Fixed(F32)),
		Add.of(&[321, 325], Fixed(F32)),
		Max.of(&[326, 145], Fixed(F32)),
		Min.of(&[327, 144], Fixed(F32)),
		Select.of(&[142, 328, 326], Fixed(F32)),
		Neg.of(&[329], Fixed(F32)),
		Exp.of(&[330], Fixed(F32)),
		Add.of(&[155, 331], Fixed(F32)),
		Div.of(&[155, 332], Fixed(F32)),
		Tanh.of(&[329], Fixed(F32)),
		Max.of(&[329, 161], Fixed(F32)),
		Abs.of(&[329], Fixed(F32)),
		Add.of(&[155, 336], Fixed(F32)),
		Div.of(&[329, 337], Fixed(F32)),
		Neg.of(&[336], Fixed(F32)),
		Exp.of(&[339], Fixed(F32)),
		Add.of(&[155, 340], Fixed(F32)),
		Log.of(&[341], Fixed(F32)),
		Add.of(&[335, 342], Fixed(F32)),
		Lt.of(&[329, 161], Fixed(Bool)),
		Mul.of(&[150, 329], Fixed(F32)),
		Select.of(&[344, 345, 329], Fixed(F32)),
		Lt.of(&[150, 329], Fixed(Bool)),
		Select.of(&[347, 329, 26], Fixed(F32)),
		Exp.of(&[329], Fixed(F32)),
		Sub.of(&[349, 155], Fixed(F32)),
		Mul.of(&[150, 350], Fixed(F32)),
		Select.of(&[344, 351, 329], Fixed(F32)),
		Add.of(&[345, 151], Fixed(F32)),
		Mul.of(&[151, 329], Fixed(F32)),
		Tanh.of(&[354], Fixed(F32)),
		Mul.of(&[150, 355], Fixed(F32)),
		Max.of(&[353, 161], Fixed(F32)),
		Min.of(&[357, 155], Fixed(F32)),
		Select.of(&[188, 356, 358], Fixed(F32)),
		Select.of(&[186, 353, 359], Fixed(F32)),
		Select.of(&[181, 352, 360], Fixed(F32)),
		Select.of(&[178, 348, 361], Fixed(F32)),
		Select.of(&[174, 346, 362], Fixed(F32)),
		Select.of(&[168, 343, 363], Fixed(F32)),
		Select.of(&[163, 338, 364], Fixed(F32)),
		Select.of(&[160, 335, 365], Fixed(F32)),
		Select.of(&[158, 334, 366], Fixed(F32)),
		Select.of(&[152, 333, 367], Fixed(F32)),
		Pick.of(&[1, 67], Exact),
		Pick.of(&[35, 67], Fixed(F32)),
		Pick.of(&[48, 67], Fixed(F32)),
		Eq.of(&[369, 53], Fixed(Bool)),
		Neg.of(&[131], Fixed(F32)),
		Exp.of(&[373], Fixed(F32)),
		Add.of(&[155, 374], Fixed(F32)),
		Div.of(&[155, 375], Fixed(F32)),
		Eq.of(&[369, 51], Fixed(Bool)),
		Tanh.of(&[131], Fixed(F32)),
		Eq.of(&[369, 67], Fixed(Bool)),
		Max.of(&[131, 161], Fixed(F32)),
		Eq.of(&[369, 70], Fixed(Bool)),
		Abs.of(&[131], Fixed(F32)),
		Add.of(&[155, 382], Fixed(F32)),
		Div.of(&[131, 383], Fixed(F32)),
		Eq.of(&[369, 167], Fixed(Bool)),
		Neg.of(&[382], Fixed(F32)),
		Exp.of(&[386], Fixed(F32)),
		Add.of(&[155, 387], Fixed(F32)),
		Log.of(&[388], Fixed(F32)),
		Add.of(&[380, 389], Fixed(F32)),
		Eq.of(&[369, 9], Fixed(Bool)),
		Lt.of(&[131, 161], Fixed(Bool)),
		Mul.of(&[370, 131], Fixed(F32)),
		Select.of(&[392, 393, 131], Fixed(F32)),
		Eq.of(&[369, 12], Fixed(Bool)),
		Lt.of(&[370, 131], Fixed(Bool)),
		Select.of(&[396, 131, 26], Fixed(F32)),
		Eq.of(&[369, 15], Fixed(Bool)),
		Exp.of(&[131], Fixed(F32)),
		Sub.of(&[399, 155], Fixed(F32)),
		Mul.of(&[370, 400], Fixed(F32)),
		Select.of(&[392, 401, 131], Fixed(F32)),
		Eq.of(&[369, 0], Fixed(Bool)),
		Add.of(&[393, 371], Fixed(F32)),
		Eq.of(&[369, 3], Fixed(Bool)),
		Mul.of(&[371, 131], Fixed(F32)),
		Tanh.of(&[406], Fixed(F32)),
		Mul.of(&[370, 407], Fixed(F32)),
		Max.of(&[404, 161], Fixed(F32)),
		Min.of(&[409, 155], Fixed(F32)),
		Select.of(&[405, 408, 410], Fixed(F32)),
		Select.of(&[403, 404, 411], Fixed(F32)),
		Select.of(&[398, 402, 412], Fixed(F32)),
		Select.of(&[395, 397, 413], Fixed(F32)),
		Select.of(&[391, 394, 414], Fixed(F32)),
		Select.of(&[385, 390, 415], Fixed(F32)),
		Select.of(&[381, 384, 416], Fixed(F32)),
		Select.of(&[379, 380, 417], Fixed(F32)),
		Select.of(&[377, 378, 418], Fixed(F32)),
		Select.of(&[372, 376, 419], Fixed(F32)),
		Mul.of(&[368, 420], Fixed(F32)),
		Node(Load(Access::new(12, &[84, 73, 101], 7), None), Fixed(F32)),
		Select.of(&[257, 421, 422], Fixed(F32)),
		Join.of(&[73, 118, 84, 101], Exact),
		Join.of(&[118, 84, 73, 101], Exact),
		Select.of(&[49, 424, 425], Exact),
		Cast.of(&[422], Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[257, 427, 428], Var(0)),
		Cast.of(&[131], Var(0)),
		RemFloor.of(&[20, 70], Exact),
		Eq.of(&[57, 51], Fixed(Bool)),
		Pick.of(&[1, 431], Exact),
		Eq.of(&[1, 433], Fixed(Bool)),
		Pick.of(&[35, 431], Fixed(F32)),
		Eq.of(&[35, 435], Fixed(Bool)),
		And.of(&[434, 436], Fixed(Bool)),
		Pick.of(&[48, 431], Fixed(F32)),
		Eq.of(&[48, 438], Fixed(Bool)),
		And.of(&[437, 439], Fixed(Bool)),
		Fold(Reduction::Min).of(&[440], Fixed(Bool)),
		Or.of(&[432, 441], Fixed(Bool)),
		Eq.of(&[110, 67], Fixed(Bool)),
		Select.of(&[443, 67, 51], Exact),
		Eq.of(&[57, 444], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[446], Fixed(Bool)),
		Not.of(&[447], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[449, 59], Fixed(Bool)),
		Or.of(&[448, 450], Fixed(Bool)),
		Le.of(&[161, 144], Fixed(Bool)),
		Or.of(&[143, 452], Fixed(Bool)),
		Mul.of(&[167, 59], Exact),
		Eq.of(&[68, 454], Fixed(Bool)),
		Eq.of(&[19, 70], Fixed(Bool)),
		Mul.of(&[67, 70], Exact),
		Eq.of(&[19, 457], Fixed(Bool)),
		Or.of(&[456, 458], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(82, Message { pieces: &["a sequence's length is outside 0 to ", ""], values: &[63], rule: None, is_implied: false }),
		),
		Statement::new(&[1, 2, 0, 3], Action::Store(Access::new(11, &[83, 84, 73, 85], 15), 100, None)),
		Statement::new(&[2, 0, 5], Action::Store(Access::new(12, &[84, 73, 101], 7), 106, None)),
		Statement::new(&[2, 0, 5], Action::Store(Access::new(15, &[84, 73, 101], 7), 108, None)),
		Statement {
			repeat: Some((4, 63)),
			..Statement::new(&[2, 0, 3], Action::Store(Access::new(14, &[84, 73, 85], 7), 130, None))
		},
		Statement {
			repeat: Some((4, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(13, &[84, 73, 101], 7), 318, None))
		},
		Statement {
			repeat: Some((4, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(15, &[84, 73, 101], 7), 319, None))
		},
		Statement {
			when: Some(74),
			repeat: Some((4, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(13, &[84, 73, 101], 7), 423, None))
		},
		Statement {
			when: Some(74),
			repeat: Some((4, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(12, &[84, 73, 101], 7), 319, None))
		},
		Statement {
			when: Some(75),
			repeat: Some((4, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(12, &[84, 73, 101], 7), 421, None))
		},
		Statement {
			repeat: Some((4, 63)),
			..Statement::new(&[0, 2, 5], Action::Store(Access::new(8, &[426], 0), 429, None))
		},
		Statement::new(&[0, 2, 5], Action::Store(Access::new(9, &[104], 0), 427, None)),
		Statement::new(&[0, 2, 5], Action::Store(Access::new(10, &[104], 0), 430, None)),
	],
	lines: &[
		(82, "_shared.yaml:525"),
		(91, "_shared.yaml:526"),
		(96, "_shared.yaml:526"),
		(98, "_shared.yaml:526"),
		(104, "_shared.yaml:521"),
		(105, "lstm.yaml:29"),
		(107, "lstm.yaml:30"),
		(119, "lstm.yaml:33"),
		(125, "_shared.yaml:527"),
		(127, "_shared.yaml:527"),
		(133, "lstm.yaml:35"),
		(135, "lstm.yaml:35"),
		(207, "lstm.yaml:35"),
		(208, "lstm.yaml:35"),
		(260, "lstm.yaml:40"),
		(321, "lstm.yaml:35"),
		(322, "lstm.yaml:35"),
		(426, "_shared.yaml:522"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LSTM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Absent, &[]),
				(Plain, &[Int(2), Int(2), Int(2)]),
				(Absent, &[]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 1, 1], &[Int(1), Int(1)])),
				(1, (&[1, 4, 1], &[Int(1), Int(4), Int(2), Int(3)])),
				(2, (&[1, 4, 1], &[Int(0), Int(0), Int(0), Int(1)])),
				(8, (&[2, 1, 1, 1], &[Int(12), Int(84)])),
				(9, (&[1, 1, 1], &[Int(84)])),
				(10, (&[1, 1, 1], &[Int(21)])),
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
	case!(refuses_rule_16 = broken_rule(15));
}
