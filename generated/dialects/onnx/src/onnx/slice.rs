// Generated from spec/onnx/slice.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes a block out of a tensor, or every so many of its elements.
///
/// A start or an end that is negative counts from the end of its axis, and one that is outside it is clamped.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `starts` | constant input | sizes | `[any]` |  |
/// | `ends` | constant input | sizes | `[len(starts)]` |  |
/// | `axes` | optional input | sizes | `[len(starts)]` | By default, the first axes. |
/// | `steps` | optional input | sizes | `[len(starts)]` | By default, ones. A negative one goes backwards. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn slice<'a>(data: impl Into<rt::TensorView<'a>>, starts: &[i64], ends: &[i64], options: SliceOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&SLICE,
			&[Some(data.into()), Some(starts.into()), Some(ends.into()), options.axes, options.steps],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`slice()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn slice_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	starts: &[i64],
	ends: &[i64],
	options: SliceOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SLICE, &[Some(data.into()), Some(starts.into()), Some(ends.into()), options.axes, options.steps], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes a block out of a tensor, or every so many of its elements. See [`slice()`].
	pub fn slice(&mut self, data: rt::Value, starts: &[i64], ends: &[i64], options: SliceOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SLICE,
				&[Some(data), Some(self.sizes_(&starts[..])?), Some(self.sizes_(&ends[..])?), options.axes, options.steps],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Slice` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct SliceOptions<T = rt::Value> {
	/// By default, the first axes. It is a list of `i64`.
	pub axes: Option<T>,
	/// By default, ones. A negative one goes backwards. It is a list of `i64`.
	pub steps: Option<T>,
}
impl<T> Default for SliceOptions<T> {
	fn default() -> Self {
		Self { axes: None, steps: None }
	}
}
/// The definition of `onnx.Slice`, for graphs and registries.
pub static SLICE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input starts: sizes [any]\nconstant input ends: sizes [len(starts)]\noptional input axes: sizes [len(starts)]\noptional input steps: sizes [len(starts)]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"output[o] = data[first + o * step];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const starts: usize = 1;
		pub const ends: usize = 2;
		pub const axes: usize = 3;
		pub const steps: usize = 4;
		pub const output: usize = 5;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::starts);
	v.fixed_type(rt::rule(2), tensors::ends);
	v.fixed_type(rt::rule(3), tensors::axes);
	v.fixed_type(rt::rule(4), tensors::steps);
	v.allowed_type(rt::rule(5), types::T);
	v.same_type(rt::rule(6), types::T);
	v.infer_types();
	/// Rule 7: data, starts, ends, axes, steps and output must be \[..In\], \[any\], \[len(starts)\], \[len(starts)\], \[len(starts)\], \[..Out\]
	v.shapes(rt::rule(7));
	/// Rule 8: the length of ends must be len(starts)
	v.check(rt::rule(8), Known::typed(Eq, &[v.of_lists(59), v.of_lists(10)], Bool));
	/// Rule 9: the length of axes must be len(starts)
	v.check(
		rt::rule(9),
		Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::axes)], Bool), Known::typed(Eq, &[v.of_lists(61), v.of_lists(10)], Bool)], Bool),
	);
	/// Rule 10: the length of steps must be len(starts)
	v.check(
		rt::rule(10),
		Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::steps)], Bool), Known::typed(Eq, &[v.of_lists(64), v.of_lists(10)], Bool)], Bool),
	);
	/// Rule 11: the axes that are sliced must be distinct axes of data
	v.check(rt::rule(11), Known::typed(And, &[v.of_lists(70), v.of_lists(73)], Bool));
	/// Rule 12: no step may be 0
	v.check(rt::rule(12), v.of_lists(76));
	/// Rule 13: the shape of output must follow from axes, data, ends, starts and steps
	v.derive_run(rt::rule(13));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Slice",
	summary: "Takes a block out of a tensor, or every so many of its elements.",
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("starts", Input, Exact, Shape::List(None))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("ends", Input, Exact, Shape::List(Some(10)))
		},
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("axes", Input, Exact, Shape::List(Some(10)))
		},
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("steps", Input, Exact, Shape::List(Some(10)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "starts must hold integers"),
		Rule(FixedType(2), "ends must hold integers"),
		Rule(FixedType(3), "axes must hold integers"),
		Rule(FixedType(4), "steps must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, starts, ends, axes, steps and output must be [..In], [any], [len(starts)], [len(starts)], [len(starts)], [..Out]"),
		Rule(Where(60), "the length of ends must be len(starts)"),
		Rule(Where(63), "the length of axes must be len(starts)"),
		Rule(Where(66), "the length of steps must be len(starts)"),
		Rule(Where(74), "the axes that are sliced must be distinct axes of data"),
		Rule(Where(76), "no step may be 0"),
		Rule(DeriveRun(1, 54), "the shape of output must follow from axes, data, ends, starts and steps"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Has(3), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Contents(3), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 5], Fixed(Bool)),
		Add.of(&[2, 4], Exact),
		Select.of(&[6, 7, 2], Exact),
		Node(Expr::Contents(1), Exact),
		Length.of(&[9], Exact),
		Axes.of(&[10], Exact),
		Select.of(&[0, 8, 11], Exact),
		Axes.of(&[4], Exact),
		Find.of(&[12, 13], Exact),
		Node(Expr::Has(4), Fixed(Bool)),
		Not.of(&[15], Fixed(Bool)),
		Node(Expr::Contents(4), Exact),
		Node(Literal(Int(1)), Exact),
		Join.of(&[17, 18], Exact),
		Pick.of(&[19, 14], Exact),
		Mul.of(&[5, 3], Exact),
		Add.of(&[21, 18], Exact),
		Select.of(&[15, 20, 22], Exact),
		Join.of(&[9, 5], Exact),
		Pick.of(&[24, 14], Exact),
		Neg.of(&[3], Exact),
		Sub.of(&[26, 18], Exact),
		Max.of(&[25, 27], Exact),
		Min.of(&[28, 3], Exact),
		Lt.of(&[29, 5], Fixed(Bool)),
		Add.of(&[29, 3], Exact),
		Select.of(&[30, 31, 29], Exact),
		Max.of(&[32, 5], Exact),
		Lt.of(&[5, 23], Fixed(Bool)),
		Select.of(&[34, 5, 18], Exact),
		Sub.of(&[3, 35], Exact),
		Min.of(&[33, 36], Exact),
		Node(Expr::Contents(2), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Join.of(&[38, 39], Exact),
		Pick.of(&[40, 14], Exact),
		Max.of(&[41, 27], Exact),
		Min.of(&[42, 3], Exact),
		Lt.of(&[43, 5], Fixed(Bool)),
		Add.of(&[43, 3], Exact),
		Select.of(&[44, 45, 43], Exact),
		Neg.of(&[18], Exact),
		Select.of(&[34, 5, 47], Exact),
		Max.of(&[46, 48], Exact),
		Min.of(&[49, 3], Exact),
		Sub.of(&[37, 50], Exact),
		DivFloor.of(&[51, 23], Exact),
		Neg.of(&[52], Exact),
		Max.of(&[53, 5], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[55, 23], Exact),
		Add.of(&[37, 56], Exact),
		Node(Load(Access::new(0, &[57], 0), None), Var(0)),
		Length.of(&[38], Exact),
		Eq.of(&[59, 10], Fixed(Bool)),
		Length.of(&[2], Exact),
		Eq.of(&[61, 10], Fixed(Bool)),
		Or.of(&[1, 62], Fixed(Bool)),
		Length.of(&[17], Exact),
		Eq.of(&[64, 10], Fixed(Bool)),
		Or.of(&[16, 65], Fixed(Bool)),
		Le.of(&[5, 12], Fixed(Bool)),
		Lt.of(&[12, 4], Fixed(Bool)),
		And.of(&[67, 68], Fixed(Bool)),
		Fold(Reduction::Min).of(&[69], Fixed(Bool)),
		Count.of(&[12, 12], Exact),
		Eq.of(&[71, 18], Fixed(Bool)),
		Fold(Reduction::Min).of(&[72], Fixed(Bool)),
		And.of(&[70, 73], Fixed(Bool)),
		Ne.of(&[17, 5], Fixed(Bool)),
		Fold(Reduction::Min).of(&[75], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(5, &[55], 0), 58, None))],
	lines: &[(58, "slice.yaml:27")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SLICE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 4], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
				(1, (&[2], &[Int(1), Int(0)])),
				(2, (&[2], &[Int(2), Int(3)])),
				(4, (&[2], &[Int(1), Int(2)])),
				(5, (&[1, 2], &[Int(5), Int(7)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1], &[Int(-1)])),
				(2, (&[1], &[Int(-100)])),
				(3, (&[1], &[Int(-1)])),
				(4, (&[1], &[Int(-1)])),
				(5, (&[2, 3], &[Int(3), Int(2), Int(1), Int(6), Int(5), Int(4)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[3], &[Int(1), Int(2), Int(3)])),
				(1, (&[1], &[Int(1)])),
				(2, (&[1], &[Int(9223372036854775807)])),
				(5, (&[2], &[Int(2), Int(3)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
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
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
}
