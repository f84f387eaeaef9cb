// Generated from spec/webnn/tan.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes the tangent of each angle, in radians.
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
pub fn tan<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
    rt::call(&TAN, &[Some(input.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`tan()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn tan_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
    rt::call_into(&TAN, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes the tangent of each angle, in radians. See [`tan()`].
    pub fn tan(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
        rt::add(&TAN, &[Some(input)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `webnn.tan`, for graphs and registries.
pub static TAN: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    ["input input: T any\noutput output: T broadcast(input)\ntype T: f32 or f16", "output = tan(input as f32) as T;"],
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
/// From tan.yaml, line 5: `compute: output = tan(input as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        let input_2 = rt::Lane::cast::<f32>(input);
        rt::Lane::cast::<
            f32,
        >(rt::Number::div(rt::float::sin::<FMA_>(input_2), rt::float::cos::<FMA_>(input_2)),)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 6,
        args: &[1],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.tan",
    since: 0,
    summary: "Takes the tangent of each angle, in radians.",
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
        Rule(RuleKind::Where(12), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[1]), Fixed(F32)),
        Node(Apply(Func::Sin, &[2]), Fixed(F32)),
        Node(Apply(Func::Cos, &[2]), Fixed(F32)),
        Node(Apply(Func::Div, &[3, 4]), Fixed(F32)),
        Node(Apply(Func::Cast, &[5]), Var(0)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[8, 7]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[7, 10]), Fixed(Bool)),
        Node(Apply(Func::And, &[9, 11]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[0], broadcast: false, singles: 0 }, 6, None),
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
            tensors: &[(0, (&[2], &[Int(0), Int(1)])), (1, (&[2], &[Int(0), Float(1.5574077)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&TAN, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&TAN, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&TAN, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&TAN, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&TAN, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&TAN, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&TAN, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&TAN, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&TAN, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&TAN, 3);
    }
}
