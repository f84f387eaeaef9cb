op: Split
family: along_axis
since: 2
summary: Cuts a tensor into parts along an axis.

attributes:
  num_outputs: { type: i64, optional: true, tested_with: [1, 2, 3], doc: "The number of parts. Without `split` they are equal, but the last may be smaller." }
inputs:  { split: { type: sizes, optional: true, doc: The size of each part. } }
outputs: { outputs: { type: T, shape: [..A, P, ..B], many: { P: Parts } } }

helpers: |
  let parts = if given(num_outputs) { num_outputs } else { len(split) };
  let share = (K + parts - 1) / parts;
where:
  - { check: 1 <= parts && parts <= 65536, says: there must be from 1 to 65536 parts }
  - { check: "!given(split) || len(split) == parts", says: split must have a size for each output }
  - { check: all(Parts >= 0) && sum(Parts) == K, says: "the parts must add up to the axis, and none be negative" }
dims:
  ..Parts: if given(split) { split } else { min(K - axes(parts) * share, share) }

compute: outputs[a, p, b] = data[a, sum(Parts[axes(member)]) + p, b];

examples:
  - attributes: { num_outputs: 3 }
    inputs:  { data: [1, 2, 3, 4, 5] }
    outputs: { outputs: [[1, 2], [3, 4], [5]] }
  - attributes: { axis: -1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], split: [2, 1] }
    outputs: { outputs: [[[1, 2], [4, 5]], [[3], [6]]] }
