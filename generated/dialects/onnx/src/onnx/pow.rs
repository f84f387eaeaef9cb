// Generated from spec/onnx/pow.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Raises `a` to the power `b` element by element.
///
/// Floats have the special cases of C's `pow`. An integer result is rounded towards zero.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `b` | input | E | `any` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `broadcast` | bool | false | From before opset 7, and ignored. |
/// | `axis` | i64 | none | From before opset 7: the axis of `a` at which `b` starts. |
///
/// | T | E |
/// | --- | --- |
/// | i32 | i32, u32, i64, u64, f16, bf16 or f32 |
/// | i64 | i32, u32, i64, u64, f16, bf16 or f32 |
/// | f16 | i32, u32, i64, u64, f16, bf16 or f32 |
/// | bf16 | i32, u32, i64, u64, f16, bf16 or f32 |
/// | f32 | i32, u32, i64, u64, f16, bf16 or f32 |
pub fn pow<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, options: PowOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&POW,
			&[Some(a.into()), Some(b.into())],
			&[],
			&[Some(options.broadcast.into()), options.axis.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`pow()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pow_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: PowOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&POW, &[Some(a.into()), Some(b.into())], &[], &[Some(options.broadcast.into()), options.axis.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Raises `a` to the power `b` element by element. See [`pow()`].
	pub fn pow(&mut self, a: rt::Value, b: rt::Value, options: PowOptions) -> rt::Result<rt::Value> {
		rt::add(
				&POW,
				&[Some(a), Some(b)],
				&[],
				&[Some(options.broadcast.into()), options.axis.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Pow` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct PowOptions {
	/// From before opset 7, and ignored.
	pub broadcast: bool,
	/// From before opset 7: the axis of `a` at which `b` starts.
	pub axis: Option<i64>,
}
impl Default for PowOptions {
	fn default() -> Self {
		Self { broadcast: false, axis: None }
	}
}
/// The definition of `onnx.Pow`, for graphs and registries.
pub static POW: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T any\ninput b: E any\noutput output: T broadcast(a, b)\nattribute broadcast: bool (false)\nattribute axis: i64 (none)\ntype T: f32, f16, bf16, i64 or i32\ntype E: f32, f16, bf16, i64, u64, i32 or u32",
		"let (x, y) = (a as f32, b as f32);\n// Models square and cube this way.\nlet real = if y == 2 { x * x } else if y == 3 { x * x * x } else { pow(x, y) };\n// A root that is whole must not fall just short before it is rounded towards zero.\nlet rounded = if abs(real - round(real)) <= 1.0e-6 * real { round(real) } else { real };\noutput = if is_float(T) { real as T } else if y == trunc(y) { pow(a as i64, b as i64) as T } else { rounded as T };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
		pub const E: usize = 1;
	}
	mod attributes {
		pub const broadcast: usize = 0;
		pub const axis: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::E);
	v.infer_types();
	/// Rule 4: axis must align b with the last axes of a
	v.check(
		rt::rule(4),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::axis, Absent)], Bool)], Bool),
				Known::typed(
					Eq,
					&[
						v.attribute(attributes::axis),
						Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::a)), v.measure(Measure::Rank, Some(tensors::b))]),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 5: output must have the shape of a and b, broadcast together
	v.broadcast(rt::rule(5), tensors::output);
}
/// From pow.yaml, line 11: `let real = if y == 2 { x * x } else if y == 3 { x * x * x } else { pow(x, y) };`
struct RealKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for RealKernel_<T> {
	type Args = (T, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, y): Self::Args) -> f32 {
		let x = rt::Lane::cast::<f32>(a);
		let product = rt::Number::mul(x, x);
		rt::Lane::select(
			rt::Lane::eq(y, <f32 as rt::Lane>::from_i64(2)),
			product,
			rt::Lane::select(rt::Lane::eq(y, <f32 as rt::Lane>::from_i64(3)), rt::Number::mul(product, x), rt::Number::pow::<FMA_>(x, y)),
		)
	}
}
/// From pow.yaml, line 14: `output = if is_float(T) { real as T } else if y == trunc(y) { pow(a as i64, b as i64) as T } else { rounded as T };`
struct PowKernel_<T, E, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<E>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Integer, E: rt::Number, Wide_: rt::Integer> rt::Body
for PowKernel_<T, E, Wide_> {
	type Args = (T, E);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b): Self::Args) -> T {
		rt::Lane::cast::<
			T,
		>(
			rt::Number::pow::<
				FMA_,
			>(rt::Lane::cast::<Wide_>(a), rt::Lane::cast::<Wide_>(b)),
		)
	}
}
/// From pow.yaml, line 14: `output = if is_float(T) { real as T } else if y == trunc(y) { pow(a as i64, b as i64) as T } else { rounded as T };`
struct RoundedKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for RoundedKernel_<T> {
	type Args = (f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((real, neg): Self::Args) -> T {
		let trunc = rt::float::trunc(real);
		let choice = rt::Lane::select(
			rt::Lane::le(<f32 as rt::Lane>::from_f64(0.5), rt::Number::abs(rt::Number::sub(real, trunc))),
			rt::Number::add(
				trunc,
				rt::Lane::select(
					rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), real),
					<f32 as rt::Lane>::from_i64(1),
					rt::Lane::select(rt::Lane::lt(real, <f32 as rt::Lane>::from_i64(0)), neg, rt::Number::mul(real, <f32 as rt::Lane>::from_i64(0))),
				),
			),
			trunc,
		);
		let rounded = rt::Lane::select(
			rt::Lane::le(rt::Number::abs(rt::Number::sub(real, choice)), rt::Number::mul(<f32 as rt::Lane>::from_f64(1e-6), real)),
			choice,
			real,
		);
		rt::Lane::cast::<T>(rounded)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "real",
		root: 13,
		args: &[1, 4],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<RealKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<RealKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<RealKernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "pow",
		root: 42,
		args: &[1, 3],
		generics: &[Var(0), Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<PowKernel_<i32, i32, i32>, 0>(&[I32, I32, I32]),
				rt::Instance::of::<PowKernel_<i32, i32, i64>, 0>(&[I32, I32, I64]),
				rt::Instance::of::<PowKernel_<i32, i64, i32>, 0>(&[I32, I64, I32]),
				rt::Instance::of::<PowKernel_<i32, i64, i64>, 0>(&[I32, I64, I64]),
				rt::Instance::of::<PowKernel_<i32, f32, i32>, 0>(&[I32, F32, I32]),
				rt::Instance::of::<PowKernel_<i32, f32, i64>, 0>(&[I32, F32, I64]),
				rt::Instance::of::<PowKernel_<i64, i32, i32>, 0>(&[I64, I32, I32]),
				rt::Instance::of::<PowKernel_<i64, i32, i64>, 0>(&[I64, I32, I64]),
				rt::Instance::of::<PowKernel_<i64, i64, i32>, 0>(&[I64, I64, I32]),
				rt::Instance::of::<PowKernel_<i64, i64, i64>, 0>(&[I64, I64, I64]),
				rt::Instance::of::<PowKernel_<i64, f32, i32>, 0>(&[I64, F32, I32]),
				rt::Instance::of::<PowKernel_<i64, f32, i64>, 0>(&[I64, F32, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "rounded",
		root: 43,
		args: &[13, 24],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<RoundedKernel_<i32>, 2>(&[I32]), rt::Instance::of::<RoundedKernel_<i64>, 2>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Pow",
	summary: "Raises `a` to the power `b` element by element.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("broadcast", AttributeType::Number(Bool), 0)
		},
		Attribute {
			other_form: Some(Absent),
			tested_with: &[&[Int(0)], &[Int(1)]],
			..Attribute::new("axis", AttributeType::Number(I64), 1)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("b", Input, Var(1), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, I32] }, TypeVar { name: "E", allowed: &[F32, F16, BF16, I64, U64, I32, U32] }],
	rules: &[
		Rule(AllowedType(0), "a and output must be f32, f16, bf16, i64 or i32"),
		Rule(SameType(0), "a and output must have the same element type"),
		Rule(AllowedType(1), "b must be f32, f16, bf16, i64, u64, i32 or u32"),
		Rule(RuleKind::Unsupported(54), "axis must align b with the last axes of a"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of a and b, broadcast together"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[1], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[0], 0)
				},
				None,
			),
			Var(1),
		),
		Cast.of(&[3], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Eq.of(&[4, 5], Fixed(Bool)),
		Mul.of(&[2, 2], Fixed(F32)),
		Node(Literal(Int(3)), Fixed(F32)),
		Eq.of(&[4, 8], Fixed(Bool)),
		Mul.of(&[7, 2], Fixed(F32)),
		Pow.of(&[2, 4], Fixed(F32)),
		Select.of(&[9, 10, 11], Fixed(F32)),
		Select.of(&[6, 7, 12], Fixed(F32)),
		Trunc.of(&[13], Fixed(F32)),
		Sub.of(&[13, 14], Fixed(F32)),
		Abs.of(&[15], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Le.of(&[17, 16], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[19, 13], Fixed(Bool)),
		Lt.of(&[13, 19], Fixed(Bool)),
		Mul.of(&[13, 19], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Neg.of(&[23], Fixed(F32)),
		Select.of(&[21, 24, 22], Fixed(F32)),
		Select.of(&[20, 23, 25], Fixed(F32)),
		Add.of(&[14, 26], Fixed(F32)),
		Select.of(&[18, 27, 14], Fixed(F32)),
		Sub.of(&[13, 28], Fixed(F32)),
		Abs.of(&[29], Fixed(F32)),
		Node(Literal(Float(1e-6)), Fixed(F32)),
		Mul.of(&[31, 13], Fixed(F32)),
		Le.of(&[30, 32], Fixed(Bool)),
		Select.of(&[33, 28, 13], Fixed(F32)),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Cast.of(&[13], Var(0)),
		Trunc.of(&[4], Fixed(F32)),
		Eq.of(&[4, 37], Fixed(Bool)),
		Cast.of(&[1], Fixed(I64)),
		Cast.of(&[3], Fixed(I64)),
		Pow.of(&[39, 40], Fixed(I64)),
		Cast.of(&[41], Var(0)),
		Cast.of(&[34], Var(0)),
		Select.of(&[38, 42, 43], Var(0)),
		Select.of(&[35, 36, 44], Var(0)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Not.of(&[46], Fixed(Bool)),
		Not.of(&[47], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Sub.of(&[50, 51], Exact),
		Eq.of(&[49, 52], Fixed(Bool)),
		Or.of(&[48, 53], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 45, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, POW as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Absent, &[])],
			types: &[&[F32, F32], &[F32, I64], &[F16, F32], &[F16, I64], &[BF16, F32], &[BF16, I64], &[I64, F32], &[I64, I64], &[I32, F32], &[I32, I64]],
			tensors: &[(0, (&[3], &[Int(2), Int(3), Int(-3)])), (1, (&[3], &[Int(5), Int(2), Int(3)])), (2, (&[3], &[Int(32), Int(9), Int(-27)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Absent, &[])],
			types: &[&[F32, F32], &[F32, F16], &[F32, BF16], &[F16, F32], &[F16, F16], &[F16, BF16], &[BF16, F32], &[BF16, F16], &[BF16, BF16]],
			tensors: &[
				(0, (&[3], &[Int(-2), Int(4), Int(-4)])),
				(1, (&[3], &[Int(-3), Float(0.5), Float(0.5)])),
				(2, (&[3], &[Float(-0.125), Int(2), Float(f64::NAN)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Absent, &[])],
			types: &[&[I64, F32], &[I64, F16], &[I64, BF16], &[I32, F32], &[I32, F16], &[I32, BF16]],
			tensors: &[
				(0, (&[3], &[Int(3), Int(49), Int(8)])),
				(1, (&[3], &[Int(19), Float(0.5), Float(0.5)])),
				(2, (&[3], &[Int(1162261467), Int(7), Int(2)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I32, U32],
		&[I32, U64],
		&[I32, BF16],
		&[I64, U32],
		&[I64, U64],
		&[I64, BF16],
		&[F16, U32],
		&[F16, U64],
		&[F16, BF16],
		&[BF16, I32],
		&[BF16, U32],
		&[BF16, I64],
		&[BF16, U64],
		&[BF16, F16],
		&[BF16, BF16],
		&[BF16, F32],
		&[F32, U32],
		&[F32, U64],
		&[F32, BF16],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i32_f16 = random(Cpu, &[I32, F16]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_i64_f16 = random(Cpu, &[I64, F16]));
	case!(cpu_random_i64_f32 = random(Cpu, &[I64, F32]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i32_f16 = random(Vulkan, &[I32, F16]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_i64_f16 = random(Vulkan, &[I64, F16]));
	case!(vulkan_random_i64_f32 = random(Vulkan, &[I64, F32]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
