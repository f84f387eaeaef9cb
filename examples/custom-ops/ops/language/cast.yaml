op: cast
summary: Converts between any two element types, as `as` does.

inputs:
  input: { type: I }
outputs:
  output: { type: O }
types:
  I: [bool, i8, u16, u32, i48, u64, fp8e4m3, bf16, f32]
  O: [bool, u8, i32, i48, u64, fp8e5m2, f16, f32]

compute: output = input as O;

examples:
  - types: { I: f32, O: i32 }
    inputs:  { input: [3.5, -3.5, 3e9, -3e9, .nan] }
    outputs: { output: [3, -3, 2147483647, -2147483648, 0] }
