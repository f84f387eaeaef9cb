// Generated from spec/onnx/hamming_window.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives a window that is one period of a cosine, raised so that it runs from 2 / 23 to 1.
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
pub fn hamming_window<'a>(size: &[i64], options: HammingWindowOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&HAMMING_WINDOW,
			&[Some(size.into())],
			&[],
			&[Some(options.output_datatype.into()), Some(options.periodic.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`hamming_window()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn hamming_window_into<'a>(size: &[i64], options: HammingWindowOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&HAMMING_WINDOW, &[Some(size.into())], &[], &[Some(options.output_datatype.into()), Some(options.periodic.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives a window that is one period of a cosine, raised so that it runs from 2 / 23 to 1. See [`hamming_window()`].
	pub fn hamming_window(&mut self, size: &[i64], options: HammingWindowOptions) -> rt::Result<rt::Value> {
		rt::add(
				&HAMMING_WINDOW,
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
pub enum HammingWindowOutputDatatype {
	/// `f32`
	F32 = 1,
	/// `f16`
	F16 = 10,
	/// `bf16`
	Bf16 = 16,
}
impl From<HammingWindowOutputDatatype> for ::oploom::__private::AttributeValue {
	fn from(value: HammingWindowOutputDatatype) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.HammingWindow` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct HammingWindowOptions {
	/// The attribute `output_datatype`.
	pub output_datatype: HammingWindowOutputDatatype,
	/// Whether it is a window of one more point that lacks the last.
	pub periodic: bool,
}
impl Default for HammingWindowOptions {
	fn default() -> Self {
		Self { output_datatype: HammingWindowOutputDatatype::F32, periodic: true }
	}
}
/// The definition of `onnx.HammingWindow`, for graphs and registries.
pub static HAMMING_WINDOW: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"constant input size: sizes [1]\noutput output: T [N]\nattribute output_datatype: f32, f16 or bf16 (f32)\nattribute periodic: bool (true)\ntype T: f32, f16 or bf16",
		"output[n] = ((25 - 21 * cosine(n, period)) / 46) as T;",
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
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(38), Known::int(1)], Bool));
	/// Rule 8: N must be size\[0\]
	v.derive(rt::rule(8), v.of_lists(8));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.HammingWindow",
	since: 17,
	summary: "Gives a window that is one period of a cosine, raised so that it runs from 2 / 23 to 1.",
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
		Rule(Where(39), "the length of size must be 1"),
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
		Node(Literal(Int(4)), Exact),
		Mul.of(&[10, 9], Exact),
		Add.of(&[11, 5], Exact),
		Mul.of(&[10, 5], Exact),
		Mul.of(&[10, 12], Exact),
		Add.of(&[14, 13], Exact),
		Mul.of(&[10, 13], Exact),
		RemFloor.of(&[15, 16], Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[18, 13], Exact),
		Sub.of(&[17, 19], Exact),
		Abs.of(&[20], Exact),
		Sub.of(&[13, 21], Exact),
		Cast.of(&[22], Fixed(F32)),
		Cast.of(&[13], Fixed(F32)),
		Div.of(&[23, 24], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[26, 27], Fixed(F32)),
		Mul.of(&[25, 28], Fixed(F32)),
		Sin.of(&[29], Fixed(F32)),
		Node(Literal(Int(21)), Fixed(F32)),
		Mul.of(&[31, 30], Fixed(F32)),
		Node(Literal(Int(25)), Fixed(F32)),
		Sub.of(&[33, 32], Fixed(F32)),
		Node(Literal(Int(46)), Fixed(F32)),
		Div.of(&[34, 35], Fixed(F32)),
		Cast.of(&[36], Var(0)),
		Length.of(&[6], Exact),
		Eq.of(&[38, 2], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[9], 1), 37, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, HAMMING_WINDOW as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32]],
			tensors: &[(0, (&[1], &[Int(3)])), (1, (&[3], &[Float(0.0869565), Int(1), Float(0.0869565)]))],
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
