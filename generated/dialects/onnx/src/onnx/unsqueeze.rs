// Generated from spec/onnx/unsqueeze.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Adds axes of size 1.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `axes` | constant input | sizes | `[any]` | Their positions in the output. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// ## Rules
///
/// 1. axes must hold integers
/// 2. data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
/// 3. data and output must have the same element type
/// 4. data, axes and output must be \[..In\], \[any\], \[..Out\]
/// 5. axes must be distinct axes of the output
/// 6. the shape of output must follow from axes and data
pub fn unsqueeze<'a>(data: impl Into<rt::TensorView<'a>>, axes: &[i64]) -> rt::Result<rt::Tensor> {
    rt::call(&UNSQUEEZE, &[Some(data.into()), Some(axes.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`unsqueeze()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn unsqueeze_into<'a>(
    data: impl Into<rt::TensorView<'a>>,
    axes: &[i64],
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&UNSQUEEZE, &[Some(data.into()), Some(axes.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Adds axes of size 1. See [`unsqueeze()`].
    pub fn unsqueeze(&mut self, data: rt::Value, axes: &[i64]) -> rt::Result<rt::Value> {
        rt::add(
                &UNSQUEEZE,
                &[Some(data), Some(self.sizes_(&axes[..])?)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `onnx.Unsqueeze`, for graphs and registries.
pub static UNSQUEEZE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input data: T [..In]\nconstant input axes: sizes [any]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        "output[o] = data[o[kept]];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const data: usize = 0;
        pub const axes: usize = 1;
        pub const output: usize = 2;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: axes must hold integers
    v.fixed_type(rt::rule(1), tensors::axes);
    /// Rule 2: data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
    v.allowed_type(rt::rule(2), types::T);
    /// Rule 3: data and output must have the same element type
    v.same_type(rt::rule(3), types::T);
    v.infer_types();
    /// Rule 4: data, axes and output must be \[..In\], \[any\], \[..Out\]
    v.shapes(rt::rule(4));
    /// Rule 5: axes must be distinct axes of the output
    v.check(rt::rule(5), rt::Known::typed(Func::And, &[v.of_lists(24), v.of_lists(27)], Bool));
    /// Rule 6: the shape of output must follow from axes and data
    v.derive_run(rt::rule(6));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Unsqueeze",
    since: 0,
    summary: "Adds axes of size 1.",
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
            name: "axes",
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
        Rule(RuleKind::FixedType(1), "axes must hold integers"),
        Rule(
            RuleKind::AllowedType(0),
            "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        ),
        Rule(RuleKind::SameType(0), "data and output must have the same element type"),
        Rule(RuleKind::Shapes, "data, axes and output must be [..In], [any], [..Out]"),
        Rule(RuleKind::Where(28), "axes must be distinct axes of the output"),
        Rule(RuleKind::DeriveRun(1, 16), "the shape of output must follow from axes and data"),
    ],
    inherited_rules: &[],
    indices: &[Index("o", Range::Run(1))],
    nodes: &[
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[0]), Exact),
        Node(Expr::Contents(1), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Add, &[1, 3]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[2, 5]), Fixed(Bool)),
        Node(Apply(Func::Add, &[2, 4]), Exact),
        Node(Apply(Func::Select, &[6, 7, 2]), Exact),
        Node(Expr::List(ListFunc::Axes, &[4]), Exact),
        Node(Expr::List(ListFunc::Count, &[8, 9]), Exact),
        Node(Apply(Func::Eq, &[10, 5]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[9, 11]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Expr::List(ListFunc::Join, &[0, 13]), Exact),
        Node(Expr::List(ListFunc::Find, &[12, 9]), Exact),
        Node(Expr::List(ListFunc::Pick, &[14, 15]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[17, 12]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[18], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Neg, &[4]), Exact),
        Node(Apply(Func::Le, &[20, 2]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[2, 4]), Fixed(Bool)),
        Node(Apply(Func::And, &[21, 22]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[23]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[8, 8]), Exact),
        Node(Apply(Func::Eq, &[25, 13]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[26]), Fixed(Bool)),
        Node(Apply(Func::And, &[24, 27]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 2, subscripts: &[17], broadcast: false, singles: 0 }, 19, None),
        },
    ],
    lines: &[(19, "unsqueeze.yaml:17")],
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
                (0, (&[2], &[Int(1), Int(2)])),
                (1, (&[2], &[Int(-1), Int(0)])),
                (2, (&[1, 2, 1], &[Int(1), Int(2)])),
            ],
        },
        testing::Example {
            attributes: &[],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[(0, (&[], &[Int(7)])), (1, (&[1], &[Int(0)])), (2, (&[1], &[Int(7)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&UNSQUEEZE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&UNSQUEEZE, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&UNSQUEEZE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&UNSQUEEZE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&UNSQUEEZE, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&UNSQUEEZE, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&UNSQUEEZE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&UNSQUEEZE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&UNSQUEEZE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&UNSQUEEZE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&UNSQUEEZE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&UNSQUEEZE, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&UNSQUEEZE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&UNSQUEEZE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&UNSQUEEZE, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&UNSQUEEZE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&UNSQUEEZE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&UNSQUEEZE, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&UNSQUEEZE, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&UNSQUEEZE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&UNSQUEEZE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&UNSQUEEZE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&UNSQUEEZE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&UNSQUEEZE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&UNSQUEEZE, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&UNSQUEEZE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&UNSQUEEZE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&UNSQUEEZE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&UNSQUEEZE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&UNSQUEEZE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&UNSQUEEZE, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&UNSQUEEZE, 5);
    }
}
