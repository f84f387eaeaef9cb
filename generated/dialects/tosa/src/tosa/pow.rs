// Generated from spec/tosa/pow.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Raises the first tensor to the power of the second.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1, input2 and output must be f16, bf16 or f32
/// 2. input1, input2 and output must have the same element type
/// 3. `rank(input1) == rank(input2)` must hold
/// 4. output must have the shape of input1 and input2, broadcast together
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - a base is not finite (strict runs only)
/// - an exponent is not finite (strict runs only)
/// - `value` to the power `value` is undefined (strict runs only)
pub fn pow<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
    rt::call(&POW, &[Some(input1.into()), Some(input2.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`pow()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pow_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    input2: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&POW, &[Some(input1.into()), Some(input2.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Raises the first tensor to the power of the second. See [`pow()`].
    pub fn pow(&mut self, input1: rt::Value, input2: rt::Value) -> rt::Result<rt::Value> {
        rt::add(&POW, &[Some(input1), Some(input2)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.pow`, for graphs and registries.
pub static POW: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\ntype T: f16, bf16 or f32",
        "if strict {\n    require!(is_finite(input1), \"a base is not finite\");\n    require!(is_finite(input2), \"an exponent is not finite\");\n    require!(input1 > 0 || (input1 == 0 && input2 > 0), \"{input1} to the power {input2} is undefined\");\n}\noutput = pow(input1, input2);",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input1: usize = 0;
        pub const input2: usize = 1;
        pub const output: usize = 2;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input1, input2 and output must be f16, bf16 or f32
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input1, input2 and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: `rank(input1) == rank(input2)` must hold
    v.check(
        rt::rule(3),
        rt::Known::typed(
            Func::Eq,
            &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))],
            Bool,
        ),
    );
    /// Rule 4: output must have the shape of input1 and input2, broadcast together
    v.broadcast(rt::rule(4), tensors::output);
    /// Rule 5: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(5),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 6: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(6),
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
    /// Rule 7: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(7),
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
/// From pow.yaml, line 10: `require!(is_finite(input1), "a base is not finite");`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
    type Args = (f32, f32);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((input1, highest): Self::Args) -> bool {
        rt::Lane::le(rt::Lane::cast::<f32>(rt::Number::abs(input1)), highest)
    }
}
/// From pow.yaml, line 11: `require!(is_finite(input2), "an exponent is not finite");`
struct Condition2Kernel_;
impl rt::Body for Condition2Kernel_ {
    type Args = (f32, f32);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((highest, input2): Self::Args) -> bool {
        rt::Lane::le(rt::Lane::cast::<f32>(rt::Number::abs(input2)), highest)
    }
}
/// From pow.yaml, line 12: `require!(input1 > 0 || (input1 == 0 && input2 > 0), "{input1} to the power {input2} is undefined");`
struct Condition3Kernel_;
impl rt::Body for Condition3Kernel_ {
    type Args = (f32, f32);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((input1, input2): Self::Args) -> bool {
        rt::Bits::or(
            rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), input1),
            rt::Bits::and(
                rt::Lane::eq(input1, <f32 as rt::Lane>::from_i64(0)),
                rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), input2),
            ),
        )
    }
}
/// From pow.yaml, line 14: `output = pow(input1, input2);`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input1, input2): Self::Args) -> f32 {
        rt::Number::pow::<FMA_>(input1, input2)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "condition",
        root: 7,
        args: &[3, 6],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 2>(&[])]),
    },
    rt::Microkernel {
        name: "condition_2",
        root: 11,
        args: &[6, 8],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Condition2Kernel_, 1>(&[])]),
    },
    rt::Microkernel {
        name: "condition_3",
        root: 17,
        args: &[3, 8],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Condition3Kernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "output",
        root: 18,
        args: &[3, 8],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.pow",
    since: 0,
    summary: "Raises the first tensor to the power of the second.",
    opcode: Some(28),
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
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
            name: "input2",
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
            shape: Shape::Broadcast(&[0, 1]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F16, BF16, F32] }],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input1, input2 and output must be f16, bf16 or f32"),
        Rule(RuleKind::SameType(0), "input1, input2 and output must have the same element type"),
        Rule(RuleKind::Where(21), "`rank(input1) == rank(input2)` must hold"),
        Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
        Rule(RuleKind::Where(24), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(29), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(35), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(2))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Strict, Fixed(Bool)),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[2], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Abs, &[3]), Var(0)),
        Node(Apply(Func::Cast, &[4]), Fixed(F32)),
        Node(Highest, Fixed(F32)),
        Node(Apply(Func::Le, &[5, 6]), Fixed(Bool)),
        Node(Load(Access { tensor: 1, subscripts: &[2], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Abs, &[8]), Var(0)),
        Node(Apply(Func::Cast, &[9]), Fixed(F32)),
        Node(Apply(Func::Le, &[10, 6]), Fixed(Bool)),
        Node(Literal(Int(0)), Var(0)),
        Node(Apply(Func::Lt, &[12, 3]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[3, 12]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[12, 8]), Fixed(Bool)),
        Node(Apply(Func::And, &[14, 15]), Fixed(Bool)),
        Node(Apply(Func::Or, &[13, 16]), Fixed(Bool)),
        Node(Apply(Func::Pow, &[3, 8]), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
        Node(Apply(Func::Eq, &[19, 20]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[23, 22]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 26, 27]), Exact),
        Node(Apply(Func::Le, &[25, 28]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[22, 30]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 32, 33]), Exact),
        Node(Apply(Func::Le, &[31, 34]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: Some(1),
            repeat: None,
            indices: &[0],
            action: Action::Require(
                7,
                Message { pieces: &["a base is not finite"], values: &[], rule: None, is_implied: false },
            ),
        },
        Statement {
            when: Some(1),
            repeat: None,
            indices: &[0],
            action: Action::Require(
                11,
                Message { pieces: &["an exponent is not finite"], values: &[], rule: None, is_implied: false },
            ),
        },
        Statement {
            when: Some(1),
            repeat: None,
            indices: &[0],
            action: Action::Require(
                17,
                Message {
                    pieces: &["", " to the power ", " is undefined"],
                    values: &[3, 8],
                    rule: None,
                    is_implied: false,
                },
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 2, subscripts: &[2], broadcast: false, singles: 0 }, 18, None),
        },
    ],
    lines: &[(7, "pow.yaml:10"), (11, "pow.yaml:11"), (17, "pow.yaml:12")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[F16], &[BF16], &[F32]],
            tensors: &[
                (0, (&[3], &[Int(2), Int(9), Int(0)])),
                (1, (&[3], &[Int(-2), Float(0.5), Int(3)])),
                (2, (&[3], &[Float(0.25), Int(3), Int(0)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&POW, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&POW, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&POW, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&POW, Cpu, &[F32]);
    }
    #[test]
    fn cpu_refuses_require_1() {
        testing::broken_require(&POW, Cpu, 0);
    }
    #[test]
    fn cpu_refuses_require_2() {
        testing::broken_require(&POW, Cpu, 1);
    }
    #[test]
    fn cpu_refuses_require_3() {
        testing::broken_require(&POW, Cpu, 2);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&POW, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&POW, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&POW, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&POW, Vulkan, &[F32]);
    }
    #[test]
    fn vulkan_refuses_require_1() {
        testing::broken_require(&POW, Vulkan, 0);
    }
    #[test]
    fn vulkan_refuses_require_2() {
        testing::broken_require(&POW, Vulkan, 1);
    }
    #[test]
    fn vulkan_refuses_require_3() {
        testing::broken_require(&POW, Vulkan, 2);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&POW, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&POW, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&POW, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&POW, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&POW, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&POW, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&POW, 6);
    }
}
