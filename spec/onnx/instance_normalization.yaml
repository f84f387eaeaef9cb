op: InstanceNormalization
summary: Normalises each channel of each item by its own mean and variance.
since: 6

attributes: { epsilon: { type: f32, default: 1.0e-5, tested_with: [1.0e-5, 0.5] } }
inputs:
  x:     { type: T, shape: [N, C, ..D] }
  scale: { type: T, shape: [C] }
  bias:  { type: T, shape: [C] }
outputs: { y: { type: T, shape: [N, C, ..D] } }
types:   { T: floats }

compute: |
  let mean = sum(|j| x[n, c, j] as f32) / elements(D) as f32;
  let variance = sum(|j| squared(x[n, c, j] as f32 - mean)) / elements(D) as f32;
  y[n, c, d] = ((x[n, c, d] as f32 - mean) * rsqrt(variance + epsilon) * scale[c] as f32 + bias[c] as f32) as T;

examples:
  - attributes: { epsilon: 0 }
    inputs:  { x: [[[1, 3], [30, 10]]], scale: [1, 2], bias: [0, 5] }
    outputs: { y: [[[-1, 1], [7, 3]]] }
