op: logical_or
opcode: 23
family: logical
summary: Is true where either tensor is.

compute: output = input1 | input2;

examples:
  - inputs:  { input1: [true, true, false, false], input2: [true, false, true, false] }
    outputs: { output: [true, true, true, false] }
