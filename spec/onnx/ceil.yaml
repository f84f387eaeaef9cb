op: Ceil
family: unary
summary: Rounds up.

compute: output = ceil(input);

examples:
  - inputs:  { input: [-1.5, 1.25, 2] }
    outputs: { output: [-1, 2, 2] }
