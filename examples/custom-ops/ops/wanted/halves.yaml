op: halves
summary: Scales blocks of 32, under a rule that ties two sizes.
inputs:
  a: { type: f32, shape: [K] }
  b: { type: f32, shape: [B] }
outputs:
  output: { type: f32, shape: [K] }
where:
  - K == B * 32
compute: output[k] = a[k] * b[k / 32];
examples:
  - inputs:  { a: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3], b: [2] }
    outputs: { output: [0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6] }
