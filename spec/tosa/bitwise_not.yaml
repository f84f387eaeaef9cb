op: bitwise_not
opcode: 32
family: unary
summary: Flips every bit.

types: { T: [integers, i64] }
compute: output = !input1;

examples:
  - inputs:  { input1: [0, 5, -128] }
    outputs: { output: [-1, -6, 127] }
