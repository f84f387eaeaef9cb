op: gemm
family: affine
summary: Takes `alpha * a * b + beta * c` of matrices.

attributes:
  aTranspose: { type: bool, default: false }
  bTranspose: { type: bool, default: false }
inputs:
  a: { type: T, shape: [..A(2)] }
  b: { type: T, shape: [..B(2)] }
  c: { type: T, default: -0.0 }
outputs:
  output: { type: T, shape: [M, N] }
types: { T: floats }
helpers: |
  let turned = |pair, is_turned| if is_turned { pair[[1, 0]] } else { pair };
  let (Left, Right) = (turned(A, aTranspose), turned(B, bTranspose));
where:
  - { check: "Left[1] == Right[0]", says: a must have as many columns as b has rows }
dims: { M: "Left[0]", N: "Right[1]" }

compute: |
  let product = sum(|k: 0..Left[1]| times(a[turned([m, k], aTranspose)], b[turned([k, n], bTranspose)]));
  output[m, n] = (times(alpha as T, product) + times(beta as T, c)) as T;

examples:
  - attributes: { bTranspose: true, alpha: 2 }
    inputs:  { a: [[1, 2]], b: [[1, 0], [2, -1]], c: 10 }
    outputs: { output: [[12, 10]] }
