op: GatherElements
family: indexed_elements
since: 11
summary: Picks single elements along one axis.

outputs: { output: { type: T, shape: [..C, W, ..D] } }

compute: |
  let index = indices[c, w, d];
  require!(is_index(index, K), "index {index} is outside an axis of size {K}");
  output[c, w, d] = data[c + 0, index_from_start(index, K), d + 0];

examples:
  - attributes: { axis: 1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [[-1, 0]] }
    outputs: { output: [[3, 1]] }
