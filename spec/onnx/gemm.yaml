op: Gemm
summary: Takes `alpha * a * b + beta * c` of matrices.

attributes:
  alpha:     { type: f32, default: 1, tested_with: [1, 2, 0.5] }
  beta:      { type: f32, default: 1, tested_with: [1, 3, 0.25] }
  transA:    { type: bool, default: false }
  transB:    { type: bool, default: false }
  broadcast: { type: bool, default: true, doc: "From before opset 7. Ignored, as `c` is always broadcast." }
inputs:
  a: { type: T, shape: [..A(2)] }
  b: { type: T, shape: [..B(2)] }
  c: { type: T, default: -0.0 }
outputs: { y: { type: T, shape: [M, N] } }
types:   { T: [floats, i32, u32, i64, u64] }

helpers: |
  let turned = |pair, is_turned| if is_turned { pair[[1, 0]] } else { pair };
  let (Left, Right) = (turned(A, transA), turned(B, transB));
where:
  - { check: "Left[1] == Right[0]", says: a must have as many columns as b has rows }
unsupported:
  - check: alpha as i64 as f32 == alpha && beta as i64 as f32 == beta || is_float(T)
    says: for integers, alpha and beta must be whole
dims: { M: "Left[0]", N: "Right[1]" }

compute: |
  let left = |k| a[turned([m, k], transA)];
  let right = |k| b[turned([k, n], transB)];
  if is_float(T) {
      y[m, n] = (alpha * sum(|k: 0..Left[1]| left(k) as f32 * right(k) as f32) + beta * c as f32) as T;
  } else {
      y[m, n] = alpha as i64 as T * sum(|k: 0..Left[1]| left(k) * right(k)) + beta as i64 as T * c;
  }

examples:
  - attributes: { transB: true, alpha: 2 }
    inputs:  { a: [[1, 2]], b: [[1, 0], [2, 1]], c: 10 }
    outputs: { y: [[12, 18]] }
