// Generated from spec/onnx/random_uniform.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Draws numbers evenly from a range.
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
/// | `low` | f32 | 0.0 |  |
/// | `high` | f32 | 1.0 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn random_uniform<'a>(shape: &[u32], options: RandomUniformOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&RANDOM_UNIFORM,
			&[options.random_key],
			&[],
			&[options.seed.map(Into::into), Some(options.dtype.into()), Some(shape.into()), Some(options.low.into()), Some(options.high.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`random_uniform()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn random_uniform_into<'a>(shape: &[u32], options: RandomUniformOptions<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&RANDOM_UNIFORM,
		&[options.random_key],
		&[],
		&[options.seed.map(Into::into), Some(options.dtype.into()), Some(shape.into()), Some(options.low.into()), Some(options.high.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Draws numbers evenly from a range. See [`random_uniform()`].
	pub fn random_uniform(&mut self, shape: &[u32], options: RandomUniformOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RANDOM_UNIFORM,
				&[options.random_key],
				&[],
				&[options.seed.map(Into::into), Some(options.dtype.into()), Some(shape.into()), Some(options.low.into()), Some(options.high.into())],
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
pub enum RandomUniformDtype {
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `bf16`
	Bf16 = 16,
}
impl From<RandomUniformDtype> for ::oploom::__private::AttributeValue {
	fn from(value: RandomUniformDtype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.RandomUniform` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct RandomUniformOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub random_key: Option<T>,
	/// The attribute `seed`.
	pub seed: Option<f32>,
	/// The attribute `dtype`.
	pub dtype: RandomUniformDtype,
	/// The attribute `low`.
	pub low: f32,
	/// The attribute `high`.
	pub high: f32,
}
impl<T> Default for RandomUniformOptions<T> {
	fn default() -> Self {
		Self { random_key: None, seed: None, dtype: RandomUniformDtype::F32, low: 0.0 as f32, high: 1.0 as f32 }
	}
}
/// The definition of `onnx.RandomUniform`, for graphs and registries.
pub static RANDOM_UNIFORM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"optional input random_key: u32 [2]\noutput output: T [..S]\nattribute seed: f32 (none)\nattribute dtype: f32, f16 or bf16 (f32)\nattribute shape: list of u32 (required)\nattribute low: f32 (0.0)\nattribute high: f32 (1.0)\ntype T: f32, f16 or bf16",
		"output[s] = (low + (high - low) * uniform(s, 0)) as T;",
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
/// From _shared.yaml, line 650: `compute: output[s] = (low + (high - low) * uniform(s, 0)) as T;`
struct OutputKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OutputKernel_<Wide_> {
	type Args = (f32, f32, Wide_, u32, u32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((low, difference, operand, choice, choice_2): Self::Args,) -> f32 {
		let xor = rt::Bits::xor(rt::Lane::cast::<u32>(operand), choice);
		let once = rt::Number::mul(rt::Bits::xor(xor, rt::Integer::shr(xor, <u32 as rt::Lane>::from_i64(16))), <u32 as rt::Lane>::from_i64(2246822507));
		let twice = rt::Number::mul(rt::Bits::xor(once, rt::Integer::shr(once, <u32 as rt::Lane>::from_i64(13))), <u32 as rt::Lane>::from_i64(3266489909));
		let sum = rt::Number::add(
			rt::Number::add(rt::Bits::xor(twice, rt::Integer::shr(twice, <u32 as rt::Lane>::from_i64(16))), choice_2),
			<u32 as rt::Lane>::from_i64(0),
		);
		let once_2 = rt::Number::mul(rt::Bits::xor(sum, rt::Integer::shr(sum, <u32 as rt::Lane>::from_i64(16))), <u32 as rt::Lane>::from_i64(2246822507));
		let twice_2 = rt::Number::mul(
			rt::Bits::xor(once_2, rt::Integer::shr(once_2, <u32 as rt::Lane>::from_i64(13))),
			<u32 as rt::Lane>::from_i64(3266489909),
		);
		let bits = rt::Bits::xor(twice_2, rt::Integer::shr(twice_2, <u32 as rt::Lane>::from_i64(16)));
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::add(
				low,
				rt::Number::mul(
					difference,
					rt::Number::div(
						rt::Number::add(
							rt::Lane::cast::<
								f32,
							>(rt::Integer::shr(bits, <u32 as rt::Lane>::from_i64(9))),
							<f32 as rt::Lane>::from_f64(0.5),
						),
						<f32 as rt::Lane>::from_i64(8388608),
					),
				),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 52,
		args: &[2, 4, 6, 15, 31],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i32>, 27>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 27>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RandomUniform",
	summary: "Draws numbers evenly from a range.",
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
			..Attribute::new("low", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("high", AttributeType::Number(F32), 4)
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
		Sub.of(&[3, 2], Fixed(F32)),
		Node(Expr::Run(0), Exact),
		Offset.of(&[1, 5], Exact),
		Cast.of(&[6], Fixed(U32)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[8], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		ToBits.of(&[10], Fixed(I32)),
		Cast.of(&[11], Fixed(U32)),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(0, &[13], 1), None), Fixed(U32)),
		Select.of(&[9, 12, 14], Fixed(U32)),
		Xor.of(&[7, 15], Fixed(U32)),
		Node(Literal(Int(16)), Fixed(U32)),
		Shr.of(&[16, 17], Fixed(U32)),
		Xor.of(&[16, 18], Fixed(U32)),
		Node(Literal(Int(2246822507)), Fixed(U32)),
		Mul.of(&[19, 20], Fixed(U32)),
		Node(Literal(Int(13)), Fixed(U32)),
		Shr.of(&[21, 22], Fixed(U32)),
		Xor.of(&[21, 23], Fixed(U32)),
		Node(Literal(Int(3266489909)), Fixed(U32)),
		Mul.of(&[24, 25], Fixed(U32)),
		Shr.of(&[26, 17], Fixed(U32)),
		Xor.of(&[26, 27], Fixed(U32)),
		Node(Literal(Int(1)), Exact),
		Node(Load(Access::new(0, &[29], 1), None), Fixed(U32)),
		Select.of(&[9, 12, 30], Fixed(U32)),
		Add.of(&[28, 31], Fixed(U32)),
		Node(Literal(Int(0)), Fixed(U32)),
		Add.of(&[32, 33], Fixed(U32)),
		Shr.of(&[34, 17], Fixed(U32)),
		Xor.of(&[34, 35], Fixed(U32)),
		Mul.of(&[36, 20], Fixed(U32)),
		Shr.of(&[37, 22], Fixed(U32)),
		Xor.of(&[37, 38], Fixed(U32)),
		Mul.of(&[39, 25], Fixed(U32)),
		Shr.of(&[40, 17], Fixed(U32)),
		Xor.of(&[40, 41], Fixed(U32)),
		Node(Literal(Int(9)), Fixed(U32)),
		Shr.of(&[42, 43], Fixed(U32)),
		Cast.of(&[44], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Add.of(&[45, 46], Fixed(F32)),
		Node(Literal(Int(8388608)), Fixed(F32)),
		Div.of(&[47, 48], Fixed(F32)),
		Mul.of(&[4, 49], Fixed(F32)),
		Add.of(&[2, 50], Fixed(F32)),
		Cast.of(&[51], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 52, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RANDOM_UNIFORM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(1)]), (Plain, &[Int(3)]), (Plain, &[Float(10.0)]), (Plain, &[Float(20.0)])],
			types: &[&[F32]],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[3], &[Float(11.546), Float(11.912), Float(10.427)]))],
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
