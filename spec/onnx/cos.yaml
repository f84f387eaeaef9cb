op: Cos
family: unary
since: 7
summary: Takes the cosine of each angle, in radians.

compute: output = cos(input);

examples:
  - inputs:  { input: [0, 1] }
    outputs: { output: [1, 0.5403023] }
