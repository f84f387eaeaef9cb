// Generated from spec/webnn/reduceLogSumExp.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes the logarithm of the sum of the exponentials over some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of u32 | none | The axes to reduce; by default, all. |
/// | `keepDimensions` | bool | false | Whether each of them stays with size 1. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. axes must hold different axes of input
/// 5. the shape of output must follow from axes, input and keepDimensions
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn reduce_log_sum_exp<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: ReduceLogSumExpOptions,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &REDUCE_LOG_SUM_EXP,
            &[Some(input.into())],
            &[],
            &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`reduce_log_sum_exp()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_log_sum_exp_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: ReduceLogSumExpOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &REDUCE_LOG_SUM_EXP,
        &[Some(input.into())],
        &[],
        &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes the logarithm of the sum of the exponentials over some axes. See [`reduce_log_sum_exp()`].
    pub fn reduce_log_sum_exp(&mut self, input: rt::Value, options: ReduceLogSumExpOptions) -> rt::Result<rt::Value> {
        rt::add(
                &REDUCE_LOG_SUM_EXP,
                &[Some(input)],
                &[],
                &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.reduceLogSumExp` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceLogSumExpOptions {
    /// The axes to reduce; by default, all.
    pub axes: Option<Vec<u32>>,
    /// Whether each of them stays with size 1.
    pub keep_dimensions: bool,
}
impl Default for ReduceLogSumExpOptions {
    fn default() -> Self {
        Self { axes: None, keep_dimensions: false }
    }
}
/// The definition of `webnn.reduceLogSumExp`, for graphs and registries.
pub static REDUCE_LOG_SUM_EXP: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..In]\noutput output: T [..Out]\nattribute axes: list of u32 (none)\nattribute keepDimensions: bool (false)\ntype T: f32 or f16",
        "let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);\noutput[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..In\], \[..Out\]
    v.shapes(rt::rule(3));
    /// Rule 4: axes must hold different axes of input
    v.check(rt::rule(4), rt::Known::typed(Func::And, &[v.of_lists(41), v.of_lists(44)], Bool));
    /// Rule 5: the shape of output must follow from axes, input and keepDimensions
    v.derive_run(rt::rule(5));
    /// Rule 6: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(6),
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
/// From reduceLogSumExp.yaml, line 7: `let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);`
struct InputKernel_;
impl rt::Body for InputKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(input)
    }
}
/// From reduceLogSumExp.yaml, line 7: `let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);`
struct PeakKernel_;
impl rt::Body for PeakKernel_ {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((max, lowest, highest): Self::Args) -> f32 {
        rt::Lane::min(rt::Lane::max(max, lowest), highest)
    }
}
/// From reduceLogSumExp.yaml, line 8: `output[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;`
struct ExpKernel_;
impl rt::Body for ExpKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((peak, input): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = {
            argument_ = rt::Number::sub(rt::Lane::cast::<f32>(input), peak);
            result_
        };
        (argument_, output_)
    }
}
/// From reduceLogSumExp.yaml, line 8: `output[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Log);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::log::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((peak, sum): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = rt::Lane::cast::<
            f32,
        >(
            rt::Number::add(
                peak,
                {
                    argument_ = sum;
                    result_
                },
            ),
        );
        (argument_, output_)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "input",
        root: 22,
        args: &[21],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "peak",
        root: 27,
        args: &[23, 24, 25],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<PeakKernel_, 6>(&[])]),
    },
    rt::Microkernel {
        name: "exp",
        root: 35,
        args: &[27, 32],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<ExpKernel_, 0>(&[]), rt::Instance::for_rows::<ExpKernel_, 1>(&[])],
        ),
    },
    rt::Microkernel {
        name: "output",
        root: 39,
        args: &[27, 36],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.reduceLogSumExp",
    since: 0,
    summary: "Takes the logarithm of the sum of the exponentials over some axes.",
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
        Attribute {
            name: "keepDimensions",
            ty: AttributeType::Number(Bool),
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
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..In], [..Out]"),
        Rule(RuleKind::Where(45), "axes must hold different axes of input"),
        Rule(RuleKind::DeriveRun(1, 18), "the shape of output must follow from axes, input and keepDimensions"),
        Rule(RuleKind::Where(50), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("position", Range::Each(13)), Index("r", Range::Each(14)), Index("r", Range::Each(14))],
    nodes: &[
        Node(Expr::FormIs(0, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[0]), Fixed(Bool)),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[3]), Exact),
        Node(Expr::List(ListFunc::Axes, &[4]), Exact),
        Node(Expr::List(ListFunc::Count, &[2, 5]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[7, 6]), Fixed(Bool)),
        Node(Apply(Func::Le, &[7, 5]), Fixed(Bool)),
        Node(Apply(Func::Select, &[1, 8, 9]), Fixed(Bool)),
        Node(Apply(Func::Not, &[10]), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Select, &[10, 12, 3]), Exact),
        Node(Apply(Func::Select, &[10, 3, 12]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Attribute(1), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[13, 11]), Exact),
        Node(Apply(Func::Select, &[16, 13, 17]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[15, 19]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[20], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[21]), Fixed(F32)),
        Node(Reduce(Reduction::Max, &[1], 22), Fixed(F32)),
        Node(Lowest, Fixed(F32)),
        Node(Highest, Fixed(F32)),
        Node(Apply(Func::Max, &[23, 24]), Fixed(F32)),
        Node(Apply(Func::Min, &[26, 25]), Fixed(F32)),
        Node(Expr::List(ListFunc::Filter, &[15, 11]), Exact),
        Node(Apply(Func::Select, &[16, 15, 28]), Exact),
        Node(Expr::Index(2), Exact),
        Node(Apply(Func::Add, &[15, 30]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[31], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[32]), Fixed(F32)),
        Node(Apply(Func::Sub, &[33, 27]), Fixed(F32)),
        Node(Apply(Func::Exp, &[34]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[2], 35), Fixed(F32)),
        Node(Apply(Func::Log, &[36]), Fixed(F32)),
        Node(Apply(Func::Add, &[27, 37]), Fixed(F32)),
        Node(Apply(Func::Cast, &[38]), Var(0)),
        Node(Apply(Func::Lt, &[2, 4]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[40]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[2, 2]), Exact),
        Node(Apply(Func::Eq, &[42, 12]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[43]), Fixed(Bool)),
        Node(Apply(Func::And, &[41, 44]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[12, 46]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[46, 48]), Fixed(Bool)),
        Node(Apply(Func::And, &[47, 49]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[29], broadcast: false, singles: 0 }, 39, None),
        },
    ],
    lines: &[
        (21, "reduceLogSumExp.yaml:7"),
        (23, "reduceLogSumExp.yaml:7"),
        (29, "_shared.yaml:117"),
        (32, "reduceLogSumExp.yaml:8"),
        (36, "reduceLogSumExp.yaml:8"),
    ],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Absent, &[]), (Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16]],
            tensors: &[(0, (&[2], &[Int(0), Int(0)])), (1, (&[], &[Float(0.6931472)]))],
        },
        testing::Example {
            attributes: &[(Form::Absent, &[]), (Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16]],
            tensors: &[(0, (&[2], &[Int(1000), Int(-1000)])), (1, (&[], &[Int(1000)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&REDUCE_LOG_SUM_EXP, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&REDUCE_LOG_SUM_EXP, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&REDUCE_LOG_SUM_EXP, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&REDUCE_LOG_SUM_EXP, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&REDUCE_LOG_SUM_EXP, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&REDUCE_LOG_SUM_EXP, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&REDUCE_LOG_SUM_EXP, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&REDUCE_LOG_SUM_EXP, 1);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&REDUCE_LOG_SUM_EXP, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&REDUCE_LOG_SUM_EXP, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&REDUCE_LOG_SUM_EXP, 5);
    }
}
