op: gqa
summary: Causal grouped-query attention over a fixed-size cache.
inputs:
  query: { type: f32, shape: [S, H, G, D] }
  keys:  { type: f32, shape: [H, L, D] }
  values: { type: f32, shape: [H, L, D] }
  pos:   { type: i32, shape: [S] }
outputs:
  output: { type: f32, shape: [S, H, G, D] }
locals:
  score: { type: f32, shape: [S, H, G, L] }
  prob:  { type: f32, shape: [S, H, G, L] }
compute: |
  score[s, h, g, t] = if t <= pos[s] { sum(|e| query[s, h, g, e] * keys[h, t, e]) * rsqrt(D as f32) } else { f32::NEG_INFINITY };
  let top = max_of(|u| score[s, h, g, u]);
  let total = sum(|u| exp(score[s, h, g, u] - top));
  prob[s, h, g, t] = exp(score[s, h, g, t] - top) / total;
  output[s, h, g, d] = sum(|u| prob[s, h, g, u] * values[h, u, d]);
examples:
  - inputs:
      query: [[[[0]]], [[[0]]]]
      keys: [[[1], [2], [3]]]
      values: [[[10], [20], [90]]]
      pos: [0, 1]
    outputs: { output: [[[[10]]], [[[15]]]] }
