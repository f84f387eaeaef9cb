// Generated from spec/onnx/concat.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Joins tensors along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `inputs` | list of inputs | T | `[..A(from_start(axis, rank(inputs))), K, ..B]` |  |
/// | `output` | output | T | `[..A, sum(Parts), ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | required |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// ## Rules
///
/// 1. inputs and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
/// 2. inputs and output must have the same element type
/// 3. inputs and output must be \[..A(from_start(axis, rank(inputs))),K,..B\], \[..A,sum(Parts),..B\]
/// 4. the size written `sum(Parts)` must have that value
pub fn concat<'a>(inputs: &[rt::TensorView<'a>], axis: i64) -> rt::Result<rt::Tensor> {
    rt::call(&CONCAT, &[], inputs, &[Some(axis.into())], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`concat()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn concat_into<'a>(
    inputs: &[rt::TensorView<'a>],
    axis: i64,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&CONCAT, &[], inputs, &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Joins tensors along an axis. See [`concat()`].
    pub fn concat(&mut self, inputs: &[rt::Value], axis: i64) -> rt::Result<rt::Value> {
        rt::add(&CONCAT, &[], inputs, &[Some(axis.into())], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `onnx.Concat`, for graphs and registries.
pub static CONCAT: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "list of inputs inputs: T [..A(from_start(axis, rank(inputs))), K, ..B]\noutput output: T [..A, sum(Parts), ..B]\nattribute axis: i64 (required)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        "output[a, sum(Parts[axes(member)]) + k, b] = inputs[a, k, b];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const inputs: usize = 0;
        pub const output: usize = 1;
    }
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const axis: usize = 0;
    }
    mod runs {
        pub const Parts: usize = 0;
        pub const A: usize = 1;
        pub const B: usize = 2;
    }
    /// Rule 1: inputs and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: inputs and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: inputs and output must be \[..A(from_start(axis, rank(inputs))),K,..B\], \[..A,sum(Parts),..B\]
    v.run_length(
        runs::A,
        rt::Known::exact(
            Func::Select,
            &[
                rt::Known::typed(Func::Lt, &[v.attribute(attributes::axis), rt::Known::int(0)], Bool),
                rt::Known::exact(
                    Func::Add,
                    &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::inputs))],
                ),
                v.attribute(attributes::axis),
            ],
        ),
    );
    v.shapes(rt::rule(3));
    /// Rule 4: the size written `sum(Parts)` must have that value
    v.derive(rt::rule(4), v.of_lists(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Concat",
    since: 0,
    summary: "Joins tensors along an axis.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "axis",
            ty: AttributeType::Number(I64),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "inputs",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, Some(5)), Dim::Size(0), Dim::Run(2, None)]),
            is_constant: false,
            default_type: None,
            members: Members::Like(0, 0),
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Run(2, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
    implications: &[],
    sizes: &["K", "sum(Parts)"],
    runs: &["Parts", "A", "B"],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "inputs and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        ),
        Rule(RuleKind::SameType(0), "inputs and output must have the same element type"),
        Rule(
            RuleKind::Shapes,
            "inputs and output must be [..A(from_start(axis, rank(inputs))),K,..B], [..A,sum(Parts),..B]",
        ),
        Rule(RuleKind::Derive(1, 7), "the size written `sum(Parts)` must have that value"),
    ],
    inherited_rules: &[],
    indices: &[Index("a", Range::Run(1)), Index("k", Range::Below(16)), Index("b", Range::Run(2))],
    nodes: &[
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[0, 2]), Fixed(Bool)),
        Node(Apply(Func::Add, &[0, 1]), Exact),
        Node(Apply(Func::Select, &[3, 4, 0]), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[6]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Member, Exact),
        Node(Expr::List(ListFunc::Axes, &[9]), Exact),
        Node(Expr::List(ListFunc::Pick, &[6, 10]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[11]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[12, 13]), Exact),
        Node(Expr::Index(2), Exact),
        Node(Size(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[8, 13, 15], broadcast: false, singles: 2 }, None), Var(0)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1, 2],
            action: Action::Store(
                Access { tensor: 1, subscripts: &[8, 14, 15], broadcast: false, singles: 2 },
                17,
                None,
            ),
        },
    ],
    lines: &[(14, "concat.yaml:9")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(-1)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 1], &[Int(1), Int(2)])),
                (0, (&[2, 2], &[Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[2, 3], &[Int(1), Int(3), Int(4), Int(2), Int(5), Int(6)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[(0, (&[0], &[])), (0, (&[1], &[Int(7)])), (1, (&[1], &[Int(7)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&CONCAT, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&CONCAT, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&CONCAT, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&CONCAT, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&CONCAT, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&CONCAT, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&CONCAT, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&CONCAT, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&CONCAT, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&CONCAT, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&CONCAT, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&CONCAT, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&CONCAT, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&CONCAT, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&CONCAT, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&CONCAT, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&CONCAT, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&CONCAT, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&CONCAT, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&CONCAT, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&CONCAT, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&CONCAT, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&CONCAT, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&CONCAT, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&CONCAT, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&CONCAT, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&CONCAT, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&CONCAT, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&CONCAT, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&CONCAT, 3);
    }
}
