// Generated from spec/webnn/where.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `condition` | input | u8 | `any` |  |
/// | `trueValue` | input | T | `any` |  |
/// | `falseValue` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(condition, trueValue, falseValue)` |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. condition must be u8
/// 2. trueValue, falseValue and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 3. trueValue, falseValue and output must have the same element type
/// 4. output must have the shape of condition, trueValue and falseValue, broadcast together
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn r#where<'a>(
    condition: impl Into<rt::TensorView<'a>>,
    true_value: impl Into<rt::TensorView<'a>>,
    false_value: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &WHERE,
            &[Some(condition.into()), Some(true_value.into()), Some(false_value.into())],
            &[],
            &[],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`where()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn where_into<'a>(
    condition: impl Into<rt::TensorView<'a>>,
    true_value: impl Into<rt::TensorView<'a>>,
    false_value: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &WHERE,
        &[Some(condition.into()), Some(true_value.into()), Some(false_value.into())],
        &[],
        &[],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`. See [`where()`].
    pub fn r#where(
        &mut self,
        condition: rt::Value,
        true_value: rt::Value,
        false_value: rt::Value,
    ) -> rt::Result<rt::Value> {
        rt::add(
                &WHERE,
                &[Some(condition), Some(true_value), Some(false_value)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `webnn.where`, for graphs and registries.
pub static WHERE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input condition: u8 any\ninput trueValue: T any\ninput falseValue: T any\noutput output: T broadcast(condition, trueValue, falseValue)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
        "output = if condition != 0 { trueValue } else { falseValue };",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const condition: usize = 0;
        pub const trueValue: usize = 1;
        pub const falseValue: usize = 2;
        pub const output: usize = 3;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: condition must be u8
    v.fixed_type(rt::rule(1), tensors::condition);
    /// Rule 2: trueValue, falseValue and output must be f32, f16, i64, u64, i32, u32, i8 or u8
    v.allowed_type(rt::rule(2), types::T);
    /// Rule 3: trueValue, falseValue and output must have the same element type
    v.same_type(rt::rule(3), types::T);
    v.infer_types();
    /// Rule 4: output must have the shape of condition, trueValue and falseValue, broadcast together
    v.broadcast(rt::rule(4), tensors::output);
    /// Rule 5: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(5),
            rt::Known::typed(
                Func::And,
                &[
                    rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
                    rt::Known::typed(Func::Le, &[v.measure(Measure::Elements, None), rt::Known::int(2147483647)], Bool),
                ],
                Bool,
            ),
        );
    });
}
/// From where.yaml, line 8: `compute: output = if condition != 0 { trueValue } else { falseValue };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
    type Args = (u8, T, T);
    type Output = T;
    #[inline(always)]
    fn lane<const FMA_: bool>((condition, true_value, false_value): Self::Args) -> T {
        rt::Lane::select(rt::Lane::ne(condition, <u8 as rt::Lane>::from_i64(0)), true_value, false_value)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 6,
        args: &[1, 4, 5],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
                rt::Instance::of::<OutputKernel_<u8>, 0>(&[U8]),
                rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
                rt::Instance::of::<OutputKernel_<u32>, 0>(&[U32]),
                rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
                rt::Instance::of::<OutputKernel_<u64>, 0>(&[U64]),
                rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
            ],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.where",
    since: 0,
    summary: "Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "condition",
            role: Role::Input,
            ty: Fixed(U8),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "trueValue",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "falseValue",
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
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(RuleKind::FixedType(0), "condition must be u8"),
        Rule(
            RuleKind::AllowedType(0),
            "trueValue, falseValue and output must be f32, f16, i64, u64, i32, u32, i8 or u8",
        ),
        Rule(RuleKind::SameType(0), "trueValue, falseValue and output must have the same element type"),
        Rule(
            RuleKind::Broadcast(3),
            "output must have the shape of condition, trueValue and falseValue, broadcast together",
        ),
        Rule(RuleKind::Where(12), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(3))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Fixed(U8)),
        Node(Literal(Int(0)), Fixed(U8)),
        Node(Apply(Func::Ne, &[1, 2]), Fixed(Bool)),
        Node(Load(Access { tensor: 1, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Select, &[3, 4, 5]), Var(0)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[8, 7]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[7, 10]), Fixed(Bool)),
        Node(Apply(Func::And, &[9, 11]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[0], broadcast: false, singles: 0 }, 6, None),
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
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[2], &[Int(2), Int(0)])),
                (1, (&[2], &[Int(1), Int(2)])),
                (2, (&[], &[Int(9)])),
                (3, (&[2], &[Int(1), Int(9)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&WHERE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&WHERE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&WHERE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&WHERE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&WHERE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&WHERE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&WHERE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&WHERE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&WHERE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&WHERE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&WHERE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&WHERE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&WHERE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&WHERE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&WHERE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&WHERE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&WHERE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&WHERE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&WHERE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&WHERE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&WHERE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&WHERE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&WHERE, 4);
    }
}
