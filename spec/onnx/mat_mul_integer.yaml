op: MatMulInteger
family: integer_product
summary: Multiplies matrices of 8-bit integers, less their zero points, exactly.
since: 10

inputs:
  a:            { type: TA }
  b:            { type: TB, shape: [..B, K, "..N(clamp(rank(b) - 1, 0, 1))"] }
  a_zero_point: { type: TA, shape: [..ZA], default: 0 }
  b_zero_point: { type: TB, shape: [..ZB], default: 0 }
outputs: { y: { type: i32 } }

compute: y[o, m, n] = total(o, m, n);

examples:
  - inputs:  { a: [[127, 127]], b: [[127], [127]] }
    outputs: { y: [[32258]] }
  - inputs:  { a: [[1, 2], [3, 4]], b: [[5, 6], [7, 8]], a_zero_point: [1, 2], b_zero_point: [5, 9] }
    outputs: { y: [[2, -1], [4, -5]] }
