// Generated from spec/onnx/upsample.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Enlarges along any axes, by the nearest element or by linear interpolation. `Resize` replaced it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..In]` |  |
/// | `scales` | constant input | f32 | `[rank(x)]` |  |
/// | `y` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | nearest or linear | nearest |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, f16, bf16 or f32 |
pub fn upsample<'a>(x: impl Into<rt::TensorView<'a>>, scales: impl Into<rt::TensorView<'a>>, options: UpsampleOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&UPSAMPLE,
			&[Some(x.into()), Some(scales.into())],
			&[],
			&[Some(options.mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`upsample()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn upsample_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scales: impl Into<rt::TensorView<'a>>,
	options: UpsampleOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&UPSAMPLE, &[Some(x.into()), Some(scales.into())], &[], &[Some(options.mode.into())], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Enlarges along any axes, by the nearest element or by linear interpolation. `Resize` replaced it. See [`upsample()`].
	pub fn upsample(&mut self, x: rt::Value, scales: rt::Value, options: UpsampleOptions) -> rt::Result<rt::Value> {
		rt::add(
				&UPSAMPLE,
				&[Some(x), Some(scales)],
				&[],
				&[Some(options.mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The attribute `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UpsampleMode {
	/// `nearest`
	Nearest = 0,
	/// `linear`
	Linear = 1,
}
impl From<UpsampleMode> for ::oploom::__private::AttributeValue {
	fn from(value: UpsampleMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.Upsample` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct UpsampleOptions {
	/// The attribute `mode`.
	pub mode: UpsampleMode,
}
impl Default for UpsampleOptions {
	fn default() -> Self {
		Self { mode: UpsampleMode::Nearest }
	}
}
/// The definition of `onnx.Upsample`, for graphs and registries.
pub static UPSAMPLE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..In]\nconstant input scales: f32 [rank(x)]\noutput y: T [..Out]\nattribute mode: nearest or linear (nearest)\ntype T: f32, f16, bf16, u8, i8 or i32",
		"if mode == nearest {\n    y[o] = x[old_nearest(o, In, scales)];\n} else {\n    let value = old_linear(|at| x[at] as f32, o, In, scales);\n    y[o] = if is_float(T) { value as T } else { round_even(value) as T };\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scales: usize = 1;
		pub const y: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::scales);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: x, scales and y must be \[..In\], \[rank(x)\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of scales must be rank(x)
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(146), v.measure(Measure::Rank, Some(tensors::x))], Bool));
	/// Rule 6: `all(scales >= 1)` must hold
	v.check(rt::rule(6), v.of_lists(149));
	/// Rule 7: the shape of y must follow from scales and x
	v.derive_run(rt::rule(7));
}
/// From _shared.yaml, line 97: `let mix = |a, b, part| a * (1 - part) + b * part;`
struct SumKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for SumKernel_<T> {
	type Args = (T, T, f32, T, T, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, x_2, operand, x_3, x_4, operand_2): Self::Args,) -> f32 {
		let difference = rt::Number::sub(<f32 as rt::Lane>::from_i64(1), operand);
		rt::Number::add(
			rt::Number::mul(
				rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(x), difference), rt::Number::mul(rt::Lane::cast::<f32>(x_2), operand)),
				rt::Number::sub(<f32 as rt::Lane>::from_i64(1), operand_2),
			),
			rt::Number::mul(
				rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(x_3), difference), rt::Number::mul(rt::Lane::cast::<f32>(x_4), operand)),
				operand_2,
			),
		)
	}
}
/// From upsample.yaml, line 19: `y[o] = if is_float(T) { value as T } else { round_even(value) as T };`
struct RoundEvenKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for RoundEvenKernel_<T> {
	type Args = (f32,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((value,): Self::Args) -> T {
		rt::Lane::cast::<T>(rt::float::round_even(value))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "sum",
		root: 119,
		args: &[72, 80, 89, 101, 109, 115],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<SumKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<SumKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<SumKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<SumKernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "round_even",
		root: 143,
		args: &[139],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<RoundEvenKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<RoundEvenKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<RoundEvenKernel_<i32>, 0>(&[I32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Upsample",
	since: 7,
	summary: "Enlarges along any axes, by the nearest element or by linear interpolation. `Resize` replaced it.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("nearest", 0), ("linear", 1)]), 0)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("scales", Input, Fixed(F32), Shape::List(Some(145)))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, U8, I8, I32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "scales must be f32"),
		Rule(AllowedType(0), "x and y must be f32, f16, bf16, u8, i8 or i32"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x, scales and y must be [..In], [rank(x)], [..Out]"),
		Rule(Where(147), "the length of scales must be rank(x)"),
		Rule(Where(149), "`all(scales >= 1)` must hold"),
		Rule(DeriveRun(1, 11), "the shape of y must follow from scales and x"),
	],
	indices: &[Index("o", Range::Run(1)), Index("k", Range::Each(122))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Contents(1), Fixed(F32)),
		Floor.of(&[1], Fixed(F32)),
		Eq.of(&[2, 1], Fixed(Bool)),
		Cast.of(&[1], Fixed(I64)),
		Cast.of(&[4], Exact),
		Mul.of(&[0, 5], Exact),
		Cast.of(&[0], Fixed(F32)),
		Mul.of(&[7, 1], Fixed(F32)),
		Cast.of(&[8], Fixed(I64)),
		Cast.of(&[9], Exact),
		Select.of(&[3, 6, 10], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[12, 13], Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(16)), Fixed(F32)),
		Mul.of(&[1, 16], Fixed(F32)),
		Floor.of(&[17], Fixed(F32)),
		Eq.of(&[18, 17], Fixed(Bool)),
		Node(Literal(Int(16)), Exact),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(1073741824)), Exact),
		Select.of(&[19, 20, 22], Exact),
		Select.of(&[3, 21, 23], Exact),
		Lt.of(&[20, 24], Fixed(Bool)),
		Lt.of(&[13, 0], Fixed(Bool)),
		And.of(&[25, 26], Fixed(Bool)),
		Cast.of(&[11], Fixed(F32)),
		Eq.of(&[28, 8], Fixed(Bool)),
		And.of(&[27, 29], Fixed(Bool)),
		Cast.of(&[24], Fixed(F32)),
		Mul.of(&[1, 31], Fixed(F32)),
		Cast.of(&[32], Fixed(I64)),
		Cast.of(&[33], Exact),
		Select.of(&[30, 11, 34], Exact),
		Max.of(&[35, 21], Exact),
		Select.of(&[30, 0, 24], Exact),
		Eq.of(&[36, 37], Fixed(Bool)),
		Not.of(&[38], Fixed(Bool)),
		Mul.of(&[15, 37], Exact),
		Lt.of(&[36, 37], Fixed(Bool)),
		Sub.of(&[36, 21], Exact),
		Select.of(&[41, 42, 13], Exact),
		Add.of(&[40, 43], Exact),
		DivFloor.of(&[44, 36], Exact),
		Sub.of(&[0, 21], Exact),
		Min.of(&[45, 46], Exact),
		Select.of(&[38, 15, 47], Exact),
		Node(Load(Access::new(0, &[48], 0), None), Var(0)),
		Not.of(&[14], Fixed(Bool)),
		Fold(Reduction::Max).of(&[39], Fixed(Bool)),
		Select.of(&[38, 13, 21], Exact),
		Fold(Reduction::Sum).of(&[52], Exact),
		Node(Literal(Int(2)), Exact),
		Le.of(&[53, 54], Fixed(Bool)),
		And.of(&[51, 55], Fixed(Bool)),
		Length.of(&[0], Exact),
		Axes.of(&[57], Exact),
		Neg.of(&[21], Exact),
		Select.of(&[38, 59, 58], Exact),
		Fold(Reduction::Max).of(&[60], Exact),
		Eq.of(&[58, 61], Fixed(Bool)),
		Not.of(&[62], Fixed(Bool)),
		And.of(&[39, 63], Fixed(Bool)),
		DivFloor.of(&[40, 36], Exact),
		Cast.of(&[38], Fixed(I64)),
		Cast.of(&[66], Exact),
		Add.of(&[65, 67], Exact),
		Max.of(&[68, 13], Exact),
		Min.of(&[69, 46], Exact),
		Select.of(&[38, 15, 70], Exact),
		Node(Load(Access::new(0, &[71], 0), None), Var(0)),
		Cast.of(&[72], Fixed(F32)),
		Cast.of(&[62], Fixed(I64)),
		Cast.of(&[74], Exact),
		Add.of(&[65, 75], Exact),
		Max.of(&[76, 13], Exact),
		Min.of(&[77, 46], Exact),
		Select.of(&[38, 15, 78], Exact),
		Node(Load(Access::new(0, &[79], 0), None), Var(0)),
		Cast.of(&[80], Fixed(F32)),
		RemFloor.of(&[40, 36], Exact),
		Cast.of(&[82], Fixed(F32)),
		Cast.of(&[36], Fixed(F32)),
		Div.of(&[83, 84], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Neg.of(&[86], Fixed(F32)),
		Select.of(&[62, 85, 87], Fixed(F32)),
		Fold(Reduction::Sum).of(&[88], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[90, 89], Fixed(F32)),
		Mul.of(&[73, 91], Fixed(F32)),
		Mul.of(&[81, 89], Fixed(F32)),
		Add.of(&[92, 93], Fixed(F32)),
		Cast.of(&[64], Fixed(I64)),
		Cast.of(&[95], Exact),
		Add.of(&[65, 96], Exact),
		Max.of(&[97, 13], Exact),
		Min.of(&[98, 46], Exact),
		Select.of(&[38, 15, 99], Exact),
		Node(Load(Access::new(0, &[100], 0), None), Var(0)),
		Cast.of(&[101], Fixed(F32)),
		Cast.of(&[39], Fixed(I64)),
		Cast.of(&[103], Exact),
		Add.of(&[65, 104], Exact),
		Max.of(&[105, 13], Exact),
		Min.of(&[106, 46], Exact),
		Select.of(&[38, 15, 107], Exact),
		Node(Load(Access::new(0, &[108], 0), None), Var(0)),
		Cast.of(&[109], Fixed(F32)),
		Mul.of(&[102, 91], Fixed(F32)),
		Mul.of(&[110, 89], Fixed(F32)),
		Add.of(&[111, 112], Fixed(F32)),
		Select.of(&[64, 85, 87], Fixed(F32)),
		Fold(Reduction::Sum).of(&[114], Fixed(F32)),
		Sub.of(&[90, 115], Fixed(F32)),
		Mul.of(&[94, 116], Fixed(F32)),
		Mul.of(&[113, 115], Fixed(F32)),
		Add.of(&[117, 118], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Mul.of(&[54, 52], Exact),
		Max.of(&[121, 21], Exact),
		Add.of(&[120, 21], Exact),
		Sub.of(&[123, 52], Exact),
		Cast.of(&[124], Fixed(F32)),
		Sub.of(&[125, 85], Fixed(F32)),
		Abs.of(&[126], Fixed(F32)),
		Eq.of(&[52, 13], Fixed(Bool)),
		Add.of(&[65, 124], Exact),
		Select.of(&[128, 15, 129], Exact),
		Select.of(&[128, 86, 127], Fixed(F32)),
		Sub.of(&[90, 131], Fixed(F32)),
		Fold(Reduction::Product).of(&[132], Fixed(F32)),
		Min.of(&[130, 46], Exact),
		Node(Load(Access::new(0, &[134], 0), None), Var(0)),
		Cast.of(&[135], Fixed(F32)),
		Mul.of(&[133, 136], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1], 137), Fixed(F32)),
		Select.of(&[56, 119, 138], Fixed(F32)),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Cast.of(&[139], Var(0)),
		RoundEven.of(&[139], Fixed(F32)),
		Cast.of(&[142], Var(0)),
		Select.of(&[140, 141, 143], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[1], Exact),
		Eq.of(&[146, 145], Fixed(Bool)),
		Le.of(&[90, 1], Fixed(Bool)),
		Fold(Reduction::Min).of(&[148], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(14),
			..Statement::new(&[0], Action::Store(Access::new(2, &[15], 0), 49, None))
		},
		Statement {
			when: Some(50),
			..Statement::new(&[0], Action::Store(Access::new(2, &[15], 0), 144, None))
		},
	],
	lines: &[
		(49, "upsample.yaml:16"),
		(72, "upsample.yaml:18"),
		(80, "upsample.yaml:18"),
		(101, "upsample.yaml:18"),
		(109, "upsample.yaml:18"),
		(135, "upsample.yaml:18"),
		(138, "_shared.yaml:84"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, UPSAMPLE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[U8], &[I8], &[I32]],
			tensors: &[(0, (&[1, 2], &[Int(0), Int(100)])), (1, (&[2], &[Int(1), Int(2)])), (2, (&[1, 4], &[Int(0), Int(50), Int(100), Int(100)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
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
