op: Sin
family: unary
since: 7
summary: Takes the sine of each angle, in radians.

compute: output = sin(input);

examples:
  - inputs:  { input: [0, 1] }
    outputs: { output: [0, 0.841471] }
