op: resize
opcode: 63
summary: Resizes images, by the nearest pixel or by bilinear interpolation.
description: |
  Output row `oy` is sampled at input row `(oy * scale_y_d + offset_y) / scale_y_n`, and likewise for columns.
  Samples beyond an edge repeat that edge.

  An integer bilinear result is left multiplied by `scale_y_n * scale_x_n`. SPIR-V spells i48 as i64.

attributes:
  mode: { enum: { NEAREST_NEIGHBOR: 1, BILINEAR: 2 }, doc: How the pixels around a sample are combined. }
inputs:
  input:  { type: I, shape: [N, IH, IW, C] }
  scale:  { values: [scale_y_n, scale_y_d, scale_x_n, scale_x_d], doc: The scale along each axis as a fraction. }
  offset: { values: [offset_y, offset_x], doc: Where the first sample is. }
  border: { values: [border_y, border_x], doc: How far the last sample is past the last pixel. }
outputs:
  output: { type: O, shape: [N, OH, OW, C] }
types:
  I: [i8, i16, f16, bf16, f32]
  O: [i8, i16, i32, i48, f16, bf16, f32]
  Acc: [i32, i48, f32]
implies:
  - { if: { I: i8 },   then: { O: [i8, i32],  Acc: i32 } }
  - { if: { I: i16 },  then: { O: [i16, i48], Acc: i48 } }
  - { if: { I: f16 },  then: { O: f16,  Acc: f32 } }
  - { if: { I: bf16 }, then: { O: bf16, Acc: f32 } }
  - { if: { I: f32 },  then: { O: f32,  Acc: f32 } }
  - { if: { I: [i8, i16], mode: NEAREST_NEIGHBOR }, then: { O: [i8, i16] } }
  - { if: { I: [i8, i16], mode: BILINEAR },         then: { O: [i32, i48] } }
needs: [{ if: { I: i16 }, extension: int16 }]
where:
  - min(scale_y_n, scale_y_d, scale_x_n, scale_x_d) > 0
  - scale_y_n <= 2048 && scale_x_n <= 2048
  - scale_y_d < 16 * scale_y_n && scale_x_d < 16 * scale_x_n
  - -scale_y_n <= offset_y && offset_y < 16 * scale_y_n
  - -scale_x_n <= offset_x && offset_x < 16 * scale_x_n
  - -16 * scale_y_n <= border_y && border_y < scale_y_n
  - -16 * scale_x_n <= border_x && border_x < scale_x_n
  - ((IH - 1) * scale_y_n - offset_y + border_y) % scale_y_d == 0
  - ((IW - 1) * scale_x_n - offset_x + border_x) % scale_x_d == 0
  - IH < 16384 && IW < 16384
  - OH < 16384 && OW < 16384
dims:
  OH: ((IH - 1) * scale_y_n - offset_y + border_y) / scale_y_d + 1
  OW: ((IW - 1) * scale_x_n - offset_x + border_x) / scale_x_d + 1
limits:
  - scale_y_n / scale_y_d <= MAX_SCALE && scale_x_n / scale_x_d <= MAX_SCALE

compute: |
  // The pixels on either side of a sample, and how far it is past the first, in steps of 1 / unit.
  let around = |at, unit, size| (max(at / unit, 0), min(at / unit + 1, size - 1), at % unit);
  let (y0, y1, ry) = around(oy * scale_y_d + offset_y, scale_y_n, IH);
  let (x0, x1, rx) = around(ox * scale_x_d + offset_x, scale_x_n, IW);

  if mode == BILINEAR {
      let weight = |part, unit| if is_float(I) { part as Acc / unit as Acc } else { part as Acc };
      let (top, bottom) = (weight(scale_y_n - ry, scale_y_n), weight(ry, scale_y_n));
      let (left, right) = (weight(scale_x_n - rx, scale_x_n), weight(rx, scale_x_n));
      let acc = input[n, y0, x0, c] as Acc * (top * left);
      let acc = mul_add(input[n, y0, x1, c] as Acc, top * right, acc);
      let acc = mul_add(input[n, y1, x0, c] as Acc, bottom * left, acc);
      output[n, oy, ox, c] = mul_add(input[n, y1, x1, c] as Acc, bottom * right, acc) as O;
  } else {
      let y = if 2 * ry >= scale_y_n { y1 } else { y0 };
      let x = if 2 * rx >= scale_x_n { x1 } else { x0 };
      output[n, oy, ox, c] = input[n, y, x, c] as O;
  }

examples:
  - attributes: { mode: BILINEAR }
    types: { I: [i8, i16] }
    inputs:  { input: [[[[0], [100]]]], scale: [1, 1, 4, 2], offset: [0, -1], border: [0, 1] }
    outputs: { output: [[[[0], [100], [300], [400]]]] }
  - attributes: { mode: BILINEAR }
    types: { I: [f16, bf16, f32] }
    inputs:  { input: [[[[0], [8]], [[16], [32]]]], scale: [2, 1, 2, 1], offset: [0, 0], border: [0, 0] }
    outputs: { output: [[[[0], [4], [8]], [[8], [14], [20]], [[16], [24], [32]]]] }
  - attributes: { mode: NEAREST_NEIGHBOR }
    inputs:  { input: [[[[10], [20]]]], scale: [1, 1, 4, 2], offset: [0, -1], border: [0, 1] }
    outputs: { output: [[[[10], [10], [20], [20]]]] }
  # A sample half-way between two pixels takes the later one.
  - attributes: { mode: NEAREST_NEIGHBOR }
    inputs:  { input: [[[[10], [20], [30], [40]]]], scale: [1, 1, 2, 4], offset: [0, 1], border: [0, -1] }
    outputs: { output: [[[[20], [40]]]] }
