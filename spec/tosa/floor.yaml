op: floor
opcode: 37
family: unary
summary: Rounds down.

compute: output = floor(input1);

examples:
  - inputs:  { input1: [-1.5, 1.75, 2, -.inf] }
    outputs: { output: [-2, 1, 2, -.inf] }
