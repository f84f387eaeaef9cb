op: ScatterElements
family: [scattered_elements, combining]
since: 11
summary: Copies a tensor, with single elements updated along one axis.

compute: |
  let (index, update) = (indices[c, w, d], updates[c, w, d]);
  require!(is_index(index, K), "index {index} is outside an axis of size {K}");
  let at = index_from_start(index, K);
  output[a, k, b] = data[a, k, b];
  if T == bool || reduction == none {
      output[c + 0, at, d + 0] = update;
  } else if reduction == add {
      output[c + 0, at, d + 0] += update;
  } else if reduction == mul {
      output[c + 0, at, d + 0] *= update;
  } else if reduction == ScatterReduction::max {
      output[c + 0, at, d + 0] max= update;
  } else {
      output[c + 0, at, d + 0] min= update;
  }

examples:
  - attributes: { axis: 1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [[-1], [0]], updates: [[8], [9]] }
    outputs: { output: [[1, 2, 8], [9, 5, 6]] }
  - attributes: { reduction: add }
    inputs:  { data: [1, 2, 3], indices: [1, 1], updates: [10, 20] }
    outputs: { output: [1, 32, 3] }
