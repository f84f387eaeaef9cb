op: Unsqueeze
family: reshaping
summary: Adds axes of size 1.

inputs: { axes: { type: sizes, or_single: true, doc: Their positions in the output. } }

helpers: |
  let new_rank = len(In) + len(axes);
  let added = from_start(axes, new_rank);
  let kept = filter(axes(new_rank), count(added, axes(new_rank)) == 0);
where:
  - check: are_axes(axes, new_rank) && are_distinct(added)
    says: axes must be distinct axes of the output
dims:
  ..Out: for_each_axis(In, kept, new_rank, 1)

examples:
  - inputs:  { data: [1, 2], axes: [-1, 0] }
    outputs: { output: [[[1], [2]]] }
  - inputs:  { data: 7, axes: [0] }
    outputs: { output: [7] }
