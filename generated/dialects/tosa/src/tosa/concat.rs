// Generated from spec/tosa/concat.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Joins tensors along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | list of inputs | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, sum(Parts), ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i32 | required |  |
///
/// | T | needs |
/// | --- | --- |
/// | bool | pro-int or pro-fp |
/// | i8, u8, u16 or i32 | pro-int |
/// | i16 | pro-int, int16 |
/// | i64 | pro-int, int64 |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input1 and output must have the same element type
/// 3. input1 and output must be \[..A(axis),K,..B\], \[..A,sum(Parts),..B\]
/// 4. the size written `sum(Parts)` must have that value
/// 5. `members(input1) <= MAX_LIST` must hold (a limit)
/// 6. every dimension of every operand must be at least 1
/// 7. an operand may have at most 32 axes, or 6 at level 8K
/// 8. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn concat<'a>(input1: &[rt::TensorView<'a>], axis: i32) -> rt::Result<rt::Tensor> {
    rt::call(&CONCAT, &[], input1, &[Some(axis.into())], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`concat()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn concat_into<'a>(
    input1: &[rt::TensorView<'a>],
    axis: i32,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&CONCAT, &[], input1, &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Joins tensors along an axis. See [`concat()`].
    pub fn concat(&mut self, input1: &[rt::Value], axis: i32) -> rt::Result<rt::Value> {
        rt::add(&CONCAT, &[], input1, &[Some(axis.into())], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.concat`, for graphs and registries.
pub static CONCAT: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "list of inputs input1: T [..A(axis), K, ..B]\noutput output: T [..A, sum(Parts), ..B]\nattribute axis: i32 (required)\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "output[a, sum(Parts[axes(member)]) + k, b] = input1[a, k, b];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input1: usize = 0;
        pub const output: usize = 1;
    }
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const axis: usize = 0;
    }
    mod runs {
        pub const Parts: usize = 0;
        pub const A: usize = 1;
        pub const B: usize = 2;
    }
    /// Rule 1: input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input1 and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input1 and output must be \[..A(axis),K,..B\], \[..A,sum(Parts),..B\]
    v.run_length(runs::A, v.attribute(attributes::axis));
    v.shapes(rt::rule(3));
    /// Rule 4: the size written `sum(Parts)` must have that value
    v.derive(rt::rule(4), v.of_lists(3));
    /// Rule 5: `members(input1) <= MAX_LIST` must hold
    v.check(
        rt::rule(5),
        rt::Known::typed(
            Func::Le,
            &[
                v.measure(Measure::Members, Some(tensors::input1)),
                rt::Known::exact(Func::Select, &[v.level_8k(), rt::Known::int(64), rt::Known::int(256)]),
            ],
            Bool,
        ),
    );
    /// Rule 6: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(6),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 7: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(7),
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
    /// Rule 8: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(8),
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.concat",
    since: 0,
    summary: "Joins tensors along an axis.",
    opcode: Some(54),
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
        Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
        Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
        Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
    ],
    attributes: &[
        Attribute {
            name: "axis",
            ty: AttributeType::Number(I32),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input1",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, Some(1)), Dim::Size(0), Dim::Run(2, None)]),
            is_constant: false,
            default_type: None,
            members: Members::Like(0, 0),
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Run(2, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
    implications: &[],
    sizes: &["K", "sum(Parts)"],
    runs: &["Parts", "A", "B"],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input1 and output must have the same element type"),
        Rule(RuleKind::Shapes, "input1 and output must be [..A(axis),K,..B], [..A,sum(Parts),..B]"),
        Rule(RuleKind::Derive(1, 3), "the size written `sum(Parts)` must have that value"),
        Rule(RuleKind::Limit(18), "`members(input1) <= MAX_LIST` must hold"),
        Rule(RuleKind::Where(21), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(26), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(32), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("a", Range::Run(1)), Index("k", Range::Below(12)), Index("b", Range::Run(2))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[2]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Member, Exact),
        Node(Expr::List(ListFunc::Axes, &[5]), Exact),
        Node(Expr::List(ListFunc::Pick, &[2, 6]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[7]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[8, 9]), Exact),
        Node(Expr::Index(2), Exact),
        Node(Size(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[4, 9, 11], broadcast: false, singles: 2 }, None), Var(0)),
        Node(Expr::Measure(Measure::Members, Some(0)), Exact),
        Node(Literal(Int(64)), Exact),
        Node(Literal(Int(256)), Exact),
        Node(Apply(Func::Select, &[0, 15, 16]), Exact),
        Node(Apply(Func::Le, &[14, 17]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[20, 19]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 23, 24]), Exact),
        Node(Apply(Func::Le, &[22, 25]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[19, 27]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 29, 30]), Exact),
        Node(Apply(Func::Le, &[28, 31]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1, 2],
            action: Action::Store(
                Access { tensor: 1, subscripts: &[4, 10, 11], broadcast: false, singles: 2 },
                13,
                None,
            ),
        },
    ],
    lines: &[(10, "concat.yaml:15")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(1)])],
            types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
            tensors: &[
                (0, (&[2, 1], &[Int(1), Int(2)])),
                (0, (&[2, 2], &[Int(3), Int(4), Int(5), Int(6)])),
                (0, (&[2, 1], &[Int(7), Int(8)])),
                (1, (&[2, 4], &[Int(1), Int(3), Int(4), Int(7), Int(2), Int(5), Int(6), Int(8)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&CONCAT, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&CONCAT, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&CONCAT, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&CONCAT, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&CONCAT, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&CONCAT, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&CONCAT, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&CONCAT, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_fp8e4m3() {
        testing::random(&CONCAT, Cpu, &[Fp8E4M3]);
    }
    #[test]
    fn cpu_random_fp8e5m2() {
        testing::random(&CONCAT, Cpu, &[Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&CONCAT, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&CONCAT, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&CONCAT, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&CONCAT, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&CONCAT, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&CONCAT, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&CONCAT, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&CONCAT, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&CONCAT, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&CONCAT, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&CONCAT, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_fp8e4m3() {
        testing::random(&CONCAT, Vulkan, &[Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_fp8e5m2() {
        testing::random(&CONCAT, Vulkan, &[Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&CONCAT, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&CONCAT, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&CONCAT, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&CONCAT, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&CONCAT, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&CONCAT, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&CONCAT, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&CONCAT, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&CONCAT, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&CONCAT, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&CONCAT, 7);
    }
}
