op: Concat
since: 4
summary: Joins tensors along an axis.

attributes: { axis: { type: i64 } }
inputs:  { inputs: { type: T, shape: ["..A(from_start(axis, rank(inputs)))", K, ..B], many: { K: Parts } } }
outputs: { output: { type: T, shape: [..A, sum(Parts), ..B] } }
types:   { T: any }

compute: output[a, sum(Parts[axes(member)]) + k, b] = inputs[a, k, b];

examples:
  - attributes: { axis: -1 }
    inputs:  { inputs: [[[1], [2]], [[3, 4], [5, 6]]] }
    outputs: { output: [[1, 3, 4], [2, 5, 6]] }
  - attributes: { axis: 0 }
    inputs:  { inputs: [[], [7]] }
    outputs: { output: [7] }
