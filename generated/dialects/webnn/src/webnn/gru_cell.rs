// Generated from spec/webnn/gruCell.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes one step of a gated recurrent unit.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[B, I]` |  |
/// | `weight` | input | T | `[G, I]` |  |
/// | `recurrentWeight` | input | T | `[G, H]` |  |
/// | `hiddenState` | input | T | `[B, H]` |  |
/// | `bias` | optional input | T | `[G]` |  |
/// | `recurrentBias` | optional input | T | `[G]` |  |
/// | `output` | output | T | `[B, H]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `hiddenSize` | u32 | required |  |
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
/// 1. input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be f32 or f16
/// 2. input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must have the same element type
/// 3. input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be \[B,I\], \[G,I\], \[G,H\], \[B,H\], \[G\], \[G\], \[B,H\]
/// 4. the length of activations must be 2
/// 5. G must be 3 \* hiddenSize
/// 6. H must be hiddenSize
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn gru_cell<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	hidden_state: impl Into<rt::TensorView<'a>>,
	hidden_size: u32,
	options: GruCellOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&GRU_CELL,
			&[Some(input.into()), Some(weight.into()), Some(recurrent_weight.into()), Some(hidden_state.into()), options.bias, options.recurrent_bias],
			&[],
			&[Some(hidden_size.into()), Some(options.reset_after.into()), Some(options.layout.into()), Some(options.activations.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gru_cell()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gru_cell_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	recurrent_weight: impl Into<rt::TensorView<'a>>,
	hidden_state: impl Into<rt::TensorView<'a>>,
	hidden_size: u32,
	options: GruCellOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GRU_CELL,
		&[Some(input.into()), Some(weight.into()), Some(recurrent_weight.into()), Some(hidden_state.into()), options.bias, options.recurrent_bias],
		&[],
		&[Some(hidden_size.into()), Some(options.reset_after.into()), Some(options.layout.into()), Some(options.activations.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes one step of a gated recurrent unit. See [`gru_cell()`].
	pub fn gru_cell(
		&mut self,
		input: rt::Value,
		weight: rt::Value,
		recurrent_weight: rt::Value,
		hidden_state: rt::Value,
		hidden_size: u32,
		options: GruCellOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&GRU_CELL,
				&[Some(input), Some(weight), Some(recurrent_weight), Some(hidden_state), options.bias, options.recurrent_bias],
				&[],
				&[Some(hidden_size.into()), Some(options.reset_after.into()), Some(options.layout.into()), Some(options.activations.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.gruCell` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GruCellOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub bias: Option<T>,
	/// Without it, every element is 0.
	pub recurrent_bias: Option<T>,
	/// Whether the reset gate scales the product and not the state.
	pub reset_after: bool,
	/// The order of the update (z), reset and new gates.
	pub layout: super::GruLayout,
	/// The attribute `activations`.
	pub activations: [super::Activation; 2],
}
impl<T> Default for GruCellOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			recurrent_bias: None,
			reset_after: true,
			layout: super::GruLayout::Zrn,
			activations: [super::Activation::Sigmoid, super::Activation::Tanh],
		}
	}
}
/// The definition of `webnn.gruCell`, for graphs and registries.
pub static GRU_CELL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [B, I]\ninput weight: T [G, I]\ninput recurrentWeight: T [G, H]\ninput hiddenState: T [B, H]\noptional input bias: T [G]\noptional input recurrentBias: T [G]\noutput output: T [B, H]\nattribute hiddenSize: u32 (required)\nattribute resetAfter: bool (true)\nattribute layout: zrn or rzn (zrn)\nattribute activations: list of relu, sigmoid or tanh ([\"sigmoid\", \"tanh\"])\ntype T: f32 or f16",
		"let (old, reset) = (hiddenState[b, h] as f32, activate(0, fed(b, RESET + h) + kept(b, RESET + h)));\nif !resetAfter { damped[b, h] = reset * old; }\nlet past = if resetAfter { reset * kept(b, NEW + h) } else {\n    sum(|j| damped[b, j] * recurrentWeight[NEW + h, j] as f32) + recurrentBias[NEW + h] as f32\n};\noutput[b, h] = lib::gru_step(activate, fed(b, UPDATE + h) + kept(b, UPDATE + h), fed(b, NEW + h) + past, old) as T;",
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
		pub const resetAfter: usize = 1;
		pub const layout: usize = 2;
		pub const activations: usize = 3;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be \[B,I\], \[G,I\], \[G,H\], \[B,H\], \[G\], \[G\], \[B,H\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of activations must be 2
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(135), Known::int(2)], Bool));
	/// Rule 5: G must be 3 \* hiddenSize
	v.derive(rt::rule(5), Known::exact(Mul, &[Known::int(3), v.attribute(attributes::hiddenSize)]));
	/// Rule 6: H must be hiddenSize
	v.derive(rt::rule(6), v.attribute(attributes::hiddenSize));
	/// Rule 7: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
/// From gruCell.yaml, line 12: `let (old, reset) = (hiddenState[b, h] as f32, activate(0, fed(b, RESET + h) + kept(b, RESET + h)));`
struct OldKernel_;
impl rt::Body for OldKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(hidden_state)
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
/// From gruCell.yaml, line 12: `let (old, reset) = (hiddenState[b, h] as f32, activate(0, fed(b, RESET + h) + kept(b, RESET + h)));`
struct SumKernel_;
impl rt::Body for SumKernel_ {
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
/// From gruCell.yaml, line 13: `if !resetAfter { damped[b, h] = reset * old; }`
struct DampedKernel_;
impl rt::Body for DampedKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((old, reset): Self::Args) -> f32 {
		rt::Number::mul(reset, old)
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
struct Product3Kernel_;
impl rt::Body for Product3Kernel_ {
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
/// From gruCell.yaml, line 14: `let past = if resetAfter { reset * kept(b, NEW + h) } else {`
struct Product4Kernel_;
impl rt::Body for Product4Kernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((reset, sum, recurrent_bias): Self::Args) -> f32 {
		rt::Number::mul(reset, rt::Number::add(sum, recurrent_bias))
	}
}
/// From gruCell.yaml, line 15: `sum(|j| damped[b, j] * recurrentWeight[NEW + h, j] as f32) + recurrentBias[NEW + h] as f32`
struct RecurrentWeight3Kernel_;
impl rt::Body for RecurrentWeight3Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(recurrent_weight)
	}
}
/// From gruCell.yaml, line 15: `sum(|j| damped[b, j] * recurrentWeight[NEW + h, j] as f32) + recurrentBias[NEW + h] as f32`
struct Product5Kernel_;
impl rt::Body for Product5Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((damped, recurrent_weight): Self::Args) -> f32 {
		rt::Number::mul(damped, recurrent_weight)
	}
}
/// From gruCell.yaml, line 15: `sum(|j| damped[b, j] * recurrentWeight[NEW + h, j] as f32) + recurrentBias[NEW + h] as f32`
struct Sum2Kernel_;
impl rt::Body for Sum2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((recurrent_bias, sum): Self::Args) -> f32 {
		rt::Number::add(sum, recurrent_bias)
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
struct Product6Kernel_;
impl rt::Body for Product6Kernel_ {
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
struct Product7Kernel_;
impl rt::Body for Product7Kernel_ {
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
/// From gruCell.yaml, line 17: `output[b, h] = lib::gru_step(activate, fed(b, UPDATE + h) + kept(b, UPDATE + h), fed(b, NEW + h) + past, old) as T;`
struct Sum3Kernel_;
impl rt::Body for Sum3Kernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, bias, sum_2, recurrent_bias): Self::Args) -> f32 {
		rt::Number::add(rt::Number::add(sum, bias), rt::Number::add(sum_2, recurrent_bias))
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
struct Product8Kernel_;
impl rt::Body for Product8Kernel_ {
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
/// From gruCell.yaml, line 17: `output[b, h] = lib::gru_step(activate, fed(b, UPDATE + h) + kept(b, UPDATE + h), fed(b, NEW + h) + past, old) as T;`
struct Sum4Kernel_;
impl rt::Body for Sum4Kernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((past, sum, bias): Self::Args) -> f32 {
		rt::Number::add(rt::Number::add(sum, bias), past)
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
/// From gruCell.yaml, line 17: `output[b, h] = lib::gru_step(activate, fed(b, UPDATE + h) + kept(b, UPDATE + h), fed(b, NEW + h) + past, old) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((old, z, choice): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(z, old), rt::Number::mul(choice, rt::Number::sub(<f32 as rt::Lane>::from_i64(1), z))),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "old", root: 16, args: &[15], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OldKernel_, 0>(&[])]) },
	rt::Microkernel { name: "input", root: 22, args: &[20], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight", root: 23, args: &[21], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<WeightKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 24,
		args: &[22, 23],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias", root: 27, args: &[26], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state",
		root: 32,
		args: &[30],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenStateKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight",
		root: 33,
		args: &[31],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeightKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 34,
		args: &[32, 33],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias",
		root: 37,
		args: &[36],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBiasKernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum", root: 39, args: &[25, 27, 35, 37], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 0>(&[])]) },
	rt::Microkernel { name: "max", root: 44, args: &[39], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient", root: 51, args: &[39], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh", root: 52, args: &[39], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<TanhKernel_, 0>(&[])]) },
	rt::Microkernel { name: "damped", root: 57, args: &[16, 54], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<DampedKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state_2",
		root: 62,
		args: &[60],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenState2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight_2",
		root: 63,
		args: &[61],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_3",
		root: 64,
		args: &[62, 63],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product3Kernel_, 0>(&[]), rt::Instance::for_rows::<Product3Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_2",
		root: 67,
		args: &[66],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias2Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_4",
		root: 69,
		args: &[54, 65, 67],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product4Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight_3",
		root: 73,
		args: &[72],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_5",
		root: 74,
		args: &[71, 73],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product5Kernel_, 0>(&[]), rt::Instance::for_rows::<Product5Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "sum_2", root: 76, args: &[67, 75], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "input_2", root: 82, args: &[80], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Input2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight_2", root: 83, args: &[81], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Weight2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product_6",
		root: 84,
		args: &[82, 83],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product6Kernel_, 0>(&[]), rt::Instance::for_rows::<Product6Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias_2", root: 87, args: &[86], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Bias2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "hidden_state_3",
		root: 92,
		args: &[90],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<HiddenState3Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_weight_4",
		root: 93,
		args: &[91],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentWeight4Kernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_7",
		root: 94,
		args: &[92, 93],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product7Kernel_, 0>(&[]), rt::Instance::for_rows::<Product7Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "recurrent_bias_3",
		root: 97,
		args: &[96],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<RecurrentBias3Kernel_, 0>(&[])]),
	},
	rt::Microkernel { name: "sum_3", root: 99, args: &[85, 87, 95, 97], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "input_3", root: 103, args: &[101], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Input3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight_3", root: 104, args: &[102], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Weight3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product_8",
		root: 105,
		args: &[103, 104],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product8Kernel_, 0>(&[]), rt::Instance::for_rows::<Product8Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "bias_3", root: 108, args: &[107], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Bias3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "sum_4", root: 110, args: &[77, 106, 108], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Sum4Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_2", root: 111, args: &[99], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_2", root: 115, args: &[99], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_2", root: 116, args: &[99], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh2Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "max_3", root: 122, args: &[110], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Max3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient_3", root: 127, args: &[110], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Quotient3Kernel_, 0>(&[])]) },
	rt::Microkernel { name: "tanh_3", root: 128, args: &[110], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Tanh3Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 134,
		args: &[16, 118, 130],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.gruCell",
	summary: "Takes one step of a gated recurrent unit.",
	attributes: &[
		Attribute::new("hiddenSize", AttributeType::Number(U32), 0),
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("resetAfter", AttributeType::Number(Bool), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Enum(&[("zrn", 0), ("rzn", 1)]), 2)
		},
		Attribute {
			default: Some(&[Int(1), Int(2)]),
			length: Some(4),
			..Attribute::new("activations", AttributeType::Enums(&[("relu", 0), ("sigmoid", 1), ("tanh", 2)]), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
		Tensor::new("weight", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(1)])),
		Tensor::new("recurrentWeight", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3)])),
		Tensor::new("hiddenState", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("recurrentBias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor::new("damped", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["B", "I", "G", "H"],
	rules: &[
		Rule(AllowedType(0), "input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be f32 or f16"),
		Rule(SameType(0), "input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must have the same element type"),
		Rule(Shapes, "input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be [B,I], [G,I], [G,H], [B,H], [G], [G], [B,H]"),
		Rule(Where(136), "the length of activations must be 2"),
		Rule(Derive(2, 11), "G must be 3 * hiddenSize"),
		Rule(Derive(3, 9), "H must be hiddenSize"),
		Rule(Where(141), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[
		Index("b", Range::Below(13)),
		Index("h", Range::Below(3)),
		Index("i", Range::Below(19)),
		Index("j", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("j", Range::Below(3)),
		Index("i", Range::Below(19)),
		Index("j", Range::Below(3)),
		Index("i", Range::Below(19)),
	],
	nodes: &[
		Node(Expr::Attribute(2), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Size(3), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[4, 3], Exact),
		Select.of(&[2, 1, 3], Exact),
		Select.of(&[2, 3, 1], Exact),
		Select.of(&[2, 5, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(3)), Exact),
		Mul.of(&[10, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Load(Access::new(3, &[12, 14], 3), None), Var(0)),
		Cast.of(&[15], Fixed(F32)),
		Add.of(&[7, 14], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[12, 18], 3), None), Var(0)),
		Node(Load(Access::new(1, &[17, 18], 3), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Cast.of(&[21], Fixed(F32)),
		Mul.of(&[22, 23], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 24), Fixed(F32)),
		Node(Load(Access::new(4, &[17], 1), None), Var(0)),
		Cast.of(&[26], Fixed(F32)),
		Add.of(&[25, 27], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(3, &[12, 29], 3), None), Var(0)),
		Node(Load(Access::new(2, &[17, 29], 3), None), Var(0)),
		Cast.of(&[30], Fixed(F32)),
		Cast.of(&[31], Fixed(F32)),
		Mul.of(&[32, 33], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 34), Fixed(F32)),
		Node(Load(Access::new(5, &[17], 1), None), Var(0)),
		Cast.of(&[36], Fixed(F32)),
		Add.of(&[35, 37], Fixed(F32)),
		Add.of(&[28, 38], Fixed(F32)),
		Node(Expr::Attribute(3), Exact),
		Pick.of(&[40, 1], Exact),
		Eq.of(&[41, 1], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[39, 43], Fixed(F32)),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[41, 45], Fixed(Bool)),
		Neg.of(&[39], Fixed(F32)),
		Exp.of(&[47], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[49, 48], Fixed(F32)),
		Div.of(&[49, 50], Fixed(F32)),
		Tanh.of(&[39], Fixed(F32)),
		Select.of(&[46, 51, 52], Fixed(F32)),
		Select.of(&[42, 44, 53], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Not.of(&[55], Fixed(Bool)),
		Mul.of(&[54, 16], Fixed(F32)),
		Add.of(&[8, 14], Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(3, &[12, 59], 3), None), Var(0)),
		Node(Load(Access::new(2, &[58, 59], 3), None), Var(0)),
		Cast.of(&[60], Fixed(F32)),
		Cast.of(&[61], Fixed(F32)),
		Mul.of(&[62, 63], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 64), Fixed(F32)),
		Node(Load(Access::new(5, &[58], 1), None), Var(0)),
		Cast.of(&[66], Fixed(F32)),
		Add.of(&[65, 67], Fixed(F32)),
		Mul.of(&[54, 68], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(7, &[12, 70], 3), None), Fixed(F32)),
		Node(Load(Access::new(2, &[58, 70], 3), None), Var(0)),
		Cast.of(&[72], Fixed(F32)),
		Mul.of(&[71, 73], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5], 74), Fixed(F32)),
		Add.of(&[75, 67], Fixed(F32)),
		Select.of(&[55, 69, 76], Fixed(F32)),
		Add.of(&[6, 14], Exact),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(0, &[12, 79], 3), None), Var(0)),
		Node(Load(Access::new(1, &[78, 79], 3), None), Var(0)),
		Cast.of(&[80], Fixed(F32)),
		Cast.of(&[81], Fixed(F32)),
		Mul.of(&[82, 83], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 84), Fixed(F32)),
		Node(Load(Access::new(4, &[78], 1), None), Var(0)),
		Cast.of(&[86], Fixed(F32)),
		Add.of(&[85, 87], Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(3, &[12, 89], 3), None), Var(0)),
		Node(Load(Access::new(2, &[78, 89], 3), None), Var(0)),
		Cast.of(&[90], Fixed(F32)),
		Cast.of(&[91], Fixed(F32)),
		Mul.of(&[92, 93], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 94), Fixed(F32)),
		Node(Load(Access::new(5, &[78], 1), None), Var(0)),
		Cast.of(&[96], Fixed(F32)),
		Add.of(&[95, 97], Fixed(F32)),
		Add.of(&[88, 98], Fixed(F32)),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(0, &[12, 100], 3), None), Var(0)),
		Node(Load(Access::new(1, &[58, 100], 3), None), Var(0)),
		Cast.of(&[101], Fixed(F32)),
		Cast.of(&[102], Fixed(F32)),
		Mul.of(&[103, 104], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[8], 105), Fixed(F32)),
		Node(Load(Access::new(4, &[58], 1), None), Var(0)),
		Cast.of(&[107], Fixed(F32)),
		Add.of(&[106, 108], Fixed(F32)),
		Add.of(&[109, 77], Fixed(F32)),
		Max.of(&[99, 43], Fixed(F32)),
		Neg.of(&[99], Fixed(F32)),
		Exp.of(&[112], Fixed(F32)),
		Add.of(&[49, 113], Fixed(F32)),
		Div.of(&[49, 114], Fixed(F32)),
		Tanh.of(&[99], Fixed(F32)),
		Select.of(&[46, 115, 116], Fixed(F32)),
		Select.of(&[42, 111, 117], Fixed(F32)),
		Mul.of(&[118, 16], Fixed(F32)),
		Pick.of(&[40, 45], Exact),
		Eq.of(&[120, 1], Fixed(Bool)),
		Max.of(&[110, 43], Fixed(F32)),
		Eq.of(&[120, 45], Fixed(Bool)),
		Neg.of(&[110], Fixed(F32)),
		Exp.of(&[124], Fixed(F32)),
		Add.of(&[49, 125], Fixed(F32)),
		Div.of(&[49, 126], Fixed(F32)),
		Tanh.of(&[110], Fixed(F32)),
		Select.of(&[123, 127, 128], Fixed(F32)),
		Select.of(&[121, 122, 129], Fixed(F32)),
		Sub.of(&[49, 118], Fixed(F32)),
		Mul.of(&[130, 131], Fixed(F32)),
		Add.of(&[119, 132], Fixed(F32)),
		Cast.of(&[133], Var(0)),
		Length.of(&[40], Exact),
		Eq.of(&[135, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[45, 137], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[137, 139], Fixed(Bool)),
		And.of(&[138, 140], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(56),
			..Statement::new(&[0, 1], Action::Store(Access::new(7, &[12, 14], 3), 57, None))
		},
		Statement::new(&[0, 1], Action::Store(Access::new(6, &[12, 14], 3), 134, None)),
	],
	lines: &[
		(21, "_shared.yaml:231"),
		(25, "_shared.yaml:231"),
		(26, "_shared.yaml:231"),
		(31, "_shared.yaml:232"),
		(35, "_shared.yaml:232"),
		(36, "_shared.yaml:232"),
		(61, "_shared.yaml:232"),
		(65, "_shared.yaml:232"),
		(66, "_shared.yaml:232"),
		(72, "gruCell.yaml:15"),
		(75, "gruCell.yaml:15"),
		(81, "_shared.yaml:231"),
		(85, "_shared.yaml:231"),
		(86, "_shared.yaml:231"),
		(91, "_shared.yaml:232"),
		(95, "_shared.yaml:232"),
		(96, "_shared.yaml:232"),
		(102, "_shared.yaml:231"),
		(106, "_shared.yaml:231"),
		(107, "_shared.yaml:231"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GRU_CELL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0), Int(0)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1], &[Int(1)])),
				(1, (&[3, 1], &[Float(0.25), Int(2), Int(1)])),
				(2, (&[3, 1], &[Int(0), Int(0), Int(3)])),
				(3, (&[1, 1], &[Int(4)])),
				(5, (&[3], &[Int(0), Int(0), Int(1)])),
				(6, (&[1, 1], &[Float(21.25)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(0), Int(0)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1], &[Int(1)])),
				(1, (&[3, 1], &[Int(2), Float(0.25), Int(1)])),
				(2, (&[3, 1], &[Int(0), Int(0), Int(3)])),
				(3, (&[1, 1], &[Int(4)])),
				(5, (&[3], &[Int(0), Int(0), Int(1)])),
				(6, (&[1, 1], &[Float(20.5)])),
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
}
