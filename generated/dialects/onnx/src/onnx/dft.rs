// Generated from spec/onnx/dft.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the discrete Fourier transform along an axis, or its inverse.
///
/// It is a matrix product, so the work grows as the square of the length.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In, Parts]` | Its last axis holds a real part, and maybe an imaginary one. |
/// | `dft_length` | optional input | sizes | `[1]` | N, to which the signal is cut or padded with zeros. |
/// | `axis` | optional input | sizes | `[1]` | By default, -2. |
/// | `output` | output | T | `[..Out, OutParts]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `inverse` | bool | false |  |
/// | `onesided` | bool | false | Whether the signal is real, and its spectrum holds only the first N / 2 + 1 frequencies. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn dft<'a>(input: impl Into<rt::TensorView<'a>>, options: DftOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&DFT,
			&[Some(input.into()), options.dft_length, options.axis],
			&[],
			&[Some(options.inverse.into()), Some(options.onesided.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`dft()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dft_into<'a>(input: impl Into<rt::TensorView<'a>>, options: DftOptions<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&DFT,
		&[Some(input.into()), options.dft_length, options.axis],
		&[],
		&[Some(options.inverse.into()), Some(options.onesided.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the discrete Fourier transform along an axis, or its inverse. See [`dft()`].
	pub fn dft(&mut self, input: rt::Value, options: DftOptions) -> rt::Result<rt::Value> {
		rt::add(
				&DFT,
				&[Some(input), options.dft_length, options.axis],
				&[],
				&[Some(options.inverse.into()), Some(options.onesided.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.DFT` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct DftOptions<T = rt::Value> {
	/// N, to which the signal is cut or padded with zeros. It is a list of `i64`.
	pub dft_length: Option<T>,
	/// By default, -2. It is a list of `i64`.
	pub axis: Option<T>,
	/// The attribute `inverse`.
	pub inverse: bool,
	/// Whether the signal is real, and its spectrum holds only the first N / 2 + 1 frequencies.
	pub onesided: bool,
}
impl<T> Default for DftOptions<T> {
	fn default() -> Self {
		Self { dft_length: None, axis: None, inverse: false, onesided: false }
	}
}
/// The definition of `onnx.DFT`, for graphs and registries.
pub static DFT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In, Parts]\noptional input dft_length: sizes [1]\noptional input axis: sizes [1]\noutput output: T [..Out, OutParts]\nattribute inverse: bool (false)\nattribute onesided: bool (false)\ntype T: f32, f16 or bf16",
		"cosines[j] = cosine(j, 4 * N);\n// A one-sided spectrum stands for its mirror image too.\nlet factor = |n| (if to_real && n > 0 && 2 * n != N { 2.0 } else { 1.0 });\nlet term = |n, p| input[if is_along { n } else { o }, p] as f32 * (turning((if inverse { n } else { -n }) * o[along], p, q) * factor(n));\nlet total = sum(|n: 0..min(In[along], if to_real { N / 2 + 1 } else { N }), p| term(n, p));\noutput[o, q] = (if inverse { total / N as f32 } else { total }) as T;",
	],
	&[&version_17::DFT],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const dft_length: usize = 1;
		pub const axis: usize = 2;
		pub const output: usize = 3;
		pub const cosines: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const inverse: usize = 0;
		pub const onesided: usize = 1;
	}
	mod sizes {
		pub const Parts: usize = 0;
		pub const OutParts: usize = 1;
		pub const N: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::dft_length);
	v.fixed_type(rt::rule(2), tensors::axis);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input, dft_length, axis and output must be \[..In,Parts\], \[1\], \[1\], \[..Out,OutParts\]
	v.shapes(rt::rule(5));
	/// Rule 6: the length of dft_length must be 1
	v.check(
		rt::rule(6),
		Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::dft_length)], Bool), Known::typed(Eq, &[v.of_lists(93), Known::int(1)], Bool)], Bool),
	);
	/// Rule 7: the length of axis must be 1
	v.check(rt::rule(7), Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::axis)], Bool), Known::typed(Eq, &[v.of_lists(98), Known::int(1)], Bool)], Bool));
	/// Rule 8: the last axis of input must have one part or two
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[Known::typed(Eq, &[v.size(sizes::Parts), Known::int(1)], Bool), Known::typed(Eq, &[v.size(sizes::Parts), Known::int(2)], Bool)],
			Bool,
		),
	);
	/// Rule 9: axis must be an axis of input other than the last
	let term12 = Known::exact(
		Select,
		&[
			Known::typed(Lt, &[v.of_lists(5), Known::int(0)], Bool),
			Known::exact(Add, &[v.of_lists(5), Known::exact(Add, &[v.of_lists(7), Known::int(1)])]),
			v.of_lists(5),
		],
	);
	v.check(rt::rule(9), Known::typed(And, &[Known::typed(Le, &[Known::int(0), term12], Bool), Known::typed(Lt, &[term12, v.of_lists(7)], Bool)], Bool));
	/// Rule 10: N must follow from axis, dft_length, input, inverse and onesided
	v.derive(rt::rule(10), v.of_lists(24));
	/// Rule 11: the length of the transform must be positive
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.size(sizes::N)], Bool));
	/// Rule 12: only a real signal has a one-sided spectrum
	v.check(
		rt::rule(12),
		Known::typed(
			Or,
			&[
				Known::typed(Or, &[Known::typed(Not, &[v.attribute(attributes::onesided)], Bool), v.attribute(attributes::inverse)], Bool),
				Known::typed(Eq, &[v.size(sizes::Parts), Known::int(1)], Bool),
			],
			Bool,
		),
	);
	/// Rule 13: OutParts of output must follow from inverse and onesided
	v.derive(
		rt::rule(13),
		Known::exact(Select, &[Known::typed(And, &[v.attribute(attributes::inverse), v.attribute(attributes::onesided)], Bool), Known::int(1), Known::int(2)]),
	);
	/// Rule 14: the size written `4*N` must have that value
	v.derive(rt::rule(14), Known::exact(Mul, &[Known::int(4), v.size(sizes::N)]));
	/// Rule 15: Out of output must follow from axis, input, inverse and onesided
	v.derive_run(rt::rule(15));
}
/// From _shared.yaml, line 582: `let turning = |k, from, to| cosines[(4 * k + (from - to) * N) % (4 * N)];`
struct ProductKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ProductKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, operand): Self::Args) -> Wide_ {
		rt::Number::mul(<Wide_ as rt::Lane>::from_i64(4), rt::Number::mul(choice, operand))
	}
}
/// From _shared.yaml, line 582: `let turning = |k, from, to| cosines[(4 * k + (from - to) * N) % (4 * N)];`
struct Product2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Product2Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((n, p, q): Self::Args) -> Wide_ {
		rt::Number::mul(rt::Number::sub(p, q), n)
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
		root: 71,
		args: &[67, 68],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_<i32>, 0>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 73,
		args: &[29, 60, 70],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<Product2Kernel_<i32>, 3>(&[I32])]),
	},
	rt::Microkernel {
		name: "rem_floor",
		root: 75,
		args: &[35, 71, 73],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<RemFloorKernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<RemFloorKernel_<i32>, 3>(&[I32])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.DFT",
	since: 20,
	summary: "Takes the discrete Fourier transform along an axis, or its inverse.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("inverse", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("onesided", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("dft_length", Input, Exact, Shape::List(Some(8)))
		},
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("axis", Input, Exact, Shape::List(Some(8)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1)])),
		Tensor::new("cosines", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["Parts", "OutParts", "N", "4*N"],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "dft_length must hold integers"),
		Rule(FixedType(2), "axis must hold integers"),
		Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input, dft_length, axis and output must be [..In,Parts], [1], [1], [..Out,OutParts]"),
		Rule(Where(97), "the length of dft_length must be 1"),
		Rule(Where(102), "the length of axis must be 1"),
		Rule(Where(105), "the last axis of input must have one part or two"),
		Rule(Where(108), "axis must be an axis of input other than the last"),
		Rule(Derive(2, 24), "N must follow from axis, dft_length, input, inverse and onesided"),
		Rule(Where(109), "the length of the transform must be positive"),
		Rule(Where(112), "only a real signal has a one-sided spectrum"),
		Rule(Derive(1, 25), "OutParts of output must follow from inverse and onesided"),
		Rule(Derive(3, 35), "the size written `4*N` must have that value"),
		Rule(DeriveRun(1, 33), "Out of output must follow from axis, input, inverse and onesided"),
	],
	indices: &[
		Index("j", Range::Below(37)),
		Index("n", Range::Below(59)),
		Index("p", Range::Below(63)),
		Index("o", Range::Run(1)),
		Index("q", Range::Below(88)),
	],
	nodes: &[
		Node(Expr::Contents(2), Exact),
		Node(Literal(Int(2)), Exact),
		Neg.of(&[1], Exact),
		Join.of(&[0, 2], Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[3, 4], Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[6], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 8], Exact),
		Lt.of(&[5, 4], Fixed(Bool)),
		Add.of(&[5, 9], Exact),
		Select.of(&[10, 11, 5], Exact),
		Axes.of(&[7], Exact),
		Eq.of(&[13, 12], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Expr::Attribute(1), Fixed(Bool)),
		And.of(&[15, 16], Fixed(Bool)),
		Node(Expr::Contents(1), Exact),
		Pick.of(&[6, 12], Exact),
		Sub.of(&[19, 8], Exact),
		Mul.of(&[1, 20], Exact),
		Select.of(&[17, 21, 19], Exact),
		Join.of(&[18, 22], Exact),
		Pick.of(&[23, 4], Exact),
		Select.of(&[17, 8, 1], Exact),
		Not.of(&[14], Fixed(Bool)),
		Not.of(&[15], Fixed(Bool)),
		And.of(&[16, 27], Fixed(Bool)),
		Node(Size(2), Exact),
		DivFloor.of(&[29, 1], Exact),
		Add.of(&[30, 8], Exact),
		Select.of(&[28, 31, 29], Exact),
		Select.of(&[26, 6, 32], Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[34, 29], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(3), Exact),
		Mul.of(&[34, 36], Exact),
		Add.of(&[38, 35], Exact),
		Mul.of(&[34, 35], Exact),
		Mul.of(&[34, 39], Exact),
		Add.of(&[41, 40], Exact),
		Mul.of(&[34, 40], Exact),
		RemFloor.of(&[42, 43], Exact),
		Mul.of(&[1, 40], Exact),
		Sub.of(&[44, 45], Exact),
		Abs.of(&[46], Exact),
		Sub.of(&[40, 47], Exact),
		Cast.of(&[48], Fixed(F32)),
		Cast.of(&[40], Fixed(F32)),
		Div.of(&[49, 50], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[52, 53], Fixed(F32)),
		Mul.of(&[51, 54], Fixed(F32)),
		Sin.of(&[55], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Select.of(&[17, 31, 29], Exact),
		Min.of(&[19, 58], Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Select.of(&[14, 57, 61], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[62, 60], 2), None), Var(0)),
		Cast.of(&[64], Fixed(F32)),
		Neg.of(&[57], Exact),
		Select.of(&[15, 57, 66], Exact),
		Pick.of(&[61, 12], Exact),
		Mul.of(&[67, 68], Exact),
		Node(Expr::Index(4), Exact),
		Mul.of(&[34, 69], Exact),
		Sub.of(&[60, 70], Exact),
		Mul.of(&[72, 29], Exact),
		Add.of(&[71, 73], Exact),
		RemFloor.of(&[74, 35], Exact),
		Node(Load(Access::new(4, &[75], 1), None), Fixed(F32)),
		Lt.of(&[4, 57], Fixed(Bool)),
		And.of(&[17, 77], Fixed(Bool)),
		Mul.of(&[1, 57], Exact),
		Ne.of(&[79, 29], Fixed(Bool)),
		And.of(&[78, 80], Fixed(Bool)),
		Node(Literal(Float(2.0)), Fixed(F32)),
		Node(Literal(Float(1.0)), Fixed(F32)),
		Select.of(&[81, 82, 83], Fixed(F32)),
		Mul.of(&[76, 84], Fixed(F32)),
		Mul.of(&[65, 85], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 86), Fixed(F32)),
		Node(Size(1), Exact),
		Cast.of(&[29], Fixed(F32)),
		Div.of(&[87, 89], Fixed(F32)),
		Select.of(&[15, 90, 87], Fixed(F32)),
		Cast.of(&[91], Var(0)),
		Length.of(&[18], Exact),
		Eq.of(&[93, 8], Fixed(Bool)),
		Node(Expr::Has(1), Fixed(Bool)),
		Not.of(&[95], Fixed(Bool)),
		Or.of(&[96, 94], Fixed(Bool)),
		Length.of(&[0], Exact),
		Eq.of(&[98, 8], Fixed(Bool)),
		Node(Expr::Has(2), Fixed(Bool)),
		Not.of(&[100], Fixed(Bool)),
		Or.of(&[101, 99], Fixed(Bool)),
		Eq.of(&[63, 8], Fixed(Bool)),
		Eq.of(&[63, 1], Fixed(Bool)),
		Or.of(&[103, 104], Fixed(Bool)),
		Le.of(&[4, 12], Fixed(Bool)),
		Lt.of(&[12, 7], Fixed(Bool)),
		And.of(&[106, 107], Fixed(Bool)),
		Le.of(&[8, 29], Fixed(Bool)),
		Not.of(&[16], Fixed(Bool)),
		Or.of(&[110, 15], Fixed(Bool)),
		Or.of(&[111, 103], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(4, &[36], 1), 56, None)),
		Statement::new(&[3, 4], Action::Store(Access::new(3, &[61, 70], 2), 92, None)),
	],
	lines: &[(64, "dft.yaml:32"), (76, "_shared.yaml:582"), (87, "dft.yaml:33")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DFT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 1], &[Int(0), Int(1)])),
				(1, (&[1], &[Int(4)])),
				(3, (&[4, 2], &[Int(1), Int(0), Int(0), Int(-1), Int(-1), Int(0), Int(0), Int(1)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[3, 2], &[Int(10), Int(0), Int(-2), Int(2), Int(-2), Int(0)])),
				(2, (&[1], &[Int(0)])),
				(3, (&[4, 1], &[Int(1), Int(2), Int(3), Int(4)])),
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
	case!(refuses_rule_15 = broken_rule(14));
}
mod version_17 {
	use super::*;
	/// The definition of `onnx.DFT@17`.
	pub static DFT: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input input: T [..In, Parts]\noptional input dft_length: sizes [1]\noutput output: T [..Out, OutParts]\nattribute inverse: bool (false)\nattribute onesided: bool (false)\nattribute axis: i64 (1)\ntype T: f32, f16 or bf16",
			"cosines[j] = cosine(j, 4 * N);\n// A one-sided spectrum stands for its mirror image too.\nlet factor = |n| (if to_real && n > 0 && 2 * n != N { 2.0 } else { 1.0 });\nlet term = |n, p| input[if is_along { n } else { o }, p] as f32 * (turning((if inverse { n } else { -n }) * o[along], p, q) * factor(n));\nlet total = sum(|n: 0..min(In[along], if to_real { N / 2 + 1 } else { N }), p| term(n, p));\noutput[o, q] = (if inverse { total / N as f32 } else { total }) as T;",
		],
		&[],
	);
	#[allow(dead_code, non_upper_case_globals)]
	fn verify_(v: &mut rt::Verifier<'_>) {
		mod tensors {
			pub const input: usize = 0;
			pub const dft_length: usize = 1;
			pub const output: usize = 2;
			pub const cosines: usize = 3;
		}
		mod types {
			pub const T: usize = 0;
		}
		mod attributes {
			pub const inverse: usize = 0;
			pub const onesided: usize = 1;
			pub const axis: usize = 2;
		}
		mod sizes {
			pub const Parts: usize = 0;
			pub const OutParts: usize = 1;
			pub const N: usize = 2;
		}
		v.fixed_type(rt::rule(1), tensors::dft_length);
		v.allowed_type(rt::rule(2), types::T);
		v.same_type(rt::rule(3), types::T);
		v.infer_types();
		/// Rule 4: input, dft_length and output must be \[..In,Parts\], \[1\], \[..Out,OutParts\]
		v.shapes(rt::rule(4));
		/// Rule 5: the length of dft_length must be 1
		v.check(
			rt::rule(5),
			Known::typed(Or, &[Known::typed(Not, &[v.has(tensors::dft_length)], Bool), Known::typed(Eq, &[v.of_lists(93), Known::int(1)], Bool)], Bool),
		);
		/// Rule 6: the last axis of input must have one part or two
		v.check(
			rt::rule(6),
			Known::typed(
				Or,
				&[Known::typed(Eq, &[v.size(sizes::Parts), Known::int(1)], Bool), Known::typed(Eq, &[v.size(sizes::Parts), Known::int(2)], Bool)],
				Bool,
			),
		);
		/// Rule 7: axis must be an axis of input other than the last
		let term12 = Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.of_lists(5), Known::int(0)], Bool),
				Known::exact(Add, &[v.of_lists(5), Known::exact(Add, &[v.of_lists(7), Known::int(1)])]),
				v.of_lists(5),
			],
		);
		v.check(rt::rule(7), Known::typed(And, &[Known::typed(Le, &[Known::int(0), term12], Bool), Known::typed(Lt, &[term12, v.of_lists(7)], Bool)], Bool));
		/// Rule 8: N must follow from axis, dft_length, input, inverse and onesided
		v.derive(rt::rule(8), v.of_lists(24));
		/// Rule 9: the length of the transform must be positive
		v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.size(sizes::N)], Bool));
		/// Rule 10: only a real signal has a one-sided spectrum
		v.check(
			rt::rule(10),
			Known::typed(
				Or,
				&[
					Known::typed(Or, &[Known::typed(Not, &[v.attribute(attributes::onesided)], Bool), v.attribute(attributes::inverse)], Bool),
					Known::typed(Eq, &[v.size(sizes::Parts), Known::int(1)], Bool),
				],
				Bool,
			),
		);
		/// Rule 11: OutParts of output must follow from inverse and onesided
		v.derive(
			rt::rule(11),
			Known::exact(
				Select,
				&[Known::typed(And, &[v.attribute(attributes::inverse), v.attribute(attributes::onesided)], Bool), Known::int(1), Known::int(2)],
			),
		);
		/// Rule 12: the size written `4*N` must have that value
		v.derive(rt::rule(12), Known::exact(Mul, &[Known::int(4), v.size(sizes::N)]));
		/// Rule 13: Out of output must follow from axis, input, inverse and onesided
		v.derive_run(rt::rule(13));
	}
	const KERNELS_: &[rt::Microkernel] = &[
		rt::Microkernel {
			name: "product",
			root: 71,
			args: &[67, 68],
			generics: &[Exact],
			instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_<i32>, 0>(&[I32])]),
		},
		rt::Microkernel {
			name: "product_2",
			root: 73,
			args: &[29, 60, 70],
			generics: &[Exact],
			instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<Product2Kernel_<i32>, 3>(&[I32])]),
		},
		rt::Microkernel {
			name: "rem_floor",
			root: 75,
			args: &[35, 71, 73],
			generics: &[Exact],
			instances: &rt::Instances(&[rt::Instance::of::<RemFloorKernel_<i32>, 1>(&[I32]), rt::Instance::for_rows::<RemFloorKernel_<i32>, 3>(&[I32])]),
		},
	];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.DFT@17",
		since: 17,
		summary: "Takes the discrete Fourier transform along an axis, or its inverse.",
		attributes: &[
			Attribute {
				default: Some(&[Int(0)]),
				..Attribute::new("inverse", AttributeType::Number(Bool), 0)
			},
			Attribute {
				default: Some(&[Int(0)]),
				..Attribute::new("onesided", AttributeType::Number(Bool), 1)
			},
			Attribute {
				default: Some(&[Int(1)]),
				..Attribute::new("axis", AttributeType::Number(I64), 2)
			},
		],
		tensors: &[
			Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
			Tensor {
				is_constant: true,
				may_be_scalar: true,
				members: Members::Optional(Int(0)),
				..Tensor::new("dft_length", Input, Exact, Shape::List(Some(8)))
			},
			Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1)])),
			Tensor::new("cosines", Local, Fixed(F32), Shape::Dims(&[Dim::Size(3)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
		sizes: &["Parts", "OutParts", "N", "4*N"],
		runs: &["In", "Out"],
		rules: &[
			Rule(FixedType(1), "dft_length must hold integers"),
			Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
			Rule(SameType(0), "input and output must have the same element type"),
			Rule(Shapes, "input, dft_length and output must be [..In,Parts], [1], [..Out,OutParts]"),
			Rule(Where(97), "the length of dft_length must be 1"),
			Rule(Where(100), "the last axis of input must have one part or two"),
			Rule(Where(103), "axis must be an axis of input other than the last"),
			Rule(Derive(2, 24), "N must follow from axis, dft_length, input, inverse and onesided"),
			Rule(Where(104), "the length of the transform must be positive"),
			Rule(Where(107), "only a real signal has a one-sided spectrum"),
			Rule(Derive(1, 25), "OutParts of output must follow from inverse and onesided"),
			Rule(Derive(3, 35), "the size written `4*N` must have that value"),
			Rule(DeriveRun(1, 33), "Out of output must follow from axis, input, inverse and onesided"),
		],
		indices: &[
			Index("j", Range::Below(37)),
			Index("n", Range::Below(59)),
			Index("p", Range::Below(63)),
			Index("o", Range::Run(1)),
			Index("q", Range::Below(88)),
		],
		nodes: &[
			Node(Expr::Attribute(2), Exact),
			Node(Literal(Int(2)), Exact),
			Neg.of(&[1], Exact),
			Join.of(&[0, 2], Exact),
			Node(Literal(Int(0)), Exact),
			Pick.of(&[3, 4], Exact),
			Node(Expr::Run(0), Exact),
			Length.of(&[6], Exact),
			Node(Literal(Int(1)), Exact),
			Add.of(&[7, 8], Exact),
			Lt.of(&[5, 4], Fixed(Bool)),
			Add.of(&[5, 9], Exact),
			Select.of(&[10, 11, 5], Exact),
			Axes.of(&[7], Exact),
			Eq.of(&[13, 12], Fixed(Bool)),
			Node(Expr::Attribute(0), Fixed(Bool)),
			Node(Expr::Attribute(1), Fixed(Bool)),
			And.of(&[15, 16], Fixed(Bool)),
			Node(Expr::Contents(1), Exact),
			Pick.of(&[6, 12], Exact),
			Sub.of(&[19, 8], Exact),
			Mul.of(&[1, 20], Exact),
			Select.of(&[17, 21, 19], Exact),
			Join.of(&[18, 22], Exact),
			Pick.of(&[23, 4], Exact),
			Select.of(&[17, 8, 1], Exact),
			Not.of(&[14], Fixed(Bool)),
			Not.of(&[15], Fixed(Bool)),
			And.of(&[16, 27], Fixed(Bool)),
			Node(Size(2), Exact),
			DivFloor.of(&[29, 1], Exact),
			Add.of(&[30, 8], Exact),
			Select.of(&[28, 31, 29], Exact),
			Select.of(&[26, 6, 32], Exact),
			Node(Literal(Int(4)), Exact),
			Mul.of(&[34, 29], Exact),
			Node(Expr::Index(0), Exact),
			Node(Size(3), Exact),
			Mul.of(&[34, 36], Exact),
			Add.of(&[38, 35], Exact),
			Mul.of(&[34, 35], Exact),
			Mul.of(&[34, 39], Exact),
			Add.of(&[41, 40], Exact),
			Mul.of(&[34, 40], Exact),
			RemFloor.of(&[42, 43], Exact),
			Mul.of(&[1, 40], Exact),
			Sub.of(&[44, 45], Exact),
			Abs.of(&[46], Exact),
			Sub.of(&[40, 47], Exact),
			Cast.of(&[48], Fixed(F32)),
			Cast.of(&[40], Fixed(F32)),
			Div.of(&[49, 50], Fixed(F32)),
			Node(Literal(Float(3.141592653589793)), Fixed(F32)),
			Node(Literal(Int(2)), Fixed(F32)),
			Div.of(&[52, 53], Fixed(F32)),
			Mul.of(&[51, 54], Fixed(F32)),
			Sin.of(&[55], Fixed(F32)),
			Node(Expr::Index(1), Exact),
			Select.of(&[17, 31, 29], Exact),
			Min.of(&[19, 58], Exact),
			Node(Expr::Index(2), Exact),
			Node(Expr::Index(3), Exact),
			Select.of(&[14, 57, 61], Exact),
			Node(Size(0), Exact),
			Node(Load(Access::new(0, &[62, 60], 2), None), Var(0)),
			Cast.of(&[64], Fixed(F32)),
			Neg.of(&[57], Exact),
			Select.of(&[15, 57, 66], Exact),
			Pick.of(&[61, 12], Exact),
			Mul.of(&[67, 68], Exact),
			Node(Expr::Index(4), Exact),
			Mul.of(&[34, 69], Exact),
			Sub.of(&[60, 70], Exact),
			Mul.of(&[72, 29], Exact),
			Add.of(&[71, 73], Exact),
			RemFloor.of(&[74, 35], Exact),
			Node(Load(Access::new(3, &[75], 1), None), Fixed(F32)),
			Lt.of(&[4, 57], Fixed(Bool)),
			And.of(&[17, 77], Fixed(Bool)),
			Mul.of(&[1, 57], Exact),
			Ne.of(&[79, 29], Fixed(Bool)),
			And.of(&[78, 80], Fixed(Bool)),
			Node(Literal(Float(2.0)), Fixed(F32)),
			Node(Literal(Float(1.0)), Fixed(F32)),
			Select.of(&[81, 82, 83], Fixed(F32)),
			Mul.of(&[76, 84], Fixed(F32)),
			Mul.of(&[65, 85], Fixed(F32)),
			Node(Reduce(Reduction::Sum, &[1, 2], 86), Fixed(F32)),
			Node(Size(1), Exact),
			Cast.of(&[29], Fixed(F32)),
			Div.of(&[87, 89], Fixed(F32)),
			Select.of(&[15, 90, 87], Fixed(F32)),
			Cast.of(&[91], Var(0)),
			Length.of(&[18], Exact),
			Eq.of(&[93, 8], Fixed(Bool)),
			Node(Expr::Has(1), Fixed(Bool)),
			Not.of(&[95], Fixed(Bool)),
			Or.of(&[96, 94], Fixed(Bool)),
			Eq.of(&[63, 8], Fixed(Bool)),
			Eq.of(&[63, 1], Fixed(Bool)),
			Or.of(&[98, 99], Fixed(Bool)),
			Le.of(&[4, 12], Fixed(Bool)),
			Lt.of(&[12, 7], Fixed(Bool)),
			And.of(&[101, 102], Fixed(Bool)),
			Le.of(&[8, 29], Fixed(Bool)),
			Not.of(&[16], Fixed(Bool)),
			Or.of(&[105, 15], Fixed(Bool)),
			Or.of(&[106, 98], Fixed(Bool)),
		],
		statements: &[
			Statement::new(&[0], Action::Store(Access::new(3, &[36], 1), 56, None)),
			Statement::new(&[3, 4], Action::Store(Access::new(2, &[61, 70], 2), 92, None)),
		],
		lines: &[(64, "dft.yaml:32"), (76, "_shared.yaml:582"), (87, "dft.yaml:33")],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, DFT as OP_};
		const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
		case!(cpu_random_f16 = random(Cpu, &[F16]));
		case!(cpu_random_f32 = random(Cpu, &[F32]));
		case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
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
		case!(refuses_rule_9 = broken_rule(8));
		case!(refuses_rule_10 = broken_rule(9));
		case!(refuses_rule_11 = broken_rule(10));
		case!(refuses_rule_13 = broken_rule(12));
	}
}
