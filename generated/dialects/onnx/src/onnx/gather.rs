// Generated from spec/onnx/gather.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Picks slices along one axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `indices` | input | Tind | `[..W]` |  |
/// | `output` | output | T | `[..A, ..W, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 0 |  |
///
/// | T | Tind |
/// | --- | --- |
/// | bool | i32 or i64 |
/// | i8 | i32 or i64 |
/// | u8 | i32 or i64 |
/// | i16 | i32 or i64 |
/// | u16 | i32 or i64 |
/// | i32 | i32 or i64 |
/// | u32 | i32 or i64 |
/// | i64 | i32 or i64 |
/// | u64 | i32 or i64 |
/// | f16 | i32 or i64 |
/// | bf16 | i32 or i64 |
/// | f32 | i32 or i64 |
///
/// ## Rules
///
/// 1. data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
/// 2. data and output must have the same element type
/// 3. indices must be i32 or i64
/// 4. data, indices and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..W\], \[..A,..W,..B\]
///
/// A run fails if:
///
/// - index `index` is outside an axis of size `K`
pub fn gather<'a>(
    data: impl Into<rt::TensorView<'a>>,
    indices: impl Into<rt::TensorView<'a>>,
    options: GatherOptions,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &GATHER,
            &[Some(data.into()), Some(indices.into())],
            &[],
            &[Some(options.axis.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`gather()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gather_into<'a>(
    data: impl Into<rt::TensorView<'a>>,
    indices: impl Into<rt::TensorView<'a>>,
    options: GatherOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &GATHER,
        &[Some(data.into()), Some(indices.into())],
        &[],
        &[Some(options.axis.into())],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Picks slices along one axis. See [`gather()`].
    pub fn gather(&mut self, data: rt::Value, indices: rt::Value, options: GatherOptions) -> rt::Result<rt::Value> {
        rt::add(
                &GATHER,
                &[Some(data), Some(indices)],
                &[],
                &[Some(options.axis.into())],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `onnx.Gather` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GatherOptions {
    /// The attribute `axis`.
    pub axis: i64,
}
impl Default for GatherOptions {
    fn default() -> Self {
        Self { axis: 0 }
    }
}
/// The definition of `onnx.Gather`, for graphs and registries.
pub static GATHER: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input data: T [..A(from_start(axis, rank(data))), K, ..B]\ninput indices: Tind [..W]\noutput output: T [..A, ..W, ..B]\nattribute axis: i64 (0)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool\ntype Tind: i32 or i64",
        "let index = indices[w];\nrequire!(-K <= index && index < K, \"index {index} is outside an axis of size {K}\");\noutput[a, w, b] = data[a, clamp(from_start(index, K), 0, K - 1), b];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const data: usize = 0;
        pub const indices: usize = 1;
        pub const output: usize = 2;
    }
    mod types {
        pub const T: usize = 0;
        pub const Tind: usize = 1;
    }
    mod attributes {
        pub const axis: usize = 0;
    }
    mod runs {
        pub const A: usize = 0;
        pub const B: usize = 1;
        pub const W: usize = 2;
    }
    /// Rule 1: data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: data and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    /// Rule 3: indices must be i32 or i64
    v.allowed_type(rt::rule(3), types::Tind);
    v.infer_types();
    /// Rule 4: data, indices and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..W\], \[..A,..W,..B\]
    v.run_length(
        runs::A,
        rt::Known::exact(
            Func::Select,
            &[
                rt::Known::typed(Func::Lt, &[v.attribute(attributes::axis), rt::Known::int(0)], Bool),
                rt::Known::exact(
                    Func::Add,
                    &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))],
                ),
                v.attribute(attributes::axis),
            ],
        ),
    );
    v.shapes(rt::rule(4));
}
/// From gather.yaml, line 12: `let index = indices[w];`
struct IndexKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for IndexKernel_<Wide_> {
    type Args = (i32,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((index,): Self::Args) -> Wide_ {
        rt::Lane::cast::<Wide_>(index)
    }
}
/// From gather.yaml, line 13: `require!(-K <= index && index < K, "index {index} is outside an axis of size {K}");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
    type Args = (Wide_, Wide_, Wide_);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((k, neg, index): Self::Args) -> bool {
        rt::Bits::and(rt::Lane::le(neg, index), rt::Lane::lt(index, k))
    }
}
/// From gather.yaml, line 14: `output[a, w, b] = data[a, clamp(from_start(index, K), 0, K - 1), b];`
struct MinKernel_<Tind, Wide_>(::core::marker::PhantomData<Tind>, ::core::marker::PhantomData<Wide_>);
impl<Tind: rt::Integer, Wide_: rt::Integer> rt::Body for MinKernel_<Tind, Wide_> {
    type Args = (Tind, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((index, k, index_2, difference): Self::Args) -> Wide_ {
        rt::Lane::min(
            rt::Lane::max(
                rt::Lane::select(
                    rt::Lane::lt(index, <Tind as rt::Lane>::from_i64(0)),
                    rt::Number::add(index_2, k),
                    index_2,
                ),
                <Wide_ as rt::Lane>::from_i64(0),
            ),
            difference,
        )
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "index",
        root: 10,
        args: &[7],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<IndexKernel_<i32>, 0>(&[I32]), rt::Instance::of::<IndexKernel_<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "condition",
        root: 13,
        args: &[8, 9, 10],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]),
                rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "min",
        root: 23,
        args: &[7, 8, 10, 21],
        generics: &[Var(1), Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<MinKernel_<i32, i32>, 10>(&[I32, I32]),
                rt::Instance::of::<MinKernel_<i32, i64>, 10>(&[I32, I64]),
                rt::Instance::of::<MinKernel_<i64, i32>, 10>(&[I64, I32]),
                rt::Instance::of::<MinKernel_<i64, i64>, 10>(&[I64, I64]),
            ],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "onnx.Gather",
    since: 0,
    summary: "Picks slices along one axis.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "axis",
            ty: AttributeType::Number(I64),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "data",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Size(0), Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "indices",
            role: Role::Input,
            ty: Var(1),
            shape: Shape::Dims(&[Dim::Run(2, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None), Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[
        TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] },
        TypeVar { name: "Tind", allowed: &[I32, I64] },
    ],
    implications: &[],
    sizes: &["K"],
    runs: &["A", "B", "W"],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
        ),
        Rule(RuleKind::SameType(0), "data and output must have the same element type"),
        Rule(RuleKind::AllowedType(1), "indices must be i32 or i64"),
        Rule(
            RuleKind::Shapes,
            "data, indices and output must be [..A(from_start(axis, rank(data))),K,..B], [..W], [..A,..W,..B]",
        ),
    ],
    inherited_rules: &[],
    indices: &[Index("w", Range::Run(2)), Index("a", Range::Run(0)), Index("b", Range::Run(1))],
    nodes: &[
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[0, 2]), Fixed(Bool)),
        Node(Apply(Func::Add, &[0, 1]), Exact),
        Node(Apply(Func::Select, &[3, 4, 0]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[6], broadcast: false, singles: 0 }, None), Var(1)),
        Node(Size(0), Exact),
        Node(Apply(Func::Neg, &[8]), Exact),
        Node(Apply(Func::Cast, &[7]), Exact),
        Node(Apply(Func::Le, &[9, 10]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[10, 8]), Fixed(Bool)),
        Node(Apply(Func::And, &[11, 12]), Fixed(Bool)),
        Node(Expr::Index(1), Exact),
        Node(Expr::Index(2), Exact),
        Node(Literal(Int(0)), Var(1)),
        Node(Apply(Func::Lt, &[7, 16]), Fixed(Bool)),
        Node(Apply(Func::Add, &[10, 8]), Exact),
        Node(Apply(Func::Select, &[17, 18, 10]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Sub, &[8, 20]), Exact),
        Node(Apply(Func::Max, &[19, 2]), Exact),
        Node(Apply(Func::Min, &[22, 21]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[14, 23, 15], broadcast: false, singles: 2 }, None), Var(0)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Require(
                13,
                Message {
                    pieces: &["index ", " is outside an axis of size ", ""],
                    values: &[7, 8],
                    rule: None,
                    is_implied: false,
                },
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 0, 2],
            action: Action::Store(
                Access { tensor: 2, subscripts: &[14, 6, 15], broadcast: false, singles: 0 },
                24,
                None,
            ),
        },
    ],
    lines: &[(13, "gather.yaml:13"), (24, "gather.yaml:14")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(-1)])],
            types: &[
                &[F32, I32],
                &[F32, I64],
                &[F16, I32],
                &[F16, I64],
                &[BF16, I32],
                &[BF16, I64],
                &[I64, I32],
                &[I64, I64],
                &[U64, I32],
                &[U64, I64],
                &[I32, I32],
                &[I32, I64],
                &[U32, I32],
                &[U32, I64],
                &[I16, I32],
                &[I16, I64],
                &[U16, I32],
                &[U16, I64],
                &[I8, I32],
                &[I8, I64],
                &[U8, I32],
                &[U8, I64],
            ],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[2], &[Int(-1), Int(0)])),
                (2, (&[2, 2], &[Int(3), Int(1), Int(6), Int(4)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)])],
            types: &[
                &[F32, I32],
                &[F32, I64],
                &[F16, I32],
                &[F16, I64],
                &[BF16, I32],
                &[BF16, I64],
                &[I64, I32],
                &[I64, I64],
                &[U64, I32],
                &[U64, I64],
                &[I32, I32],
                &[I32, I64],
                &[U32, I32],
                &[U32, I64],
                &[I16, I32],
                &[I16, I64],
                &[U16, I32],
                &[U16, I64],
                &[I8, I32],
                &[I8, I64],
                &[U8, I32],
                &[U8, I64],
            ],
            tensors: &[(0, (&[3], &[Int(7), Int(8), Int(9)])), (1, (&[], &[Int(1)])), (2, (&[], &[Int(8)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&GATHER, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool_i32() {
        testing::random(&GATHER, Cpu, &[Bool, I32]);
    }
    #[test]
    fn cpu_random_bool_i64() {
        testing::random(&GATHER, Cpu, &[Bool, I64]);
    }
    #[test]
    fn cpu_random_i8_i32() {
        testing::random(&GATHER, Cpu, &[I8, I32]);
    }
    #[test]
    fn cpu_random_i8_i64() {
        testing::random(&GATHER, Cpu, &[I8, I64]);
    }
    #[test]
    fn cpu_random_u8_i32() {
        testing::random(&GATHER, Cpu, &[U8, I32]);
    }
    #[test]
    fn cpu_random_u8_i64() {
        testing::random(&GATHER, Cpu, &[U8, I64]);
    }
    #[test]
    fn cpu_random_i16_i32() {
        testing::random(&GATHER, Cpu, &[I16, I32]);
    }
    #[test]
    fn cpu_random_i16_i64() {
        testing::random(&GATHER, Cpu, &[I16, I64]);
    }
    #[test]
    fn cpu_random_u16_i32() {
        testing::random(&GATHER, Cpu, &[U16, I32]);
    }
    #[test]
    fn cpu_random_u16_i64() {
        testing::random(&GATHER, Cpu, &[U16, I64]);
    }
    #[test]
    fn cpu_random_i32_i32() {
        testing::random(&GATHER, Cpu, &[I32, I32]);
    }
    #[test]
    fn cpu_random_i32_i64() {
        testing::random(&GATHER, Cpu, &[I32, I64]);
    }
    #[test]
    fn cpu_random_u32_i32() {
        testing::random(&GATHER, Cpu, &[U32, I32]);
    }
    #[test]
    fn cpu_random_u32_i64() {
        testing::random(&GATHER, Cpu, &[U32, I64]);
    }
    #[test]
    fn cpu_random_i64_i32() {
        testing::random(&GATHER, Cpu, &[I64, I32]);
    }
    #[test]
    fn cpu_random_i64_i64() {
        testing::random(&GATHER, Cpu, &[I64, I64]);
    }
    #[test]
    fn cpu_random_u64_i32() {
        testing::random(&GATHER, Cpu, &[U64, I32]);
    }
    #[test]
    fn cpu_random_u64_i64() {
        testing::random(&GATHER, Cpu, &[U64, I64]);
    }
    #[test]
    fn cpu_random_f16_i32() {
        testing::random(&GATHER, Cpu, &[F16, I32]);
    }
    #[test]
    fn cpu_random_f16_i64() {
        testing::random(&GATHER, Cpu, &[F16, I64]);
    }
    #[test]
    fn cpu_random_bf16_i32() {
        testing::random(&GATHER, Cpu, &[BF16, I32]);
    }
    #[test]
    fn cpu_random_bf16_i64() {
        testing::random(&GATHER, Cpu, &[BF16, I64]);
    }
    #[test]
    fn cpu_random_f32_i32() {
        testing::random(&GATHER, Cpu, &[F32, I32]);
    }
    #[test]
    fn cpu_random_f32_i64() {
        testing::random(&GATHER, Cpu, &[F32, I64]);
    }
    #[test]
    fn cpu_refuses_require_1() {
        testing::broken_require(&GATHER, Cpu, 0);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&GATHER, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool_i32() {
        testing::random(&GATHER, Vulkan, &[Bool, I32]);
    }
    #[test]
    fn vulkan_random_bool_i64() {
        testing::random(&GATHER, Vulkan, &[Bool, I64]);
    }
    #[test]
    fn vulkan_random_i8_i32() {
        testing::random(&GATHER, Vulkan, &[I8, I32]);
    }
    #[test]
    fn vulkan_random_i8_i64() {
        testing::random(&GATHER, Vulkan, &[I8, I64]);
    }
    #[test]
    fn vulkan_random_u8_i32() {
        testing::random(&GATHER, Vulkan, &[U8, I32]);
    }
    #[test]
    fn vulkan_random_u8_i64() {
        testing::random(&GATHER, Vulkan, &[U8, I64]);
    }
    #[test]
    fn vulkan_random_i16_i32() {
        testing::random(&GATHER, Vulkan, &[I16, I32]);
    }
    #[test]
    fn vulkan_random_i16_i64() {
        testing::random(&GATHER, Vulkan, &[I16, I64]);
    }
    #[test]
    fn vulkan_random_u16_i32() {
        testing::random(&GATHER, Vulkan, &[U16, I32]);
    }
    #[test]
    fn vulkan_random_u16_i64() {
        testing::random(&GATHER, Vulkan, &[U16, I64]);
    }
    #[test]
    fn vulkan_random_i32_i32() {
        testing::random(&GATHER, Vulkan, &[I32, I32]);
    }
    #[test]
    fn vulkan_random_i32_i64() {
        testing::random(&GATHER, Vulkan, &[I32, I64]);
    }
    #[test]
    fn vulkan_random_u32_i32() {
        testing::random(&GATHER, Vulkan, &[U32, I32]);
    }
    #[test]
    fn vulkan_random_u32_i64() {
        testing::random(&GATHER, Vulkan, &[U32, I64]);
    }
    #[test]
    fn vulkan_random_i64_i32() {
        testing::random(&GATHER, Vulkan, &[I64, I32]);
    }
    #[test]
    fn vulkan_random_i64_i64() {
        testing::random(&GATHER, Vulkan, &[I64, I64]);
    }
    #[test]
    fn vulkan_random_u64_i32() {
        testing::random(&GATHER, Vulkan, &[U64, I32]);
    }
    #[test]
    fn vulkan_random_u64_i64() {
        testing::random(&GATHER, Vulkan, &[U64, I64]);
    }
    #[test]
    fn vulkan_random_f16_i32() {
        testing::random(&GATHER, Vulkan, &[F16, I32]);
    }
    #[test]
    fn vulkan_random_f16_i64() {
        testing::random(&GATHER, Vulkan, &[F16, I64]);
    }
    #[test]
    fn vulkan_random_bf16_i32() {
        testing::random(&GATHER, Vulkan, &[BF16, I32]);
    }
    #[test]
    fn vulkan_random_bf16_i64() {
        testing::random(&GATHER, Vulkan, &[BF16, I64]);
    }
    #[test]
    fn vulkan_random_f32_i32() {
        testing::random(&GATHER, Vulkan, &[F32, I32]);
    }
    #[test]
    fn vulkan_random_f32_i64() {
        testing::random(&GATHER, Vulkan, &[F32, I64]);
    }
    #[test]
    fn vulkan_refuses_require_1() {
        testing::broken_require(&GATHER, Vulkan, 0);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&GATHER, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&GATHER, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&GATHER, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&GATHER, 3);
    }
}
