// Generated from spec/onnx/mod.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the remainder of `a` divided by `b`, element by element.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `b` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `fmod` | bool | false | Whether it has the sign of `a`, and not that of `b`. |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn r#mod<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, options: ModOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&MOD,
			&[Some(a.into()), Some(b.into())],
			&[],
			&[Some(options.fmod.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`mod()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mod_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: ModOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&MOD, &[Some(a.into()), Some(b.into())], &[], &[Some(options.fmod.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the remainder of `a` divided by `b`, element by element. See [`mod()`].
	pub fn r#mod(&mut self, a: rt::Value, b: rt::Value, options: ModOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MOD,
				&[Some(a), Some(b)],
				&[],
				&[Some(options.fmod.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Mod` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ModOptions {
	/// Whether it has the sign of `a`, and not that of `b`.
	pub fmod: bool,
}
impl Default for ModOptions {
	fn default() -> Self {
		Self { fmod: false }
	}
}
/// The definition of `onnx.Mod`, for graphs and registries.
pub static MOD: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T any\ninput b: T any\noutput output: T broadcast(a, b)\nattribute fmod: bool (false)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"if is_float(T) {\n    // a - trunc(a / b) * b would lose digits, so the significands are divided as integers, 39 bits at a time.\n    let exponent = |x| max(to_bits(x) >> 23, 1);\n    let significand = |x| (to_bits(x) - ((exponent(x) - 1) << 23)) as i64;\n    let (x, y) = (abs(a as f32), abs(b as f32));\n    let step = |rest, done| (rest << clamp((exponent(x) - exponent(y) - 39 * done) as i64, 0, 39)) % significand(y);\n    let rest = step(step(step(step(step(step(step(significand(x), 0), 1), 2), 3), 4), 5), 6);\n    let magnitude = rest as f32 / 8388608 * from_bits(exponent(y) << 23);\n    output = if x < y { a } else if is_finite(x) && y > 0 { (sign(a as f32) * magnitude) as T } else { T::NAN };\n} else {\n    let rest = a % b;\n    output = if !fmod && rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest };\n}",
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
	}
	mod attributes {
		pub const fmod: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: fmod must be set for floats
	v.check(rt::rule(3), Known::typed(Or, &[v.attribute(attributes::fmod), Known::typed(Not, &[v.type_is(types::T, &[F32, F16, BF16])], Bool)], Bool));
	/// Rule 4: output must have the shape of a and b, broadcast together
	v.broadcast(rt::rule(4), tensors::output);
}
/// From mod.yaml, line 19: `output = if x < y { a } else if is_finite(x) && y > 0 { (sign(a as f32) * magnitude) as T } else { T::NAN };`
struct ProductKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ProductKernel_<Wide_> {
	type Args = (f32, f32, f32, i32, i32, i32, i32, i32, i32, i32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, x, y, product, product_2, product_3, product_4, product_5, product_6, product_7, neg): Self::Args,) -> f32 {
		let to_bits = rt::float::to_bits(x);
		let max = rt::Lane::max(rt::Integer::shr(to_bits, <i32 as rt::Lane>::from_i64(23)), <i32 as rt::Lane>::from_i64(1));
		let to_bits_2 = rt::float::to_bits(y);
		let max_2 = rt::Lane::max(rt::Integer::shr(to_bits_2, <i32 as rt::Lane>::from_i64(23)), <i32 as rt::Lane>::from_i64(1));
		let difference = rt::Number::sub(max, max_2);
		let difference_2 = rt::Lane::cast::<
			Wide_,
		>(rt::Number::sub(to_bits_2, rt::Integer::shl(rt::Number::sub(max_2, <i32 as rt::Lane>::from_i64(1)), <i32 as rt::Lane>::from_i64(23))),);
		let rest = rt::Integer::rem(
			rt::Integer::shl(
				rt::Integer::rem(
					rt::Integer::shl(
						rt::Integer::rem(
							rt::Integer::shl(
								rt::Integer::rem(
									rt::Integer::shl(
										rt::Integer::rem(
											rt::Integer::shl(
												rt::Integer::rem(
													rt::Integer::shl(
														rt::Integer::rem(
															rt::Integer::shl(
																rt::Lane::cast::<
																	Wide_,
																>(
																	rt::Number::sub(
																		to_bits,
																		rt::Integer::shl(
																			rt::Number::sub(max, <i32 as rt::Lane>::from_i64(1)),
																			<i32 as rt::Lane>::from_i64(23),
																		),
																	),
																),
																rt::Lane::min(
																	rt::Lane::max(
																		rt::Lane::cast::<
																			Wide_,
																		>(rt::Number::sub(difference, product)),
																		<Wide_ as rt::Lane>::from_i64(0),
																	),
																	<Wide_ as rt::Lane>::from_i64(39),
																),
															),
															difference_2,
														),
														rt::Lane::min(
															rt::Lane::max(
																rt::Lane::cast::<
																	Wide_,
																>(rt::Number::sub(difference, product_2)),
																<Wide_ as rt::Lane>::from_i64(0),
															),
															<Wide_ as rt::Lane>::from_i64(39),
														),
													),
													difference_2,
												),
												rt::Lane::min(
													rt::Lane::max(
														rt::Lane::cast::<
															Wide_,
														>(rt::Number::sub(difference, product_3)),
														<Wide_ as rt::Lane>::from_i64(0),
													),
													<Wide_ as rt::Lane>::from_i64(39),
												),
											),
											difference_2,
										),
										rt::Lane::min(
											rt::Lane::max(
												rt::Lane::cast::<
													Wide_,
												>(rt::Number::sub(difference, product_4)),
												<Wide_ as rt::Lane>::from_i64(0),
											),
											<Wide_ as rt::Lane>::from_i64(39),
										),
									),
									difference_2,
								),
								rt::Lane::min(
									rt::Lane::max(
										rt::Lane::cast::<
											Wide_,
										>(rt::Number::sub(difference, product_5)),
										<Wide_ as rt::Lane>::from_i64(0),
									),
									<Wide_ as rt::Lane>::from_i64(39),
								),
							),
							difference_2,
						),
						rt::Lane::min(
							rt::Lane::max(
								rt::Lane::cast::<
									Wide_,
								>(rt::Number::sub(difference, product_6)),
								<Wide_ as rt::Lane>::from_i64(0),
							),
							<Wide_ as rt::Lane>::from_i64(39),
						),
					),
					difference_2,
				),
				rt::Lane::min(
					rt::Lane::max(rt::Lane::cast::<Wide_>(rt::Number::sub(difference, product_7)), <Wide_ as rt::Lane>::from_i64(0)),
					<Wide_ as rt::Lane>::from_i64(39),
				),
			),
			difference_2,
		);
		let magnitude = rt::Number::mul(
			rt::Number::div(rt::Lane::cast::<f32>(rest), <f32 as rt::Lane>::from_i64(8388608)),
			rt::float::from_bits(rt::Integer::shl(max_2, <i32 as rt::Lane>::from_i64(23))),
		);
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				rt::Lane::select(
					rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), a),
					<f32 as rt::Lane>::from_i64(1),
					rt::Lane::select(rt::Lane::lt(a, <f32 as rt::Lane>::from_i64(0)), neg, rt::Number::mul(a, <f32 as rt::Lane>::from_i64(0))),
				),
				magnitude,
			),
		)
	}
}
/// From mod.yaml, line 19: `output = if x < y { a } else if is_finite(x) && y > 0 { (sign(a as f32) * magnitude) as T } else { T::NAN };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, x, y, highest, product, operand): Self::Args) -> f32 {
		rt::Lane::select(
			rt::Lane::lt(x, y),
			a,
			rt::Lane::select(rt::Bits::and(rt::Lane::le(rt::Number::abs(x), highest), rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), y)), product, operand),
		)
	}
}
/// From mod.yaml, line 22: `output = if !fmod && rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest };`
struct Output2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Output2Kernel_<T> {
	type Args = (T, T, bool);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b, condition): Self::Args) -> T {
		let rest = rt::Integer::rem(a, b);
		rt::Lane::select(
			rt::Bits::and(
				rt::Bits::and(condition, rt::Lane::ne(rest, <T as rt::Lane>::from_i64(0))),
				rt::Lane::ne(rt::Lane::lt(rest, <T as rt::Lane>::from_i64(0)), rt::Lane::lt(b, <T as rt::Lane>::from_i64(0))),
			),
			rt::Number::add(rest, b),
			rest,
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 104,
		args: &[3, 4, 7, 23, 36, 44, 52, 60, 68, 76, 100],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_<i32>, 2040>(&[I32]), rt::Instance::of::<ProductKernel_<i64>, 2040>(&[I64])]),
	},
	rt::Microkernel {
		name: "output",
		root: 107,
		args: &[2, 4, 7, 91, 104, 105],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 40>(&[])]),
	},
	rt::Microkernel {
		name: "output_2",
		root: 120,
		args: &[2, 5, 111],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Output2Kernel_<i8>, 4>(&[I8]),
				rt::Instance::of::<Output2Kernel_<u8>, 4>(&[U8]),
				rt::Instance::of::<Output2Kernel_<i32>, 4>(&[I32]),
				rt::Instance::of::<Output2Kernel_<i64>, 4>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Mod",
	since: 10,
	summary: "Takes the remainder of `a` divided by `b`, element by element.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("fmod", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("b", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(Where(121), "fmod must be set for floats"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of a and b, broadcast together"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[2], Fixed(F32)),
		Abs.of(&[3], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[5], Fixed(F32)),
		Abs.of(&[6], Fixed(F32)),
		ToBits.of(&[4], Fixed(I32)),
		Node(Literal(Int(23)), Fixed(I32)),
		Shr.of(&[8, 9], Fixed(I32)),
		Node(Literal(Int(1)), Fixed(I32)),
		Max.of(&[10, 11], Fixed(I32)),
		Sub.of(&[12, 11], Fixed(I32)),
		Shl.of(&[13, 9], Fixed(I32)),
		Sub.of(&[8, 14], Fixed(I32)),
		Cast.of(&[15], Fixed(I64)),
		ToBits.of(&[7], Fixed(I32)),
		Shr.of(&[17, 9], Fixed(I32)),
		Max.of(&[18, 11], Fixed(I32)),
		Sub.of(&[12, 19], Fixed(I32)),
		Node(Literal(Int(39)), Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Mul.of(&[21, 22], Fixed(I32)),
		Sub.of(&[20, 23], Fixed(I32)),
		Cast.of(&[24], Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Max.of(&[25, 26], Fixed(I64)),
		Node(Literal(Int(39)), Fixed(I64)),
		Min.of(&[27, 28], Fixed(I64)),
		Shl.of(&[16, 29], Fixed(I64)),
		Sub.of(&[19, 11], Fixed(I32)),
		Shl.of(&[31, 9], Fixed(I32)),
		Sub.of(&[17, 32], Fixed(I32)),
		Cast.of(&[33], Fixed(I64)),
		Rem.of(&[30, 34], Fixed(I64)),
		Mul.of(&[21, 11], Fixed(I32)),
		Sub.of(&[20, 36], Fixed(I32)),
		Cast.of(&[37], Fixed(I64)),
		Max.of(&[38, 26], Fixed(I64)),
		Min.of(&[39, 28], Fixed(I64)),
		Shl.of(&[35, 40], Fixed(I64)),
		Rem.of(&[41, 34], Fixed(I64)),
		Node(Literal(Int(2)), Fixed(I32)),
		Mul.of(&[21, 43], Fixed(I32)),
		Sub.of(&[20, 44], Fixed(I32)),
		Cast.of(&[45], Fixed(I64)),
		Max.of(&[46, 26], Fixed(I64)),
		Min.of(&[47, 28], Fixed(I64)),
		Shl.of(&[42, 48], Fixed(I64)),
		Rem.of(&[49, 34], Fixed(I64)),
		Node(Literal(Int(3)), Fixed(I32)),
		Mul.of(&[21, 51], Fixed(I32)),
		Sub.of(&[20, 52], Fixed(I32)),
		Cast.of(&[53], Fixed(I64)),
		Max.of(&[54, 26], Fixed(I64)),
		Min.of(&[55, 28], Fixed(I64)),
		Shl.of(&[50, 56], Fixed(I64)),
		Rem.of(&[57, 34], Fixed(I64)),
		Node(Literal(Int(4)), Fixed(I32)),
		Mul.of(&[21, 59], Fixed(I32)),
		Sub.of(&[20, 60], Fixed(I32)),
		Cast.of(&[61], Fixed(I64)),
		Max.of(&[62, 26], Fixed(I64)),
		Min.of(&[63, 28], Fixed(I64)),
		Shl.of(&[58, 64], Fixed(I64)),
		Rem.of(&[65, 34], Fixed(I64)),
		Node(Literal(Int(5)), Fixed(I32)),
		Mul.of(&[21, 67], Fixed(I32)),
		Sub.of(&[20, 68], Fixed(I32)),
		Cast.of(&[69], Fixed(I64)),
		Max.of(&[70, 26], Fixed(I64)),
		Min.of(&[71, 28], Fixed(I64)),
		Shl.of(&[66, 72], Fixed(I64)),
		Rem.of(&[73, 34], Fixed(I64)),
		Node(Literal(Int(6)), Fixed(I32)),
		Mul.of(&[21, 75], Fixed(I32)),
		Sub.of(&[20, 76], Fixed(I32)),
		Cast.of(&[77], Fixed(I64)),
		Max.of(&[78, 26], Fixed(I64)),
		Min.of(&[79, 28], Fixed(I64)),
		Shl.of(&[74, 80], Fixed(I64)),
		Rem.of(&[81, 34], Fixed(I64)),
		Cast.of(&[82], Fixed(F32)),
		Node(Literal(Int(8388608)), Fixed(F32)),
		Div.of(&[83, 84], Fixed(F32)),
		Shl.of(&[19, 9], Fixed(I32)),
		FromBits.of(&[86], Fixed(F32)),
		Mul.of(&[85, 87], Fixed(F32)),
		Lt.of(&[4, 7], Fixed(Bool)),
		Abs.of(&[4], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[90, 91], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[93, 7], Fixed(Bool)),
		And.of(&[92, 94], Fixed(Bool)),
		Lt.of(&[93, 3], Fixed(Bool)),
		Lt.of(&[3, 93], Fixed(Bool)),
		Mul.of(&[3, 93], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Neg.of(&[99], Fixed(F32)),
		Select.of(&[97, 100, 98], Fixed(F32)),
		Select.of(&[96, 99, 101], Fixed(F32)),
		Mul.of(&[102, 88], Fixed(F32)),
		Cast.of(&[103], Var(0)),
		Node(Literal(Float(f64::NAN)), Var(0)),
		Select.of(&[95, 104, 105], Var(0)),
		Select.of(&[89, 2, 106], Var(0)),
		Not.of(&[0], Fixed(Bool)),
		Rem.of(&[2, 5], Var(0)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Not.of(&[110], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Ne.of(&[109, 112], Fixed(Bool)),
		And.of(&[111, 113], Fixed(Bool)),
		Lt.of(&[109, 112], Fixed(Bool)),
		Lt.of(&[5, 112], Fixed(Bool)),
		Ne.of(&[115, 116], Fixed(Bool)),
		And.of(&[114, 117], Fixed(Bool)),
		Add.of(&[109, 5], Var(0)),
		Select.of(&[118, 119, 109], Var(0)),
		Or.of(&[110, 108], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(0),
			..Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 107, None))
		},
		Statement {
			when: Some(108),
			..Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 120, None))
		},
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MOD as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[I64], &[I32], &[I8]],
			tensors: &[(0, (&[3], &[Int(7), Int(-7), Int(7)])), (1, (&[3], &[Int(3), Int(3), Int(-3)])), (2, (&[3], &[Int(1), Int(2), Int(-2)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32]],
			tensors: &[
				(0, (&[4], &[Int(-7), Float(1e30), Int(1), Int(1)])),
				(1, (&[4], &[Int(3), Int(7), Float(f64::INFINITY), Int(0)])),
				(2, (&[4], &[Int(-1), Int(1), Int(1), Float(f64::NAN)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
