op: matmul
summary: Multiplies matrices, whose batch axes are broadcast together.

inputs:
  a: { type: T, shape: [..A, M, K] }
  b: { type: T, shape: [..B, K, N] }
outputs:
  output: { type: T, shape: [..Batch, M, N] }
types: { T: floats }
helpers: |
  let aligned = |sizes| [ones(max(len(A), len(B)) - len(sizes)), sizes];
  let (Left, Right) = (aligned(A), aligned(B));
where:
  - { check: all(Left == Right || Left == 1 || Right == 1), says: the batch axes must broadcast together }
dims:
  ..Batch: if Left == 1 { Right } else { Left }

compute: |
  let batch = |Sizes| o[last(len(Sizes), Batch)] % Sizes;
  output[o, m, n] = sum(|k| times(a[batch(A), m, k], b[batch(B), k, n])) as T;

examples:
  - inputs:  { a: [[[1, 2]], [[3, 4]]], b: [[1, 0], [2, -1]] }
    outputs: { output: [[[5, -2]], [[11, -4]]] }
