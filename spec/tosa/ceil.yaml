op: ceil
opcode: 33
family: unary
summary: Rounds up.

compute: output = ceil(input1);

examples:
  - inputs:  { input1: [-1.5, 1.25, 2, .inf] }
    outputs: { output: [-1, 2, 2, .inf] }
