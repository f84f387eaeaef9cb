op: cos
opcode: 35
family: unary
summary: Takes the cosine of each angle, in radians.

compute: output = cos(input1);

examples:
  - inputs:  { input1: [0, 1, .inf] }
    outputs: { output: [1, 0.5403023, .nan] }
