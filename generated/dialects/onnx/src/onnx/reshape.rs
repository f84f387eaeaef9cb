// Generated from spec/onnx/reshape.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Gives the same elements, in row-major order, another shape.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | constant input | sizes | `[any]` | One size may be -1, and is then whatever is left. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `allowzero` | bool | false | Whether a 0 in `shape` is a size. Otherwise it keeps the input's size. |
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
/// 5. shape may have one -1, if no other size is 0, and no other negative size
/// 6. a 0 in shape must be at an axis that data has
/// 7. shape must hold as many elements as data
/// 8. the shape of output must follow from allowzero, data and shape
pub fn reshape<'a>(
    data: impl Into<rt::TensorView<'a>>,
    shape: &[i64],
    options: ReshapeOptions,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &RESHAPE,
            &[Some(data.into()), Some(shape.into())],
            &[],
            &[Some(options.allowzero.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`reshape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reshape_into<'a>(
    data: impl Into<rt::TensorView<'a>>,
    shape: &[i64],
    options: ReshapeOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &RESHAPE,
        &[Some(data.into()), Some(shape.into())],
        &[],
        &[Some(options.allowzero.into())],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Gives the same elements, in row-major order, another shape. See [`reshape()`].
    pub fn reshape(&mut self, data: rt::Value, shape: &[i64], options: ReshapeOptions) -> rt::Result<rt::Value> {
        rt::add(
                &RESHAPE,
                &[Some(data), Some(self.sizes_(&shape[..])?)],
                &[],
                &[Some(options.allowzero.into())],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `onnx.Reshape` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReshapeOptions {
    /// Whether a 0 in `shape` is a size. Otherwise it keeps the input's size.
    pub allowzero: bool,
}
impl Default for ReshapeOptions {
    fn default() -> Self {
        Self { allowzero: false }
    }
}
/// The definition of `onnx.Reshape`, for graphs and registries.
pub static RESHAPE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input data: T [..In]\nconstant input shape: sizes [any]\noutput output: T [..Out]\nattribute allowzero: bool (false)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        "output[o] = flat(data, offset(o, Out));",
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
    mod attributes {
        pub const allowzero: usize = 0;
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
    /// Rule 5: shape may have one -1, if no other size is 0, and no other negative size
    v.check(
        rt::rule(5),
        rt::Known::typed(
            Func::And,
            &[
                v.of_lists(27),
                rt::Known::typed(
                    Func::Le,
                    &[v.of_lists(28), rt::Known::exact(Func::Min, &[v.of_lists(17), rt::Known::int(1)])],
                    Bool,
                ),
            ],
            Bool,
        ),
    );
    /// Rule 6: a 0 in shape must be at an axis that data has
    v.check(rt::rule(6), rt::Known::typed(Func::Or, &[v.attribute(attributes::allowzero), v.of_lists(36)], Bool));
    /// Rule 7: shape must hold as many elements as data
    v.check(rt::rule(7), rt::Known::typed(Func::Eq, &[v.of_lists(18), v.of_lists(38)], Bool));
    /// Rule 8: the shape of output must follow from allowzero, data and shape
    v.derive_run(rt::rule(8));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Reshape",
    since: 0,
    summary: "Gives the same elements, in row-major order, another shape.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "allowzero",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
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
        Rule(RuleKind::Where(31), "shape may have one -1, if no other size is 0, and no other negative size"),
        Rule(RuleKind::Where(37), "a 0 in shape must be at an axis that data has"),
        Rule(RuleKind::Where(39), "shape must hold as many elements as data"),
        Rule(RuleKind::DeriveRun(1, 21), "the shape of output must follow from allowzero, data and shape"),
    ],
    inherited_rules: &[],
    indices: &[Index("o", Range::Run(1))],
    nodes: &[
        Node(Expr::Run(0), Exact),
        Node(Expr::Contents(1), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Mul, &[2, 1]), Exact),
        Node(Expr::List(ListFunc::Join, &[0, 3]), Exact),
        Node(Expr::List(ListFunc::Length, &[1]), Exact),
        Node(Expr::List(ListFunc::Axes, &[5]), Exact),
        Node(Expr::List(ListFunc::Pick, &[4, 6]), Exact),
        Node(Expr::Attribute(0), Fixed(Bool)),
        Node(Apply(Func::Not, &[8]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[1, 2]), Fixed(Bool)),
        Node(Apply(Func::And, &[9, 10]), Fixed(Bool)),
        Node(Apply(Func::Select, &[11, 7, 1]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Neg, &[13]), Exact),
        Node(Apply(Func::Eq, &[1, 14]), Fixed(Bool)),
        Node(Apply(Func::Select, &[15, 13, 12]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Product), &[16]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Product), &[0]), Exact),
        Node(Apply(Func::Max, &[17, 13]), Exact),
        Node(Apply(Func::DivFloor, &[18, 19]), Exact),
        Node(Apply(Func::Select, &[15, 20, 12]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Run(1), Exact),
        Node(Expr::List(ListFunc::Offset, &[22, 23]), Exact),
        Node(Expr::Flat(0, 24), Var(0)),
        Node(Apply(Func::Le, &[14, 1]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[26]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[1, 14]), Exact),
        Node(Apply(Func::Min, &[17, 13]), Exact),
        Node(Apply(Func::Le, &[28, 29]), Fixed(Bool)),
        Node(Apply(Func::And, &[27, 30]), Fixed(Bool)),
        Node(Apply(Func::Ne, &[1, 2]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[0]), Exact),
        Node(Apply(Func::Lt, &[6, 33]), Fixed(Bool)),
        Node(Apply(Func::Or, &[32, 34]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[35]), Fixed(Bool)),
        Node(Apply(Func::Or, &[8, 36]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Product), &[21]), Exact),
        Node(Apply(Func::Eq, &[18, 38]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 2, subscripts: &[22], broadcast: false, singles: 0 }, 25, None),
        },
    ],
    lines: &[(25, "reshape.yaml:24")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[2], &[Int(3), Int(-1)])),
                (2, (&[3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
                (1, (&[3], &[Int(0), Int(1), Int(-1)])),
                (2, (&[2, 1, 2], &[Int(1), Int(2), Int(3), Int(4)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&RESHAPE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&RESHAPE, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&RESHAPE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&RESHAPE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&RESHAPE, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&RESHAPE, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&RESHAPE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&RESHAPE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&RESHAPE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&RESHAPE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&RESHAPE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&RESHAPE, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&RESHAPE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&RESHAPE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&RESHAPE, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&RESHAPE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&RESHAPE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&RESHAPE, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&RESHAPE, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&RESHAPE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&RESHAPE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&RESHAPE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&RESHAPE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&RESHAPE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&RESHAPE, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&RESHAPE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&RESHAPE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&RESHAPE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&RESHAPE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&RESHAPE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&RESHAPE, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&RESHAPE, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&RESHAPE, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&RESHAPE, 7);
    }
}
