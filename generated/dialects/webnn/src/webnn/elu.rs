// Generated from spec/webnn/elu.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Replaces each negative element `x` by `alpha * (exp(x) - 1)`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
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
pub fn elu<'a>(input: impl Into<rt::TensorView<'a>>, options: EluOptions) -> rt::Result<rt::Tensor> {
    rt::call(&ELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`elu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn elu_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: EluOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&ELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Replaces each negative element `x` by `alpha * (exp(x) - 1)`. See [`elu()`].
    pub fn elu(&mut self, input: rt::Value, options: EluOptions) -> rt::Result<rt::Value> {
        rt::add(&ELU, &[Some(input)], &[], &[Some(options.alpha.into())], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.elu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct EluOptions {
    /// The attribute `alpha`.
    pub alpha: f32,
}
impl Default for EluOptions {
    fn default() -> Self {
        Self { alpha: 1.0 as f32 }
    }
}
/// The definition of `webnn.elu`, for graphs and registries.
pub static ELU: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.0)\ntype T: f32 or f16",
        "// This form of exp(x) - 1 keeps its digits near zero.\nlet t = tanh(0.5 * input as f32);\noutput = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };",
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
/// From elu.yaml, line 8: `output = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Tanh);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::tanh::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((input, alpha): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let t = {
            argument_ = rt::Number::mul(<f32 as rt::Lane>::from_f64(0.5), rt::Lane::cast::<f32>(input));
            result_
        };
        let output_ = rt::Lane::cast::<
            f32,
        >(
            rt::Number::mul(
                alpha,
                rt::Number::div(
                    rt::Number::mul(<f32 as rt::Lane>::from_i64(2), t),
                    rt::Number::sub(<f32 as rt::Lane>::from_i64(1), t),
                ),
            ),
        );
        (argument_, output_)
    }
}
/// From elu.yaml, line 8: `output = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input, product): Self::Args) -> f32 {
        rt::Lane::select(rt::Lane::lt(input, <f32 as rt::Lane>::from_i64(0)), product, input)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "product",
        root: 17,
        args: &[1, 10],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 2>(&[])]),
    },
    rt::Microkernel {
        name: "output",
        root: 18,
        args: &[1, 17],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.elu",
    since: 0,
    summary: "Replaces each negative element `x` by `alpha * (exp(x) - 1)`.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "alpha",
            ty: AttributeType::Number(F32),
            default: Some(&[Float(1.0)]),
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
        Rule(RuleKind::Where(21), "`is_finite(alpha)` must hold"),
        Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
        Rule(RuleKind::Where(27), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[1]), Fixed(F32)),
        Node(Literal(Float(0.5)), Fixed(F32)),
        Node(Apply(Func::Mul, &[3, 2]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[4]), Fixed(F32)),
        Node(Literal(Int(0)), Var(0)),
        Node(Apply(Func::Lt, &[1, 6]), Fixed(Bool)),
        Node(Expr::Attribute(0), Fixed(F32)),
        Node(Apply(Func::Cast, &[8]), Var(0)),
        Node(Apply(Func::Cast, &[9]), Fixed(F32)),
        Node(Literal(Int(2)), Fixed(F32)),
        Node(Apply(Func::Mul, &[11, 5]), Fixed(F32)),
        Node(Literal(Int(1)), Fixed(F32)),
        Node(Apply(Func::Sub, &[13, 5]), Fixed(F32)),
        Node(Apply(Func::Div, &[12, 14]), Fixed(F32)),
        Node(Apply(Func::Mul, &[10, 15]), Fixed(F32)),
        Node(Apply(Func::Cast, &[16]), Var(0)),
        Node(Apply(Func::Select, &[7, 17, 1]), Var(0)),
        Node(Apply(Func::Abs, &[8]), Fixed(F32)),
        Node(Highest, Fixed(F32)),
        Node(Apply(Func::Le, &[19, 20]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[23, 22]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[22, 25]), Fixed(Bool)),
        Node(Apply(Func::And, &[24, 26]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[0], broadcast: false, singles: 0 }, 18, None),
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
            attributes: &[(Form::Plain, &[Float(2.0)])],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[3], &[Int(-1), Int(3), Float(-f64::INFINITY)])),
                (1, (&[3], &[Float(-1.2642411), Int(3), Int(-2)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&ELU, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&ELU, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&ELU, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&ELU, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&ELU, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&ELU, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&ELU, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&ELU, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&ELU, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&ELU, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&ELU, 4);
    }
}
