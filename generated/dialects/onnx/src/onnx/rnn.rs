// Generated from spec/onnx/rnn.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a simple recurrent layer along a sequence.
///
/// The states are held in `f32`. Past the end of its sequence, an item keeps its state and gives zeros.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..X(2), I]` |  |
/// | `w` | input | T | `[D, G, I]` |  |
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
/// | `activations` | list of Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh or HardSigmoid | ["Tanh"] | For one direction or for both. |
/// | `activation_alpha` | list of f32 | none | For those activations that take one, in order. |
/// | `activation_beta` | list of f32 | none |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - a sequence's length is outside 0 to `S`
pub fn rnn<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	r: impl Into<rt::TensorView<'a>>,
	options: RnnOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&RNN,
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
			],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[y, y_h]| (y, y_h))
}
/// As [`rnn()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn rnn_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	r: impl Into<rt::TensorView<'a>>,
	options: RnnOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
	y_h: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&RNN,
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
		],
		&mut [y.into(), y_h.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Runs a simple recurrent layer along a sequence. See [`rnn()`].
	pub fn rnn(&mut self, x: rt::Value, w: rt::Value, r: rt::Value, options: RnnOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&RNN,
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
				],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, y_h]| (y, y_h))
	}
}
/// What `onnx.RNN` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct RnnOptions<T = rt::Value> {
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
}
impl<T> Default for RnnOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			sequence_lens: None,
			initial_h: None,
			hidden_size: None,
			direction: super::RecurrentDirection::Forward,
			layout: false,
			clip: None,
			activations: vec![super::RecurrentActivation::Tanh],
			activation_alpha: None,
			activation_beta: None,
		}
	}
}
/// The definition of `onnx.RNN`, for graphs and registries.
pub static RNN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..X(2), I]\ninput w: T [D, G, I]\ninput r: T [D, G, H]\noptional input bias: T [D, 2 * G]\noptional input sequence_lens: i32 [B]\noptional input initial_h: T [..State]\noutput y: T [..Sequence]\noutput y_h: T [..State]\nattribute hidden_size: u32 (none)\nattribute direction: forward, reverse or bidirectional (forward)\nattribute layout: bool (false)\nattribute clip: f32 (none)\nattribute activations: list of Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh or HardSigmoid ([\"Tanh\"])\nattribute activation_alpha: list of f32 (none)\nattribute activation_beta: list of f32 (none)\ntype T: f32, f16 or bf16",
		"require!(is_length(b), \"a sequence's length is outside 0 to {S}\");\nfed[s, d, b, g] = feed(s, d, b, g);\nstate[d, b, h] = initial_h[in_state(d, b, h)] as f32;\nfor step in 0..S {\n    let t = time(step, d);\n    let new = activate(0, fed[t, d, b, h + 0] + kept(d, b, h + 0));\n    next[d, b, h] = if is_live(t, b) { new } else { state[d, b, h] };\n    state[d, b, h] = next[d, b, h];\n    y[in_sequence(t, d, b, h)] = if is_live(t, b) { next[d, b, h] as T } else { 0 };\n}\ny_h[in_state(d, b, h)] = state[d, b, h] as T;",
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
	/// Rule 5: both directions must have the same activation
	v.check(rt::rule(5), Known::typed(Or, &[Known::typed(Eq, &[v.size(sizes::D), Known::int(1)], Bool), v.of_lists(213)], Bool));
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
	/// Rule 9: w and r must have one row for each hidden unit
	v.check(rt::rule(9), Known::typed(Eq, &[v.size(sizes::G), v.size(sizes::H)], Bool));
	/// Rule 10: there must be one activation for each direction
	v.check(
		rt::rule(10),
		Known::typed(
			Or,
			&[
				Known::typed(Eq, &[v.of_lists(19), Known::int(1)], Bool),
				Known::typed(Eq, &[v.of_lists(19), Known::exact(Mul, &[Known::int(2), Known::int(1)])], Bool),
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
/// From _shared.yaml, line 525: `let is_length = |b| !given(sequence_lens) || 0 <= sequence_lens[b] && sequence_lens[b] <= S;`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, bool, i32, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((s, condition, sequence_lens, sequence_lens_2): Self::Args,) -> bool {
		rt::Bits::or(condition, rt::Bits::and(rt::Lane::le(<i32 as rt::Lane>::from_i64(0), sequence_lens), rt::Lane::le(sequence_lens_2, s)))
	}
}
/// From _shared.yaml, line 541: `if kind == RecurrentActivation::Sigmoid { sigmoid(v) }`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((choice,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(choice);
					result_
				},
			),
		);
		(argument_, output_)
	}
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
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 79,
		args: &[63, 72, 73, 76],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64])]),
	},
	rt::Microkernel { name: "quotient", root: 143, args: &[134], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum", root: 160, args: &[148, 151], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RNN",
	since: 7,
	summary: "Runs a simple recurrent layer along a sequence.",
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
			default: Some(&[Int(1)]),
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
		Rule(RuleKind::Unsupported(214), "both directions must have the same activation"),
		Rule(Where(217), "w and r must have one matrix for each direction"),
		Rule(Where(223), "hidden_size must be the last size of r"),
		Rule(Where(225), "`!given(clip) || clip >= 0` must hold"),
		Rule(Where(226), "w and r must have one row for each hidden unit"),
		Rule(Where(230), "there must be one activation for each direction"),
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
		Index("i", Range::Below(87)),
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
		Node(Expr::Index(0), Exact),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[71], Fixed(Bool)),
		Node(Load(Access::new(4, &[70], 1), None), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Le.of(&[74, 73], Fixed(Bool)),
		Cast.of(&[73], Exact),
		Le.of(&[76, 63], Fixed(Bool)),
		And.of(&[75, 77], Fixed(Bool)),
		Or.of(&[72, 78], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Join.of(&[70, 80], Exact),
		Join.of(&[80, 70], Exact),
		Select.of(&[49, 84, 85], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[86, 83], 2), None), Var(0)),
		Cast.of(&[88], Fixed(F32)),
		Node(Load(Access::new(1, &[81, 82, 83], 7), None), Var(0)),
		Cast.of(&[90], Fixed(F32)),
		Mul.of(&[89, 91], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 92), Fixed(F32)),
		Add.of(&[82, 53], Exact),
		Node(Load(Access::new(3, &[81, 94], 3), None), Var(0)),
		Cast.of(&[95], Fixed(F32)),
		Add.of(&[93, 96], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Join.of(&[70, 81, 98], Exact),
		Join.of(&[81, 70, 98], Exact),
		Select.of(&[49, 99, 100], Exact),
		Node(Load(Access::new(5, &[101], 0), None), Var(0)),
		Cast.of(&[102], Fixed(F32)),
		Node(Expr::Turn, Exact),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[105, 51], Fixed(Bool)),
		Sub.of(&[63, 51], Exact),
		Sub.of(&[107, 104], Exact),
		Mul.of(&[67, 104], Exact),
		Sub.of(&[107, 109], Exact),
		Mul.of(&[81, 110], Exact),
		Add.of(&[104, 111], Exact),
		Select.of(&[106, 108, 112], Exact),
		Add.of(&[98, 53], Exact),
		Node(Load(Access::new(8, &[113, 81, 70, 114], 15), None), Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(9, &[81, 70, 116], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[81, 114, 116], 7), None), Var(0)),
		Cast.of(&[118], Fixed(F32)),
		Mul.of(&[117, 119], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 120), Fixed(F32)),
		Add.of(&[68, 114], Exact),
		Node(Load(Access::new(3, &[81, 122], 3), None), Var(0)),
		Cast.of(&[123], Fixed(F32)),
		Add.of(&[121, 124], Fixed(F32)),
		Add.of(&[115, 125], Fixed(F32)),
		Node(Expr::FormIs(3, Absent), Fixed(Bool)),
		Not.of(&[127], Fixed(Bool)),
		Not.of(&[128], Fixed(Bool)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Neg.of(&[130], Fixed(F32)),
		Max.of(&[126, 131], Fixed(F32)),
		Min.of(&[132, 130], Fixed(F32)),
		Select.of(&[128, 133, 126], Fixed(F32)),
		Pick.of(&[1, 53], Exact),
		Pick.of(&[35, 53], Fixed(F32)),
		Pick.of(&[48, 53], Fixed(F32)),
		Eq.of(&[135, 53], Fixed(Bool)),
		Neg.of(&[134], Fixed(F32)),
		Exp.of(&[139], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[141, 140], Fixed(F32)),
		Div.of(&[141, 142], Fixed(F32)),
		Eq.of(&[135, 51], Fixed(Bool)),
		Tanh.of(&[134], Fixed(F32)),
		Eq.of(&[135, 67], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[134, 147], Fixed(F32)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[135, 149], Fixed(Bool)),
		Abs.of(&[134], Fixed(F32)),
		Add.of(&[141, 151], Fixed(F32)),
		Div.of(&[134, 152], Fixed(F32)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[135, 154], Fixed(Bool)),
		Neg.of(&[151], Fixed(F32)),
		Exp.of(&[156], Fixed(F32)),
		Add.of(&[141, 157], Fixed(F32)),
		Log.of(&[158], Fixed(F32)),
		Add.of(&[148, 159], Fixed(F32)),
		Eq.of(&[135, 9], Fixed(Bool)),
		Lt.of(&[134, 147], Fixed(Bool)),
		Mul.of(&[136, 134], Fixed(F32)),
		Select.of(&[162, 163, 134], Fixed(F32)),
		Eq.of(&[135, 12], Fixed(Bool)),
		Lt.of(&[136, 134], Fixed(Bool)),
		Select.of(&[166, 134, 26], Fixed(F32)),
		Eq.of(&[135, 15], Fixed(Bool)),
		Exp.of(&[134], Fixed(F32)),
		Sub.of(&[169, 141], Fixed(F32)),
		Mul.of(&[136, 170], Fixed(F32)),
		Select.of(&[162, 171, 134], Fixed(F32)),
		Eq.of(&[135, 0], Fixed(Bool)),
		Add.of(&[163, 137], Fixed(F32)),
		Eq.of(&[135, 3], Fixed(Bool)),
		Mul.of(&[137, 134], Fixed(F32)),
		Tanh.of(&[176], Fixed(F32)),
		Mul.of(&[136, 177], Fixed(F32)),
		Max.of(&[174, 147], Fixed(F32)),
		Min.of(&[179, 141], Fixed(F32)),
		Select.of(&[175, 178, 180], Fixed(F32)),
		Select.of(&[173, 174, 181], Fixed(F32)),
		Select.of(&[168, 172, 182], Fixed(F32)),
		Select.of(&[165, 167, 183], Fixed(F32)),
		Select.of(&[161, 164, 184], Fixed(F32)),
		Select.of(&[155, 160, 185], Fixed(F32)),
		Select.of(&[150, 153, 186], Fixed(F32)),
		Select.of(&[146, 148, 187], Fixed(F32)),
		Select.of(&[144, 145, 188], Fixed(F32)),
		Select.of(&[138, 143, 189], Fixed(F32)),
		Lt.of(&[113, 76], Fixed(Bool)),
		Or.of(&[72, 191], Fixed(Bool)),
		Node(Load(Access::new(9, &[81, 70, 98], 7), None), Fixed(F32)),
		Select.of(&[192, 190, 193], Fixed(F32)),
		Node(Load(Access::new(10, &[81, 70, 98], 7), None), Fixed(F32)),
		Join.of(&[70, 113, 81, 98], Exact),
		Join.of(&[113, 81, 70, 98], Exact),
		Select.of(&[49, 196, 197], Exact),
		Cast.of(&[195], Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[192, 199, 200], Var(0)),
		Cast.of(&[193], Var(0)),
		RemFloor.of(&[20, 51], Exact),
		Eq.of(&[57, 51], Fixed(Bool)),
		Pick.of(&[1, 203], Exact),
		Eq.of(&[1, 205], Fixed(Bool)),
		Pick.of(&[35, 203], Fixed(F32)),
		Eq.of(&[35, 207], Fixed(Bool)),
		And.of(&[206, 208], Fixed(Bool)),
		Pick.of(&[48, 203], Fixed(F32)),
		Eq.of(&[48, 210], Fixed(Bool)),
		And.of(&[209, 211], Fixed(Bool)),
		Fold(Reduction::Min).of(&[212], Fixed(Bool)),
		Or.of(&[204, 213], Fixed(Bool)),
		Eq.of(&[105, 67], Fixed(Bool)),
		Select.of(&[215, 67, 51], Exact),
		Eq.of(&[57, 216], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[218], Fixed(Bool)),
		Not.of(&[219], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[221, 59], Fixed(Bool)),
		Or.of(&[220, 222], Fixed(Bool)),
		Le.of(&[147, 130], Fixed(Bool)),
		Or.of(&[129, 224], Fixed(Bool)),
		Eq.of(&[68, 59], Fixed(Bool)),
		Eq.of(&[19, 51], Fixed(Bool)),
		Mul.of(&[67, 51], Exact),
		Eq.of(&[19, 228], Fixed(Bool)),
		Or.of(&[227, 229], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(79, Message { pieces: &["a sequence's length is outside 0 to ", ""], values: &[63], rule: None, is_implied: false }),
		),
		Statement::new(&[1, 2, 0, 3], Action::Store(Access::new(8, &[80, 81, 70, 82], 15), 97, None)),
		Statement::new(&[2, 0, 5], Action::Store(Access::new(9, &[81, 70, 98], 7), 103, None)),
		Statement {
			repeat: Some((3, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(10, &[81, 70, 98], 7), 194, None))
		},
		Statement {
			repeat: Some((3, 63)),
			..Statement::new(&[2, 0, 5], Action::Store(Access::new(9, &[81, 70, 98], 7), 195, None))
		},
		Statement {
			repeat: Some((3, 63)),
			..Statement::new(&[0, 2, 5], Action::Store(Access::new(6, &[198], 0), 201, None))
		},
		Statement::new(&[0, 2, 5], Action::Store(Access::new(7, &[101], 0), 202, None)),
	],
	lines: &[
		(79, "_shared.yaml:525"),
		(88, "_shared.yaml:526"),
		(93, "_shared.yaml:526"),
		(95, "_shared.yaml:526"),
		(101, "_shared.yaml:521"),
		(102, "rnn.yaml:16"),
		(115, "rnn.yaml:19"),
		(118, "_shared.yaml:527"),
		(121, "_shared.yaml:527"),
		(123, "_shared.yaml:527"),
		(198, "_shared.yaml:522"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RNN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Absent, &[]), (Plain, &[Int(2)]), (Absent, &[]), (Absent, &[])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 2, 1], &[Int(1), Int(1), Int(2), Int(2)])),
				(1, (&[1, 1, 1], &[Int(1)])),
				(2, (&[1, 1, 1], &[Int(3)])),
				(4, (&[2], &[Int(2), Int(1)])),
				(6, (&[2, 1, 2, 1], &[Int(7), Int(1), Int(2), Int(0)])),
				(7, (&[1, 2, 1], &[Int(7), Int(1)])),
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
