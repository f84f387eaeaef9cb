op: bitwise_or
opcode: 17
family: bitwise
summary: Keeps the bits that either tensor has.

compute: output = input1 | input2;

examples:
  - inputs:  { input1: [12, -1], input2: [10] }
    outputs: { output: [14, -1] }
