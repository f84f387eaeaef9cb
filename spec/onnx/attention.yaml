op: Attention
since: 23
summary: Gives each query a mean of values, weighed by the softmax of its products with their keys.
description: |
  `query`, `key`, `value` and `output` are all [batch, head, token, channel], or all [batch, token, heads * channels].
  Heads of `query` may share those of `key` and `value`, in groups. Keys past the end of `mask` are masked.
  A masked key stays masked under `softcap`, and a query
  whose keys are all masked gives zeros.

attributes:
  is_causal:             { type: bool, default: false, doc: Whether a query sees no new key that comes after its own place. }
  q_num_heads:           { type: u32, default: 0, doc: For operands of three axes. }
  kv_num_heads:          { type: u32, default: 0, doc: For operands of three axes. }
  scale:                 { type: f32, optional: true, doc: "The factor of the scores; by default, one over the root of a head's size." }
  softcap:               { type: f32, default: 0, doc: "If above 0, the bound that `tanh` keeps scores within." }
  softmax_precision:     { enum: { f32: 1, f16: 10, f64: 11, bf16: 16 }, default: f32, doc: The softmax is always taken in `f32`. }
  qk_matmul_output_mode: { enum: [plain, masked, capped, softmax], default: plain, doc: The step that `scores` shows. }
inputs:
  query:      { type: T, shape: [B, ..Asking, S, QueryWidth] }
  key:        { type: T, shape: [B, ..Heads, New, KeyWidth] }
  value:      { type: T, shape: [B, ..Heads, New, ValueWidth] }
  mask:       { type: M, shape: [..Mask, Covered], optional: true, doc: "Added to the scores; or false for a masked key." }
  past_key:   { type: T, shape: [B, H, Past, D], optional: true }
  past_value: { type: T, shape: [B, H, Past, E], optional: true }
  lengths:    { type: i64, shape: [B], optional: true, doc: How many of each batch's keys are not padding. }
outputs:
  output:        { type: T, shape: [B, ..Asking, S, "side_by_side(H * G) * E"] }
  present_key:   { type: T, shape: [B, H, L, D] }
  present_value: { type: T, shape: [B, H, L, E] }
  scores:        { type: T, shape: [B, H * G, S, L] }
locals:
  score: { type: f32, shape: [B, H, G, S, L] }
  share: { type: f32, shape: [B, H, G, S, L] }
types: { T: floats, M: [floats, bool] }
helpers: |
  let query_heads = [Asking, q_num_heads][0];
  let side_by_side = |heads| if len(Heads) == 0 { max(heads, 1) } else { 1 };
  let masked_axes = 3 - len(Mask) + axes(len(Mask));
where:
  - { check: rank(query) <= 4 && rank(key) == rank(query), says: "query, key and value must all have three axes, or four" }
  - check: H >= 1 && G >= 1 && H * G == query_heads
    says: the number of heads of query must be a positive multiple of that of key
  - check: QueryWidth == side_by_side(H * G) * D && KeyWidth == side_by_side(H) * D && ValueWidth == side_by_side(H) * E
    says: operands must hold whole heads, as wide in key as in query
  - { check: given(past_key) == given(past_value), says: past_key and past_value must be given together }
  - check: "!given(mask) || len(Mask) <= 3 && all(Mask == 1 || Mask == [B, H * G, S][masked_axes]) && Covered <= L"
    says: mask must broadcast to the scores, but for a last axis that may be shorter
dims:
  H: "[Heads, kv_num_heads][0]"
  G: query_heads / max(H, 1)
  D: KeyWidth / side_by_side(H)
  E: ValueWidth / side_by_side(H)
  P: if given(past_key) { Past } else { 0 }
  L: P + New

compute: |
  if given(past_key) {
      present_key[b, h, p + 0, d] = past_key[b, h, p, d];
      present_value[b, h, p + 0, e] = past_value[b, h, p, e];
  }
  present_key[b, h, P + n, d] = key[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, d, D)];
  present_value[b, h, P + n, e] = value[b, lib::head_at(Heads, h), n, lib::channel_at(Heads, h, e, E)];

  let head = h * G + g;
  let factor = if given(scale) { scale } else { rsqrt(D as f32) };
  let product = sum(|c| query[b, lib::head_at(Asking, head), s, lib::channel_at(Asking, head, c, D)] as f32 * present_key[b, h, t, c] as f32) * factor;
  let marked = mask[[b, head, s][masked_axes] % Mask, min(t, Covered - 1)];
  let biased = if given(mask) && M != bool { product + marked as f32 } else { product };
  let is_seen = (!is_causal || t <= P + s) && (!given(lengths) || t < lengths[b])
      && (!given(mask) || (Covered == L || t < Covered) && (M != bool || marked as i32 != 0));
  let seen = |score| if is_seen { score } else { f32::NEG_INFINITY };
  score[b, h, g, s, t] = seen(if softcap > 0 && biased == f32::NEG_INFINITY { biased } else { lib::soft_capped(biased, softcap) });
  share[b, h, g, s, t] = lib::attention_share(score[b, h, g, s, t], |u| score[b, h, g, s, u], |top| -0.0);
  output[b, lib::head_at(Asking, head), s, lib::channel_at(Asking, head, e, E)] = sum(|u| share[b, h, g, s, u] * present_value[b, h, u, e] as f32) as T;

  let mode = qk_matmul_output_mode;
  scores[b, head, s, t] = (if mode == softmax { share[b, h, g, s, t] } else if mode == capped { score[b, h, g, s, t] }
      else if mode == masked { seen(biased) } else { product }) as T;

examples:
  - attributes: { q_num_heads: 2, kv_num_heads: 1, is_causal: true, qk_matmul_output_mode: softmax }
    inputs:  { query: [[[0, 100]]], key: [[[2], [3]]], value: [[[20], [90]]], past_key: [[[[1]]]], past_value: [[[[10]]]] }
    outputs:
      output: [[[15, 20]]]
      present_key: [[[[1], [2], [3]]]]
      present_value: [[[[10], [20], [90]]]]
      scores: [[[[0.5, 0.5, 0]], [[0, 1, 0]]]]
  - types: { M: bool }
    inputs:  { query: [[[[1], [2]]]], key: [[[[3], [4]]]], value: [[[[5], [6]]]], mask: [[1], [0]] }
    outputs: { output: [[[[5], [0]]]], present_key: [[[[3], [4]]]], present_value: [[[[5], [6]]]], scores: [[[[3, 4], [6, 8]]]] }
