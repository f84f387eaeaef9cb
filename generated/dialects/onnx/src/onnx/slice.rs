// Generated from spec/onnx/slice.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes a block out of a tensor, or every so many of its elements.
///
/// A start or an end that is negative counts from the end of its axis, and one that is outside it is clamped.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `starts` | constant input | sizes | `[any]` |  |
/// | `ends` | constant input | sizes | `[len(starts)]` |  |
/// | `axes` | optional input | sizes | `[len(starts)]` | By default, the first axes. |
/// | `steps` | optional input | sizes | `[len(starts)]` | By default, ones. A negative one goes backwards. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// ## Rules
///
/// 1. starts must hold integers
/// 2. ends must hold integers
/// 3. axes must hold integers
/// 4. steps must hold integers
/// 5. data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
/// 6. data and output must have the same element type
/// 7. data, starts, ends, axes, steps and output must be \[..In\], \[any\], \[len(starts)\], \[len(starts)\], \[len(starts)\], \[..Out\]
/// 8. the length of ends must be len(starts)
/// 9. the length of axes must be len(starts)
/// 10. the length of steps must be len(starts)
/// 11. the axes that are sliced must be distinct axes of data
/// 12. no step may be 0
/// 13. the shape of output must follow from axes, data, ends, starts and steps
pub fn slice<'a>(
    data: impl Into<rt::TensorView<'a>>,
    starts: &[i64],
    ends: &[i64],
    options: SliceOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &SLICE,
            &[Some(data.into()), Some(starts.into()), Some(ends.into()), options.axes, options.steps],
            &[],
            &[],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`slice()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn slice_into<'a>(
    data: impl Into<rt::TensorView<'a>>,
    starts: &[i64],
    ends: &[i64],
    options: SliceOptions<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &SLICE,
        &[Some(data.into()), Some(starts.into()), Some(ends.into()), options.axes, options.steps],
        &[],
        &[],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes a block out of a tensor, or every so many of its elements. See [`slice()`].
    pub fn slice(
        &mut self,
        data: rt::Value,
        starts: &[i64],
        ends: &[i64],
        options: SliceOptions,
    ) -> rt::Result<rt::Value> {
        rt::add(
                &SLICE,
                &[
                    Some(data),
                    Some(self.sizes_(&starts[..])?),
                    Some(self.sizes_(&ends[..])?),
                    options.axes,
                    options.steps,
                ],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `onnx.Slice` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct SliceOptions<T = rt::Value> {
    /// By default, the first axes. It is a list of `i64`.
    pub axes: Option<T>,
    /// By default, ones. A negative one goes backwards. It is a list of `i64`.
    pub steps: Option<T>,
}
impl<T> Default for SliceOptions<T> {
    fn default() -> Self {
        Self { axes: None, steps: None }
    }
}
/// The definition of `onnx.Slice`, for graphs and registries.
pub static SLICE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input data: T [..In]\nconstant input starts: sizes [any]\nconstant input ends: sizes [len(starts)]\noptional input axes: sizes [len(starts)]\noptional input steps: sizes [len(starts)]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        "output[o] = data[first + o * step];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const data: usize = 0;
        pub const starts: usize = 1;
        pub const ends: usize = 2;
        pub const axes: usize = 3;
        pub const steps: usize = 4;
        pub const output: usize = 5;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: starts must hold integers
    v.fixed_type(rt::rule(1), tensors::starts);
    /// Rule 2: ends must hold integers
    v.fixed_type(rt::rule(2), tensors::ends);
    /// Rule 3: axes must hold integers
    v.fixed_type(rt::rule(3), tensors::axes);
    /// Rule 4: steps must hold integers
    v.fixed_type(rt::rule(4), tensors::steps);
    /// Rule 5: data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
    v.allowed_type(rt::rule(5), types::T);
    /// Rule 6: data and output must have the same element type
    v.same_type(rt::rule(6), types::T);
    v.infer_types();
    /// Rule 7: data, starts, ends, axes, steps and output must be \[..In\], \[any\], \[len(starts)\], \[len(starts)\], \[len(starts)\], \[..Out\]
    v.shapes(rt::rule(7));
    /// Rule 8: the length of ends must be len(starts)
    v.check(rt::rule(8), rt::Known::typed(Func::Eq, &[v.of_lists(59), v.of_lists(10)], Bool));
    /// Rule 9: the length of axes must be len(starts)
    v.check(
        rt::rule(9),
        rt::Known::typed(
            Func::Or,
            &[
                rt::Known::typed(Func::Not, &[v.has(tensors::axes)], Bool),
                rt::Known::typed(Func::Eq, &[v.of_lists(61), v.of_lists(10)], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 10: the length of steps must be len(starts)
    v.check(
        rt::rule(10),
        rt::Known::typed(
            Func::Or,
            &[
                rt::Known::typed(Func::Not, &[v.has(tensors::steps)], Bool),
                rt::Known::typed(Func::Eq, &[v.of_lists(64), v.of_lists(10)], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 11: the axes that are sliced must be distinct axes of data
    v.check(rt::rule(11), rt::Known::typed(Func::And, &[v.of_lists(70), v.of_lists(73)], Bool));
    /// Rule 12: no step may be 0
    v.check(rt::rule(12), v.of_lists(76));
    /// Rule 13: the shape of output must follow from axes, data, ends, starts and steps
    v.derive_run(rt::rule(13));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Slice",
    since: 0,
    summary: "Takes a block out of a tensor, or every so many of its elements.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "data",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "starts",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(None),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "ends",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(Some(10)),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "axes",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(Some(10)),
            is_constant: true,
            default_type: None,
            members: Members::Optional(Int(0)),
        },
        Tensor {
            name: "steps",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(Some(10)),
            is_constant: true,
            default_type: None,
            members: Members::Optional(Int(0)),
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
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::FixedType(1), "starts must hold integers"),
        Rule(RuleKind::FixedType(2), "ends must hold integers"),
        Rule(RuleKind::FixedType(3), "axes must hold integers"),
        Rule(RuleKind::FixedType(4), "steps must hold integers"),
        Rule(
            RuleKind::AllowedType(0),
            "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        ),
        Rule(RuleKind::SameType(0), "data and output must have the same element type"),
        Rule(
            RuleKind::Shapes,
            "data, starts, ends, axes, steps and output must be [..In], [any], [len(starts)], [len(starts)], [len(starts)], [..Out]",
        ),
        Rule(RuleKind::Where(60), "the length of ends must be len(starts)"),
        Rule(RuleKind::Where(63), "the length of axes must be len(starts)"),
        Rule(RuleKind::Where(66), "the length of steps must be len(starts)"),
        Rule(RuleKind::Where(74), "the axes that are sliced must be distinct axes of data"),
        Rule(RuleKind::Where(76), "no step may be 0"),
        Rule(RuleKind::DeriveRun(1, 54), "the shape of output must follow from axes, data, ends, starts and steps"),
    ],
    inherited_rules: &[],
    indices: &[Index("o", Range::Run(1))],
    nodes: &[
        Node(Expr::Has(3), Fixed(Bool)),
        Node(Apply(Func::Not, &[0]), Fixed(Bool)),
        Node(Expr::Contents(3), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[3]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[2, 5]), Fixed(Bool)),
        Node(Apply(Func::Add, &[2, 4]), Exact),
        Node(Apply(Func::Select, &[6, 7, 2]), Exact),
        Node(Expr::Contents(1), Exact),
        Node(Expr::List(ListFunc::Length, &[9]), Exact),
        Node(Expr::List(ListFunc::Axes, &[10]), Exact),
        Node(Apply(Func::Select, &[0, 8, 11]), Exact),
        Node(Expr::List(ListFunc::Axes, &[4]), Exact),
        Node(Expr::List(ListFunc::Find, &[12, 13]), Exact),
        Node(Expr::Has(4), Fixed(Bool)),
        Node(Apply(Func::Not, &[15]), Fixed(Bool)),
        Node(Expr::Contents(4), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Expr::List(ListFunc::Join, &[17, 18]), Exact),
        Node(Expr::List(ListFunc::Pick, &[19, 14]), Exact),
        Node(Apply(Func::Mul, &[5, 3]), Exact),
        Node(Apply(Func::Add, &[21, 18]), Exact),
        Node(Apply(Func::Select, &[15, 20, 22]), Exact),
        Node(Expr::List(ListFunc::Join, &[9, 5]), Exact),
        Node(Expr::List(ListFunc::Pick, &[24, 14]), Exact),
        Node(Apply(Func::Neg, &[3]), Exact),
        Node(Apply(Func::Sub, &[26, 18]), Exact),
        Node(Apply(Func::Max, &[25, 27]), Exact),
        Node(Apply(Func::Min, &[28, 3]), Exact),
        Node(Apply(Func::Lt, &[29, 5]), Fixed(Bool)),
        Node(Apply(Func::Add, &[29, 3]), Exact),
        Node(Apply(Func::Select, &[30, 31, 29]), Exact),
        Node(Apply(Func::Max, &[32, 5]), Exact),
        Node(Apply(Func::Lt, &[5, 23]), Fixed(Bool)),
        Node(Apply(Func::Select, &[34, 5, 18]), Exact),
        Node(Apply(Func::Sub, &[3, 35]), Exact),
        Node(Apply(Func::Min, &[33, 36]), Exact),
        Node(Expr::Contents(2), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Expr::List(ListFunc::Join, &[38, 39]), Exact),
        Node(Expr::List(ListFunc::Pick, &[40, 14]), Exact),
        Node(Apply(Func::Max, &[41, 27]), Exact),
        Node(Apply(Func::Min, &[42, 3]), Exact),
        Node(Apply(Func::Lt, &[43, 5]), Fixed(Bool)),
        Node(Apply(Func::Add, &[43, 3]), Exact),
        Node(Apply(Func::Select, &[44, 45, 43]), Exact),
        Node(Apply(Func::Neg, &[18]), Exact),
        Node(Apply(Func::Select, &[34, 5, 47]), Exact),
        Node(Apply(Func::Max, &[46, 48]), Exact),
        Node(Apply(Func::Min, &[49, 3]), Exact),
        Node(Apply(Func::Sub, &[37, 50]), Exact),
        Node(Apply(Func::DivFloor, &[51, 23]), Exact),
        Node(Apply(Func::Neg, &[52]), Exact),
        Node(Apply(Func::Max, &[53, 5]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Apply(Func::Mul, &[55, 23]), Exact),
        Node(Apply(Func::Add, &[37, 56]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[57], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::List(ListFunc::Length, &[38]), Exact),
        Node(Apply(Func::Eq, &[59, 10]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Eq, &[61, 10]), Fixed(Bool)),
        Node(Apply(Func::Or, &[1, 62]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[17]), Exact),
        Node(Apply(Func::Eq, &[64, 10]), Fixed(Bool)),
        Node(Apply(Func::Or, &[16, 65]), Fixed(Bool)),
        Node(Apply(Func::Le, &[5, 12]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[12, 4]), Fixed(Bool)),
        Node(Apply(Func::And, &[67, 68]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[69]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[12, 12]), Exact),
        Node(Apply(Func::Eq, &[71, 18]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[72]), Fixed(Bool)),
        Node(Apply(Func::And, &[70, 73]), Fixed(Bool)),
        Node(Apply(Func::Ne, &[17, 5]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[75]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 5, subscripts: &[55], broadcast: false, singles: 0 }, 58, None),
        },
    ],
    lines: &[(58, "slice.yaml:27")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 4], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8)])),
                (1, (&[2], &[Int(1), Int(0)])),
                (2, (&[2], &[Int(2), Int(3)])),
                (4, (&[2], &[Int(1), Int(2)])),
                (5, (&[1, 2], &[Int(5), Int(7)])),
            ],
        },
        testing::Example {
            attributes: &[],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[1], &[Int(-1)])),
                (2, (&[1], &[Int(-100)])),
                (3, (&[1], &[Int(-1)])),
                (4, (&[1], &[Int(-1)])),
                (5, (&[2, 3], &[Int(3), Int(2), Int(1), Int(6), Int(5), Int(4)])),
            ],
        },
        testing::Example {
            attributes: &[],
            types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
            tensors: &[
                (0, (&[3], &[Int(1), Int(2), Int(3)])),
                (1, (&[1], &[Int(1)])),
                (2, (&[1], &[Int(9223372036854775807)])),
                (5, (&[2], &[Int(2), Int(3)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&SLICE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&SLICE, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&SLICE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&SLICE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&SLICE, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&SLICE, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&SLICE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&SLICE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&SLICE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&SLICE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&SLICE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&SLICE, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&SLICE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&SLICE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&SLICE, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&SLICE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&SLICE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&SLICE, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&SLICE, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&SLICE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&SLICE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&SLICE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&SLICE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&SLICE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&SLICE, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&SLICE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&SLICE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&SLICE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&SLICE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&SLICE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&SLICE, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&SLICE, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&SLICE, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&SLICE, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&SLICE, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&SLICE, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&SLICE, 10);
    }
    #[test]
    fn refuses_rule_12() {
        testing::broken_rule(&SLICE, 11);
    }
    #[test]
    fn refuses_rule_13() {
        testing::broken_rule(&SLICE, 12);
    }
}
