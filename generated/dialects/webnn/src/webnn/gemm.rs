// Generated from spec/webnn/gemm.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes `alpha * a * b + beta * c` of matrices.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A(2)]` |  |
/// | `b` | input | T | `[..B(2)]` |  |
/// | `c` | optional input | T | `any` |  |
/// | `output` | output | T | `[M, N]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
/// | `beta` | f32 | 1.0 |  |
/// | `aTranspose` | bool | false |  |
/// | `bTranspose` | bool | false |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. a, b, c and output must be f32 or f16
/// 2. a, b, c and output must have the same element type
/// 3. a, b and output must be \[..A(2)\], \[..B(2)\], \[M,N\]
/// 4. `is_finite(alpha)` must hold
/// 5. `is_finite(beta)` must hold
/// 6. a must have as many columns as b has rows
/// 7. M of output must follow from a and aTranspose
/// 8. N of output must follow from b and bTranspose
/// 9. c must be broadcastable to output
/// 10. every operand must have from 1 to 2^31 - 1 elements
pub fn gemm<'a>(
    a: impl Into<rt::TensorView<'a>>,
    b: impl Into<rt::TensorView<'a>>,
    options: GemmOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &GEMM,
            &[Some(a.into()), Some(b.into()), options.c],
            &[],
            &[
                Some(options.alpha.into()),
                Some(options.beta.into()),
                Some(options.a_transpose.into()),
                Some(options.b_transpose.into()),
            ],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`gemm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gemm_into<'a>(
    a: impl Into<rt::TensorView<'a>>,
    b: impl Into<rt::TensorView<'a>>,
    options: GemmOptions<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &GEMM,
        &[Some(a.into()), Some(b.into()), options.c],
        &[],
        &[
            Some(options.alpha.into()),
            Some(options.beta.into()),
            Some(options.a_transpose.into()),
            Some(options.b_transpose.into()),
        ],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes `alpha * a * b + beta * c` of matrices. See [`gemm()`].
    pub fn gemm(&mut self, a: rt::Value, b: rt::Value, options: GemmOptions) -> rt::Result<rt::Value> {
        rt::add(
                &GEMM,
                &[Some(a), Some(b), options.c],
                &[],
                &[
                    Some(options.alpha.into()),
                    Some(options.beta.into()),
                    Some(options.a_transpose.into()),
                    Some(options.b_transpose.into()),
                ],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.gemm` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GemmOptions<T = rt::Value> {
    /// Without it, every element is -0.0.
    pub c: Option<T>,
    /// The attribute `alpha`.
    pub alpha: f32,
    /// The attribute `beta`.
    pub beta: f32,
    /// The attribute `aTranspose`.
    pub a_transpose: bool,
    /// The attribute `bTranspose`.
    pub b_transpose: bool,
}
impl<T> Default for GemmOptions<T> {
    fn default() -> Self {
        Self { c: None, alpha: 1.0 as f32, beta: 1.0 as f32, a_transpose: false, b_transpose: false }
    }
}
/// The definition of `webnn.gemm`, for graphs and registries.
pub static GEMM: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input a: T [..A(2)]\ninput b: T [..B(2)]\noptional input c: T any\noutput output: T [M, N]\nattribute alpha: f32 (1.0)\nattribute beta: f32 (1.0)\nattribute aTranspose: bool (false)\nattribute bTranspose: bool (false)\ntype T: f32 or f16",
        "let product = sum(|k: 0..Left[1]| times(a[turned([m, k], aTranspose)], b[turned([k, n], bTranspose)]));\noutput[m, n] = (times(alpha as T, product) + times(beta as T, c)) as T;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const a: usize = 0;
        pub const b: usize = 1;
        pub const c: usize = 2;
        pub const output: usize = 3;
    }
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const alpha: usize = 0;
        pub const beta: usize = 1;
        pub const aTranspose: usize = 2;
        pub const bTranspose: usize = 3;
    }
    mod runs {
        pub const A: usize = 0;
        pub const B: usize = 1;
    }
    /// Rule 1: a, b, c and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: a, b, c and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: a, b and output must be \[..A(2)\], \[..B(2)\], \[M,N\]
    v.run_length(runs::A, rt::Known::int(2));
    v.run_length(runs::B, rt::Known::int(2));
    v.shapes(rt::rule(3));
    /// Rule 4: `is_finite(alpha)` must hold
    v.check(
        rt::rule(4),
        rt::Known::typed(
            Func::Le,
            &[rt::Known::typed(Func::Abs, &[v.attribute(attributes::alpha)], F32), rt::Known::Is(Scalar::highest(F32))],
            Bool,
        ),
    );
    /// Rule 5: `is_finite(beta)` must hold
    v.check(
        rt::rule(5),
        rt::Known::typed(
            Func::Le,
            &[rt::Known::typed(Func::Abs, &[v.attribute(attributes::beta)], F32), rt::Known::Is(Scalar::highest(F32))],
            Bool,
        ),
    );
    /// Rule 6: a must have as many columns as b has rows
    v.check(rt::rule(6), rt::Known::typed(Func::Eq, &[v.of_lists(15), v.of_lists(49)], Bool));
    /// Rule 7: M of output must follow from a and aTranspose
    v.derive(rt::rule(7), v.of_lists(11));
    /// Rule 8: N of output must follow from b and bTranspose
    v.derive(rt::rule(8), v.of_lists(12));
    /// Rule 9: c must be broadcastable to output
    v.broadcasts_to(rt::rule(9), tensors::c, tensors::output);
    /// Rule 10: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(10),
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
/// From _shared.yaml, line 29: `let times = |a, b| a as f32 * b as f32;`
struct AKernel_;
impl rt::Body for AKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((a,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(a)
    }
}
/// From _shared.yaml, line 29: `let times = |a, b| a as f32 * b as f32;`
struct BKernel_;
impl rt::Body for BKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((b,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(b)
    }
}
/// From _shared.yaml, line 29: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((a, b): Self::Args) -> f32 {
        rt::Number::mul(a, b)
    }
}
/// From gemm.yaml, line 24: `output[m, n] = (times(alpha as T, product) + times(beta as T, c)) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32, f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((product, alpha, c, beta): Self::Args) -> f32 {
        rt::Lane::cast::<
            f32,
        >(rt::Number::add(rt::Number::mul(alpha, product), rt::Number::mul(beta, rt::Lane::cast::<f32>(c))),)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "a",
        root: 26,
        args: &[20],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<AKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "b",
        root: 27,
        args: &[25],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<BKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "product",
        root: 28,
        args: &[26, 27],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])],
        ),
    },
    rt::Microkernel {
        name: "output",
        root: 43,
        args: &[29, 34, 38, 39],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 10>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.gemm",
    since: 0,
    summary: "Takes `alpha * a * b + beta * c` of matrices.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "alpha",
            ty: AttributeType::Number(F32),
            default: Some(&[Float(1.0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "beta",
            ty: AttributeType::Number(F32),
            default: Some(&[Float(1.0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "aTranspose",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "bTranspose",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(3, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "a",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, Some(13))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "b",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, Some(13))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "c",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::Optional(Float(-0.0)),
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &["M", "N"],
    runs: &["A", "B"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "a, b, c and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "a, b, c and output must have the same element type"),
        Rule(RuleKind::Shapes, "a, b and output must be [..A(2)], [..B(2)], [M,N]"),
        Rule(RuleKind::Where(46), "`is_finite(alpha)` must hold"),
        Rule(RuleKind::Where(48), "`is_finite(beta)` must hold"),
        Rule(RuleKind::Where(50), "a must have as many columns as b has rows"),
        Rule(RuleKind::Derive(0, 11), "M of output must follow from a and aTranspose"),
        Rule(RuleKind::Derive(1, 12), "N of output must follow from b and bTranspose"),
        Rule(RuleKind::BroadcastsTo(2, 3), "c must be broadcastable to output"),
        Rule(RuleKind::Where(55), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("k", Range::Below(15)), Index("m", Range::Below(30)), Index("n", Range::Below(31))],
    nodes: &[
        Node(Expr::Run(0), Exact),
        Node(Expr::Attribute(2), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Expr::List(ListFunc::Join, &[2, 3]), Exact),
        Node(Expr::List(ListFunc::Pick, &[0, 4]), Exact),
        Node(Apply(Func::Select, &[1, 5, 0]), Exact),
        Node(Expr::Run(1), Exact),
        Node(Expr::Attribute(3), Fixed(Bool)),
        Node(Expr::List(ListFunc::Pick, &[7, 4]), Exact),
        Node(Apply(Func::Select, &[8, 9, 7]), Exact),
        Node(Expr::List(ListFunc::Pick, &[6, 3]), Exact),
        Node(Expr::List(ListFunc::Pick, &[10, 2]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[6, 2]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Expr::List(ListFunc::Join, &[16, 14]), Exact),
        Node(Expr::List(ListFunc::Pick, &[17, 4]), Exact),
        Node(Apply(Func::Select, &[1, 18, 17]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[19], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Index(2), Exact),
        Node(Expr::List(ListFunc::Join, &[14, 21]), Exact),
        Node(Expr::List(ListFunc::Pick, &[22, 4]), Exact),
        Node(Apply(Func::Select, &[8, 23, 22]), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[24], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[20]), Fixed(F32)),
        Node(Apply(Func::Cast, &[25]), Fixed(F32)),
        Node(Apply(Func::Mul, &[26, 27]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[0], 28), Fixed(F32)),
        Node(Size(0), Exact),
        Node(Size(1), Exact),
        Node(Expr::Attribute(0), Fixed(F32)),
        Node(Apply(Func::Cast, &[32]), Var(0)),
        Node(Apply(Func::Cast, &[33]), Fixed(F32)),
        Node(Apply(Func::Mul, &[34, 29]), Fixed(F32)),
        Node(Expr::Attribute(1), Fixed(F32)),
        Node(Apply(Func::Cast, &[36]), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[16, 21], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[37]), Fixed(F32)),
        Node(Apply(Func::Cast, &[38]), Fixed(F32)),
        Node(Apply(Func::Mul, &[39, 40]), Fixed(F32)),
        Node(Apply(Func::Add, &[35, 41]), Fixed(F32)),
        Node(Apply(Func::Cast, &[42]), Var(0)),
        Node(Apply(Func::Abs, &[32]), Fixed(F32)),
        Node(Highest, Fixed(F32)),
        Node(Apply(Func::Le, &[44, 45]), Fixed(Bool)),
        Node(Apply(Func::Abs, &[36]), Fixed(F32)),
        Node(Apply(Func::Le, &[47, 45]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Pick, &[10, 3]), Exact),
        Node(Apply(Func::Eq, &[15, 49]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[2, 51]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[51, 53]), Fixed(Bool)),
        Node(Apply(Func::And, &[52, 54]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2],
            action: Action::Store(Access { tensor: 3, subscripts: &[16, 21], broadcast: false, singles: 3 }, 43, None),
        },
    ],
    lines: &[(20, "gemm.yaml:23"), (25, "gemm.yaml:23"), (29, "gemm.yaml:23")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[
                (Form::Plain, &[Float(2.0)]),
                (Form::Plain, &[Float(1.0)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(1)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 2], &[Int(1), Int(2)])),
                (1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(-1)])),
                (2, (&[], &[Int(10)])),
                (3, (&[1, 2], &[Int(12), Int(10)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&GEMM, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&GEMM, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&GEMM, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&GEMM, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&GEMM, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&GEMM, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&GEMM, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&GEMM, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&GEMM, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&GEMM, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&GEMM, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&GEMM, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&GEMM, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&GEMM, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&GEMM, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&GEMM, 9);
    }
}
