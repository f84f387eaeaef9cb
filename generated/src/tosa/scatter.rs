// Generated from spec/tosa/scatter.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types
)]
use ::oploom::__private::{self as rt, ir::*};
/// Copies `values_in`, with the rows that `indices` names replaced by those of `input`.
///
/// TOSA leaves the result open if an index repeats within a batch. A strict run reports that. Otherwise the CPU keeps the last such row, and Vulkan takes each element from one of them.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `values_in` | input | T | `[N, K, C]` |  |
/// | `indices` | input | i32 | `[N, W]` | Where each row of `input` goes. |
/// | `input` | input | T | `[N, W, C]` |  |
/// | `values_out` | output | T | `[N, K, C]` |  |
///
/// | T | needs |
/// | --- | --- |
/// | i8, i16 or i32 | pro-int |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. indices must be i32
/// 2. values_in, input and values_out must be i8, i16, i32, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. values_in, input and values_out must have the same element type
/// 4. values_in, indices, input and values_out must be \[N,K,C\], \[N,W\], \[N,W,C\], \[N,K,C\]
/// 5. every dimension of every operand must be at least 1
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - index `at` is outside 0..`K`
/// - index `at` is repeated in batch `n` (strict runs only)
pub fn scatter<'a>(
    values_in: impl Into<rt::TensorView<'a>>,
    indices: impl Into<rt::TensorView<'a>>,
    input: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    SCATTER
        .call(&[Some(values_in.into()), Some(indices.into()), Some(input.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[values_out]| values_out)
}
/// As [`scatter()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_into<'a>(
    values_in: impl Into<rt::TensorView<'a>>,
    indices: impl Into<rt::TensorView<'a>>,
    input: impl Into<rt::TensorView<'a>>,
    values_out: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    SCATTER
        .call_into(
            &[Some(values_in.into()), Some(indices.into()), Some(input.into())],
            &[],
            &[],
            &mut [values_out.into()],
        )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Copies `values_in`, with the rows that `indices` names replaced by those of `input`. See [`scatter()`].
    pub fn scatter(&mut self, values_in: rt::Value, indices: rt::Value, input: rt::Value) -> rt::Result<rt::Value> {
        SCATTER
            .add(&[Some(values_in), Some(indices), Some(input)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[values_out]| values_out)
    }
}
/// The definition of `tosa.scatter`, for graphs and registries.
pub static SCATTER: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input values_in: T [N, K, C]\ninput indices: i32 [N, W]\ninput input: T [N, W, C]\noutput values_out: T [N, K, C]\ntype T: i8, i16, i32, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "let at = indices[n, w];\nrequire!(0 <= at && at < K, \"index {at} is outside 0..{K}\");\nif strict {\n    writer[n, at] = w;\n    require!(writer[n, at] == w, \"index {at} is repeated in batch {n}\");\n}\nvalues_out[n, k, c] = values_in[n, k, c];\nvalues_out[n, at, c] = input[n, w, c];",
    ],
);
/// Each step's first argument is its position in the definition's `rules`.
fn verify_(v: &mut rt::Verifier<'_>) {
    v.fixed_type(0, 1);
    v.allowed_type(1, 0);
    v.same_type(2, 0);
    v.infer_types();
    v.shapes(3);
    v.for_each_operand(|v| {
        v.check(4, rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool));
    });
    v.for_each_operand(|v| {
        v.check(
            5,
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
struct Kernel9<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel9<Wide_> {
    type Args = (i32,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((at,): Self::Args) -> Wide_ {
        rt::Lane::cast::<Wide_>(at)
    }
}
struct Kernel11<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel11<Wide_> {
    type Args = (i32, Wide_, Wide_);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((at, k, value_9): Self::Args) -> bool {
        rt::Bits::and(rt::Lane::le(<i32 as rt::Lane>::from_i64(0), at), rt::Lane::lt(value_9, k))
    }
}
struct Kernel16<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel16<Wide_> {
    type Args = (Wide_, i32);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_3, writer): Self::Args) -> bool {
        rt::Lane::eq(rt::Lane::cast::<Wide_>(writer), value_3)
    }
}
const KERNELS_: &[rt::Kernel] = &[
    rt::Kernel {
        root: 9,
        args: &[5],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel9<i32>, 0>(&[I32]), rt::Instance::of::<Kernel9<i64>, 0>(&[I64])],
    },
    rt::Kernel {
        root: 11,
        args: &[5, 8, 9],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel11<i32>, 2>(&[I32]), rt::Instance::of::<Kernel11<i64>, 2>(&[I64])],
    },
    rt::Kernel {
        root: 16,
        args: &[3, 14],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel16<i32>, 0>(&[I32]), rt::Instance::of::<Kernel16<i64>, 0>(&[I64])],
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.scatter",
    summary: "Copies `values_in`, with the rows that `indices` names replaced by those of `input`.",
    opcode: Some(62),
    mlir_name: None,
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
        Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
    ],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "values_in",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "indices",
            role: Role::Input,
            ty: Fixed(I32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "values_out",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "writer",
            role: Role::Local,
            ty: Fixed(I32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
    implications: &[],
    sizes: &["N", "K", "C", "W"],
    runs: &[],
    rules: &[
        Rule(RuleKind::FixedType(1), "indices must be i32"),
        Rule(
            RuleKind::AllowedType(0),
            "values_in, input and values_out must be i8, i16, i32, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "values_in, input and values_out must have the same element type"),
        Rule(RuleKind::Shapes, "values_in, indices, input and values_out must be [N,K,C], [N,W], [N,W,C], [N,K,C]"),
        Rule(RuleKind::Where(24), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Limit(30), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    indices: &[
        Index("n", Range::Below(2)),
        Index("w", Range::Below(4)),
        Index("k", Range::Below(8)),
        Index("c", Range::Below(19)),
    ],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Index(0), Exact),
        Node(Size(0), Exact),
        Node(Expr::Index(1), Exact),
        Node(Size(3), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[1, 3], broadcast: false }, None), Fixed(I32)),
        Node(Literal(Int(0)), Fixed(I32)),
        Node(Apply(Func::Le, &[6, 5]), Fixed(Bool)),
        Node(Size(1), Exact),
        Node(Apply(Func::Cast, &[5]), Exact),
        Node(Apply(Func::Lt, &[9, 8]), Fixed(Bool)),
        Node(Apply(Func::And, &[7, 10]), Fixed(Bool)),
        Node(Strict, Fixed(Bool)),
        Node(Apply(Func::Cast, &[3]), Fixed(I32)),
        Node(Load(Access { tensor: 4, subscripts: &[1, 9], broadcast: false }, None), Fixed(I32)),
        Node(Apply(Func::Cast, &[14]), Exact),
        Node(Apply(Func::Eq, &[15, 3]), Fixed(Bool)),
        Node(Expr::Index(2), Exact),
        Node(Expr::Index(3), Exact),
        Node(Size(2), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[1, 17, 18], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[1, 3, 18], broadcast: false }, None), Var(0)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[23, 22]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[22, 25]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 27, 28]), Exact),
        Node(Apply(Func::Le, &[26, 29]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1],
            action: Action::Require(
                11,
                Message { pieces: &["index ", " is outside 0..", ""], values: &[5, 8], rule: None },
            ),
        },
        Statement {
            when: Some(12),
            repeat: None,
            indices: &[0, 1],
            action: Action::Store(Access { tensor: 4, subscripts: &[1, 9], broadcast: false }, 13),
        },
        Statement {
            when: Some(12),
            repeat: None,
            indices: &[0, 1],
            action: Action::Require(
                16,
                Message { pieces: &["index ", " is repeated in batch ", ""], values: &[5, 1], rule: None },
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 2, 3],
            action: Action::Store(Access { tensor: 3, subscripts: &[1, 17, 18], broadcast: false }, 20),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1, 3],
            action: Action::Store(Access { tensor: 3, subscripts: &[1, 9, 18], broadcast: false }, 21),
        },
    ],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[I8], &[I16], &[I32], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
            tensors: &[
                (0, (&[1, 3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[1, 2], &[Int(2), Int(0)])),
                (2, (&[1, 2, 2], &[Int(7), Int(8), Int(9), Int(10)])),
                (3, (&[1, 3, 2], &[Int(9), Int(10), Int(3), Int(4), Int(7), Int(8)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&SCATTER, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&SCATTER, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&SCATTER, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&SCATTER, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_fp8e4m3() {
        testing::random(&SCATTER, Cpu, &[Fp8E4M3]);
    }
    #[test]
    fn cpu_random_fp8e5m2() {
        testing::random(&SCATTER, Cpu, &[Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&SCATTER, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&SCATTER, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&SCATTER, Cpu, &[F32]);
    }
    #[test]
    fn cpu_refuses_require_1() {
        testing::broken_require(&SCATTER, Cpu, 0);
    }
    #[test]
    fn cpu_refuses_require_2() {
        testing::broken_require(&SCATTER, Cpu, 2);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&SCATTER, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&SCATTER, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&SCATTER, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&SCATTER, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_fp8e4m3() {
        testing::random(&SCATTER, Vulkan, &[Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_fp8e5m2() {
        testing::random(&SCATTER, Vulkan, &[Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&SCATTER, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&SCATTER, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&SCATTER, Vulkan, &[F32]);
    }
    #[test]
    fn vulkan_refuses_require_1() {
        testing::broken_require(&SCATTER, Vulkan, 0);
    }
    #[test]
    fn vulkan_refuses_require_2() {
        testing::broken_require(&SCATTER, Vulkan, 2);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&SCATTER, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&SCATTER, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&SCATTER, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&SCATTER, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&SCATTER, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&SCATTER, 5);
    }
}
