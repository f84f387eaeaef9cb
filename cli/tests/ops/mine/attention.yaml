op: attention
summary: Attention in groups of heads that share their keys, where each query sees the keys up to its own `last`.

inputs:
  queries: { type: f32, shape: [H, G, Q, D] }
  keys:    { type: f32, shape: [H, K, D] }
  values:  { type: f32, shape: [H, K, E] }
  last:    { type: i32, shape: [Q] }
outputs:
  output: { type: f32, shape: [H, G, Q, E] }
locals:
  score: { type: f32, shape: [H, G, Q, K] }
  share: { type: f32, shape: [H, G, Q, K] }

compute: |
  score[h, g, q, k] = if k <= last[q] { sum(|d| queries[h, g, q, d] * keys[h, k, d]) * rsqrt(D as f32) } else { f32::NEG_INFINITY };
  let peak = max_of(|j| score[h, g, q, j]);
  share[h, g, q, k] = exp(score[h, g, q, k] - peak) / sum(|j| exp(score[h, g, q, j] - peak));
  output[h, g, q, e] = sum(|j| share[h, g, q, j] * values[h, j, e]);

examples:
  - inputs:  { queries: [[[[0], [0]]]], keys: [[[1], [2]]], values: [[[2], [4]]], last: [0, 1] }
    outputs: { output: [[[[2], [3]]]] }
