op: sort
summary: Sorts along an axis, and gives where each element came from.

attributes:
  axis: { type: u32, default: 0 }
inputs:
  input: { type: T, shape: [..A(axis), K, ..B] }
outputs:
  sorted: { type: T, shape: [..A, K, ..B] }
  order:  { type: i64, shape: [..A, K, ..B] }
types:
  T: [f32, f16, i64, u8]

compute: |
  let at = nth_smallest(k, |j| input[a, j, b]);
  sorted[a, k, b] = input[a, at, b];
  order[a, k, b] = at;

examples:
  - inputs:  { input: [3, 1, 3, 0] }
    outputs: { sorted: [0, 1, 3, 3], order: [3, 1, 0, 2] }
  - inputs:  { input: [.nan, 0.0, .inf, -0.0, -1] }
    outputs: { sorted: [-1, 0.0, -0.0, .inf, .nan], order: [4, 1, 3, 2, 0] }
