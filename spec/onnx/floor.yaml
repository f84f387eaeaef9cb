op: Floor
family: unary
summary: Rounds down.

compute: output = floor(input);

examples:
  - inputs:  { input: [-1.5, 1.25, 2] }
    outputs: { output: [-2, 1, 2] }
