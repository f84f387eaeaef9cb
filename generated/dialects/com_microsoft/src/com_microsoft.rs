// Generated from spec/com_microsoft by `cargo xtask regenerate`. Do not edit.

//! Operators of ONNX Runtime's domain `com.microsoft`, which optimised and quantised models use.
#![allow(
	clippy::style,
	clippy::complexity,
	clippy::approx_constant,
	non_camel_case_types,
	unused_doc_comments
)]
mod attention;
pub use self::attention::{attention, attention_into, ATTENTION, AttentionOptions};
mod bias_gelu;
pub use self::bias_gelu::{bias_gelu, bias_gelu_into, BIAS_GELU};
mod dequantize_linear;
pub use self::dequantize_linear::{ dequantize_linear, dequantize_linear_into, DEQUANTIZE_LINEAR, DequantizeLinearOptions };
mod dynamic_quantize_mat_mul;
pub use self::dynamic_quantize_mat_mul::{ dynamic_quantize_mat_mul, dynamic_quantize_mat_mul_into, DYNAMIC_QUANTIZE_MAT_MUL, DynamicQuantizeMatMulOptions };
mod embed_layer_normalization;
pub use self::embed_layer_normalization::{
	embed_layer_normalization, embed_layer_normalization_into, EMBED_LAYER_NORMALIZATION,
	EmbedLayerNormalizationOptions,
};
mod fast_gelu;
pub use self::fast_gelu::{fast_gelu, fast_gelu_into, FAST_GELU, FastGeluOptions};
mod fused_conv;
pub use self::fused_conv::{fused_conv, fused_conv_into, FUSED_CONV, FusedConvOptions};
mod fused_gemm;
pub use self::fused_gemm::{fused_gemm, fused_gemm_into, FUSED_GEMM, FusedGemmOptions};
mod fused_mat_mul;
pub use self::fused_mat_mul::{ fused_mat_mul, fused_mat_mul_into, FUSED_MAT_MUL, FusedMatMulOptions };
mod gather_block_quantized;
pub use self::gather_block_quantized::{ gather_block_quantized, gather_block_quantized_into, GATHER_BLOCK_QUANTIZED, GatherBlockQuantizedOptions };
mod gelu;
pub use self::gelu::{gelu, gelu_into, GELU};
mod group_query_attention;
pub use self::group_query_attention::{ group_query_attention, group_query_attention_into, GROUP_QUERY_ATTENTION, GroupQueryAttentionOptions };
mod mat_mul_integer_to_float;
pub use self::mat_mul_integer_to_float::{ mat_mul_integer_to_float, mat_mul_integer_to_float_into, MAT_MUL_INTEGER_TO_FLOAT, MatMulIntegerToFloatOptions };
mod mat_mul_n_bits;
pub use self::mat_mul_n_bits::{ mat_mul_n_bits, mat_mul_n_bits_into, MAT_MUL_N_BITS, MatMulNBitsOptions };
mod multi_head_attention;
pub use self::multi_head_attention::{ multi_head_attention, multi_head_attention_into, MULTI_HEAD_ATTENTION, MultiHeadAttentionOptions };
mod q_gemm;
pub use self::q_gemm::{q_gemm, q_gemm_into, Q_GEMM, QGemmOptions};
mod q_linear_add;
pub use self::q_linear_add::{ q_linear_add, q_linear_add_into, Q_LINEAR_ADD, QLinearAddOptions };
mod q_linear_average_pool;
pub use self::q_linear_average_pool::{ q_linear_average_pool, q_linear_average_pool_into, Q_LINEAR_AVERAGE_POOL, QLinearAveragePoolOptions };
mod q_linear_global_average_pool;
pub use self::q_linear_global_average_pool::{
	q_linear_global_average_pool, q_linear_global_average_pool_into,
	Q_LINEAR_GLOBAL_AVERAGE_POOL, QLinearGlobalAveragePoolOptions,
};
mod q_linear_leaky_relu;
pub use self::q_linear_leaky_relu::{ q_linear_leaky_relu, q_linear_leaky_relu_into, Q_LINEAR_LEAKY_RELU, QLinearLeakyReluOptions };
mod q_linear_mul;
pub use self::q_linear_mul::{ q_linear_mul, q_linear_mul_into, Q_LINEAR_MUL, QLinearMulOptions };
mod q_linear_sigmoid;
pub use self::q_linear_sigmoid::{ q_linear_sigmoid, q_linear_sigmoid_into, Q_LINEAR_SIGMOID, QLinearSigmoidOptions };
mod q_linear_softmax;
pub use self::q_linear_softmax::{ q_linear_softmax, q_linear_softmax_into, Q_LINEAR_SOFTMAX, QLinearSoftmaxOptions };
mod quantize_linear;
pub use self::quantize_linear::{ quantize_linear, quantize_linear_into, QUANTIZE_LINEAR, QuantizeLinearOptions };
mod quick_gelu;
pub use self::quick_gelu::{quick_gelu, quick_gelu_into, QUICK_GELU, QuickGeluOptions};
mod rotary_embedding;
pub use self::rotary_embedding::{ rotary_embedding, rotary_embedding_into, ROTARY_EMBEDDING, RotaryEmbeddingOptions };
mod skip_layer_normalization;
pub use self::skip_layer_normalization::{ skip_layer_normalization, skip_layer_normalization_into, SKIP_LAYER_NORMALIZATION, SkipLayerNormalizationOptions };
mod skip_simplified_layer_normalization;
pub use self::skip_simplified_layer_normalization::{
	skip_simplified_layer_normalization, skip_simplified_layer_normalization_into,
	SKIP_SIMPLIFIED_LAYER_NORMALIZATION, SkipSimplifiedLayerNormalizationOptions,
};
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
pub enum CacheScaling {
	/// `NONE`
	None = 0,
	/// `PER_TENSOR`
	PerTensor = 1,
	/// `PER_CHANNEL`
	PerChannel = 2,
}
impl From<CacheScaling> for ::oploom::__private::AttributeValue {
	fn from(value: CacheScaling) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activation {
	/// `Identity`
	Identity = 0,
	/// `Relu`
	Relu = 1,
	/// `Sigmoid`
	Sigmoid = 2,
	/// `Tanh`
	Tanh = 3,
	/// `LeakyRelu`
	LeakyRelu = 4,
	/// `HardSigmoid`
	HardSigmoid = 5,
	/// `Clip`
	Clip = 6,
}
impl From<Activation> for ::oploom::__private::AttributeValue {
	fn from(value: Activation) -> Self {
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
	&ATTENTION,
	&BIAS_GELU,
	&DEQUANTIZE_LINEAR,
	&DYNAMIC_QUANTIZE_MAT_MUL,
	&EMBED_LAYER_NORMALIZATION,
	&FAST_GELU,
	&FUSED_CONV,
	&FUSED_GEMM,
	&FUSED_MAT_MUL,
	&GATHER_BLOCK_QUANTIZED,
	&GELU,
	&GROUP_QUERY_ATTENTION,
	&MAT_MUL_INTEGER_TO_FLOAT,
	&MAT_MUL_N_BITS,
	&MULTI_HEAD_ATTENTION,
	&Q_GEMM,
	&Q_LINEAR_ADD,
	&Q_LINEAR_AVERAGE_POOL,
	&Q_LINEAR_GLOBAL_AVERAGE_POOL,
	&Q_LINEAR_LEAKY_RELU,
	&Q_LINEAR_MUL,
	&Q_LINEAR_SIGMOID,
	&Q_LINEAR_SOFTMAX,
	&QUANTIZE_LINEAR,
	&QUICK_GELU,
	&ROTARY_EMBEDDING,
	&SKIP_LAYER_NORMALIZATION,
	&SKIP_SIMPLIFIED_LAYER_NORMALIZATION,
];
