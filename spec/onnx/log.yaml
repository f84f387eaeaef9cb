op: Log
family: unary
summary: Takes the natural logarithm.

compute: output = log(input);

examples:
  - inputs:  { input: [1, 2, 0] }
    outputs: { output: [0, 0.6931472, -.inf] }
