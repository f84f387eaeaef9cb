// Generated from spec/onnx/random_normal.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Draws numbers from a normal distribution.
///
/// Each element is a hash of its position and of `random_key`, which the ONNX reader has drawn afresh for every run. With a `seed`, every run gives the same numbers. They are not for secrets.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `random_key` | optional input | u32 | `[2]` |  |
/// | `output` | output | T | `[..S]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `seed` | f32 | none |  |
/// | `dtype` | f32, f16 or bf16 | f32 |  |
/// | `shape` | list of u32 | required |  |
/// | `mean` | f32 | 0.0 |  |
/// | `scale` | f32 | 1.0 | The standard deviation. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn random_normal<'a>(shape: &[u32], options: RandomNormalOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&RANDOM_NORMAL,
			&[options.random_key],
			&[],
			&[options.seed.map(Into::into), Some(options.dtype.into()), Some(shape.into()), Some(options.mean.into()), Some(options.scale.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`random_normal()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn random_normal_into<'a>(shape: &[u32], options: RandomNormalOptions<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&RANDOM_NORMAL,
		&[options.random_key],
		&[],
		&[options.seed.map(Into::into), Some(options.dtype.into()), Some(shape.into()), Some(options.mean.into()), Some(options.scale.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Draws numbers from a normal distribution. See [`random_normal()`].
	pub fn random_normal(&mut self, shape: &[u32], options: RandomNormalOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RANDOM_NORMAL,
				&[options.random_key],
				&[],
				&[options.seed.map(Into::into), Some(options.dtype.into()), Some(shape.into()), Some(options.mean.into()), Some(options.scale.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `dtype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RandomNormalDtype {
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `bf16`
	Bf16 = 16,
}
impl From<RandomNormalDtype> for ::oploom::__private::AttributeValue {
	fn from(value: RandomNormalDtype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.RandomNormal` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct RandomNormalOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub random_key: Option<T>,
	/// The attribute `seed`.
	pub seed: Option<f32>,
	/// The attribute `dtype`.
	pub dtype: RandomNormalDtype,
	/// The attribute `mean`.
	pub mean: f32,
	/// The standard deviation.
	pub scale: f32,
}
impl<T> Default for RandomNormalOptions<T> {
	fn default() -> Self {
		Self { random_key: None, seed: None, dtype: RandomNormalDtype::F32, mean: 0.0 as f32, scale: 1.0 as f32 }
	}
}
/// The definition of `onnx.RandomNormal`, for graphs and registries.
pub static RANDOM_NORMAL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"optional input random_key: u32 [2]\noutput output: T [..S]\nattribute seed: f32 (none)\nattribute dtype: f32, f16 or bf16 (f32)\nattribute shape: list of u32 (required)\nattribute mean: f32 (0.0)\nattribute scale: f32 (1.0)\ntype T: f32, f16 or bf16",
		"output[s] = (mean + scale * sqrt(-2 * log(uniform(s, 0))) * cos(2 * PI * uniform(s, 0x9e37_79b9))) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const random_key: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::random_key);
	v.allowed_type(rt::rule(2), types::T);
	v.implies(rt::rule(3), 0);
	v.implies(rt::rule(4), 1);
	v.implies(rt::rule(5), 2);
	v.infer_types();
	/// Rule 6: random_key and output must be \[2\], \[..S\]
	v.shapes(rt::rule(6));
	/// Rule 7: ..S must be shape
	v.derive_run(rt::rule(7));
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
		root: 75,
		args: &[2, 3, 5, 14, 30, 51, 70],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i32>, 123>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 123>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RandomNormal",
	summary: "Draws numbers from a normal distribution.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("seed", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("dtype", AttributeType::Enum(&[("f32", 1), ("f16", 10), ("bf16", 16)]), 1)
		},
		Attribute::new("shape", AttributeType::List(U32), 2),
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("mean", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("scale", AttributeType::Number(F32), 4)
		},
	],
	tensors: &[
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("random_key", Input, Fixed(U32), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	implications: &[
		Implication(&[Condition::Attribute(1, &[1])], 0, &[F32]),
		Implication(&[Condition::Attribute(1, &[10])], 0, &[F16]),
		Implication(&[Condition::Attribute(1, &[16])], 0, &[BF16]),
	],
	sizes: &["2"],
	runs: &["S"],
	rules: &[
		Rule(FixedType(0), "random_key must be u32"),
		Rule(AllowedType(0), "output must be f32, f16 or bf16"),
		Rule(Implies(0), "where dtype is f32, output must be f32"),
		Rule(Implies(1), "where dtype is f16, output must be f16"),
		Rule(Implies(2), "where dtype is bf16, output must be bf16"),
		Rule(Shapes, "random_key and output must be [2], [..S]"),
		Rule(DeriveRun(0, 0), "..S must be shape"),
	],
	indices: &[Index("s", Range::Run(0))],
	nodes: &[
		Node(Expr::Attribute(2), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(3), Fixed(F32)),
		Node(Expr::Attribute(4), Fixed(F32)),
		Node(Expr::Run(0), Exact),
		Offset.of(&[1, 4], Exact),
		Cast.of(&[5], Fixed(U32)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[7], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		ToBits.of(&[9], Fixed(I32)),
		Cast.of(&[10], Fixed(U32)),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(0, &[12], 1), None), Fixed(U32)),
		Select.of(&[8, 11, 13], Fixed(U32)),
		Xor.of(&[6, 14], Fixed(U32)),
		Node(Literal(Int(16)), Fixed(U32)),
		Shr.of(&[15, 16], Fixed(U32)),
		Xor.of(&[15, 17], Fixed(U32)),
		Node(Literal(Int(2246822507)), Fixed(U32)),
		Mul.of(&[18, 19], Fixed(U32)),
		Node(Literal(Int(13)), Fixed(U32)),
		Shr.of(&[20, 21], Fixed(U32)),
		Xor.of(&[20, 22], Fixed(U32)),
		Node(Literal(Int(3266489909)), Fixed(U32)),
		Mul.of(&[23, 24], Fixed(U32)),
		Shr.of(&[25, 16], Fixed(U32)),
		Xor.of(&[25, 26], Fixed(U32)),
		Node(Literal(Int(1)), Exact),
		Node(Load(Access::new(0, &[28], 1), None), Fixed(U32)),
		Select.of(&[8, 11, 29], Fixed(U32)),
		Add.of(&[27, 30], Fixed(U32)),
		Node(Literal(Int(0)), Fixed(U32)),
		Add.of(&[31, 32], Fixed(U32)),
		Shr.of(&[33, 16], Fixed(U32)),
		Xor.of(&[33, 34], Fixed(U32)),
		Mul.of(&[35, 19], Fixed(U32)),
		Shr.of(&[36, 21], Fixed(U32)),
		Xor.of(&[36, 37], Fixed(U32)),
		Mul.of(&[38, 24], Fixed(U32)),
		Shr.of(&[39, 16], Fixed(U32)),
		Xor.of(&[39, 40], Fixed(U32)),
		Node(Literal(Int(9)), Fixed(U32)),
		Shr.of(&[41, 42], Fixed(U32)),
		Cast.of(&[43], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Add.of(&[44, 45], Fixed(F32)),
		Node(Literal(Int(8388608)), Fixed(F32)),
		Div.of(&[46, 47], Fixed(F32)),
		Log.of(&[48], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Neg.of(&[50], Fixed(F32)),
		Mul.of(&[51, 49], Fixed(F32)),
		Sqrt.of(&[52], Fixed(F32)),
		Mul.of(&[3, 53], Fixed(F32)),
		Node(Literal(Int(2654435769)), Fixed(U32)),
		Add.of(&[31, 55], Fixed(U32)),
		Shr.of(&[56, 16], Fixed(U32)),
		Xor.of(&[56, 57], Fixed(U32)),
		Mul.of(&[58, 19], Fixed(U32)),
		Shr.of(&[59, 21], Fixed(U32)),
		Xor.of(&[59, 60], Fixed(U32)),
		Mul.of(&[61, 24], Fixed(U32)),
		Shr.of(&[62, 16], Fixed(U32)),
		Xor.of(&[62, 63], Fixed(U32)),
		Shr.of(&[64, 42], Fixed(U32)),
		Cast.of(&[65], Fixed(F32)),
		Add.of(&[66, 45], Fixed(F32)),
		Div.of(&[67, 47], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Mul.of(&[50, 69], Fixed(F32)),
		Mul.of(&[70, 68], Fixed(F32)),
		Cos.of(&[71], Fixed(F32)),
		Mul.of(&[54, 72], Fixed(F32)),
		Add.of(&[2, 73], Fixed(F32)),
		Cast.of(&[74], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 75, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RANDOM_NORMAL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(1)]), (Plain, &[Int(3)]), (Plain, &[Float(0.0)]), (Plain, &[Float(1.0)])],
			types: &[&[F32]],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[3], &[Float(1.922), Float(-0.517), Float(-2.178)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
