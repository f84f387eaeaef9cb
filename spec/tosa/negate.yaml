op: negate
opcode: 40
family: unary
summary: Changes the sign of each element, about its zero points.

inputs:
  input1_zp: { type: T, shape: [1], constant: true }
  output_zp: { type: T, shape: [1], constant: true }
types: { T: [integers, i64, floats] }
where:
  - T == i8 || input1_zp == 0
  - T == i8 || output_zp == 0

compute: |
  if T == i8 || T == i16 {
      output = clamp(output_zp as i32 + input1_zp as i32 - input1 as i32, T::MIN as i32, T::MAX as i32) as T;
  } else {
      output = checked(-input1);
  }

examples:
  - inputs:  { input1: [-3, 8], input1_zp: [0], output_zp: [0] }
    outputs: { output: [3, -8] }
  - types: { T: i8 }
    inputs:  { input1: [-128, 20], input1_zp: [10], output_zp: [5] }
    outputs: { output: [127, -5] }
