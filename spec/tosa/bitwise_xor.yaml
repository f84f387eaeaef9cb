op: bitwise_xor
opcode: 18
family: bitwise
summary: Keeps the bits that just one tensor has.

compute: output = input1 ^ input2;

examples:
  - inputs:  { input1: [12, -1], input2: [10] }
    outputs: { output: [6, -11] }
