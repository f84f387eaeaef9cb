op: cast
summary: Converts each element. Unlike WebNN's, it takes every type, and tensors with no elements.
inputs:  { input:  { type: I, shape: [..S] } }
outputs: { output: { type: O, shape: [..S] } }
types:
  I: [bool, i4, u4, i8, u8, i16, u16, i32, u32, i48, i64, u64, fp8e4m3, fp8e5m2, f16, bf16, f32]
  O: [bool, i4, u4, i8, u8, i16, u16, i32, u32, i48, i64, u64, fp8e4m3, fp8e5m2, f16, bf16, f32]
compute: output = input as O;
