// Generated from spec/tosa/select.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes each element from the second tensor where the first is true, and else from the third.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | bool | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `input3` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2, input3)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | bool | pro-int or pro-fp |
/// | i8, u8, i16, u16 or i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1 must be bool
/// 2. input2, input3 and output must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32
/// 3. input2, input3 and output must have the same element type
/// 4. `rank(input1) == rank(input2) && rank(input1) == rank(input3)` must hold
/// 5. output must have the shape of input1, input2 and input3, broadcast together
/// 6. every dimension of every operand must be at least 1
/// 7. an operand may have at most 32 axes, or 6 at level 8K
/// 8. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn select<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    input2: impl Into<rt::TensorView<'a>>,
    input3: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &SELECT,
            &[Some(input1.into()), Some(input2.into()), Some(input3.into())],
            &[],
            &[],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`select()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn select_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    input2: impl Into<rt::TensorView<'a>>,
    input3: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &SELECT,
        &[Some(input1.into()), Some(input2.into()), Some(input3.into())],
        &[],
        &[],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes each element from the second tensor where the first is true, and else from the third. See [`select()`].
    pub fn select(&mut self, input1: rt::Value, input2: rt::Value, input3: rt::Value) -> rt::Result<rt::Value> {
        rt::add(
                &SELECT,
                &[Some(input1), Some(input2), Some(input3)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.select`, for graphs and registries.
pub static SELECT: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: bool any\ninput input2: T any\ninput input3: T any\noutput output: T broadcast(input1, input2, input3)\ntype T: bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32",
        "output = if input1 { input2 } else { input3 };",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input1: usize = 0;
        pub const input2: usize = 1;
        pub const input3: usize = 2;
        pub const output: usize = 3;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input1 must be bool
    v.fixed_type(rt::rule(1), tensors::input1);
    /// Rule 2: input2, input3 and output must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32
    v.allowed_type(rt::rule(2), types::T);
    /// Rule 3: input2, input3 and output must have the same element type
    v.same_type(rt::rule(3), types::T);
    v.infer_types();
    /// Rule 4: `rank(input1) == rank(input2) && rank(input1) == rank(input3)` must hold
    v.check(
        rt::rule(4),
        rt::Known::typed(
            Func::And,
            &[
                rt::Known::typed(
                    Func::Eq,
                    &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))],
                    Bool,
                ),
                rt::Known::typed(
                    Func::Eq,
                    &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input3))],
                    Bool,
                ),
            ],
            Bool,
        ),
    );
    /// Rule 5: output must have the shape of input1, input2 and input3, broadcast together
    v.broadcast(rt::rule(5), tensors::output);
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
/// From select.yaml, line 13: `compute: output = if input1 { input2 } else { input3 };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Lane> rt::Body for OutputKernel_<T> {
    type Args = (bool, T, T);
    type Output = T;
    #[inline(always)]
    fn lane<const FMA_: bool>((input1, input2, input3): Self::Args) -> T {
        rt::Lane::select(input1, input2, input3)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 5,
        args: &[2, 3, 4],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<OutputKernel_<bool>, 0>(&[Bool]),
                rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
                rt::Instance::of::<OutputKernel_<u8>, 0>(&[U8]),
                rt::Instance::of::<OutputKernel_<i16>, 0>(&[I16]),
                rt::Instance::of::<OutputKernel_<u16>, 0>(&[U16]),
                rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
                rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
                rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
            ],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.select",
    since: 0,
    summary: "Takes each element from the second tensor where the first is true, and else from the third.",
    opcode: Some(44),
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
        Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
    ],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "input1",
            role: Role::Input,
            ty: Fixed(Bool),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "input2",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "input3",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Broadcast(&[0, 1, 2]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, I16, I32, U8, U16, I64, F16, BF16, F32] }],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(RuleKind::FixedType(0), "input1 must be bool"),
        Rule(
            RuleKind::AllowedType(0),
            "input2, input3 and output must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input2, input3 and output must have the same element type"),
        Rule(RuleKind::Where(11), "`rank(input1) == rank(input2) && rank(input1) == rank(input3)` must hold"),
        Rule(RuleKind::Broadcast(3), "output must have the shape of input1, input2 and input3, broadcast together"),
        Rule(RuleKind::Where(14), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(19), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(25), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(3))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[1], broadcast: true, singles: 0 }, None), Fixed(Bool)),
        Node(Load(Access { tensor: 1, subscripts: &[1], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[1], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Select, &[2, 3, 4]), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
        Node(Apply(Func::Eq, &[6, 7]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, Some(2)), Exact),
        Node(Apply(Func::Eq, &[6, 9]), Fixed(Bool)),
        Node(Apply(Func::And, &[8, 10]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[13, 12]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 16, 17]), Exact),
        Node(Apply(Func::Le, &[15, 18]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[12, 20]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 22, 23]), Exact),
        Node(Apply(Func::Le, &[21, 24]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[1], broadcast: false, singles: 0 }, 5, None),
        },
    ],
    lines: &[],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[I8], &[I16], &[I32], &[U8], &[U16], &[I64], &[F16], &[BF16], &[F32]],
            tensors: &[
                (0, (&[2], &[Int(1), Int(0)])),
                (1, (&[2], &[Int(1), Int(2)])),
                (2, (&[1], &[Int(9)])),
                (3, (&[2], &[Int(1), Int(9)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&SELECT, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&SELECT, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&SELECT, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&SELECT, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&SELECT, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&SELECT, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&SELECT, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&SELECT, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&SELECT, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&SELECT, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&SELECT, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&SELECT, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&SELECT, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&SELECT, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&SELECT, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&SELECT, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&SELECT, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&SELECT, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&SELECT, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&SELECT, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&SELECT, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&SELECT, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&SELECT, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&SELECT, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&SELECT, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&SELECT, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&SELECT, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&SELECT, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&SELECT, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&SELECT, 7);
    }
}
