op: gatherElements
summary: Picks single elements along one axis.
description: A negative index counts from the end of the axis, and one that is out of range is clamped.

attributes:
  axis: { type: u32, default: 0, doc: The axis that the indices run along. }
inputs:
  input:   { type: T, shape: [..A(axis), K, ..B] }
  indices: { type: I, shape: [..A, W, ..B] }
outputs:
  output:  { type: T, shape: [..A, W, ..B] }
types:
  T: any
  I: [i32, u32, i64]

compute: |
  let k = clamp(indices[a, w, b], -K, K - 1);
  output[a, w, b] = input[a, if k < 0 { k + K } else { k }, b];

examples:
  - inputs:  { input: [[1, 2], [3, 4], [5, 6]], indices: [[2, 0]] }
    outputs: { output: [[5, 2]] }
  - attributes: { axis: 1 }
    inputs:  { input: [[10, 20, 30]], indices: [[-1, 7, -9, 1]] }
    outputs: { output: [[30, 30, 10, 20]] }
