op: clz
opcode: 34
family: unary
summary: Counts the zeros above the highest set bit.

types: { T: [i32, i64] }
compute: output = leading_zeros(input1);

examples:
  - types: { T: i32 }
    inputs:  { input1: [0, 1, 65536, -1] }
    outputs: { output: [32, 31, 15, 0] }
  - types: { T: i64 }
    inputs:  { input1: [0, 1, 4294967296, -1] }
    outputs: { output: [64, 63, 31, 0] }
