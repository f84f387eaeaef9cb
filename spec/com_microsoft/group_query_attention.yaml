op: GroupQueryAttention
since: 1
summary: Attends to a cache of keys and values, to which it adds the new tokens' own, with heads that share them in groups.
description: |
  A batch's new tokens end at `seqlens_k`, or else start at 0 and are padded. The cache grows to `total_sequence_length`
  if it is shorter. A past token that is not replaced stays in it. A first prompt, which is the whole sequence, counts its
  positions on from the first of `position_ids`.

attributes:
  num_heads:            { type: u32 }
  kv_num_heads:         { type: u32 }
  scale:                { type: f32, default: 0, doc: "The factor of the scores. If 0, one over the root of a head's size." }
  softcap:              { type: f32, default: 0, doc: "If above 0, the bound that `tanh` keeps scores within." }
  causal:               { type: bool, default: true }
  local_window_size:    { type: i32, default: -1, tested_with: [-1, 1, 3], doc: "If not -1, how many keys a token sees, with its own." }
  do_rotary:            { type: bool, default: false }
  rotary_interleaved:   { type: bool, default: false }
  smooth_softmax:       { type: i32, default: -1, tested_with: [-1, 1], doc: "If 1, `head_sink` is 0 by default." }
  qk_output:            { type: u32, default: 0, tested_with: [0] }
  sliding_window_cache: { type: u32, default: 0, tested_with: [0] }
  k_quant_type:         { enum: CacheScaling, default: NONE }
  v_quant_type:         { enum: CacheScaling, default: NONE }
  kv_cache_bit_width:   { type: u32, default: 0, doc: It is only for a quantised cache. }
  qk_norm_epsilon:      { type: f32, default: 1.0e-6, doc: "It is only for normalised heads, which are not implemented." }
