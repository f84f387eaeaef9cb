op: gatherElements
family: indexed
summary: Picks single elements along one axis.

outputs: { output: { shape: [..A, W, ..B] } }

compute: output[a, w, b] = input[a, within(indices[a, w, b], K), b];

examples:
  - inputs:  { input: [[1, 2], [3, 4], [5, 6]], indices: [[2, 0]] }
    outputs: { output: [[5, 2]] }
  - attributes: { axis: 1 }
    inputs:  { input: [[10, 20, 30]], indices: [[-1, 7, -9, 1]] }
    outputs: { output: [[30, 30, 10, 20]] }
