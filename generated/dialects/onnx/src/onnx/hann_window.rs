// Generated from spec/onnx/hann_window.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives a window that rises from 0 to 1 and falls again, as the square of a sine.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `size` | constant input | sizes | `[1]` |  |
/// | `output` | output | T | `[N]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `output_datatype` | f32, f16 or bf16 | f32 |  |
/// | `periodic` | bool | true | Whether it is a window of one more point that lacks the last. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn hann_window<'a>(size: &[i64], options: HannWindowOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&HANN_WINDOW,
			&[Some(size.into())],
			&[],
			&[Some(options.output_datatype.into()), Some(options.periodic.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`hann_window()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn hann_window_into<'a>(size: &[i64], options: HannWindowOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&HANN_WINDOW, &[Some(size.into())], &[], &[Some(options.output_datatype.into()), Some(options.periodic.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives a window that rises from 0 to 1 and falls again, as the square of a sine. See [`hann_window()`].
	pub fn hann_window(&mut self, size: &[i64], options: HannWindowOptions) -> rt::Result<rt::Value> {
		rt::add(
				&HANN_WINDOW,
				&[Some(self.sizes_(&size[..])?)],
				&[],
				&[Some(options.output_datatype.into()), Some(options.periodic.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `output_datatype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HannWindowOutputDatatype {
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `bf16`
	Bf16 = 16,
}
impl From<HannWindowOutputDatatype> for ::oploom::__private::AttributeValue {
	fn from(value: HannWindowOutputDatatype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.HannWindow` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct HannWindowOptions {
	/// The attribute `output_datatype`.
	pub output_datatype: HannWindowOutputDatatype,
	/// Whether it is a window of one more point that lacks the last.
	pub periodic: bool,
}
impl Default for HannWindowOptions {
	fn default() -> Self {
		Self { output_datatype: HannWindowOutputDatatype::F32, periodic: true }
	}
}
/// The definition of `onnx.HannWindow`, for graphs and registries.
pub static HANN_WINDOW: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"constant input size: sizes [1]\noutput output: T [N]\nattribute output_datatype: f32, f16 or bf16 (f32)\nattribute periodic: bool (true)\ntype T: f32, f16 or bf16",
		"output[n] = (sine(n, 2 * period) * sine(n, 2 * period)) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const size: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::size);
	v.allowed_type(rt::rule(2), types::T);
	v.implies(rt::rule(3), 0);
	v.implies(rt::rule(4), 1);
	v.implies(rt::rule(5), 2);
	v.infer_types();
	/// Rule 6: size and output must be \[1\], \[N\]
	v.shapes(rt::rule(6));
	/// Rule 7: the length of size must be 1
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(31), Known::int(1)], Bool));
	/// Rule 8: N must be size\[0\]
	v.derive(rt::rule(8), v.of_lists(8));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.HannWindow",
	since: 17,
	summary: "Gives a window that rises from 0 to 1 and falls again, as the square of a sine.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("output_datatype", AttributeType::Enum(&[("f32", 1), ("f16", 10), ("bf16", 16)]), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("periodic", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("size", Input, Exact, Shape::List(Some(2)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	implications: &[
		Implication(&[Condition::Attribute(0, &[1])], 0, &[F32]),
		Implication(&[Condition::Attribute(0, &[10])], 0, &[F16]),
		Implication(&[Condition::Attribute(0, &[16])], 0, &[BF16]),
	],
	sizes: &["N"],
	rules: &[
		Rule(FixedType(0), "size must hold integers"),
		Rule(AllowedType(0), "output must be f32, f16 or bf16"),
		Rule(Implies(0), "where output_datatype is f32, output must be f32"),
		Rule(Implies(1), "where output_datatype is f16, output must be f16"),
		Rule(Implies(2), "where output_datatype is bf16, output must be bf16"),
		Rule(Shapes, "size and output must be [1], [N]"),
		Rule(Where(32), "the length of size must be 1"),
		Rule(Derive(0, 8), "N must be size[0]"),
	],
	indices: &[Index("n", Range::Below(1))],
	nodes: &[
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Size(0), Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 2], Exact),
		Max.of(&[3, 2], Exact),
		Select.of(&[0, 1, 4], Exact),
		Node(Expr::Contents(0), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[6, 7], Exact),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[10, 5], Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[12, 9], Exact),
		Add.of(&[13, 11], Exact),
		Mul.of(&[12, 11], Exact),
		RemFloor.of(&[14, 15], Exact),
		Mul.of(&[10, 11], Exact),
		Sub.of(&[16, 17], Exact),
		Abs.of(&[18], Exact),
		Sub.of(&[11, 19], Exact),
		Cast.of(&[20], Fixed(F32)),
		Cast.of(&[11], Fixed(F32)),
		Div.of(&[21, 22], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[24, 25], Fixed(F32)),
		Mul.of(&[23, 26], Fixed(F32)),
		Sin.of(&[27], Fixed(F32)),
		Mul.of(&[28, 28], Fixed(F32)),
		Cast.of(&[29], Var(0)),
		Length.of(&[6], Exact),
		Eq.of(&[31, 2], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[9], 1), 30, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, HANN_WINDOW as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32]],
			tensors: &[(0, (&[1], &[Int(4)])), (1, (&[4], &[Int(0), Float(0.5), Int(1), Float(0.5)]))],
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
	case!(refuses_rule_8 = broken_rule(7));
}
