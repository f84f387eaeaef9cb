op: TensorScatter
since: 24
summary: Copies a cache, with new steps written into each of its sequences.

attributes:
  axis: { type: i64, default: -2, doc: That of the steps. It cannot be the first. }
  mode: { enum: [linear, circular], default: linear, doc: Whether steps past the end go on at the start. }
inputs:
  past_cache:    { type: T, shape: [N, "..A(from_start(axis, rank(past_cache)) - 1)", K, ..B] }
  update:        { type: T, shape: [N, ..A, S, ..B] }
  write_indices: { type: i64, shape: [N], default: 0, doc: Where each sequence's new steps start. }
outputs: { present_cache: { type: T, shape: [N, ..A, K, ..B] } }
types:   { T: storable }

where:
  - { check: S <= K, says: update must have no more steps than the cache }

compute: |
  let start = write_indices[n];
  require!(mode == circular || (0 <= start && start <= K - S), "{S} steps from {start} do not fit a cache of {K}");
  let at = if mode == circular { (start % max(K, 1) + s) % max(K, 1) } else { clamp(start, 0, K - S) + s };
  present_cache[n, a, k, b] = past_cache[n, a, k, b];
  present_cache[n, a, at, b] = update[n, a, s, b];

examples:
  - attributes: { axis: 1, mode: circular }
    inputs:  { past_cache: [[1, 2, 3], [4, 5, 6]], update: [[7, 0], [0, 7]], write_indices: [0, 2] }
    outputs: { present_cache: [[7, 0, 3], [7, 5, 0]] }
