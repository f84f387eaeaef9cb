op: Attention
since: 1
family: masked_attention
summary: Projects tokens to queries, keys and values, and lets them attend to each other and to a cache.

attributes:
  qkv_hidden_sizes:          { type: [u32], length: 3, optional: true, doc: "The columns for queries, keys and values; by default, a third each." }
  do_rotary:                 { type: u32, default: 0, tested_with: [0] }
  rotary_embedding_dim:      { type: u32, default: 0 }
  past_present_share_buffer: { type: u32, default: 0, tested_with: [0] }
inputs:
  input:          { type: T, shape: [B, S, C] }
  weights:        { type: T, shape: [C, Width] }
  bias:           { type: T, shape: [Width], default: -0.0 }
  mask:           { type: i32, shape: [..Mask], optional: true, doc: "0 for a masked key; or each batch's end, and then its start." }
  past:           { type: T, shape: [2, B, H, Past, D], optional: true, doc: "Keys, and then values." }
  attention_bias: { type: T, shape: [BiasB, BiasH, S, L], optional: true }
outputs:
  output:  { type: T, shape: [B, S, H * E] }
  present: { type: T, shape: [2, B, H, L, D], doc: It has values only if they are as wide as keys. }
locals: { projected: { type: f32, shape: [B, S, Width] } }
helpers: |
  let Widths = if given(qkv_hidden_sizes) { qkv_hidden_sizes } else { filled(3, Width / 3) };
where:
  - check: Width == H * (2 * D + E) && all(Widths == H * [D, D, E])
    says: weights must hold whole heads, as wide for keys as for queries
  - { check: "!given(past) || D == E", says: past needs values that are as wide as keys }
unsupported:
  - do_rotary == 0
  - past_present_share_buffer == 0
dims:
  D: Widths[0] / H
  E: Widths[2] / H
  P: if given(past) { Past } else { 0 }
  L: P + S

compute: |
  projected[b, s, w] = sum(|c| times(input[b, s, c], weights[c, w])) + bias[w] as f32;
  if given(past) {
      present[i, b, h, p + 0, d] = past[i, b, h, p, d];
  }
  let part = position(if D == E { 2 } else { 1 });
  present[part + 0, b, h, P + s, d] = projected[b, s, ((1 + part) * H + h) * D + d] as T;
  let key = |t, k| if given(past) { present[0, b, h, t, k] as f32 } else { projected[b, t + 0, (H + h) * D + k] };
  let value = |u, e| if given(past) { present[1, b, h, u, e + 0] as f32 } else { projected[b, u + 0, 2 * H * D + h * E + e] };
  score[b, h, s, t] = scored(sum(|k| projected[b, s, h * D + k] * key(t, k)), b, h, s, t);
  share[b, h, s, t] = lib::attention_share(score[b, h, s, t], |u| score[b, h, s, u], |top| -0.0);
  let e = position(E);
  output[b, s, h * E + e] = sum(|u| share[b, h, s, u] * value(u, e)) as T;

examples:
  - attributes: { num_heads: 1, unidirectional: true }
    inputs:  { input: [[[2], [6]]], weights: [[0, 1, 10]], bias: [0, 0, 1], past: [[[[[5]]]], [[[[11]]]]] }
    outputs: { output: [[[16], [31]]], present: [[[[[5], [2], [6]]]], [[[[11], [21], [61]]]]] }
