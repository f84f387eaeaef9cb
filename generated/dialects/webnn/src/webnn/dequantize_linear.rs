// Generated from spec/webnn/dequantizeLinear.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Subtracts a zero point and multiplies by a scale.
///
/// `scale` and `zeroPoint` are aligned with `input` at the last axis. Each of their sizes divides its size, and each of their elements serves one block.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | Q | `[..In]` |  |
/// | `scale` | input | F | `[..Blocks]` |  |
/// | `zeroPoint` | input | Q | `[..Blocks]` |  |
/// | `output` | output | F | `[..In]` |  |
///
/// | F | Q |
/// | --- | --- |
/// | f16 | i4, u4, i8, u8, i32 or u32 |
/// | f32 | i4, u4, i8, u8, i32 or u32 |
///
/// ## Rules
///
/// 1. scale and output must be f32 or f16
/// 2. scale and output must have the same element type
/// 3. input and zeroPoint must be i4, u4, i8, u8, i32 or u32
/// 4. input and zeroPoint must have the same element type
/// 5. input, scale, zeroPoint and output must be \[..In\], \[..Blocks\], \[..Blocks\], \[..In\]
/// 6. `rank(scale) <= rank(input)` must hold
/// 7. each size of scale must divide that of input
/// 8. every operand must have from 1 to 2^31 - 1 elements
pub fn dequantize_linear<'a>(
    input: impl Into<rt::TensorView<'a>>,
    scale: impl Into<rt::TensorView<'a>>,
    zero_point: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &DEQUANTIZE_LINEAR,
            &[Some(input.into()), Some(scale.into()), Some(zero_point.into())],
            &[],
            &[],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`dequantize_linear()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dequantize_linear_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    scale: impl Into<rt::TensorView<'a>>,
    zero_point: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &DEQUANTIZE_LINEAR,
        &[Some(input.into()), Some(scale.into()), Some(zero_point.into())],
        &[],
        &[],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Subtracts a zero point and multiplies by a scale. See [`dequantize_linear()`].
    pub fn dequantize_linear(
        &mut self,
        input: rt::Value,
        scale: rt::Value,
        zero_point: rt::Value,
    ) -> rt::Result<rt::Value> {
        rt::add(
                &DEQUANTIZE_LINEAR,
                &[Some(input), Some(scale), Some(zero_point)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `webnn.dequantizeLinear`, for graphs and registries.
pub static DEQUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: Q [..In]\ninput scale: F [..Blocks]\ninput zeroPoint: Q [..Blocks]\noutput output: F [..In]\ntype F: f32 or f16\ntype Q: i4, u4, i8, u8, i32 or u32",
        "output[i] = ((input[i] as i64 - zeroPoint[block(i)] as i64) as f32 * scale[block(i)] as f32) as F;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input: usize = 0;
        pub const scale: usize = 1;
        pub const zeroPoint: usize = 2;
        pub const output: usize = 3;
    }
    mod types {
        pub const F: usize = 0;
        pub const Q: usize = 1;
    }
    /// Rule 1: scale and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::F);
    /// Rule 2: scale and output must have the same element type
    v.same_type(rt::rule(2), types::F);
    /// Rule 3: input and zeroPoint must be i4, u4, i8, u8, i32 or u32
    v.allowed_type(rt::rule(3), types::Q);
    /// Rule 4: input and zeroPoint must have the same element type
    v.same_type(rt::rule(4), types::Q);
    v.infer_types();
    /// Rule 5: input, scale, zeroPoint and output must be \[..In\], \[..Blocks\], \[..Blocks\], \[..In\]
    v.shapes(rt::rule(5));
    /// Rule 6: `rank(scale) <= rank(input)` must hold
    v.check(
        rt::rule(6),
        rt::Known::typed(
            Func::Le,
            &[v.measure(Measure::Rank, Some(tensors::scale)), v.measure(Measure::Rank, Some(tensors::input))],
            Bool,
        ),
    );
    /// Rule 7: each size of scale must divide that of input
    v.check(rt::rule(7), v.of_lists(28));
    /// Rule 8: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(8),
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
/// From dequantizeLinear.yaml, line 8: `compute: output[i] = ((input[i] as i64 - zeroPoint[block(i)] as i64) as f32 * scale[block(i)] as f32) as F;`
struct OutputKernel_<Q, Wide_>(::core::marker::PhantomData<Q>, ::core::marker::PhantomData<Wide_>);
impl<Q: rt::Integer, Wide_: rt::Integer> rt::Body for OutputKernel_<Q, Wide_> {
    type Args = (Q, Q, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input, zero_point, scale): Self::Args) -> f32 {
        rt::Lane::cast::<
            f32,
        >(
            rt::Number::mul(
                rt::Lane::cast::<
                    f32,
                >(rt::Number::sub(rt::Lane::cast::<Wide_>(input), rt::Lane::cast::<Wide_>(zero_point)),),
                rt::Lane::cast::<f32>(scale),
            ),
        )
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 21,
        args: &[8, 14, 18],
        generics: &[Var(1), Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<OutputKernel_<rt::I4, i32>, 0>(&[I4, I32]),
                rt::Instance::of::<OutputKernel_<rt::I4, i64>, 0>(&[I4, I64]),
                rt::Instance::of::<OutputKernel_<rt::U4, i32>, 0>(&[U4, I32]),
                rt::Instance::of::<OutputKernel_<rt::U4, i64>, 0>(&[U4, I64]),
                rt::Instance::of::<OutputKernel_<i8, i32>, 0>(&[I8, I32]),
                rt::Instance::of::<OutputKernel_<i8, i64>, 0>(&[I8, I64]),
                rt::Instance::of::<OutputKernel_<u8, i32>, 0>(&[U8, I32]),
                rt::Instance::of::<OutputKernel_<u8, i64>, 0>(&[U8, I64]),
                rt::Instance::of::<OutputKernel_<i32, i32>, 0>(&[I32, I32]),
                rt::Instance::of::<OutputKernel_<i32, i64>, 0>(&[I32, I64]),
                rt::Instance::of::<OutputKernel_<u32, i32>, 0>(&[U32, I32]),
                rt::Instance::of::<OutputKernel_<u32, i64>, 0>(&[U32, I64]),
            ],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.dequantizeLinear",
    since: 0,
    summary: "Subtracts a zero point and multiplies by a scale.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(1),
            shape: Shape::Dims(&[Dim::Run(0, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "scale",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "zeroPoint",
            role: Role::Input,
            ty: Var(1),
            shape: Shape::Dims(&[Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[
        TypeVar { name: "F", allowed: &[F32, F16] },
        TypeVar { name: "Q", allowed: &[I4, U4, I8, U8, I32, U32] },
    ],
    implications: &[],
    sizes: &[],
    runs: &["In", "Blocks"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "scale and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "scale and output must have the same element type"),
        Rule(RuleKind::AllowedType(1), "input and zeroPoint must be i4, u4, i8, u8, i32 or u32"),
        Rule(RuleKind::SameType(1), "input and zeroPoint must have the same element type"),
        Rule(RuleKind::Shapes, "input, scale, zeroPoint and output must be [..In], [..Blocks], [..Blocks], [..In]"),
        Rule(RuleKind::Where(24), "`rank(scale) <= rank(input)` must hold"),
        Rule(RuleKind::Where(28), "each size of scale must divide that of input"),
        Rule(RuleKind::Where(34), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("i", Range::Run(0))],
    nodes: &[
        Node(Expr::Run(1), Exact),
        Node(Expr::List(ListFunc::Length, &[0]), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Sub, &[3, 1]), Exact),
        Node(Expr::List(ListFunc::Axes, &[1]), Exact),
        Node(Apply(Func::Add, &[4, 5]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[7], broadcast: false, singles: 0 }, None), Var(1)),
        Node(Apply(Func::Cast, &[8]), Fixed(I64)),
        Node(Expr::List(ListFunc::Pick, &[7, 6]), Exact),
        Node(Expr::List(ListFunc::Pick, &[2, 6]), Exact),
        Node(Apply(Func::DivFloor, &[11, 0]), Exact),
        Node(Apply(Func::DivFloor, &[10, 12]), Exact),
        Node(Load(Access { tensor: 2, subscripts: &[13], broadcast: false, singles: 0 }, None), Var(1)),
        Node(Apply(Func::Cast, &[14]), Fixed(I64)),
        Node(Apply(Func::Sub, &[9, 15]), Fixed(I64)),
        Node(Apply(Func::Cast, &[16]), Fixed(F32)),
        Node(Load(Access { tensor: 1, subscripts: &[13], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[18]), Fixed(F32)),
        Node(Apply(Func::Mul, &[17, 19]), Fixed(F32)),
        Node(Apply(Func::Cast, &[20]), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Apply(Func::Le, &[22, 23]), Fixed(Bool)),
        Node(Apply(Func::RemFloor, &[11, 0]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Eq, &[25, 26]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[27]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[30, 29]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[29, 32]), Fixed(Bool)),
        Node(Apply(Func::And, &[31, 33]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[7], broadcast: false, singles: 0 }, 21, None),
        },
    ],
    lines: &[(14, "dequantizeLinear.yaml:8"), (18, "dequantizeLinear.yaml:8")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[
                &[F32, I4],
                &[F32, U4],
                &[F32, I8],
                &[F32, U8],
                &[F32, I32],
                &[F32, U32],
                &[F16, I4],
                &[F16, U4],
                &[F16, I8],
                &[F16, U8],
                &[F16, I32],
                &[F16, U32],
            ],
            tensors: &[
                (0, (&[4], &[Int(3), Int(0), Int(2), Int(4)])),
                (1, (&[2], &[Int(2), Float(0.5)])),
                (2, (&[2], &[Int(1), Int(0)])),
                (3, (&[4], &[Int(4), Int(-2), Int(1), Int(2)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&DEQUANTIZE_LINEAR, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16_i4() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F16, I4]);
    }
    #[test]
    fn cpu_random_f16_u4() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F16, U4]);
    }
    #[test]
    fn cpu_random_f16_i8() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F16, I8]);
    }
    #[test]
    fn cpu_random_f16_u8() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F16, U8]);
    }
    #[test]
    fn cpu_random_f16_i32() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F16, I32]);
    }
    #[test]
    fn cpu_random_f16_u32() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F16, U32]);
    }
    #[test]
    fn cpu_random_f32_i4() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F32, I4]);
    }
    #[test]
    fn cpu_random_f32_u4() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F32, U4]);
    }
    #[test]
    fn cpu_random_f32_i8() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F32, I8]);
    }
    #[test]
    fn cpu_random_f32_u8() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F32, U8]);
    }
    #[test]
    fn cpu_random_f32_i32() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F32, I32]);
    }
    #[test]
    fn cpu_random_f32_u32() {
        testing::random(&DEQUANTIZE_LINEAR, Cpu, &[F32, U32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&DEQUANTIZE_LINEAR, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16_i4() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F16, I4]);
    }
    #[test]
    fn vulkan_random_f16_u4() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F16, U4]);
    }
    #[test]
    fn vulkan_random_f16_i8() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F16, I8]);
    }
    #[test]
    fn vulkan_random_f16_u8() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F16, U8]);
    }
    #[test]
    fn vulkan_random_f16_i32() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F16, I32]);
    }
    #[test]
    fn vulkan_random_f16_u32() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F16, U32]);
    }
    #[test]
    fn vulkan_random_f32_i4() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F32, I4]);
    }
    #[test]
    fn vulkan_random_f32_u4() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F32, U4]);
    }
    #[test]
    fn vulkan_random_f32_i8() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F32, I8]);
    }
    #[test]
    fn vulkan_random_f32_u8() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F32, U8]);
    }
    #[test]
    fn vulkan_random_f32_i32() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F32, I32]);
    }
    #[test]
    fn vulkan_random_f32_u32() {
        testing::random(&DEQUANTIZE_LINEAR, Vulkan, &[F32, U32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&DEQUANTIZE_LINEAR, 7);
    }
}
