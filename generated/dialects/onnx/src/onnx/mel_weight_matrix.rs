// Generated from spec/onnx/mel_weight_matrix.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the matrix that takes a one-sided spectrum to triangular bands, which are evenly spaced on the mel scale.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `num_mel_bins` | constant input | sizes | `[1]` |  |
/// | `dft_length` | constant input | sizes | `[1]` |  |
/// | `sample_rate` | constant input | sizes | `[1]` |  |
/// | `lower_edge_hertz` | input | F | `[]` |  |
/// | `upper_edge_hertz` | input | F | `[]` |  |
/// | `output` | output | T | `[Bins, Bands]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `output_datatype` | f32, f16 or bf16 | f32 |  |
///
/// | T | F |
/// | --- | --- |
/// | f16 | f16, bf16 or f32 |
/// | bf16 | f16, bf16 or f32 |
/// | f32 | f16, bf16 or f32 |
pub fn mel_weight_matrix<'a>(
	num_mel_bins: &[i64],
	dft_length: &[i64],
	sample_rate: &[i64],
	lower_edge_hertz: impl Into<rt::TensorView<'a>>,
	upper_edge_hertz: impl Into<rt::TensorView<'a>>,
	options: MelWeightMatrixOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MEL_WEIGHT_MATRIX,
			&[Some(num_mel_bins.into()), Some(dft_length.into()), Some(sample_rate.into()), Some(lower_edge_hertz.into()), Some(upper_edge_hertz.into())],
			&[],
			&[Some(options.output_datatype.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`mel_weight_matrix()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mel_weight_matrix_into<'a>(
	num_mel_bins: &[i64],
	dft_length: &[i64],
	sample_rate: &[i64],
	lower_edge_hertz: impl Into<rt::TensorView<'a>>,
	upper_edge_hertz: impl Into<rt::TensorView<'a>>,
	options: MelWeightMatrixOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MEL_WEIGHT_MATRIX,
		&[Some(num_mel_bins.into()), Some(dft_length.into()), Some(sample_rate.into()), Some(lower_edge_hertz.into()), Some(upper_edge_hertz.into())],
		&[],
		&[Some(options.output_datatype.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the matrix that takes a one-sided spectrum to triangular bands, which are evenly spaced on the mel scale. See [`mel_weight_matrix()`].
	pub fn mel_weight_matrix(
		&mut self,
		num_mel_bins: &[i64],
		dft_length: &[i64],
		sample_rate: &[i64],
		lower_edge_hertz: rt::Value,
		upper_edge_hertz: rt::Value,
		options: MelWeightMatrixOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&MEL_WEIGHT_MATRIX,
				&[
					Some(self.sizes_(&num_mel_bins[..])?),
					Some(self.sizes_(&dft_length[..])?),
					Some(self.sizes_(&sample_rate[..])?),
					Some(lower_edge_hertz),
					Some(upper_edge_hertz),
				],
				&[],
				&[Some(options.output_datatype.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `output_datatype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MelWeightMatrixOutputDatatype {
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `bf16`
	Bf16 = 16,
}
impl From<MelWeightMatrixOutputDatatype> for ::oploom::__private::AttributeValue {
	fn from(value: MelWeightMatrixOutputDatatype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.MelWeightMatrix` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MelWeightMatrixOptions {
	/// The attribute `output_datatype`.
	pub output_datatype: MelWeightMatrixOutputDatatype,
}
impl Default for MelWeightMatrixOptions {
	fn default() -> Self {
		Self { output_datatype: MelWeightMatrixOutputDatatype::F32 }
	}
}
/// The definition of `onnx.MelWeightMatrix`, for graphs and registries.
pub static MEL_WEIGHT_MATRIX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"constant input num_mel_bins: sizes [1]\nconstant input dft_length: sizes [1]\nconstant input sample_rate: sizes [1]\ninput lower_edge_hertz: F []\ninput upper_edge_hertz: F []\noutput output: T [Bins, Bands]\nattribute output_datatype: f32, f16 or bf16 (f32)\ntype T: f32, f16 or bf16\ntype F: f32, f16 or bf16",
		"let (low, high) = (lower_edge_hertz as f32, upper_edge_hertz as f32);\n// Even steps of mels are even ratios of 700 Hz plus the frequency.\nlet hertz = low + (700 + low) * (pow((700 + high) / (700 + low), e as f32 / (Bands + 2) as f32) - 1);\nedge[e] = floor(hertz * (dft_length[0] + 1) as f32 / sample_rate[0] as f32);\nlet (at, left, peak, right) = (k as f32, edge[m + 0], edge[m + 1], edge[m + 2]);\noutput[k, m] = (if at == peak { 1 } else if left < at && at < peak { (at - left) / (peak - left) }\n    else if peak < at && at < right { (right - at) / (right - peak) } else { 0 }) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const num_mel_bins: usize = 0;
		pub const dft_length: usize = 1;
		pub const sample_rate: usize = 2;
		pub const lower_edge_hertz: usize = 3;
		pub const upper_edge_hertz: usize = 4;
		pub const output: usize = 5;
		pub const edge: usize = 6;
	}
	mod types {
		pub const T: usize = 0;
		pub const F: usize = 1;
	}
	mod sizes {
		pub const Bins: usize = 0;
		pub const Bands: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::num_mel_bins);
	v.fixed_type(rt::rule(2), tensors::dft_length);
	v.fixed_type(rt::rule(3), tensors::sample_rate);
	v.allowed_type(rt::rule(4), types::T);
	v.allowed_type(rt::rule(5), types::F);
	v.same_type(rt::rule(6), types::F);
	v.implies(rt::rule(7), 0);
	v.implies(rt::rule(8), 1);
	v.implies(rt::rule(9), 2);
	v.infer_types();
	/// Rule 10: num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz and output must be \[1\], \[1\], \[1\], \[\], \[\], \[Bins,Bands\]
	v.shapes(rt::rule(10));
	/// Rule 11: the length of num_mel_bins must be 1
	v.check(rt::rule(11), Known::typed(Eq, &[v.of_lists(65), Known::int(1)], Bool));
	/// Rule 12: the length of dft_length must be 1
	v.check(rt::rule(12), Known::typed(Eq, &[v.of_lists(67), Known::int(1)], Bool));
	/// Rule 13: the length of sample_rate must be 1
	v.check(rt::rule(13), Known::typed(Eq, &[v.of_lists(69), Known::int(1)], Bool));
	/// Rule 14: `dft_length[0] >= 1` must hold
	v.check(rt::rule(14), Known::typed(Le, &[Known::int(1), v.of_lists(2)], Bool));
	/// Rule 15: `sample_rate[0] >= 1` must hold
	v.check(rt::rule(15), Known::typed(Le, &[Known::int(1), v.of_lists(33)], Bool));
	/// Rule 16: Bins must be dft_length\[0\] / 2 + 1
	v.derive(rt::rule(16), Known::exact(Add, &[Known::exact(DivFloor, &[v.of_lists(2), Known::int(2)]), Known::int(1)]));
	/// Rule 17: Bands must be num_mel_bins\[0\]
	v.derive(rt::rule(17), v.of_lists(8));
	/// Rule 18: the size written `Bands+2` must have that value
	v.derive(rt::rule(18), Known::exact(Add, &[v.size(sizes::Bands), Known::int(2)]));
}
/// From mel_weight_matrix.yaml, line 25: `let hertz = low + (700 + low) * (pow((700 + high) / (700 + low), e as f32 / (Bands + 2) as f32) - 1);`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((upper_edge_hertz, sum): Self::Args) -> f32 {
		let high = rt::Lane::cast::<f32>(upper_edge_hertz);
		rt::Number::div(rt::Number::add(<f32 as rt::Lane>::from_i64(700), high), sum)
	}
}
/// From mel_weight_matrix.yaml, line 26: `edge[e] = floor(hertz * (dft_length[0] + 1) as f32 / sample_rate[0] as f32);`
struct EdgeKernel_;
impl rt::Body for EdgeKernel_ {
	type Args = (f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((low, sum, quotient, quotient_2, sum_2, operand): Self::Args,) -> f32 {
		let hertz = rt::Number::add(low, rt::Number::mul(sum, rt::Number::sub(rt::Number::pow::<FMA_>(quotient, quotient_2), <f32 as rt::Lane>::from_i64(1))));
		rt::float::floor(rt::Number::div(rt::Number::mul(hertz, sum_2), operand))
	}
}
/// From mel_weight_matrix.yaml, line 28: `output[k, m] = (if at == peak { 1 } else if left < at && at < peak { (at - left) / (peak - left) }`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((at, left, peak, right, difference, difference_2): Self::Args,) -> f32 {
		rt::Lane::cast::<
			f32,
		>(
			rt::Lane::select(
				rt::Lane::eq(at, peak),
				<f32 as rt::Lane>::from_i64(1),
				rt::Lane::select(
					rt::Bits::and(rt::Lane::lt(left, at), rt::Lane::lt(at, peak)),
					rt::Number::div(rt::Number::sub(at, left), difference),
					rt::Lane::select(
						rt::Bits::and(rt::Lane::lt(peak, at), rt::Lane::lt(at, right)),
						rt::Number::div(rt::Number::sub(right, at), difference_2),
						<f32 as rt::Lane>::from_i64(0),
					),
				),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "quotient", root: 18, args: &[13, 16], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 3>(&[])]) },
	rt::Microkernel {
		name: "edge",
		root: 36,
		args: &[12, 16, 18, 22, 30, 34],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<EdgeKernel_, 55>(&[])]),
	},
	rt::Microkernel {
		name: "output",
		root: 64,
		args: &[38, 41, 43, 45, 52, 58],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 1>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MelWeightMatrix",
	since: 17,
	summary: "Gives the matrix that takes a one-sided spectrum to triangular bands, which are evenly spaced on the mel scale.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("output_datatype", AttributeType::Enum(&[("f32", 1), ("f16", 10), ("bf16", 16)]), 0)
		},
	],
	tensors: &[
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("num_mel_bins", Input, Exact, Shape::List(Some(5)))
		},
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("dft_length", Input, Exact, Shape::List(Some(5)))
		},
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("sample_rate", Input, Exact, Shape::List(Some(5)))
		},
		Tensor::new("lower_edge_hertz", Input, Var(1), Shape::Dims(&[])),
		Tensor::new("upper_edge_hertz", Input, Var(1), Shape::Dims(&[])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
		Tensor::new("edge", Local, Fixed(F32), Shape::Dims(&[Dim::Size(2)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "F", allowed: &[F32, F16, BF16] }],
	implications: &[
		Implication(&[Condition::Attribute(0, &[1])], 0, &[F32]),
		Implication(&[Condition::Attribute(0, &[10])], 0, &[F16]),
		Implication(&[Condition::Attribute(0, &[16])], 0, &[BF16]),
	],
	sizes: &["Bins", "Bands", "Bands+2"],
	rules: &[
		Rule(FixedType(0), "num_mel_bins must hold integers"),
		Rule(FixedType(1), "dft_length must hold integers"),
		Rule(FixedType(2), "sample_rate must hold integers"),
		Rule(AllowedType(0), "output must be f32, f16 or bf16"),
		Rule(AllowedType(1), "lower_edge_hertz and upper_edge_hertz must be f32, f16 or bf16"),
		Rule(SameType(1), "lower_edge_hertz and upper_edge_hertz must have the same element type"),
		Rule(Implies(0), "where output_datatype is f32, output must be f32"),
		Rule(Implies(1), "where output_datatype is f16, output must be f16"),
		Rule(Implies(2), "where output_datatype is bf16, output must be bf16"),
		Rule(Shapes, "num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz and output must be [1], [1], [1], [], [], [Bins,Bands]"),
		Rule(Where(66), "the length of num_mel_bins must be 1"),
		Rule(Where(68), "the length of dft_length must be 1"),
		Rule(Where(70), "the length of sample_rate must be 1"),
		Rule(Where(71), "`dft_length[0] >= 1` must hold"),
		Rule(Where(72), "`sample_rate[0] >= 1` must hold"),
		Rule(Derive(0, 6), "Bins must be dft_length[0] / 2 + 1"),
		Rule(Derive(1, 8), "Bands must be num_mel_bins[0]"),
		Rule(Derive(2, 10), "the size written `Bands+2` must have that value"),
	],
	indices: &[Index("e", Range::Below(28)), Index("k", Range::Below(46)), Index("m", Range::Below(9))],
	nodes: &[
		Node(Expr::Contents(1), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[0, 1], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[2, 3], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[4, 5], Exact),
		Node(Expr::Contents(0), Exact),
		Pick.of(&[7, 1], Exact),
		Node(Size(1), Exact),
		Add.of(&[9, 3], Exact),
		Node(Load(Access::new(3, &[], 0), None), Var(1)),
		Cast.of(&[11], Fixed(F32)),
		Node(Load(Access::new(4, &[], 0), None), Var(1)),
		Cast.of(&[13], Fixed(F32)),
		Node(Literal(Int(700)), Fixed(F32)),
		Add.of(&[15, 12], Fixed(F32)),
		Add.of(&[15, 14], Fixed(F32)),
		Div.of(&[17, 16], Fixed(F32)),
		Node(Expr::Index(0), Exact),
		Cast.of(&[19], Fixed(F32)),
		Cast.of(&[10], Fixed(F32)),
		Div.of(&[20, 21], Fixed(F32)),
		Pow.of(&[18, 22], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[23, 24], Fixed(F32)),
		Mul.of(&[16, 25], Fixed(F32)),
		Add.of(&[12, 26], Fixed(F32)),
		Node(Size(2), Exact),
		Add.of(&[2, 5], Exact),
		Cast.of(&[29], Fixed(F32)),
		Mul.of(&[27, 30], Fixed(F32)),
		Node(Expr::Contents(2), Exact),
		Pick.of(&[32, 1], Exact),
		Cast.of(&[33], Fixed(F32)),
		Div.of(&[31, 34], Fixed(F32)),
		Floor.of(&[35], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Cast.of(&[37], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Add.of(&[39, 1], Exact),
		Node(Load(Access::new(6, &[40], 1), None), Fixed(F32)),
		Add.of(&[39, 5], Exact),
		Node(Load(Access::new(6, &[42], 1), None), Fixed(F32)),
		Add.of(&[39, 3], Exact),
		Node(Load(Access::new(6, &[44], 1), None), Fixed(F32)),
		Node(Size(0), Exact),
		Eq.of(&[38, 43], Fixed(Bool)),
		Lt.of(&[41, 38], Fixed(Bool)),
		Lt.of(&[38, 43], Fixed(Bool)),
		And.of(&[48, 49], Fixed(Bool)),
		Sub.of(&[38, 41], Fixed(F32)),
		Sub.of(&[43, 41], Fixed(F32)),
		Div.of(&[51, 52], Fixed(F32)),
		Lt.of(&[43, 38], Fixed(Bool)),
		Lt.of(&[38, 45], Fixed(Bool)),
		And.of(&[54, 55], Fixed(Bool)),
		Sub.of(&[45, 38], Fixed(F32)),
		Sub.of(&[45, 43], Fixed(F32)),
		Div.of(&[57, 58], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[56, 59, 60], Fixed(F32)),
		Select.of(&[50, 53, 61], Fixed(F32)),
		Select.of(&[47, 24, 62], Fixed(F32)),
		Cast.of(&[63], Var(0)),
		Length.of(&[7], Exact),
		Eq.of(&[65, 5], Fixed(Bool)),
		Length.of(&[0], Exact),
		Eq.of(&[67, 5], Fixed(Bool)),
		Length.of(&[32], Exact),
		Eq.of(&[69, 5], Fixed(Bool)),
		Le.of(&[5, 2], Fixed(Bool)),
		Le.of(&[5, 33], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(6, &[19], 1), 36, None)),
		Statement::new(&[1, 2], Action::Store(Access::new(5, &[37, 39], 3), 64, None)),
	],
	lines: &[(41, "mel_weight_matrix.yaml:27"), (43, "mel_weight_matrix.yaml:27"), (45, "mel_weight_matrix.yaml:27")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MEL_WEIGHT_MATRIX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32, F32], &[F32, F16], &[F32, BF16]],
			tensors: &[
				(0, (&[1], &[Int(2)])),
				(1, (&[1], &[Int(16)])),
				(2, (&[1], &[Int(8192)])),
				(3, (&[], &[Int(0)])),
				(4, (&[], &[Int(4096)])),
				(
					5,
					(
						&[9, 2],
						&[
							Int(1),
							Int(0),
							Float(0.5),
							Float(0.5),
							Int(0),
							Int(1),
							Int(0),
							Float(0.5),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
							Int(0),
						],
					),
				),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, BF16], &[BF16, F16], &[BF16, BF16], &[BF16, F32], &[F32, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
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
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
}
