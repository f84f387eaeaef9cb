op: cast
opcode: 64
mlir_casts: [arith.extsi, arith.trunci]
family: any_rank
summary: Converts each element to another type.
description: |
  A float becomes the nearest integer, ties to even, and saturates. An integer keeps its low bits. What is too large
  for a float becomes infinity, or NaN in fp8e4m3. Any number but zero is true.

inputs:  { input:  { type: I } }
outputs: { output: { type: O } }
types: { I: movable, O: movable }
implies:
  - { if: { I: fp8 }, then: { O: floats } }
  - { if: { O: fp8 }, then: { I: floats } }
needs:
  - { if: { I: unsigned }, extension: more_types }
  - { if: { O: unsigned }, extension: more_types }
  - { if: { I: [bool, floats], O: bool }, extension: more_types }
  - { if: { I: bool, O: floats }, extension: more_types }
  - { if: { I: [f16, bf16], O: [f16, bf16] }, extension: more_types }
  - { if: { I: i8, O: i8 }, extension: more_types }
  - { if: { I: i16, O: i16 }, extension: more_types }
  - { if: { I: i32, O: i32 }, extension: more_types }
  - { if: { I: f32, O: f32 }, extension: more_types }

compute: output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };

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
  - types: { I: floats, O: bool }
    inputs:  { input: [0.25, -0.0, .nan] }
    outputs: { output: [true, false, true] }
  - types: { I: u8, O: [i32, f32] }
    inputs:  { input: [200, 10] }
    outputs: { output: [200, 10] }
