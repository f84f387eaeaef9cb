// Generated from spec/tosa/cast.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Converts each element to another type.
///
/// A float becomes the nearest integer, ties to even, and saturates. An integer keeps its low bits. What is too large for a float becomes infinity, or NaN in fp8e4m3. Any number but zero is true.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `any` |  |
/// | `output` | output | O | `broadcast(input)` |  |
///
/// | I | O | needs |
/// | --- | --- | --- |
/// | bool | bool, u8 or u16 | pro-int, more_types |
/// | bool | i8, i16 or i32 | pro-int |
/// | bool | i64 | pro-int, int64 |
/// | bool | f16 or f32 | pro-fp, more_types |
/// | bool | bf16 | pro-fp, bf16, more_types |
/// | i8 | bool, i16 or i32 | pro-int |
/// | i8 | i8, u8 or u16 | pro-int, more_types |
/// | i8 | i64 | pro-int, int64 |
/// | i8 | f16 or f32 | pro-fp |
/// | i8 | bf16 | pro-fp, bf16 |
/// | u8 | bool, i8, u8, i16, u16 or i32 | pro-int, more_types |
/// | u8 | i64 | pro-int, int64, more_types |
/// | u8 | f16 or f32 | pro-fp, more_types |
/// | u8 | bf16 | pro-fp, bf16, more_types |
/// | i16 | bool, i8 or i32 | pro-int |
/// | i16 | u8, i16 or u16 | pro-int, more_types |
/// | i16 | i64 | pro-int, int64 |
/// | i16 | f16 or f32 | pro-fp |
/// | i16 | bf16 | pro-fp, bf16 |
/// | u16 | bool, i8, u8, i16, u16 or i32 | pro-int, more_types |
/// | u16 | i64 | pro-int, int64, more_types |
/// | u16 | f16 or f32 | pro-fp, more_types |
/// | u16 | bf16 | pro-fp, bf16, more_types |
/// | i32 | bool, i8 or i16 | pro-int |
/// | i32 | u8, u16 or i32 | pro-int, more_types |
/// | i32 | i64 | pro-int, int64 |
/// | i32 | f16 or f32 | pro-fp |
/// | i32 | bf16 | pro-fp, bf16 |
/// | i64 | bool, i8, i16, i32 or i64 | pro-int, int64 |
/// | i64 | u8 or u16 | pro-int, int64, more_types |
/// | i64 | f16 or f32 | pro-fp, int64 |
/// | i64 | bf16 | pro-fp, bf16, int64 |
/// | fp8e4m3 | f16 or f32 | pro-fp, fp8e4m3 |
/// | fp8e4m3 | bf16 | pro-fp, bf16, fp8e4m3 |
/// | fp8e5m2 | f16 or f32 | pro-fp, fp8e5m2 |
/// | fp8e5m2 | bf16 | pro-fp, bf16, fp8e5m2 |
/// | f16 | bool, u8, u16 or f16 | pro-fp, more_types |
/// | f16 | i8, i16, i32 or f32 | pro-fp |
/// | f16 | i64 | pro-fp, int64 |
/// | f16 | fp8e4m3 | pro-fp, fp8e4m3 |
/// | f16 | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 | bf16 | pro-fp, bf16, more_types |
/// | bf16 | bool, u8, u16, f16 or bf16 | pro-fp, bf16, more_types |
/// | bf16 | i8, i16, i32 or f32 | pro-fp, bf16 |
/// | bf16 | i64 | pro-fp, bf16, int64 |
/// | bf16 | fp8e4m3 | pro-fp, bf16, fp8e4m3 |
/// | bf16 | fp8e5m2 | pro-fp, bf16, fp8e5m2 |
/// | f32 | bool, u8, u16 or f32 | pro-fp, more_types |
/// | f32 | i8, i16, i32 or f16 | pro-fp |
/// | f32 | i64 | pro-fp, int64 |
/// | f32 | fp8e4m3 | pro-fp, fp8e4m3 |
/// | f32 | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f32 | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. where input is fp8e4m3 or fp8e5m2, output must be f16, bf16 or f32
/// 4. where output is fp8e4m3 or fp8e5m2, input must be f16, bf16 or f32
/// 5. output must have the shape of input
/// 6. every dimension of every operand must be at least 1
/// 7. an operand may have at most 32 axes, or 6 at level 8K
/// 8. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn cast<'a>(input: impl Into<rt::TensorView<'a>>, output_data_type: rt::DType) -> rt::Result<rt::Tensor> {
    rt::call(&CAST, &[Some(input.into())], &[], &[], &[Some(output_data_type)])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`cast()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn cast_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
    rt::call_into(&CAST, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Converts each element to another type. See [`cast()`].
    pub fn cast(&mut self, input: rt::Value, output_data_type: rt::DType) -> rt::Result<rt::Value> {
        rt::add(&CAST, &[Some(input)], &[], &[], &[Some(output_data_type)], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.cast`, for graphs and registries.
