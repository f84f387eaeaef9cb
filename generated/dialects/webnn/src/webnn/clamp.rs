// Generated from spec/webnn/clamp.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Keeps each element between two bounds.
///
/// A bound that is NaN is no bound.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `minValue` | T | -inf |  |
/// | `maxValue` | T | inf |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. `!(minValue > maxValue)` must hold
/// 4. output must have the shape of input
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn clamp<'a>(input: impl Into<rt::TensorView<'a>>, options: ClampOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&CLAMP,
			&[Some(input.into())],
			&[],
			&[Some(options.min_value.into()), Some(options.max_value.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`clamp()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn clamp_into<'a>(input: impl Into<rt::TensorView<'a>>, options: ClampOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CLAMP, &[Some(input.into())], &[], &[Some(options.min_value.into()), Some(options.max_value.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Keeps each element between two bounds. See [`clamp()`].
	pub fn clamp(&mut self, input: rt::Value, options: ClampOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CLAMP,
				&[Some(input)],
				&[],
				&[Some(options.min_value.into()), Some(options.max_value.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.clamp` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ClampOptions {
	/// The attribute `minValue`.
	pub min_value: rt::Scalar,
	/// The attribute `maxValue`.
	pub max_value: rt::Scalar,
}
impl Default for ClampOptions {
	fn default() -> Self {
		Self { min_value: Float(-f64::INFINITY), max_value: Float(f64::INFINITY) }
	}
}
/// The definition of `webnn.clamp`, for graphs and registries.
pub static CLAMP: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute minValue: T (-inf)\nattribute maxValue: T (inf)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output = if input < minValue { minValue } else if input > maxValue { maxValue } else { input };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const minValue: usize = 0;
		pub const maxValue: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `!(minValue > maxValue)` must hold
	v.check(rt::rule(3), Known::typed(Not, &[Known::typed(Lt, &[v.attribute(attributes::maxValue), v.attribute(attributes::minValue)], Bool)], Bool));
	/// Rule 4: output must have the shape of input
	v.broadcast(rt::rule(4), tensors::output);
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
/// From clamp.yaml, line 13: `compute: output = if input < minValue { minValue } else if input > maxValue { maxValue } else { input };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, min_value, max_value): Self::Args) -> T {
		rt::Lane::select(rt::Lane::lt(input, min_value), min_value, rt::Lane::select(rt::Lane::lt(max_value, input), max_value, input))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 7,
		args: &[1, 2, 4],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 6>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 6>(&[U8]),
				rt::Instance::of::<OutputKernel_<i32>, 6>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 6>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 6>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.clamp",
	summary: "Keeps each element between two bounds.",
	attributes: &[
		Attribute {
			default: Some(&[Float(-f64::INFINITY)]),
			..Attribute::new("minValue", AttributeType::Element(0), 0)
		},
		Attribute {
			default: Some(&[Float(f64::INFINITY)]),
			..Attribute::new("maxValue", AttributeType::Element(0), 1)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Where(9), "`!(minValue > maxValue)` must hold"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(15), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(1))],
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
		Node(Expr::Attribute(0), Var(0)),
		Lt.of(&[1, 2], Fixed(Bool)),
		Node(Expr::Attribute(1), Var(0)),
		Lt.of(&[4, 1], Fixed(Bool)),
		Select.of(&[5, 4, 1], Var(0)),
		Select.of(&[3, 2, 6], Var(0)),
		Lt.of(&[4, 2], Fixed(Bool)),
		Not.of(&[8], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[11, 10], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[10, 13], Fixed(Bool)),
		And.of(&[12, 14], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 7, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CLAMP as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(6)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[3], &[Int(1), Int(3), Int(9)])), (1, (&[3], &[Int(2), Int(3), Int(6)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Float(-f64::INFINITY)]), (Plain, &[Int(1000)])],
			types: &[&[I8]],
			tensors: &[(0, (&[2], &[Int(-128), Int(127)])), (1, (&[2], &[Int(-128), Int(127)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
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
	case!(refuses_rule_5 = broken_rule(4));
}
