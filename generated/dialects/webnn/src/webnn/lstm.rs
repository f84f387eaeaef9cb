// Generated from spec/webnn/lstm.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a long short-term memory along a sequence.
///
/// Each step is that of `lstmCell`. The states are held in `f32`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[S, B, I]` |  |
/// | `weight` | input | T | `[D, G, I]` |  |
/// | `recurrentWeight` | input | T | `[D, G, H]` |  |
/// | `bias` | optional input | T | `[D, G]` |  |
/// | `recurrentBias` | optional input | T | `[D, G]` |  |
/// | `initialHiddenState` | optional input | T | `[D, B, H]` |  |
/// | `peepholeWeight` | optional input | T | `[D, P]` |  |
/// | `initialCellState` | optional input | T | `[D, B, H]` |  |
/// | `hidden` | output | T | `[D, B, H]` |  |
/// | `cell` | output | T | `[D, B, H]` |  |
/// | `sequence` | optional output | T | `[S, D, B, H]` | The state after each element of the input. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `steps` | u32 | required |  |
/// | `hiddenSize` | u32 | required |  |
/// | `returnSequence` | bool | false |  |
/// | `direction` | forward, backward or both | forward |  |
/// | `layout` | iofg or ifgo | iofg | The order of the input, output, forget and cell (g) gates. |
/// | `activations` | list of relu, sigmoid or tanh | ["sigmoid", "tanh", "tanh"] |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must be f32 or f16
/// 2. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must have the same element type
/// 3. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must be \[S,B,I\], \[D,G,I\], \[D,G,H\], \[D,G\], \[D,G\], \[D,B,H\], \[D,P\], \[D,B,H\], \[D,B,H\], \[D,B,H\], \[S,D,B,H\]
/// 4. the length of activations must be 3
/// 5. S must be steps
/// 6. D must be if direction == both { 2 } else { 1 }
/// 7. G must be 4 \* hiddenSize
/// 8. H must be hiddenSize
/// 9. P must be 3 \* hiddenSize
/// 10. every operand must have from 1 to 2^31 - 1 elements
pub fn lstm<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	steps: u32,
	hidden_size: u32,
	options: LstmOptions<rt::TensorView<'a>>,
) -> rt::Result<Vec<rt::Tensor>> {
	rt::call(
		&LSTM,
		&[
			Some(input.into()),
			Some(weight.into()),
			Some(recurrent_weight.into()),
			options.bias,
			options.recurrent_bias,
			options.initial_hidden_state,
			options.peephole_weight,
			options.initial_cell_state,
		],
		&[],
		&[
			Some(steps.into()),
			Some(hidden_size.into()),
			Some(options.return_sequence.into()),
			Some(options.direction.into()),
			Some(options.layout.into()),
			Some(options.activations.into()),
		],
		&[None, None, None],
	)
}
/// As [`lstm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn lstm_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	steps: u32,
	hidden_size: u32,
	options: LstmOptions<rt::TensorView<'a>>,
	outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
	rt::call_into(
		&LSTM,
		&[
			Some(input.into()),
			Some(weight.into()),
			Some(recurrent_weight.into()),
			options.bias,
			options.recurrent_bias,
			options.initial_hidden_state,
			options.peephole_weight,
			options.initial_cell_state,
		],
		&[],
		&[
			Some(steps.into()),
			Some(hidden_size.into()),
			Some(options.return_sequence.into()),
			Some(options.direction.into()),
			Some(options.layout.into()),
			Some(options.activations.into()),
		],
		outputs_,
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Runs a long short-term memory along a sequence. See [`lstm()`].
	pub fn lstm(
		&mut self,
		input: rt::Value,
		weight: rt::Value,
		recurrent_weight: rt::Value,
		steps: u32,
		hidden_size: u32,
		options: LstmOptions,
	) -> rt::Result<Vec<rt::Value>> {
		rt::add(
			&LSTM,
			&[
				Some(input),
				Some(weight),
				Some(recurrent_weight),
				options.bias,
				options.recurrent_bias,
				options.initial_hidden_state,
				options.peephole_weight,
				options.initial_cell_state,
			],
			&[],
			&[
				Some(steps.into()),
				Some(hidden_size.into()),
				Some(options.return_sequence.into()),
				Some(options.direction.into()),
				Some(options.layout.into()),
				Some(options.activations.into()),
			],
			&[None, None, None],
			self,
		)
	}
}
/// What `webnn.lstm` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct LstmOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub bias: Option<T>,
	/// Without it, every element is 0.
	pub recurrent_bias: Option<T>,
	/// Without it, every element is 0.
	pub initial_hidden_state: Option<T>,
	/// Without it, every element is 0.
	pub peephole_weight: Option<T>,
	/// Without it, every element is 0.
	pub initial_cell_state: Option<T>,
	/// The attribute `returnSequence`.
	pub return_sequence: bool,
	/// The attribute `direction`.
	pub direction: super::Direction,
	/// The order of the input, output, forget and cell (g) gates.
	pub layout: super::LstmLayout,
	/// The attribute `activations`.
	pub activations: [super::Activation; 3],
}
impl<T> Default for LstmOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			recurrent_bias: None,
			initial_hidden_state: None,
			peephole_weight: None,
			initial_cell_state: None,
			return_sequence: false,
			direction: super::Direction::Forward,
			layout: super::LstmLayout::Iofg,
			activations: [super::Activation::Sigmoid, super::Activation::Tanh, super::Activation::Tanh],
		}
	}
}
/// The definition of `webnn.lstm`, for graphs and registries.
pub static LSTM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [S, B, I]\ninput weight: T [D, G, I]\ninput recurrentWeight: T [D, G, H]\noptional input bias: T [D, G]\noptional input recurrentBias: T [D, G]\noptional input initialHiddenState: T [D, B, H]\noptional input peepholeWeight: T [D, P]\noptional input initialCellState: T [D, B, H]\noutput hidden: T [D, B, H]\noutput cell: T [D, B, H]\noptional output sequence: T [S, D, B, H]\nattribute steps: u32 (required)\nattribute hiddenSize: u32 (required)\nattribute returnSequence: bool (false)\nattribute direction: forward, backward or both (forward)\nattribute layout: iofg or ifgo (iofg)\nattribute activations: list of relu, sigmoid or tanh ([\"sigmoid\", \"tanh\", \"tanh\"])\ntype T: f32 or f16",
		"fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;\nstate[d, b, h] = initialHiddenState[d, b, h] as f32;\nmemory[d, b, h] = initialCellState[d, b, h] as f32;\nfor step in 0..S {\n    gates[d, b, g] = fed[time(step, d), d, b, g] + kept(d, b, g);\n    let (c, gate) = (memory[d, b, h], gates[d, b, CELL + h]);\n    let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;\n    let (next_hidden, next_cell) = advance((peeped(INPUT, 0), peeped(OUTPUT, 1), peeped(FORGET, 2), gate), c);\n    state[d, b, h] = next_hidden;\n    next[d, b, h] = next_cell;\n    memory[d, b, h] = next[d, b, h];\n    sequence[time(step, d), d, b, h] = state[d, b, h] as T;\n}\nhidden[d, b, h] = state[d, b, h] as T;\ncell[d, b, h] = memory[d, b, h] as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const steps: usize = 0;
		pub const hiddenSize: usize = 1;
		pub const returnSequence: usize = 2;
		pub const direction: usize = 3;
		pub const layout: usize = 4;
		pub const activations: usize = 5;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must be \[S,B,I\], \[D,G,I\], \[D,G,H\], \[D,G\], \[D,G\], \[D,B,H\], \[D,P\], \[D,B,H\], \[D,B,H\], \[D,B,H\], \[S,D,B,H\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of activations must be 3
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(151), Known::int(3)], Bool));
	/// Rule 5: S must be steps
	v.derive(rt::rule(5), v.attribute(attributes::steps));
	/// Rule 6: D must be if direction == both { 2 } else { 1 }
	v.derive(rt::rule(6), Known::exact(Select, &[Known::typed(Eq, &[v.attribute(attributes::direction), Known::int(2)], Bool), Known::int(2), Known::int(1)]));
	/// Rule 7: G must be 4 \* hiddenSize
	v.derive(rt::rule(7), Known::exact(Mul, &[Known::int(4), v.attribute(attributes::hiddenSize)]));
	/// Rule 8: H must be hiddenSize
	v.derive(rt::rule(8), v.attribute(attributes::hiddenSize));
	/// Rule 9: P must be 3 \* hiddenSize
	v.derive(rt::rule(9), Known::exact(Mul, &[Known::int(3), v.attribute(attributes::hiddenSize)]));
	/// Rule 10: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(10),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
				],
				Bool,
			),
		);
	});
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct InputKernel_;
impl rt::Body for InputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct WeightKernel_;
impl rt::Body for WeightKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, weight): Self::Args) -> f32 {
		rt::Number::mul(input, weight)
	}
}
/// From lstm.yaml, line 19: `fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From lstm.yaml, line 19: `fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;`
struct FedKernel_;
impl rt::Body for FedKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, bias): Self::Args) -> f32 {
		rt::Number::add(sum, bias)
	}
}
/// From lstm.yaml, line 20: `state[d, b, h] = initialHiddenState[d, b, h] as f32;`
struct StateKernel_;
impl rt::Body for StateKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((initial_hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(initial_hidden_state)
	}
}
/// From lstm.yaml, line 21: `memory[d, b, h] = initialCellState[d, b, h] as f32;`
struct MemoryKernel_;
impl rt::Body for MemoryKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((initial_cell_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(initial_cell_state)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecurrentWeightKernel_;
impl rt::Body for RecurrentWeightKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct Product2Kernel_;
impl rt::Body for Product2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(state, recurrent_weight)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecurrentBiasKernel_;
impl rt::Body for RecurrentBiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From lstm.yaml, line 23: `gates[d, b, g] = fed[time(step, d), d, b, g] + kept(d, b, g);`
struct GatesKernel_;
impl rt::Body for GatesKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((fed, sum, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(fed, rt::Number::add(sum, recurrent_bias))
	}
}
/// From lstm.yaml, line 25: `let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;`
struct PeepholeWeightKernel_;
impl rt::Body for PeepholeWeightKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((peephole_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(peephole_weight)
	}
}
/// From lstm.yaml, line 25: `let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, gates, peephole_weight): Self::Args) -> f32 {
		rt::Number::add(gates, rt::Number::mul(c, peephole_weight))
	}
}
/// From lstm.yaml, line 25: `let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;`
struct PeepholeWeight2Kernel_;
impl rt::Body for PeepholeWeight2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((peephole_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(peephole_weight)
	}
}
/// From lstm.yaml, line 25: `let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;`
struct Sum2Kernel_;
impl rt::Body for Sum2Kernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, gates, peephole_weight): Self::Args) -> f32 {
		rt::Number::add(gates, rt::Number::mul(c, peephole_weight))
	}
}
/// From lstm.yaml, line 25: `let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;`
struct PeepholeWeight3Kernel_;
impl rt::Body for PeepholeWeight3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((peephole_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(peephole_weight)
	}
}
/// From lstm.yaml, line 25: `let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;`
struct Sum3Kernel_;
impl rt::Body for Sum3Kernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, gates, peephole_weight): Self::Args) -> f32 {
		rt::Number::add(gates, rt::Number::mul(c, peephole_weight))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct MaxKernel_;
impl rt::Body for MaxKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Lane::max(sum, <f32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(sum);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct TanhKernel_;
impl rt::Body for TanhKernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = sum;
			result_
		};
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Max2Kernel_;
impl rt::Body for Max2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Lane::max(sum, <f32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Quotient2Kernel_;
impl rt::Body for Quotient2Kernel_ {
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(sum);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Tanh2Kernel_;
impl rt::Body for Tanh2Kernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = sum;
			result_
		};
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Max3Kernel_;
impl rt::Body for Max3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((gate,): Self::Args) -> f32 {
		rt::Lane::max(gate, <f32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Quotient3Kernel_;
impl rt::Body for Quotient3Kernel_ {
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
	fn around<const FMA_: bool>((gate,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(gate);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Tanh3Kernel_;
impl rt::Body for Tanh3Kernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((gate,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = gate;
			result_
		};
		(argument_, output_)
	}
}
/// From _shared.yaml, line 278: `let next = lib::lstm_cell(activate, (i, f, g), c);`
struct NextKernel_;
impl rt::Body for NextKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, choice, choice_2, choice_3): Self::Args) -> f32 {
		rt::Number::add(rt::Number::mul(choice, c), rt::Number::mul(choice_2, choice_3))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Max4Kernel_;
impl rt::Body for Max4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Lane::max(sum, <f32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Quotient4Kernel_;
impl rt::Body for Quotient4Kernel_ {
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(sum);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Tanh4Kernel_;
impl rt::Body for Tanh4Kernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = sum;
			result_
		};
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Max5Kernel_;
impl rt::Body for Max5Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((next,): Self::Args) -> f32 {
		rt::Lane::max(next, <f32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Quotient5Kernel_;
impl rt::Body for Quotient5Kernel_ {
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
	fn around<const FMA_: bool>((next,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(next);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 220: `if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }`
struct Tanh5Kernel_;
impl rt::Body for Tanh5Kernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((next,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = next;
			result_
		};
		(argument_, output_)
	}
}
/// From _shared.yaml, line 279: `(lib::lstm_hidden(activate, o, next), next)`
struct NextHiddenKernel_;
impl rt::Body for NextHiddenKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> f32 {
		rt::Number::mul(choice, choice_2)
	}
}
/// From lstm.yaml, line 30: `sequence[time(step, d), d, b, h] = state[d, b, h] as T;`
struct SequenceKernel_;
impl rt::Body for SequenceKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(state)
	}
}
/// From lstm.yaml, line 33: `cell[d, b, h] = memory[d, b, h] as T;`
struct CellKernel_;
impl rt::Body for CellKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(c)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "input", root: 32, args: &[30], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight", root: 33, args: &[31], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<WeightKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 34,
		args: &[32, 33],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias", root: 37, args: &[36], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel { name: "fed", root: 38, args: &[35, 37], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<FedKernel_, 0>(&[])]) },
	rt::Microkernel { name: "state", root: 41, args: &[40], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<StateKernel_, 0>(&[])]) },
	rt::Microkernel { name: "memory", root: 43, args: &[42], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MemoryKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "recurrent_weight",
		root: 57,
		args: &[56],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeightKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 58,
		args: &[55, 57],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias",
		root: 61,
		args: &[60],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBiasKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "gates", root: 63, args: &[53, 59, 61], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<GatesKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "peephole_weight",
		root: 73,
		args: &[72],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PeepholeWeightKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum", root: 75, args: &[64, 69, 73], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "peephole_weight_2",
		root: 81,
		args: &[80],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PeepholeWeight2Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum_2", root: 83, args: &[64, 77, 81], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "peephole_weight_3",
		root: 88,
		args: &[87],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PeepholeWeight3Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum_3", root: 90, args: &[64, 85, 88], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max", root: 95, args: &[90], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient", root: 101, args: &[90], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh", root: 102, args: &[90], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<TanhKernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_2", root: 106, args: &[75], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_2", root: 110, args: &[75], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_2", root: 111, args: &[75], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_3", root: 116, args: &[66], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_3", root: 121, args: &[66], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_3", root: 122, args: &[66], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "next",
		root: 126,
		args: &[64, 104, 113, 124],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<NextKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "max_4", root: 127, args: &[83], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_4", root: 131, args: &[83], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_4", root: 132, args: &[83], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_5", root: 137, args: &[126], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max5Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_5", root: 142, args: &[126], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient5Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_5", root: 143, args: &[126], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh5Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "next_hidden",
		root: 146,
		args: &[134, 145],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<NextHiddenKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sequence", root: 149, args: &[148], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SequenceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "cell", root: 150, args: &[64], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<CellKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.lstm",
	summary: "Runs a long short-term memory along a sequence.",
	attributes: &[
		Attribute::new("steps", AttributeType::Number(U32), 0),
		Attribute::new("hiddenSize", AttributeType::Number(U32), 1),
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("returnSequence", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("direction", AttributeType::Enum(&[("forward", 0), ("backward", 1), ("both", 2)]), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Enum(&[("iofg", 0), ("ifgo", 1)]), 4)
		},
		Attribute {
			default: Some(&[Int(1), Int(2), Int(2)]),
			length: Some(6),
			..Attribute::new("activations", AttributeType::Enums(&[("relu", 0), ("sigmoid", 1), ("tanh", 2)]), 5)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("weight", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(4), Dim::Size(2)])),
		Tensor::new("recurrentWeight", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(4), Dim::Size(5)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(4)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("recurrentBias", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(4)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("initialHiddenState", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("peepholeWeight", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(6)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("initialCellState", Input, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]))
		},
		Tensor::new("hidden", Output, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor::new("cell", Output, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor {
			members: Members::If(2),
			..Tensor::new("sequence", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(1), Dim::Size(5)]))
		},
		Tensor::new("fed", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(1), Dim::Size(4)])),
		Tensor::new("state", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor::new("gates", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(4)])),
		Tensor::new("memory", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor::new("next", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["S", "B", "I", "D", "G", "H", "P"],
	rules: &[
		Rule(
			AllowedType(0),
			"input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must be f32 or f16",
		),
		Rule(
			SameType(0),
			"input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must have the same element type",
		),
		Rule(
			Shapes,
			"input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, peepholeWeight, initialCellState, hidden, cell and sequence must be [S,B,I], [D,G,I], [D,G,H], [D,G], [D,G], [D,B,H], [D,P], [D,B,H], [D,B,H], [D,B,H], [S,D,B,H]",
		),
		Rule(Where(152), "the length of activations must be 3"),
		Rule(Derive(0, 11), "S must be steps"),
		Rule(Derive(3, 15), "D must be if direction == both { 2 } else { 1 }"),
		Rule(Derive(4, 18), "G must be 4 * hiddenSize"),
		Rule(Derive(5, 16), "H must be hiddenSize"),
		Rule(Derive(6, 19), "P must be 3 * hiddenSize"),
		Rule(Where(157), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[
		Index("s", Range::Below(21)),
		Index("d", Range::Below(23)),
		Index("b", Range::Below(25)),
		Index("g", Range::Below(27)),
		Index("i", Range::Below(29)),
		Index("h", Range::Below(3)),
		Index("j", Range::Below(3)),
	],
	nodes: &[
		Node(Expr::Attribute(4), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Size(5), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[4, 3], Exact),
		Node(Literal(Int(3)), Exact),
		Mul.of(&[6, 3], Exact),
		Select.of(&[2, 3, 7], Exact),
		Select.of(&[2, 5, 3], Exact),
		Select.of(&[2, 7, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[12, 4], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[13, 4, 14], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[17, 16], Exact),
		Mul.of(&[6, 16], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(4), Exact),
		Node(Expr::Index(4), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[20, 24, 28], 7), None), Var(0)),
		Node(Load(Access::new(1, &[22, 26, 28], 7), None), Var(0)),
		Cast.of(&[30], Fixed(F32)),
		Cast.of(&[31], Fixed(F32)),
		Mul.of(&[32, 33], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 34), Fixed(F32)),
		Node(Load(Access::new(3, &[22, 26], 3), None), Var(0)),
		Cast.of(&[36], Fixed(F32)),
		Add.of(&[35, 37], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(5, &[22, 24, 39], 7), None), Var(0)),
		Cast.of(&[40], Fixed(F32)),
		Node(Load(Access::new(7, &[22, 24, 39], 7), None), Var(0)),
		Cast.of(&[42], Fixed(F32)),
		Node(Expr::Turn, Exact),
		Eq.of(&[12, 14], Fixed(Bool)),
		Sub.of(&[21, 14], Exact),
		Sub.of(&[46, 44], Exact),
		Mul.of(&[4, 44], Exact),
		Sub.of(&[46, 48], Exact),
		Mul.of(&[22, 49], Exact),
		Add.of(&[44, 50], Exact),
		Select.of(&[45, 47, 51], Exact),
		Node(Load(Access::new(11, &[52, 22, 24, 26], 15), None), Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(12, &[22, 24, 54], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[22, 26, 54], 7), None), Var(0)),
		Cast.of(&[56], Fixed(F32)),
		Mul.of(&[55, 57], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 58), Fixed(F32)),
		Node(Load(Access::new(4, &[22, 26], 3), None), Var(0)),
		Cast.of(&[60], Fixed(F32)),
		Add.of(&[59, 61], Fixed(F32)),
		Add.of(&[53, 62], Fixed(F32)),
		Node(Load(Access::new(14, &[22, 24, 39], 7), None), Fixed(F32)),
		Add.of(&[10, 39], Exact),
		Node(Load(Access::new(13, &[22, 24, 65], 7), None), Fixed(F32)),
		Select.of(&[2, 1, 1], Exact),
		Add.of(&[67, 39], Exact),
		Node(Load(Access::new(13, &[22, 24, 68], 7), None), Fixed(F32)),
		Mul.of(&[1, 3], Exact),
		Add.of(&[70, 39], Exact),
		Node(Load(Access::new(6, &[22, 71], 3), None), Var(0)),
		Cast.of(&[72], Fixed(F32)),
		Mul.of(&[64, 73], Fixed(F32)),
		Add.of(&[69, 74], Fixed(F32)),
		Add.of(&[8, 39], Exact),
		Node(Load(Access::new(13, &[22, 24, 76], 7), None), Fixed(F32)),
		Mul.of(&[14, 3], Exact),
		Add.of(&[78, 39], Exact),
		Node(Load(Access::new(6, &[22, 79], 3), None), Var(0)),
		Cast.of(&[80], Fixed(F32)),
		Mul.of(&[64, 81], Fixed(F32)),
		Add.of(&[77, 82], Fixed(F32)),
		Add.of(&[9, 39], Exact),
		Node(Load(Access::new(13, &[22, 24, 84], 7), None), Fixed(F32)),
		Add.of(&[5, 39], Exact),
		Node(Load(Access::new(6, &[22, 86], 3), None), Var(0)),
		Cast.of(&[87], Fixed(F32)),
		Mul.of(&[64, 88], Fixed(F32)),
		Add.of(&[85, 89], Fixed(F32)),
		Node(Expr::Attribute(5), Exact),
		Pick.of(&[91, 1], Exact),
		Eq.of(&[92, 1], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[90, 94], Fixed(F32)),
		Eq.of(&[92, 14], Fixed(Bool)),
		Neg.of(&[90], Fixed(F32)),
		Exp.of(&[97], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[99, 98], Fixed(F32)),
		Div.of(&[99, 100], Fixed(F32)),
		Tanh.of(&[90], Fixed(F32)),
		Select.of(&[96, 101, 102], Fixed(F32)),
		Select.of(&[93, 95, 103], Fixed(F32)),
		Mul.of(&[104, 64], Fixed(F32)),
		Max.of(&[75, 94], Fixed(F32)),
		Neg.of(&[75], Fixed(F32)),
		Exp.of(&[107], Fixed(F32)),
		Add.of(&[99, 108], Fixed(F32)),
		Div.of(&[99, 109], Fixed(F32)),
		Tanh.of(&[75], Fixed(F32)),
		Select.of(&[96, 110, 111], Fixed(F32)),
		Select.of(&[93, 106, 112], Fixed(F32)),
		Pick.of(&[91, 14], Exact),
		Eq.of(&[114, 1], Fixed(Bool)),
		Max.of(&[66, 94], Fixed(F32)),
		Eq.of(&[114, 14], Fixed(Bool)),
		Neg.of(&[66], Fixed(F32)),
		Exp.of(&[118], Fixed(F32)),
		Add.of(&[99, 119], Fixed(F32)),
		Div.of(&[99, 120], Fixed(F32)),
		Tanh.of(&[66], Fixed(F32)),
		Select.of(&[117, 121, 122], Fixed(F32)),
		Select.of(&[115, 116, 123], Fixed(F32)),
		Mul.of(&[113, 124], Fixed(F32)),
		Add.of(&[105, 125], Fixed(F32)),
		Max.of(&[83, 94], Fixed(F32)),
		Neg.of(&[83], Fixed(F32)),
		Exp.of(&[128], Fixed(F32)),
		Add.of(&[99, 129], Fixed(F32)),
		Div.of(&[99, 130], Fixed(F32)),
		Tanh.of(&[83], Fixed(F32)),
		Select.of(&[96, 131, 132], Fixed(F32)),
		Select.of(&[93, 127, 133], Fixed(F32)),
		Pick.of(&[91, 4], Exact),
		Eq.of(&[135, 1], Fixed(Bool)),
		Max.of(&[126, 94], Fixed(F32)),
		Eq.of(&[135, 14], Fixed(Bool)),
		Neg.of(&[126], Fixed(F32)),
		Exp.of(&[139], Fixed(F32)),
		Add.of(&[99, 140], Fixed(F32)),
		Div.of(&[99, 141], Fixed(F32)),
		Tanh.of(&[126], Fixed(F32)),
		Select.of(&[138, 142, 143], Fixed(F32)),
		Select.of(&[136, 137, 144], Fixed(F32)),
		Mul.of(&[134, 145], Fixed(F32)),
		Node(Load(Access::new(15, &[22, 24, 39], 7), None), Fixed(F32)),
		Node(Load(Access::new(12, &[22, 24, 39], 7), None), Fixed(F32)),
		Cast.of(&[148], Var(0)),
		Cast.of(&[64], Var(0)),
		Length.of(&[91], Exact),
		Eq.of(&[151, 6], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[14, 153], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[153, 155], Fixed(Bool)),
		And.of(&[154, 156], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2, 3], Action::Store(Access::new(11, &[20, 22, 24, 26], 15), 38, None)),
		Statement::new(&[1, 2, 5], Action::Store(Access::new(12, &[22, 24, 39], 7), 41, None)),
		Statement::new(&[1, 2, 5], Action::Store(Access::new(14, &[22, 24, 39], 7), 43, None)),
		Statement {
			repeat: Some((3, 21)),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(13, &[22, 24, 26], 7), 63, None))
		},
		Statement {
			repeat: Some((3, 21)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(12, &[22, 24, 39], 7), 146, None))
		},
		Statement {
			repeat: Some((3, 21)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(15, &[22, 24, 39], 7), 126, None))
		},
		Statement {
			repeat: Some((3, 21)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(14, &[22, 24, 39], 7), 147, None))
		},
		Statement {
			repeat: Some((3, 21)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(10, &[52, 22, 24, 39], 15), 149, None))
		},
		Statement::new(&[1, 2, 5], Action::Store(Access::new(8, &[22, 24, 39], 7), 149, None)),
		Statement::new(&[1, 2, 5], Action::Store(Access::new(9, &[22, 24, 39], 7), 150, None)),
	],
	lines: &[
		(35, "lstm.yaml:19"),
		(52, "_shared.yaml:254"),
		(53, "lstm.yaml:23"),
		(59, "_shared.yaml:255"),
		(66, "lstm.yaml:24"),
		(69, "lstm.yaml:25"),
		(72, "lstm.yaml:25"),
		(77, "lstm.yaml:25"),
		(80, "lstm.yaml:25"),
		(85, "lstm.yaml:25"),
		(87, "lstm.yaml:25"),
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
				(Plain, &[Int(2)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0), Int(0), Int(0)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[2, 1, 1], &[Int(1), Int(1)])),
				(1, (&[1, 4, 1], &[Int(1), Int(2), Int(3), Int(4)])),
				(2, (&[1, 4, 1], &[Int(0), Int(0), Int(1), Int(0)])),
				(8, (&[1, 1, 1], &[Int(84)])),
				(9, (&[1, 1, 1], &[Int(21)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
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
