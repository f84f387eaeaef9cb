op: live_sum
summary: Adds up the first `length` elements of each row.
inputs:
  input:  { type: f32, shape: [R, C] }
  length: { type: i32, shape: [R] }
outputs:
  output: { type: f32, shape: [R] }
compute: |
  output[r] = sum(|c: 0..length[r]| input[r, c]);
examples:
  - inputs:  { input: [[1, 2, 4], [8, 16, 32], [1, 1, 1]], length: [2, 3, 0] }
    outputs: { output: [3, 56, 0] }
