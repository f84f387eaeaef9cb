// Generated from spec/onnx/shape.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Gives the sizes of some of a tensor's axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | output | i64 | `[R]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `start` | i64 | 0 | The first axis. |
/// | `end` | i64 | 9223372036854775807 | The axis after the last. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// ## Rules
///
/// 1. shape must be i64
/// 2. data must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
/// 3. data and shape must be \[..In\], \[R\]
/// 4. the shape of shape must follow from data, end and start
pub fn shape<'a>(data: impl Into<rt::TensorView<'a>>, options: ShapeOptions) -> rt::Result<rt::Tensor> {
    rt::call(
            &SHAPE,
            &[Some(data.into())],
            &[],
            &[Some(options.start.into()), Some(options.end.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[shape]| shape)
}
/// As [`shape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn shape_into<'a>(
    data: impl Into<rt::TensorView<'a>>,
    options: ShapeOptions,
    shape: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &SHAPE,
        &[Some(data.into())],
        &[],
        &[Some(options.start.into()), Some(options.end.into())],
        &mut [shape.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Gives the sizes of some of a tensor's axes. See [`shape()`].
    pub fn shape(&mut self, data: rt::Value, options: ShapeOptions) -> rt::Result<rt::Value> {
        rt::add(
                &SHAPE,
                &[Some(data)],
                &[],
                &[Some(options.start.into()), Some(options.end.into())],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[shape]| shape)
    }
}
/// What `onnx.Shape` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeOptions {
    /// The first axis.
    pub start: i64,
    /// The axis after the last.
    pub end: i64,
}
impl Default for ShapeOptions {
    fn default() -> Self {
        Self { start: 0, end: 9223372036854775807 }
    }
}
/// The definition of `onnx.Shape`, for graphs and registries.
pub static SHAPE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input data: T [..In]\noutput shape: i64 [R]\nattribute start: i64 (0)\nattribute end: i64 (9223372036854775807)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        "shape[r] = item(In, within(start) + r) as i64;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const data: usize = 0;
        pub const shape: usize = 1;
    }
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const start: usize = 0;
        pub const end: usize = 1;
    }
    /// Rule 1: shape must be i64
    v.fixed_type(rt::rule(1), tensors::shape);
    /// Rule 2: data must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
    v.allowed_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: data and shape must be \[..In\], \[R\]
    v.shapes(rt::rule(3));
    /// Rule 4: the shape of shape must follow from data, end and start
    let term3 = rt::Known::exact(Func::Neg, &[v.of_lists(2)]);
    let term5 = rt::Known::exact(
        Func::Min,
        &[rt::Known::exact(Func::Max, &[v.attribute(attributes::end), term3]), v.of_lists(2)],
    );
    let term12 = rt::Known::exact(
        Func::Min,
        &[rt::Known::exact(Func::Max, &[v.attribute(attributes::start), term3]), v.of_lists(2)],
    );
    v.derive(
        rt::rule(4),
        rt::Known::exact(
            Func::Max,
            &[
                rt::Known::exact(
                    Func::Sub,
                    &[
                        rt::Known::exact(
                            Func::Select,
                            &[
                                rt::Known::typed(Func::Lt, &[term5, rt::Known::int(0)], Bool),
                                rt::Known::exact(Func::Add, &[term5, v.of_lists(2)]),
                                term5,
                            ],
                        ),
                        rt::Known::exact(
                            Func::Select,
                            &[
                                rt::Known::typed(Func::Lt, &[term12, rt::Known::int(0)], Bool),
                                rt::Known::exact(Func::Add, &[term12, v.of_lists(2)]),
                                term12,
                            ],
                        ),
                    ],
                ),
                rt::Known::int(0),
            ],
        ),
    );
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Shape",
    since: 0,
    summary: "Gives the sizes of some of a tensor's axes.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "start",
            ty: AttributeType::Number(I64),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "end",
            ty: AttributeType::Number(I64),
            default: Some(&[Int(9223372036854775807)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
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
            role: Role::Output,
            ty: Fixed(I64),
            shape: Shape::Dims(&[Dim::Size(0)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
    implications: &[],
    sizes: &["R"],
    runs: &["In"],
    rules: &[
        Rule(RuleKind::FixedType(1), "shape must be i64"),
        Rule(RuleKind::AllowedType(0), "data must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
        Rule(RuleKind::Shapes, "data and shape must be [..In], [R]"),
        Rule(RuleKind::Derive(0, 17), "the shape of shape must follow from data, end and start"),
    ],
    inherited_rules: &[],
    indices: &[Index("r", Range::Below(19))],
    nodes: &[
        Node(Expr::Attribute(1), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[1]), Exact),
        Node(Apply(Func::Neg, &[2]), Exact),
        Node(Apply(Func::Max, &[0, 3]), Exact),
        Node(Apply(Func::Min, &[4, 2]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[5, 6]), Fixed(Bool)),
        Node(Apply(Func::Add, &[5, 2]), Exact),
        Node(Apply(Func::Select, &[7, 8, 5]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Apply(Func::Max, &[10, 3]), Exact),
        Node(Apply(Func::Min, &[11, 2]), Exact),
        Node(Apply(Func::Lt, &[12, 6]), Fixed(Bool)),
        Node(Apply(Func::Add, &[12, 2]), Exact),
        Node(Apply(Func::Select, &[13, 14, 12]), Exact),
        Node(Apply(Func::Sub, &[9, 15]), Exact),
        Node(Apply(Func::Max, &[16, 6]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Size(0), Exact),
        Node(Apply(Func::Add, &[15, 18]), Exact),
        Node(Expr::List(ListFunc::Axes, &[2]), Exact),
        Node(Apply(Func::Eq, &[21, 20]), Fixed(Bool)),
        Node(Apply(Func::Select, &[22, 1, 6]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[23]), Exact),
        Node(Apply(Func::Cast, &[24]), Fixed(I64)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[18], broadcast: false, singles: 1 }, 25, None),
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
            attributes: &[(Form::Plain, &[Int(0)]), (Form::Plain, &[Int(9223372036854775807)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(0), Int(1), Int(0), Int(1), Int(0)])),
                (1, (&[2], &[Int(2), Int(3)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(-1)]), (Form::Plain, &[Int(9223372036854775807)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool]],
            tensors: &[(0, (&[2, 3], &[Int(1), Int(0), Int(1), Int(0), Int(1), Int(0)])), (1, (&[1], &[Int(3)]))],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(1)]), (Form::Plain, &[Int(1)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool]],
            tensors: &[(0, (&[1, 2], &[Int(1), Int(0)])), (1, (&[0], &[]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&SHAPE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&SHAPE, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&SHAPE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&SHAPE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&SHAPE, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&SHAPE, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&SHAPE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&SHAPE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&SHAPE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&SHAPE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&SHAPE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&SHAPE, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&SHAPE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&SHAPE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&SHAPE, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&SHAPE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&SHAPE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&SHAPE, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&SHAPE, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&SHAPE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&SHAPE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&SHAPE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&SHAPE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&SHAPE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&SHAPE, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&SHAPE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&SHAPE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&SHAPE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&SHAPE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&SHAPE, 3);
    }
}
