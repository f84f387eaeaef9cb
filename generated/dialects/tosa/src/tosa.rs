// Generated from spec/tosa by `cargo xtask regenerate`. Do not edit.

//! Operators of TOSA 1.0.2, Arm's Tensor Operator Set Architecture.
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
mod argmax;
pub use self::argmax::{argmax, argmax_into, ARGMAX, ArgmaxOptions};
mod arithmetic_right_shift;
pub use self::arithmetic_right_shift::{ arithmetic_right_shift, arithmetic_right_shift_into, ARITHMETIC_RIGHT_SHIFT };
mod avg_pool2d;
pub use self::avg_pool2d::{avg_pool2d, avg_pool2d_into, AVG_POOL2D};
mod bitwise_and;
pub use self::bitwise_and::{bitwise_and, bitwise_and_into, BITWISE_AND};
mod bitwise_not;
pub use self::bitwise_not::{bitwise_not, bitwise_not_into, BITWISE_NOT};
mod bitwise_or;
pub use self::bitwise_or::{bitwise_or, bitwise_or_into, BITWISE_OR};
mod bitwise_xor;
pub use self::bitwise_xor::{bitwise_xor, bitwise_xor_into, BITWISE_XOR};
mod cast;
pub use self::cast::{cast, cast_into, CAST};
mod ceil;
pub use self::ceil::{ceil, ceil_into, CEIL};
mod clamp;
pub use self::clamp::{clamp, clamp_into, CLAMP, ClampOptions};
mod clz;
pub use self::clz::{clz, clz_into, CLZ};
mod concat;
pub use self::concat::{concat, concat_into, CONCAT};
mod cond_if;
pub use self::cond_if::COND_IF;
mod r#const;
pub use self::r#const::CONST;
mod const_shape;
pub use self::const_shape::CONST_SHAPE;
mod conv2d;
pub use self::conv2d::{conv2d, conv2d_into, CONV2D, Conv2dOptions};
mod conv3d;
pub use self::conv3d::{conv3d, conv3d_into, CONV3D, Conv3dOptions};
mod cos;
pub use self::cos::{cos, cos_into, COS};
mod custom;
pub use self::custom::CUSTOM;
mod depthwise_conv2d;
pub use self::depthwise_conv2d::{ depthwise_conv2d, depthwise_conv2d_into, DEPTHWISE_CONV2D, DepthwiseConv2dOptions };
mod equal;
pub use self::equal::{equal, equal_into, EQUAL};
mod erf;
pub use self::erf::{erf, erf_into, ERF};
mod exp;
pub use self::exp::{exp, exp_into, EXP};
mod fft2d;
pub use self::fft2d::{fft2d, fft2d_into, FFT2D, Fft2dOptions};
mod floor;
pub use self::floor::{floor, floor_into, FLOOR};
mod gather;
pub use self::gather::{gather, gather_into, GATHER};
mod greater;
pub use self::greater::{greater, greater_into, GREATER};
mod greater_equal;
pub use self::greater_equal::{greater_equal, greater_equal_into, GREATER_EQUAL};
mod identity;
pub use self::identity::{identity, identity_into, IDENTITY};
mod intdiv;
pub use self::intdiv::{intdiv, intdiv_into, INTDIV};
mod log;
pub use self::log::{log, log_into, LOG};
mod logical_and;
pub use self::logical_and::{logical_and, logical_and_into, LOGICAL_AND};
mod logical_left_shift;
pub use self::logical_left_shift::{ logical_left_shift, logical_left_shift_into, LOGICAL_LEFT_SHIFT };
mod logical_not;
pub use self::logical_not::{logical_not, logical_not_into, LOGICAL_NOT};
mod logical_or;
pub use self::logical_or::{logical_or, logical_or_into, LOGICAL_OR};
mod logical_right_shift;
pub use self::logical_right_shift::{ logical_right_shift, logical_right_shift_into, LOGICAL_RIGHT_SHIFT };
mod logical_xor;
pub use self::logical_xor::{logical_xor, logical_xor_into, LOGICAL_XOR};
mod matmul;
pub use self::matmul::{matmul, matmul_into, MATMUL};
mod max_pool2d;
pub use self::max_pool2d::{max_pool2d, max_pool2d_into, MAX_POOL2D, MaxPool2dOptions};
mod maximum;
pub use self::maximum::{maximum, maximum_into, MAXIMUM, MaximumOptions};
mod minimum;
pub use self::minimum::{minimum, minimum_into, MINIMUM, MinimumOptions};
mod mul;
pub use self::mul::{mul, mul_into, MUL};
mod negate;
pub use self::negate::{negate, negate_into, NEGATE};
mod pad;
pub use self::pad::{pad, pad_into, PAD};
mod pow;
pub use self::pow::{pow, pow_into, POW};
mod reciprocal;
pub use self::reciprocal::{reciprocal, reciprocal_into, RECIPROCAL};
mod reduce_all;
pub use self::reduce_all::{reduce_all, reduce_all_into, REDUCE_ALL};
mod reduce_any;
pub use self::reduce_any::{reduce_any, reduce_any_into, REDUCE_ANY};
mod reduce_max;
pub use self::reduce_max::{reduce_max, reduce_max_into, REDUCE_MAX, ReduceMaxOptions};
mod reduce_min;
pub use self::reduce_min::{reduce_min, reduce_min_into, REDUCE_MIN, ReduceMinOptions};
mod reduce_product;
pub use self::reduce_product::{reduce_product, reduce_product_into, REDUCE_PRODUCT};
mod reduce_sum;
pub use self::reduce_sum::{reduce_sum, reduce_sum_into, REDUCE_SUM};
mod rescale;
pub use self::rescale::{ rescale, rescale_into, RESCALE, RescaleRoundingMode, RescaleOptions };
mod reshape;
pub use self::reshape::{reshape, reshape_into, RESHAPE};
mod resize;
pub use self::resize::{resize, resize_into, RESIZE, ResizeMode};
mod reverse;
pub use self::reverse::{reverse, reverse_into, REVERSE};
mod rfft2d;
pub use self::rfft2d::{rfft2d, rfft2d_into, RFFT2D, Rfft2dOptions};
mod rsqrt;
pub use self::rsqrt::{rsqrt, rsqrt_into, RSQRT};
mod scatter;
pub use self::scatter::{scatter, scatter_into, SCATTER};
mod select;
pub use self::select::{select, select_into, SELECT};
mod sigmoid;
pub use self::sigmoid::{sigmoid, sigmoid_into, SIGMOID};
mod sin;
pub use self::sin::{sin, sin_into, SIN};
mod slice;
pub use self::slice::{slice, slice_into, SLICE};
mod sub;
pub use self::sub::{sub, sub_into, SUB};
mod table;
pub use self::table::{table, table_into, TABLE};
mod tanh;
pub use self::tanh::{tanh, tanh_into, TANH};
mod tile;
pub use self::tile::{tile, tile_into, TILE};
mod transpose;
pub use self::transpose::{transpose, transpose_into, TRANSPOSE};
mod transpose_conv2d;
pub use self::transpose_conv2d::{ transpose_conv2d, transpose_conv2d_into, TRANSPOSE_CONV2D, TransposeConv2dOptions };
mod variable;
pub use self::variable::VARIABLE;
mod variable_read;
pub use self::variable_read::VARIABLE_READ;
mod variable_write;
pub use self::variable_write::VARIABLE_WRITE;
mod while_loop;
pub use self::while_loop::WHILE_LOOP;
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NanMode {
	/// `PROPAGATE`
	Propagate = 1,
	/// `IGNORE`
	Ignore = 2,
}
impl From<NanMode> for ::oploom::__private::AttributeValue {
	fn from(value: NanMode) -> Self {
		Self::Int(value as i128)
	}
}
/// An attribute of several ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AccType {
	/// `INT32`
	Int32 = 1,
	/// `FP16`
	Fp16 = 2,
	/// `FP32`
	Fp32 = 3,
	/// `INT48`
	Int48 = 4,
}
impl From<AccType> for ::oploom::__private::AttributeValue {
	fn from(value: AccType) -> Self {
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
	&ARGMAX,
	&ARITHMETIC_RIGHT_SHIFT,
	&AVG_POOL2D,
	&BITWISE_AND,
	&BITWISE_NOT,
	&BITWISE_OR,
	&BITWISE_XOR,
	&CAST,
	&CEIL,
	&CLAMP,
	&CLZ,
	&CONCAT,
	&COND_IF,
	&CONST,
	&CONST_SHAPE,
	&CONV2D,
	&CONV3D,
	&COS,
	&CUSTOM,
	&DEPTHWISE_CONV2D,
	&EQUAL,
	&ERF,
	&EXP,
	&FFT2D,
	&FLOOR,
	&GATHER,
	&GREATER,
	&GREATER_EQUAL,
	&IDENTITY,
	&INTDIV,
	&LOG,
	&LOGICAL_AND,
	&LOGICAL_LEFT_SHIFT,
	&LOGICAL_NOT,
	&LOGICAL_OR,
	&LOGICAL_RIGHT_SHIFT,
	&LOGICAL_XOR,
	&MATMUL,
	&MAX_POOL2D,
	&MAXIMUM,
	&MINIMUM,
	&MUL,
	&NEGATE,
	&PAD,
	&POW,
	&RECIPROCAL,
	&REDUCE_ALL,
	&REDUCE_ANY,
	&REDUCE_MAX,
	&REDUCE_MIN,
	&REDUCE_PRODUCT,
	&REDUCE_SUM,
	&RESCALE,
	&RESHAPE,
	&RESIZE,
	&REVERSE,
	&RFFT2D,
	&RSQRT,
	&SCATTER,
	&SELECT,
	&SIGMOID,
	&SIN,
	&SLICE,
	&SUB,
	&TABLE,
	&TANH,
	&TILE,
	&TRANSPOSE,
	&TRANSPOSE_CONV2D,
	&VARIABLE,
	&VARIABLE_READ,
	&VARIABLE_WRITE,
	&WHILE_LOOP,
];
