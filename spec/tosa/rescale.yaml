op: rescale
opcode: 65
family: any_rank
summary: Multiplies integers by `multiplier / 2^shift`, between zero points.
description: |
  `input_unsigned` and `output_unsigned` say which side is unsigned. That side may have an unsigned type or, as in TOSA's
  own files, the signed type of the same width. INEXACT_ROUND rounds once.

attributes:
  scale32:         { type: bool, doc: Whether the multipliers are i32 or i16. }
  rounding_mode:   { enum: { SINGLE_ROUND: 1, INEXACT_ROUND: 2, DOUBLE_ROUND: 3 } }
  per_channel:     { type: bool, doc: Whether each position on the last axis has its own scale. }
  input_unsigned:  { type: bool, default: false }
  output_unsigned: { type: bool, default: false }
inputs:
  input:      { type: I,  shape: [..D] }
  multiplier: { type: M,  shape: [NC], constant: true }
  shift:      { type: i8, shape: [NC], constant: true }
  input_zp:   { type: I,  shape: [1],  constant: true }
  output_zp:  { type: O,  shape: [1],  constant: true }
outputs:
  output:     { type: O,  shape: [..D] }
types: { I: [integers, unsigned, i48], M: [i16, i32], O: [integers, unsigned] }
implies:
  - { if: { scale32: true },  then: { M: i32, I: [integers, unsigned] } }
  - { if: { scale32: false }, then: { M: i16 } }
  - { if: { input_unsigned: false },  then: { I: [integers, i48] } }
  - { if: { output_unsigned: false }, then: { O: integers } }
  - { if: { I: unsigned }, then: { O: [i8, i16] } }
  - { if: { O: unsigned }, then: { I: [i8, i16] } }
needs:
  - { if: { rounding_mode: DOUBLE_ROUND },  extension: doubleround }
  - { if: { rounding_mode: INEXACT_ROUND }, extension: inexactround }
where:
  - scale32 || rounding_mode != DOUBLE_ROUND
  - "!(input_unsigned && output_unsigned)"
  - "!(input_unsigned || output_unsigned) || (bits(input) <= 16 && bits(output) <= 16)"
  - check: bits(input) == 8 || input_zp == 0 || (input_unsigned && input_zp as i16 == i16::MIN)
    says: input_zp must be 0 unless input has 8 bits, or 32768 if it is unsigned
  - check: bits(output) == 8 || output_zp == 0 || (output_unsigned && output_zp as i16 == i16::MIN)
    says: output_zp must be 0 unless output has 8 bits, or 32768 if it is unsigned
  - "!per_channel || rank(input) >= 1"
dims:
  NC: if per_channel { D[len(D) - 1] } else { 1 }

compute: |
  let c = if per_channel { d[len(D) - 1] } else { 0 };
  let mask = |is_unsigned, width| if is_unsigned { (1 << width) - 1 } else { -1 };
  let (from, to) = (mask(input_unsigned, bits(input)), mask(output_unsigned, bits(output)));
  let (value, count) = ((input[d] & from) - (input_zp & from), shift[c] as i64);
  let scaled = if rounding_mode == DOUBLE_ROUND {
      scale_double_round(value, multiplier[c], count)
  } else {
      scale_round(value, multiplier[c], count)
  };
  if strict {
      let half = 1 << (count - 1);
      require!(multiplier[j] >= 0, "a multiplier is negative");
      require!(2 <= shift[j] && shift[j] <= 62, "a shift is outside 2..=62");
      let is_in_range = if scale32 { -half <= value && value < half } else { scaled as i32 == scaled };
      require!(is_in_range, "{value} is too large for its scale");
  }
  let (low, high) = if output_unsigned { (0, to) } else { (O::MIN as i64, O::MAX as i64) };
  output[d] = clamp(scaled + (output_zp & to), low, high) as O;

examples:
  - attributes: { scale32: true, per_channel: false, rounding_mode: SINGLE_ROUND }
    inputs:  { input: [7984], multiplier: [1583594044], shift: [40], input_zp: [0], output_zp: [0] }
    outputs: { output: [11] }
  - attributes: { scale32: true, per_channel: false, rounding_mode: DOUBLE_ROUND }
    inputs:  { input: [7984], multiplier: [1583594044], shift: [40], input_zp: [0], output_zp: [0] }
    outputs: { output: [12] }
  # The input is 255, and its zero point 128.
  - attributes: { scale32: false, per_channel: true, rounding_mode: SINGLE_ROUND, input_unsigned: true }
    types: { I: i8, O: i16 }
    inputs:  { input: [[-1, -1]], multiplier: [4, 8], shift: [2, 2], input_zp: [-128], output_zp: [0] }
    outputs: { output: [[127, 254]] }
  - attributes: { scale32: true, per_channel: false, rounding_mode: SINGLE_ROUND, output_unsigned: true }
    types: { I: i8, O: u8 }
    inputs:  { input: [-128, 127], multiplier: [1073741824], shift: [30], input_zp: [0], output_zp: [128] }
    outputs: { output: [0, 255] }
