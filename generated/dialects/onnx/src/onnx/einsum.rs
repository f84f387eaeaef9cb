// Generated from spec/onnx/einsum.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Sums products of up to four tensors, over the axes that an equation's letters pair up.
///
/// Without `->`, the output has the axes of `...` and then the letters that appear once, in the order of ASCII. An axis of size 1 is broadcast.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A]` |  |
/// | `b` | optional input | T | `[..B]` |  |
/// | `c` | optional input | T | `[..C]` |  |
/// | `d` | optional input | T | `[..D]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `equation` | text | required |  |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn einsum<'a>(a: impl Into<rt::TensorView<'a>>, equation: &str, options: EinsumOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&EINSUM,
			&[Some(a.into()), options.b, options.c, options.d],
			&[],
			&[Some(equation.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`einsum()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn einsum_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	equation: &str,
	options: EinsumOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&EINSUM, &[Some(a.into()), options.b, options.c, options.d], &[], &[Some(equation.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Sums products of up to four tensors, over the axes that an equation's letters pair up. See [`einsum()`].
	pub fn einsum(&mut self, a: rt::Value, equation: &str, options: EinsumOptions) -> rt::Result<rt::Value> {
		rt::add(
				&EINSUM,
				&[Some(a), options.b, options.c, options.d],
				&[],
				&[Some(equation.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Einsum` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct EinsumOptions<T = rt::Value> {
	/// Without it, every element is 1.
	pub b: Option<T>,
	/// Without it, every element is 1.
	pub c: Option<T>,
	/// Without it, every element is 1.
	pub d: Option<T>,
}
impl<T> Default for EinsumOptions<T> {
	fn default() -> Self {
		Self { b: None, c: None, d: None }
	}
}
/// The definition of `onnx.Einsum`, for graphs and registries.
pub static EINSUM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A]\noptional input b: T [..B]\noptional input c: T [..C]\noptional input d: T [..D]\noutput output: T [..Out]\nattribute equation: text (required)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"let total = |widen| sum(|k: size(summed)| {\n    let at = |names, Sizes| [o, k][find([kept, summed], names)] % Sizes;\n    widen(a[at(of_a, A)]) * widen(b[at(of_b, B)]) * widen(c[at(of_c, C)]) * widen(d[at(of_d, D)])\n});\nif is_float(T) { output[o] = total(|x| x as f32) as T; } else { output[o] = total(|x| x); }",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const c: usize = 2;
		pub const d: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: a, b, c, d and output must be \[..A\], \[..B\], \[..C\], \[..D\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the equation must be terms of letters, each with at most one ellipsis, and may end with -\> and one more
	v.check(
		rt::rule(4),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(
							And,
							&[
								Known::typed(
									And,
									&[
										Known::typed(
											And,
											&[
												Known::typed(
													And,
													&[
														v.of_lists(272),
														Known::typed(
															Or,
															&[
																Known::typed(Eq, &[v.of_lists(273), Known::int(0)], Bool),
																Known::typed(
																	And,
																	&[Known::typed(Eq, &[v.of_lists(273), Known::int(3)], Bool), v.of_lists(278)],
																	Bool,
																),
															],
															Bool,
														),
													],
													Bool,
												),
												Known::typed(
													And,
													&[
														v.of_lists(288),
														Known::typed(
															Or,
															&[
																Known::typed(Eq, &[v.of_lists(289), Known::int(0)], Bool),
																Known::typed(
																	And,
																	&[Known::typed(Eq, &[v.of_lists(289), Known::int(3)], Bool), v.of_lists(294)],
																	Bool,
																),
															],
															Bool,
														),
													],
													Bool,
												),
											],
											Bool,
										),
										Known::typed(
											And,
											&[
												v.of_lists(305),
												Known::typed(
													Or,
													&[
														Known::typed(Eq, &[v.of_lists(306), Known::int(0)], Bool),
														Known::typed(And, &[Known::typed(Eq, &[v.of_lists(306), Known::int(3)], Bool), v.of_lists(311)], Bool),
													],
													Bool,
												),
											],
											Bool,
										),
									],
									Bool,
								),
								Known::typed(
									And,
									&[
										v.of_lists(322),
										Known::typed(
											Or,
											&[
												Known::typed(Eq, &[v.of_lists(323), Known::int(0)], Bool),
												Known::typed(And, &[Known::typed(Eq, &[v.of_lists(323), Known::int(3)], Bool), v.of_lists(328)], Bool),
											],
											Bool,
										),
									],
									Bool,
								),
							],
							Bool,
						),
						Known::typed(
							And,
							&[
								v.of_lists(340),
								Known::typed(
									Or,
									&[
										Known::typed(Eq, &[v.of_lists(341), Known::int(0)], Bool),
										Known::typed(And, &[Known::typed(Eq, &[v.of_lists(341), Known::int(3)], Bool), v.of_lists(346)], Bool),
									],
									Bool,
								),
							],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(Eq, &[v.of_lists(353), Known::int(62)], Bool),
			],
			Bool,
		),
	);
	/// Rule 5: the equation must have one term for each input
	v.check(
		rt::rule(5),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(
							And,
							&[
								Known::typed(Le, &[v.of_lists(356), Known::int(3)], Bool),
								Known::typed(Eq, &[v.has(tensors::b), Known::typed(Le, &[Known::int(1), v.of_lists(356)], Bool)], Bool),
							],
							Bool,
						),
						Known::typed(Eq, &[v.has(tensors::c), Known::typed(Le, &[Known::int(2), v.of_lists(356)], Bool)], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[v.has(tensors::d), Known::typed(Le, &[Known::int(3), v.of_lists(356)], Bool)], Bool),
			],
			Bool,
		),
	);
	/// Rule 6: each term must have a letter for each axis of its input
	v.check(
		rt::rule(6),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(
							And,
							&[
								Known::typed(
									Select,
									&[
										v.of_lists(370),
										Known::typed(Le, &[v.of_lists(38), v.of_lists(34)], Bool),
										Known::typed(Eq, &[v.of_lists(41), v.of_lists(34)], Bool),
									],
									Bool,
								),
								Known::typed(
									Select,
									&[
										v.of_lists(374),
										Known::typed(Le, &[v.of_lists(68), v.of_lists(65)], Bool),
										Known::typed(Eq, &[v.of_lists(71), v.of_lists(65)], Bool),
									],
									Bool,
								),
							],
							Bool,
						),
						Known::typed(
							Select,
							&[
								v.of_lists(379),
								Known::typed(Le, &[v.of_lists(96), v.of_lists(93)], Bool),
								Known::typed(Eq, &[v.of_lists(99), v.of_lists(93)], Bool),
							],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(
					Select,
					&[
						v.of_lists(384),
						Known::typed(Le, &[v.of_lists(125), v.of_lists(122)], Bool),
						Known::typed(Eq, &[v.of_lists(128), v.of_lists(122)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 7: the output's letters must be distinct letters of the inputs
	v.check(rt::rule(7), Known::typed(And, &[v.of_lists(391), v.of_lists(394)], Bool));
	/// Rule 8: axes with one letter must have one size
	v.check(rt::rule(8), v.of_lists(413));
	/// Rule 9: the shape of output must follow from a, b, c, d and equation
	v.derive_run(rt::rule(9));
}
/// From einsum.yaml, line 64: `widen(a[at(of_a, A)]) * widen(b[at(of_b, B)]) * widen(c[at(of_c, C)]) * widen(d[at(of_d, D)])`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b, c): Self::Args) -> f32 {
		rt::Number::mul(rt::Number::mul(rt::Lane::cast::<f32>(a), rt::Lane::cast::<f32>(b)), rt::Lane::cast::<f32>(c))
	}
}
/// From einsum.yaml, line 64: `widen(a[at(of_a, A)]) * widen(b[at(of_b, B)]) * widen(c[at(of_c, C)]) * widen(d[at(of_d, D)])`
struct Product2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Product2Kernel_<T> {
	type Args = (T, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b, c): Self::Args) -> T {
		rt::Number::mul(rt::Number::mul(a, b), c)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 235,
		args: &[222, 227, 233],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 257,
		args: &[249, 252, 256],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Product2Kernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<Product2Kernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<Product2Kernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<Product2Kernel_<i64>, 0>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Einsum",
	since: 12,
	summary: "Sums products of up to four tensors, over the axes that an equation's letters pair up.",
	attributes: &[
		Attribute {
			tested_with: &[
				&[Int(105), Int(106), Int(44), Int(106), Int(107), Int(45), Int(62), Int(105), Int(107)],
				&[Int(46), Int(46), Int(46), Int(105), Int(106), Int(44), Int(32), Int(46), Int(46), Int(46), Int(107), Int(106)],
				&[Int(105), Int(105), Int(45), Int(62), Int(105)],
				&[Int(105), Int(106), Int(45), Int(62)],
				&[Int(105), Int(44), Int(105), Int(44), Int(105)],
				&[Int(46), Int(46), Int(46), Int(97), Int(44), Int(46), Int(46), Int(46), Int(45), Int(62), Int(97), Int(46), Int(46), Int(46)],
				&[Int(105), Int(45), Int(62), Int(106)],
				&[Int(105), Int(46), Int(46), Int(106)],
			],
			..Attribute::new("equation", AttributeType::Text, 0)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("c", Input, Var(0), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("d", Input, Var(0), Shape::Dims(&[Dim::Run(3, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(4, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	runs: &["A", "B", "C", "D", "Out"],
	rules: &[
		Rule(AllowedType(0), "a, b, c, d and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(SameType(0), "a, b, c, d and output must have the same element type"),
		Rule(Shapes, "a, b, c, d and output must be [..A], [..B], [..C], [..D], [..Out]"),
		Rule(Where(355), "the equation must be terms of letters, each with at most one ellipsis, and may end with -> and one more"),
		Rule(Where(369), "the equation must have one term for each input"),
		Rule(Where(388), "each term must have a letter for each axis of its input"),
		Rule(Where(395), "the output's letters must be distinct letters of the inputs"),
		Rule(Where(413), "axes with one letter must have one size"),
		Rule(DeriveRun(4, 199), "the shape of output must follow from a, b, c, d and equation"),
	],
	indices: &[Index("o", Range::Run(4)), Index("k", Range::Each(216)), Index("k", Range::Each(216))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(32)), Exact),
		Ne.of(&[0, 1], Fixed(Bool)),
		Filter.of(&[0, 2], Exact),
		Cast.of(&[3], Fixed(I64)),
		Length.of(&[4], Exact),
		Axes.of(&[5], Exact),
		Cast.of(&[4], Exact),
		Node(Literal(Int(45)), Exact),
		Find.of(&[7, 8], Exact),
		Node(Literal(Int(44)), Fixed(I64)),
		Eq.of(&[4, 10], Fixed(Bool)),
		Lt.of(&[6, 9], Fixed(Bool)),
		And.of(&[11, 12], Fixed(Bool)),
		Filter.of(&[6, 13], Exact),
		Node(Literal(Int(4)), Exact),
		Axes.of(&[15], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[17, 16], Exact),
		Add.of(&[18, 9], Exact),
		Node(Literal(Int(1)), Exact),
		Neg.of(&[20], Exact),
		Join.of(&[21, 14, 19], Exact),
		Add.of(&[9, 20], Exact),
		Lt.of(&[23, 6], Fixed(Bool)),
		Filter.of(&[4, 24], Fixed(I64)),
		Node(Expr::Run(0), Exact),
		Pick.of(&[22, 17], Exact),
		Lt.of(&[27, 6], Fixed(Bool)),
		Add.of(&[17, 20], Exact),
		Pick.of(&[22, 29], Exact),
		Lt.of(&[6, 30], Fixed(Bool)),
		And.of(&[28, 31], Fixed(Bool)),
		Filter.of(&[4, 32], Fixed(I64)),
		Length.of(&[26], Exact),
		Node(Literal(Int(46)), Fixed(I64)),
		Ne.of(&[33, 35], Fixed(Bool)),
		Filter.of(&[33, 36], Fixed(I64)),
		Length.of(&[37], Exact),
		Sub.of(&[34, 38], Exact),
		Max.of(&[39, 17], Exact),
		Length.of(&[33], Exact),
		Axes.of(&[41], Exact),
		Cast.of(&[33], Exact),
		Node(Literal(Int(46)), Exact),
		Find.of(&[43, 44], Exact),
		Lt.of(&[42, 45], Fixed(Bool)),
		Filter.of(&[33, 46], Fixed(I64)),
		Axes.of(&[40], Exact),
		Sub.of(&[48, 40], Exact),
		Node(Literal(Int(2)), Exact),
		Add.of(&[45, 50], Exact),
		Lt.of(&[51, 42], Fixed(Bool)),
		Filter.of(&[33, 52], Fixed(I64)),
		Cast.of(&[47], Exact),
		Cast.of(&[53], Exact),
		Join.of(&[54, 49, 55], Exact),
		Node(Expr::Run(1), Exact),
		Pick.of(&[22, 20], Exact),
		Lt.of(&[58, 6], Fixed(Bool)),
		Add.of(&[20, 20], Exact),
		Pick.of(&[22, 60], Exact),
		Lt.of(&[6, 61], Fixed(Bool)),
		And.of(&[59, 62], Fixed(Bool)),
		Filter.of(&[4, 63], Fixed(I64)),
		Length.of(&[57], Exact),
		Ne.of(&[64, 35], Fixed(Bool)),
		Filter.of(&[64, 66], Fixed(I64)),
		Length.of(&[67], Exact),
		Sub.of(&[65, 68], Exact),
		Max.of(&[69, 17], Exact),
		Length.of(&[64], Exact),
		Axes.of(&[71], Exact),
		Cast.of(&[64], Exact),
		Find.of(&[73, 44], Exact),
		Lt.of(&[72, 74], Fixed(Bool)),
		Filter.of(&[64, 75], Fixed(I64)),
		Axes.of(&[70], Exact),
		Sub.of(&[77, 70], Exact),
		Add.of(&[74, 50], Exact),
		Lt.of(&[79, 72], Fixed(Bool)),
		Filter.of(&[64, 80], Fixed(I64)),
		Cast.of(&[76], Exact),
		Cast.of(&[81], Exact),
		Join.of(&[82, 78, 83], Exact),
		Node(Expr::Run(2), Exact),
		Pick.of(&[22, 50], Exact),
		Lt.of(&[86, 6], Fixed(Bool)),
		Add.of(&[50, 20], Exact),
		Pick.of(&[22, 88], Exact),
		Lt.of(&[6, 89], Fixed(Bool)),
		And.of(&[87, 90], Fixed(Bool)),
		Filter.of(&[4, 91], Fixed(I64)),
		Length.of(&[85], Exact),
		Ne.of(&[92, 35], Fixed(Bool)),
		Filter.of(&[92, 94], Fixed(I64)),
		Length.of(&[95], Exact),
		Sub.of(&[93, 96], Exact),
		Max.of(&[97, 17], Exact),
		Length.of(&[92], Exact),
		Axes.of(&[99], Exact),
		Cast.of(&[92], Exact),
		Find.of(&[101, 44], Exact),
		Lt.of(&[100, 102], Fixed(Bool)),
		Filter.of(&[92, 103], Fixed(I64)),
		Axes.of(&[98], Exact),
		Sub.of(&[105, 98], Exact),
		Add.of(&[102, 50], Exact),
		Lt.of(&[107, 100], Fixed(Bool)),
		Filter.of(&[92, 108], Fixed(I64)),
		Cast.of(&[104], Exact),
		Cast.of(&[109], Exact),
		Join.of(&[110, 106, 111], Exact),
		Node(Expr::Run(3), Exact),
		Node(Literal(Int(3)), Exact),
		Pick.of(&[22, 114], Exact),
		Lt.of(&[115, 6], Fixed(Bool)),
		Add.of(&[114, 20], Exact),
		Pick.of(&[22, 117], Exact),
		Lt.of(&[6, 118], Fixed(Bool)),
		And.of(&[116, 119], Fixed(Bool)),
		Filter.of(&[4, 120], Fixed(I64)),
		Length.of(&[113], Exact),
		Ne.of(&[121, 35], Fixed(Bool)),
		Filter.of(&[121, 123], Fixed(I64)),
		Length.of(&[124], Exact),
		Sub.of(&[122, 125], Exact),
		Max.of(&[126, 17], Exact),
		Length.of(&[121], Exact),
		Axes.of(&[128], Exact),
		Cast.of(&[121], Exact),
		Find.of(&[130, 44], Exact),
		Lt.of(&[129, 131], Fixed(Bool)),
		Filter.of(&[121, 132], Fixed(I64)),
		Axes.of(&[127], Exact),
		Sub.of(&[134, 127], Exact),
		Add.of(&[131, 50], Exact),
		Lt.of(&[136, 129], Fixed(Bool)),
		Filter.of(&[121, 137], Fixed(I64)),
		Cast.of(&[133], Exact),
		Cast.of(&[138], Exact),
		Join.of(&[139, 135, 140], Exact),
		Join.of(&[56, 84, 112, 141], Exact),
		Join.of(&[26, 57, 85, 113], Exact),
		Join.of(&[142, 17], Exact),
		Fold(Reduction::Min).of(&[144], Exact),
		Neg.of(&[145], Exact),
		Lt.of(&[9, 5], Fixed(Bool)),
		Eq.of(&[25, 35], Fixed(Bool)),
		Fold(Reduction::Max).of(&[148], Fixed(Bool)),
		Select.of(&[149, 146, 17], Exact),
		Length.of(&[25], Exact),
		Axes.of(&[151], Exact),
		Cast.of(&[25], Exact),
		Find.of(&[153, 44], Exact),
		Lt.of(&[152, 154], Fixed(Bool)),
		Filter.of(&[25, 155], Fixed(I64)),
		Axes.of(&[150], Exact),
		Sub.of(&[157, 150], Exact),
		Add.of(&[154, 50], Exact),
		Lt.of(&[159, 152], Fixed(Bool)),
		Filter.of(&[25, 160], Fixed(I64)),
		Cast.of(&[156], Exact),
		Cast.of(&[161], Exact),
		Join.of(&[162, 158, 163], Exact),
		Axes.of(&[146], Exact),
		Sub.of(&[165, 146], Exact),
		Node(Literal(Int(128)), Exact),
		Axes.of(&[167], Exact),
		Count.of(&[142, 168], Exact),
		Eq.of(&[169, 20], Fixed(Bool)),
		Filter.of(&[168, 170], Exact),
		Join.of(&[166, 171], Exact),
		Select.of(&[147, 164, 172], Exact),
		Find.of(&[142, 142], Exact),
		Length.of(&[142], Exact),
		Axes.of(&[175], Exact),
		Eq.of(&[174, 176], Fixed(Bool)),
		Count.of(&[173, 142], Exact),
		Eq.of(&[178, 17], Fixed(Bool)),
		And.of(&[177, 179], Fixed(Bool)),
		Filter.of(&[142, 180], Exact),
		Join.of(&[26, 20], Exact),
		Find.of(&[56, 173], Exact),
		Pick.of(&[182, 183], Exact),
		Eq.of(&[184, 20], Fixed(Bool)),
		Join.of(&[57, 20], Exact),
		Find.of(&[84, 173], Exact),
		Pick.of(&[186, 187], Exact),
		Select.of(&[185, 188, 184], Exact),
		Eq.of(&[189, 20], Fixed(Bool)),
		Join.of(&[85, 20], Exact),
		Find.of(&[112, 173], Exact),
		Pick.of(&[191, 192], Exact),
		Select.of(&[190, 193, 189], Exact),
		Eq.of(&[194, 20], Fixed(Bool)),
		Join.of(&[113, 20], Exact),
		Find.of(&[141, 173], Exact),
		Pick.of(&[196, 197], Exact),
		Select.of(&[195, 198, 194], Exact),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Find.of(&[56, 181], Exact),
		Pick.of(&[182, 203], Exact),
		Eq.of(&[204, 20], Fixed(Bool)),
		Find.of(&[84, 181], Exact),
		Pick.of(&[186, 206], Exact),
		Select.of(&[205, 207, 204], Exact),
		Eq.of(&[208, 20], Fixed(Bool)),
		Find.of(&[112, 181], Exact),
		Pick.of(&[191, 210], Exact),
		Select.of(&[209, 211, 208], Exact),
		Eq.of(&[212, 20], Fixed(Bool)),
		Find.of(&[141, 181], Exact),
		Pick.of(&[196, 214], Exact),
		Select.of(&[213, 215, 212], Exact),
		Join.of(&[201, 202], Exact),
		Join.of(&[173, 181], Exact),
		Find.of(&[218, 56], Exact),
		Pick.of(&[217, 219], Exact),
		RemFloor.of(&[220, 26], Exact),
		Node(Load(Access::new(0, &[221], 0), None), Var(0)),
		Cast.of(&[222], Fixed(F32)),
		Find.of(&[218, 84], Exact),
		Pick.of(&[217, 224], Exact),
		RemFloor.of(&[225, 57], Exact),
		Node(Load(Access::new(1, &[226], 0), None), Var(0)),
		Cast.of(&[227], Fixed(F32)),
		Mul.of(&[223, 228], Fixed(F32)),
		Find.of(&[218, 112], Exact),
		Pick.of(&[217, 230], Exact),
		RemFloor.of(&[231, 85], Exact),
		Node(Load(Access::new(2, &[232], 0), None), Var(0)),
		Cast.of(&[233], Fixed(F32)),
		Mul.of(&[229, 234], Fixed(F32)),
		Find.of(&[218, 141], Exact),
		Pick.of(&[217, 236], Exact),
		RemFloor.of(&[237, 113], Exact),
		Node(Load(Access::new(3, &[238], 0), None), Var(0)),
		Cast.of(&[239], Fixed(F32)),
		Mul.of(&[235, 240], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1], 241), Fixed(F32)),
		Cast.of(&[242], Var(0)),
		Not.of(&[200], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Join.of(&[201, 245], Exact),
		Pick.of(&[246, 219], Exact),
		RemFloor.of(&[247, 26], Exact),
		Node(Load(Access::new(0, &[248], 0), None), Var(0)),
		Pick.of(&[246, 224], Exact),
		RemFloor.of(&[250, 57], Exact),
		Node(Load(Access::new(1, &[251], 0), None), Var(0)),
		Mul.of(&[249, 252], Var(0)),
		Pick.of(&[246, 230], Exact),
		RemFloor.of(&[254, 85], Exact),
		Node(Load(Access::new(2, &[255], 0), None), Var(0)),
		Mul.of(&[253, 256], Var(0)),
		Pick.of(&[246, 236], Exact),
		RemFloor.of(&[258, 113], Exact),
		Node(Load(Access::new(3, &[259], 0), None), Var(0)),
		Mul.of(&[257, 260], Var(0)),
		Node(Reduce(Reduction::Sum, &[2], 261), Var(0)),
		Node(Literal(Int(32)), Fixed(I64)),
		Or.of(&[37, 263], Fixed(I64)),
		Eq.of(&[33, 35], Fixed(Bool)),
		Filter.of(&[42, 265], Exact),
		Node(Literal(Int(97)), Fixed(I64)),
		Le.of(&[267, 264], Fixed(Bool)),
		Node(Literal(Int(122)), Fixed(I64)),
		Le.of(&[264, 269], Fixed(Bool)),
		And.of(&[268, 270], Fixed(Bool)),
		Fold(Reduction::Min).of(&[271], Fixed(Bool)),
		Length.of(&[266], Exact),
		Eq.of(&[273, 17], Fixed(Bool)),
		Eq.of(&[273, 114], Fixed(Bool)),
		Add.of(&[45, 114], Exact),
		Lt.of(&[266, 276], Fixed(Bool)),
		Fold(Reduction::Min).of(&[277], Fixed(Bool)),
		And.of(&[275, 278], Fixed(Bool)),
		Or.of(&[274, 279], Fixed(Bool)),
		And.of(&[272, 280], Fixed(Bool)),
		Or.of(&[67, 263], Fixed(I64)),
		Eq.of(&[64, 35], Fixed(Bool)),
		Filter.of(&[72, 283], Exact),
		Le.of(&[267, 282], Fixed(Bool)),
		Le.of(&[282, 269], Fixed(Bool)),
		And.of(&[285, 286], Fixed(Bool)),
		Fold(Reduction::Min).of(&[287], Fixed(Bool)),
		Length.of(&[284], Exact),
		Eq.of(&[289, 17], Fixed(Bool)),
		Eq.of(&[289, 114], Fixed(Bool)),
		Add.of(&[74, 114], Exact),
		Lt.of(&[284, 292], Fixed(Bool)),
		Fold(Reduction::Min).of(&[293], Fixed(Bool)),
		And.of(&[291, 294], Fixed(Bool)),
		Or.of(&[290, 295], Fixed(Bool)),
		And.of(&[288, 296], Fixed(Bool)),
		And.of(&[281, 297], Fixed(Bool)),
		Or.of(&[95, 263], Fixed(I64)),
		Eq.of(&[92, 35], Fixed(Bool)),
		Filter.of(&[100, 300], Exact),
		Le.of(&[267, 299], Fixed(Bool)),
		Le.of(&[299, 269], Fixed(Bool)),
		And.of(&[302, 303], Fixed(Bool)),
		Fold(Reduction::Min).of(&[304], Fixed(Bool)),
		Length.of(&[301], Exact),
		Eq.of(&[306, 17], Fixed(Bool)),
		Eq.of(&[306, 114], Fixed(Bool)),
		Add.of(&[102, 114], Exact),
		Lt.of(&[301, 309], Fixed(Bool)),
		Fold(Reduction::Min).of(&[310], Fixed(Bool)),
		And.of(&[308, 311], Fixed(Bool)),
		Or.of(&[307, 312], Fixed(Bool)),
		And.of(&[305, 313], Fixed(Bool)),
		And.of(&[298, 314], Fixed(Bool)),
		Or.of(&[124, 263], Fixed(I64)),
		Eq.of(&[121, 35], Fixed(Bool)),
		Filter.of(&[129, 317], Exact),
		Le.of(&[267, 316], Fixed(Bool)),
		Le.of(&[316, 269], Fixed(Bool)),
		And.of(&[319, 320], Fixed(Bool)),
		Fold(Reduction::Min).of(&[321], Fixed(Bool)),
		Length.of(&[318], Exact),
		Eq.of(&[323, 17], Fixed(Bool)),
		Eq.of(&[323, 114], Fixed(Bool)),
		Add.of(&[131, 114], Exact),
		Lt.of(&[318, 326], Fixed(Bool)),
		Fold(Reduction::Min).of(&[327], Fixed(Bool)),
		And.of(&[325, 328], Fixed(Bool)),
		Or.of(&[324, 329], Fixed(Bool)),
		And.of(&[322, 330], Fixed(Bool)),
		And.of(&[315, 331], Fixed(Bool)),
		Ne.of(&[25, 35], Fixed(Bool)),
		Filter.of(&[25, 333], Fixed(I64)),
		Or.of(&[334, 263], Fixed(I64)),
		Filter.of(&[152, 148], Exact),
		Le.of(&[267, 335], Fixed(Bool)),
		Le.of(&[335, 269], Fixed(Bool)),
		And.of(&[337, 338], Fixed(Bool)),
		Fold(Reduction::Min).of(&[339], Fixed(Bool)),
		Length.of(&[336], Exact),
		Eq.of(&[341, 17], Fixed(Bool)),
		Eq.of(&[341, 114], Fixed(Bool)),
		Add.of(&[154, 114], Exact),
		Lt.of(&[336, 344], Fixed(Bool)),
		Fold(Reduction::Min).of(&[345], Fixed(Bool)),
		And.of(&[343, 346], Fixed(Bool)),
		Or.of(&[342, 347], Fixed(Bool)),
		And.of(&[340, 348], Fixed(Bool)),
		And.of(&[332, 349], Fixed(Bool)),
		Node(Literal(Int(62)), Exact),
		Join.of(&[7, 351, 351], Exact),
		Pick.of(&[352, 23], Exact),
		Eq.of(&[353, 351], Fixed(Bool)),
		And.of(&[350, 354], Fixed(Bool)),
		Length.of(&[14], Exact),
		Le.of(&[356, 114], Fixed(Bool)),
		Node(Expr::Has(1), Fixed(Bool)),
		Le.of(&[20, 356], Fixed(Bool)),
		Eq.of(&[358, 359], Fixed(Bool)),
		And.of(&[357, 360], Fixed(Bool)),
		Node(Expr::Has(2), Fixed(Bool)),
		Le.of(&[50, 356], Fixed(Bool)),
		Eq.of(&[362, 363], Fixed(Bool)),
		And.of(&[361, 364], Fixed(Bool)),
		Node(Expr::Has(3), Fixed(Bool)),
		Le.of(&[114, 356], Fixed(Bool)),
		Eq.of(&[366, 367], Fixed(Bool)),
		And.of(&[365, 368], Fixed(Bool)),
		Fold(Reduction::Max).of(&[265], Fixed(Bool)),
		Le.of(&[38, 34], Fixed(Bool)),
		Eq.of(&[41, 34], Fixed(Bool)),
		Select.of(&[370, 371, 372], Fixed(Bool)),
		Fold(Reduction::Max).of(&[283], Fixed(Bool)),
		Le.of(&[68, 65], Fixed(Bool)),
		Eq.of(&[71, 65], Fixed(Bool)),
		Select.of(&[374, 375, 376], Fixed(Bool)),
		And.of(&[373, 377], Fixed(Bool)),
		Fold(Reduction::Max).of(&[300], Fixed(Bool)),
		Le.of(&[96, 93], Fixed(Bool)),
		Eq.of(&[99, 93], Fixed(Bool)),
		Select.of(&[379, 380, 381], Fixed(Bool)),
		And.of(&[378, 382], Fixed(Bool)),
		Fold(Reduction::Max).of(&[317], Fixed(Bool)),
		Le.of(&[125, 122], Fixed(Bool)),
		Eq.of(&[128, 122], Fixed(Bool)),
		Select.of(&[384, 385, 386], Fixed(Bool)),
		And.of(&[383, 387], Fixed(Bool)),
		Count.of(&[173, 173], Exact),
		Eq.of(&[389, 20], Fixed(Bool)),
		Fold(Reduction::Min).of(&[390], Fixed(Bool)),
		Count.of(&[142, 173], Exact),
		Lt.of(&[17, 392], Fixed(Bool)),
		Fold(Reduction::Min).of(&[393], Fixed(Bool)),
		And.of(&[391, 394], Fixed(Bool)),
		Eq.of(&[143, 20], Fixed(Bool)),
		Find.of(&[56, 142], Exact),
		Pick.of(&[182, 397], Exact),
		Eq.of(&[398, 20], Fixed(Bool)),
		Find.of(&[84, 142], Exact),
		Pick.of(&[186, 400], Exact),
		Select.of(&[399, 401, 398], Exact),
		Eq.of(&[402, 20], Fixed(Bool)),
		Find.of(&[112, 142], Exact),
		Pick.of(&[191, 404], Exact),
		Select.of(&[403, 405, 402], Exact),
		Eq.of(&[406, 20], Fixed(Bool)),
		Find.of(&[141, 142], Exact),
		Pick.of(&[196, 408], Exact),
		Select.of(&[407, 409, 406], Exact),
		Eq.of(&[143, 410], Fixed(Bool)),
		Or.of(&[396, 411], Fixed(Bool)),
		Fold(Reduction::Min).of(&[412], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(200),
			..Statement::new(&[0], Action::Store(Access::new(4, &[201], 0), 243, None))
		},
		Statement {
			when: Some(244),
			..Statement::new(&[0], Action::Store(Access::new(4, &[201], 0), 262, None))
		},
	],
	lines: &[
		(222, "einsum.yaml:64"),
		(227, "einsum.yaml:64"),
		(233, "einsum.yaml:64"),
		(239, "einsum.yaml:64"),
		(242, "einsum.yaml:62"),
		(249, "einsum.yaml:64"),
		(252, "einsum.yaml:64"),
		(256, "einsum.yaml:64"),
		(260, "einsum.yaml:64"),
		(262, "einsum.yaml:62"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, EINSUM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(46), Int(46), Int(46), Int(106), Int(44), Int(32), Int(106), Int(66)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[2, 3], &[Int(1), Int(0), Int(2), Int(0), Int(1), Int(1)])),
				(4, (&[2, 3], &[Int(1), Int(2), Int(4), Int(3), Int(4), Int(10)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(105), Int(105), Int(45), Int(62), Int(105)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)])), (4, (&[2], &[Int(1), Int(4)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
}
