// Generated from spec/onnx/tensor_scatter.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a cache, with new steps written into each of its sequences.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `past_cache` | input | T | `[N, ..A(from_start(axis, rank(past_cache)) - 1), K, ..B]` |  |
/// | `update` | input | T | `[N, ..A, S, ..B]` |  |
/// | `write_indices` | optional input | i64 | `[N]` | Where each sequence's new steps start. |
/// | `present_cache` | output | T | `[N, ..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -2 | That of the steps. It cannot be the first. |
/// | `mode` | linear or circular | linear | Whether steps past the end go on at the start. |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
///
/// A run fails if:
///
/// - `S` steps from `start` do not fit a cache of `K`
pub fn tensor_scatter<'a>(
	past_cache: impl Into<rt::TensorView<'a>>,
	update: impl Into<rt::TensorView<'a>>,
	options: TensorScatterOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&TENSOR_SCATTER,
			&[Some(past_cache.into()), Some(update.into()), options.write_indices],
			&[],
			&[Some(options.axis.into()), Some(options.mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[present_cache]| present_cache)
}
/// As [`tensor_scatter()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn tensor_scatter_into<'a>(
	past_cache: impl Into<rt::TensorView<'a>>,
	update: impl Into<rt::TensorView<'a>>,
	options: TensorScatterOptions<rt::TensorView<'a>>,
	present_cache: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&TENSOR_SCATTER,
		&[Some(past_cache.into()), Some(update.into()), options.write_indices],
		&[],
		&[Some(options.axis.into()), Some(options.mode.into())],
		&mut [present_cache.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a cache, with new steps written into each of its sequences. See [`tensor_scatter()`].
	pub fn tensor_scatter(&mut self, past_cache: rt::Value, update: rt::Value, options: TensorScatterOptions) -> rt::Result<rt::Value> {
		rt::add(
				&TENSOR_SCATTER,
				&[Some(past_cache), Some(update), options.write_indices],
				&[],
				&[Some(options.axis.into()), Some(options.mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[present_cache]| present_cache)
	}
}
/// Whether steps past the end go on at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TensorScatterMode {
	/// `linear`
	Linear = 0,
	/// `circular`
	Circular = 1,
}
impl From<TensorScatterMode> for ::oploom::__private::AttributeValue {
	fn from(value: TensorScatterMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.TensorScatter` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct TensorScatterOptions<T = rt::Value> {
	/// Where each sequence's new steps start. Without it, every element is 0.
	pub write_indices: Option<T>,
	/// That of the steps. It cannot be the first.
	pub axis: i64,
	/// Whether steps past the end go on at the start.
	pub mode: TensorScatterMode,
}
impl<T> Default for TensorScatterOptions<T> {
	fn default() -> Self {
		Self { write_indices: None, axis: -2, mode: TensorScatterMode::Linear }
	}
}
/// The definition of `onnx.TensorScatter`, for graphs and registries.
pub static TENSOR_SCATTER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input past_cache: T [N, ..A(from_start(axis, rank(past_cache)) - 1), K, ..B]\ninput update: T [N, ..A, S, ..B]\noptional input write_indices: i64 [N]\noutput present_cache: T [N, ..A, K, ..B]\nattribute axis: i64 (-2)\nattribute mode: linear or circular (linear)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"let start = write_indices[n];\nrequire!(mode == circular || (0 <= start && start <= K - S), \"{S} steps from {start} do not fit a cache of {K}\");\nlet at = if mode == circular { (start % max(K, 1) + s) % max(K, 1) } else { clamp(start, 0, K - S) + s };\npresent_cache[n, a, k, b] = past_cache[n, a, k, b];\npresent_cache[n, a, at, b] = update[n, a, s, b];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const past_cache: usize = 0;
		pub const update: usize = 1;
		pub const write_indices: usize = 2;
		pub const present_cache: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const mode: usize = 1;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const K: usize = 1;
		pub const S: usize = 2;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::write_indices);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: past_cache, update, write_indices and present_cache must be \[N,..A(from_start(axis, rank(past_cache)) - 1),K,..B\], \[N,..A,S,..B\], \[N\], \[N,..A,K,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Sub,
			&[
				Known::exact(
					Select,
					&[
						Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
						Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::past_cache))]),
						v.attribute(attributes::axis),
					],
				),
				Known::int(1),
			],
		),
	);
	v.shapes(rt::rule(4));
	/// Rule 5: update must have no more steps than the cache
	v.check(rt::rule(5), Known::typed(Le, &[v.size(sizes::S), v.size(sizes::K)], Bool));
}
/// From tensor_scatter.yaml, line 20: `require!(mode == circular || (0 <= start && start <= K - S), "{S} steps from {start} do not fit a cache of {K}");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, bool, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((start, condition, difference, start_2): Self::Args,) -> bool {
		rt::Bits::or(condition, rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), start), rt::Lane::le(start_2, difference)))
	}
}
/// From tensor_scatter.yaml, line 21: `let at = if mode == circular { (start % max(K, 1) + s) % max(K, 1) } else { clamp(start, 0, K - S) + s };`
struct RemFloorKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for RemFloorKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((max, rem_floor, s): Self::Args) -> Wide_ {
		rt::Integer::rem_floor(rt::Number::add(rem_floor, s), max)
	}
}
/// From tensor_scatter.yaml, line 21: `let at = if mode == circular { (start % max(K, 1) + s) % max(K, 1) } else { clamp(start, 0, K - S) + s };`
struct MinKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for MinKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((start, difference): Self::Args) -> Wide_ {
		rt::Lane::min(
			rt::Lane::cast::<
				Wide_,
			>(rt::Lane::max(start, <Wide_ as rt::Lane>::from_i64(0))),
			difference,
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 21,
		args: &[10, 12, 17, 18],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 6>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 6>(&[I64])]),
	},
	rt::Microkernel {
		name: "rem_floor",
		root: 26,
		args: &[22, 23, 24],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<RemFloorKernel_<i32>, 1>(&[I32]), rt::Instance::of::<RemFloorKernel_<i64>, 1>(&[I64])]),
	},
	rt::Microkernel {
		name: "min",
		root: 29,
		args: &[10, 17],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<MinKernel_<i32>, 2>(&[I32]), rt::Instance::of::<MinKernel_<i64>, 2>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.TensorScatter",
	since: 24,
	summary: "Copies a cache, with new steps written into each of its sequences.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-2)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("linear", 0), ("circular", 1)]), 1)
		},
	],
	tensors: &[
		Tensor::new("past_cache", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(7)), Dim::Size(1), Dim::Run(1, None)])),
		Tensor::new("update", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(2), Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("write_indices", Input, Fixed(I64), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("present_cache", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	sizes: &["N", "K", "S"],
	runs: &["A", "B"],
	rules: &[
		Rule(FixedType(2), "write_indices must be i64"),
		Rule(
			AllowedType(0),
			"past_cache, update and present_cache must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		),
		Rule(SameType(0), "past_cache, update and present_cache must have the same element type"),
		Rule(
			Shapes,
			"past_cache, update, write_indices and present_cache must be [N,..A(from_start(axis, rank(past_cache)) - 1),K,..B], [N,..A,S,..B], [N], [N,..A,K,..B]",
		),
		Rule(Where(37), "update must have no more steps than the cache"),
	],
	indices: &[Index("n", Range::Below(9)), Index("s", Range::Below(16)), Index("a", Range::Run(0)), Index("k", Range::Below(15)), Index("b", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[5, 6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(2, &[8], 1), None), Fixed(I64)),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[11, 6], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(I64)),
		Le.of(&[13, 10], Fixed(Bool)),
		Node(Size(1), Exact),
		Node(Size(2), Exact),
		Sub.of(&[15, 16], Exact),
		Cast.of(&[10], Exact),
		Le.of(&[18, 17], Fixed(Bool)),
		And.of(&[14, 19], Fixed(Bool)),
		Or.of(&[12, 20], Fixed(Bool)),
		Max.of(&[15, 6], Exact),
		RemFloor.of(&[18, 22], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[23, 24], Exact),
		RemFloor.of(&[25, 22], Exact),
		Max.of(&[10, 13], Fixed(I64)),
		Cast.of(&[27], Exact),
		Min.of(&[28, 17], Exact),
		Add.of(&[29, 24], Exact),
		Select.of(&[12, 26, 30], Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[8, 32, 33, 34], 5), None), Var(0)),
		Node(Load(Access::new(1, &[8, 32, 24, 34], 5), None), Var(0)),
		Le.of(&[16, 15], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(21, Message { pieces: &["", " steps from ", " do not fit a cache of ", ""], values: &[16, 10, 15], rule: None, is_implied: false }),
		),
		Statement::new(&[0, 2, 3, 4], Action::Store(Access::new(3, &[8, 32, 33, 34], 5), 35, None)),
		Statement::new(&[0, 2, 1, 4], Action::Store(Access::new(3, &[8, 32, 31, 34], 5), 36, None)),
	],
	lines: &[(21, "tensor_scatter.yaml:20"), (31, "tensor_scatter.yaml:21")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TENSOR_SCATTER as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 2], &[Int(7), Int(0), Int(0), Int(7)])),
				(2, (&[2], &[Int(0), Int(2)])),
				(3, (&[2, 3], &[Int(7), Int(0), Int(3), Int(7), Int(5), Int(0)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I4], &[U4], &[I16], &[U16], &[U32], &[U64], &[Fp8E4M3], &[Fp8E5M2], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
