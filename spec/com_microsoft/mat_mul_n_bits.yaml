op: MatMulNBits
since: 1
summary: Multiplies rows by a matrix of 2-bit, 4-bit or 8-bit weights, which are scaled block by block.

attributes:
  K:                { type: u32, doc: The length of a row. }
  N:                { type: u32, doc: The number of columns. }
  bits:             { type: u32, default: 4, tested_with: [2, 4, 8] }
  block_size:       { type: u32, tested_with: [16, 32] }
  accuracy_level:   { type: u32, default: 0, doc: "How far the input may be narrowed. It never is." }
  weight_prepacked: { type: u32, default: 0, tested_with: [0] }
inputs:
  input:       { type: T, shape: [..Rows, Depth] }
  weights:     { type: u8, shape: [Columns, Blocks, Bytes], doc: The lowest bits of a byte come first. }
  scales:      { type: T, shape: [..Scales], doc: "[N, Blocks], or the same in one axis." }
  zero_points: { type: Z, shape: [..Zeros], optional: true, doc: "Like `scales`, or packed for each column. By default, half the range." }
  g_idx:       { type: i32, shape: [Depth], optional: true, doc: "The block whose scale each row of weights has, if not its own." }
  bias:        { type: T, shape: [Columns], default: -0.0 }
outputs:
  output: { type: T, shape: [..Rows, Columns] }
types: { T: floats, Z: [floats, u8] }
helpers: |
  let per_byte = 8 / bits;
  let zeros_per_column = if Z == u8 { (Blocks + per_byte - 1) / per_byte } else { Blocks };
  let is_by_column = |Sizes, length| product(Sizes) == Columns * length && (len(Sizes) == 1 || len(Sizes) == 2 && Sizes[0] == Columns);
where:
  - bits == 2 || bits == 4 || bits == 8
  - { check: block_size >= 16 && block_size & (block_size - 1) == 0, says: "block_size must be a power of two, from 16" }
  - { check: "is_by_column(Scales, Blocks)", says: scales must have an element for each block }
  - check: "!given(zero_points) || is_by_column(Zeros, zeros_per_column)"
    says: zero_points must have a number for each block
unsupported:
  - weight_prepacked == 0
  - { check: "!given(g_idx) || !given(zero_points)", says: g_idx cannot be used with zero_points }
dims:
  Depth: K
  Columns: N
  Blocks: (K + block_size - 1) / block_size
  Bytes: block_size / per_byte

compute: |
  let in_column = |Sizes, at, length| if len(Sizes) == 2 { [n, at] } else { [n * length + at] };
  let middle = (1 << (bits - 1)) as i32;
  let scale = |b| scales[in_column(Scales, b, Blocks)] as f32;
  let zero = |b| {
      if Z != u8 || !given(zero_points) { middle }
      else { unpacked(zero_points[in_column(Zeros, b / per_byte, zeros_per_column)], b % per_byte, bits) }
  };
  let element = |b, at| if K == Blocks * block_size || b * block_size + at < K { input[r, b * block_size + at] as f32 } else { 0 };
  require!(!given(g_idx) || 0 <= g_idx[k] && g_idx[k] < Blocks, "g_idx names a block that has no scale");
  let weight = |b, j, place| {
      let owner = if given(g_idx) { clamp(g_idx[min(b * block_size + j * per_byte + place, K - 1)], 0, Blocks - 1) } else { b + 0 };
      dequantised(unpacked(weights[n, b, j], place, bits), scale(owner), zero(b))
  };
  let total = sum(|b, j, place: 0..per_byte| element(b, j * per_byte + place) * weight(b, j, place));
  // Weights stay narrow only with whole zero points, so those that are floats are allowed for apart.
  let excess = |b| (zero_points[in_column(Zeros, b, Blocks)] as f32 - middle as f32) * scale(b);
  let correction = if Z == u8 || !given(zero_points) { 0 } else { sum(|b: 0..Blocks| sum(|at: 0..block_size| element(b, at)) * excess(b)) };
  output[r, n] = (total - correction + bias[n] as f32) as T;

examples:
  - attributes: { K: 2, N: 1, block_size: 16 }
    inputs:  { input: [[1, 10]], weights: [[[0x9A, 0, 0, 0, 0, 0, 0, 0]]], scales: [[0.5]] }
    outputs: { output: [[6]] }
  - attributes: { K: 17, N: 1, bits: 2, block_size: 16 }
    types: { Z: u8 }
    inputs:
      input: [1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4]
      weights: [[[0xC2, 0, 0, 0], [0xFC, 0, 0, 0]]]
      scales: [1, 0.5]
      zero_points: [0x0D]
      bias: [10]
    outputs: { output: [9] }
