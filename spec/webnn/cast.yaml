op: cast
summary: Converts each element to another type.
description: A float is rounded towards zero and saturates; NaN gives 0. An integer keeps its low bits.

inputs:  { input:  { type: I } }
outputs: { output: { type: O } }
types: { I: any, O: any }

compute: output = input as O;

examples:
  - types: { I: floats, O: [i32, i8] }
    inputs:  { input: [3.5, -2.75] }
    outputs: { output: [3, -2] }
  - types: { I: i32, O: u8 }
    inputs:  { input: [257, -1] }
    outputs: { output: [1, 255] }
