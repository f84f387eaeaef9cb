// Generated from spec/webnn by `cargo xtask regenerate`. Do not edit.

//! Operators of the W3C's Web Neural Network API.
#![allow(
	clippy::style,
	clippy::complexity,
	clippy::approx_constant,
	non_camel_case_types,
	unused_doc_comments
)]
mod abs;
pub use self::abs::{abs, abs_into, ABS};
mod add;
pub use self::add::{add, add_into, ADD};
mod arg_max;
pub use self::arg_max::{arg_max, arg_max_into, ARG_MAX, ArgMaxOptions};
mod arg_min;
pub use self::arg_min::{arg_min, arg_min_into, ARG_MIN, ArgMinOptions};
mod average_pool2d;
pub use self::average_pool2d::{ average_pool2d, average_pool2d_into, AVERAGE_POOL2D, AveragePool2dOptions };
mod batch_normalization;
pub use self::batch_normalization::{ batch_normalization, batch_normalization_into, BATCH_NORMALIZATION, BatchNormalizationOptions };
mod cast;
pub use self::cast::{cast, cast_into, CAST};
mod ceil;
pub use self::ceil::{ceil, ceil_into, CEIL};
mod clamp;
pub use self::clamp::{clamp, clamp_into, CLAMP, ClampOptions};
mod concat;
pub use self::concat::{concat, concat_into, CONCAT};
mod conv2d;
pub use self::conv2d::{conv2d, conv2d_into, CONV2D, Conv2dFilterLayout, Conv2dOptions};
mod conv_transpose2d;
pub use self::conv_transpose2d::{ conv_transpose2d, conv_transpose2d_into, CONV_TRANSPOSE2D, ConvTranspose2dFilterLayout, ConvTranspose2dOptions };
mod cos;
pub use self::cos::{cos, cos_into, COS};
mod cumulative_sum;
pub use self::cumulative_sum::{ cumulative_sum, cumulative_sum_into, CUMULATIVE_SUM, CumulativeSumOptions };
mod dequantize_linear;
pub use self::dequantize_linear::{ dequantize_linear, dequantize_linear_into, DEQUANTIZE_LINEAR };
mod div;
pub use self::div::{div, div_into, DIV};
mod elu;
pub use self::elu::{elu, elu_into, ELU, EluOptions};
mod equal;
pub use self::equal::{equal, equal_into, EQUAL};
mod erf;
pub use self::erf::{erf, erf_into, ERF};
mod exp;
pub use self::exp::{exp, exp_into, EXP};
mod expand;
pub use self::expand::{expand, expand_into, EXPAND};
mod floor;
pub use self::floor::{floor, floor_into, FLOOR};
mod gather;
pub use self::gather::{gather, gather_into, GATHER, GatherOptions};
mod gather_elements;
pub use self::gather_elements::{ gather_elements, gather_elements_into, GATHER_ELEMENTS, GatherElementsOptions };
mod gather_nd;
pub use self::gather_nd::{gather_nd, gather_nd_into, GATHER_ND};
mod gelu;
pub use self::gelu::{gelu, gelu_into, GELU};
mod gemm;
pub use self::gemm::{gemm, gemm_into, GEMM, GemmOptions};
mod greater;
pub use self::greater::{greater, greater_into, GREATER};
mod greater_or_equal;
pub use self::greater_or_equal::{ greater_or_equal, greater_or_equal_into, GREATER_OR_EQUAL };
mod gru;
pub use self::gru::{gru, gru_into, GRU, GruOptions};
mod gru_cell;
pub use self::gru_cell::{gru_cell, gru_cell_into, GRU_CELL, GruCellOptions};
mod hard_sigmoid;
pub use self::hard_sigmoid::{ hard_sigmoid, hard_sigmoid_into, HARD_SIGMOID, HardSigmoidOptions };
mod hard_swish;
pub use self::hard_swish::{hard_swish, hard_swish_into, HARD_SWISH};
mod identity;
pub use self::identity::{identity, identity_into, IDENTITY};
mod instance_normalization;
pub use self::instance_normalization::{ instance_normalization, instance_normalization_into, INSTANCE_NORMALIZATION, InstanceNormalizationOptions };
mod is_infinite;
pub use self::is_infinite::{is_infinite, is_infinite_into, IS_INFINITE};
mod is_nan;
pub use self::is_nan::{is_nan, is_nan_into, IS_NAN};
mod l2_pool2d;
pub use self::l2_pool2d::{l2_pool2d, l2_pool2d_into, L2_POOL2D, L2Pool2dOptions};
mod layer_normalization;
pub use self::layer_normalization::{ layer_normalization, layer_normalization_into, LAYER_NORMALIZATION, LayerNormalizationOptions };
mod leaky_relu;
pub use self::leaky_relu::{leaky_relu, leaky_relu_into, LEAKY_RELU, LeakyReluOptions};
mod lesser;
pub use self::lesser::{lesser, lesser_into, LESSER};
mod lesser_or_equal;
pub use self::lesser_or_equal::{lesser_or_equal, lesser_or_equal_into, LESSER_OR_EQUAL};
mod linear;
pub use self::linear::{linear, linear_into, LINEAR, LinearOptions};
mod log;
pub use self::log::{log, log_into, LOG};
mod logical_and;
pub use self::logical_and::{logical_and, logical_and_into, LOGICAL_AND};
mod logical_not;
pub use self::logical_not::{logical_not, logical_not_into, LOGICAL_NOT};
mod logical_or;
pub use self::logical_or::{logical_or, logical_or_into, LOGICAL_OR};
mod logical_xor;
pub use self::logical_xor::{logical_xor, logical_xor_into, LOGICAL_XOR};
mod lstm;
pub use self::lstm::{lstm, lstm_into, LSTM, LstmOptions};
mod lstm_cell;
pub use self::lstm_cell::{lstm_cell, lstm_cell_into, LSTM_CELL, LstmCellOptions};
mod matmul;
pub use self::matmul::{matmul, matmul_into, MATMUL};
mod max;
pub use self::max::{max, max_into, MAX};
mod max_pool2d;
pub use self::max_pool2d::{max_pool2d, max_pool2d_into, MAX_POOL2D, MaxPool2dOptions};
mod min;
pub use self::min::{min, min_into, MIN};
mod mul;
pub use self::mul::{mul, mul_into, MUL};
mod neg;
pub use self::neg::{neg, neg_into, NEG};
mod not_equal;
pub use self::not_equal::{not_equal, not_equal_into, NOT_EQUAL};
mod pad;
pub use self::pad::{pad, pad_into, PAD, PadMode, PadOptions};
mod pow;
pub use self::pow::{pow, pow_into, POW};
mod prelu;
pub use self::prelu::{prelu, prelu_into, PRELU};
mod quantize_linear;
pub use self::quantize_linear::{quantize_linear, quantize_linear_into, QUANTIZE_LINEAR};
mod reciprocal;
pub use self::reciprocal::{reciprocal, reciprocal_into, RECIPROCAL};
mod reduce_l1;
pub use self::reduce_l1::{reduce_l1, reduce_l1_into, REDUCE_L1, ReduceL1Options};
mod reduce_l2;
pub use self::reduce_l2::{reduce_l2, reduce_l2_into, REDUCE_L2, ReduceL2Options};
mod reduce_log_sum;
pub use self::reduce_log_sum::{ reduce_log_sum, reduce_log_sum_into, REDUCE_LOG_SUM, ReduceLogSumOptions };
mod reduce_log_sum_exp;
pub use self::reduce_log_sum_exp::{ reduce_log_sum_exp, reduce_log_sum_exp_into, REDUCE_LOG_SUM_EXP, ReduceLogSumExpOptions };
mod reduce_max;
pub use self::reduce_max::{reduce_max, reduce_max_into, REDUCE_MAX, ReduceMaxOptions};
mod reduce_mean;
pub use self::reduce_mean::{ reduce_mean, reduce_mean_into, REDUCE_MEAN, ReduceMeanOptions };
mod reduce_min;
pub use self::reduce_min::{reduce_min, reduce_min_into, REDUCE_MIN, ReduceMinOptions};
mod reduce_product;
pub use self::reduce_product::{ reduce_product, reduce_product_into, REDUCE_PRODUCT, ReduceProductOptions };
mod reduce_sum;
pub use self::reduce_sum::{reduce_sum, reduce_sum_into, REDUCE_SUM, ReduceSumOptions};
mod reduce_sum_square;
pub use self::reduce_sum_square::{ reduce_sum_square, reduce_sum_square_into, REDUCE_SUM_SQUARE, ReduceSumSquareOptions };
mod relu;
pub use self::relu::{relu, relu_into, RELU};
mod resample2d;
pub use self::resample2d::{ resample2d, resample2d_into, RESAMPLE2D, Resample2dMode, Resample2dOptions };
mod reshape;
pub use self::reshape::{reshape, reshape_into, RESHAPE};
mod reverse;
pub use self::reverse::{reverse, reverse_into, REVERSE, ReverseOptions};
mod round_even;
pub use self::round_even::{round_even, round_even_into, ROUND_EVEN};
mod scatter_elements;
pub use self::scatter_elements::{ scatter_elements, scatter_elements_into, SCATTER_ELEMENTS, ScatterElementsOptions };
mod scatter_nd;
pub use self::scatter_nd::{scatter_nd, scatter_nd_into, SCATTER_ND};
mod sigmoid;
pub use self::sigmoid::{sigmoid, sigmoid_into, SIGMOID};
mod sign;
pub use self::sign::{sign, sign_into, SIGN};
mod sin;
pub use self::sin::{sin, sin_into, SIN};
mod slice;
pub use self::slice::{slice, slice_into, SLICE, SliceOptions};
mod softmax;
pub use self::softmax::{softmax, softmax_into, SOFTMAX};
mod softplus;
pub use self::softplus::{softplus, softplus_into, SOFTPLUS};
mod softsign;
pub use self::softsign::{softsign, softsign_into, SOFTSIGN};
mod split;
pub use self::split::{split, split_into, SPLIT, SplitOptions};
mod sqrt;
pub use self::sqrt::{sqrt, sqrt_into, SQRT};
mod sub;
pub use self::sub::{sub, sub_into, SUB};
mod tan;
pub use self::tan::{tan, tan_into, TAN};
mod tanh;
pub use self::tanh::{tanh, tanh_into, TANH};
mod tile;
pub use self::tile::{tile, tile_into, TILE};
mod transpose;
pub use self::transpose::{transpose, transpose_into, TRANSPOSE, TransposeOptions};
mod triangular;
pub use self::triangular::{triangular, triangular_into, TRIANGULAR, TriangularOptions};
mod r#where;
pub use self::r#where::{r#where, where_into, WHERE};
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputLayout {
	/// `nchw`
	Nchw = 0,
	/// `nhwc`
	Nhwc = 1,
}
impl From<InputLayout> for ::oploom::__private::AttributeValue {
	fn from(value: InputLayout) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RoundingType {
	/// `floor`
	Floor = 0,
	/// `ceil`
	Ceil = 1,
}
impl From<RoundingType> for ::oploom::__private::AttributeValue {
	fn from(value: RoundingType) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
	/// `forward`
	Forward = 0,
	/// `backward`
	Backward = 1,
	/// `both`
	Both = 2,
}
impl From<Direction> for ::oploom::__private::AttributeValue {
	fn from(value: Direction) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activation {
	/// `relu`
	Relu = 0,
	/// `sigmoid`
	Sigmoid = 1,
	/// `tanh`
	Tanh = 2,
}
impl From<Activation> for ::oploom::__private::AttributeValue {
	fn from(value: Activation) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GruLayout {
	/// `zrn`
	Zrn = 0,
	/// `rzn`
	Rzn = 1,
}
impl From<GruLayout> for ::oploom::__private::AttributeValue {
	fn from(value: GruLayout) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LstmLayout {
	/// `iofg`
	Iofg = 0,
	/// `ifgo`
	Ifgo = 1,
}
impl From<LstmLayout> for ::oploom::__private::AttributeValue {
	fn from(value: LstmLayout) -> Self {
		Self::Int(value as i128)
	}
}
/// Builds a graph, with a method for each op. Each verifies its op at once, and one that fails adds nothing.
///
/// It derefs to its graph, so another dialect's builder can work [`on`](Self::on) the same one.
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder<G = ::oploom::__private::Graph>(G);
impl GraphBuilder {
	/// A builder of an empty graph.
	pub fn new() -> Self {
		Self::default()
	}
	/// The graph, with these named outputs.
	pub fn build(mut self, outputs: &[(&str, ::oploom::__private::Value)]) -> ::oploom::__private::Result<::oploom::__private::Graph> {
		self.0.name_outputs(outputs).map(|()| self.0)
	}
}
impl<G: ::core::borrow::BorrowMut<::oploom::__private::Graph>> GraphBuilder<G> {
	/// A builder that adds to `graph`, which it owns or borrows.
	pub fn on(graph: G) -> Self {
		Self(graph)
	}
	/// Adds an input, whose name must be its own.
	pub fn input(&mut self, name: &str, dtype: ::oploom::__private::DType, shape: &[usize]) -> ::oploom::__private::Result<::oploom::__private::Value> {
		self.open_input(name, dtype, &Vec::from_iter(shape.iter().map(|&size| size.into())))
	}
	/// The same, with sizes that each run may choose.
	pub fn open_input(
		&mut self,
		name: &str,
		dtype: ::oploom::__private::DType,
		shape: &[::oploom::__private::Dim],
	) -> ::oploom::__private::Result<::oploom::__private::Value> {
		self.0
			.borrow_mut()
			.named_input(::oploom::__private::GraphInput::with_dims(name, dtype, shape))
	}
	/// Adds a constant, whose elements are in row-major order.
	pub fn constant<T: ::oploom::__private::Element>(
		&mut self,
		elements: impl Into<Vec<T>>,
		shape: &[usize],
	) -> ::oploom::__private::Result<::oploom::__private::Value> {
		Ok(
			self
				.0
				.borrow_mut()
				.constant(::oploom::__private::Tensor::from_vec(elements.into(), shape)?),
		)
	}
	#[allow(dead_code)]
	fn sizes_(&mut self, sizes: &[i64]) -> ::oploom::__private::Result<::oploom::__private::Value> {
		self.constant(sizes, &[sizes.len()])
	}
}
impl<G: ::core::borrow::Borrow<::oploom::__private::Graph>> ::core::ops::Deref
for GraphBuilder<G> {
	type Target = ::oploom::__private::Graph;
	fn deref(&self) -> &::oploom::__private::Graph {
		self.0.borrow()
	}
}
impl<G: ::core::borrow::BorrowMut<::oploom::__private::Graph>> ::core::ops::DerefMut
for GraphBuilder<G> {
	fn deref_mut(&mut self) -> &mut ::oploom::__private::Graph {
		self.0.borrow_mut()
	}
}
/// Every op of this dialect.
pub static OPS: &[&::oploom::__private::OpDef] = &[
	&ABS,
	&ADD,
	&ARG_MAX,
	&ARG_MIN,
	&AVERAGE_POOL2D,
	&BATCH_NORMALIZATION,
	&CAST,
	&CEIL,
	&CLAMP,
	&CONCAT,
	&CONV2D,
	&CONV_TRANSPOSE2D,
	&COS,
	&CUMULATIVE_SUM,
	&DEQUANTIZE_LINEAR,
	&DIV,
	&ELU,
	&EQUAL,
	&ERF,
	&EXP,
	&EXPAND,
	&FLOOR,
	&GATHER,
	&GATHER_ELEMENTS,
	&GATHER_ND,
	&GELU,
	&GEMM,
	&GREATER,
	&GREATER_OR_EQUAL,
	&GRU,
	&GRU_CELL,
	&HARD_SIGMOID,
	&HARD_SWISH,
	&IDENTITY,
	&INSTANCE_NORMALIZATION,
	&IS_INFINITE,
	&IS_NAN,
	&L2_POOL2D,
	&LAYER_NORMALIZATION,
	&LEAKY_RELU,
	&LESSER,
	&LESSER_OR_EQUAL,
	&LINEAR,
	&LOG,
	&LOGICAL_AND,
	&LOGICAL_NOT,
	&LOGICAL_OR,
	&LOGICAL_XOR,
	&LSTM,
	&LSTM_CELL,
	&MATMUL,
	&MAX,
	&MAX_POOL2D,
	&MIN,
	&MUL,
	&NEG,
	&NOT_EQUAL,
	&PAD,
	&POW,
	&PRELU,
	&QUANTIZE_LINEAR,
	&RECIPROCAL,
	&REDUCE_L1,
	&REDUCE_L2,
	&REDUCE_LOG_SUM,
	&REDUCE_LOG_SUM_EXP,
	&REDUCE_MAX,
	&REDUCE_MEAN,
	&REDUCE_MIN,
	&REDUCE_PRODUCT,
	&REDUCE_SUM,
	&REDUCE_SUM_SQUARE,
	&RELU,
	&RESAMPLE2D,
	&RESHAPE,
	&REVERSE,
	&ROUND_EVEN,
	&SCATTER_ELEMENTS,
	&SCATTER_ND,
	&SIGMOID,
	&SIGN,
	&SIN,
	&SLICE,
	&SOFTMAX,
	&SOFTPLUS,
	&SOFTSIGN,
	&SPLIT,
	&SQRT,
	&SUB,
	&TAN,
	&TANH,
	&TILE,
	&TRANSPOSE,
	&TRIANGULAR,
	&WHERE,
];
