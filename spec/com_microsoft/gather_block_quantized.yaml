op: GatherBlockQuantized
since: 1
summary: Picks slices of a table that is quantised block by block, and dequantises them.
description: An index that is out of range gives zeros.

attributes:
  gather_axis:   { type: i64, default: 0 }
  quantize_axis: { type: i64, default: 1 }
  block_size:    { type: u32, default: 128, tested_with: [16, 32] }
  bits:          { type: u32, default: 4, tested_with: [2, 4, 8], doc: "A `u8` holds 8 / `bits` numbers of the last axis, lowest first." }
inputs:
  data:        { type: Q, shape: [..Stored] }
  indices:     { type: I, shape: [..W] }
  scales:      { type: T, shape: [..Blocks] }
  zero_points: { type: Q, shape: [..Zeros], optional: true, doc: "Packed as `data` is. By default 0, or for `u8` half the range." }
outputs: { output: { type: T, shape: [..Out] } }
types:   { Q: [u8, u4, i4], I: [i32, i64], T: floats }
helpers: |
  let (each, last) = (axes(len(Stored)), len(Stored) - 1);
  let (gathered, blocked) = (from_start(gather_axis, len(Stored)), from_start(quantize_axis, len(Stored)));
  let per_byte = if Q == u8 { 8 / bits } else { 1 };
  let (Packing, Block) = (if each == last { per_byte } else { 1 }, if each == blocked { block_size } else { 1 });
  let In = Stored * Packing;
  let (Before, After) = (filter(In, each < gathered), filter(In, each > gathered));
where:
  - bits == 2 || bits == 4 || bits == 8
  - { check: block_size >= 16 && block_size & (block_size - 1) == 0, says: "block_size must be a power of two, from 16" }
  - check: all(0 <= [gathered, blocked] && [gathered, blocked] <= last)
    says: gather_axis and quantize_axis must be axes of data
dims:
  ..Blocks: (In + Block - 1) / Block
  ..Zeros: (Blocks + Packing - 1) / Packing
  ..Out: "[Before, W, After]"

compute: |
  let (a, b, index, K) = (positions(Before), positions(After), indices[w], In[gathered]);
  let at = [a, clamp(from_start(index, K), 0, K - 1), b];
  let number = |read, at| if Q == u8 { unpacked(read(at / Packing), at[last] % per_byte, bits) } else { read(at) as i32 };
  let zero = if given(zero_points) { number(|i| zero_points[i], at / Block) } else if Q == u8 { (1 << (bits - 1)) as i32 } else { 0 };
  output[[a, w, b]] = if -K <= index && index < K { dequantised(number(|i| data[i], at), scales[at / Block], zero) as T } else { 0 };

examples:
  - types: { Q: u8 }
    inputs:  { data: [[0x9A], [0x0F]], indices: [-1, 0, 2], scales: [[0.5], [2]] }
    outputs: { output: [[14, -16], [1, 0.5], [0, 0]] }
  - types: { Q: i4 }
    attributes: { gather_axis: 1, quantize_axis: 0 }
    inputs:  { data: [[1, -8], [2, 7]], indices: 1, scales: [[1, 2]], zero_points: [[0, -1]] }
    outputs: { output: [-14, 16] }
