// Generated from spec/webnn/lstmCell.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes one step of a long short-term memory.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[B, I]` |  |
/// | `weight` | input | T | `[G, I]` |  |
/// | `recurrentWeight` | input | T | `[G, H]` |  |
/// | `hiddenState` | input | T | `[B, H]` |  |
/// | `cellState` | input | T | `[B, H]` |  |
/// | `bias` | optional input | T | `[G]` |  |
/// | `recurrentBias` | optional input | T | `[G]` |  |
/// | `peepholeWeight` | optional input | T | `[P]` |  |
/// | `hidden` | output | T | `[B, H]` |  |
/// | `cell` | output | T | `[B, H]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `hiddenSize` | u32 | required |  |
/// | `layout` | iofg or ifgo | iofg | The order of the input, output, forget and cell (g) gates. |
/// | `activations` | list of relu, sigmoid or tanh | ["sigmoid", "tanh", "tanh"] |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must be f32 or f16
/// 2. input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must have the same element type
/// 3. input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must be \[B,I\], \[G,I\], \[G,H\], \[B,H\], \[B,H\], \[G\], \[G\], \[P\], \[B,H\], \[B,H\]
/// 4. the length of activations must be 3
/// 5. G must be 4 \* hiddenSize
/// 6. H must be hiddenSize
/// 7. P must be 3 \* hiddenSize
/// 8. every operand must have from 1 to 2^31 - 1 elements
pub fn lstm_cell<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	hidden_state: impl Into<rt::TensorView<'a>>,
	cell_state: impl Into<rt::TensorView<'a>>,
	hidden_size: u32,
	options: LstmCellOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&LSTM_CELL,
			&[
				Some(input.into()),
				Some(weight.into()),
				Some(recurrent_weight.into()),
				Some(hidden_state.into()),
				Some(cell_state.into()),
				options.bias,
				options.recurrent_bias,
				options.peephole_weight,
			],
			&[],
			&[Some(hidden_size.into()), Some(options.layout.into()), Some(options.activations.into())],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[hidden, cell]| (hidden, cell))
}
/// As [`lstm_cell()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn lstm_cell_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	hidden_state: impl Into<rt::TensorView<'a>>,
	cell_state: impl Into<rt::TensorView<'a>>,
	hidden_size: u32,
	options: LstmCellOptions<rt::TensorView<'a>>,
	hidden: impl Into<rt::TensorViewMut<'a>>,
	cell: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&LSTM_CELL,
		&[
			Some(input.into()),
			Some(weight.into()),
			Some(recurrent_weight.into()),
			Some(hidden_state.into()),
			Some(cell_state.into()),
			options.bias,
			options.recurrent_bias,
			options.peephole_weight,
		],
		&[],
		&[Some(hidden_size.into()), Some(options.layout.into()), Some(options.activations.into())],
		&mut [hidden.into(), cell.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes one step of a long short-term memory. See [`lstm_cell()`].
	pub fn lstm_cell(
		&mut self,
		input: rt::Value,
		weight: rt::Value,
		recurrent_weight: rt::Value,
		hidden_state: rt::Value,
		cell_state: rt::Value,
		hidden_size: u32,
		options: LstmCellOptions,
	) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&LSTM_CELL,
				&[
					Some(input),
					Some(weight),
					Some(recurrent_weight),
					Some(hidden_state),
					Some(cell_state),
					options.bias,
					options.recurrent_bias,
					options.peephole_weight,
				],
				&[],
				&[Some(hidden_size.into()), Some(options.layout.into()), Some(options.activations.into())],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[hidden, cell]| (hidden, cell))
	}
}
/// What `webnn.lstmCell` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct LstmCellOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub bias: Option<T>,
	/// Without it, every element is 0.
	pub recurrent_bias: Option<T>,
	/// Without it, every element is 0.
	pub peephole_weight: Option<T>,
	/// The order of the input, output, forget and cell (g) gates.
	pub layout: super::LstmLayout,
	/// The attribute `activations`.
	pub activations: [super::Activation; 3],
}
impl<T> Default for LstmCellOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			recurrent_bias: None,
			peephole_weight: None,
			layout: super::LstmLayout::Iofg,
			activations: [super::Activation::Sigmoid, super::Activation::Tanh, super::Activation::Tanh],
		}
	}
}
/// The definition of `webnn.lstmCell`, for graphs and registries.
pub static LSTM_CELL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [B, I]\ninput weight: T [G, I]\ninput recurrentWeight: T [G, H]\ninput hiddenState: T [B, H]\ninput cellState: T [B, H]\noptional input bias: T [G]\noptional input recurrentBias: T [G]\noptional input peepholeWeight: T [P]\noutput hidden: T [B, H]\noutput cell: T [B, H]\nattribute hiddenSize: u32 (required)\nattribute layout: iofg or ifgo (iofg)\nattribute activations: list of relu, sigmoid or tanh ([\"sigmoid\", \"tanh\", \"tanh\"])\ntype T: f32 or f16",
		"let c = cellState[b, h] as f32;\nlet gate = |first| fed(b, first + h) + kept(b, first + h);\nlet peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;\nlet (next_hidden, next_cell) = advance((peeped(INPUT, 0), peeped(OUTPUT, 1), peeped(FORGET, 2), gate(CELL)), c);\nhidden[b, h] = next_hidden as T;\ncell[b, h] = next_cell as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const hiddenSize: usize = 0;
		pub const layout: usize = 1;
		pub const activations: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must be \[B,I\], \[G,I\], \[G,H\], \[B,H\], \[B,H\], \[G\], \[G\], \[P\], \[B,H\], \[B,H\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of activations must be 3
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(186), Known::int(3)], Bool));
	/// Rule 5: G must be 4 \* hiddenSize
	v.derive(rt::rule(5), Known::exact(Mul, &[Known::int(4), v.attribute(attributes::hiddenSize)]));
	/// Rule 6: H must be hiddenSize
	v.derive(rt::rule(6), v.attribute(attributes::hiddenSize));
	/// Rule 7: P must be 3 \* hiddenSize
	v.derive(rt::rule(7), Known::exact(Mul, &[Known::int(3), v.attribute(attributes::hiddenSize)]));
	/// Rule 8: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(8),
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
/// From lstmCell.yaml, line 15: `let c = cellState[b, h] as f32;`
struct CKernel_;
impl rt::Body for CKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((cell_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(cell_state)
	}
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
/// From _shared.yaml, line 231: `let fed = |b, row| sum(|i| times(input[b, i], weight[row, i])) + bias[row] as f32;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct HiddenStateKernel_;
impl rt::Body for HiddenStateKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(hidden_state)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct RecurrentWeightKernel_;
impl rt::Body for RecurrentWeightKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product2Kernel_;
impl rt::Body for Product2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(hidden_state, recurrent_weight)
	}
}
/// From _shared.yaml, line 232: `let kept = |b, row| sum(|j| times(hiddenState[b, j], recurrentWeight[row, j])) + recurrentBias[row] as f32;`
struct RecurrentBiasKernel_;
impl rt::Body for RecurrentBiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From lstmCell.yaml, line 17: `let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;`
struct PeepholeWeightKernel_;
impl rt::Body for PeepholeWeightKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((peephole_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(peephole_weight)
	}
}
/// From lstmCell.yaml, line 17: `let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, sum, bias, sum_2, recurrent_bias, peephole_weight): Self::Args,) -> f32 {
		rt::Number::add(rt::Number::add(rt::Number::add(sum, bias), rt::Number::add(sum_2, recurrent_bias)), rt::Number::mul(c, peephole_weight))
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Input2Kernel_;
impl rt::Body for Input2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Weight2Kernel_;
impl rt::Body for Weight2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product3Kernel_;
impl rt::Body for Product3Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, weight): Self::Args) -> f32 {
		rt::Number::mul(input, weight)
	}
}
/// From _shared.yaml, line 231: `let fed = |b, row| sum(|i| times(input[b, i], weight[row, i])) + bias[row] as f32;`
struct Bias2Kernel_;
impl rt::Body for Bias2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct HiddenState2Kernel_;
impl rt::Body for HiddenState2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(hidden_state)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct RecurrentWeight2Kernel_;
impl rt::Body for RecurrentWeight2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product4Kernel_;
impl rt::Body for Product4Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(hidden_state, recurrent_weight)
	}
}
/// From _shared.yaml, line 232: `let kept = |b, row| sum(|j| times(hiddenState[b, j], recurrentWeight[row, j])) + recurrentBias[row] as f32;`
struct RecurrentBias2Kernel_;
impl rt::Body for RecurrentBias2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From lstmCell.yaml, line 17: `let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;`
struct PeepholeWeight2Kernel_;
impl rt::Body for PeepholeWeight2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((peephole_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(peephole_weight)
	}
}
/// From lstmCell.yaml, line 17: `let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;`
struct Sum2Kernel_;
impl rt::Body for Sum2Kernel_ {
	type Args = (f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, sum, bias, sum_2, recurrent_bias, peephole_weight): Self::Args,) -> f32 {
		rt::Number::add(rt::Number::add(rt::Number::add(sum, bias), rt::Number::add(sum_2, recurrent_bias)), rt::Number::mul(c, peephole_weight))
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Input3Kernel_;
impl rt::Body for Input3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Weight3Kernel_;
impl rt::Body for Weight3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product5Kernel_;
impl rt::Body for Product5Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, weight): Self::Args) -> f32 {
		rt::Number::mul(input, weight)
	}
}
/// From _shared.yaml, line 231: `let fed = |b, row| sum(|i| times(input[b, i], weight[row, i])) + bias[row] as f32;`
struct Bias3Kernel_;
impl rt::Body for Bias3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct HiddenState3Kernel_;
impl rt::Body for HiddenState3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(hidden_state)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct RecurrentWeight3Kernel_;
impl rt::Body for RecurrentWeight3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product6Kernel_;
impl rt::Body for Product6Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(hidden_state, recurrent_weight)
	}
}
/// From _shared.yaml, line 232: `let kept = |b, row| sum(|j| times(hiddenState[b, j], recurrentWeight[row, j])) + recurrentBias[row] as f32;`
struct RecurrentBias3Kernel_;
impl rt::Body for RecurrentBias3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From lstmCell.yaml, line 17: `let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;`
struct PeepholeWeight3Kernel_;
impl rt::Body for PeepholeWeight3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((peephole_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(peephole_weight)
	}
}
/// From lstmCell.yaml, line 17: `let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;`
struct Sum3Kernel_;
impl rt::Body for Sum3Kernel_ {
	type Args = (f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, sum, bias, sum_2, recurrent_bias, peephole_weight): Self::Args,) -> f32 {
		rt::Number::add(rt::Number::add(rt::Number::add(sum, bias), rt::Number::add(sum_2, recurrent_bias)), rt::Number::mul(c, peephole_weight))
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Input4Kernel_;
impl rt::Body for Input4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Weight4Kernel_;
impl rt::Body for Weight4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product7Kernel_;
impl rt::Body for Product7Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, weight): Self::Args) -> f32 {
		rt::Number::mul(input, weight)
	}
}
/// From _shared.yaml, line 231: `let fed = |b, row| sum(|i| times(input[b, i], weight[row, i])) + bias[row] as f32;`
struct Bias4Kernel_;
impl rt::Body for Bias4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct HiddenState4Kernel_;
impl rt::Body for HiddenState4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(hidden_state)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct RecurrentWeight4Kernel_;
impl rt::Body for RecurrentWeight4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct Product8Kernel_;
impl rt::Body for Product8Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(hidden_state, recurrent_weight)
	}
}
/// From _shared.yaml, line 232: `let kept = |b, row| sum(|j| times(hiddenState[b, j], recurrentWeight[row, j])) + recurrentBias[row] as f32;`
struct RecurrentBias4Kernel_;
impl rt::Body for RecurrentBias4Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_bias)
	}
}
/// From lstmCell.yaml, line 16: `let gate = |first| fed(b, first + h) + kept(b, first + h);`
struct Sum4Kernel_;
impl rt::Body for Sum4Kernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, bias, sum_2, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(rt::Number::add(sum, bias), rt::Number::add(sum_2, recurrent_bias))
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
/// From lstmCell.yaml, line 19: `hidden[b, h] = next_hidden as T;`
struct HiddenKernel_;
impl rt::Body for HiddenKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> f32 {
		let next_hidden = rt::Number::mul(choice, choice_2);
		rt::Lane::cast::<f32>(next_hidden)
	}
}
/// From lstmCell.yaml, line 20: `cell[b, h] = next_cell as T;`
struct CellKernel_;
impl rt::Body for CellKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((next,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(next)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "c", root: 19, args: &[18], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<CKernel_, 0>(&[])]) },
	rt::Microkernel { name: "input", root: 26, args: &[24], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight", root: 27, args: &[25], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<WeightKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 28,
		args: &[26, 27],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias", root: 31, args: &[30], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state",
		root: 36,
		args: &[34],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenStateKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight",
		root: 37,
		args: &[35],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeightKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 38,
		args: &[36, 37],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias",
		root: 41,
		args: &[40],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBiasKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "peephole_weight",
		root: 47,
		args: &[46],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PeepholeWeightKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "sum",
		root: 49,
		args: &[19, 29, 31, 39, 41, 47],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "input_2", root: 54, args: &[52], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Input2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight_2", root: 55, args: &[53], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Weight2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product_3",
		root: 56,
		args: &[54, 55],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product3Kernel_, 0>(&[]), rt::Instance::for_rows::<Product3Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias_2", root: 59, args: &[58], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Bias2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state_2",
		root: 64,
		args: &[62],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenState2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight_2",
		root: 65,
		args: &[63],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_4",
		root: 66,
		args: &[64, 65],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product4Kernel_, 0>(&[]), rt::Instance::for_rows::<Product4Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_2",
		root: 69,
		args: &[68],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "peephole_weight_2",
		root: 76,
		args: &[75],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PeepholeWeight2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "sum_2",
		root: 78,
		args: &[19, 57, 59, 67, 69, 76],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "input_3", root: 83, args: &[81], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Input3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight_3", root: 84, args: &[82], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Weight3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product_5",
		root: 85,
		args: &[83, 84],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product5Kernel_, 0>(&[]), rt::Instance::for_rows::<Product5Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias_3", root: 88, args: &[87], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Bias3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state_3",
		root: 93,
		args: &[91],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenState3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight_3",
		root: 94,
		args: &[92],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_6",
		root: 95,
		args: &[93, 94],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product6Kernel_, 0>(&[]), rt::Instance::for_rows::<Product6Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_3",
		root: 98,
		args: &[97],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "peephole_weight_3",
		root: 103,
		args: &[102],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<PeepholeWeight3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "sum_3",
		root: 105,
		args: &[19, 86, 88, 96, 98, 103],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "input_4", root: 110, args: &[108], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Input4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight_4", root: 111, args: &[109], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Weight4Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product_7",
		root: 112,
		args: &[110, 111],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product7Kernel_, 0>(&[]), rt::Instance::for_rows::<Product7Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias_4", root: 115, args: &[114], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Bias4Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state_4",
		root: 120,
		args: &[118],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenState4Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight_4",
		root: 121,
		args: &[119],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight4Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_8",
		root: 122,
		args: &[120, 121],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product8Kernel_, 0>(&[]), rt::Instance::for_rows::<Product8Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_4",
		root: 125,
		args: &[124],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias4Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "sum_4",
		root: 127,
		args: &[113, 115, 123, 125],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Sum4Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "max", root: 132, args: &[105], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient", root: 138, args: &[105], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh", root: 139, args: &[105], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<TanhKernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_2", root: 143, args: &[49], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_2", root: 147, args: &[49], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_2", root: 148, args: &[49], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_3", root: 153, args: &[127], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_3", root: 158, args: &[127], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_3", root: 159, args: &[127], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "next",
		root: 163,
		args: &[19, 141, 150, 161],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<NextKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "max_4", root: 164, args: &[78], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_4", root: 168, args: &[78], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_4", root: 169, args: &[78], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_5", root: 174, args: &[163], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max5Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_5", root: 179, args: &[163], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient5Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_5", root: 180, args: &[163], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh5Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "hidden", root: 184, args: &[171, 182], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<HiddenKernel_, 0>(&[])]) },
	rt::Microkernel { name: "cell", root: 185, args: &[163], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<CellKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.lstmCell",
	summary: "Takes one step of a long short-term memory.",
	attributes: &[
		Attribute::new("hiddenSize", AttributeType::Number(U32), 0),
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Enum(&[("iofg", 0), ("ifgo", 1)]), 1)
		},
		Attribute {
			default: Some(&[Int(1), Int(2), Int(2)]),
			length: Some(6),
			..Attribute::new("activations", AttributeType::Enums(&[("relu", 0), ("sigmoid", 1), ("tanh", 2)]), 2)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
		Tensor::new("weight", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(1)])),
		Tensor::new("recurrentWeight", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3)])),
		Tensor::new("hiddenState", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor::new("cellState", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("recurrentBias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("peepholeWeight", Input, Var(0), Shape::Dims(&[Dim::Size(4)]))
		},
		Tensor::new("hidden", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor::new("cell", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["B", "I", "G", "H", "P"],
	rules: &[
		Rule(AllowedType(0), "input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must be f32 or f16"),
		Rule(
			SameType(0),
			"input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must have the same element type",
		),
		Rule(
			Shapes,
			"input, weight, recurrentWeight, hiddenState, cellState, bias, recurrentBias, peepholeWeight, hidden and cell must be [B,I], [G,I], [G,H], [B,H], [B,H], [G], [G], [P], [B,H], [B,H]",
		),
		Rule(Where(187), "the length of activations must be 3"),
		Rule(Derive(2, 13), "G must be 4 * hiddenSize"),
		Rule(Derive(3, 11), "H must be hiddenSize"),
		Rule(Derive(4, 14), "P must be 3 * hiddenSize"),
		Rule(Where(192), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[
		Index("b", Range::Below(16)),
		Index("h", Range::Below(3)),
		Index("i", Range::Below(23)),
		Index("j", Range::Below(3)),
		Index("i", Range::Below(23)),
		Index("j", Range::Below(3)),
		Index("i", Range::Below(23)),
		Index("j", Range::Below(3)),
		Index("i", Range::Below(23)),
		Index("j", Range::Below(3)),
	],
	nodes: &[
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Size(3), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[4, 3], Exact),
		Node(Literal(Int(3)), Exact),
		Mul.of(&[6, 3], Exact),
		Select.of(&[2, 3, 7], Exact),
		Select.of(&[2, 5, 3], Exact),
		Select.of(&[2, 7, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[12, 11], Exact),
		Mul.of(&[6, 11], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Load(Access::new(4, &[15, 17], 3), None), Var(0)),
		Cast.of(&[18], Fixed(F32)),
		Select.of(&[2, 1, 1], Exact),
		Add.of(&[20, 17], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[15, 22], 3), None), Var(0)),
		Node(Load(Access::new(1, &[21, 22], 3), None), Var(0)),
		Cast.of(&[24], Fixed(F32)),
		Cast.of(&[25], Fixed(F32)),
		Mul.of(&[26, 27], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 28), Fixed(F32)),
		Node(Load(Access::new(5, &[21], 1), None), Var(0)),
		Cast.of(&[30], Fixed(F32)),
		Add.of(&[29, 31], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(3, &[15, 33], 3), None), Var(0)),
		Node(Load(Access::new(2, &[21, 33], 3), None), Var(0)),
		Cast.of(&[34], Fixed(F32)),
		Cast.of(&[35], Fixed(F32)),
		Mul.of(&[36, 37], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 38), Fixed(F32)),
		Node(Load(Access::new(6, &[21], 1), None), Var(0)),
		Cast.of(&[40], Fixed(F32)),
		Add.of(&[39, 41], Fixed(F32)),
		Add.of(&[32, 42], Fixed(F32)),
		Mul.of(&[1, 3], Exact),
		Add.of(&[44, 17], Exact),
		Node(Load(Access::new(7, &[45], 1), None), Var(0)),
		Cast.of(&[46], Fixed(F32)),
		Mul.of(&[19, 47], Fixed(F32)),
		Add.of(&[43, 48], Fixed(F32)),
		Add.of(&[8, 17], Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[15, 51], 3), None), Var(0)),
		Node(Load(Access::new(1, &[50, 51], 3), None), Var(0)),
		Cast.of(&[52], Fixed(F32)),
		Cast.of(&[53], Fixed(F32)),
		Mul.of(&[54, 55], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 56), Fixed(F32)),
		Node(Load(Access::new(5, &[50], 1), None), Var(0)),
		Cast.of(&[58], Fixed(F32)),
		Add.of(&[57, 59], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(3, &[15, 61], 3), None), Var(0)),
		Node(Load(Access::new(2, &[50, 61], 3), None), Var(0)),
		Cast.of(&[62], Fixed(F32)),
		Cast.of(&[63], Fixed(F32)),
		Mul.of(&[64, 65], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5], 66), Fixed(F32)),
		Node(Load(Access::new(6, &[50], 1), None), Var(0)),
		Cast.of(&[68], Fixed(F32)),
		Add.of(&[67, 69], Fixed(F32)),
		Add.of(&[60, 70], Fixed(F32)),
		Node(Literal(Int(1)), Exact),
		Mul.of(&[72, 3], Exact),
		Add.of(&[73, 17], Exact),
		Node(Load(Access::new(7, &[74], 1), None), Var(0)),
		Cast.of(&[75], Fixed(F32)),
		Mul.of(&[19, 76], Fixed(F32)),
		Add.of(&[71, 77], Fixed(F32)),
		Add.of(&[9, 17], Exact),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(0, &[15, 80], 3), None), Var(0)),
		Node(Load(Access::new(1, &[79, 80], 3), None), Var(0)),
		Cast.of(&[81], Fixed(F32)),
		Cast.of(&[82], Fixed(F32)),
		Mul.of(&[83, 84], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 85), Fixed(F32)),
		Node(Load(Access::new(5, &[79], 1), None), Var(0)),
		Cast.of(&[87], Fixed(F32)),
		Add.of(&[86, 88], Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(3, &[15, 90], 3), None), Var(0)),
		Node(Load(Access::new(2, &[79, 90], 3), None), Var(0)),
		Cast.of(&[91], Fixed(F32)),
		Cast.of(&[92], Fixed(F32)),
		Mul.of(&[93, 94], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 95), Fixed(F32)),
		Node(Load(Access::new(6, &[79], 1), None), Var(0)),
		Cast.of(&[97], Fixed(F32)),
		Add.of(&[96, 98], Fixed(F32)),
		Add.of(&[89, 99], Fixed(F32)),
		Add.of(&[5, 17], Exact),
		Node(Load(Access::new(7, &[101], 1), None), Var(0)),
		Cast.of(&[102], Fixed(F32)),
		Mul.of(&[19, 103], Fixed(F32)),
		Add.of(&[100, 104], Fixed(F32)),
		Add.of(&[10, 17], Exact),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(0, &[15, 107], 3), None), Var(0)),
		Node(Load(Access::new(1, &[106, 107], 3), None), Var(0)),
		Cast.of(&[108], Fixed(F32)),
		Cast.of(&[109], Fixed(F32)),
		Mul.of(&[110, 111], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[8], 112), Fixed(F32)),
		Node(Load(Access::new(5, &[106], 1), None), Var(0)),
		Cast.of(&[114], Fixed(F32)),
		Add.of(&[113, 115], Fixed(F32)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(3, &[15, 117], 3), None), Var(0)),
		Node(Load(Access::new(2, &[106, 117], 3), None), Var(0)),
		Cast.of(&[118], Fixed(F32)),
		Cast.of(&[119], Fixed(F32)),
		Mul.of(&[120, 121], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[9], 122), Fixed(F32)),
		Node(Load(Access::new(6, &[106], 1), None), Var(0)),
		Cast.of(&[124], Fixed(F32)),
		Add.of(&[123, 125], Fixed(F32)),
		Add.of(&[116, 126], Fixed(F32)),
		Node(Expr::Attribute(2), Exact),
		Pick.of(&[128, 1], Exact),
		Eq.of(&[129, 1], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[105, 131], Fixed(F32)),
		Eq.of(&[129, 72], Fixed(Bool)),
		Neg.of(&[105], Fixed(F32)),
		Exp.of(&[134], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[136, 135], Fixed(F32)),
		Div.of(&[136, 137], Fixed(F32)),
		Tanh.of(&[105], Fixed(F32)),
		Select.of(&[133, 138, 139], Fixed(F32)),
		Select.of(&[130, 132, 140], Fixed(F32)),
		Mul.of(&[141, 19], Fixed(F32)),
		Max.of(&[49, 131], Fixed(F32)),
		Neg.of(&[49], Fixed(F32)),
		Exp.of(&[144], Fixed(F32)),
		Add.of(&[136, 145], Fixed(F32)),
		Div.of(&[136, 146], Fixed(F32)),
		Tanh.of(&[49], Fixed(F32)),
		Select.of(&[133, 147, 148], Fixed(F32)),
		Select.of(&[130, 143, 149], Fixed(F32)),
		Pick.of(&[128, 72], Exact),
		Eq.of(&[151, 1], Fixed(Bool)),
		Max.of(&[127, 131], Fixed(F32)),
		Eq.of(&[151, 72], Fixed(Bool)),
		Neg.of(&[127], Fixed(F32)),
		Exp.of(&[155], Fixed(F32)),
		Add.of(&[136, 156], Fixed(F32)),
		Div.of(&[136, 157], Fixed(F32)),
		Tanh.of(&[127], Fixed(F32)),
		Select.of(&[154, 158, 159], Fixed(F32)),
		Select.of(&[152, 153, 160], Fixed(F32)),
		Mul.of(&[150, 161], Fixed(F32)),
		Add.of(&[142, 162], Fixed(F32)),
		Max.of(&[78, 131], Fixed(F32)),
		Neg.of(&[78], Fixed(F32)),
		Exp.of(&[165], Fixed(F32)),
		Add.of(&[136, 166], Fixed(F32)),
		Div.of(&[136, 167], Fixed(F32)),
		Tanh.of(&[78], Fixed(F32)),
		Select.of(&[133, 168, 169], Fixed(F32)),
		Select.of(&[130, 164, 170], Fixed(F32)),
		Pick.of(&[128, 4], Exact),
		Eq.of(&[172, 1], Fixed(Bool)),
		Max.of(&[163, 131], Fixed(F32)),
		Eq.of(&[172, 72], Fixed(Bool)),
		Neg.of(&[163], Fixed(F32)),
		Exp.of(&[176], Fixed(F32)),
		Add.of(&[136, 177], Fixed(F32)),
		Div.of(&[136, 178], Fixed(F32)),
		Tanh.of(&[163], Fixed(F32)),
		Select.of(&[175, 179, 180], Fixed(F32)),
		Select.of(&[173, 174, 181], Fixed(F32)),
		Mul.of(&[171, 182], Fixed(F32)),
		Cast.of(&[183], Var(0)),
		Cast.of(&[163], Var(0)),
		Length.of(&[128], Exact),
		Eq.of(&[186, 6], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[72, 188], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[188, 190], Fixed(Bool)),
		And.of(&[189, 191], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Store(Access::new(8, &[15, 17], 3), 184, None)),
		Statement::new(&[0, 1], Action::Store(Access::new(9, &[15, 17], 3), 185, None)),
	],
	lines: &[
		(25, "_shared.yaml:231"),
		(29, "_shared.yaml:231"),
		(30, "_shared.yaml:231"),
		(35, "_shared.yaml:232"),
		(39, "_shared.yaml:232"),
		(40, "_shared.yaml:232"),
		(46, "lstmCell.yaml:17"),
		(53, "_shared.yaml:231"),
		(57, "_shared.yaml:231"),
		(58, "_shared.yaml:231"),
		(63, "_shared.yaml:232"),
		(67, "_shared.yaml:232"),
		(68, "_shared.yaml:232"),
		(75, "lstmCell.yaml:17"),
		(82, "_shared.yaml:231"),
		(86, "_shared.yaml:231"),
		(87, "_shared.yaml:231"),
		(92, "_shared.yaml:232"),
		(96, "_shared.yaml:232"),
		(97, "_shared.yaml:232"),
		(102, "lstmCell.yaml:17"),
		(109, "_shared.yaml:231"),
		(113, "_shared.yaml:231"),
		(114, "_shared.yaml:231"),
		(119, "_shared.yaml:232"),
		(123, "_shared.yaml:232"),
		(124, "_shared.yaml:232"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LSTM_CELL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0), Int(0), Int(0)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1], &[Int(1)])),
				(1, (&[4, 1], &[Int(1), Int(2), Int(3), Int(4)])),
				(2, (&[4, 1], &[Int(0), Int(0), Int(0), Int(1)])),
				(3, (&[1, 1], &[Int(1)])),
				(4, (&[1, 1], &[Int(2)])),
				(7, (&[3], &[Int(0), Int(1), Int(0)])),
				(8, (&[1, 1], &[Int(44)])),
				(9, (&[1, 1], &[Int(11)])),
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
}