inputs:
  query:      { type: T, shape: [B, S, Width], doc: "Without `key` and `value`, their heads follow its own." }
  key:        { type: T, shape: [B, S, Shared], optional: true }
  value:      { type: T, shape: [B, S, Shared], optional: true }
  past_key:   { type: T, shape: [B, H, P, D], optional: true }
  past_value: { type: T, shape: [B, H, P, D], optional: true }
  seqlens_k:  { type: i32, shape: [..Lengths], doc: The position of each batch's last token. }
  total_sequence_length: { type: sizes, length: 1, or_single: true }
  cos_cache:      { type: T, shape: [Positions, Angles], optional: true }
  sin_cache:      { type: T, shape: [Positions, Angles], optional: true }
  position_ids:   { type: i64, shape: [B, S], optional: true, doc: "Rows of the tables; by default, places in the cache." }
  attention_bias: { type: T, shape: [BiasB, BiasH, S, BiasL], optional: true }
  head_sink:      { type: T, shape: [num_heads], optional: true, doc: The score of one more key that has no value. }
outputs:
  output:        { type: T, shape: [B, S, num_heads * D] }
  present_key:   { type: T, shape: [B, H, L, D] }
  present_value: { type: T, shape: [B, H, L, D] }
locals:
  turned: { type: f32, shape: [B, H, G, S, D] }
  score:  { type: f32, shape: [B, H, G, S, L] }
  share:  { type: f32, shape: [B, H, G, S, L] }
types: { T: floats }
helpers: |
  let heads_in_query = if given(key) { num_heads } else { num_heads + 2 * kv_num_heads };
  let total = total_sequence_length[0];
  let pairs = if do_rotary { Angles } else { 0 };
where:
  - check: kv_num_heads >= 1 && num_heads >= 1 && num_heads % kv_num_heads == 0
    says: num_heads must be a multiple of kv_num_heads
  - { check: given(key) == given(value) && given(past_key) == given(past_value), says: keys and values must be given together }
  - { check: Width == heads_in_query * D, says: query must hold whole heads }
  - { check: elements(Lengths) == B, says: seqlens_k must have an element for each batch }
  - { check: S <= total, says: total_sequence_length must count the new tokens }
  - check: "!do_rotary || given(cos_cache) && given(sin_cache) && 2 * Angles <= D"
    says: do_rotary needs both tables, with at most an angle for each pair of channels
  - check: local_window_size == -1 || causal && local_window_size >= 1
    says: local_window_size must be -1 or, if causal, positive
  - check: "!given(attention_bias) || (BiasB == B || BiasB == 1) && (BiasH == num_heads || BiasH == 1) && BiasL >= total"
    says: attention_bias must have every batch or one, every head or one, and every key
unsupported:
  - qk_output == 0
  - k_quant_type == NONE && v_quant_type == NONE
  - sliding_window_cache == 0
dims:
  H: kv_num_heads
  G: num_heads / kv_num_heads
  D: Width / heads_in_query
  Shared: H * D
  L: if given(past_key) { max(P, total) } else { total }

compute: |
  let (b, h, g, s) = (position(B), position(H), position(G), position(S));
  let last = flat(seqlens_k, b);
  require!(0 <= last && last < total, "seqlens_k has {last}, which is outside the sequence");
  let at = |s| clamp(last + 1 - S, 0, L - S) + s;
  let asked = |d| query[b, s, (h * G + g) * D + d];
  let new_key = |d| if given(key) { key[b, s, h * D + d] } else { query[b, s, (num_heads + h) * D + d] };
  let new_value = |d| if given(key) { value[b, s, h * D + d] } else { query[b, s, (num_heads + H + h) * D + d] };

  if given(past_key) {
      present_key[b, h, p + 0, d] = past_key[b, h, p, d];
      present_value[b, h, p + 0, d] = past_value[b, h, p, d];
  }
  if do_rotary {
      let row = if !given(position_ids) { at(s) } else if S == total { flat(position_ids, 0) + s } else { position_ids[b, s] };
      let (side, pairing, angle) = (position(2), (pairs, rotary_interleaved), (cos_cache[row, j], sin_cache[row, j]));
      turned[b, h, g, s, lib::paired(side, j, pairing)] = lib::rotated(asked, side, j, pairing, angle);
      present_key[b, h, at(s), lib::paired(side, j, pairing)] = lib::rotated(new_key, side, j, pairing, angle) as T;
  }
  let rest = 2 * pairs + position(D - 2 * pairs);
  turned[b, h, g, s, rest] = asked(rest) as f32;
  present_key[b, h, at(s), rest] = new_key(rest);
  present_value[b, h, at(s), d] = new_value(d);

  let end = if causal { min(at(s), last) } else { min(last, L - 1) };
  let product = sum(|e| turned[b, h, g, s, e] * present_key[b, h, t, e] as f32) * (if scale == 0 { rsqrt(D as f32) } else { scale });
  let bias = if given(attention_bias) { attention_bias[b % BiasB, (h * G + g) % BiasH, s, min(t, BiasL - 1)] as f32 } else { -0.0 };
  let is_seen = t <= end && (local_window_size == -1 || t > end - local_window_size);
  score[b, h, g, s, t] = if is_seen { lib::soft_capped(product, softcap) + bias } else { f32::NEG_INFINITY };
  let sunk = |top| if given(head_sink) { exp(head_sink[h * G + g] as f32 - top) } else if smooth_softmax == 1 { exp(-top) } else { -0.0 };
  share[b, h, g, s, t] = lib::attention_share(score[b, h, g, s, t], |u| score[b, h, g, s, u], sunk);
  output[b, s, (h * G + g) * D + d] = sum(|u| share[b, h, g, s, u] * present_value[b, h, u, d] as f32) as T;

examples:
  - attributes: { num_heads: 2, kv_num_heads: 1, local_window_size: 2 }
    inputs:
      query: [[[0, 0, 3, 30], [0, 100, 4, 50]]]
      past_key: [[[[1]]]]
      past_value: [[[[10]]]]
      seqlens_k: [2]
      total_sequence_length: [3]
    outputs: { output: [[[20, 20], [40, 50]]], present_key: [[[[1], [3], [4]]]], present_value: [[[[10], [30], [50]]]] }
