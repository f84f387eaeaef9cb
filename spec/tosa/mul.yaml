op: mul
opcode: 27
family: binary
summary: Multiplies two tensors.
description: A product of `i32` is shifted down with rounding. With no shift, its low 32 bits are kept.

inputs:  { shift: { type: i8, shape: [1], constant: true } }
outputs: { output: { type: O } }
types: { T: [integers, i64, floats], O: [i32, i64, floats] }
implies:
  - { if: { T: integers }, then: { O: i32 } }
  - { if: [i64, floats], same: [T, O] }
needs: [{ if: { T: i32 }, profile: [pro-int, pro-fp] }]
limits:
  - check: 0 <= shift && shift <= if T == i32 { 63 } else { 0 }
    says: shift must be from 0 to 63 for i32, and 0 for any other type

compute: |
  if T == i32 {
      let count = shift as i64;
      let scaled = scale_round(input1, input2, count);
      if strict { require!(shift == 0 || scaled as i32 as i64 == scaled, "the result {scaled} overflows i32"); }
      output = scaled as O;
  } else {
      output = input1 as O * input2 as O;
  }

examples:
  - inputs:  { input1: [-128, 3], input2: [-128, 4], shift: [0] }
    outputs: { output: [16384, 12] }
  - types: { T: i32 }
    inputs:  { input1: [1073741824, 3], input2: [6, -1], shift: [2] }
    outputs: { output: [1610612736, -1] }
