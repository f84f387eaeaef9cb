// Generated from spec/onnx/expand.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Broadcasts a tensor and a shape together.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | constant input | sizes | `[any]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// ## Rules
///
/// 1. shape must hold integers
/// 2. data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
/// 3. data and output must have the same element type
/// 4. data, shape and output must be \[..In\], \[any\], \[..Out\]
/// 5. shape must broadcast with the shape of data
/// 6. the shape of output must follow from data and shape
pub fn expand<'a>(data: impl Into<rt::TensorView<'a>>, shape: &[i64]) -> rt::Result<rt::Tensor> {
    rt::call(&EXPAND, &[Some(data.into()), Some(shape.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`expand()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn expand_into<'a>(
    data: impl Into<rt::TensorView<'a>>,
    shape: &[i64],
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&EXPAND, &[Some(data.into()), Some(shape.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Broadcasts a tensor and a shape together. See [`expand()`].
    pub fn expand(&mut self, data: rt::Value, shape: &[i64]) -> rt::Result<rt::Value> {
        rt::add(
                &EXPAND,
                &[Some(data), Some(self.sizes_(&shape[..])?)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `onnx.Expand`, for graphs and registries.
pub static EXPAND: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input data: T [..In]\nconstant input shape: sizes [any]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        "output[o] = data[if In == 1 { 0 } else { o[len(Out) - len(In) + axes(len(In))] }];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const data: usize = 0;
        pub const shape: usize = 1;
        pub const output: usize = 2;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: shape must hold integers
    v.fixed_type(rt::rule(1), tensors::shape);
    /// Rule 2: data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
    v.allowed_type(rt::rule(2), types::T);
    /// Rule 3: data and output must have the same element type
    v.same_type(rt::rule(3), types::T);
    v.infer_types();
    /// Rule 4: data, shape and output must be \[..In\], \[any\], \[..Out\]
    v.shapes(rt::rule(4));
    /// Rule 5: shape must broadcast with the shape of data
    v.check(rt::rule(5), v.of_lists(35));
    /// Rule 6: the shape of output must follow from data and shape
    v.derive_run(rt::rule(6));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Expand",
    since: 0,
    summary: "Broadcasts a tensor and a shape together.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "data",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "shape",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(None),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::FixedType(1), "shape must hold integers"),
        Rule(
            RuleKind::AllowedType(0),
            "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        ),
        Rule(RuleKind::SameType(0), "data and output must have the same element type"),
        Rule(RuleKind::Shapes, "data, shape and output must be [..In], [any], [..Out]"),
        Rule(RuleKind::Where(35), "shape must broadcast with the shape of data"),
        Rule(RuleKind::DeriveRun(1, 18), "the shape of output must follow from data and shape"),
    ],
    inherited_rules: &[],
    indices: &[Index("o", Range::Run(1))],
    nodes: &[
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[0]), Exact),
        Node(Expr::Contents(1), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Max, &[1, 3]), Exact),
        Node(Apply(Func::Sub, &[4, 1]), Exact),
        Node(Expr::List(ListFunc::Axes, &[5]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Mul, &[7, 6]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Add, &[8, 9]), Exact),
        Node(Expr::List(ListFunc::Join, &[10, 0]), Exact),
        Node(Apply(Func::Sub, &[4, 3]), Exact),
        Node(Expr::List(ListFunc::Axes, &[12]), Exact),
        Node(Apply(Func::Mul, &[7, 13]), Exact),
        Node(Apply(Func::Add, &[14, 9]), Exact),
        Node(Expr::List(ListFunc::Join, &[15, 2]), Exact),
        Node(Apply(Func::Eq, &[11, 9]), Fixed(Bool)),
        Node(Apply(Func::Select, &[17, 16, 11]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Apply(Func::Eq, &[0, 9]), Fixed(Bool)),
        Node(Expr::Run(1), Exact),
        Node(Expr::List(ListFunc::Length, &[21]), Exact),
        Node(Apply(Func::Sub, &[22, 1]), Exact),
        Node(Expr::List(ListFunc::Axes, &[1]), Exact),
        Node(Apply(Func::Add, &[23, 24]), Exact),
        Node(Expr::List(ListFunc::Pick, &[19, 25]), Exact),
        Node(Apply(Func::Select, &[20, 7, 26]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[27], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Le, &[7, 16]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[16, 9]), Fixed(Bool)),
        Node(Apply(Func::Or, &[17, 30]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[11, 16]), Fixed(Bool)),
        Node(Apply(Func::Or, &[31, 32]), Fixed(Bool)),
        Node(Apply(Func::And, &[29, 33]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[34]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 2, subscripts: &[19], broadcast: false, singles: 0 }, 28, None),
        },
    ],
    lines: &[(28, "expand.yaml:16")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 1], &[Int(1), Int(2)])),
                (1, (&[3], &[Int(2), Int(1), Int(3)])),
                (
                    2,
                    (
                        &[2, 2, 3],
                        &[
                            Int(1),
                            Int(1),
                            Int(1),
                            Int(2),
                            Int(2),
                            Int(2),
                            Int(1),
                            Int(1),
                            Int(1),
                            Int(2),
                            Int(2),
                            Int(2),
                        ],
                    ),
                ),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&EXPAND, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&EXPAND, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&EXPAND, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&EXPAND, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&EXPAND, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&EXPAND, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&EXPAND, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&EXPAND, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&EXPAND, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&EXPAND, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&EXPAND, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&EXPAND, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&EXPAND, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&EXPAND, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&EXPAND, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&EXPAND, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&EXPAND, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&EXPAND, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&EXPAND, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&EXPAND, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&EXPAND, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&EXPAND, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&EXPAND, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&EXPAND, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&EXPAND, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&EXPAND, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&EXPAND, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&EXPAND, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&EXPAND, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&EXPAND, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&EXPAND, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&EXPAND, 5);
    }
}
