op: sin
opcode: 43
family: unary
summary: Takes the sine of each angle, in radians.

compute: output = sin(input1);

examples:
  - inputs:  { input1: [0, 1, .inf] }
    outputs: { output: [0, 0.841471, .nan] }
