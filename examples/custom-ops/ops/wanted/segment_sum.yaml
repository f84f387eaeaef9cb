op: segment_sum
summary: Adds each row to the segment that it belongs to.
attributes:
  segments: { type: u32 }
inputs:
  input:   { type: f32, shape: [R, C] }
  segment: { type: i32, shape: [R] }
outputs:
  output: { type: f32, shape: [segments, C] }
compute: output[segment[r], c] += input[r, c];
examples:
  - attributes: { segments: 3 }
    inputs:  { input: [[1, 2], [10, 20], [100, 200]], segment: [2, 0, 2] }
    outputs: { output: [[10, 20], [0, 0], [101, 202]] }
