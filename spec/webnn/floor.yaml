op: floor
family: unary
summary: Rounds down.

compute: output = floor(input);

examples:
  - inputs:  { input: [-1.5, 1.75, 2] }
    outputs: { output: [-2, 1, 2] }
