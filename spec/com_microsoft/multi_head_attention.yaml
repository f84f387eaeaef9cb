op: MultiHeadAttention
since: 1
family: masked_attention
summary: Attends, head by head, to keys and values that may follow those of a cache.

inputs:
  query:          { type: T, shape: [B, S, Width, ..Packed] }
  key:            { type: T, shape: [B, ..Heads, New, KeyWidth], optional: true, doc: "With an axis for heads, it takes no bias." }
  value:          { type: T, shape: [B, ..Heads, New, ValueWidth], optional: true, doc: Laid out as `key` is. }
  bias:           { type: T, shape: [H * (2 * D + E)], default: -0.0, doc: "For the query, the key and the value, end to end." }
  mask:           { type: i32, shape: [..Mask], optional: true, doc: "0 for a masked key; or each batch's end, and then its start." }
  attention_bias: { type: T, shape: [BiasB, BiasH, S, L], optional: true }
  past_key:       { type: T, shape: [B, H, Past, D], optional: true }
  past_value:     { type: T, shape: [B, H, Past, E], optional: true }
outputs:
  output:        { type: T, shape: [B, S, H * E] }
  present_key:   { type: T, shape: [B, H, L, D] }
  present_value: { type: T, shape: [B, H, L, E] }
locals: { asked: { type: f32, shape: [B, H, S, D] } }
helpers: let side_by_side = if len(Heads) == 0 { H } else { 1 };
unsupported:
  - { check: given(key) && given(value) && len(Packed) == 0, says: "query, key and value must not be packed together" }
  - { check: "!unidirectional || S <= 1 || New == S", says: unidirectional needs a new key for each query }
where:
  - { check: len(Packed) > 0 || Width == H * D, says: query must hold whole heads }
  - check: "!given(key) || !given(value) || len(Heads) <= 1 && all(Heads == H) && KeyWidth == side_by_side * D && ValueWidth == side_by_side * E"
    says: key and value must have the heads of query
  - { check: given(past_key) == given(past_value), says: past_key and past_value must be given together }
dims:
  D: Width / H
  E: ValueWidth / side_by_side
  P: if given(past_key) { Past } else { 0 }
  L: P + New

compute: |
  let added = |at| if len(Heads) > 0 { -0.0 } else { bias[at] as f32 };
  if given(past_key) {
      present_key[b, h, p + 0, d] = past_key[b, h, p, d];
      present_value[b, h, p + 0, e] = past_value[b, h, p, e];
  }
  present_key[b, h, P + n, d] = (key[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, d, D)] as f32 + added((H + h) * D + d)) as T;
  present_value[b, h, P + n, e] = (value[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, e, E)] as f32 + added(2 * H * D + h * E + e)) as T;
  asked[b, h, s, d] = query[b, s, h * D + d, 0 * Packed] as f32 + bias[h * D + d] as f32;
  score[b, h, s, t] = scored(sum(|c| times(asked[b, h, s, c], present_key[b, h, t, c])), b, h, s, t);
  share[b, h, s, t] = lib::attention_share(score[b, h, s, t], |u| score[b, h, s, u], |top| -0.0);
  output[b, s, h * E + e] = sum(|u| times(share[b, h, s, u], present_value[b, h, u, e])) as T;

examples:
  - attributes: { num_heads: 2 }
    inputs:  { query: [[[0, 100]]], key: [[[1, 1], [2, 2], [3, 3]]], value: [[[10, 1], [20, 2], [90, 3]]], mask: [[1, 1, 0]] }
    outputs: { output: [[[15, 2]]], present_key: [[[[1], [2], [3]], [[1], [2], [3]]]], present_value: [[[[10], [20], [90]], [[1], [2], [3]]]] }
