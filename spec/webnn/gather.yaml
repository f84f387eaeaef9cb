op: gather
family: indexed
summary: Picks slices along one axis.

inputs:  { indices: { shape: [..W] } }
outputs: { output: { shape: [..A, ..W, ..B] } }

compute: output[a, w, b] = input[a, within(indices[w], K), b];

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]], indices: [-1, 7, 0] }
    outputs: { output: [[3, 3, 1], [6, 6, 4]] }
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]], indices: 1 }
    outputs: { output: [4, 5, 6] }
