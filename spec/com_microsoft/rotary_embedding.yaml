op: RotaryEmbedding
since: 1
summary: Turns pairs of each head's channels through angles that a token's position picks from tables.

attributes:
  interleaved:          { type: bool, default: false, doc: Whether a pair is two neighbours. Otherwise it has one channel in each half. }
  num_heads:            { type: u32, default: 0, doc: "If 0, a head has two channels for each angle." }
  rotary_embedding_dim: { type: u32, default: 0, doc: "How many of a head's channels are turned. If 0, all." }
  scale:                { type: f32, default: 1, doc: It changes nothing. }
  is_packed_batching:   { type: u32, default: 0, tested_with: [0] }
inputs:
  input:        { type: T, shape: [B, ..Heads, S, Width], doc: "[B, S, heads * channels] or [B, heads, S, channels]." }
  position_ids: { type: i64, shape: [..Ids], doc: "[B, S], or the first token's alone." }
  cos_cache:    { type: T, shape: [Positions, Angles] }
  sin_cache:    { type: T, shape: [Positions, Angles] }
outputs: { output: { type: T, shape: [B, ..Heads, S, Width] } }
types:   { T: floats }
helpers: |
  let is_split = len(Heads) > 0;
  let D = if is_split { Width } else if num_heads > 0 { Width / num_heads } else { 2 * Angles };
  let H = if is_split { Heads[0] } else { Width / max(D, 1) };
  let pairs = (if rotary_embedding_dim > 0 { rotary_embedding_dim } else { D }) / 2;
where:
  - rank(input) <= 4
  - { check: is_split || Width == H * D, says: input must hold whole heads }
  - { check: rotary_embedding_dim % 2 == 0 && 2 * pairs <= D, says: rotary_embedding_dim must be even and within a head }
  - { check: pairs <= Angles, says: the tables must have an angle for each pair }
  - check: if len(Ids) == 2 { all(Ids == [B, S]) } else { elements(Ids) == 1 }
    says: position_ids must be [B, S] or one number
unsupported: [is_packed_batching == 0]

compute: |
  let (h, side, j) = (position(H), position(2), position(pairs));
  let row = if len(Ids) == 2 { position_ids[[b, s]] } else { flat(position_ids, 0) + s };
  require!(0 <= row && row < Positions, "position {row} is outside the tables");
  let at = |d| lib::channel_at(Heads, h, d, D);
  let read = |d| input[b, lib::head_at(Heads, h), s, at(d)];
  let (pairing, rest) = ((pairs, interleaved), 2 * pairs + position(D - 2 * pairs));
  let angle = (cos_cache[row, j + 0], sin_cache[row, j + 0]);
  output[b, lib::head_at(Heads, h), s, at(lib::paired(side, j, pairing))] = lib::rotated(read, side, j, pairing, angle) as T;
  output[b, lib::head_at(Heads, h), s, at(rest)] = read(rest);

examples:
  - inputs:  { input: [[[1, 2, 3, 4], [5, 6, 7, 8]]], position_ids: [1], cos_cache: [[1], [0], [-1]], sin_cache: [[0], [1], [0]] }
    outputs: { output: [[[-2, 1, -4, 3], [-5, -6, -7, -8]]] }
  - attributes: { interleaved: true, rotary_embedding_dim: 4, num_heads: 1 }
    inputs:  { input: [[[[1, 2, 3, 4, 5, 6]]]], position_ids: [[0]], cos_cache: [[0, -1]], sin_cache: [[1, 0]] }
    outputs: { output: [[[[-2, 1, -3, -4, 5, 6]]]] }
