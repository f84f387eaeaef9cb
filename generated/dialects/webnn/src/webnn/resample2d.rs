// Generated from spec/webnn/resample2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Resizes along two axes, by the nearest element or by linear interpolation.
///
/// Samples are at the centres of elements. One that is half-way between two takes the earlier as its nearest.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In(4)]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | nearest_neighbor or linear | nearest_neighbor |  |
/// | `scales` | list of f32 | [1.0, 1.0] |  |
/// | `sizes` | list of u32 | none | In place of `scales`. |
/// | `axes` | list of u32 | [2, 3] |  |
///
/// | T |
/// | --- |
/// | i8, u8, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, u8 or i8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In(4)\], \[..Out\]
/// 4. the length of scales must be 2
/// 5. the length of sizes must be 2
/// 6. the length of axes must be 2
/// 7. `all(scales > 0)` must hold
/// 8. axes must hold different axes of input
/// 9. the shape of output must follow from axes, input, scales and sizes
/// 10. every operand must have from 1 to 2^31 - 1 elements
pub fn resample2d<'a>(input: impl Into<rt::TensorView<'a>>, options: Resample2dOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&RESAMPLE2D,
			&[Some(input.into())],
			&[],
			&[Some(options.mode.into()), Some(options.scales.into()), options.sizes.map(Into::into), Some(options.axes.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`resample2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn resample2d_into<'a>(input: impl Into<rt::TensorView<'a>>, options: Resample2dOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&RESAMPLE2D,
		&[Some(input.into())],
		&[],
		&[Some(options.mode.into()), Some(options.scales.into()), options.sizes.map(Into::into), Some(options.axes.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Resizes along two axes, by the nearest element or by linear interpolation. See [`resample2d()`].
	pub fn resample2d(&mut self, input: rt::Value, options: Resample2dOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RESAMPLE2D,
				&[Some(input)],
				&[],
				&[Some(options.mode.into()), Some(options.scales.into()), options.sizes.map(Into::into), Some(options.axes.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Resample2dMode {
	/// `nearest_neighbor`
	NearestNeighbor = 0,
	/// `linear`
	Linear = 1,
}
impl From<Resample2dMode> for ::oploom::__private::AttributeValue {
	fn from(value: Resample2dMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `webnn.resample2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Resample2dOptions {
	/// The attribute `mode`.
	pub mode: Resample2dMode,
	/// The attribute `scales`.
	pub scales: [f32; 2],
	/// In place of `scales`.
	pub sizes: Option<[u32; 2]>,
	/// The attribute `axes`.
	pub axes: [u32; 2],
}
impl Default for Resample2dOptions {
	fn default() -> Self {
		Self { mode: Resample2dMode::NearestNeighbor, scales: [1.0 as f32, 1.0 as f32], sizes: None, axes: [2, 3] }
	}
}
/// The definition of `webnn.resample2d`, for graphs and registries.
pub static RESAMPLE2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In(4)]\noutput output: T [..Out]\nattribute mode: nearest_neighbor or linear (nearest_neighbor)\nattribute scales: list of f32 ([1.0, 1.0])\nattribute sizes: list of u32 (none)\nattribute axes: list of u32 ([2, 3])\ntype T: f32, f16, u8 or i8",
		"// Where a sample is, in steps of 1 / unit.\nlet unit = 2 * Out;\nlet at = clamp((2 * o + 1) * In - Out, 0, (In - 1) * unit);\nlet moved = |to| if In == Out { o } else { to };\nif mode == linear {\n    let corner = |is_next| input[moved(if is_next { (at + unit - 1) / unit } else { at / unit })] as f32;\n    let part = |axis| (at % unit)[axis] as f32 / unit[axis] as f32;\n    let mix = |a, b, part| a * (1 - part) + b * part;\n    let top = mix(corner(is_y && is_x), corner(is_x), part(axes[1]));\n    let value = mix(top, mix(corner(is_y), corner(is_y || is_x), part(axes[1])), part(axes[0]));\n    output[o] = if is_float(T) { value as T } else { round_even(value) as T };\n} else {\n    output[o] = input[moved((at + Out - 1) / unit)];\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const mode: usize = 0;
		pub const scales: usize = 1;
		pub const sizes: usize = 2;
		pub const axes: usize = 3;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Out: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In(4)\], \[..Out\]
	v.run_length(runs::In, Known::int(4));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of scales must be 2
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(128), Known::int(2)], Bool));
	/// Rule 5: the length of sizes must be 2
	v.check(rt::rule(5), Known::typed(Or, &[v.form_is(attributes::sizes, Absent), Known::typed(Eq, &[v.of_lists(130), Known::int(2)], Bool)], Bool));
	/// Rule 6: the length of axes must be 2
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(133), Known::int(2)], Bool));
	/// Rule 7: `all(scales > 0)` must hold
	v.check(rt::rule(7), v.of_lists(137));
	/// Rule 8: axes must hold different axes of input
	v.check(rt::rule(8), Known::typed(And, &[v.of_lists(139), v.of_lists(142)], Bool));
	/// Rule 9: the shape of output must follow from axes, input, scales and sizes
	v.derive_run(rt::rule(9));
	/// Rule 10: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(10),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
				],
				Bool,
			),
		);
	});
}
/// From resample2d.yaml, line 41: `let mix = |a, b, part| a * (1 - part) + b * part;`
struct ValueKernel_<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Number, Wide_: rt::Integer> rt::Body for ValueKernel_<T, Wide_> {
	type Args = (T, T, Wide_, f32, T, T, Wide_, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, input_2, operand, operand_2, input_3, input_4, operand_3, operand_4): Self::Args,) -> f32 {
		let quotient = rt::Number::div(rt::Lane::cast::<f32>(operand), operand_2);
		let difference = rt::Number::sub(<f32 as rt::Lane>::from_i64(1), quotient);
		let top = rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(input), difference), rt::Number::mul(rt::Lane::cast::<f32>(input_2), quotient));
		let quotient_2 = rt::Number::div(rt::Lane::cast::<f32>(operand_3), operand_4);
		rt::Number::add(
			rt::Number::mul(top, rt::Number::sub(<f32 as rt::Lane>::from_i64(1), quotient_2)),
			rt::Number::mul(
				rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(input_3), difference), rt::Number::mul(rt::Lane::cast::<f32>(input_4), quotient)),
				quotient_2,
			),
		)
	}
}
/// From resample2d.yaml, line 44: `output[o] = if is_float(T) { value as T } else { round_even(value) as T };`
struct Value2Kernel_;
impl rt::Body for Value2Kernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((value,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(value)
	}
}
/// From resample2d.yaml, line 44: `output[o] = if is_float(T) { value as T } else { round_even(value) as T };`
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
		name: "value",
		root: 115,
		args: &[78, 82, 85, 88, 97, 102, 107, 110],
		generics: &[Var(0), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ValueKernel_<i8, i32>, 136>(&[I8, I32]),
				rt::Instance::of::<ValueKernel_<i8, i64>, 136>(&[I8, I64]),
				rt::Instance::of::<ValueKernel_<u8, i32>, 136>(&[U8, I32]),
				rt::Instance::of::<ValueKernel_<u8, i64>, 136>(&[U8, I64]),
				rt::Instance::of::<ValueKernel_<f32, i32>, 136>(&[F32, I32]),
				rt::Instance::of::<ValueKernel_<f32, i64>, 136>(&[F32, I64]),
			],
		),
	},
	rt::Microkernel { name: "value_2", root: 117, args: &[115], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Value2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "round_even",
		root: 119,
		args: &[115],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<RoundEvenKernel_<i8>, 0>(&[I8]), rt::Instance::of::<RoundEvenKernel_<u8>, 0>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.resample2d",
	summary: "Resizes along two axes, by the nearest element or by linear interpolation.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("nearest_neighbor", 0), ("linear", 1)]), 0)
		},
		Attribute {
			default: Some(&[Float(1.0), Float(1.0)]),
			length: Some(57),
			..Attribute::new("scales", AttributeType::List(F32), 1)
		},
		Attribute {
			length: Some(57),
			other_form: Some(Absent),
			..Attribute::new("sizes", AttributeType::List(U32), 2)
		},
		Attribute {
			default: Some(&[Int(2), Int(3)]),
			length: Some(57),
			..Attribute::new("axes", AttributeType::List(U32), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(0))])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, U8, I8] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, u8 or i8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..In(4)], [..Out]"),
		Rule(Where(129), "the length of scales must be 2"),
		Rule(Where(132), "the length of sizes must be 2"),
		Rule(Where(134), "the length of axes must be 2"),
		Rule(Where(137), "`all(scales > 0)` must hold"),
		Rule(Where(143), "axes must hold different axes of input"),
		Rule(DeriveRun(1, 55), "the shape of output must follow from axes, input, scales and sizes"),
		Rule(Where(148), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Literal(Int(4)), Exact),
		Axes.of(&[0], Exact),
		Node(Expr::Attribute(3), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[2, 3], Exact),
		Eq.of(&[1, 4], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Pick.of(&[2, 6], Exact),
		Eq.of(&[1, 7], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Not.of(&[9], Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Node(Expr::Run(0), Exact),
		Pick.of(&[12, 2], Exact),
		Node(Expr::Attribute(1), Fixed(F32)),
		Cast.of(&[13], Fixed(F32)),
		Mul.of(&[15, 14], Fixed(F32)),
		Node(Literal(Int(4096)), Fixed(F32)),
		Mul.of(&[14, 17], Fixed(F32)),
		Floor.of(&[18], Fixed(F32)),
		Ne.of(&[19, 18], Fixed(Bool)),
		Node(Literal(Int(16777216)), Exact),
		Le.of(&[13, 21], Fixed(Bool)),
		And.of(&[20, 22], Fixed(Bool)),
		Node(Literal(Float(16777216.0)), Fixed(F32)),
		Lt.of(&[16, 24], Fixed(Bool)),
		And.of(&[23, 25], Fixed(Bool)),
		Cast.of(&[16], Fixed(I64)),
		Floor.of(&[14], Fixed(F32)),
		Sub.of(&[14, 28], Fixed(F32)),
		Node(Literal(Float(2147483648.0)), Fixed(F32)),
		Mul.of(&[29, 30], Fixed(F32)),
		Floor.of(&[31], Fixed(F32)),
		Sub.of(&[31, 32], Fixed(F32)),
		Mul.of(&[33, 30], Fixed(F32)),
		Cast.of(&[14], Fixed(I64)),
		Cast.of(&[35], Exact),
		Mul.of(&[13, 36], Exact),
		Cast.of(&[31], Fixed(I64)),
		Cast.of(&[38], Exact),
		Mul.of(&[13, 39], Exact),
		Cast.of(&[34], Fixed(I64)),
		Cast.of(&[41], Exact),
		Mul.of(&[13, 42], Exact),
		Node(Literal(Int(2147483648)), Exact),
		DivFloor.of(&[43, 44], Exact),
		Add.of(&[40, 45], Exact),
		DivFloor.of(&[46, 44], Exact),
		Add.of(&[37, 47], Exact),
		Cast.of(&[27], Exact),
		Select.of(&[26, 49, 48], Exact),
		Select.of(&[10, 11, 50], Exact),
		Pick.of(&[51, 3], Exact),
		Pick.of(&[51, 6], Exact),
		Select.of(&[8, 53, 12], Exact),
		Select.of(&[5, 52, 54], Exact),
		Node(Expr::Run(1), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[57, 56], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[57, 59], Exact),
		Add.of(&[60, 6], Exact),
		Mul.of(&[61, 12], Exact),
		Sub.of(&[62, 56], Exact),
		Sub.of(&[12, 6], Exact),
		Mul.of(&[64, 58], Exact),
		Max.of(&[63, 3], Exact),
		Min.of(&[66, 65], Exact),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[68, 6], Fixed(Bool)),
		And.of(&[5, 8], Fixed(Bool)),
		Add.of(&[67, 58], Exact),
		Sub.of(&[71, 6], Exact),
		DivFloor.of(&[72, 58], Exact),
		DivFloor.of(&[67, 58], Exact),
		Select.of(&[70, 73, 74], Exact),
		Eq.of(&[12, 56], Fixed(Bool)),
		Select.of(&[76, 59, 75], Exact),
		Node(Load(Access::new(0, &[77], 0), None), Var(0)),
		Cast.of(&[78], Fixed(F32)),
		Select.of(&[8, 73, 74], Exact),
		Select.of(&[76, 59, 80], Exact),
		Node(Load(Access::new(0, &[81], 0), None), Var(0)),
		Cast.of(&[82], Fixed(F32)),
		RemFloor.of(&[67, 58], Exact),
		Pick.of(&[84, 7], Exact),
		Cast.of(&[85], Fixed(F32)),
		Pick.of(&[58, 7], Exact),
		Cast.of(&[87], Fixed(F32)),
		Div.of(&[86, 88], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[90, 89], Fixed(F32)),
		Mul.of(&[79, 91], Fixed(F32)),
		Mul.of(&[83, 89], Fixed(F32)),
		Add.of(&[92, 93], Fixed(F32)),
		Select.of(&[5, 73, 74], Exact),
		Select.of(&[76, 59, 95], Exact),
		Node(Load(Access::new(0, &[96], 0), None), Var(0)),
		Cast.of(&[97], Fixed(F32)),
		Or.of(&[5, 8], Fixed(Bool)),
		Select.of(&[99, 73, 74], Exact),
		Select.of(&[76, 59, 100], Exact),
		Node(Load(Access::new(0, &[101], 0), None), Var(0)),
		Cast.of(&[102], Fixed(F32)),
		Mul.of(&[98, 91], Fixed(F32)),
		Mul.of(&[103, 89], Fixed(F32)),
		Add.of(&[104, 105], Fixed(F32)),
		Pick.of(&[84, 4], Exact),
		Cast.of(&[107], Fixed(F32)),
		Pick.of(&[58, 4], Exact),
		Cast.of(&[109], Fixed(F32)),
		Div.of(&[108, 110], Fixed(F32)),
		Sub.of(&[90, 111], Fixed(F32)),
		Mul.of(&[94, 112], Fixed(F32)),
		Mul.of(&[106, 111], Fixed(F32)),
		Add.of(&[113, 114], Fixed(F32)),
		Node(TypeIs(0, &[F32, F16]), Fixed(Bool)),
		Cast.of(&[115], Var(0)),
		RoundEven.of(&[115], Fixed(F32)),
		Cast.of(&[118], Var(0)),
		Select.of(&[116, 117, 119], Var(0)),
		Not.of(&[69], Fixed(Bool)),
		Add.of(&[67, 56], Exact),
		Sub.of(&[122, 6], Exact),
		DivFloor.of(&[123, 58], Exact),
		Select.of(&[76, 59, 124], Exact),
		Node(Load(Access::new(0, &[125], 0), None), Var(0)),
		Node(Expr::Attribute(1), Exact),
		Length.of(&[127], Exact),
		Eq.of(&[128, 57], Fixed(Bool)),
		Length.of(&[11], Exact),
		Eq.of(&[130, 57], Fixed(Bool)),
		Or.of(&[9, 131], Fixed(Bool)),
		Length.of(&[2], Exact),
		Eq.of(&[133, 57], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[135, 14], Fixed(Bool)),
		Fold(Reduction::Min).of(&[136], Fixed(Bool)),
		Lt.of(&[2, 0], Fixed(Bool)),
		Fold(Reduction::Min).of(&[138], Fixed(Bool)),
		Count.of(&[2, 2], Exact),
		Eq.of(&[140, 6], Fixed(Bool)),
		Fold(Reduction::Min).of(&[141], Fixed(Bool)),
		And.of(&[139, 142], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[6, 144], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[144, 146], Fixed(Bool)),
		And.of(&[145, 147], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(69),
			..Statement::new(&[0], Action::Store(Access::new(1, &[59], 0), 120, None))
		},
		Statement {
			when: Some(121),
			..Statement::new(&[0], Action::Store(Access::new(1, &[59], 0), 126, None))
		},
	],
	lines: &[(78, "resample2d.yaml:39"), (82, "resample2d.yaml:39"), (97, "resample2d.yaml:39"), (102, "resample2d.yaml:39"), (126, "resample2d.yaml:46")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESAMPLE2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Float(1.0), Float(0.5)]), (Absent, &[]), (Plain, &[Int(2), Int(3)])],
			types: &[&[F32], &[F16], &[U8], &[I8]],
			tensors: &[(0, (&[1, 1, 1, 4], &[Int(10), Int(20), Int(30), Int(40)])), (1, (&[1, 1, 1, 2], &[Int(10), Int(30)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Float(1.0), Float(1.0)]), (Plain, &[Int(4), Int(1)]), (Plain, &[Int(1), Int(3)])],
			types: &[&[F32], &[F16], &[U8], &[I8]],
			tensors: &[(0, (&[1, 2, 1, 1], &[Int(0), Int(100)])), (1, (&[1, 4, 1, 1], &[Int(0), Int(25), Int(75), Int(100)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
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
