op: abs
opcode: 31
family: unary
summary: Takes the magnitude of each element.

types: { T: [i32, i64, floats] }
compute: output = checked(abs(input1));

examples:
  - inputs:  { input1: [-3, 0, 7] }
    outputs: { output: [3, 0, 7] }
