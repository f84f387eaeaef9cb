// Generated from spec/tosa/table.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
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
pub fn table<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    table: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(&TABLE, &[Some(input1.into()), Some(table.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`table()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn table_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    table: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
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
    /// Rule 1: input1 and table must be i8 or i16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input1 and table must have the same element type
    v.same_type(rt::rule(2), types::T);
    /// Rule 3: output must be i8 or i32
    v.allowed_type(rt::rule(3), types::O);
    /// Rule 4: where input1 is i8, output must be i8
    v.implies(rt::rule(4), 0);
    /// Rule 5: where input1 is i16, output must be i32
    v.implies(rt::rule(5), 1);
    v.infer_types();
    /// Rule 6: table must be \[Entries\]
    v.shapes(rt::rule(6));
    /// Rule 7: Entries must be if T == i8 { 256 } else { 513 }
    v.derive(
        rt::rule(7),
        rt::Known::exact(Func::Select, &[v.type_is(types::T, &[I8]), rt::Known::int(256), rt::Known::int(513)]),
    );
    /// Rule 8: output must have the shape of input1
    v.broadcast(rt::rule(8), tensors::output);
    /// Rule 9: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(9),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 10: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(10),
            rt::Known::typed(
                Func::Le,
                &[
                    v.measure(Measure::Rank, None),
                    rt::Known::exact(Func::Select, &[v.level_8k(), rt::Known::int(6), rt::Known::int(32)]),
                ],
                Bool,
            ),
        );
    });
    /// Rule 11: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(11),
            rt::Known::typed(
                Func::Le,
                &[
                    rt::Known::exact(
                        Func::Mul,
                        &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)],
                    ),
                    rt::Known::exact(
                        Func::Select,
                        &[v.level_8k(), rt::Known::int(2147483647), rt::Known::int(9223372036854775807)],
                    ),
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
/// From table.yaml, line 27: `if strict { require!(slope as i16 as i32 == slope, "neighbouring entries differ by {slope}"); }`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
    type Args = (i32,);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((slope,): Self::Args) -> bool {
        rt::Lane::eq(rt::Lane::cast::<i32>(rt::Lane::cast::<i16>(slope)), slope)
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
        >(
            rt::Number::add(
                rt::Integer::shl(base, <i32 as rt::Lane>::from_i64(7)),
                rt::Number::mul(slope, rt::Bits::and(x, <i32 as rt::Lane>::from_i64(127))),
            ),
        )
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "x",
        root: 8,
        args: &[7],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[rt::Instance::of::<XKernel_<i8>, 0>(&[I8]), rt::Instance::of::<XKernel_<i16>, 0>(&[I16])],
        ),
    },
    rt::Microkernel {
        name: "sum",
        root: 11,
        args: &[8],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<SumKernel_<i32>, 0>(&[I32]), rt::Instance::of::<SumKernel_<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "shr",
        root: 15,
        args: &[8],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ShrKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "sum_2",
        root: 18,
        args: &[15],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Sum2Kernel_<i32>, 0>(&[I32]), rt::Instance::of::<Sum2Kernel_<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "base",
        root: 20,
        args: &[19],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<BaseKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "sum_3",
        root: 23,
        args: &[15],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Sum3Kernel_<i32>, 0>(&[I32]), rt::Instance::of::<Sum3Kernel_<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "slope",
        root: 26,
        args: &[20, 24],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<SlopeKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "condition",
        root: 31,
        args: &[26],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "output",
        root: 37,
        args: &[8, 20, 26],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.table",
    since: 0,
    summary: "Looks each element up in a table.",
    opcode: Some(30),
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[], Feature::Varying("dynamic")),
    ],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "input1",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "table",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0)]),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(1),
            shape: Shape::Broadcast(&[0]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[I8, I16] }, TypeVar { name: "O", allowed: &[I8, I32] }],
    implications: &[
        Implication(&[Condition::Type(0, &[I8])], 1, &[I8]),
        Implication(&[Condition::Type(0, &[I16])], 1, &[I32]),
    ],
    sizes: &["Entries"],
    runs: &[],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input1 and table must be i8 or i16"),
        Rule(RuleKind::SameType(0), "input1 and table must have the same element type"),
        Rule(RuleKind::AllowedType(1), "output must be i8 or i32"),
        Rule(RuleKind::Implies(0), "where input1 is i8, output must be i8"),
        Rule(RuleKind::Implies(1), "where input1 is i16, output must be i32"),
        Rule(RuleKind::Shapes, "table must be [Entries]"),
        Rule(RuleKind::Derive(0, 5), "Entries must be if T == i8 { 256 } else { 513 }"),
        Rule(RuleKind::Broadcast(2), "output must have the shape of input1"),
        Rule(RuleKind::Where(40), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(45), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(51), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(2))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(TypeIs(0, &[I8]), Fixed(Bool)),
        Node(Apply(Func::Not, &[1]), Fixed(Bool)),
        Node(Literal(Int(256)), Exact),
        Node(Literal(Int(513)), Exact),
        Node(Apply(Func::Select, &[1, 3, 4]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[6], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[7]), Fixed(I32)),
        Node(Literal(Int(128)), Fixed(I32)),
        Node(Apply(Func::Add, &[8, 9]), Fixed(I32)),
        Node(Apply(Func::Cast, &[10]), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[11], broadcast: false, singles: 1 }, None), Var(0)),
        Node(Apply(Func::Cast, &[12]), Var(1)),
        Node(Literal(Int(7)), Fixed(I32)),
        Node(Apply(Func::Shr, &[8, 14]), Fixed(I32)),
        Node(Literal(Int(256)), Fixed(I32)),
        Node(Apply(Func::Add, &[15, 16]), Fixed(I32)),
        Node(Apply(Func::Cast, &[17]), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[18], broadcast: false, singles: 1 }, None), Var(0)),
        Node(Apply(Func::Cast, &[19]), Fixed(I32)),
        Node(Literal(Int(257)), Fixed(I32)),
        Node(Apply(Func::Add, &[15, 21]), Fixed(I32)),
        Node(Apply(Func::Cast, &[22]), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[23], broadcast: false, singles: 1 }, None), Var(0)),
        Node(Apply(Func::Cast, &[24]), Fixed(I32)),
        Node(Apply(Func::Sub, &[25, 20]), Fixed(I32)),
        Node(Strict, Fixed(Bool)),
        Node(Apply(Func::And, &[2, 27]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[26]), Fixed(I16)),
        Node(Apply(Func::Cast, &[29]), Fixed(I32)),
        Node(Apply(Func::Eq, &[30, 26]), Fixed(Bool)),
        Node(Apply(Func::Shl, &[20, 14]), Fixed(I32)),
        Node(Literal(Int(127)), Fixed(I32)),
        Node(Apply(Func::And, &[8, 33]), Fixed(I32)),
        Node(Apply(Func::Mul, &[26, 34]), Fixed(I32)),
        Node(Apply(Func::Add, &[32, 35]), Fixed(I32)),
        Node(Apply(Func::Cast, &[36]), Var(1)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[39, 38]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 42, 43]), Exact),
        Node(Apply(Func::Le, &[41, 44]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[38, 46]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 48, 49]), Exact),
        Node(Apply(Func::Le, &[47, 50]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: Some(1),
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 2, subscripts: &[6], broadcast: false, singles: 0 }, 13, None),
        },
        Statement {
            when: Some(28),
            repeat: None,
            indices: &[0],
            action: Action::Require(
                31,
                Message {
                    pieces: &["neighbouring entries differ by ", ""],
                    values: &[26],
                    rule: None,
                    is_implied: false,
                },
            ),
        },
        Statement {
            when: Some(2),
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 2, subscripts: &[6], broadcast: false, singles: 0 }, 37, None),
        },
    ],
    lines: &[(12, "table.yaml:23"), (19, "table.yaml:25"), (24, "table.yaml:26"), (31, "table.yaml:27")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    #[test]
    fn cpu_random_i8_i8() {
        testing::random(&TABLE, Cpu, &[I8, I8]);
    }
    #[test]
    fn cpu_random_i16_i32() {
        testing::random(&TABLE, Cpu, &[I16, I32]);
    }
    #[test]
    fn cpu_refuses_require_1() {
        testing::broken_require(&TABLE, Cpu, 1);
    }
    #[test]
    fn vulkan_random_i8_i8() {
        testing::random(&TABLE, Vulkan, &[I8, I8]);
    }
    #[test]
    fn vulkan_random_i16_i32() {
        testing::random(&TABLE, Vulkan, &[I16, I32]);
    }
    #[test]
    fn vulkan_refuses_require_1() {
        testing::broken_require(&TABLE, Vulkan, 1);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&TABLE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&TABLE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&TABLE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&TABLE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&TABLE, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&TABLE, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&TABLE, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&TABLE, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&TABLE, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&TABLE, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&TABLE, 10);
    }
}
