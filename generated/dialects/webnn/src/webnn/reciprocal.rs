// Generated from spec/webnn/reciprocal.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Divides one by each element.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. output must have the shape of input
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn reciprocal<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
    rt::call(&RECIPROCAL, &[Some(input.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`reciprocal()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reciprocal_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&RECIPROCAL, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Divides one by each element. See [`reciprocal()`].
    pub fn reciprocal(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
        rt::add(&RECIPROCAL, &[Some(input)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `webnn.reciprocal`, for graphs and registries.
pub static RECIPROCAL: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    ["input input: T any\noutput output: T broadcast(input)\ntype T: f32 or f16", "output = 1 / input;"],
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
    /// Rule 1: input and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: output must have the shape of input
    v.broadcast(rt::rule(3), tensors::output);
    /// Rule 4: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(4),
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
/// From reciprocal.yaml, line 5: `compute: output = 1 / input;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        rt::Number::div(<f32 as rt::Lane>::from_i64(1), input)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 3,
        args: &[1],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.reciprocal",
    since: 0,
    summary: "Divides one by each element.",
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
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Broadcast(&[0]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
        Rule(RuleKind::Where(9), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Literal(Int(1)), Var(0)),
        Node(Apply(Func::Div, &[2, 1]), Var(0)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[5, 4]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[4, 7]), Fixed(Bool)),
        Node(Apply(Func::And, &[6, 8]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[0], broadcast: false, singles: 0 }, 3, None),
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
            attributes: &[],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[3], &[Int(4), Float(-0.5), Int(0)])),
                (1, (&[3], &[Float(0.25), Int(-2), Float(f64::INFINITY)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&RECIPROCAL, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&RECIPROCAL, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&RECIPROCAL, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&RECIPROCAL, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&RECIPROCAL, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&RECIPROCAL, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&RECIPROCAL, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&RECIPROCAL, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&RECIPROCAL, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&RECIPROCAL, 3);
    }
}
