op: ScatterND
family: combining
since: 11
summary: Copies a tensor, with slices updated by their positions along the first axes.

inputs:
  data:    { type: T, shape: [..In] }
  indices: { type: i64, shape: [..W, K], doc: Positions along the first K axes. A negative one counts from the end. }
  updates: { type: T, shape: [..W, ..Rest], doc: "Of several that replace one slice, the CPU keeps the last and Vulkan any." }
outputs: { output: { type: T, shape: [..In] } }
types:   { T: any }

where:
  - { check: K <= len(In), says: a position must have no more axes than data }
dims:
  ..Rest: items_after(In, K - 1)

compute: |
  let (written, Sizes) = (indices[w, axes(K)], In[axes(K)]);
  require!(all(is_index(written, Sizes)), "an index is outside its axis");
  let (at, update) = ([index_from_start(written, Sizes), r], updates[w, r]);
  output[i] = data[i];
  if T == bool || reduction == none {
      output[at] = update;
  } else if reduction == add {
      output[at] += update;
  } else if reduction == mul {
      output[at] *= update;
  } else if reduction == ScatterReduction::max {
      output[at] max= update;
  } else {
      output[at] min= update;
  }

examples:
  - inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [[1, -1], [0, 0]], updates: [8, 9] }
    outputs: { output: [[9, 2, 3], [4, 5, 8]] }
  - attributes: { reduction: max }
    inputs:  { data: [[1, 5], [3, 4]], indices: [[0], [0]], updates: [[7, 0], [2, 2]] }
    outputs: { output: [[7, 5], [3, 4]] }
