// Generated from spec/onnx/random_normal_like.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Draws numbers from a normal distribution, in the shape of another tensor.
///
/// Each element is a hash of its position and of `random_key`, which the ONNX reader has drawn afresh for every run. With a `seed`, every run gives the same numbers. They are not for secrets.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[..S]` |  |
/// | `random_key` | optional input | u32 | `[2]` |  |
/// | `output` | output | T | `[..S]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `seed` | f32 | none |  |
/// | `dtype` | undefined, f32, f16 or bf16 | undefined | By default, the type of `input`. |
/// | `mean` | f32 | 0.0 |  |
/// | `scale` | f32 | 1.0 | The standard deviation. |
///
/// | T | I |
/// | --- | --- |
/// | f16 | i64, f16, bf16 or f32 |
/// | bf16 | i64, f16, bf16 or f32 |
/// | f32 | i64, f16, bf16 or f32 |
pub fn random_normal_like<'a>(input: impl Into<rt::TensorView<'a>>, options: RandomNormalLikeOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&RANDOM_NORMAL_LIKE,
			&[Some(input.into()), options.random_key],
			&[],
			&[options.seed.map(Into::into), Some(options.dtype.into()), Some(options.mean.into()), Some(options.scale.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`random_normal_like()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn random_normal_like_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: RandomNormalLikeOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&RANDOM_NORMAL_LIKE,
		&[Some(input.into()), options.random_key],
		&[],
		&[options.seed.map(Into::into), Some(options.dtype.into()), Some(options.mean.into()), Some(options.scale.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Draws numbers from a normal distribution, in the shape of another tensor. See [`random_normal_like()`].
	pub fn random_normal_like(&mut self, input: rt::Value, options: RandomNormalLikeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RANDOM_NORMAL_LIKE,
				&[Some(input), options.random_key],
				&[],
				&[options.seed.map(Into::into), Some(options.dtype.into()), Some(options.mean.into()), Some(options.scale.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// By default, the type of `input`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RandomNormalLikeDtype {
	/// `undefined`
	Undefined = 0,
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `bf16`
	Bf16 = 16,
}
impl From<RandomNormalLikeDtype> for ::oploom::__private::AttributeValue {
	fn from(value: RandomNormalLikeDtype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.RandomNormalLike` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct RandomNormalLikeOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub random_key: Option<T>,
	/// The attribute `seed`.
	pub seed: Option<f32>,
	/// By default, the type of `input`.
	pub dtype: RandomNormalLikeDtype,
	/// The attribute `mean`.
	pub mean: f32,
	/// The standard deviation.
	pub scale: f32,
}
impl<T> Default for RandomNormalLikeOptions<T> {
	fn default() -> Self {
		Self { random_key: None, seed: None, dtype: RandomNormalLikeDtype::Undefined, mean: 0.0 as f32, scale: 1.0 as f32 }
	}
}
/// The definition of `onnx.RandomNormalLike`, for graphs and registries.
pub static RANDOM_NORMAL_LIKE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [..S]\noptional input random_key: u32 [2]\noutput output: T [..S]\nattribute seed: f32 (none)\nattribute dtype: undefined, f32, f16 or bf16 (undefined)\nattribute mean: f32 (0.0)\nattribute scale: f32 (1.0)\ntype T: f32, f16 or bf16\ntype I: f32, f16, bf16 or i64",
		"output[s] = (mean + scale * sqrt(-2 * log(uniform(s, 0))) * cos(2 * PI * uniform(s, 0x9e37_79b9))) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const random_key: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
		pub const I: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::random_key);
	v.allowed_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::I);
	v.implies(rt::rule(4), 0);
	v.implies(rt::rule(5), 1);
	v.implies(rt::rule(6), 2);
	v.implies(rt::rule(7), 3);
	v.implies(rt::rule(8), 4);
	v.implies(rt::rule(9), 5);
	v.infer_types();
	/// Rule 10: input, random_key and output must be \[..S\], \[2\], \[..S\]
	v.shapes(rt::rule(10));
}
/// From _shared.yaml, line 644: `compute: output[s] = (mean + scale * sqrt(-2 * log(uniform(s, 0))) * cos(2 * PI * uniform(s, 0x9e37_79b9))) as T;`
struct OutputKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OutputKernel_<Wide_> {
	type Args = (f32, f32, Wide_, u32, u32, f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Log);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::log::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((mean, scale, operand, choice, choice_2, neg, product): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let xor = rt::Bits::xor(rt::Lane::cast::<u32>(operand), choice);
		let once = rt::Number::mul(rt::Bits::xor(xor, rt::Integer::shr(xor, <u32 as rt::Lane>::from_i64(16))), <u32 as rt::Lane>::from_i64(2246822507));
		let twice = rt::Number::mul(rt::Bits::xor(once, rt::Integer::shr(once, <u32 as rt::Lane>::from_i64(13))), <u32 as rt::Lane>::from_i64(3266489909));
		let sum = rt::Number::add(rt::Bits::xor(twice, rt::Integer::shr(twice, <u32 as rt::Lane>::from_i64(16))), choice_2);
		let sum_2 = rt::Number::add(sum, <u32 as rt::Lane>::from_i64(0));
		let once_2 = rt::Number::mul(rt::Bits::xor(sum_2, rt::Integer::shr(sum_2, <u32 as rt::Lane>::from_i64(16))), <u32 as rt::Lane>::from_i64(2246822507));
		let twice_2 = rt::Number::mul(
			rt::Bits::xor(once_2, rt::Integer::shr(once_2, <u32 as rt::Lane>::from_i64(13))),
			<u32 as rt::Lane>::from_i64(3266489909),
		);
		let bits = rt::Bits::xor(twice_2, rt::Integer::shr(twice_2, <u32 as rt::Lane>::from_i64(16)));
		let sum_3 = rt::Number::add(sum, <u32 as rt::Lane>::from_i64(2654435769));
		let once_3 = rt::Number::mul(rt::Bits::xor(sum_3, rt::Integer::shr(sum_3, <u32 as rt::Lane>::from_i64(16))), <u32 as rt::Lane>::from_i64(2246822507));
		let twice_3 = rt::Number::mul(
			rt::Bits::xor(once_3, rt::Integer::shr(once_3, <u32 as rt::Lane>::from_i64(13))),
			<u32 as rt::Lane>::from_i64(3266489909),
		);
		let bits_2 = rt::Bits::xor(twice_3, rt::Integer::shr(twice_3, <u32 as rt::Lane>::from_i64(16)));
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::add(
				mean,
				rt::Number::mul(
					rt::Number::mul(
						scale,
						rt::float::sqrt(
							rt::Number::mul(
								neg,
								{
									argument_ = rt::Number::div(
										rt::Number::add(
											rt::Lane::cast::<
												f32,
											>(rt::Integer::shr(bits, <u32 as rt::Lane>::from_i64(9))),
											<f32 as rt::Lane>::from_f64(0.5),
										),
										<f32 as rt::Lane>::from_i64(8388608),
									);
									result_
								},
							),
						),
					),
					rt::float::cos::<
						FMA_,
					>(
						rt::Number::mul(
							product,
							rt::Number::div(
								rt::Number::add(
									rt::Lane::cast::<
										f32,
									>(rt::Integer::shr(bits_2, <u32 as rt::Lane>::from_i64(9))),
									<f32 as rt::Lane>::from_f64(0.5),
								),
								<f32 as rt::Lane>::from_i64(8388608),
							),
						),
					),
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 74,
		args: &[1, 2, 4, 13, 29, 50, 69],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i32>, 123>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 123>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RandomNormalLike",
	summary: "Draws numbers from a normal distribution, in the shape of another tensor.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("seed", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("dtype", AttributeType::Enum(&[("undefined", 0), ("f32", 1), ("f16", 10), ("bf16", 16)]), 1)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("mean", AttributeType::Number(F32), 2)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("scale", AttributeType::Number(F32), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("random_key", Input, Fixed(U32), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "I", allowed: &[F32, F16, BF16, I64] }],
	implications: &[
		Implication(&[Condition::Attribute(1, &[1])], 0, &[F32]),
		Implication(&[Condition::Attribute(1, &[10])], 0, &[F16]),
		Implication(&[Condition::Attribute(1, &[16])], 0, &[BF16]),
		Implication(&[Condition::Attribute(1, &[0]), Condition::Type(1, &[F32, I64])], 0, &[F32]),
		Implication(&[Condition::Attribute(1, &[0]), Condition::Type(1, &[F16])], 0, &[F16]),
		Implication(&[Condition::Attribute(1, &[0]), Condition::Type(1, &[BF16])], 0, &[BF16]),
	],
	sizes: &["2"],
	runs: &["S"],
	rules: &[
		Rule(FixedType(1), "random_key must be u32"),
		Rule(AllowedType(0), "output must be f32, f16 or bf16"),
		Rule(AllowedType(1), "input must be f32, f16, bf16 or i64"),
		Rule(Implies(0), "where dtype is f32, output must be f32"),
		Rule(Implies(1), "where dtype is f16, output must be f16"),
		Rule(Implies(2), "where dtype is bf16, output must be bf16"),
		Rule(Implies(3), "where dtype is undefined and input is f32 or i64, output must be f32"),
		Rule(Implies(4), "where dtype is undefined and input is f16, output must be f16"),
		Rule(Implies(5), "where dtype is undefined and input is bf16, output must be bf16"),
		Rule(Shapes, "input, random_key and output must be [..S], [2], [..S]"),
	],
	indices: &[Index("s", Range::Run(0))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(2), Fixed(F32)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Node(Expr::Run(0), Exact),
		Offset.of(&[0, 3], Exact),
		Cast.of(&[4], Fixed(U32)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[6], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		ToBits.of(&[8], Fixed(I32)),
		Cast.of(&[9], Fixed(U32)),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(1, &[11], 1), None), Fixed(U32)),
		Select.of(&[7, 10, 12], Fixed(U32)),
		Xor.of(&[5, 13], Fixed(U32)),
		Node(Literal(Int(16)), Fixed(U32)),
		Shr.of(&[14, 15], Fixed(U32)),
		Xor.of(&[14, 16], Fixed(U32)),
		Node(Literal(Int(2246822507)), Fixed(U32)),
		Mul.of(&[17, 18], Fixed(U32)),
		Node(Literal(Int(13)), Fixed(U32)),
		Shr.of(&[19, 20], Fixed(U32)),
		Xor.of(&[19, 21], Fixed(U32)),
		Node(Literal(Int(3266489909)), Fixed(U32)),
		Mul.of(&[22, 23], Fixed(U32)),
		Shr.of(&[24, 15], Fixed(U32)),
		Xor.of(&[24, 25], Fixed(U32)),
		Node(Literal(Int(1)), Exact),
		Node(Load(Access::new(1, &[27], 1), None), Fixed(U32)),
		Select.of(&[7, 10, 28], Fixed(U32)),
		Add.of(&[26, 29], Fixed(U32)),
		Node(Literal(Int(0)), Fixed(U32)),
		Add.of(&[30, 31], Fixed(U32)),
		Shr.of(&[32, 15], Fixed(U32)),
		Xor.of(&[32, 33], Fixed(U32)),
		Mul.of(&[34, 18], Fixed(U32)),
		Shr.of(&[35, 20], Fixed(U32)),
		Xor.of(&[35, 36], Fixed(U32)),
		Mul.of(&[37, 23], Fixed(U32)),
		Shr.of(&[38, 15], Fixed(U32)),
		Xor.of(&[38, 39], Fixed(U32)),
		Node(Literal(Int(9)), Fixed(U32)),
		Shr.of(&[40, 41], Fixed(U32)),
		Cast.of(&[42], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Add.of(&[43, 44], Fixed(F32)),
		Node(Literal(Int(8388608)), Fixed(F32)),
		Div.of(&[45, 46], Fixed(F32)),
		Log.of(&[47], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Neg.of(&[49], Fixed(F32)),
		Mul.of(&[50, 48], Fixed(F32)),
		Sqrt.of(&[51], Fixed(F32)),
		Mul.of(&[2, 52], Fixed(F32)),
		Node(Literal(Int(2654435769)), Fixed(U32)),
		Add.of(&[30, 54], Fixed(U32)),
		Shr.of(&[55, 15], Fixed(U32)),
		Xor.of(&[55, 56], Fixed(U32)),
		Mul.of(&[57, 18], Fixed(U32)),
		Shr.of(&[58, 20], Fixed(U32)),
		Xor.of(&[58, 59], Fixed(U32)),
		Mul.of(&[60, 23], Fixed(U32)),
		Shr.of(&[61, 15], Fixed(U32)),
		Xor.of(&[61, 62], Fixed(U32)),
		Shr.of(&[63, 41], Fixed(U32)),
		Cast.of(&[64], Fixed(F32)),
		Add.of(&[65, 44], Fixed(F32)),
		Div.of(&[66, 46], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Mul.of(&[49, 68], Fixed(F32)),
		Mul.of(&[69, 67], Fixed(F32)),
		Cos.of(&[70], Fixed(F32)),
		Mul.of(&[53, 71], Fixed(F32)),
		Add.of(&[1, 72], Fixed(F32)),
		Cast.of(&[73], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 74, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RANDOM_NORMAL_LIKE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.0)]), (Plain, &[Int(0)]), (Plain, &[Float(0.0)]), (Plain, &[Float(1.0)])],
			types: &[&[F32, F32], &[F32, I64], &[F16, F16], &[BF16, BF16]],
			tensors: &[(0, (&[3], &[Int(0), Int(0), Int(0)])), (2, (&[3], &[Float(-0.203), Float(2.209), Float(2.757)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, BF16], &[BF16, I64], &[BF16, F16], &[BF16, BF16], &[BF16, F32], &[F32, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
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
}
