// Generated from spec/webnn/prelu.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each negative element by its slope.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `slope` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input, slope)` |  |
///
/// | T |
/// | --- |
/// | i8, i32, i64, f16 or f32 |
///
/// ## Rules
///
/// 1. input, slope and output must be f32, f16, i64, i32 or i8
/// 2. input, slope and output must have the same element type
/// 3. output must have the shape of input and slope, broadcast together
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn prelu<'a>(input: impl Into<rt::TensorView<'a>>, slope: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
    rt::call(&PRELU, &[Some(input.into()), Some(slope.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`prelu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn prelu_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    slope: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&PRELU, &[Some(input.into()), Some(slope.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Multiplies each negative element by its slope. See [`prelu()`].
    pub fn prelu(&mut self, input: rt::Value, slope: rt::Value) -> rt::Result<rt::Value> {
        rt::add(&PRELU, &[Some(input), Some(slope)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `webnn.prelu`, for graphs and registries.
pub static PRELU: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T any\ninput slope: T any\noutput output: T broadcast(input, slope)\ntype T: f32, f16, i64, i32 or i8",
        "output = if input < 0 { slope * input } else { input };",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input: usize = 0;
        pub const slope: usize = 1;
        pub const output: usize = 2;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input, slope and output must be f32, f16, i64, i32 or i8
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input, slope and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: output must have the shape of input and slope, broadcast together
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
/// From prelu.yaml, line 8: `compute: output = if input < 0 { slope * input } else { input };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
    type Args = (T, T);
    type Output = T;
    #[inline(always)]
    fn lane<const FMA_: bool>((input, slope): Self::Args) -> T {
        rt::Lane::select(rt::Lane::lt(input, <T as rt::Lane>::from_i64(0)), rt::Number::mul(slope, input), input)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "output",
        root: 6,
        args: &[1, 4],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
                rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
                rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
                rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
            ],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.prelu",
    since: 0,
    summary: "Multiplies each negative element by its slope.",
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
            name: "slope",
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
            shape: Shape::Broadcast(&[0, 1]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, I32, I8] }],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input, slope and output must be f32, f16, i64, i32 or i8"),
        Rule(RuleKind::SameType(0), "input, slope and output must have the same element type"),
        Rule(RuleKind::Broadcast(2), "output must have the shape of input and slope, broadcast together"),
        Rule(RuleKind::Where(12), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(2))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Literal(Int(0)), Var(0)),
        Node(Apply(Func::Lt, &[1, 2]), Fixed(Bool)),
        Node(Load(Access { tensor: 1, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Mul, &[4, 1]), Var(0)),
        Node(Apply(Func::Select, &[3, 5, 1]), Var(0)),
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
            action: Action::Store(Access { tensor: 2, subscripts: &[0], broadcast: false, singles: 0 }, 6, None),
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
            types: &[&[F32], &[F16], &[I64], &[I32], &[I8]],
            tensors: &[
                (0, (&[2, 1], &[Int(-1), Int(5)])),
                (1, (&[2], &[Int(2), Int(3)])),
                (2, (&[2, 2], &[Int(-2), Int(-3), Int(5), Int(5)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&PRELU, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&PRELU, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&PRELU, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&PRELU, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&PRELU, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&PRELU, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&PRELU, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&PRELU, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&PRELU, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&PRELU, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&PRELU, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&PRELU, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&PRELU, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&PRELU, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&PRELU, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&PRELU, 3);
    }
}
