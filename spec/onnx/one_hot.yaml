op: OneHot
since: 9
summary: Turns each index into a row in which only that position is on.

attributes: { axis: { type: i64, default: -1, doc: The axis of the output that the rows run along. } }
inputs:
  indices: { type: I, shape: ["..A(from_start(axis, rank(indices) + 1))", ..B], doc: "A negative one counts from the end, and one that is out of range turns nothing on." }
  depth:   { type: [D], length: 1, or_single: true, doc: The length of a row. }
  values:  { type: T, shape: [2], doc: "The value for off, and that for on." }
outputs: { output: { type: T, shape: [..A, K, ..B] } }
types:   { I: [i64, i32, f32], D: [i64, i32, f32], T: [f32, f16, i64, i32] }

where:
  - { check: "depth[0] >= 1", says: depth must be at least 1 }
dims:
  K: depth[0] as i64

compute: output[a, k, b] = if from_start(indices[a, b] as i64, K) == k { values[1] } else { values[0] };

examples:
  - inputs:  { indices: [0, -1, 3], depth: 3, values: [2, 5] }
    outputs: { output: [[5, 2, 2], [2, 2, 5], [2, 2, 2]] }
