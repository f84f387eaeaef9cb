// Generated from spec/tosa/table.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Looks each element up in a table.
///
/// An `i16` input interpolates between two of 513 entries, and its result has seven bits of fraction.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `table` | constant input | T | `[Entries]` |  |
/// | `output` | output | O | `broadcast(input1)` |  |
///
/// | T | O | needs |
/// | --- | --- | --- |
/// | i8 | i8 | pro-int |
/// | i16 | i32 | pro-int, int16 |
///
/// ## Rules
///
/// 1. input1 and table must be i8 or i16
/// 2. input1 and table must have the same element type
/// 3. output must be i8 or i32
/// 4. where input1 is i8, output must be i8
/// 5. where input1 is i16, output must be i32
/// 6. table must be \[Entries\]
/// 7. Entries must be if T == i8 { 256 } else { 513 }
/// 8. output must have the shape of input1
/// 9. every dimension of every operand must be at least 1
/// 10. an operand may have at most 32 axes, or 6 at level 8K
/// 11. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - neighbouring entries differ by `slope` (strict runs only)
pub fn table<'a>(input1: impl Into<rt::TensorView<'a>>, table: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&TABLE, &[Some(input1.into()), Some(table.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`table()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn table_into<'a>(input1: impl Into<rt::TensorView<'a>>, table: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TABLE, &[Some(input1.into()), Some(table.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Looks each element up in a table. See [`table()`].
	pub fn table(&mut self, input1: rt::Value, table: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&TABLE, &[Some(input1), Some(table)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.table`, for graphs and registries.
pub static TABLE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\nconstant input table: T [Entries]\noutput output: O broadcast(input1)\ntype T: i8 or i16\ntype O: i8 or i32",
		"let x = input1 as i32;\nif T == i8 {\n    output = table[x + 128] as O;\n} else {\n    let base = table[(x >> 7) + 256] as i32;\n    let slope = table[(x >> 7) + 257] as i32 - base;\n    if strict { require!(slope as i16 as i32 == slope, \"neighbouring entries differ by {slope}\"); }\n    output = ((base << 7) + slope * (x & 127)) as O;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const table: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
		pub const O: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::O);
	v.implies(rt::rule(4), 0);
	v.implies(rt::rule(5), 1);
	v.infer_types();
	/// Rule 6: table must be \[Entries\]
	v.shapes(rt::rule(6));
	/// Rule 7: Entries must be if T == i8 { 256 } else { 513 }
	v.derive(rt::rule(7), Known::exact(Select, &[v.type_is(types::T, &[I8]), Known::int(256), Known::int(513)]));
	/// Rule 8: output must have the shape of input1
	v.broadcast(rt::rule(8), tensors::output);
	/// Rule 9: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 10: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(10), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 11: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(11),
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
/// From table.yaml, line 21: `let x = input1 as i32;`
struct XKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for XKernel_<T> {
	type Args = (T,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1,): Self::Args) -> i32 {
		rt::Lane::cast::<i32>(input1)
	}
}
/// From table.yaml, line 23: `output = table[x + 128] as O;`
struct SumKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for SumKernel_<Wide_> {
	type Args = (i32,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((x,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(rt::Number::add(x, <i32 as rt::Lane>::from_i64(128)))
	}
}
/// From table.yaml, line 25: `let base = table[(x >> 7) + 256] as i32;`
struct ShrKernel_;
impl rt::Body for ShrKernel_ {
	type Args = (i32,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x,): Self::Args) -> i32 {
		rt::Integer::shr(x, <i32 as rt::Lane>::from_i64(7))
	}
}
/// From table.yaml, line 25: `let base = table[(x >> 7) + 256] as i32;`
struct Sum2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Sum2Kernel_<Wide_> {
	type Args = (i32,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((shr,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(rt::Number::add(shr, <i32 as rt::Lane>::from_i64(256)))
	}
}
/// From table.yaml, line 25: `let base = table[(x >> 7) + 256] as i32;`
struct BaseKernel_;
impl rt::Body for BaseKernel_ {
	type Args = (i16,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((table,): Self::Args) -> i32 {
		rt::Lane::cast::<i32>(table)
	}
}
/// From table.yaml, line 26: `let slope = table[(x >> 7) + 257] as i32 - base;`
struct Sum3Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Sum3Kernel_<Wide_> {
	type Args = (i32,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((shr,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(rt::Number::add(shr, <i32 as rt::Lane>::from_i64(257)))
	}
}
/// From table.yaml, line 26: `let slope = table[(x >> 7) + 257] as i32 - base;`
struct SlopeKernel_;
impl rt::Body for SlopeKernel_ {
	type Args = (i32, i16);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((base, table): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(table), base)
	}
}
/// From table.yaml, line 28: `output = ((base << 7) + slope * (x & 127)) as O;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (i32, i32, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, base, slope): Self::Args) -> i32 {
		rt::Lane::cast::<
			i32,
		>(rt::Number::add(rt::Integer::shl(base, <i32 as rt::Lane>::from_i64(7)), rt::Number::mul(slope, rt::Bits::and(x, <i32 as rt::Lane>::from_i64(127)))),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "x",
		root: 8,
		args: &[7],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<XKernel_<i8>, 0>(&[I8]), rt::Instance::of::<XKernel_<i16>, 0>(&[I16])]),
	},
	rt::Microkernel {
		name: "sum",
		root: 11,
		args: &[8],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_<i32>, 0>(&[I32]), rt::Instance::of::<SumKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel { name: "shr", root: 15, args: &[8], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ShrKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "sum_2",
		root: 18,
		args: &[15],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Sum2Kernel_<i32>, 0>(&[I32]), rt::Instance::of::<Sum2Kernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel { name: "base", root: 20, args: &[19], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BaseKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "sum_3",
		root: 23,
		args: &[15],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Sum3Kernel_<i32>, 0>(&[I32]), rt::Instance::of::<Sum3Kernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel { name: "slope", root: 26, args: &[20, 24], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SlopeKernel_, 0>(&[])]) },
	rt::Microkernel { name: "output", root: 37, args: &[8, 20, 26], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.table",
	summary: "Looks each element up in a table.",
	opcode: Some(30),
	needs: &[
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[], Feature::Varying("dynamic")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor {
			is_constant: true,
			..Tensor::new("table", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(1), Shape::Broadcast(&[0])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16] }, TypeVar { name: "O", allowed: &[I8, I32] }],
	implications: &[Implication(&[Condition::Type(0, &[I8])], 1, &[I8]), Implication(&[Condition::Type(0, &[I16])], 1, &[I32])],
	sizes: &["Entries"],
	rules: &[
		Rule(AllowedType(0), "input1 and table must be i8 or i16"),
		Rule(SameType(0), "input1 and table must have the same element type"),
		Rule(AllowedType(1), "output must be i8 or i32"),
		Rule(Implies(0), "where input1 is i8, output must be i8"),
		Rule(Implies(1), "where input1 is i16, output must be i32"),
		Rule(Shapes, "table must be [Entries]"),
		Rule(Derive(0, 5), "Entries must be if T == i8 { 256 } else { 513 }"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1"),
		Rule(Where(40), "every dimension of every operand must be at least 1"),
		Rule(Where(45), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(51), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Node(Literal(Int(256)), Exact),
		Node(Literal(Int(513)), Exact),
		Select.of(&[1, 3, 4], Exact),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[6], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[7], Fixed(I32)),
		Node(Literal(Int(128)), Fixed(I32)),
		Add.of(&[8, 9], Fixed(I32)),
		Cast.of(&[10], Exact),
		Node(Load(Access::new(1, &[11], 1), None), Var(0)),
		Cast.of(&[12], Var(1)),
		Node(Literal(Int(7)), Fixed(I32)),
		Shr.of(&[8, 14], Fixed(I32)),
		Node(Literal(Int(256)), Fixed(I32)),
		Add.of(&[15, 16], Fixed(I32)),
		Cast.of(&[17], Exact),
		Node(Load(Access::new(1, &[18], 1), None), Var(0)),
		Cast.of(&[19], Fixed(I32)),
		Node(Literal(Int(257)), Fixed(I32)),
		Add.of(&[15, 21], Fixed(I32)),
		Cast.of(&[22], Exact),
		Node(Load(Access::new(1, &[23], 1), None), Var(0)),
		Cast.of(&[24], Fixed(I32)),
		Sub.of(&[25, 20], Fixed(I32)),
		Node(Strict, Fixed(Bool)),
		And.of(&[2, 27], Fixed(Bool)),
		Cast.of(&[26], Fixed(I16)),
		Cast.of(&[29], Fixed(I32)),
		Eq.of(&[30, 26], Fixed(Bool)),
		Shl.of(&[20, 14], Fixed(I32)),
		Node(Literal(Int(127)), Fixed(I32)),
		And.of(&[8, 33], Fixed(I32)),
		Mul.of(&[26, 34], Fixed(I32)),
		Add.of(&[32, 35], Fixed(I32)),
		Cast.of(&[36], Var(1)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[39, 38], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 42, 43], Exact),
		Le.of(&[41, 44], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[38, 46], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 48, 49], Exact),
		Le.of(&[47, 50], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(1),
			..Statement::new(&[0], Action::Store(Access::new(2, &[6], 0), 13, None))
		},
		Statement {
			when: Some(28),
			..Statement::new(
				&[0],
				Action::Require(31, Message { pieces: &["neighbouring entries differ by ", ""], values: &[26], rule: None, is_implied: false }),
			)
		},
		Statement {
			when: Some(2),
			..Statement::new(&[0], Action::Store(Access::new(2, &[6], 0), 37, None))
		},
	],
	lines: &[(12, "table.yaml:23"), (19, "table.yaml:25"), (24, "table.yaml:26"), (31, "table.yaml:27")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TABLE as OP_};
	case!(cpu_random_i8_i8 = random(Cpu, &[I8, I8]));
	case!(cpu_random_i16_i32 = random(Cpu, &[I16, I32]));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 1));
	case!(vulkan_random_i8_i8 = random(Vulkan, &[I8, I8]));
	case!(vulkan_random_i16_i32 = random(Vulkan, &[I16, I32]));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 1));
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
}
