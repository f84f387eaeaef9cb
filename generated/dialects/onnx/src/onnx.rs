// Generated from spec/onnx by `cargo xtask regenerate`. Do not edit.

//! Operators of ONNX's default domain.
#![allow(
	clippy::style,
	clippy::complexity,
	clippy::approx_constant,
	non_camel_case_types,
	unused_doc_comments
)]
mod abs;
pub use self::abs::{abs, abs_into, ABS};
mod acos;
pub use self::acos::{acos, acos_into, ACOS};
mod acosh;
pub use self::acosh::{acosh, acosh_into, ACOSH};
mod add;
pub use self::add::{add, add_into, ADD, AddOptions};
mod affine_grid;
pub use self::affine_grid::{ affine_grid, affine_grid_into, AFFINE_GRID, AffineGridOptions };
mod and;
pub use self::and::{and, and_into, AND};
mod arg_max;
pub use self::arg_max::{arg_max, arg_max_into, ARG_MAX, ArgMaxOptions};
mod arg_min;
pub use self::arg_min::{arg_min, arg_min_into, ARG_MIN, ArgMinOptions};
mod asin;
pub use self::asin::{asin, asin_into, ASIN};
mod asinh;
pub use self::asinh::{asinh, asinh_into, ASINH};
mod atan;
pub use self::atan::{atan, atan_into, ATAN};
mod atanh;
pub use self::atanh::{atanh, atanh_into, ATANH};
mod attention;
pub use self::attention::{ attention, attention_into, ATTENTION, AttentionSoftmaxPrecision, AttentionQkMatmulOutputMode, AttentionOptions };
mod average_pool;
pub use self::average_pool::{ average_pool, average_pool_into, AVERAGE_POOL, AveragePoolOptions };
mod batch_normalization;
pub use self::batch_normalization::{ batch_normalization, batch_normalization_into, BATCH_NORMALIZATION, BatchNormalizationOptions };
mod bit_cast;
pub use self::bit_cast::{bit_cast, bit_cast_into, BIT_CAST, BitCastTo};
mod bit_shift;
pub use self::bit_shift::{bit_shift, bit_shift_into, BIT_SHIFT, BitShiftDirection};
mod bitwise_and;
pub use self::bitwise_and::{bitwise_and, bitwise_and_into, BITWISE_AND};
mod bitwise_not;
pub use self::bitwise_not::{bitwise_not, bitwise_not_into, BITWISE_NOT};
mod bitwise_or;
pub use self::bitwise_or::{bitwise_or, bitwise_or_into, BITWISE_OR};
mod bitwise_xor;
pub use self::bitwise_xor::{bitwise_xor, bitwise_xor_into, BITWISE_XOR};
mod blackman_window;
pub use self::blackman_window::{ blackman_window, blackman_window_into, BLACKMAN_WINDOW, BlackmanWindowOutputDatatype, BlackmanWindowOptions };
mod cast;
pub use self::cast::{cast, cast_into, CAST, CastRoundMode, CastTo, CastOptions};
mod cast_like;
pub use self::cast_like::{ cast_like, cast_like_into, CAST_LIKE, CastLikeRoundMode, CastLikeOptions };
mod ceil;
pub use self::ceil::{ceil, ceil_into, CEIL};
mod celu;
pub use self::celu::{celu, celu_into, CELU, CeluOptions};
mod center_crop_pad;
pub use self::center_crop_pad::{ center_crop_pad, center_crop_pad_into, CENTER_CROP_PAD, CenterCropPadOptions };
mod clip;
pub use self::clip::{clip, clip_into, CLIP, ClipOptions};
mod col2_im;
pub use self::col2_im::{col2_im, col2_im_into, COL2_IM, Col2ImOptions};
mod compress;
pub use self::compress::{compress, compress_into, COMPRESS, CompressOptions};
mod concat;
pub use self::concat::{concat, concat_into, CONCAT};
mod constant_of_shape;
pub use self::constant_of_shape::{ constant_of_shape, constant_of_shape_into, CONSTANT_OF_SHAPE, ConstantOfShapeOptions };
mod conv;
pub use self::conv::{conv, conv_into, CONV, ConvOptions};
mod conv_integer;
pub use self::conv_integer::{ conv_integer, conv_integer_into, CONV_INTEGER, ConvIntegerOptions };
mod conv_transpose;
pub use self::conv_transpose::{ conv_transpose, conv_transpose_into, CONV_TRANSPOSE, ConvTransposeOptions };
mod cos;
pub use self::cos::{cos, cos_into, COS};
mod cosh;
pub use self::cosh::{cosh, cosh_into, COSH};
mod cum_prod;
pub use self::cum_prod::{cum_prod, cum_prod_into, CUM_PROD, CumProdOptions};
mod cum_sum;
pub use self::cum_sum::{cum_sum, cum_sum_into, CUM_SUM, CumSumOptions};
mod deform_conv;
pub use self::deform_conv::{ deform_conv, deform_conv_into, DEFORM_CONV, DeformConvOptions };
mod depth_to_space;
pub use self::depth_to_space::{ depth_to_space, depth_to_space_into, DEPTH_TO_SPACE, DepthToSpaceMode, DepthToSpaceOptions };
mod dequantize_linear;
pub use self::dequantize_linear::{ dequantize_linear, dequantize_linear_into, DEQUANTIZE_LINEAR, DequantizeLinearOptions };
mod dft;
pub use self::dft::{dft, dft_into, DFT, DftOptions};
mod div;
pub use self::div::{div, div_into, DIV, DivOptions};
mod dropout;
pub use self::dropout::{dropout, dropout_into, DROPOUT, DropoutOptions};
mod dynamic_quantize_linear;
pub use self::dynamic_quantize_linear::{ dynamic_quantize_linear, dynamic_quantize_linear_into, DYNAMIC_QUANTIZE_LINEAR };
mod einsum;
pub use self::einsum::{einsum, einsum_into, EINSUM, EinsumOptions};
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
mod eye_like;
pub use self::eye_like::{ eye_like, eye_like_into, EYE_LIKE, EyeLikeDtype, EyeLikeOptions };
mod flatten;
pub use self::flatten::{flatten, flatten_into, FLATTEN, FlattenOptions};
mod floor;
pub use self::floor::{floor, floor_into, FLOOR};
mod gather;
pub use self::gather::{gather, gather_into, GATHER, GatherOptions};
mod gather_elements;
pub use self::gather_elements::{ gather_elements, gather_elements_into, GATHER_ELEMENTS, GatherElementsOptions };
mod gather_nd;
pub use self::gather_nd::{gather_nd, gather_nd_into, GATHER_ND, GatherNdOptions};
mod gelu;
pub use self::gelu::{gelu, gelu_into, GELU, GeluApproximate, GeluOptions};
mod gemm;
pub use self::gemm::{gemm, gemm_into, GEMM, GemmOptions};
mod global_average_pool;
pub use self::global_average_pool::{ global_average_pool, global_average_pool_into, GLOBAL_AVERAGE_POOL };
mod global_lp_pool;
pub use self::global_lp_pool::{ global_lp_pool, global_lp_pool_into, GLOBAL_LP_POOL, GlobalLpPoolOptions };
mod global_max_pool;
pub use self::global_max_pool::{global_max_pool, global_max_pool_into, GLOBAL_MAX_POOL};
mod greater;
pub use self::greater::{greater, greater_into, GREATER};
mod greater_or_equal;
pub use self::greater_or_equal::{ greater_or_equal, greater_or_equal_into, GREATER_OR_EQUAL };
mod grid_sample;
pub use self::grid_sample::{ grid_sample, grid_sample_into, GRID_SAMPLE, GridSampleMode, GridSamplePaddingMode, GridSampleOptions };
mod group_normalization;
pub use self::group_normalization::{ group_normalization, group_normalization_into, GROUP_NORMALIZATION, GroupNormalizationOptions };
mod gru;
pub use self::gru::{gru, gru_into, GRU, GruOptions};
mod hamming_window;
pub use self::hamming_window::{ hamming_window, hamming_window_into, HAMMING_WINDOW, HammingWindowOutputDatatype, HammingWindowOptions };
mod hann_window;
pub use self::hann_window::{ hann_window, hann_window_into, HANN_WINDOW, HannWindowOutputDatatype, HannWindowOptions };
mod hard_sigmoid;
pub use self::hard_sigmoid::{ hard_sigmoid, hard_sigmoid_into, HARD_SIGMOID, HardSigmoidOptions };
mod hard_swish;
pub use self::hard_swish::{hard_swish, hard_swish_into, HARD_SWISH};
mod hardmax;
pub use self::hardmax::{hardmax, hardmax_into, HARDMAX, HardmaxOptions};
mod identity;
pub use self::identity::{identity, identity_into, IDENTITY};
mod r#if;
pub use self::r#if::IF;
mod instance_normalization;
pub use self::instance_normalization::{ instance_normalization, instance_normalization_into, INSTANCE_NORMALIZATION, InstanceNormalizationOptions };
mod is_inf;
pub use self::is_inf::{is_inf, is_inf_into, IS_INF, IsInfOptions};
mod is_nan;
pub use self::is_nan::{is_nan, is_nan_into, IS_NAN};
mod layer_normalization;
pub use self::layer_normalization::{ layer_normalization, layer_normalization_into, LAYER_NORMALIZATION, LayerNormalizationOptions };
mod leaky_relu;
pub use self::leaky_relu::{leaky_relu, leaky_relu_into, LEAKY_RELU, LeakyReluOptions};
mod less;
pub use self::less::{less, less_into, LESS};
mod less_or_equal;
pub use self::less_or_equal::{less_or_equal, less_or_equal_into, LESS_OR_EQUAL};
mod log;
pub use self::log::{log, log_into, LOG};
mod log_softmax;
pub use self::log_softmax::{ log_softmax, log_softmax_into, LOG_SOFTMAX, LogSoftmaxOptions };
mod r#loop;
pub use self::r#loop::LOOP;
mod lp_normalization;
pub use self::lp_normalization::{ lp_normalization, lp_normalization_into, LP_NORMALIZATION, LpNormalizationOptions };
mod lp_pool;
pub use self::lp_pool::{lp_pool, lp_pool_into, LP_POOL, LpPoolOptions};
mod lrn;
pub use self::lrn::{lrn, lrn_into, LRN, LrnOptions};
mod lstm;
pub use self::lstm::{lstm, lstm_into, LSTM, LstmOptions};
mod mat_mul;
pub use self::mat_mul::{mat_mul, mat_mul_into, MAT_MUL};
mod mat_mul_integer;
pub use self::mat_mul_integer::{ mat_mul_integer, mat_mul_integer_into, MAT_MUL_INTEGER, MatMulIntegerOptions };
mod max;
pub use self::max::{max, max_into, MAX};
mod max_pool;
pub use self::max_pool::{max_pool, max_pool_into, MAX_POOL, MaxPoolOptions};
mod max_roi_pool;
pub use self::max_roi_pool::{ max_roi_pool, max_roi_pool_into, MAX_ROI_POOL, MaxRoiPoolOptions };
mod max_unpool;
pub use self::max_unpool::{max_unpool, max_unpool_into, MAX_UNPOOL, MaxUnpoolOptions};
mod mean;
pub use self::mean::{mean, mean_into, MEAN};
mod mean_variance_normalization;
pub use self::mean_variance_normalization::{
	mean_variance_normalization, mean_variance_normalization_into,
	MEAN_VARIANCE_NORMALIZATION, MeanVarianceNormalizationOptions,
};
mod mel_weight_matrix;
pub use self::mel_weight_matrix::{ mel_weight_matrix, mel_weight_matrix_into, MEL_WEIGHT_MATRIX, MelWeightMatrixOutputDatatype, MelWeightMatrixOptions };
mod min;
pub use self::min::{min, min_into, MIN};
mod mish;
pub use self::mish::{mish, mish_into, MISH};
#[path = "onnx/mod_.rs"]
mod r#mod;
pub use self::r#mod::{r#mod, mod_into, MOD, ModOptions};
mod mul;
pub use self::mul::{mul, mul_into, MUL, MulOptions};
mod neg;
pub use self::neg::{neg, neg_into, NEG};
mod negative_log_likelihood_loss;
pub use self::negative_log_likelihood_loss::{
	negative_log_likelihood_loss, negative_log_likelihood_loss_into,
	NEGATIVE_LOG_LIKELIHOOD_LOSS, NegativeLogLikelihoodLossOptions,
};
mod non_max_suppression;
pub use self::non_max_suppression::{ non_max_suppression, non_max_suppression_into, NON_MAX_SUPPRESSION, NonMaxSuppressionOptions };
mod non_zero;
pub use self::non_zero::{non_zero, non_zero_into, NON_ZERO};
mod not;
pub use self::not::{not, not_into, NOT};
mod one_hot;
pub use self::one_hot::{one_hot, one_hot_into, ONE_HOT, OneHotOptions};
mod or;
pub use self::or::{or, or_into, OR};
mod pad;
pub use self::pad::{pad, pad_into, PAD, PadMode, PadOptions};
mod pow;
pub use self::pow::{pow, pow_into, POW, PowOptions};
mod p_relu;
pub use self::p_relu::{p_relu, p_relu_into, P_RELU};
mod q_linear_conv;
pub use self::q_linear_conv::{ q_linear_conv, q_linear_conv_into, Q_LINEAR_CONV, QLinearConvOptions };
mod q_linear_mat_mul;
pub use self::q_linear_mat_mul::{ q_linear_mat_mul, q_linear_mat_mul_into, Q_LINEAR_MAT_MUL };
mod quantize_linear;
pub use self::quantize_linear::{ quantize_linear, quantize_linear_into, QUANTIZE_LINEAR, QuantizeLinearOutputDtype, QuantizeLinearOptions };
mod random_normal;
pub use self::random_normal::{ random_normal, random_normal_into, RANDOM_NORMAL, RandomNormalDtype, RandomNormalOptions };
mod random_normal_like;
pub use self::random_normal_like::{ random_normal_like, random_normal_like_into, RANDOM_NORMAL_LIKE, RandomNormalLikeDtype, RandomNormalLikeOptions };
mod random_uniform;
pub use self::random_uniform::{ random_uniform, random_uniform_into, RANDOM_UNIFORM, RandomUniformDtype, RandomUniformOptions };
mod random_uniform_like;
pub use self::random_uniform_like::{ random_uniform_like, random_uniform_like_into, RANDOM_UNIFORM_LIKE, RandomUniformLikeDtype, RandomUniformLikeOptions };
mod range;
pub use self::range::{range, range_into, RANGE};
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
mod reduce_prod;
pub use self::reduce_prod::{ reduce_prod, reduce_prod_into, REDUCE_PROD, ReduceProdOptions };
mod reduce_sum;
pub use self::reduce_sum::{reduce_sum, reduce_sum_into, REDUCE_SUM, ReduceSumOptions};
mod reduce_sum_square;
pub use self::reduce_sum_square::{ reduce_sum_square, reduce_sum_square_into, REDUCE_SUM_SQUARE, ReduceSumSquareOptions };
mod relu;
pub use self::relu::{relu, relu_into, RELU};
mod reshape;
pub use self::reshape::{reshape, reshape_into, RESHAPE, ReshapeOptions};
mod resize;
pub use self::resize::{
	resize, resize_into, RESIZE, ResizeMode, ResizeCoordinateTransformationMode,
	ResizeNearestMode, ResizeKeepAspectRatioPolicy, ResizeOptions,
};
mod reverse_sequence;
pub use self::reverse_sequence::{ reverse_sequence, reverse_sequence_into, REVERSE_SEQUENCE, ReverseSequenceOptions };
mod rms_normalization;
pub use self::rms_normalization::{ rms_normalization, rms_normalization_into, RMS_NORMALIZATION, RmsNormalizationOptions };
mod rnn;
pub use self::rnn::{rnn, rnn_into, RNN, RnnOptions};
mod roi_align;
pub use self::roi_align::{ roi_align, roi_align_into, ROI_ALIGN, RoiAlignMode, RoiAlignCoordinateTransformationMode, RoiAlignOptions };
mod rotary_embedding;
pub use self::rotary_embedding::{ rotary_embedding, rotary_embedding_into, ROTARY_EMBEDDING, RotaryEmbeddingOptions };
mod round;
pub use self::round::{round, round_into, ROUND};
mod scan;
pub use self::scan::SCAN;
mod scatter;
pub use self::scatter::{scatter, scatter_into, SCATTER, ScatterOptions};
mod scatter_elements;
pub use self::scatter_elements::{ scatter_elements, scatter_elements_into, SCATTER_ELEMENTS, ScatterElementsOptions };
mod scatter_nd;
pub use self::scatter_nd::{scatter_nd, scatter_nd_into, SCATTER_ND, ScatterNdOptions};
mod selu;
pub use self::selu::{selu, selu_into, SELU, SeluOptions};
mod shape;
pub use self::shape::{shape, shape_into, SHAPE, ShapeOptions};
mod shrink;
pub use self::shrink::{shrink, shrink_into, SHRINK, ShrinkOptions};
mod sigmoid;
pub use self::sigmoid::{sigmoid, sigmoid_into, SIGMOID};
mod sign;
pub use self::sign::{sign, sign_into, SIGN};
mod simplified_layer_normalization;
pub use self::simplified_layer_normalization::{
	simplified_layer_normalization, simplified_layer_normalization_into,
	SIMPLIFIED_LAYER_NORMALIZATION, SimplifiedLayerNormalizationOptions,
};
mod sin;
pub use self::sin::{sin, sin_into, SIN};
mod sinh;
pub use self::sinh::{sinh, sinh_into, SINH};
mod size;
pub use self::size::{size, size_into, SIZE};
mod slice;
pub use self::slice::{slice, slice_into, SLICE, SliceOptions};
mod softmax;
pub use self::softmax::{softmax, softmax_into, SOFTMAX, SoftmaxOptions};
mod softmax_cross_entropy_loss;
pub use self::softmax_cross_entropy_loss::{
	softmax_cross_entropy_loss, softmax_cross_entropy_loss_into,
	SOFTMAX_CROSS_ENTROPY_LOSS, SoftmaxCrossEntropyLossOptions,
};
mod softplus;
pub use self::softplus::{softplus, softplus_into, SOFTPLUS};
mod softsign;
pub use self::softsign::{softsign, softsign_into, SOFTSIGN};
mod space_to_depth;
pub use self::space_to_depth::{space_to_depth, space_to_depth_into, SPACE_TO_DEPTH};
mod split;
pub use self::split::{split, split_into, SPLIT, SplitOptions};
mod sqrt;
pub use self::sqrt::{sqrt, sqrt_into, SQRT};
mod squeeze;
pub use self::squeeze::{squeeze, squeeze_into, SQUEEZE, SqueezeOptions};
mod stft;
pub use self::stft::{stft, stft_into, STFT, StftOptions};
mod sub;
pub use self::sub::{sub, sub_into, SUB, SubOptions};
mod sum;
pub use self::sum::{sum, sum_into, SUM};
mod swish;
pub use self::swish::{swish, swish_into, SWISH, SwishOptions};
mod tan;
pub use self::tan::{tan, tan_into, TAN};
mod tanh;
pub use self::tanh::{tanh, tanh_into, TANH};
mod tensor_scatter;
pub use self::tensor_scatter::{ tensor_scatter, tensor_scatter_into, TENSOR_SCATTER, TensorScatterMode, TensorScatterOptions };
mod thresholded_relu;
pub use self::thresholded_relu::{ thresholded_relu, thresholded_relu_into, THRESHOLDED_RELU, ThresholdedReluOptions };
mod tile;
pub use self::tile::{tile, tile_into, TILE};
mod top_k;
pub use self::top_k::{top_k, top_k_into, TOP_K, TopKOptions};
mod transpose;
pub use self::transpose::{transpose, transpose_into, TRANSPOSE, TransposeOptions};
mod trilu;
pub use self::trilu::{trilu, trilu_into, TRILU, TriluOptions};
mod unique;
pub use self::unique::{unique, unique_into, UNIQUE, UniqueOptions};
mod unsqueeze;
pub use self::unsqueeze::{unsqueeze, unsqueeze_into, UNSQUEEZE};
mod upsample;
pub use self::upsample::{ upsample, upsample_into, UPSAMPLE, UpsampleMode, UpsampleOptions };
mod r#where;
pub use self::r#where::{r#where, where_into, WHERE};
mod xor;
pub use self::xor::{xor, xor_into, XOR};
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScatterReduction {
	/// `none`
	None = 0,
	/// `add`
	Add = 1,
	/// `mul`
	Mul = 2,
	/// `max`
	Max = 3,
	/// `min`
	Min = 4,
}
impl From<ScatterReduction> for ::oploom::__private::AttributeValue {
	fn from(value: ScatterReduction) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AutoPad {
	/// `NOTSET`
	Notset = 0,
	/// `SAME_UPPER`
	SameUpper = 1,
	/// `SAME_LOWER`
	SameLower = 2,
	/// `VALID`
	Valid = 3,
}
impl From<AutoPad> for ::oploom::__private::AttributeValue {
	fn from(value: AutoPad) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecurrentDirection {
	/// `forward`
	Forward = 0,
	/// `reverse`
	Reverse = 1,
	/// `bidirectional`
	Bidirectional = 2,
}
impl From<RecurrentDirection> for ::oploom::__private::AttributeValue {
	fn from(value: RecurrentDirection) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecurrentActivation {
	/// `Sigmoid`
	Sigmoid = 0,
	/// `Tanh`
	Tanh = 1,
	/// `Relu`
	Relu = 2,
	/// `Softsign`
	Softsign = 3,
	/// `Softplus`
	Softplus = 4,
	/// `LeakyRelu`
	LeakyRelu = 5,
	/// `ThresholdedRelu`
	ThresholdedRelu = 6,
	/// `Elu`
	Elu = 7,
	/// `Affine`
	Affine = 8,
	/// `ScaledTanh`
	ScaledTanh = 9,
	/// `HardSigmoid`
	HardSigmoid = 10,
}
impl From<RecurrentActivation> for ::oploom::__private::AttributeValue {
	fn from(value: RecurrentActivation) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LossReduction {
	/// `none`
	None = 0,
	/// `sum`
	Sum = 1,
	/// `mean`
	Mean = 2,
}
impl From<LossReduction> for ::oploom::__private::AttributeValue {
	fn from(value: LossReduction) -> Self {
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
	&ACOS,
	&ACOSH,
	&ADD,
	&AFFINE_GRID,
	&AND,
	&ARG_MAX,
	&ARG_MIN,
	&ASIN,
	&ASINH,
	&ATAN,
	&ATANH,
	&ATTENTION,
	&AVERAGE_POOL,
	&BATCH_NORMALIZATION,
	&BIT_CAST,
	&BIT_SHIFT,
	&BITWISE_AND,
	&BITWISE_NOT,
	&BITWISE_OR,
	&BITWISE_XOR,
	&BLACKMAN_WINDOW,
	&CAST,
	&CAST_LIKE,
	&CEIL,
	&CELU,
	&CENTER_CROP_PAD,
	&CLIP,
	&COL2_IM,
	&COMPRESS,
	&CONCAT,
	&CONSTANT_OF_SHAPE,
	&CONV,
	&CONV_INTEGER,
	&CONV_TRANSPOSE,
	&COS,
	&COSH,
	&CUM_PROD,
	&CUM_SUM,
	&DEFORM_CONV,
	&DEPTH_TO_SPACE,
	&DEQUANTIZE_LINEAR,
	&DFT,
	&DIV,
	&DROPOUT,
	&DYNAMIC_QUANTIZE_LINEAR,
	&EINSUM,
	&ELU,
	&EQUAL,
	&ERF,
	&EXP,
	&EXPAND,
	&EYE_LIKE,
	&FLATTEN,
	&FLOOR,
	&GATHER,
	&GATHER_ELEMENTS,
	&GATHER_ND,
	&GELU,
	&GEMM,
	&GLOBAL_AVERAGE_POOL,
	&GLOBAL_LP_POOL,
	&GLOBAL_MAX_POOL,
	&GREATER,
	&GREATER_OR_EQUAL,
	&GRID_SAMPLE,
	&GROUP_NORMALIZATION,
	&GRU,
	&HAMMING_WINDOW,
	&HANN_WINDOW,
	&HARD_SIGMOID,
	&HARD_SWISH,
	&HARDMAX,
	&IDENTITY,
	&IF,
	&INSTANCE_NORMALIZATION,
	&IS_INF,
	&IS_NAN,
	&LAYER_NORMALIZATION,
	&LEAKY_RELU,
	&LESS,
	&LESS_OR_EQUAL,
	&LOG,
	&LOG_SOFTMAX,
	&LOOP,
	&LP_NORMALIZATION,
	&LP_POOL,
	&LRN,
	&LSTM,
	&MAT_MUL,
	&MAT_MUL_INTEGER,
	&MAX,
	&MAX_POOL,
	&MAX_ROI_POOL,
	&MAX_UNPOOL,
	&MEAN,
	&MEAN_VARIANCE_NORMALIZATION,
	&MEL_WEIGHT_MATRIX,
	&MIN,
	&MISH,
	&MOD,
	&MUL,
	&NEG,
	&NEGATIVE_LOG_LIKELIHOOD_LOSS,
	&NON_MAX_SUPPRESSION,
	&NON_ZERO,
	&NOT,
	&ONE_HOT,
	&OR,
	&PAD,
	&POW,
	&P_RELU,
	&Q_LINEAR_CONV,
	&Q_LINEAR_MAT_MUL,
	&QUANTIZE_LINEAR,
	&RANDOM_NORMAL,
	&RANDOM_NORMAL_LIKE,
	&RANDOM_UNIFORM,
	&RANDOM_UNIFORM_LIKE,
	&RANGE,
	&RECIPROCAL,
	&REDUCE_L1,
	&REDUCE_L2,
	&REDUCE_LOG_SUM,
	&REDUCE_LOG_SUM_EXP,
	&REDUCE_MAX,
	&REDUCE_MEAN,
	&REDUCE_MIN,
	&REDUCE_PROD,
	&REDUCE_SUM,
	&REDUCE_SUM_SQUARE,
	&RELU,
	&RESHAPE,
	&RESIZE,
	&REVERSE_SEQUENCE,
	&RMS_NORMALIZATION,
	&RNN,
	&ROI_ALIGN,
	&ROTARY_EMBEDDING,
	&ROUND,
	&SCAN,
	&SCATTER,
	&SCATTER_ELEMENTS,
	&SCATTER_ND,
	&SELU,
	&SHAPE,
	&SHRINK,
	&SIGMOID,
	&SIGN,
	&SIMPLIFIED_LAYER_NORMALIZATION,
	&SIN,
	&SINH,
	&SIZE,
	&SLICE,
	&SOFTMAX,
	&SOFTMAX_CROSS_ENTROPY_LOSS,
	&SOFTPLUS,
	&SOFTSIGN,
	&SPACE_TO_DEPTH,
	&SPLIT,
	&SQRT,
	&SQUEEZE,
	&STFT,
	&SUB,
	&SUM,
	&SWISH,
	&TAN,
	&TANH,
	&TENSOR_SCATTER,
	&THRESHOLDED_RELU,
	&TILE,
	&TOP_K,
	&TRANSPOSE,
	&TRILU,
	&UNIQUE,
	&UNSQUEEZE,
	&UPSAMPLE,
	&WHERE,
	&XOR,
];
