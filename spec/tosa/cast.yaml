op: cast
opcode: 64
family: any_rank
summary: Converts each element to another type.
description: |
  A float becomes the nearest integer, ties to even, and saturates. An integer keeps its low bits. What is too large
  for a float becomes infinity, or NaN in fp8e4m3.

inputs:  { input:  { type: I } }
outputs: { output: { type: O } }
types: { I: [bool, integers, fp8, floats], O: [bool, integers, fp8, floats] }
implies:
  - { if: { I: bool }, then: { O: integers } }
  - { if: { I: i8 },   then: { O: [bool, i16, i32, floats] } }
  - { if: { I: i16 },  then: { O: [bool, i8, i32, floats] } }
  - { if: { I: i32 },  then: { O: [bool, i8, i16, floats] } }
  - { if: { I: fp8 },  then: { O: floats } }
  - { if: { I: [f16, bf16] }, then: { O: [integers, fp8, f32] } }
  - { if: { I: f32 },  then: { O: [integers, fp8, f16, bf16] } }

compute: output = if is_float(I) && !is_float(O) { round_even(input) as O } else { input as O };

examples:
  - types: { I: floats, O: integers }
    inputs:  { input: [2.5, 3.5, -0.75] }
    outputs: { output: [2, 4, -1] }
  - types: { I: f32, O: i32 }
    inputs:  { input: [3.0e+9, -3.0e+9] }
    outputs: { output: [2147483647, -2147483648] }
  - types: { I: i16, O: i8 }
    inputs:  { input: [257, 128] }
    outputs: { output: [1, -128] }
  - types: { I: integers, O: bool }
    inputs:  { input: [0, -3] }
    outputs: { output: [false, true] }
