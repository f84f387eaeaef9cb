// Generated from spec/tosa/max_pool2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the greatest element of each window.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, ..In(2), C]` |  |
/// | `output` | output | T | `[N, ..Out, C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `kernel` | list of i32 | required | The window's height and width. |
/// | `stride` | list of i32 | required |  |
/// | `pad` | list of i32 | required | Top, bottom, left and right. Padding is not data. |
/// | `nan_mode` | PROPAGATE or IGNORE | PROPAGATE | Whether a NaN wins a comparison or is passed over. |
///
/// | T | needs |
/// | --- | --- |
/// | i8 | pro-int |
/// | i16 | pro-int, int16 |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input and output must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input and output must have the same element type
/// 3. input and output must be \[N,..In(2),C\], \[N,..Out,C\]
/// 4. the length of kernel must be 2
/// 5. the length of stride must be 2
/// 6. the length of pad must be 4
/// 7. `all(kernel >= 1)` must hold
/// 8. `all(stride >= 1)` must hold
/// 9. `all(pad >= 0)` must hold
/// 10. padding must be smaller than the kernel
/// 11. the last window must end where the padding does
/// 12. ..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1
/// 13. `all(kernel <= MAX_KERNEL)` must hold (a limit)
/// 14. `all(stride <= MAX_STRIDE)` must hold (a limit)
/// 15. every dimension of every operand must be at least 1
/// 16. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn max_pool2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	kernel: [i32; 2],
	stride: [i32; 2],
	pad: [i32; 4],
	options: MaxPool2dOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAX_POOL2D,
			&[Some(input.into())],
			&[],
			&[Some(kernel.into()), Some(stride.into()), Some(pad.into()), Some(options.nan_mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`max_pool2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn max_pool2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	kernel: [i32; 2],
	stride: [i32; 2],
	pad: [i32; 4],
	options: MaxPool2dOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MAX_POOL2D,
		&[Some(input.into())],
		&[],
		&[Some(kernel.into()), Some(stride.into()), Some(pad.into()), Some(options.nan_mode.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the greatest element of each window. See [`max_pool2d()`].
	pub fn max_pool2d(&mut self, input: rt::Value, kernel: [i32; 2], stride: [i32; 2], pad: [i32; 4], options: MaxPool2dOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MAX_POOL2D,
				&[Some(input)],
				&[],
				&[Some(kernel.into()), Some(stride.into()), Some(pad.into()), Some(options.nan_mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `tosa.max_pool2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MaxPool2dOptions {
	/// Whether a NaN wins a comparison or is passed over.
	pub nan_mode: super::NanMode,
}
impl Default for MaxPool2dOptions {
	fn default() -> Self {
		Self { nan_mode: super::NanMode::Propagate }
	}
}
/// The definition of `tosa.max_pool2d`, for graphs and registries.
pub static MAX_POOL2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, ..In(2), C]\noutput output: T [N, ..Out, C]\nattribute kernel: list of i32 (required)\nattribute stride: list of i32 (required)\nattribute pad: list of i32 (required)\nattribute nan_mode: PROPAGATE or IGNORE (PROPAGATE)\ntype T: i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"// Padding repeats the nearest pixel, which is in the same window.\nlet pixel = |k| input[n, clamp(o * stride - before(pad) + k, 0, In - 1), c];\nlet greatest = max_of(|k: kernel| number_or(pixel(k), bottom()));\noutput[n, o, c] = nan_if(all(|k: kernel| is_nan(pixel(k))), greatest);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Out: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[N,..In(2),C\], \[N,..Out,C\]
	v.run_length(runs::In, Known::int(2));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of kernel must be 2
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(57), Known::int(2)], Bool));
	/// Rule 5: the length of stride must be 2
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(59), Known::int(2)], Bool));
	/// Rule 6: the length of pad must be 4
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(3), Known::int(4)], Bool));
	/// Rule 7: `all(kernel >= 1)` must hold
	v.check(rt::rule(7), v.of_lists(64));
	/// Rule 8: `all(stride >= 1)` must hold
	v.check(rt::rule(8), v.of_lists(66));
	/// Rule 9: `all(pad >= 0)` must hold
	v.check(rt::rule(9), v.of_lists(68));
	/// Rule 10: padding must be smaller than the kernel
	v.check(rt::rule(10), v.of_lists(72));
	/// Rule 11: the last window must end where the padding does
	v.check(rt::rule(11), v.of_lists(75));
	/// Rule 12: ..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1
	v.derive_run(rt::rule(12));
	/// Rule 13: `all(kernel <= MAX_KERNEL)` must hold
	v.check(rt::rule(13), v.of_lists(80));
	/// Rule 14: `all(stride <= MAX_STRIDE)` must hold
	v.check(rt::rule(14), v.of_lists(82));
	/// Rule 15: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(15), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 16: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(16),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
