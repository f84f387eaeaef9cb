op: avg_pool2d
opcode: 1
mlir: AvgPool2D
family: pool
summary: Averages each window.

attributes:
  acc_type: { enum: AccType, flatbuffer: { enum: { INT32: 5, INT48: 6, FP32: 7, FP16: 8 } } }
inputs:
  input_zp:  { type: T, shape: [1], constant: true }
  output_zp: { type: T, shape: [1], constant: true }
types: { Acc: [i32, f32] }
implies:
  - { if: { T: [i8, i16] }, then: { Acc: i32 } }
  - { if: { T: [fp8, floats] }, then: { Acc: f32 } }
where:
  - says: acc_type must be INT32 for integers, FP16 for fp8, FP16 or FP32 for f16, and else FP32
    check: >
      if !is_float(T) { acc_type == INT32 }
      else { (acc_type == FP16 && T != bf16 && T != f32) || (acc_type == FP32 && bits(input) > 8) }
  - T == i8 || input_zp == 0
  - T == i8 || output_zp == 0

compute: |
  let start = o * stride - before(pad);
  let area = product(min(start + kernel, In) - max(start, 0));
  let tap = |at| if is_inside(at, In) { centred(input[n, at, c], input_zp) } else { 0 };
  let total = checked(sum(|k: kernel| tap(start + k)));
  if is_float(T) {
      output[n, o, c] = (total / area as Acc) as T;
  } else {
      let shift = 62 - leading_zeros((area - 1) as i32) as i64;
      let mean = scale_round(total, (0x4000_0001 << (shift - 30)) / area, shift);
      output[n, o, c] = clamp(mean + output_zp, T::MIN, T::MAX) as T;
  }

examples:
  - attributes: { kernel: [1, 3], stride: [1, 3], pad: [0, 0, 1, 1], acc_type: FP32 }
    types: { T: floats }
    inputs:  { input: [[[[-2], [-1], [0], [1]]]], input_zp: [0], output_zp: [0] }
    outputs: { output: [[[[-1.5], [0.5]]]] }
  - attributes: { kernel: [1, 3], stride: [1, 3], pad: [0, 0, 1, 1], acc_type: INT32 }
    types: { T: i8 }
    inputs:  { input: [[[[-2], [-1], [0], [1]]]], input_zp: [-2], output_zp: [10] }
    outputs: { output: [[[[11], [13]]]] }
