op: Gather
family: along_axis
summary: Picks slices along one axis.

inputs:  { indices: { type: Tind, shape: [..W], doc: A negative one counts from the end of the axis. } }
outputs: { output: { type: T, shape: [..A, ..W, ..B] } }
types:   { Tind: indices }

compute: |
  let index = indices[w];
  require!(is_index(index, K), "index {index} is outside an axis of size {K}");
  output[a, w, b] = data[a, index_from_start(index, K), b];

examples:
  - attributes: { axis: -1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [-1, 0] }
    outputs: { output: [[3, 1], [6, 4]] }
  - inputs:  { data: [7, 8, 9], indices: 1 }
    outputs: { output: 8 }