/// From _shared.yaml, line 59: `let number_or = |x, other| if ignores_nan() { if is_nan(x) { other } else { x } } else { x };`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, choice): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::ne(input, input), choice, input)
	}
}
/// From max_pool2d.yaml, line 11: `output[n, o, c] = nan_if(all(|k: kernel| is_nan(pixel(k))), greatest);`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (f32,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> bool {
		rt::Lane::ne(input, input)
	}
}
/// From _shared.yaml, line 62: `let nan_if = |all_are_nan, x| if ignores_nan() { if all_are_nan { T::NAN } else { x } } else { x };`
struct Choice2Kernel_;
impl rt::Body for Choice2Kernel_ {
	type Args = (f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((greatest, min, operand): Self::Args) -> f32 {
		rt::Lane::select(min, operand, greatest)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 44, args: &[32, 39], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 2>(&[])]) },
	rt::Microkernel { name: "condition", root: 52, args: &[51], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "choice_2",
		root: 55,
		args: &[46, 53, 54],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Choice2Kernel_, 4>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.max_pool2d",
	summary: "Takes the greatest element of each window.",
	opcode: Some(7),
	mlir_name: Some("MaxPool2D"),
	needs: &[
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
	],
	attributes: &[
		Attribute {
			length: Some(4),
			..Attribute::new("kernel", AttributeType::List(I32), 0)
		},
		Attribute {
			length: Some(4),
			..Attribute::new("stride", AttributeType::List(I32), 1)
		},
		Attribute {
			length: Some(61),
			..Attribute::new("pad", AttributeType::List(I32), 2)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("nan_mode", AttributeType::Enum(&[("PROPAGATE", 1), ("IGNORE", 2)]), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(4)), Dim::Size(1)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	sizes: &["N", "C"],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and output must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [N,..In(2),C], [N,..Out,C]"),
		Rule(Where(58), "the length of kernel must be 2"),
		Rule(Where(60), "the length of stride must be 2"),
		Rule(Where(62), "the length of pad must be 4"),
		Rule(Where(64), "`all(kernel >= 1)` must hold"),
		Rule(Where(66), "`all(stride >= 1)` must hold"),
		Rule(Where(68), "`all(pad >= 0)` must hold"),
		Rule(Where(72), "padding must be smaller than the kernel"),
		Rule(Where(75), "the last window must end where the padding does"),
		Rule(DeriveRun(1, 18), "..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1"),
		Rule(RuleKind::Limit(80), "`all(kernel <= MAX_KERNEL)` must hold"),
		Rule(RuleKind::Limit(82), "`all(stride <= MAX_STRIDE)` must hold"),
		Rule(Where(84), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(89), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("k", Range::Each(14)), Index("n", Range::Below(21)), Index("o", Range::Run(1)), Index("c", Range::Below(31)), Index("k", Range::Each(14))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(2), Exact),
		Length.of(&[2], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[3, 4], Exact),
		Axes.of(&[5], Exact),
		Mul.of(&[4, 6], Exact),
		Pick.of(&[2, 7], Exact),
		Add.of(&[1, 8], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 10], Exact),
		Pick.of(&[2, 11], Exact),
		Add.of(&[9, 12], Exact),
		Node(Expr::Attribute(0), Exact),
		Sub.of(&[13, 14], Exact),
		Node(Expr::Attribute(1), Exact),
		DivFloor.of(&[15, 16], Exact),
		Add.of(&[17, 10], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Mul.of(&[22, 16], Exact),
		Sub.of(&[23, 8], Exact),
		Add.of(&[24, 19], Exact),
		Sub.of(&[1, 10], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[25, 27], Exact),
		Min.of(&[28, 26], Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[20, 29, 30], 5), None), Var(0)),
		Node(TypeIs(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
		Node(TypeIs(0, &[Fp8E4M3]), Fixed(Bool)),
		Not.of(&[34], Fixed(Bool)),
		And.of(&[33, 35], Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Var(0)),
		Node(Lowest, Var(0)),
		Select.of(&[36, 37, 38], Var(0)),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[40, 4], Fixed(Bool)),
		And.of(&[33, 41], Fixed(Bool)),
		Ne.of(&[32, 32], Fixed(Bool)),
		Select.of(&[43, 39, 32], Var(0)),
		Select.of(&[42, 44, 32], Var(0)),
		Node(Reduce(Reduction::Max, &[0], 45), Var(0)),
		Node(Expr::Index(4), Exact),
		Add.of(&[24, 47], Exact),
		Max.of(&[48, 27], Exact),
		Min.of(&[49, 26], Exact),
		Node(Load(Access::new(0, &[20, 50, 30], 5), None), Var(0)),
		Ne.of(&[51, 51], Fixed(Bool)),
		Node(Reduce(Reduction::Min, &[4], 52), Fixed(Bool)),
		Node(Literal(Float(f64::NAN)), Var(0)),
		Select.of(&[53, 54, 46], Var(0)),
		Select.of(&[42, 55, 46], Var(0)),
		Length.of(&[14], Exact),
		Eq.of(&[57, 4], Fixed(Bool)),
		Length.of(&[16], Exact),
		Eq.of(&[59, 4], Fixed(Bool)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[3, 61], Fixed(Bool)),
		Le.of(&[10, 14], Fixed(Bool)),
		Fold(Reduction::Min).of(&[63], Fixed(Bool)),
		Le.of(&[10, 16], Fixed(Bool)),
		Fold(Reduction::Min).of(&[65], Fixed(Bool)),
		Le.of(&[27, 2], Fixed(Bool)),
		Fold(Reduction::Min).of(&[67], Fixed(Bool)),
		Lt.of(&[8, 14], Fixed(Bool)),
		Lt.of(&[12, 14], Fixed(Bool)),
		And.of(&[69, 70], Fixed(Bool)),
		Fold(Reduction::Min).of(&[71], Fixed(Bool)),
		RemFloor.of(&[15, 16], Exact),
		Eq.of(&[73, 27], Fixed(Bool)),
		Fold(Reduction::Min).of(&[74], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 76, 77], Exact),
		Le.of(&[14, 78], Fixed(Bool)),
		Fold(Reduction::Min).of(&[79], Fixed(Bool)),
		Le.of(&[16, 78], Fixed(Bool)),
		Fold(Reduction::Min).of(&[81], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[10, 83], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[83, 85], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 77, 87], Exact),
		Le.of(&[86, 88], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2, 3], Action::Store(Access::new(1, &[20, 22, 30], 5), 56, None))],
	lines: &[(32, "max_pool2d.yaml:9"), (46, "max_pool2d.yaml:10"), (51, "max_pool2d.yaml:9"), (53, "max_pool2d.yaml:11")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAX_POOL2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(3)]), (Plain, &[Int(1), Int(3)]), (Plain, &[Int(0), Int(0), Int(1), Int(1)]), (Plain, &[Int(1)])],
			types: &[&[I8], &[I16], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[1, 1, 4, 1], &[Int(-2), Int(-1), Int(0), Int(1)])), (1, (&[1, 1, 2, 1], &[Int(-1), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(3)]), (Plain, &[Int(1), Int(3)]), (Plain, &[Int(0), Int(0), Int(1), Int(1)]), (Plain, &[Int(2)])],
			types: &[&[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[1, 1, 4, 1], &[Float(f64::NAN), Float(f64::NAN), Float(f64::NAN), Int(1)])), (1, (&[1, 1, 2, 1], &[Float(f64::NAN), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(3)]), (Plain, &[Int(1), Int(3)]), (Plain, &[Int(0), Int(0), Int(1), Int(1)]), (Plain, &[Int(1)])],
			types: &[&[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[1, 1, 4, 1], &[Int(0), Int(1), Float(f64::NAN), Int(1)])), (1, (&[1, 1, 2, 1], &[Int(1), Float(f64::NAN)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3], &[Fp8E5M2], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_i16 = random(Cpu, &[I16]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_i16 = random(Vulkan, &[I16]));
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
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
}
