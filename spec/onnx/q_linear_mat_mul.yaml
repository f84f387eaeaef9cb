op: QLinearMatMul
family: integer_product
summary: Multiplies quantised matrices, and quantises the result.
since: 10

inputs:
  a:            { type: TA }
  a_scale:      { type: F, shape: [..SA] }
  a_zero_point: { type: TA, shape: [..ZA] }
  b:            { type: TB, shape: [..B, K, "..N(clamp(rank(b) - 1, 0, 1))"] }
  b_scale:      { type: F, shape: [..SB] }
  b_zero_point: { type: TB, shape: [..ZB] }
  y_scale:      { type: F, shape: [..SY] }
  y_zero_point: { type: TY, shape: [..ZY] }
outputs: { y: { type: TY } }
types:   { TY: eight_bit, F: floats }
where:
  - { check: "fits(SA, Rows, product(M))", says: "a must have one scale, or one for each row" }
  - { check: "fits(SB, Columns, product(N))", says: "b must have one scale, or one for each column" }
  - { check: "fits(SY, Rows, product(M)) && fits(ZY, Rows, product(M))", says: "y must have one scale and zero point, or one for each row" }

compute: |
  let scale = a_scale[of_row(SA, o, m)] as f32 * b_scale[of_column(SB, o, n)] as f32 / y_scale[of_row(SY, o, m)] as f32;
  y[o, m, n] = (round_even(total(o, m, n) as f32 * scale) + y_zero_point[of_row(ZY, o, m)] as f32) as TY;

examples:
  - inputs:  { a: [[2, 3]], a_scale: 0.5, a_zero_point: 1, b: [[1, 2], [2, 4]], b_scale: [1, 4], b_zero_point: [0], y_scale: 1, y_zero_point: 10 }
    outputs: { y: [[12, 30]] }
