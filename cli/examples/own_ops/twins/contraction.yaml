op: contraction
summary: Multiplies matrices.
inputs:
  a: { type: f32, shape: [M, K] }
  b: { type: f32, shape: [K, N] }
outputs:
  c: { type: f32, shape: [M, N] }
compute: c[m, n] = sum(|k| a[m, k] * b[k, n]);
