// Generated from spec/webnn/split.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Cuts a tensor into parts along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `outputs` | list of outputs | T | `[..A, P, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `splits` | u32, or a list of them | required | The size of each part, or the number of equal parts. |
/// | `axis` | u32 | 0 |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and outputs must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and outputs must have the same element type
/// 3. input and outputs must be \[..A(axis),K,..B\], \[..A,P,..B\]
/// 4. there must be from 1 to 8192 parts
/// 5. Parts must follow from input and splits
/// 6. the parts must add up to the axis
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn split<'a>(
    input: impl Into<rt::TensorView<'a>>,
    splits: impl Into<rt::AttributeValue>,
    options: SplitOptions,
) -> rt::Result<Vec<rt::Tensor>> {
    rt::call(&SPLIT, &[Some(input.into())], &[], &[Some(splits.into()), Some(options.axis.into())], &[None])
}
/// As [`split()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn split_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    splits: impl Into<rt::AttributeValue>,
    options: SplitOptions,
    outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
    rt::call_into(&SPLIT, &[Some(input.into())], &[], &[Some(splits.into()), Some(options.axis.into())], outputs_)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Cuts a tensor into parts along an axis. See [`split()`].
    pub fn split(
        &mut self,
        input: rt::Value,
        splits: impl Into<rt::AttributeValue>,
        options: SplitOptions,
    ) -> rt::Result<Vec<rt::Value>> {
        rt::add(&SPLIT, &[Some(input)], &[], &[Some(splits.into()), Some(options.axis.into())], &[None], self)
    }
}
/// What `webnn.split` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitOptions {
    /// The attribute `axis`.
    pub axis: u32,
}
impl Default for SplitOptions {
    fn default() -> Self {
        Self { axis: 0 }
    }
}
/// The definition of `webnn.split`, for graphs and registries.
pub static SPLIT: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..A(axis), K, ..B]\nlist of outputs outputs: T [..A, P, ..B]\nattribute splits: u32, or a list of them (required)\nattribute axis: u32 (0)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
        "outputs[a, p, b] = input[a, sum(Parts[axes(member)]) + p, b];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const splits: usize = 0;
        pub const axis: usize = 1;
    }
    mod sizes {
        pub const K: usize = 0;
        pub const P: usize = 1;
    }
    mod runs {
        pub const A: usize = 0;
        pub const B: usize = 1;
        pub const Parts: usize = 2;
    }
    /// Rule 1: input and outputs must be f32, f16, i64, u64, i32, u32, i8 or u8
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and outputs must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and outputs must be \[..A(axis),K,..B\], \[..A,P,..B\]
    v.run_length(runs::A, v.attribute(attributes::axis));
    v.shapes(rt::rule(3));
    /// Rule 4: there must be from 1 to 8192 parts
    let term5 = rt::Known::exact(
        Func::Select,
        &[v.form_is(attributes::splits, Form::Single), v.of_lists(3), v.of_lists(4)],
    );
    v.check(
        rt::rule(4),
        rt::Known::typed(
            Func::And,
            &[
                rt::Known::typed(Func::Le, &[rt::Known::int(1), term5], Bool),
                rt::Known::typed(Func::Le, &[term5, rt::Known::int(8192)], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 5: Parts must follow from input and splits
    v.derive_run(rt::rule(5));
    /// Rule 6: the parts must add up to the axis
    v.check(rt::rule(6), rt::Known::typed(Func::Eq, &[v.of_lists(30), v.size(sizes::K)], Bool));
    /// Rule 7: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(7),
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
    name: "webnn.split",
    since: 0,
    summary: "Cuts a tensor into parts along an axis.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "splits",
            ty: AttributeType::List(U32),
            default: None,
            length: None,
            other_form: Some(Form::Single),
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "axis",
            ty: AttributeType::Number(U32),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, Some(14)), Dim::Size(0), Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "outputs",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::Like(1, 2),
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
    implications: &[],
    sizes: &["K", "P"],
    runs: &["A", "B", "Parts"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and outputs must be f32, f16, i64, u64, i32, u32, i8 or u8"),
        Rule(RuleKind::SameType(0), "input and outputs must have the same element type"),
        Rule(RuleKind::Shapes, "input and outputs must be [..A(axis),K,..B], [..A,P,..B]"),
        Rule(RuleKind::Where(29), "there must be from 1 to 8192 parts"),
        Rule(RuleKind::DeriveRun(2, 13), "Parts must follow from input and splits"),
        Rule(RuleKind::Where(31), "the parts must add up to the axis"),
        Rule(RuleKind::Where(36), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("a", Range::Run(0)), Index("p", Range::Below(17)), Index("b", Range::Run(1))],
    nodes: &[
        Node(Expr::FormIs(0, Form::Single), Fixed(Bool)),
        Node(Expr::Attribute(0), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Expr::List(ListFunc::Pick, &[1, 2]), Exact),
        Node(Expr::List(ListFunc::Length, &[1]), Exact),
        Node(Apply(Func::Select, &[0, 3, 4]), Exact),
        Node(Expr::List(ListFunc::Axes, &[5]), Exact),
        Node(Apply(Func::Mul, &[6, 2]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Add, &[7, 8]), Exact),
        Node(Size(0), Exact),
        Node(Apply(Func::DivFloor, &[10, 5]), Exact),
        Node(Apply(Func::Mul, &[9, 11]), Exact),
        Node(Apply(Func::Select, &[0, 12, 1]), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Index(1), Exact),
        Node(Size(1), Exact),
        Node(Expr::Index(2), Exact),
        Node(Expr::Run(2), Exact),
        Node(Expr::Member, Exact),
        Node(Expr::List(ListFunc::Axes, &[20]), Exact),
        Node(Expr::List(ListFunc::Pick, &[19, 21]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[22]), Exact),
        Node(Apply(Func::Add, &[23, 16]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[15, 24, 18], broadcast: false, singles: 2 }, None), Var(0)),
        Node(Apply(Func::Le, &[8, 5]), Fixed(Bool)),
        Node(Literal(Int(8192)), Exact),
        Node(Apply(Func::Le, &[5, 27]), Fixed(Bool)),
        Node(Apply(Func::And, &[26, 28]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[19]), Exact),
        Node(Apply(Func::Eq, &[30, 10]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[8, 32]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[32, 34]), Fixed(Bool)),
        Node(Apply(Func::And, &[33, 35]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1, 2],
            action: Action::Store(
                Access { tensor: 1, subscripts: &[15, 16, 18], broadcast: false, singles: 2 },
                25,
                None,
            ),
        },
    ],
    lines: &[(25, "split.yaml:17")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Single, &[Int(2)]), (Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[1, 3], &[Int(1), Int(2), Int(3)])),
                (1, (&[1, 3], &[Int(4), Int(5), Int(6)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(2), Int(1)]), (Form::Plain, &[Int(1)])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[2, 2], &[Int(1), Int(2), Int(4), Int(5)])),
                (1, (&[2, 1], &[Int(3), Int(6)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&SPLIT, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&SPLIT, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&SPLIT, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&SPLIT, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&SPLIT, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&SPLIT, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&SPLIT, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&SPLIT, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&SPLIT, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&SPLIT, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&SPLIT, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&SPLIT, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&SPLIT, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&SPLIT, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&SPLIT, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&SPLIT, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&SPLIT, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&SPLIT, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&SPLIT, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&SPLIT, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&SPLIT, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&SPLIT, 3);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&SPLIT, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&SPLIT, 6);
    }
}
