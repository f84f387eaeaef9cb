// Generated from spec/tosa/resize.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Resizes images, by the nearest pixel or by bilinear interpolation.
///
/// Output row `oy` is sampled at input row `(oy * scale_y_d + offset_y) / scale_y_n`, and likewise for columns. Samples beyond an edge repeat that edge.
///
/// An integer bilinear result is left multiplied by `scale_y_n * scale_x_n`. SPIR-V spells i48 as i64.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[N, IH, IW, C]` |  |
/// | `scale` | constant input | sizes | `[4]: scale_y_n, scale_y_d, scale_x_n, scale_x_d` | The scale along each axis as a fraction. |
/// | `offset` | constant input | sizes | `[2]: offset_y, offset_x` | Where the first sample is. |
/// | `border` | constant input | sizes | `[2]: border_y, border_x` | How far the last sample is past the last pixel. |
/// | `output` | output | O | `[N, OH, OW, C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | NEAREST_NEIGHBOR or BILINEAR | required | How the pixels around a sample are combined. |
///
/// | I | O | needs |
/// | --- | --- | --- |
/// | i8 | i8 or i32 | pro-int |
/// | i16 | i16 or i48 | pro-int, int16 |
/// | f16 | f16 | pro-fp |
/// | bf16 | bf16 | pro-fp, bf16 |
/// | f32 | f32 | pro-fp |
///
/// ## Rules
///
/// 1. scale must hold integers
/// 2. offset must hold integers
/// 3. border must hold integers
/// 4. input must be i8, i16, f16, bf16 or f32
/// 5. output must be i8, i16, i32, i48, f16, bf16 or f32
/// 6. where input is i8, output must be i8 or i32
/// 7. where input is i16, output must be i16 or i48
/// 8. where input is f16, output must be f16
/// 9. where input is bf16, output must be bf16
/// 10. where input is f32, output must be f32
/// 11. where input is i8 or i16 and mode is NEAREST_NEIGHBOR, output must be i8 or i16
/// 12. where input is i8 or i16 and mode is BILINEAR, output must be i32 or i48
/// 13. input, scale, offset, border and output must be \[N,IH,IW,C\], \[4\], \[2\], \[2\], \[N,OH,OW,C\]
/// 14. `min(scale_y_n, scale_y_d, scale_x_n, scale_x_d) > 0` must hold
/// 15. `scale_y_n <= 2048 && scale_x_n <= 2048` must hold
/// 16. `scale_y_d < 16 * scale_y_n && scale_x_d < 16 * scale_x_n` must hold
/// 17. `-scale_y_n <= offset_y && offset_y < 16 * scale_y_n` must hold
/// 18. `-scale_x_n <= offset_x && offset_x < 16 * scale_x_n` must hold
/// 19. `-16 * scale_y_n <= border_y && border_y < scale_y_n` must hold
/// 20. `-16 * scale_x_n <= border_x && border_x < scale_x_n` must hold
/// 21. `((IH - 1) * scale_y_n - offset_y + border_y) % scale_y_d == 0` must hold
/// 22. `((IW - 1) * scale_x_n - offset_x + border_x) % scale_x_d == 0` must hold
/// 23. `IH < 16384 && IW < 16384` must hold
/// 24. OH must be ((IH - 1) \* scale_y_n - offset_y + border_y) / scale_y_d + 1
/// 25. OW must be ((IW - 1) \* scale_x_n - offset_x + border_x) / scale_x_d + 1
/// 26. `OH < 16384 && OW < 16384` must hold
/// 27. `scale_y_n / scale_y_d <= MAX_SCALE && scale_x_n / scale_x_d <= MAX_SCALE` must hold (a limit)
/// 28. every dimension of every operand must be at least 1
/// 29. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn resize<'a>(input: impl Into<rt::TensorView<'a>>, scale: [i64; 4], offset: [i64; 2], border: [i64; 2], mode: ResizeMode) -> rt::Result<rt::Tensor> {
	rt::call(
			&RESIZE,
			&[Some(input.into()), Some(scale.as_slice().into()), Some(offset.as_slice().into()), Some(border.as_slice().into())],
			&[],
			&[Some(mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`resize()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn resize_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	scale: [i64; 4],
	offset: [i64; 2],
	border: [i64; 2],
	mode: ResizeMode,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&RESIZE,
		&[Some(input.into()), Some(scale.as_slice().into()), Some(offset.as_slice().into()), Some(border.as_slice().into())],
		&[],
		&[Some(mode.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Resizes images, by the nearest pixel or by bilinear interpolation. See [`resize()`].
	pub fn resize(&mut self, input: rt::Value, scale: [i64; 4], offset: [i64; 2], border: [i64; 2], mode: ResizeMode) -> rt::Result<rt::Value> {
		rt::add(
				&RESIZE,
				&[Some(input), Some(self.sizes_(&scale[..])?), Some(self.sizes_(&offset[..])?), Some(self.sizes_(&border[..])?)],
				&[],
				&[Some(mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// How the pixels around a sample are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResizeMode {
	/// `NEAREST_NEIGHBOR`
	NearestNeighbor = 1,
	/// `BILINEAR`
	Bilinear = 2,
}
impl From<ResizeMode> for ::oploom::__private::AttributeValue {
	fn from(value: ResizeMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The definition of `tosa.resize`, for graphs and registries.
pub static RESIZE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [N, IH, IW, C]\nconstant input scale: sizes [4]: scale_y_n, scale_y_d, scale_x_n, scale_x_d\nconstant input offset: sizes [2]: offset_y, offset_x\nconstant input border: sizes [2]: border_y, border_x\noutput output: O [N, OH, OW, C]\nattribute mode: NEAREST_NEIGHBOR or BILINEAR (required)\ntype I: i8, i16, f16, bf16 or f32\ntype O: i8, i16, i32, i48, f16, bf16 or f32\ntype Acc: i32, i48 or f32",
		"// The pixels on either side of a sample, and how far it is past the first, in steps of 1 / unit.\nlet around = |at, unit, size| (max(at / unit, 0), min(at / unit + 1, size - 1), at % unit);\nlet (y0, y1, ry) = around(oy * scale_y_d + offset_y, scale_y_n, IH);\nlet (x0, x1, rx) = around(ox * scale_x_d + offset_x, scale_x_n, IW);\n\nif mode == BILINEAR {\n    let weight = |part, unit| if is_float(I) { part as Acc / unit as Acc } else { part as Acc };\n    let (top, bottom) = (weight(scale_y_n - ry, scale_y_n), weight(ry, scale_y_n));\n    let (left, right) = (weight(scale_x_n - rx, scale_x_n), weight(rx, scale_x_n));\n    let acc = input[n, y0, x0, c] as Acc * (top * left);\n    let acc = mul_add(input[n, y0, x1, c] as Acc, top * right, acc);\n    let acc = mul_add(input[n, y1, x0, c] as Acc, bottom * left, acc);\n    output[n, oy, ox, c] = mul_add(input[n, y1, x1, c] as Acc, bottom * right, acc) as O;\n} else {\n    let y = if 2 * ry >= scale_y_n { y1 } else { y0 };\n    let x = if 2 * rx >= scale_x_n { x1 } else { x0 };\n    output[n, oy, ox, c] = input[n, y, x, c] as O;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const scale: usize = 1;
		pub const offset: usize = 2;
		pub const border: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const I: usize = 0;
		pub const O: usize = 1;
		pub const Acc: usize = 2;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const IH: usize = 1;
		pub const IW: usize = 2;
		pub const C: usize = 3;
		pub const scale_y_n: usize = 4;
		pub const scale_y_d: usize = 5;
		pub const scale_x_n: usize = 6;
		pub const scale_x_d: usize = 7;
		pub const offset_y: usize = 8;
		pub const offset_x: usize = 9;
		pub const border_y: usize = 10;
		pub const border_x: usize = 11;
		pub const OH: usize = 12;
		pub const OW: usize = 13;
	}
	v.fixed_type(rt::rule(1), tensors::scale);
	v.fixed_type(rt::rule(2), tensors::offset);
	v.fixed_type(rt::rule(3), tensors::border);
	v.allowed_type(rt::rule(4), types::I);
	v.allowed_type(rt::rule(5), types::O);
	v.implies(rt::rule(6), 0);
	v.implies(rt::rule(7), 2);
	v.implies(rt::rule(8), 4);
	v.implies(rt::rule(9), 6);
	v.implies(rt::rule(10), 8);
	v.implies(rt::rule(11), 10);
	v.implies(rt::rule(12), 11);
	v.infer_types();
	/// Rule 13: input, scale, offset, border and output must be \[N,IH,IW,C\], \[4\], \[2\], \[2\], \[N,OH,OW,C\]
	v.shapes(rt::rule(13));
	/// Rule 14: `min(scale_y_n, scale_y_d, scale_x_n, scale_x_d) > 0` must hold
	v.check(
		rt::rule(14),
		Known::typed(
			Lt,
			&[
				Known::int(0),
				Known::exact(
					Min,
					&[
						Known::exact(Min, &[Known::exact(Min, &[v.size(sizes::scale_y_n), v.size(sizes::scale_y_d)]), v.size(sizes::scale_x_n)]),
						v.size(sizes::scale_x_d),
					],
				),
			],
			Bool,
		),
	);
	/// Rule 15: `scale_y_n <= 2048 && scale_x_n <= 2048` must hold
	v.check(
		rt::rule(15),
		Known::typed(
			And,
			&[Known::typed(Le, &[v.size(sizes::scale_y_n), Known::int(2048)], Bool), Known::typed(Le, &[v.size(sizes::scale_x_n), Known::int(2048)], Bool)],
			Bool,
		),
	);
	/// Rule 16: `scale_y_d < 16 * scale_y_n && scale_x_d < 16 * scale_x_n` must hold
	v.check(
		rt::rule(16),
		Known::typed(
			And,
			&[
				Known::typed(Lt, &[v.size(sizes::scale_y_d), Known::exact(Mul, &[Known::int(16), v.size(sizes::scale_y_n)])], Bool),
				Known::typed(Lt, &[v.size(sizes::scale_x_d), Known::exact(Mul, &[Known::int(16), v.size(sizes::scale_x_n)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 17: `-scale_y_n <= offset_y && offset_y < 16 * scale_y_n` must hold
	v.check(
		rt::rule(17),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(Neg, &[v.size(sizes::scale_y_n)]), v.size(sizes::offset_y)], Bool),
				Known::typed(Lt, &[v.size(sizes::offset_y), Known::exact(Mul, &[Known::int(16), v.size(sizes::scale_y_n)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 18: `-scale_x_n <= offset_x && offset_x < 16 * scale_x_n` must hold
	v.check(
		rt::rule(18),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(Neg, &[v.size(sizes::scale_x_n)]), v.size(sizes::offset_x)], Bool),
				Known::typed(Lt, &[v.size(sizes::offset_x), Known::exact(Mul, &[Known::int(16), v.size(sizes::scale_x_n)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 19: `-16 * scale_y_n <= border_y && border_y < scale_y_n` must hold
	v.check(
		rt::rule(19),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(Mul, &[Known::exact(Neg, &[Known::int(16)]), v.size(sizes::scale_y_n)]), v.size(sizes::border_y)], Bool),
				Known::typed(Lt, &[v.size(sizes::border_y), v.size(sizes::scale_y_n)], Bool),
			],
			Bool,
		),
	);
	/// Rule 20: `-16 * scale_x_n <= border_x && border_x < scale_x_n` must hold
	v.check(
		rt::rule(20),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(Mul, &[Known::exact(Neg, &[Known::int(16)]), v.size(sizes::scale_x_n)]), v.size(sizes::border_x)], Bool),
				Known::typed(Lt, &[v.size(sizes::border_x), v.size(sizes::scale_x_n)], Bool),
			],
			Bool,
		),
	);
	/// Rule 21: `((IH - 1) * scale_y_n - offset_y + border_y) % scale_y_d == 0` must hold
	v.check(
		rt::rule(21),
		Known::typed(
			Eq,
			&[
				Known::exact(
					RemFloor,
					&[
						Known::exact(
							Add,
							&[
								Known::exact(
									Sub,
									&[
										Known::exact(Mul, &[Known::exact(Sub, &[v.size(sizes::IH), Known::int(1)]), v.size(sizes::scale_y_n)]),
										v.size(sizes::offset_y),
									],
								),
								v.size(sizes::border_y),
							],
						),
						v.size(sizes::scale_y_d),
					],
				),
				Known::int(0),
			],
			Bool,
		),
	);
	/// Rule 22: `((IW - 1) * scale_x_n - offset_x + border_x) % scale_x_d == 0` must hold
	v.check(
		rt::rule(22),
		Known::typed(
			Eq,
			&[
				Known::exact(
					RemFloor,
					&[
						Known::exact(
							Add,
							&[
								Known::exact(
									Sub,
									&[
										Known::exact(Mul, &[Known::exact(Sub, &[v.size(sizes::IW), Known::int(1)]), v.size(sizes::scale_x_n)]),
										v.size(sizes::offset_x),
									],
								),
								v.size(sizes::border_x),
							],
						),
						v.size(sizes::scale_x_d),
					],
				),
				Known::int(0),
			],
			Bool,
		),
	);
	/// Rule 23: `IH < 16384 && IW < 16384` must hold
	v.check(
		rt::rule(23),
		Known::typed(
			And,
			&[Known::typed(Lt, &[v.size(sizes::IH), Known::int(16384)], Bool), Known::typed(Lt, &[v.size(sizes::IW), Known::int(16384)], Bool)],
			Bool,
		),
	);
	/// Rule 24: OH must be ((IH - 1) \* scale_y_n - offset_y + border_y) / scale_y_d + 1
	v.derive(
		rt::rule(24),
		Known::exact(
			Add,
			&[
				Known::exact(
					DivFloor,
					&[
						Known::exact(
							Add,
							&[
								Known::exact(
									Sub,
									&[
										Known::exact(Mul, &[Known::exact(Sub, &[v.size(sizes::IH), Known::int(1)]), v.size(sizes::scale_y_n)]),
										v.size(sizes::offset_y),
									],
								),
								v.size(sizes::border_y),
							],
						),
						v.size(sizes::scale_y_d),
					],
				),
				Known::int(1),
			],
		),
	);
	/// Rule 25: OW must be ((IW - 1) \* scale_x_n - offset_x + border_x) / scale_x_d + 1
	v.derive(
		rt::rule(25),
		Known::exact(
			Add,
			&[
				Known::exact(
					DivFloor,
					&[
						Known::exact(
							Add,
							&[
								Known::exact(
									Sub,
									&[
										Known::exact(Mul, &[Known::exact(Sub, &[v.size(sizes::IW), Known::int(1)]), v.size(sizes::scale_x_n)]),
										v.size(sizes::offset_x),
									],
								),
								v.size(sizes::border_x),
							],
						),
						v.size(sizes::scale_x_d),
					],
				),
				Known::int(1),
			],
		),
	);
	/// Rule 26: `OH < 16384 && OW < 16384` must hold
	v.check(
		rt::rule(26),
		Known::typed(
			And,
			&[Known::typed(Lt, &[v.size(sizes::OH), Known::int(16384)], Bool), Known::typed(Lt, &[v.size(sizes::OW), Known::int(16384)], Bool)],
			Bool,
		),
	);
	/// Rule 27: `scale_y_n / scale_y_d <= MAX_SCALE && scale_x_n / scale_x_d <= MAX_SCALE` must hold
	let term137 = Known::exact(Select, &[v.level_8k(), Known::int(256), Known::int(2048)]);
	v.check(
		rt::rule(27),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(DivFloor, &[v.size(sizes::scale_y_n), v.size(sizes::scale_y_d)]), term137], Bool),
				Known::typed(Le, &[Known::exact(DivFloor, &[v.size(sizes::scale_x_n), v.size(sizes::scale_x_d)]), term137], Bool),
			],
			Bool,
		),
	);
	/// Rule 28: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(28), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 29: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(29),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
/// From resize.yaml, line 63: `output[n, oy, ox, c] = mul_add(input[n, y1, x1, c] as Acc, bottom * right, acc) as O;`
struct OutputKernel_<Acc, I, O>(::core::marker::PhantomData<Acc>, ::core::marker::PhantomData<I>, ::core::marker::PhantomData<O>);
impl<Acc: rt::Number, I: rt::Number, O: rt::Number> rt::Body
for OutputKernel_<Acc, I, O> {
	type Args = (Acc, Acc, Acc, Acc, I, I, I, I);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((top, bottom, left, right, input, input_2, input_3, input_4): Self::Args,) -> O {
		let acc = rt::Number::mul(rt::Lane::cast::<Acc>(input), rt::Number::mul(top, left));
		let acc_2 = rt::Number::mul_add::<
			FMA_,
		>(rt::Lane::cast::<Acc>(input_2), rt::Number::mul(top, right), acc);
		let acc_3 = rt::Number::mul_add::<
			FMA_,
		>(rt::Lane::cast::<Acc>(input_3), rt::Number::mul(bottom, left), acc_2);
		rt::Lane::cast::<
			O,
		>(
			rt::Number::mul_add::<
				FMA_,
			>(rt::Lane::cast::<Acc>(input_4), rt::Number::mul(bottom, right), acc_3),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 83,
		args: &[49, 52, 57, 60, 65, 69, 73, 79],
		generics: &[Var(2), Var(0), Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32, i8, i32>, 0>(&[I32, I8, I32]),
				rt::Instance::for_rows::<
					OutputKernel_<i32, i8, i32>,
					15,
				>(&[I32, I8, I32]),
				rt::Instance::of::<
					OutputKernel_<rt::I48, i16, rt::I48>,
					0,
				>(&[I48, I16, I48]),
				rt::Instance::for_rows::<
					OutputKernel_<rt::I48, i16, rt::I48>,
					15,
				>(&[I48, I16, I48]),
				rt::Instance::of::<OutputKernel_<f32, f32, f32>, 0>(&[F32, F32, F32]),
				rt::Instance::for_rows::<
					OutputKernel_<f32, f32, f32>,
					15,
				>(&[F32, F32, F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.resize",
	summary: "Resizes images, by the nearest pixel or by bilinear interpolation.",
	opcode: Some(63),
	needs: &[
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[Condition::Type(1, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(1, &[I48])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(1, &[BF16])], Feature::Extension("bf16")),
		Need(&[], Feature::Varying("dynamic")),
	],
	attributes: &[Attribute::new("mode", AttributeType::Enum(&[("NEAREST_NEIGHBOR", 1), ("BILINEAR", 2)]), 0)],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2), Dim::Size(3)])),
		Tensor {
			is_constant: true,
			..Tensor::new("scale", Input, Exact, Shape::Values(&[4, 5, 6, 7]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("offset", Input, Exact, Shape::Values(&[8, 9]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("border", Input, Exact, Shape::Values(&[10, 11]))
		},
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Size(12), Dim::Size(13), Dim::Size(3)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[I8, I16, F16, BF16, F32] },
		TypeVar { name: "O", allowed: &[I8, I16, I32, I48, F16, BF16, F32] },
		TypeVar { name: "Acc", allowed: &[I32, I48, F32] },
	],
	implications: &[
		Implication(&[Condition::Type(0, &[I8])], 1, &[I8, I32]),
		Implication(&[Condition::Type(0, &[I8])], 2, &[I32]),
		Implication(&[Condition::Type(0, &[I16])], 1, &[I16, I48]),
		Implication(&[Condition::Type(0, &[I16])], 2, &[I48]),
		Implication(&[Condition::Type(0, &[F16])], 1, &[F16]),
		Implication(&[Condition::Type(0, &[F16])], 2, &[F32]),
		Implication(&[Condition::Type(0, &[BF16])], 1, &[BF16]),
		Implication(&[Condition::Type(0, &[BF16])], 2, &[F32]),
		Implication(&[Condition::Type(0, &[F32])], 1, &[F32]),
		Implication(&[Condition::Type(0, &[F32])], 2, &[F32]),
		Implication(&[Condition::Type(0, &[I8, I16]), Condition::Attribute(0, &[1])], 1, &[I8, I16]),
		Implication(&[Condition::Type(0, &[I8, I16]), Condition::Attribute(0, &[2])], 1, &[I32, I48]),
	],
	sizes: &["N", "IH", "IW", "C", "scale_y_n", "scale_y_d", "scale_x_n", "scale_x_d", "offset_y", "offset_x", "border_y", "border_x", "OH", "OW"],
	rules: &[
		Rule(FixedType(1), "scale must hold integers"),
		Rule(FixedType(2), "offset must hold integers"),
		Rule(FixedType(3), "border must hold integers"),
		Rule(AllowedType(0), "input must be i8, i16, f16, bf16 or f32"),
		Rule(AllowedType(1), "output must be i8, i16, i32, i48, f16, bf16 or f32"),
		Rule(Implies(0), "where input is i8, output must be i8 or i32"),
		Rule(Implies(2), "where input is i16, output must be i16 or i48"),
		Rule(Implies(4), "where input is f16, output must be f16"),
		Rule(Implies(6), "where input is bf16, output must be bf16"),
		Rule(Implies(8), "where input is f32, output must be f32"),
		Rule(Implies(10), "where input is i8 or i16 and mode is NEAREST_NEIGHBOR, output must be i8 or i16"),
		Rule(Implies(11), "where input is i8 or i16 and mode is BILINEAR, output must be i32 or i48"),
		Rule(Shapes, "input, scale, offset, border and output must be [N,IH,IW,C], [4], [2], [2], [N,OH,OW,C]"),
		Rule(Where(96), "`min(scale_y_n, scale_y_d, scale_x_n, scale_x_d) > 0` must hold"),
		Rule(Where(100), "`scale_y_n <= 2048 && scale_x_n <= 2048` must hold"),
		Rule(Where(106), "`scale_y_d < 16 * scale_y_n && scale_x_d < 16 * scale_x_n` must hold"),
		Rule(Where(110), "`-scale_y_n <= offset_y && offset_y < 16 * scale_y_n` must hold"),
		Rule(Where(114), "`-scale_x_n <= offset_x && offset_x < 16 * scale_x_n` must hold"),
		Rule(Where(119), "`-16 * scale_y_n <= border_y && border_y < scale_y_n` must hold"),
		Rule(Where(123), "`-16 * scale_x_n <= border_x && border_x < scale_x_n` must hold"),
		Rule(Where(125), "`((IH - 1) * scale_y_n - offset_y + border_y) % scale_y_d == 0` must hold"),
		Rule(Where(127), "`((IW - 1) * scale_x_n - offset_x + border_x) % scale_x_d == 0` must hold"),
		Rule(Where(131), "`IH < 16384 && IW < 16384` must hold"),
		Rule(Derive(12, 12), "OH must be ((IH - 1) * scale_y_n - offset_y + border_y) / scale_y_d + 1"),
		Rule(Derive(13, 23), "OW must be ((IW - 1) * scale_x_n - offset_x + border_x) / scale_x_d + 1"),
		Rule(Where(134), "`OH < 16384 && OW < 16384` must hold"),
		Rule(RuleKind::Limit(141), "`scale_y_n / scale_y_d <= MAX_SCALE && scale_x_n / scale_x_d <= MAX_SCALE` must hold"),
		Rule(Where(143), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(149), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("oy", Range::Below(77)), Index("ox", Range::Below(78)), Index("n", Range::Below(62)), Index("c", Range::Below(64))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Size(1), Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 2], Exact),
		Node(Size(4), Exact),
		Mul.of(&[3, 4], Exact),
		Node(Size(8), Exact),
		Sub.of(&[5, 6], Exact),
		Node(Size(10), Exact),
		Add.of(&[7, 8], Exact),
		Node(Size(5), Exact),
		DivFloor.of(&[9, 10], Exact),
		Add.of(&[11, 2], Exact),
		Node(Size(2), Exact),
		Sub.of(&[13, 2], Exact),
		Node(Size(6), Exact),
		Mul.of(&[14, 15], Exact),
		Node(Size(9), Exact),
		Sub.of(&[16, 17], Exact),
		Node(Size(11), Exact),
		Add.of(&[18, 19], Exact),
		Node(Size(7), Exact),
		DivFloor.of(&[20, 21], Exact),
		Add.of(&[22, 2], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[24, 10], Exact),
		Add.of(&[25, 6], Exact),
		DivFloor.of(&[26, 4], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[27, 28], Exact),
		Add.of(&[27, 2], Exact),
		Min.of(&[30, 3], Exact),
		RemFloor.of(&[26, 4], Exact),
		Node(Expr::Index(1), Exact),
		Mul.of(&[33, 21], Exact),
		Add.of(&[34, 17], Exact),
		DivFloor.of(&[35, 15], Exact),
		Max.of(&[36, 28], Exact),
		Add.of(&[36, 2], Exact),
		Min.of(&[38, 14], Exact),
		RemFloor.of(&[35, 15], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[41, 42], Fixed(Bool)),
		Sub.of(&[4, 32], Exact),
		Node(TypeIs(0, &[F16, BF16, F32]), Fixed(Bool)),
		Cast.of(&[44], Var(2)),
		Cast.of(&[4], Var(2)),
		Div.of(&[46, 47], Var(2)),
		Select.of(&[45, 48, 46], Var(2)),
		Cast.of(&[32], Var(2)),
		Div.of(&[50, 47], Var(2)),
		Select.of(&[45, 51, 50], Var(2)),
		Sub.of(&[15, 40], Exact),
		Cast.of(&[53], Var(2)),
		Cast.of(&[15], Var(2)),
		Div.of(&[54, 55], Var(2)),
		Select.of(&[45, 56, 54], Var(2)),
		Cast.of(&[40], Var(2)),
		Div.of(&[58, 55], Var(2)),
		Select.of(&[45, 59, 58], Var(2)),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(3), Exact),
		Node(Load(Access::new(0, &[61, 29, 37, 63], 15), None), Var(0)),
		Cast.of(&[65], Var(2)),
		Mul.of(&[49, 57], Var(2)),
		Mul.of(&[66, 67], Var(2)),
		Node(Load(Access::new(0, &[61, 29, 39, 63], 15), None), Var(0)),
		Cast.of(&[69], Var(2)),
		Mul.of(&[49, 60], Var(2)),
		MulAdd.of(&[70, 71, 68], Var(2)),
		Node(Load(Access::new(0, &[61, 31, 37, 63], 15), None), Var(0)),
		Cast.of(&[73], Var(2)),
		Mul.of(&[52, 57], Var(2)),
		MulAdd.of(&[74, 75, 72], Var(2)),
		Node(Size(12), Exact),
		Node(Size(13), Exact),
		Node(Load(Access::new(0, &[61, 31, 39, 63], 15), None), Var(0)),
		Cast.of(&[79], Var(2)),
		Mul.of(&[52, 60], Var(2)),
		MulAdd.of(&[80, 81, 76], Var(2)),
		Cast.of(&[82], Var(1)),
		Not.of(&[43], Fixed(Bool)),
		Mul.of(&[42, 32], Exact),
		Le.of(&[4, 85], Fixed(Bool)),
		Select.of(&[86, 31, 29], Exact),
		Mul.of(&[42, 40], Exact),
		Le.of(&[15, 88], Fixed(Bool)),
		Select.of(&[89, 39, 37], Exact),
		Node(Load(Access::new(0, &[61, 87, 90, 63], 15), None), Var(0)),
		Cast.of(&[91], Var(1)),
		Min.of(&[4, 10], Exact),
		Min.of(&[93, 15], Exact),
		Min.of(&[94, 21], Exact),
		Lt.of(&[28, 95], Fixed(Bool)),
		Node(Literal(Int(2048)), Exact),
		Le.of(&[4, 97], Fixed(Bool)),
		Le.of(&[15, 97], Fixed(Bool)),
		And.of(&[98, 99], Fixed(Bool)),
		Node(Literal(Int(16)), Exact),
		Mul.of(&[101, 4], Exact),
		Lt.of(&[10, 102], Fixed(Bool)),
		Mul.of(&[101, 15], Exact),
		Lt.of(&[21, 104], Fixed(Bool)),
		And.of(&[103, 105], Fixed(Bool)),
		Neg.of(&[4], Exact),
		Le.of(&[107, 6], Fixed(Bool)),
		Lt.of(&[6, 102], Fixed(Bool)),
		And.of(&[108, 109], Fixed(Bool)),
		Neg.of(&[15], Exact),
		Le.of(&[111, 17], Fixed(Bool)),
		Lt.of(&[17, 104], Fixed(Bool)),
		And.of(&[112, 113], Fixed(Bool)),
		Neg.of(&[101], Exact),
		Mul.of(&[115, 4], Exact),
		Le.of(&[116, 8], Fixed(Bool)),
		Lt.of(&[8, 4], Fixed(Bool)),
		And.of(&[117, 118], Fixed(Bool)),
		Mul.of(&[115, 15], Exact),
		Le.of(&[120, 19], Fixed(Bool)),
		Lt.of(&[19, 15], Fixed(Bool)),
		And.of(&[121, 122], Fixed(Bool)),
		RemFloor.of(&[9, 10], Exact),
		Eq.of(&[124, 28], Fixed(Bool)),
		RemFloor.of(&[20, 21], Exact),
		Eq.of(&[126, 28], Fixed(Bool)),
		Node(Literal(Int(16384)), Exact),
		Lt.of(&[1, 128], Fixed(Bool)),
		Lt.of(&[13, 128], Fixed(Bool)),
		And.of(&[129, 130], Fixed(Bool)),
		Lt.of(&[77, 128], Fixed(Bool)),
		Lt.of(&[78, 128], Fixed(Bool)),
		And.of(&[132, 133], Fixed(Bool)),
		DivFloor.of(&[4, 10], Exact),
		Node(Literal(Int(256)), Exact),
		Select.of(&[0, 136, 97], Exact),
		Le.of(&[135, 137], Fixed(Bool)),
		DivFloor.of(&[15, 21], Exact),
		Le.of(&[139, 137], Fixed(Bool)),
		And.of(&[138, 140], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[2, 142], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[142, 144], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 146, 147], Exact),
		Le.of(&[145, 148], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(43),
			..Statement::new(&[2, 0, 1, 3], Action::Store(Access::new(4, &[61, 24, 33, 63], 15), 83, None))
		},
		Statement {
			when: Some(84),
			..Statement::new(&[2, 0, 1, 3], Action::Store(Access::new(4, &[61, 24, 33, 63], 15), 92, None))
		},
	],
	lines: &[(65, "resize.yaml:60"), (69, "resize.yaml:61"), (73, "resize.yaml:62"), (79, "resize.yaml:63"), (91, "resize.yaml:67")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESIZE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)])],
			types: &[&[I8, I32, I32], &[I16, I48, I48]],
			tensors: &[
				(0, (&[1, 1, 2, 1], &[Int(0), Int(100)])),
				(1, (&[4], &[Int(1), Int(1), Int(4), Int(2)])),
				(2, (&[2], &[Int(0), Int(-1)])),
				(3, (&[2], &[Int(0), Int(1)])),
				(4, (&[1, 1, 4, 1], &[Int(0), Int(100), Int(300), Int(400)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)])],
			types: &[&[F16, F16, F32], &[BF16, BF16, F32], &[F32, F32, F32]],
			tensors: &[
				(0, (&[1, 2, 2, 1], &[Int(0), Int(8), Int(16), Int(32)])),
				(1, (&[4], &[Int(2), Int(1), Int(2), Int(1)])),
				(2, (&[2], &[Int(0), Int(0)])),
				(3, (&[2], &[Int(0), Int(0)])),
				(4, (&[1, 3, 3, 1], &[Int(0), Int(4), Int(8), Int(8), Int(14), Int(20), Int(16), Int(24), Int(32)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[I8, I8, I32], &[I16, I16, I48], &[F16, F16, F32], &[BF16, BF16, F32], &[F32, F32, F32]],
			tensors: &[
				(0, (&[1, 1, 2, 1], &[Int(10), Int(20)])),
				(1, (&[4], &[Int(1), Int(1), Int(4), Int(2)])),
				(2, (&[2], &[Int(0), Int(-1)])),
				(3, (&[2], &[Int(0), Int(1)])),
				(4, (&[1, 1, 4, 1], &[Int(10), Int(10), Int(20), Int(20)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[I8, I8, I32], &[I16, I16, I48], &[F16, F16, F32], &[BF16, BF16, F32], &[F32, F32, F32]],
			tensors: &[
				(0, (&[1, 1, 4, 1], &[Int(10), Int(20), Int(30), Int(40)])),
				(1, (&[4], &[Int(1), Int(1), Int(2), Int(4)])),
				(2, (&[2], &[Int(0), Int(1)])),
				(3, (&[2], &[Int(0), Int(-1)])),
				(4, (&[1, 1, 2, 1], &[Int(20), Int(40)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16, BF16, F32]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8_i32 = random(Cpu, &[I8, I8, I32]));
	case!(cpu_random_i8_i32_i32 = random(Cpu, &[I8, I32, I32]));
	case!(cpu_random_i16_i16_i48 = random(Cpu, &[I16, I16, I48]));
	case!(cpu_random_i16_i48_i48 = random(Cpu, &[I16, I48, I48]));
	case!(cpu_random_f16_f16_f32 = random(Cpu, &[F16, F16, F32]));
	case!(cpu_random_f32_f32_f32 = random(Cpu, &[F32, F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8_i32 = random(Vulkan, &[I8, I8, I32]));
	case!(vulkan_random_i8_i32_i32 = random(Vulkan, &[I8, I32, I32]));
	case!(vulkan_random_i16_i16_i48 = random(Vulkan, &[I16, I16, I48]));
	case!(vulkan_random_i16_i48_i48 = random(Vulkan, &[I16, I48, I48]));
	case!(vulkan_random_f16_f16_f32 = random(Vulkan, &[F16, F16, F32]));
	case!(vulkan_random_f32_f32_f32 = random(Vulkan, &[F32, F32, F32]));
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
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
	case!(refuses_rule_20 = broken_rule(19));
	case!(refuses_rule_21 = broken_rule(20));
	case!(refuses_rule_22 = broken_rule(21));
	case!(refuses_rule_23 = broken_rule(22));
	case!(refuses_rule_24 = broken_rule(23));
	case!(refuses_rule_25 = broken_rule(24));
	case!(refuses_rule_26 = broken_rule(25));
	case!(refuses_rule_27 = broken_rule(26));
	case!(refuses_rule_28 = broken_rule(27));
	case!(refuses_rule_29 = broken_rule(28));
}
