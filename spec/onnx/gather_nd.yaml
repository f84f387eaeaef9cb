op: GatherND
since: 11
summary: Picks slices by their positions along the first axes.

attributes:
  batch_dims: { type: i64, default: 0, tested_with: [0, 1], doc: "How many axes come before those, in both inputs." }
inputs:
  data:    { type: T, shape: [..In] }
  indices: { type: i64, shape: [..W, K], doc: Positions along K axes. A negative one counts from the end. }
outputs: { output: { type: T, shape: [..W, ..Rest] } }
types:   { T: any }

helpers: let batch = axes(batch_dims);
where:
  - { check: "0 <= batch_dims && all(W[batch] == In[batch])", says: data and indices must have the same first batch_dims sizes }
  - { check: batch_dims + K <= len(In), says: a position must have no more axes than data has after batch_dims }
dims:
  ..Rest: items_after(In, batch_dims + K - 1)

compute: |
  let (at, Sizes) = (indices[w, axes(K)], In[batch_dims + axes(K)]);
  require!(all(is_index(at, Sizes)), "an index is outside its axis");
  output[w, r] = data[[w[batch], index_from_start(at, Sizes), r]];

examples:
  - inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [[1, -1], [0, 1]] }
    outputs: { output: [6, 2] }
  - attributes: { batch_dims: 1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [[2], [0]] }
    outputs: { output: [3, 4] }
