op: gather
opcode: 61
summary: Picks rows of `values` by index, batch by batch.

inputs:
  values:  { type: T, shape: [N, K, C], doc: K rows of C elements in each batch. }
  indices: { type: I, shape: [N, W],    doc: The rows to pick. One may be picked more than once. }
outputs:
  output:  { type: T, shape: [N, W, C] }
types:
  T: movable
  I: [i32, i64]
needs: [{ if: { T: bool }, extension: more_types }]

compute: |
  let k = indices[n, w];
  require!(0 <= k && k < K, "index {k} is outside 0..{K}");
  output[n, w, c] = values[n, k, c];

examples:
  - inputs:  { values: [[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]], indices: [[2, 0], [1, 1]] }
    outputs: { output: [[[5, 6], [1, 2]], [[9, 10], [9, 10]]] }
