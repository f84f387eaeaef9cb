// Generated from spec/webnn/gru.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a gated recurrent unit along a sequence.
///
/// Each step is that of `gruCell`. The state is held in `f32`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[S, B, I]` |  |
/// | `weight` | input | T | `[D, G, I]` |  |
/// | `recurrentWeight` | input | T | `[D, G, H]` |  |
/// | `bias` | optional input | T | `[D, G]` |  |
/// | `recurrentBias` | optional input | T | `[D, G]` |  |
/// | `initialHiddenState` | optional input | T | `[D, B, H]` |  |
/// | `hidden` | output | T | `[D, B, H]` |  |
/// | `sequence` | optional output | T | `[S, D, B, H]` | The state after each element of the input. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `steps` | u32 | required |  |
/// | `hiddenSize` | u32 | required |  |
/// | `returnSequence` | bool | false |  |
/// | `direction` | forward, backward or both | forward |  |
/// | `resetAfter` | bool | true | Whether the reset gate scales the product and not the state. |
/// | `layout` | zrn or rzn | zrn | The order of the update (z), reset and new gates. |
/// | `activations` | list of relu, sigmoid or tanh | ["sigmoid", "tanh"] |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be f32 or f16
/// 2. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must have the same element type
/// 3. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be \[S,B,I\], \[D,G,I\], \[D,G,H\], \[D,G\], \[D,G\], \[D,B,H\], \[D,B,H\], \[S,D,B,H\]
/// 4. the length of activations must be 2
/// 5. S must be steps
/// 6. D must be if direction == both { 2 } else { 1 }
/// 7. G must be 3 \* hiddenSize
/// 8. H must be hiddenSize
/// 9. every operand must have from 1 to 2^31 - 1 elements
pub fn gru<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	steps: u32,
	hidden_size: u32,
	options: GruOptions<rt::TensorView<'a>>,
) -> rt::Result<Vec<rt::Tensor>> {
	rt::call(
		&GRU,
		&[Some(input.into()), Some(weight.into()), Some(recurrent_weight.into()), options.bias, options.recurrent_bias, options.initial_hidden_state],
		&[],
		&[
			Some(steps.into()),
			Some(hidden_size.into()),
			Some(options.return_sequence.into()),
			Some(options.direction.into()),
			Some(options.reset_after.into()),
			Some(options.layout.into()),
			Some(options.activations.into()),
		],
		&[None, None],
	)
}
/// As [`gru()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gru_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	steps: u32,
	hidden_size: u32,
	options: GruOptions<rt::TensorView<'a>>,
	outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
	rt::call_into(
		&GRU,
		&[Some(input.into()), Some(weight.into()), Some(recurrent_weight.into()), options.bias, options.recurrent_bias, options.initial_hidden_state],
		&[],
		&[
			Some(steps.into()),
			Some(hidden_size.into()),
			Some(options.return_sequence.into()),
			Some(options.direction.into()),
			Some(options.reset_after.into()),
			Some(options.layout.into()),
			Some(options.activations.into()),
		],
		outputs_,
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Runs a gated recurrent unit along a sequence. See [`gru()`].
	pub fn gru(
		&mut self,
		input: rt::Value,
		weight: rt::Value,
		recurrent_weight: rt::Value,
		steps: u32,
		hidden_size: u32,
		options: GruOptions,
	) -> rt::Result<Vec<rt::Value>> {
		rt::add(
			&GRU,
			&[Some(input), Some(weight), Some(recurrent_weight), options.bias, options.recurrent_bias, options.initial_hidden_state],
			&[],
			&[
				Some(steps.into()),
				Some(hidden_size.into()),
				Some(options.return_sequence.into()),
				Some(options.direction.into()),
				Some(options.reset_after.into()),
				Some(options.layout.into()),
				Some(options.activations.into()),
			],
			&[None, None],
			self,
		)
	}
}
/// What `webnn.gru` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GruOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub bias: Option<T>,
	/// Without it, every element is 0.
	pub recurrent_bias: Option<T>,
	/// Without it, every element is 0.
	pub initial_hidden_state: Option<T>,
	/// The attribute `returnSequence`.
	pub return_sequence: bool,
	/// The attribute `direction`.
	pub direction: super::Direction,
	/// Whether the reset gate scales the product and not the state.
	pub reset_after: bool,
	/// The order of the update (z), reset and new gates.
	pub layout: super::GruLayout,
	/// The attribute `activations`.
	pub activations: [super::Activation; 2],
}
impl<T> Default for GruOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			recurrent_bias: None,
			initial_hidden_state: None,
			return_sequence: false,
			direction: super::Direction::Forward,
			reset_after: true,
			layout: super::GruLayout::Zrn,
			activations: [super::Activation::Sigmoid, super::Activation::Tanh],
		}
	}
}
/// The definition of `webnn.gru`, for graphs and registries.
pub static GRU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [S, B, I]\ninput weight: T [D, G, I]\ninput recurrentWeight: T [D, G, H]\noptional input bias: T [D, G]\noptional input recurrentBias: T [D, G]\noptional input initialHiddenState: T [D, B, H]\noutput hidden: T [D, B, H]\noptional output sequence: T [S, D, B, H]\nattribute steps: u32 (required)\nattribute hiddenSize: u32 (required)\nattribute returnSequence: bool (false)\nattribute direction: forward, backward or both (forward)\nattribute resetAfter: bool (true)\nattribute layout: zrn or rzn (zrn)\nattribute activations: list of relu, sigmoid or tanh ([\"sigmoid\", \"tanh\"])\ntype T: f32 or f16",
		"fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;\nstate[d, b, h] = initialHiddenState[d, b, h] as f32;\nfor step in 0..S {\n    let t = time(step, d);\n    if resetAfter { recalled[d, b, g] = kept(d, b, g); }\n    let gate = |first| fed[t, d, b, first + h] + if resetAfter { recalled[d, b, first + h] } else { kept(d, b, first + h) };\n    let reset = activate(0, gate(RESET));\n    if !resetAfter { damped[d, b, h] = reset * state[d, b, h]; }\n    let past = if resetAfter { reset * recalled[d, b, NEW + h] } else {\n        sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32\n    };\n    next[d, b, h] = lib::gru_step(activate, gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);\n    state[d, b, h] = next[d, b, h];\n    sequence[t, d, b, h] = next[d, b, h] as T;\n}\nhidden[d, b, h] = state[d, b, h] as T;",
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
		pub const resetAfter: usize = 4;
		pub const layout: usize = 5;
		pub const activations: usize = 6;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be \[S,B,I\], \[D,G,I\], \[D,G,H\], \[D,G\], \[D,G\], \[D,B,H\], \[D,B,H\], \[S,D,B,H\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of activations must be 2
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(144), Known::int(2)], Bool));
	/// Rule 5: S must be steps
	v.derive(rt::rule(5), v.attribute(attributes::steps));
	/// Rule 6: D must be if direction == both { 2 } else { 1 }
	v.derive(rt::rule(6), Known::exact(Select, &[Known::typed(Eq, &[v.attribute(attributes::direction), Known::int(2)], Bool), Known::int(2), Known::int(1)]));
	/// Rule 7: G must be 3 \* hiddenSize
	v.derive(rt::rule(7), Known::exact(Mul, &[Known::int(3), v.attribute(attributes::hiddenSize)]));
	/// Rule 8: H must be hiddenSize
	v.derive(rt::rule(8), v.attribute(attributes::hiddenSize));
	/// Rule 9: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(9),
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
/// From gru.yaml, line 15: `fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From gru.yaml, line 15: `fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;`
struct FedKernel_;
impl rt::Body for FedKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, bias): Self::Args) -> f32 {
		rt::Number::add(sum, bias)
	}
}
/// From gru.yaml, line 16: `state[d, b, h] = initialHiddenState[d, b, h] as f32;`
struct StateKernel_;
impl rt::Body for StateKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((initial_hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(initial_hidden_state)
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
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecalledKernel_;
impl rt::Body for RecalledKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(sum, recurrent_bias)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecurrentWeight2Kernel_;
impl rt::Body for RecurrentWeight2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct Product3Kernel_;
impl rt::Body for Product3Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(state, recurrent_weight)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecurrentBias2Kernel_;
impl rt::Body for RecurrentBias2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(sum, recurrent_bias)
	}
}
/// From gru.yaml, line 20: `let gate = |first| fed[t, d, b, first + h] + if resetAfter { recalled[d, b, first + h] } else { kept(d, b, first + h) };`
struct Sum2Kernel_;
impl rt::Body for Sum2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((fed, choice): Self::Args) -> f32 {
		rt::Number::add(fed, choice)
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
/// From gru.yaml, line 22: `if !resetAfter { damped[d, b, h] = reset * state[d, b, h]; }`
struct DampedKernel_;
impl rt::Body for DampedKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((reset, state): Self::Args) -> f32 {
		rt::Number::mul(reset, state)
	}
}
/// From gru.yaml, line 23: `let past = if resetAfter { reset * recalled[d, b, NEW + h] } else {`
struct Product4Kernel_;
impl rt::Body for Product4Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((reset, recalled): Self::Args) -> f32 {
		rt::Number::mul(reset, recalled)
	}
}
/// From gru.yaml, line 24: `sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32`
struct RecurrentWeight3Kernel_;
impl rt::Body for RecurrentWeight3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From gru.yaml, line 24: `sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32`
struct Product5Kernel_;
impl rt::Body for Product5Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((damped, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(damped, recurrent_weight)
	}
}
/// From gru.yaml, line 24: `sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32`
struct RecurrentBias3Kernel_;
impl rt::Body for RecurrentBias3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From gru.yaml, line 24: `sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32`
struct Sum3Kernel_;
impl rt::Body for Sum3Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(sum, recurrent_bias)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecurrentWeight4Kernel_;
impl rt::Body for RecurrentWeight4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct Product6Kernel_;
impl rt::Body for Product6Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(state, recurrent_weight)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct RecurrentBias4Kernel_;
impl rt::Body for RecurrentBias4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From _shared.yaml, line 255: `let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;`
struct Sum4Kernel_;
impl rt::Body for Sum4Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(sum, recurrent_bias)
	}
}
/// From gru.yaml, line 20: `let gate = |first| fed[t, d, b, first + h] + if resetAfter { recalled[d, b, first + h] } else { kept(d, b, first + h) };`
struct Sum5Kernel_;
impl rt::Body for Sum5Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((fed, choice): Self::Args) -> f32 {
		rt::Number::add(fed, choice)
	}
}
/// From gru.yaml, line 26: `next[d, b, h] = lib::gru_step(activate, gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);`
struct Sum6Kernel_;
impl rt::Body for Sum6Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((past, fed): Self::Args) -> f32 {
		rt::Number::add(fed, past)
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
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Lane::max(sum, <f32 as rt::Lane>::from_i64(0))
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = sum;
			result_
		};
		(argument_, output_)
	}
}
/// From gru.yaml, line 26: `next[d, b, h] = lib::gru_step(activate, gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);`
struct NextKernel_;
impl rt::Body for NextKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((state, z, choice): Self::Args) -> f32 {
		rt::Number::add(rt::Number::mul(z, state), rt::Number::mul(choice, rt::Number::sub(<f32 as rt::Lane>::from_i64(1), z)))
	}
}
/// From gru.yaml, line 28: `sequence[t, d, b, h] = next[d, b, h] as T;`
struct SequenceKernel_;
impl rt::Body for SequenceKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((next,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(next)
	}
}
/// From gru.yaml, line 30: `hidden[d, b, h] = state[d, b, h] as T;`
struct HiddenKernel_;
impl rt::Body for HiddenKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(state)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "input", root: 29, args: &[27], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight", root: 30, args: &[28], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<WeightKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 31,
		args: &[29, 30],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias", root: 34, args: &[33], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel { name: "fed", root: 35, args: &[32, 34], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<FedKernel_, 0>(&[])]) },
	rt::Microkernel { name: "state", root: 38, args: &[37], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<StateKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "recurrent_weight",
		root: 52,
		args: &[51],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeightKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 53,
		args: &[50, 52],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias",
		root: 56,
		args: &[55],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBiasKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "recalled", root: 57, args: &[54, 56], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<RecalledKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "recurrent_weight_2",
		root: 65,
		args: &[64],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_3",
		root: 66,
		args: &[63, 65],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product3Kernel_, 0>(&[]), rt::Instance::for_rows::<Product3Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_2",
		root: 69,
		args: &[68],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias2Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum", root: 70, args: &[67, 69], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_2", root: 72, args: &[60, 71], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max", root: 77, args: &[72], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient", root: 83, args: &[72], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh", root: 84, args: &[72], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<TanhKernel_, 0>(&[])]) },
	rt::Microkernel { name: "damped", root: 88, args: &[86, 87], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<DampedKernel_, 0>(&[])]) },
	rt::Microkernel { name: "product_4", root: 91, args: &[86, 90], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Product4Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "recurrent_weight_3",
		root: 95,
		args: &[94],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_5",
		root: 96,
		args: &[93, 95],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product5Kernel_, 0>(&[]), rt::Instance::for_rows::<Product5Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_3",
		root: 99,
		args: &[98],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias3Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum_3", root: 100, args: &[97, 99], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "recurrent_weight_4",
		root: 108,
		args: &[107],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight4Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_6",
		root: 109,
		args: &[106, 108],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product6Kernel_, 0>(&[]), rt::Instance::for_rows::<Product6Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_4",
		root: 112,
		args: &[111],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias4Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum_4", root: 113, args: &[110, 112], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_5", root: 115, args: &[103, 114], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum5Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_6", root: 117, args: &[101, 116], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum6Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_2", root: 118, args: &[115], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_2", root: 122, args: &[115], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_2", root: 123, args: &[115], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_3", root: 129, args: &[117], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_3", root: 134, args: &[117], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_3", root: 135, args: &[117], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "next", root: 140, args: &[87, 125, 137], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<NextKernel_, 0>(&[])]) },
	rt::Microkernel { name: "sequence", root: 142, args: &[141], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SequenceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "hidden", root: 143, args: &[87], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<HiddenKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.gru",
	summary: "Runs a gated recurrent unit along a sequence.",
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
			default: Some(&[Int(1)]),
			..Attribute::new("resetAfter", AttributeType::Number(Bool), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Enum(&[("zrn", 0), ("rzn", 1)]), 5)
		},
		Attribute {
			default: Some(&[Int(1), Int(2)]),
			length: Some(4),
			..Attribute::new("activations", AttributeType::Enums(&[("relu", 0), ("sigmoid", 1), ("tanh", 2)]), 6)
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
		Tensor::new("hidden", Output, Var(0), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor {
			members: Members::If(2),
			..Tensor::new("sequence", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(1), Dim::Size(5)]))
		},
		Tensor::new("fed", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(1), Dim::Size(4)])),
		Tensor::new("state", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor::new("recalled", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(4)])),
		Tensor::new("damped", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
		Tensor::new("next", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["S", "B", "I", "D", "G", "H"],
	rules: &[
		Rule(AllowedType(0), "input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be f32 or f16"),
		Rule(SameType(0), "input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must have the same element type"),
		Rule(
			Shapes,
			"input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be [S,B,I], [D,G,I], [D,G,H], [D,G], [D,G], [D,B,H], [D,B,H], [S,D,B,H]",
		),
		Rule(Where(145), "the length of activations must be 2"),
		Rule(Derive(0, 9), "S must be steps"),
		Rule(Derive(3, 13), "D must be if direction == both { 2 } else { 1 }"),
		Rule(Derive(4, 16), "G must be 3 * hiddenSize"),
		Rule(Derive(5, 14), "H must be hiddenSize"),
		Rule(Where(150), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[
		Index("s", Range::Below(18)),
		Index("d", Range::Below(20)),
		Index("b", Range::Below(22)),
		Index("g", Range::Below(24)),
		Index("i", Range::Below(26)),
		Index("h", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("j", Range::Below(3)),
	],
	nodes: &[
		Node(Expr::Attribute(5), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Size(5), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[4, 3], Exact),
		Select.of(&[2, 1, 3], Exact),
		Select.of(&[2, 3, 1], Exact),
		Select.of(&[2, 5, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[10, 4], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[11, 4, 12], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(3)), Exact),
		Mul.of(&[15, 14], Exact),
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
		Node(Load(Access::new(0, &[17, 21, 25], 7), None), Var(0)),
		Node(Load(Access::new(1, &[19, 23, 25], 7), None), Var(0)),
		Cast.of(&[27], Fixed(F32)),
		Cast.of(&[28], Fixed(F32)),
		Mul.of(&[29, 30], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 31), Fixed(F32)),
		Node(Load(Access::new(3, &[19, 23], 3), None), Var(0)),
		Cast.of(&[33], Fixed(F32)),
		Add.of(&[32, 34], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(5, &[19, 21, 36], 7), None), Var(0)),
		Cast.of(&[37], Fixed(F32)),
		Node(Expr::Turn, Exact),
		Eq.of(&[10, 12], Fixed(Bool)),
		Sub.of(&[18, 12], Exact),
		Sub.of(&[41, 39], Exact),
		Mul.of(&[4, 39], Exact),
		Sub.of(&[41, 43], Exact),
		Mul.of(&[19, 44], Exact),
		Add.of(&[39, 45], Exact),
		Select.of(&[40, 42, 46], Exact),
		Node(Expr::Attribute(4), Fixed(Bool)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(9, &[19, 21, 49], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[19, 23, 49], 7), None), Var(0)),
		Cast.of(&[51], Fixed(F32)),
		Mul.of(&[50, 52], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 53), Fixed(F32)),
		Node(Load(Access::new(4, &[19, 23], 3), None), Var(0)),
		Cast.of(&[55], Fixed(F32)),
		Add.of(&[54, 56], Fixed(F32)),
		Not.of(&[48], Fixed(Bool)),
		Add.of(&[7, 36], Exact),
		Node(Load(Access::new(8, &[47, 19, 21, 59], 15), None), Fixed(F32)),
		Node(Load(Access::new(10, &[19, 21, 59], 7), None), Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(9, &[19, 21, 62], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[19, 59, 62], 7), None), Var(0)),
		Cast.of(&[64], Fixed(F32)),
		Mul.of(&[63, 65], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 66), Fixed(F32)),
		Node(Load(Access::new(4, &[19, 59], 3), None), Var(0)),
		Cast.of(&[68], Fixed(F32)),
		Add.of(&[67, 69], Fixed(F32)),
		Select.of(&[48, 61, 70], Fixed(F32)),
		Add.of(&[60, 71], Fixed(F32)),
		Node(Expr::Attribute(6), Exact),
		Pick.of(&[73, 1], Exact),
		Eq.of(&[74, 1], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[72, 76], Fixed(F32)),
		Eq.of(&[74, 12], Fixed(Bool)),
		Neg.of(&[72], Fixed(F32)),
		Exp.of(&[79], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[81, 80], Fixed(F32)),
		Div.of(&[81, 82], Fixed(F32)),
		Tanh.of(&[72], Fixed(F32)),
		Select.of(&[78, 83, 84], Fixed(F32)),
		Select.of(&[75, 77, 85], Fixed(F32)),
		Node(Load(Access::new(9, &[19, 21, 36], 7), None), Fixed(F32)),
		Mul.of(&[86, 87], Fixed(F32)),
		Add.of(&[8, 36], Exact),
		Node(Load(Access::new(10, &[19, 21, 89], 7), None), Fixed(F32)),
		Mul.of(&[86, 90], Fixed(F32)),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(11, &[19, 21, 92], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[19, 89, 92], 7), None), Var(0)),
		Cast.of(&[94], Fixed(F32)),
		Mul.of(&[93, 95], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[8], 96), Fixed(F32)),
		Node(Load(Access::new(4, &[19, 89], 3), None), Var(0)),
		Cast.of(&[98], Fixed(F32)),
		Add.of(&[97, 99], Fixed(F32)),
		Select.of(&[48, 91, 100], Fixed(F32)),
		Add.of(&[6, 36], Exact),
		Node(Load(Access::new(8, &[47, 19, 21, 102], 15), None), Fixed(F32)),
		Node(Load(Access::new(10, &[19, 21, 102], 7), None), Fixed(F32)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(9, &[19, 21, 105], 7), None), Fixed(F32)),
		Node(Load(Access::new(2, &[19, 102, 105], 7), None), Var(0)),
		Cast.of(&[107], Fixed(F32)),
		Mul.of(&[106, 108], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[9], 109), Fixed(F32)),
		Node(Load(Access::new(4, &[19, 102], 3), None), Var(0)),
		Cast.of(&[111], Fixed(F32)),
		Add.of(&[110, 112], Fixed(F32)),
		Select.of(&[48, 104, 113], Fixed(F32)),
		Add.of(&[103, 114], Fixed(F32)),
		Node(Load(Access::new(8, &[47, 19, 21, 89], 15), None), Fixed(F32)),
		Add.of(&[116, 101], Fixed(F32)),
		Max.of(&[115, 76], Fixed(F32)),
		Neg.of(&[115], Fixed(F32)),
		Exp.of(&[119], Fixed(F32)),
		Add.of(&[81, 120], Fixed(F32)),
		Div.of(&[81, 121], Fixed(F32)),
		Tanh.of(&[115], Fixed(F32)),
		Select.of(&[78, 122, 123], Fixed(F32)),
		Select.of(&[75, 118, 124], Fixed(F32)),
		Mul.of(&[125, 87], Fixed(F32)),
		Pick.of(&[73, 12], Exact),
		Eq.of(&[127, 1], Fixed(Bool)),
		Max.of(&[117, 76], Fixed(F32)),
		Eq.of(&[127, 12], Fixed(Bool)),
		Neg.of(&[117], Fixed(F32)),
		Exp.of(&[131], Fixed(F32)),
		Add.of(&[81, 132], Fixed(F32)),
		Div.of(&[81, 133], Fixed(F32)),
		Tanh.of(&[117], Fixed(F32)),
		Select.of(&[130, 134, 135], Fixed(F32)),
		Select.of(&[128, 129, 136], Fixed(F32)),
		Sub.of(&[81, 125], Fixed(F32)),
		Mul.of(&[137, 138], Fixed(F32)),
		Add.of(&[126, 139], Fixed(F32)),
		Node(Load(Access::new(12, &[19, 21, 36], 7), None), Fixed(F32)),
		Cast.of(&[141], Var(0)),
		Cast.of(&[87], Var(0)),
		Length.of(&[73], Exact),
		Eq.of(&[144, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[12, 146], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[146, 148], Fixed(Bool)),
		And.of(&[147, 149], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2, 3], Action::Store(Access::new(8, &[17, 19, 21, 23], 15), 35, None)),
		Statement::new(&[1, 2, 5], Action::Store(Access::new(9, &[19, 21, 36], 7), 38, None)),
		Statement {
			when: Some(48),
			repeat: Some((2, 18)),
			..Statement::new(&[1, 2, 3], Action::Store(Access::new(10, &[19, 21, 23], 7), 57, None))
		},
		Statement {
			when: Some(58),
			repeat: Some((2, 18)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(11, &[19, 21, 36], 7), 88, None))
		},
		Statement {
			repeat: Some((2, 18)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(12, &[19, 21, 36], 7), 140, None))
		},
		Statement {
			repeat: Some((2, 18)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(9, &[19, 21, 36], 7), 141, None))
		},
		Statement {
			repeat: Some((2, 18)),
			..Statement::new(&[1, 2, 5], Action::Store(Access::new(7, &[47, 19, 21, 36], 15), 142, None))
		},
		Statement::new(&[1, 2, 5], Action::Store(Access::new(6, &[19, 21, 36], 7), 143, None)),
	],
	lines: &[
		(32, "gru.yaml:15"),
		(47, "_shared.yaml:254"),
		(54, "_shared.yaml:255"),
		(60, "gru.yaml:20"),
		(61, "gru.yaml:20"),
		(64, "_shared.yaml:255"),
		(67, "_shared.yaml:255"),
		(68, "_shared.yaml:255"),
		(90, "gru.yaml:23"),
		(94, "gru.yaml:24"),
		(97, "gru.yaml:24"),
		(98, "gru.yaml:24"),
		(103, "gru.yaml:20"),
		(104, "gru.yaml:20"),
		(107, "_shared.yaml:255"),
		(110, "_shared.yaml:255"),
		(111, "_shared.yaml:255"),
		(116, "gru.yaml:26"),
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
				(Plain, &[Int(2)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0), Int(0)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[2, 1, 1], &[Int(1), Int(2)])),
				(1, (&[1, 3, 1], &[Int(0), Int(1), Int(1)])),
				(2, (&[1, 3, 1], &[Int(0), Int(0), Int(3)])),
				(6, (&[1, 1, 1], &[Int(7)])),
				(7, (&[2, 1, 1, 1], &[Int(7), Int(2)])),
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
}
