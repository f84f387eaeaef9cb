// Generated from spec/onnx/stft.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the discrete Fourier transform of each frame of a signal, under a window.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `signal` | input | T | `[B, Length, ..Parts]` | A third axis holds a real part, and maybe an imaginary one. |
/// | `frame_step` | constant input | sizes | `[1]` |  |
/// | `window` | optional input | T | `[Window]` |  |
/// | `frame_length` | optional input | sizes | `[1]` | N; by default the window's length, or else the signal's. |
/// | `output` | output | T | `[B, Frames, Bins, 2]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `onesided` | bool | true | Whether only the first N / 2 + 1 frequencies are kept. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn stft<'a>(signal: impl Into<rt::TensorView<'a>>, frame_step: &[i64], options: StftOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&STFT,
			&[Some(signal.into()), Some(frame_step.into()), options.window, options.frame_length],
			&[],
			&[Some(options.onesided.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`stft()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn stft_into<'a>(
	signal: impl Into<rt::TensorView<'a>>,
	frame_step: &[i64],
	options: StftOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&STFT,
		&[Some(signal.into()), Some(frame_step.into()), options.window, options.frame_length],
		&[],
		&[Some(options.onesided.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the discrete Fourier transform of each frame of a signal, under a window. See [`stft()`].
	pub fn stft(&mut self, signal: rt::Value, frame_step: &[i64], options: StftOptions) -> rt::Result<rt::Value> {
		rt::add(
				&STFT,
				&[Some(signal), Some(self.sizes_(&frame_step[..])?), options.window, options.frame_length],
				&[],
				&[Some(options.onesided.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.STFT` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct StftOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub window: Option<T>,
	/// N; by default the window's length, or else the signal's. It is a list of `i64`.
	pub frame_length: Option<T>,
	/// Whether only the first N / 2 + 1 frequencies are kept.
	pub onesided: bool,
}
impl<T> Default for StftOptions<T> {
	fn default() -> Self {
		Self { window: None, frame_length: None, onesided: true }
	}
}
/// The definition of `onnx.STFT`, for graphs and registries.
pub static STFT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input signal: T [B, Length, ..Parts]\nconstant input frame_step: sizes [1]\noptional input window: T [Window]\noptional input frame_length: sizes [1]\noutput output: T [B, Frames, Bins, 2]\nattribute onesided: bool (true)\ntype T: f32, f16 or bf16",
		"cosines[j] = cosine(j, 4 * N);\nlet weight = |n, p| turning(-n * k, sum(p), q) * (if given(window) { window[n + 0] as f32 } else { 1 });\noutput[b, f, k, q] = sum(|n: 0..N, p| signal[b, f * frame_step[0] + n, p] as f32 * weight(n, p)) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const signal: usize = 0;
		pub const frame_step: usize = 1;
		pub const window: usize = 2;
		pub const frame_length: usize = 3;
		pub const output: usize = 4;
		pub const cosines: usize = 5;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const onesided: usize = 0;
	}
	mod sizes {
		pub const B: usize = 0;
		pub const Length: usize = 1;
		pub const Window: usize = 2;
		pub const Frames: usize = 3;
		pub const Bins: usize = 4;
		pub const N: usize = 5;
	}
	v.fixed_type(rt::rule(1), tensors::frame_step);
	v.fixed_type(rt::rule(2), tensors::frame_length);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: signal, frame_step, window, frame_length and output must be \[B,Length,..Parts\], \[1\], \[Window\], \[1\], \[B,Frames,Bins,2\]
	v.shapes(rt::rule(5));
	/// Rule 6: the length of frame_step must be 1
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(76), Known::int(1)], Bool));
	/// Rule 7: the length of frame_length must be 1
	v.check(
		rt::rule(7),
		Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::frame_length)], Bool), Known::typed(Eq, &[v.of_lists(78), Known::int(1)], Bool)], Bool),
	);
	/// Rule 8: signal must be real, or have a last axis of two parts
	v.check(rt::rule(8), Known::typed(And, &[Known::typed(Le, &[v.of_lists(84), Known::int(1)], Bool), v.of_lists(89)], Bool));
	/// Rule 9: `frame_step[0] >= 1` must hold
	v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.of_lists(12)], Bool));
	/// Rule 10: N must be \[frame_length, if given(window) { Window } else { Length }\]\[0\]
	v.derive(rt::rule(10), v.of_lists(8));
	/// Rule 11: a frame must have from one sample to all of them
	v.check(
		rt::rule(11),
		Known::typed(
			And,
			&[Known::typed(Le, &[Known::int(1), v.size(sizes::N)], Bool), Known::typed(Le, &[v.size(sizes::N), v.size(sizes::Length)], Bool)],
			Bool,
		),
	);
	/// Rule 12: window must be as long as a frame
	v.check(
		rt::rule(12),
		Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::window)], Bool), Known::typed(Eq, &[v.size(sizes::Window), v.size(sizes::N)], Bool)], Bool),
	);
	/// Rule 13: Frames must be (Length - N) / frame_step\[0\] + 1
	v.derive(
		rt::rule(13),
		Known::exact(Add, &[Known::exact(DivFloor, &[Known::exact(Sub, &[v.size(sizes::Length), v.size(sizes::N)]), v.of_lists(12)]), Known::int(1)]),
	);
	/// Rule 14: Bins must be if onesided { N / 2 + 1 } else { N }
	v.derive(
		rt::rule(14),
		Known::exact(
			Select,
			&[
				v.attribute(attributes::onesided),
				Known::exact(Add, &[Known::exact(DivFloor, &[v.size(sizes::N), Known::int(2)]), Known::int(1)]),
				v.size(sizes::N),
			],
		),
	);
	/// Rule 15: the size written `4*N` must have that value
	v.derive(rt::rule(15), Known::exact(Mul, &[Known::int(4), v.size(sizes::N)]));
}
/// From _shared.yaml, line 582: `let turning = |k, from, to| cosines[(4 * k + (from - to) * N) % (4 * N)];`
struct ProductKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ProductKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, neg): Self::Args) -> Wide_ {
		rt::Number::mul(<Wide_ as rt::Lane>::from_i64(4), rt::Number::mul(neg, k))
	}
}
/// From _shared.yaml, line 582: `let turning = |k, from, to| cosines[(4 * k + (from - to) * N) % (4 * N)];`
struct Product2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Product2Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((n, q, operand): Self::Args) -> Wide_ {
		rt::Number::mul(rt::Number::sub(operand, q), n)
	}
}
/// From _shared.yaml, line 582: `let turning = |k, from, to| cosines[(4 * k + (from - to) * N) % (4 * N)];`
struct RemFloorKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for RemFloorKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((product, product_2, product_3): Self::Args) -> Wide_ {
		rt::Integer::rem_floor(rt::Number::add(product_2, product_3), product)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 61,
		args: &[48, 58],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_<i32>, 0>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 63,
		args: &[9, 50, 60],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<Product2Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "rem_floor",
		root: 65,
		args: &[22, 61, 63],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<RemFloorKernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<RemFloorKernel_<i32>, 3>(&[I32])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.STFT",
	since: 17,
	summary: "Takes the discrete Fourier transform of each frame of a signal, under a window.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("onesided", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("signal", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("frame_step", Input, Exact, Shape::List(Some(14)))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("window", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("frame_length", Input, Exact, Shape::List(Some(14)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(4), Dim::Size(6)])),
		Tensor::new("cosines", Local, Fixed(F32), Shape::Dims(&[Dim::Size(7)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["B", "Length", "Window", "Frames", "Bins", "N", "2", "4*N"],
	runs: &["Parts"],
	rules: &[
		Rule(FixedType(1), "frame_step must hold integers"),
		Rule(FixedType(3), "frame_length must hold integers"),
		Rule(AllowedType(0), "signal, window and output must be f32, f16 or bf16"),
		Rule(SameType(0), "signal, window and output must have the same element type"),
		Rule(Shapes, "signal, frame_step, window, frame_length and output must be [B,Length,..Parts], [1], [Window], [1], [B,Frames,Bins,2]"),
		Rule(Where(77), "the length of frame_step must be 1"),
		Rule(Where(82), "the length of frame_length must be 1"),
		Rule(Where(90), "signal must be real, or have a last axis of two parts"),
		Rule(Where(91), "`frame_step[0] >= 1` must hold"),
		Rule(Derive(5, 8), "N must be [frame_length, if given(window) { Window } else { Length }][0]"),
		Rule(Where(94), "a frame must have from one sample to all of them"),
		Rule(Where(96), "window must be as long as a frame"),
		Rule(Derive(3, 15), "Frames must be (Length - N) / frame_step[0] + 1"),
		Rule(Derive(4, 20), "Bins must be if onesided { N / 2 + 1 } else { N }"),
		Rule(Derive(7, 22), "the size written `4*N` must have that value"),
	],
	indices: &[
		Index("j", Range::Below(24)),
		Index("b", Range::Below(45)),
		Index("f", Range::Below(47)),
		Index("k", Range::Below(49)),
		Index("q", Range::Below(51)),
		Index("n", Range::Below(9)),
		Index("p", Range::Run(0)),
	],
	nodes: &[
		Node(Expr::Contents(3), Exact),
		Node(Expr::Has(2), Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Node(Size(2), Exact),
		Node(Size(1), Exact),
		Select.of(&[1, 3, 4], Exact),
		Join.of(&[0, 5], Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[6, 7], Exact),
		Node(Size(5), Exact),
		Sub.of(&[4, 9], Exact),
		Node(Expr::Contents(1), Exact),
		Pick.of(&[11, 7], Exact),
		DivFloor.of(&[10, 12], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[13, 14], Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[9, 17], Exact),
		Add.of(&[18, 14], Exact),
		Select.of(&[16, 19, 9], Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[21, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(7), Exact),
		Mul.of(&[21, 23], Exact),
		Add.of(&[25, 22], Exact),
		Mul.of(&[21, 22], Exact),
		Mul.of(&[21, 26], Exact),
		Add.of(&[28, 27], Exact),
		Mul.of(&[21, 27], Exact),
		RemFloor.of(&[29, 30], Exact),
		Mul.of(&[17, 27], Exact),
		Sub.of(&[31, 32], Exact),
		Abs.of(&[33], Exact),
		Sub.of(&[27, 34], Exact),
		Cast.of(&[35], Fixed(F32)),
		Cast.of(&[27], Fixed(F32)),
		Div.of(&[36, 37], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[39, 40], Fixed(F32)),
		Mul.of(&[38, 41], Fixed(F32)),
		Sin.of(&[42], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(4), Exact),
		Node(Expr::Index(4), Exact),
		Node(Size(6), Exact),
		Node(Expr::Index(5), Exact),
		Node(Expr::Index(6), Exact),
		Mul.of(&[46, 12], Exact),
		Add.of(&[54, 52], Exact),
		Node(Load(Access::new(0, &[44, 55, 53], 3), None), Var(0)),
		Cast.of(&[56], Fixed(F32)),
		Neg.of(&[52], Exact),
		Mul.of(&[58, 48], Exact),
		Fold(Reduction::Sum).of(&[53], Exact),
		Mul.of(&[21, 59], Exact),
		Sub.of(&[60, 50], Exact),
		Mul.of(&[62, 9], Exact),
		Add.of(&[61, 63], Exact),
		RemFloor.of(&[64, 22], Exact),
		Node(Load(Access::new(5, &[65], 1), None), Fixed(F32)),
		Add.of(&[52, 7], Exact),
		Node(Load(Access::new(2, &[67], 1), None), Var(0)),
		Cast.of(&[68], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Select.of(&[1, 69, 70], Fixed(F32)),
		Mul.of(&[66, 71], Fixed(F32)),
		Mul.of(&[57, 72], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5, 6], 73), Fixed(F32)),
		Cast.of(&[74], Var(0)),
		Length.of(&[11], Exact),
		Eq.of(&[76, 14], Fixed(Bool)),
		Length.of(&[0], Exact),
		Eq.of(&[78, 14], Fixed(Bool)),
		Node(Expr::Has(3), Fixed(Bool)),
		Not.of(&[80], Fixed(Bool)),
		Or.of(&[81, 79], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Length.of(&[83], Exact),
		Le.of(&[84, 14], Fixed(Bool)),
		Eq.of(&[83, 14], Fixed(Bool)),
		Eq.of(&[83, 17], Fixed(Bool)),
		Or.of(&[86, 87], Fixed(Bool)),
		Fold(Reduction::Min).of(&[88], Fixed(Bool)),
		And.of(&[85, 89], Fixed(Bool)),
		Le.of(&[14, 12], Fixed(Bool)),
		Le.of(&[14, 9], Fixed(Bool)),
		Le.of(&[9, 4], Fixed(Bool)),
		And.of(&[92, 93], Fixed(Bool)),
		Eq.of(&[3, 9], Fixed(Bool)),
		Or.of(&[2, 95], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(5, &[23], 1), 43, None)),
		Statement::new(&[1, 2, 3, 4], Action::Store(Access::new(4, &[44, 46, 48, 50], 15), 75, None)),
	],
	lines: &[(56, "stft.yaml:27"), (66, "_shared.yaml:582"), (68, "stft.yaml:26"), (74, "stft.yaml:27")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, STFT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 6, 1], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1], &[Int(2)])),
				(2, (&[4], &[Int(0), Int(1), Int(2), Int(0)])),
				(4, (&[1, 2, 3, 2], &[Int(8), Int(0), Int(-6), Int(-2), Int(4), Int(0), Int(14), Int(0), Int(-10), Int(-4), Int(6), Int(0)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
}
