op: MatMul
family: matrix_product
summary: Multiplies matrices.

inputs:
  a: { type: T }
  b: { type: T, shape: [..B, K, "..N(clamp(rank(b) - 1, 0, 1))"] }
outputs: { y: { type: T } }
types:   { T: [floats, i32, u32, i64, u64] }

compute: |
  let (left, right) = (broadcast_from(A, o, Batch), broadcast_from(B, o, Batch));
  if is_float(T) {
      y[o, m, n] = sum(|k| a[left, m, k] as f32 * b[right, k, n] as f32) as T;
  } else {
      y[o, m, n] = sum(|k| a[left, m, k] * b[right, k, n]);
  }

examples:
  - inputs:  { a: [[[1, 2]], [[3, 4]]], b: [[1, 0], [2, 1]] }
    outputs: { y: [[[5, 2]], [[11, 4]]] }
  - inputs:  { a: [1, 2], b: [[[3], [4]], [[5], [6]]] }
    outputs: { y: [[11], [17]] }
