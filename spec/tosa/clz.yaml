op: clz
opcode: 34
family: unary
summary: Counts the zeros above the highest set bit.

types: { T: i32 }
compute: output = leading_zeros(input1);

examples:
  - inputs:  { input1: [0, 1, 65536, -1] }
    outputs: { output: [32, 31, 15, 0] }
