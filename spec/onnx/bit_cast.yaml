op: BitCast
since: 26
summary: Reads the bits of each element as another type of the same width.
description: Floats narrower than `f32` are not supported, nor is a result of `bool`.

attributes:
  to: { enum: { f32: 1, u8: 2, i8: 3, u16: 4, i16: 5, i32: 6, i64: 7, u32: 12, u64: 13, u4: 21, i4: 22 } }
inputs:  { input: { type: I } }
outputs: { output: { type: O } }
types:   { I: [f32, integers, i4, u4, bool], O: [f32, integers, i4, u4] }
implies:
  - { same: [O, to] }
  - { if: { I: [i64, u64] }, then: { O: [i64, u64] } }
  - { if: { I: [f32, i32, u32] }, then: { O: [f32, i32, u32] } }
  - { if: { I: [i16, u16] }, then: { O: [i16, u16] } }
  - { if: { I: [i8, u8, bool] }, then: { O: [i8, u8] } }
  - { if: { I: [i4, u4] }, then: { O: [i4, u4] } }

compute: |
  output = if I == f32 && O != f32 {
      to_bits(input) as O
  } else if I != f32 && O == f32 {
      from_bits(input as i32) as O
  } else {
      input as O
  };

examples:
  - attributes: { to: i32 }
    types: { I: f32, O: i32 }
    inputs:  { input: [1, -2.5] }
    outputs: { output: [1065353216, -1071644672] }
