op: logical_xor
opcode: 24
family: logical
summary: Is true where just one tensor is.

compute: output = input1 ^ input2;

examples:
  - inputs:  { input1: [true, true, false, false], input2: [true, false, true, false] }
    outputs: { output: [false, true, true, false] }
