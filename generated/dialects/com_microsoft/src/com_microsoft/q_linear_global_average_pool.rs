// Generated from spec/com_microsoft/q_linear_global_average_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Averages each channel of quantised images, and quantises the mean.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, ..X]` |  |
/// | `x_scale` | input | f32 | `[..XScale]` |  |
/// | `x_zero_point` | optional input | T | `[..XZero]` |  |
/// | `y_scale` | input | f32 | `[..YScale]` |  |
/// | `y_zero_point` | optional input | T | `[..YZero]` |  |
/// | `output` | output | T | `[N, ..Y]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `channels_last` | bool | false |  |
///
/// | T |
/// | --- |
/// | i8 or u8 |
pub fn q_linear_global_average_pool<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	options: QLinearGlobalAveragePoolOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_GLOBAL_AVERAGE_POOL,
			&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
			&[],
			&[Some(options.channels_last.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`q_linear_global_average_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_global_average_pool_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	options: QLinearGlobalAveragePoolOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_GLOBAL_AVERAGE_POOL,
		&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
		&[],
		&[Some(options.channels_last.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Averages each channel of quantised images, and quantises the mean. See [`q_linear_global_average_pool()`].
	pub fn q_linear_global_average_pool(
		&mut self,
		input: rt::Value,
		x_scale: rt::Value,
		y_scale: rt::Value,
		options: QLinearGlobalAveragePoolOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_GLOBAL_AVERAGE_POOL,
				&[Some(input), Some(x_scale), options.x_zero_point, Some(y_scale), options.y_zero_point],
				&[],
				&[Some(options.channels_last.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QLinearGlobalAveragePool` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QLinearGlobalAveragePoolOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub x_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub y_zero_point: Option<T>,
	/// The attribute `channels_last`.
	pub channels_last: bool,
}
impl<T> Default for QLinearGlobalAveragePoolOptions<T> {
	fn default() -> Self {
		Self { x_zero_point: None, y_zero_point: None, channels_last: false }
	}
}
/// The definition of `com_microsoft.QLinearGlobalAveragePool`, for graphs and registries.
pub static Q_LINEAR_GLOBAL_AVERAGE_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, ..X]\ninput x_scale: f32 [..XScale]\noptional input x_zero_point: T [..XZero]\ninput y_scale: f32 [..YScale]\noptional input y_zero_point: T [..YZero]\noutput output: T [N, ..Y]\nattribute channels_last: bool (false)\ntype T: u8 or i8",
		"let c = position(X[channel]);\noutput[n, image(c, 0 * In)] = averaged(sum(|k: In| centred(input[n, image(c, k)], flat(x_zero_point, 0))), product(In));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const x_scale: usize = 1;
		pub const x_zero_point: usize = 2;
		pub const y_scale: usize = 3;
		pub const y_zero_point: usize = 4;
		pub const output: usize = 5;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::x_scale);
	v.fixed_type(rt::rule(2), tensors::y_scale);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input, x_scale, x_zero_point, y_scale, y_zero_point and output must be \[N,..X\], \[..XScale\], \[..XZero\], \[..YScale\], \[..YZero\], \[N,..Y\]
	v.shapes(rt::rule(5));
	/// Rule 6: each scale and zero point must be one number
	v.check(rt::rule(6), v.of_lists(53));
	/// Rule 7: `rank(input) >= 3` must hold
	v.check(rt::rule(7), Known::typed(Le, &[Known::int(3), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 8: Y of output must follow from channels_last and input
	v.derive_run(rt::rule(8));
}
/// From _shared.yaml, line 22: `let centred = |x, zero| x as i32 - zero as i32;`
struct DifferenceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for DifferenceKernel_<T> {
	type Args = (T, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, operand): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(input), operand)
	}
}
/// From _shared.yaml, line 169: `let stored = |y| quantised(y, flat(y_scale, 0), flat(y_zero_point, 0)) as T;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (i32, f32, f32, f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, operand, max, operand_2, operand_3): Self::Args,) -> T {
		rt::Lane::cast::<
			T,
		>(
			rt::Number::add(
				rt::float::round_even(rt::Number::div(rt::Number::div(rt::Number::mul(rt::Lane::cast::<f32>(sum), operand), max), operand_2)),
				operand_3,
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "difference",
		root: 31,
		args: &[27, 30],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 2>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 2>(&[U8])]),
	},
	rt::Microkernel {
		name: "output",
		root: 46,
		args: &[32, 34, 38, 40, 44],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i8>, 30>(&[I8]), rt::Instance::of::<OutputKernel_<u8>, 30>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QLinearGlobalAveragePool",
	since: 1,
	summary: "Averages each channel of quantised images, and quantises the mean.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("channels_last", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None)])),
		Tensor::new("x_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("x_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor::new("y_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(3, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("y_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(4, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(5, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }],
	sizes: &["N"],
	runs: &["X", "XScale", "XZero", "YScale", "YZero", "Y"],
	rules: &[
		Rule(FixedType(1), "x_scale must be f32"),
		Rule(FixedType(3), "y_scale must be f32"),
		Rule(AllowedType(0), "input, x_zero_point, y_zero_point and output must be u8 or i8"),
		Rule(SameType(0), "input, x_zero_point, y_zero_point and output must have the same element type"),
		Rule(Shapes, "input, x_scale, x_zero_point, y_scale, y_zero_point and output must be [N,..X], [..XScale], [..XZero], [..YScale], [..YZero], [N,..Y]"),
		Rule(Where(53), "each scale and zero point must be one number"),
		Rule(Where(56), "`rank(input) >= 3` must hold"),
		Rule(DeriveRun(5, 16), "Y of output must follow from channels_last and input"),
	],
	indices: &[Index("position", Range::Below(11)), Index("n", Range::Below(19)), Index("k", Range::Each(10))],
	nodes: &[
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Length.of(&[1], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[2, 3], Exact),
		Node(Literal(Int(0)), Exact),
		Select.of(&[0, 4, 5], Exact),
		Axes.of(&[2], Exact),
		Ne.of(&[7, 6], Fixed(Bool)),
		Filter.of(&[7, 8], Exact),
		Pick.of(&[1, 9], Exact),
		Pick.of(&[1, 6], Exact),
		Mul.of(&[5, 10], Exact),
		Add.of(&[12, 3], Exact),
		Join.of(&[13, 11], Exact),
		Join.of(&[11, 13], Exact),
		Select.of(&[0, 14, 15], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Join.of(&[12, 17], Exact),
		Join.of(&[17, 12], Exact),
		Select.of(&[0, 20, 21], Exact),
		Node(Expr::Index(2), Exact),
		Join.of(&[23, 17], Exact),
		Join.of(&[17, 23], Exact),
		Select.of(&[0, 24, 25], Exact),
		Node(Load(Access::new(0, &[18, 26], 1), None), Var(0)),
		Node(Expr::Flat(2, 5), Var(0)),
		Cast.of(&[27], Fixed(I32)),
		Cast.of(&[28], Fixed(I32)),
		Sub.of(&[29, 30], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[2], 31), Fixed(I32)),
		Fold(Reduction::Product).of(&[10], Exact),
		Node(Expr::Flat(1, 5), Fixed(F32)),
		Cast.of(&[32], Fixed(F32)),
		Mul.of(&[35, 34], Fixed(F32)),
		Max.of(&[33, 3], Exact),
		Cast.of(&[37], Fixed(F32)),
		Div.of(&[36, 38], Fixed(F32)),
		Node(Expr::Flat(3, 5), Fixed(F32)),
		Node(Expr::Flat(4, 5), Var(0)),
		Div.of(&[39, 40], Fixed(F32)),
		RoundEven.of(&[42], Fixed(F32)),
		Cast.of(&[41], Fixed(F32)),
		Add.of(&[43, 44], Fixed(F32)),
		Cast.of(&[45], Var(0)),
		Node(Expr::Run(1), Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(3), Exact),
		Node(Expr::Run(4), Exact),
		Join.of(&[47, 48, 49, 50], Exact),
		Eq.of(&[51, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[52], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(3)), Exact),
		Le.of(&[55, 54], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 0], Action::Store(Access::new(5, &[18, 22], 1), 46, None))],
	lines: &[
		(22, "_shared.yaml:179"),
		(27, "q_linear_global_average_pool.yaml:11"),
		(28, "q_linear_global_average_pool.yaml:11"),
		(32, "q_linear_global_average_pool.yaml:11"),
		(34, "_shared.yaml:183"),
		(40, "_shared.yaml:169"),
		(41, "_shared.yaml:169"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_GLOBAL_AVERAGE_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[U8], &[I8]],
			tensors: &[
				(0, (&[1, 1, 2, 2], &[Int(1), Int(10), Int(5), Int(32)])),
				(1, (&[], &[Int(2)])),
				(2, (&[], &[Int(1)])),
				(3, (&[], &[Int(1)])),
				(4, (&[], &[Int(3)])),
				(5, (&[1, 1, 1, 2], &[Int(7), Int(43)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
