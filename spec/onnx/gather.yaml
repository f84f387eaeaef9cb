op: Gather
summary: Picks slices along one axis.

attributes: { axis: { type: i64, default: 0 } }
inputs:
  data:    { type: T, shape: ["..A(from_start(axis, rank(data)))", K, ..B] }
  indices: { type: Tind, shape: [..W] }
outputs: { output: { type: T, shape: [..A, ..W, ..B] } }
types:   { T: any, Tind: [i32, i64] }

compute: |
  let index = indices[w];
  require!(-K <= index && index < K, "index {index} is outside an axis of size {K}");
  output[a, w, b] = data[a, clamp(from_start(index, K), 0, K - 1), b];

examples:
  - attributes: { axis: -1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [-1, 0] }
    outputs: { output: [[3, 1], [6, 4]] }
  - inputs:  { data: [7, 8, 9], indices: 1 }
    outputs: { output: 8 }
