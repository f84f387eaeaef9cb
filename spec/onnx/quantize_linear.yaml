op: QuantizeLinear
family: scaled_in_parts
summary: Divides by a scale, rounds ties to even, adds a zero point and saturates.
since: 10

attributes:
  saturate:     { type: bool, default: true, doc: Whether an 8-bit float stops at its greatest finite value. }
  precision:    { type: i64, default: 0, tested_with: [0, 1, 10, 16], doc: "ONNX's number for the type to divide in; by default, that of `scale`." }
  output_dtype: { enum: { undefined: 0, u8: 2, i8: 3, u16: 4, i16: 5, fp8e4m3: 17, fp8e5m2: 19, u4: 21, i4: 22 }, default: undefined }
inputs:  { x: { type: T } }
outputs: { y: { type: Q, default_type: u8 } }
types:   { T: [floats, i32] }
implies:
  - { same: [Q, output_dtype] }
  - { if: { T: [f32, i32] }, then: { F: [f32] } }
  - { if: { T: f16 }, then: { F: [f16] } }
  - { if: { T: bf16 }, then: { F: [bf16] } }
unsupported:
  - { check: "any([0, 1, 10, 16] == precision)", says: "precision must be f32, f16 or bf16" }

compute: |
  let rounded = |value| {
      if precision == 0 { value as F as f32 } else if precision == 10 { value as f16 as f32 }
      else if precision == 16 { value as bf16 as f32 } else { value }
  };
  let steps = rounded(rounded(x[i] as f32) / rounded(scale[part(i)] as f32));
  if is_float(Q) {
      // Adding a zero point of 0 would lose the sign of -0.
      let (value, top) = (steps - (0 - zero(i) as f32), Q::MAX as f32);
      y[i] = (if saturate { clamp(value, -top, top) } else { value }) as Q;
  } else {
      y[i] = (round_even(steps) + zero(i) as f32) as Q;
  }

examples:
  - attributes: { axis: 0, block_size: 2 }
    inputs:  { x: [5, 7, 1], scale: [2, 0.5], zero_point: [1, 0] }
    types:   { Q: [u8, i8, u4, i4, u16, i16], T: f32 }
    outputs: { y: [3, 5, 2] }
  - types:   { Q: fp8e4m3 }
    inputs:  { x: [1024, -3], scale: 2, zero_point: [0] }
    outputs: { y: [448, -1.5] }
