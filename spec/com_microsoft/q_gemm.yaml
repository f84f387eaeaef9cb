op: QGemm
since: 1
family: [gemm, integer_product]
summary: Multiplies matrices of bytes and adds integers, exactly, and scales the sums to bytes or floats.

inputs:
  a:            { type: X, shape: [..A(2)] }
  a_scale:      { type: f32, shape: [..AScale] }
  a_zero_point: { type: X, shape: [..AZero] }
  b:            { type: W, shape: [..B(2)] }
  b_scale:      { type: f32 }
  b_zero_point: { type: W, optional: true }
  c:            { type: i32, default: 0 }
  y_scale:      { type: f32, shape: [..YScale], default: 1 }
  y_zero_point: { type: Y, shape: [..YZero], optional: true, doc: Without it the output is `f32`. }
outputs: { output: { type: Y, shape: [M, N], default_type: f32 } }
types:   { X: bytes, W: bytes, Y: [f32, bytes] }
where:
  - { check: "all([AScale, AZero] == 1)", says: a must have one scale and zero point }
  - { check: "all([YScale, YZero] == 1)", says: the output must have one scale and zero point }

compute: |
  let term = |k| centred(a[turned([m, k], transA)], flat(a_zero_point, 0)) * centred(b[turned([k, n], transB)], weight_zero(n));
  let real = (sum(|k: 0..Left[1]| term(k)) + c) as f32 * (alpha * flat(a_scale, 0) * weight_scale(n) / flat(y_scale, 0));
  let zero = if given(y_zero_point) { flat(y_zero_point, 0) as f32 } else { 0 };
  output[m, n] = (if Y == f32 { real } else { round_even(real) + zero }) as Y;

examples:
  - attributes: { transB: true }
    types: { Y: u8 }
    inputs:
      { a: [[1, 5]], a_scale: 2, a_zero_point: 2, b: [[1, 3], [0, 100]], b_scale: [0.5, 2], b_zero_point: [0, 1],
        c: [2, 0], y_scale: 4, y_zero_point: 10 }
    outputs: { output: [[12, 255]] }
