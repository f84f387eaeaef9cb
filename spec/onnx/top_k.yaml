op: TopK
family: along_axis
summary: Takes the largest or the smallest elements along an axis, in order, and tells where they are.
description: Of equal elements, the first comes first. A NaN counts as greater than every number.

attributes:
  axis:    { default: -1 }
  largest: { type: bool, default: true }
  sorted:  { type: bool, default: true, doc: "Ignored: the results are always in order." }
inputs: { k: { type: sizes, length: 1, or_single: true, doc: How many to take. } }
outputs:
  values:  { type: T, shape: [..A, Taken, ..B] }
  indices: { type: i64, shape: [..A, Taken, ..B] }
types: { T: numbers }

where:
  - { check: "0 <= k[0] && k[0] <= K", says: k must be from 0 to the size of the axis }
dims:
  Taken: k[0]

compute: |
  let at = if largest { nth_largest(t, |j| data[a, j, b]) } else { nth_smallest(t, |j| data[a, j, b]) };
  values[a, t, b] = data[a, at, b];
  indices[a, t, b] = at;

examples:
  - inputs:  { data: [[2, 7, 1, 7]], k: [3] }
    outputs: { values: [[7, 7, 2]], indices: [[1, 3, 0]] }
  - attributes: { axis: 0, largest: false }
    inputs:  { data: [[2, 7], [3, 1]], k: [1] }
    outputs: { values: [[2, 1]], indices: [[0, 1]] }
