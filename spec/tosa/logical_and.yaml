op: logical_and
opcode: 20
family: logical
summary: Is true where both tensors are.

compute: output = input1 & input2;

examples:
  - inputs:  { input1: [true, true, false, false], input2: [true, false, true, false] }
    outputs: { output: [true, false, false, false] }
