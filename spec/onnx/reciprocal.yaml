op: Reciprocal
family: unary
summary: Divides one by each element.

compute: output = 1 / input;

examples:
  - inputs:  { input: [4, -0.5, 0] }
    outputs: { output: [0.25, -2, .inf] }
