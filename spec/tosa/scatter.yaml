op: scatter
opcode: 62
summary: Copies `values_in`, with the rows that `indices` names replaced by those of `input`.
description: |
  TOSA leaves the result open if an index repeats within a batch. A strict run reports that. Otherwise the
  CPU keeps the last such row, and Vulkan takes each element from one of them.

inputs:
  values_in:  { type: T, shape: [N, K, C] }
  indices:    { type: I, shape: [N, W],    doc: Where each row of `input` goes. }
  input:      { type: T, shape: [N, W, C] }
outputs:
  values_out: { type: T, shape: [N, K, C] }
locals:
  writer:     { type: i32, shape: [N, K] }
types:
  T: movable
  I: [i32, i64]
needs: [{ if: { T: bool }, extension: more_types }]

compute: |
  let at = indices[n, w];
  require!(0 <= at && at < K, "index {at} is outside 0..{K}");
  if strict {
      writer[n, at] = w;
      require!(writer[n, at] == w, "index {at} is repeated in batch {n}");
  }
  values_out[n, k, c] = values_in[n, k, c];
  values_out[n, at, c] = input[n, w, c];

examples:
  - inputs:  { values_in: [[[1, 2], [3, 4], [5, 6]]], indices: [[2, 0]], input: [[[7, 8], [9, 10]]] }
    outputs: { values_out: [[[9, 10], [3, 4], [7, 8]]] }
