// Generated from spec/onnx/quantize_linear.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Divides by a scale, rounds ties to even, adds a zero point and saturates.
///
/// A scale and a zero point serve the whole tensor, one position along `axis`, or one block along it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..In]` |  |
/// | `scale` | input | F | `[..Parts]` |  |
/// | `zero_point` | optional input | Q | `[..Z]` |  |
/// | `y` | output | Q | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 1 |  |
/// | `block_size` | u32 | 0 |  |
/// | `saturate` | bool | true | Whether an 8-bit float stops at its greatest finite value. |
/// | `precision` | i64 | 0 | ONNX's number for the type to divide in; by default, that of `scale`. |
/// | `output_dtype` | undefined, u8, i8, u16, i16, fp8e4m3, fp8e5m2, u4 or i4 | undefined |  |
///
/// | F | Q | T |
/// | --- | --- | --- |
/// | f16 | i4 | f16 |
/// | f16 | u4 | f16 |
/// | f16 | i8 | f16 |
/// | f16 | u8 | f16 |
/// | f16 | i16 | f16 |
/// | f16 | u16 | f16 |
/// | f16 | fp8e4m3 | f16 |
/// | f16 | fp8e5m2 | f16 |
/// | bf16 | i4 | bf16 |
/// | bf16 | u4 | bf16 |
/// | bf16 | i8 | bf16 |
/// | bf16 | u8 | bf16 |
/// | bf16 | i16 | bf16 |
/// | bf16 | u16 | bf16 |
/// | bf16 | fp8e4m3 | bf16 |
/// | bf16 | fp8e5m2 | bf16 |
/// | f32 | i4 | i32 or f32 |
/// | f32 | u4 | i32 or f32 |
/// | f32 | i8 | i32 or f32 |
/// | f32 | u8 | i32 or f32 |
/// | f32 | i16 | i32 or f32 |
/// | f32 | u16 | i32 or f32 |
/// | f32 | fp8e4m3 | i32 or f32 |
/// | f32 | fp8e5m2 | i32 or f32 |
pub fn quantize_linear<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: QuantizeLinearOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&QUANTIZE_LINEAR,
			&[Some(x.into()), Some(scale.into()), options.zero_point],
			&[],
			&[
				Some(options.axis.into()),
				Some(options.block_size.into()),
				Some(options.saturate.into()),
				Some(options.precision.into()),
				Some(options.output_dtype.into()),
			],
			&[Some(options.y_data_type)],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`quantize_linear()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn quantize_linear_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: QuantizeLinearOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&QUANTIZE_LINEAR,
		&[Some(x.into()), Some(scale.into()), options.zero_point],
		&[],
		&[
			Some(options.axis.into()),
			Some(options.block_size.into()),
			Some(options.saturate.into()),
			Some(options.precision.into()),
			Some(options.output_dtype.into()),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Divides by a scale, rounds ties to even, adds a zero point and saturates. See [`quantize_linear()`].
	pub fn quantize_linear(&mut self, x: rt::Value, scale: rt::Value, options: QuantizeLinearOptions) -> rt::Result<rt::Value> {
		rt::add(
				&QUANTIZE_LINEAR,
				&[Some(x), Some(scale), options.zero_point],
				&[],
				&[
					Some(options.axis.into()),
					Some(options.block_size.into()),
					Some(options.saturate.into()),
					Some(options.precision.into()),
					Some(options.output_dtype.into()),
				],
				&[Some(options.y_data_type)],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The attribute `output_dtype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QuantizeLinearOutputDtype {
	/// `undefined`
	Undefined = 0,
	/// `u8`
	U8 = 2,
	/// `i8`
	I8 = 3,
	/// `u16`
	U16 = 4,
	/// `i16`
	I16 = 5,
	/// `fp8e4m3`
	Fp8e4m3 = 17,
	/// `fp8e5m2`
	Fp8e5m2 = 19,
	/// `u4`
	U4 = 21,
	/// `i4`
	I4 = 22,
}
impl From<QuantizeLinearOutputDtype> for ::oploom::__private::AttributeValue {
	fn from(value: QuantizeLinearOutputDtype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.QuantizeLinear` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QuantizeLinearOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub zero_point: Option<T>,
	/// The type of `y`.
	pub y_data_type: rt::DType,
	/// The attribute `axis`.
	pub axis: i64,
	/// The attribute `block_size`.
	pub block_size: u32,
	/// Whether an 8-bit float stops at its greatest finite value.
	pub saturate: bool,
	/// ONNX's number for the type to divide in; by default, that of `scale`.
	pub precision: i64,
	/// The attribute `output_dtype`.
	pub output_dtype: QuantizeLinearOutputDtype,
}
impl<T> Default for QuantizeLinearOptions<T> {
	fn default() -> Self {
		Self { zero_point: None, y_data_type: U8, axis: 1, block_size: 0, saturate: true, precision: 0, output_dtype: QuantizeLinearOutputDtype::Undefined }
	}
}
/// The definition of `onnx.QuantizeLinear`, for graphs and registries.
pub static QUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..In]\ninput scale: F [..Parts]\noptional input zero_point: Q [..Z]\noutput y: Q [..In]\nattribute axis: i64 (1)\nattribute block_size: u32 (0)\nattribute saturate: bool (true)\nattribute precision: i64 (0)\nattribute output_dtype: undefined, u8, i8, u16, i16, fp8e4m3, fp8e5m2, u4 or i4 (undefined)\ntype F: f32, f16 or bf16\ntype Q: u8, i8, u4, i4, u16, i16, fp8e4m3 or fp8e5m2\ntype T: f32, f16, bf16 or i32",
		"let rounded = |value| {\n    if precision == 0 { value as F as f32 } else if precision == 10 { value as f16 as f32 }\n    else if precision == 16 { value as bf16 as f32 } else { value }\n};\nlet steps = rounded(rounded(x[i] as f32) / rounded(scale[part(i)] as f32));\nif is_float(Q) {\n    // Adding a zero point of 0 would lose the sign of -0.\n    let (value, top) = (steps - (0 - zero(i) as f32), Q::MAX as f32);\n    y[i] = (if saturate { clamp(value, -top, top) } else { value }) as Q;\n} else {\n    y[i] = (round_even(steps) + zero(i) as f32) as Q;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scale: usize = 1;
		pub const zero_point: usize = 2;
		pub const y: usize = 3;
	}
	mod types {
		pub const F: usize = 0;
		pub const Q: usize = 1;
		pub const T: usize = 2;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const block_size: usize = 1;
		pub const saturate: usize = 2;
		pub const precision: usize = 3;
		pub const output_dtype: usize = 4;
	}
	v.allowed_type(rt::rule(1), types::F);
	v.allowed_type(rt::rule(2), types::Q);
	v.same_type(rt::rule(3), types::Q);
	v.allowed_type(rt::rule(4), types::T);
	v.implies(rt::rule(5), 0);
	v.implies(rt::rule(6), 1);
	v.implies(rt::rule(7), 2);
	v.implies(rt::rule(8), 3);
	v.implies(rt::rule(9), 4);
	v.implies(rt::rule(10), 5);
	v.implies(rt::rule(11), 6);
	v.implies(rt::rule(12), 7);
	v.implies(rt::rule(13), 8);
	v.implies(rt::rule(14), 9);
	v.implies(rt::rule(15), 10);
	v.infer_types();
	/// Rule 16: x, scale, zero_point and y must be \[..In\], \[..Parts\], \[..Z\], \[..In\]
	v.shapes(rt::rule(16));
	/// Rule 17: precision must be f32, f16 or bf16
	v.check(rt::rule(17), v.of_lists(88));
	/// Rule 18: scale must be one number, or have one for each position along axis
	v.check(
		rt::rule(18),
		Known::typed(
			Or,
			&[
				Known::typed(
					And,
					&[Known::typed(Lt, &[Known::int(0), v.attribute(attributes::block_size)], Bool), Known::typed(Lt, &[Known::int(0), v.of_lists(12)], Bool)],
					Bool,
				),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(12), Known::int(1)], Bool), v.of_lists(97)], Bool),
			],
			Bool,
		),
	);
	/// Rule 19: scale must have the shape of x, but with one element for each block along axis
	v.check(
		rt::rule(19),
		Known::typed(
			Or,
			&[
				Known::typed(
					Not,
					&[
						Known::typed(
							And,
							&[
								Known::typed(Lt, &[Known::int(0), v.attribute(attributes::block_size)], Bool),
								Known::typed(Lt, &[Known::int(0), v.of_lists(12)], Bool),
							],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(
					And,
					&[Known::typed(And, &[v.of_lists(91), Known::typed(Eq, &[v.of_lists(12), v.of_lists(1)], Bool)], Bool), v.of_lists(106)],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 20: zero_point must have the shape of scale
	v.check(
		rt::rule(20),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::zero_point)], Bool),
				Known::typed(
					Select,
					&[
						Known::typed(Eq, &[v.of_lists(65), v.of_lists(12)], Bool),
						v.of_lists(112),
						Known::typed(
							And,
							&[Known::typed(Eq, &[v.of_lists(113), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(115), Known::int(1)], Bool)],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
}
/// From quantize_linear.yaml, line 32: `y[i] = (round_even(steps) + zero(i) as f32) as Q;`
struct YKernel_<Q>(::core::marker::PhantomData<Q>);
impl<Q: rt::Integer> rt::Body for YKernel_<Q> {
	type Args = (f32, f32);
	type Output = Q;
	#[inline(always)]
	fn lane<const FMA_: bool>((steps, zero_point): Self::Args) -> Q {
		rt::Lane::cast::<Q>(rt::Number::add(rt::float::round_even(steps), zero_point))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "y",
		root: 85,
		args: &[62, 70],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_<i8>, 0>(&[I8]), rt::Instance::of::<YKernel_<u8>, 0>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.QuantizeLinear",
	since: 10,
	summary: "Divides by a scale, rounds ties to even, adds a zero point and saturates.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)], &[Int(0)], &[Int(2)], &[Int(3)]],
			..Attribute::new("block_size", AttributeType::Number(U32), 1)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("saturate", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)], &[Int(1)], &[Int(10)], &[Int(16)]],
			..Attribute::new("precision", AttributeType::Number(I64), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new(
				"output_dtype",
				AttributeType::Enum(
					&[("undefined", 0), ("u8", 2), ("i8", 3), ("u16", 4), ("i16", 5), ("fp8e4m3", 17), ("fp8e5m2", 19), ("u4", 21), ("i4", 22)],
				),
				4,
			)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(2), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor {
			default_type: Some(U8),
			..Tensor::new("y", Output, Var(1), Shape::Dims(&[Dim::Run(0, None)]))
		},
	],
	type_vars: &[
		TypeVar { name: "F", allowed: &[F32, F16, BF16] },
		TypeVar { name: "Q", allowed: &[U8, I8, U4, I4, U16, I16, Fp8E4M3, Fp8E5M2] },
		TypeVar { name: "T", allowed: &[F32, F16, BF16, I32] },
	],
	implications: &[
		Implication(&[Condition::Attribute(4, &[2])], 1, &[U8]),
		Implication(&[Condition::Attribute(4, &[3])], 1, &[I8]),
		Implication(&[Condition::Attribute(4, &[4])], 1, &[U16]),
		Implication(&[Condition::Attribute(4, &[5])], 1, &[I16]),
		Implication(&[Condition::Attribute(4, &[17])], 1, &[Fp8E4M3]),
		Implication(&[Condition::Attribute(4, &[19])], 1, &[Fp8E5M2]),
		Implication(&[Condition::Attribute(4, &[21])], 1, &[U4]),
		Implication(&[Condition::Attribute(4, &[22])], 1, &[I4]),
		Implication(&[Condition::Type(2, &[F32, I32])], 0, &[F32]),
		Implication(&[Condition::Type(2, &[F16])], 0, &[F16]),
		Implication(&[Condition::Type(2, &[BF16])], 0, &[BF16]),
	],
	runs: &["In", "Parts", "Z"],
	rules: &[
		Rule(AllowedType(0), "scale must be f32, f16 or bf16"),
		Rule(AllowedType(1), "zero_point and y must be u8, i8, u4, i4, u16, i16, fp8e4m3 or fp8e5m2"),
		Rule(SameType(1), "zero_point and y must have the same element type"),
		Rule(AllowedType(2), "x must be f32, f16, bf16 or i32"),
		Rule(Implies(0), "where output_dtype is u8, zero_point and y must be u8"),
		Rule(Implies(1), "where output_dtype is i8, zero_point and y must be i8"),
		Rule(Implies(2), "where output_dtype is u16, zero_point and y must be u16"),
		Rule(Implies(3), "where output_dtype is i16, zero_point and y must be i16"),
		Rule(Implies(4), "where output_dtype is fp8e4m3, zero_point and y must be fp8e4m3"),
		Rule(Implies(5), "where output_dtype is fp8e5m2, zero_point and y must be fp8e5m2"),
		Rule(Implies(6), "where output_dtype is u4, zero_point and y must be u4"),
		Rule(Implies(7), "where output_dtype is i4, zero_point and y must be i4"),
		Rule(Implies(8), "where x is f32 or i32, scale must be f32"),
		Rule(Implies(9), "where x is f16, scale must be f16"),
		Rule(Implies(10), "where x is bf16, scale must be bf16"),
		Rule(Shapes, "x, scale, zero_point and y must be [..In], [..Parts], [..Z], [..In]"),
		Rule(RuleKind::Unsupported(88), "precision must be f32, f16 or bf16"),
		Rule(Where(99), "scale must be one number, or have one for each position along axis"),
		Rule(Where(108), "scale must have the shape of x, but with one element for each block along axis"),
		Rule(Where(119), "zero_point must have the shape of scale"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[3, 4], Fixed(Bool)),
		Add.of(&[3, 1], Exact),
		Select.of(&[5, 6, 3], Exact),
		Eq.of(&[2, 7], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Lt.of(&[4, 9], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Length.of(&[11], Exact),
		Lt.of(&[4, 12], Fixed(Bool)),
		And.of(&[10, 13], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Max.of(&[9, 15], Exact),
		Select.of(&[8, 16, 15], Exact),
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(0, &[18], 0), None), Var(2)),
		Cast.of(&[19], Fixed(F32)),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[21, 4], Fixed(Bool)),
		Cast.of(&[20], Var(0)),
		Cast.of(&[23], Fixed(F32)),
		Node(Literal(Int(10)), Exact),
		Eq.of(&[21, 25], Fixed(Bool)),
		Cast.of(&[20], Fixed(F16)),
		Cast.of(&[27], Fixed(F32)),
		Node(Literal(Int(16)), Exact),
		Eq.of(&[21, 29], Fixed(Bool)),
		Cast.of(&[20], Fixed(BF16)),
		Cast.of(&[31], Fixed(F32)),
		Select.of(&[30, 32, 20], Fixed(F32)),
		Select.of(&[26, 28, 33], Fixed(F32)),
		Select.of(&[22, 24, 34], Fixed(F32)),
		Not.of(&[14], Fixed(Bool)),
		DivFloor.of(&[18, 17], Exact),
		Filter.of(&[18, 8], Exact),
		Fold(Reduction::Sum).of(&[38], Exact),
		RemFloor.of(&[39, 11], Exact),
		Select.of(&[14, 37, 40], Exact),
		Node(Load(Access::new(1, &[41], 0), None), Var(0)),
		Cast.of(&[42], Fixed(F32)),
		Cast.of(&[43], Var(0)),
		Cast.of(&[44], Fixed(F32)),
		Cast.of(&[43], Fixed(F16)),
		Cast.of(&[46], Fixed(F32)),
		Cast.of(&[43], Fixed(BF16)),
		Cast.of(&[48], Fixed(F32)),
		Select.of(&[30, 49, 43], Fixed(F32)),
		Select.of(&[26, 47, 50], Fixed(F32)),
		Select.of(&[22, 45, 51], Fixed(F32)),
		Div.of(&[35, 52], Fixed(F32)),
		Cast.of(&[53], Var(0)),
		Cast.of(&[54], Fixed(F32)),
		Cast.of(&[53], Fixed(F16)),
		Cast.of(&[56], Fixed(F32)),
		Cast.of(&[53], Fixed(BF16)),
		Cast.of(&[58], Fixed(F32)),
		Select.of(&[30, 59, 53], Fixed(F32)),
		Select.of(&[26, 57, 60], Fixed(F32)),
		Select.of(&[22, 55, 61], Fixed(F32)),
		Node(TypeIs(1, &[Fp8E4M3, Fp8E5M2]), Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Length.of(&[64], Exact),
		Eq.of(&[65, 12], Fixed(Bool)),
		Mul.of(&[4, 64], Exact),
		Select.of(&[66, 41, 67], Exact),
		Node(Load(Access::new(2, &[68], 0), None), Var(1)),
		Cast.of(&[69], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Sub.of(&[71, 70], Fixed(F32)),
		Sub.of(&[62, 72], Fixed(F32)),
		Node(Highest, Var(1)),
		Cast.of(&[74], Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Neg.of(&[75], Fixed(F32)),
		Max.of(&[73, 77], Fixed(F32)),
		Min.of(&[78, 75], Fixed(F32)),
		Select.of(&[76, 79, 73], Fixed(F32)),
		Cast.of(&[80], Var(1)),
		Not.of(&[63], Fixed(Bool)),
		RoundEven.of(&[62], Fixed(F32)),
		Add.of(&[83, 70], Fixed(F32)),
		Cast.of(&[84], Var(1)),
		Join.of(&[4, 15, 25, 29], Exact),
		Eq.of(&[86, 21], Fixed(Bool)),
		Fold(Reduction::Max).of(&[87], Fixed(Bool)),
		Le.of(&[12, 15], Fixed(Bool)),
		Eq.of(&[11, 15], Fixed(Bool)),
		Fold(Reduction::Max).of(&[8], Fixed(Bool)),
		Filter.of(&[0, 8], Exact),
		Fold(Reduction::Sum).of(&[92], Exact),
		Eq.of(&[11, 93], Fixed(Bool)),
		And.of(&[91, 94], Fixed(Bool)),
		Or.of(&[90, 95], Fixed(Bool)),
		Fold(Reduction::Min).of(&[96], Fixed(Bool)),
		And.of(&[89, 97], Fixed(Bool)),
		Or.of(&[14, 98], Fixed(Bool)),
		Eq.of(&[12, 1], Fixed(Bool)),
		And.of(&[91, 100], Fixed(Bool)),
		Add.of(&[0, 17], Exact),
		Sub.of(&[102, 15], Exact),
		DivFloor.of(&[103, 17], Exact),
		Eq.of(&[11, 104], Fixed(Bool)),
		Fold(Reduction::Min).of(&[105], Fixed(Bool)),
		And.of(&[101, 106], Fixed(Bool)),
		Or.of(&[36, 107], Fixed(Bool)),
		Node(Expr::Has(2), Fixed(Bool)),
		Not.of(&[109], Fixed(Bool)),
		Eq.of(&[64, 11], Fixed(Bool)),
		Fold(Reduction::Min).of(&[111], Fixed(Bool)),
		Fold(Reduction::Product).of(&[64], Exact),
		Eq.of(&[113, 15], Fixed(Bool)),
		Fold(Reduction::Product).of(&[11], Exact),
		Eq.of(&[115, 15], Fixed(Bool)),
		And.of(&[114, 116], Fixed(Bool)),
		Select.of(&[66, 112, 117], Fixed(Bool)),
		Or.of(&[110, 118], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(63),
			..Statement::new(&[0], Action::Store(Access::new(3, &[18], 0), 81, None))
		},
		Statement {
			when: Some(82),
			..Statement::new(&[0], Action::Store(Access::new(3, &[18], 0), 85, None))
		},
	],
	lines: &[(42, "quantize_linear.yaml:26"), (69, "_shared.yaml:461")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, QUANTIZE_LINEAR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32, U8, F32], &[F32, I8, F32], &[F32, U4, F32], &[F32, I4, F32], &[F32, U16, F32], &[F32, I16, F32]],
			tensors: &[
				(0, (&[3], &[Int(5), Int(7), Int(1)])),
				(1, (&[2], &[Int(2), Float(0.5)])),
				(2, (&[2], &[Int(1), Int(0)])),
				(3, (&[3], &[Int(3), Int(5), Int(2)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32, Fp8E4M3, F32], &[F32, Fp8E4M3, I32], &[F16, Fp8E4M3, F16], &[BF16, Fp8E4M3, BF16]],
			tensors: &[(0, (&[2], &[Int(1024), Int(-3)])), (1, (&[], &[Int(2)])), (2, (&[1], &[Int(0)])), (3, (&[2], &[Int(448), Float(-1.5)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[F16, I4, F16],
		&[F16, U4, F16],
		&[F16, I16, F16],
		&[F16, U16, F16],
		&[F16, Fp8E4M3, F16],
		&[F16, Fp8E5M2, F16],
		&[BF16, I4, BF16],
		&[BF16, U4, BF16],
		&[BF16, I8, BF16],
		&[BF16, U8, BF16],
		&[BF16, I16, BF16],
		&[BF16, U16, BF16],
		&[BF16, Fp8E4M3, BF16],
		&[BF16, Fp8E5M2, BF16],
		&[F32, I4, I32],
		&[F32, I4, F32],
		&[F32, U4, I32],
		&[F32, U4, F32],
		&[F32, I16, I32],
		&[F32, I16, F32],
		&[F32, U16, I32],
		&[F32, U16, F32],
		&[F32, Fp8E4M3, I32],
		&[F32, Fp8E4M3, F32],
		&[F32, Fp8E5M2, I32],
		&[F32, Fp8E5M2, F32],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_i8_f16 = random(Cpu, &[F16, I8, F16]));
	case!(cpu_random_f16_u8_f16 = random(Cpu, &[F16, U8, F16]));
	case!(cpu_random_f32_i8_i32 = random(Cpu, &[F32, I8, I32]));
	case!(cpu_random_f32_i8_f32 = random(Cpu, &[F32, I8, F32]));
	case!(cpu_random_f32_u8_i32 = random(Cpu, &[F32, U8, I32]));
	case!(cpu_random_f32_u8_f32 = random(Cpu, &[F32, U8, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_i8_f16 = random(Vulkan, &[F16, I8, F16]));
	case!(vulkan_random_f16_u8_f16 = random(Vulkan, &[F16, U8, F16]));
	case!(vulkan_random_f32_i8_i32 = random(Vulkan, &[F32, I8, I32]));
	case!(vulkan_random_f32_i8_f32 = random(Vulkan, &[F32, I8, F32]));
	case!(vulkan_random_f32_u8_i32 = random(Vulkan, &[F32, U8, I32]));
	case!(vulkan_random_f32_u8_f32 = random(Vulkan, &[F32, U8, F32]));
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
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
	case!(refuses_rule_20 = broken_rule(19));
}
