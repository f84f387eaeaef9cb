// Generated from spec/webnn/pad.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Surrounds a tensor with one value, or with its own elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `beginningPadding` | list of u32 | required |  |
/// | `endingPadding` | list of u32 | required |  |
/// | `mode` | constant, edge, reflection or symmetric | constant |  |
/// | `value` | T | 0 |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. the length of beginningPadding must be rank(input)
/// 5. the length of endingPadding must be rank(input)
/// 6. a reflection must be narrower than its axis
/// 7. symmetric padding must not be wider than its axis
/// 8. ..Out must be beginningPadding + In + endingPadding
/// 9. every operand must have from 1 to 2^31 - 1 elements
pub fn pad<'a>(
    input: impl Into<rt::TensorView<'a>>,
    beginning_padding: &[u32],
    ending_padding: &[u32],
    options: PadOptions,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &PAD,
            &[Some(input.into())],
            &[],
            &[
                Some(beginning_padding.into()),
                Some(ending_padding.into()),
                Some(options.mode.into()),
                Some(options.value.into()),
            ],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`pad()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pad_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    beginning_padding: &[u32],
    ending_padding: &[u32],
    options: PadOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &PAD,
        &[Some(input.into())],
        &[],
        &[
            Some(beginning_padding.into()),
            Some(ending_padding.into()),
            Some(options.mode.into()),
            Some(options.value.into()),
        ],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Surrounds a tensor with one value, or with its own elements. See [`pad()`].
    pub fn pad(
        &mut self,
        input: rt::Value,
        beginning_padding: &[u32],
        ending_padding: &[u32],
        options: PadOptions,
    ) -> rt::Result<rt::Value> {
        rt::add(
                &PAD,
                &[Some(input)],
                &[],
                &[
                    Some(beginning_padding.into()),
                    Some(ending_padding.into()),
                    Some(options.mode.into()),
                    Some(options.value.into()),
                ],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The attribute `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadMode {
    /// `constant`
    Constant = 0,
    /// `edge`
    Edge = 1,
    /// `reflection`
    Reflection = 2,
    /// `symmetric`
    Symmetric = 3,
}
impl From<PadMode> for ::oploom::__private::AttributeValue {
    fn from(value: PadMode) -> Self {
        Self::Int(value as i128)
    }
}
/// What `webnn.pad` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct PadOptions {
    /// The attribute `mode`.
    pub mode: PadMode,
    /// The attribute `value`.
    pub value: rt::Scalar,
}
impl Default for PadOptions {
    fn default() -> Self {
        Self { mode: PadMode::Constant, value: Int(0) }
    }
}
/// The definition of `webnn.pad`, for graphs and registries.
pub static PAD: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..In]\noutput output: T [..Out]\nattribute beginningPadding: list of u32 (required)\nattribute endingPadding: list of u32 (required)\nattribute mode: constant, edge, reflection or symmetric (constant)\nattribute value: T (0)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
        "if mode == constant {\n    output = value;\n    output[beginningPadding + i] = input[i];\n} else {\n    let (at, repeat) = (o - beginningPadding, if mode == symmetric { 1 } else { 0 });\n    let mirrored = if at < 0 { -at - repeat } else if at >= In { 2 * (In - 1) + repeat - at } else { at };\n    output[o] = input[if mode == edge { clamp(at, 0, In - 1) } else { mirrored }];\n}",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input: usize = 0;
        pub const output: usize = 1;
    }
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const beginningPadding: usize = 0;
        pub const endingPadding: usize = 1;
        pub const mode: usize = 2;
        pub const value: usize = 3;
    }
    /// Rule 1: input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..In\], \[..Out\]
    v.shapes(rt::rule(3));
    /// Rule 4: the length of beginningPadding must be rank(input)
    v.check(
        rt::rule(4),
        rt::Known::typed(Func::Eq, &[v.of_lists(39), v.measure(Measure::Rank, Some(tensors::input))], Bool),
    );
    /// Rule 5: the length of endingPadding must be rank(input)
    v.check(
        rt::rule(5),
        rt::Known::typed(Func::Eq, &[v.of_lists(41), v.measure(Measure::Rank, Some(tensors::input))], Bool),
    );
    /// Rule 6: a reflection must be narrower than its axis
    v.check(
        rt::rule(6),
        rt::Known::typed(
            Func::Or,
            &[
                rt::Known::typed(
                    Func::Not,
                    &[rt::Known::typed(Func::Eq, &[v.attribute(attributes::mode), rt::Known::int(2)], Bool)],
                    Bool,
                ),
                v.of_lists(46),
            ],
            Bool,
        ),
    );
    /// Rule 7: symmetric padding must not be wider than its axis
    v.check(
        rt::rule(7),
        rt::Known::typed(
            Func::Or,
            &[
                rt::Known::typed(
                    Func::Not,
                    &[rt::Known::typed(Func::Eq, &[v.attribute(attributes::mode), rt::Known::int(3)], Bool)],
                    Bool,
                ),
                v.of_lists(49),
            ],
            Bool,
        ),
    );
    /// Rule 8: ..Out must be beginningPadding + In + endingPadding
    v.derive_run(rt::rule(8));
    /// Rule 9: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(9),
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
    name: "webnn.pad",
    since: 0,
    summary: "Surrounds a tensor with one value, or with its own elements.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "beginningPadding",
            ty: AttributeType::List(U32),
            default: None,
            length: Some(38),
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "endingPadding",
            ty: AttributeType::List(U32),
            default: None,
            length: Some(38),
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "mode",
            ty: AttributeType::Enum(&[("constant", 0), ("edge", 1), ("reflection", 2), ("symmetric", 3)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "value",
            ty: AttributeType::Element(0),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(3, &[]),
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
            shape: Shape::Dims(&[Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..In], [..Out]"),
        Rule(RuleKind::Where(40), "the length of beginningPadding must be rank(input)"),
        Rule(RuleKind::Where(42), "the length of endingPadding must be rank(input)"),
        Rule(RuleKind::Where(47), "a reflection must be narrower than its axis"),
        Rule(RuleKind::Where(50), "symmetric padding must not be wider than its axis"),
        Rule(RuleKind::DeriveRun(1, 5), "..Out must be beginningPadding + In + endingPadding"),
        Rule(RuleKind::Where(55), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1)), Index("i", Range::Run(0)), Index("o", Range::Run(1))],
    nodes: &[
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Apply(Func::Max, &[0, 1]), Exact),
        Node(Expr::Run(0), Exact),
        Node(Apply(Func::Add, &[0, 3]), Exact),
        Node(Apply(Func::Add, &[4, 1]), Exact),
        Node(Expr::Attribute(2), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Eq, &[6, 7]), Fixed(Bool)),
        Node(Expr::Index(0), Exact),
        Node(Expr::Attribute(3), Var(0)),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[0, 11]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[11], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Not, &[8]), Fixed(Bool)),
        Node(Expr::Index(2), Exact),
        Node(Apply(Func::Sub, &[15, 0]), Exact),
        Node(Literal(Int(3)), Exact),
        Node(Apply(Func::Eq, &[6, 17]), Fixed(Bool)),
        Node(Apply(Func::Not, &[18]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[16, 7]), Fixed(Bool)),
        Node(Apply(Func::Neg, &[16]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Select, &[18, 22, 7]), Exact),
        Node(Apply(Func::Sub, &[21, 23]), Exact),
        Node(Apply(Func::Le, &[3, 16]), Fixed(Bool)),
        Node(Apply(Func::Sub, &[3, 22]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::Mul, &[27, 26]), Exact),
        Node(Apply(Func::Add, &[28, 23]), Exact),
        Node(Apply(Func::Sub, &[29, 16]), Exact),
        Node(Apply(Func::Select, &[25, 30, 16]), Exact),
        Node(Apply(Func::Select, &[20, 24, 31]), Exact),
        Node(Apply(Func::Eq, &[6, 22]), Fixed(Bool)),
        Node(Apply(Func::Max, &[16, 7]), Exact),
        Node(Apply(Func::Min, &[34, 26]), Exact),
        Node(Apply(Func::Select, &[33, 35, 32]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[36], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::List(ListFunc::Length, &[0]), Exact),
        Node(Apply(Func::Eq, &[39, 38]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[1]), Exact),
        Node(Apply(Func::Eq, &[41, 38]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[6, 27]), Fixed(Bool)),
        Node(Apply(Func::Not, &[43]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[2, 3]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[45]), Fixed(Bool)),
        Node(Apply(Func::Or, &[44, 46]), Fixed(Bool)),
        Node(Apply(Func::Le, &[2, 3]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[48]), Fixed(Bool)),
        Node(Apply(Func::Or, &[19, 49]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[22, 51]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[51, 53]), Fixed(Bool)),
        Node(Apply(Func::And, &[52, 54]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: Some(8),
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[9], broadcast: false, singles: 0 }, 10, None),
        },
        Statement {
            when: Some(8),
            repeat: None,
            indices: &[1],
            action: Action::Store(Access { tensor: 1, subscripts: &[12], broadcast: false, singles: 0 }, 13, None),
        },
        Statement {
            when: Some(14),
            repeat: None,
            indices: &[2],
            action: Action::Store(Access { tensor: 1, subscripts: &[15], broadcast: false, singles: 0 }, 37, None),
        },
    ],
    lines: &[(12, "pad.yaml:20"), (37, "pad.yaml:24")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(9)]),
            ],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[3], &[Int(1), Int(2), Int(3)])),
                (1, (&[6], &[Int(9), Int(9), Int(1), Int(2), Int(3), Int(9)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
            ],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[3], &[Int(1), Int(2), Int(3)])),
                (1, (&[6], &[Int(1), Int(1), Int(1), Int(2), Int(3), Int(3)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(0)]),
            ],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[3], &[Int(1), Int(2), Int(3)])),
                (1, (&[6], &[Int(3), Int(2), Int(1), Int(2), Int(3), Int(2)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(3)]),
                (Form::Plain, &[Int(0)]),
            ],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[3], &[Int(1), Int(2), Int(3)])),
                (1, (&[6], &[Int(2), Int(1), Int(1), Int(2), Int(3), Int(3)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&PAD, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&PAD, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&PAD, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&PAD, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&PAD, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&PAD, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&PAD, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&PAD, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&PAD, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&PAD, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&PAD, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&PAD, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&PAD, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&PAD, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&PAD, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&PAD, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&PAD, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&PAD, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&PAD, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&PAD, 1);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&PAD, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&PAD, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&PAD, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&PAD, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&PAD, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&PAD, 8);
    }
}
