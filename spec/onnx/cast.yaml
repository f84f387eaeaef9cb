op: Cast
family: conversion
since: 6
summary: Converts each element to another type.

attributes:
  to:
    enum: { f32: 1, u8: 2, i8: 3, u16: 4, i16: 5, i32: 6, i64: 7, bool: 9, f16: 10, u32: 12, u64: 13, bf16: 16, fp8e4m3: 17, fp8e5m2: 19, u4: 21, i4: 22 }
implies: [{ same: [O, to] }]

examples:
  - attributes: { to: i4 }
    types: { I: floats, O: i4 }
    inputs:  { input: [-2, 7, 9] }
    outputs: { output: [-2, 7, -7] }
  - attributes: { to: fp8e4m3 }
    types: { I: floats, O: fp8e4m3 }
    inputs:  { input: [1.5, 1024, -.inf, .nan] }
    outputs: { output: [1.5, 448, -448, .nan] }
  - attributes: { to: fp8e5m2, saturate: false }
    types: { I: f32, O: fp8e5m2 }
    inputs:  { input: [1000000] }
    outputs: { output: [.inf] }
