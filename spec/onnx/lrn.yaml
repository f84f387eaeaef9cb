op: LRN
summary: Divides each element by a power of the mean square over the channels near it.

attributes:
  size:  { type: u32, doc: How many channels. An even number has one more after than before. }
  alpha: { type: f32, default: 1.0e-4, tested_with: [1.0e-4, 0.5] }
  beta:  { type: f32, default: 0.75, tested_with: [0.75, 0.5, 1] }
  bias:  { type: f32, default: 1, tested_with: [1, 2] }
inputs:  { x: { type: T, shape: [N, C, ..D] } }
outputs: { y: { type: T, shape: [N, C, ..D] } }
types:   { T: floats }
where:   [size >= 1]

compute: |
  let near = sum(|k: 0..size| {
      let at = c + k - (size - 1) / 2;
      if 0 <= at && at < C { squared(x[n, at, d] as f32) } else { 0.0 }
  });
  let base = bias + alpha / size as f32 * near;
  // Two roots cost far less than a power.
  let divisor = if beta == 0.75 { sqrt(base) * sqrt(sqrt(base)) } else { pow(base, beta) };
  y[n, c, d] = (x[n, c, d] as f32 / divisor) as T;

examples:
  - attributes: { size: 2, alpha: 2, beta: 0.5, bias: 0 }
    inputs:  { x: [[[3], [4]]] }
    outputs: { y: [[[0.600], [1.000]]] }