pub static CAST: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: I any\noutput output: O broadcast(input)\ntype I: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };",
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
        pub const I: usize = 0;
        pub const O: usize = 1;
    }
    /// Rule 1: input must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(1), types::I);
    /// Rule 2: output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(2), types::O);
    /// Rule 3: where input is fp8e4m3 or fp8e5m2, output must be f16, bf16 or f32
    v.implies(rt::rule(3), 0);
    /// Rule 4: where output is fp8e4m3 or fp8e5m2, input must be f16, bf16 or f32
    v.implies(rt::rule(4), 1);
    v.infer_types();
    /// Rule 5: output must have the shape of input
    v.broadcast(rt::rule(5), tensors::output);
    /// Rule 6: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(6),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 7: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(7),
            rt::Known::typed(
                Func::Le,
                &[
                    v.measure(Measure::Rank, None),
                    rt::Known::exact(Func::Select, &[v.level_8k(), rt::Known::int(6), rt::Known::int(32)]),
                ],
                Bool,
            ),
        );
    });
    /// Rule 8: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(8),
            rt::Known::typed(
                Func::Le,
                &[
                    rt::Known::exact(
                        Func::Mul,
                        &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)],
                    ),
                    rt::Known::exact(
                        Func::Select,
                        &[v.level_8k(), rt::Known::int(2147483647), rt::Known::int(9223372036854775807)],
                    ),
                ],
                Bool,
            ),
        );
    });
}
/// From cast.yaml, line 27: `compute: output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };`
struct RoundEvenKernel_<O>(::core::marker::PhantomData<O>);
impl<O: rt::Integer> rt::Body for RoundEvenKernel_<O> {
    type Args = (f32,);
    type Output = O;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> O {
        rt::Lane::cast::<O>(rt::float::round_even(input))
    }
}
/// From cast.yaml, line 27: `compute: output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };`
struct InputKernel_<I, O>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<O>);
impl<I: rt::Lane, O: rt::Lane> rt::Body for InputKernel_<I, O> {
    type Args = (I,);
    type Output = O;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> O {
        rt::Lane::cast::<O>(input)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "round_even",
        root: 11,
        args: &[9],
        generics: &[Var(1)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<RoundEvenKernel_<i8>, 0>(&[I8]),
                rt::Instance::of::<RoundEvenKernel_<u8>, 0>(&[U8]),
                rt::Instance::of::<RoundEvenKernel_<i16>, 0>(&[I16]),
                rt::Instance::of::<RoundEvenKernel_<u16>, 0>(&[U16]),
                rt::Instance::of::<RoundEvenKernel_<i32>, 0>(&[I32]),
                rt::Instance::of::<RoundEvenKernel_<i64>, 0>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "input",
        root: 12,
        args: &[9],
        generics: &[Var(0), Var(1)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<InputKernel_<bool, i8>, 0>(&[Bool, I8]),
                rt::Instance::of::<InputKernel_<bool, u8>, 0>(&[Bool, U8]),
                rt::Instance::of::<InputKernel_<bool, i16>, 0>(&[Bool, I16]),
                rt::Instance::of::<InputKernel_<bool, u16>, 0>(&[Bool, U16]),
                rt::Instance::of::<InputKernel_<bool, i32>, 0>(&[Bool, I32]),
                rt::Instance::of::<InputKernel_<bool, i64>, 0>(&[Bool, I64]),
                rt::Instance::of::<InputKernel_<bool, f32>, 0>(&[Bool, F32]),
                rt::Instance::of::<InputKernel_<i8, bool>, 0>(&[I8, Bool]),
                rt::Instance::of::<InputKernel_<i8, u8>, 0>(&[I8, U8]),
                rt::Instance::of::<InputKernel_<i8, i16>, 0>(&[I8, I16]),
                rt::Instance::of::<InputKernel_<i8, u16>, 0>(&[I8, U16]),
                rt::Instance::of::<InputKernel_<i8, i32>, 0>(&[I8, I32]),
                rt::Instance::of::<InputKernel_<i8, i64>, 0>(&[I8, I64]),
                rt::Instance::of::<InputKernel_<i8, f32>, 0>(&[I8, F32]),
                rt::Instance::of::<InputKernel_<u8, bool>, 0>(&[U8, Bool]),
                rt::Instance::of::<InputKernel_<u8, i8>, 0>(&[U8, I8]),
                rt::Instance::of::<InputKernel_<u8, i16>, 0>(&[U8, I16]),
                rt::Instance::of::<InputKernel_<u8, u16>, 0>(&[U8, U16]),
                rt::Instance::of::<InputKernel_<u8, i32>, 0>(&[U8, I32]),
                rt::Instance::of::<InputKernel_<u8, i64>, 0>(&[U8, I64]),
                rt::Instance::of::<InputKernel_<u8, f32>, 0>(&[U8, F32]),
                rt::Instance::of::<InputKernel_<i16, bool>, 0>(&[I16, Bool]),
                rt::Instance::of::<InputKernel_<i16, i8>, 0>(&[I16, I8]),
                rt::Instance::of::<InputKernel_<i16, u8>, 0>(&[I16, U8]),
                rt::Instance::of::<InputKernel_<i16, u16>, 0>(&[I16, U16]),
                rt::Instance::of::<InputKernel_<i16, i32>, 0>(&[I16, I32]),
                rt::Instance::of::<InputKernel_<i16, i64>, 0>(&[I16, I64]),
                rt::Instance::of::<InputKernel_<i16, f32>, 0>(&[I16, F32]),
                rt::Instance::of::<InputKernel_<u16, bool>, 0>(&[U16, Bool]),
                rt::Instance::of::<InputKernel_<u16, i8>, 0>(&[U16, I8]),
                rt::Instance::of::<InputKernel_<u16, u8>, 0>(&[U16, U8]),
                rt::Instance::of::<InputKernel_<u16, i16>, 0>(&[U16, I16]),
                rt::Instance::of::<InputKernel_<u16, i32>, 0>(&[U16, I32]),
                rt::Instance::of::<InputKernel_<u16, i64>, 0>(&[U16, I64]),
                rt::Instance::of::<InputKernel_<u16, f32>, 0>(&[U16, F32]),
                rt::Instance::of::<InputKernel_<i32, bool>, 0>(&[I32, Bool]),
                rt::Instance::of::<InputKernel_<i32, i8>, 0>(&[I32, I8]),
                rt::Instance::of::<InputKernel_<i32, u8>, 0>(&[I32, U8]),
                rt::Instance::of::<InputKernel_<i32, i16>, 0>(&[I32, I16]),
                rt::Instance::of::<InputKernel_<i32, u16>, 0>(&[I32, U16]),
                rt::Instance::of::<InputKernel_<i32, i64>, 0>(&[I32, I64]),
                rt::Instance::of::<InputKernel_<i32, f32>, 0>(&[I32, F32]),
                rt::Instance::of::<InputKernel_<i64, bool>, 0>(&[I64, Bool]),
                rt::Instance::of::<InputKernel_<i64, i8>, 0>(&[I64, I8]),
                rt::Instance::of::<InputKernel_<i64, u8>, 0>(&[I64, U8]),
                rt::Instance::of::<InputKernel_<i64, i16>, 0>(&[I64, I16]),
                rt::Instance::of::<InputKernel_<i64, u16>, 0>(&[I64, U16]),
                rt::Instance::of::<InputKernel_<i64, i32>, 0>(&[I64, I32]),
                rt::Instance::of::<InputKernel_<i64, f32>, 0>(&[I64, F32]),
                rt::Instance::of::<InputKernel_<f32, bool>, 0>(&[F32, Bool]),
                rt::Instance::of::<InputKernel_<f32, f32>, 0>(&[F32, F32]),
            ],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.cast",
    since: 0,
    summary: "Converts each element to another type.",
    opcode: Some(64),
    mlir_name: None,
    mlir_casts: &["arith.extsi", "arith.trunci"],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[U8, U16])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(1, &[U8, U16])], Feature::Unofficial("more_types")),
        Need(
            &[Condition::Type(0, &[Bool, F16, BF16, F32]), Condition::Type(1, &[Bool])],
            Feature::Unofficial("more_types"),
        ),
        Need(&[Condition::Type(0, &[Bool]), Condition::Type(1, &[F16, BF16, F32])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(0, &[F16, BF16]), Condition::Type(1, &[F16, BF16])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(0, &[I8]), Condition::Type(1, &[I8])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(0, &[I16]), Condition::Type(1, &[I16])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(0, &[I32]), Condition::Type(1, &[I32])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(0, &[F32]), Condition::Type(1, &[F32])], Feature::Unofficial("more_types")),
        Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
        Need(&[Condition::Type(1, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
        Need(&[Condition::Type(1, &[I64])], Feature::Unofficial("int64")),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(1, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
        Need(&[Condition::Type(1, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
        Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
        Need(&[Condition::Type(1, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
    ],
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
            ty: Var(1),
            shape: Shape::Broadcast(&[0]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[
        TypeVar { name: "I", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
        TypeVar { name: "O", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
    ],
    implications: &[
        Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2])], 1, &[F16, BF16, F32]),
        Implication(&[Condition::Type(1, &[Fp8E4M3, Fp8E5M2])], 0, &[F16, BF16, F32]),
    ],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(
            RuleKind::AllowedType(1),
            "output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::Implies(0), "where input is fp8e4m3 or fp8e5m2, output must be f16, bf16 or f32"),
        Rule(RuleKind::Implies(1), "where output is fp8e4m3 or fp8e5m2, input must be f16, bf16 or f32"),
        Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
        Rule(RuleKind::Where(16), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(21), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(27), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Index(0), Exact),
        Node(TypeIs(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
        Node(TypeIs(1, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
        Node(Apply(Func::Not, &[3]), Fixed(Bool)),
        Node(Apply(Func::And, &[2, 4]), Fixed(Bool)),
        Node(TypeIs(1, &[Bool]), Fixed(Bool)),
        Node(Apply(Func::Not, &[6]), Fixed(Bool)),
        Node(Apply(Func::And, &[5, 7]), Fixed(Bool)),
        Node(Load(Access { tensor: 0, subscripts: &[1], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Apply(Func::RoundEven, &[9]), Var(0)),
        Node(Apply(Func::Cast, &[10]), Var(1)),
        Node(Apply(Func::Cast, &[9]), Var(1)),
        Node(Apply(Func::Select, &[8, 11, 12]), Var(1)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[15, 14]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 18, 19]), Exact),
        Node(Apply(Func::Le, &[17, 20]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[14, 22]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 24, 25]), Exact),
        Node(Apply(Func::Le, &[23, 26]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[1], broadcast: false, singles: 0 }, 13, None),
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
            types: &[
                &[F16, I8],
                &[F16, I16],
                &[F16, I32],
                &[BF16, I8],
                &[BF16, I16],
                &[BF16, I32],
                &[F32, I8],
                &[F32, I16],
                &[F32, I32],
            ],
            tensors: &[(0, (&[3], &[Float(2.5), Float(3.5), Float(-0.75)])), (1, (&[3], &[Int(2), Int(4), Int(-1)]))],
        },
        testing::Example {
            attributes: &[],
            types: &[&[F32, I32]],
            tensors: &[
                (0, (&[2], &[Float(3000000000.0), Float(-3000000000.0)])),
                (1, (&[2], &[Int(2147483647), Int(-2147483648)])),
            ],
        },
        testing::Example {
            attributes: &[],
            types: &[&[I16, I8]],
            tensors: &[(0, (&[2], &[Int(257), Int(128)])), (1, (&[2], &[Int(1), Int(-128)]))],
        },
        testing::Example {
            attributes: &[],
            types: &[&[I8, Bool], &[I16, Bool], &[I32, Bool]],
            tensors: &[(0, (&[2], &[Int(0), Int(-3)])), (1, (&[2], &[Int(0), Int(1)]))],
        },
        testing::Example {
            attributes: &[],
            types: &[&[F16, Bool], &[BF16, Bool], &[F32, Bool]],
            tensors: &[
                (0, (&[3], &[Float(0.25), Float(-0.0), Float(f64::NAN)])),
                (1, (&[3], &[Int(1), Int(0), Int(1)])),
            ],
        },
        testing::Example {
            attributes: &[],
            types: &[&[U8, I32], &[U8, F32]],
            tensors: &[(0, (&[2], &[Int(200), Int(10)])), (1, (&[2], &[Int(200), Int(10)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&CAST, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool_bool() {
        testing::random(&CAST, Cpu, &[Bool, Bool]);
    }
    #[test]
    fn cpu_random_bool_i8() {
        testing::random(&CAST, Cpu, &[Bool, I8]);
    }
    #[test]
    fn cpu_random_bool_u8() {
        testing::random(&CAST, Cpu, &[Bool, U8]);
    }
    #[test]
    fn cpu_random_bool_i16() {
        testing::random(&CAST, Cpu, &[Bool, I16]);
    }
    #[test]
    fn cpu_random_bool_u16() {
        testing::random(&CAST, Cpu, &[Bool, U16]);
    }
    #[test]
    fn cpu_random_bool_i32() {
        testing::random(&CAST, Cpu, &[Bool, I32]);
    }
    #[test]
    fn cpu_random_bool_i64() {
        testing::random(&CAST, Cpu, &[Bool, I64]);
    }
    #[test]
    fn cpu_random_bool_f16() {
        testing::random(&CAST, Cpu, &[Bool, F16]);
    }
    #[test]
    fn cpu_random_bool_bf16() {
        testing::random(&CAST, Cpu, &[Bool, BF16]);
    }
    #[test]
    fn cpu_random_bool_f32() {
        testing::random(&CAST, Cpu, &[Bool, F32]);
    }
    #[test]
    fn cpu_random_i8_bool() {
        testing::random(&CAST, Cpu, &[I8, Bool]);
    }
    #[test]
    fn cpu_random_i8_i8() {
        testing::random(&CAST, Cpu, &[I8, I8]);
    }
    #[test]
    fn cpu_random_i8_u8() {
        testing::random(&CAST, Cpu, &[I8, U8]);
    }
    #[test]
    fn cpu_random_i8_i16() {
        testing::random(&CAST, Cpu, &[I8, I16]);
    }
    #[test]
    fn cpu_random_i8_u16() {
        testing::random(&CAST, Cpu, &[I8, U16]);
    }
    #[test]
    fn cpu_random_i8_i32() {
        testing::random(&CAST, Cpu, &[I8, I32]);
    }
    #[test]
    fn cpu_random_i8_i64() {
        testing::random(&CAST, Cpu, &[I8, I64]);
    }
    #[test]
    fn cpu_random_i8_f16() {
        testing::random(&CAST, Cpu, &[I8, F16]);
    }
    #[test]
    fn cpu_random_i8_bf16() {
        testing::random(&CAST, Cpu, &[I8, BF16]);
    }
    #[test]
    fn cpu_random_i8_f32() {
        testing::random(&CAST, Cpu, &[I8, F32]);
    }
    #[test]
    fn cpu_random_u8_bool() {
        testing::random(&CAST, Cpu, &[U8, Bool]);
    }
    #[test]
    fn cpu_random_u8_i8() {
        testing::random(&CAST, Cpu, &[U8, I8]);
    }
    #[test]
    fn cpu_random_u8_u8() {
        testing::random(&CAST, Cpu, &[U8, U8]);
    }
    #[test]
    fn cpu_random_u8_i16() {
        testing::random(&CAST, Cpu, &[U8, I16]);
    }
    #[test]
    fn cpu_random_u8_u16() {
        testing::random(&CAST, Cpu, &[U8, U16]);
    }
    #[test]
    fn cpu_random_u8_i32() {
        testing::random(&CAST, Cpu, &[U8, I32]);
    }
    #[test]
    fn cpu_random_u8_i64() {
        testing::random(&CAST, Cpu, &[U8, I64]);
    }
    #[test]
    fn cpu_random_u8_f16() {
        testing::random(&CAST, Cpu, &[U8, F16]);
    }
    #[test]
    fn cpu_random_u8_bf16() {
        testing::random(&CAST, Cpu, &[U8, BF16]);
    }
    #[test]
    fn cpu_random_u8_f32() {
        testing::random(&CAST, Cpu, &[U8, F32]);
    }
    #[test]
    fn cpu_random_i16_bool() {
        testing::random(&CAST, Cpu, &[I16, Bool]);
    }
    #[test]
    fn cpu_random_i16_i8() {
        testing::random(&CAST, Cpu, &[I16, I8]);
    }
    #[test]
    fn cpu_random_i16_u8() {
        testing::random(&CAST, Cpu, &[I16, U8]);
    }
    #[test]
    fn cpu_random_i16_i16() {
        testing::random(&CAST, Cpu, &[I16, I16]);
    }
    #[test]
    fn cpu_random_i16_u16() {
        testing::random(&CAST, Cpu, &[I16, U16]);
    }
    #[test]
    fn cpu_random_i16_i32() {
        testing::random(&CAST, Cpu, &[I16, I32]);
    }
    #[test]
    fn cpu_random_i16_i64() {
        testing::random(&CAST, Cpu, &[I16, I64]);
    }
    #[test]
    fn cpu_random_i16_f16() {
        testing::random(&CAST, Cpu, &[I16, F16]);
    }
    #[test]
    fn cpu_random_i16_bf16() {
        testing::random(&CAST, Cpu, &[I16, BF16]);
    }
    #[test]
    fn cpu_random_i16_f32() {
        testing::random(&CAST, Cpu, &[I16, F32]);
    }
    #[test]
    fn cpu_random_u16_bool() {
        testing::random(&CAST, Cpu, &[U16, Bool]);
    }
    #[test]
    fn cpu_random_u16_i8() {
        testing::random(&CAST, Cpu, &[U16, I8]);
    }
    #[test]
    fn cpu_random_u16_u8() {
        testing::random(&CAST, Cpu, &[U16, U8]);
    }
    #[test]
    fn cpu_random_u16_i16() {
        testing::random(&CAST, Cpu, &[U16, I16]);
    }
    #[test]
    fn cpu_random_u16_u16() {
        testing::random(&CAST, Cpu, &[U16, U16]);
    }
    #[test]
    fn cpu_random_u16_i32() {
        testing::random(&CAST, Cpu, &[U16, I32]);
    }
    #[test]
    fn cpu_random_u16_i64() {
        testing::random(&CAST, Cpu, &[U16, I64]);
    }
    #[test]
    fn cpu_random_u16_f16() {
        testing::random(&CAST, Cpu, &[U16, F16]);
    }
    #[test]
    fn cpu_random_u16_bf16() {
        testing::random(&CAST, Cpu, &[U16, BF16]);
    }
    #[test]
    fn cpu_random_u16_f32() {
        testing::random(&CAST, Cpu, &[U16, F32]);
    }
    #[test]
    fn cpu_random_i32_bool() {
        testing::random(&CAST, Cpu, &[I32, Bool]);
    }
    #[test]
    fn cpu_random_i32_i8() {
        testing::random(&CAST, Cpu, &[I32, I8]);
    }
    #[test]
    fn cpu_random_i32_u8() {
        testing::random(&CAST, Cpu, &[I32, U8]);
    }
    #[test]
    fn cpu_random_i32_i16() {
        testing::random(&CAST, Cpu, &[I32, I16]);
    }
    #[test]
    fn cpu_random_i32_u16() {
        testing::random(&CAST, Cpu, &[I32, U16]);
    }
    #[test]
    fn cpu_random_i32_i32() {
        testing::random(&CAST, Cpu, &[I32, I32]);
    }
    #[test]
    fn cpu_random_i32_i64() {
        testing::random(&CAST, Cpu, &[I32, I64]);
    }
    #[test]
    fn cpu_random_i32_f16() {
        testing::random(&CAST, Cpu, &[I32, F16]);
    }
    #[test]
    fn cpu_random_i32_bf16() {
        testing::random(&CAST, Cpu, &[I32, BF16]);
    }
    #[test]
    fn cpu_random_i32_f32() {
        testing::random(&CAST, Cpu, &[I32, F32]);
    }
    #[test]
    fn cpu_random_i64_bool() {
        testing::random(&CAST, Cpu, &[I64, Bool]);
    }
    #[test]
    fn cpu_random_i64_i8() {
        testing::random(&CAST, Cpu, &[I64, I8]);
    }
    #[test]
    fn cpu_random_i64_u8() {
        testing::random(&CAST, Cpu, &[I64, U8]);
    }
    #[test]
    fn cpu_random_i64_i16() {
        testing::random(&CAST, Cpu, &[I64, I16]);
    }
    #[test]
    fn cpu_random_i64_u16() {
        testing::random(&CAST, Cpu, &[I64, U16]);
    }
    #[test]
    fn cpu_random_i64_i32() {
        testing::random(&CAST, Cpu, &[I64, I32]);
    }
    #[test]
    fn cpu_random_i64_i64() {
        testing::random(&CAST, Cpu, &[I64, I64]);
    }
    #[test]
    fn cpu_random_i64_f16() {
        testing::random(&CAST, Cpu, &[I64, F16]);
    }
    #[test]
    fn cpu_random_i64_bf16() {
        testing::random(&CAST, Cpu, &[I64, BF16]);
    }
    #[test]
    fn cpu_random_i64_f32() {
        testing::random(&CAST, Cpu, &[I64, F32]);
    }
    #[test]
    fn cpu_random_fp8e4m3_f16() {
        testing::random(&CAST, Cpu, &[Fp8E4M3, F16]);
    }
    #[test]
    fn cpu_random_fp8e4m3_bf16() {
        testing::random(&CAST, Cpu, &[Fp8E4M3, BF16]);
    }
    #[test]
    fn cpu_random_fp8e4m3_f32() {
        testing::random(&CAST, Cpu, &[Fp8E4M3, F32]);
    }
    #[test]
    fn cpu_random_fp8e5m2_f16() {
        testing::random(&CAST, Cpu, &[Fp8E5M2, F16]);
    }
    #[test]
    fn cpu_random_fp8e5m2_bf16() {
        testing::random(&CAST, Cpu, &[Fp8E5M2, BF16]);
    }
    #[test]
    fn cpu_random_fp8e5m2_f32() {
        testing::random(&CAST, Cpu, &[Fp8E5M2, F32]);
    }
    #[test]
    fn cpu_random_f16_bool() {
        testing::random(&CAST, Cpu, &[F16, Bool]);
    }
    #[test]
    fn cpu_random_f16_i8() {
        testing::random(&CAST, Cpu, &[F16, I8]);
    }
    #[test]
    fn cpu_random_f16_u8() {
        testing::random(&CAST, Cpu, &[F16, U8]);
    }
    #[test]
    fn cpu_random_f16_i16() {
        testing::random(&CAST, Cpu, &[F16, I16]);
    }
    #[test]
    fn cpu_random_f16_u16() {
        testing::random(&CAST, Cpu, &[F16, U16]);
    }
    #[test]
    fn cpu_random_f16_i32() {
        testing::random(&CAST, Cpu, &[F16, I32]);
    }
    #[test]
    fn cpu_random_f16_i64() {
        testing::random(&CAST, Cpu, &[F16, I64]);
    }
    #[test]
    fn cpu_random_f16_fp8e4m3() {
        testing::random(&CAST, Cpu, &[F16, Fp8E4M3]);
    }
    #[test]
    fn cpu_random_f16_fp8e5m2() {
        testing::random(&CAST, Cpu, &[F16, Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16_f16() {
        testing::random(&CAST, Cpu, &[F16, F16]);
    }
    #[test]
    fn cpu_random_f16_bf16() {
        testing::random(&CAST, Cpu, &[F16, BF16]);
    }
    #[test]
    fn cpu_random_f16_f32() {
        testing::random(&CAST, Cpu, &[F16, F32]);
    }
    #[test]
    fn cpu_random_bf16_bool() {
        testing::random(&CAST, Cpu, &[BF16, Bool]);
    }
    #[test]
    fn cpu_random_bf16_i8() {
        testing::random(&CAST, Cpu, &[BF16, I8]);
    }
    #[test]
    fn cpu_random_bf16_u8() {
        testing::random(&CAST, Cpu, &[BF16, U8]);
    }
    #[test]
    fn cpu_random_bf16_i16() {
        testing::random(&CAST, Cpu, &[BF16, I16]);
    }
    #[test]
    fn cpu_random_bf16_u16() {
        testing::random(&CAST, Cpu, &[BF16, U16]);
    }
    #[test]
    fn cpu_random_bf16_i32() {
        testing::random(&CAST, Cpu, &[BF16, I32]);
    }
    #[test]
    fn cpu_random_bf16_i64() {
        testing::random(&CAST, Cpu, &[BF16, I64]);
    }
    #[test]
    fn cpu_random_bf16_fp8e4m3() {
        testing::random(&CAST, Cpu, &[BF16, Fp8E4M3]);
    }
    #[test]
    fn cpu_random_bf16_fp8e5m2() {
        testing::random(&CAST, Cpu, &[BF16, Fp8E5M2]);
    }
    #[test]
    fn cpu_random_bf16_f16() {
        testing::random(&CAST, Cpu, &[BF16, F16]);
    }
    #[test]
    fn cpu_random_bf16_bf16() {
        testing::random(&CAST, Cpu, &[BF16, BF16]);
    }
    #[test]
    fn cpu_random_bf16_f32() {
        testing::random(&CAST, Cpu, &[BF16, F32]);
    }
    #[test]
    fn cpu_random_f32_bool() {
        testing::random(&CAST, Cpu, &[F32, Bool]);
    }
    #[test]
    fn cpu_random_f32_i8() {
        testing::random(&CAST, Cpu, &[F32, I8]);
    }
    #[test]
    fn cpu_random_f32_u8() {
        testing::random(&CAST, Cpu, &[F32, U8]);
    }
    #[test]
    fn cpu_random_f32_i16() {
        testing::random(&CAST, Cpu, &[F32, I16]);
    }
    #[test]
    fn cpu_random_f32_u16() {
        testing::random(&CAST, Cpu, &[F32, U16]);
    }
    #[test]
    fn cpu_random_f32_i32() {
        testing::random(&CAST, Cpu, &[F32, I32]);
    }
    #[test]
    fn cpu_random_f32_i64() {
        testing::random(&CAST, Cpu, &[F32, I64]);
    }
    #[test]
    fn cpu_random_f32_fp8e4m3() {
        testing::random(&CAST, Cpu, &[F32, Fp8E4M3]);
    }
    #[test]
    fn cpu_random_f32_fp8e5m2() {
        testing::random(&CAST, Cpu, &[F32, Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f32_f16() {
        testing::random(&CAST, Cpu, &[F32, F16]);
    }
    #[test]
    fn cpu_random_f32_bf16() {
        testing::random(&CAST, Cpu, &[F32, BF16]);
    }
    #[test]
    fn cpu_random_f32_f32() {
        testing::random(&CAST, Cpu, &[F32, F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&CAST, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool_bool() {
        testing::random(&CAST, Vulkan, &[Bool, Bool]);
    }
    #[test]
    fn vulkan_random_bool_i8() {
        testing::random(&CAST, Vulkan, &[Bool, I8]);
    }
    #[test]
    fn vulkan_random_bool_u8() {
        testing::random(&CAST, Vulkan, &[Bool, U8]);
    }
    #[test]
    fn vulkan_random_bool_i16() {
        testing::random(&CAST, Vulkan, &[Bool, I16]);
    }
    #[test]
    fn vulkan_random_bool_u16() {
        testing::random(&CAST, Vulkan, &[Bool, U16]);
    }
    #[test]
    fn vulkan_random_bool_i32() {
        testing::random(&CAST, Vulkan, &[Bool, I32]);
    }
    #[test]
    fn vulkan_random_bool_i64() {
        testing::random(&CAST, Vulkan, &[Bool, I64]);
    }
    #[test]
    fn vulkan_random_bool_f16() {
        testing::random(&CAST, Vulkan, &[Bool, F16]);
    }
    #[test]
    fn vulkan_random_bool_bf16() {
        testing::random(&CAST, Vulkan, &[Bool, BF16]);
    }
    #[test]
    fn vulkan_random_bool_f32() {
        testing::random(&CAST, Vulkan, &[Bool, F32]);
    }
    #[test]
    fn vulkan_random_i8_bool() {
        testing::random(&CAST, Vulkan, &[I8, Bool]);
    }
    #[test]
    fn vulkan_random_i8_i8() {
        testing::random(&CAST, Vulkan, &[I8, I8]);
    }
    #[test]
    fn vulkan_random_i8_u8() {
        testing::random(&CAST, Vulkan, &[I8, U8]);
    }
    #[test]
    fn vulkan_random_i8_i16() {
        testing::random(&CAST, Vulkan, &[I8, I16]);
    }
    #[test]
    fn vulkan_random_i8_u16() {
        testing::random(&CAST, Vulkan, &[I8, U16]);
    }
    #[test]
    fn vulkan_random_i8_i32() {
        testing::random(&CAST, Vulkan, &[I8, I32]);
    }
    #[test]
    fn vulkan_random_i8_i64() {
        testing::random(&CAST, Vulkan, &[I8, I64]);
    }
    #[test]
    fn vulkan_random_i8_f16() {
        testing::random(&CAST, Vulkan, &[I8, F16]);
    }
    #[test]
    fn vulkan_random_i8_bf16() {
        testing::random(&CAST, Vulkan, &[I8, BF16]);
    }
    #[test]
    fn vulkan_random_i8_f32() {
        testing::random(&CAST, Vulkan, &[I8, F32]);
    }
    #[test]
    fn vulkan_random_u8_bool() {
        testing::random(&CAST, Vulkan, &[U8, Bool]);
    }
    #[test]
    fn vulkan_random_u8_i8() {
        testing::random(&CAST, Vulkan, &[U8, I8]);
    }
    #[test]
    fn vulkan_random_u8_u8() {
        testing::random(&CAST, Vulkan, &[U8, U8]);
    }
    #[test]
    fn vulkan_random_u8_i16() {
        testing::random(&CAST, Vulkan, &[U8, I16]);
    }
    #[test]
    fn vulkan_random_u8_u16() {
        testing::random(&CAST, Vulkan, &[U8, U16]);
    }
    #[test]
    fn vulkan_random_u8_i32() {
        testing::random(&CAST, Vulkan, &[U8, I32]);
    }
    #[test]
    fn vulkan_random_u8_i64() {
        testing::random(&CAST, Vulkan, &[U8, I64]);
    }
    #[test]
    fn vulkan_random_u8_f16() {
        testing::random(&CAST, Vulkan, &[U8, F16]);
    }
    #[test]
    fn vulkan_random_u8_bf16() {
        testing::random(&CAST, Vulkan, &[U8, BF16]);
    }
    #[test]
    fn vulkan_random_u8_f32() {
        testing::random(&CAST, Vulkan, &[U8, F32]);
    }
    #[test]
    fn vulkan_random_i16_bool() {
        testing::random(&CAST, Vulkan, &[I16, Bool]);
    }
    #[test]
    fn vulkan_random_i16_i8() {
        testing::random(&CAST, Vulkan, &[I16, I8]);
    }
    #[test]
    fn vulkan_random_i16_u8() {
        testing::random(&CAST, Vulkan, &[I16, U8]);
    }
    #[test]
    fn vulkan_random_i16_i16() {
        testing::random(&CAST, Vulkan, &[I16, I16]);
    }
    #[test]
    fn vulkan_random_i16_u16() {
        testing::random(&CAST, Vulkan, &[I16, U16]);
    }
    #[test]
    fn vulkan_random_i16_i32() {
        testing::random(&CAST, Vulkan, &[I16, I32]);
    }
    #[test]
    fn vulkan_random_i16_i64() {
        testing::random(&CAST, Vulkan, &[I16, I64]);
    }
    #[test]
    fn vulkan_random_i16_f16() {
        testing::random(&CAST, Vulkan, &[I16, F16]);
    }
    #[test]
    fn vulkan_random_i16_bf16() {
        testing::random(&CAST, Vulkan, &[I16, BF16]);
    }
    #[test]
    fn vulkan_random_i16_f32() {
        testing::random(&CAST, Vulkan, &[I16, F32]);
    }
    #[test]
    fn vulkan_random_u16_bool() {
        testing::random(&CAST, Vulkan, &[U16, Bool]);
    }
    #[test]
    fn vulkan_random_u16_i8() {
        testing::random(&CAST, Vulkan, &[U16, I8]);
    }
    #[test]
    fn vulkan_random_u16_u8() {
        testing::random(&CAST, Vulkan, &[U16, U8]);
    }
    #[test]
    fn vulkan_random_u16_i16() {
        testing::random(&CAST, Vulkan, &[U16, I16]);
    }
    #[test]
    fn vulkan_random_u16_u16() {
        testing::random(&CAST, Vulkan, &[U16, U16]);
    }
    #[test]
    fn vulkan_random_u16_i32() {
        testing::random(&CAST, Vulkan, &[U16, I32]);
    }
    #[test]
    fn vulkan_random_u16_i64() {
        testing::random(&CAST, Vulkan, &[U16, I64]);
    }
    #[test]
    fn vulkan_random_u16_f16() {
        testing::random(&CAST, Vulkan, &[U16, F16]);
    }
    #[test]
    fn vulkan_random_u16_bf16() {
        testing::random(&CAST, Vulkan, &[U16, BF16]);
    }
    #[test]
    fn vulkan_random_u16_f32() {
        testing::random(&CAST, Vulkan, &[U16, F32]);
    }
    #[test]
    fn vulkan_random_i32_bool() {
        testing::random(&CAST, Vulkan, &[I32, Bool]);
    }
    #[test]
    fn vulkan_random_i32_i8() {
        testing::random(&CAST, Vulkan, &[I32, I8]);
    }
    #[test]
    fn vulkan_random_i32_u8() {
        testing::random(&CAST, Vulkan, &[I32, U8]);
    }
    #[test]
    fn vulkan_random_i32_i16() {
        testing::random(&CAST, Vulkan, &[I32, I16]);
    }
    #[test]
    fn vulkan_random_i32_u16() {
        testing::random(&CAST, Vulkan, &[I32, U16]);
    }
    #[test]
    fn vulkan_random_i32_i32() {
        testing::random(&CAST, Vulkan, &[I32, I32]);
    }
    #[test]
    fn vulkan_random_i32_i64() {
        testing::random(&CAST, Vulkan, &[I32, I64]);
    }
    #[test]
    fn vulkan_random_i32_f16() {
        testing::random(&CAST, Vulkan, &[I32, F16]);
    }
    #[test]
    fn vulkan_random_i32_bf16() {
        testing::random(&CAST, Vulkan, &[I32, BF16]);
    }
    #[test]
    fn vulkan_random_i32_f32() {
        testing::random(&CAST, Vulkan, &[I32, F32]);
    }
    #[test]
    fn vulkan_random_i64_bool() {
        testing::random(&CAST, Vulkan, &[I64, Bool]);
    }
    #[test]
    fn vulkan_random_i64_i8() {
        testing::random(&CAST, Vulkan, &[I64, I8]);
    }
    #[test]
    fn vulkan_random_i64_u8() {
        testing::random(&CAST, Vulkan, &[I64, U8]);
    }
    #[test]
    fn vulkan_random_i64_i16() {
        testing::random(&CAST, Vulkan, &[I64, I16]);
    }
    #[test]
    fn vulkan_random_i64_u16() {
        testing::random(&CAST, Vulkan, &[I64, U16]);
    }
    #[test]
    fn vulkan_random_i64_i32() {
        testing::random(&CAST, Vulkan, &[I64, I32]);
    }
    #[test]
    fn vulkan_random_i64_i64() {
        testing::random(&CAST, Vulkan, &[I64, I64]);
    }
    #[test]
    fn vulkan_random_i64_f16() {
        testing::random(&CAST, Vulkan, &[I64, F16]);
    }
    #[test]
    fn vulkan_random_i64_bf16() {
        testing::random(&CAST, Vulkan, &[I64, BF16]);
    }
    #[test]
    fn vulkan_random_i64_f32() {
        testing::random(&CAST, Vulkan, &[I64, F32]);
    }
    #[test]
    fn vulkan_random_fp8e4m3_f16() {
        testing::random(&CAST, Vulkan, &[Fp8E4M3, F16]);
    }
    #[test]
    fn vulkan_random_fp8e4m3_bf16() {
        testing::random(&CAST, Vulkan, &[Fp8E4M3, BF16]);
    }
    #[test]
    fn vulkan_random_fp8e4m3_f32() {
        testing::random(&CAST, Vulkan, &[Fp8E4M3, F32]);
    }
    #[test]
    fn vulkan_random_fp8e5m2_f16() {
        testing::random(&CAST, Vulkan, &[Fp8E5M2, F16]);
    }
    #[test]
    fn vulkan_random_fp8e5m2_bf16() {
        testing::random(&CAST, Vulkan, &[Fp8E5M2, BF16]);
    }
    #[test]
    fn vulkan_random_fp8e5m2_f32() {
        testing::random(&CAST, Vulkan, &[Fp8E5M2, F32]);
    }
    #[test]
    fn vulkan_random_f16_bool() {
        testing::random(&CAST, Vulkan, &[F16, Bool]);
    }
    #[test]
    fn vulkan_random_f16_i8() {
        testing::random(&CAST, Vulkan, &[F16, I8]);
    }
    #[test]
    fn vulkan_random_f16_u8() {
        testing::random(&CAST, Vulkan, &[F16, U8]);
    }
    #[test]
    fn vulkan_random_f16_i16() {
        testing::random(&CAST, Vulkan, &[F16, I16]);
    }
    #[test]
    fn vulkan_random_f16_u16() {
        testing::random(&CAST, Vulkan, &[F16, U16]);
    }
    #[test]
    fn vulkan_random_f16_i32() {
        testing::random(&CAST, Vulkan, &[F16, I32]);
    }
    #[test]
    fn vulkan_random_f16_i64() {
        testing::random(&CAST, Vulkan, &[F16, I64]);
    }
    #[test]
    fn vulkan_random_f16_fp8e4m3() {
        testing::random(&CAST, Vulkan, &[F16, Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_f16_fp8e5m2() {
        testing::random(&CAST, Vulkan, &[F16, Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16_f16() {
        testing::random(&CAST, Vulkan, &[F16, F16]);
    }
    #[test]
    fn vulkan_random_f16_bf16() {
        testing::random(&CAST, Vulkan, &[F16, BF16]);
    }
    #[test]
    fn vulkan_random_f16_f32() {
        testing::random(&CAST, Vulkan, &[F16, F32]);
    }
    #[test]
    fn vulkan_random_bf16_bool() {
        testing::random(&CAST, Vulkan, &[BF16, Bool]);
    }
    #[test]
    fn vulkan_random_bf16_i8() {
        testing::random(&CAST, Vulkan, &[BF16, I8]);
    }
    #[test]
    fn vulkan_random_bf16_u8() {
        testing::random(&CAST, Vulkan, &[BF16, U8]);
    }
    #[test]
    fn vulkan_random_bf16_i16() {
        testing::random(&CAST, Vulkan, &[BF16, I16]);
    }
    #[test]
    fn vulkan_random_bf16_u16() {
        testing::random(&CAST, Vulkan, &[BF16, U16]);
    }
    #[test]
    fn vulkan_random_bf16_i32() {
        testing::random(&CAST, Vulkan, &[BF16, I32]);
    }
    #[test]
    fn vulkan_random_bf16_i64() {
        testing::random(&CAST, Vulkan, &[BF16, I64]);
    }
    #[test]
    fn vulkan_random_bf16_fp8e4m3() {
        testing::random(&CAST, Vulkan, &[BF16, Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_bf16_fp8e5m2() {
        testing::random(&CAST, Vulkan, &[BF16, Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_bf16_f16() {
        testing::random(&CAST, Vulkan, &[BF16, F16]);
    }
    #[test]
    fn vulkan_random_bf16_bf16() {
        testing::random(&CAST, Vulkan, &[BF16, BF16]);
    }
    #[test]
    fn vulkan_random_bf16_f32() {
        testing::random(&CAST, Vulkan, &[BF16, F32]);
    }
    #[test]
    fn vulkan_random_f32_bool() {
        testing::random(&CAST, Vulkan, &[F32, Bool]);
    }
    #[test]
    fn vulkan_random_f32_i8() {
        testing::random(&CAST, Vulkan, &[F32, I8]);
    }
    #[test]
    fn vulkan_random_f32_u8() {
        testing::random(&CAST, Vulkan, &[F32, U8]);
    }
    #[test]
    fn vulkan_random_f32_i16() {
        testing::random(&CAST, Vulkan, &[F32, I16]);
    }
    #[test]
    fn vulkan_random_f32_u16() {
        testing::random(&CAST, Vulkan, &[F32, U16]);
    }
    #[test]
    fn vulkan_random_f32_i32() {
        testing::random(&CAST, Vulkan, &[F32, I32]);
    }
    #[test]
    fn vulkan_random_f32_i64() {
        testing::random(&CAST, Vulkan, &[F32, I64]);
    }
    #[test]
    fn vulkan_random_f32_fp8e4m3() {
        testing::random(&CAST, Vulkan, &[F32, Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_f32_fp8e5m2() {
        testing::random(&CAST, Vulkan, &[F32, Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f32_f16() {
        testing::random(&CAST, Vulkan, &[F32, F16]);
    }
    #[test]
    fn vulkan_random_f32_bf16() {
        testing::random(&CAST, Vulkan, &[F32, BF16]);
    }
    #[test]
    fn vulkan_random_f32_f32() {
        testing::random(&CAST, Vulkan, &[F32, F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&CAST, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&CAST, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&CAST, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&CAST, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&CAST, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&CAST, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&CAST, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&CAST, 7);
    }
}
