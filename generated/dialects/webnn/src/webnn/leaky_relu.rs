// Generated from spec/webnn/leakyRelu.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each negative element by `alpha`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 0.01 |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. `is_finite(alpha)` must hold
/// 4. output must have the shape of input
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn leaky_relu<'a>(input: impl Into<rt::TensorView<'a>>, options: LeakyReluOptions) -> rt::Result<rt::Tensor> {
    rt::call(
            &LEAKY_RELU,
            &[Some(input.into())],
            &[],
            &[Some(options.alpha.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`leaky_relu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn leaky_relu_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: LeakyReluOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&LEAKY_RELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Multiplies each negative element by `alpha`. See [`leaky_relu()`].
    pub fn leaky_relu(&mut self, input: rt::Value, options: LeakyReluOptions) -> rt::Result<rt::Value> {
        rt::add(
                &LEAKY_RELU,
                &[Some(input)],
                &[],
                &[Some(options.alpha.into())],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.leakyRelu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct LeakyReluOptions {
    /// The attribute `alpha`.
    pub alpha: f32,
}
impl Default for LeakyReluOptions {
    fn default() -> Self {
        Self { alpha: 0.009999999776482582 as f32 }
    }
}
/// The definition of `webnn.leakyRelu`, for graphs and registries.
pub static LEAKY_RELU: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (0.01)\ntype T: f32 or f16",
        "output = if input < 0 { alpha as T * input } else { input };",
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
        pub const alpha: usize = 0;
    }
    /// Rule 1: input and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: `is_finite(alpha)` must hold
    v.check(
        rt::rule(3),
        rt::Known::typed(
            Func::Le,
            &[rt::Known::typed(Func::Abs, &[v.attribute(attributes::alpha)], F32), rt::Known::Is(Scalar::highest(F32))],
            Bool,
        ),
    );
    /// Rule 4: output must have the shape of input
    v.broadcast(rt::rule(4), tensors::output);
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
/// From leakyRelu.yaml, line 6: `compute: output = if input < 0 { alpha as T * input } else { input };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input, alpha): Self::Args) -> f32 {
        rt::Lane::select(rt::Lane::lt(input, <f32 as rt::Lane>::from_i64(0)), rt::Number::mul(alpha, input), input)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 7,
        args: &[1, 5],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.leakyRelu",
    since: 0,
    summary: "Multiplies each negative element by `alpha`.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "alpha",
            ty: AttributeType::Number(F32),
            default: Some(&[Float(0.009999999776482582)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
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
        Rule(RuleKind::Where(10), "`is_finite(alpha)` must hold"),
        Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
        Rule(RuleKind::Where(16), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Literal(Int(0)), Var(0)),
        Node(Apply(Func::Lt, &[1, 2]), Fixed(Bool)),
        Node(Expr::Attribute(0), Fixed(F32)),
        Node(Apply(Func::Cast, &[4]), Var(0)),
        Node(Apply(Func::Mul, &[5, 1]), Var(0)),
        Node(Apply(Func::Select, &[3, 6, 1]), Var(0)),
        Node(Apply(Func::Abs, &[4]), Fixed(F32)),
        Node(Highest, Fixed(F32)),
        Node(Apply(Func::Le, &[8, 9]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[12, 11]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[11, 14]), Fixed(Bool)),
        Node(Apply(Func::And, &[13, 15]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[0], broadcast: false, singles: 0 }, 7, None),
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
            attributes: &[(Form::Plain, &[Float(0.25)])],
            types: &[&[F32], &[F16]],
            tensors: &[(0, (&[2], &[Int(-4), Int(1)])), (1, (&[2], &[Int(-1), Int(1)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&LEAKY_RELU, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&LEAKY_RELU, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&LEAKY_RELU, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&LEAKY_RELU, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&LEAKY_RELU, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&LEAKY_RELU, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&LEAKY_RELU, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&LEAKY_RELU, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&LEAKY_RELU, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&LEAKY_RELU, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&LEAKY_RELU, 4);
    }
}
