op: RotaryEmbedding
since: 23
summary: Turns pairs of each head's channels through angles that depend on the token's position.

attributes:
  interleaved:          { type: bool, default: false, doc: Whether a pair is two neighbours. Otherwise it has one channel in each half. }
  num_heads:            { type: u32, default: 0, doc: For an input of three axes. }
  rotary_embedding_dim: { type: u32, default: 0, doc: "How many of a head's channels are turned. If 0, all." }
inputs:
  input:        { type: T, shape: [B, ..Heads, S, Width], doc: "[B, S, heads * channels] or [B, heads, S, channels]." }
  cos_cache:    { type: T, shape: [..Rows, Pairs], doc: "A row for each position or, without `position_ids`, for each batch and token." }
  sin_cache:    { type: T, shape: [..Rows, Pairs] }
  position_ids: { type: i64, shape: [IdsB, S], optional: true }
outputs: { output: { type: T, shape: [B, ..Heads, S, Width] } }
types:   { T: floats }
helpers: |
  let is_split = len(Heads) > 0;
  let (H, D) = if is_split { (Heads[0], Width) } else { (num_heads, Width / max(num_heads, 1)) };
where:
  - rank(input) <= 4
  - { check: is_split || H >= 1 && Width == H * D, says: an input of three axes must hold num_heads whole heads }
  - check: 2 * Pairs <= D && 2 * Pairs == (if rotary_embedding_dim > 0 { rotary_embedding_dim } else { D })
    says: the tables must have an angle for each pair that is turned
  - check: |
      if given(position_ids) { len(Rows) == 1 && (IdsB == B || IdsB == 1) }
      else { len(Rows) == 2 && (Rows[0] == B || Rows[0] == 1) && Rows[1] == S }
    says: position_ids or, without it, the tables must have every token

compute: |
  let (h, side) = (position(H), position(2));
  let id = position_ids[b % IdsB, s];
  require!(!given(position_ids) || 0 <= id && id < Rows[0], "position {id} is outside the tables");
  let row = if given(position_ids) { [id] } else { [b % Rows[0], s] };
  let at = |d| lib::channel_at(Heads, h, d, D);
  let read = |d| input[b, lib::head_at(Heads, h), s, at(d)];
  let (pairing, rest) = ((Pairs, interleaved), 2 * Pairs + position(D - 2 * Pairs));
  output[b, lib::head_at(Heads, h), s, at(lib::paired(side, j, pairing))] = lib::rotated(read, side, j, pairing, (cos_cache[row, j], sin_cache[row, j])) as T;
  output[b, lib::head_at(Heads, h), s, at(rest)] = read(rest);

examples:
  - attributes: { num_heads: 2 }
    inputs:  { input: [[[1, 2, 3, 4], [5, 6, 7, 8]]], cos_cache: [[1], [0], [-1]], sin_cache: [[0], [1], [0]], position_ids: [[1, 2]] }
    outputs: { output: [[[-2, 1, -4, 3], [-5, -6, -7, -8]]] }
  - attributes: { interleaved: true, rotary_embedding_dim: 4 }
    inputs:  { input: [[[[1, 2, 3, 4, 5, 6]]]], cos_cache: [[[0, -1]]], sin_cache: [[[1, 0]]] }
    outputs: { output: [[[[-2, 1, -3, -4, 5, 6]]]] }
