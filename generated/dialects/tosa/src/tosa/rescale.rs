// Generated from spec/tosa/rescale.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies integers by `multiplier / 2^shift`, between zero points.
///
/// `input_unsigned` and `output_unsigned` say which side is unsigned. That side may have an unsigned type or, as in TOSA's own files, the signed type of the same width. INEXACT_ROUND rounds once.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[..D]` |  |
/// | `multiplier` | constant input | M | `[NC]` |  |
/// | `shift` | constant input | i8 | `[NC]` |  |
/// | `input_zp` | constant input | I | `[1]` |  |
/// | `output_zp` | constant input | O | `[1]` |  |
/// | `output` | output | O | `[..D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `scale32` | bool | required | Whether the multipliers are i32 or i16. |
/// | `rounding_mode` | SINGLE_ROUND, INEXACT_ROUND or DOUBLE_ROUND | required |  |
/// | `per_channel` | bool | required | Whether each position on the last axis has its own scale. |
/// | `input_unsigned` | bool | false |  |
/// | `output_unsigned` | bool | false |  |
///
/// | I | M | O | needs |
/// | --- | --- | --- | --- |
/// | i8 | i16 | i8, u8, i16, u16 or i32 | pro-int |
/// | i8 | i32 | i8, u8, i16, u16 or i32 | pro-int |
/// | u8 | i16 | i8 or i16 | pro-int |
/// | u8 | i32 | i8 or i16 | pro-int |
/// | i16 | i16 | i8, u8, i16, u16 or i32 | pro-int |
/// | i16 | i32 | i8, u8, i16, u16 or i32 | pro-int |
/// | u16 | i16 | i8 or i16 | pro-int |
/// | u16 | i32 | i8 or i16 | pro-int |
/// | i32 | i16 | i8, i16 or i32 | pro-int |
/// | i32 | i32 | i8, i16 or i32 | pro-int |
/// | i48 | i16 | i8, i16 or i32 | pro-int, int16 |
///
/// ## Rules
///
/// 1. shift must be i8
/// 2. input and input_zp must be i8, i16, i32, u8, u16 or i48
/// 3. input and input_zp must have the same element type
/// 4. multiplier must be i16 or i32
/// 5. output_zp and output must be i8, i16, i32, u8 or u16
/// 6. output_zp and output must have the same element type
/// 7. where scale32 is true, multiplier must be i32
/// 8. where scale32 is true, input and input_zp must be i8, i16, i32, u8 or u16
/// 9. where scale32 is false, multiplier must be i16
/// 10. where input_unsigned is false, input and input_zp must be i8, i16, i32 or i48
/// 11. where output_unsigned is false, output_zp and output must be i8, i16 or i32
/// 12. where input is u8 or u16, output_zp and output must be i8 or i16
/// 13. where output_zp is u8 or u16, input and input_zp must be i8 or i16
/// 14. input, multiplier, shift, input_zp, output_zp and output must be \[..D\], \[NC\], \[NC\], \[1\], \[1\], \[..D\]
/// 15. `scale32 \|\| rounding_mode != DOUBLE_ROUND` must hold
/// 16. `!(input_unsigned && output_unsigned)` must hold
/// 17. `!(input_unsigned \|\| output_unsigned) \|\| (bits(input) <= 16 && bits(output) <= 16)` must hold
/// 18. input_zp must be 0 unless input has 8 bits, or 32768 if it is unsigned
/// 19. output_zp must be 0 unless output has 8 bits, or 32768 if it is unsigned
/// 20. `!per_channel \|\| rank(input) >= 1` must hold
/// 21. NC must be if per_channel { D\[len(D) - 1\] } else { 1 }
/// 22. every dimension of every operand must be at least 1
/// 23. an operand may have at most 32 axes, or 6 at level 8K
/// 24. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - a multiplier is negative (strict runs only)
/// - a shift is outside 2..=62 (strict runs only)
/// - `value` is too large for its scale (strict runs only)
pub fn rescale<'a>(
	input: impl Into<rt::TensorView<'a>>,
	multiplier: impl Into<rt::TensorView<'a>>,
	shift: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	output_zp: impl Into<rt::TensorView<'a>>,
	scale32: bool,
	rounding_mode: RescaleRoundingMode,
	per_channel: bool,
	options: RescaleOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&RESCALE,
			&[Some(input.into()), Some(multiplier.into()), Some(shift.into()), Some(input_zp.into()), Some(output_zp.into())],
			&[],
			&[
				Some(scale32.into()),
				Some(rounding_mode.into()),
				Some(per_channel.into()),
				Some(options.input_unsigned.into()),
				Some(options.output_unsigned.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`rescale()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn rescale_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	multiplier: impl Into<rt::TensorView<'a>>,
	shift: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	output_zp: impl Into<rt::TensorView<'a>>,
	scale32: bool,
	rounding_mode: RescaleRoundingMode,
	per_channel: bool,
	options: RescaleOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&RESCALE,
		&[Some(input.into()), Some(multiplier.into()), Some(shift.into()), Some(input_zp.into()), Some(output_zp.into())],
		&[],
		&[
			Some(scale32.into()),
			Some(rounding_mode.into()),
			Some(per_channel.into()),
			Some(options.input_unsigned.into()),
			Some(options.output_unsigned.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies integers by `multiplier / 2^shift`, between zero points. See [`rescale()`].
	pub fn rescale(
		&mut self,
		input: rt::Value,
		multiplier: rt::Value,
		shift: rt::Value,
		input_zp: rt::Value,
		output_zp: rt::Value,
		scale32: bool,
		rounding_mode: RescaleRoundingMode,
		per_channel: bool,
		options: RescaleOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&RESCALE,
				&[Some(input), Some(multiplier), Some(shift), Some(input_zp), Some(output_zp)],
				&[],
				&[
					Some(scale32.into()),
					Some(rounding_mode.into()),
					Some(per_channel.into()),
					Some(options.input_unsigned.into()),
					Some(options.output_unsigned.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `rounding_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RescaleRoundingMode {
	/// `SINGLE_ROUND`
	SingleRound = 1,
	/// `INEXACT_ROUND`
	InexactRound = 2,
	/// `DOUBLE_ROUND`
	DoubleRound = 3,
}
impl From<RescaleRoundingMode> for ::oploom::__private::AttributeValue {
	fn from(value: RescaleRoundingMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `tosa.rescale` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct RescaleOptions {
	/// The attribute `input_unsigned`.
	pub input_unsigned: bool,
	/// The attribute `output_unsigned`.
	pub output_unsigned: bool,
}
impl Default for RescaleOptions {
	fn default() -> Self {
		Self { input_unsigned: false, output_unsigned: false }
	}
}
/// The definition of `tosa.rescale`, for graphs and registries.
pub static RESCALE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [..D]\nconstant input multiplier: M [NC]\nconstant input shift: i8 [NC]\nconstant input input_zp: I [1]\nconstant input output_zp: O [1]\noutput output: O [..D]\nattribute scale32: bool (required)\nattribute rounding_mode: SINGLE_ROUND, INEXACT_ROUND or DOUBLE_ROUND (required)\nattribute per_channel: bool (required)\nattribute input_unsigned: bool (false)\nattribute output_unsigned: bool (false)\ntype I: i8, i16, i32, u8, u16 or i48\ntype M: i16 or i32\ntype O: i8, i16, i32, u8 or u16",
		"let c = if per_channel { d[len(D) - 1] } else { 0 };\nlet mask = |is_unsigned, width| if is_unsigned { (1 << width) - 1 } else { -1 };\nlet (from, to) = (mask(input_unsigned, bits(input)), mask(output_unsigned, bits(output)));\nlet (value, count) = ((input[d] & from) - (input_zp & from), shift[c] as i64);\nlet scaled = if rounding_mode == DOUBLE_ROUND {\n    scale_double_round(value, multiplier[c], count)\n} else {\n    scale_round(value, multiplier[c], count)\n};\nif strict {\n    let half = 1 << (count - 1);\n    require!(multiplier[j] >= 0, \"a multiplier is negative\");\n    require!(2 <= shift[j] && shift[j] <= 62, \"a shift is outside 2..=62\");\n    let is_in_range = if scale32 { -half <= value && value < half } else { scaled as i32 == scaled };\n    require!(is_in_range, \"{value} is too large for its scale\");\n}\nlet (low, high) = if output_unsigned { (0, to) } else { (O::MIN as i64, O::MAX as i64) };\noutput[d] = clamp(scaled + (output_zp & to), low, high) as O;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const multiplier: usize = 1;
		pub const shift: usize = 2;
		pub const input_zp: usize = 3;
		pub const output_zp: usize = 4;
		pub const output: usize = 5;
	}
	mod types {
		pub const I: usize = 0;
		pub const M: usize = 1;
		pub const O: usize = 2;
	}
	mod attributes {
		pub const scale32: usize = 0;
		pub const rounding_mode: usize = 1;
		pub const per_channel: usize = 2;
		pub const input_unsigned: usize = 3;
		pub const output_unsigned: usize = 4;
	}
	v.fixed_type(rt::rule(1), tensors::shift);
	v.allowed_type(rt::rule(2), types::I);
	v.same_type(rt::rule(3), types::I);
	v.allowed_type(rt::rule(4), types::M);
	v.allowed_type(rt::rule(5), types::O);
	v.same_type(rt::rule(6), types::O);
	v.implies(rt::rule(7), 0);
	v.implies(rt::rule(8), 1);
	v.implies(rt::rule(9), 2);
	v.implies(rt::rule(10), 3);
	v.implies(rt::rule(11), 4);
	v.implies(rt::rule(12), 5);
	v.implies(rt::rule(13), 6);
	v.infer_types();
	/// Rule 14: input, multiplier, shift, input_zp, output_zp and output must be \[..D\], \[NC\], \[NC\], \[1\], \[1\], \[..D\]
	v.shapes(rt::rule(14));
	/// Rule 15: `scale32 \|\| rounding_mode != DOUBLE_ROUND` must hold
	v.check(
		rt::rule(15),
		Known::typed(
			Or,
			&[v.attribute(attributes::scale32), Known::typed(Not, &[Known::typed(Eq, &[v.attribute(attributes::rounding_mode), Known::int(3)], Bool)], Bool)],
			Bool,
		),
	);
	/// Rule 16: `!(input_unsigned && output_unsigned)` must hold
	v.check(
		rt::rule(16),
		Known::typed(Not, &[Known::typed(And, &[v.attribute(attributes::input_unsigned), v.attribute(attributes::output_unsigned)], Bool)], Bool),
	);
	/// Rule 17: `!(input_unsigned \|\| output_unsigned) \|\| (bits(input) <= 16 && bits(output) <= 16)` must hold
	v.check(
		rt::rule(17),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Or, &[v.attribute(attributes::input_unsigned), v.attribute(attributes::output_unsigned)], Bool)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(Le, &[v.measure(Measure::Bits, Some(tensors::input)), Known::int(16)], Bool),
						Known::typed(Le, &[v.measure(Measure::Bits, Some(tensors::output)), Known::int(16)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 18: input_zp must be 0 unless input has 8 bits, or 32768 if it is unsigned
	v.check(
		rt::rule(18),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(Eq, &[v.measure(Measure::Bits, Some(tensors::input)), Known::int(8)], Bool),
						Known::typed(Eq, &[v.element(tensors::input_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool),
					],
					Bool,
				),
				Known::typed(
					And,
					&[
						v.attribute(attributes::input_unsigned),
						Known::typed(Eq, &[Known::typed(Cast, &[v.element(tensors::input_zp)], I16), Known::Is(Scalar::lowest(I16))], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 19: output_zp must be 0 unless output has 8 bits, or 32768 if it is unsigned
	v.check(
		rt::rule(19),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(Eq, &[v.measure(Measure::Bits, Some(tensors::output)), Known::int(8)], Bool),
						Known::typed(Eq, &[v.element(tensors::output_zp), Known::Is(Int(0).cast(v.dtype(Var(2))))], Bool),
					],
					Bool,
				),
				Known::typed(
					And,
					&[
						v.attribute(attributes::output_unsigned),
						Known::typed(Eq, &[Known::typed(Cast, &[v.element(tensors::output_zp)], I16), Known::Is(Scalar::lowest(I16))], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 20: `!per_channel \|\| rank(input) >= 1` must hold
	v.check(
		rt::rule(20),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.attribute(attributes::per_channel)], Bool),
				Known::typed(Le, &[Known::int(1), v.measure(Measure::Rank, Some(tensors::input))], Bool),
			],
			Bool,
		),
	);
	/// Rule 21: NC must be if per_channel { D\[len(D) - 1\] } else { 1 }
	v.derive(rt::rule(21), Known::exact(Select, &[v.attribute(attributes::per_channel), v.of_lists(7), Known::int(1)]));
	/// Rule 22: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(22), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 23: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(23), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 24: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(24),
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
/// From rescale.yaml, line 50: `let (value, count) = ((input[d] & from) - (input_zp & from), shift[c] as i64);`
struct AndKernel_<Wide_, I>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<I>);
impl<Wide_: rt::Integer, I: rt::Integer> rt::Body for AndKernel_<Wide_, I> {
	type Args = (Wide_, I);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((from, input_zp): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Lane::cast::<Wide_>(input_zp), from)
	}
}
/// From rescale.yaml, line 50: `let (value, count) = ((input[d] & from) - (input_zp & from), shift[c] as i64);`
struct ValueKernel_<Wide_, I>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<I>);
impl<Wide_: rt::Integer, I: rt::Integer> rt::Body for ValueKernel_<Wide_, I> {
	type Args = (Wide_, I, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((from, input, and): Self::Args) -> Wide_ {
		rt::Number::sub(rt::Bits::and(rt::Lane::cast::<Wide_>(input), from), and)
	}
}
/// From rescale.yaml, line 50: `let (value, count) = ((input[d] & from) - (input_zp & from), shift[c] as i64);`
struct CountKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for CountKernel_<Wide_> {
	type Args = (i8,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((shift,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(shift)
	}
}
/// From rescale.yaml, line 52: `scale_double_round(value, multiplier[c], count)`
struct MultiplierKernel_<M, Wide_>(::core::marker::PhantomData<M>, ::core::marker::PhantomData<Wide_>);
impl<M: rt::Integer, Wide_: rt::Integer> rt::Body for MultiplierKernel_<M, Wide_> {
	type Args = (M,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((multiplier,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(multiplier)
	}
}
/// From rescale.yaml, line 52: `scale_double_round(value, multiplier[c], count)`
struct ScaleDoubleRoundKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ScaleDoubleRoundKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((value, multiplier, count): Self::Args) -> Wide_ {
		rt::Integer::scale_double_round(value, multiplier, count)
	}
}
/// From rescale.yaml, line 54: `scale_round(value, multiplier[c], count)`
struct ScaleRoundKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ScaleRoundKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((value, multiplier, count): Self::Args) -> Wide_ {
		rt::Integer::scale_round(value, multiplier, count)
	}
}
/// From rescale.yaml, line 64: `output[d] = clamp(scaled + (output_zp & to), low, high) as O;`
struct And2Kernel_<Wide_, O>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<O>);
impl<Wide_: rt::Integer, O: rt::Integer> rt::Body for And2Kernel_<Wide_, O> {
	type Args = (Wide_, O);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((to, output_zp): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Lane::cast::<Wide_>(output_zp), to)
	}
}
/// From rescale.yaml, line 64: `output[d] = clamp(scaled + (output_zp & to), low, high) as O;`
struct OutputKernel_<Wide_, O>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<O>);
impl<Wide_: rt::Integer, O: rt::Integer> rt::Body for OutputKernel_<Wide_, O> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((scaled, high, and, low): Self::Args) -> O {
		rt::Lane::cast::<
			O,
		>(rt::Lane::min(rt::Lane::max(rt::Number::add(scaled, and), low), high))
	}
}
/// From rescale.yaml, line 38: `- check: bits(input) == 8 || input_zp == 0 || (input_unsigned && input_zp as i16 == i16::MIN)`
struct ConditionKernel_<I>(::core::marker::PhantomData<I>);
impl<I: rt::Integer> rt::Body for ConditionKernel_<I> {
	type Args = (bool, I, bool, i16);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_unsigned, input_zp, condition, lowest): Self::Args,) -> bool {
		rt::Bits::or(
			rt::Bits::or(condition, rt::Lane::eq(input_zp, <I as rt::Lane>::from_i64(0))),
			rt::Bits::and(input_unsigned, rt::Lane::eq(rt::Lane::cast::<i16>(input_zp), lowest)),
		)
	}
}
/// From rescale.yaml, line 40: `- check: bits(output) == 8 || output_zp == 0 || (output_unsigned && output_zp as i16 == i16::MIN)`
struct Condition2Kernel_<O>(::core::marker::PhantomData<O>);
impl<O: rt::Integer> rt::Body for Condition2Kernel_<O> {
	type Args = (bool, O, i16, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((output_unsigned, output_zp, lowest, condition): Self::Args,) -> bool {
		rt::Bits::or(
			rt::Bits::or(condition, rt::Lane::eq(output_zp, <O as rt::Lane>::from_i64(0))),
			rt::Bits::and(output_unsigned, rt::Lane::eq(rt::Lane::cast::<i16>(output_zp), lowest)),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "and",
		root: 29,
		args: &[18, 27],
		generics: &[Exact, Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<AndKernel_<i32, i8>, 3>(&[I32, I8]),
				rt::Instance::of::<AndKernel_<i32, u8>, 3>(&[I32, U8]),
				rt::Instance::of::<AndKernel_<i32, i16>, 3>(&[I32, I16]),
				rt::Instance::of::<AndKernel_<i32, u16>, 3>(&[I32, U16]),
				rt::Instance::of::<AndKernel_<i32, i32>, 3>(&[I32, I32]),
				rt::Instance::of::<AndKernel_<i32, rt::I48>, 3>(&[I32, I48]),
				rt::Instance::of::<AndKernel_<i64, i8>, 3>(&[I64, I8]),
				rt::Instance::of::<AndKernel_<i64, u8>, 3>(&[I64, U8]),
				rt::Instance::of::<AndKernel_<i64, i16>, 3>(&[I64, I16]),
				rt::Instance::of::<AndKernel_<i64, u16>, 3>(&[I64, U16]),
				rt::Instance::of::<AndKernel_<i64, i32>, 3>(&[I64, I32]),
				rt::Instance::of::<AndKernel_<i64, rt::I48>, 3>(&[I64, I48]),
			],
		),
	},
	rt::Microkernel {
		name: "value",
		root: 30,
		args: &[18, 24, 29],
		generics: &[Exact, Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ValueKernel_<i32, i8>, 5>(&[I32, I8]),
				rt::Instance::of::<ValueKernel_<i32, u8>, 5>(&[I32, U8]),
				rt::Instance::of::<ValueKernel_<i32, i16>, 5>(&[I32, I16]),
				rt::Instance::of::<ValueKernel_<i32, u16>, 5>(&[I32, U16]),
				rt::Instance::of::<ValueKernel_<i32, i32>, 5>(&[I32, I32]),
				rt::Instance::of::<ValueKernel_<i32, rt::I48>, 5>(&[I32, I48]),
				rt::Instance::of::<ValueKernel_<i64, i8>, 5>(&[I64, I8]),
				rt::Instance::of::<ValueKernel_<i64, u8>, 5>(&[I64, U8]),
				rt::Instance::of::<ValueKernel_<i64, i16>, 5>(&[I64, I16]),
				rt::Instance::of::<ValueKernel_<i64, u16>, 5>(&[I64, U16]),
				rt::Instance::of::<ValueKernel_<i64, i32>, 5>(&[I64, I32]),
				rt::Instance::of::<ValueKernel_<i64, rt::I48>, 5>(&[I64, I48]),
			],
		),
	},
	rt::Microkernel {
		name: "count",
		root: 33,
		args: &[32],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<CountKernel_<i32>, 0>(&[I32]), rt::Instance::of::<CountKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel {
		name: "multiplier",
		root: 39,
		args: &[38],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<MultiplierKernel_<i16, i32>, 0>(&[I16, I32]),
				rt::Instance::of::<MultiplierKernel_<i16, i64>, 0>(&[I16, I64]),
				rt::Instance::of::<MultiplierKernel_<i32, i32>, 0>(&[I32, I32]),
				rt::Instance::of::<MultiplierKernel_<i32, i64>, 0>(&[I32, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "scale_double_round",
		root: 41,
		args: &[30, 39, 40],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ScaleDoubleRoundKernel_<i32>, 0>(&[I32]), rt::Instance::of::<ScaleDoubleRoundKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel {
		name: "scale_round",
		root: 42,
		args: &[30, 39, 40],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ScaleRoundKernel_<i32>, 0>(&[I32]), rt::Instance::of::<ScaleRoundKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel {
		name: "and_2",
		root: 79,
		args: &[23, 77],
		generics: &[Exact, Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<And2Kernel_<i32, i8>, 3>(&[I32, I8]),
				rt::Instance::of::<And2Kernel_<i32, u8>, 3>(&[I32, U8]),
				rt::Instance::of::<And2Kernel_<i32, i16>, 3>(&[I32, I16]),
				rt::Instance::of::<And2Kernel_<i32, u16>, 3>(&[I32, U16]),
				rt::Instance::of::<And2Kernel_<i32, i32>, 3>(&[I32, I32]),
				rt::Instance::of::<And2Kernel_<i64, i8>, 3>(&[I64, I8]),
				rt::Instance::of::<And2Kernel_<i64, u8>, 3>(&[I64, U8]),
				rt::Instance::of::<And2Kernel_<i64, i16>, 3>(&[I64, I16]),
				rt::Instance::of::<And2Kernel_<i64, u16>, 3>(&[I64, U16]),
				rt::Instance::of::<And2Kernel_<i64, i32>, 3>(&[I64, I32]),
			],
		),
	},
	rt::Microkernel {
		name: "output",
		root: 84,
		args: &[43, 76, 79, 81],
		generics: &[Exact, Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32, i8>, 14>(&[I32, I8]),
				rt::Instance::of::<OutputKernel_<i32, u8>, 14>(&[I32, U8]),
				rt::Instance::of::<OutputKernel_<i32, i16>, 14>(&[I32, I16]),
				rt::Instance::of::<OutputKernel_<i32, u16>, 14>(&[I32, U16]),
				rt::Instance::of::<OutputKernel_<i32, i32>, 14>(&[I32, I32]),
				rt::Instance::of::<OutputKernel_<i64, i8>, 14>(&[I64, I8]),
				rt::Instance::of::<OutputKernel_<i64, u8>, 14>(&[I64, U8]),
				rt::Instance::of::<OutputKernel_<i64, i16>, 14>(&[I64, I16]),
				rt::Instance::of::<OutputKernel_<i64, u16>, 14>(&[I64, U16]),
				rt::Instance::of::<OutputKernel_<i64, i32>, 14>(&[I64, I32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition",
		root: 104,
		args: &[13, 27, 96, 101],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i8>, 15>(&[I8]),
				rt::Instance::of::<ConditionKernel_<u8>, 15>(&[U8]),
				rt::Instance::of::<ConditionKernel_<i16>, 15>(&[I16]),
				rt::Instance::of::<ConditionKernel_<u16>, 15>(&[U16]),
				rt::Instance::of::<ConditionKernel_<i32>, 15>(&[I32]),
				rt::Instance::of::<ConditionKernel_<rt::I48>, 15>(&[I48]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 112,
		args: &[19, 77, 101, 105],
		generics: &[Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<i8>, 15>(&[I8]),
				rt::Instance::of::<Condition2Kernel_<u8>, 15>(&[U8]),
				rt::Instance::of::<Condition2Kernel_<i16>, 15>(&[I16]),
				rt::Instance::of::<Condition2Kernel_<u16>, 15>(&[U16]),
				rt::Instance::of::<Condition2Kernel_<i32>, 15>(&[I32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.rescale",
	summary: "Multiplies integers by `multiplier / 2^shift`, between zero points.",
	opcode: Some(65),
	needs: &[
		Need(&[Condition::Attribute(1, &[3])], Feature::Extension("doubleround")),
		Need(&[Condition::Attribute(1, &[2])], Feature::Extension("inexactround")),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I48])], Feature::Extension("int16")),
		Need(&[], Feature::Varying("dynamic")),
	],
	attributes: &[
		Attribute::new("scale32", AttributeType::Number(Bool), 0),
		Attribute::new("rounding_mode", AttributeType::Enum(&[("SINGLE_ROUND", 1), ("INEXACT_ROUND", 2), ("DOUBLE_ROUND", 3)]), 1),
		Attribute::new("per_channel", AttributeType::Number(Bool), 2),
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("input_unsigned", AttributeType::Number(Bool), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("output_unsigned", AttributeType::Number(Bool), 4)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("multiplier", Input, Var(1), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("shift", Input, Fixed(I8), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("input_zp", Input, Var(0), Shape::Dims(&[Dim::Size(1)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("output_zp", Input, Var(2), Shape::Dims(&[Dim::Size(1)]))
		},
		Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[I8, I16, I32, U8, U16, I48] },
		TypeVar { name: "M", allowed: &[I16, I32] },
		TypeVar { name: "O", allowed: &[I8, I16, I32, U8, U16] },
	],
	implications: &[
		Implication(&[Condition::Attribute(0, &[1])], 1, &[I32]),
		Implication(&[Condition::Attribute(0, &[1])], 0, &[I8, I16, I32, U8, U16]),
		Implication(&[Condition::Attribute(0, &[0])], 1, &[I16]),
		Implication(&[Condition::Attribute(3, &[0])], 0, &[I8, I16, I32, I48]),
		Implication(&[Condition::Attribute(4, &[0])], 2, &[I8, I16, I32]),
		Implication(&[Condition::Type(0, &[U8, U16])], 2, &[I8, I16]),
		Implication(&[Condition::Type(2, &[U8, U16])], 0, &[I8, I16]),
	],
	sizes: &["NC", "1"],
	runs: &["D"],
	rules: &[
		Rule(FixedType(2), "shift must be i8"),
		Rule(AllowedType(0), "input and input_zp must be i8, i16, i32, u8, u16 or i48"),
		Rule(SameType(0), "input and input_zp must have the same element type"),
		Rule(AllowedType(1), "multiplier must be i16 or i32"),
		Rule(AllowedType(2), "output_zp and output must be i8, i16, i32, u8 or u16"),
		Rule(SameType(2), "output_zp and output must have the same element type"),
		Rule(Implies(0), "where scale32 is true, multiplier must be i32"),
		Rule(Implies(1), "where scale32 is true, input and input_zp must be i8, i16, i32, u8 or u16"),
		Rule(Implies(2), "where scale32 is false, multiplier must be i16"),
		Rule(Implies(3), "where input_unsigned is false, input and input_zp must be i8, i16, i32 or i48"),
		Rule(Implies(4), "where output_unsigned is false, output_zp and output must be i8, i16 or i32"),
		Rule(Implies(5), "where input is u8 or u16, output_zp and output must be i8 or i16"),
		Rule(Implies(6), "where output_zp is u8 or u16, input and input_zp must be i8 or i16"),
		Rule(Shapes, "input, multiplier, shift, input_zp, output_zp and output must be [..D], [NC], [NC], [1], [1], [..D]"),
		Rule(Where(85), "`scale32 || rounding_mode != DOUBLE_ROUND` must hold"),
		Rule(Where(87), "`!(input_unsigned && output_unsigned)` must hold"),
		Rule(Where(94), "`!(input_unsigned || output_unsigned) || (bits(input) <= 16 && bits(output) <= 16)` must hold"),
		Rule(Where(104), "input_zp must be 0 unless input has 8 bits, or 32768 if it is unsigned"),
		Rule(Where(112), "output_zp must be 0 unless output has 8 bits, or 32768 if it is unsigned"),
		Rule(Where(115), "`!per_channel || rank(input) >= 1` must hold"),
		Rule(Derive(0, 8), "NC must be if per_channel { D[len(D) - 1] } else { 1 }"),
		Rule(Where(117), "every dimension of every operand must be at least 1"),
		Rule(Where(122), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(128), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("d", Range::Run(0)), Index("j", Range::Below(31))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[4, 5], Exact),
		Pick.of(&[3, 6], Exact),
		Select.of(&[1, 7, 5], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[9, 6], Exact),
		Node(Literal(Int(0)), Exact),
		Select.of(&[1, 10, 11], Exact),
		Node(Expr::Attribute(3), Fixed(Bool)),
		Node(Expr::Measure(Measure::Bits, Some(0)), Exact),
		Shl.of(&[5, 14], Exact),
		Sub.of(&[15, 5], Exact),
		Neg.of(&[5], Exact),
		Select.of(&[13, 16, 17], Exact),
		Node(Expr::Attribute(4), Fixed(Bool)),
		Node(Expr::Measure(Measure::Bits, Some(5)), Exact),
		Shl.of(&[5, 20], Exact),
		Sub.of(&[21, 5], Exact),
		Select.of(&[19, 22, 17], Exact),
		Node(Load(Access::new(0, &[9], 0), None), Var(0)),
		Cast.of(&[24], Exact),
		And.of(&[25, 18], Exact),
		Node(Load(Access::new(3, &[11], 0), None), Var(0)),
		Cast.of(&[27], Exact),
		And.of(&[28, 18], Exact),
		Sub.of(&[26, 29], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(2, &[12], 1), None), Fixed(I8)),
		Cast.of(&[32], Fixed(I64)),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[34, 35], Fixed(Bool)),
		Not.of(&[36], Fixed(Bool)),
		Node(Load(Access::new(1, &[12], 1), None), Var(1)),
		Cast.of(&[38], Exact),
		Cast.of(&[33], Exact),
		ScaleDoubleRound.of(&[30, 39, 40], Exact),
		ScaleRound.of(&[30, 39, 40], Exact),
		Select.of(&[36, 41, 42], Exact),
		Node(Strict, Fixed(Bool)),
		Node(Literal(Int(1)), Fixed(I64)),
		Sub.of(&[33, 45], Fixed(I64)),
		Shl.of(&[45, 46], Fixed(I64)),
		Node(Expr::Index(1), Exact),
		Node(Load(Access::new(1, &[48], 1), None), Var(1)),
		Node(Literal(Int(0)), Var(1)),
		Le.of(&[50, 49], Fixed(Bool)),
		Node(Load(Access::new(2, &[48], 1), None), Fixed(I8)),
		Node(Literal(Int(2)), Fixed(I8)),
		Le.of(&[53, 52], Fixed(Bool)),
		Node(Literal(Int(62)), Fixed(I8)),
		Le.of(&[52, 55], Fixed(Bool)),
		And.of(&[54, 56], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Neg.of(&[47], Fixed(I64)),
		Cast.of(&[59], Exact),
		Le.of(&[60, 30], Fixed(Bool)),
		Cast.of(&[47], Exact),
		Lt.of(&[30, 62], Fixed(Bool)),
		And.of(&[61, 63], Fixed(Bool)),
		Cast.of(&[43], Fixed(I32)),
		Cast.of(&[65], Exact),
		Eq.of(&[66, 43], Fixed(Bool)),
		Select.of(&[58, 64, 67], Fixed(Bool)),
		Node(Lowest, Var(2)),
		Cast.of(&[69], Fixed(I64)),
		Node(Highest, Var(2)),
		Cast.of(&[71], Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Select.of(&[19, 73, 70], Fixed(I64)),
		Cast.of(&[72], Exact),
		Select.of(&[19, 23, 75], Exact),
		Node(Load(Access::new(4, &[11], 0), None), Var(2)),
		Cast.of(&[77], Exact),
		And.of(&[78, 23], Exact),
		Add.of(&[43, 79], Exact),
		Cast.of(&[74], Exact),
		Max.of(&[80, 81], Exact),
		Min.of(&[82, 76], Exact),
		Cast.of(&[83], Var(2)),
		Or.of(&[58, 37], Fixed(Bool)),
		And.of(&[13, 19], Fixed(Bool)),
		Not.of(&[86], Fixed(Bool)),
		Or.of(&[13, 19], Fixed(Bool)),
		Not.of(&[88], Fixed(Bool)),
		Node(Literal(Int(16)), Exact),
		Le.of(&[14, 90], Fixed(Bool)),
		Le.of(&[20, 90], Fixed(Bool)),
		And.of(&[91, 92], Fixed(Bool)),
		Or.of(&[89, 93], Fixed(Bool)),
		Node(Literal(Int(8)), Exact),
		Eq.of(&[14, 95], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[27, 97], Fixed(Bool)),
		Or.of(&[96, 98], Fixed(Bool)),
		Cast.of(&[27], Fixed(I16)),
		Node(Lowest, Fixed(I16)),
		Eq.of(&[100, 101], Fixed(Bool)),
		And.of(&[13, 102], Fixed(Bool)),
		Or.of(&[99, 103], Fixed(Bool)),
		Eq.of(&[20, 95], Fixed(Bool)),
		Node(Literal(Int(0)), Var(2)),
		Eq.of(&[77, 106], Fixed(Bool)),
		Or.of(&[105, 107], Fixed(Bool)),
		Cast.of(&[77], Fixed(I16)),
		Eq.of(&[109, 101], Fixed(Bool)),
		And.of(&[19, 110], Fixed(Bool)),
		Or.of(&[108, 111], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Le.of(&[5, 113], Fixed(Bool)),
		Or.of(&[2, 114], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[5, 116], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 119, 120], Exact),
		Le.of(&[118, 121], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[116, 123], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 125, 126], Exact),
		Le.of(&[124, 127], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[],
			Action::Require(
				104,
				Message { pieces: &["input_zp must be 0 unless input has 8 bits, or 32768 if it is unsigned"], values: &[], rule: Some(17), is_implied: false },
			),
		),
		Statement::new(
			&[],
			Action::Require(
				112,
				Message {
					pieces: &["output_zp must be 0 unless output has 8 bits, or 32768 if it is unsigned"],
					values: &[],
					rule: Some(18),
					is_implied: false,
				},
			),
		),
		Statement {
			when: Some(44),
			..Statement::new(&[1], Action::Require(51, Message { pieces: &["a multiplier is negative"], values: &[], rule: None, is_implied: false }))
		},
		Statement {
			when: Some(44),
			..Statement::new(&[1], Action::Require(57, Message { pieces: &["a shift is outside 2..=62"], values: &[], rule: None, is_implied: false }))
		},
		Statement {
			when: Some(44),
			..Statement::new(&[0], Action::Require(68, Message { pieces: &["", " is too large for its scale"], values: &[30], rule: None, is_implied: false }))
		},
		Statement::new(&[0], Action::Store(Access::new(5, &[9], 0), 84, None)),
	],
	lines: &[
		(32, "rescale.yaml:50"),
		(38, "rescale.yaml:52"),
		(51, "rescale.yaml:58"),
		(57, "rescale.yaml:59"),
		(68, "rescale.yaml:60"),
		(104, "rescale.yaml:38"),
		(112, "rescale.yaml:40"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESCALE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[I16, I32, I8], &[I16, I32, I16], &[I16, I32, I32], &[I32, I32, I8], &[I32, I32, I16], &[I32, I32, I32]],
			tensors: &[
				(0, (&[1], &[Int(7984)])),
				(1, (&[1], &[Int(1583594044)])),
				(2, (&[1], &[Int(40)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1], &[Int(11)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(3)]), (Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[I16, I32, I8], &[I16, I32, I16], &[I16, I32, I32], &[I32, I32, I8], &[I32, I32, I16], &[I32, I32, I32]],
			tensors: &[
				(0, (&[1], &[Int(7984)])),
				(1, (&[1], &[Int(1583594044)])),
				(2, (&[1], &[Int(40)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1], &[Int(12)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[I8, I16, I16]],
			tensors: &[
				(0, (&[1, 2], &[Int(-1), Int(-1)])),
				(1, (&[2], &[Int(4), Int(8)])),
				(2, (&[2], &[Int(2), Int(2)])),
				(3, (&[1], &[Int(-128)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1, 2], &[Int(127), Int(254)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[I8, I32, U8]],
			tensors: &[
				(0, (&[2], &[Int(-128), Int(127)])),
				(1, (&[1], &[Int(1073741824)])),
				(2, (&[1], &[Int(30)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(128)])),
				(5, (&[2], &[Int(0), Int(255)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i16_i8 = random(Cpu, &[I8, I16, I8]));
	case!(cpu_random_i8_i16_u8 = random(Cpu, &[I8, I16, U8]));
	case!(cpu_random_i8_i16_i16 = random(Cpu, &[I8, I16, I16]));
	case!(cpu_random_i8_i16_u16 = random(Cpu, &[I8, I16, U16]));
	case!(cpu_random_i8_i16_i32 = random(Cpu, &[I8, I16, I32]));
	case!(cpu_random_i8_i32_i8 = random(Cpu, &[I8, I32, I8]));
	case!(cpu_random_i8_i32_u8 = random(Cpu, &[I8, I32, U8]));
	case!(cpu_random_i8_i32_i16 = random(Cpu, &[I8, I32, I16]));
	case!(cpu_random_i8_i32_u16 = random(Cpu, &[I8, I32, U16]));
	case!(cpu_random_i8_i32_i32 = random(Cpu, &[I8, I32, I32]));
	case!(cpu_random_u8_i16_i8 = random(Cpu, &[U8, I16, I8]));
	case!(cpu_random_u8_i16_i16 = random(Cpu, &[U8, I16, I16]));
	case!(cpu_random_u8_i32_i8 = random(Cpu, &[U8, I32, I8]));
	case!(cpu_random_u8_i32_i16 = random(Cpu, &[U8, I32, I16]));
	case!(cpu_random_i16_i16_i8 = random(Cpu, &[I16, I16, I8]));
	case!(cpu_random_i16_i16_u8 = random(Cpu, &[I16, I16, U8]));
	case!(cpu_random_i16_i16_i16 = random(Cpu, &[I16, I16, I16]));
	case!(cpu_random_i16_i16_u16 = random(Cpu, &[I16, I16, U16]));
	case!(cpu_random_i16_i16_i32 = random(Cpu, &[I16, I16, I32]));
	case!(cpu_random_i16_i32_i8 = random(Cpu, &[I16, I32, I8]));
	case!(cpu_random_i16_i32_u8 = random(Cpu, &[I16, I32, U8]));
	case!(cpu_random_i16_i32_i16 = random(Cpu, &[I16, I32, I16]));
	case!(cpu_random_i16_i32_u16 = random(Cpu, &[I16, I32, U16]));
	case!(cpu_random_i16_i32_i32 = random(Cpu, &[I16, I32, I32]));
	case!(cpu_random_u16_i16_i8 = random(Cpu, &[U16, I16, I8]));
	case!(cpu_random_u16_i16_i16 = random(Cpu, &[U16, I16, I16]));
	case!(cpu_random_u16_i32_i8 = random(Cpu, &[U16, I32, I8]));
	case!(cpu_random_u16_i32_i16 = random(Cpu, &[U16, I32, I16]));
	case!(cpu_random_i32_i16_i8 = random(Cpu, &[I32, I16, I8]));
	case!(cpu_random_i32_i16_i16 = random(Cpu, &[I32, I16, I16]));
	case!(cpu_random_i32_i16_i32 = random(Cpu, &[I32, I16, I32]));
	case!(cpu_random_i32_i32_i8 = random(Cpu, &[I32, I32, I8]));
	case!(cpu_random_i32_i32_i16 = random(Cpu, &[I32, I32, I16]));
	case!(cpu_random_i32_i32_i32 = random(Cpu, &[I32, I32, I32]));
	case!(cpu_random_i48_i16_i8 = random(Cpu, &[I48, I16, I8]));
	case!(cpu_random_i48_i16_i16 = random(Cpu, &[I48, I16, I16]));
	case!(cpu_random_i48_i16_i32 = random(Cpu, &[I48, I16, I32]));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 2));
	case!(cpu_refuses_require_4 = broken_require(Cpu, 3));
	case!(cpu_refuses_require_5 = broken_require(Cpu, 4));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i16_i8 = random(Vulkan, &[I8, I16, I8]));
	case!(vulkan_random_i8_i16_u8 = random(Vulkan, &[I8, I16, U8]));
	case!(vulkan_random_i8_i16_i16 = random(Vulkan, &[I8, I16, I16]));
	case!(vulkan_random_i8_i16_u16 = random(Vulkan, &[I8, I16, U16]));
	case!(vulkan_random_i8_i16_i32 = random(Vulkan, &[I8, I16, I32]));
	case!(vulkan_random_i8_i32_i8 = random(Vulkan, &[I8, I32, I8]));
	case!(vulkan_random_i8_i32_u8 = random(Vulkan, &[I8, I32, U8]));
	case!(vulkan_random_i8_i32_i16 = random(Vulkan, &[I8, I32, I16]));
	case!(vulkan_random_i8_i32_u16 = random(Vulkan, &[I8, I32, U16]));
	case!(vulkan_random_i8_i32_i32 = random(Vulkan, &[I8, I32, I32]));
	case!(vulkan_random_u8_i16_i8 = random(Vulkan, &[U8, I16, I8]));
	case!(vulkan_random_u8_i16_i16 = random(Vulkan, &[U8, I16, I16]));
	case!(vulkan_random_u8_i32_i8 = random(Vulkan, &[U8, I32, I8]));
	case!(vulkan_random_u8_i32_i16 = random(Vulkan, &[U8, I32, I16]));
	case!(vulkan_random_i16_i16_i8 = random(Vulkan, &[I16, I16, I8]));
	case!(vulkan_random_i16_i16_u8 = random(Vulkan, &[I16, I16, U8]));
	case!(vulkan_random_i16_i16_i16 = random(Vulkan, &[I16, I16, I16]));
	case!(vulkan_random_i16_i16_u16 = random(Vulkan, &[I16, I16, U16]));
	case!(vulkan_random_i16_i16_i32 = random(Vulkan, &[I16, I16, I32]));
	case!(vulkan_random_i16_i32_i8 = random(Vulkan, &[I16, I32, I8]));
	case!(vulkan_random_i16_i32_u8 = random(Vulkan, &[I16, I32, U8]));
	case!(vulkan_random_i16_i32_i16 = random(Vulkan, &[I16, I32, I16]));
	case!(vulkan_random_i16_i32_u16 = random(Vulkan, &[I16, I32, U16]));
	case!(vulkan_random_i16_i32_i32 = random(Vulkan, &[I16, I32, I32]));
	case!(vulkan_random_u16_i16_i8 = random(Vulkan, &[U16, I16, I8]));
	case!(vulkan_random_u16_i16_i16 = random(Vulkan, &[U16, I16, I16]));
	case!(vulkan_random_u16_i32_i8 = random(Vulkan, &[U16, I32, I8]));
	case!(vulkan_random_u16_i32_i16 = random(Vulkan, &[U16, I32, I16]));
	case!(vulkan_random_i32_i16_i8 = random(Vulkan, &[I32, I16, I8]));
	case!(vulkan_random_i32_i16_i16 = random(Vulkan, &[I32, I16, I16]));
	case!(vulkan_random_i32_i16_i32 = random(Vulkan, &[I32, I16, I32]));
	case!(vulkan_random_i32_i32_i8 = random(Vulkan, &[I32, I32, I8]));
	case!(vulkan_random_i32_i32_i16 = random(Vulkan, &[I32, I32, I16]));
	case!(vulkan_random_i32_i32_i32 = random(Vulkan, &[I32, I32, I32]));
	case!(vulkan_random_i48_i16_i8 = random(Vulkan, &[I48, I16, I8]));
	case!(vulkan_random_i48_i16_i16 = random(Vulkan, &[I48, I16, I16]));
	case!(vulkan_random_i48_i16_i32 = random(Vulkan, &[I48, I16, I32]));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 1));
	case!(vulkan_refuses_require_3 = broken_require(Vulkan, 2));
	case!(vulkan_refuses_require_4 = broken_require(Vulkan, 3));
	case!(vulkan_refuses_require_5 = broken_require(Vulkan, 4));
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
	case!(refuses_rule_20 = broken_rule(19));
	case!(refuses_rule_21 = broken_rule(20));
	case!(refuses_rule_22 = broken_rule(21));
	case!(refuses_rule_23 = broken_rule(22));
	case!(refuses_rule_24 = broken_rule(23));
}
