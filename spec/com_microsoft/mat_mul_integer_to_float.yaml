op: MatMulIntegerToFloat
since: 1
family: [integer_product, batched]
summary: Multiplies matrices of bytes, exactly, and scales the sums to floats.

inputs:
  a:            { type: X, shape: [..Left, M, K] }
  b:            { type: W, shape: [..Right, K, N] }
  a_scale:      { type: T, shape: [..AScale] }
  b_scale:      { type: T }
  a_zero_point: { type: X, shape: [..AZero], default: 0 }
  b_zero_point: { type: W, optional: true }
  bias:         { type: T, shape: [N], default: -0.0 }
outputs: { output: { type: T, shape: [..Batch, M, N] } }
types:   { X: bytes, W: bytes, T: [f32, f16] }
where:
  - { check: "do_broadcast(Left, Right)", says: the batch axes must broadcast together }
unsupported:
  - { check: "all([AScale, AZero] == 1)", says: a must have one scale and zero point }
dims:
  ..Batch: together(Left, Right)

compute: |
  let total = sum(|k| centred(a[within(o, Left, Right), m, k], flat(a_zero_point, 0)) * centred(b[within(o, Right, Left), k, n], weight_zero(n)));
  output[o, m, n] = (total as f32 * times(flat(a_scale, 0), weight_scale(n)) + bias[n] as f32) as T;

examples:
  - inputs:  { a: [[1, 5]], b: [[1, 0], [3, 4]], a_scale: 2, b_scale: [0.5, 1], a_zero_point: 2, b_zero_point: [0, 1], bias: [1, 0] }
    outputs: { output: [[9, 20]] }
