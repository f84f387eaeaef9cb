// Generated from spec/webnn/reverse.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Reverses the order along some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of u32 | none | By default, all. |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..In\]
/// 4. axes must hold different axes of input
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn reverse<'a>(input: impl Into<rt::TensorView<'a>>, options: ReverseOptions) -> rt::Result<rt::Tensor> {
    rt::call(
            &REVERSE,
            &[Some(input.into())],
            &[],
            &[options.axes.map(Into::into)],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`reverse()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reverse_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: ReverseOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&REVERSE, &[Some(input.into())], &[], &[options.axes.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Reverses the order along some axes. See [`reverse()`].
    pub fn reverse(&mut self, input: rt::Value, options: ReverseOptions) -> rt::Result<rt::Value> {
        rt::add(
                &REVERSE,
                &[Some(input)],
                &[],
                &[options.axes.map(Into::into)],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.reverse` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReverseOptions {
    /// By default, all.
    pub axes: Option<Vec<u32>>,
}
impl Default for ReverseOptions {
    fn default() -> Self {
        Self { axes: None }
    }
}
/// The definition of `webnn.reverse`, for graphs and registries.
pub static REVERSE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..In]\noutput output: T [..In]\nattribute axes: list of u32 (none)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
        "output[i] = input[if !given(axes) || count(axes, axes(len(In))) > 0 { In - 1 - i } else { i }];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..In\], \[..In\]
    v.shapes(rt::rule(3));
    /// Rule 4: axes must hold different axes of input
    v.check(rt::rule(4), rt::Known::typed(Func::And, &[v.of_lists(18), v.of_lists(21)], Bool));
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.reverse",
    since: 0,
    summary: "Reverses the order along some axes.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "axes",
            ty: AttributeType::List(U32),
            default: None,
            length: None,
            other_form: Some(Form::Absent),
            older: None,
            stored: Stored(0, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None)]),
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
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
    implications: &[],
    sizes: &[],
    runs: &["In"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..In], [..In]"),
        Rule(RuleKind::Where(22), "axes must hold different axes of input"),
        Rule(RuleKind::Where(27), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("i", Range::Run(0))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Expr::FormIs(0, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[1]), Fixed(Bool)),
        Node(Apply(Func::Not, &[2]), Fixed(Bool)),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[5]), Exact),
        Node(Expr::List(ListFunc::Axes, &[6]), Exact),
        Node(Expr::List(ListFunc::Count, &[4, 7]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[9, 8]), Fixed(Bool)),
        Node(Apply(Func::Or, &[3, 10]), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Sub, &[5, 12]), Exact),
        Node(Apply(Func::Sub, &[13, 0]), Exact),
        Node(Apply(Func::Select, &[11, 14, 0]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[15], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Lt, &[4, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[17]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[4, 4]), Exact),
        Node(Apply(Func::Eq, &[19, 12]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[20]), Fixed(Bool)),
        Node(Apply(Func::And, &[18, 21]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[12, 23]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[23, 25]), Fixed(Bool)),
        Node(Apply(Func::And, &[24, 26]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[0], broadcast: false, singles: 0 }, 16, None),
        },
    ],
    lines: &[(16, "reverse.yaml:10")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Absent, &[])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[2, 3], &[Int(6), Int(5), Int(4), Int(3), Int(2), Int(1)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[2, 3], &[Int(4), Int(5), Int(6), Int(1), Int(2), Int(3)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&REVERSE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&REVERSE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&REVERSE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&REVERSE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&REVERSE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&REVERSE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&REVERSE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&REVERSE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&REVERSE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&REVERSE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&REVERSE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&REVERSE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&REVERSE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&REVERSE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&REVERSE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&REVERSE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&REVERSE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&REVERSE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&REVERSE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&REVERSE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&REVERSE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&REVERSE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&REVERSE, 4);
    }
}
